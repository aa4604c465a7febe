# A day of three fights against monsters of the SRD 5.1.
name: The goblin mine
include: [kit:d20-heroes, kit:srd-monsters]
params: { level: 3 }
party:
  - { name: Fighter, base: fighter, level: $level }
  - { name: Rogue, base: rogue, level: $level }
  - { name: Cleric, base: cleric, level: $level }
  - { name: Wizard, base: wizard, level: $level }
chain:
  - { fight: Gate, foes: { goblin: 7 } }
  - { rest: Storeroom, days: 0 } # a short rest
  - { fight: Kennel, foes: { wolf: 4, goblin: 2 } }
  - { rest: Gallery, days: 0 }
  - { fight: Throne, foes: { ogre: 1, bugbear: 2 } }
expect: { win_rate: 95%..99% }

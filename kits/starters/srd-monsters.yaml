# Four heroes against monsters of the SRD 5.1.
include: [kit:d20-heroes, kit:srd-monsters]
params: { level: 3, goblins: 4 } # try: deadreckon sweep FILE --vary goblins=2..8
party:
  - { name: Fighter, base: fighter, level: $level }
  - { name: Rogue, base: rogue, level: $level }
  - { name: Cleric, base: cleric, level: $level }
  - { name: Wizard, base: wizard, level: $level }
chain:
  # A monster goes by its name in lower case. Quote one that has a comma: "werewolf, hybrid form".
  - { fight: Ambush, foes: { ogre: 3, goblin: $goblins } }

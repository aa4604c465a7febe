# Four ready-made heroes against a monster of your own.
include: [kit:d20-heroes]
params: { level: 3 } # try: deadreckon sweep FILE --vary level=1..10

party:
  - { name: Fighter, base: fighter, level: $level }
  - { name: Rogue, base: rogue, level: $level }
  - { name: Cleric, base: cleric, level: $level }
  - { name: Wizard, base: wizard, level: $level }

foes:
  drake:
    hp: 110
    stats: { ac: 17, str: 4, con: 3 }
    immune: [fire]
    abilities: # it takes the first that it can; a spent charge comes back on a 5 or 6
      - { name: Breath, use: dex blast, tags: [fire], costs: { charge: 1 }, with: { dc: 13, dice: 7d6, victims: 2 } }
      - { name: Bite, use: attack, times: 2, tags: [piercing], with: { toHit: 6, dice: 1d10, plus: 4 } }

chain:
  - { fight: Lair, foes: { drake: 1 } }

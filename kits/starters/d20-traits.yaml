# Two heroes against a monster of your own, with traits that imported monsters have.
include: [kit:d20-heroes, kit:d20-traits]
params: { level: 2 } # try: deadreckon sweep FILE --vary level=1..5

party:
  - { name: Fighter, base: fighter, level: $level }
  - { name: Cleric, base: cleric, level: $level }

foes:
  cinder boar:
    hp: 40
    stats: { ac: 12, str: 3, con: 2 }
    abilities:
      - { name: Tusks, use: attack, tags: [slashing], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Hot hide, use: hurtful touch, tags: [fire], with: { dice: 1d4 } }
      - { use: relentless, with: { amount: 10 } }
      - reckless attack

chain:
  - { fight: Thicket, foes: { cinder boar: 1 } }

# A fight by the rules of the SRD 5.1, with creatures of your own.
include: [kit:d20]
params: { wolves: 4 } # try: deadreckon sweep FILE --vary wolves=2..8

party:
  - name: Knight
    count: 2
    hp: 28
    stats: { ac: 18, str: 3, con: 2, strSave: 5 } # str is a modifier, and strSave the whole bonus
    abilities:
      - { name: Longsword, use: attack, tags: [slashing], with: { toHit: 5, dice: 1d8, plus: 3 } }

foes:
  wolf:
    hp: 11
    stats: { ac: 13, dex: 2 }
    statuses: [pack tactics]
    abilities:
      - name: Bite
        use: attack
        tags: [piercing]
        with: { toHit: 4, dice: 2d4, plus: 2 }
        then: [{ use: str save, with: { dc: 11 }, then: [{ give: prone }] }] # after a hit; and after a failed save

chain:
  - { fight: Clearing, foes: { wolf: $wolves } }

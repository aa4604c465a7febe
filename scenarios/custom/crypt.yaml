# Two fights and a trap in the d20 game. Try: deadreckon tune crypt.yaml --vary corpses=1..8 --target win_rate=90%
name: The crypt
include: [d20.yaml]

params:
  corpses: 3

party:
  - name: Fighter
    hp: 28
    stats: { ac: 17, dex: 1, con: 2 }
    abilities:
      - { name: Greatsword, use: weapon, with: { toHit: 5, dice: 2d6ro<=2, bonus: 3 } }
  - name: Rogue
    hp: 21
    stats: { ac: 14, dex: 3, con: 1 }
    abilities: # as written, the first action that can be used is taken
      - { name: Ambush, use: weapon, when: round == 1, with: { roll: 2d20kh, toHit: 5, dice: 3d6, bonus: 3 } }
      - { name: Rapier, use: weapon, with: { toHit: 5, dice: 1d8, bonus: 3 } }
  - name: Cleric
    hp: 24
    stats: { ac: 16, con: 2 }
    abilities:
      - { name: Cure, use: cure, uses: 2, per: rest, with: { bonus: 3 } }
      - { name: Holy fire, use: blast, uses: 1, per: rest, tactics: { when: count(enemies) >= 3 } }
      - { name: Mace, use: weapon, with: { toHit: 4, dice: 1d6, bonus: 2 } }

foes:
  corpse:
    hp: 3d8 + 9
    stats: { ac: 8, dex: -2, con: 3 }
    abilities:
      - { name: Slam, use: weapon, with: { toHit: 3, dice: 1d6, bonus: 1 } }
      - { name: Stubborn, on: defend, when: harm >= hp, if: d20 + con >= 5 + harm, set: { harm: hp - 1 } }
  beast:
    hp: 34
    stats: { ac: 11 }
    abilities:
      - name: Maul # two attacks in one action
        on: action
        do:
          - { name: Bite, use: weapon, with: { toHit: 5, dice: 1d8, bonus: 2 } }
          - { name: Claws, use: weapon, with: { toHit: 5, dice: 2d6, bonus: 2 } }

chain:
  - { fight: Ossuary, foes: { corpse: 4 } }
  - { task: Pit, who: all, check: d20 + dex >= 8, harm: 1d6 }
  - { rest: Camp, days: 0 }
  - { fight: Den, foes: { beast: 1, corpse: $corpses }, fleeWhen: standing <= 1 }

expect:
  win_rate: 60%..80%

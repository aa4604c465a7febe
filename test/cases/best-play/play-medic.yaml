# Who heals whom and when, and whom to strike.
system: custom
tactics: { target: first }
party:
  - name: Ana
    hp: 10
    abilities: [{ name: Axe, on: action, to: enemy, if: d20 >= 6, damage: d8 }]
  - name: Bo
    hp: 8
    abilities:
      - { name: Mend, on: action, uses: 2, to: friend, heal: 6 }
      - { name: Staff, on: action, to: enemy, if: d20 >= 9, damage: d4 }
foes:
  brute: { hp: 16, abilities: [{ name: Club, on: action, to: enemy, if: d20 >= 9, damage: d6 }] }
  shaman: { hp: 7, abilities: [{ name: Hex, on: action, to: enemy, if: d20 >= 11, damage: d4 + 1 }] }
chain: [{ fight: Camp, foes: { brute: 1, shaman: 1 } }]

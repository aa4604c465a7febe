# When to charge a blow, and when to brace against one.
system: custom
stats: { charged: 0, braced: 0, wind: 0 }
party:
  - name: Ana
    hp: 20
    abilities:
      - { name: Strike, on: action, to: enemy, do: [{ if: d20 >= 6, damage: d6 * (1 + 2 * charged) }, { set: { charged: 0 } }] }
      - { name: Charge, on: action, when: charged == 0, set: { charged: 1 } }
      - { name: Brace, on: action, set: { braced: 1 } }
      - { name: Recover, on: turn, set: { braced: 0 } }
foes:
  troll:
    hp: 30
    abilities:
      - { name: Smash, on: action, when: wind == 2, to: enemy, damage: (2d6 + 2) / (1 + 3 * target.braced), set: { wind: 0 } }
      - { name: Swipe, on: action, to: enemy, do: [{ if: d20 >= 11, damage: d3 }, { gain: { wind: 1 } }] }
chain: [{ fight: Bridge, foes: { troll: 1 } }]

# Which blows to parry, and which rolls to keep.
system: custom
stats: { fate: 3 }
party:
  - name: Ana
    hp: 14
    abilities:
      - name: Cut
        on: action
        to: enemy
        let: { rolled: d10 }
        choose:
          - { name: Keep, damage: rolled }
          - { name: Reroll, costs: { fate: 1 }, damage: d10 }
      - { name: Parry, on: defend, optional: true, costs: { fate: 1 }, set: { harm: 0 } }
foes:
  knight: { hp: 36, abilities: [{ name: Blow, on: action, to: enemy, if: d20 >= 7, damage: d12 }] }
chain: [{ fight: Lists, foes: { knight: 1 } }]

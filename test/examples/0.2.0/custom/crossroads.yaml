# Hold out for ten rounds in the horde game. Try: deadreckon sweep crossroads.yaml --vary spawns=1..3
name: Crossroads
include: [horde.yaml]

params:
  spawns: 2

party:
  - name: Deputy
    hp: 3
    abilities: [{ name: Pistol, use: weapon, with: { reach: 1 } }]
  - name: Hunter
    hp: 3
    abilities: [{ name: Rifle, use: weapon, with: { accuracy: 3, reach: 3 } }]
  - name: Firefighter
    hp: 3
    abilities: [{ name: Axe, use: weapon, with: { power: 2 } }]

chain:
  - fight: Crossroads
    foes: { walker: 6 }
    waves:
      - { round: 10, foes: { runner: 3 } } # with a wave to come, an empty board is no win
    winWhen: round >= 10
    abilities: [{ use: spawn points, with: { points: $spawns } }]

expect:
  win_rate: 80%..95%

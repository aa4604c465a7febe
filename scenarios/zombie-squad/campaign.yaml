# A short campaign with most kinds of step. Hurts, infection, ammunition and supplies carry over.
system: zombie-squad
name: Road to the bridge
include: [squad.yaml]

supplies: { fuel: 4 }

foes:
  raider: { living: true, hp: 10, bite: d8, armour: d4 } # the living do not infect
  butcher: { base: strong, hp: 18, headshotProof: true }

chain:
  - fight: Gas station
    surprise: true
    foes: { weak: 1d4 + 1 }
    won:
      - { loot: Pumps, items: [{ gain: { fuel: 1d3 } }] }

  - roll: Suburbs # one d100 a time; zombies, humans and good have the printed chances
    times: 3
    spend: { fuel: 1d2 }
    outcomes:
      zombies:
        steps:
          - { fight: Street, foes: { average: 2d4 + 1 } }
          - { rest: Patch up, days: 0 }
      humans:
        steps:
          - { fight: Roadblock, parley: hard, foes: { raider: 4 } }
      good:
        steps:
          - loot: Pharmacy
            items:
              - { name: First-aid kit, medicine: d8 }
              - { name: Stab vest, armour: d6 }

  - { fight: On foot, when: fuel == 0, foes: { average: 6 } }

  - rest: Farmhouse
    days: 2
    cures: 1

  - fight: Bridge
    foes: { average: 5 }
    waves:
      - { round: 3, foes: { butcher: 1, strong: 1 } }
    fleeWhen: standing <= 1

# What "deadreckon check" holds this file to.
expect:
  win_rate: 65%..85%
  deaths: ..1.5
  rounds.p95: ..50
  chain.Gas station.wipe_rate: ..1%

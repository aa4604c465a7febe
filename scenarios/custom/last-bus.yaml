# Cross town to the depot, and have two there when the bus leaves. The hunter stays behind at the church, where
# his rifle draws the horde off. Is he worth more there than with the others? Try: deadreckon compare last-bus.yaml
name: The last bus
include: [streets.yaml]

params:
  spawns: 2

party:
  - name: Deputy
    hp: 3
    stats: { action: 3 }
    tactics: { move: Bus depot }
    abilities: [{ name: Pistol, use: weapon, with: { reach: 1, loudness: 1 } }]
  - name: Firefighter
    hp: 3
    stats: { action: 3 }
    tactics: { move: Bus depot }
    abilities: [{ name: Axe, use: weapon, with: { power: 2 } }]
  - name: Hunter
    hp: 3
    stats: { action: 3 }
    tactics: { move: Church }
    abilities: [{ name: Rifle, use: weapon, with: { accuracy: 3, reach: 2, loudness: 2 } }]

decks:
  spawn:
    - { name: Out of the subway, copies: 4, at: Subway, spawn: { walker: 2 + round / 2 } }
    - { name: Over the bridge, copies: 3, at: Bridge, spawn: { runner: 1 + round / 4 } }
    - { name: From the mall, copies: 2, at: Mall, spawn: { brute: 1, walker: 2 } }
    - { name: A lull, shuffle: spawn }

chain:
  - fight: Downtown
    map:
      Diner: { next: [Main Street, Alley] }
      Main Street: { next: [Church, Square] }
      Church: { next: [Bridge] }
      Alley: { next: [Square, Subway], room: 2 }
      Square: { next: [Bridge, Mall] }
      Bridge: { next: [Bus depot] }
      Subway: { next: [Mall] }
      Mall: { next: [Bus depot] }
      Bus depot: {}
    start: { foes: Square }
    foes: { walker: 4 }
    abilities: [{ name: Spawn, on: round, times: $spawns, draw: spawn }]
    clearWins: false
    winWhen: round >= 8

loseWhen: count(members where target.at(Bus depot)) < 2

variants:
  together: { party.Hunter.tactics.move: Bus depot }

expect:
  win_rate: 60%..78%
  variants:
    together: { win_rate: 74%..90% }

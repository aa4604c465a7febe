# One fight, and a good place to start. It has params to sweep and tune, and variants to compare. As it stands it is too hard.
system: zombie-squad
name: Gas station

params:
  players: 4
  horde: 15

party:
  - name: Survivor
    count: $players
    survival: d8
    health: d10
    intellect: d6
    persona: d4
    stuff:
      - { name: Fire axe, weapon: d10 }
      - { name: Leather jacket, armour: d6 }

chain:
  - fight: Forecourt
    foes: { average: $horde, strong: 2 }

# Each variant is a set of paths and values, played on the same dice as the rest.
variants:
  head shots: { tactics.headshots: true }
  doorway: { chain.Forecourt.frontage: 8 }

expect:
  win_rate: 15%..30%
  variants:
    doorway: { win_rate: 50%.. }

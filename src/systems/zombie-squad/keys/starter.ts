export const STARTER = `system: zombie-squad
name: My first fight

# "$horde" below stands for this number. Try: deadreckon sweep FILE --vary horde=2..12
params:
  horde: 6

# A new character spreads d4, d6, d8 and d10 over the four abilities, and has a d6 and a d10 item.
party:
  - name: Ana
    survival: d10
    health: d8
    intellect: d6
    persona: d4
    stuff:
      - { name: Shotgun, weapon: d10, uses: 8 }
      - { name: Leather jacket, armour: d6 }
  - name: Bo
    survival: d8
    health: d10
    intellect: d4
    persona: d6
    stuff:
      - { name: Fire axe, weapon: d10 }
      - { name: First-aid kit, medicine: d6 }

# Steps are played in order. The built-in zombies are weak, average, strong and unique.
chain:
  - fight: Car park
    foes: { weak: 1d4 }
  - rest: Stockroom
  - fight: Loading bay
    foes: { average: $horde }
    frontage: 3 # at most three at a time

# What "deadreckon check" holds the scenario to.
expect:
  win_rate: 50%..95%
`;

# Hold a farmhouse until dawn. Only two zombies fit through the door, and the rifle in the loft thins
# out those that queue in the yard. Then the kitchen window gives way. Try: deadreckon compare farmhouse.yaml
system: zombie-squad
name: The farmhouse

params: { horde: 12 }

tactics: { healBelow: 4, move: hold }

party:
  - name: Ana
    survival: d10
    health: d8
    intellect: d6
    persona: d4
    stuff:
      - { name: Hunting rifle, weapon: d10, uses: 12, range: 3 }
      - { name: Leather jacket, armour: d6 }
  - name: Bo
    survival: d8
    health: d10
    intellect: d4
    persona: d6
    stuff:
      - { name: Chainsaw, weapon: d10 }
      - { name: Welding apron, armour: d6 }
  - name: Cy
    survival: d8
    health: d10
    intellect: d6
    persona: d4
    stuff:
      - { name: Pitchfork, weapon: d6, range: 1 }
      - { name: Riot gear, armour: d10 }
  - name: Di
    survival: d8
    health: d6
    intellect: d10
    persona: d4
    stuff:
      - { name: Revolver, weapon: d10, uses: 12, range: 1 }
      - { name: Bandages, medicine: d6, range: 1 }

chain:
  - fight: Until dawn
    map:
      Loft: { next: [Hall] }
      Hall: { next: [Door, Kitchen] }
      Door: { next: [Yard], room: 2 }
      Yard: { next: [Cornfield] }
      Cornfield: {}
      Kitchen: { next: [Orchard], room: 3 }
      Orchard: { next: [Yard] }
    start: { party: Hall, Ana: Loft, Bo: Door, Cy: Kitchen, foes: Cornfield }
    foes: { average: $horde, strong: 2 }
    waves:
      - { round: 4, at: Orchard, foes: { average: 1d3, weak: 1d3 } }
      - { round: 7, at: Kitchen, foes: { strong: 2 } }
    winWhen: round >= 15

loseWhen: standing <= 2

variants:
  no door: { chain.Until dawn.map.Door.room: 99 }
  sally out: { tactics.move: close }

expect:
  win_rate: 78%..92%
  variants:
    no door: { win_rate: ..5% }

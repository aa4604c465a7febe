# Four new characters, for other files to include. Each spreads d4, d6, d8 and d10 over the
# four abilities, and has one d6 and one d10 item of Stuff.
system: zombie-squad
party:
  - name: Ana
    survival: d10
    health: d8
    intellect: d6
    persona: d4
    advance: [hp, hp] # what she buys with experience at a rest
    stuff:
      - { name: Shotgun, weapon: d10, uses: 20 }
      - { name: Leather jacket, armour: d6 }
  - name: Bo
    survival: d8
    health: d10
    intellect: d4
    persona: d6
    advance: [hp]
    stuff:
      - { name: Chainsaw, weapon: d10 }
      - { name: Antibiotics, medicine: d6, infectionBonus: 1 }
  - name: Cy
    survival: d6
    health: d8
    intellect: d10
    persona: d4
    stuff:
      - { name: Machete, weapon: d6 }
      - { name: Riot gear, armour: d10 }
  - name: Di
    survival: d8
    health: d6
    intellect: d4
    persona: d10
    stuff:
      - { name: Fire axe, weapon: d10 }
      - { name: Bandages, medicine: d6 }

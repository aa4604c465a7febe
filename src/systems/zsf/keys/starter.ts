export const STARTER = `system: zsf
name: My first fight

# "$horde" below stands for this number. Try: deadreckon sweep FILE --vary horde=2..12
params:
  horde: 4

medkits: 3

# Skills are bonuses on a d100. A lower lethality is deadlier.
party:
  - name: Mara
    skills: { attack: 35, agility: 20, endurance: 10 }
    weapons: # in order of preference
      - { name: Pistol, kind: gun, lethality: 50, ammo: 12 }
      - { name: Knife, kind: blade, lethality: 70 }
  - name: Nils
    skills: { attack: 30, agility: 15, strength: 30, firstAid: 20 }
    weapons:
      - { name: Axe, kind: blade, lethality: 60 }

# The built-in zombies are normal, obese, strong, lithe and plague.
foes:
  normal: { level: 2 }

# Steps are played in order.
chain:
  - fight: Car park
    foes: { normal: 1d3 }
  - rest: Stockroom
  - fight: Loading bay
    foes: { normal: $horde }

# What "deadreckon check" holds the scenario to.
expect:
  win_rate: 50%..95%
`;

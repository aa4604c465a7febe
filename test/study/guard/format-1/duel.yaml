# The baseline beside this file stands for those that users keep. Never write it anew.
system: zombie-squad
params: { horde: 1 }
supplies: { fuel: 2 }
tolerance: { rates: 3%, means: 1 }
party:
  - { name: Ana, survival: d6, health: d4, stuff: [{ name: Machete, weapon: d6 }] }
chain:
  - { fight: Alley, foes: { average: $horde } }
variants:
  crowd: { chain.Alley.foes: { weak: 2 } }

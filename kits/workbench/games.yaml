# The games that the workbench opens on. A new encounter is the starter of `kit`, or else that of `system`.
# An example belongs to the first game of its system whose `includes`, if it has any, its own include names.
- title: Fifth edition d20
  about: Four ready-made heroes, and the monsters of the SRD 5.1.
  system: custom
  kit: srd-monsters
  includes: [d20]
- title: Zombie Squad
  about: Survivors with a die for each ability, against the dead.
  system: zombie-squad
- title: ZSF
  about: A d100 game of zombies, raiders and the road.
  system: zsf
  kit: zsf-armoury
- title: Horde game
  about: A co-operative board game with pools of d6.
  system: custom
  kit: horde
  includes: [horde, streets]
- title: Your own game
  about: Your own stats and rules, with any dice.
  system: custom

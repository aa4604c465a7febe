# Zombies gain for each other one on the same target, so a swarm turns deadly quickly.
# Try: deadreckon sweep swarm.yaml --vary horde=4..14
system: zsf
name: Swarm in the mall
include: [armoury.yaml]

params: { horde: 8 }

party:
  - { name: Mara, skills: { attack: 30, agility: 20, strength: 10, endurance: 10 }, weapons: [$pistol, $knife] }
  - { name: Nils, skills: { attack: 25, agility: 10, strength: 30, endurance: 20 }, weapons: [$axe] }
  - { name: Oona, skills: { attack: 35, agility: 15, strength: 5 }, weapons: [$rifle, $knife] }
  - { name: Pax, skills: { attack: 20, agility: 30, strength: 15 }, weapons: [$bat] }

chain:
  - fight: Food court
    foes: { normal: $horde, lithe: 1d2 - 1 }

expect:
  win_rate: 70%..85%

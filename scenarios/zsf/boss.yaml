# A zombossie never attacks, but it spurs on its minions, and they take blows that are meant for it.
system: zsf
name: The hive
include: [armoury.yaml]

tactics:
  priority: [queen]

party:
  - name: Soldier
    count: 3
    lr: 10
    skills: { attack: 30, agility: 20, strength: 20, endurance: 20 }
    weapons: [$grenade, $carbine] # the grenade waits for three targets: tactics.aoeAt

chain:
  - fight: Hive
    foes: { normal: 5, queen: 1, obese: 2, plague: 1 }
    waves:
      - { round: 3, foes: { tank: 1, lithe: 1d3 } }
    winWhen: killed(queen) >= 1

# Is it better to go for the queen? Try: deadreckon compare boss.yaml
variants:
  minions first: { tactics.priority: [] }

expect:
  win_rate: 35%..60%

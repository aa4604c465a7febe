# Two fights under house rules. It takes them by name from house-rules.yaml. To see them at work: deadreckon replay hospital.yaml
system: zsf
name: The hospital
include: [house-rules.yaml]

supplies: { noise: 0, barricade: 50 }
stats:
  modifier: { is: aura + blessing }

abilities:
  critical: { for: members }
  rise: { for: members }

party:
  - name: Captain
    skills: { attack: 30, agility: 20, endurance: 10 }
    stats: { leader: 1 }
    abilities: [guarded]
    weapons:
      - { name: Revolver, kind: gun, lethality: 45, abilities: [loud, shot, reload] }
  - name: Orderly
    lr: 10
    skills: { attack: 20, agility: 10, strength: 30, endurance: 20 }
    stats: { bodyguard: 1 }
    weapons:
      - { name: Crowbar, kind: blunt, lethality: 70, abilities: [stun] }
  - name: Chaplain
    skills: { attack: 20, agility: 20, strength: 10 }
    abilities: [bless]
    weapons:
      - { name: Torch, kind: blade, lethality: 60, tags: [fire] }

foes:
  bloater: { base: obese, abilities: [burst] }
  licker: { base: lithe, abilities: [grab, venom] }
  surgeon: { base: strong, level: 4, mortality: 2, abilities: [sweep, regenerate, flammable, second form] }

chain:
  - fight: Ambulance bay
    foes: { normal: 3, bloater: 1, licker: 1 }
    abilities: [racket, { use: approach, for: foes }]
  - rest: Pharmacy
  - fight: Theatre
    foes: { surgeon: 1, normal: 2 }
    abilities: [{ use: spawn deck, with: { until: 3 } }, { use: batter, for: foes }]

# What is a rule worth? Try: deadreckon compare hospital.yaml
variants:
  no leader: { party.Captain.stats.leader: 0 }
  no barricade: { supplies.barricade: 0 }

expect:
  win_rate: 65%..85%

# Two fights under house rules. It takes them by name from house-rules.yaml. To see them at work: deadreckon replay mall.yaml
system: zombie-squad
name: The mall
include: [house-rules.yaml]

supplies: { noise: 0, barricade: 20 }
stats:
  modifier: { is: aura }

abilities:
  critical: { for: members }
  rise: { for: members }

party:
  - name: Sergeant
    survival: d10
    health: d8
    stats: { leader: 1 }
    abilities: [guarded]
    stuff:
      - { name: Shotgun, weapon: d12, abilities: [loud, shot, reload] }
  - name: Bouncer
    survival: d8
    health: d10
    stats: { bodyguard: 1 }
    stuff:
      - { name: Sledge, weapon: d8, abilities: [stun] }
      - { name: Riot gear, armour: d6 }
  - name: Welder
    count: 2
    survival: d8
    health: d8
    stuff:
      - { name: Blowtorch, weapon: d8, tags: [fire] }
      - { name: Bandages, medicine: d6 }

foes:
  bloater: { hp: 6, abilities: [{ use: burst, with: { blast: 1d4 } }] }
  crawler: { base: weak, hp: 12, abilities: [grab, venom] }
  butcher: { base: strong, hp: 20, abilities: [sweep, regenerate, flammable, second form] }

chain:
  - fight: Car park
    foes: { average: 4, bloater: 2 }
    abilities: [{ use: approach, for: foes }]
  - rest: Stockroom
  - fight: Food court
    foes: { butcher: 1, average: 1, crawler: 2 }
    abilities: [racket, spawn deck, { use: batter, for: foes }]

# What is a rule worth? Try: deadreckon compare mall.yaml
variants:
  no leader: { party.Sergeant.stats.leader: 0 }
  no barricade: { supplies.barricade: 0 }

expect:
  win_rate: 65%..80%

# Days on the road, on the printed encounter table, with the fuel running down.
system: zsf
name: Route 9
include: [armoury.yaml]

params: { days: 8 }
supplies: { fuel: 13 }
medkits: 4
vehicles: [{ name: Jeep, class: rugged }]

party:
  - {
      name: Mara,
      skills: { attack: 30, agility: 20, endurance: 10, driving: 15, athletics: 10 },
      weapons: [$pistol, $knife],
    }
  - {
      name: Nils,
      skills: { attack: 20, agility: 10, strength: 30, endurance: 20 },
      ranks: { attack: "-" },
      weapons: [$axe],
    }
  - { name: Oona, skills: { attack: 35, agility: 15, looting: 20 }, weapons: [$rifle, $knife] }
  - { name: Pax, role: npc, skills: { attack: 20, agility: 30, firstAid: 25 }, weapons: [$bat] }

chain:
  - group: A day on the road
    times: $days
    spend: { fuel: 1d3 }
    steps:
      - { loot: Siphon, when: fuel <= 3, items: [{ gain: { fuel: 1d4 + 1 } }] }
      - { end: Out of fuel, when: fuel == 0 }
      - roll: Encounter # without percents, these five have their printed chances
        outcomes:
          boss:
            steps:
              - fight: Tank
                foes: { tank: 1, normal: 4 }
                fleeWhen: standing <= 2
                fled: [] # a flight does not end the run
                won: [{ reward: Tank down, point: moderate }]
          humans:
            steps:
              - { fight: Raiders, vehicle: Jeep, foes: { raider: 1d3 + 1 } }
          zombies:
            steps:
              - { fight: Pack, foes: { normal: 2d4 }, fleeWhen: standing <= 1 }
              - { rest: Camp }
          military:
            steps:
              - allies: Escort
                members: [{ name: Private, count: 2, skills: { attack: 35, agility: 20 }, weapons: [$carbine] }]
          good:
            steps:
              - loot: Supply drop
                automatic: true
                items: [{ medkits: 2 }, { ammo: 2d6 }, { repair: 20 }, { gain: { fuel: 2d3 } }]

  - { event: Ram the fat one, risk: 20, vehicle: Jeep }
  - { task: Force the gate, skill: strength, dc: 70, harm: 5 }
  - { fight: Gate, vehicle: Jeep, foes: { normal: 8, obese: 2 } }
  - { reward: Safe at last, point: super }

expect:
  win_rate: 40%..80%
  loss_rate: ..35%

# Spells cost mana, lock on a natural 1 and burst on a natural 100. A fire favours fire magic.
system: zsf
name: The burning barn
include: [armoury.yaml]

party:
  - name: Ember
    skills: { mana: 30, agility: 15, endurance: 10 }
    manaPool: 80
    train: mana
    weapons:
      - { name: Firebolt, kind: spell, element: fire, lethality: 45, focus: 5 }
      - $bat # once the mana is gone
  - name: Sage
    skills: { mana: 25, attack: 15, agility: 15 }
    tactics: { healAt: 20 } # heal in a fight, once someone has 20 wound points
    weapons:
      - { name: Mend, kind: spell, element: life, heals: true }
      - { name: Spark, kind: spell, element: lightning, lethality: 55, cost: 15, speed: 2 }
      - $knife
  - { name: Nils, skills: { attack: 25, agility: 10, strength: 30, endurance: 20 }, weapons: [$axe] }

chain:
  - { fight: Barn, favours: [fire], foes: { normal: 6, plague: 1 } }
  - { rest: Catch breath, days: 0 }
  - { reward: Barn cleared, point: major }
  - { fight: Yard, foes: { normal: 4 } }

expect:
  win_rate: 50%..70%

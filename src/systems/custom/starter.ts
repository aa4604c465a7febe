export const STARTER = `system: custom
name: My first game

# "$goblins" below stands for this number. Try: deadreckon sweep FILE --vary goblins=2..8
params:
  goblins: 5

# Numbers that every creature has, and what they are unless it says otherwise.
stats: { aim: 2, armour: 11, die: 6 }

rules:
  initiative: d20

# The game's rules. "deadreckon validate" says each back in plain words.
abilities:
  strike:
    for: everyone
    on: action
    to: enemy
    if: d20 + aim >= target.armour
    damage: d(die)

party:
  - name: Knight
    hp: 20
    stats: { aim: 5, armour: 16, die: 10 }
  - name: Healer
    hp: 14
    stats: { armour: 13 }
    abilities:
      # A creature's own abilities are tried first. If this one finds nobody, the healer strikes.
      - { name: Mend, on: action, uses: 2, tactics: { where: target.hp <= 6 }, to: friend, heal: 2d4 }

foes:
  goblin: { hp: 2d6 }

chain:
  - fight: Bridge
    foes: { goblin: $goblins }

# What "deadreckon check" holds the scenario to.
expect:
  win_rate: 50%..95%
`;

# A co-operative horde game with pools of d6, for encounters such as crossroads.yaml to include. It is in the
# manner of Zombicide, by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult, with a line for a board.
system: custom

stats:
  range: 0 # zones between a zombie and the survivors
  pace: 1 # zones that it moves in a turn
  toughness: 1 # the power that kills it
  xp: 0 # a survivor's kills

# Nobody rolls initiative, so the survivors go first and then the zombies.
abilities:
  # Two more than the one action that everyone has.
  three actions: { for: members, on: turn, act: 2 }

  # Any weapon: { name: Rifle, use: weapon, with: { accuracy: 3, reach: 3 } }. Each die that reaches its
  # accuracy kills the nearest zombie that it can. Every seven kills earn one more die.
  weapon:
    on: action
    with: { dice: 1, accuracy: 4, power: 1, reach: 0 }
    when: count(enemies where target.range <= reach and target.toughness <= power) > 0
    do: # so that a roll with no hits still counts as a use, and takes the action
      - times: (dice + xp / 7)d6cs>=accuracy
        to: enemy
        where: target.range <= reach and target.toughness <= power
        lowest: target.range
        becomes: dead
        gain: { xp: 1 }

  # A zombie comes closer. Once there, it wounds the healthiest survivor, with no roll.
  advance:
    for: foes
    on: action
    if: range > 0
    spend: { range: pace }
    else: [{ to: enemy, highest: target.hp, damage: 1 }]

  # For a fight to take: each round ends with a card for each spawn point.
  spawn points:
    on: round
    with: { points: 1 }
    times: points
    draw: spawn

decks:
  spawn:
    - { name: Walkers, copies: 5, spawn: { walker: 3 + round / 2 } }
    - { name: Runners, copies: 3, spawn: { runner: 2 + round / 3 } }
    - { name: Brute, copies: 2, spawn: { brute: 1, walker: 2 } }
    - { name: Surge, shuffle: spawn, do: [{ to: walker, spend: { target.range: 1 } }] }

foes:
  walker: { stats: { range: 1d2 + 1 } }
  runner: { base: walker, stats: { pace: 2 } }
  brute: { base: walker, stats: { toughness: 2 } }

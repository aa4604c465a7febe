# A co-operative horde game with pools of d6, for encounters such as crossroads.yaml to include. It is in the
# manner of Zombicide, by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult, with a line for a board.
system: custom

stats:
  range: { start: 0, text: Zones between a zombie and the survivors. }
  pace: { start: 1, text: Zones that a zombie moves in a turn. }
  toughness: { start: 1, text: The power that kills it. }
  xp: { start: 0, text: A survivor's kills. }

# Nobody rolls initiative, so the survivors go first and then the zombies.
abilities:
  # Two more than the one action that everyone has.
  three actions:
    for: members
    on: turn
    text: A survivor has two more actions in each turn.
    say: "{self} has two more actions."
    act: 2

  # Any weapon: { name: Rifle, use: weapon, with: { accuracy: 3, reach: 3 } }.
  weapon:
    on: action
    text: "Rolls {dice}d6, and one more for every 7 xp. Each {accuracy}+ kills the nearest zombie with a range of {reach} or less and a toughness of {power} or less, for 1 xp."
    with: { dice: 1, accuracy: 4, power: 1, reach: 0 }
    when: count(enemies where target.range <= reach and target.toughness <= power) > 0
    do: # so that a roll with no hits still counts as a use, and takes the action
      - times: (dice + xp / 7)d6cs>=accuracy
        to: enemy
        where: target.range <= reach and target.toughness <= power
        lowest: target.range
        becomes: dead
        gain: { xp: 1 }

  advance:
    for: foes
    on: action
    text: A zombie comes closer by its pace. If its range is already 0, it deals 1 damage to the healthiest survivor, with no roll.
    if: range > 0
    spend: { range: pace }
    else: [{ to: enemy, highest: target.hp, damage: 1 }]

  # For a fight to take.
  spawn points:
    on: round
    text: "Each round ends with a card from the spawn deck for each spawn point: {points}."
    with: { points: 1 }
    times: points
    draw: spawn

decks:
  spawn:
    - { name: Walkers, copies: 5, spawn: { walker: 3 + round / 2 } }
    - { name: Runners, copies: 3, spawn: { runner: 2 + round / 3 } }
    - { name: Brute, copies: 2, spawn: { brute: 1, walker: 2 } }
    - name: Surge
      say: Every walker comes one zone closer.
      shuffle: spawn
      do: [{ to: walker, spend: { target.range: 1 } }]

foes:
  walker: { stats: { range: 1d2 + 1 } }
  runner: { base: walker, stats: { pace: 2 } }
  brute: { base: walker, stats: { toughness: 2 } }

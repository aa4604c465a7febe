# The horde game of horde.yaml on a map, for encounters such as last-bus.yaml to include in its place. It is in the
# manner of Zombicide, by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult, without line of sight.
system: custom

rules: { turn: { action: 1 }, move: action } # a step to the next zone costs an action

stats:
  toughness: { start: 1, text: The power that kills it. }
  noise: { start: 0, per: round, text: The noise that a survivor has made in this round. }
  xp: { start: 0, text: A survivor's kills. }

# Nobody rolls initiative, so the survivors go first and then the zombies.
abilities:
  # Any weapon: { name: Rifle, use: weapon, with: { accuracy: 3, reach: 2, loudness: 2 } }.
  weapon:
    on: action
    text: "[[Makes {loudness} noise. ]]Rolls {dice}d6, with one more for every 7 xp. Each {accuracy}+ kills the nearest zombie in range with a toughness of {power} or less, for 1 xp."
    with: { dice: 1, accuracy: 4, power: 1, reach: 0, loudness: 0 }
    range: reach
    when: count(enemies where distance <= reach and target.toughness <= power) > 0
    gain: { noise: loudness }
    do:
      - times: (dice + xp / 7)d6cs>=accuracy
        to: enemy
        where: target.toughness <= power
        lowest: distance
        becomes: dead
        gain: { xp: 1 }

  maul:
    for: foes
    on: action
    text: A zombie deals 1 damage to the healthiest survivor in its zone, with no roll.
    to: enemy
    highest: target.hp
    damage: 1

foes:
  walker: # stays with a survivor in its own zone, and otherwise heads for the loudest
    tactics: { move: { toward: enemies, highest: 100 if distance == 0 else target.noise } }
  runner: { base: walker, stats: { action: 2 } }
  brute: { base: walker, stats: { toughness: 2 } }

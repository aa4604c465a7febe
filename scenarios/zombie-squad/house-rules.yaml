# House rules for Zombie Squad. Including this file changes no result until you take a rule:
#
#   include: [house-rules.yaml]
#   foes:
#     bloater: { abilities: [burst] }                               # for one foe, member, item or fight
#     gasbag: { abilities: [{ use: burst, with: { blast: 2d6 } }] } # with other numbers
#   abilities:
#     critical: { for: members }                                    # for all of them
#
# To copy a rule instead, copy the stats that it names too. mall.yaml takes several.
system: zombie-squad

stats:
  # Each of these four counts for the status of its name. A rule of your own can read or set it: "target.stunned > 0".
  poisoned: { start: 0, per: fight, hidden: true } # venom: rounds of poison to come
  stunned: { start: 0, per: fight, hidden: true } # stun: turns to lose
  held: { start: 0, per: fight, hidden: true } # grab: the roll that breaks free
  burnt: { start: 0, hidden: true } # flammable: 1 if fire has hurt it since its last turn

  covered: { start: 0, hidden: true } # approach: how far it has come
  fired: { start: 0, hidden: true } # shot: attacks since it last reloaded
  bodyguard: 0 # guarded: 1 for a bodyguard

  # A leader's aura: while a leader stands, its side attacks one die higher, the leader too.
  # Give the leader "stats: { leader: 1 }", and write at the top "stats: { modifier: { is: aura } }".
  leader: 0
  aura:
    is: 1 if count(friends where target.leader > 0 and not target.fallen) > 0 else 0
    text: While a leader stands, its side attacks one die higher, the leader too.

  # See bless. For both bonuses, write "modifier: { is: aura + blessing }".
  blessedUntil: { start: 0, per: fight, hidden: true }
  blessing:
    is: 1 if round < blessedUntil else 0
    text: One who is blessed attacks one die higher.

# Any ability can give these, or cure one with "remove: poisoned". A creature can have "immune: [poisoned]".
statuses:
  poisoned:
    text: Its poisoned is the rounds of poison to come. Another dose starts that count again.
    with: { lasts: 3 }
    sets: { poisoned: lasts }
    while: poisoned > 0
  stunned:
    text: Its stunned is the turns that it has yet to lose.
    with: { turns: 1 }
    sets: { stunned: turns }
    while: stunned > 0
  held:
    text: Its held is the grip that it must struggle against.
    with: { grip: 4 }
    sets: { held: grip }
    while: held > 0
  burnt:
    text: Its burnt is 1 until that has stopped it from regenerating once.
    sets: { burnt: 1 }
    until: never
    while: burnt > 0
  blessed:
    text: It has the blessing. Its blessedUntil is the first round without.
    with: { lasts: 3 }
    sets: { blessedUntil: round + lasts }
    while: round < blessedUntil

abilities:
  # --- For foes ---

  # A boss's special attack. On a 5 or 6, in place of biting, it swipes at two enemies. Armour counts.
  sweep:
    text: "On a d6 of {from} or more, in place of biting, it swipes at {victims} enemies. Each takes a roll of its bite die, less a roll of armour."
    on: action
    with: { from: 5, victims: 2 }
    when: d6 >= from
    to: enemies
    count: victims
    damage: d(bite) - d(target.armour)

  # A boss's second form. It dies, and in the next round the abomination (see foes, below) steps on.
  second form:
    text: When it dies, an abomination steps on in the next round.
    on: death
    spawn: { abomination: 1 }

  # A zombie that bursts as it dies, over two enemies. Armour is no help.
  burst:
    text: "When it dies, {victims} random enemies each take {blast}. Armour is no help."
    on: death
    with: { victims: 2, blast: 1d6 }
    to: enemies
    count: victims
    damage: blast

  # Closing distance. It loses its turns until its mv has covered the distance, and can be attacked
  # all the while. For every foe: "approach: { for: foes }".
  # Even an axe reaches it meanwhile. For range and movement, give the fight a map instead.
  approach:
    text: "It loses its turns until it has covered a distance of {distance}, at its mv a turn. While stunned it comes no closer."
    on: turn
    with: { distance: 8 }
    when: covered < distance and stunned == 0
    gain: { covered: mv }
    skip: true

  # A grab. Whoever it hits is held, and spends each turn struggling until a Survival roll
  # reaches the grip. The grip outlasts the zombie, but not the fight.
  grab:
    text: "Whoever it hits is held, with a grip of {grip}."
    on: hit
    with: { grip: 4 }
    give: { status: held, with: { grip: grip } }

  # Regeneration that fire stops. Take both: "abilities: [regenerate, flammable]". It heals as its
  # turn begins, unless something with "tags: [fire]" has hurt it since its last.
  regenerate:
    text: "It heals {regrowth} as its turn begins, unless it is burnt. That ends the burn instead."
    on: turn
    with: { regrowth: 3 }
    to: self
    if: burnt == 0
    heal: regrowth
    else: [{ set: { burnt: 0 } }]
  flammable:
    text: When fire hurts it, it is burnt.
    on: hurt
    when: by(fire)
    to: self
    give: burnt

  # --- For anyone, or for a weapon ---

  # Critical hits. A hit on a roll of 8 or more deals another d6, which armour does not stop.
  critical:
    text: "A hit on a roll of {from} or more deals {extra} more, which armour does not stop."
    on: hit
    with: { from: 8, extra: 1d6 }
    when: natural >= from
    damage: extra

  # Poison. A hit that does damage costs 1 more hit point at the end of this round and the next two,
  # while the fight lasts. Another hit starts the count again.
  venom:
    text: "A hit that does damage leaves its victim poisoned for {lasts} rounds, counting this one."
    on: hit
    with: { lasts: 3 }
    when: harm > 0
    give: { status: poisoned, with: { lasts: lasts } }

  # Stun. A hit for 5 or more costs its victim the next turn.
  stun:
    text: "A hit for {from} or more leaves its victim stunned. Turns lost: {turns}."
    on: hit
    with: { from: 5, turns: 1 }
    when: harm >= from
    give: { status: stunned, with: { turns: turns } }

  # A bodyguard. Give this to the one who is guarded, and "stats: { bodyguard: 1 }" to a friend. Once a
  # round, a standing bodyguard takes the damage that got past the holder's armour, and is not infected.
  guarded:
    text: A standing bodyguard takes the damage that got past its armour, and nobody is infected by it.
    on: defend
    optional: true
    uses: 1
    per: round
    when: bodyguard == 0
    to: friend
    where: target.bodyguard > 0 and not target.fallen
    damage: harm
    set: { harm: 0 }

  # A blessing that runs out. Once a fight it spends a turn, and its side attacks one die higher for
  # the rest of this round and two more. Also write at the top "stats: { modifier: { is: blessing } }".
  bless:
    text: "It spends a turn, and its side is blessed for {lasts} rounds, counting this one."
    on: action
    uses: 1
    per: fight
    with: { lasts: 3 }
    to: friends
    give: { status: blessed, with: { lasts: lasts } }

  # Reloading. Put both on a gun: "abilities: [shot, reload]". After two attacks with it, its carrier
  # spends a turn. The count is the carrier's, and carries into the next fight.
  shot: { on: attack, hidden: true, gain: { fired: 1 } }
  reload:
    text: "After {magazine} attacks with this gun, its carrier spends a turn reloading. The count carries into the next fight."
    on: action
    compulsory: true
    with: { magazine: 2 }
    when: fired >= magazine
    set: { fired: 0 }

  # --- For the whole table ---

  # The dead rise. One of the side who is killed while infected joins the fight as a zombie.
  # Take it with "rise: { for: members }".
  rise:
    text: One who is killed while infected joins the fight as an average zombie.
    on: death
    when: infected
    spawn: { average: 1 }

  # Noise. Write "supplies: { noise: 0 }", put loud on each gun, and give racket to a fight. Every attack
  # with a gun makes 1 noise. When a round ends with 5 or more, 5 are spent and 1d3 weak zombies come.
  loud:
    text: "Each attack with it makes {volume} noise."
    on: attack
    with: { volume: 1 }
    gain: { noise: volume }
  racket:
    text: "When a round ends with {from} noise or more, {from} is spent and {drawn} weak zombies come."
    on: round
    with: { from: 5, drawn: 1d3 }
    when: noise >= from
    spend: { noise: from }
    spawn: { weak: drawn }

  # A barricade. Write "supplies: { barricade: 20 }", and on the fight "abilities: [{ use: batter, for: foes }]".
  # Until it is down, each foe takes a roll of its bite die off it in place of biting. A sweep reaches over it.
  batter:
    text: Until the barricade is down, it takes a roll of its bite die off that in place of biting.
    on: action
    compulsory: true
    when: barricade > 0
    spend: { barricade: d(bite) }

  # A spawn deck. Give this to a fight, and each round up to the fifth ends with a card from street, while the fight
  # lasts. An empty field wins it sooner, so for all five cards also write on the fight "clearWins: round > 5".
  spawn deck:
    text: "Each round up to round {until} ends with a card from the street deck."
    on: round
    with: { until: 5 }
    when: round <= until
    draw: street

  # --- Already handed out. Until venom, stun or grab is taken they do nothing, and a report lists them as never used. ---

  poison:
    text: As each round ends, one who is poisoned takes 1 damage.
    for: everyone
    on: round
    when: poisoned > 0
    to: self
    spend: { poisoned: 1 }
    damage: 1
  dazed:
    text: One who is stunned loses its turn.
    for: everyone
    on: turn
    when: stunned > 0
    spend: { stunned: 1 }
    skip: true
  struggle:
    text: One who is held spends its turn on a Survival roll, and is free if that reaches the grip.
    for: members
    on: turn
    when: held > 0
    skip: true
    do: [{ if: d(survival) >= held, set: { held: 0 } }]

decks:
  street:
    - { name: Quiet, copies: 2 }
    - { name: Stragglers, copies: 3, spawn: { weak: 1d2 } }
    - { name: Brute, spawn: { strong: 1 }, shuffle: street }

foes:
  abomination: { base: strong, hp: 16, bite: d10, headshotProof: true }

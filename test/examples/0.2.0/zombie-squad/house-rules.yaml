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
  covered: 0 # approach: how far it has come
  poisoned: { start: 0, per: fight } # venom: rounds of poison to come
  stunned: { start: 0, per: fight } # stun: turns to lose
  held: { start: 0, per: fight } # grab: the roll that breaks free
  burnt: 0 # flammable: 1 if fire has hurt it since its last turn
  fired: 0 # shot: attacks since it last reloaded
  bodyguard: 0 # guarded: 1 for a bodyguard

  # A leader's aura: while a leader stands, its side attacks one die higher, the leader too.
  # Give the leader "stats: { leader: 1 }", and write at the top "stats: { modifier: { is: aura } }".
  leader: 0
  aura:
    is: 1 if count(friends where target.leader > 0 and not target.fallen) > 0 else 0

  # See bless. For both bonuses, write "modifier: { is: aura + blessing }".
  blessedUntil: { start: 0, per: fight }
  blessing:
    is: 1 if round < blessedUntil else 0

abilities:
  # --- For foes ---

  # A boss's special attack. On a 5 or 6, in place of biting, it swipes at two enemies. Armour counts.
  sweep:
    on: action
    with: { from: 5, victims: 2 }
    when: d6 >= from
    to: enemies
    count: victims
    damage: d(bite) - d(target.armour)

  # A boss's second form. It dies, and in the next round the abomination (see foes, below) steps on.
  second form: { on: death, spawn: { abomination: 1 } }

  # A zombie that bursts as it dies, over two enemies. Armour is no help.
  burst:
    on: death
    with: { victims: 2, blast: 1d6 }
    to: enemies
    count: victims
    damage: blast

  # Closing distance. It loses its turns until its mv has covered the distance, and can be attacked
  # all the while. For every foe: "approach: { for: foes }".
  approach:
    on: turn
    with: { distance: 8 }
    when: covered < distance and stunned == 0
    gain: { covered: mv }
    skip: true

  # A grab. Whoever it hits is held, and spends each turn struggling until a Survival roll
  # reaches the grip. The grip outlasts the zombie, but not the fight.
  grab:
    on: hit
    with: { grip: 4 }
    set: { target.held: grip }

  # Regeneration that fire stops. Take both: "abilities: [regenerate, flammable]". It heals as its
  # turn begins, unless something with "tags: [fire]" has hurt it since its last.
  regenerate:
    on: turn
    with: { regrowth: 3 }
    to: self
    if: burnt == 0
    heal: regrowth
    else: [{ set: { burnt: 0 } }]
  flammable: { on: hurt, when: by(fire), set: { burnt: 1 } }

  # --- For anyone, or for a weapon ---

  # Critical hits. A hit on a roll of 8 or more deals another d6, which armour does not stop.
  critical:
    on: hit
    with: { from: 8, extra: 1d6 }
    when: natural >= from
    damage: extra

  # Poison. A hit that does damage costs 1 more hit point at the end of this round and the next two,
  # while the fight lasts. Another hit starts the count again.
  venom:
    on: hit
    with: { lasts: 3 }
    when: harm > 0
    set: { target.poisoned: lasts }

  # Stun. A hit for 5 or more costs its victim the next turn.
  stun:
    on: hit
    with: { from: 5, turns: 1 }
    when: harm >= from
    set: { target.stunned: turns }

  # A bodyguard. Give this to the one who is guarded, and "stats: { bodyguard: 1 }" to a friend. Once a
  # round, a standing bodyguard takes the damage that got past the holder's armour, and is not infected.
  guarded:
    on: defend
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
    on: action
    uses: 1
    per: fight
    with: { lasts: 3 }
    to: friends
    set: { target.blessedUntil: round + lasts }

  # Reloading. Put both on a gun: "abilities: [shot, reload]". After two attacks with it, its carrier
  # spends a turn. The count is the carrier's, and carries into the next fight.
  shot: { on: attack, gain: { fired: 1 } }
  reload:
    on: action
    with: { magazine: 2 }
    when: fired >= magazine
    set: { fired: 0 }

  # --- For the whole table ---

  # The dead rise. One of the side who is killed while infected joins the fight as a zombie.
  # Take it with "rise: { for: members }".
  rise: { on: death, when: infected, spawn: { average: 1 } }

  # Noise. Write "supplies: { noise: 0 }", put loud on each gun, and give racket to a fight. Every attack
  # with a gun makes 1 noise. When a round ends with 5 or more, 5 are spent and 1d3 weak zombies come.
  loud:
    on: attack
    with: { volume: 1 }
    gain: { noise: volume }
  racket:
    on: round
    with: { from: 5, drawn: 1d3 }
    when: noise >= from
    spend: { noise: from }
    spawn: { weak: drawn }

  # A barricade. Write "supplies: { barricade: 20 }", and on the fight "abilities: [{ use: batter, for: foes }]".
  # Until it is down, each foe takes a roll of its bite die off it in place of biting. A sweep reaches over it.
  batter: { on: action, when: barricade > 0, spend: { barricade: d(bite) } }

  # A spawn deck. Give this to a fight, and each of its first five rounds ends with a card from street.
  spawn deck:
    on: round
    with: { until: 5 }
    when: round <= until
    draw: street

  # --- Already handed out. Until venom, stun or grab is taken they do nothing, and a report lists them as never used. ---

  poison: { for: everyone, on: round, when: poisoned > 0, to: self, spend: { poisoned: 1 }, damage: 1 }
  dazed: { for: everyone, on: turn, when: stunned > 0, spend: { stunned: 1 }, skip: true }
  struggle:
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

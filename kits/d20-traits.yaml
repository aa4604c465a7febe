# Traits of monsters beyond those of kit:d20, which imported monsters use.
system: custom
include: [kit:d20]

abilities:
  run-up:
    on: [enter, arrive]
    text: It is charging in its first turn, and in a turn in which it comes into another zone.
    when: not charging
    to: self
    give: charging
  reckless attack:
    on: turn
    text: From its first turn, its attacks have advantage, and so have attacks on it.
    when: not reckless
    to: self
    give: reckless
  relentless:
    on: dying
    text: A blow of {amount} or less leaves it at 1 hit point.
    with: { amount: 7 }
    uses: 1
    per: rest
    when: harm <= amount
    to: self
    heal: 1
  hurtful touch:
    on: attacked
    text: Whoever is in its zone and hits it in melee takes {dice} {tags} damage.
    with: { dice: 1d6 }
    when: melee and distance == 0 and face > 1 and (total >= ac or face == 20)
    damage: dice
  hurtful aura:
    on: turn
    text: As its turn begins, one enemy in its zone takes {dice} {tags} damage.
    with: { dice: 1d6 }
    to: enemy
    damage: dice
  stench:
    on: turn
    of: enemies
    text: >-
      An enemy that begins a turn in its zone makes a DC {stenchDc} Con save, or is poisoned until its next turn. One
      that has saved need not again.
    with: { stenchDc: 10 }
    when: not subject.inured
    to: subject
    do:
      - { use: con save, with: { dc: stenchDc }, then: [{ give: { status: poisoned, until: turn } }] }
      - { when: saved, give: inured }

  # Riders

  hold on: { when: target.grappled, to: self, give: holding }

statuses:
  charging:
    text: It has had a run-up. The end of its turn ends this.
    abilities: [{ on: turn end, hidden: true, to: self, remove: charging }]
  reckless:
    text: Its attacks have advantage, and so have attacks on it.
    adds: { attackAdvantage: 1, exposed: 1 }
  holding: { text: It has an enemy in its grip., while: count(enemies where target.grappled and not target.fallen) > 0 }
  inured: { text: "It has been through a monster's presence or stench, and need not save again." }

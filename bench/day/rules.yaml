# The rules of day.yaml, after the SRD 5.1. There is no map: everyone is in reach of everyone.
system: custom

attribution:
  SRD 5.1: >-
    This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
    available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
    Creative Commons Attribution 4.0 International License available at
    https://creativecommons.org/licenses/by/4.0/legalcode.

rules:
  # A spell that needs a slot takes the turn's one spell, so only a cantrip can follow a bonus action's.
  turn: { action: 1, bonus: 1, reaction: 1, spell: 1 }
  initiative: d20 + dex
  atZero: fallen
  foeTargets: standing

stats:
  ac: { start: 10, text: "AC {ac}" }
  str: 0 # these four are saving throws
  dex: 0
  con: 0
  wis: 0
  dc: { start: 0, text: What a saving throw against its spells must reach. }
  boon: { start: 0, text: What magic adds to attack rolls and saving throws. }
  slots1: { start: 0, text: Spell slots of 1st level. }
  slots2: { start: 0, text: Spell slots of 2nd level. }
  hitDice: 0
  hitDie: 8
  saves: { start: 0, text: Death saves passed since it fell. }
  fails: { start: 0, text: Death saves failed since it fell. }

events:
  attacked: [face, total]

statuses:
  concentrating:
    text: When hurt, it must make a Con save against 10 or half the damage, whichever is more, or its spell ends. The spell also ends if it falls.
    abilities:
      - name: Concentration
        on: hurt
        to: self
        if: fallen or d20 + con + boon < max(10, harm / 2)
        remove: concentrating
  blessed:
    text: Adds a d4 to its attack rolls and saving throws.
    adds: { boon: d4 }
    lasts: 10
    while: giver.concentrating
  paralysed:
    text: It cannot act, and fails Dex saves. Attacks on it have advantage, and melee hits count as a 20. As each of its turns ends, a Wis save against the caster's DC ends the spell.
    helpless: true
    lasts: 10
    while: giver.concentrating
    abilities: [{ name: Shake off, on: turn end, to: giver, if: d20 + wis + boon >= giver.dc, remove: concentrating }]
  prone: { text: Melee attacks on it have advantage., until: turn }
  shielded: { text: +5 to AC., adds: { ac: 5 }, until: turn }
  hiding: { text: Its next attack has advantage and gives it away. }

abilities:
  attack:
    on: action
    text: "+{toHit} to hit, {dice + plus} damage. A 20 hits for {dice} more, and a 1 misses."
    with: { toHit: 0, dice: 1d4, plus: 0, melee: true, edge: false }
    to: enemy
    let:
      advantage: edge or hiding or target.paralysed or (melee and target.prone)
      face: 2d20kh if advantage else d20
      total: face + toHit + boon
      critical: face == 20 or (melee and target.paralysed)
    do:
      - signal: attacked
      - if: face == 20 or (face > 1 and total >= target.ac)
        do: [{ damage: dice + plus + (dice if critical else 0) }, then]
      - { to: self, remove: hiding }

  # Hit points stop at 0, unless what is left of the blow reaches their maximum. Then it kills.
  floor: { for: members, on: defend, hidden: true, when: harm > hp and harm < hp + maxHp, set: { harm: hp } }
  massive damage:
    for: members
    on: fall
    text: Hit points stop at 0. A blow that has as much left over as their maximum kills outright.
    when: hp < 0
    to: self
    becomes: dead

  new death saves: { for: members, on: fall, hidden: true, set: { saves: 0, fails: 0 } }
  death save:
    for: members
    on: fallen turn
    text: In its turn, one who has fallen rolls a d20 against 10. Three saves leave it stable, and three fails dead. A 1 is two fails, and a 20 heals 1.
    when: saves < 3
    to: self
    let: { face: d20 }
    do:
      - { if: face >= 10, gain: { saves: 1 }, else: [{ gain: { fails: 2 if face == 1 else 1 } }] }
      - { if: face == 20, heal: 1 }
      - { if: fails >= 3, becomes: dead }

  hit dice:
    for: members
    on: rest
    text: At a rest it spends hit dice while it is 6 or more hit points short. Each heals a roll of that die + Con.
    times: hitDice
    to: self
    if: hp <= maxHp - 6
    spend: { hitDice: 1 }
    heal: d(hitDie) + con

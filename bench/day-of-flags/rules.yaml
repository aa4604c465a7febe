# The rules of day.yaml, after the SRD 5.1.
# This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
# Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
system: custom
stats:
  ac: 10
  str: 0
  dex: 0
  con: 0
  wis: 0
  slots1: 0
  slots2: 0
  hitDice: 0
  hitDie: 8
  undead: 0
  saves: 0
  fails: 0
  bonus: { start: 0, per: fight } # bonus action left this turn
  reaction: { start: 1, per: fight }
  spelled: { start: 0, per: fight } # cast a bonus-action spell this turn
  blessed: { start: 0, per: fight }
  conc: { start: 0, per: fight } # 1 = Bless, 2 = Hold person
  held: { start: 0, per: fight }
  prone: { start: 0, per: fight }
  shielded: { start: 0, per: fight }
  lit: { start: 0, per: fight } # Guiding bolt
  hidden: { start: 0, per: fight }
  weaponUp: { start: 0, per: fight }
  canShield: 0
rules: { initiative: d20 + dex, atZero: fallen, foeTargets: standing }
abilities:
  new turn: { on: turn, set: { bonus: 1, reaction: 1, spelled: 0, shielded: 0, prone: 0 } }
  stand up: { for: foes, on: turn, set: { prone: 0 } }
  paralysed:
    for: everyone
    on: turn
    when: held > 0
    skip: true
    set: { bonus: 0, reaction: 0 }
    do: [{ if: d20 + wis >= 13, set: { held: 0 } }]
  attack:
    on: action
    with: { toHit: 0, dice: 1d4, plus: 0, adv: 0, sneak: 0, melee: 1 }
    to: enemy
    let:
      edge: adv + hidden + target.held + target.lit + (target.prone if melee > 0 else 0)
      face: 2d20kh if edge > 0 else d20
      total: face + toHit + (d4 if blessed > 0 else 0)
      crit: 1 if face == 20 or (target.held > 0 and melee > 0) else 0
    do:
      - set: { target.lit: 0, hidden: 0 }
      # the Shield reaction has to live inside the attacker's attack
      - if: target.canShield > 0 and target.reaction > 0 and target.slots1 > 0 and target.shielded == 0 and face < 20 and total >= target.ac and total < target.ac + 5
        spend: { target.slots1: 1, target.reaction: 1 }
        set: { target.shielded: 1 }
      - if: face == 20 or (face > 1 and total >= target.ac + 5 * target.shielded)
        damage: dice + sneak + plus + (dice + sneak if crit > 0 else 0)
  concentration:
    for: members
    on: hurt
    when: conc > 0
    if: hp <= 0 or d20 + con + (d4 if blessed > 0 else 0) < max(10, harm / 2)
    do:
      - { when: conc == 1, to: friends, set: { target.blessed: 0 } }
      - { when: conc == 2, to: enemies, set: { target.held: 0 } }
      - set: { conc: 0 }
  massive: { for: members, on: hurt, when: hp <= 0 - maxHp, to: self, becomes: dead }
  floor: { for: members, on: hurt, when: hp < 0, to: self, heal: 0 - hp }
  dying: { for: members, on: fall, set: { saves: 0, fails: 0 } }
  death save:
    for: members
    on: round
    when: fallen and saves < 3
    to: self
    let: { face: d20 }
    do:
      - { if: face == 20, heal: 1 }
      - { if: face >= 10, gain: { saves: 1 }, else: [{ gain: { fails: 2 if face == 1 else 1 } }] }
      - { if: fails >= 3, becomes: dead }
  short rest:
    for: members
    on: rest
    times: hitDice
    to: self
    if: hp <= maxHp - 6
    spend: { hitDice: 1 }
    heal: d(hitDie) + con

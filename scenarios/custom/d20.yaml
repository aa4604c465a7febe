# A d20 game, for encounters such as crypt.yaml to include. Its mechanics are a small part of those in the SRD 5.1,
# simplified and written as abilities.
system: custom

attribution:
  SRD 5.1: >-
    This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
    available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
    Creative Commons Attribution 4.0 International License available at
    https://creativecommons.org/licenses/by/4.0/legalcode.

stats:
  ac: { start: 10, text: "AC {ac}" } # armour class
  dex: 0
  con: 0
  saves: 0 # death saves passed since it fell
  fails: 0 # and failed

rules:
  initiative: d20 + dex
  atZero: fallen
  foeTargets: standing

abilities:
  # Any attack: { name: Axe, use: weapon, with: { toHit: 5, dice: 1d12, bonus: 3 } }. For advantage, add
  # roll: 2d20kh. A 1 misses. A 20 hits, and since a name from "with" is rolled anew, doubles the dice.
  weapon:
    on: action
    text: "{roll + toHit} against AC, for {dice + bonus} damage. A 20 hits for {dice} more, and a 1 misses."
    with: { roll: d20, toHit: 0, dice: 1d4, bonus: 0 }
    to: enemy
    let: { face: roll }
    if: face == 20 or (face > 1 and face + toHit >= target.ac)
    damage: dice + bonus + (dice if face == 20 else 0)

  # An area spell. Its damage is rolled once, and a save halves it.
  blast:
    on: action
    text: "Deals {dice} to {victims} enemies, rolled once. Each takes half, rounded down, if d20 + its dex is {dc} or more."
    with: { dice: 3d6, dc: 13, victims: 3 }
    let: { rolled: dice }
    do:
      - to: enemies
        count: victims
        damage: rolled / 2 if d20 + target.dex >= dc else rolled

  # Brings a fallen friend round. If nobody has fallen, the holder's next action is tried.
  cure:
    on: action
    text: "Heals the first fallen friend by {dice + bonus}."
    with: { dice: 1d8, bonus: 0 }
    to: friend
    where: target.fallen
    pick: first
    heal: dice + bonus

  # Hit points stop at 0.
  floor:
    text: Hit points stop at 0.
    for: members
    on: defend
    when: harm > hp
    set: { harm: hp }

  # The fallen roll as each round of the fight ends. Three saves leave them stable, and three fails dead.
  # A 20 brings them round, and a 1 is two fails.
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

  hit dice: { for: members, on: rest, to: self, heal: 2d8 + 2 * con }

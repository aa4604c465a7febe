# The combat of the System Reference Document 5.1. docs/d20.md says how to write a creature, and has our rulings.
system: custom

attribution:
  SRD 5.1: >-
    This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
    available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
    Creative Commons Attribution 4.0 International License available at
    https://creativecommons.org/licenses/by/4.0/legalcode.

rules:
  turn: { action: 1, bonus: 1, reaction: 1, legendary: 0 }
  initiative: d20 + dex
  atZero: fallen
  foeTargets: standing
  across: 30 # a zone is 30 feet across, and speed is in feet

stats:
  ac: { start: 10, text: "AC {ac}" }
  speed: { start: 30, text: "Speed {speed} ft" }
  str: { start: 0, text: "Str +{str}" } # these six are modifiers, not scores
  dex: { start: 0, text: "Dex +{dex}" }
  con: { start: 0, text: "Con +{con}" }
  int: { start: 0, text: "Int +{int}" }
  wis: { start: 0, text: "Wis +{wis}" }
  cha: { start: 0, text: "Cha +{cha}" }
  strSave: { is: str, text: "Str save +{strSave}" }
  dexSave: { is: dex, text: "Dex save +{dexSave}" }
  conSave: { is: con, text: "Con save +{conSave}" }
  intSave: { is: int, text: "Int save +{intSave}" }
  wisSave: { is: wis, text: "Wis save +{wisSave}" }
  chaSave: { is: cha, text: "Cha save +{chaSave}" }
  critOn: { start: 20, text: "Critical hits from {critOn}" }
  hitDice: { start: 0, text: "Hit dice {hitDice}" }
  hitDie: { start: 8, text: "Hit die d{hitDie}" }
  tempHp: { start: 0, text: "Temporary hit points {tempHp}" }
  recharge: { start: 5, text: "Recharge {recharge}" }
  charge: { start: 1, per: rest, hidden: true } # what a breath costs
  cr: { start: 0, hidden: true } # challenge rating, rounded down
  humanoid: { start: 0, hidden: true }
  undead: { start: 0, hidden: true }

  # For statuses to add to. The first five count as soon as they are above 0.
  attackAdvantage: { start: 0, hidden: true }
  attackDisadvantage: { start: 0, hidden: true }
  exposed: { start: 0, hidden: true } # attacks on it have advantage
  elusive: { start: 0, hidden: true } # attacks on it have disadvantage
  saveDisadvantage: { start: 0, hidden: true }
  boon: { start: 0, hidden: true } # added to its attack rolls and saves
  cover: { start: 0, hidden: true }

  # Bookkeeping.
  passes: { start: 0, hidden: true } # death saves
  fails: { start: 0, hidden: true }
  jolt: { start: 0, hidden: true } # damage for which a save to concentrate is due
  spentDice: { start: 0, hidden: true }
  justSpent: { start: 0, per: fight, hidden: true } # hit dice, since the last fight
  opening: { start: 1, per: any turn, hidden: true } # one legendary action after each turn
  charmer: { start: 0, per: any turn, hidden: true } # it has charmed the one whose turn it is

events:
  attacked: [face, total, melee] # an attack has been rolled against it
  failing: [saved] # it has failed a save
  struck: [] # one hit or blast has done all its damage

abilities:
  # Attacks

  attack:
    on: action
    text: "+{toHit} to hit, {dice + plus} damage."
    with: { toHit: 0, dice: 0, plus: 0, ranged: false, advantage: false, disadvantage: false }
    range: 0
    to: enemy
    where: not (charmed and target.charmer > 0)
    let:
      melee: not ranged
      down: target.fallen or target.unconscious or target.paralyzed
      edge: >-
        (1 if advantage or attackAdvantage > 0 or target.exposed > 0 or down or (melee and target.prone) else 0)
        - (1 if disadvantage or attackDisadvantage > 0 or target.elusive > 0 or (ranged and target.prone) else 0)
      face: d20 if edge == 0 else 2d20kh if edge > 0 else 2d20kl
      total: face + toHit + boon - (target.cover if ranged else 0)
      critical: face >= critOn or (melee and down)
    do:
      - signal: attacked
      - if: face >= critOn or (face > 1 and total >= target.ac)
        do:
          - { if: critical, do: [{ name: critical hit, damage: dice + dice + plus }], else: [{ damage: dice + plus }] }
          - then
          - signal: struck
      - { when: hiding, to: self, remove: hiding }

  ranged attack:
    use: attack
    text: "Ranged, +{toHit} to hit, {dice + plus} damage."
    with: { ranged: true }
    range: 2

  opportunity attack:
    use: attack
    on: leave
    of: enemies
    text: "When an enemy leaves its zone: +{toHit} to hit, {dice + plus} damage."
    takes: reaction
    when: not subject.disengaged
    to: subject

  # A rider: more damage, perhaps of another kind. A critical hit doubles its dice too.
  extra:
    text: "{dice + plus} more damage."
    with: { dice: 0, plus: 0 }
    do: [{ name: extra, damage: dice + plus + (dice if critical else 0) }]

  # Saves. One is made by the target that it is given. Its riders run if it is failed.

  save:
    with: { dc: 10, dice: 0, half: true, magic: false, saveBonus: 0, bodily: false, reflex: false }
    let:
      needed: max(1, dc - saveBonus) # on the d20
      lean: >-
        (1 if (magic and target."magic resistance") or (reflex and target.dodging) else 0)
        - (1 if target.saveDisadvantage > 0 or (reflex and target.restrained) else 0)
      limp: bodily and (target.fallen or target.unconscious or target.paralyzed or target.stunned or target.petrified)
      throw: (d20 if lean == 0 else 2d20kh if lean > 0 else 2d20kl) + saveBonus + target.boon + (target.cover if reflex else 0)
      saved: not limp and throw >= dc
      nimble: half and reflex and target.evasion
      full: dice
    do:
      - { when: not saved, signal: failing }
      - if: saved
        say: "{target} saves ({throw} vs DC {dc})."
        do: [{ when: full > 0 and half and not nimble, name: extra, damage: full / 2 }]
        else:
          - say: "{target} fails to save ({throw} vs DC {dc})."
            do: [{ when: full > 0, name: extra, damage: full / 2 if nimble else full }, then]

  str save: { use: save, with: { saveBonus: target.strSave, bodily: true } }
  dex save: { use: save, with: { saveBonus: target.dexSave, bodily: true, reflex: true } }
  con save: { use: save, with: { saveBonus: target.conSave } }
  int save: { use: save, with: { saveBonus: target.intSave } }
  wis save: { use: save, with: { saveBonus: target.wisSave } }
  cha save: { use: save, with: { saveBonus: target.chaSave } }

  # An action that makes some enemies of one zone save. Its damage is rolled once.
  blast:
    on: action
    with: { dc: 10, dice: 0, half: true, magic: false, victims: 2, saveBonus: 0, bodily: false, reflex: false }
    to: enemy
    where: not (charmed and target.charmer > 0)
    let: { rolled: dice }
    do:
      - area: enemies
        count: victims
        do:
          - use: save
            with:
              { dc: dc, dice: rolled, half: half, magic: magic, saveBonus: saveBonus, bodily: bodily, reflex: reflex }
          - signal: struck

  str blast: { use: blast, with: { saveBonus: target.strSave, bodily: true } }
  dex blast: { use: blast, with: { saveBonus: target.dexSave, bodily: true, reflex: true } }
  con blast: { use: blast, with: { saveBonus: target.conSave } }
  int blast: { use: blast, with: { saveBonus: target.intSave } }
  wis blast: { use: blast, with: { saveBonus: target.wisSave } }
  cha blast: { use: blast, with: { saveBonus: target.chaSave } }

  # For conditions: the save that ends one, and the check that breaks a hold.
  shake off: { on: turn end, when: saveEnds > 0, to: self, if: d20 + boon >= saveEnds, do: [then] }
  escape:
    on: action
    when: escapeDc > 0
    tactics: { when: count(enemies where distance == 0) == 0 }
    to: self
    if: d20 + max(str, dex) >= escapeDc
    do: [then]

  # Traits of monsters

  legendary action: { on: turn end, of: anyone, takes: legendary, costs: { opening: 1 }, range: any, do: [then] }
  legendary resistance:
    on: failing
    text: When it fails a save, it may succeed instead.
    optional: true
    uses: 3
    set: { saved: true }
  regeneration:
    on: turn
    text: It regains {amount} hit points as its turn begins.
    with: { amount: 10 }
    when: hp < maxHp and not wounded
    to: self
    heal: amount
  wound: { on: hurt, to: self, give: wounded }
  undead fortitude:
    on: dying
    text: Unless the blow is radiant or critical, a Con save against 5 + the damage leaves it at 1 hit point.
    when: not by(radiant) and not by(critical hit)
    to: self
    if: d20 + conSave + boon >= 5 + harm
    heal: 1
  parry:
    on: attacked
    text: It adds {amount} to its AC against one melee attack that would hit.
    with: { amount: 2 }
    takes: reaction
    when: melee and total >= ac
    tactics: { when: face < 20 and total < ac + amount }
    set: { total: total - amount }

  # Rules for all

  recharging:
    for: everyone
    on: turn
    text: A spent breath, or the like, comes back if a d6 reaches its recharge as its turn begins. That is 5 unless given.
    when: charge == 0
    if: d6 >= recharge
    set: { charge: 1 }

  jolted: { for: everyone, on: defend, hidden: true, when: concentrating, gain: { jolt: harm } }
  temporary hit points:
    for: everyone
    on: defend
    text: Damage takes temporary hit points first.
    when: tempHp > 0
    let: { soaked: "min(harm, tempHp)" }
    spend: { tempHp: soaked }
    set: { harm: harm - soaked }

  # Hit points go below 0 only by a blow that kills.
  floor:
    for: members
    on: defend
    hidden: true
    when: harm > hp
    do:
      - { when: fallen and not dying, to: self, give: dying }
      - { when: fallen, gain: { fails: 2 if by(critical hit) else 1 } }
      - { when: harm < hp + maxHp and fails < 3, set: { harm: hp } }
  instant death:
    for: members
    on: hurt
    text: Hit points stop at 0. A blow with as much left over as their maximum kills outright.
    when: hp < 0
    to: self
    becomes: dead
  falling: { for: members, on: fall, hidden: true, to: self, give: dying }

  short rest:
    for: members
    on: rest
    times: hitDice - spentDice
    to: self
    if: maxHp - hp >= hitDie / 2 + 1 + con
    gain: { spentDice: 1, justSpent: 1 }
    heal: d(hitDie) + con

statuses:
  blinded:
    {
      adds: { attackDisadvantage: 1, exposed: 1 },
      with: { saveEnds: 0 },
      abilities: [{ use: shake off, then: [{ remove: blinded }] }],
    }
  charmed:
    with: { saveEnds: 0 }
    abilities:
      [
        { on: turn, hidden: true, to: giver, set: { target.charmer: 1 } },
        { use: shake off, then: [{ remove: charmed }] },
      ]
  deafened: { with: { saveEnds: 0 }, abilities: [{ use: shake off, then: [{ remove: deafened }] }] }
  exhaustion: { until: day }
  frightened:
    {
      adds: { attackDisadvantage: 1 },
      with: { saveEnds: 0 },
      abilities: [{ use: shake off, then: [{ remove: frightened }] }],
    }
  grappled:
    {
      adds: { speed: -1000 },
      with: { escapeDc: 0 },
      while: giver.alive,
      abilities: [{ use: escape, then: [{ remove: grappled }] }],
    }
  incapacitated:
    { helpless: true, with: { saveEnds: 0 }, abilities: [{ use: shake off, then: [{ remove: incapacitated }] }] }
  invisible: { adds: { attackAdvantage: 1, elusive: 1 } }
  paralyzed: { helpless: true, with: { saveEnds: 0 }, abilities: [{ use: shake off, then: [{ remove: paralyzed }] }] }
  petrified:
    {
      helpless: true,
      adds: { exposed: 1 },
      with: { saveEnds: 0 },
      abilities: [{ use: shake off, then: [{ remove: petrified }] }],
    }
  poisoned:
    {
      adds: { attackDisadvantage: 1 },
      with: { saveEnds: 0 },
      abilities: [{ use: shake off, then: [{ remove: poisoned }] }],
    }
  prone: { adds: { attackDisadvantage: 1 }, until: turn }
  restrained:
    adds: { attackDisadvantage: 1, exposed: 1, speed: -1000 }
    with: { saveEnds: 0, escapeDc: 0 }
    abilities: [{ use: escape, then: [{ remove: restrained }] }, { use: shake off, then: [{ remove: restrained }] }]
  stunned:
    {
      helpless: true,
      adds: { exposed: 1 },
      with: { saveEnds: 0 },
      abilities: [{ use: shake off, then: [{ remove: stunned }] }],
    }
  unconscious:
    { helpless: true, with: { saveEnds: 0 }, abilities: [{ use: shake off, then: [{ remove: unconscious }] }] }

  dying:
    while: fallen
    sets: { passes: 0, fails: 0 }
    abilities:
      - name: death save
        on: fallen turn
        to: self
        let: { face: d20 }
        do:
          - {
              if: face + boon >= 10 and face > 1,
              gain: { passes: 1 },
              else: [{ gain: { fails: 2 if face == 1 else 1 } }],
            }
          - { if: face == 20, heal: 1 }
          - { if: fails >= 3, becomes: dead }
          - { if: passes >= 3, remove: dying }
  concentrating:
    sets: { jolt: 0 }
    while: not (fallen or incapacitated or paralyzed or petrified or stunned or unconscious)
    abilities:
      - name: Concentration
        on: [struck, hurt]
        when: jolt > 0
        to: self
        do: [{ if: "d20 + conSave + boon < max(10, jolt / 2)", remove: concentrating }, { set: { jolt: 0 } }]
  hiding: { adds: { attackAdvantage: 1 } }
  dodging: { adds: { elusive: 1 }, until: turn }
  disengaged: { until: turn }
  wounded: { until: turn end }
  half cover: { adds: { cover: 2 } }
  three-quarters cover: { adds: { cover: 5 } }
  pack tactics: { adds: { attackAdvantage: 1 if count(friends where distance == 0) > 1 else 0 } }
  magic resistance: { text: It has advantage on saves against magic. }
  evasion: { text: "Where a Dex save halves damage, it takes none on a success and half on a failure." }
  resists nonmagical: { resists: [bludgeoning, piercing, slashing] }
  resists unsilvered: { resists: [bludgeoning, piercing, slashing] }
  resists nonadamantine: { resists: [bludgeoning, piercing, slashing] }
  immune to nonmagical: { immune: [bludgeoning, piercing, slashing] }
  immune to unsilvered: { immune: [bludgeoning, piercing, slashing] }
  immune to nonadamantine: { immune: [bludgeoning, piercing, slashing] }

# The combat of the System Reference Document 5.1: attacks, saves, conditions, death saves and rests.
# docs/d20.md says how to write a creature, and has our rulings.
system: custom

attribution:
  SRD 5.1: >-
    This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
    available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
    Creative Commons Attribution 4.0 International License available at
    https://creativecommons.org/licenses/by/4.0/legalcode.

rules:
  turn: { action: 1, bonus: 1, reaction: 1, legendary: 0 }
  initiative: d20 + initiative
  atZero: fallen
  stopsAtZero: true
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
  initiative: { is: dex, text: "Initiative +{initiative}" }
  crit:
    start: 20
    text: >-
      An attack hits if a d20 + its bonus reaches the AC. This face or more always hits, with twice the dice, and a 1
      misses. Advantage takes the higher of two d20s, disadvantage the lower, and the two cancel.
  hitDice: { start: 0, text: "Hit dice {hitDice}" }
  hitDie: { start: 8, text: "Hit die {hitDie}-sided" }
  tempHp: { start: 0, per: day, text: "Temporary hit points {tempHp}" }
  recharge: { start: 5, text: "Recharge {recharge}+" }
  charge:
    start: 1
    per: rest
    text: What a breath, or the like, costs. As a turn begins, a spent one comes back if a d6 reaches its recharge.
  cr: { start: 0, hidden: true } # challenge rating, rounded down
  humanoid: { start: 0, hidden: true, text: It is humanoid. }
  undead: { start: 0, hidden: true, text: It is undead. }
  construct: { start: 0, hidden: true }

  # For statuses to add to. The first five count as soon as they are above 0.
  attackAdvantage: { start: 0, hidden: true }
  attackDisadvantage: { start: 0, hidden: true }
  exposed: { start: 0, hidden: true } # attacks on it have advantage
  elusive: { start: 0, hidden: true } # attacks on it have disadvantage
  saveDisadvantage: { start: 0, hidden: true }
  boon: { start: 0, hidden: true } # added to its attack rolls and saves
  cover: { start: 0, hidden: true }

  # Bookkeeping.
  passes: { start: 0, hidden: true } # death saves passed
  fails: { start: 0, hidden: true } # and failed
  excess: { start: 0, hidden: true } # what the blow in hand has left over at 0 hit points
  gravity: { start: 0, hidden: true } # 1 if that blow fells it; if it had fallen, 1 + the death saves that it fails
  jolt: { start: 0, hidden: true } # damage for which a save to concentrate is due
  spentDice: { start: 0, hidden: true } # hit dice
  justSpent: { start: 0, per: fight, hidden: true } # those spent since the last fight
  fatigue: { start: 0, hidden: true } # its level of exhaustion
  sapped: { start: 0, hidden: true } # the maximum hit points that exhaustion has taken
  seared: { start: 0, hidden: true } # its regeneration is stopped
  opening: { start: 1, per: any turn, hidden: true } # one legendary action after each turn
  swung: { start: 0, per: turn, hidden: true } # its last attack of this turn was in melee
  finisher: { start: 1, per: any turn, hidden: true } # for damage that is added once in a turn
  charmer: { start: 0, per: any turn, hidden: true } # it has charmed the one whose turn it is

events:
  attacked: [face, total, melee] # an attack has been rolled against it
  failing: [saved, needed, limp] # it has failed a save, for which it needed so much on the d20; if limp, no roll would do
  struck: [] # one hit or blast has done all its damage

abilities:
  # Attacks

  attack:
    on: action
    text: "[[Ranged, {ranged}]]+{toHit} to hit[[, with advantage{advantage}]][[, with disadvantage{disadvantage}]][[, {dice + plus} {tags} damage]]."
    with: { toHit: 0, dice: 0, plus: 0, ranged: false, advantage: false, disadvantage: false }
    range: 0
    to: enemy
    where: not (charmed and target.charmer > 0)
    let:
      melee: not ranged
      down: target.fallen or target.unconscious or target.paralyzed
      hampered: ranged and (target.prone or ("close quarters" and count(enemies where distance == 0) > 0))
      edge: >-
        (1 if advantage or attackAdvantage > 0 or target.exposed > 0 or down or (melee and target.prone) else 0)
        - (1 if disadvantage or attackDisadvantage > 0 or target.elusive > 0 or hampered else 0)
      face: d20 if edge == 0 else 2d20kh if edge > 0 else 2d20kl
      total: face + toHit + boon - (target.cover if ranged else 0)
      critical: face >= crit or (melee and down)
    do:
      - { set: { swung: 1 if melee else 0 }, signal: attacked }
      - if: face >= crit or (face > 1 and total >= target.ac)
        do:
          - { when: critical, name: critical hit, damage: dice + dice + plus }
          - { when: not critical, damage: dice + plus }
          - then
          - signal: struck
      - { when: hiding, to: self, remove: hiding }

  ranged attack:
    use: attack
    with: { ranged: true }
    range: 2

  opportunity attack:
    use: attack
    on: leave
    of: enemies
    text: "When an enemy leaves its zone: +{toHit} to hit, {dice + plus} {tags} damage."
    takes: reaction
    when: not subject.disengaged
    to: subject

  # With a second light weapon. Its damage takes no modifier, so give it no `plus`.
  off-hand attack:
    use: attack
    text: "After a melee attack in its turn: +{toHit} to hit, {dice + plus} {tags} damage."
    takes: bonus
    when: swung > 0

  # A rider: more damage, perhaps of another kind. A critical hit doubles its dice too.
  extra:
    text: "{dice + plus} more {tags} damage."
    with: { dice: 0, plus: 0 }
    do:
      - { when: critical, name: critical hit, damage: dice + dice + plus }
      - { when: not critical, damage: dice + plus }

  # Riders that depend on who is near the target.
  flanking damage:
    text: Once a turn, {dice} more damage if a friend who can act is in the target's zone.
    with: { dice: 2d6, regardless: false }
    when: finisher > 0
    let: { flanked: regardless }
    do:
      - when: not flanked
        area: friends
        where: >-
          not (target.self or target.fallen or target.incapacitated or target.paralyzed or target.petrified
          or target.stunned or target.unconscious)
        set: { flanked: true }
      - { if: flanked, spend: { finisher: 1 }, do: [{ use: extra, with: { dice: dice } }] }
  sneak damage:
    use: flanking damage
    text: >-
      Once a turn, {dice} more damage if it has advantage, or no disadvantage and a friend who can act in the target's zone.
    with: { regardless: edge > 0 }
    when: finisher > 0 and edge >= 0

  # Saves. One is made by the target that it is given, and its riders run if it is failed.

  save:
    with: { dc: 10, dice: 0, half: true, magic: false, saveBonus: 0, bodily: false, reflex: false }
    let:
      needed: max(1, dc - saveBonus)
      lean: >-
        (1 if (magic and target."magic resistance") or (reflex and target.dodging) else 0)
        - (1 if target.saveDisadvantage > 0 or (reflex and target.restrained) else 0)
      limp: bodily and (target.fallen or target.unconscious or target.paralyzed or target.stunned or target.petrified)
      throw: >-
        (d20 if lean == 0 else 2d20kh if lean > 0 else 2d20kl)
        + saveBonus + target.boon + (target.cover if reflex else 0)
      saved: not limp and throw >= dc
      nimble: half and reflex and target.evasion
      full: dice
    do:
      - { if: not saved, signal: failing }
      - if: saved
        do: [{ when: full > 0 and half and not nimble, damage: full / 2 }]
        else: [{ when: full > 0, damage: full / 2 if nimble else full }, then]

  str save:
    use: save
    text: "DC {dc} Str save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.strSave, bodily: true }
  dex save:
    use: save
    text: "DC {dc} Dex save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.dexSave, bodily: true, reflex: true }
  con save:
    use: save
    text: "DC {dc} Con save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.conSave }
  int save:
    use: save
    text: "DC {dc} Int save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.intSave }
  wis save:
    use: save
    text: "DC {dc} Wis save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.wisSave }
  cha save:
    use: save
    text: "DC {dc} Cha save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.chaSave }

  # An action that makes some enemies of one zone save. Its damage is rolled once.
  blast:
    on: action
    with: { dc: 10, dice: 0, half: true, magic: false, victims: 2, saveBonus: 0, bodily: false, reflex: false }
    to: enemy
    where: not (charmed and target.charmer > 0)
    let: { rolled: dice }
    do: [{ area: enemies, count: victims, pick: random, do: [{ use: blast save, then: [then] }, { signal: struck }] }]
  blast save:
    use: save
    with: { dc: dc, dice: rolled, half: half, magic: magic, saveBonus: saveBonus, bodily: bodily, reflex: reflex }

  str blast:
    use: blast
    text: "[[One enemy makes{victims == 1}]][[Up to {victims} enemies of one zone make{victims != 1}]] a DC {dc} Str save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.strSave, bodily: true }
  dex blast:
    use: blast
    text: "[[One enemy makes{victims == 1}]][[Up to {victims} enemies of one zone make{victims != 1}]] a DC {dc} Dex save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.dexSave, bodily: true, reflex: true }
  con blast:
    use: blast
    text: "[[One enemy makes{victims == 1}]][[Up to {victims} enemies of one zone make{victims != 1}]] a DC {dc} Con save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.conSave }
  int blast:
    use: blast
    text: "[[One enemy makes{victims == 1}]][[Up to {victims} enemies of one zone make{victims != 1}]] a DC {dc} Int save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.intSave }
  wis blast:
    use: blast
    text: "[[One enemy makes{victims == 1}]][[Up to {victims} enemies of one zone make{victims != 1}]] a DC {dc} Wis save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.wisSave }
  cha blast:
    use: blast
    text: "[[One enemy makes{victims == 1}]][[Up to {victims} enemies of one zone make{victims != 1}]] a DC {dc} Cha save[[ against magic{magic}]][[: {dice} {tags} damage, or half on a success{half}]][[, or {dice} {tags} damage{not half}]]."
    with: { saveBonus: target.chaSave }

  # Other actions and effects, for whoever lists them

  dodge: { on: action, text: It is dodging until its next turn., to: self, give: dodging }
  disengage: { on: action, text: It is disengaged for this turn., when: not disengaged, to: self, give: disengaged }
  help:
    on: action
    text: An enemy is distracted.
    range: 0
    to: enemy
    where: not target.distracted
    give: distracted
  shove:
    on: action
    text: If d20 + {athletics} beats an enemy's d20 + the better of Str and Dex, that one is prone.
    with: { athletics: str }
    range: 0
    to: enemy
    where: not (target.prone or (charmed and target.charmer > 0))
    if: d20 + athletics > d20 + max(target.str, target.dex)
    give: prone
  grapple:
    on: action
    text: >-
      If d20 + {athletics} beats an enemy's d20 + the better of Str and Dex, that one is grappled, with
      {10 + athletics} to escape.
    with: { athletics: str }
    range: 0
    to: enemy
    where: not (target.grappled or (charmed and target.charmer > 0))
    if: d20 + athletics > d20 + max(target.str, target.dex)
    give: { status: grappled, with: { escapeDc: 10 + athletics } }
  # For a fight to hand out, as in abilities: [{ use: surprise, for: members }].
  surprise:
    {
      on: enter,
      text: "If it is there as the fight begins, it is surprised.",
      to: self,
      if: round == 1,
      give: surprised,
    }
  bolster:
    text: The target has {amount} temporary hit points, unless it had more.
    with: { amount: 5 }
    set: { target.tempHp: "max(target.tempHp, amount)" }
  exhaust:
    text: The target gains a level of exhaustion.
    do:
      - { when: not target.exhaustion, give: exhaustion }
      - { when: target.exhaustion, gain: { target.fatigue: 1 } }
      - when: target.fatigue == 4
        set: { target.sapped: target.maxHp - target.maxHp / 2 }
        spend: { target.maxHp: target.sapped }
      - { when: target.fatigue >= 6, becomes: dead }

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

  legendary action:
    on: turn end
    of: anyone
    text: As another creature's turn ends, and only one each time.
    takes: legendary
    costs: { opening: 1 }
    range: any
    do: [then]
  legendary resistance:
    on: failing
    text: When it fails a save, it may succeed instead.
    optional: true
    uses: 3
    per: day
    when: not saved
    say: "{self} uses legendary resistance, and saves."
    set: { saved: true }
  regeneration:
    on: turn
    text: It regains {amount} hit points as its turn begins.
    with: { amount: 10 }
    to: self
    do: [{ when: seared == 0, heal: amount }, { set: { seared: 0 } }]
  wound: { on: hurt, text: Damage stops its regeneration in its next turn., set: { seared: 1 } }
  undead fortitude:
    on: dying
    text: Unless the blow is radiant or critical, a Con save against 5 + the damage leaves it at 1 hit point.
    when: not by(radiant) and not by(critical hit)
    to: self
    if: d20 + conSave + boon >= 5 + harm
    heal: 1
  parry:
    on: attacked
    text: "As a melee attack is about to hit it: +{amount} AC, for that attack alone."
    with: { amount: 2 }
    takes: reaction
    when: melee and total >= ac
    tactics: { when: face < 20 and total < ac + amount }
    say: "{self} parries."
    set: { total: total - amount }

  # Rules for all

  dash:
    for: everyone
    on: action
    text: With no enemy in its zone, it may move again.
    when: move == 0 and speed > 0 and count(enemies where distance == 0) == 0
    say: "{self} dashes."
    gain: { move: 1 }
  recharging:
    for: everyone
    on: turn
    hidden: true
    when: charge == 0
    if: d6 >= recharge
    say: "{self} recharges."
    set: { charge: 1 }

  jolted: { for: everyone, on: defend, hidden: true, when: concentrating, gain: { jolt: harm } }
  soak:
    for: everyone
    on: defend
    text: Damage takes temporary hit points first.
    when: tempHp > 0
    let: { soaked: "min(harm, tempHp)" }
    say: "{self}'s temporary hit points take {soaked}."
    spend: { tempHp: soaked }
    set: { harm: harm - soaked }

  # One blow may deal damage several times. These two judge it as a whole.
  overflow:
    for: members
    on: defend
    hidden: true
    when: harm > 0 and harm >= hp
    gain: { excess: harm - hp }
    set: { gravity: gravity if gravity > 0 else 1 if not fallen else 3 if by(critical hit) else 2 }
  grave wounds:
    for: members
    on: [struck, hurt]
    text: >-
      A blow that has as much left over at 0 hit points as their maximum kills outright. Any other damage to the fallen
      is a failed death save, and a critical hit is two.
    when: gravity > 0
    to: self
    do:
      - { when: gravity > 1 and not dying, give: dying }
      - { when: gravity > 1, say: "{self} fails {gravity - 1} of its death saves.", gain: { fails: gravity - 1 } }
      - { when: excess >= maxHp or fails >= 3, becomes: dead }
      - set: { excess: 0, gravity: 0 }
  falling:
    for: members
    on: fall
    hidden: true
    when: fallen
    to: self
    do: [{ when: not dying, give: dying }, { give: prone }]

  coming round: { for: members, on: rest, text: One who is stable wakes at a rest., when: fallen, to: self, heal: 1 }
  short rest:
    for: members
    on: rest
    text: At a rest it spends hit dice while an average one would not be wasted. Each heals a roll of that die + Con.
    when: hp < maxHp
    times: hitDice - spentDice
    to: self
    if: maxHp - hp >= hitDie / 2 + 1 + con
    gain: { spentDice: 1, justSpent: 1 }
    heal: max(0, d(hitDie) + con)
  long rest:
    for: members
    on: day
    text: A day ends in a long rest, which brings back all hit points and half of its hit dice.
    to: self
    spend: { spentDice: "justSpent + max(1, hitDice / 2)" }
    set: { justSpent: 0 }
    heal: maxHp - hp

statuses:
  # The conditions. With saveEnds, the bearer rolls a d20 as each of its turns ends, and that much or more ends it.
  blinded:
    text: >-
      Its attacks have disadvantage, and attacks on it have advantage.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    adds: { attackDisadvantage: 1, exposed: 1 }
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: blinded }] }]
  charmed:
    text: >-
      It cannot go for its charmer.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    with: { saveEnds: 0 }
    abilities:
      - { on: turn, hidden: true, to: giver, set: { target.charmer: 1 } }
      - { use: shake off, then: [{ remove: charmed }] }
  deafened:
    text: >-
      It cannot hear, which changes nothing in a fight.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: deafened }] }]
  exhaustion:
    text: >-
      From level 2 its speed is halved, from 3 its attacks and saves have disadvantage, from 4 its maximum hit points
      are halved, at 5 it cannot move, and at 6 it dies. A long rest takes one level off.
    with: { pace: speed }
    adds:
      speed: -pace if fatigue >= 5 else -(pace / 2) if fatigue >= 2 else 0
      attackDisadvantage: 1 if fatigue >= 3 else 0
      saveDisadvantage: 1 if fatigue >= 3 else 0
    until: never
    abilities:
      - on: day
        to: self
        do:
          - { when: fatigue == 4, gain: { maxHp: sapped } }
          - spend: { fatigue: 1 }
          - { when: fatigue == 0, remove: exhaustion }
  frightened:
    text: >-
      Its attacks have disadvantage.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    adds: { attackDisadvantage: 1 }
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: frightened }] }]
  grappled:
    text: It cannot move.[[ An action and a Str or Dex check against {escapeDc} end this.]]
    adds: { speed: -1000 }
    with: { escapeDc: 0 }
    while: >-
      giver.alive and not (giver.fallen or giver.incapacitated or giver.paralyzed or giver.petrified or giver.stunned
      or giver.unconscious)
    abilities: [{ use: escape, then: [{ remove: grappled }] }]
  incapacitated:
    text: >-
      It cannot act or react.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    helpless: true
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: incapacitated }] }]
  invisible:
    text: >-
      Its attacks have advantage, and attacks on it have disadvantage.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    adds: { attackAdvantage: 1, elusive: 1 }
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: invisible }] }]
  paralyzed:
    text: >-
      It cannot act, and fails Str and Dex saves. Attacks on it have advantage, and melee hits are critical.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    helpless: true
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: paralyzed }] }]
  petrified:
    text: >-
      It cannot act, fails Str and Dex saves, and resists all damage. Attacks on it have advantage.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    helpless: true
    adds: { exposed: 1 }
    resists: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, psychic, radiant, slashing, thunder]
    immune: [poison, poisoned]
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: petrified }] }]
  poisoned:
    text: >-
      Its attacks have disadvantage.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    adds: { attackDisadvantage: 1 }
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: poisoned }] }]
  prone:
    text: Its attacks have disadvantage. Melee attacks on it have advantage, and ranged ones disadvantage. Getting up takes its move.
    adds: { attackDisadvantage: 1 }
    abilities: [{ on: turn, hidden: true, takes: move, when: speed > 0, to: self, remove: prone }]
  restrained:
    text: >-
      It cannot move. Its attacks and Dex saves have disadvantage, and attacks on it have advantage.[[ An action and a Str or Dex check against {escapeDc} end this.]][[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    adds: { attackDisadvantage: 1, exposed: 1, speed: -1000 }
    with: { saveEnds: 0, escapeDc: 0 }
    abilities:
      - { use: escape, then: [{ remove: restrained }] }
      - { use: shake off, then: [{ remove: restrained }] }
  stunned:
    text: >-
      It cannot act, and fails Str and Dex saves. Attacks on it have advantage.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    helpless: true
    adds: { exposed: 1 }
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: stunned }] }]
  unconscious:
    text: >-
      It cannot act, and fails Str and Dex saves. Attacks on it have advantage, and melee hits are critical.[[
      It saves again as each of its turns ends, against the roll {saveEnds}.]]
    helpless: true
    with: { saveEnds: 0 }
    abilities: [{ use: shake off, then: [{ remove: unconscious }] }]

  dying:
    text: >-
      It is unconscious, and in its turn rolls a d20 against 10. Three passes leave it stable, and three fails dead.
      A 1 is two fails, and a 20 brings it round with 1 hit point.
    while: fallen
    sets: { passes: 0, fails: 0 }
    abilities:
      - name: death save
        on: fallen turn
        to: self
        let: { face: d20 if saveDisadvantage == 0 else 2d20kl }
        do:
          - if: face + boon >= 10
            gain: { passes: 1 }
            else: [{ gain: { fails: 2 if face == 1 else 1 } }]
          - { if: face == 20, heal: 1 }
          - { if: fails >= 3, becomes: dead }
          - { if: passes >= 3 and fallen, say: "{self} is stable.", remove: dying }
  concentrating:
    text: After each blow it makes a Con save against 10 or half the damage, whichever is more, or its spell ends.
    sets: { jolt: 0 }
    while: not (fallen or incapacitated or paralyzed or petrified or stunned or unconscious)
    abilities:
      - name: concentration
        on: [struck, hurt]
        when: jolt > 0 and not fallen
        to: self
        do:
          - if: (d20 if saveDisadvantage == 0 else 2d20kl) + conSave + boon < max(10, jolt / 2)
            remove: concentrating
          - set: { jolt: 0 }
  hiding: { text: "Its next attack has advantage, and gives it away.", adds: { attackAdvantage: 1 }, until: turn end }
  dodging:
    text: Attacks on it have disadvantage, and its Dex saves have advantage.
    adds: { elusive: 1 }
    until: turn
    while: speed > 0 and not (fallen or incapacitated or paralyzed or petrified or stunned or unconscious)
  distracted:
    text: The next attack on it has advantage.
    adds: { exposed: 1 }
    until: giver turn
    abilities: [{ on: attacked, hidden: true, to: self, remove: distracted }]
  surprised: { text: "It cannot move, act or react.", helpless: true, until: turn end }
  disengaged: { text: Its moves draw no opportunity attacks., until: turn }

  # For zones, or for a creature to have always.
  half cover: { text: "+2 against ranged attacks, and to Dex saves.", adds: { cover: 2 } }
  three-quarters cover: { text: "+5 against ranged attacks, and to Dex saves.", adds: { cover: 5 } }
  close quarters: { text: Its ranged attacks have disadvantage while an enemy is in its zone. }
  pack tactics:
    text: Its attacks have advantage while a friend who can act is in its zone.
    adds:
      attackAdvantage: >-
        count(friends where distance == 0 and not (target.self or target.fallen or target.incapacitated
        or target.paralyzed or target.petrified or target.stunned or target.unconscious))
  magic resistance: { text: It has advantage on saves against magic. }
  evasion: { text: "Where a Dex save halves damage, it takes none on a success and half on a failure." }
  resists nonmagical:
    resists:
      - bludgeoning unless magical
      - piercing unless magical
      - slashing unless magical
  resists unsilvered:
    resists:
      - bludgeoning unless magical or silvered
      - piercing unless magical or silvered
      - slashing unless magical or silvered
  resists nonadamantine:
    resists:
      - bludgeoning unless magical or adamantine
      - piercing unless magical or adamantine
      - slashing unless magical or adamantine
  immune to nonmagical:
    immune:
      - bludgeoning unless magical
      - piercing unless magical
      - slashing unless magical
  immune to unsilvered:
    immune:
      - bludgeoning unless magical or silvered
      - piercing unless magical or silvered
      - slashing unless magical or silvered
  immune to nonadamantine:
    immune:
      - bludgeoning unless magical or adamantine
      - piercing unless magical or adamantine
      - slashing unless magical or adamantine

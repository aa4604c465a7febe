# A fighter, a rogue, a cleric and a wizard for kit:d20, at levels 1 to 10.
# Take one with { name: Ana, base: fighter, level: 3 }. Their features and spells are here by name too: see docs/d20.md.
system: custom
include: [kit:d20]

rules:
  # A spell that needs a slot takes the turn's one spell, so only a cantrip can go with a bonus action's.
  turn: { spell: 1 }

stats:
  proficiency: { start: 2, text: "Proficiency +{proficiency}" }
  casting: { start: 0, hidden: true } # the modifier that it casts with
  spellDc: { is: 8 + proficiency + casting, hidden: true }
  cantripDice: { start: 1, hidden: true }
  slots1: { start: 0, per: day, text: "1st-level slots {slots1}" }
  slots2: { start: 0, per: day, text: "2nd-level slots {slots2}" }
  slots3: { start: 0, per: day, text: "3rd-level slots {slots3}" }
  slots4: { start: 0, per: day, text: "4th-level slots {slots4}" }
  slots5: { start: 0, per: day, text: "5th-level slots {slots5}" }
  slotsLeft: { is: slots1 + slots2 + slots3 + slots4 + slots5, text: "spell slots {slotsLeft}", hidden: true }
  channel: { start: 0, per: rest, text: "Channel Divinity {channel}" }
  rolling: { start: 0, hidden: true } # it has used Uncanny Dodge against the hit in hand
  spared: { start: 0, hidden: true } # Death Ward has held against the blow in hand
  slain: { start: 0, per: turn, hidden: true } # it has killed in this turn
  engaged: { is: 1 if swung > 0 and slain == 0 else 0, hidden: true, text: It is engaged. } # with one that it has just attacked

abilities:
  # Features

  Second Wind:
    on: action
    text: It regains {dice} hit points.
    with: { dice: 1d10 + 1 }
    takes: bonus
    uses: 1
    per: rest
    tactics: { when: hp <= maxHp / 2 }
    to: self
    heal: dice
  Action Surge:
    on: action
    text: One more action in this turn.
    takes: nothing
    uses: 1
    per: rest
    tags: [slashing] # what a plain sword can harm. One that it is engaged with, its own weapon can.
    tactics:
      when: >-
        action == 0 and sum(enemies.hp) >= 15 and not dodging
        and count(enemies where distance == 0 and (not target.immune or engaged > 0) and not (charmed and target.charmer > 0)) > 0
    say: "{self} uses Action Surge."
    gain: { action: 1 }
  Indomitable:
    on: failing
    text: It rolls a failed save again.
    optional: true
    uses: 1
    per: day
    when: not (saved or limp)
    if: d20 + boon >= needed
    say: "{self} uses Indomitable, and saves."
    set: { saved: true }

  Sneak Attack:
    use: sneak damage
    text: >-
      Sneak Attack adds {dice} damage once a turn, if it has advantage, or no disadvantage and a friend who can act in
      the target's zone.
    with: { dice: 1d6 }
  Hide:
    on: action
    text: In cover, or with no enemy in its zone, it is hiding if d20 + {stealth} reaches 10 + the best enemy's Wis.
    with: { stealth: dex + 2 * proficiency }
    takes: bonus
    when: cover > 0 or count(enemies where distance == 0) == 0
    tactics: { when: action > 0 }
    to: self
    if: d20 + stealth >= 10 + max(enemies.wis)
    give: hiding

  Turn Undead:
    on: action
    text: Each of the undead within a zone makes a DC {spellDc} Wis save, or is turned.[[ Those of a challenge rating below {destroys} die.]]
    with: { destroys: 0 }
    costs: { channel: 1 }
    tactics: { when: count(enemies where target.undead > 0 and not target.turned) >= 2 }
    range: 1
    to: enemies
    where: target.undead > 0
    do:
      - use: wis save
        with: { dc: spellDc, magic: true }
        then: [{ if: target.cr < destroys, becomes: dead, else: [{ give: turned }] }]
  Preserve Life:
    on: action
    text: It shares {amount} hit points among friends, the lowest first, and raises none above half.
    with: { amount: 10 }
    costs: { channel: 1 }
    tactics: { when: count(friends where target.hp <= target.maxHp / 4) >= 2 }
    range: 1
    let: { pool: amount }
    do:
      - times: count(friends)
        to: friend
        where: pool > 0 and target.hp < target.maxHp / 2
        lowest: target.hp
        let: { share: "min(pool, target.maxHp / 2 - target.hp)" }
        spend: { pool: share }
        heal: share
  Divine Strike:
    text: Divine Strike adds {dice} radiant damage once a turn.
    with: { dice: 1d8 }
    when: finisher > 0
    spend: { finisher: 1 }
    do: [{ use: extra, tags: [radiant], with: { dice: dice } }]
  Empowered Evocation:
    text: Empowered Evocation adds {int} damage, once for the spell.
    when: finisher > 0
    spend: { finisher: 1 }
    damage: int
  Arcane Recovery:
    on: rest
    text: At a rest, it regains spent slots of a level-{casterLevel} caster whose levels add up to {levels}, the highest first.
    with: { levels: 1, casterLevel: 1 }
    uses: 1
    per: day
    tactics: { when: slotsLeft <= casterLevel }
    let: { left: levels }
    do:
      - { when: "left >= 5 and slots5 < min(2, casterLevel - 8)", spend: { left: 5 }, gain: { slots5: 1 } }
      - { when: "left >= 4 and slots4 < min(3, casterLevel - 6)", spend: { left: 4 }, gain: { slots4: 1 } }
      - { when: "left >= 3 and slots3 < min(3, casterLevel - 3)", spend: { left: 3 }, gain: { slots3: 1 } }
      - times: 2
        if: left >= 2 and casterLevel >= 3 and slots2 < min(3, casterLevel - 1)
        spend: { left: 2 }
        gain: { slots2: 1 }
      - gain: { slots1: "min(left, min(4, casterLevel + 1) - slots1)" }

  # Cantrips

  Fire Bolt:
    use: ranged attack
    tags: [fire]
    range: 4
    tactics: &ifItHarms { where: not target.immune }
    with: { toHit: proficiency + casting, dice: (cantripDice)d10 }
  Ray of Frost:
    use: ranged attack
    tags: [cold]
    tactics: *ifItHarms
    with: { toHit: proficiency + casting, dice: (cantripDice)d8 }
    then: [{ give: chilled }]
  Sacred Flame:
    on: action
    text: DC {spellDc} Dex save, whatever the cover, or {dice} radiant damage.
    tags: [radiant]
    range: 2
    tactics: *ifItHarms
    with: { dice: (cantripDice)d8 }
    to: enemy
    where: not (charmed and target.charmer > 0)
    do: [{ use: dex save, with: { dc: spellDc + target.cover, dice: dice, half: false, magic: true } }]

  # Spells of 1st level

  Bless:
    on: action
    text: The first three friends in the order of the characters are blessed, while it concentrates.
    takes: &spell { action: 1, spell: 1 }
    costs: { slots1: 1 }
    tactics: { when: round == 1 and not concentrating and slots1 > 1 and sum(enemies.hp) >= sum(friends.hp) / 2 }
    range: 1
    do: [{ to: self, give: concentrating }, { to: friends, count: 3, pick: first, give: blessed }]
  Burning Hands:
    use: dex blast
    tags: [fire]
    takes: *spell
    costs: { slots1: 1 }
    tactics:
      { when: slots1 > 1 and count(enemies where distance == 0 and not target.immune) >= 3, where: not target.immune }
    with: { dc: spellDc, dice: 3d6, victims: 2, magic: true }
  Cure Wounds:
    on: action
    text: A friend regains {dice + plus} hit points.
    with: { dice: 1d8 + casting, plus: 0 }
    takes: *spell
    costs: { slots1: 1 }
    tactics: { where: target.fallen, lowest: target.hp }
    to: friend
    heal: dice + plus
  Guiding Bolt:
    use: ranged attack
    tags: [radiant]
    range: 4
    takes: *spell
    costs: { slots1: 1 }
    tactics: { when: slots1 > 2, where: target.hp >= 20 and not target.immune }
    with: { toHit: proficiency + casting, dice: 4d6 }
    then: [{ give: outlined }]
  Healing Word:
    use: Cure Wounds
    with: { dice: 1d4 + casting }
    takes: &quick { bonus: 1, spell: 1 }
    range: 2
  Mage Armor:
    on: enter
    text: Before the first fight of a day, it is armored.
    costs: { slots1: 1 }
    optional: true
    when: not armored
    to: self
    give: armored
  Magic Missile:
    on: action
    text: "It throws {darts} darts, which never miss, each for 1d4 + 1 force damage."
    tags: [force]
    with: { darts: 3 }
    takes: *spell
    costs: { slots1: 1 }
    tactics: { when: slots1 > 2, where: not target.immune }
    range: 4
    times: darts
    to: enemy
    where: not (charmed and target.charmer > 0)
    if: not target.shielded
    do: [{ damage: 1d4 + 1 }, then]
  Shield:
    on: attacked
    text: When an attack would hit it, it is shielded, against that attack too.
    takes: reaction
    costs: { slots1: 1 }
    when: face > 1 and total >= ac
    tactics: { when: face < 20 and total < ac + 5 and not shielded }
    to: self
    give: shielded

  # 2nd level

  Hold Person:
    on: action
    text: A humanoid makes a DC {spellDc} Wis save, or is paralyzed while the caster concentrates. It saves again as each of its turns ends.
    takes: *spell
    costs: { slots2: 1 }
    tactics: { when: count(enemies where target.paralyzed) == 0, where: target.hp >= 25, highest: target.hp }
    range: 2
    to: enemy
    where: target.humanoid > 0 and not (charmed and target.charmer > 0)
    do:
      - { to: self, remove: concentrating }
      - use: wis save
        with: { dc: spellDc, magic: true }
        then:
          - { to: self, give: concentrating }
          - give: { status: paralyzed, lasts: 10, while: giver.concentrating, with: { saveEnds: needed } }
  Prayer of Healing:
    on: rest
    text: At a rest, up to six friends regain {dice + plus} hit points.
    with: { dice: 2d8 + casting, plus: 0 }
    costs: { slots2: 1 }
    when: not fallen
    tactics: { when: count(friends where target.hp <= target.maxHp / 2) >= 3 }
    to: friends
    count: 6
    lowest: target.hp
    heal: dice + plus
  Scorching Ray:
    use: Fire Bolt
    takes: *spell
    costs: { slots2: 1 }
    tactics: { when: max(enemies.hp) >= 20, where: not target.immune }
    with: { dice: 2d6 }
    times: 3
  Shatter:
    use: con blast
    tags: [thunder]
    range: 2
    takes: *spell
    costs: { slots2: 1 }
    tactics: { when: count(enemies where not target.immune) >= 3 and sum(enemies.hp) >= 30, where: not target.immune }
    with: { dc: spellDc, dice: 3d8, victims: 3, magic: true }
  Spiritual Weapon:
    on: action
    text: It is armed with a floating weapon (+{proficiency + casting} to hit, {1d8 + casting} force damage), which attacks at once.
    takes: *quick
    costs: { slots2: 1 }
    tactics: { when: not armed and round >= 2 and sum(enemies.hp) >= 30 }
    do: [{ to: self, give: armed }, floating weapon]
  floating weapon:
    use: attack
    tags: [force]
    range: 2
    tactics: *ifItHarms
    with: { toHit: proficiency + casting, dice: 1d8, plus: casting }

  # 3rd level

  Fireball:
    use: dex blast
    tags: [fire]
    range: 5
    takes: *spell
    costs: { slots3: 1 }
    tactics: { when: count(enemies where not target.immune) >= 2 and sum(enemies.hp) >= 50, where: not target.immune }
    with: { dc: spellDc, dice: 8d6, victims: 4, magic: true }
  Mass Healing Word:
    on: action
    text: Up to six friends regain {dice + plus} hit points.
    with: { dice: 1d4 + casting, plus: 0 }
    takes: *quick
    costs: { slots3: 1 }
    tactics: { when: count(friends where target.fallen) >= (2 if slots1 > 0 else 1), lowest: target.hp }
    range: 2
    to: friends
    count: 6
    heal: dice + plus
  Spirit Guardians:
    on: action
    text: It is guarded, with DC {spellDc}, while it concentrates.
    takes: *spell
    costs: { slots3: 1 }
    tactics: { when: not concentrating and sum(enemies.hp) >= 60 and count(enemies where distance <= 1) > 0 }
    to: self
    do: [{ give: concentrating }, { give: guarded }]

  # 4th level

  Blight:
    use: con blast
    tags: [necrotic]
    range: 1
    takes: *spell
    costs: { slots4: 1 }
    tactics: { where: target.hp >= 40 and not target.immune, highest: target.hp }
    text: One enemy that is neither undead nor a construct makes a DC {dc} Con save against {dice} {tags} damage, or half.
    where: target.undead + target.construct == 0 and not (charmed and target.charmer > 0)
    with: { dc: spellDc, dice: 8d8, victims: 1, magic: true }
  Death Ward:
    on: enter
    text: Before a fight, a friend is warded.
    costs: { slots4: 1 }
    optional: true
    tactics: { lowest: target.maxHp }
    range: any
    to: friend
    where: not (target.warded or target.fallen)
    give: warded

  # 5th level

  Cone of Cold:
    use: con blast
    tags: [cold]
    range: 2
    takes: *spell
    costs: { slots5: 1 }
    tactics: { when: count(enemies where not target.immune) >= 3 and sum(enemies.hp) >= 100, where: not target.immune }
    with: { dc: spellDc, dice: 8d8, victims: 6, magic: true }
  Mass Cure Wounds:
    use: Mass Healing Word
    with: { dice: 3d8 + casting }
    takes: *spell
    costs: { slots5: 1 }
    tactics: { when: count(friends where target.hp <= target.maxHp / 2) >= 3, lowest: target.hp }

  # From a higher slot

  Healing Word (2nd level): { use: Healing Word, costs: { slots2: 1 }, with: { dice: 2d4 + casting } }
  Magic Missile (2nd level):
    use: Magic Missile
    costs: { slots2: 1 }
    tactics: { when: max(enemies.hp) >= 20, where: not target.immune }
    with: { darts: 4 }
  Magic Missile (3rd level):
    use: Magic Missile
    costs: { slots3: 1 }
    tactics:
      &againstTheStrong {
        when: count(enemies where target.hp >= 60 and not target.immune) > 0,
        where: not target.immune,
      }
    with: { darts: 5 }
  Scorching Ray (3rd level): { use: Scorching Ray, costs: { slots3: 1 }, tactics: *againstTheStrong, times: 4 }
  Fireball (4th level): { use: Fireball, costs: { slots4: 1 }, with: { dice: 9d6 } }
  Blight (5th level): { use: Blight, costs: { slots5: 1 }, with: { dice: 9d8 } }

statuses:
  armed:
    text: As a bonus action, it attacks with its floating weapon.
    lasts: 10
    abilities: [{ use: floating weapon, takes: bonus, tactics: { when: action == 0, where: not target.immune } }]
  armored: { text: +3 to AC., adds: { ac: 3 }, until: day }
  blessed:
    { text: It adds a d4 to its attack rolls and saves., adds: { boon: d4 }, lasts: 10, while: giver.concentrating }
  chilled: { text: Its speed is 10 feet less., adds: { speed: -10 }, until: giver turn }
  guarded:
    text: Up to three enemies a round that begin a turn in its zone make a Wis save against 3d8 radiant damage, or half.
    while: concentrating
    abilities:
      - name: Spirit Guardians
        on: turn
        of: enemies
        tags: [radiant]
        uses: 3
        per: turn
        to: subject
        do: [{ use: wis save, with: { dc: spellDc, dice: 3d8, magic: true } }]
  outlined:
    text: The next attack on it has advantage.
    adds: { exposed: 1 }
    until: giver turn end
    abilities: [{ on: attacked, hidden: true, to: self, remove: outlined }]
  shielded: { text: +5 to AC., adds: { ac: 5 }, until: turn }
  turned:
    text: It does nothing until it takes damage.
    helpless: true
    lasts: 10
    abilities: [{ on: hurt, hidden: true, to: self, remove: turned }]
  uncanny dodge:
    text: For a reaction, it halves the damage of an attack that hits it.
    abilities:
      - name: Uncanny Dodge
        on: attacked
        takes: reaction
        optional: true
        when: face == 20 or (face > 1 and total >= ac)
        set: { rolling: 1 }
      - { name: halving, on: defend, hidden: true, when: rolling > 0, set: { harm: harm / 2 } }
      - { name: recovering, on: struck, hidden: true, when: rolling > 0, set: { rolling: 0 } }
  warded:
    text: Once, a blow that would fell it leaves it at 1 hit point.
    until: day
    abilities:
      - { name: Death Ward, on: defend, when: harm >= hp + tempHp, set: { harm: hp + tempHp - 1, spared: 1 } }
      - { on: [struck, hurt, turn], hidden: true, when: spared > 0, to: self, set: { spared: 0 }, remove: warded }

# Each is a human with the standard array, mundane gear and average hit points.
templates:
  fighter: # a Champion, with the Dueling style and a shield
    hp: 4 + 8 * $level
    exposure: 3
    stats:
      {
        ac: 18,
        str: 3,
        dex: 2,
        con: 2,
        int: -1,
        wis: 1,
        hitDice: $level,
        hitDie: 10,
        humanoid: 1,
        strSave: str + proficiency,
        conSave: con + proficiency,
      }
    abilities:
      - { use: Second Wind, with: { dice: 1d10 + $level } }
      - {
          name: Longsword,
          use: attack,
          tags: [slashing],
          tactics: *ifItHarms,
          with: &sword { toHit: str + proficiency, dice: 1d8, plus: str + 2 },
        }
      - &lastResort { name: Dodge, use: dodge, tactics: { when: count(enemies where distance == 0) > 0 } }
      - { use: opportunity attack, tags: [slashing], with: *sword }
    levels:
      2: { abilities: [Action Surge, Longsword, { name: slaying, on: kill, hidden: true, set: { slain: 1 } }] }
      3: { stats: { crit: 19 } }
      4: { stats: { str: 4 } }
      5:
        stats: { proficiency: 3, ac: 20 } # plate
        abilities: [{ name: Longsword, times: 2 }]
      6: { stats: { str: 5 } }
      7: { stats: { initiative: dex + (proficiency + 1) / 2 } }
      8: { hp: 4 + 9 * $level, stats: { con: 3 } }
      9: { stats: { proficiency: 4 }, abilities: [Indomitable] }
      10: { stats: { ac: 21 } } # the Defense style

  rogue: # a Thief
    hp: 3 + 7 * $level
    exposure: 2
    stats:
      {
        ac: 14,
        str: -1,
        dex: 3,
        con: 2,
        int: 1,
        wis: 2,
        hitDice: $level,
        humanoid: 1,
        dexSave: dex + proficiency,
        intSave: int + proficiency,
      }
    abilities:
      - name: Rapier
        use: attack
        tags: [piercing]
        tactics: *ifItHarms
        with: &rapier { toHit: dex + proficiency, dice: 1d8, plus: dex }
        then: &sneak [{ use: Sneak Attack, with: { dice: (($level + 1) / 2)d6 } }]
      - name: Shortbow
        use: ranged attack
        tags: [piercing]
        tactics: *ifItHarms
        with: { toHit: dex + proficiency, dice: 1d6, plus: dex }
        then: *sneak
      - *lastResort
      - { use: opportunity attack, tags: [piercing], with: *rapier, then: *sneak }
    levels:
      2: { stats: { ac: 15 }, abilities: [Hide] } # studded leather
      4: { stats: { dex: 4, ac: 16 } }
      5: { stats: { proficiency: 3 }, statuses: [uncanny dodge] }
      7: { statuses: [evasion] }
      8: { stats: { dex: 5, ac: 17 } }
      9: { stats: { proficiency: 4 } }
      10: { hp: 3 + 8 * $level, stats: { con: 3 } }

  cleric: # of Life, in chain mail with a shield
    hp: 3 + 7 * $level
    exposure: 2
    stats:
      {
        ac: 18,
        str: 2,
        con: 2,
        int: -1,
        wis: 3,
        cha: 1,
        hitDice: $level,
        humanoid: 1,
        casting: wis,
        slots1: 2,
        wisSave: wis + proficiency,
        chaSave: cha + proficiency,
      }
    abilities:
      - { use: Healing Word, with: { plus: 3 } } # Disciple of Life adds 2 + the spell's level
      - { use: Cure Wounds, with: { plus: 3 } }
      - Bless
      - Guiding Bolt
      - name: Mace
        use: attack
        tags: [bludgeoning]
        tactics: *ifItHarms
        with: &mace { toHit: str + proficiency, dice: 1d6, plus: str }
      - Sacred Flame
      - { use: opportunity attack, tags: [bludgeoning], with: *mace }
    levels:
      2:
        stats: { slots1: 3, channel: 1 }
        abilities: [{ use: Preserve Life, with: { amount: 5 * $level } }, Turn Undead, Bless]
      3:
        stats: { slots1: 4, slots2: 2 }
        abilities:
          - { use: Healing Word (2nd level), with: { plus: 4 } }
          - Cure Wounds
          - Spiritual Weapon
          - { use: Prayer of Healing, with: { plus: 4 } }
          - Bless
      4: { stats: { wis: 4, slots2: 3 } }
      5:
        stats: { proficiency: 3, cantripDice: 2, slots3: 2 }
        abilities:
          - { use: Mass Healing Word, with: { plus: 5 } }
          - Healing Word
          - { use: Turn Undead, with: { destroys: 1 } }
          - Spirit Guardians
          - Spiritual Weapon
          - { name: Mace, tactics: { where: target.ac <= 10 and not target.immune } }
      6: { stats: { slots3: 3, channel: 2 } }
      7: { stats: { slots4: 1 }, abilities: [Death Ward] }
      8:
        stats: { wis: 5, slots4: 2 }
        abilities:
          [
            { use: Turn Undead, with: { destroys: 2 } },
            { name: Mace, tactics: { where: target.ac <= 15 and not target.immune }, then: [Divine Strike] },
          ]
      9: { stats: { proficiency: 4, slots4: 3, slots5: 1 }, abilities: [{ use: Mass Cure Wounds, with: { plus: 7 } }] }
      10: { stats: { slots5: 2 } }

  wizard: # of Evocation, whose blasts spare friends
    hp: 2 + 6 * $level
    stats:
      {
        ac: 12,
        str: -1,
        dex: 2,
        con: 2,
        int: 3,
        wis: 1,
        hitDice: $level,
        hitDie: 6,
        humanoid: 1,
        casting: int,
        slots1: 2,
        intSave: int + proficiency,
        wisSave: wis + proficiency,
      }
    abilities:
      - Burning Hands
      - Magic Missile
      - Fire Bolt
      - Ray of Frost
      - Shield
      - Mage Armor
      - { use: Arcane Recovery, with: { levels: ($level + 1) / 2, casterLevel: $level } }
    levels:
      2: { stats: { slots1: 3 } }
      3:
        stats: { slots1: 4, slots2: 2 }
        abilities: [Shatter, Hold Person, Scorching Ray, Magic Missile (2nd level)]
      4: { stats: { int: 4, slots2: 3 } }
      5:
        stats: { proficiency: 3, cantripDice: 2, slots3: 2 }
        abilities: [Fireball, Shatter, Scorching Ray (3rd level), Magic Missile (3rd level), Scorching Ray]
      6: { stats: { slots3: 3 } }
      7: { stats: { slots4: 1 }, abilities: [Fireball (4th level), Fireball, Blight, Shatter] }
      8: { stats: { int: 5, slots4: 2 } }
      9:
        stats: { proficiency: 4, slots4: 3, slots5: 1 }
        abilities: [Cone of Cold, Fireball (4th level), Blight (5th level), Blight]
      10: # Empowered Evocation
        stats: { slots5: 2 }
        abilities:
          - { use: Cone of Cold, with: { dice: 8d8 + int } }
          - { use: Fireball (4th level), with: { dice: 9d6 + int } }
          - { use: Fireball, with: { dice: 8d6 + int } }
          - { use: Shatter, with: { dice: 3d8 + int } }
          - { use: Scorching Ray (3rd level), then: [Empowered Evocation] }
          - { use: Magic Missile (3rd level), then: [Empowered Evocation] }
          - { use: Scorching Ray, then: [Empowered Evocation] }
          - { use: Magic Missile (2nd level), then: [Empowered Evocation] }
          - { use: Burning Hands, with: { dice: 3d6 + int } }
          - { use: Magic Missile, then: [Empowered Evocation] }
          - { use: Fire Bolt, with: { plus: int } }
          - { use: Ray of Frost, with: { plus: int } }

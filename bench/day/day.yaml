# A d20 adventuring day: four characters of 3rd level, three fights and two short rests.
name: The goblin mine
include: [rules.yaml]
params: { goblins: 9, wolves: 4, guards: 1, ogreHp: 64, healAt: 0, novaAt: 3 }

party:
  - name: Fighter
    hp: 28
    exposure: 3
    stats: { ac: 18, str: 5, dex: 1, con: 4, wis: 1, hitDice: 3, hitDie: 10 }
    abilities:
      - name: Second Wind
        on: action
        takes: bonus
        uses: 1
        per: rest
        tactics: { when: hp <= maxHp / 2 }
        to: self
        heal: 1d10 + 3
      - name: Action Surge
        on: action
        text: One more action in this turn.
        takes: nothing
        uses: 1
        per: rest
        say: "{self} uses Action Surge."
        gain: { action: 1 }
      - { name: Longsword, use: attack, with: { toHit: 5, dice: 1d8, plus: 5 } }

  - name: Rogue
    hp: 21
    stats: { ac: 15, dex: 5, con: 1, wis: 1, hitDice: 3 }
    abilities:
      - name: Hide
        on: action
        text: "It is hiding if d20 + {stealth} reaches {notice}."
        with: { stealth: 7, notice: 12 }
        takes: bonus
        to: self
        if: d20 + stealth >= notice
        give: hiding
      - name: Shortbow
        use: attack
        text: "Ranged. +{toHit} to hit, {dice + plus} damage, and 2d6 more with advantage or while a friend stands. A 20 hits with twice the dice, and a 1 misses."
        with: { toHit: 5, dice: 1d6, plus: 3, melee: false }
        then: [{ name: Sneak Attack, when: advantage or standing > 1, damage: 4d6 if critical else 2d6 }]

  - name: Cleric
    hp: 24
    exposure: 2
    stats: { ac: 18, str: 2, con: 2, wis: 5, dc: 13, slots1: 4, slots2: 2, hitDice: 3 }
    abilities:
      - name: Healing Word
        on: action
        text: "Heals one of the party by {dice}."
        with: { dice: 1d4 + 6 }
        takes: { bonus: 1, spell: 1 }
        costs: { slots1: 1 }
        tactics: { where: target.hp <= $healAt, lowest: target.hp }
        to: friend
        heal: dice
      - name: Spiritual Weapon
        on: action
        text: Calls up a floating weapon for 10 rounds, and attacks with it at once.
        takes: { bonus: 1, spell: 1 }
        costs: { slots2: 1 }
        tactics: { when: not armed and round >= 2 and sum(foes.hp) >= 30 }
        do: [{ to: self, give: armed }, floating weapon]
      - { use: floating weapon, takes: bonus, when: armed }
      - name: Bless
        on: action
        text: Three of the party are blessed for 10 rounds, while it concentrates.
        takes: { action: 1, spell: 1 }
        costs: { slots1: 1 }
        tactics: { when: round == 1 and slots1 > 1 }
        do: [{ to: self, give: concentrating }, { to: friends, count: 3, pick: first, give: blessed }]
      - name: Sacred Flame
        on: action
        text: "DC {dc} Dex save, or {dice} damage."
        with: { dice: 1d8 }
        to: enemy
        if: target.paralysed or d20 + target.dex + target.boon < dc
        damage: dice

  - name: Wizard
    hp: 17
    stats: { ac: 15, dex: 2, con: 1, wis: 3, dc: 13, slots1: 3, slots2: 2, hitDice: 3, hitDie: 6 }
    abilities:
      - name: Shield
        on: attacked
        text: When an attack would hit it, it is shielded until its next turn, against that attack too.
        takes: reaction
        costs: { slots1: 1 }
        optional: true
        when: total >= ac
        tactics: { when: face < 20 and total < ac + 5 and not shielded }
        to: self
        give: shielded
      - { name: Arcane Recovery, on: rest, uses: 1, when: slots2 < 2, gain: { slots2: 1 } }
      - name: Hold Person
        on: action
        text: "A bugbear makes a DC {dc} Wis save, or is paralysed for 10 rounds, while the caster concentrates."
        takes: { action: 1, spell: 1 }
        costs: { slots2: 1 }
        tactics: { when: not concentrating }
        to: bugbear
        count: 1
        if: d20 + target.wis + target.boon < dc
        do: [{ to: self, give: concentrating }, { give: paralysed }]
      - name: Shatter
        on: action
        text: "{dice} damage to {victims} enemies, or half with a DC {dc} Con save."
        with: { dice: 3d8, victims: 3 }
        takes: { action: 1, spell: 1 }
        costs: { slots2: 1 }
        tactics: { when: count(enemies) >= $novaAt }
        let: { rolled: dice }
        do: [{ to: enemies, count: victims, damage: rolled / 2 if d20 + target.con + target.boon >= dc else rolled }]
      - name: Fire Bolt
        use: attack
        text: "Ranged. +{toHit} to hit, {dice} damage. A 20 hits for {dice} more, and a 1 misses."
        with: { toHit: 5, dice: 1d10, melee: false }

abilities:
  floating weapon: { use: attack, with: { toHit: 5, dice: 1d8, plus: 3 } }

statuses:
  armed: { text: It can attack with a floating weapon as a bonus action., lasts: 10 }

foes:
  goblin:
    hp: 7
    stats: { ac: 15, dex: 2, wis: -1 }
    abilities: [{ name: Scimitar, use: attack, with: { toHit: 4, dice: 1d6, plus: 2 } }]
  wolf:
    hp: 11
    stats: { ac: 13, dex: 2, con: 1, wis: 1 }
    abilities:
      - name: Bite
        use: attack
        text: "+{toHit} to hit, with advantage if it is not alone, {dice + plus} damage, and prone unless it makes a DC 11 Str save. A 20 hits for {dice} more, and a 1 misses."
        with: { toHit: 4, dice: 2d4, plus: 2, edge: count(friends) > 1 }
        then: [{ name: Trip, if: d20 + target.str + target.boon < 11, give: prone }]
  bugbear:
    hp: 27
    stats: { ac: 16, dex: 2, con: 1 }
    abilities: [{ name: Morningstar, use: attack, with: { toHit: 4, dice: 2d8, plus: 2 } }]
  ogre:
    hp: $ogreHp
    stats: { ac: 11, dex: -1, con: 3, wis: -2 }
    abilities: [{ name: Greatclub, use: attack, with: { toHit: 6, dice: 2d8, plus: 4 } }]

chain:
  - { fight: Gate, foes: { goblin: $goblins } }
  - { rest: Short rest 1, days: 0 }
  - { fight: Kennel, foes: { wolf: $wolves, goblin: 3 } }
  - { rest: Short rest 2, days: 0 }
  - { fight: Throne, foes: { ogre: 1, bugbear: $guards, goblin: 2 } }

measures:
  slots left: { is: sum(members.slots1) + sum(members.slots2), better: higher }

expect:
  win_rate: 93%..97%
  any_death_rate: ..12%
  chain.Gate.rounds: 2.5..4
  chain.Throne.rounds: ..5

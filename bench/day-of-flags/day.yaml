# The day of ../day/, with flags in place of statuses and reactions, so that 0.2.0 can play it. It is no model to copy.
name: The goblin mine
include: [rules.yaml]
params: { goblins: 9, wolves: 4, guards: 1, ogreHp: 64, healAt: 0, novaAt: 3 }
party:
  - name: Fighter
    hp: 28
    exposure: 3
    stats: { ac: 18, str: 5, dex: 1, con: 4, wis: 1, hitDice: 3, hitDie: 10 }
    abilities:
      - new turn
      - {
          name: Second Wind,
          on: turn,
          uses: 1,
          per: rest,
          when: bonus > 0 and hp <= maxHp / 2,
          to: self,
          spend: { bonus: 1 },
          heal: 1d10 + 3,
        }
      - { name: Action Surge, on: turn, uses: 1, per: rest, act: 1 }
      - { name: Longsword, use: attack, with: { toHit: 5, dice: 1d8, plus: 5 } }
  - name: Rogue
    hp: 21
    stats: { ac: 15, dex: 5, con: 1, wis: 1, hitDice: 3 }
    abilities:
      - new turn
      - {
          name: Cunning Hide,
          on: turn,
          when: bonus > 0,
          spend: { bonus: 1 },
          set: { hidden: 1 if d20 + 7 >= 12 else 0 },
        }
      - { name: Shortbow, use: attack, with: { toHit: 5, dice: 1d6, plus: 3, melee: 0, sneak: 2d6 } }
  - name: Cleric
    hp: 24
    exposure: 2
    stats: { ac: 18, str: 2, con: 2, wis: 5, slots1: 4, slots2: 2, hitDice: 3 }
    abilities:
      - new turn
      - name: Healing Word
        on: turn
        when: bonus > 0 and slots1 > 0
        to: friend
        where: target.hp <= $healAt
        lowest: target.hp
        spend: { slots1: 1, bonus: 1 }
        set: { spelled: 1 }
        heal: 1d4 + 6
      - {
          name: Spiritual Weapon,
          on: turn,
          when: bonus > 0 and weaponUp == 0 and slots2 > 0 and round >= 2 and sum(foes.hp) >= 30,
          spend: { slots2: 1 },
          set: { weaponUp: 1, spelled: 1 },
        }
      - {
          name: Weapon swing,
          use: attack,
          on: turn,
          when: bonus > 0 and weaponUp > 0,
          with: { toHit: 5, dice: 1d8, plus: 3 },
        }
      - name: Bless
        on: action
        when: conc == 0 and spelled == 0 and slots1 > 1 and round == 1
        spend: { slots1: 1 }
        set: { conc: 1 }
        do: [{ to: friends, count: 3, pick: first, set: { target.blessed: 1 } }]
      - { name: Sacred Flame, on: action, to: enemy, if: d20 + target.dex < 13, damage: 1d8 }
  - name: Wizard
    hp: 17
    stats: { ac: 15, dex: 2, con: 1, wis: 3, slots1: 3, slots2: 2, hitDice: 3, hitDie: 6, canShield: 1 }
    abilities:
      - new turn
      - { name: Arcane Recovery, on: rest, uses: 1, when: slots2 < 2, gain: { slots2: 1 } }
      - name: Hold Person
        on: action
        when: slots2 > 0 and conc == 0
        to: bugbear
        count: 1
        spend: { slots2: 1 }
        do: [{ if: d20 + target.wis < 13, set: { target.held: 1, conc: 2 } }]
      - name: Shatter
        on: action
        when: slots2 > 0 and count(enemies) >= $novaAt
        let: { boom: 3d8 }
        spend: { slots2: 1 }
        do: [{ to: enemies, count: 3, damage: boom / 2 if d20 + target.con >= 13 else boom }]
      - { name: Fire Bolt, use: attack, with: { toHit: 5, dice: 1d10, melee: 0 } }
foes:
  goblin:
    hp: 7
    stats: { ac: 15, dex: 2, wis: -1 }
    abilities: [{ name: Scimitar, use: attack, with: { toHit: 4, dice: 1d6, plus: 2 } }]
  wolf:
    hp: 11
    stats: { ac: 13, dex: 2, con: 1, wis: 1 }
    abilities:
      - { name: Bite, use: attack, with: { toHit: 4, dice: 2d4, plus: 2, adv: 1 if count(friends) > 1 else 0 } }
      - { name: Trip, on: hit, if: d20 + target.str < 11, set: { target.prone: 1 } }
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
expect:
  win_rate: 93%..97%
  any_death_rate: ..12%
  chain.Gate.rounds: 2.5..4
  chain.Throne.rounds: ..5

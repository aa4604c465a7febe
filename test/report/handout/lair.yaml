# Every form of a turn, a status and a reaction, for the tests of their words.
name: The wyrm's lair
system: custom
rules: { turn: { action: 1, bonus: 1, reaction: 1 }, atZero: fallen, initiative: d20 }
supplies: { potions: 2 }
stats:
  ac: { start: 10, text: "AC {ac}" }
  con: 0
  str: 0
  aim: 0
  slots: 0
  swings: { start: 0, per: turn, hidden: true }
  fury: { start: 0, per: rest }
events: { attacked: [total], cast: [] }
statuses:
  concentrating:
    abilities: [{ on: hurt, to: self, if: "fallen or d20 + con < max(10, harm / 2)", remove: concentrating }]
  blessed: { adds: { aim: d4 }, lasts: 10, while: giver.concentrating, text: Adds a d4 to its attacks. }
  shielded: { adds: { ac: 5 }, until: turn }
  prone: { adds: { aim: -2 }, until: turn end, tags: [trip] }
  poison:
    with: { dc: 10, dose: 2 }
    text: "Takes {dose} damage as its turn begins, until it passes a DC {dc} save."
    abilities:
      - { name: Sicken, on: turn, to: self, tags: [venom], damage: dose }
      - { name: Shake off, on: turn end, to: self, if: d20 + con >= dc, remove: poison }
  stunned: { helpless: true, until: giver turn end }
  rage:
    {
      resists: [blade],
      adds: { action: 1 },
      abilities: [{ name: Spite, on: hurt, when: not giver.self, to: giver, damage: 1 }],
    }
  scaly: { resists: [blade], immune: [fire, prone] }
abilities:
  attack:
    on: action
    with: { toHit: 0, dice: 1d6 }
    to: enemy
    let: { total: d20 + toHit + aim - 5 * swings }
    do: [{ gain: { swings: 1 } }, { signal: attacked }, { if: total >= target.ac, do: [{ damage: dice }, then] }]
  weapon: { use: attack, text: "+{toHit} to hit, {dice} damage" }
  shield:
    {
      on: attacked,
      takes: reaction,
      costs: { slots: 1 },
      optional: true,
      when: total >= ac,
      tactics: { when: total < ac + 5 },
      to: self,
      give: shielded,
    }
party:
  - name: Fighter
    hp: 28
    stats: { ac: 18, str: 4, con: 3 }
    abilities:
      - { name: Surge, on: action, takes: nothing, uses: 1, per: rest, gain: { action: 1 } }
      - { name: Sword, use: weapon, tags: [blade], with: { toHit: 5, dice: 1d8 + str } }
      - {
          name: Cover,
          on: defend,
          of: friends,
          takes: reaction,
          when: not subject.prone and not target.friend,
          set: { harm: harm / 2 },
        }
      - name: Kit
        on: action
        takes: bonus
        choose:
          - {
              name: Potion,
              costs: { potions: 1 },
              tactics: { when: hp < 10 },
              to: self,
              heal: 2d4,
              remove: [trip, poison],
            }
          - { name: Roar, when: not rage, to: self, give: { status: rage, lasts: 3 }, gain: { fury: 1 } }
  - name: Cleric
    hp: 24
    stats: { slots: 4, con: 2 }
    resists: [fire]
    abilities:
      - name: Bless
        on: action
        costs: { slots: 1 }
        tactics: { when: round == 1 }
        do: [{ to: self, signal: cast }, { to: self, give: concentrating }, { to: friends, count: 3, give: blessed }]
      - {
          name: Word,
          on: action,
          takes: bonus,
          costs: { slots: 1 },
          to: friend,
          tactics: { where: target.fallen, lowest: target.hp },
          heal: 1d4 + 3,
          text: Heals a friend by 1d4 + 3,
        }
      - { name: Mace, use: attack, with: { toHit: 4 } }
      - shield
foes:
  wolf:
    hp: 11
    stats: { ac: 13 }
    abilities:
      - { name: Bite, use: weapon, with: { toHit: 4, dice: 2d4 }, then: [{ if: d20 + target.str < 11, give: prone }] }
  wyrm:
    hp: 40
    stats: { ac: 15, action: 2 }
    statuses: [scaly]
    vulnerable: [venom]
    abilities:
      - { name: Breath, on: action, takes: { action: 2 }, uses: 1, per: fight, tags: [fire], to: enemies, damage: 2d6 }
      - {
          name: Sting,
          use: attack,
          with: { toHit: 6 },
          then: [{ give: { status: poison, with: { dc: 13 }, while: giver.alive and not fallen } }],
        }
      - { name: Tail, on: turn end, of: enemies, uses: 3, per: turn, to: subject, damage: 1d4 }
      - { name: Glare, on: cast, of: enemies, takes: reaction, to: subject, if: d20 > 15, give: stunned }
      - { name: Shed, on: dying, to: self, becomes: husk }
  husk: { hp: 10, stats: { ac: 8 } }
chain:
  - { fight: Kennel, foes: { wolf: 4 } }
  - { rest: Camp, days: 0 }
  - { fight: Lair, foes: { wyrm: 1 } }

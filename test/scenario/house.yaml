system: custom
stats: { ac: 11, noise: 0, speed: 1 }
rules: { turn: { action: 1, reaction: 1 } }
statuses:
  covered: { adds: { ac: 2 } }
abilities:
  claw: { for: foes, on: action, to: enemy, if: d20 >= target.ac, damage: d4 }
  attack: { to: enemy, if: d20 + 4 >= target.ac, damage: d10 }
party:
  - name: Ana
    hp: 12
    stats: { speed: 2, noise: 2 }
    tactics: { move: Attic }
    abilities:
      - {
          name: Fireball,
          on: action,
          uses: 1,
          to: enemy,
          range: 5,
          let: { boom: 2d6 },
          do: [{ area: everyone, damage: boom }],
        }
      - { name: Grenade, on: action, uses: 1, to: enemy, range: 1, area: enemies, count: 3, damage: d6 }
      - { name: Bow, on: action, to: enemy, range: 2, if: d20 + 4 - distance >= target.ac, damage: d8 }
  - name: Bo
    hp: 20
    tactics: { move: hold }
    abilities:
      - { name: Axe, on: action, use: attack }
      - { name: Parting blow, use: attack, on: leave, of: enemies, takes: reaction, to: subject }
      - { name: Shove, on: hit, move: away }
      - { name: Spikes, on: arrive, when: at(Hall), to: self, damage: d6 }
      - { name: Nova, on: death, to: self, area: enemies, damage: 2, text: "It bursts." }
foes:
  ghoul:
    {
      hp: 6,
      tactics: { move: { toward: enemies, highest: target.noise } },
      abilities: [{ name: Howl, on: turn, uses: 1, when: d6 == 1, spawn: { rat: 1 }, at: Street }],
    }
  rat: { hp: 1 }
chain:
  - fight: House
    map:
      Hall: { next: [Attic, Doorway] }
      Attic: { status: covered }
      Doorway: { room: 2 }
      Street: { next: [Doorway] }
    start: { Bo: Doorway }
    tactics: { rat: { move: away }, party: { target: first } }
    foes: { ghoul: 4 }

# The d20 kits on a map of 30-foot zones. Archers shoot from cover across a river, while an ogre wades in.
name: The ford
include: [kit:d20-heroes]
params: { level: 3, archers: 5 }

party:
  - { name: Fighter, base: fighter, level: $level }
  - { name: Rogue, base: rogue, level: $level, tactics: { move: away } }
  - { name: Cleric, base: cleric, level: $level }
  - { name: Wizard, base: wizard, level: $level, tactics: { move: hold } }

foes:
  archer:
    hp: 11
    stats: { ac: 14, dex: 2, humanoid: 1 }
    abilities:
      [{ name: Longbow, use: ranged attack, range: 5, tags: [piercing], with: { toHit: 4, dice: 1d8, plus: 2 } }]
  ogre:
    hp: 59
    stats: { ac: 11, speed: 40, str: 4, dex: -1, con: 3, wis: -2 }
    abilities:
      - { name: Greatclub, use: attack, tags: [bludgeoning], with: &club { toHit: 6, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [bludgeoning], with: *club }

chain:
  - fight: Ford
    map: [Road, Near bank, River, { name: Rocks, status: half cover }]
    foes: { archer: $archers, ogre: 2 }

expect:
  win_rate: 75%..90%

# The 334 monsters of the SRD 5.1, for kit:d20.
# Made by scripts/make-bestiary.js, so change the importer and not this file. The figures are those of 5e-database
# (https://github.com/5e-bits/5e-database, commit bfd3db4). kit:d20 has the statement below under `attribution`.
#
# This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
# Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
attribution:
  5e-database: The monsters' figures are from 5e-database, by 5e-bits, under the MIT licence.

system: custom
include: [ kit:d20-traits ]
foes:
  aboleth:
    hp: 135
    stats: { ac: 17, speed: 40, str: 5, dex: -1, con: 2, int: 4, wis: 2, cha: 4, conSave: 6, intSave: 8, wisSave: 6, cr: 10, legendary: 3 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Tentacle, use: attack, times: 3, tags: [ bludgeoning ], with: { toHit: 9, dice: 2d6, plus: 5 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d6, plus: 5 } }
      - { name: Tail Swipe (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Swipe (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 9, dice: 3d6, plus: 5 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d6, plus: 5 } }
    unmodelled: [ Mucous Cloud, Enslave, Psychic Drain, the disease of its Tentacle ]
  acolyte:
    hp: 9
    stats: { ac: 10, speed: 30, wis: 2, humanoid: 1 }
    abilities:
      - { name: Club, use: attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4 } }
    unmodelled: [ Spellcasting ]
  adult black dragon:
    hp: 195
    stats: { ac: 19, speed: 80, str: 6, dex: 2, con: 5, int: 2, wis: 1, cha: 3, dexSave: 7, conSave: 10, wisSave: 6, chaSave: 8, cr: 14, legendary: 3, recharge: 5 }
    immune: [ acid ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, range: 2, tags: [ acid ], with: { dc: 18, dice: 12d8, victims: 2 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 16 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d8 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 11, dice: 2d6, plus: 6 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 11, dice: 2d8, plus: 6 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 11, dice: 2d8, plus: 6 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 19, dice: 2d6+6, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d8 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  adult blue dragon:
    hp: 225
    stats: { ac: 19, speed: 80, str: 7, con: 6, int: 3, wis: 2, cha: 4, dexSave: 5, conSave: 11, wisSave: 7, chaSave: 9, cr: 16, legendary: 3, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 3, tags: [ lightning ], with: { dc: 19, dice: 12d10, victims: 3 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 17 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 12, dice: 2d10, plus: 7 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d10 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 12, dice: 2d6, plus: 7 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 12, dice: 2d8, plus: 7 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 12, dice: 2d8, plus: 7 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 20, dice: 2d6+7, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 12, dice: 2d10, plus: 7 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d10 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  adult brass dragon:
    hp: 172
    stats: { ac: 18, speed: 80, str: 6, con: 5, int: 2, wis: 1, cha: 3, dexSave: 5, conSave: 10, wisSave: 6, chaSave: 8, cr: 13, legendary: 3, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 2, tags: [ fire ], with: { dc: 18, dice: 13d6, victims: 2 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 16 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 11, dice: 2d6, plus: 6 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 11, dice: 2d8, plus: 6 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 11, dice: 2d8, plus: 6 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 19, dice: 2d6+6, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Sleep Breath, the flight of its Wing Attack ]
  adult bronze dragon:
    hp: 212
    stats: { ac: 19, speed: 80, str: 7, con: 6, int: 3, wis: 2, cha: 4, dexSave: 5, conSave: 11, wisSave: 7, chaSave: 9, cr: 15, legendary: 3, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 3, tags: [ lightning ], with: { dc: 19, dice: 12d10, victims: 3 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 17 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 12, dice: 2d10, plus: 7 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 12, dice: 2d6, plus: 7 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 12, dice: 2d8, plus: 7 } }
      - { name: Repulsion Breath, use: str blast, costs: { charge: 1 }, range: 1, with: { dc: 19, victims: 3 }, then: [ { move: away } ] }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 12, dice: 2d8, plus: 7 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 20, dice: 2d6+7, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 12, dice: 2d10, plus: 7 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  adult copper dragon:
    hp: 184
    stats: { ac: 18, speed: 80, str: 6, dex: 1, con: 5, int: 4, wis: 2, cha: 3, dexSave: 6, conSave: 10, wisSave: 7, chaSave: 8, cr: 14, legendary: 3, recharge: 5 }
    immune: [ acid ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, range: 2, tags: [ acid ], with: { dc: 18, dice: 12d8, victims: 2 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 16 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 11, dice: 2d6, plus: 6 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 11, dice: 2d8, plus: 6 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 11, dice: 2d8, plus: 6 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 19, dice: 2d6+6, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Slowing Breath, the flight of its Wing Attack ]
  adult gold dragon:
    hp: 256
    stats: { ac: 19, speed: 80, str: 8, dex: 2, con: 7, int: 3, wis: 2, cha: 7, dexSave: 8, conSave: 13, wisSave: 8, chaSave: 13, cr: 17, legendary: 3, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 2, tags: [ fire ], with: { dc: 21, dice: 12d10, victims: 6 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 21 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 14, dice: 2d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 14, dice: 2d8, plus: 8 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 14, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 22, dice: 2d6+8, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Weakening Breath, the flight of its Wing Attack ]
  adult green dragon:
    hp: 207
    stats: { ac: 19, speed: 80, str: 6, dex: 1, con: 5, int: 4, wis: 2, cha: 3, dexSave: 6, conSave: 10, wisSave: 7, chaSave: 8, cr: 15, legendary: 3, recharge: 5 }
    immune: [ poison, poisoned ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Poison Breath, use: con blast, costs: { charge: 1 }, range: 2, tags: [ poison ], with: { dc: 18, dice: 16d6, victims: 6 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 16 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d6 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 11, dice: 2d6, plus: 6 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 11, dice: 2d8, plus: 6 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 11, dice: 2d8, plus: 6 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 19, dice: 2d6+6, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d6 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  adult red dragon:
    hp: 256
    stats: { ac: 19, speed: 80, str: 8, con: 7, int: 3, wis: 1, cha: 5, dexSave: 6, conSave: 13, wisSave: 7, chaSave: 11, cr: 17, legendary: 3, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 2, tags: [ fire ], with: { dc: 21, dice: 18d6, victims: 6 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 19 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 14, dice: 2d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 14, dice: 2d8, plus: 8 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 14, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 22, dice: 2d6+8, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  adult silver dragon:
    hp: 243
    stats: { ac: 19, speed: 80, str: 8, con: 7, int: 3, wis: 1, cha: 5, dexSave: 5, conSave: 12, wisSave: 6, chaSave: 10, cr: 16, legendary: 3, recharge: 5 }
    immune: [ cold ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, range: 2, tags: [ cold ], with: { dc: 20, dice: 13d8, victims: 6 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 18 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 13, dice: 2d10, plus: 8 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 13, dice: 2d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 13, dice: 2d8, plus: 8 } }
      - { name: Paralyzing Breath, use: con blast, costs: { charge: 1 }, range: 2, with: { dc: 20, victims: 6 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 13, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 22, dice: 2d6+8, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 13, dice: 2d10, plus: 8 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  adult white dragon:
    hp: 200
    stats: { ac: 18, speed: 80, str: 6, con: 6, int: -1, wis: 1, cha: 1, dexSave: 5, conSave: 11, wisSave: 6, chaSave: 6, cr: 13, legendary: 3, recharge: 5 }
    immune: [ cold ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, range: 2, tags: [ cold ], with: { dc: 19, dice: 12d8, victims: 6 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 14 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d8 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 11, dice: 2d6, plus: 6 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 11, dice: 2d8, plus: 6 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 11, dice: 2d8, plus: 6 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 19, dice: 2d6+6, half: false, victims: 2 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 11, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d8 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Ice Walk, the flight of its Wing Attack ]
  air elemental:
    hp: 90
    stats: { ac: 15, speed: 90, str: 2, dex: 5, con: 2, int: -2, cha: -2, cr: 5 }
    resists: [ lightning, thunder ]
    immune: [ poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 8, dice: 2d8, plus: 5 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 8, dice: 2d8, plus: 5 } }
    unmodelled: [ Air Form, Whirlwind ]
  ancient black dragon:
    hp: 367
    stats: { ac: 22, speed: 80, str: 8, dex: 2, con: 7, int: 3, wis: 2, cha: 4, dexSave: 9, conSave: 14, wisSave: 9, chaSave: 11, cr: 21, legendary: 3, recharge: 5 }
    immune: [ acid ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, range: 3, tags: [ acid ], with: { dc: 22, dice: 15d8, victims: 3 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 19 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 15, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ acid ], with: { dice: 2d8 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 15, dice: 2d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 15, dice: 2d8, plus: 8 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 15, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 23, dice: 2d6+8, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 15, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ acid ], with: { dice: 2d8 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  ancient blue dragon:
    hp: 481
    stats: { ac: 22, speed: 80, str: 9, con: 8, int: 4, wis: 3, cha: 5, dexSave: 7, conSave: 15, wisSave: 10, chaSave: 12, cr: 23, legendary: 3, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 4, tags: [ lightning ], with: { dc: 23, dice: 16d10, victims: 4 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 20 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 16, dice: 2d10, plus: 9 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 2d10 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 16, dice: 2d6, plus: 9 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 16, dice: 2d8, plus: 9 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 16, dice: 2d8, plus: 9 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 24, dice: 2d6+9, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 16, dice: 2d10, plus: 9 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 2d10 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  ancient brass dragon:
    hp: 297
    stats: { ac: 20, speed: 80, str: 8, con: 7, int: 3, wis: 2, cha: 4, dexSave: 6, conSave: 13, wisSave: 8, chaSave: 10, cr: 20, legendary: 3, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 3, tags: [ fire ], with: { dc: 21, dice: 16d6, victims: 3 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 18 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 14, dice: 2d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 14, dice: 2d8, plus: 8 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 14, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 22, dice: 2d6+8, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Sleep Breath, Change Shape, the flight of its Wing Attack ]
  ancient bronze dragon:
    hp: 444
    stats: { ac: 22, speed: 80, str: 9, con: 8, int: 4, wis: 3, cha: 5, dexSave: 7, conSave: 15, wisSave: 10, chaSave: 12, cr: 22, legendary: 3, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 4, tags: [ lightning ], with: { dc: 23, dice: 16d10, victims: 4 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 20 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 16, dice: 2d10, plus: 9 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 16, dice: 2d6, plus: 9 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 16, dice: 2d8, plus: 9 } }
      - { name: Repulsion Breath, use: str blast, costs: { charge: 1 }, range: 1, with: { dc: 23, victims: 3 }, then: [ { move: away } ] }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 16, dice: 2d8, plus: 9 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 24, dice: 2d6+9, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 16, dice: 2d10, plus: 9 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Change Shape, the flight of its Wing Attack ]
  ancient copper dragon:
    hp: 350
    stats: { ac: 21, speed: 80, str: 8, dex: 1, con: 7, int: 5, wis: 3, cha: 4, dexSave: 8, conSave: 14, wisSave: 10, chaSave: 11, cr: 21, legendary: 3, recharge: 5 }
    immune: [ acid ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, range: 3, tags: [ acid ], with: { dc: 22, dice: 14d8, victims: 3 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 19 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 15, dice: 2d10, plus: 8 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 15, dice: 2d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 15, dice: 2d8, plus: 8 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 15, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 23, dice: 2d6+8, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 15, dice: 2d10, plus: 8 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Slowing Breath, Change Shape, the flight of its Wing Attack ]
  ancient gold dragon:
    hp: 546
    stats: { ac: 22, speed: 80, str: 10, dex: 2, con: 9, int: 4, wis: 3, cha: 9, dexSave: 9, conSave: 16, wisSave: 10, chaSave: 16, cr: 24, legendary: 3, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 3, tags: [ fire ], with: { dc: 24, dice: 13d10, victims: 9 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 24 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 17, dice: 2d10, plus: 10 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 17, dice: 2d6, plus: 10 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 17, dice: 2d8, plus: 10 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 17, dice: 2d8, plus: 10 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 25, dice: 2d6+10, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 17, dice: 2d10, plus: 10 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Weakening Breath, Change Shape, the flight of its Wing Attack ]
  ancient green dragon:
    hp: 385
    stats: { ac: 21, speed: 80, str: 8, dex: 1, con: 7, int: 5, wis: 3, cha: 4, dexSave: 8, conSave: 14, wisSave: 10, chaSave: 11, cr: 22, legendary: 3, recharge: 5 }
    immune: [ poison, poisoned ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Poison Breath, use: con blast, costs: { charge: 1 }, range: 3, tags: [ poison ], with: { dc: 22, dice: 22d6, victims: 9 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 19 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 15, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ poison ], with: { dice: 3d6 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 15, dice: 4d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 15, dice: 2d8, plus: 8 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 15, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 23, dice: 2d6+8, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 15, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ poison ], with: { dice: 3d6 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  ancient red dragon:
    hp: 546
    stats: { ac: 22, speed: 80, str: 10, con: 9, int: 4, wis: 2, cha: 6, dexSave: 7, conSave: 16, wisSave: 9, chaSave: 13, cr: 24, legendary: 3, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 3, tags: [ fire ], with: { dc: 24, dice: 26d6, victims: 9 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 21 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 17, dice: 2d10, plus: 10 }, then: [ { use: extra, tags: [ fire ], with: { dice: 4d6 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 17, dice: 2d6, plus: 10 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 17, dice: 2d8, plus: 10 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 17, dice: 2d8, plus: 10 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 25, dice: 2d6+10, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 17, dice: 2d10, plus: 10 }, then: [ { use: extra, tags: [ fire ], with: { dice: 4d6 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ the flight of its Wing Attack ]
  ancient silver dragon:
    hp: 487
    stats: { ac: 22, speed: 80, str: 10, con: 9, int: 4, wis: 2, cha: 6, dexSave: 7, conSave: 16, wisSave: 9, chaSave: 13, cr: 23, legendary: 3, recharge: 5 }
    immune: [ cold ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, range: 3, tags: [ cold ], with: { dc: 24, dice: 15d8, victims: 9 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 21 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 17, dice: 2d10, plus: 10 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 17, dice: 2d6, plus: 10 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 17, dice: 2d8, plus: 10 } }
      - { name: Paralyzing Breath, use: con blast, costs: { charge: 1 }, range: 3, with: { dc: 24, victims: 9 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 17, dice: 2d8, plus: 10 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 25, dice: 2d6+10, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 17, dice: 2d10, plus: 10 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Change Shape, the flight of its Wing Attack ]
  ancient white dragon:
    hp: 333
    stats: { ac: 20, speed: 80, str: 8, con: 8, wis: 1, cha: 2, dexSave: 6, conSave: 14, wisSave: 7, chaSave: 8, cr: 20, legendary: 3, recharge: 5 }
    immune: [ cold ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, range: 3, tags: [ cold ], with: { dc: 22, dice: 16d8, victims: 9 } }
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - name: Frightful Presence
            to: enemies
            range: 4
            where: not target.inured
            do:
              - { use: wis save, with: { dc: 16 }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ cold ], with: { dice: 2d8 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 14, dice: 2d6, plus: 8 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 14, dice: 2d8, plus: 8 } }
      - { name: Tail Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Tail Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 14, dice: 2d8, plus: 8 } } ] }
      - { name: Wing Attack (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Wing Attack (legendary), use: dex blast, range: 0, tags: [ bludgeoning ], with: { dc: 22, dice: 2d6+8, half: false, victims: 3 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 14, dice: 2d10, plus: 8 }, then: [ { use: extra, tags: [ cold ], with: { dice: 2d8 } } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Ice Walk, the flight of its Wing Attack ]
  androsphinx:
    hp: 199
    stats: { ac: 17, speed: 60, str: 6, con: 5, int: 3, wis: 4, cha: 6, dexSave: 6, conSave: 11, intSave: 9, wisSave: 10, cr: 17, legendary: 3 }
    immune: [ psychic, charmed, frightened ]
    statuses: [ immune to nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing, magical ], with: { toHit: 12, dice: 2d10, plus: 6 } }
      - { name: Claw Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Claw Attack (legendary), use: attack, tags: [ slashing, magical ], range: 0, with: { toHit: 12, dice: 2d10, plus: 6 } } ] }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 12, dice: 2d10, plus: 6 } }
    unmodelled: [ Spellcasting, Roar, Teleport, Cast a Spell ]
  animated armor:
    hp: 33
    stats: { ac: 18, speed: 25, str: 2, con: 1, int: -5, wis: -4, cha: -5, cr: 1, construct: 1 }
    immune: [ poison, psychic, blinded, charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Antimagic Susceptibility, False Appearance ]
  ankheg:
    hp: 39
    stats: { ac: 14, speed: 30, str: 3, con: 1, int: -5, wis: 1, cha: -2, cr: 2, recharge: 6 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Bite, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d6 } }, { give: { status: grappled, with: { escapeDc: 13 } } } ] }
      - { name: Acid Spray, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ acid ], with: { dc: 13, dice: 3d6, victims: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d6 } }, { give: { status: grappled, with: { escapeDc: 13 } } } ] }
    unmodelled: [ armour class 11 by a condition, part of the grapple of its Bite, part of the grapple of its Acid Spray ]
  ape:
    hp: 19
    stats: { ac: 12, speed: 30, str: 3, dex: 2, con: 2, int: -2, wis: 1, cha: -2 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Fist, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 1, with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 } }
  archmage:
    hp: 99
    stats: { ac: 12, speed: 30, dex: 2, con: 1, int: 5, wis: 2, cha: 3, intSave: 9, wisSave: 6, cr: 12, humanoid: 1 }
    statuses: [ magic resistance ]
    abilities:
      - { name: Dagger, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d4, plus: 2 } }
      - { name: Dagger (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 6, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 1d4, plus: 2 } }
    unmodelled: [ Spellcasting, resistance to damage from spells, "resistance to bludgeoning, piercing, and slashing from nonmagical attacks (from stoneskin)", armour class 15 by a spell ]
  assassin:
    hp: 78
    stats: { ac: 15, speed: 30, dex: 3, con: 2, int: 1, dexSave: 6, intSave: 4, cr: 8, humanoid: 1 }
    resists: [ poison ]
    statuses: [ evasion ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Shortsword, use: attack, times: 2, tags: [ piercing ], with: { toHit: 6, dice: 1d6, plus: 3 }, then: [ { use: sneak damage, with: { dice: 4d6 } }, { use: con save, tags: [ poison ], with: { dc: 15, dice: 7d6 } } ] }
      - { name: Light Crossbow, use: ranged attack, tags: [ piercing ], range: 2, with: { toHit: 6, dice: 1d8, plus: 3 }, then: [ { use: sneak damage, with: { dice: 4d6 } }, { use: con save, tags: [ poison ], with: { dc: 15, dice: 7d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 1d6, plus: 3 }, then: [ { use: sneak damage, with: { dice: 4d6 } }, { use: con save, tags: [ poison ], with: { dc: 15, dice: 7d6 } } ] }
    unmodelled: [ Assassinate ]
  awakened shrub:
    hp: 10
    stats: { ac: 9, speed: 20, str: -4, dex: -1, cha: -2 }
    resists: [ piercing ]
    vulnerable: [ fire ]
    abilities:
      - { name: Rake, use: attack, tags: [ slashing ], with: { toHit: 1, dice: 1d4, plus: -1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 1, dice: 1d4, plus: -1 } }
    unmodelled: [ False Appearance ]
  awakened tree:
    hp: 59
    stats: { ac: 13, speed: 20, str: 4, dex: -2, con: 2, cha: -2, cr: 2 }
    resists: [ bludgeoning, piercing ]
    vulnerable: [ fire ]
    abilities:
      - { name: Slam, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 3d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 3d6, plus: 4 } }
    unmodelled: [ False Appearance ]
  axe beak:
    hp: 19
    stats: { ac: 11, speed: 50, str: 2, dex: 1, con: 1, int: -4, cha: -3 }
    abilities:
      - { name: Beak, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
  azer:
    hp: 39
    stats: { ac: 17, speed: 30, str: 3, dex: 1, con: 2, int: 1, wis: 1, conSave: 4, cr: 2 }
    immune: [ fire, poison, poisoned ]
    abilities:
      - { name: Warhammer, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
      - { name: Heated Body, use: hurtful touch, tags: [ fire ], with: { dice: 1d10 } }
  baboon:
    hp: 3
    stats: { ac: 12, speed: 30, str: -1, dex: 2, int: -3, wis: 1, cha: -2 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 1, dice: 1d4, plus: -1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 1, dice: 1d4, plus: -1 } }
  badger:
    hp: 3
    stats: { ac: 10, speed: 20, str: -3, con: 1, int: -4, wis: 1, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 2, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, plus: 1 } }
  balor:
    hp: 262
    stats: { ac: 19, speed: 80, str: 8, dex: 2, con: 6, int: 5, wis: 3, cha: 6, strSave: 14, conSave: 12, wisSave: 9, chaSave: 12, cr: 19 }
    resists: [ cold, lightning ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - { name: Longsword, use: attack, tags: [ slashing, magical ], with: { toHit: 14, dice: 3d8, plus: 8 }, then: [ { use: extra, tags: [ lightning, magical ], with: { dice: 3d8 } } ] }
          - { name: Whip, use: attack, tags: [ slashing, magical ], range: 1, with: { toHit: 14, dice: 2d6, plus: 8 }, then: [ { use: extra, tags: [ fire, magical ], with: { dice: 3d6 } }, { use: str save, with: { dc: 20 } } ] }
      - { name: Whip, use: attack, tags: [ slashing, magical ], range: 1, with: { toHit: 14, dice: 2d6, plus: 8 }, then: [ { use: extra, tags: [ fire, magical ], with: { dice: 3d6 } }, { use: str save, with: { dc: 20 } } ] }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 14, dice: 3d8, plus: 8 }, then: [ { use: extra, tags: [ lightning, magical ], with: { dice: 3d8 } } ] }
      - name: Death Throes
        on: death
        to: enemies
        range: 1
        do:
          - { use: dex save, tags: [ fire ], with: { dc: 20, dice: 20d6 } }
      - { name: Fire Aura, use: hurtful touch, tags: [ fire ], with: { dice: 3d6 } }
      - { name: Fire Aura 2, use: hurtful aura, tags: [ fire ], with: { dice: 3d6 } }
    unmodelled: [ Teleport, a further effect of its Longsword, a further effect of its Death Throes ]
  bandit:
    hp: 11
    stats: { ac: 12, speed: 30, dex: 1, con: 1, humanoid: 1 }
    abilities:
      - { name: Light Crossbow, use: ranged attack, tags: [ piercing ], range: 2, with: { toHit: 3, dice: 1d8, plus: 1 } }
      - { name: Scimitar, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
  bandit captain:
    hp: 65
    stats: { ac: 15, speed: 30, str: 2, dex: 3, con: 2, int: 2, cha: 2, strSave: 4, dexSave: 5, wisSave: 2, cr: 2, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Scimitar, use: attack, times: 2, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
          - { name: Dagger, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Dagger (thrown), use: ranged attack, times: 2, tags: [ piercing ], range: 1, with: { toHit: 5, dice: 1d4, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Parry, use: parry, with: { amount: 2 } }
  barbed devil:
    hp: 110
    stats: { ac: 15, speed: 30, str: 3, dex: 3, con: 4, int: 1, wis: 2, cha: 2, strSave: 6, conSave: 7, wisSave: 5, chaSave: 5, cr: 5 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Tail, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 3 } }
          - { name: Claw, use: attack, times: 2, tags: [ piercing ], with: { toHit: 6, dice: 1d6, plus: 3 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Hurl Flame, use: ranged attack, times: 2, tags: [ fire ], range: 5, with: { toHit: 5, dice: 3d6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 3 } }
    unmodelled: [ Barbed Hide, Devil's Sight ]
  basilisk:
    hp: 52
    stats: { ac: 12, speed: 20, str: 3, dex: -1, con: 2, int: -4, wis: -1, cha: -2, cr: 3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d6 } } ] }
    unmodelled: [ Petrifying Gaze ]
  bat:
    hp: 1
    stats: { ac: 12, speed: 30, str: -4, dex: 2, con: -1, int: -4, wis: 1, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 0, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 0, plus: 1 } }
    unmodelled: [ Echolocation ]
  bearded devil:
    hp: 52
    stats: { ac: 13, speed: 30, str: 3, dex: 2, con: 2, int: -1, strSave: 5, conSave: 4, wisSave: 2, cr: 3 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beard, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 2 }, then: [ { use: con save, with: { dc: 12 }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
          - { name: Glaive, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
    unmodelled: [ Devil's Sight, Steadfast, a further effect of its Beard, the lasting damage of its Glaive ]
  behir:
    hp: 168
    stats: { ac: 17, speed: 50, str: 6, dex: 3, con: 4, int: -2, wis: 2, cha: 1, cr: 11, recharge: 5 }
    immune: [ lightning ]
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, tags: [ lightning ], with: { dc: 16, dice: 12d10, victims: 1 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 3d10, plus: 6 } }
          - { name: Constrict, use: attack, tags: [ bludgeoning ], with: { toHit: 10, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ slashing ], with: { dice: 2d10, plus: 6 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 10, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ slashing ], with: { dice: 2d10, plus: 6 } } ] }
    unmodelled: [ Swallow, part of the grapple of its Constrict ]
  berserker:
    hp: 67
    stats: { ac: 13, speed: 30, str: 3, dex: 1, con: 3, int: -1, cha: -1, cr: 2, humanoid: 1 }
    abilities:
      - { name: Greataxe, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d12, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d12, plus: 3 } }
      - { name: Reckless, use: reckless attack }
  black bear:
    hp: 19
    stats: { ac: 11, speed: 40, str: 2, con: 2, int: -4, wis: 1, cha: -2 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 2 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 2d4, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 2d4, plus: 2 } }
  black dragon wyrmling:
    hp: 33
    stats: { ac: 17, speed: 60, str: 2, dex: 2, con: 1, cha: 1, dexSave: 4, conSave: 3, wisSave: 2, chaSave: 3, cr: 2, recharge: 5 }
    immune: [ acid ]
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, tags: [ acid ], with: { dc: 11, dice: 5d8, victims: 1 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d4 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d4 } } ] }
  black pudding:
    hp: 85
    stats: { ac: 7, speed: 20, str: 3, dex: -3, con: 3, int: -5, wis: -2, cha: -5, cr: 4 }
    immune: [ acid, cold, lightning, slashing, blinded, charmed, exhaustion, frightened, prone ]
    abilities:
      - { name: Pseudopod, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 }, then: [ { use: extra, tags: [ acid ], with: { dice: 4d8 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 }, then: [ { use: extra, tags: [ acid ], with: { dice: 4d8 } } ] }
      - { name: Corrosive Form, use: hurtful touch, tags: [ acid ], with: { dice: 1d8 } }
    unmodelled: [ Amorphous, Spider Climb, Split, the corrosion of its Corrosive Form, the corrosion of its Pseudopod ]
  blink dog:
    hp: 22
    stats: { ac: 13, speed: 40, str: 1, dex: 3, con: 1, wis: 1 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
    unmodelled: [ Teleport ]
  blood hawk:
    hp: 7
    stats: { ac: 12, speed: 60, str: -2, dex: 2, int: -4, wis: 2, cha: -3 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
  blue dragon wyrmling:
    hp: 52
    stats: { ac: 17, speed: 60, str: 3, con: 2, int: 1, cha: 2, dexSave: 2, conSave: 4, wisSave: 2, chaSave: 4, cr: 3, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ lightning ], with: { dc: 12, dice: 4d10, victims: 1 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d6 } } ] }
  boar:
    hp: 11
    stats: { ac: 11, speed: 40, str: 1, con: 1, int: -4, wis: -1, cha: -3 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ slashing ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: extra, tags: [ slashing ], with: { dice: 1d6 } }, { use: str save, with: { dc: 11 }, then: [ { give: prone } ] } ] }
      - { name: Tusk, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { name: Run-up, use: run-up }
      - { name: Relentless, use: relentless, with: { amount: 7 } }
  bone devil:
    hp: 142
    stats: { ac: 19, speed: 40, str: 4, dex: 3, con: 4, int: 1, wis: 2, cha: 3, intSave: 5, wisSave: 6, chaSave: 7, cr: 9 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 8, dice: 1d8, plus: 4 } }
          - { name: Sting, use: attack, tags: [ piercing ], with: { toHit: 8, dice: 2d8, plus: 4 }, then: [ { use: extra, tags: [ poison ], with: { dice: 5d6 } }, { use: con save, with: { dc: 14 }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 8, dice: 2d8, plus: 4 }, then: [ { use: extra, tags: [ poison ], with: { dice: 5d6 } }, { use: con save, with: { dc: 14 }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
    unmodelled: [ Devil's Sight ]
  brass dragon wyrmling:
    hp: 16
    stats: { ac: 16, speed: 60, str: 2, con: 1, cha: 1, dexSave: 2, conSave: 3, wisSave: 2, chaSave: 3, cr: 1, recharge: 5 }
    immune: [ fire ]
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, tags: [ fire ], with: { dc: 11, dice: 4d6, victims: 1 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 } }
    unmodelled: [ Sleep Breath ]
  bronze dragon wyrmling:
    hp: 32
    stats: { ac: 17, speed: 60, str: 3, con: 2, int: 1, cha: 2, dexSave: 2, conSave: 4, wisSave: 2, chaSave: 4, cr: 2, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ lightning ], with: { dc: 12, dice: 3d10, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { name: Repulsion Breath, use: str blast, costs: { charge: 1 }, range: 1, with: { dc: 12, victims: 3 }, then: [ { move: away } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
  brown bear:
    hp: 34
    stats: { ac: 11, speed: 40, str: 4, con: 3, int: -4, wis: 1, cha: -2, cr: 1 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 4 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 4 } }
  bugbear:
    hp: 27
    stats: { ac: 16, speed: 30, str: 2, dex: 2, con: 1, int: -1, cha: -1, cr: 1, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Morningstar, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 2d8, plus: 2 } }
      - { name: Javelin, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 2d6, plus: 2 } }
      - { name: Javelin (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 2d8, plus: 2 } }
    unmodelled: [ Surprise Attack ]
  bulette:
    hp: 94
    stats: { ac: 17, speed: 40, str: 4, con: 5, int: -4, cha: -3, cr: 5 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 4d12, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 4d12, plus: 4 } }
    unmodelled: [ Standing Leap, Deadly Leap ]
  camel:
    hp: 15
    stats: { ac: 9, speed: 50, str: 3, dex: -1, con: 2, int: -4, wis: -1, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d4 } }
  cat:
    hp: 2
    stats: { ac: 12, speed: 40, str: -4, dex: 2, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 0, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 0, plus: 1 } }
  centaur:
    hp: 45
    stats: { ac: 12, speed: 50, str: 4, dex: 2, con: 2, int: -1, wis: 1, cr: 2 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Charge
        on: action
        when: charging
        do:
          - { name: Pike, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 }, then: [ { use: extra, tags: [ piercing ], with: { dice: 3d6 } } ] }
          - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - name: Multiattack
        on: action
        do:
          - { name: Pike, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 } }
          - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 2, tags: [ piercing ], range: 5, with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { name: Run-up, use: run-up }
  chain devil:
    hp: 85
    stats: { ac: 16, speed: 30, str: 4, dex: 2, con: 4, wis: 1, cha: 2, conSave: 7, wisSave: 4, chaSave: 5, cr: 8 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Chain, use: attack, times: 2, tags: [ slashing ], with: { toHit: 8, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 8, dice: 2d6, plus: 4 } }
    unmodelled: [ Devil's Sight, Unnerving Mask, Animate Chains, the lasting damage of its Chain ]
  chimera:
    hp: 114
    stats: { ac: 14, speed: 60, str: 4, con: 4, int: -4, wis: 2, cr: 6, recharge: 5 }
    abilities:
      - name: Multiattack (Fire Breath)
        on: action
        costs: { charge: 1 }
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
          - { name: Fire Breath, use: dex blast, tags: [ fire ], with: { dc: 15, dice: 7d8, victims: 2 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
          - { name: Horns, use: attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 1d12, plus: 4 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
  chuul:
    hp: 93
    stats: { ac: 16, speed: 30, str: 4, con: 3, int: -3, cha: -3, cr: 4 }
    immune: [ poison, poisoned ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Pincer, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
    unmodelled: [ Tentacles, part of the grapple of its Pincer, the conditions of its Multiattack ]
  clay golem:
    hp: 133
    stats: { ac: 14, speed: 20, str: 5, dex: -1, con: 4, int: -4, wis: -1, cha: -5, cr: 9, construct: 1 }
    immune: [ acid, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned ]
    statuses: [ immune to nonadamantine, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning, magical ], with: { toHit: 8, dice: 2d10, plus: 5 } }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 8, dice: 2d10, plus: 5 } }
    unmodelled: [ Acid Absorption, Berserk, Immutable Form, Haste, the draining of its Slam ]
  cloaker:
    hp: 78
    stats: { ac: 14, speed: 40, str: 3, dex: 2, con: 1, int: 1, wis: 1, cha: 2, cr: 8 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 3 } }
          - { name: Tail, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 1d8, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 3 } }
    unmodelled: [ Damage Transfer, False Appearance, Light Sensitivity, Moan, Phantasms, the attaching of its Bite ]
  cloud giant:
    hp: 200
    stats: { ac: 14, speed: 40, str: 8, con: 6, int: 1, wis: 3, cha: 3, conSave: 10, wisSave: 7, chaSave: 7, cr: 9 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Morningstar, use: attack, times: 2, tags: [ piercing ], with: { toHit: 12, dice: 3d8, plus: 8 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 2, with: { toHit: 12, dice: 4d10, plus: 8 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 12, dice: 3d8, plus: 8 } }
    unmodelled: [ Innate Spellcasting ]
  cockatrice:
    hp: 27
    stats: { ac: 11, speed: 40, str: -2, dex: 1, con: 1, int: -4, wis: 1, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d4, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d4, plus: 1 } }
    unmodelled: [ the petrifying of its Bite ]
  commoner:
    hp: 4
    stats: { ac: 10, speed: 30, humanoid: 1 }
    abilities:
      - { name: Club, use: attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4 } }
  constrictor snake:
    hp: 13
    stats: { ac: 12, speed: 30, str: 2, dex: 2, con: 1, int: -5, cha: -4 }
    abilities:
      - { name: Constrict, use: attack, tags: [ bludgeoning ], where: target.grappled or not holding, with: { toHit: 4, dice: 1d8, plus: 2 }, then: [ { give: { status: grappled, with: { escapeDc: 14 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 1d8, plus: 2 }, then: [ { give: { status: grappled, with: { escapeDc: 14 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
  copper dragon wyrmling:
    hp: 22
    stats: { ac: 16, speed: 60, str: 2, dex: 1, con: 1, int: 2, cha: 1, dexSave: 3, conSave: 3, wisSave: 2, chaSave: 3, cr: 1, recharge: 5 }
    immune: [ acid ]
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, tags: [ acid ], with: { dc: 11, dice: 4d8, victims: 1 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 } }
    unmodelled: [ Slowing Breath ]
  couatl:
    hp: 97
    stats: { ac: 19, speed: 90, str: 3, dex: 5, con: 3, int: 4, wis: 5, cha: 4, conSave: 5, wisSave: 7, chaSave: 6, cr: 4 }
    resists: [ radiant ]
    immune: [ psychic ]
    statuses: [ immune to nonmagical ]
    abilities:
      - { name: Constrict, use: attack, tags: [ bludgeoning, magical ], where: target.grappled or not holding, with: { toHit: 6, dice: 2d6, plus: 3 }, then: [ { give: { status: grappled, with: { escapeDc: 15 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { name: Bite, use: attack, tags: [ piercing, magical ], with: { toHit: 8, dice: 1d6, plus: 5 }, then: [ { use: con save, with: { dc: 13 }, then: [ { give: { status: poisoned, until: rest } } ] } ] }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 6, dice: 2d6, plus: 3 }, then: [ { give: { status: grappled, with: { escapeDc: 15 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
    unmodelled: [ Innate Spellcasting, Change Shape, the sleep of its Bite ]
  crab:
    hp: 2
    stats: { ac: 11, speed: 20, str: -4, int: -5, wis: -1, cha: -4 }
    abilities:
      - { name: Claw, use: attack, tags: [ bludgeoning ], with: { toHit: 0, plus: 1 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 0, plus: 1 } }
  crocodile:
    hp: 19
    stats: { ac: 12, speed: 20, str: 2, con: 1, int: -4, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or not holding, with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { give: { status: grappled, with: { escapeDc: 12 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { give: { status: grappled, with: { escapeDc: 12 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
  cult fanatic:
    hp: 22
    stats: { ac: 13, speed: 30, dex: 2, con: 1, wis: 1, cha: 2, cr: 2, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Dagger, use: attack, times: 2, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { name: Dagger (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
    unmodelled: [ Dark Devotion, Spellcasting ]
  cultist:
    hp: 9
    stats: { ac: 12, speed: 30, dex: 1, humanoid: 1 }
    abilities:
      - { name: Scimitar, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
    unmodelled: [ Dark Devotion ]
  darkmantle:
    hp: 22
    stats: { ac: 11, speed: 30, str: 3, dex: 1, con: 1, int: -4, cha: -3 }
    abilities:
      - { name: Crush, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 } }
    unmodelled: [ Echolocation, False Appearance, Darkness Aura, the attaching of its Crush ]
  death dog:
    hp: 39
    stats: { ac: 12, speed: 40, str: 2, dex: 2, con: 2, int: -4, wis: 1, cha: -2, cr: 1 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, times: 2, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Two-Headed, the disease of its Bite ]
  deep gnome (svirfneblin):
    hp: 16
    stats: { ac: 15, speed: 20, str: 2, dex: 2, con: 2, int: 1, cha: -1, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: War Pick, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { name: Poisoned Dart, use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d4, plus: 2 }, then: [ { use: con save, with: { dc: 12 }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
    unmodelled: [ Stone Camouflage, Gnome Cunning, Innate Spellcasting ]
  deer:
    hp: 4
    stats: { ac: 13, speed: 50, dex: 3, int: -4, wis: 2, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 1d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, dice: 1d4 } }
  deva:
    hp: 136
    stats: { ac: 17, speed: 90, str: 4, dex: 4, con: 4, int: 3, wis: 5, cha: 5, wisSave: 9, chaSave: 9, cr: 10 }
    resists: [ radiant ]
    immune: [ charmed, exhaustion, frightened ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Mace, use: attack, times: 2, tags: [ bludgeoning, magical ], with: { toHit: 8, dice: 1d6, plus: 4 }, then: [ { use: extra, tags: [ radiant, magical ], with: { dice: 4d8 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 8, dice: 1d6, plus: 4 }, then: [ { use: extra, tags: [ radiant, magical ], with: { dice: 4d8 } } ] }
    unmodelled: [ Innate Spellcasting, Healing Touch, Change Shape ]
  dire wolf:
    hp: 37
    stats: { ac: 14, speed: 50, str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -2, cr: 1 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
  djinni:
    hp: 161
    stats: { ac: 17, speed: 90, str: 5, dex: 2, con: 6, int: 2, wis: 3, cha: 5, dexSave: 6, wisSave: 7, chaSave: 9, cr: 11 }
    immune: [ lightning, thunder ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Scimitar, use: attack, times: 3, tags: [ slashing ], with: { toHit: 9, dice: 2d6, plus: 5 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d6 } } ] }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 9, dice: 2d6, plus: 5 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d6 } } ] }
    unmodelled: [ Innate Spellcasting, Create Whirlwind ]
  doppelganger:
    hp: 52
    stats: { ac: 14, speed: 30, dex: 4, con: 2, wis: 1, cha: 2, cr: 3 }
    immune: [ charmed ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 6, dice: 1d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 1d6, plus: 4 } }
    unmodelled: [ Shapechanger, Ambusher, Surprise Attack, Read Thoughts ]
  draft horse:
    hp: 19
    stats: { ac: 10, speed: 40, str: 4, con: 1, int: -4, cha: -2 }
    abilities:
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d4, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d4, plus: 4 } }
  dragon turtle:
    hp: 341
    stats: { ac: 20, speed: 40, str: 7, con: 5, wis: 1, cha: 1, dexSave: 6, conSave: 11, wisSave: 7, cr: 17, recharge: 5 }
    resists: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Steam Breath, use: con blast, costs: { charge: 1 }, range: 2, tags: [ fire ], with: { dc: 18, dice: 15d6, victims: 6 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 13, dice: 3d12, plus: 7 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 13, dice: 2d8, plus: 7 } }
      - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 13, dice: 3d12, plus: 7 }, then: [ { use: str save, with: { dc: 20 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 13, dice: 3d12, plus: 7 } }
    unmodelled: [ a further effect of its Steam Breath ]
  dretch:
    hp: 18
    stats: { ac: 11, speed: 20, con: 1, int: -3, wis: -1, cha: -4 }
    resists: [ cold, fire, lightning ]
    immune: [ poison, poisoned ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 1d6 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 2, dice: 2d4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 2, dice: 2d4 } }
    unmodelled: [ Fetid Cloud ]
  drider:
    hp: 123
    stats: { ac: 19, speed: 30, str: 3, dex: 3, con: 4, int: 1, wis: 2, cha: 1, cr: 6 }
    abilities:
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 3, tags: [ piercing ], range: 5, with: { toHit: 6, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ poison ], with: { dice: 1d8 } } ] }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d4 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d8 } } ] }
      - { name: Longsword, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 1d10, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 1d4 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d8 } } ] }
    unmodelled: [ Fey Ancestry, Innate Spellcasting, Spider Climb, Sunlight Sensitivity, Web Walker ]
  drow:
    hp: 13
    stats: { ac: 15, speed: 30, dex: 2, cha: 1, humanoid: 1 }
    abilities:
      - { name: Shortsword, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Hand Crossbow, use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 }, then: [ { use: con save, with: { dc: 13 }, then: [ { give: { status: poisoned, until: rest } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Fey Ancestry, Innate Spellcasting, Sunlight Sensitivity, the sleep of its Hand Crossbow ]
  druid:
    hp: 27
    stats: { ac: 11, speed: 30, dex: 1, con: 1, int: 1, wis: 2, cr: 2, humanoid: 1 }
    abilities:
      - { name: Quarterstaff, use: attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d6 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d6 } }
    unmodelled: [ Spellcasting, armour class 16 by a spell, a further effect of its Quarterstaff ]
  dryad:
    hp: 22
    stats: { ac: 11, speed: 30, dex: 1, int: 2, wis: 2, cha: 4, cr: 1 }
    statuses: [ magic resistance ]
    abilities:
      - { name: Club, use: attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4 } }
    unmodelled: [ Innate Spellcasting, Tree Stride, Fey Charm, armour class 16 by a spell, a further effect of its Club ]
  duergar:
    hp: 26
    stats: { ac: 16, speed: 25, str: 2, con: 2, cha: -1, cr: 1, humanoid: 1 }
    resists: [ poison ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: War Pick, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { name: Javelin, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Javelin (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
    unmodelled: [ Duergar Resilience, Sunlight Sensitivity, Enlarge, Invisibility, the other damage dice of its War Pick, the other damage dice of its Javelin ]
  dust mephit:
    hp: 17
    stats: { ac: 12, speed: 30, str: -3, dex: 2, int: -1, recharge: 6 }
    vulnerable: [ fire ]
    immune: [ poison, poisoned ]
    abilities:
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { name: Blinding Breath, use: dex blast, costs: { charge: 1 }, with: { dc: 10, victims: 2 }, then: [ { give: { status: blinded, lasts: 10, with: { saveEnds: needed } } } ] }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { name: Death Burst, use: con blast, on: death, with: { dc: 10, victims: 1 }, then: [ { give: { status: blinded, lasts: 10, with: { saveEnds: needed } } } ] }
    unmodelled: [ Innate Spellcasting ]
  eagle:
    hp: 3
    stats: { ac: 12, speed: 60, str: -2, dex: 2, int: -4, wis: 2, cha: -2 }
    abilities:
      - { name: Talons, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
  earth elemental:
    hp: 126
    stats: { ac: 17, speed: 30, str: 5, dex: -1, con: 5, int: -3, cha: -3, cr: 5 }
    vulnerable: [ thunder ]
    immune: [ poison, exhaustion, paralyzed, petrified, poisoned, unconscious ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 8, dice: 2d8, plus: 5 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 8, dice: 2d8, plus: 5 } }
    unmodelled: [ Earth Glide ]
  efreeti:
    hp: 200
    stats: { ac: 17, speed: 60, str: 6, dex: 1, con: 7, int: 3, wis: 2, cha: 3, intSave: 7, wisSave: 6, chaSave: 7, cr: 11 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Scimitar, use: attack, times: 2, tags: [ slashing ], with: { toHit: 10, dice: 2d6, plus: 6 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Hurl Flame, use: ranged attack, times: 2, tags: [ fire ], range: 4, with: { toHit: 7, dice: 5d6 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 10, dice: 2d6, plus: 6 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
    unmodelled: [ Innate Spellcasting ]
  elephant:
    hp: 76
    stats: { ac: 12, speed: 40, str: 6, dex: -1, con: 3, int: -4, cha: -2, cr: 4 }
    abilities:
      - { name: Trampling Charge, use: attack, when: charging, tags: [ piercing ], with: { toHit: 8, dice: 3d8, plus: 6 }, then: [ { use: str save, with: { dc: 12 }, then: [ { give: prone } ] } ] }
      - { name: Stomp, use: attack, when: count(enemies where distance <= 0 and (target.prone)) > 0, tags: [ bludgeoning ], where: target.prone, with: { toHit: 8, dice: 3d10, plus: 6 } }
      - { name: Gore, use: attack, tags: [ piercing ], with: { toHit: 8, dice: 3d8, plus: 6 } }
      - { name: Stomp (after Trampling Charge), use: attack, takes: bonus, when: charging, tags: [ bludgeoning ], where: target.prone, with: { toHit: 8, dice: 3d10, plus: 6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 8, dice: 3d8, plus: 6 } }
      - { name: Run-up, use: run-up }
  elk:
    hp: 13
    stats: { ac: 10, speed: 50, str: 3, con: 1, int: -4, cha: -2 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 }, then: [ { use: extra, tags: [ bludgeoning ], with: { dice: 2d6 } }, { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { name: Hooves, use: attack, when: count(enemies where distance <= 0 and (target.prone)) > 0, tags: [ bludgeoning ], where: target.prone, with: { toHit: 5, dice: 2d4, plus: 3 } }
      - { name: Ram, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Run-up, use: run-up }
  erinyes:
    hp: 153
    stats: { ac: 18, speed: 60, str: 4, dex: 3, con: 4, int: 2, wis: 2, cha: 4, dexSave: 7, conSave: 8, wisSave: 6, chaSave: 8, cr: 12 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Longsword, use: attack, times: 3, tags: [ slashing, magical ], with: { toHit: 8, dice: 1d10, plus: 4 }, then: [ { use: extra, tags: [ poison, magical ], with: { dice: 3d8 } } ] }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 3, tags: [ piercing, magical ], range: 5, with: { toHit: 7, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ poison, magical ], with: { dice: 3d8 } }, { use: con save, with: { dc: 14 }, then: [ { give: poisoned } ] } ] }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 8, dice: 1d10, plus: 4 }, then: [ { use: extra, tags: [ poison, magical ], with: { dice: 3d8 } } ] }
      - { name: Parry, use: parry, with: { amount: 4 } }
    unmodelled: [ a further effect of its Longbow ]
  ettercap:
    hp: 44
    stats: { ac: 13, speed: 30, str: 2, dex: 2, con: 1, int: -2, wis: 1, cha: -1, cr: 2 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 1d8 } }, { use: con save, with: { dc: 11 }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 2d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 1d8 } }, { use: con save, with: { dc: 11 }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
    unmodelled: [ Spider Climb, Web Walker, Web ]
  ettin:
    hp: 85
    stats: { ac: 12, speed: 40, str: 5, dex: -1, con: 3, int: -2, cha: -1, cr: 4 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Battleaxe, use: attack, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 5 } }
          - { name: Morningstar, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d8, plus: 5 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 5 } }
    unmodelled: [ Two Heads ]
  fire elemental:
    hp: 102
    stats: { ac: 13, speed: 50, dex: 3, con: 3, int: -2, cha: -2, cr: 5 }
    immune: [ fire, poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Touch, use: attack, times: 2, tags: [ fire ], with: { toHit: 6, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ fire ], with: { toHit: 6, dice: 2d6, plus: 3 } }
      - { name: Fire Form, use: hurtful touch, tags: [ fire ], with: { dice: 1d10 } }
    unmodelled: [ Water Susceptibility, the damage by moving of its Fire Form, the lasting damage of its Touch ]
  fire giant:
    hp: 162
    stats: { ac: 18, speed: 30, str: 7, dex: -1, con: 6, wis: 2, cha: 1, dexSave: 3, conSave: 10, chaSave: 5, cr: 9 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greatsword, use: attack, times: 2, tags: [ slashing ], with: { toHit: 11, dice: 6d6, plus: 7 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 2, with: { toHit: 11, dice: 4d10, plus: 7 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 11, dice: 6d6, plus: 7 } }
  flesh golem:
    hp: 93
    stats: { ac: 9, speed: 30, str: 4, dex: -1, con: 4, int: -2, cha: -3, cr: 5, construct: 1 }
    immune: [ lightning, poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned ]
    statuses: [ immune to nonadamantine, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning, magical ], with: { toHit: 7, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 7, dice: 2d8, plus: 4 } }
    unmodelled: [ Berserk, Aversion of Fire, Immutable Form, Lightning Absorption ]
  flying snake:
    hp: 5
    stats: { ac: 14, speed: 60, str: -3, dex: 4, int: -4, wis: 1, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, plus: 1 }, then: [ { use: extra, tags: [ poison ], with: { dice: 3d4 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, plus: 1 }, then: [ { use: extra, tags: [ poison ], with: { dice: 3d4 } } ] }
    unmodelled: [ Flyby ]
  flying sword:
    hp: 17
    stats: { ac: 17, speed: 50, str: 1, dex: 2, int: -5, wis: -3, cha: -5, dexSave: 4, construct: 1 }
    immune: [ poison, psychic, blinded, charmed, frightened, paralyzed, petrified, poisoned ]
    abilities:
      - { name: Longsword, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
    unmodelled: [ Antimagic Susceptibility, False Appearance ]
  frog:
    hp: 1
    stats: { ac: 11, speed: 20, str: -5, dex: 1, con: -1, int: -5, wis: -1, cha: -4 }
    unmodelled: [ Standing Leap ]
  frost giant:
    hp: 138
    stats: { ac: 15, speed: 40, str: 6, dex: -1, con: 5, int: -1, cha: 1, conSave: 8, wisSave: 3, chaSave: 4, cr: 8 }
    immune: [ cold ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greataxe, use: attack, times: 2, tags: [ slashing ], with: { toHit: 9, dice: 3d12, plus: 6 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 2, with: { toHit: 9, dice: 4d10, plus: 6 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 9, dice: 3d12, plus: 6 } }
  gargoyle:
    hp: 52
    stats: { ac: 15, speed: 60, str: 2, con: 3, int: -2, cha: -2, cr: 2 }
    immune: [ poison, exhaustion, petrified, poisoned ]
    statuses: [ resists nonadamantine ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ False Appearance ]
  gelatinous cube:
    hp: 84
    stats: { ac: 6, speed: 15, str: 2, dex: -4, con: 5, int: -5, wis: -2, cha: -5, cr: 2 }
    immune: [ blinded, charmed, deafened, exhaustion, frightened, prone ]
    abilities:
      - { name: Pseudopod, use: attack, tags: [ acid ], with: { toHit: 4, dice: 3d6 } }
      - { use: opportunity attack, tags: [ acid ], with: { toHit: 4, dice: 3d6 } }
    unmodelled: [ Ooze Cube, Transparent, Engulf ]
  ghast:
    hp: 36
    stats: { ac: 13, speed: 30, str: 3, dex: 3, cha: -1, cr: 2, undead: 1 }
    resists: [ necrotic ]
    immune: [ poison, poisoned, charmed, exhaustion ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 2d8, plus: 3 } }
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: con save, with: { dc: 10 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 2d8, plus: 3 } }
      - { name: Stench, use: stench, with: { stenchDc: 10 } }
    unmodelled: [ Turn Defiance ]
  ghost:
    hp: 45
    stats: { ac: 11, speed: 40, str: -2, dex: 1, wis: 1, cha: 3, cr: 4, undead: 1 }
    resists: [ acid, fire, lightning, thunder ]
    immune: [ cold, necrotic, poison, charmed, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Withering Touch, use: attack, tags: [ necrotic ], with: { toHit: 5, dice: 4d6, plus: 3 } }
      - { use: opportunity attack, tags: [ necrotic ], with: { toHit: 5, dice: 4d6, plus: 3 } }
    unmodelled: [ Ethereal Sight, Incorporeal Movement, Etherealness, Horrifying Visage, Possession ]
  ghoul:
    hp: 22
    stats: { ac: 12, speed: 30, str: 1, dex: 2, int: -2, cha: -2, cr: 1, undead: 1 }
    immune: [ poison, poisoned, charmed, exhaustion ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 2d6, plus: 2 } }
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 2d4, plus: 2 }, then: [ { use: con save, with: { dc: 10 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, dice: 2d6, plus: 2 } }
  giant ape:
    hp: 157
    stats: { ac: 12, speed: 40, str: 6, dex: 2, con: 4, int: -2, wis: 1, cha: -2, cr: 7 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Fist, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d10, plus: 6 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 1, with: { toHit: 9, dice: 7d6, plus: 6 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d10, plus: 6 } }
  giant badger:
    hp: 13
    stats: { ac: 10, speed: 30, str: 1, con: 2, int: -4, wis: 1, cha: -3 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 2d4, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 2d4, plus: 1 } }
  giant bat:
    hp: 22
    stats: { ac: 13, speed: 60, str: 2, dex: 3, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Echolocation ]
  giant boar:
    hp: 42
    stats: { ac: 12, speed: 40, str: 3, con: 3, int: -4, wis: -2, cha: -3, cr: 2 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ slashing ], with: { dice: 2d6 } }, { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { name: Tusk, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Run-up, use: run-up }
      - { name: Relentless, use: relentless, with: { amount: 10 } }
  giant centipede:
    hp: 4
    stats: { ac: 13, speed: 30, str: -3, dex: 2, con: 1, int: -5, wis: -2, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6, half: false } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6, half: false } } ] }
    unmodelled: [ the effect at 0 hit points of its Bite ]
  giant constrictor snake:
    hp: 60
    stats: { ac: 12, speed: 30, str: 4, dex: 2, con: 1, int: -5, cha: -4, cr: 2 }
    abilities:
      - { name: Constrict, use: attack, tags: [ bludgeoning ], where: target.grappled or not holding, with: { toHit: 6, dice: 2d8, plus: 4 }, then: [ { give: { status: grappled, with: { escapeDc: 16 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d8, plus: 4 }, then: [ { give: { status: grappled, with: { escapeDc: 16 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
  giant crab:
    hp: 13
    stats: { ac: 15, speed: 30, str: 1, dex: 2, int: -5, wis: -1, cha: -4 }
    abilities:
      - { name: Claw, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { give: { status: grappled, with: { escapeDc: 11 } } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { give: { status: grappled, with: { escapeDc: 11 } } } ] }
    unmodelled: [ part of the grapple of its Claw ]
  giant crocodile:
    hp: 85
    stats: { ac: 14, speed: 50, str: 5, dex: -1, con: 3, int: -4, cha: -2, cr: 5 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or not holding, with: { toHit: 8, dice: 3d10, plus: 5 }, then: [ { give: { status: grappled, with: { escapeDc: 16 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
          - { name: Tail, use: attack, tags: [ bludgeoning ], where: not target.grappled, with: { toHit: 8, dice: 2d8, plus: 5 }, then: [ { use: str save, with: { dc: 16 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 8, dice: 3d10, plus: 5 }, then: [ { give: { status: grappled, with: { escapeDc: 16 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
  giant eagle:
    hp: 26
    stats: { ac: 13, speed: 80, str: 3, dex: 3, con: 1, int: -1, wis: 2, cr: 1 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
          - { name: Talons, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
  giant elk:
    hp: 42
    stats: { ac: 14, speed: 60, str: 4, dex: 3, con: 2, int: -2, wis: 2, cr: 2 }
    abilities:
      - { name: Hooves, use: attack, when: count(enemies where distance <= 0 and (target.prone)) > 0, tags: [ bludgeoning ], where: target.prone, with: { toHit: 6, dice: 4d8, plus: 4 } }
      - { name: Charge, use: attack, when: charging, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 }, then: [ { use: extra, tags: [ bludgeoning ], with: { dice: 2d6 } }, { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - { name: Ram, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { name: Run-up, use: run-up }
  giant fire beetle:
    hp: 4
    stats: { ac: 13, speed: 30, str: -1, con: 1, int: -5, wis: -2, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ slashing ], with: { toHit: 1, dice: 1d6, plus: -1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 1, dice: 1d6, plus: -1 } }
  giant frog:
    hp: 18
    stats: { ac: 11, speed: 30, str: 1, dex: 1, int: -4, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or not holding, with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { give: { status: grappled, with: { escapeDc: 11 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { give: { status: grappled, with: { escapeDc: 11 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
    unmodelled: [ Standing Leap, Swallow ]
  giant goat:
    hp: 19
    stats: { ac: 11, speed: 40, str: 3, con: 1, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d4, plus: 3 }, then: [ { use: extra, tags: [ bludgeoning ], with: { dice: 2d4 } }, { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { name: Ram, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d4, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d4, plus: 3 } }
      - { name: Run-up, use: run-up }
    unmodelled: [ Sure-Footed ]
  giant hyena:
    hp: 45
    stats: { ac: 12, speed: 50, str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -2, cr: 1 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
    unmodelled: [ Rampage ]
  giant lizard:
    hp: 19
    stats: { ac: 12, speed: 30, str: 2, dex: 1, con: 1, int: -4, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
  giant octopus:
    hp: 52
    stats: { ac: 11, speed: 60, str: 3, dex: 1, con: 1, int: -3, cha: -3, cr: 1 }
    abilities:
      - { name: Tentacles, use: attack, tags: [ bludgeoning ], where: target.grappled or not holding, with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { give: { status: grappled, with: { escapeDc: 16 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { give: { status: grappled, with: { escapeDc: 16 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
    unmodelled: [ Underwater Camouflage, Ink Cloud ]
  giant owl:
    hp: 19
    stats: { ac: 12, speed: 60, str: 1, dex: 2, con: 1, int: -1, wis: 1 }
    abilities:
      - { name: Talons, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 2d6, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 2d6, plus: 1 } }
    unmodelled: [ Flyby ]
  giant poisonous snake:
    hp: 11
    stats: { ac: 14, speed: 30, dex: 4, con: 1, int: -4, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d4, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 1d4, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6 } } ] }
  giant rat:
    hp: 7
    stats: { ac: 12, speed: 30, str: -2, dex: 2, int: -4, cha: -3 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
  giant rat (diseased):
    hp: 7
    stats: { ac: 12, speed: 30, str: -2, dex: 2, int: -4, cha: -3 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
    unmodelled: [ the disease of its Bite ]
  giant scorpion:
    hp: 52
    stats: { ac: 15, speed: 40, str: 2, dex: 1, con: 2, int: -5, wis: -1, cha: -4, cr: 3 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 4, dice: 1d8, plus: 2 }, then: [ { give: { status: grappled, with: { escapeDc: 12 } } } ] }
          - { name: Sting, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 12, dice: 4d10 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 12, dice: 4d10 } } ] }
    unmodelled: [ part of the grapple of its Claw ]
  giant sea horse:
    hp: 16
    stats: { ac: 13, speed: 40, str: 1, dex: 2, int: -4, wis: 1, cha: -3 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: extra, tags: [ bludgeoning ], with: { dice: 2d6 } }, { use: str save, with: { dc: 11 }, then: [ { give: prone } ] } ] }
      - { name: Ram, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { name: Run-up, use: run-up }
  giant shark:
    hp: 126
    stats: { ac: 13, speed: 50, str: 6, con: 5, int: -5, cha: -3, cr: 5 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 9, dice: 3d10, plus: 6, advantage: target.hp < target.maxHp } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 9, dice: 3d10, plus: 6, advantage: target.hp < target.maxHp } }
  giant spider:
    hp: 26
    stats: { ac: 14, speed: 30, str: 2, dex: 3, con: 1, int: -4, cha: -3, cr: 1 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 2d8 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 2d8 } } ] }
    unmodelled: [ Spider Climb, Web Walker, Web, the effect at 0 hit points of its Bite ]
  giant toad:
    hp: 39
    stats: { ac: 11, speed: 40, str: 2, dex: 1, con: 1, int: -4, cha: -4, cr: 1 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or not holding, with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 1d10 } }, { give: { status: grappled, with: { escapeDc: 13 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 1d10 } }, { give: { status: grappled, with: { escapeDc: 13 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
    unmodelled: [ Standing Leap, Swallow ]
  giant vulture:
    hp: 22
    stats: { ac: 10, speed: 60, str: 2, con: 2, int: -2, wis: 1, cha: -2, cr: 1 }
    statuses: [ pack tactics ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 2d4, plus: 2 } }
          - { name: Talons, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 2d6, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 2d6, plus: 2 } }
  giant wasp:
    hp: 13
    stats: { ac: 12, speed: 50, dex: 2, int: -5, cha: -4 }
    abilities:
      - { name: Sting, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6 } } ] }
    unmodelled: [ the effect at 0 hit points of its Sting ]
  giant weasel:
    hp: 9
    stats: { ac: 13, speed: 40, dex: 3, int: -3, wis: 1, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 } }
  giant wolf spider:
    hp: 11
    stats: { ac: 13, speed: 40, str: 1, dex: 3, con: 1, int: -4, wis: 1, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 2d6 } } ] }
    unmodelled: [ Spider Climb, Web Walker, the effect at 0 hit points of its Bite ]
  gibbering mouther:
    hp: 67
    stats: { ac: 9, speed: 10, dex: -1, con: 3, int: -4, cha: -2, cr: 2, recharge: 5 }
    immune: [ prone ]
    abilities:
      - name: Multiattack (Blinding Spittle)
        on: action
        costs: { charge: 1 }
        do:
          - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 5d6 }, then: [ { use: str save, with: { dc: 10 }, then: [ { give: prone } ] } ] }
          - { name: Blinding Spittle, use: dex blast, with: { dc: 13, victims: 1 }, then: [ { give: { status: blinded, until: giver turn end } } ] }
      - name: Multiattack
        on: action
        do:
          - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 5d6 }, then: [ { use: str save, with: { dc: 10 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, dice: 5d6 }, then: [ { use: str save, with: { dc: 10 }, then: [ { give: prone } ] } ] }
    unmodelled: [ Aberrant Ground, Gibbering, a further effect of its Bites ]
  glabrezu:
    hp: 157
    stats: { ac: 17, speed: 40, str: 5, dex: 2, con: 5, int: 4, wis: 3, cha: 3, strSave: 9, conSave: 9, wisSave: 7, chaSave: 7, cr: 9 }
    resists: [ cold, fire, lightning ]
    immune: [ poison, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Pincer, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 9, dice: 2d10, plus: 5 }, then: [ { give: { status: grappled, with: { escapeDc: 15 } } } ] }
          - { name: Fist, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 9, dice: 2d4, plus: 2 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 2d10, plus: 5 }, then: [ { give: { status: grappled, with: { escapeDc: 15 } } } ] }
    unmodelled: [ Innate Spellcasting, part of the grapple of its Pincer, the Innate Spellcasting of its Multiattack ]
  gladiator:
    hp: 112
    stats: { ac: 16, speed: 30, str: 4, dex: 2, con: 3, wis: 1, cha: 2, strSave: 7, dexSave: 5, conSave: 6, cr: 5, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Spear, use: attack, times: 3, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Spear (thrown), use: ranged attack, times: 2, tags: [ piercing ], range: 1, with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { name: Shield Bash, use: attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d4, plus: 4 }, then: [ { use: str save, with: { dc: 15 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { name: Parry, use: parry, with: { amount: 3 } }
    unmodelled: [ Brave ]
  gnoll:
    hp: 22
    stats: { ac: 15, speed: 30, str: 2, dex: 1, int: -2, cha: -2, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Spear, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Spear (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Longbow, use: ranged attack, tags: [ piercing ], range: 5, with: { toHit: 3, dice: 1d8, plus: 1 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Rampage ]
  goat:
    hp: 4
    stats: { ac: 10, speed: 40, str: 1, int: -4, cha: -3 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d4, plus: 1 }, then: [ { use: extra, tags: [ bludgeoning ], with: { dice: 1d4 } }, { use: str save, with: { dc: 10 }, then: [ { give: prone } ] } ] }
      - { name: Ram, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d4, plus: 1 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d4, plus: 1 } }
      - { name: Run-up, use: run-up }
    unmodelled: [ Sure-Footed ]
  goblin:
    hp: 7
    stats: { ac: 15, speed: 30, str: -1, dex: 2, wis: -1, cha: -1, humanoid: 1 }
    abilities:
      - { name: Scimitar, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Shortbow, use: ranged attack, tags: [ piercing ], range: 2, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Nimble Escape ]
  gold dragon wyrmling:
    hp: 60
    stats: { ac: 17, speed: 60, str: 4, dex: 2, con: 3, int: 2, cha: 3, dexSave: 4, conSave: 5, wisSave: 2, chaSave: 5, cr: 3, recharge: 5 }
    immune: [ fire ]
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, tags: [ fire ], with: { dc: 13, dice: 4d10, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 } }
    unmodelled: [ Weakening Breath ]
  gorgon:
    hp: 114
    stats: { ac: 19, speed: 40, str: 5, con: 4, int: -4, wis: 1, cha: -2, cr: 5 }
    immune: [ petrified ]
    abilities:
      - { name: Trampling Charge, use: attack, when: charging, tags: [ piercing ], with: { toHit: 8, dice: 2d12, plus: 5 }, then: [ { use: str save, with: { dc: 16 }, then: [ { give: prone } ] } ] }
      - { name: Gore, use: attack, tags: [ piercing ], with: { toHit: 8, dice: 2d12, plus: 5 } }
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 8, dice: 2d10, plus: 5 } }
      - { name: Hooves (after Trampling Charge), use: attack, takes: bonus, when: charging, tags: [ bludgeoning ], where: target.prone, with: { toHit: 8, dice: 2d10, plus: 5 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 8, dice: 2d12, plus: 5 } }
      - { name: Run-up, use: run-up }
    unmodelled: [ Petrifying Breath ]
  gray ooze:
    hp: 22
    stats: { ac: 8, speed: 10, str: 1, dex: -2, con: 3, int: -5, wis: -2, cha: -4 }
    resists: [ acid, cold, fire ]
    immune: [ blinded, charmed, deafened, exhaustion, frightened, prone ]
    abilities:
      - { name: Pseudopod, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: extra, tags: [ acid ], with: { dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: extra, tags: [ acid ], with: { dice: 2d6 } } ] }
    unmodelled: [ Amorphous, Corrode Metal, False Appearance, the corrosion of its Pseudopod ]
  green dragon wyrmling:
    hp: 38
    stats: { ac: 17, speed: 60, str: 2, dex: 1, con: 1, int: 2, cha: 1, dexSave: 3, conSave: 3, wisSave: 2, chaSave: 3, cr: 2, recharge: 5 }
    immune: [ poison, poisoned ]
    abilities:
      - { name: Poison Breath, use: con blast, costs: { charge: 1 }, tags: [ poison ], with: { dc: 11, dice: 6d6, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 1d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 1d6 } } ] }
  green hag:
    hp: 82
    stats: { ac: 17, speed: 30, str: 4, dex: 1, con: 3, int: 1, wis: 2, cha: 2, cr: 3 }
    abilities:
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 6, dice: 2d8, plus: 4 } }
    unmodelled: [ Innate Spellcasting, Illusory Appearance, Invisible Passage ]
  grick:
    hp: 27
    stats: { ac: 14, speed: 30, str: 2, dex: 2, int: -4, wis: 2, cha: -3, cr: 2 }
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Tentacles, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 2d6, plus: 2 } }
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 2d6, plus: 2 } }
    unmodelled: [ Stone Camouflage, the conditions of its Multiattack ]
  griffon:
    hp: 59
    stats: { ac: 12, speed: 80, str: 4, dex: 2, con: 3, int: -4, wis: 1, cha: -1, cr: 2 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d8, plus: 4 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 6, dice: 2d6, plus: 4 } }
  grimlock:
    hp: 11
    stats: { ac: 11, speed: 30, str: 3, dex: 1, con: 1, int: -1, wis: -1, cha: -2, humanoid: 1 }
    immune: [ blinded ]
    abilities:
      - { name: Spiked Bone Club, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d4, plus: 3 }, then: [ { use: extra, tags: [ piercing ], with: { dice: 1d4 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d4, plus: 3 }, then: [ { use: extra, tags: [ piercing ], with: { dice: 1d4 } } ] }
    unmodelled: [ Blind Senses, Stone Camouflage ]
  guard:
    hp: 11
    stats: { ac: 16, speed: 30, str: 1, dex: 1, con: 1, humanoid: 1 }
    abilities:
      - { name: Spear, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { name: Spear (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 } }
  guardian naga:
    hp: 127
    stats: { ac: 18, speed: 40, str: 4, dex: 4, con: 3, int: 3, wis: 4, cha: 4, dexSave: 8, conSave: 7, intSave: 7, wisSave: 8, chaSave: 8, cr: 10 }
    immune: [ poison, charmed, poisoned ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 8, dice: 1d8, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 15, dice: 10d8 } } ] }
      - { name: Spit Poison, use: ranged attack, range: 1, with: { toHit: 8 }, then: [ { use: con save, tags: [ poison ], with: { dc: 15, dice: 10d8 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 8, dice: 1d8, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 15, dice: 10d8 } } ] }
    unmodelled: [ Spellcasting ]
  gynosphinx:
    hp: 136
    stats: { ac: 17, speed: 60, str: 4, dex: 2, con: 3, int: 4, wis: 4, cha: 4, cr: 11, legendary: 3 }
    immune: [ psychic, charmed, frightened ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing, magical ], with: { toHit: 9, dice: 2d8, plus: 4 } }
      - { name: Claw Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Claw Attack (legendary), use: attack, tags: [ slashing, magical ], range: 0, with: { toHit: 9, dice: 2d8, plus: 4 } } ] }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 9, dice: 2d8, plus: 4 } }
    unmodelled: [ Spellcasting, Teleport, Cast a Spell ]
  half-red dragon veteran:
    hp: 65
    stats: { ac: 18, speed: 30, str: 3, dex: 1, con: 2, cr: 5, humanoid: 1, recharge: 5 }
    resists: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, tags: [ fire ], with: { dc: 15, dice: 7d6, victims: 2 } }
      - name: Multiattack
        on: action
        do:
          - { name: Longsword, use: attack, times: 2, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
          - { name: Shortsword, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Heavy Crossbow, use: ranged attack, tags: [ piercing ], range: 3, with: { toHit: 3, dice: 1d10, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
  harpy:
    hp: 38
    stats: { ac: 11, speed: 40, str: 1, dex: 1, con: 1, int: -2, cha: 1, cr: 1 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 2d4, plus: 1 } }
          - { name: Club, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d4, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 2d4, plus: 1 } }
    unmodelled: [ Luring Song ]
  hawk:
    hp: 1
    stats: { ac: 13, speed: 60, str: -3, dex: 3, con: -1, int: -4, wis: 2, cha: -2 }
    abilities:
      - { name: Talons, use: attack, tags: [ slashing ], with: { toHit: 5, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, plus: 1 } }
  hell hound:
    hp: 45
    stats: { ac: 15, speed: 50, str: 3, dex: 1, con: 2, int: -2, wis: 1, cha: -2, cr: 3, recharge: 5 }
    immune: [ fire ]
    statuses: [ pack tactics ]
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, tags: [ fire ], with: { dc: 12, dice: 6d6, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
  hezrou:
    hp: 136
    stats: { ac: 16, speed: 30, str: 4, dex: 3, con: 5, int: -3, wis: 1, cha: 1, strSave: 7, conSave: 8, wisSave: 4, cr: 8 }
    resists: [ cold, fire, lightning ]
    immune: [ poison, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
          - { name: Claws, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
      - { name: Stench, use: stench, with: { stenchDc: 14 } }
  hill giant:
    hp: 105
    stats: { ac: 13, speed: 40, str: 5, dex: -1, con: 4, int: -3, wis: -1, cha: -2, cr: 5 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greatclub, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 8, dice: 3d8, plus: 5 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 2, with: { toHit: 8, dice: 3d10, plus: 5 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 8, dice: 3d8, plus: 5 } }
  hippogriff:
    hp: 19
    stats: { ac: 11, speed: 60, str: 3, dex: 1, con: 1, int: -4, wis: 1, cha: -1, cr: 1 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
  hobgoblin:
    hp: 11
    stats: { ac: 18, speed: 30, str: 1, dex: 1, con: 1, cha: -1, humanoid: 1 }
    abilities:
      - { name: Longsword, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d8, plus: 1 }, then: [ { use: flanking damage, with: { dice: 2d6 } } ] }
      - { name: Longbow, use: ranged attack, tags: [ piercing ], range: 5, with: { toHit: 3, dice: 1d8, plus: 1 }, then: [ { use: flanking damage, with: { dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 1d8, plus: 1 }, then: [ { use: flanking damage, with: { dice: 2d6 } } ] }
  homunculus:
    hp: 5
    stats: { ac: 13, speed: 40, str: -3, dex: 2, cha: -2, construct: 1 }
    immune: [ poison, charmed, poisoned ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, plus: 1 }, then: [ { use: con save, with: { dc: 10 }, then: [ { give: { status: poisoned, lasts: 10 } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, plus: 1 }, then: [ { use: con save, with: { dc: 10 }, then: [ { give: { status: poisoned, lasts: 10 } } ] } ] }
    unmodelled: [ the sleep of its Bite ]
  horned devil:
    hp: 178
    stats: { ac: 18, speed: 60, str: 6, dex: 3, con: 5, int: 1, wis: 3, cha: 3, strSave: 10, dexSave: 7, wisSave: 7, chaSave: 7, cr: 11 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - { name: Fork, use: attack, times: 2, tags: [ piercing ], with: { toHit: 10, dice: 2d8, plus: 6 } }
          - { name: Hurl Flame, use: ranged attack, tags: [ fire ], range: 5, with: { toHit: 7, dice: 4d6 } }
      - { name: Hurl Flame, use: ranged attack, tags: [ fire ], range: 5, with: { toHit: 7, dice: 4d6 } }
      - { name: Tail, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 1d8, plus: 6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 2d8, plus: 6 } }
    unmodelled: [ Devil's Sight, the lasting damage of its Tail ]
  hunter shark:
    hp: 45
    stats: { ac: 12, speed: 40, str: 4, dex: 1, con: 2, int: -5, cha: -3, cr: 2 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 4, advantage: target.hp < target.maxHp } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 4, advantage: target.hp < target.maxHp } }
  hydra:
    hp: 172
    stats: { ac: 15, speed: 30, str: 5, dex: 1, con: 5, int: -4, cha: -2, cr: 8 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, times: 5, tags: [ piercing ], with: { toHit: 8, dice: 1d10, plus: 5 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 8, dice: 1d10, plus: 5 } }
    unmodelled: [ Multiple Heads, Reactive Heads ]
  hyena:
    hp: 5
    stats: { ac: 11, speed: 50, dex: 1, con: 1, int: -4, wis: 1, cha: -3 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 1d6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, dice: 1d6 } }
  ice devil:
    hp: 180
    stats: { ac: 18, speed: 40, str: 5, dex: 2, con: 4, int: 4, wis: 2, cha: 4, dexSave: 7, conSave: 9, wisSave: 7, chaSave: 9, cr: 14 }
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 2d6, plus: 5 }, then: [ { use: extra, tags: [ cold ], with: { dice: 3d6 } } ] }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 10, dice: 2d4, plus: 5 }, then: [ { use: extra, tags: [ cold ], with: { dice: 3d6 } } ] }
          - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 10, dice: 2d6, plus: 5 }, then: [ { use: extra, tags: [ cold ], with: { dice: 3d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 2d6, plus: 5 }, then: [ { use: extra, tags: [ cold ], with: { dice: 3d6 } } ] }
    unmodelled: [ Devil's Sight, Wall of Ice ]
  ice mephit:
    hp: 21
    stats: { ac: 11, speed: 30, str: -2, dex: 1, int: -1, cha: 1, recharge: 6 }
    vulnerable: [ bludgeoning, fire ]
    immune: [ cold, poison, poisoned ]
    abilities:
      - { name: Frost Breath, use: dex blast, costs: { charge: 1 }, tags: [ cold ], with: { dc: 10, dice: 2d4, victims: 2 } }
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d4, plus: 1 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d4 } } ] }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 1d4, plus: 1 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d4 } } ] }
      - { name: Death Burst, use: dex blast, on: death, tags: [ slashing ], with: { dc: 10, dice: 1d8, victims: 1 } }
    unmodelled: [ False Appearance, Innate Spellcasting ]
  imp:
    hp: 10
    stats: { ac: 13, speed: 40, str: -2, dex: 3, con: 1, wis: 1, cha: 2, cr: 1 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    abilities:
      - { name: Sting (Bite in Beast Form), use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 3d6 } } ] }
    unmodelled: [ Shapechanger, Devil's Sight, Invisibility ]
  invisible stalker:
    hp: 104
    stats: { ac: 14, speed: 50, str: 3, dex: 4, con: 2, wis: 2, cr: 6 }
    immune: [ poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious ]
    statuses: [ resists nonmagical, invisible ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 3 } }
  iron golem:
    hp: 210
    stats: { ac: 20, speed: 30, str: 7, dex: -1, con: 5, int: -4, cha: -5, cr: 16, construct: 1, recharge: 5 }
    immune: [ fire, poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned ]
    statuses: [ immune to nonadamantine, magic resistance ]
    abilities:
      - { name: Poison Breath, use: con blast, costs: { charge: 1 }, tags: [ poison ], with: { dc: 19, dice: 10d8, victims: 2 } }
      - name: Multiattack
        on: action
        do:
          - { name: Sword, use: attack, times: 2, tags: [ slashing, magical ], with: { toHit: 13, dice: 3d10, plus: 7 } }
      - { name: Slam, use: attack, tags: [ bludgeoning, magical ], with: { toHit: 13, dice: 3d8, plus: 7 } }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 13, dice: 3d10, plus: 7 } }
    unmodelled: [ Fire Absorption, Immutable Form ]
  jackal:
    hp: 3
    stats: { ac: 12, speed: 40, str: -1, dex: 2, int: -4, wis: 1, cha: -2 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 1, dice: 1d4, plus: -1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 1, dice: 1d4, plus: -1 } }
  killer whale:
    hp: 90
    stats: { ac: 12, speed: 60, str: 4, con: 1, int: -4, wis: 1, cha: -2, cr: 3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 5d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 5d6, plus: 4 } }
    unmodelled: [ Echolocation ]
  knight:
    hp: 52
    stats: { ac: 18, speed: 30, str: 3, con: 2, cha: 2, conSave: 4, wisSave: 2, cr: 3, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greatsword, use: attack, times: 2, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Heavy Crossbow, use: ranged attack, tags: [ piercing ], range: 3, with: { toHit: 2, dice: 1d10 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Parry, use: parry, with: { amount: 2 } }
    unmodelled: [ Brave, Leadership ]
  kobold:
    hp: 5
    stats: { ac: 12, speed: 30, str: -2, dex: 2, con: -1, int: -1, wis: -2, cha: -1, humanoid: 1 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Dagger, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { name: Sling, use: ranged attack, tags: [ bludgeoning ], range: 1, with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
    unmodelled: [ Sunlight Sensitivity ]
  kraken:
    hp: 472
    stats: { ac: 18, speed: 60, str: 10, con: 7, int: 6, wis: 4, cha: 5, strSave: 17, dexSave: 7, conSave: 14, intSave: 13, wisSave: 11, cr: 23, legendary: 3 }
    immune: [ lightning, frightened, paralyzed ]
    statuses: [ immune to nonmagical ]
    abilities:
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Tentacle, use: attack, times: 3, tags: [ bludgeoning ], range: 1, with: { toHit: 7, dice: 3d6, plus: 10 }, then: [ { give: { status: grappled, with: { escapeDc: 18 } } }, { give: { status: restrained, while: grappled } } ] }
      - { name: Lightning Storm, use: dex blast, range: 4, tags: [ lightning ], with: { dc: 23, dice: 4d10, magic: true, victims: 1 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 3d8, plus: 10 } }
      - { name: Tentacle Attack or Fling (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 1) > 0, then: [ { name: Tentacle Attack or Fling (legendary), use: attack, tags: [ bludgeoning ], range: 1, with: { toHit: 7, dice: 3d6, plus: 10 }, then: [ { give: { status: grappled, with: { escapeDc: 18 } } }, { give: { status: restrained, while: grappled } } ] } ] }
      - { name: Lightning Storm (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 4) > 0, then: [ { name: Lightning Storm (legendary), use: dex blast, range: 4, tags: [ lightning ], with: { dc: 23, dice: 4d10, magic: true, victims: 1 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 3d8, plus: 10 } }
    unmodelled: [ Freedom of Movement, Fling, Ink Cloud, the swallowing of its Bite, part of the grapple of its Tentacle, a further effect of its Lightning Storm, one choice of its Tentacle Attack or Fling ]
  lamia:
    hp: 97
    stats: { ac: 13, speed: 30, str: 3, dex: 1, con: 2, int: 2, wis: 2, cha: 3, cr: 4 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d10, plus: 3 } }
          - { name: Dagger, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d10, plus: 3 } }
    unmodelled: [ Innate Spellcasting, Intoxicating Touch ]
  lemure:
    hp: 13
    stats: { ac: 7, speed: 15, dex: -3, int: -5, cha: -4 }
    resists: [ cold ]
    immune: [ fire, poison, charmed, frightened, poisoned ]
    abilities:
      - { name: Fist, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d4 } }
    unmodelled: [ Devil's Sight ]
  lich:
    hp: 135
    stats: { ac: 17, speed: 30, dex: 3, con: 3, int: 5, wis: 2, cha: 3, conSave: 10, intSave: 12, wisSave: 9, cr: 21, undead: 1, legendary: 3 }
    resists: [ cold, lightning, necrotic ]
    immune: [ poison, charmed, exhaustion, frightened, paralyzed, poisoned ]
    statuses: [ immune to nonmagical ]
    abilities:
      - { name: Paralyzing Touch, use: attack, tags: [ cold ], with: { toHit: 12, dice: 3d6 }, then: [ { use: con save, with: { dc: 18 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] } ] }
      - { name: Disrupt Life (legendary), use: legendary action, takes: { legendary: 3 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Disrupt Life (legendary), use: con blast, range: 0, tags: [ necrotic ], with: { dc: 18, dice: 6d6, magic: true, victims: 4 } } ] }
      - { name: Paralyzing Touch (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Paralyzing Touch (legendary), use: attack, tags: [ cold ], range: 0, with: { toHit: 12, dice: 3d6 }, then: [ { use: con save, with: { dc: 18 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] } ] } ] }
      - { name: Frightening Gaze (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Frightening Gaze (legendary), to: enemies, range: 0, where: not target.inured, count: 1, do: [ { use: wis save, with: { dc: 18, magic: true }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }, { give: inured } ] } ] }
      - { use: opportunity attack, tags: [ cold ], with: { toHit: 12, dice: 3d6 }, then: [ { use: con save, with: { dc: 18 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Spellcasting, Turn Resistance, Cantrip ]
  lion:
    hp: 26
    stats: { ac: 12, speed: 50, str: 3, dex: 2, con: 1, int: -4, wis: 1, cha: -1, cr: 1 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Pounce, use: attack, when: charging, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 }, then: [ { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { name: Claw, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Bite (after Pounce), use: attack, takes: bonus, when: charging, tags: [ piercing ], where: target.prone, with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { name: Run-up, use: run-up }
    unmodelled: [ Running Leap ]
  lizard:
    hp: 2
    stats: { ac: 10, speed: 20, str: -4, int: -5, wis: -1, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 0, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 0, plus: 1 } }
  lizardfolk:
    hp: 22
    stats: { ac: 15, speed: 30, str: 2, con: 1, int: -2, wis: 1, cha: -2, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
          - { name: Heavy Club, use: attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Javelin, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Javelin (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Spiked Shield, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
  mage:
    hp: 40
    stats: { ac: 12, speed: 30, str: -1, dex: 2, int: 3, wis: 1, intSave: 6, wisSave: 4, cr: 6, humanoid: 1 }
    abilities:
      - { name: Dagger, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 2 } }
      - { name: Dagger (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 5, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 2 } }
    unmodelled: [ Spellcasting, armour class 15 by a spell ]
  magma mephit:
    hp: 22
    stats: { ac: 11, speed: 30, str: -1, dex: 1, con: 1, int: -2, recharge: 6 }
    vulnerable: [ cold ]
    immune: [ fire, poison, poisoned ]
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, tags: [ fire ], with: { dc: 11, dice: 2d6, victims: 2 } }
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d4, plus: 1 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d4 } } ] }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, dice: 1d4, plus: 1 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d4 } } ] }
      - { name: Death Burst, use: dex blast, on: death, tags: [ fire ], with: { dc: 11, dice: 2d6, victims: 1 } }
    unmodelled: [ False Appearance, Innate Spellcasting ]
  magmin:
    hp: 9
    stats: { ac: 14, speed: 30, str: -2, dex: 2, con: 1, int: -1 }
    immune: [ fire ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Touch, use: attack, tags: [ fire ], with: { toHit: 4, dice: 2d6 } }
      - { use: opportunity attack, tags: [ fire ], with: { toHit: 4, dice: 2d6 } }
      - { name: Death Burst, use: dex blast, on: death, tags: [ fire ], with: { dc: 11, dice: 2d6, victims: 2 } }
    unmodelled: [ Ignited Illumination, the lasting damage of its Touch ]
  mammoth:
    hp: 126
    stats: { ac: 13, speed: 40, str: 7, dex: -1, con: 5, int: -4, cha: -2, cr: 6 }
    abilities:
      - { name: Trampling Charge, use: attack, when: charging, tags: [ piercing ], with: { toHit: 10, dice: 4d8, plus: 7 }, then: [ { use: str save, with: { dc: 18 }, then: [ { give: prone } ] } ] }
      - { name: Stomp, use: attack, when: count(enemies where distance <= 0 and (target.prone)) > 0, tags: [ bludgeoning ], where: target.prone, with: { toHit: 10, dice: 4d10, plus: 7 } }
      - { name: Gore, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 4d8, plus: 7 } }
      - { name: Stomp (after Trampling Charge), use: attack, takes: bonus, when: charging, tags: [ bludgeoning ], where: target.prone, with: { toHit: 10, dice: 4d10, plus: 7 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 4d8, plus: 7 } }
      - { name: Run-up, use: run-up }
  manticore:
    hp: 68
    stats: { ac: 14, speed: 50, str: 3, dex: 3, con: 3, int: -2, wis: 1, cha: -1, cr: 3 }
    abilities:
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Tail Spike, use: ranged attack, times: 3, tags: [ piercing ], range: 3, with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { name: Claw, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
    unmodelled: [ Tail Spike Regrowth ]
  marilith:
    hp: 189
    stats: { ac: 18, speed: 40, str: 4, dex: 5, con: 5, int: 4, wis: 3, cha: 5, strSave: 9, conSave: 10, wisSave: 8, chaSave: 10, cr: 16 }
    resists: [ cold, fire, lightning ]
    immune: [ poison, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Longsword, use: attack, times: 6, tags: [ slashing, magical ], with: { toHit: 9, dice: 2d8, plus: 4 } }
          - { name: Tail, use: attack, tags: [ bludgeoning, magical ], with: { toHit: 9, dice: 2d10, plus: 4 }, then: [ { give: { status: grappled, with: { escapeDc: 19 } } } ] }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 9, dice: 2d10, plus: 4 }, then: [ { give: { status: grappled, with: { escapeDc: 19 } } } ] }
      - { name: Parry, use: parry, with: { amount: 5 } }
    unmodelled: [ Reactive, Teleport, part of the grapple of its Tail ]
  mastiff:
    hp: 5
    stats: { ac: 12, speed: 40, str: 1, dex: 2, con: 1, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: str save, with: { dc: 11 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d6, plus: 1 }, then: [ { use: str save, with: { dc: 11 }, then: [ { give: prone } ] } ] }
  medusa:
    hp: 127
    stats: { ac: 15, speed: 30, dex: 2, con: 3, int: 1, wis: 1, cha: 2, cr: 6 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Snake Hair, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 4d6 } } ] }
          - { name: Shortsword, use: attack, times: 2, tags: [ piercing ], with: { toHit: 5, dice: 1d6, plus: 2 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 2, tags: [ piercing ], range: 5, with: { toHit: 5, dice: 1d8, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 2 }, then: [ { use: extra, tags: [ poison ], with: { dice: 4d6 } } ] }
    unmodelled: [ Petrifying Gaze ]
  merfolk:
    hp: 11
    stats: { ac: 11, speed: 40, dex: 1, con: 1, cha: 1, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Spear, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 1d8 } }
      - { name: Spear (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 2, dice: 1d6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, dice: 1d8 } }
  merrow:
    hp: 45
    stats: { ac: 13, speed: 40, str: 4, con: 2, int: -1, cha: -1, cr: 2 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d8, plus: 4 } }
          - { name: Harpoon, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { name: Harpoon (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d4, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 4 } }
    unmodelled: [ a further effect of its Harpoon ]
  mimic:
    hp: 58
    stats: { ac: 12, speed: 15, str: 3, dex: 1, con: 2, int: -3, wis: 1, cha: -1, cr: 2 }
    immune: [ acid, prone ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d8 } } ] }
      - { name: Pseudopod, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d8 } } ] }
    unmodelled: [ Shapechanger, Adhesive (Object Form Only), False Appearance (Object Form Only), Grappler, a further effect of its Pseudopod ]
  minotaur:
    hp: 76
    stats: { ac: 14, speed: 40, str: 4, con: 3, int: -2, wis: 3, cha: -1, cr: 3 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 4 }, then: [ { use: extra, tags: [ piercing ], with: { dice: 2d8 } }, { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - { name: Greataxe, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d12, plus: 4 } }
      - { name: Gore, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 6, dice: 2d12, plus: 4 } }
      - { name: Run-up, use: run-up }
      - { name: Reckless, use: reckless attack }
  minotaur skeleton:
    hp: 67
    stats: { ac: 12, speed: 40, str: 4, con: 2, int: -2, wis: -1, cha: -3, cr: 2, undead: 1 }
    vulnerable: [ bludgeoning ]
    immune: [ poison, exhaustion, poisoned ]
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 4 }, then: [ { use: extra, tags: [ piercing ], with: { dice: 2d8 } }, { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - { name: Greataxe, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d12, plus: 4 } }
      - { name: Gore, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 6, dice: 2d12, plus: 4 } }
      - { name: Run-up, use: run-up }
  mule:
    hp: 11
    stats: { ac: 10, speed: 40, str: 2, con: 1, int: -4, cha: -3 }
    abilities:
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d4, plus: 2 } }
    unmodelled: [ Sure-Footed ]
  mummy:
    hp: 58
    stats: { ac: 11, speed: 20, str: 3, dex: -1, con: 2, int: -2, cha: 1, wisSave: 2, cr: 3, undead: 1 }
    vulnerable: [ fire ]
    immune: [ necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Rotting Fist, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 3d6 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 3d6 } } ] }
    unmodelled: [ Dreadful Glare, the curse of its Rotting Fist ]
  mummy lord:
    hp: 97
    stats: { ac: 17, speed: 20, str: 4, con: 3, wis: 4, cha: 3, conSave: 8, intSave: 5, wisSave: 9, chaSave: 8, cr: 15, undead: 1, legendary: 3 }
    vulnerable: [ fire ]
    immune: [ necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned ]
    statuses: [ immune to nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Rotting Fist, use: attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d6, plus: 4 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 6d6 } } ] }
      - { name: Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Attack (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 9, dice: 3d6, plus: 4 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 6d6 } } ] } ] }
      - { name: Blinding Dust (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Blinding Dust (legendary), use: con blast, range: 0, with: { dc: 16, magic: true, victims: 1 }, then: [ { give: { status: blinded, until: turn end } } ] } ] }
      - { name: Blasphemous Word (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Blasphemous Word (legendary), use: con blast, range: 0, with: { dc: 16, magic: true, victims: 2 }, then: [ { give: { status: stunned, until: giver turn end } } ] } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d6, plus: 4 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 6d6 } } ] }
    unmodelled: [ Spellcasting, Dreadful Glare, Channel Negative Energy, Whirlwind of Sand, the curse of its Rotting Fist, one choice of its Attack ]
  nalfeshnee:
    hp: 184
    stats: { ac: 18, speed: 30, str: 5, con: 6, int: 4, wis: 1, cha: 2, conSave: 11, intSave: 9, wisSave: 6, chaSave: 7, cr: 13, recharge: 5 }
    resists: [ cold, fire, lightning ]
    immune: [ poison, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - name: Multiattack (Horror Nimbus)
        on: action
        costs: { charge: 1 }
        do:
          - name: Horror Nimbus
            to: enemies
            range: 0
            where: not target.inured
            count: 3
            do:
              - { use: wis save, with: { dc: 15, magic: true }, then: [ { give: { status: frightened, lasts: 10, with: { saveEnds: needed } } } ] }
              - { give: inured }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 5d10, plus: 5 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 10, dice: 3d6, plus: 5 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 5d10, plus: 5 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 10, dice: 3d6, plus: 5 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 5d10, plus: 5 } }
    unmodelled: [ Teleport ]
  night hag:
    hp: 112
    stats: { ac: 17, speed: 30, str: 4, dex: 2, con: 3, int: 3, wis: 2, cha: 3, cr: 5 }
    resists: [ cold, fire ]
    immune: [ charmed ]
    statuses: [ resists unsilvered, magic resistance ]
    abilities:
      - { name: Claws (Hag Form Only), use: attack, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 4 } }
    unmodelled: [ Innate Spellcasting, Night Hag Items, Change Shape, Etherealness, Nightmare Haunting ]
  nightmare:
    hp: 68
    stats: { ac: 13, speed: 90, str: 4, dex: 2, con: 3, wis: 1, cha: 2, cr: 3 }
    immune: [ fire ]
    abilities:
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d8, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d8, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } } ] }
    unmodelled: [ Confer Fire Resistance, Ethereal Stride ]
  noble:
    hp: 9
    stats: { ac: 15, speed: 30, dex: 1, int: 1, wis: 2, cha: 3, humanoid: 1 }
    abilities:
      - { name: Rapier, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
      - { name: Parry, use: parry, with: { amount: 2 } }
  ochre jelly:
    hp: 45
    stats: { ac: 8, speed: 10, str: 2, dex: -2, con: 2, int: -4, wis: -2, cha: -5, cr: 2 }
    resists: [ acid ]
    immune: [ lightning, slashing, blinded, charmed, exhaustion, frightened, prone ]
    abilities:
      - { name: Pseudopod, use: attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 2d6, plus: 2 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d6 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 2d6, plus: 2 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d6 } } ] }
    unmodelled: [ Amorphous, Spider Climb, Split ]
  octopus:
    hp: 3
    stats: { ac: 12, speed: 30, str: -3, dex: 2, int: -4, cha: -3 }
    abilities:
      - { name: Tentacles, use: attack, tags: [ bludgeoning ], where: target.grappled or not holding, with: { toHit: 4, plus: 1 }, then: [ { give: { status: grappled, with: { escapeDc: 10 } } }, hold on ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 4, plus: 1 }, then: [ { give: { status: grappled, with: { escapeDc: 10 } } }, hold on ] }
    unmodelled: [ Underwater Camouflage, Ink Cloud ]
  ogre:
    hp: 59
    stats: { ac: 11, speed: 40, str: 4, dex: -1, con: 3, int: -3, wis: -2, cha: -2, cr: 2 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Greatclub, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d8, plus: 4 } }
      - { name: Javelin, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { name: Javelin (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d8, plus: 4 } }
  ogre zombie:
    hp: 85
    stats: { ac: 8, speed: 30, str: 4, dex: -2, con: 4, int: -4, wis: -2, cha: -3, wisSave: 0, cr: 2, undead: 1 }
    immune: [ poison, poisoned ]
    abilities:
      - { name: Morningstar, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d8, plus: 4 } }
      - { name: Undead Fortitude, use: undead fortitude }
  oni:
    hp: 110
    stats: { ac: 16, speed: 30, str: 4, con: 3, int: 2, wis: 1, cha: 2, dexSave: 3, conSave: 6, wisSave: 4, chaSave: 5, cr: 7 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Glaive, use: attack, times: 2, tags: [ slashing, magical ], with: { toHit: 7, dice: 2d10, plus: 4 } }
      - { name: Claw (Oni Form Only), use: attack, tags: [ slashing, magical ], with: { toHit: 7, dice: 1d8, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 7, dice: 2d10, plus: 4 } }
      - { name: Regeneration, use: regeneration, with: { amount: 10 } }
    unmodelled: [ Innate Spellcasting, Change Shape, the other damage dice of its Glaive ]
  orc:
    hp: 15
    stats: { ac: 13, speed: 30, str: 3, dex: 1, con: 3, int: -2, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Greataxe, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d12, plus: 3 } }
      - { name: Javelin, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Javelin (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d12, plus: 3 } }
    unmodelled: [ Aggressive ]
  otyugh:
    hp: 114
    stats: { ac: 14, speed: 30, str: 3, con: 4, int: -2, wis: 1, cha: -2, conSave: 7, cr: 5 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 3 } }
          - { name: Tentacle, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 6, dice: 1d8, plus: 3 }, then: [ { use: extra, tags: [ piercing ], with: { dice: 1d8 } }, { give: { status: grappled, with: { escapeDc: 13 } } }, { give: { status: restrained, while: grappled } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 2d8, plus: 3 } }
    unmodelled: [ Tentacle Slam, the disease of its Bite, part of the grapple of its Tentacle ]
  owl:
    hp: 1
    stats: { ac: 11, speed: 60, str: -4, dex: 1, con: -1, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Talons, use: attack, tags: [ slashing ], with: { toHit: 3, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 3, plus: 1 } }
    unmodelled: [ Flyby ]
  owlbear:
    hp: 59
    stats: { ac: 13, speed: 40, str: 5, dex: 1, con: 3, int: -4, wis: 1, cha: -2, cr: 3 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 1d10, plus: 5 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 5 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 5 } }
  panther:
    hp: 13
    stats: { ac: 12, speed: 50, str: 2, dex: 2, int: -4, wis: 2, cha: -2 }
    abilities:
      - { name: Pounce, use: attack, when: charging, tags: [ slashing ], with: { toHit: 4, dice: 1d4, plus: 2 }, then: [ { use: str save, with: { dc: 12 }, then: [ { give: prone } ] } ] }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Claw, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { name: Bite (after Pounce), use: attack, takes: bonus, when: charging, tags: [ piercing ], where: target.prone, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Run-up, use: run-up }
  pegasus:
    hp: 59
    stats: { ac: 12, speed: 90, str: 4, dex: 2, con: 3, wis: 2, cha: 1, dexSave: 4, wisSave: 4, chaSave: 3, cr: 2 }
    abilities:
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
  phase spider:
    hp: 32
    stats: { ac: 13, speed: 30, str: 2, dex: 2, con: 1, int: -2, cha: -2, cr: 3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 4d8 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: con save, tags: [ poison ], with: { dc: 11, dice: 4d8 } } ] }
    unmodelled: [ Ethereal Jaunt, Spider Climb, Web Walker, the effect at 0 hit points of its Bite ]
  pit fiend:
    hp: 300
    stats: { ac: 19, speed: 60, str: 8, dex: 2, con: 7, int: 6, wis: 4, cha: 7, dexSave: 8, conSave: 13, wisSave: 10, cr: 20 }
    resists: [ cold ]
    immune: [ fire, poison, poisoned ]
    statuses: [ resists unsilvered, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing, magical ], with: { toHit: 14, dice: 4d6, plus: 8 }, then: [ { use: con save, with: { dc: 21 }, then: [ { give: { status: poisoned, with: { saveEnds: needed } } } ] } ] }
          - { name: Claw, use: attack, tags: [ slashing, magical ], with: { toHit: 14, dice: 2d8, plus: 8 } }
          - { name: Mace, use: attack, tags: [ bludgeoning, magical ], with: { toHit: 14, dice: 2d6, plus: 8 }, then: [ { use: extra, tags: [ fire, magical ], with: { dice: 6d6 } } ] }
          - { name: Tail, use: attack, tags: [ bludgeoning, magical ], with: { toHit: 14, dice: 3d10, plus: 8 } }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 14, dice: 2d6, plus: 8 }, then: [ { use: extra, tags: [ fire, magical ], with: { dice: 6d6 } } ] }
    unmodelled: [ Fear Aura, Innate Spellcasting, the lasting damage of its Bite ]
  planetar:
    hp: 200
    stats: { ac: 19, speed: 120, str: 7, dex: 5, con: 7, int: 4, wis: 6, cha: 7, conSave: 12, wisSave: 11, chaSave: 12, cr: 16 }
    resists: [ radiant ]
    immune: [ charmed, exhaustion, frightened ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greatsword, use: attack, times: 2, tags: [ slashing, magical ], with: { toHit: 12, dice: 4d6, plus: 7 }, then: [ { use: extra, tags: [ radiant, magical ], with: { dice: 5d8 } } ] }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 12, dice: 4d6, plus: 7 }, then: [ { use: extra, tags: [ radiant, magical ], with: { dice: 5d8 } } ] }
    unmodelled: [ Innate Spellcasting, Healing Touch ]
  plesiosaurus:
    hp: 68
    stats: { ac: 13, speed: 40, str: 4, dex: 2, con: 3, int: -4, wis: 1, cha: -3, cr: 2 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 3d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 3d6, plus: 4 } }
  poisonous snake:
    hp: 2
    stats: { ac: 13, speed: 30, str: -4, dex: 3, int: -5, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 10, dice: 2d4 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 10, dice: 2d4 } } ] }
  polar bear:
    hp: 42
    stats: { ac: 12, speed: 40, str: 5, con: 3, int: -4, wis: 1, cha: -2, cr: 2 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 1d8, plus: 5 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 5 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 5 } }
  pony:
    hp: 11
    stats: { ac: 10, speed: 40, str: 2, con: 1, int: -4, cha: -2 }
    abilities:
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 2d4, plus: 2 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 2d4, plus: 2 } }
  priest:
    hp: 27
    stats: { ac: 13, speed: 25, con: 1, int: 1, wis: 3, cha: 1, cr: 2, humanoid: 1 }
    abilities:
      - { name: Mace, use: attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d6 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 2, dice: 1d6 } }
    unmodelled: [ Divine Eminence, Spellcasting ]
  pseudodragon:
    hp: 7
    stats: { ac: 13, speed: 60, str: -2, dex: 2, con: 1, wis: 1 }
    statuses: [ magic resistance ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { name: Sting, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 }, then: [ { use: con save, with: { dc: 11 }, then: [ { give: { status: poisoned, until: rest } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
    unmodelled: [ the sleep of its Sting ]
  purple worm:
    hp: 247
    stats: { ac: 18, speed: 50, str: 9, dex: -2, con: 6, int: -5, wis: -1, cha: -3, conSave: 11, wisSave: 4, cr: 15 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 9, dice: 3d8, plus: 9 } }
          - { name: Tail Stinger, use: attack, tags: [ piercing ], with: { toHit: 9, dice: 3d6, plus: 9 }, then: [ { use: con save, tags: [ poison ], with: { dc: 19, dice: 12d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 9, dice: 3d6, plus: 9 }, then: [ { use: con save, tags: [ poison ], with: { dc: 19, dice: 12d6 } } ] }
    unmodelled: [ Tunneler, the swallowing of its Bite ]
  quasit:
    hp: 7
    stats: { ac: 13, speed: 40, str: -3, dex: 3, int: -2, cr: 1 }
    resists: [ cold, fire, lightning ]
    immune: [ poison, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - { name: Claw (Bite in Beast Form), use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 3 }, then: [ { use: con save, tags: [ poison ], with: { dc: 10, dice: 2d4, half: false }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 3 }, then: [ { use: con save, tags: [ poison ], with: { dc: 10, dice: 2d4, half: false }, then: [ { give: { status: poisoned, lasts: 10, with: { saveEnds: needed } } } ] } ] }
    unmodelled: [ Shapechanger, Scare, Invisibility ]
  quipper:
    hp: 1
    stats: { ac: 13, speed: 40, str: -4, dex: 3, con: -1, int: -5, wis: -2, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, plus: 1, advantage: target.hp < target.maxHp } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, plus: 1, advantage: target.hp < target.maxHp } }
  rakshasa:
    hp: 110
    stats: { ac: 16, speed: 40, str: 2, dex: 3, con: 4, int: 1, wis: 3, cha: 5, cr: 13 }
    statuses: [ immune to nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 2 } }
    unmodelled: [ Limited Magic Immunity, Innate Spellcasting, vulnerability to piercing from magic weapons wielded by good creatures, the curse of its Claw ]
  rat:
    hp: 1
    stats: { ac: 10, speed: 20, str: -4, con: -1, int: -4, cha: -3 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 0, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 0, plus: 1 } }
  raven:
    hp: 1
    stats: { ac: 12, speed: 50, str: -4, dex: 2, con: -1, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 4, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, plus: 1 } }
  red dragon wyrmling:
    hp: 75
    stats: { ac: 17, speed: 60, str: 4, con: 3, int: 1, cha: 2, dexSave: 2, conSave: 5, wisSave: 2, chaSave: 4, cr: 4, recharge: 5 }
    immune: [ fire ]
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, tags: [ fire ], with: { dc: 13, dice: 7d6, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
  reef shark:
    hp: 22
    stats: { ac: 12, speed: 40, str: 2, dex: 1, con: 1, int: -5, cha: -3 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
  remorhaz:
    hp: 195
    stats: { ac: 17, speed: 30, str: 7, dex: 1, con: 5, int: -3, cha: -3, cr: 11 }
    immune: [ cold, fire ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or not holding, with: { toHit: 11, dice: 6d10, plus: 7 }, then: [ { use: extra, tags: [ fire ], with: { dice: 3d6 } }, { give: { status: grappled, with: { escapeDc: 17 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 11, dice: 6d10, plus: 7 }, then: [ { use: extra, tags: [ fire ], with: { dice: 3d6 } }, { give: { status: grappled, with: { escapeDc: 17 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { name: Heated Body, use: hurtful touch, tags: [ fire ], with: { dice: 3d6 } }
    unmodelled: [ Swallow ]
  rhinoceros:
    hp: 45
    stats: { ac: 11, speed: 40, str: 5, dex: -1, con: 2, int: -4, wis: 1, cha: -2, cr: 2 }
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d8, plus: 5 }, then: [ { use: extra, tags: [ bludgeoning ], with: { dice: 2d8 } }, { use: str save, with: { dc: 15 }, then: [ { give: prone } ] } ] }
      - { name: Gore, use: attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d8, plus: 5 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d8, plus: 5 } }
      - { name: Run-up, use: run-up }
  riding horse:
    hp: 13
    stats: { ac: 10, speed: 60, str: 3, con: 1, int: -4, cha: -2 }
    abilities:
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d4, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d4, plus: 3 } }
  roc:
    hp: 248
    stats: { ac: 15, speed: 120, str: 9, con: 5, int: -4, cha: -1, dexSave: 4, conSave: 9, wisSave: 4, chaSave: 3, cr: 11 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 13, dice: 4d8, plus: 9 } }
          - { name: Talons, use: attack, tags: [ slashing ], where: target.grappled or not holding, with: { toHit: 13, dice: 4d6, plus: 9 }, then: [ { give: { status: grappled, with: { escapeDc: 19 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 13, dice: 4d8, plus: 9 } }
  roper:
    hp: 93
    stats: { ac: 20, speed: 10, str: 4, dex: -1, con: 3, int: -2, wis: 3, cha: -2, cr: 5 }
    abilities:
      - name: Multiattack
        on: action
        tactics: { when: count(enemies where distance <= 0) > 0 }
        do:
          - { name: Tendril, use: attack, times: 4, range: 1, with: { toHit: 7 }, then: [ { give: { status: grappled, with: { escapeDc: 15 } } } ] }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 4d8, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 4d8, plus: 4 } }
    unmodelled: [ False Appearance, Grasping Tendrils, Spider Climb, Reel, part of the grapple of its Tendril ]
  rug of smothering:
    hp: 33
    stats: { ac: 12, speed: 10, str: 3, dex: 2, int: -5, wis: -4, cha: -5, cr: 2, construct: 1 }
    immune: [ poison, psychic, blinded, charmed, frightened, paralyzed, petrified, poisoned ]
    abilities:
      - { name: Smother, use: attack, with: { toHit: 5 }, then: [ { give: { status: grappled, with: { escapeDc: 13 } } } ] }
      - { use: opportunity attack, with: { toHit: 5 }, then: [ { give: { status: grappled, with: { escapeDc: 13 } } } ] }
    unmodelled: [ Antimagic Susceptibility, Damage Transfer, False Appearance, the lasting damage of its Smother ]
  rust monster:
    hp: 27
    stats: { ac: 14, speed: 40, str: 1, dex: 1, con: 1, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
    unmodelled: [ Rust Metal, Antennae ]
  saber-toothed tiger:
    hp: 52
    stats: { ac: 12, speed: 40, str: 4, dex: 2, con: 2, int: -4, wis: 1, cha: -1, cr: 2 }
    abilities:
      - { name: Pounce, use: attack, when: charging, tags: [ slashing ], with: { toHit: 6, dice: 2d6, plus: 5 }, then: [ { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - { name: Claw, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d6, plus: 5 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 5 } }
      - { name: Bite (after Pounce), use: attack, takes: bonus, when: charging, tags: [ piercing ], where: target.prone, with: { toHit: 6, dice: 1d10, plus: 5 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 6, dice: 2d6, plus: 5 } }
      - { name: Run-up, use: run-up }
  sahuagin:
    hp: 22
    stats: { ac: 12, speed: 40, str: 1, con: 1, int: 1, wis: 1, cha: -1, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d4, plus: 1, advantage: target.hp < target.maxHp } }
          - { name: Spear, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1, advantage: target.hp < target.maxHp } }
      - { name: Spear (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 3, dice: 1d6, plus: 1, advantage: target.hp < target.maxHp } }
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 3, dice: 1d4, plus: 1, advantage: target.hp < target.maxHp } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1, advantage: target.hp < target.maxHp } }
    unmodelled: [ Shark Telepathy ]
  salamander:
    hp: 90
    stats: { ac: 15, speed: 30, str: 4, dex: 2, con: 2, cha: 1, cr: 5 }
    vulnerable: [ cold ]
    immune: [ fire ]
    statuses: [ resists nonmagical ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Spear, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d8, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
          - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d6, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } }, { give: { status: grappled, with: { escapeDc: 14 } } } ] }
      - { name: Spear (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 7, dice: 2d6, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d6, plus: 4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 2d6 } }, { give: { status: grappled, with: { escapeDc: 14 } } } ] }
      - { name: Heated Body, use: hurtful touch, tags: [ fire ], with: { dice: 2d6 } }
    unmodelled: [ part of the grapple of its Tail ]
  satyr:
    hp: 31
    stats: { ac: 14, speed: 40, str: 1, dex: 3, int: 1, cha: 2 }
    statuses: [ magic resistance ]
    abilities:
      - { name: Shortsword, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Shortbow, use: ranged attack, tags: [ piercing ], range: 2, with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Ram, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 2d4, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
  scorpion:
    hp: 1
    stats: { ac: 11, speed: 10, str: -4, con: -1, int: -5, wis: -1, cha: -4 }
    abilities:
      - { name: Sting, use: attack, tags: [ piercing ], with: { toHit: 2, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 9, dice: 1d8 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 9, dice: 1d8 } } ] }
  scout:
    hp: 16
    stats: { ac: 13, speed: 30, dex: 2, con: 1, wis: 1, humanoid: 1 }
    abilities:
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 2, tags: [ piercing ], range: 5, with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { name: Shortsword, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
  sea hag:
    hp: 52
    stats: { ac: 14, speed: 40, str: 3, dex: 1, con: 3, int: 1, wis: 1, cha: 1, cr: 2 }
    abilities:
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
    unmodelled: [ Horrific Appearance, Death Glare, Illusory Appearance ]
  sea horse:
    hp: 1
    stats: { ac: 11, speed: 20, str: -5, dex: 1, con: -1, int: -5, cha: -4 }
  shadow:
    hp: 16
    stats: { ac: 12, speed: 40, str: -2, dex: 2, con: 1, int: -2, cha: -1, undead: 1 }
    resists: [ acid, cold, fire, lightning, thunder ]
    vulnerable: [ radiant ]
    immune: [ necrotic, poison, exhaustion, frightened, grappled, paralyzed, petrified, poisoned, prone, restrained ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Strength Drain, use: attack, tags: [ necrotic ], with: { toHit: 4, dice: 2d6, plus: 2 } }
      - { use: opportunity attack, tags: [ necrotic ], with: { toHit: 4, dice: 2d6, plus: 2 } }
    unmodelled: [ Amorphous, Shadow Stealth, Sunlight Weakness, the draining of its Strength Drain ]
  shambling mound:
    hp: 136
    stats: { ac: 15, speed: 20, str: 4, dex: -1, con: 3, int: -3, cha: -3, cr: 5 }
    resists: [ cold, fire ]
    immune: [ lightning, blinded, exhaustion ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d8, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d8, plus: 4 } }
    unmodelled: [ Lightning Absorption, Engulf, the conditions of its Multiattack ]
  shield guardian:
    hp: 142
    stats: { ac: 17, speed: 30, str: 4, dex: -1, con: 4, int: -2, cha: -4, cr: 7, construct: 1 }
    immune: [ poison, charmed, exhaustion, frightened, paralyzed, poisoned ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Fist, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { name: Regeneration, use: regeneration, with: { amount: 10 } }
    unmodelled: [ Bound, Spell Storing, Shield ]
  shrieker:
    hp: 13
    stats: { ac: 5, speed: 0, str: -5, dex: -5, int: -5, wis: -4, cha: -5 }
    immune: [ blinded, frightened ]
    unmodelled: [ False Appearance, Shriek ]
  silver dragon wyrmling:
    hp: 45
    stats: { ac: 17, speed: 60, str: 4, con: 3, int: 1, cha: 2, dexSave: 2, conSave: 5, wisSave: 2, chaSave: 4, cr: 2, recharge: 5 }
    immune: [ cold ]
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, tags: [ cold ], with: { dc: 13, dice: 4d8, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 } }
      - { name: Paralyzing Breath, use: con blast, costs: { charge: 1 }, with: { dc: 13, victims: 2 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 1d10, plus: 4 } }
  skeleton:
    hp: 13
    stats: { ac: 13, speed: 30, dex: 2, con: 2, int: -2, wis: -1, cha: -3, undead: 1 }
    vulnerable: [ bludgeoning ]
    immune: [ poison, poisoned, exhaustion ]
    abilities:
      - { name: Shortsword, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Shortbow, use: ranged attack, tags: [ piercing ], range: 2, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
  solar:
    hp: 243
    stats: { ac: 21, speed: 150, str: 8, dex: 6, con: 8, int: 7, wis: 7, cha: 10, intSave: 14, wisSave: 14, chaSave: 17, cr: 21, legendary: 3 }
    resists: [ radiant ]
    immune: [ necrotic, poison, charmed, exhaustion, frightened, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greatsword, use: attack, times: 2, tags: [ slashing, magical ], with: { toHit: 15, dice: 4d6, plus: 8 }, then: [ { use: extra, tags: [ radiant, magical ], with: { dice: 6d8 } } ] }
      - { name: Slaying Longbow, use: ranged attack, tags: [ piercing, magical ], range: 5, with: { toHit: 13, dice: 2d8, plus: 6 }, then: [ { use: extra, tags: [ radiant, magical ], with: { dice: 6d8 } } ] }
      - { name: Searing Burst (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Searing Burst (legendary), use: dex blast, range: 0, tags: [ fire ], with: { dc: 23, dice: 4d6 + 4d6, magic: true, victims: 2 } } ] }
      - { use: opportunity attack, tags: [ slashing, magical ], with: { toHit: 15, dice: 4d6, plus: 8 }, then: [ { use: extra, tags: [ radiant, magical ], with: { dice: 6d8 } } ] }
    unmodelled: [ Innate Spellcasting, Flying Sword, Healing Touch, Teleport, Blinding Gaze, a further effect of its Slaying Longbow, the second kind of damage (dealt as the first) of its Searing Burst ]
  specter:
    hp: 22
    stats: { ac: 12, speed: 50, str: -5, dex: 2, cr: 1, undead: 1 }
    resists: [ acid, cold, fire, lightning, thunder ]
    immune: [ necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Life Drain, use: attack, tags: [ necrotic ], with: { toHit: 4, dice: 3d6 } }
      - { use: opportunity attack, tags: [ necrotic ], with: { toHit: 4, dice: 3d6 } }
    unmodelled: [ Incorporeal Movement, Sunlight Sensitivity, the draining of its Life Drain ]
  spider:
    hp: 1
    stats: { ac: 12, speed: 20, str: -4, dex: 2, con: -1, int: -5, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 9, dice: 1d4, half: false } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, plus: 1 }, then: [ { use: con save, tags: [ poison ], with: { dc: 9, dice: 1d4, half: false } } ] }
    unmodelled: [ Spider Climb, Web Walker ]
  spirit naga:
    hp: 75
    stats: { ac: 15, speed: 40, str: 4, dex: 3, con: 2, int: 3, wis: 2, cha: 3, dexSave: 6, conSave: 5, wisSave: 5, chaSave: 6, cr: 8 }
    immune: [ poison, charmed, poisoned ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 1d6, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 13, dice: 7d8 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 1d6, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 13, dice: 7d8 } } ] }
    unmodelled: [ Spellcasting ]
  sprite:
    hp: 2
    stats: { ac: 15, speed: 40, str: -4, dex: 4, int: 2, wis: 1 }
    abilities:
      - { name: Shortbow, use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 6, plus: 1 }, then: [ { use: con save, with: { dc: 10 }, then: [ { give: { status: poisoned, lasts: 10 } } ] } ] }
      - { name: Longsword, use: attack, tags: [ slashing ], with: { toHit: 2, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 2, plus: 1 } }
    unmodelled: [ Heart Sight, Invisibility, the sleep of its Shortbow ]
  spy:
    hp: 27
    stats: { ac: 12, speed: 30, dex: 2, int: 1, wis: 2, cha: 3, cr: 1, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Shortsword, use: attack, times: 2, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 }, then: [ { use: sneak damage, with: { dice: 2d6 } } ] }
      - { name: Hand Crossbow, use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 }, then: [ { use: sneak damage, with: { dice: 2d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 }, then: [ { use: sneak damage, with: { dice: 2d6 } } ] }
    unmodelled: [ Cunning Action ]
  steam mephit:
    hp: 21
    stats: { ac: 10, speed: 30, str: -3, cha: 1, recharge: 6 }
    immune: [ fire, poison, poisoned ]
    abilities:
      - { name: Steam Breath, use: dex blast, costs: { charge: 1 }, tags: [ fire ], with: { dc: 10, dice: 1d8, victims: 2 } }
      - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 2, dice: 1d4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d4 } } ] }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 2, dice: 1d4 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d4 } } ] }
      - { name: Death Burst, use: dex blast, on: death, tags: [ fire ], with: { dc: 10, dice: 1d8, half: false, victims: 1 } }
    unmodelled: [ Innate Spellcasting ]
  stirge:
    hp: 2
    stats: { ac: 14, speed: 40, str: -3, dex: 3, int: -4, wis: -1, cha: -2 }
    abilities:
      - { name: Blood Drain, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d4, plus: 3 } }
    unmodelled: [ the attaching of its Blood Drain ]
  stone giant:
    hp: 126
    stats: { ac: 17, speed: 40, str: 6, dex: 2, con: 5, wis: 1, cha: -1, dexSave: 5, conSave: 8, wisSave: 4, cr: 7 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greatclub, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d8, plus: 6 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 2, with: { toHit: 9, dice: 4d10, plus: 6 }, then: [ { use: str save, with: { dc: 17 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 3d8, plus: 6 } }
    unmodelled: [ Stone Camouflage, Rock Catching ]
  stone golem:
    hp: 178
    stats: { ac: 17, speed: 30, str: 6, dex: -1, con: 5, int: -4, cha: -5, cr: 10, construct: 1 }
    immune: [ poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned ]
    statuses: [ immune to nonadamantine, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning, magical ], with: { toHit: 10, dice: 3d8, plus: 6 } }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 10, dice: 3d8, plus: 6 } }
    unmodelled: [ Immutable Form, Slow ]
  storm giant:
    hp: 230
    stats: { ac: 16, speed: 50, str: 9, dex: 2, con: 5, int: 3, wis: 4, cha: 4, strSave: 14, conSave: 10, wisSave: 9, chaSave: 9, cr: 13, recharge: 5 }
    resists: [ cold ]
    immune: [ lightning, thunder ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Strike, use: dex blast, costs: { charge: 1 }, range: 16, tags: [ lightning ], with: { dc: 17, dice: 12d8, magic: true, victims: 2 } }
      - name: Multiattack
        on: action
        do:
          - { name: Greatsword, use: attack, times: 2, tags: [ slashing ], with: { toHit: 14, dice: 6d6, plus: 9 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 2, with: { toHit: 14, dice: 4d12, plus: 9 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 14, dice: 6d6, plus: 9 } }
    unmodelled: [ Innate Spellcasting ]
  succubus/incubus:
    hp: 66
    stats: { ac: 15, speed: 60, str: -1, dex: 3, con: 1, int: 2, wis: 1, cha: 5, cr: 4 }
    resists: [ cold, fire, lightning, poison ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Claw (Fiend Form Only), use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
    unmodelled: [ Shapechanger, Charm, Draining Kiss, Etherealness ]
  swarm of bats:
    hp: 22
    stats: { ac: 12, speed: 30, str: -3, dex: 2, int: -4, wis: 1, cha: -3 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 2d4 if 2 * hp > maxHp else 1d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 2d4 if 2 * hp > maxHp else 1d4 } }
    unmodelled: [ Echolocation ]
  swarm of beetles:
    hp: 22
    stats: { ac: 12, speed: 20, str: -4, dex: 1, int: -5, wis: -2, cha: -5 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
  swarm of centipedes:
    hp: 22
    stats: { ac: 12, speed: 20, str: -4, dex: 1, int: -5, wis: -2, cha: -5 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
    unmodelled: [ the effect at 0 hit points of its Bites ]
  swarm of insects:
    hp: 22
    stats: { ac: 12, speed: 20, str: -4, dex: 1, int: -5, wis: -2, cha: -5 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
  swarm of poisonous snakes:
    hp: 36
    stats: { ac: 14, speed: 30, str: -1, dex: 4, int: -5, cha: -4, cr: 2 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6 if 2 * hp > maxHp else 1d6 }, then: [ { use: con save, tags: [ poison ], with: { dc: 10, dice: 4d6 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6 if 2 * hp > maxHp else 1d6 }, then: [ { use: con save, tags: [ poison ], with: { dc: 10, dice: 4d6 } } ] }
  swarm of quippers:
    hp: 28
    stats: { ac: 13, speed: 40, str: 1, dex: 3, con: -1, int: -5, wis: -2, cha: -4, cr: 1 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 4d6 if 2 * hp > maxHp else 2d6, advantage: target.hp < target.maxHp } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 4d6 if 2 * hp > maxHp else 2d6, advantage: target.hp < target.maxHp } }
  swarm of rats:
    hp: 24
    stats: { ac: 10, speed: 30, str: -1, con: -1, int: -4, cha: -4 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 2d6 if 2 * hp > maxHp else 1d6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, dice: 2d6 if 2 * hp > maxHp else 1d6 } }
  swarm of ravens:
    hp: 24
    stats: { ac: 12, speed: 50, str: -2, dex: 2, con: -1, int: -4, wis: 1, cha: -2 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Beaks, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 2d6 if 2 * hp > maxHp else 1d6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 2d6 if 2 * hp > maxHp else 1d6 } }
  swarm of spiders:
    hp: 22
    stats: { ac: 12, speed: 20, str: -4, dex: 1, int: -5, wis: -2, cha: -5 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
    unmodelled: [ Spider Climb, Web Walker ]
  swarm of wasps:
    hp: 22
    stats: { ac: 12, speed: 30, str: -4, dex: 1, int: -5, wis: -2, cha: -5 }
    resists: [ bludgeoning, piercing, slashing ]
    immune: [ charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned ]
    abilities:
      - { name: Bites, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 4d4 if 2 * hp > maxHp else 2d4 } }
  tarrasque:
    hp: 676
    stats: { ac: 25, speed: 40, str: 10, con: 10, int: -4, intSave: 5, wisSave: 9, chaSave: 9, cr: 30, legendary: 3 }
    immune: [ fire, poison, charmed, frightened, paralyzed, poisoned ]
    statuses: [ immune to nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or not holding, with: { toHit: 19, dice: 4d12, plus: 10 }, then: [ { give: { status: grappled, with: { escapeDc: 20 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 19, dice: 4d8, plus: 10 } }
          - { name: Horns, use: attack, tags: [ piercing ], with: { toHit: 19, dice: 4d10, plus: 10 } }
          - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 19, dice: 4d6, plus: 10 }, then: [ { use: str save, with: { dc: 20 }, then: [ { give: prone } ] } ] }
      - { name: Attack (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Attack (legendary), use: attack, tags: [ slashing ], range: 0, with: { toHit: 19, dice: 4d8, plus: 10 } } ] }
      - { name: Chomp (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Chomp (legendary), use: attack, tags: [ piercing ], range: 0, where: target.grappled or not holding, with: { toHit: 19, dice: 4d12, plus: 10 }, then: [ { give: { status: grappled, with: { escapeDc: 20 } } }, { give: { status: restrained, while: grappled } }, hold on ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 19, dice: 4d12, plus: 10 }, then: [ { give: { status: grappled, with: { escapeDc: 20 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
    unmodelled: [ Reflective Carapace, Frightful Presence, Swallow, Move, one choice of its Chomp ]
  thug:
    hp: 32
    stats: { ac: 11, speed: 30, str: 2, con: 2, humanoid: 1 }
    statuses: [ pack tactics ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Mace, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Heavy Crossbow, use: ranged attack, tags: [ piercing ], range: 3, with: { toHit: 2, dice: 1d10 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 4, dice: 1d6, plus: 2 } }
  tiger:
    hp: 37
    stats: { ac: 12, speed: 40, str: 3, dex: 2, con: 2, int: -4, wis: 1, cha: -1, cr: 1 }
    abilities:
      - { name: Pounce, use: attack, when: charging, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { name: Claw, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { name: Bite (after Pounce), use: attack, takes: bonus, when: charging, tags: [ piercing ], where: target.prone, with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { name: Run-up, use: run-up }
  treant:
    hp: 138
    stats: { ac: 16, speed: 30, str: 6, dex: -1, con: 5, int: 1, wis: 3, cha: 1, cr: 9 }
    resists: [ bludgeoning, piercing ]
    vulnerable: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 10, dice: 3d6, plus: 6 } }
      - { name: Rock, use: ranged attack, tags: [ bludgeoning ], range: 2, with: { toHit: 10, dice: 4d10, plus: 6 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 10, dice: 3d6, plus: 6 } }
    unmodelled: [ False Appearance, Animate Trees ]
  tribal warrior:
    hp: 11
    stats: { ac: 12, speed: 30, str: 1, con: 1, int: -1, cha: -1, humanoid: 1 }
    statuses: [ pack tactics ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Spear, use: attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
      - { name: Spear (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 3, dice: 1d8, plus: 1 } }
  triceratops:
    hp: 95
    stats: { ac: 13, speed: 50, str: 6, dex: -1, con: 3, int: -4, cha: -3, cr: 5 }
    abilities:
      - { name: Trampling Charge, use: attack, when: charging, tags: [ piercing ], with: { toHit: 9, dice: 4d8, plus: 6 }, then: [ { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { name: Gore, use: attack, tags: [ piercing ], with: { toHit: 9, dice: 4d8, plus: 6 } }
      - { name: Stomp, use: attack, when: count(enemies where distance <= 0 and (target.prone)) > 0, tags: [ bludgeoning ], where: target.prone, with: { toHit: 9, dice: 3d10, plus: 6 } }
      - { name: Stomp (after Trampling Charge), use: attack, takes: bonus, when: charging, tags: [ bludgeoning ], where: target.prone, with: { toHit: 9, dice: 3d10, plus: 6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 9, dice: 4d8, plus: 6 } }
      - { name: Run-up, use: run-up }
  troll:
    hp: 84
    stats: { ac: 15, speed: 30, str: 4, dex: 1, con: 5, int: -2, wis: -1, cha: -2, cr: 5 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 1d6, plus: 4 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { name: Regeneration, use: regeneration, with: { amount: 10 } }
      - { name: Wound, use: wound, when: by(acid) or by(fire) }
    unmodelled: [ the return from 0 hit points of its Regeneration ]
  tyrannosaurus rex:
    hp: 136
    stats: { ac: 13, speed: 50, str: 7, con: 4, int: -4, wis: 1, cha: -1, cr: 8 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or not holding, with: { toHit: 10, dice: 4d12, plus: 7 }, then: [ { give: { status: grappled, with: { escapeDc: 17 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
          - { name: Tail, use: attack, tags: [ bludgeoning ], with: { toHit: 10, dice: 3d8, plus: 7 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 4d12, plus: 7 }, then: [ { give: { status: grappled, with: { escapeDc: 17 } } }, { give: { status: restrained, while: grappled } }, hold on ] }
    unmodelled: [ the conditions of its Multiattack ]
  unicorn:
    hp: 67
    stats: { ac: 12, speed: 50, str: 4, dex: 2, con: 2, wis: 3, cha: 3, cr: 5, legendary: 3 }
    immune: [ poison, charmed, paralyzed, poisoned ]
    statuses: [ magic resistance ]
    abilities:
      - name: Charge
        on: action
        when: charging
        do:
          - { name: Hooves, use: attack, tags: [ bludgeoning, magical ], with: { toHit: 7, dice: 2d6, plus: 4 } }
          - { name: Horn, use: attack, tags: [ piercing, magical ], with: { toHit: 7, dice: 1d8, plus: 4 }, then: [ { use: extra, tags: [ piercing, magical ], with: { dice: 2d8 } }, { use: str save, with: { dc: 15 }, then: [ { give: prone } ] } ] }
      - name: Multiattack
        on: action
        do:
          - { name: Hooves, use: attack, tags: [ bludgeoning, magical ], with: { toHit: 7, dice: 2d6, plus: 4 } }
          - { name: Horn, use: attack, tags: [ piercing, magical ], with: { toHit: 7, dice: 1d8, plus: 4 } }
      - { name: Hooves (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Hooves (legendary), use: attack, tags: [ bludgeoning, magical ], range: 0, with: { toHit: 7, dice: 2d6, plus: 4 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning, magical ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { name: Run-up, use: run-up }
    unmodelled: [ Innate Spellcasting, Healing Touch, Teleport, Shimmering Shield, Heal Self ]
  vampire, vampire form:
    hp: 144
    stats: { ac: 16, speed: 30, str: 4, dex: 4, con: 4, int: 3, wis: 2, cha: 4, dexSave: 9, wisSave: 7, chaSave: 9, cr: 13, undead: 1, legendary: 3 }
    resists: [ necrotic ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack (Bite)
        on: action
        when: count(enemies where distance <= 0 and (target.grappled or target.restrained or target.incapacitated)) > 0
        do:
          - { name: Unarmed Strike, use: attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 1d8, plus: 4 } }
          - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or target.restrained or target.incapacitated, with: { toHit: 9, dice: 1d6, plus: 4 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 3d6 } } ] }
      - name: Multiattack
        on: action
        do:
          - { name: Unarmed Strike, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 9, dice: 1d8, plus: 4 } }
      - { name: Bite (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0 and (target.grappled or target.restrained or target.incapacitated)) > 0, then: [ { name: Bite (legendary), use: attack, tags: [ piercing ], range: 0, where: target.grappled or target.restrained or target.incapacitated, with: { toHit: 9, dice: 1d6, plus: 4 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 3d6 } } ] } ] }
      - { name: Unarmed Strike (legendary), use: legendary action, takes: { legendary: 1 }, when: count(enemies where distance <= 0) > 0, then: [ { name: Unarmed Strike (legendary), use: attack, tags: [ bludgeoning ], range: 0, with: { toHit: 9, dice: 1d8, plus: 4 } } ] }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 9, dice: 1d8, plus: 4 } }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
      - { name: Regeneration, use: regeneration, with: { amount: 20 } }
      - { name: Wound, use: wound, when: by(radiant) }
    unmodelled: [ Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses, Charm, Children of the Night, Move, some limits of its Regeneration, part of the grapple of its Unarmed Strike, the draining of its Bite ]
  vampire, bat form:
    hp: 144
    stats: { ac: 16, speed: 30, str: 4, dex: 4, con: 4, int: 3, wis: 2, cha: 4, dexSave: 9, wisSave: 7, chaSave: 9, cr: 13, undead: 1, legendary: 3 }
    resists: [ necrotic ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Bite, use: attack, when: count(enemies where distance <= 0 and (target.grappled or target.restrained or target.incapacitated)) > 0, tags: [ piercing ], where: target.grappled or target.restrained or target.incapacitated, with: { toHit: 9, dice: 1d6, plus: 4 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 3d6 } } ] }
      - { name: Bite (legendary), use: legendary action, takes: { legendary: 2 }, when: count(enemies where distance <= 0 and (target.grappled or target.restrained or target.incapacitated)) > 0, then: [ { name: Bite (legendary), use: attack, tags: [ piercing ], range: 0, where: target.grappled or target.restrained or target.incapacitated, with: { toHit: 9, dice: 1d6, plus: 4 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 3d6 } } ] } ] }
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
      - { name: Regeneration, use: regeneration, with: { amount: 20 } }
      - { name: Wound, use: wound, when: by(radiant) }
    unmodelled: [ Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses, Charm, Children of the Night, Move, Unarmed Strike, some limits of its Regeneration, the draining of its Bite ]
  vampire, mist form:
    hp: 144
    stats: { ac: 16, speed: 20, str: 4, dex: 4, con: 4, int: 3, wis: 2, cha: 4, dexSave: 9, wisSave: 7, chaSave: 9, cr: 13, undead: 1 }
    resists: [ necrotic ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Legendary Resistance, use: legendary resistance, uses: 3, per: day }
      - { name: Regeneration, use: regeneration, with: { amount: 20 } }
      - { name: Wound, use: wound, when: by(radiant) }
    unmodelled: [ Shapechanger, Misty Escape, Spider Climb, Vampire Weaknesses, Move, Unarmed Strike, Bite, some limits of its Regeneration ]
  vampire spawn:
    hp: 82
    stats: { ac: 15, speed: 30, str: 3, dex: 3, con: 3, cha: 1, dexSave: 6, wisSave: 3, cr: 5, undead: 1 }
    resists: [ necrotic ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack (Bite)
        on: action
        when: count(enemies where distance <= 0 and (target.grappled or target.restrained or target.incapacitated)) > 0
        do:
          - { name: Bite, use: attack, tags: [ piercing ], where: target.grappled or target.restrained or target.incapacitated, with: { toHit: 6, dice: 1d6, plus: 3 }, then: [ { use: extra, tags: [ necrotic ], with: { dice: 2d6 } } ] }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d4, plus: 3 } }
      - name: Multiattack
        on: action
        do:
          - { name: Claws, use: attack, times: 2, tags: [ slashing ], with: { toHit: 6, dice: 2d4, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 6, dice: 2d4, plus: 3 } }
      - { name: Regeneration, use: regeneration, with: { amount: 10 } }
      - { name: Wound, use: wound, when: by(radiant) }
    unmodelled: [ Spider Climb, Vampire Weaknesses, some limits of its Regeneration, the draining of its Bite, part of the grapple of its Claws ]
  veteran:
    hp: 58
    stats: { ac: 17, speed: 30, str: 3, dex: 1, con: 2, cr: 3, humanoid: 1 }
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Longsword, use: attack, times: 2, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
          - { name: Shortsword, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Heavy Crossbow, use: ranged attack, tags: [ piercing ], range: 3, with: { toHit: 3, dice: 1d10, plus: 1 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
  violet fungus:
    hp: 18
    stats: { ac: 5, speed: 5, str: -4, dex: -5, int: -5, wis: -4, cha: -5 }
    immune: [ blinded, frightened ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Rotting Touch, use: attack, times: 1d4, tags: [ necrotic ], with: { toHit: 2, dice: 1d8 } }
      - { use: opportunity attack, tags: [ necrotic ], with: { toHit: 2, dice: 1d8 } }
    unmodelled: [ False Appearance ]
  vrock:
    hp: 104
    stats: { ac: 15, speed: 60, str: 3, dex: 2, con: 4, int: -1, wis: 1, cha: -1, dexSave: 5, wisSave: 4, chaSave: 2, cr: 6 }
    resists: [ cold, fire, lightning ]
    immune: [ poison, poisoned ]
    statuses: [ resists nonmagical, magic resistance ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 3 } }
          - { name: Talons, use: attack, tags: [ slashing ], with: { toHit: 6, dice: 2d10, plus: 3 } }
      - { name: Stunning Screech, use: con blast, uses: 1, per: day, with: { dc: 14, victims: 4 }, then: [ { give: { status: stunned, until: giver turn end } } ] }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 6, dice: 2d10, plus: 3 } }
    unmodelled: [ Spores ]
  vulture:
    hp: 5
    stats: { ac: 10, speed: 50, str: -2, con: 1, int: -4, wis: 1, cha: -3 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Beak, use: attack, tags: [ piercing ], with: { toHit: 2, dice: 1d4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 2, dice: 1d4 } }
  warhorse:
    hp: 19
    stats: { ac: 11, speed: 60, str: 4, dex: 1, con: 1, int: -4, wis: 1, cha: -2 }
    abilities:
      - { name: Trampling Charge, use: attack, when: charging, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 }, then: [ { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { name: Hooves (after Trampling Charge), use: attack, takes: bonus, when: charging, tags: [ bludgeoning ], where: target.prone, with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { name: Run-up, use: run-up }
  warhorse skeleton:
    hp: 22
    stats: { ac: 13, speed: 60, str: 4, dex: 1, con: 2, int: -4, wis: -1, cha: -3, undead: 1 }
    vulnerable: [ bludgeoning ]
    immune: [ poison, exhaustion, poisoned ]
    abilities:
      - { name: Hooves, use: attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 6, dice: 2d6, plus: 4 } }
  water elemental:
    hp: 114
    stats: { ac: 14, speed: 90, str: 4, dex: 2, con: 4, int: -3, cha: -1, cr: 5, recharge: 4 }
    resists: [ acid ]
    immune: [ poison, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious ]
    statuses: [ resists nonmagical ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Slam, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d8, plus: 4 } }
      - { name: Whelm, use: str blast, costs: { charge: 1 }, tags: [ bludgeoning ], with: { dc: 15, dice: 2d8+4, half: false, victims: 1 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 7, dice: 2d8, plus: 4 } }
    unmodelled: [ Water Form, Freeze, the lasting damage of its Whelm ]
  weasel:
    hp: 1
    stats: { ac: 13, speed: 30, str: -4, dex: 3, con: -1, int: -4, wis: 1, cha: -4 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, plus: 1 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, plus: 1 } }
  werebear, bear form:
    hp: 135
    stats: { ac: 11, speed: 40, str: 4, con: 3, wis: 1, cha: 1, cr: 5, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 4 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  werebear, human form:
    hp: 135
    stats: { ac: 10, speed: 30, str: 4, con: 3, wis: 1, cha: 1, cr: 5, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Greataxe, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 1d12, plus: 4 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 7, dice: 1d12, plus: 4 } }
    unmodelled: [ Shapechanger ]
  werebear, hybrid form:
    hp: 135
    stats: { ac: 11, speed: 40, str: 4, con: 3, wis: 1, cha: 1, cr: 5, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 4 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
      - { name: Greataxe, use: attack, tags: [ slashing ], with: { toHit: 7, dice: 1d12, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  wereboar, boar form:
    hp: 78
    stats: { ac: 11, speed: 40, str: 3, con: 2, cha: -1, cr: 4, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - { name: Charge, use: attack, when: charging, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ slashing ], with: { dice: 2d6 } }, { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { name: Tusks, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Run-up, use: run-up }
      - { name: Relentless, use: relentless, with: { amount: 14 } }
    unmodelled: [ Shapechanger, the curse of its Tusks ]
  wereboar, human form:
    hp: 78
    stats: { ac: 10, speed: 30, str: 3, con: 2, cha: -1, cr: 4, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Maul, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Relentless, use: relentless, with: { amount: 14 } }
    unmodelled: [ Shapechanger ]
  wereboar, hybrid form:
    hp: 78
    stats: { ac: 11, speed: 30, str: 3, con: 2, cha: -1, cr: 4, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Charge
        on: action
        when: charging
        do:
          - { name: Maul, use: attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 } }
          - { name: Tusks, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: extra, tags: [ slashing ], with: { dice: 2d6 } }, { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - name: Multiattack
        on: action
        do:
          - { name: Maul, use: attack, times: 2, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Tusks, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 5, dice: 2d6, plus: 3 } }
      - { name: Run-up, use: run-up }
      - { name: Relentless, use: relentless, with: { amount: 14 } }
    unmodelled: [ Shapechanger, the curse of its Tusks ]
  wererat, human form:
    hp: 33
    stats: { ac: 12, speed: 30, dex: 2, con: 1, cha: -1, cr: 2, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Shortsword, use: attack, times: 2, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Hand Crossbow, use: ranged attack, times: 2, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Shapechanger ]
  wererat, hybrid form:
    hp: 33
    stats: { ac: 12, speed: 30, dex: 2, con: 1, cha: -1, cr: 2, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Shortsword, use: attack, times: 2, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Hand Crossbow, use: ranged attack, times: 2, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d6, plus: 2 } }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  wererat, rat form:
    hp: 33
    stats: { ac: 12, speed: 30, dex: 2, con: 1, cha: -1, cr: 2, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d4, plus: 2 } }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  weretiger, human form:
    hp: 120
    stats: { ac: 12, speed: 30, str: 3, dex: 2, con: 3, wis: 1, cr: 4, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Scimitar, use: attack, times: 2, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 2, tags: [ piercing ], range: 5, with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
    unmodelled: [ Shapechanger ]
  weretiger, hybrid form:
    hp: 120
    stats: { ac: 12, speed: 30, str: 3, dex: 2, con: 3, wis: 1, cr: 4, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Pounce
        on: action
        when: charging
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 2, tags: [ piercing ], range: 5, with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { name: Scimitar, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d6, plus: 3 } }
      - { name: Bite (after Pounce), use: attack, takes: bonus, when: charging, tags: [ piercing ], where: target.prone, with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { name: Run-up, use: run-up }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  weretiger, tiger form:
    hp: 120
    stats: { ac: 12, speed: 40, str: 3, dex: 2, con: 3, wis: 1, cr: 4, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - { name: Pounce, use: attack, when: charging, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 }, then: [ { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { name: Claw, use: attack, tags: [ slashing ], with: { toHit: 5, dice: 1d8, plus: 3 } }
      - { name: Bite (after Pounce), use: attack, takes: bonus, when: charging, tags: [ piercing ], where: target.prone, with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 1d10, plus: 3 } }
      - { name: Run-up, use: run-up }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  werewolf, human form:
    hp: 58
    stats: { ac: 11, speed: 30, str: 2, dex: 1, con: 2, cr: 3, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Spear, use: attack, times: 2, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { name: Spear (thrown), use: ranged attack, tags: [ piercing ], range: 1, with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
    unmodelled: [ Shapechanger ]
  werewolf, hybrid form:
    hp: 58
    stats: { ac: 12, speed: 30, str: 2, dex: 1, con: 2, cr: 3, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 4, dice: 2d4, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 2d4, plus: 2 } }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  werewolf, wolf form:
    hp: 58
    stats: { ac: 12, speed: 40, str: 2, dex: 1, con: 2, cr: 3, humanoid: 1 }
    statuses: [ immune to unsilvered ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d8, plus: 2 } }
    unmodelled: [ Shapechanger, the curse of its Bite ]
  white dragon wyrmling:
    hp: 32
    stats: { ac: 16, speed: 60, str: 2, con: 2, int: -3, dexSave: 2, conSave: 4, wisSave: 2, chaSave: 2, cr: 2, recharge: 5 }
    immune: [ cold ]
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, tags: [ cold ], with: { dc: 12, dice: 5d8, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d4 } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 1d10, plus: 2 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d4 } } ] }
  wight:
    hp: 45
    stats: { ac: 14, speed: 30, str: 2, dex: 2, con: 3, wis: 1, cha: 2, cr: 3, undead: 1 }
    resists: [ necrotic ]
    immune: [ poison, exhaustion, poisoned ]
    statuses: [ resists unsilvered ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Longsword, use: attack, times: 2, tags: [ slashing ], with: { toHit: 4, dice: 1d10, plus: 2 } }
      - name: Multiattack (ranged)
        on: action
        do:
          - { name: Longbow, use: ranged attack, times: 2, tags: [ piercing ], range: 5, with: { toHit: 4, dice: 1d8, plus: 2 } }
      - { name: Life Drain, use: attack, tags: [ necrotic ], with: { toHit: 4, dice: 1d6, plus: 2 } }
      - { use: opportunity attack, tags: [ slashing ], with: { toHit: 4, dice: 1d10, plus: 2 } }
    unmodelled: [ Sunlight Sensitivity, the draining of its Life Drain ]
  will-o'-wisp:
    hp: 22
    stats: { ac: 19, speed: 50, str: -5, dex: 9, int: 1, wis: 2, cr: 2, undead: 1 }
    resists: [ acid, cold, fire, necrotic, thunder ]
    immune: [ lightning, poison, exhaustion, grappled, paralyzed, poisoned, prone, restrained, unconscious ]
    statuses: [ resists nonmagical ]
    abilities:
      - { name: Shock, use: attack, tags: [ lightning ], with: { toHit: 4, dice: 2d8 } }
      - { use: opportunity attack, tags: [ lightning ], with: { toHit: 4, dice: 2d8 } }
    unmodelled: [ Consume Life, Incorporeal Movement, Invisibility ]
  winter wolf:
    hp: 75
    stats: { ac: 13, speed: 50, str: 4, dex: 1, con: 2, int: -2, wis: 1, cha: -1, cr: 3, recharge: 5 }
    immune: [ cold ]
    statuses: [ pack tactics ]
    abilities:
      - { name: Cold Breath, use: dex blast, costs: { charge: 1 }, tags: [ cold ], with: { dc: 12, dice: 4d8, victims: 2 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 4 }, then: [ { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 2d6, plus: 4 }, then: [ { use: str save, with: { dc: 14 }, then: [ { give: prone } ] } ] }
    unmodelled: [ Snow Camouflage ]
  wolf:
    hp: 11
    stats: { ac: 13, speed: 40, str: 1, dex: 2, con: 1, int: -4, wis: 1, cha: -2 }
    statuses: [ pack tactics ]
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 4, dice: 2d4, plus: 2 }, then: [ { use: str save, with: { dc: 11 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 4, dice: 2d4, plus: 2 }, then: [ { use: str save, with: { dc: 11 }, then: [ { give: prone } ] } ] }
  worg:
    hp: 26
    stats: { ac: 13, speed: 50, str: 3, dex: 1, con: 1, int: -2, cha: -1 }
    abilities:
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 5, dice: 2d6, plus: 3 }, then: [ { use: str save, with: { dc: 13 }, then: [ { give: prone } ] } ] }
  wraith:
    hp: 67
    stats: { ac: 13, speed: 60, str: -2, dex: 3, con: 3, int: 1, wis: 2, cha: 2, cr: 5, undead: 1 }
    resists: [ acid, cold, fire, lightning, thunder ]
    immune: [ necrotic, poison, charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained ]
    statuses: [ resists unsilvered ]
    abilities:
      - { name: Life Drain, use: attack, tags: [ necrotic ], with: { toHit: 6, dice: 4d8, plus: 3 } }
      - { use: opportunity attack, tags: [ necrotic ], with: { toHit: 6, dice: 4d8, plus: 3 } }
    unmodelled: [ Incorporeal Movement, Sunlight Sensitivity, Create Specter, the draining of its Life Drain ]
  wyvern:
    hp: 110
    stats: { ac: 13, speed: 80, str: 4, con: 3, int: -3, wis: 1, cha: -2, cr: 6 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Stinger, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 15, dice: 7d6 } } ] }
          - { name: Claws, use: attack, tags: [ slashing ], with: { toHit: 7, dice: 2d8, plus: 4 } }
      - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d6, plus: 4 }, then: [ { use: con save, tags: [ poison ], with: { dc: 15, dice: 7d6 } } ] }
  xorn:
    hp: 73
    stats: { ac: 19, speed: 20, str: 3, con: 6, cr: 5 }
    abilities:
      - name: Multiattack
        on: action
        do:
          - { name: Claw, use: attack, times: 3, tags: [ slashing ], with: { toHit: 6, dice: 1d6, plus: 3 } }
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 6, dice: 3d6, plus: 3 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 6, dice: 3d6, plus: 3 } }
    unmodelled: [ Earth Glide, Stone Camouflage, resistance to piercing and slashing from nonmagical weapons that aren't adamantine ]
  young black dragon:
    hp: 127
    stats: { ac: 18, speed: 80, str: 4, dex: 2, con: 3, int: 1, cha: 2, dexSave: 5, conSave: 6, wisSave: 3, chaSave: 5, cr: 7, recharge: 5 }
    immune: [ acid ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ acid ], with: { dc: 14, dice: 11d8, victims: 1 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d8 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 }, then: [ { use: extra, tags: [ acid ], with: { dice: 1d8 } } ] }
  young blue dragon:
    hp: 152
    stats: { ac: 18, speed: 80, str: 5, con: 4, int: 2, wis: 1, cha: 3, dexSave: 4, conSave: 8, wisSave: 5, chaSave: 7, cr: 9, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 2, tags: [ lightning ], with: { dc: 16, dice: 10d10, victims: 2 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 9, dice: 2d10, plus: 5 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d10 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 9, dice: 2d6, plus: 5 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 9, dice: 2d10, plus: 5 }, then: [ { use: extra, tags: [ lightning ], with: { dice: 1d10 } } ] }
  young brass dragon:
    hp: 110
    stats: { ac: 17, speed: 80, str: 4, con: 3, int: 1, cha: 2, dexSave: 3, conSave: 6, wisSave: 3, chaSave: 5, cr: 6, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ fire ], with: { dc: 14, dice: 12d6, victims: 2 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
    unmodelled: [ Sleep Breath ]
  young bronze dragon:
    hp: 142
    stats: { ac: 18, speed: 80, str: 5, con: 4, int: 2, wis: 1, cha: 3, dexSave: 3, conSave: 7, wisSave: 4, chaSave: 6, cr: 8, recharge: 5 }
    immune: [ lightning ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Lightning Breath, use: dex blast, costs: { charge: 1 }, range: 2, tags: [ lightning ], with: { dc: 15, dice: 10d10, victims: 2 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 8, dice: 2d10, plus: 5 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 8, dice: 2d6, plus: 5 } }
      - { name: Repulsion Breath, use: str blast, costs: { charge: 1 }, range: 1, with: { dc: 15, victims: 3 }, then: [ { move: away } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 8, dice: 2d10, plus: 5 } }
  young copper dragon:
    hp: 119
    stats: { ac: 17, speed: 80, str: 4, dex: 1, con: 3, int: 3, wis: 1, cha: 2, dexSave: 4, conSave: 6, wisSave: 4, chaSave: 5, cr: 7, recharge: 5 }
    immune: [ acid ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Acid Breath, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ acid ], with: { dc: 14, dice: 9d8, victims: 2 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 } }
    unmodelled: [ Slowing Breath ]
  young gold dragon:
    hp: 178
    stats: { ac: 18, speed: 80, str: 6, dex: 2, con: 5, int: 3, wis: 1, cha: 5, dexSave: 6, conSave: 9, wisSave: 5, chaSave: 9, cr: 10, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ fire ], with: { dc: 17, dice: 10d10, victims: 3 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 2d10, plus: 6 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 10, dice: 2d6, plus: 6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 2d10, plus: 6 } }
    unmodelled: [ Weakening Breath ]
  young green dragon:
    hp: 136
    stats: { ac: 18, speed: 80, str: 4, dex: 1, con: 3, int: 3, wis: 1, cha: 2, dexSave: 4, conSave: 6, wisSave: 4, chaSave: 5, cr: 8, recharge: 5 }
    immune: [ poison, poisoned ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Poison Breath, use: con blast, costs: { charge: 1 }, range: 1, tags: [ poison ], with: { dc: 14, dice: 12d6, victims: 3 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d6 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 }, then: [ { use: extra, tags: [ poison ], with: { dice: 2d6 } } ] }
  young red dragon:
    hp: 178
    stats: { ac: 18, speed: 80, str: 6, con: 5, int: 2, cha: 4, dexSave: 4, conSave: 9, wisSave: 4, chaSave: 8, cr: 10, recharge: 5 }
    immune: [ fire ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Fire Breath, use: dex blast, costs: { charge: 1 }, range: 1, tags: [ fire ], with: { dc: 17, dice: 16d6, victims: 3 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 10, dice: 2d6, plus: 6 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 2d10, plus: 6 }, then: [ { use: extra, tags: [ fire ], with: { dice: 1d6 } } ] }
  young silver dragon:
    hp: 168
    stats: { ac: 18, speed: 80, str: 6, con: 5, int: 2, cha: 4, dexSave: 4, conSave: 9, wisSave: 4, chaSave: 8, cr: 9, recharge: 5 }
    immune: [ cold ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, range: 1, tags: [ cold ], with: { dc: 17, dice: 12d8, victims: 3 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 10, dice: 2d10, plus: 6 } }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 10, dice: 2d6, plus: 6 } }
      - { name: Paralyzing Breath, use: con blast, costs: { charge: 1 }, range: 1, with: { dc: 17, victims: 3 }, then: [ { give: { status: paralyzed, lasts: 10, with: { saveEnds: needed } } } ] }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 10, dice: 2d10, plus: 6 } }
  young white dragon:
    hp: 133
    stats: { ac: 17, speed: 80, str: 4, con: 4, int: -2, cha: 1, dexSave: 3, conSave: 7, wisSave: 3, chaSave: 4, cr: 6, recharge: 5 }
    immune: [ cold ]
    tactics: { move: { toward: enemies, lowest: distance } }
    abilities:
      - { name: Cold Breath, use: con blast, costs: { charge: 1 }, range: 1, tags: [ cold ], with: { dc: 15, dice: 10d8, victims: 3 } }
      - name: Multiattack
        on: action
        do:
          - { name: Bite, use: attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d8 } } ] }
          - { name: Claw, use: attack, times: 2, tags: [ slashing ], with: { toHit: 7, dice: 2d6, plus: 4 } }
      - { use: opportunity attack, tags: [ piercing ], with: { toHit: 7, dice: 2d10, plus: 4 }, then: [ { use: extra, tags: [ cold ], with: { dice: 1d8 } } ] }
    unmodelled: [ Ice Walk ]
  zombie:
    hp: 22
    stats: { ac: 8, speed: 20, str: 1, dex: -2, con: 3, int: -4, wis: -2, cha: -3, wisSave: 0, undead: 1 }
    immune: [ poison, poisoned ]
    abilities:
      - { name: Slam, use: attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { use: opportunity attack, tags: [ bludgeoning ], with: { toHit: 3, dice: 1d6, plus: 1 } }
      - { name: Undead Fortitude, use: undead fortitude }

/** Ways of moving, steps, and what a move sets off. The side starts in A and foes in E, unless a row says otherwise. */
import { action, ana, BUDGET, bo, foe, inEachSystem, inRound, named } from "../turns/builders.js";
import { AXE, attack, BITE, bow, CLOSE, eachOf, fast, fightOn, HOLD, moving, ROW, TOUCH } from "./builders.js";

const alone = (abilities, keys, game = {}) => ({ party: [ana(abilities, keys)], ...game });
const from = (start) => ({ fight: { start } });
const FORK = { A: { next: ["C", "B"] }, B: {}, C: {}, D: { next: ["B", "C"] } };
const STUNNED = { statuses: { stunned: { helpless: true, lasts: 1 } } };
const PINNED = { statuses: { pinned: { adds: { speed: -9 }, lasts: 1 } } };
const parting = (keys) => named("Snap", "leave", { of: "enemies", to: "subject", ...keys });
const fleeing = (snap, game = {}) => ({
  party: [ana([], fast(2, moving("E"))), bo([], HOLD)],
  foes: { rat: foe(parting(snap)) },
  ...from({ foes: "B" }),
  ...game,
});
const shove = (move, keys) => inRound(1, { to: "enemy", range: "any", move, ...keys });
const NOTICES = [
  named("Leave", "leave", { to: "self", ...TOUCH }),
  named("Arrive", "arrive", { to: "self", ...TOUCH }),
];

inEachSystem((play) =>
  eachOf(play, [
    [
      "close moves until it has an enemy in range, and attacks in the same turn",
      alone(bow(2), {}, { rounds: 3 }),
      { Ana: "B C C", deeds: ["2 Ana Bow: rat 1", "3 Ana Bow: rat 1"] },
    ],
    ["it stops as soon as it has one, whatever its speed", alone(bow(2), fast(4)), { Ana: "C" }],
    [
      "it goes by the longest range that it could use",
      alone([bow(4, { uses: 1 }), AXE], {}, { rounds: 2 }),
      { Ana: "A B" },
    ],
    [
      "an attack whose when fails, or that it cannot pay for, does not count",
      alone(
        [{ when: "round == 2", ...bow(4) }, { costs: { arrows: "round" }, ...bow(4) }, AXE],
        {},
        { rounds: 3, supplies: { arrows: 0 } },
      ),
      { Ana: "B B C" },
    ],
    [
      "nor does one whose part of the turn is spent, even half way through a move",
      alone([attack("Knife", 3, { takes: "bonus" }), AXE], fast(3), { rules: BUDGET, ...from({ party: "B" }) }),
      { Ana: "E", deeds: ["1 Ana Knife: rat 1", "1 Ana Axe: rat 1"] },
    ],
    [
      "it moves between two actions, but not after the last",
      alone(
        action("Slay", { to: "enemy", becomes: "dead" }),
        {},
        {
          rules: { turn: { action: 2, move: 3 } },
          foes: { rat: foe(), bat: foe(), cat: foe() },
          ...from({ rat: "A", bat: "B" }),
        },
      ),
      { Ana: "B", deeds: ["1 Ana Slay: rat 1", "1 Ana Slay: bat 1"] },
    ],
    [
      "it heads for the nearest enemy, and of two that tie for the zone listed first",
      alone(AXE, {}, { foes: { rat: foe(), bat: foe() }, ...from({ party: "C", rat: "E", bat: "A" }) }),
      { Ana: "B" },
    ],
    ["of two shortest ways it takes that by the zone listed first", alone(AXE, {}, { map: FORK }), { Ana: "B" }],
    [
      "a foe closes in too",
      alone([], HOLD, { foes: { rat: foe(BITE, fast(2, CLOSE)) }, rounds: 2 }),
      { rat: "C A", deeds: ["2 rat 1 Bite: Ana"] },
    ],
    ["hold stays", alone(AXE, HOLD), { Ana: "A" }],
    ["a speed of 0 stays", alone(AXE, fast(0)), { Ana: "A" }],
    [
      "a trap that takes its speed ends its move",
      alone([AXE, named("Snare", "arrive", { to: "self", give: "pinned" })], fast(3), PINNED),
      { Ana: "B" },
    ],
    [
      "so does a zone that takes it",
      alone(AXE, fast(3), {
        statuses: { mired: { adds: { speed: -3 } } },
        map: ["A", "B", { name: "C", status: "mired" }, "D", "E"],
      }),
      { Ana: "C" },
    ],
    ["so does a speed that goes by where it is", alone(AXE, fast({ is: "0 if at(B) else 3" })), { Ana: "B" }],
    [
      "a speed that is only rolled is rolled once for a move, whoever hears it leave",
      alone([AXE, ...NOTICES], fast({ is: "d4 - 1" }), { script: "d4=3" }),
      { Ana: "C" },
    ],
    ["it makes as many moves as it has", alone(AXE, {}, { rules: { turn: { action: 1, move: 3 } } }), { Ana: "D" }],
    [
      "with rules.move: action, each move costs an action",
      alone(AXE, fast(2), { rules: { turn: { action: 3 }, move: "action" } }),
      { Ana: "E", deeds: ["1 Ana Axe: rat 1"] },
    ],
    [
      "its last action goes on a move, which still stops in range",
      alone(bow(2), fast(4), { rules: { move: "action" } }),
      { Ana: "C", deeds: [] },
    ],
    [
      "an ability may take the move, or give another",
      alone(
        [
          named("Aim", "turn", { when: "round == 1", takes: "move", ...TOUCH, to: "self" }),
          inRound(2, { gain: { move: 1 } }),
        ],
        moving("E"),
        { rounds: 2 },
      ),
      { Ana: "A C" },
    ],
    ["steps that fall short are kept", alone(AXE, fast(3), { rules: { across: 4 }, rounds: 4 }), { Ana: "A B C D" }],
    [
      "they are lost when it turns to another link",
      alone(AXE, fast(3), {
        rules: { across: 4 },
        rounds: 3,
        scene: [named("Gust", "round", { when: "round == 1", to: "rat", move: "A" })],
        ...from({ party: "C" }),
      }),
      { Ana: "C C B" },
    ],
    [
      "and those left on reaching its goal are lost",
      alone(AXE, fast(3), {
        rules: { across: 4 },
        rounds: 4,
        scene: [named("Gust", "round", { when: "round == 2", to: "rat", move: "E" })],
        ...from({ foes: "B" }),
      }),
      { Ana: "A B B C" },
    ],
    [
      "a foe that waits for room keeps its steps, but for one",
      alone(inRound(4, { to: "enemy", becomes: "dead" }), HOLD, {
        map: [{ name: "A", room: 1 }, "B"],
        rules: { across: 3 },
        foes: { rat: foe(BITE, CLOSE) },
        field: { rat: 2 },
        rounds: 4,
      }),
      { rat: "BB BB AB A" },
    ],
    [
      "skip loses the moves too",
      alone([AXE, named("Doze", "turn", { when: "round == 1", skip: true })], {}, { rounds: 2 }),
      { Ana: "A B" },
    ],
    [
      "the helpless do not move",
      alone([AXE, named("Trip", "enter", { to: "self", give: "stunned" })], {}, { ...STUNNED, rounds: 2 }),
      { Ana: "A B" },
    ],
    ["act brings no move", alone([AXE, named("Haste", "turn end", { act: 2 })], {}), { Ana: "B" }],
    [
      "away backs off after its actions, as far as leaves an enemy in range",
      alone(bow(2), fast(4, moving("away")), { rounds: 2, ...from({ party: "E" }) }),
      { Ana: "C C", deeds: ["1 Ana Bow: rat 1", "2 Ana Bow: rat 1"] },
    ],
    ["it closes in first, and then has no move left", alone(bow(2), moving("away"), { rounds: 3 }), { Ana: "B C C" }],
    [
      "of two refuges it takes the one listed first",
      alone(bow(1), moving("away"), from({ party: "C", foes: "C" })),
      { Ana: "B" },
    ],
    [
      "it stays where no zone is better",
      alone(bow(1), fast(2, moving("away")), from({ party: "D", foes: "C" })),
      { Ana: "D" },
    ],
    [
      "a foe does not back into a full zone",
      alone([], HOLD, {
        map: [{ name: "A", room: 0 }, "B", "C"],
        foes: { rat: foe(bow(1), moving("away")) },
        ...from({ party: "B", foes: "B" }),
      }),
      { rat: "C" },
    ],
    [
      "a zone's name heads there before any action, and then holds",
      alone(AXE, moving("C"), { rounds: 3, ...from({ foes: "A" }) }),
      { Ana: "B C C", deeds: [] },
    ],
    [
      "toward heads for the one so picked, past nearer ones",
      alone(AXE, moving({ toward: "enemies", highest: "target.noise" }), {
        stats: { noise: 0 },
        foes: { rat: foe(), bat: foe([], { stats: { noise: 3 } }) },
        rounds: 3,
        ...from({ party: "C", rat: "B" }),
      }),
      { Ana: "D E E" },
    ],
    [
      "without a key it heads for the nearest, but never for itself",
      {
        party: [ana([], moving({ toward: "friends" })), bo([], HOLD)],
        foes: { rat: foe([], moving({ toward: "friends" })), bat: foe(), cat: foe([], moving({ toward: "rat" })) },
        ...from({ Bo: "C", rat: "C", bat: "B" }),
      },
      { Ana: "B", rat: "B", cat: "D" },
    ],
    [
      "a fight's tactics hold for that fight alone, a name's over a word's",
      {
        party: [ana(AXE), bo(AXE)],
        chain: [
          fightOn(ROW, { rat: 1 }, 1, { tactics: { Bo: { move: "C" }, party: { move: "hold" }, rat: { move: "A" } } }),
          fightOn(ROW),
        ],
      },
      { Ana: "A B", Bo: "B B", rat: "D E" },
    ],
    [
      "leave and arrive come for each link, but not for entering the fight",
      alone(NOTICES, fast(2, moving("E"))),
      { deeds: ["1 Ana Leave", "1 Ana Arrive", "1 Ana Leave", "1 Ana Arrive"] },
    ],
    ["a parting blow comes as it leaves the enemy's zone", fleeing(TOUCH), { Ana: "C", deeds: ["1 rat 1 Snap: Ana"] }],
    [
      "each foe in that zone has one",
      fleeing(TOUCH, { field: { rat: 2 } }),
      { deeds: ["1 rat 1 Snap: Ana", "1 rat 2 Snap: Ana"] },
    ],
    [
      "one that a parting blow kills stays",
      fleeing({ becomes: "dead" }, { scene: [named("Note", "arrive", { of: "anyone", to: "subject", ...TOUCH })] }),
      { deeds: ["1 Note: Ana", "1 rat 1 Snap: Ana"] },
    ],
    ["so does one whose speed it takes", fleeing({ give: "pinned" }, PINNED), { Ana: "B" }],
    ["or whom it stuns", fleeing({ give: "stunned" }, STUNNED), { Ana: "B" }],
    ["one that it throws elsewhere goes no further", fleeing({ move: "A" }), { Ana: "A" }],
    [
      "a foe that dies on arriving frees the room, and one that changes on the way walks on",
      alone([], HOLD, {
        map: ["A", "B", "C", { name: "D", room: 1 }, "E"],
        foes: {
          rat: foe(named("Pit", "arrive", { to: "self", becomes: "dead" }), fast(2, moving("A"))),
          bat: foe(named("Shed", "leave", { to: "self", becomes: "cat" }), fast(2, moving("A"))),
          cat: foe([], fast(2, moving("A"))),
        },
        field: { rat: 1, bat: 1 },
      }),
      { rat: "-", bat: "-", cat: "C" },
    ],
    [
      "the verb move sets off arrive, but not leave",
      alone(shove("toward"), HOLD, { foes: { rat: foe(NOTICES) } }),
      { rat: "D", deeds: ["1 Ana Deed: rat 1", "1 rat 1 Arrive"] },
    ],
    ["away is one link farther", alone(shove("away"), HOLD, from({ foes: "B" })), { rat: "C" }],
    [
      "at the edge of the map it stays",
      alone(shove("away"), HOLD, { foes: { rat: foe(NOTICES) } }),
      { rat: "E", deeds: ["1 Ana Deed: rat 1"] },
    ],
    ["a named zone may be any distance off", alone(shove("B"), HOLD), { rat: "B" }],
    [
      "a foe is not put into a full zone",
      alone(shove("B"), HOLD, { map: ["A", { name: "B", room: 0 }, "C"] }),
      { rat: "C" },
    ],
  ]),
);

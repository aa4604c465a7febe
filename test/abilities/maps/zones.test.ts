/** Where creatures start, the room in a zone, and a zone's status. */
import { bout, see } from "../builders.js";
import { action, ana, ask, bo, foe, inEachSystem, inRound, named, scene } from "../turns/builders.js";
import { BITE, bow, CLOSE, eachOf, fightOn, HOLD, moving, ROW } from "./builders.js";

const PAIR = [ana([], HOLD), bo([], HOLD)];
const STILL = [ana([], HOLD)];
const RAT_AND_BAT = { rat: foe(), bat: foe() };
const DOOR = ["A", { name: "B", room: 2 }, "C"];
const slaying = (round, keys) => inRound(round, { to: "enemy", range: "any", becomes: "dead", ...keys });
const zoned = (status, ...which) => ROW.map((name) => (which.includes(name) ? { name, status } : name));
const COVER = { stats: { ac: 0 }, statuses: { covered: { adds: { ac: 2 } } } };
const watch = (...expressions) => named("Watch", "round", see(...expressions));

inEachSystem((play) =>
  eachOf(play, [
    ["the side starts in the first zone, and foes in the last", { party: STILL }, { Ana: "A", rat: "E" }],
    [
      "in start a name comes before a word, whichever is written first",
      { party: PAIR, foes: RAT_AND_BAT, fight: { start: { Bo: "C", party: "B", foes: "D", bat: "A" } } },
      { Ana: "B", Bo: "C", rat: "D", bat: "A" },
    ],
    [
      "a wave steps on at its zone, or where its kind starts",
      {
        party: STILL,
        rounds: 2,
        fight: {
          start: { rat: "D" },
          waves: [
            { round: 2, at: "B", foes: { rat: 1 } },
            { round: 2, foes: { rat: 1 } },
          ],
        },
      },
      { rat: "D BDD" },
    ],
    [
      "spawned foes step on in the holder's zone, for the scene where foes start, or at a zone",
      {
        party: STILL,
        rounds: 2,
        foes: { rat: foe(inRound(1, { do: [{ spawn: { bat: 1 } }, { spawn: { bat: 1 }, at: "B" }] })), bat: foe() },
        field: { rat: 1 },
        scene: [named("Call", "enter", { spawn: { bat: 1 } })],
        fight: { start: { rat: "C" } },
      },
      { bat: "- BCE" },
    ],
    [
      "allies start with the party, or by their name",
      {
        party: STILL,
        chain: [
          {
            allies: "Allies",
            members: [
              { name: "Rex", ...HOLD },
              { name: "Sam", ...HOLD },
            ],
          },
          fightOn(ROW, { rat: 1 }, 1, { start: { party: "B", Sam: "D" } }),
        ],
      },
      { members: "BBD" },
    ],
    [
      "each fight has its own map, or none, and a later step can ask where the last one left a member",
      {
        party: [ana([bow(0), watch("round")], moving("C"))],
        chain: [
          fightOn(ROW, { rat: 1 }, 2),
          scene(ask("target.at(C)", "target.at(A)")),
          bout({ rat: 1 }),
          scene(ask("target.at(C)", "target.at(A)")),
          fightOn(["E", "D", "B"], { rat: 1 }, 1),
        ],
      },
      { Ana: "B C - D", deeds: ["3 Ana Bow: rat 1"], seen: [1, 2, 1, 0, 1, 0, 0, 1] },
    ],
    [
      "foes wait before a full zone, and one goes in when one dies there",
      {
        map: DOOR,
        party: [ana(slaying(2), HOLD), bo([], HOLD)],
        foes: { rat: foe(BITE, CLOSE) },
        field: { rat: 4 },
        rounds: 2,
        fight: { start: { party: "B" } },
      },
      { rat: "BBCC BBC" },
    ],
    [
      "a foe that leaves alive frees its room, and one that becomes another keeps it",
      {
        map: DOOR,
        party: [
          ana([slaying(2, { becomes: "bat", pick: "first" }), slaying(3, { becomes: "gone", pick: "first" })], HOLD),
        ],
        foes: { rat: foe([], moving("B")), bat: foe() },
        field: { rat: 3 },
        rounds: 3,
      },
      { rat: "BBC BC BB", bat: "- B -" },
    ],
    [
      "room does not limit the side",
      { map: ["A", { name: "B", room: 0 }, "C"], party: [ana([], moving("B")), bo([], moving("B"))] },
      { members: "BB" },
    ],
    [
      "those who cannot step on wait off the field, hold up nobody, and come in the order in which they came",
      {
        map: DOOR,
        party: [ana([slaying(2, { pick: "first" }), slaying(3, { pick: "first" })], HOLD)],
        foes: RAT_AND_BAT,
        field: { rat: 3 },
        rounds: 4,
        fight: {
          start: { foes: "B" },
          waves: [
            { round: 1, foes: { bat: 1 } },
            { round: 2, at: "C", foes: { bat: 1 } },
          ],
        },
      },
      { rat: "BB B B B", bat: "- C C BC" },
    ],
    [
      "frontage holds over the whole map",
      { party: STILL, fight: { frontage: 2, waves: [{ round: 1, at: "B", foes: { rat: 2 } }] } },
      { rat: "BE" },
    ],
    [
      "a zone's status is borne by all in it, from the start and until the fight ends",
      {
        ...COVER,
        party: [ana(watch("ac", "sum(foes.ac)"), moving("C"))],
        chain: [
          fightOn(zoned("covered", "B", "E"), { rat: 1 }, 2),
          fightOn(zoned("covered", "C"), { rat: 1 }, 2),
          scene(see("target.ac")),
        ],
      },
      { seen: [2, 2, 0, 2, 0, 0, 2, 0, 0] },
    ],
    [
      "remove does not end it, and one that is given too outlasts the zone",
      {
        ...COVER,
        map: zoned("covered", "B", "C"),
        party: [
          ana(
            [
              inRound(1, { to: "self", remove: "covered" }),
              inRound(2, { to: "self", give: { status: "covered", lasts: 2 } }),
              watch("ac"),
            ],
            moving("E"),
          ),
        ],
        rounds: 4,
      },
      { seen: [2, 2, 2, 0] },
    ],
    [
      "when one that was given runs out, that of the zone is left",
      {
        ...COVER,
        map: zoned("covered", "A"),
        party: [ana([inRound(1, { to: "self", give: { status: "covered", lasts: 1 } }), watch("ac")], HOLD)],
        rounds: 2,
      },
      { seen: [2, 2] },
    ],
    [
      "one who is immune does not have it",
      {
        ...COVER,
        map: zoned("covered", "A"),
        party: [ana(watch("ac"), { ...HOLD, immune: ["covered"] }), bo(watch("ac"), HOLD)],
      },
      { seen: [0, 2] },
    ],
    [
      "it sets its stats on coming in, not again in the next zone that has it, and clears them on leaving",
      {
        stats: { ward: 0 },
        statuses: { warded: { sets: { ward: 5 } } },
        map: zoned("warded", "B", "C"),
        party: [ana([action("Wear", { spend: { ward: 1 } }), watch("ward")], moving("D"))],
        rounds: 3,
      },
      { seen: [4, 3, 0] },
    ],
    [
      "a while ends as its bearer comes into a zone, or leaves one",
      {
        statuses: { lit: {}, hidden: { while: "not lit" }, perched: { while: "at(A) or at(B)" } },
        map: zoned("lit", "B"),
        party: [
          ana(
            [
              named("Hide", "enter", { to: "self", do: [{ give: "hidden" }, { give: "perched" }] }),
              named("Watch", "round", ask("hidden", "perched")),
            ],
            moving("C"),
          ),
        ],
        rounds: 2,
      },
      { seen: [0, 1, 0, 0] },
    ],
    [
      "its abilities run for those in it, and what it adds to speed counts from the next move",
      {
        statuses: {
          mired: { adds: { speed: -1 }, abilities: [{ name: "Sink", on: "turn", to: "self", gain: { touched: 1 } }] },
        },
        map: zoned("mired", "C"),
        party: [ana([], { ...moving("E"), stats: { speed: 2 } })],
        rounds: 3,
      },
      { Ana: "C D E", deeds: ["2 Ana Sink"] },
    ],
  ]),
);

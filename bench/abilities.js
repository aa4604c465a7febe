/** What a scenario's own rules cost. With BEFORE=FOLDER, also how the built-in games and a d20 day compare with the build there. */
import { caseFile, DAY, DAY_OF_FLAGS, leastOf, notes, onOneThread, ratioRow, table } from "./tools.js";

/** Ten rounds, in each of which every foe has a turn, picks one of its own and one of the party, and is heard from. */
function horde(foes) {
  const abilities = [
    { name: "Lurch", on: "turn", to: "friend", gain: { "target.rage": 1 } },
    { name: "Claw", on: "action", to: "enemy", if: "d6 + rage >= 5", damage: 1 },
    { name: "Knit", on: "round", to: "self", heal: 1 },
    { name: "Burst", on: "death", to: "friends", count: 2, damage: "1d4" },
  ];
  return {
    system: "custom",
    stats: { rage: 0 },
    party: [{ name: "Hero", count: 4, hp: 1_000_000, abilities: [{ on: "action", to: "enemy", damage: "2d6" }] }],
    foes: { ghoul: { hp: 20, abilities } },
    chain: [{ fight: "Horde", foes: { ghoul: foes }, winWhen: "round >= 10" }],
  };
}

export function measure() {
  const { BEFORE: root } = process.env;
  const compared = [
    ["squad-skirmish against BEFORE", 1.03, caseFile("squad-skirmish")],
    ["zsf-skirmish against BEFORE", 1.03, caseFile("zsf-skirmish")],
    ["the day of flags against BEFORE", 0.5, DAY_OF_FLAGS],
    ["the day against BEFORE's day of flags", 1, DAY, DAY_OF_FLAGS],
  ];
  const rows = [
    ratioRow(
      "custom-skirmish against squad-skirmish",
      leastOf([caseFile("squad-skirmish")], [caseFile("custom-skirmish")]),
      1.5,
    ),
    ratioRow("1,000 foes with abilities against 100", leastOf([horde(100)], [horde(1_000)]), 15),
    ratioRow("the day against the day of flags", leastOf([DAY_OF_FLAGS], [DAY])),
    ...(root === undefined ? [] : compared).map(([name, most, file, theirs = file]) =>
      ratioRow(name, leastOf([theirs, { root }], [file]), most),
    ),
  ];
  const cases = [
    "custom-skirmish",
    "custom-d20",
    "custom-horde",
    "abilities-house-rules",
    "abilities-monsters",
    "abilities-zsf",
  ];
  const costs = cases.map((name) => {
    const { microseconds, bytesPerRun, collections } = onOneThread(caseFile(name));
    return [name, Math.round(1e6 / microseconds), bytesPerRun.toFixed(2), collections];
  });
  return [
    table("Abilities", ["work", "µs/run", "against", "ratio", "target"], rows),
    table("With abilities, on one thread", ["workload", "runs/s", "bytes/run", "GCs"], costs),
    ...notes([root === undefined && "Set BEFORE to the folder of another build to compare with it."]),
  ];
}

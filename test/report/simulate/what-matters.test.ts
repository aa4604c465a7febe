/** A report leads with what was asked, and leaves out nothing that explains the run. */
import { expect, test } from "vitest";
import { loadScenario } from "../../../dist/index.js";
import { termOf } from "../../../dist/report/model/report.js";
import { turningPoints } from "../../../dist/report/simulate/turning-points.js";
import { replayRun } from "../../../dist/run/replay.js";
import { metricOf } from "../../../dist/study/shared/stopping.js";
import { ANA, BO, fight, halt, harmAna, solo, squad } from "../../engine/builders.js";
import { gamble } from "../../study/builders.js";
import { unrenderedReportOf } from "../reports.js";
import { SKIRMISH } from "../scenarios.js";

const tablesOf = ({ sections }) => sections.flatMap(({ blocks }) => blocks.filter(({ type }) => type === "table"));
const headed = (tables, heading) => tables.find(({ columns }) => termOf(columns[0]).name === heading);

test.each([
  ["kills", /^Kills per run is [\d.]+ \(/],
  ["wipe_rate", /^The chance of a wipe is [\d.]+ % \(/],
  ["party.Scout 1.death_rate", /^Scout 1's chance of dying is [\d.]+ % \(/],
])("a run about %s leads with it", async (metric, answer) => {
  const loaded = loadScenario(SKIRMISH);
  const input = loaded.measuring(metricOf(loaded, { metric }));
  const { report } = await unrenderedReportOf("run", input, { metric, runs: 100 });
  expect(report.answer).toMatch(answer);
  expect(tablesOf(report)[0].rows[0][0].code).toBe(metric);
});

test("a table of very many abilities keeps the last ones, if they do the work", async () => {
  const idle = Array.from({ length: 70 }, (_, i) => ({ name: `Hum ${i}`, on: "turn", to: "self", heal: 0 }));
  const { report } = await unrenderedReportOf("run", {
    system: "custom",
    party: [{ name: "Ana", abilities: [...idle, { name: "Smite", on: "action", to: "enemy", damage: 1 }] }],
    foes: { rat: {} },
    chain: [{ fight: "Cellar", foes: { rat: 1 } }],
  });
  const { rows, note } = headed(report.brief, "ability");
  expect([rows.length, rows.at(-1)[0]]).toEqual([60, "Smite"]);
  expect(note).toMatch(/highest figures\. 11 more in abilities\.csv\.$/);
  expect(headed(tablesOf(report), "ability").rows).toHaveLength(71);
});

test("the tables of a long chain keep the scene that ends it", async () => {
  const halts = Array.from({ length: 65 }, (_, i) => halt({ rest: `Halt ${i}` }));
  const { report } = await unrenderedReportOf("run", solo([...halts, harmAna(50)]), { runs: 5 });
  const cut = tablesOf(report).filter(({ note }) => /more in/.test(note));
  expect(cut.map(({ rows }) => rows.at(-1)[0])).toEqual(["Harm", "Harm"]);
});

test("a long sweep's table keeps the points that its answer names", async () => {
  const { report } = await unrenderedReportOf("sweep", gamble("(100 if $x == 69 else 0)"), {
    vary: { x: "1..70" },
    runs: 5,
  });
  expect(report.brief[0].rows.map(([x]) => x)).toEqual(expect.arrayContaining(["1", "69"]));
});

test("a parley that avoids a fight is said, with its share", async () => {
  const input = squad([ANA, BO], [fight({ raider: 1 }, { parley: "hard" })], { foes: { raider: { living: true } } });
  const { result, report } = await unrenderedReportOf("run", input);
  const avoided = result.steps[0].results.find(({ name }) => name === "avoided").visits;
  const share = `${(avoided / 2).toFixed(1)} %`;
  expect(report.brief.flatMap(({ items = [] }) => items)).toContain(
    `At Fight, a parley avoids the fight in ${share} of visits.`,
  );
  expect(tablesOf(report).find(({ title }) => title === "How scenes turn out").rows[0][1]).toContain(
    `avoided: ${share}`,
  );
});

test.each([
  [{ fleeWhen: "standing <= 1" }, ["Hall, round 2. Bo falls, from Ogre's Trip.", "Hall, round 3. The party flees."]],
  [{ winWhen: "round >= 3" }, ["The party wins."]],
])("with %j, turning points have a later fall only if a setback follows", (keys, after) => {
  const trips = ["Ana", "Bo"].map((to, i) => ({ on: "action", when: `round == ${i + 1}`, to, damage: 1 }));
  const scenario = loadScenario({
    system: "custom",
    rules: { atZero: "fallen" },
    party: [{ name: "Ana" }, { name: "Bo" }, { name: "Cy" }],
    foes: { Ogre: { abilities: trips.map((trip, i) => ({ ...trip, name: ["Shove", "Trip"][i] })) } },
    chain: [{ fight: "Hall", foes: { Ogre: 1 }, ...keys }],
  });
  expect(turningPoints(replayRun(scenario, "seed", 1, 0)).slice(0, 3)).toEqual([
    "Hall, round 1. Ana is the first to fall, from Ogre's Shove.",
    ...after,
  ]);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { playBatch } from "../../../dist/run/play-batch.js";
import { loadScenario, loadScenarioText } from "../../../src/index.js";
import { csvText } from "../../../src/report/formats/csv.js";
import { entryOf, printTree } from "../../../src/scenario/parse/tree.js";
import { tablesOf } from "../../../src/scenario/tables/from-tree.js";
import { testMany } from "../../support/sizes.js";
import { WHOLE_EXAMPLES } from "../builders.js";

const play = ({ wire }) => playBatch({ scenarios: [wire], seed: "tables", first: 1, count: 20 }).tallies;

/** With its party and foes from the tables alone. What a kit has on offer stays so, where `onDemand`. */
function readBack(scenario, onDemand = false) {
  const { tree } = scenario.source;
  const gone = [entryOf(tree, "party"), entryOf(tree, "foes")];
  const files = Object.fromEntries(tablesOf(scenario).map((table) => [`${table.name}.csv`, csvText(table)]));
  files["rest.yaml"] = printTree({ ...tree, entries: tree.entries.filter((entry) => !gone.includes(entry)) });
  if (onDemand) files["rest.yaml"] = files["rest.yaml"].replace("{", "{ onDemand: true,");
  return loadScenarioText(`include: [${Object.keys(files)}]`, { read: (file) => files[file] });
}

testMany(3, WHOLE_EXAMPLES)("the tables of %s give the same results", (file) => {
  const scenario = loadScenario(file);
  const again = readBack(scenario, readFileSync(file, "utf8").includes("[kit:"));
  expect(again.inputs()).toEqual(scenario.inputs());
  expect(play(scenario)).toHaveLength(1);
  expect(play(again)).toEqual(play(scenario));
});

test("a member with all the defaults is not written as a name alone", () => {
  const scenario = loadScenarioText(
    "system: zsf\nparty: [{ name: Ana, lr: 5 }, { name: Bo }]\nchain: [{ rest: Camp }]",
  );
  expect(readBack(scenario).inputs()).toEqual(scenario.inputs());
});

test("a cell follows its param, unless one has been set", () => {
  const text = `${readFileSync("scenarios/zombie-squad/squad.yaml", "utf8")}
params: { size: 2, more: $size + 1 }
foes: { weak: { hp: $size, mv: 2 * $more } }
chain: [{ fight: Yard, foes: { weak: 2 } }]`;
  const weak = (scenario) => ["hp", "mv"].map((key) => scenario.inputs().get(`foes.weak.${key}`));
  expect(weak(loadScenario(readBack(loadScenarioText(text)), { set: { size: 3 } }))).toEqual(["3", "8"]);
  expect(weak(readBack(loadScenarioText(text, { set: { size: 4 } })))).toEqual(["4", "10"]);
});

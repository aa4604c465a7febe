import { resolve } from "node:path";
import { expect, test } from "vitest";
import { loadScenario, simulate } from "../../src/index.js";
import { WHOLE_EXAMPLES } from "../scenario/builders.js";
import { here } from "../support/here.js";
import { testMany } from "../support/sizes.js";

const play = (input) => simulate(input, { runs: 500, executor: here });

test.each([
  ["zombie-squad", "campaign"],
  ["zombie-squad", "siege"],
  ["zsf", "road"],
  ["zsf", "convoy"],
  ["zsf", "mages"],
])("including the %s house rules, and taking none, changes no result of %s", async (system, name) => {
  const [rules, example] = ["house-rules", name].map((file) => resolve("scenarios", system, `${file}.yaml`));
  const withRules = loadScenario({ include: [rules, example] });
  const [before, after] = [await play(example), await play(withRules)];
  expect(withRules.warnings).toEqual(loadScenario({ include: [example] }).warnings);
  for (const part of ["metrics", "steps", "causes", "distributions", "typical"])
    expect(after[part], part).toEqual(before[part]);
  expect(after.breakdowns).toMatchObject(before.breakdowns);
});

testMany(
  3,
  WHOLE_EXAMPLES.filter((file) => file.startsWith("scenarios")),
)("%s has no warning", (file) => {
  expect(loadScenario(file).warnings).toEqual([]);
});

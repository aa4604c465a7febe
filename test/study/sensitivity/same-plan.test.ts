import { expect, test } from "vitest";
import { seedKey } from "../../../src/dice/seed.js";
import { loadScenario, sensitivity } from "../../../src/index.js";
import { PlanTemplate, planOf } from "../../../src/scenario/compile.js";
import { overrideOf } from "../../../src/scenario/load.js";
import { gather } from "../../../src/schema/problems.js";
import { nudgesOf, overrideFor } from "../../../src/study/sensitivity/nudges.js";
import { here } from "../../support/here.js";
import { sampleOf, testMany } from "../../support/sizes.js";
import { duel } from "../builders.js";

const CRYPT = {
  system: "custom",
  params: { spare: 3, guards: 0 },
  party: [{ name: "Ana", hp: 5, abilities: [{ name: "Stab", on: "turn", to: "foe", damage: "1d4" }] }],
  foes: {
    bones: { hp: 3 },
    priest: { base: "bones", abilities: [{ name: "Call", on: "turn", spawn: { rat: 1 } }] },
    rat: { hp: 1 },
    guard: { hp: 4 },
    dragon: { hp: 90 },
  },
  chain: [{ fight: "Crypt", foes: { priest: 1, guard: "$guards" } }],
};

test("the plan is the same only for a param that nothing uses, or a foe that no run can meet", () => {
  const scenario = loadScenario(CRYPT);
  const template = new PlanTemplate(scenario.wire);
  const set = (path) => [overrideOf(path, 2, "set")];
  const foes = Object.keys(CRYPT.foes).filter((foe) => template.planWith(set(`foes.${foe}.hp`)) === template.plan);
  expect(foes).toEqual(["guard", "dragon"]);
  const isSame = (param) => template.planOf(scenario.with(set(param)).wire) === template.plan;
  expect(Object.keys(CRYPT.params).filter(isSame)).toEqual(["spare"]);
});

testMany(1, ["squad-duel", "zsf-duel", "abilities-zsf"])(
  "in %s, what has the same plan has the same runs",
  { tags: "sampled" },
  (name) => {
    const scenario = loadScenario(`test/cases/${name}.yaml`);
    const template = new PlanTemplate(scenario.wire);
    const runsOf = (plan) =>
      Array.from({ length: 10 }, (_, run) => {
        plan.play(seedKey("test"), run + 1);
        return plan.runTotals.record.join();
      });
    const inert = scenario.settings
      .filter(({ isParam }) => !isParam)
      .flatMap((setting) =>
        nudgesOf(setting)
          .slice(-1)
          .map((to) => overrideFor(setting, to)),
      )
      .filter((override) => gather([], () => template.planWith([override])) === template.plan);
    expect(inert.length).toBeGreaterThan(5);
    const usual = runsOf(template.plan);
    for (const override of sampleOf(inert))
      expect(runsOf(planOf(scenario.with([override]).wire)), override.path).toEqual(usual);
  },
);

test("a nudge with the same plan is not played, nor sent again, and its path is listed as unused", async () => {
  const answers = new Map();
  const play = async (batch) => {
    const result = await here.play(batch);
    for (const [i, wire] of batch.scenarios.entries()) {
      const { path } = JSON.parse(wire);
      answers.set(path, [...(answers.get(path) ?? []), { first: batch.first, inert: result.tallies[i].inert }]);
    }
    return result;
  };
  const scenario = duel({ foes: { average: { hp: 8 }, absent: { hp: 5 } } });
  const { unused } = await sensitivity(scenario, { runs: 2_000, executor: { ...here, play } });
  expect(unused).toEqual(expect.arrayContaining(["foes.absent.hp", "toughness"]));
  expect(answers.get("foes.absent.hp").filter(({ first, inert }) => first > 100 || !inert)).toEqual([]);
  expect(answers.get("foes.average.hp").some(({ first }) => first > 100)).toBe(true);
});

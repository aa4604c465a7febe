import { expect, test } from "vitest";
import { seedKey } from "../../../src/dice/seed.js";
import { loadScenario } from "../../../src/index.js";
import { MOST_SIFTED, sieveGroups } from "../../../src/run/sieve.js";
import { PlanTemplate, planOf } from "../../../src/scenario/compile.js";
import { overrideOf } from "../../../src/scenario/load.js";
import { InputError } from "../../../src/schema/problems.js";
import { nudgesOf, overrideFor } from "../../../src/study/sensitivity/nudges.js";
import { here } from "../../support/here.js";
import { sampleOf } from "../../support/sizes.js";
import { gamble } from "../builders.js";

function outcomeOf(build) {
  try {
    const plan = build();
    return [1, 2, 3].map((run) => {
      plan.play(seedKey("test"), run);
      return plan.runTotals.record.join();
    });
  } catch (error) {
    if (error instanceof InputError) return error.problems[0].message;
    throw error;
  }
}

test.each(["test/cases/squad-escort.yaml", "test/cases/zsf-road.yaml", "scenarios/zsf/mages.yaml"])(
  "in %s, a plan from a template is played or refused as one that is read whole",
  { tags: "sampled" },
  (file) => {
    const scenario = loadScenario(file);
    const template = new PlanTemplate(scenario.wire);
    const nudged = scenario.settings
      .filter(({ isParam }) => !isParam)
      .flatMap((setting) => nudgesOf(setting).map((to) => overrideFor(setting, to)))
      .filter((_, i) => i % 7 === 0);
    const overrides = [...sampleOf(nudged), overrideOf("rules.maxRounds", 0, "set")];
    const whole = overrides.map((override) => outcomeOf(() => planOf(scenario.with([override]).wire)));
    expect(whole.some((outcome) => typeof outcome === "string")).toBe(true);
    expect(overrides.map((override) => outcomeOf(() => template.planWith([override])))).toEqual(whole);
  },
);

test("a refusal in a part that was not read again is made each time", () => {
  const chain = [{ group: "Outer", times: 2, steps: [{ group: "Inner", times: 1_000 }] }];
  const template = new PlanTemplate(loadScenario(gamble(0, { chain })).wire);
  for (const times of [9_000, 9_001])
    expect(() => template.planWith([overrideOf("chain.Outer.times", times, "set")])).toThrow(/more than the limit/);
});

test("of any two nudges in a sieve, each is tried without the other", () => {
  const nudges = [...Array(MOST_SIFTED).keys()];
  const groups = sieveGroups(nudges);
  for (const a of nudges)
    expect(nudges.filter((b) => !groups.some((group) => group.includes(a) && !group.includes(b)))).toEqual([a]);
});

test("a sieve gives what each nudge gives alone, though some cancel, hide another or are invalid", async () => {
  const idle = Array.from({ length: 16 }, (_, i) => `idle${i}`);
  const { wire } = loadScenario(
    gamble(0, {
      supplies: { luck: 0, a: 1, b: 1, c: 1, d: 1, e: 1 },
      chain: [
        { group: "Draw", gain: { luck: "1d100" } },
        { end: "Bust", when: "luck > 98 + a - b or luck <= c * d - 1 or 1 / (luck + e - 1) > 5" },
        { group: "Forget", spend: { a: 9, b: 9, c: 9, d: 9, e: 9 } },
        ...idle.map((group) => ({ group, when: "luck > 200" })),
      ],
    }),
  );
  const changes = [
    ...Object.entries({ a: 2, b: 2, c: 2, d: 0, e: 0, luck: -1 }).map(([name, to]) => [`supplies.${name}`, to]),
    ...idle.map((name) => [`chain.${name}.when`, "luck > 201"]),
  ];
  const scenarios = [wire, ...changes.map(([path, to]) => JSON.stringify(overrideOf(path, to, "set")))];
  const [alone, sifted] = await Promise.all(
    ["alone", "sifted"].map((nudges) =>
      here.play({ scenarios, seed: "s", first: 1, count: 2_000, paired: "win_rate", nudges }),
    ),
  );
  expect(alone.tallies.slice(1, 4).map(({ differences }) => differences[0].length)).toEqual([2, 2, 2]);
  expect(alone.tallies[5].refusal).toMatch(/divides by zero/);
  expect(sifted.tallies).toEqual(alone.tallies);
});

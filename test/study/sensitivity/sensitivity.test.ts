import { beforeAll, expect, test } from "vitest";
import { compare, loadScenario, sensitivity } from "../../../src/index.js";
import { zFor } from "../../../src/stats/intervals.js";
import { nudgesOf } from "../../../src/study/sensitivity/nudges.js";
import { describeMany } from "../../support/sizes.js";
import { duel, gamble, on, solveDuel } from "../builders.js";

const influenceOf = ({ findings, withinNoise }, path) =>
  [...findings, ...withinNoise].find((each) => each.path === path);
const nudged = (influence) => influence.effects.map(({ to }) => to);

describeMany(1, [
  {
    file: "test/cases/squad-duel.yaml",
    tags: {
      "party.Ana.survival": "scenario",
      "tactics.headshots": "tactic",
      "foes.average.difficulty": "printed rule",
      "rules.hitOn": "ruling",
    },
    unused: "foes.strong.hp",
    invalid: { path: "party.Ana.health", to: "d2" },
  },
  {
    file: "test/cases/zsf-duel.yaml",
    tags: {
      "party.Mara.skills.attack": "scenario",
      "tactics.escapeAt": "tactic",
      "rules.mortalWounds.foeDiesAt": "printed rule",
      "rules.biteAt": "ruling",
    },
    unused: "foes.lithe.level",
    invalid: { path: "party.Mara.weapons.Pipe.aoe", to: "0" },
  },
])("$file", ({ file, tags, unused, invalid }) => {
  const runs = 1_200;
  const result = {};
  beforeAll(async () => {
    Object.assign(result, await sensitivity(file, on({ runs })));
  });

  test("each finding is tagged with whose value it is", () => {
    expect(Object.fromEntries(result.findings.map(({ path, tag }) => [path, tag]))).toMatchObject(tags);
  });

  test("findings are ranked by their largest effect", () => {
    const sizes = result.findings.map(({ effects }) =>
      Math.max(...effects.filter(({ significant }) => significant).map(({ mean }) => Math.abs(mean))),
    );
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  });

  test("an effect counts only past the noise of all the nudges together", () => {
    const effects = [...result.findings, ...result.withinNoise].flatMap((each) => each.effects);
    const z = zFor(0.05 / effects.length);
    expect(z).toBeGreaterThan(3);
    for (const { mean, sd, significant } of effects)
      expect(significant).toBe(Math.abs(mean) > z * Math.hypot(sd / Math.sqrt(runs), z / runs));
  });

  test("what the fight never touches is listed apart", () => {
    expect(result.unused).toContain(unused);
    expect(influenceOf(result, unused)).toBeUndefined();
  });

  test("an invalid nudge is skipped with its reason, and the other way is still tried", () => {
    expect(result.skipped).toContainEqual({ ...invalid, reason: expect.stringMatching(/\w+ \w+/) });
    expect(nudged(influenceOf(result, invalid.path))).toHaveLength(1);
  });

  test("an effect equals a comparison with that value set", async () => {
    const [{ path, effects }] = result.findings;
    const { to, significant, low, high, ...estimate } = effects[0];
    const { differences } = await compare([file, loadScenario(file, { set: { [path]: to } })], on({ runs }));
    expect(differences.win_rate).toMatchObject(estimate);
    // It was picked out from among many.
    expect(high - low).toBeGreaterThan(1.5 * (differences.win_rate.high - differences.win_rate.low));
  });
});

test("effects agree with the exact solution, and a param is nudged in place of what it stands for", async () => {
  const result = await sensitivity(duel(), on({ runs: 1_000, metric: "rounds" }));
  for (const [path, values] of Object.entries({ toughness: [7, 9], blade: ["d4", "d8"] })) {
    const influence = influenceOf(result, path);
    expect(nudged(influence)).toEqual(values.map(String));
    influence.effects.forEach(({ mean, sd }, i) => {
      const exact = solveDuel({ [path]: values[i] }).rounds - solveDuel().rounds;
      expect(Math.abs(mean - exact)).toBeLessThan((4.5 * sd) / Math.sqrt(1_000));
    });
  }
  expect(influenceOf(result, "foes.average.hp")).toBeUndefined();
});

test("a param that stands for a tactic or a ruling is nudged and tagged as one", async () => {
  const scenario = duel({ tactics: { headshots: "$aim" }, rules: { hitOn: "$bite" } });
  Object.assign(scenario.params, { aim: false, bite: 4 });
  const result = await sensitivity(scenario, on({ runs: 100 }));
  expect(influenceOf(result, "aim")).toMatchObject({ tag: "tactic", effects: [{ to: "true" }] });
  expect(influenceOf(result, "bite").tag).toBe("ruling");
});

test("a nudge that only the dice show to be invalid is skipped too", async () => {
  const { skipped, findings } = await sensitivity(
    gamble("100 / (1d2 + $x - 1)", { system: "custom" }),
    on({ runs: 200 }),
  );
  expect(skipped).toContainEqual({ path: "x", to: "0", reason: expect.stringMatching(/divides by zero/) });
  expect(nudged(findings.find(({ path }) => path === "x"))).toEqual(["2"]);
});

test("a finer precision screens the nudges on more runs", async () => {
  expect(
    (await sensitivity(gamble(200, { system: "custom" }), on({ precision: "0.2%", runs: 2_600 }))).screeningRuns,
  ).toBe(2_500);
});

test.each([
  ["squad-escort", "tactics.target", ["first", "strongest", "random"]],
  ["squad-escort", "party.Guard.tactics.priority", ["[]"]],
  ["squad-escort", "chain.Nest.winWhen", ["killed(mother) >= 0", "killed(mother) >= 2"]],
  ["squad-escort", "chain.Day on the road.spend.fuel", ["1d3 - 1", "1d3 + 1"]],
  ["squad-escort", "chain.Day on the road.times", ["2", "4"]],
  ["squad-escort", "chain.Nest.times", []],
  ["squad-escort", "chain.Nest.frontage", []],
  ["squad-campaign", "chain.Pharmacy.difficulty", ["normal", "very-hard"]],
  ["zsf-duel", "party.Mara.skills.attack", ["5", "15"]],
  ["zsf-duel", "tactics.healAt", ["1"]],
])("in %s, %s is nudged to %j", (name, path, values) => {
  const { settings } = loadScenario(`test/cases/${name}.yaml`);
  expect(nudgesOf(settings.find((setting) => setting.path === path))).toEqual(values);
});

test("a param of dice inside an expression is nudged by 1", () => {
  const { settings } = loadScenario(gamble("2 * $x", { params: { x: "2d6" } }));
  expect(nudgesOf(settings.find(({ path }) => path === "x"))).toEqual(["2d6 - 1", "2d6 + 1"]);
});

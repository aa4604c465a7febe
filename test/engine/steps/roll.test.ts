import { expect, test } from "vitest";
import { loadScenario } from "../../../src/index.js";
import { problemsOf } from "../../support/here.js";
import { play } from "../../support/scripted.js";
import { each, mark, solo, stepsOf } from "../builders.js";

const table = (outcomes, keys = {}) => solo([{ roll: "Roll", outcomes }], keys);
const outcomeAt = (scenario, face) => each(play(scenario, `d100=${face}`), "roll", "target")[0];

function facesByOutcome(input) {
  const scenario = loadScenario(input);
  const counts = {};
  for (let face = 1; face <= 100; face++) {
    const outcome = outcomeAt(scenario, face);
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  return counts;
}

test("an outcome has as many faces of the d100 as its percent, and neutral has the rest", () => {
  const scenario = table({ rain: { percent: 30 }, never: { percent: 0 }, fog: { percent: 1 } });
  expect(facesByOutcome(scenario)).toEqual({ rain: 30, fog: 1, neutral: 69 });
});

test("the steps of the outcome that is picked run, and no others", () => {
  const scenario = table({ rain: { percent: 50, steps: [mark("Wet")] }, sun: { percent: 50, steps: [mark("Dry")] } });
  expect(stepsOf(play(scenario, "d100=50"))).toEqual(["Roll", "Wet"]);
  expect(stepsOf(play(scenario, "d100=51"))).toEqual(["Roll", "Dry"]);
});

test("neutral may be given steps", () => {
  const scenario = table({ neutral: { steps: [mark("Quiet")] }, rain: { percent: 10 } });
  expect(stepsOf(play(scenario, "d100=11"))).toEqual(["Roll", "Quiet"]);
});

// Not in the printed order, which the ranges must not depend on.
const PRINTED = { good: {}, military: {}, zombies: {}, humans: {}, boss: {} };

test.each([
  ["boss", 1, 1, "(1)"],
  ["humans", 2, 10, "(2–10)"],
  ["zombies", 11, 35, "(11–35)"],
  ["neutral", 36, 49, "(36–49, 51–79)"],
  ["military", 50, 50, "(50)"],
  ["neutral", 51, 79, "(36–49, 51–79)"],
  ["good", 80, 100, "(80–100)"],
])("the printed table has %s from %i to %i, and the replay shows it", (name, low, high, shown) => {
  for (const face of [low, high]) {
    const result = play(table(PRINTED), `d100=${face}`);
    expect(each(result, "roll", "target")).toEqual([name]);
    expect(each(result, "roll", "text")[0]).toContain(shown);
  }
});

test("a printed outcome that is not listed falls to neutral", { tags: "long" }, () => {
  expect(facesByOutcome(table({ zombies: {}, good: {} }))).toEqual({ zombies: 25, good: 21, neutral: 54 });
});

test("a percent of its own replaces a printed outcome's, and leaves the others theirs", () => {
  const counts = facesByOutcome(table({ ...PRINTED, zombies: { percent: 60 } }));
  expect(counts).toEqual({ boss: 1, humans: 9, zombies: 60, military: 1, good: 21, neutral: 8 });
});

test("rules.encounters changes a default percent", { tags: "long" }, () => {
  const scenario = table({ boss: {}, humans: {} }, { rules: { encounters: { boss: 5 } } });
  expect(facesByOutcome(scenario)).toEqual({ boss: 5, humans: 9, neutral: 86 });
});

test("printed outcomes match in any letter case", () => {
  expect(outcomeAt(table({ ZOMBIES: {} }), 35)).toBe("ZOMBIES");
});

test("percents over 100 in all are refused, defaults included", () => {
  expect(problemsOf(table({ zombies: {}, rain: { percent: 75 } }))).toEqual([]);
  expect(problemsOf(table({ zombies: {}, rain: { percent: 76 } })).join()).toContain("101");
});

test("an outcome that is not printed needs a percent", () => {
  expect(problemsOf(table({ rain: {} })).join()).toContain("needs a percent");
});

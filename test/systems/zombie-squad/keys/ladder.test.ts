import { expect, test } from "vitest";
import { ANA, bout, carrying, each, halt, mark, squad, stepsOf, task } from "../../../engine/builders.js";
import { problemsOf } from "../../../support/here.js";
import { play } from "../../../support/scripted.js";

const withSurvival = (survival, keys) => squad([{ ...ANA, survival }], [task({ pass: [mark("Pass")], ...keys })]);
const passed = (scenario, script) => stepsOf(play(scenario, script)).includes("Pass");
const rolled = (scenario, script) => each(play(scenario, script), "check", "roll")[0];
const D12 = Array.from({ length: 12 }, (_, i) => i + 1);

test.each([
  ["d12", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]],
  ["d14", [1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14]],
  ["d16", [1, 3, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16]],
  ["d18", [1, 3, 5, 7, 8, 9, 10, 11, 12, 14, 16, 18]],
])("a %s shows %j", (die, faces) => {
  const shown = D12.map((face) => rolled(withSurvival(die, {}), `d12=${face}`).total);
  expect(shown.sort((a, b) => a - b)).toEqual(faces);
});

test("weapons, armour, medicine and bites above d12 are d12s with a bonus too", () => {
  const ana = { ...carrying(ANA, { weapon: "d14" }, { armour: "d14" }, { medicine: "d16" }), hp: 20 };
  const scenario = squad([ana], [bout({ unique: 1 }), halt()], { foes: { unique: { bite: "d18" } } });
  const result = play(scenario, "d8=8 d12=1  d8=8 d12=12  d12=2 d12=12 d12=2 d6=1  d12=2");
  expect(each(result, "damage", "amount")).toEqual([14, 18 - 4]);
  expect(result.hp_left).toBe(20 - 14 + 6);
});

test.each([
  [-2, "d4", "d4=1"],
  [-1, "d6", "d6=1"],
  [1, "d10", "d10=1"],
  [3, "d14", "d12=1"],
  [5, "d18", "d12=1"],
  [9, "d18", "d12=1"],
])("a modifier of %i makes a d8 a %s", (modifier, die, script) => {
  expect(rolled(withSurvival("d8", { modifier }), script).die).toBe(die);
});

test("below d4 a task is failed without a roll, however easy", () => {
  expect(passed(withSurvival("d8", { modifier: -3, difficulty: 0 }), "")).toBe(false);
});

test.each([
  ["easy", 2],
  ["normal", 4],
  ["hard", 6],
  ["very-hard", 8],
  ["nigh-impossible", 10],
  [7, 7],
])("a task of difficulty %s passes on %i and no less", (difficulty, needed) => {
  const scenario = withSurvival("d12", { difficulty });
  expect([needed - 1, needed].map((face) => passed(scenario, `d12=${face}`))).toEqual([false, true]);
});

test("a task is normal unless it says otherwise", () => {
  expect([3, 4].map((face) => passed(withSurvival("d8", {}), `d8=${face}`))).toEqual([false, true]);
});

test.each(["d2", "d5", "d20"])("a %s is not on the ladder, and is refused", (die) => {
  expect(problemsOf(withSurvival(die, {})).join()).toContain("survival");
});

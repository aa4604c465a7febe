import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import {
  ANA,
  BO,
  carrying,
  duo,
  each,
  fight,
  harmAna,
  harmBo,
  mark,
  SOLO_WIN,
  solo,
  squad,
  stepsOf,
  task,
} from "../builders.js";

const fuel = (amount) => ({ supplies: { fuel: amount } });

test("a step whose when is false is skipped, with its spend and its days", () => {
  const result = play(solo([mark("A", { when: "fuel > 5", spend: { fuel: 1 }, days: 1 }), mark("B")], fuel(5)));
  expect(stepsOf(result)).toEqual(["B"]);
  expect(each(result, "day", "type")).toEqual([]);
  expect(result.fuel_left).toBe(5);
});

test("when is tested anew each time", () => {
  const result = play(solo([mark("A", { times: 3, when: "d6 >= 4" })]), "d6=4 d6=3 d6=6");
  expect(stepsOf(result)).toEqual(["A", "A"]);
});

test("when is tested before the spend", () => {
  const result = play(solo([mark("A", { times: 5, when: "fuel > 0", spend: { fuel: 1 } })], fuel(2)));
  expect(stepsOf(result)).toEqual(["A", "A"]);
});

test("times is worked out once", () => {
  const result = play(solo([mark("A", { times: "fuel + d4", gain: { fuel: 1 } })], fuel(1)), "d4=2");
  expect(result.fuel_left).toBe(4);
});

test.each([0, "fuel - 3"])("a step with times %s is not played", (times) => {
  expect(stepsOf(play(solo([mark("A", { times }), mark("B")], fuel(1))))).toEqual(["B"]);
});

test("a supply stops at 0, and the gain comes after the spend", () => {
  expect(play(solo([mark("A", { gain: { fuel: 2 }, spend: { fuel: 5 } })], fuel(1))).fuel_left).toBe(2);
});

test("spend and gain come before the step itself", () => {
  expect(play(solo([{ ...harmAna("fuel"), spend: { fuel: 1 }, gain: { fuel: 3 } }], fuel(2))).damage_taken).toBe(4);
});

test("a group plays its steps in order, each of its times", () => {
  const result = play(solo([mark("Day", { times: 2, steps: [mark("A"), mark("B")] })]));
  expect(stepsOf(result)).toEqual(["Day", "A", "B", "Day", "A", "B"]);
});

test("hurts, ammunition and supplies carry from step to step", () => {
  const ana = carrying(ANA, { weapon: "d10", uses: 1 });
  const chain = [harmAna(3), fight({ weak: 1 }, { times: 2, spend: { fuel: 1 } })];
  const result = play(squad([ana], chain, fuel(5)), `d8=8 d4=1 d8=8 d10=4  ${SOLO_WIN}`);
  expect(result).toMatchObject({ hp_left: 10, ammo_used: 1, fuel_left: 3 });
});

const BRANCHES = { pass: [mark("Pass")], fail: [mark("Fail")] };

test("a task is rolled by the member best at it", () => {
  expect(each(play(duo([task({ ability: "persona" })]), "d10=4"), "check", "actor")).toEqual(["Bo"]);
});

test("a tie for best goes to the first", () => {
  const scenario = squad([BO, ANA, { ...ANA, name: "Cy" }], [task({})]);
  expect(each(play(scenario, "d8=4"), "check", "actor")).toEqual(["Ana"]);
});

test("best at looks at the bare die, even where the modifier leaves nobody able to try", () => {
  expect(each(play(duo([harmBo(1)])), "damage", "target")).toEqual(["Bo"]);
});

test("a fallen member is not the best at anything", () => {
  expect(each(play(duo([harmAna(13), task({})]), "d6=4"), "check", "actor").at(-1)).toBe("Bo");
});

test("a passed task does no harm and runs the steps under pass", () => {
  const result = play(solo([task({ harm: "d4", ...BRANCHES })]), "d8=4");
  expect(stepsOf(result)).toEqual(["Task", "Pass"]);
  expect(result.damage_taken).toBe(0);
});

test("a failed task harms the roller and runs the steps under fail", () => {
  const result = play(duo([task({ harm: 2, ...BRANCHES })]), "d8=3");
  expect(stepsOf(result)).toEqual(["Task", "Fail"]);
  expect(each(result, "damage", "target")).toEqual(["Ana"]);
});

test("a task does no harm unless it says so", () => {
  expect(play(solo([task({})]), "d8=1").damage_taken).toBe(0);
});

test.each([
  ["d8=4 d6=4", "Pass"],
  ["d8=3 d6=4", "Fail"],
  ["d8=4 d6=3", "Fail"],
])("with who: all, everyone rolls and all must pass (%s)", (script, branch) => {
  expect(stepsOf(play(duo([task({ who: "all", ...BRANCHES })]), script))).toEqual(["Task", branch]);
});

test("with who: all, the fallen do not roll", () => {
  expect(stepsOf(play(duo([harmAna(13), task({ who: "all", ...BRANCHES })]), "d6=4")).at(-1)).toBe("Pass");
});

test("harm is worked out for each who fails", () => {
  const result = play(duo([task({ who: "all", harm: "d4" })]), "d8=1 d4=3 d6=1 d4=1");
  expect(each(result, "damage", "target")).toEqual(["Ana", "Bo"]);
  expect(each(result, "damage", "amount")).toEqual([3, 1]);
});

const cache = (keys = {}) => ({ loot: "Cache", items: [{ gain: { fuel: 1 } }, { gain: { fuel: "1d6" } }], ...keys });

test("a successful search yields one of the items, picked at random", () => {
  expect(play(solo([cache()], fuel(0)), "d8=4 d2=1").fuel_left).toBe(1);
  expect(play(solo([cache()], fuel(0)), "d8=4 d2=2 d6=5").fuel_left).toBe(5);
});

test("a failed search yields nothing", () => {
  expect(play(solo([cache()], fuel(0)), "d8=3").fuel_left).toBe(0);
});

test("an automatic search is not rolled", () => {
  expect(play(solo([cache({ automatic: true })], fuel(0)), "d2=1").fuel_left).toBe(1);
});

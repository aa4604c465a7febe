import { expect, test } from "vitest";
import { ANA, BO, carrying, each, solo, squad, task } from "../../../engine/builders.js";
import { play } from "../../../support/scripted.js";

const PILLS = { medicine: "d6", infectionBonus: 2 };
const failed = (party, keys, script) => play(squad(party, [task({ harm: 1, ...keys })]), script).damage_taken === 1;

test("a task rolls the ability that it names", () => {
  const dieOf = (ability) => each(play(solo([task({ ability })]), `${ANA[ability]}=1`), "check", "roll")[0].die;
  expect(["survival", "health", "intellect", "persona"].map(dieOf)).toEqual(["d8", "d6", "d10", "d4"]);
});

test("with sickness the roller adds its infectionBonus", () => {
  expect([1, 2].map((face) => failed([carrying(ANA, PILLS)], { sickness: true }, `d8=${face}`))).toEqual([true, false]);
});

test("without sickness the infectionBonus is not added", () => {
  expect(failed([carrying(ANA, PILLS)], {}, "d8=3")).toBe(true);
});

test("an infectionBonus does not make its carrier the best at a task", () => {
  expect(failed([ANA, carrying(BO, { infectionBonus: 9 })], { sickness: true }, "d8=3")).toBe(true);
});

test("an infectionBonus does not save a task that cannot be attempted", () => {
  expect(failed([carrying(ANA, { infectionBonus: 9 })], { sickness: true, modifier: -3 }, "")).toBe(true);
});

test("harm is damage that armour does not stop, and that never infects", () => {
  const result = play(squad([carrying(ANA, { armour: "d12" })], [task({ harm: 9, sickness: true })]), "d8=1");
  expect(result).toMatchObject({ damage_taken: 9, hp_left: 4, infected: 0 });
});

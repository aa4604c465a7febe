import { expect, test } from "vitest";
import {
  ANA,
  allies,
  BO,
  carrying,
  duo,
  each,
  halt,
  harmAna,
  harmBo,
  KIT,
  patientsOf,
  REX,
  rest,
  solo,
  squad,
} from "../../../engine/builders.js";
import { play } from "../../../support/scripted.js";

test("7 of 15 is below half, and is treated at a rest", () => {
  const scenario = squad([{ ...carrying(ANA, KIT), hp: 15 }], [harmAna(8), halt()]);
  expect(play(scenario, "d12=1")).toMatchObject({ hp_left: 8, medicine_used: 1 });
});

test("7 of 14 is not below half", () => {
  expect(play(squad([carrying(BO, KIT)], [harmBo(7), halt()])).medicine_used).toBe(0);
});

test("each treatment goes to whoever then has the fewest hit points, the first on a tie", () => {
  const scenario = squad([carrying(ANA, { ...KIT, uses: 9 }), BO], [harmAna(9), harmBo(12), halt()]);
  expect(patientsOf(play(scenario, "d12=2 d12=3 d12=3"))).toEqual(["Bo", "Ana", "Bo"]);
});

test("a member with fewer hit points but not below half is passed over", () => {
  const scenario = squad([{ ...carrying(ANA, KIT), hp: 2 }, BO], [harmBo(8), halt()]);
  expect(patientsOf(play(scenario, "d12=1"))).toEqual(["Bo"]);
});

test("the best medicine among the standing is used first, until there is none", () => {
  const party = [carrying(ANA, { medicine: "d4", uses: 1 }), carrying(BO, { ...KIT, uses: 1 })];
  const result = play(squad(party, [harmAna(12), halt()]), "d12=1 d4=1");
  expect(each(result, "heal", "actor")).toEqual(["Bo", "Ana"]);
});

test("a fallen member's medicine is out of reach", () => {
  expect(play(squad([ANA, carrying(BO, KIT)], [harmBo(14), halt()])).medicine_used).toBe(0);
});

test("a member that is raised at a rest brings its medicine to it", () => {
  const party = [carrying(ANA, { medicine: "d4" }), carrying(BO, KIT)];
  expect(each(play(squad(party, [harmBo(14), halt()]), "d4=1 d12=6"), "heal", "actor")).toEqual(["Ana", "Bo"]);
});

test("an ally's medicine is not used at a rest", () => {
  expect(play(solo([allies([carrying(REX, KIT)]), harmAna(12), halt()])).hp_left).toBe(1);
});

test("the dead are neither treated nor recover", () => {
  expect(patientsOf(play(squad([carrying(ANA, KIT), BO], [harmBo(22), rest({ days: 9 })])))).toEqual([]);
});

test("each day of rest heals every living member 2, up to its maximum", () => {
  expect(play(duo([harmAna(1), harmBo(9), rest({ days: 3 })])).hp_left).toBe(13 + 11);
});

test("a fallen member recovers, and stands once above 0", () => {
  const standsAfter = (days) => each(play(duo([harmBo(16), rest({ days })])), "stand", "target");
  expect([1, 2].map(standsAfter)).toEqual([[], ["Bo"]]);
});

import { expect, test } from "vitest";
import {
  ANA,
  allies,
  attackersOf,
  BO,
  DUO_WIN,
  duo,
  each,
  flight,
  halt,
  harmAna,
  harmBo,
  oneWeak,
  REX,
  rest,
  SOLO_WIN,
  solo,
  squad,
} from "../../../engine/builders.js";
import { problemsOf } from "../../../support/here.js";
import { play } from "../../../support/scripted.js";

const earnersOf = (result) => each(result, "experience", "actor");
const costsOf = (result) => each(result, "advance", "amount");
const learner = (xp, advance, chain = [halt()], keys = {}) => squad([{ ...ANA, xp, advance, ...keys }], chain);
const EVERYONE = { rules: { xpGoesTo: "everyone" } };

test("the killer earns the foe's full hit points, however few were left", () => {
  const result = play(duo([oneWeak]), "d8=8 d6=6 d4=1  d8=8 d4=3  d6=6 d4=1");
  expect(earnersOf(result)).toEqual(["Bo"]);
  expect(result.xp).toBe(4);
});

test("a living foe is worth no experience", () => {
  expect(play(solo([oneWeak], { foes: { weak: { living: true } } }), SOLO_WIN)).toMatchObject({ kills: 1, xp: 0 });
});

test("with everyone, each standing member earns it in full", () => {
  expect(play(duo([oneWeak], EVERYONE), DUO_WIN).xp).toBe(8);
});

test("with everyone, the fallen earn nothing", () => {
  expect(earnersOf(play(duo([harmBo(14), oneWeak], EVERYONE), DUO_WIN))).toEqual(["Ana"]);
});

test("with everyone, an ally's kill earns for the members and not for the ally", () => {
  const result = play(duo([allies([REX]), oneWeak], EVERYONE), "d8=1 d6=1 d12=12 d4=1  d12=12 d4=4");
  expect(earnersOf(result)).toEqual(["Ana", "Bo"]);
});

test("the xp metric is what was earned: neither the start nor spending changes it", () => {
  const result = play(learner(46, ["hp"], [oneWeak, halt()]), SOLO_WIN);
  expect(result).toMatchObject({ xp: 4, hp_left: 14 });
});

test.each([
  ["persona", 300],
  ["health", 400],
  ["survival", 500],
  ["intellect", 600],
  ["hp", 50],
  ["mv", 50],
])("raising Ana's %s costs %i", (entry, cost) => {
  expect(costsOf(play(learner(cost, [entry])))).toEqual([cost]);
  expect(costsOf(play(learner(cost - 1, [entry])))).toEqual([]);
});

test("a second step of one ability costs by its new die", () => {
  expect(costsOf(play(learner(700, ["persona", "persona"])))).toEqual([300, 400]);
});

test("what is spent is gone", () => {
  expect(costsOf(play(learner(99, ["hp", "hp"])))).toEqual([50]);
});

test("a member stops at the first entry that it cannot afford", () => {
  expect(costsOf(play(learner(200, ["hp", "survival", "mv"])))).toEqual([50]);
});

test("each entry is bought once, and a later rest goes on from there", () => {
  const result = play(learner(346, ["hp", "persona"], [halt(), oneWeak, halt(), halt()]), SOLO_WIN);
  expect(costsOf(result)).toEqual([50, 300]);
});

test("nothing is bought without a rest", () => {
  expect(costsOf(play(learner(500, ["hp"], [oneWeak]), SOLO_WIN))).toEqual([]);
});

test("a raised ability is rolled from then on", () => {
  expect(play(learner(500, ["survival"], [halt(), oneWeak]), "d10=9 d4=1 d10=2 d4=4").kills).toBe(1);
});

test("a raised mv outruns a foe that kept up before", () => {
  expect(attackersOf(play(learner(50, ["mv"], [halt(), flight({ strong: 1 })]), "d8=8 d8=1"))).toEqual([]);
});

test.each(["hp", "health"])("a step of %s brings a hit point at once, and raises the maximum", (entry) => {
  expect(play(learner(400, [entry], [harmAna(3), halt()])).hp_left).toBe(11);
  expect(play(learner(400, [entry], [harmAna(3), rest({ days: 9 })])).hp_left).toBe(14);
});

test("a step of Health moves the point of death", () => {
  const deathsAfter = (harm) =>
    play(squad([{ ...ANA, xp: 400, advance: ["health"] }, BO], [halt(), harmAna(harm)])).deaths;
  expect([14 + 7, 14 + 8].map(deathsAfter)).toEqual([0, 1]);
});

test("a fallen member advances, and may stand by it; a dead one does not", () => {
  const after = (harm) => play(squad([ANA, { ...BO, xp: 50, advance: ["hp"] }], [harmBo(harm), halt()]));
  expect(after(14).hp_left).toBe(13 + 1);
  expect(costsOf(after(22))).toEqual([]);
});

test("treatment comes before advancement", () => {
  const scenario = learner(50, ["hp"], [harmAna(7), halt()], { stuff: [{ medicine: "d12" }] });
  expect(play(scenario, "d12=1")).toMatchObject({ medicine_used: 1, hp_left: 8 });
});

test("a plan that passes d12 is refused, whether or not it could be paid for", () => {
  expect(problemsOf(learner(0, ["survival", "hp", "survival"]))).toEqual([]);
  expect(problemsOf(learner(0, ["survival", "hp", "survival", "survival"])).join()).toContain("past d12");
});

test("a veteran above d12 may still raise other things", () => {
  expect(problemsOf(learner(0, ["health"], [halt()], { survival: "d16" }))).toEqual([]);
});

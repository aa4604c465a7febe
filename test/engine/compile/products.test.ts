/** Numbers that are each within their limit, and together would not fit in memory. */
import { expect, test } from "vitest";
import { metricsOf, problemsOf } from "../../support/here.js";
import { ANA, squad } from "../builders.js";

const many = (count, item) => Array.from({ length: count }, (_, i) => item(i));
const groups = (count) => many(count, (i) => ({ group: `G${i}` }));
const weapons = (count) => many(count, () => ({ kind: "gun", lethality: 50 }));
const zsf = (keys) => ({ system: "zsf", party: [{ name: "Mara" }], chain: groups(1), ...keys });

test("steps times supplies", () => {
  const supplies = Object.fromEntries(many(1_000, (i) => [`s${i}`, 0]));
  expect(problemsOf(squad([ANA], groups(100), { supplies }))).toEqual([]);
  expect(problemsOf(squad([ANA], groups(101), { supplies })).join()).toMatch(
    /101 steps times 1,000 supplies is past the limit of 100,000/,
  );
});

test("steps times members", () => {
  expect(problemsOf(squad([{ ...ANA, count: 1_000 }], groups(1_000)))).toEqual([]);
  expect(problemsOf(squad([{ ...ANA, count: 1_000 }], groups(1_001))).join()).toMatch(
    /1,001 steps times 1,000 members/,
  );
});

test("foes times weapons, as written or as rolled", () => {
  const armed = (thug) =>
    zsf({ foes: { thug: { kind: "human", weapons: weapons(100) } }, chain: [{ fight: "Mob", foes: { thug } }] });
  expect(problemsOf(armed(10_000))).toEqual([]);
  expect(problemsOf(armed(10_001)).join()).toMatch(/carry more than the limit of 1,000,000 weapons/);
  expect(() => metricsOf(armed("10000 + 1d2"), 1)).toThrow(/in run 1, the foes of this fight carry more/);
});

test("members times weapons", () => {
  const band = (name) => [{ name, count: 1_000, weapons: weapons(600) }];
  expect(problemsOf(zsf({ party: band("Mara"), chain: [{ allies: "Army", members: band("Rex") }] })).join()).toMatch(
    /the party and all allies carry more than the limit of 1,000,000 weapons/,
  );
});

test("crowds of many kinds in turn play as each would alone", () => {
  const kinds = many(14, (i) => `kind ${i}`);
  const chain = kinds.map((kind) => ({ fight: kind, foes: { [kind]: 100_000 }, winWhen: "round >= 1" }));
  const foes = Object.fromEntries(kinds.map((kind) => [kind, { hp: 1, difficulty: 0 }]));
  const { kills, win_rate } = metricsOf(squad([ANA], chain, { foes, rules: { hitOn: 99 } }), 1);
  expect([kills.mean, win_rate.mean]).toEqual([14, 1]);
});

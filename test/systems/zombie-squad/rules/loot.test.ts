import { expect, test } from "vitest";
import { ANA, BO, carrying, duo, each, fight, harmAna, SOLO_WIN, solo, squad } from "../../../engine/builders.js";
import { play } from "../../../support/scripted.js";

const search = (keys = {}) => ({ loot: "Loot", items: [{ weapon: "d10" }], ...keys });
const gift = (item) => search({ items: [item], automatic: true });
const takersOf = (result) => each(result, "find", "actor");
const takerOf = (party, item, before = []) => takersOf(play(squad(party, [...before, gift(item)])))[0];
const AXE = { weapon: "d10" };
const VEST = { armour: "d4" };

test("a search is a normal Survival task for the best standing member", () => {
  const finds = (face) => takersOf(play(squad([BO, ANA], [search()]), `d8=${face}`)).length;
  expect([3, 4].map(finds)).toEqual([0, 1]);
});

test("a search may have a difficulty of its own", () => {
  const finds = (face) => takersOf(play(solo([search({ difficulty: "hard" })]), `d8=${face}`)).length;
  expect([5, 6].map(finds)).toEqual([0, 1]);
});

test("a fallen member does not search", () => {
  expect(takersOf(play(duo([harmAna(13), search()]), "d6=4"))).toEqual(["Bo"]);
});

test("a find goes to the member whose best die of that kind is smallest", () => {
  const party = [carrying(ANA, { weapon: "d4" }, { weapon: "d8" }), carrying(BO, { weapon: "d6" }, { armour: "d12" })];
  expect(takerOf(party, AXE)).toBe("Bo");
  expect(takerOf(party, VEST)).toBe("Ana");
});

test("no weapon is smaller than a d4 weapon, though both deal a d4", () => {
  expect(takerOf([carrying(ANA, { weapon: "d4" }), BO], AXE)).toBe("Bo");
});

test("a tie for a find goes to the first", () => {
  expect(takerOf([BO, ANA], AXE)).toBe("Bo");
});

test("a find is taken even if it is no better than what is carried", () => {
  expect(takerOf([carrying(ANA, { armour: "d12" })], VEST)).toBe("Ana");
});

test("a find does not go to the fallen", () => {
  expect(takerOf([ANA, carrying(BO, AXE)], AXE, [harmAna(13)])).toBe("Bo");
});

test("a find does not go to a member with four items", () => {
  expect(takerOf([carrying(ANA, VEST, VEST, VEST, VEST), carrying(BO, AXE)], AXE)).toBe("Bo");
});

test("a find is left if nobody has room", () => {
  const scenario = squad([carrying(ANA, VEST, VEST, VEST, VEST)], [gift(AXE), fight({ weak: 1 })]);
  expect(takersOf(play(scenario, SOLO_WIN))).toEqual([undefined]);
});

test("Stuff that is used up is dropped, and makes room", () => {
  const ana = carrying(ANA, VEST, VEST, VEST, { weapon: "d4", uses: 1 });
  expect(takersOf(play(squad([ana], [fight({ weak: 1 }), gift(AXE)]), SOLO_WIN))).toEqual(["Ana"]);
});

test("each find of the same item has uses of its own", () => {
  const chain = [{ ...gift({ ...AXE, uses: 1 }), times: 2 }, fight({ weak: 1 }, { times: 3 })];
  const withAxe = "d8=8 d4=1 d8=8 d10=4";
  expect(play(solo(chain), `${withAxe} ${withAxe} ${SOLO_WIN}`)).toMatchObject({ kills: 3, ammo_used: 2 });
});

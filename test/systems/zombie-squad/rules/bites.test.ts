import { expect, test } from "vitest";
import {
  ANA,
  ANA_INFECTED,
  BO,
  bout,
  carrying,
  duo,
  fight,
  halt,
  harmAna,
  harmBo,
  squad,
} from "../../../engine/builders.js";
import { play } from "../../../support/scripted.js";

/** One round in which only an average zombie rolls anything: `script` is its turn. */
function bitten(member, script, foes = {}) {
  return play(squad([member], [bout({ average: 1 }, { modifier: -9 })], { foes }), `d8=8 d6=1 ${script}`);
}
/** Her Health is a d10, to tell it from the zombie's d6. 15 hit points. */
const HALE = { ...ANA, health: "d10" };

test("a foe misses on 3", () => {
  expect(bitten(HALE, "d6=3").damage_taken).toBe(0);
});

test("a foe hits on 4, and its damage is a fresh roll", () => {
  expect(bitten(HALE, "d6=4 d6=2 d10=10")).toMatchObject({ damage_taken: 2, hp_left: 13 });
});

test("a roll of the largest armour is taken off the damage", () => {
  const ana = carrying(HALE, { armour: "d4" }, { armour: "d12" });
  expect(bitten(ana, "d6=4 d6=6 d12=2 d10=10")).toMatchObject({ damage_taken: 4, hp_left: 11 });
});

test.each([3, 12])("a bite of 3 against armour of %i does nothing, and cannot infect", (armour) => {
  const result = bitten(carrying(HALE, { armour: "d12" }), `d6=4 d6=3 d12=${armour}`);
  expect(result).toMatchObject({ damage_taken: 0, hp_left: 15, infected: 0 });
});

test("a target is infected on a Health roll below the damage", () => {
  expect([4, 5].map((health) => bitten(HALE, `d6=4 d6=5 d10=${health}`).infected)).toEqual([1, 0]);
});

test("Health is rolled against the damage after armour", () => {
  expect(bitten(carrying(HALE, { armour: "d4" }), "d6=4 d6=5 d4=3 d10=2").infected).toBe(0);
});

test("the best infectionBonus is added to the number rolled, and bonuses do not add up", () => {
  const ana = carrying(HALE, { medicine: "d12", infectionBonus: 1 }, { medicine: "d4", infectionBonus: 2 });
  expect([2, 3].map((health) => bitten(ana, `d6=4 d6=5 d10=${health}`).infected)).toEqual([1, 0]);
});

test("an infectionBonus goes with its item when that is used up", () => {
  const ana = carrying(HALE, { medicine: "d12", uses: 1, infectionBonus: 5 });
  const scenario = squad([ana], [harmAna(8), halt(), bout({ average: 1 }, { modifier: -9 })]);
  expect(play(scenario, "d12=8  d8=8 d6=1  d6=4 d6=2 d10=1").infected).toBe(1);
});

test("another member's infectionBonus is no help", () => {
  const scenario = squad([ANA, carrying(BO, { infectionBonus: 9 })], [fight({ weak: 1 })]);
  expect(play(scenario, ANA_INFECTED).infected).toBe(1);
});

test("a living foe does not infect", () => {
  expect(bitten(HALE, "d6=4 d6=6", { average: { living: true } })).toMatchObject({ damage_taken: 6, infected: 0 });
});

test("a target that the bite fells still rolls Health, even as the last one standing", () => {
  expect(bitten({ ...HALE, hp: 2 }, "d6=4 d6=2 d10=1")).toMatchObject({ outcome: "wipe", infected: 1 });
});

test("a target that the bite kills does not roll Health", () => {
  const result = bitten({ ...ANA, health: "d4", hp: 1 }, "d6=4 d6=5");
  expect(result).toMatchObject({ deaths: 1, infected: 0, damage_taken: 5 });
});

test("bites on a fallen member go on until it is dead", () => {
  const scenario = duo([harmBo(14), bout({ weak: 2 }, { modifier: -9 })]);
  const result = play(scenario, "d8=8 d6=6 d4=1 d4=1  d2=2 d4=4 d4=4 d8=8  d2=2 d4=4 d4=4");
  expect(result).toMatchObject({ deaths: 1, damage_taken: 22 });
});

import { expect, test } from "vitest";
import { ANA, bout, carrying, each, fight, squad } from "../../../engine/builders.js";
import { play } from "../../../support/scripted.js";

const aiming = (member, step, foes = {}) => squad([member], [step], { tactics: { headshots: true }, foes });
const attackDieOf = (result) => each(result, "attack", "roll")[0].die;

test("a head shot is one die lower, and a hit kills whatever the hit points and armour", () => {
  const scenario = aiming(ANA, fight({ average: 1 }), { average: { hp: 50, armour: "d12" } });
  expect(play(scenario, "d8=8 d6=1  d6=4")).toMatchObject({ kills: 1, xp: 50, dry_rounds: 0 });
});

test("a head shot that misses does nothing, but spends a use", () => {
  const result = play(aiming(carrying(ANA, { weapon: "d10", uses: 2 }), bout({ average: 1 })), "d8=8 d6=1  d6=3 d6=1");
  expect(each(result, "damage", "amount")).toEqual([]);
  expect(result).toMatchObject({ kills: 0, ammo_used: 1 });
});

test("a member aims for the head when the lowered die can just reach the difficulty", () => {
  expect(play(aiming(ANA, fight({ strong: 1 })), "d8=8 d8=1  d6=6").kills).toBe(1);
});

test("a lowered die above d12 reaches as far as its highest face", () => {
  const scenario = aiming({ ...ANA, survival: "d16" }, fight({ weak: 1 }), { weak: { difficulty: 14 } });
  expect(play(scenario, "d12=1 d4=1  d12=12").kills).toBe(1);
});

test.each([
  ["the lowered die cannot reach the difficulty", ANA, { difficulty: 7 }],
  ["the zombie is headshotProof", ANA, { headshotProof: true }],
  ["the foe is living", ANA, { living: true }],
  ["its weapon has an aoe", carrying(ANA, { weapon: "d6", aoe: 2 }), {}],
  ["its own tactics say so", { ...ANA, tactics: { headshots: false } }, {}],
])("a member attacks as usual when %s", (_, member, weak) => {
  expect(attackDieOf(play(aiming(member, bout({ weak: 1 }), { weak }), "d8=8 d4=1  d8=1 d4=1"))).toBe("d8");
});

test("a member whose die cannot be lowered attacks as usual", () => {
  const result = play(aiming(ANA, bout({ weak: 1 }, { modifier: -2 })), "d8=8 d4=1  d4=2 d4=1  d4=1");
  expect(each(result, "damage", "amount")).toEqual([1]);
});

test("an aoe weapon that is carried but is not the best does not prevent a head shot", () => {
  const ana = carrying(ANA, { weapon: "d6", aoe: 3 }, { weapon: "d10" });
  expect(play(aiming(ana, fight({ weak: 1 })), "d8=8 d4=1  d6=2").kills).toBe(1);
});

test("the fight's modifier and the head shot add up before the ladder's top is applied", () => {
  const dieWith = (modifier) => attackDieOf(play(aiming(ANA, fight({ weak: 1 }, { modifier })), "d8=8 d4=1 d12=12"));
  expect([3, 5, 6].map(dieWith)).toEqual(["d12", "d16", "d18"]);
});

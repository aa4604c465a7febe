import { expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import { ANA, BO, bout, carrying, duo, harmAna, squad, targetsOf } from "../builders.js";

/** All bite with a d4, so that a script need not say which is which. */
const FOES = { average: { bite: "d4" }, strong: { bite: "d4" }, ox: { base: "weak", hp: 30 }, twin: {} };

/** Whom Ana attacks in one round against `foes`, in which she goes first and everyone misses. */
function choice(foes, tactics, { pick = "", own = {} } = {}) {
  const idle = "d4=1 ".repeat(Object.values(foes).reduce((sum, count) => sum + count));
  const scenario = squad([{ ...ANA, tactics: own }], [bout(foes)], { tactics, foes: FOES });
  return targetsOf(play(scenario, `d8=8 ${idle} ${pick} d8=1 ${idle}`), "Ana")[0];
}

test("members attack the weakest unless told otherwise", () => {
  expect(choice({ average: 1, weak: 1, strong: 1 }, {})).toBe("weak 1");
});

test("first is the first to have entered the field", () => {
  expect(choice({ average: 1, weak: 1, strong: 1 }, { target: "first" })).toBe("average 1");
});

test("strongest is the highest difficulty, not the most hit points", () => {
  expect(choice({ ox: 1, strong: 1, average: 1 }, { target: "strongest" })).toBe("strong 1");
});

test.each(["weakest", "strongest"])("a tie for %s goes to the first to have entered", (target) => {
  expect(choice({ twin: 2, average: 1 }, { target })).toBe("twin 1");
  expect(choice({ average: 2, twin: 1 }, { target })).toBe("average 1");
});

test("weakest is the fewest hit points left, so a hurt foe can overtake a smaller one", () => {
  const ana = { ...carrying(ANA, { weapon: "d10" }), tactics: { target: "first" } };
  const scenario = squad([ana, BO], [bout({ average: 1, weak: 1 })], { foes: FOES });
  const bosTarget = (damage) =>
    targetsOf(play(scenario, `d8=8 d6=6 d4=1 d4=1  d8=8 d10=${damage}  d6=1  d2=1 d4=1 d2=1 d4=1`), "Bo");
  expect(bosTarget(3)).toEqual(["weak 1"]);
  expect(bosTarget(5)).toEqual(["average 1"]);
});

test("random gives each foe on the field one face of the die", () => {
  const picks = [1, 2, 3].map((face) => choice({ weak: 2, strong: 1 }, { target: "random" }, { pick: `d3=${face}` }));
  expect(picks.sort()).toEqual(["strong 1", "weak 1", "weak 2"]);
});

test("priority goes before target", () => {
  expect(choice({ weak: 1, strong: 2 }, { priority: ["strong"] })).toBe("strong 1");
});

test("priority takes the first of its names that has a foe on the field", () => {
  expect(choice({ weak: 1, average: 1, strong: 1 }, { priority: ["unique", "STRONG", "average"] })).toBe("strong 1");
});

test("with no priority foe on the field, target chooses among them all", () => {
  expect(choice({ weak: 1, strong: 1 }, { priority: ["unique"], target: "strongest" })).toBe("strong 1");
});

test("target chooses among the foes of the priority name", () => {
  const tactics = { priority: ["strong"], target: "random" };
  const picks = [1, 2].map((face) => choice({ weak: 1, strong: 2 }, tactics, { pick: `d2=${face}` }));
  expect(picks.sort()).toEqual(["strong 1", "strong 2"]);
});

test("a member's own tactics win key by key", () => {
  const foes = { average: 1, weak: 1, strong: 1 };
  const side = { target: "first", priority: ["strong"] };
  expect(choice(foes, side, { own: { target: "weakest" } })).toBe("strong 1");
  expect(choice(foes, side, { own: { priority: [] } })).toBe("average 1");
});

test("a foe picks its target afresh each turn, at random", () => {
  const result = play(duo([bout({ weak: 1 }, { modifier: -9 }, 2)]), "d8=8 d6=6 d4=1  d2=2 d4=1  d2=1 d4=1");
  expect(targetsOf(result, "weak 1")).toEqual(["Bo", "Ana"]);
});

const afterHarm = (harm, rules) => duo([harmAna(harm), bout({ weak: 1 }, { modifier: -9 })], { rules });

test("foes pick among the living, the fallen included", () => {
  expect(targetsOf(play(afterHarm(13, {}), "d8=8 d6=6 d4=1  d2=1 d4=1"), "weak 1")).toEqual(["Ana"]);
});

test("foes do not pick the dead", () => {
  expect(targetsOf(play(afterHarm(19, {}), "d6=6 d4=1  d4=1"), "weak 1")).toEqual(["Bo"]);
});

test("with foeTargets: standing, foes leave the fallen alone", () => {
  const scenario = afterHarm(13, { foeTargets: "standing" });
  expect(targetsOf(play(scenario, "d8=8 d6=6 d4=1  d4=1"), "weak 1")).toEqual(["Bo"]);
});

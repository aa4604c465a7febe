import { expect, test } from "vitest";
import { Dice } from "../../../src/dice/dice.js";
import { seedKey } from "../../../src/dice/seed.js";
import { Trace } from "../../../src/engine/record/trace.js";
import { loadScenario } from "../../../src/index.js";
import { planOf } from "../../../src/scenario/compile.js";
import { CASES } from "../../scenario/builders.js";

/** Notes where in its stream each die and each choice is taken from. */
class WatchedDice extends Dice {
  constructor(taken) {
    super();
    this.taken = taken;
  }

  fork() {
    return new WatchedDice(this.taken);
  }

  roll(sides) {
    this.taken.push(`${this.key} ${this.counter}`);
    return super.roll(sides);
  }

  choose(count) {
    this.taken.push(`${this.choiceKey} ${this.choiceCounter}`);
    return super.choose(count);
  }
}

test.each(CASES.flatMap((file) => ["fight", "round"].map((per) => [file, per])))(
  "no die is rolled twice in %s, with initiative for each %s",
  (file, per) => {
    const taken = [];
    const { wire } = loadScenario(`test/cases/${file}`, { set: { "rules.initiativePer": per } });
    const plan = planOf(wire, { dice: new WatchedDice(taken) });
    for (let run = 1; run <= 40; run++) plan.play(seedKey("overlap"), run);
    expect(taken.length).toBeGreaterThan(200);
    expect(new Set(taken).size).toBe(taken.length);
  },
);

/** What each creature rolled in each round, in a fight that nobody can win or lose. */
function rollsOf(foes, more = {}) {
  const scenario = {
    system: "zombie-squad",
    rules: { maxRounds: 4 },
    party: [{ name: "Ana", count: 2, hp: 1_000 }],
    foes: { weak: { hp: 1_000 }, strong: { hp: 1_000 } },
    chain: [{ fight: "Yard", foes, ...more }],
  };
  const trace = new Trace(10_000);
  planOf(loadScenario(scenario).wire, { trace }).play(seedKey("in step"), 1);
  const rolls = {};
  for (const { type, actor, target, roll } of trace.events) {
    if (type !== "attack" && type !== "initiative") continue;
    rolls[actor] = [...(rolls[actor] ?? []), actor.startsWith("Ana") ? roll.natural : `${roll.natural} ${target}`];
  }
  return rolls;
}

test("one more foe leaves the initiative, the targets and the attacks of all others as they were", () => {
  const before = rollsOf({ weak: 2, strong: 2 });
  expect(before["strong 2"]).toHaveLength(5);
  expect(rollsOf({ weak: 3, strong: 2 })).toEqual({ ...before, "weak 3": expect.any(Array) });
});

test("an amount keeps its dice when another amount, or a condition, rolls more", () => {
  const strongIn = (rolls) => Object.entries(rolls).filter(([name]) => name.startsWith("strong"));
  const before = strongIn(rollsOf({ weak: 1, strong: "1d20" }));
  expect(strongIn(rollsOf({ weak: "3d1 + 0 * 5d6", strong: "1d20" }, { fleeWhen: "d6 > 6" }))).toEqual(before);
});

test("a foe that takes another's place in a fight takes over its dice", () => {
  const ofParty = (rolls) => [rolls["Ana 1"], rolls["Ana 2"]];
  const targets = (rolls) => rolls.slice(1).map((roll) => roll.replace(/^\d+/, ""));
  const [weak, strong] = [rollsOf({ weak: 2 }), rollsOf({ strong: 2 })];
  expect(ofParty(strong)).toEqual(ofParty(weak));
  for (const nth of [1, 2]) expect(targets(strong[`strong ${nth}`])).toEqual(targets(weak[`weak ${nth}`]));
});

test("a zombie draws the same extra perks, whether or not the scenario has rules of its own", () => {
  const perksOf = (more) => {
    const chain = [{ fight: "Yard", foes: { normal: 8 }, winWhen: "round >= 1" }];
    const scenario = { system: "zsf", party: [{ name: "Ana" }], foes: { normal: { level: 10 } }, chain, ...more };
    const trace = new Trace(10_000);
    planOf(loadScenario(scenario).wire, { trace }).play(seedKey("perks"), 1);
    return trace.events.filter(({ type }) => type === "perk").map(({ text }) => text);
  };
  expect(perksOf({})).toHaveLength(8);
  expect(perksOf({ stats: { luck: 0 } })).toEqual(perksOf({}));
});

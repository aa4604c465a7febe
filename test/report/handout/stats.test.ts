/** A handout has the stats that come into play, and calls each what its author does. */
import { describe, expect, test } from "vitest";
import { loadScenario, replay } from "../../../src/index.js";
import { PlayerWords } from "../../../src/study/coach/player-words.js";
import { cardsOf, lineOf } from "./builders.js";

const NUMBERS = "Numbers that every creature has";
const HIT = { name: "Hit", on: "action", to: "enemy", damage: 1 };
const FIGHT = { fight: "Gate", foes: { rat: 1 } };

const game = (abilities, rest) => ({
  system: "custom",
  party: [{ name: "Ana", abilities: [...abilities, HIT] }],
  foes: { rat: { hp: 1 } },
  chain: [FIGHT],
  ...rest,
});
const print = (...parts) => cardsOf(game(...parts), { runs: 1 });

describe("a stat is left out", () => {
  test("while the only rule for it waits for a change that nothing makes", async () => {
    const stats = { breath: 1, lungs: 5 };
    const inhale = { on: "turn", hidden: true, when: "breath == 0", if: "d6 >= lungs", set: { breath: 1 } };
    expect((await print([inhale], { stats }))[NUMBERS]).toBeUndefined();
    const roar = { ...HIT, name: "Roar", costs: { breath: 1 } };
    expect((await print([inhale, roar], { stats }))[NUMBERS]).toContain("breath 1; lungs 5.");
  });

  test("if it is always 0, unless a rule is printed that names it", async () => {
    const stats = { mana: 0 };
    const pray = { name: "Pray", on: "turn", with: { rank: 1 }, do: [{ when: "mana < rank - 1", gain: { mana: 1 } }] };
    const worded = { ...pray, text: "It prays." };
    expect((await print([worded], { stats }))[NUMBERS]).toBeUndefined();
    expect((await print([{ ...worded, with: { rank: 2 } }], { stats }))[NUMBERS]).toContain("0 for mana.");
    expect((await print([pray], { stats }))[NUMBERS]).toContain("0 for mana.");
  });

  test("of the turn, for those who have none of it", async () => {
    const rules = { turn: { action: 1, lair: 0 } };
    const cards = await print([], { rules, foes: { rat: { hp: 1, stats: { lair: 2 } } } });
    expect(lineOf(cards["How special rules run"], "A turn")).toContain("A creature has 1 action to spend, unless");
    expect(cards.rat).toContain("lair per turn 2");
  });
});

test.each([
  [[], []],
  [[{ rest: "Halt", days: 0 }], ["Nap"]],
  [[{ rest: "Camp", days: 1 }], ["Nap", "Sleep"]],
])("a rule for a rest or a day is printed only if one comes: %j", async (rests, printed) => {
  const healing = (name, on) => ({ name, on, to: "self", heal: 1 });
  const cards = await print([healing("Nap", "rest"), healing("Sleep", "day")], { chain: [FIGHT, ...rests] });
  expect(["Nap", "Sleep"].filter((name) => lineOf(cards.Ana, name))).toEqual(printed);
});

describe("a stat goes by the label of its text", () => {
  const stats = { s1: { start: 2, text: "Lesser slots {s1}" }, w: { start: 1, text: "Wis +{w}" } };
  const bolt = { ...HIT, name: "Bolt", costs: { s1: 1 }, tactics: { when: "s1 > w" }, gain: { w: 1 } };

  test("in rules, prices and tactics", async () => {
    const { Ana } = await print([bolt], { stats });
    expect(lineOf(Ana, "Bolt")).toMatch(/costs 1 of its Lesser slots.*its Wis goes up by 1/s);
    expect(lineOf(Ana, "Tactics")).toContain("only if its number of Lesser slots is more than its Wis");
  });

  test("in a replay", async () => {
    const told = await replay(
      game([{ name: "Muse", on: "action", gain: { w: 1 } }], { stats, rules: { maxRounds: 1 } }),
    );
    expect(JSON.stringify(told)).toContain("Wis goes from 1 to 2");
  });

  test("in advice", () => {
    const { say } = new PlayerWords(loadScenario(game([bolt], { stats }))).condition("own s1");
    expect(say({ isAtLeast: true, value: 2 })).toBe("when your number of Lesser slots is 2 or more");
  });
});

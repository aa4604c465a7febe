/** Small parts of the language that a large game leans on. */
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.js";
import { deedsOf } from "../support/scripted.js";
import { ana, bo, bout, foe, GAME, game, harmsOf, on, refusalsOf, run, see, seen, strike } from "./builders.js";

test("uses and stats per day come back as a day ends, and not at a halt", () => {
  const own = strike(1, { uses: 1, per: "day", gain: { n: 1 } });
  const chain = [bout(), { rest: "Halt", days: 0 }, bout(), { rest: "Night" }, bout()];
  const result = run({ stats: { n: { start: 0, per: "day" } }, party: [ana([own, on("enter", see("n"))])], chain });
  expect([harmsOf(result).length, seen(result)]).toEqual([2, [0, 1, 0]]);
});

describe("unless", () => {
  test.each([
    [["cut"], 2],
    [["cut", "holy"], 4],
    [["Silver", "cut"], 4],
  ])("damage that counts as %j comes to %i", (tags, harm) => {
    const foes = { rat: foe([], { resists: ["cut unless holy or silver"] }) };
    expect(harmsOf(run({ party: [ana(strike(4, { tags }))], foes }))).toEqual([`rat 1 ${harm}`]);
  });

  test("is refused after a status", () => {
    const text = `${GAME.replace("hp: 5", "immune: [dazed unless holy], statuses: [dazed]")}statuses: { dazed: {} }`;
    expect(refusalsOf(text)).toEqual([expect.stringContaining("unless is for kinds of damage")]);
  });
});

test.each([
  [true, 3],
  [false, -2],
])("with stopsAtZero %s, one at 10 that takes 15 and is healed by 3 has %i", (stopsAtZero, hp) => {
  const chain = [{ group: "Fall", do: [{ to: "Ana", damage: 15, heal: 3, ...see("target.hp") }] }];
  expect(seen(run({ rules: { atZero: "fallen", stopsAtZero }, party: [ana(), bo()], chain }))).toEqual([hp]);
});

test("an ability that is written for any target may be used on its holder", () => {
  const keys = { stats: { n: 4 }, abilities: { look: see("target.n") } };
  expect(seen(run({ ...keys, party: [ana(on("action", { use: "look", to: "self" }))] }))).toEqual([4]);
});

test("a replay names an ability that gives a status and then uses another", () => {
  const abilities = { stab: { to: "enemy", if: "d20 >= target.ac", damage: 1 } };
  const own = on("action", { name: "Summon", do: [{ to: "self", give: "armed" }, "stab"] });
  const result = run({ stats: { ac: 10 }, abilities, statuses: { armed: {} }, party: [ana(own)] }, "d20=3");
  expect(deedsOf(result)).toEqual(["Ana uses Summon and is now armed. Ana misses rat 1 with stab (3 against 10)."]);
});

describe("text", () => {
  const text = "Cuts[[ for {dice} {tags} damage]][[, with ease{easy}]].";
  const authored = (keys) => {
    const abilities = { cut: strike("dice", { text, with: { dice: 0, easy: false }, if: "easy or d2 == 1" }) };
    const scenario = loadScenario(game({ abilities, party: [ana({ use: "cut", ...keys })] }));
    return scenario.rulesInWords().find(({ kind }) => kind === "ability").authored.text;
  };

  test.each([
    [{}, "Cuts."],
    [{ with: { dice: "1d6" } }, "Cuts for 1d6 damage."],
    [{ tags: ["holy", "fire"], with: { dice: 2, easy: true } }, "Cuts for 2 holy fire damage, with ease."],
    [{ with: { easy: "round == 1" } }, "Cuts, with ease if it is round 1."],
  ])("with %j it reads %s", (keys, said) => expect(authored(keys)).toBe(said));
});

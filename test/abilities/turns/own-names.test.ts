/** A scenario's own names always win over the words that turns, statuses and reactions bring. */
import { describe, expect, test } from "vitest";
import { act, ana, foe, on, run, see, seen, usesOf } from "../builders.js";

const WORDS =
  "action bonus reaction nothing then subject giver self friend is highest of takes costs while until lasts dying".split(
    " ",
  );

describe.each(WORDS)("%s", (word) => {
  test("may be a stat, which is not filled in each turn and pays for no action", () => {
    const party = [
      ana(on("action", { to: "enemy", gain: { [word]: 2, [`target.${word}`]: 1 }, ...see(word, `target.${word}`) })),
    ];
    expect(seen(run({ stats: { [word]: 5 }, party, rounds: 2 }))).toEqual([7, 6, 9, 7]);
  });

  test("may be a supply", () => {
    expect(seen(act({ spend: { [word]: 2 }, ...see(word) }, "", { supplies: { [word]: 5 }, rounds: 2 }))).toEqual([
      3, 1,
    ]);
  });

  test("may be a name from let or with", () => {
    expect(seen(act({ let: { [word]: 5 }, gain: { [word]: 1 }, ...see(`${word} * 2`) }))).toEqual([12]);
    expect(seen(act({ with: { [word]: 5 }, ...see(`${word} * 2`) }))).toEqual([10]);
  });

  test("may be an ability", () => {
    expect(seen(act({ do: [word] }, "", { abilities: { [word]: see(5) } }))).toEqual([5]);
  });
});

test.each(["subject", "giver"])("to: %s finds a foe of that name", (name) => {
  expect(seen(act({ to: name, ...see("target.hp") }, "", { foes: { [name]: foe() }, field: { [name]: 1 } }))).toEqual([
    5,
  ]);
});

test("a name from let wins over the budget's, which takes still spends", () => {
  const party = [ana(on("action", { takes: "bonus", let: { bonus: 7 }, ...see("bonus") }))];
  expect(seen(run({ rules: { turn: { action: 1, bonus: 2 } }, party }))).toEqual([7, 7]);
});

test("a stat wins over the budget's name, which takes still spends", () => {
  const party = [ana(on("action", { takes: "bonus", ...see("bonus") }))];
  const result = run({ rules: { turn: { action: 1, bonus: 2 } }, stats: { bonus: 7 }, party });
  expect([seen(result), usesOf(result).length]).toEqual([[7, 7], 2]);
});

/** `target.immune`, `target.resists` and `target.vulnerable`: how one stands to the damage of the effect that asks. */
import { expect, test } from "vitest";
import { loadScenario } from "../../../src/index.js";
import { ana, foe, GAME, game, harmsOf, refusalsOf, run, see, seen, strike, whether } from "../builders.js";

const ALL = see(...["immune", "resists", "vulnerable"].map((key) => whether(`target.${key}`)));

test.each([
  [["fire"], { immune: ["fire"] }, [1, 0, 0]],
  [["Fire"], { resists: ["fire"], vulnerable: ["fire"] }, [0, 1, 1]],
  [["cold"], { immune: ["fire"] }, [0, 0, 0]],
  [[], { immune: ["fire"] }, [0, 0, 0]],
  [["slashing"], { immune: ["slashing unless silvered"] }, [1, 0, 0]],
  [["slashing", "silvered"], { immune: ["slashing unless silvered"] }, [0, 0, 0]],
  [["fire"], { statuses: ["wet"] }, [0, 1, 0]],
])("an effect with the tags %j, on a foe with %j", (tags, keys, answers) => {
  const party = [ana({ name: "Look", on: "action", tags, to: "enemy", ...ALL })];
  const foes = { rat: foe([], keys), otter: foe([], { statuses: ["wet"] }) };
  expect(seen(run({ party, statuses: { wet: { resists: ["fire"] } }, foes }))).toEqual(answers);
});

const torch = strike(2, { tags: ["fire"], tactics: { where: "not target.immune" } });

test("tactics pass over the immune, on either side", () => {
  const foes = { ember: foe([], { hp: 1, immune: ["fire"] }), rat: foe(torch) };
  const party = [ana(torch, { immune: ["fire"] })];
  expect(harmsOf(run({ party, foes, field: { ember: 1, rat: 1 } }))).toEqual(["rat 1 2"]);
});

test("it is said in words, unless nobody is immune", () => {
  const wordsAgainst = (keys) =>
    loadScenario(game({ party: [ana(torch)], foes: { rat: foe([], keys) } }))
      .rulesInWords()
      .find(({ kind }) => kind === "ability").text;
  expect(wordsAgainst({ immune: ["fire"] })).toContain("only on those who are not immune to its damage");
  expect(wordsAgainst({ resists: ["fire"] })).not.toMatch(/immune|only on/);
});

test("a stat of that name wins, and outside an effect there is no damage to ask about", () => {
  const party = [ana({ name: "Look", on: "action", to: "enemy", ...see("target.immune") })];
  expect(seen(run({ party, stats: { immune: 7 } }))).toEqual([7]);
  expect(refusalsOf(`${GAME}measures: { safe: count(foes where target.immune) }`)).toEqual([
    expect.stringContaining("target.immune is about the damage of the effect that reads it"),
  ]);
});

import { describe, expect, test } from "vitest";
import { loadScenarioText, replay, simulate } from "../../src/index.js";
import { deedsOf } from "../support/scripted.js";
import { act, ana, GAME, game, marked, on, refusalsOf, run } from "./builders.js";

const stats = { ac: 15, luck: { is: "d6" }, zero: 0 };
const said = (effect, script = "", keys = {}) => deedsOf(act(effect, script, { stats, ...keys }));

describe("say", () => {
  const attack = {
    to: "enemy",
    let: { total: "d20 + 5" },
    if: "total >= target.ac",
    say: "{self} hits {target}: {total} against {target.ac}",
    damage: 3,
  };

  test("is the effect's line, and the damage still follows it", () => {
    expect(said(attack, "d20=12")).toEqual(["Ana hits rat 1: 17 against 15. rat 1 takes 3 damage (2 left)."]);
  });

  test("is said only if the verbs run, and an else may have its own", () => {
    expect(said({ ...attack, name: "Axe" }, "d20=2")).toEqual(["Ana misses rat 1 with Axe (7 against 15)."]);
    expect(said({ ...attack, else: [{ say: "{target} ducks!" }] }, "d20=2")).toEqual(["rat 1 ducks!"]);
  });

  test("has a line for each target, and reads before the verbs", () => {
    expect(said({ to: "enemies", say: "{target} has {target.hp}.", damage: 1 }, "", { field: { rat: 2 } })).toEqual([
      "rat 1 has 5. rat 1 takes 1 damage (4 left).",
      "rat 2 has 5. rat 2 takes 1 damage (4 left).",
    ]);
  });

  test("takes the place of the stats that it changes", () => {
    expect(said({ say: "{self} digs in", gain: { ac: 1 } })).toEqual(["Ana digs in"]);
  });

  test("fills in any expression, a param and a condition, and a doubled brace is a brace", () => {
    const say = "{{ {ac + $more} {count(foes)} {round} {fallen} {ac > 1} }}";
    expect(said({ say }, "", { params: { more: 2 } })).toEqual(["{ 17 1 1 no yes }"]);
  });

  test("shows as written what would roll dice or has no value, and rolls none", () => {
    const effect = {
      with: { dice: "2d6 + 1", bonus: "ac - 5" },
      say: "{dice}, {bonus}, {luck}, {d{0,1}}, {ac / zero}",
    };
    expect(said(effect)).toEqual(["2d6 + 1, 10, luck, 1d{0,1}, ac / zero"]);
  });

  test("a scenario's own name wins over target", () => {
    expect(said({ to: "enemy", say: "{target}" }, "", { stats: { target: 4 } })).toEqual(["4"]);
  });

  test("may stand beside use, and in a step's do", () => {
    const abilities = { wave: { on: "action", to: "enemy", say: "Hello" } };
    expect(deedsOf(run({ abilities, party: [ana({ use: "wave", say: "Hello, {target}" })] }))).toEqual([
      "Hello, rat 1",
    ]);
    const { lines } = run({ chain: [{ rest: "Camp", do: [{ to: "members", say: "{self} wakes {target}." }] }] });
    expect(lines).toContain("  the scene wakes Ana.");
  });

  test("names the subject and the giver, and rolls nothing that a status adds", () => {
    const watch = { on: "turn end", of: "enemies", say: "{giver} helps {self} watch {subject}: {ac}" };
    const statuses = { blessed: { adds: { ac: "d4" }, abilities: [watch] } };
    expect(said({ to: "enemy", give: "blessed" }, "", { statuses })).toContain("Ana helps rat 1 watch Ana: ac");
  });

  test("changes no result, in a run or in its replay", async () => {
    const scenario = (words) =>
      game({
        stats,
        rounds: 5,
        party: [ana(on("action", { to: "enemy", if: "d20 + luck >= target.ac", ...words, damage: "d4" }))],
      });
    const speaking = scenario({
      say: "{luck} {d20} {count(foes where target.luck > 2)} {1 if zero > 0 else ac / zero}",
    });
    const options = { runs: 300, threads: 1 };
    expect((await simulate(speaking, options)).metrics).toEqual((await simulate(scenario({}), options)).metrics);
    for (const run of [1, 2, 3]) {
      const [spoken, silent] = await Promise.all([speaking, scenario({})].map((each) => replay(each, { run })));
      expect(spoken.events.filter(({ type }) => type !== "say")).toEqual(silent.events);
    }
  });

  test("is only ever text", async () => {
    const ability = 'abilities: { x: { for: members, on: action, say: "\\e[2J`+x+`\\n$& {self}" } }';
    const { lines } = await replay(loadScenarioText(GAME.replace("rat: 1 }", "rat: 1 }, winWhen: true") + ability));
    expect(lines.map(({ text }) => text)).toContain("␛[2J`+x+` $& Ana");
  });

  test.each(["\n    say: {self} hits {target}", " { on: action, say: Ouch says {self} }"])(
    "asks for quotes in %j",
    (keys) => {
      expect(refusalsOf(`${GAME}abilities:\n  x:${keys}`)).toEqual([expect.stringContaining("must be in quotes")]);
    },
  );

  test.each([
    ["to: enemy, say: §'{taget} reels'", 'unknown name "taget". Did you mean "target"?'],
    ["to: enemy, let: { total: d20 }, say: §'{totl}'", 'unknown name "totl". Did you mean "total"?'],
    ["to: enemy, say: §'{target.hpp}'", 'Did you mean "hp"?'],
    ["say: §'{target} reels'", "there is no target here for {target} to name."],
    ["say: §'{giver} smiles'", "only a status has a giver"],
    ["say: §'{self reels'", "has a { that is not closed."],
    ["say: §'self} reels'", "has a } that was never opened."],
    ["say: §'{} reels'", "has empty braces."],
  ])("refuses %s", (keys, message) => {
    const { text, at } = marked(`${GAME}abilities: { x: { for: members, on: action, ${keys} } }`);
    const problems = refusalsOf(text);
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems[0].split(" ")[0]).toBe(at);
  });
});

/** What holds of any stats, abilities and decks, in every system, on scenarios made at random. */
// @module-tag sampled
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seedKey } from "../../dist/dice/seed.js";
import { Trace } from "../../dist/engine/record/trace.js";
import { InputError, loadScenario, simulate } from "../../dist/index.js";
import { planOf } from "../../dist/scenario/compile.js";
import { EVENTS, VERBS } from "../../dist/schema/effects.js";
import { SYSTEMS } from "../../dist/systems/registry.js";
import { abilityScenariosOf, plainScenariosOf, search } from "../support/arbitraries.js";
import { WORDS_OF_TO } from "../support/arbitrary-abilities.js";
import { here } from "../support/here.js";

const SEED = seedKey("abilities");

/** A run's record, or the message with which it is refused. */
function resultOf(plan, number) {
  try {
    plan.play(SEED, number);
    return [...plan.runTotals.record];
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const resultsOf = (input) => {
  const plan = planOf(loadScenario(input).wire);
  return [1, 2, 3, 4, 5, 6].map((number) => resultOf(plan, number));
};

/** A copy of a scenario in which `change` has been given each key and its value. */
const rewritten = (input, change) => JSON.parse(JSON.stringify(input), change);

const mapsIn = (value) =>
  typeof value === "object" ? [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(mapsIn)] : [];

describe.each(SYSTEMS.map((system) => [system.id, system]))("%s", (id, system) => {
  test("the scenarios set off abilities on every event, with every verb and every word of to", {
    tags: "long",
  }, async () => {
    const words = [...EVENTS, ...VERBS, ...WORDS_OF_TO, "let", "with", "use", "else", "where", "lowest", "uses"];
    words.push("omen", "subject", "giver", "of", "takes", "costs", "tactics", "optional", "then", "range", "area");
    const unseen = new Set(words.filter((word) => !system.lacks.includes(word)));
    const scenarios = fc.noBias(abilityScenariosOf(id));
    for (let seed = 1; seed <= 200 && unseen.size > 0; seed++) {
      const scenario = structuredClone(fc.sample(scenarios, { seed, numRuns: 1 })[0]);
      const abilities = mapsIn(scenario).filter(({ on }) => on !== undefined);
      for (const [i, ability] of abilities.entries()) ability.name = `Ability ${i}`;
      const { breakdowns } = await simulate(scenario, { runs: 30, executor: here });
      for (const { name } of breakdowns.abilities.filter(({ figures }) => figures.uses.mean > 0)) {
        const ability = abilities.find((each) => each.name === name);
        for (const word of [ability.on, ability.to, ...Object.keys(ability)]) unseen.delete(word);
      }
    }
    expect([...unseen]).toEqual([]);
  });

  test("a run is the same whatever was played or refused before it, and whether or not it is traced", () => {
    const seen = new Set();
    const numbers = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 12, maxLength: 12 });
    const property = fc.property(abilityScenariosOf(id, { mayFail: true }), fc.noBias(numbers), (input, order) => {
      const { wire } = loadScenario(input);
      const reused = planOf(wire);
      const trace = new Trace(2000);
      const traced = planOf(wire, { trace });
      const results = order.map((number) => resultOf(reused, number));
      expect(order.toReversed().map((number) => resultOf(traced, number))).toEqual(results.toReversed());
      expect(resultOf(planOf(wire), order.at(-1))).toEqual(results.at(-1));
      expect(trace.events.filter(({ text }) => /NaN|undefined|null|Infinity|\[object/.test(text))).toEqual([]);
      for (const [i, result] of results.slice(1).entries()) seen.add(`${typeof results[i]}, ${typeof result}`);
    });
    const chain = [{ group: "Road", do: [{ let: { x: "1 / (d2 - 1)" } }] }];
    const shaky = { system: id, party: [{ name: "Ana" }], chain };
    fc.assert(property, { ...search(40), examples: [[shaky, [1, 2, 3, 4, 5, 6, 1]]] });
    expect(seen, "a run is played after one was refused").toContain("string, object");
  });

  test("an ability does nothing unless it is used, and kills no more than die", () =>
    fc.assert(
      fc.asyncProperty(abilityScenariosOf(id), async (input) => {
        const { breakdowns, metrics } = await simulate(input, { runs: 20, executor: here });
        const rows = breakdowns.abilities.map(({ figures }) => figures);
        const deeds = ({ damage, healing, kills }) => damage.mean + healing.mean + kills.mean;
        expect(rows.filter((row) => row.uses.mean === 0 && deeds(row) !== 0)).toEqual([]);
        expect(new Set(breakdowns.abilities.map(({ name }) => name)).size).toBe(rows.length);
        if (JSON.stringify(input).includes('"allies"')) return;
        const kills = rows.reduce((sum, row) => sum + row.kills.mean, 0);
        expect(kills).toBeLessThanOrEqual(metrics.kills.mean + metrics.deaths.mean + 1e-9);
      }),
      search(30),
    ));

  test("a budget of one action plays as no budget does", () => {
    const property = fc.property(abilityScenariosOf(id, { reaches: ["abilities", "statuses"] }), (input) => {
      const budgeted = { ...input, rules: { ...input.rules, turn: { action: 1 } } };
      expect(resultsOf(budgeted)).toEqual(resultsOf(input));
    });
    fc.assert(property, search(20));
  });

  test("a while that is tested only when what it reads has changed ends when it would if it were always tested", () => {
    const property = fc.property(abilityScenariosOf(id, { reaches: ["statuses", "budget", "map"] }), (input) => {
      const restless = rewritten(input, (key, value) => (key === "while" ? `(${value}) and round >= 0` : value));
      expect(resultsOf(restless)).toEqual(resultsOf(input));
    });
    fc.assert(property, search(20));
  });

  test("the program's text has none of a scenario's names, and none of its numbers", () => {
    const NAMES =
      /\b(dazed|hexed|warded|omen|echo|total|might|ward|luck|guard|fuel|bonus|reaction|magic|cold|jab|This)\b/g;
    const NUMBERS = ["lasts", "uses", "damage", "heal", "might", "ward", "luck", "guard", "power", "reaction"];
    const textOf = (input) => planOf(loadScenario(input).wire).program.text;
    const property = fc.property(abilityScenariosOf(id), (input) => {
      const raised = rewritten(input, (key, value) => (NUMBERS.includes(key) && value > 0 ? Number(value) + 1 : value));
      expect(textOf(JSON.parse(JSON.stringify(raised).replace(NAMES, "other$1")))).toBe(textOf(input));
    });
    fc.assert(property, search(20));
  });

  test("abilities that only roll dice and count shift nothing else", () => {
    const on = EVENTS.filter((event) => event !== "action" && !system.lacks.includes(event));
    const idle = {
      stats: { tally: "1d6" },
      decks: { pack: [{ name: "Ace", gain: { tally: "d4!" } }, { name: "Blank" }] },
      abilities: {
        count: { for: "everyone", on, when: "d6 > 1", to: "enemies", count: 1, gain: { "target.tally": "2d6kh" } },
        deal: { for: "everyone", on: "turn", draw: "pack" },
      },
    };
    const property = fc.property(plainScenariosOf(id), (input) => {
      const [plain, counting] = [input, { ...input, ...idle }].map((each) => planOf(loadScenario(each).wire));
      for (let number = 1; number <= 10; number++)
        expect(resultOf(counting, number).slice(0, plain.layout.slots)).toEqual(resultOf(plain, number));
    });
    fc.assert(property, search(30));
  });
});

/** What every registered system must do, on scenarios made at random. */
// @module-tag sampled
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { seedKey } from "../../src/dice/seed.js";
import { OUTCOMES } from "../../src/engine/record/outcome.js";
import { Trace } from "../../src/engine/record/trace.js";
import { loadScenario, simulate } from "../../src/index.js";
import { Pool } from "../../src/node/pool.js";
import { compileTree, planOf } from "../../src/scenario/compile.js";
import { Params } from "../../src/scenario/compose/params.js";
import { Reader } from "../../src/scenario/read/reader.js";
import { SYSTEMS } from "../../src/systems/registry.js";
import { measuresOf, scenariosOf, search } from "../support/arbitraries.js";
import { here } from "../support/here.js";

const SEED = seedKey("conformance");
const pool = new Pool(3);
afterAll(() => pool.close());

function recordOf(plan, number) {
  plan.play(SEED, number);
  return [...plan.runTotals.record];
}

describe.each(SYSTEMS.map((system) => [system.id, system]))("%s", (id, system) => {
  const forAll = (numRuns, check) => fc.assert(fc.asyncProperty(scenariosOf(id), check), search(numRuns));

  test("its starter is valid", () => {
    expect(loadScenario(parse(system.starter)).warnings).toEqual([]);
  });

  test("every rule has a default, a meaning and a mark", () => {
    const rules = loadScenario(parse(system.starter)).settings.filter(({ path }) => path.startsWith("rules."));
    expect(rules.length).toBeGreaterThan(10);
    expect(
      rules.filter(
        ({ value, meaning, tag }) => value === null || meaning === "" || !["printed rule", "ruling"].includes(tag),
      ),
    ).toEqual([]);
  });

  test("every run ends with one outcome, and with whole metrics that agree with each other", () =>
    forAll(150, async (input) => {
      const plan = planOf(loadScenario(input).wire);
      const members = input.party.length;
      for (let number = 1; number <= 20; number++) {
        const record = recordOf(plan, number);
        const run = Object.fromEntries(plan.layout.metrics.map(({ name }, slot) => [name, record[slot]]));
        const isSigned = (slot) => plan.layout.metrics[slot]?.isSigned;
        expect(record.filter((value, slot) => !Number.isInteger(value) || (value < 0 && !isSigned(slot)))).toEqual([]);
        expect(OUTCOMES.reduce((sum, outcome) => sum + run[`${outcome}_rate`], 0)).toBe(1);
        const uncertain = plan.layout.metrics.filter(({ name, certain = run[name] }) => certain !== run[name]);
        expect(uncertain).toEqual([]);
        expect(run.deaths === members).toBe(run.wipe_rate === 1);
        expect([
          run.deaths + run.survivors <= members,
          run.deaths <= run.fallen,
          run.fled <= run.fights,
          run.dry_rounds <= run.rounds,
        ]).not.toContain(false);
      }
    }));

  test("setting up writes nothing into the scenario as it was read", () =>
    forAll(60, async (input) => {
      const tree = JSON.parse(loadScenario(input).wire);
      const params = new Params(tree);
      const asRead = new Reader(system, tree, params).record(tree, { fields: system.fields }, "");
      expect(compileTree(tree, params).spec).toEqual(asRead);
    }));

  test("a reused plan equals a fresh one, traced or not", () =>
    forAll(100, async (input) => {
      const { wire } = loadScenario(input);
      const reused = planOf(wire);
      for (let number = 1; number <= 60; number++) {
        const record = recordOf(reused, number);
        if (number % 15 !== 0) continue;
        const fresh = planOf(wire, { trace: number % 30 === 0 ? new Trace(10) : undefined });
        expect(recordOf(fresh, number)).toEqual(record);
      }
    }));

  test("the members, steps and causes add up to the metrics", () =>
    forAll(60, async (input) => {
      const { metrics, runs, steps, causes, breakdowns } = await simulate(input, { runs: 100, executor: here });
      const sum = (items, part) => items.reduce((total, item) => total + part(item), 0) / runs;
      for (const name of ["deaths", "rounds", "kills"]) {
        expect(sum(steps, (step) => step.own[name])).toBeCloseTo(metrics[name].mean, 9);
        for (const [index, step] of steps.entries()) {
          const inside = steps.filter(({ parent }) => parent === index);
          expect(inside.reduce((total, each) => total + each[name], step.own[name])).toBe(step[name]);
        }
      }
      expect(sum(causes.deaths, ({ count }) => count)).toBeCloseTo(metrics.deaths.mean, 9);
      expect(sum(causes.defeats, ({ count }) => count)).toBeCloseTo(1 - metrics.win_rate.mean, 9);
      expect(sum(breakdowns.party, ({ figures }) => figures.death_rate.mean * runs)).toBeCloseTo(
        metrics.deaths.mean,
        9,
      );
      expect([...causes.deaths, ...causes.defeats].map(({ cause }) => cause)).not.toContain("");
    }));

  test("measures change no other figure", () =>
    fc.assert(
      fc.asyncProperty(scenariosOf(id), measuresOf(id), async ({ measures: given, ...plain }, spare) => {
        const measures = given ?? spare;
        const [without, measured] = await Promise.all(
          [plain, { ...plain, measures }].map((input) => simulate(input, { runs: 40, executor: here })),
        );
        for (const name of Object.keys(measures))
          for (const byName of [measured.metrics, measured.won ?? {}, measured.distributions]) delete byName[name];
        for (const step of measured.steps) step.arriving = step.arriving.filter(({ gauge }) => !(gauge in measures));
        expect(measured).toEqual(without);
      }),
      search(60),
    ));

  test("the thread count changes nothing", () =>
    forAll(20, async (input) => {
      expect(await simulate(input, { runs: 600, executor: pool })).toEqual(
        await simulate(input, { runs: 600, executor: here }),
      );
    }));
});

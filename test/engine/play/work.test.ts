import { describe, expect, test } from "vitest";
import { playBatch, playBatchWithin } from "../../../dist/run/play-batch.js";
import { seedKey } from "../../../src/dice/seed.js";
import { Allowance } from "../../../src/engine/play/work.js";
import { loadScenario } from "../../../src/index.js";
import { planOf } from "../../../src/scenario/compile.js";
import { LIMITS } from "../../../src/schema/limits.js";
import { ana, bout, foe, game, on } from "../../abilities/builders.js";
import { testMany } from "../../support/sizes.js";

const batchOf = (scenario, count = 1) => ({
  scenarios: [loadScenario(scenario).wire],
  seed: "work",
  first: 1,
  count,
  details: true,
});
const list = (length, entry) => Array.from({ length }, (_, i) => entry(i));
const acting = (effect, keys) => game({ supplies: { s: 0 }, party: [ana(on("action", effect))], ...keys });

function workOf(scenario) {
  const allowance = new Allowance(LIMITS.workInRun);
  planOf(loadScenario(scenario).wire).play(seedKey("work"), 1, null, allowance);
  return LIMITS.workInRun - allowance.left;
}

describe("a run of too much work is refused, and says where", () => {
  const breed = on("turn", {
    name: "Breed",
    when: "count(foes where target.hp > 0) > 0 and d10 == 1",
    spawn: { rat: 1 },
  });

  testMany(1, [
    [
      "foes that breed",
      game({ foes: { rat: foe(breed) }, field: { rat: 3 }, rounds: 100 }),
      /foes on the field.*"Breed"/,
    ],
    ["many dice", acting({ name: "Storm", times: 1e6, set: { s: "1000d6kh500" } }), /"Fight", in round 1,.*"Storm"/],
    [
      "days, with no abilities",
      game({ party: [{ name: "Ana", count: 1000 }], chain: [{ rest: "Winter", days: 10_000, times: 100 }] }),
      /units in "Winter"\./,
    ],
  ])("%s", (_, scenario, where) => {
    const [{ message, place }] = playBatch(batchOf(scenario)).problems;
    expect(message).toMatch(/^in run 1, .*limit of 100,000,000 units/);
    expect(message).toMatch(where);
    expect(place).toBeDefined();
  });
});

const zsf = (member, chain, keys) => ({
  system: "zsf",
  party: [{ name: "Ana", skills: { agility: 10_000 }, ...member }],
  foes: { ghost: { base: "normal", skills: { agility: 10_000 } } },
  chain,
  ...keys,
});
const gun = (keys) => ({ weapons: [{ name: "Gun", kind: "gun", lethality: 50, ...keys }] });
const never = (i) => on("turn", { name: `Never ${i}`, when: "hp > 99" });

test.each([
  ["rounds", (n) => game({ rules: { maxRounds: n }, rounds: n })],
  ["foes", (n) => game({ field: { rat: n } })],
  ["steps", (n) => game({ chain: [{ group: "Road", times: n }] })],
  ["dice in a sum", (n) => acting({ set: { s: `${n}d6` } })],
  ["dice that explode", (n) => acting({ set: { s: `${n / 100}d1!` } })],
  ["effects", (n) => acting({ do: list(n, () => ({ gain: { s: 1 } })) })],
  ["abilities that are only tried", (n) => game({ party: [ana(list(n, never))] })],
  ["the attacks of a fast weapon", (n) => zsf(gun({ speed: n }), [bout({ ghost: 1 })])],
  ["the targets of an area", (n) => zsf(gun({ aoe: n }), [bout({ ghost: 1000 })])],
  [
    "steps of mending",
    (n) => zsf({}, [{ rest: "Camp", do: [{ to: "members", damage: 5 }] }], { rules: { mendSteps: n } }),
  ],
])("%s count as work", (_, scenarioOf) => {
  expect(workOf(scenarioOf(900)) - workOf(scenarioOf(100))).toBeGreaterThanOrEqual(750);
});

test.each(["custom-horde", "squad-skirmish", "zsf-skirmish"])("%s is far inside the limit", (name) => {
  expect(workOf(`test/cases/${name}.yaml`)).toBeLessThan(LIMITS.workInRun / 1000);
});

test.each(["custom", "squad", "zsf"])("giving up at any point of a %s batch leaves no trace in the next", (system) => {
  const batch = batchOf(`test/cases/${system}-skirmish.yaml`, 100);
  const { tallies } = playBatch(batch);
  for (const work of [0, 150, 3_000, 10_000]) {
    expect(playBatchWithin(batch, work)).toBeUndefined();
    expect(playBatchWithin(batch, 10_000_000).tallies).toEqual(tallies);
  }
});

test("an allowance stops a run that would be refused only later", () => {
  expect(playBatchWithin(batchOf(acting({ times: 1e6, set: { s: "1000d6" } })), 1_000_000)).toBeUndefined();
});

test("a side with very many weapons is played without a tally of each", () => {
  const weapons = list(60, (i) => ({ name: `Gun ${i}`, kind: "gun", lethality: 50 }));
  const rowsOf = (count) => playBatch(batchOf(zsf({ count, weapons }, [bout({ ghost: 1 })]))).tallies[0].arms.length;
  expect(rowsOf(10)).toBeGreaterThan(0);
  expect(rowsOf(1000)).toBe(0);
});

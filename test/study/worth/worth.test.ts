import { describe, expect, test } from "vitest";
import { loadScenario, worth } from "../../../dist/index.js";
import { worth as worthFromSource } from "../../../src/index.js";
import { solveFight } from "../../support/exact.js";
import { sized } from "../../support/sizes.js";
import { duel, gamble, on, otherExecutors, refusalOf, seeds } from "../builders.js";

const byPath = ({ things }) => Object.fromEntries(things.map((thing) => [thing.path, thing]));
const covers = ({ low, high }, truth) => (low ?? truth) <= truth && truth <= (high ?? truth);

/** A gamble at x=10, in which Ana's ability Charm adds `points` to the chance. */
const charmed = (percent, points) =>
  gamble(0, {
    system: "custom",
    params: { x: 10 },
    supplies: { luck: 0, edge: 0 },
    party: [{ name: "Ana", hp: 5, abilities: [{ name: "Charm", on: "rest", gain: { edge: Math.abs(points) } }] }],
    chain: [
      { rest: "Camp" },
      { group: "Draw", gain: { luck: "1d100" } },
      { end: "Bust", when: `luck > ${percent} ${points < 0 ? "-" : "+"} edge` },
    ],
  });
const CHARM = "party.Ana.abilities.Charm";

test("over many seeds, the intervals cover the prices of an exactly solved fight", { tags: "long" }, async () => {
  const chance = (hp, own) =>
    solveFight({ survival: "d6", health: "d4", weapon: "d6", count: 1, zombie: { hp }, ...own }).win;
  const priceOf = (own, way) => {
    const off = (steps) => chance(8 + way * steps, own) - chance(8);
    let steps = 0;
    while (off(steps + 1) * off(0) > 0) steps++;
    return steps + off(steps) / (off(steps) - off(steps + 1));
  };
  const truths = {
    "party.Ana.stuff.Machete": priceOf({ weapon: "d4" }, -1),
    "party.Ana.survival": priceOf({ survival: "d8" }, 1),
    "party.Ana.health": priceOf({ health: "d6" }, 1),
  };
  const scenario = loadScenario(duel());
  let covered = 0;
  for (const seed of seeds(40)) {
    const things = byPath(await worth(scenario, on({ in: "toughness", precision: "25%", seed })));
    for (const [path, truth] of Object.entries(truths)) {
      const { worth: price } = things[path];
      covered += Number(covers(price, truth));
      expect(price.high - price.low, path).toBeLessThan(0.51 * Math.max(1, price.mean));
    }
  }
  // That is 95 %. Over 400 seeds it is 97 %.
  expect(covered).toBeGreaterThanOrEqual(114);
});

test("a hit point that is only ever left over is worth exactly 0, unless what is left is the metric", async () => {
  const scenario = charmed("90 - 4 * $x", 10);
  const things = byPath(await worth(scenario, on({ in: "x", runs: 1_000 })));
  expect(things["party.Ana.hp"]).toMatchObject({ worth: { mean: 0, low: 0, high: 0 }, unused: true });
  const party = [
    { name: "Ana", hp: 5 },
    { name: "Bo", hp: "$x" },
  ];
  const left = byPath(await worth({ ...scenario, party }, on({ in: "x", runs: 1_000, metric: "hp_left" })));
  expect(left["party.Ana.hp"].worth.mean).toBe(1);
});

test.each([
  ["a knob that hurts", "90 - 4 * $x", 10, {}, 2.5],
  ["a knob that helps", "10 + 4 * $x", 10, {}, 2.5],
  ["a harmful thing", "90 - 4 * $x", -10, {}, -2.5],
  ["a metric that is better low", "90 - 4 * $x", 10, { metric: "loss_rate" }, 2.5],
  ["a range in steps", "90 - 4 * $x", 10, { in: "x=1..21:4" }, 2.5],
  ["a fine knob, far out", "30 + $x", 25, {}, 25],
  ["a curve that is flat at first", "50 + 4 * max(0, $x - 13)", 10, {}, 5.5],
  ["a curve that rises and then falls", "min(10 + 4 * $x, 150 - 6 * $x)", 10, {}, 2.5],
])(
  "with %s, the price is right and has the right sign",
  { tags: "sampled" },
  async (_, percent, points, options, truth) => {
    let missed = 0;
    for (const seed of seeds(sized(5))) {
      const { worth: price } = byPath(
        await worth(charmed(percent, points), on({ in: "x", runs: 2_000, seed, ...options })),
      )[CHARM];
      missed += Number(!covers(price, truth));
      expect(Math.max(price.high - truth, truth - price.low)).toBeLessThan(Math.abs(truth) / 4);
    }
    expect(missed).toBeLessThanOrEqual(1);
  },
);

test("where the curve lies level with the metric, the interval spans the whole stretch", async () => {
  const level = charmed("10 + 5 * min($x, 12) + 5 * max(0, $x - 16)", 10);
  const { low, high } = byPath(await worth(level, on({ in: "x", runs: 2_000 })))[CHARM].worth;
  expect([Math.ceil(low), Math.floor(high)]).toEqual([2, 6]);
});

test.each([
  [30, { worth: { mean: 2, low: 2, high: null }, bound: "at least" }],
  [-30, { worth: { mean: -3, low: null, high: -3 }, bound: "at most" }],
])("%i points are beyond the range, and so a bound that JSON keeps", async (points, expected) => {
  const result = await worth(charmed("90 - 4 * $x", points), on({ in: "x=8..13", runs: 1_000 }));
  expect(JSON.parse(JSON.stringify(byPath(result)[CHARM]))).toMatchObject(expected);
  expect(result.knob.ends.map(({ value, stalls }) => [value, stalls])).toEqual([
    [8, false],
    [13, false],
  ]);
});

test("a value that only the dice show to be invalid ends the range there", async () => {
  const scenario = charmed("90 - 4 * $x + 0 * (1 / (luck - luck + $x - 7))", 30);
  const bytes = async (executor) => JSON.stringify(await worth(scenario, { in: "x", runs: 1_000, executor }));
  const expected = await bytes(on().executor);
  expect(byPath(JSON.parse(expected))[CHARM]).toMatchObject({ worth: { low: 2, high: null }, bound: "at least" });
  for (const executor of otherExecutors()) expect(await bytes(executor)).toBe(expected);
});

describe("what is priced", () => {
  const camp = {
    system: "zombie-squad",
    params: { horde: 5, kits: 2, vest: { name: "Vest", armour: "d4" } },
    stats: { grit: 1, rank: { is: "grit" } },
    abilities: { crit: { for: "members", on: "hit", damage: "grit" }, spare: { on: "hit", damage: 9 } },
    party: [
      { name: "Ana", survival: "d18", stuff: [{ name: "Axe", weapon: "d8", abilities: ["spare"] }, { weapon: "d4" }] },
      { name: "Kit", count: "$kits", stuff: ["$vest"] },
      { name: "Gone", count: 0, stuff: ["$vest"] },
    ],
    foes: {
      average: { abilities: [{ name: "Burst", on: "death", to: "enemy", damage: 2 }] },
      weak: { abilities: ["spare"] },
    },
    chain: [
      {
        loot: "Shed",
        automatic: true,
        items: [
          { name: "Saw", weapon: "d12" },
          { name: "Mail", armour: "d10" },
        ],
      },
      { fight: "Yard", foes: { average: "$horde * 2" } },
    ],
    loseWhen: "dead(Ana) > 1",
  };

  test("members, items, finds, abilities and stats that a run could meet, with exactly 0 for the unused", async () => {
    const result = await worth(camp, on({ in: "horde", runs: 1_000 }));
    const things = byPath(result);
    const signs = result.things
      .filter(({ kind }) => kind !== "stat")
      .map(({ path, worth }) => [path, Math.sign(worth.mean)]);
    expect(Object.fromEntries(signs)).toEqual({
      "party.Ana": 1,
      "party.Kit": 1,
      "party.Ana.stuff.Axe": 1,
      "party.Ana.stuff.Axe.abilities.spare": 1,
      "party.Ana.stuff.2": 0,
      "party.Kit.stuff.Vest": 1,
      "chain.Shed.items.Saw": 1,
      "chain.Shed.items.Mail": 1,
      "abilities.crit": 1,
      "foes.average.abilities.Burst": -1,
    });
    for (const path of ["party.Ana.stuff.2", "party.Kit.persona"])
      expect(things[path]).toMatchObject({ worth: { mean: 0, low: 0, high: 0 }, unused: true });
    const stats = result.things.filter(({ kind, owner }) => kind === "stat" && owner === "Kit");
    expect(stats.map(({ name, to }) => `${name} ${to}`).sort()).toEqual(
      ["survival d8", "health d8", "intellect d8", "persona d8", "hp 14", "mv 7", "xp 1", "grit 2"].sort(),
    );
    expect(result.skipped).toMatchObject([{ path: "party.Ana.survival", reason: "it is at the top of its ladder." }]);
    expect(result.knob.noun).toBeUndefined();
  });

  test("a thing that the knob counts is worth exactly one of it, and one that takes the knob along is not priced", {
    tags: "long",
  }, async () => {
    const { worth: kit } = byPath(await worth(camp, on({ in: "kits=1..4", runs: 300 })))["party.Kit"];
    expect(kit.mean).toBe(1);
    const scenario = duel({ party: [{ name: "Ana", stuff: [{ name: "Gun", weapon: "d12", uses: 2 }] }] });
    const { skipped } = await worth(scenario, on({ in: "party.Ana.stuff.Gun.uses=1..4", runs: 2_000 }));
    expect(skipped.map(({ path }) => path)).toEqual(["party.Ana", "party.Ana.stuff.Gun"]);
  });

  test("in ZSF, weapons, and skills by fives", { tags: "long" }, async () => {
    const { things, knob } = await worth(
      "test/cases/zsf-skirmish.yaml",
      on({ in: "chain.Mall.foes.normal=8..11", runs: 200 }),
    );
    expect(things).toContainEqual(expect.objectContaining({ path: "party.Pax.weapons.Bat", kind: "item" }));
    expect(things).toContainEqual(expect.objectContaining({ path: "party.Mara.skills.attack", from: "30", to: "35" }));
    expect(knob.noun).toMatch(/zombie$/);
  });
});

test.each([
  [{}, "say what to give the prices in"],
  [{ in: "hord" }, 'Did you mean "horde"?'],
  [{ in: "blade" }, 'blade is not one. It is "d6"'],
  [{ in: "horde=3..9" }, "outside this range"],
  [{ in: "horde=1" }, "no room to move"],
  [{ in: "horde=1,1d4" }, "only whole numbers"],
])("%j is refused", async (options, message) => {
  expect(await refusalOf(worthFromSource, duel(), options)).toContain(message);
});

test.each([
  ["120 - $x", "win_rate is 100 % in all of 1,000 runs"],
  ["50 + 0 * $x", "x does not plainly raise or lower win_rate between 0 and 30"],
])("with a chance of %s there is no price", async (percent, message) => {
  await expect(worth(charmed(percent, 5), on({ in: "x=0..30", runs: 1_000 }))).rejects.toThrow(message);
});

/** What abilities leave alone: other dice, and the names of a scenario that has none. */
import { describe, expect, test } from "vitest";
import { replay } from "../../src/index.js";
import { metricsOf } from "../support/here.js";
import { play } from "../support/scripted.js";

describe.each([
  ["zombie-squad", { weak: "d4", average: 2 }],
  ["zsf", { normal: "d4" }],
])("in %s", (system, foes) => {
  const fight = { fight: "Yard", foes };
  const plain = { system, party: [{ name: "Ana", count: 4 }], chain: [fight, { rest: "Camp" }, fight] };

  test("the dice of abilities, stats and decks shift no other dice", () => {
    const idle = {
      on: ["enter", "turn", "attack", "hit", "hurt", "defend", "round", "day"],
      to: "foes",
      count: 1,
      pick: "random",
    };
    const busy = {
      ...plain,
      stats: { luck: "3d6" },
      decks: { fate: [{ copies: 3 }, { name: "Other" }] },
      abilities: {
        idle: { for: "everyone", ...idle, gain: { luck: "d6!" } },
        omen: { for: "scene", on: "round", draw: "fate" },
      },
      chain: plain.chain.map((step) => ({ ...step, do: [{ to: "member", let: { x: "d6" } }] })),
    };
    expect(metricsOf(busy, 300)).toEqual(metricsOf(plain, 300));
  });

  test("a replay rolls the dice of abilities as the run did", async () => {
    const scenario = { ...plain, abilities: { x: { for: "foes", on: "turn", to: "friend", damage: "2d4!kh1" } } };
    const { events } = await replay(scenario, { run: 1, seed: "test" });
    expect(events.filter(({ type }) => type === "round")).toHaveLength(metricsOf(scenario, 1).rounds.mean);
  });

  test.each(
    "count max min sum maxHp harm natural modifier dF if else where target by alive armour foes wounds".split(" "),
  )("a scenario without abilities may call a supply %s", (name) => {
    const drive = { group: "Drive", when: `${name} > 1 and ${name} < 99`, gain: { [name]: `2 * ${name} - ${name}` } };
    const scenario = { ...plain, supplies: { [name]: 3 }, chain: [drive], loseWhen: `${name} == 6` };
    expect(play(scenario).outcome).toBe("loss");
  });
});

test("a ZSF scenario without abilities may call a supply hp, and a weapon's when then reads that supply", () => {
  const party = [{ name: "Ana", weapons: [{ kind: "gun", lethality: 10, ammo: 1, when: "hp == 3" }] }];
  const scenario = { system: "zsf", supplies: { hp: 3 }, party, chain: [{ fight: "Yard", foes: { normal: 1 } }] };
  expect(play(scenario, "d100=90 d100=10 d100=99 d100=2").ammo_used).toBe(1);
});

test("the dice of stats and abilities do not shift rolled hit points", () => {
  const plain = {
    system: "custom",
    party: [{ name: "Ana", hp: "3d6" }],
    foes: { rat: { hp: "2d6" } },
    chain: [{ fight: "Yard", foes: { rat: 1 }, winWhen: "round >= sum(foes.hp)" }],
  };
  expect(metricsOf({ ...plain, stats: { luck: "d6" } }, 100)).toEqual(metricsOf(plain, 100));
});

test("a party's rolled hit points are the same in a run played alone as among others", async () => {
  const scenario = { system: "custom", party: [{ name: "Ana", hp: "d1000" }], chain: [{ group: "Road" }] };
  let total = 0;
  for (const run of [1, 2, 3, 4])
    total += (await replay(scenario, { run, seed: "test" })).events.find(({ type }) => type === "dice").amount;
  const { mean, sd } = metricsOf(scenario, 4).hp_left;
  expect(mean).toBe(total / 4);
  expect(sd).toBeGreaterThan(0);
});

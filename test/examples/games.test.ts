import { describe, expect, test } from "vitest";
import { metricsOf } from "../support/here.js";
import { sized } from "../support/sizes.js";
import { fightsWith } from "./builders.js";

describe("Risk", () => {
  /** Osborne, Mathematics Magazine, 2003; and 15 throws in 36 for one against one. */
  test.each([
    [1, 15 / 36],
    [3, 0.4703],
    [10, 0.5676],
  ])("%i attackers beat as many defenders with a chance of %f", { tags: "sampled" }, (armies, chance) => {
    const runs = sized(400_000);
    const set = { attackers: armies, defenders: armies };
    const { mean } = metricsOf("scenarios/custom/border.yaml", runs, { set }).win_rate;
    expect(Math.abs(mean - chance)).toBeLessThan(3.5 * Math.sqrt((chance * (1 - chance)) / runs));
  });

  test("the best two dice meet, and the defender wins a tie", () => {
    const scenario = { party: [{ name: "Red", hp: 5 }], foes: { blue: { hp: 5 } } };
    expect(fightsWith("custom/risk.yaml")(scenario, "d6=1 d6=6 d6=3 d6=3 d6=5").hp_left).toBe(4);
  });
});

describe("the d20 game", () => {
  const fight = fightsWith("custom/d20.yaml");
  const armed = (toHit) => [{ name: "Ana", abilities: [{ use: "weapon", with: { toHit, dice: "1d6", bonus: 1 } }] }];

  test.each([
    ["a roll that reaches the armour class hits", 2, "d20=8 d6=6", 1],
    ["one less misses", 2, "d20=7", 0],
    ["a 1 always misses", 30, "d20=1", 0],
    ["a 20 always hits, and doubles the dice", -30, "d20=20 d6=3 d6=3", 1],
  ])("%s", (_, toHit, script, kills) => {
    expect(fight({ party: armed(toHit), foes: { orc: { hp: 7 } } }, `d20=9 d20=1 ${script}`).kills).toBe(kills);
  });

  test("a blast is rolled once, and a save halves it", () => {
    const party = [{ name: "Ana", abilities: ["blast"] }];
    const scenario = { party, foes: { orc: { hp: 6 }, elf: { hp: 6 }, imp: { hp: 3 } } };
    expect(fight(scenario, "d20=9 d20=1 d20=1 d20=1 d6=1 d6=2 d6=3 d20=12 d20=13 d20=13").kills).toBe(2);
  });

  test.each([
    ["three fails kill", "d20=9 d20=10 d20=2 d20=9", { deaths: 1, hp_left: 1 }],
    ["a 1 is two fails", "d20=1 d20=9", { deaths: 1, hp_left: 1 }],
    ["three saves end the rolls", "d20=10 d20=10 d20=10", { deaths: 0, hp_left: 1 }],
    ["a 20 brings her round, whatever the blow", "d20=20", { deaths: 0, hp_left: 2 }],
  ])("death saves: %s", (_, saves, end) => {
    const foes = { orc: { abilities: [{ on: "action", uses: 1, to: "Ana", damage: 50 }] } };
    const scenario = { party: [{ name: "Ana" }, { name: "Bo" }], foes, rounds: 6 };
    expect(fight(scenario, `d20=9 d20=9 d20=1 ${saves}`)).toMatchObject(end);
  });
});

describe("the horde game", () => {
  const fight = fightsWith("custom/horde.yaml");
  const armed = (stats) => [{ name: "Ana", hp: 3, abilities: [{ use: "weapon", with: stats }] }];

  test("a survivor has three actions, and each die that hits kills", () => {
    const scenario = { party: armed({ dice: 2 }), foes: { near: {} }, fight: { foes: { near: 5 } } };
    expect(fight(scenario, "d6=4 d6=6 d6=3 d6=1 d6=3 d6=5")).toMatchObject({ kills: 3, hp_left: 1 });
  });

  test("a weapon is not rolled at what is too far or too tough", () => {
    const foes = { far: { stats: { range: 2 } }, tough: { stats: { toughness: 2 } } };
    expect(fight({ party: armed({ reach: 1 }), foes }, "")).toMatchObject({ kills: 0, hp_left: 2 });
  });

  test.each([
    ["walker", 1],
    ["runner", 2],
  ])("in three rounds a %s from two zones away deals %i", (name, damage) => {
    const scenario = { party: [{ name: "Ana", hp: 3 }], fight: { foes: { [name]: 1 } }, rounds: 3 };
    expect(fight(scenario, "d2=1").damage_taken).toBe(damage);
  });
});

test("a stored scenario that gives the horde game's survivors three more actions still has four", () => {
  const party = [{ name: "Ana", hp: 9, abilities: ["weapon"] }];
  const scenario = {
    abilities: { "three actions": { act: 3 } },
    party,
    foes: { near: {} },
    fight: { foes: { near: 5 } },
  };
  expect(fightsWith("custom/horde.yaml")(scenario, "d6=4 d6=4 d6=4 d6=4").kills).toBe(4);
});

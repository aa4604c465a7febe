import { describe, expect, test } from "vitest";
import { on, see, seen } from "../builders.js";
import { action, ana, BUDGET, foe, HARMS, inEachSystem, named, usesOf } from "./builders.js";

const seat = (seat) => foe([], { stats: { seat } });
const FIELD = { stats: { seat: 0 }, foes: { rat: seat(2), bat: seat(1), cat: seat(4), elk: seat(3) } };

inEachSystem((run) => {
  describe("tactics", () => {
    const aimedAt = (keys, script) =>
      seen(run({ ...FIELD, party: [ana(action("Look", { to: "enemy", ...keys, ...see("target.seat") }))] }, script));

    test("when holds together with the rule's, which is tested first", () => {
      const party = [ana(action("Cut", { when: "round >= 2", tactics: { when: "d6 > 3" }, ...see("round") }))];
      expect(seen(run({ party, rounds: 3 }, "d6=1 d6=6"))).toEqual([3]);
    });

    test("where holds together with the rule's", () => {
      expect(aimedAt({ to: "enemies", where: "target.seat > 1", tactics: { where: "target.seat < 4" } })).toEqual([
        2, 3,
      ]);
    });

    test.each([
      [{ lowest: "target.seat" }, "", 1],
      [{ highest: "target.seat" }, "", 4],
      [{ pick: "first" }, "", 2],
      [{ pick: "random" }, "d4=4", 3],
      [{ where: "target.seat < 4", highest: "target.seat" }, "", 3],
    ])("%j picks", (tactics, script, expected) => {
      expect(aimedAt({ tactics }, script)).toEqual([expected]);
    });

    test("an ability that is used inside a do keeps them", () => {
      const abilities = {
        cut: {
          tactics: { when: "round == 2", highest: "target.seat" },
          to: "enemy",
          ...see("10 * round + target.seat"),
        },
      };
      expect(seen(run({ ...FIELD, abilities, party: [ana(action("Combo", { do: ["cut"] }))], rounds: 2 }))).toEqual([
        24,
      ]);
    });

    test("as written, an optional ability is used whenever it can be", () => {
      expect(
        usesOf(run({ party: [ana(named("Maybe", "turn", { optional: true, uses: 2 }))], rounds: 3 })),
      ).toHaveLength(2);
    });
  });

  describe("choose", () => {
    const option = (number, keys = {}) => ({ name: `Option ${number}`, ...keys, ...see(number) });
    const choosing = (ability, keys = {}, script = "") =>
      run({ supplies: { gems: 3 }, party: [ana([ability, action("Cut")])], ...keys }, script);
    const NEVER = { when: "round > 9" };

    test("only the first option that can be is carried out", () => {
      const choose = [
        option(1, NEVER),
        option(2, { tactics: NEVER }),
        option(3, { costs: { gems: 4 } }),
        option(4, { to: "enemies", where: "target.fallen" }),
        option(5),
        option(6),
      ];
      const result = choosing(action("Pick", { choose }));
      expect([seen(result), result.gems_left]).toEqual([[5], 3]);
    });

    test("an option's costs are paid before its effects, for as long as they can be", () => {
      const choose = [{ name: "Dear", costs: { gems: 2 }, ...see("gems") }, option(9)];
      expect(seen(choosing(action("Pick", { choose }), { rounds: 2 }))).toEqual([1, 9]);
    });

    test("an option that misses is still the one chosen", () => {
      expect(seen(choosing(action("Pick", { choose: [option(1, { if: "round > 9" }), option(2)] })))).toEqual([]);
    });

    test("each target has a choice of its own, and the ability is used once", () => {
      const choose = [option(1, { when: "target.seat > 2" }), option(2, { when: "target.seat == 1" })];
      const result = choosing(action("Pick", { costs: { gems: 1 }, to: "enemies", choose }), FIELD);
      expect([seen(result), usesOf(result), result.gems_left]).toEqual([[2, 1, 1], ["Ana Pick"], 2]);
    });

    test("an ability that can only choose, and has no option, is not used and spends nothing", () => {
      const pick = action("Pick", { uses: 1, costs: { gems: 1 }, choose: [option(1, { when: "round == 2" })] });
      const result = choosing(pick, { rules: BUDGET, rounds: 3 });
      expect([usesOf(result), result.gems_left]).toEqual([["Ana Cut", "Ana Pick", "Ana Cut"], 2]);
    });

    test.each([
      ["another verb", { gain: { gems: 1 } }],
      ["an if", { if: "round == 1" }],
    ])("one with %s is used either way", (_, keys) => {
      expect(usesOf(choosing(action("Pick", { ...keys, choose: [option(1, NEVER)] })))).toEqual(["Ana Pick"]);
    });

    test("an option may be a used ability, which keeps its costs and loses what it takes", () => {
      const abilities = { smite: { on: "action", takes: "bonus", costs: { gems: 2 }, ...see("gems", "bonus") } };
      expect(seen(choosing(action("Pick", { choose: ["smite"] }), { rules: BUDGET, abilities, rounds: 2 }))).toEqual([
        1, 1,
      ]);
    });

    test("on defend, an option changes the harm, and no option leaves it", () => {
      const parry = on("defend", { choose: [{ name: "Parry", costs: { gems: 2 }, set: { harm: 1 } }] });
      const foes = { rat: foe(action("Bite", { to: "enemy", damage: 4 })) };
      expect(seen(choosing(parry, { foes, scene: [HARMS], rounds: 2 }))).toEqual([1, 4]);
    });
  });

  test.each([
    ["4d6", "d6=3 d6=6 d6=1 d6=3", [0, 6, 3, 3, 1, 0]],
    ["3d6kh2", "d6=2 d6=5 d6=4", [0, 5, 4, 0, 0, 0]],
    ["(round - 1)d6", "", [0, 0, 0, 0, 0, 0]],
  ])("highest reads the dice of %s from the top, and 0 where there is none", (r, script, expected) => {
    const look = action("Look", { let: { r }, ...see(...[0, 1, 2, 3, 4, 5].map((rank) => `highest(r, ${rank})`)) });
    expect(seen(run({ party: [ana(look)] }, script))).toEqual(expected);
  });
});

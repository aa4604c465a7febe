import { describe, expect, test } from "vitest";
import { each } from "../engine/builders.js";
import { act, ana, bout, foe, on, run, see, seen, usesOf } from "./builders.js";

const trap = (to, damage) => ({ group: "Trap", do: [{ to, damage }] });

describe("being used", () => {
  const instead = (first, script) =>
    usesOf(
      run({ party: [ana([on("action", { name: "First", ...first }), on("action", { name: "Second" })])] }, script),
    );

  test("the first action ability that is used is the only one", () => {
    expect(instead({})).toEqual(["Ana First"]);
  });

  test.each([
    ["it has no use left", { uses: 0, when: "d6 > 0" }],
    ["its when is false", { when: "hp < 0" }],
    ["its times is 0", { times: 0 }],
    ["its to finds nobody", { to: "enemy", where: "target.hp > 9" }],
    ["its to finds nobody the first time", { times: 2, to: "enemy", where: "d6 > 3" }, "d6=1"],
  ])("an ability is not used if %s", (_why, keys, script = "") => {
    expect(instead(keys, script)).toEqual(["Ana Second"]);
  });

  test("a false if is a miss: the ability is still used", () => {
    expect(instead({ if: "hp < 0" })).toEqual(["Ana First"]);
  });

  test("an ability that is not used spends no use", () => {
    expect(seen(act({ uses: 1, when: "round > 1", ...see("round") }, "", { rounds: 3 }))).toEqual([2]);
  });

  test("a miss spends a use", () => {
    expect(seen(act({ uses: 1, if: "round > 1", ...see("round") }, "", { rounds: 3 }))).toEqual([]);
  });

  test("many times and targets spend one use", () => {
    expect(seen(act({ uses: 2, times: 2, to: "foes", ...see(1) }, "", { rounds: 3, field: { rat: 2 } }))).toHaveLength(
      8,
    );
  });

  test("once begun it runs to its end, whatever befalls the holder or the fight", () => {
    expect(seen(act({ do: [{ to: "foes", damage: 9 }, { to: "self", becomes: "dead" }, see(1)] }))).toEqual([1]);
  });
});

describe("uses", () => {
  const usesPer = (per) => {
    const party = [ana(on(["turn", "action"], { name: "Once", uses: 1, per }))];
    return usesOf(run({ party, chain: [bout({ rat: 1 }, 2), bout(), { rest: "Camp" }, bout()] })).length;
  };

  test.each([
    ["round", 4],
    ["fight", 3],
    ["rest", 2],
    ["run", 1],
    [undefined, 1],
  ])("per %s, one use serves %i times in four rounds of three fights with one rest", (per, times) => {
    expect(usesPer(per)).toBe(times);
  });

  test("each holder has its own uses", () => {
    const abilities = { once: { for: "everyone", on: "turn", uses: 1 } };
    const result = run({ abilities, party: [ana([], { count: 2 })], field: { rat: 2 }, rounds: 2 });
    expect(usesOf(result)).toEqual(["Ana 1 once", "Ana 2 once", "rat 1 once", "rat 2 once"]);
  });

  test("a new foe has all its uses", () => {
    expect(usesOf(run({ foes: { rat: foe(on("turn", { uses: 1 })) }, chain: [bout(), bout()] }))).toHaveLength(2);
  });

  test("the scene's uses last the run", () => {
    const abilities = { once: { for: "scene", on: "round", uses: 1 } };
    expect(usesOf(run({ abilities, chain: [bout({ rat: 1 }, 2), bout()] }))).toEqual(["once"]);
  });

  test("uses per rest are back in time for that rest's own abilities", () => {
    const party = [ana(on("rest", { uses: 1, per: "rest" }))];
    expect(usesOf(run({ party, chain: [{ rest: "Camp", times: 2 }] }))).toHaveLength(2);
  });
});

describe("holders", () => {
  const holders = (whom) => {
    const chain = [{ allies: "Help", members: [{ name: "Rex" }] }, bout()];
    return each(run({ abilities: { x: { for: whom, on: "round" } }, chain }), "ability", "actor");
  };

  test.each([
    ["members", ["Ana", "Rex"]],
    ["foes", ["rat 1"]],
    ["everyone", ["Ana", "Rex", "rat 1"]],
    ["scene", [undefined]],
    [undefined, []],
  ])("at the top, for %s hands an ability to %j", (whom, names) => {
    expect(holders(whom)).toEqual(names);
  });

  test("a fight's ability is the scene's by default, and holds in that fight alone", () => {
    const chain = [bout({ rat: 1 }, 1, { abilities: [on("round"), on("turn", { for: "foes" })] }), bout()];
    expect(usesOf(run({ chain }))).toEqual(["rat 1 turn", "round"]);
  });

  test("a fight's ability does not hold in the steps after it is won", () => {
    const scene = { abilities: [on("hurt", { for: "members" })], won: [trap("Ana", 1)] };
    expect(usesOf(run({ scene }))).toEqual([]);
  });

  test("a foe tries its base's abilities, its own, the fight's and the scenario's, in that order", () => {
    const named = (name, keys) => on("turn", { name, ...keys });
    const result = run({
      abilities: { x: named("D", { for: "foes" }) },
      foes: { king: { base: "rat", abilities: [named("B")] }, rat: foe(named("A")) },
      field: { king: 1 },
      scene: { abilities: [named("C", { for: "everyone", when: "maxHp == 5" })] },
    });
    expect(usesOf(result)).toEqual(["king 1 A", "king 1 B", "king 1 C", "king 1 D"]);
  });
});

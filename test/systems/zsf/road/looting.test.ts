import { describe, expect, test } from "vitest";
import { actors, amounts, ana, bo, dummy, eventsOf, fight, gun, hurt, playZsf, thug } from "../builders.js";

const gift = (item, keys = {}) => ({ loot: "Crate", automatic: true, items: [item], ...keys });

describe("a search", () => {
  const search = (script, keys = {}, party = [ana({ skills: { looting: 20 } })]) =>
    playZsf(
      { party, supplies: { fuel: 0 }, chain: [{ loot: "Shop", items: [{ gain: { fuel: 1 } }], ...keys }] },
      script,
    );

  test("something is there on the referee's 30 or more, and the looter rolls either way", () => {
    expect(search("30 99").fuel_left).toBe(1);
    expect(search("29 99").fuel_left).toBe(0);
  });

  test("the looter must pass at 50, or at the step's dc", () => {
    expect([search("99 30").fuel_left, search("99 29").fuel_left]).toEqual([1, 0]);
    expect(search("99 59", { dc: 80 }).fuel_left).toBe(0);
  });

  test("the looter's natural 100 always finds something, and the referee's does not", () => {
    expect(search("1 100", { dc: 500 }).fuel_left).toBe(1);
    expect(search("100 2").fuel_left).toBe(0);
  });

  test("the looter is the member best at looting", () => {
    expect(actors(search("50 50", {}, [ana(), bo({ skills: { looting: 1 } })]), "check")).toEqual(["Bo"]);
  });

  test("nobody rolls for automatic loot", () => {
    const result = search("", { automatic: true });
    expect([result.fuel_left, eventsOf(result, "roll")]).toEqual([1, []]);
  });
});

describe("items", () => {
  const foes = { dummy: dummy() };

  test("medkits join the party's", () => {
    const chain = [gift({ medkits: "1d4" }), hurt(5, { times: 5 }), { rest: "Halt", days: 0 }];
    expect(playZsf({ medkits: 1, chain }, "d4=2 | 9 9 9 9 9 | 9 9 9").medicine_used).toBe(3);
  });

  test("ammunition is rolled once, and goes to each member's first limited weapon even if that is empty", () => {
    const weapons = [gun({ aoe: 9 }), gun({ ammo: 0, speed: 9, wound: 2 }), gun({ ammo: 0, wound: 1 })];
    const result = fight(
      { party: [ana({ count: 2, weapons })], before: [gift({ ammo: "1d4" })], foes },
      `d4=2 | 90 80 9 | ${"30 20 ".repeat(4)}`,
    );
    expect([amounts(result, "wound"), result.ammo_used]).toEqual([[2, 2, 2, 2], 4]);
  });

  test("a fallen member gets ammunition too", () => {
    const after = [gift({ ammo: 1 }), { rest: "Camp" }, { fight: "Again", foes: { thug: 1 }, winWhen: "round >= 1" }];
    const setup = { party: [ana(), bo({ weapons: [gun({ ammo: 0 })] })], foes: { thug: thug() }, after };
    expect(fight(setup, "9 9 90 | d2=2 90 10 miss | 9 90 5 | miss miss d2=1 miss").ammo_used).toBe(1);
  });

  test("a weapon becomes the looter's first, ahead of those that it had", () => {
    const party = [ana({ weapons: [gun({ wound: 1 })] }), bo({ skills: { looting: 5 }, weapons: [gun({ wound: 2 })] })];
    const before = [gift({ weapon: gun({ wound: 3, ammo: 1 }) })];
    const result = fight({ party, before, foes, rounds: 2 }, `90 80 9 | ${"30 20 ".repeat(4)}`);
    expect(amounts(result, "wound")).toEqual([1, 3, 1, 2]);
  });

  test("a weapon found twice is two weapons, each with its own ammunition", () => {
    const before = [gift({ weapon: gun({ ammo: 1 }) }, { times: 2 })];
    expect(amounts(fight({ before, foes, rounds: 3 }, `90 9 | ${"30 20 ".repeat(3)}`), "wound")).toEqual([10, 10, 5]);
  });

  test("a repair is rolled once, for every vehicle", () => {
    const ram = (vehicle) => ({ event: "Ram", vehicle });
    const chain = [ram("Van"), ram("Bus"), gift({ repair: "1d6" }), ram("Van"), ram("Bus")];
    const scenario = { vehicles: [{ name: "Van" }, { name: "Bus" }], rules: { eventWound: 35 }, chain };
    const result = playZsf(scenario, "90 2 2 | 90 2 2 | d6=4 | 9 2 50 | 9 2 50");
    expect(amounts(result, "margin").slice(2)).toEqual([9 - 94, 9 - 94]);
  });
});

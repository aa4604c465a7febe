import { describe, expect, test } from "vitest";
import { amounts, ana, fight, gun, margins, spell, strike, thug } from "../builders.js";

/** The least margin at which a weapon kills the dummy is one past `threshold`. */
function expectMortalPast(threshold, weapon, setup) {
  expect(strike(weapon, `${threshold + 2} 2`, setup).kills).toBe(0);
  expect(strike(weapon, `${threshold + 3} 2`, setup).kills).toBe(1);
}

describe("wounds", () => {
  test.each([
    ["blunt", 5],
    ["relic", 5],
    ["blade", 10],
    ["gun", 10],
    ["spell", 10],
  ])("a weapon of kind %s wounds for %i", (kind, wound) => {
    expect(amounts(strike({ kind, lethality: 50 }, "30 20"), "wound")).toEqual([wound]);
  });

  test.each([
    [["high-powered"], 15],
    [["explosive"], 20],
    [["enchanted"], 15],
    [["anti-armor"], 10],
    [["high-powered", "explosive", "enchanted"], 30],
  ])("a gun with the traits %j wounds for %i", (traits, wound) => {
    expect(amounts(strike(gun({ traits }), "30 20"), "wound")).toEqual([wound]);
  });

  test("a weapon's wound key replaces the total of its kind and traits", () => {
    expect(amounts(strike(gun({ traits: ["explosive"], wound: 3 }), "30 20"), "wound")).toEqual([3]);
  });

  test("a weapon with a wound of 0 can still kill", () => {
    const result = strike(gun({ wound: 0 }), "90 10");
    expect([amounts(result, "wound"), result.kills]).toEqual([[], 1]);
  });

  test("anti-armor and explosive take nothing off a creature's dodge", () => {
    expect(margins(strike(gun({ traits: ["anti-armor", "explosive"] }), "30 20"), "Ana")).toEqual([10]);
  });
});

describe("fists", () => {
  const empty = gun({ ammo: 0 });

  test("with nothing usable a member has fists, which are blunt", () => {
    expect(amounts(strike(empty, "30 20"), "wound")).toEqual([5]);
  });

  test("fists have lethality 100", () => {
    const setup = { member: { skills: { attack: 50 } } };
    expect(strike(empty, "60 10", setup).kills).toBe(0);
    expect(strike(empty, "61 10", setup).kills).toBe(1);
  });

  test("Strength lowers the lethality of fists", () => {
    expectMortalPast(80, empty, { member: { skills: { strength: 40 } } });
  });

  test.each(["human", "animal", "vehicle"])("an unarmed %s attacks with fists", (kind) => {
    expect(fight({ foes: { foe: { kind } } }, "10 90 | 30 20 miss").wounds_taken).toBe(5);
  });
});

describe("lethality and resistance", () => {
  const strong = { member: { skills: { strength: 25 } } };

  test.each(["blunt", "blade"])("half of Strength, rounded down, lowers the lethality of a %s weapon", (kind) => {
    expectMortalPast(38, { kind, lethality: 50 }, strong);
  });

  test.each(["gun", "relic", "spell"])("Strength leaves the lethality of a %s alone", (kind) => {
    expectMortalPast(50, { kind, lethality: 50 }, strong);
  });

  test("half of a negative Strength rounds toward minus infinity", () => {
    expectMortalPast(53, { kind: "blade", lethality: 50 }, { member: { skills: { strength: -5 } } });
  });

  test("resistance is lr plus half of Endurance, rounded down", () => {
    expectMortalPast(67, gun(), { foe: { lr: 10, skills: { endurance: 15 } } });
  });

  test("half of a negative Endurance rounds toward minus infinity", () => {
    expectMortalPast(47, spell(), { foe: { skills: { endurance: -5 } } });
  });

  test("a member resists with its armour and Endurance", () => {
    const setup = { party: [ana({ lr: 5, skills: { endurance: 10 } })], foes: { thug: thug() } };
    expect(fight(setup, "10 90 | 70 10 miss").fallen).toBe(0);
    expect(fight(setup, "10 90 | 71 10").fallen).toBe(1);
  });
});

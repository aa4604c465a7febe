import { describe, expect, test } from "vitest";
import { actors, ana, bo, dummy, fight, gun, thug } from "../builders.js";

const raider = (keys = {}) => thug({ steadfast: false, ...keys });
const armed = (keys = {}) => ana({ weapons: [gun()], ...keys });

/** Ana goes first and kills the first of two raiders. The script goes on from there. */
const oneOfTwoDead = (script, { member, foe, ...setup } = {}) =>
  fight(
    { party: [armed(member)], foes: { raider: raider({ count: 2, ...foe }) }, ...setup },
    `90 9 9 | 90 10 ${script}`,
  );

describe("demoralisation", () => {
  test("humans are demoralised once half of them are dead", () => {
    expect(actors(oneOfTwoDead("99 miss"), "check")).toEqual(["raider 2"]);
  });

  test("the share is not rounded: 1 of 3 reaches 33 percent, and is below 34", () => {
    const setup = (moralePercent) => ({
      party: [armed()],
      foes: { raider: raider({ count: 3 }) },
      rules: { moralePercent },
    });
    expect(actors(fight(setup(34), "90 9 9 9 | 90 10 miss miss"), "check")).toHaveLength(0);
    expect(actors(fight(setup(33), "90 9 9 9 | 90 10 99 miss 99 miss"), "check")).toHaveLength(2);
  });

  test("a human with 20 wound points is shaken, and one with 19 is not", () => {
    const setup = (wound) => ({ party: [ana({ weapons: [gun({ wound })] })], foes: { raider: raider() } });
    expect(actors(fight(setup(19), "90 9 | 30 20 miss"), "check")).toHaveLength(0);
    expect(actors(fight(setup(20), "90 9 | 30 20 99 miss"), "check")).toHaveLength(1);
  });

  test("a shaken human who then dies counts once", () => {
    const setup = { party: [ana({ weapons: [gun({ wound: 20, speed: 2 })] })], foes: { raider: raider({ count: 3 }) } };
    expect(actors(fight(setup, "90 9 9 9 | 30 20 90 10 miss miss"), "check")).toHaveLength(0);
  });

  test("humans in the queue are not counted until they step onto the field", () => {
    const result = oneOfTwoDead("99 miss | 9 miss miss miss", { foe: { count: 3 }, scene: { frontage: 2 }, rounds: 2 });
    expect(actors(result, "check")).toEqual(["raider 2"]);
  });

  test("a human who has left counts with the dead", () => {
    const result = oneOfTwoDead("2 | 9 miss 99 miss", { foe: { count: 3 }, scene: { frontage: 2 }, rounds: 2 });
    expect(actors(result, "check")).toEqual(["raider 2", "raider 3"]);
  });

  test("a dead steadfast human counts, and a dead zombie does not", () => {
    const after = (first) => ({ party: [armed()], foes: { first, raider: raider() } });
    expect(actors(fight(after(thug()), "90 9 9 | 90 10 99 miss"), "check")).toHaveLength(1);
    expect(actors(fight(after(dummy()), "90 9 9 | 90 10 miss"), "check")).toHaveLength(0);
  });

  test("each fight begins with a fresh count", () => {
    const after = [{ fight: "Again", foes: { raider: 1 }, winWhen: "round >= 1" }];
    expect(actors(oneOfTwoDead("2 | 90 9 | miss miss", { after }), "check")).toHaveLength(1);
  });
});

describe("the morale check", () => {
  test("it is Endurance at 50, and a failure leaves the field, which is no kill", () => {
    const foe = { skills: { endurance: 10 } };
    expect(actors(oneOfTwoDead("40 miss", { foe }), "leave")).toEqual([]);
    const result = oneOfTwoDead("39", { foe, rounds: 5 });
    expect([actors(result, "leave"), result.kills, result.outcome]).toEqual([["raider 2"], 1, "win"]);
  });

  test("the best Persuasion of the side, an ally's too, adds to the DC", () => {
    const before = [{ allies: "Help", members: [bo({ skills: { persuasion: 20 } })] }];
    const setup = { party: [armed({ skills: { persuasion: 5 } })], before, foes: { raider: raider({ count: 2 }) } };
    expect(actors(fight(setup, "90 80 9 9 | 90 10 miss 70 d2=1 miss"), "leave")).toHaveLength(0);
    expect(actors(fight(setup, "90 80 9 9 | 90 10 miss 69"), "leave")).toHaveLength(1);
  });

  test("the Persuasion of the fallen does not count", () => {
    const setup = { party: [armed(), bo({ skills: { persuasion: 40 } })], foes: { raider: raider({ count: 2 }) } };
    expect(actors(fight(setup, "50 9 90 9 | d2=2 90 10 90 10 50 d2=1 miss"), "leave")).toEqual([]);
  });

  test.each([{ boss: true }, { steadfast: true }])("a human with %j never checks", (keys) => {
    const setup = { party: [armed()], foes: { raider: raider(), chief: raider(keys) } };
    expect(actors(fight(setup, "90 9 9 | 90 10 miss"), "check")).toEqual([]);
  });

  test("an animal never checks", () => {
    const setup = { party: [armed()], foes: { raider: raider(), dog: { kind: "animal" } } };
    expect(actors(fight(setup, "90 9 9 | 90 10 miss"), "check")).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import {
  amounts,
  ana,
  bo,
  dummy,
  eventsOf,
  fight,
  gun,
  margins,
  opponents,
  spell,
  strike,
  targets,
  thug,
  totals,
} from "../builders.js";

describe("the attack roll", () => {
  const member = { skills: { attack: 30, mana: 12 } };

  test("the margin is attack plus the weapon's bonus, less the defender's agility roll", () => {
    const result = strike(gun({ bonus: 7 }), "40 50", { member, foe: { skills: { agility: 15 } } });
    expect(margins(result, "Ana")).toEqual([12]);
  });

  test("a spell rolls mana instead of attack", () => {
    expect(margins(strike(spell({ bonus: 7 }), "40 50", { member }), "Ana")).toEqual([9]);
  });

  test("a fight's modifier goes on the side's attack rolls and nothing else", () => {
    const result = fight({ foes: { thug: thug() }, scene: { modifier: -15 } }, "90 10 | 40 60 30 70");
    expect([totals(result, "Ana"), totals(result, "thug 1")]).toEqual([
      [90, 25, 70],
      [10, 60, 30],
    ]);
  });

  test("an ally's attack takes the modifier too", () => {
    const before = [{ allies: "Help", members: [bo()] }];
    const result = fight({ before, foes: { dummy: dummy() }, scene: { modifier: 10 } }, "90 80 10 | miss 40 60");
    expect(margins(result, "Bo")).toEqual([-10]);
  });

  test.each([
    [0, [], 0],
    [1, [10], 0],
    [50, [10], 0],
    [51, [10], 1],
  ])("a margin of %i against lethality 50 deals the wounds %j and %i mortal wounds", (margin, wounds, kills) => {
    const result = strike(gun(), `${20 + margin} 20`);
    expect([amounts(result, "wound"), result.kills]).toEqual([wounds, kills]);
  });

  test("a margin of 0 misses even when the lethality is below 0", () => {
    expect(strike(gun({ lethality: -20 }), "20 20").kills).toBe(0);
  });

  test("a fallen defender does not roll, and its total is 0 whatever its agility and wounds", () => {
    const setup = {
      party: [ana({ skills: { agility: 20 } }), bo()],
      foes: { thug: thug({ weapons: [gun({ speed: 2 })] }) },
    };
    expect(margins(fight(setup, "10 10 90 | d2=1 99 2 d2=1 33 miss"), "thug 1")).toEqual([77, 33]);
  });
});

describe("mortal wounds", () => {
  /** The first member of the side after Ana is shot `times` times, mortally each time. */
  const shot = (times, setup) => {
    const foes = { thug: thug({ weapons: [gun({ speed: times })] }) };
    return fight({ foes, ...setup }, `10 10 90 | d2=2 90 10 ${"d2=2 90 ".repeat(times - 1)} miss`);
  };

  test.each([
    ["pc", 1, 0],
    ["pc", 2, 0],
    ["pc", 3, 1],
    ["npc", 1, 0],
    ["npc", 2, 1],
  ])("a %s with %i mortal wounds has fallen, and counts for %i deaths", (role, times, deaths) => {
    expect(shot(times, { party: [ana(), bo({ role })] })).toMatchObject({ fallen: 1, deaths });
  });

  test("a member is a PC unless given, and an ally an NPC", () => {
    expect(targets(shot(2, { party: [ana(), bo()] }), "death")).toEqual([]);
    expect(targets(shot(2, { before: [{ allies: "Help", members: [bo()] }] }), "death")).toEqual(["Bo"]);
  });

  test("an ally's wounds and death count in no metric", () => {
    const result = shot(2, { before: [{ allies: "Help", members: [bo()] }] });
    expect(result).toMatchObject({ wounds_taken: 0, fallen: 0, deaths: 0 });
  });

  test.each([
    ["a zombie", {}, 1],
    ["an animal", { kind: "animal" }, 1],
    ["a human", { kind: "human" }, 1],
    ["a human of mortality 2", { kind: "human", mortality: 2 }, 2],
    ["an obese zombie", { base: "obese" }, 2],
    ["a boss", { boss: true }, 3],
    ["an obese boss", { base: "obese", boss: true }, 4],
  ])("%s (%j) dies at mortal wound %i", (_, foe, wounds) => {
    const party = [ana({ weapons: [gun({ speed: 9 })] })];
    const result = fight({ party, foes: { foe } }, `90 10 | ${"99 2 ".repeat(wounds)}`);
    expect([eventsOf(result, "mortal").length, result.kills]).toEqual([wounds, 1]);
  });

  test("a foe with a mortal wound to spare fights on", () => {
    const setup = { party: [ana({ weapons: [gun()] })], foes: { thug: thug({ mortality: 2 }) } };
    expect(fight(setup, "90 10 | 90 10 50 20").wounds_taken).toBe(10);
  });
});

describe("called shots", () => {
  test.each([
    [{}, 20],
    [{ precision: 15 }, 13],
    [{ precision: 10, strength: 30 }, 5],
    [{ precision: 30, strength: 10 }, 5],
    [{ precision: 60 }, 0],
    [{ precision: -30, strength: -30 }, 20],
  ])("against an attacker with %j the defender gains %i", (skills, gain) => {
    expect(margins(strike(gun({ aim: "arms" }), "50 20", { member: { skills } }), "Ana")).toEqual([30 - gain]);
  });

  test.each(["arms", "legs"])("a wound to the %s is 5 worse", (aim) => {
    expect(amounts(strike(gun({ aim }), "50 20"), "wound")).toEqual([15]);
  });

  test("a called shot can still be mortal", () => {
    expect(strike(gun({ aim: "legs" }), "81 10").kills).toBe(1);
  });

  test("a shot at the engine is an ordinary one against a creature", () => {
    const result = strike(gun({ aim: "engine" }), "50 20 | 50 20", { rounds: 2 });
    expect([margins(result, "Ana"), amounts(result, "wound")]).toEqual([
      [30, 40],
      [10, 10],
    ]);
  });

  test("a fallen defender gains nothing against a called shot", () => {
    const foes = { thug: thug({ weapons: [gun({ aim: "legs", speed: 2 })] }) };
    expect(margins(fight({ party: [ana(), bo()], foes }, "10 10 90 | d2=1 99 2 d2=1 33 miss"), "thug 1")).toEqual([
      77, 33,
    ]);
  });
});

describe("area attacks", () => {
  const bomber = (keys, tactics = {}) => [ana({ weapons: [gun(keys)], tactics })];

  test("one attack roll meets a defence roll for each target, up to the aoe", () => {
    const result = fight(
      { party: bomber({ aoe: 3 }), foes: { dummy: dummy({ count: 4 }) } },
      "90 9 9 9 9 | 70 10 40 80",
    );
    expect(margins(result, "Ana")).toEqual([60, 30, -10]);
    expect([targets(result, "wound"), result.kills]).toEqual([["dummy 1", "dummy 2"], 1]);
  });

  test("the chosen target comes first, then the others from the first on, whatever the priority", () => {
    const setup = {
      party: bomber({ aoe: 3 }, { priority: ["chief"] }),
      foes: { dummy: dummy({ count: 3 }), chief: dummy() },
    };
    expect(opponents(fight(setup, "90 9 9 9 9 | 2 99 99 99"), "Ana")).toEqual(["chief 1", "dummy 1", "dummy 2"]);
  });

  test("an area attack spends one use of ammunition", () => {
    const setup = { party: bomber({ aoe: 5, ammo: 2 }), foes: { dummy: dummy({ count: 3 }) } };
    expect(fight(setup, "90 9 9 9 | 2 99 99 99").ammo_used).toBe(1);
  });

  test("a foe in the queue is out of the area", () => {
    const setup = { party: bomber({ aoe: 5 }), foes: { dummy: dummy({ count: 5 }) }, scene: { frontage: 3 } };
    expect(fight(setup, "90 9 9 9 | 90 2 2 2").kills).toBe(3);
  });

  test("a foe's area attack takes its target, then the side from the first on", () => {
    const setup = { party: [ana({ count: 3 })], foes: { thug: thug({ weapons: [gun({ aoe: 2 })] }) } };
    const result = fight(setup, "9 9 9 90 | d3=3 2 99 99 miss miss miss");
    expect(opponents(result, "thug 1")).toEqual(["Ana 3", "Ana 1"]);
  });
});

import { describe, expect, test } from "vitest";
import {
  actors,
  amounts,
  ana,
  bo,
  dummy,
  fight,
  gun,
  mend,
  opponents,
  quickThug,
  spell,
  strike,
  thug,
  totals,
} from "../builders.js";

describe("initiative", () => {
  const setup = { party: [ana({ skills: { agility: 20 } })], foes: { thug: thug({ skills: { agility: 5 } }) } };

  test("initiative is an agility roll, and the side wins a tie", () => {
    expect(actors(fight(setup, "40 55 | miss miss"), "margin")).toEqual(["Ana", "thug 1"]);
    expect(actors(fight(setup, "40 56 | miss miss"), "margin")).toEqual(["thug 1", "Ana"]);
  });
});

describe("the choice of weapon", () => {
  // A weapon is known by its wound.
  const last = gun({ wound: 1 });
  const woundsFrom = (weapons, script, { member = {}, count = 1, ...setup } = {}) =>
    amounts(
      fight({ party: [ana({ weapons, ...member })], foes: { dummy: dummy({ count }) }, ...setup }, script),
      "wound",
    );

  test("a creature uses its first weapon until the ammunition is gone, and then the next", () => {
    expect(woundsFrom([gun({ ammo: 2, wound: 2 }), last], "90 9 | 30 20 | 30 20 | 30 20", { rounds: 3 })).toEqual([
      2, 2, 1,
    ]);
  });

  test("a spell is used while its whole cost can be paid", () => {
    const setup = { rounds: 3, member: { manaPool: 30 } };
    expect(woundsFrom([spell({ cost: 15, wound: 2 }), last], "90 9 | 30 20 | 30 20 | 30 20", setup)).toEqual([2, 2, 1]);
    expect(woundsFrom([spell({ cost: 16, wound: 2 }), last], "90 9 | 30 20 | 30 20 | 30 20", setup)).toEqual([2, 1, 1]);
  });

  test("a healing spell is passed over", () => {
    expect(woundsFrom([mend(), last], "90 9 | 30 20")).toEqual([1]);
  });

  test("an area weapon waits for three valid targets", () => {
    const weapons = [gun({ aoe: 5, wound: 2 }), last];
    expect(woundsFrom(weapons, "90 9 9 | 30 20", { count: 2 })).toEqual([1]);
    expect(woundsFrom(weapons, "90 9 9 9 | 30 20 20 20", { count: 3 })).toEqual([2, 2, 2]);
  });

  test("tactics.aoeAt sets how many targets a member waits for", () => {
    expect(woundsFrom([gun({ aoe: 5, wound: 2 }), last], "90 9 | 30 20", { tactics: { aoeAt: 1 } })).toEqual([2]);
  });

  test("a foe waits for three valid targets whatever the side's tactics", () => {
    const foes = { thug: thug({ weapons: [gun({ aoe: 5, wound: 2 }), last] }) };
    const result = fight({ party: [ana(), bo()], foes, tactics: { aoeAt: 1 } }, "9 9 90 | d2=1 30 20 miss miss");
    expect(result.wounds_taken).toBe(1);
  });

  test("only limited weapons count in ammo_used, and only a member's", () => {
    const party = [ana({ weapons: [gun({ ammo: 1 }), last] })];
    const foes = { thug: thug({ weapons: [gun({ ammo: 5 })] }) };
    expect(fight({ party, foes, rounds: 2 }, "90 9 | miss miss | miss miss").ammo_used).toBe(1);
  });
});

describe("speed", () => {
  test("each of a turn's attacks is paid for and aimed anew", () => {
    const setup = { party: [ana({ weapons: [gun({ speed: 3, ammo: 9 })] })], foes: { dummy: dummy({ count: 2 }) } };
    const result = fight(setup, "90 9 9 | 90 10 miss miss");
    expect([opponents(result, "Ana"), result.ammo_used]).toEqual([["dummy 1", "dummy 2", "dummy 2"], 3]);
  });

  test("a turn stops when the ammunition runs out, without a change of weapon", () => {
    expect(opponents(strike(gun({ speed: 3, ammo: 2 }), "miss miss"), "Ana")).toHaveLength(2);
  });

  test("a turn stops when the mana runs out", () => {
    expect(strike(spell({ speed: 3 }), "miss miss", { member: { manaPool: 25 } }).mana_used).toBe(20);
  });

  test("a turn with an area weapon stops when too few targets are left", () => {
    const setup = { party: [ana({ weapons: [gun({ speed: 2, aoe: 3 })] })], foes: { dummy: dummy({ count: 3 }) } };
    expect(totals(fight(setup, "90 9 9 9 | 80 10 99 99"), "Ana")).toEqual([90, 80]);
  });

  test("a turn stops when the field is empty, though foes wait in the queue", () => {
    expect(strike(gun({ speed: 3 }), "90 10", { foe: { count: 2 }, scene: { frontage: 1 } }).kills).toBe(1);
  });

  test("a foe's turn stops when the party is down", () => {
    const foes = { thug: quickThug() };
    expect(fight({ foes }, "9 90 | 90 10")).toMatchObject({ outcome: "wipe", wounds_taken: 10 });
  });
});

describe("a member's target", () => {
  test("weakest is the foe with the most wound points, wherever they are", () => {
    const party = [
      ana({ weapons: [gun()], tactics: { target: "first" } }),
      bo({ weapons: [gun({ aim: "arms" })], tactics: { priority: ["other"] } }),
      { name: "Cy" },
    ];
    const result = fight({ party, foes: { dummy: dummy(), other: dummy() } }, "90 80 70 9 9 | 30 20 50 20 miss");
    expect(opponents(result, "Cy")).toEqual(["other 1"]);
  });

  test("strongest is the foe with the highest attack, growth included", () => {
    const foes = { dummy: dummy({ skills: { attack: 9, strength: 50 } }), grown: dummy({ level: 6 }) };
    expect(opponents(fight({ foes, tactics: { target: "strongest" } }, "90 9 9 | miss"), "Ana")).toEqual(["grown 1"]);
  });
});

describe("a foe's target", () => {
  const party = [ana(), bo()];

  test("a foe keeps its target while that one stands", () => {
    const result = fight({ party, foes: { thug: thug() }, rounds: 2 }, "9 9 90 | d2=2 miss miss miss | miss miss miss");
    expect(opponents(result, "thug 1")).toEqual(["Bo", "Bo"]);
  });

  test("a foe picks afresh before each attack once its target has fallen, and may pick it again", () => {
    const foes = { thug: quickThug() };
    const result = fight({ party, foes }, "9 9 90 | d2=2 90 10 d2=2 5 d2=1 miss miss");
    expect(opponents(result, "thug 1")).toEqual(["Bo", "Bo", "Ana"]);
  });

  test("with foeTargets: standing the fallen are not picked", () => {
    const foes = { thug: thug({ weapons: [gun({ speed: 2 })] }) };
    const result = fight({ party, foes, rules: { foeTargets: "standing" } }, "9 9 90 | d2=2 90 10 miss miss");
    expect(opponents(result, "thug 1")).toEqual(["Bo", "Ana"]);
  });
});

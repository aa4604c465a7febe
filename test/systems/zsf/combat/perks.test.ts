import { describe, expect, test } from "vitest";
import {
  actors,
  amounts,
  ana,
  bo,
  dummy,
  eventsOf,
  fight,
  gun,
  holds,
  margins,
  opponents,
  strike,
  targets,
  thug,
  totals,
  walker,
} from "../builders.js";

/** What a zombie's last attack, rolled as a `miss`, had added to it. */
const swarmOf = (result, name) => margins(result, name).at(-1) + 97;

describe("swarm", () => {
  test("it adds 5 for each other zombie with the same target, and a zombie has none until it attacks", () => {
    const result = fight({ foes: { walker: walker({ count: 3 }) }, rounds: 2 }, `9 90 80 70 | ${"miss ".repeat(8)}`);
    expect([1, 2, 3].map((n) => margins(result, `walker ${n}`))).toEqual([
      [-97, -87],
      [-92, -87],
      [-87, -87],
    ]);
  });

  test("a zombie with another target adds nothing", () => {
    const result = fight(
      { party: [ana(), bo()], foes: { walker: walker({ count: 2 }) } },
      "9 9 90 80 | d2=1 miss d2=2 miss miss miss",
    );
    expect(swarmOf(result, "walker 2")).toBe(0);
  });

  test("a zombie that picks afresh no longer counts where it was", () => {
    const setup = { party: [ana(), bo()], foes: { walker: walker({ skills: { attack: 20 } }) }, rounds: 2 };
    const result = fight(setup, "9 9 90 | d2=1 99 2 miss | d2=1 2 miss");
    expect(result.story).toContain("Ana falls");
    expect(result.story).toContain("walker 1 bites Ana: 2 (d100) + 20 (attack) = 22.");
  });

  test("a human with the same target adds nothing, and gains nothing", () => {
    const result = fight({ foes: { thug: thug(), walker: walker() }, rounds: 2 }, `9 90 80 | ${"miss ".repeat(6)}`);
    expect([swarmOf(result, "walker 1"), swarmOf(result, "thug 1")]).toEqual([0, 0]);
  });

  test("a zombie without swarm counts for the others, and gains nothing", () => {
    const foes = { plague: { skills: { attack: 0 } }, walker: walker() };
    const result = fight({ foes, rounds: 2 }, `9 99 70 | ${"miss ".repeat(6)}`);
    expect([swarmOf(result, "walker 1"), swarmOf(result, "plague 1")]).toEqual([5, 0]);
  });

  test("a dead zombie no longer counts", () => {
    const setup = { party: [ana({ weapons: [gun()] })], foes: { walker: walker({ count: 2 }) } };
    expect(swarmOf(fight(setup, "50 90 9 | miss 90 10 miss"), "walker 2")).toBe(0);
  });

  test("a zombie whose target has fallen still counts for it until it attacks again", () => {
    const setup = { party: [ana(), bo()], foes: { walker: walker({ count: 2, skills: { attack: 10 } }) } };
    expect(margins(fight(setup, "9 9 90 80 | d2=1 99 2 d2=1 2 miss"), "walker 2")).toEqual([17]);
  });

  test("it adds to an attack with a weapon", () => {
    const foes = { walker: walker({ count: 2, weapons: [gun()] }) };
    expect(swarmOf(fight({ foes }, "9 90 80 | miss miss miss"), "walker 2")).toBe(5);
  });
});

describe("leader", () => {
  const chief = walker({ perks: ["leader"] });

  test("a leader adds 5 on top of a shared target, and nothing for itself", () => {
    const result = fight({ foes: { chief, walker: walker() } }, "9 90 80 | miss miss miss");
    expect([swarmOf(result, "chief 1"), swarmOf(result, "walker 1")]).toEqual([0, 10]);
  });

  test("a leader counts another leader, whatever its target", () => {
    expect(swarmOf(fight({ foes: { chief: { ...chief, count: 2 } } }, "9 90 80 | miss miss miss"), "chief 1")).toBe(5);
  });

  test("a leader in the queue or dead adds nothing", () => {
    expect(
      swarmOf(fight({ foes: { walker: walker(), chief }, scene: { frontage: 1 } }, "9 90 | miss miss"), "walker 1"),
    ).toBe(0);
    const setup = { party: [ana({ weapons: [gun()] })], foes: { chief, walker: walker() } };
    expect(swarmOf(fight(setup, "90 9 9 | 90 10 miss"), "walker 1")).toBe(0);
  });
});

describe("zombossie", () => {
  const queen = walker({ perks: ["zombossie"] });

  test("it never attacks, and each adds 10 to swarm", () => {
    const result = fight({ foes: { walker: walker(), queen: { ...queen, count: 2 } } }, "9 90 80 70 | miss miss");
    expect([actors(result, "margin"), swarmOf(result, "walker 1")]).toEqual([["walker 1", "Ana"], 20]);
  });

  test.each([
    [50, "walker 1"],
    [51, "queen 1"],
  ])("on a guard roll of %i an attack meant for it goes to %s", (die, target) => {
    const foes = { queen: { ...queen, count: 2 }, thug: thug(), walker: walker({ count: 2 }) };
    const result = fight({ foes }, `90 9 9 9 9 9 | ${die} miss miss miss miss`);
    expect(opponents(result, "Ana")).toEqual([target]);
  });

  test("with no other zombie on the field nobody guards it", () => {
    expect(opponents(fight({ foes: { queen, thug: thug() } }, "90 9 9 | miss miss"), "Ana")).toEqual(["queen 1"]);
  });

  test("the guard is rolled for each attack, and a dead guard gives way to the next", () => {
    const setup = { party: [ana({ weapons: [gun({ speed: 3 })] })], foes: { queen, walker: walker({ count: 2 }) } };
    const result = fight(setup, "90 9 9 9 | 5 90 10 5 90 10 miss");
    expect(opponents(result, "Ana")).toEqual(["walker 1", "walker 2", "queen 1"]);
  });

  test("a zombie of a later wave guards it", () => {
    const scene = { foes: { queen: 1 }, waves: [{ round: 2, foes: { walker: 1 } }] };
    const result = fight({ foes: { queen, walker: walker() }, scene, rounds: 2 }, "90 9 | miss | 9 5 miss miss");
    expect(opponents(result, "Ana")).toEqual(["queen 1", "walker 1"]);
  });
});

describe("large", () => {
  const blast = (aoe, endurance, dodges) => {
    const foes = { big: dummy({ perks: ["large"], skills: { endurance } }), dummy: dummy({ count: 4 }) };
    return opponents(
      fight({ party: [ana({ weapons: [gun({ aoe })] })], foes }, `90 9 9 9 9 9 | 2 ${"99 ".repeat(dodges)}`),
      "Ana",
    );
  };

  test.each([
    [0, 2],
    [24, 2],
    [25, 3],
    [50, 4],
  ])("with Endurance %i it uses %i slots of an area attack", (endurance, slots) => {
    expect(blast(5, endurance, 6 - slots)).toHaveLength(6 - slots);
  });

  test("it is hit while any slot is left, though it needs more", () => {
    const foes = { dummy: dummy(), big: dummy({ count: 2, perks: ["large"] }) };
    const result = fight({ party: [ana({ weapons: [gun({ aoe: 2 })] })], foes }, "90 9 9 9 | 2 99 99");
    expect(opponents(result, "Ana")).toEqual(["dummy 1", "big 1"]);
  });
});

describe("omnomnom", () => {
  test("it attacks twice, choosing between grapple and bite each time", () => {
    const setup = { foes: { walker: walker({ perks: ["omnomnom"] }) }, rounds: 2 };
    const result = fight(setup, "9 90 | miss 60 55 miss | 60 55 40 55 miss");
    expect([holds(result), amounts(result, "wound")]).toEqual([["braced", "grappled", "free"], [5]]);
  });

  test("it does not speed up a weapon", () => {
    const foes = { walker: walker({ perks: ["omnomnom"], weapons: [gun()] }) };
    expect(margins(fight({ foes }, "9 90 | miss miss"), "walker 1")).toHaveLength(1);
  });
});

describe("dual-wield", () => {
  test.each([
    ["two weapons", ["dual-wield"], [gun({ speed: 2 }), gun()], 3],
    ["one weapon", ["dual-wield"], [gun({ speed: 2 })], 2],
    ["two weapons and no perk", [], [gun({ speed: 2 }), gun()], 2],
    ["two empty weapons", ["dual-wield"], [gun({ ammo: 0 }), gun({ ammo: 0 })], 1],
  ])(
    "a zombie with %s (%j) gains a point of speed only on a weapon that has a fellow",
    (_, perks, weapons, attacks) => {
      const result = fight({ foes: { walker: walker({ perks, weapons }) } }, `9 90 | ${"miss ".repeat(attacks + 1)}`);
      expect(margins(result, "walker 1")).toHaveLength(attacks);
    },
  );
});

describe("plague-spreader", () => {
  const spreader = (infection) => ({ perks: ["plague-spreader"], skills: { infection } });

  /** The first of a party of ten kills it, and the burst catches that many of them, who all fail. */
  const infectedBy = (infection, weapon, caught) => {
    const setup = { party: [ana({ count: 10, weapons: [weapon] })], foes: { dummy: dummy(spreader(infection)) } };
    const picks = Array.from({ length: caught }, (_, i) => `d10=${i + 1} 2`).join(" ");
    return fight(setup, `${"90 ".repeat(10)} 9 | 90 10 ${picks}`).infected;
  };

  test.each([
    [0, 2],
    [4, 2],
    [5, 3],
    [30, 8],
  ])("with Infection %i it bursts over %i targets", (infection, caught) => {
    expect(infectedBy(infection, gun(), caught)).toBe(caught);
  });

  test("it bursts over 5 fewer if the killing weapon has an element", () => {
    expect(infectedBy(30, gun({ element: "fire" }), 3)).toBe(3);
    expect(infectedBy(10, gun({ element: "fire" }), 0)).toBe(0);
  });

  test("whoever is caught checks Endurance at 30 plus its Infection", () => {
    const setup = { member: { skills: { endurance: 10 } }, foe: spreader(25) };
    expect(strike(gun(), "90 10 45", setup).infected).toBe(0);
    expect(strike(gun(), "90 10 44", setup).infected).toBe(1);
  });

  test("nobody is caught twice", () => {
    const setup = { party: [ana({ weapons: [gun()] }), bo()], foes: { dummy: dummy(spreader(30)) } };
    const result = fight(setup, "90 9 9 | 90 10 d2=1 99 d2=1 d2=2 2");
    expect([actors(result, "check"), targets(result, "infection")]).toEqual([["Ana", "Bo"], ["Bo"]]);
  });

  test("other foes fill slots, a large one more than one, and come to no harm", () => {
    const foes = { dummy: dummy(spreader(0)), big: dummy({ perks: ["large"] }) };
    const result = fight({ party: [ana({ weapons: [gun()] })], foes }, "90 9 9 | 90 10 d2=1");
    expect([eventsOf(result, "check"), targets(result, "wound")]).toEqual([[], ["dummy 1"]]);
  });

  test("the fallen can be caught", () => {
    const foes = { walker: walker({ ...spreader(0), weapons: [gun()] }) };
    const result = fight(
      { party: [ana({ weapons: [gun()] }), bo()], foes },
      "9 9 90 | d2=2 90 10 90 10 d2=2 2 d2=1 99",
    );
    expect(targets(result, "infection")).toEqual(["Bo"]);
  });

  test("nobody in a vehicle is caught", () => {
    const setup = { foe: spreader(30), vehicles: [{ name: "Van" }], scene: { vehicle: "Van" } };
    expect(strike(gun(), "90 10", setup)).toMatchObject({ kills: 1, infected: 0 });
  });

  test("its hold has ended before the check", () => {
    const setup = {
      party: [ana({ weapons: [gun()] })],
      foes: { walker: walker(spreader(0)) },
      rules: { hold: { braced: { other: 40 } } },
    };
    expect(totals(fight(setup, "9 90 | 60 55 90 10 35"), "Ana").at(-1)).toBe(35);
  });

  test("its burst is resolved before the next target of an area attack", () => {
    const setup = {
      party: [ana({ weapons: [gun({ aoe: 2 })] })],
      foes: { first: dummy(spreader(0)), second: dummy() },
      tactics: { aoeAt: 2 },
    };
    const result = fight(setup, "90 9 9 | 90 10 d2=2 77 d2=1 88");
    expect([totals(result, "Ana").at(-1), margins(result, "Ana")]).toEqual([77, [80, 2]]);
  });
});

describe("extra perks", () => {
  const drawn = (result) => eventsOf(result, "perk").map(({ text }) => /perk (\S+)\./.exec(text)[1]);
  const arrive = (foe, draws, rules = {}) =>
    drawn(fight({ foes: { dummy: dummy(foe) }, rules }, `${draws} ${"9 ".repeat(1 + (foe.count ?? 1))} | miss`));

  test("a zombie draws one perk for every ten full levels", () => {
    expect(arrive({ level: 9 }, "")).toHaveLength(0);
    expect(arrive({ level: 10 }, "d4=1")).toHaveLength(1);
    expect(arrive({ level: 29 }, "d4=1 d3=1")).toHaveLength(2);
  });

  test("it draws only perks that it lacks, until the pool is empty", () => {
    expect(arrive({ level: 90 }, "d4=1 d3=1 d2=1").sort()).toEqual([
      "dual-wield",
      "large",
      "omnomnom",
      "plague-spreader",
    ]);
  });

  test("each zombie draws for itself", () => {
    expect(new Set(arrive({ level: 10, count: 2 }, "d4=1 d4=2")).size).toBe(2);
  });

  test("a levelsPerPerk of 0 gives none", () => {
    expect(arrive({ level: 50 }, "", { levelsPerPerk: 0 })).toEqual([]);
  });

  test("a drawn perk takes effect", () => {
    const setup = { foes: { walker: walker({ level: 1 }) }, rules: { levelsPerPerk: 1, perkPool: ["omnomnom"] } };
    expect(margins(fight(setup, "9 90 | miss miss miss"), "walker 1")).toHaveLength(2);
  });

  test("zombossie goes only to a zombie with swarm", () => {
    const rules = { perkPool: ["zombossie"] };
    expect(drawn(fight({ foes: { normal: { level: 10 } }, rules }, "90 9 | miss"))).toEqual(["zombossie"]);
    expect(drawn(fight({ foes: { plague: { level: 10 } }, rules }, "90 9 | miss miss"))).toEqual([]);
  });
});

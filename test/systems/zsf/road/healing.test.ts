import { describe, expect, test } from "vitest";
import { metricsOf } from "../../../support/here.js";
import {
  actors,
  amounts,
  ana,
  bo,
  cy,
  dummy,
  eventsOf,
  fight,
  gun,
  hurt,
  lastTotal,
  mend,
  playZsf,
  poison,
  probe,
  NO_MINOR_POINTS as rules,
  targets,
  thug,
  totals,
} from "../builders.js";

const halt = { rest: "Halt", days: 0 };
const medic = bo({ skills: { firstAid: 10 } });
const mage = (keys = {}, member = {}) => bo({ weapons: [mend(keys)], ...member });

/** Ana has these wounds, oldest first, and the steps follow. Bo is unhurt, and is the healer unless told otherwise. */
function tend(wounds, script, { steps = [halt], healers = [medic], ...setup } = {}) {
  const chain = [...wounds.map((size) => hurt(size)), ...steps];
  return playZsf(
    { party: [ana(), ...healers], medkits: 9, rules, chain, ...setup },
    `${"50 ".repeat(wounds.length)} | ${script}`,
  );
}
const healed = (...args) => amounts(tend(...args), "heal");

describe("the healing table", () => {
  // A day's recovery follows, whose 5 or 10 points show whether the wound was sterilised.
  test.each([
    [29, [5]],
    [30, [10]],
    [49, [10]],
    [50, [15, 10]],
    [69, [15, 10]],
    [70, [20, 10]],
    [99, [20, 10]],
    [100, [25, 10]],
    [109, [25, 10]],
  ])("a total of %i and a day of rest take %j off a wound", (total, points) => {
    expect(healed([60], `${total - 10}`, { steps: [{ rest: "Camp" }] })).toEqual(points);
  });

  test("a light wound is cured outright", () => {
    expect(healed([5], "40")).toEqual([5]);
  });

  test("a larger wound stops at 5, and further healings take it to 3, to 1 and away", () => {
    expect(healed([6], "99 99 99 99", { steps: [{ ...halt, times: 5 }] })).toEqual([1, 2, 2, 1]);
  });

  test("a wound's penalty is its present size", () => {
    expect(lastTotal(tend([30], "40 | 50", { steps: [halt, probe] }))).toBe(35);
  });

  test("however high the total, it treats one wound", () => {
    expect(healed([5, 5], "99", { medkits: 1, healers: [bo({ skills: { firstAid: 200 } })] })).toEqual([5]);
  });

  test("a natural 100 that cures a light wound cures the next light one too, and no third", () => {
    const result = tend([4, 3, 2], "100 2");
    expect([amounts(result, "heal"), result.medicine_used]).toEqual([[4, 3], 2]);
  });

  test("that next wound is not one that was once larger", () => {
    const steps = [halt, halt, hurt(4), hurt(2), halt];
    expect(healed([6], "99 | 99 | 50 50 | 100 2", { steps })).toEqual([1, 2, 4, 2]);
  });

  test("a natural 100 on a larger wound cures no light one", () => {
    expect(healed([40, 5], "100 2")).toEqual([25]);
  });
});

describe("treatment at a rest", () => {
  test("wounds are treated once each, largest first", () => {
    expect(healed([7, 12, 9], "99 99 99")).toEqual([7, 4, 2]);
  });

  test("of two wounds alike the older is first", () => {
    // The older 5 was once larger, so it goes to 3 where the newer would be cured.
    expect(healed([6], "99 | 50 | 99 2", { steps: [halt, hurt(5), halt] })).toEqual([1, 2]);
  });

  test("members are treated in order, whoever is worse", () => {
    const party = [ana(), bo({ skills: { athletics: 1 } })];
    const chain = [hurt(30, { skill: "athletics" }), hurt(5), halt];
    expect(targets(playZsf({ party, medkits: 1, chain }, "50 50 | 99"), "heal")).toEqual(["Ana"]);
  });

  test("a medkit is spent whatever the roll, and without one a wound goes untreated", () => {
    expect(tend([10, 10, 10], "2 2", { medkits: 2 }).medicine_used).toBe(2);
  });

  test("the party has no medkits unless given", () => {
    expect(playZsf({ chain: [hurt(10), halt] }, "50").medicine_used).toBe(0);
  });

  test("the healer is the best at first aid on the bare skill, and suffers its own wounds as they are", () => {
    const party = [ana({ skills: { firstAid: 20 } }), medic];
    expect(totals(tend([30, 10], "80 80", { party }), "Ana").slice(2)).toEqual([60, 75]);
  });

  test("the fallen are treated, and treat nobody", () => {
    const setup = {
      party: [ana(), mage({}, { skills: { firstAid: 50 } })],
      medkits: 1,
      foes: { thug: thug() },
      after: [halt],
    };
    const result = fight(setup, "9 9 90 | d2=2 90 10 miss | 60");
    expect([totals(result, "Ana").at(-1), targets(result, "heal")]).toEqual([60, ["Bo"]]);
  });

  test("an ally neither treats nor is treated", () => {
    const before = [{ allies: "Help", fights: 2, members: [mage()] }];
    const result = fight(
      { before, medkits: 1, foes: { thug: thug() }, after: [{ rest: "Camp" }] },
      "9 9 90 | d2=2 30 20 miss miss",
    );
    expect([eventsOf(result, "heal"), result.medicine_used]).toEqual([[], 0]);
  });
});

describe("healing spells at a rest", () => {
  test.each([
    ["earth", 5],
    ["order", 5],
    ["light", 10],
    ["water", 10],
    ["life", 15],
    ["fire", 0],
  ])("a spell of %s rolls mana + focus + %i", (element, bonus) => {
    const healers = [mage({ element, focus: 3 }, { skills: { mana: 20, firstAid: 7 } })];
    expect(lastTotal(tend([10], "40", { healers }))).toBe(63 + bonus);
  });

  test("the first member who can pay casts, then the next, and medkits come last", () => {
    const healers = [mage({}, { manaPool: 19 }), cy({ manaPool: 10, skills: { mana: 50 }, weapons: [mend()] })];
    const result = tend([10, 10, 10], "9 9 9", { healers });
    expect([actors(result, "mana"), result.mana_used, result.medicine_used]).toEqual([["Bo", "Cy"], 20, 1]);
  });

  test("a healer casts the first healing spell that it can pay for", () => {
    const healers = [bo({ manaPool: 40, weapons: [mend({ cost: 30 }), mend({ cost: 5 })] })];
    expect(amounts(tend([10, 10], "9 9", { healers }), "mana")).toEqual([30, 5]);
  });

  test("the last fight's favour does not reach a rest", () => {
    const setup = { party: [ana(), mage({ element: "fire" })], foes: { dummy: dummy() }, scene: { favours: ["fire"] } };
    expect(lastTotal(fight({ ...setup, after: [hurt(10), halt] }, "90 80 9 | miss miss | 50 | 40"))).toBe(40);
  });

  test("a burst triples the points at double cost", () => {
    const result = tend([90], "100 99", { healers: [mage()] });
    expect([amounts(result, "heal"), result.mana_used]).toEqual([[75], 20]);
  });

  test("a lock wastes that wound's treatment, costs nothing, and ends the caster's spells for this rest", () => {
    const result = tend([40, 5], "1 99", { healers: [mage({}, { skills: { mana: 90, firstAid: 1 } })] });
    expect([amounts(result, "heal"), result.mana_used, result.medicine_used]).toEqual([[5], 0, 1]);
  });

  test("each of a rest's times is a rest of its own", () => {
    expect(tend([40], "1 | 60", { healers: [mage()], steps: [{ ...halt, times: 2 }] }).mana_used).toBe(10);
  });

  test("a knockout ends the caster's spells for this rest, and nothing worse", () => {
    const result = tend([40, 10], "100 69 | 50", { healers: [mage({}, { skills: { firstAid: 1 } })] });
    expect(result).toMatchObject({ mana_used: 20, medicine_used: 1, fallen: 0 });
    expect(totals(result, "Bo").at(-1)).toBe(51);
  });

  test("dizziness is ignored", () => {
    expect(totals(tend([40, 10], "100 70 | 50", { healers: [mage()] }), "Bo")).toEqual([100, 70, 50]);
  });
});

describe("recovery", () => {
  const camp = (days) => ({ rest: "Camp", days });

  test("a wound mends 5 points a day down to 5, then to 3, 1 and gone", () => {
    expect(healed([17], "", { medkits: 0, steps: [camp(9)] })).toEqual([5, 5, 2, 2, 2, 1]);
  });

  test("a light wound goes to the next lower of 3, 1 and gone", () => {
    expect(healed([4, 2], "", { medkits: 0, steps: [camp(1)] })).toEqual([1, 1]);
  });

  test("a sterilised wound mends two steps, every day", () => {
    expect(healed([17], "25", { steps: [camp(9)] })).toEqual([10, 4, 3]);
  });

  test("days that are not rest mend nothing", () => {
    expect(healed([17], "", { steps: [{ group: "Road", days: 3 }] })).toEqual([]);
  });

  test.each([
    [1, []],
    [2, ["Bo"]],
  ])("a mortal wound goes each day: with two, %i days raise %j", (days, raised) => {
    const setup = { party: [ana(), bo()], foes: { thug: thug({ weapons: [gun({ speed: 2 })] }) }, after: [camp(days)] };
    expect(targets(fight(setup, "9 9 90 | d2=2 90 10 d2=2 90 miss"), "stand")).toEqual(raised);
  });

  test("mana is full again after a day of rest, and not after a halt", () => {
    const setup = (rest) => ({ medkits: 0, healers: [mage({}, { manaPool: 10 })], steps: [rest, halt] });
    expect(tend([40], "9 | 9", setup(camp(1))).mana_used).toBe(20);
    expect(tend([40], "9", setup(halt)).mana_used).toBe(10);
  });
});

describe("healing in a fight", () => {
  /** Ana has these wounds. Bo, whose healAt is 20, acts before her. */
  const patch = (wounds, script, { healer = medic, before = [], ...setup } = {}) =>
    fight(
      {
        party: [ana(), { tactics: { healAt: 20 }, ...healer }],
        medkits: 9,
        rules,
        foes: { dummy: dummy() },
        before: [...wounds.map((size) => hurt(size)), ...before],
        ...setup,
      },
      `${"50 ".repeat(wounds.length)} | ${script}`,
    );

  test("nobody heals in a fight unless healAt says so", () => {
    expect(patch([60], "9 90 5 | miss miss", { healer: { ...medic, tactics: {} } }).medicine_used).toBe(0);
  });

  test("at healAt wound points a member spends its turn on the patient's largest wound", () => {
    expect(patch([7, 12], "9 90 5 | miss miss").medicine_used).toBe(0);
    expect(amounts(patch([7, 13], "9 90 5 | 99 miss"), "heal")).toEqual([8]);
  });

  test("poison does not count toward healAt, and is not the wound treated", () => {
    const before = [poison(30)];
    expect(patch([19], "50 50 50 | 9 90 5 | miss miss", { before }).medicine_used).toBe(0);
    expect(amounts(patch([20], "50 50 50 | 9 90 5 | 99 miss", { before }), "heal")).toEqual([15]);
  });

  test("the patient is whoever has the most wound points, the healer included", () => {
    const before = [hurt(21, { skill: "firstAid" })];
    expect(targets(patch([20], "50 | 9 90 5 | 99 miss", { before }), "heal")).toEqual(["Bo"]);
  });

  test("a member uses its own first aid, though another is better", () => {
    const party = [ana({ skills: { firstAid: 50 } }), bo({ tactics: { healAt: 20 } })];
    expect(totals(patch([20], "9 90 5 | 44 miss", { party }), "Bo")).toEqual([90, 44]);
  });

  test("a healing spell comes before a medkit, and takes nature's favour but not the modifier", () => {
    const setup = { healer: mage({ element: "water", focus: 5 }), scene: { favours: ["water"], modifier: -30 } };
    const result = patch([20], "9 90 5 | 40 miss", setup);
    expect([totals(result, "Bo").at(-1), result.mana_used, result.medicine_used]).toEqual([60, 10, 0]);
  });

  test("a lock bars its spells for rounds, in which it uses medkits", () => {
    const result = patch([90], "9 90 5 | 1 d6=1 miss | 9 miss | 9 miss | 9 miss", { healer: mage(), rounds: 4 });
    expect(result).toMatchObject({ medicine_used: 2, mana_used: 10 });
  });

  test("a burst triples the points, and can knock the healer out", () => {
    const result = patch([90], "9 90 5 | 100 69 miss", { healer: mage() });
    expect([amounts(result, "heal"), targets(result, "fall")]).toEqual([[75], ["Bo"]]);
  });

  test("with neither a spell nor a medkit it fights", () => {
    expect(actors(patch([20], "9 90 5 | miss miss", { medkits: 0 }), "margin")).toEqual(["Bo", "Ana"]);
  });

  test("a held member does not heal", () => {
    expect(patch([20], "9 50 90 | d2=2 60 55 miss miss", { foes: { normal: {} } }).medicine_used).toBe(0);
  });

  test("an ally heals by spell, and never with the party's medkits", () => {
    const before = [{ allies: "Help", members: [mage({}, { manaPool: 10, tactics: { healAt: 20 } })] }];
    const result = patch([60], "9 90 5 | 60 miss | miss miss", { party: [ana()], before, rounds: 2 });
    expect([amounts(result, "heal"), result.medicine_used, result.mana_used]).toEqual([[15], 0, 0]);
  });

  test("an ally can be the patient", () => {
    const before = [{ allies: "Help", members: [bo()] }];
    const setup = { party: [ana({ tactics: { healAt: 10 } })], before, foes: { thug: thug() } };
    expect(targets(patch([], "50 9 90 | d2=2 30 20 60 miss", setup), "heal")).toEqual(["Bo"]);
  });
});

test("a healing spell whose range is rolled may fall short, and then heals nobody", () => {
  const spell = { kind: "spell", heals: true, element: "life", range: "d2 - 1" };
  const scenario = {
    system: "zsf",
    party: [{ name: "Ana", weapons: [spell], tactics: { healAt: 1, move: "hold" } }, { name: "Bo" }],
    chain: [{ fight: "Yard", map: ["Porch", "Road"], start: { Bo: "Road" }, foes: { normal: 2 } }],
  };
  expect(metricsOf(scenario, 300).mana_used.mean).toBeGreaterThan(0);
});

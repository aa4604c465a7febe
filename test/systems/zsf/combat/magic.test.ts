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
  lastTotal,
  margins,
  probe,
  NO_MINOR_POINTS as rules,
  spell,
  strike,
  targets,
  thug,
  totals,
} from "../builders.js";

const again = { fight: "Again", foes: { dummy: 1 }, winWhen: "round >= 1" };

describe("mana", () => {
  test("a spell costs 10 unless given, hit or miss", () => {
    expect(strike(spell(), "miss | 30 20", { rounds: 2 }).mana_used).toBe(20);
  });

  test("a pool is 100 unless given, and carries from fight to fight", () => {
    expect(strike(spell({ cost: 50, speed: 3 }), "miss miss | 90 9 | miss", { after: [again] }).mana_used).toBe(100);
  });

  test("a foe pays from its own pool, which counts in no metric", () => {
    const foes = { witch: thug({ manaPool: 10, weapons: [spell()] }) };
    const result = fight({ foes, rounds: 2 }, "9 90 | 30 20 miss | 30 20 miss");
    expect([amounts(result, "wound"), result.mana_used]).toEqual([[10, 5], 0]);
  });
});

describe("focus and nature's favour", () => {
  test.each([
    [0, [], 0],
    [5, [], 5],
    [0, ["fire"], 10],
    [5, ["water", "Fire"], 10],
    [15, ["fire"], 15],
    [0, ["water"], 0],
  ])(
    "a fire spell with focus %i where %j is favoured gains %i on its roll and in lethality",
    (focus, favours, gain) => {
      const cast = (die) => strike(spell({ element: "fire", focus }), `${die} 10`, { scene: { favours } });
      expect(margins(cast(30), "Ana")).toEqual([20 + gain]);
      expect([cast(60 - 2 * gain).kills, cast(61 - 2 * gain).kills]).toEqual([0, 1]);
    },
  );

  test("a foe's spell is favoured too", () => {
    const foes = { witch: thug({ weapons: [spell({ element: "fire" })] }) };
    expect(margins(fight({ foes, scene: { favours: ["fire"] } }, "9 90 | 30 20 miss"), "witch 1")).toEqual([20]);
  });

  test("a weapon that is no spell gains nothing from its element", () => {
    expect(margins(strike(gun({ element: "fire" }), "30 20", { scene: { favours: ["fire"] } }), "Ana")).toEqual([10]);
  });
});

describe("mana lock", () => {
  const member = { skills: { mana: 90 } };

  test("a natural 1 has no effect and no cost, and ends the turn", () => {
    const result = strike(spell({ speed: 2 }), "1 d6=1", { member });
    expect([amounts(result, "wound"), result.mana_used]).toEqual([[], 0]);
  });

  test.each([1, 4])(
    "with a d6 of %i it bars spells for one more round than that, after the rest of this one",
    (die) => {
      const result = strike(spell({ lethality: 500 }), `1 d6=${die} | ${"30 20 | ".repeat(die + 2)}`, {
        rounds: die + 3,
      });
      expect(amounts(result, "wound")).toEqual([...Array(die + 1).fill(5), 10]);
    },
  );

  test("it ends with the fight", () => {
    expect(strike(spell(), "1 d6=6 | 90 9 | miss", { after: [again] }).mana_used).toBe(10);
  });

  test("a natural 1 with a gun is an ordinary roll", () => {
    expect(amounts(strike(gun({ bonus: 30 }), "1 10"), "wound")).toEqual([10]);
  });
});

describe("mana burst", () => {
  const steady = { rules, member: { skills: { endurance: 50 } } };

  test("a natural 100 lands each hit three times, at double cost", () => {
    const result = strike(spell(), "100 90 99", steady);
    expect([amounts(result, "wound"), result.mana_used]).toEqual([[10, 10, 10], 20]);
  });

  test("the hit stops landing once it kills", () => {
    expect(amounts(strike(spell(), "100 10 99", { ...steady, foe: { mortality: 2 } }), "wound")).toEqual([10, 10]);
  });

  test("it kills a boss, with three mortal wounds", () => {
    expect(strike(spell(), "100 10 99", { ...steady, foe: { boss: true } }).kills).toBe(1);
  });

  test("every target of an area spell is hit three times, and the caster rolls once", () => {
    const setup = {
      rules,
      party: [ana({ ...steady.member, weapons: [spell({ aoe: 3 })] })],
      foes: { dummy: dummy({ count: 3 }) },
    };
    expect(amounts(fight(setup, "90 9 9 9 | 100 90 90 90 99"), "wound")).toHaveLength(9);
  });

  test("a burst that misses still costs double and calls for the roll", () => {
    const result = strike(spell(), "100 99 80", { rules, foe: { skills: { agility: 10 } } });
    expect([amounts(result, "wound"), result.mana_used, actors(result, "dizzy")]).toEqual([[], 20, ["Ana"]]);
  });

  test("the pool stops at 0", () => {
    expect(strike(spell(), "100 90 99", { rules, member: { manaPool: 15 } }).mana_used).toBe(15);
  });

  test("a natural 100 with a gun lands once", () => {
    expect(amounts(strike(gun(), "100 90"), "wound")).toEqual([10]);
  });
});

describe("after a burst", () => {
  const caster = (keys = {}) =>
    ana({ skills: { mana: 20, endurance: 10 }, weapons: [spell({ lethality: 500, ...keys })] });
  const foes = { dummy: dummy() };

  test.each([
    [69, 1, 0],
    [70, 0, 1],
    [99, 0, 1],
    [100, 0, 0],
  ])("a Mana + Endurance total of %i makes for %i knockouts and %i dizzy spells", (total, fallen, dizzy) => {
    const result = fight({ rules, party: [caster(), bo()], foes }, `90 9 9 | 100 99 ${total - 30} miss`);
    expect([result.fallen, eventsOf(result, "dizzy").length]).toEqual([fallen, dizzy]);
  });

  test("dizziness takes 10 off every roll, does not stack, and ends with the fight", () => {
    const result = fight(
      { rules, party: [caster()], foes, rounds: 3, after: [probe] },
      "90 9 | 100 99 50 | 100 99 60 | 40 99 | 50",
    );
    expect(totals(result, "Ana")).toEqual([90, 120, 80, 110, 80, 50, 50]);
  });

  test("a knockout ends the caster's turn", () => {
    expect(
      margins(fight({ rules, party: [caster({ speed: 2 }), bo()], foes }, "90 9 9 | 100 99 2 miss"), "Ana"),
    ).toHaveLength(1);
  });

  test("a caster who was knocked out gets up when the fight ends", () => {
    const result = fight({ rules, party: [caster(), bo()], foes, after: [probe] }, "90 9 9 | 100 99 2 miss | 55");
    expect(totals(result, "Ana").at(-1)).toBe(55);
  });

  test("it stays down if it has taken a mortal wound meanwhile", () => {
    const result = fight({ rules, party: [caster(), bo()], foes: { thug: thug() } }, "90 9 50 | 100 99 2 d2=1 99 miss");
    expect([targets(result, "mortal"), targets(result, "stand")]).toEqual([["Ana"], []]);
  });

  test("a lone caster's knockout is a wipe, unless the burst cleared the fight", () => {
    expect(fight({ rules, party: [caster()], foes }, "90 9 | 100 99 2").outcome).toBe("wipe");
    const result = fight({ rules, party: [caster({ lethality: 50 })], foes }, "90 9 | 100 10 2");
    expect(result).toMatchObject({ outcome: "win", fallen: 1, deaths: 0 });
  });

  test("in a flight the caster gets up after the parting attacks, in time not to be left behind", () => {
    const setup = {
      rules,
      party: [caster(), bo()],
      foes: { thug: thug() },
      rounds: 2,
      scene: { fleeWhen: "round == 2" },
    };
    // The chaser picks without a die, since only Bo stands.
    const result = fight(setup, "90 9 50 | 100 99 2 d2=2 miss miss | miss");
    expect(result).toMatchObject({ outcome: "retreat", deaths: 0, survivors: 2 });
  });

  test("a foe that is knocked out leaves the field, which is no kill", () => {
    const result = fight({ foes: { witch: thug({ weapons: [spell({ speed: 2 })] }) }, rounds: 5 }, "9 90 | 100 99 69");
    expect(result).toMatchObject({ outcome: "win", kills: 0, wounds_taken: 30 });
    expect(lastTotal(result)).toBe(69);
  });
});

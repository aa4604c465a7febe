import { describe, expect, test } from "vitest";
import {
  actors,
  amounts,
  ana,
  bo,
  eventsOf,
  fight,
  lastTotal,
  playZsf,
  poison,
  probe,
  quickThug,
  targets,
  totals,
} from "../builders.js";

describe("the encounter table", () => {
  const table = { roll: "Road", outcomes: { boss: {}, humans: {}, zombies: {}, military: {}, good: {} } };

  test.each([
    [1, 1, "boss"],
    [2, 10, "humans"],
    [11, 35, "zombies"],
    [36, 49, "neutral"],
    [50, 50, "military"],
    [51, 79, "neutral"],
    [80, 100, "good"],
  ])("a roll of %i to %i is %s", (low, high, outcome) => {
    const faces = Array.from({ length: high - low + 1 }, (_, i) => low + i);
    const result = playZsf({ chain: [{ ...table, times: faces.length }] }, faces.join(" "));
    expect(targets(result, "roll")).toEqual(faces.map(() => outcome));
  });
});

describe("a resolvable event", () => {
  const event = (keys, script, setup = {}) => playZsf({ chain: [{ event: "Ram", ...keys }], ...setup }, script);

  test("the threat is d100 + risk, and is bad from 100", () => {
    expect(actors(event({ risk: 20 }, "79"), "check")).toEqual([]);
    expect(actors(event({ risk: 20 }, "80 99"), "check")).toEqual(["Ana"]);
  });

  test("at sets the threat that is bad, and dc the check", () => {
    expect(event({ at: 40, dc: 80, wound: 4 }, "40 79").wounds_taken).toBe(4);
  });

  test("each member checks Endurance at 50, or takes 2d6+3 of poison, rolled for each", () => {
    const party = [ana({ count: 3, skills: { endurance: 10 } })];
    const result = event({}, "100 | 39 d6=1 d6=2 | 40 | 39 d6=6 d6=6", { party });
    expect([amounts(result, "wound"), result.wounds_taken]).toEqual([[6, 15], 21]);
  });

  test("the fallen check too, and the dead and allies do not", () => {
    const party = [ana(), bo(), { name: "Cy", role: "npc" }];
    const after = [{ allies: "Help", members: [{ name: "Di" }] }, poison(1)];
    const foes = { thug: quickThug() };
    const result = fight({ party, foes, after }, "9 9 9 90 | d3=2 90 10 d3=3 90 10 d3=3 90 miss | 50 50 50");
    expect(actors(result, "check")).toEqual(["Ana", "Bo"]);
  });

  describe("with a vehicle", () => {
    const van = { vehicle: "Van", risk: 30, wound: 4 };
    const setup = { vehicles: [{ name: "Van" }], party: [ana({ skills: { driving: 20 } })] };

    test("if the driver avoids the threat nothing more happens", () => {
      expect(event(van, "70 80", setup).wounds_taken).toBe(0);
    });

    test("otherwise the threat attacks the vehicle for 10, and the party still checks", () => {
      const result = event(van, "70 79 49 2", setup);
      expect([amounts(result, "damage"), result.wounds_taken]).toEqual([[10], 4]);
    });

    test("the party checks even if the vehicle's defence holds", () => {
      const result = event(van, "70 79 50 2", setup);
      expect([amounts(result, "damage"), result.wounds_taken]).toEqual([[], 4]);
    });

    test("a mild threat can damage the vehicle", () => {
      expect(amounts(event(van, "40 2 2", setup), "damage")).toEqual([10]);
    });

    test("a wrecked vehicle takes no part", () => {
      const result = event({ ...van, times: 2 }, "40 2 2 | 70 2", { ...setup, rules: { eventWound: 75 } });
      expect([result.vehicles_wrecked, totals(result, "Van").length, result.wounds_taken]).toEqual([1, 1, 4]);
    });
  });
});

describe("poison", () => {
  const wait = (days) => ({ group: "Wait", days });

  test("it ends once three days have passed", () => {
    expect(totals(playZsf({ chain: [poison(8), wait(2), probe, wait(1), probe] }, "50 50 | 50 | 50"), "Ana")).toEqual([
      50, 42, 50,
    ]);
  });

  test("each poison wound keeps its own count of lasts", () => {
    const chain = [poison(8, { lasts: 2 }), wait(1), poison(3, { lasts: 2 }), wait(1), probe];
    expect(lastTotal(playZsf({ chain }, "50 50 | 50 50 | 50"))).toBe(47);
  });

  test("neither treatment nor recovery mends it", () => {
    const result = playZsf({ medkits: 3, chain: [poison(8), { rest: "Camp", days: 2 }, probe] }, "50 50 | 50");
    expect([lastTotal(result), result.medicine_used, eventsOf(result, "heal")]).toEqual([42, 0, []]);
  });
});

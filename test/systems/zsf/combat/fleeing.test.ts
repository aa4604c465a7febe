import { describe, expect, test } from "vitest";
import {
  actors,
  amounts,
  ana,
  bo,
  dummy,
  fight,
  gun,
  margins,
  opponents,
  targets,
  thug,
  totals,
  walker,
} from "../builders.js";

const flight = ({ round = 1, scene = {}, ...setup }, script) =>
  fight({ rounds: 9, scene: { fleeWhen: `round == ${round}`, ...scene }, ...setup }, script);

describe("on foot", () => {
  test("a foe attacks only if it wins on Athletics", () => {
    const setup = { party: [ana({ skills: { athletics: 10 } })], foes: { thug: thug({ skills: { athletics: 25 } }) } };
    expect(flight(setup, "9 9 | 35 50")).toMatchObject({ outcome: "retreat", wounds_taken: 0 });
    expect(flight(setup, "9 9 | 36 50 30 20")).toMatchObject({ outcome: "retreat", wounds_taken: 10 });
  });

  test("each foe picks afresh among the standing, and the fallen are left behind", () => {
    const result = flight(
      { party: [ana(), bo()], foes: { thug: thug({ count: 2 }) } },
      "9 9 9 9 | d2=2 60 50 90 10 miss",
    );
    expect([opponents(result, "thug 2"), targets(result, "death")]).toEqual([["Ana"], ["Bo"]]);
  });

  test("a zombie bites, armed or not, once and without swarm", () => {
    const foes = { walker: walker({ count: 2, perks: ["leader", "omnomnom"], weapons: [gun()] }) };
    const result = flight({ foes }, "9 9 9 | miss 60 50 40 10");
    expect([margins(result, "walker 2"), result.wounds_taken, result.infected]).toEqual([[10, 30], 5, 1]);
  });

  test("a zombossie does not give chase", () => {
    expect(actors(flight({ foes: { dummy: dummy() } }, "9 9"), "margin")).toEqual([]);
  });

  test("any other foe makes one attack, whatever its weapon's speed", () => {
    const foes = { thug: thug({ weapons: [gun({ ammo: 0 }), gun({ speed: 3, wound: 7 })] }) };
    expect(amounts(flight({ foes }, "9 9 | 60 50 30 20"), "wound")).toEqual([7]);
  });

  test("a parting attack with an area weapon covers its area", () => {
    const setup = { party: [ana({ count: 3 })], foes: { thug: thug({ weapons: [gun({ aoe: 3 })] }) } };
    expect(targets(flight(setup, "9 9 9 9 | d3=2 60 50 30 20 20 20"), "wound")).toEqual(["Ana 2", "Ana 1", "Ana 3"]);
  });

  test("holds end before the chase", () => {
    const result = flight({ round: 3, foes: { walker: walker() } }, "9 90 | 60 55 miss | 60 55 miss | 60 50 2 70");
    expect(totals(result, "Ana").slice(-2)).toEqual([50, 70]);
  });

  test("a foe in the queue does not give chase", () => {
    expect(
      actors(flight({ foes: { thug: thug({ count: 3 }) }, scene: { frontage: 1 } }, "9 9 | miss"), "margin"),
    ).toEqual(["thug 1"]);
  });
});

describe("from a vehicle", () => {
  const vehicles = [{ name: "Van" }];
  const scene = { vehicle: "Van" };

  test("everyone gets away untouched, the fallen too", () => {
    const before = [{ fight: "Street", foes: { thug: 1 }, winWhen: "round >= 1" }];
    const result = flight(
      { party: [ana(), bo()], vehicles, scene, before, foes: { thug: thug() } },
      "9 9 90 | d2=2 90 10 miss | 9 9 9",
    );
    expect(result).toMatchObject({ outcome: "retreat", fallen: 1, deaths: 0 });
  });

  test.each([
    ["stalled", { aim: "engine" }],
    ["wrecked", { wound: 75 }],
  ])("from a %s vehicle the side flees on foot", (_, keys) => {
    const foes = { thug: thug({ weapons: [gun({ ammo: 1, ...keys })] }) };
    expect(flight({ round: 2, vehicles, scene, foes }, "9 90 | 99 10 miss | 60 50 30 20").wounds_taken).toBe(5);
  });
});

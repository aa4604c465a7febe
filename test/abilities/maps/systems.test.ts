/** Where maps meet a system's own rules. Its dice all show one face, so the side acts in order and then the foes. */
import { describe, expect, test } from "vitest";
import { play } from "../../support/scripted.js";
import { bout, on } from "../builders.js";
import { CLOSE, HOLD, moving } from "./builders.js";

const ROW = ["A", "B", "C", "D", "E"];
const ana = (keys) => ({ name: "Ana", ...HOLD, ...keys });
const bo = (keys) => ({ name: "Bo", ...HOLD, ...keys });

/** Plays one fight, of one of each foe unless `field` says otherwise. Foes hold and go for the first, unless they say otherwise. */
function playerOf(system, usual, usualFace) {
  return ({ party = [ana()], foes = { rat: {} }, field, rounds = 1, face = usualFace, fight, start, ...keys }) => {
    const listed = field ?? Object.fromEntries(Object.keys(foes).map((name) => [name, 1]));
    const dressed = (own) => ({ ...usual(own), ...own, tactics: { move: "hold", target: "first", ...own.tactics } });
    const { before = [], ...rest } = keys;
    const scenario = {
      system,
      party,
      foes: Object.fromEntries(Object.entries(foes).map(([name, own]) => [name, dressed(own)])),
      chain: [...before, bout(listed, rounds, { map: ROW, ...(start && { start }), ...fight })],
      ...rest,
    };
    return play(scenario, "", face);
  };
}

/** The events of a type, as "round actor target". */
function eventsOf({ events }, wanted) {
  let round = 0;
  return events.flatMap(({ type, actor, target }) => {
    if (type === "round") round++;
    return type === wanted ? `${round} ${actor} ${target}` : [];
  });
}

/** Measures of where some are as the run ends: 0 in A, and so on. */
const zonesOf = (...names) => ({
  measures: Object.fromEntries(
    names.map((name) => [
      `${name}_zone`,
      ROW.map((zone, i) => `${i} * count(${name} where target.at(${zone}))`).join(" + "),
    ]),
  ),
});

describe("Zombie Squad", () => {
  const squad = playerOf("zombie-squad", () => ({ hp: 100, difficulty: 2 }), 2);
  const RIFLE = { name: "Rifle", weapon: "d6", range: 2 };
  const AXE = { name: "Axe", weapon: "d12" };
  const armed = (...stuff) => [ana({ stuff })];

  test.each([
    ["an mv of 6 crosses three links in two turns", {}, 2, 3],
    ["an mv of 2 crosses one in two", { mv: 2 }, 3, 1],
    ["a speed of its own takes the place of mv", { stats: { speed: 8 } }, 1, 2],
    ["a status adds to it", { statuses: ["quick"] }, 2, 4],
  ])("%s", (_, keys, rounds, zone) => {
    const statuses = keys.statuses && { statuses: { quick: { adds: { speed: 2 } } } };
    expect(squad({ party: [ana({ ...CLOSE, ...keys })], rounds, ...statuses, ...zonesOf("Ana") }).Ana_zone).toBe(zone);
  });

  test.each([
    ["nothing reaches", "D", undefined],
    ["only the rifle reaches", "C", "Rifle"],
    ["both reach, and the axe is better", "A", "Axe"],
  ])("the usual turn takes the best weapon that reaches: %s", (_, foes, weapon) => {
    expect(/Rifle|Axe/.exec(squad({ party: armed(RIFLE, AXE), start: { foes } }).story)?.[0]).toBe(weapon);
  });

  test("it closes in once its rifle is empty", () => {
    const party = [ana({ ...CLOSE, stuff: [{ ...RIFLE, uses: 1 }] })];
    expect([1, 2].map((rounds) => squad({ party, rounds, start: { foes: "C" }, ...zonesOf("Ana") }).Ana_zone)).toEqual([
      0, 1,
    ]);
  });

  const attacks = (game) => eventsOf(squad(game), "attack");
  test.each([
    [
      "it picks among the foes that its weapon reaches, though a weaker one is farther off",
      { party: armed(RIFLE), foes: { rat: { hp: 1 }, bat: {} }, start: { bat: "C" } },
      ["1 Ana bat 1"],
    ],
    [
      "an area weapon reaches only the zone of the one that it picks",
      { party: armed({ ...RIFLE, aoe: 3 }), foes: { rat: {}, bat: {}, cat: {} }, start: { foes: "C", bat: "B" } },
      ["1 Ana rat 1", "1 Ana cat 1"],
    ],
    [
      "a foe attacks those in its own range, which may be an expression",
      { party: [ana(), bo()], foes: { rat: { range: "round" } }, rounds: 2, start: { Bo: "C" } },
      ["2 rat 1 Bo"],
    ],
    [
      "in a surprise each foe attacks the first in its range, and those out of range none",
      {
        party: [ana(), bo()],
        foes: { rat: { difficulty: 9 }, bat: {} },
        start: { Bo: "B", bat: "B" },
        fight: { surprise: true, fleeWhen: true },
      },
      ["1 bat 1 Bo"],
    ],
    [
      "only foes in range make parting attacks",
      { foes: { rat: { mv: 9 }, bat: { mv: 9, range: 1 } }, start: { foes: "B" }, fight: { fleeWhen: true } },
      ["1 bat 1 Ana"],
    ],
  ])("%s", (_, game, expected) => expect(attacks(game)).toEqual(expected));

  test.each([
    ["A", "Kit"],
    ["B", "Dart"],
    ["C", undefined],
  ])("a patient in %s is treated with the best medicine that reaches it: %s", (Bo, medicine) => {
    const stuff = [
      { name: "Kit", medicine: "d12" },
      { name: "Dart", medicine: "d4", range: 1 },
    ];
    const party = [
      ana({ stuff, tactics: { move: "hold", healBelow: 5 } }),
      bo({ abilities: [on("enter", { to: "self", damage: "hp - 1" })] }),
    ];
    expect(/Kit|Dart/.exec(squad({ party, start: { Bo } }).story)?.[0]).toBe(medicine);
  });
});

describe("ZSF", () => {
  const zsf = playerOf("zsf", ({ kind }) => (kind ? { steadfast: true } : { lr: 0, skills: { agility: 0 } }), 50);
  const GUN = { name: "Pistol", kind: "gun", lethality: 1 };
  const BAT = { name: "Bat", kind: "blunt", lethality: 1 };
  const THUG = { kind: "human", weapons: [GUN] };
  const GRABBER = { skills: { agility: 0, attack: 40, strength: 40 } };
  const BOSS = { perks: ["zombossie"] };
  const VAN = { vehicles: [{ name: "Van" }] };
  const driving = (keys) => ({ vehicle: "Van", ...keys });
  const attacks = (game) => eventsOf(zsf(game), "margin");
  const gust = (to, move, when = "round == 1") => ({
    abilities: { gust: on("round", { for: "scene", when, to, move }) },
  });

  test.each([
    ["a gun reaches three links", { party: [ana({ weapons: [BAT, GUN] })], start: { foes: "D" } }, ["1 Ana rat 1"]],
    ["and not four", { party: [ana({ weapons: [GUN] })] }, []],
    ["unless rules.gunRange says so", { party: [ana({ weapons: [GUN] })], rules: { gunRange: 4 } }, ["1 Ana rat 1"]],
    ["or its own range", { party: [ana({ weapons: [{ ...GUN, range: "any" }] })] }, ["1 Ana rat 1"]],
    [
      "an area weapon reaches only one zone",
      {
        party: [ana({ weapons: [{ ...GUN, aoe: 3 }] })],
        foes: { rat: {}, bat: {}, cat: {} },
        start: { foes: "C", bat: "B" },
      },
      ["1 Ana rat 1", "1 Ana cat 1"],
    ],
    [
      "a foe gives up a target that is out of its range",
      { party: [ana(), bo()], foes: { rat: THUG }, rounds: 2, start: { party: "C" }, ...gust("Ana", "A") },
      ["1 rat 1 Ana", "2 rat 1 Bo"],
    ],
    [
      "a zombossie is guarded only from its own zone",
      {
        party: [ana({ weapons: [GUN] })],
        foes: { boss: BOSS, rat: {}, bat: {} },
        rules: { guardPercent: 100 },
        start: { foes: "C", rat: "B" },
      },
      ["1 Ana bat 1"],
    ],
    [
      "foes attack a vehicle in place of those who got in, but not of one who started elsewhere",
      { party: [ana(), bo()], foes: { rat: THUG }, ...VAN, start: { Bo: "D" }, fight: driving() },
      ["1 rat 1 Bo"],
    ],
  ])("%s", (_, game, expected) => expect(attacks(game)).toEqual(expected));

  test("only foes in range give chase", () => {
    const { story } = zsf({ foes: { rat: {}, bat: {} }, start: { bat: "A" }, fight: { fleeWhen: true } });
    expect(story.match(/\w+ 1 gives chase/g)).toEqual(["bat 1 gives chase"]);
  });

  test("a zombie whose bite has a range does not grapple from afar", () => {
    const holds = (foes) => eventsOf(zsf({ foes: { rat: { ...GRABBER, range: 1 } }, start: { foes } }), "hold").length;
    expect([holds("A") > 0, holds("B")]).toEqual([true, 0]);
  });

  test("neither the one who is held nor the holder moves, until an effect parts them", () => {
    const game = {
      party: [ana(moving("E"))],
      foes: { rat: { ...GRABBER, ...moving({ toward: "enemies", highest: "distance" }) } },
      start: { foes: "B" },
      rounds: 2,
      ...zonesOf("Ana", "rat"),
    };
    const ends = [zsf(game), zsf({ ...game, ...gust("rat", "A") })];
    expect(ends.map(({ Ana_zone, rat_zone }) => [Ana_zone, rat_zone])).toEqual([
      [1, 1],
      [2, 1],
    ]);
  });

  test("a plague-spreader bursts only over its own zone", () => {
    const slay = on("action", { times: 5, to: "rat", range: 1, damage: 1000 });
    const foes = { rat: { perks: ["plague-spreader"] }, bat: {} };
    const { story } = zsf({
      party: [ana({ abilities: [slay] }), bo()],
      foes,
      start: { rat: "B", Bo: "B" },
      fight: { fleeWhen: "round > 1" },
    });
    expect(story.match(/\w+ is caught in the burst/g)).toEqual(["Bo is caught in the burst"]);
  });

  test.each([
    ["a medkit reaches its own zone", "A", [], 1],
    ["and no farther", "B", [], 0],
    ["a healing spell reaches its range", "D", [{ kind: "spell", heals: true }], 1],
    ["and no farther", "E", [{ kind: "spell", heals: true }], 0],
  ])("%s", (_, Bo, weapons, treatments) => {
    const healer = ana({ weapons, skills: { firstAid: 60, mana: 60 }, tactics: { move: "hold", healAt: 1 } });
    const party = [healer, bo({ abilities: [on("enter", { to: "self", damage: 5 })] })];
    const { events } = zsf({ party, medkits: 1, start: { Bo, foes: "C" } });
    expect(events.filter(({ type }) => type === "heal")).toHaveLength(treatments);
  });

  const ends = (game) => {
    const { Ana_zone, Bo_zone } = zsf({ ...VAN, ...zonesOf("Ana", "Bo"), ...game });
    return [Ana_zone, Bo_zone];
  };
  const BOUND = [ana(moving("D")), bo(moving("D"))];
  test.each([
    [
      "those who rode in the last fight walk in this",
      { party: BOUND, before: [bout({ rat: 0 }, 1, driving())] },
      [1, 1],
    ],
    ["riders do not move by themselves", { party: BOUND, fight: driving() }, [0, 0]],
    [
      "in a moving fight the driver's moves are the vehicle's",
      { party: [BOUND[0], bo()], fight: driving({ moving: true }) },
      [1, 1],
    ],
    ["a passenger's are not", { party: [ana(), BOUND[1]], fight: driving({ moving: true }) }, [0, 0]],
    [
      "one who comes to a vehicle gets in",
      { party: BOUND, rounds: 2, start: { Van: "B", Bo: "C" }, fight: driving() },
      [1, 3],
    ],
    [
      "a vehicle picks up those whom it comes to",
      { party: [BOUND[0], bo()], rounds: 2, start: { Bo: "B" }, fight: driving({ moving: true }) },
      [2, 2],
    ],
    [
      "the verb move does nothing to a rider",
      { party: [ana(), bo()], start: { Bo: "B" }, fight: driving(), ...gust("members", "C") },
      [0, 2],
    ],
  ])("%s", (_, game, expected) => expect(ends(game)).toEqual(expected));

  test("one who is thrown out of a wreck does not get into another vehicle because someone else moves", () => {
    const vehicles = [{ name: "Van", riders: ["Ana"] }, { name: "Bus" }];
    const foes = { rat: { abilities: [on("enter", { to: "enemy", range: "any", becomes: "dead" })] } };
    const party = [bo(moving("D")), ana(moving("B"))];
    expect(ends({ party, foes, vehicles, start: { Bo: "C" }, fight: { vehicle: ["Van", "Bus"] } })).toEqual([1, 3]);
  });
});

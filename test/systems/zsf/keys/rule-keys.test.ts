import { describe, expect, test } from "vitest";
import { rulesOf } from "../../../scenario/builders.js";
import { metricsOf, problemsOf } from "../../../support/here.js";
import { testMany } from "../../../support/sizes.js";
import { ana, dummy, gun, hurt, mend, probe, spell, thug } from "../builders.js";

const RUNS = 300;
const brief = (foes, keys = {}) => ({ fight: "Fight", foes, winWhen: "round >= 8", ...keys });
const weapon = (kind, keys = {}) => ({ kind, lethality: 70, ...keys });
const member = (name, weapons, keys = {}) => ({ name, weapons, ...keys });
const VEHICLES = ["car", "rugged", "armored", "military"];

/** Between them these bring every rule into play, the rare ones many times a run. */
const SCENARIOS = {
  road: {
    party: ["-", "=", "+", "++", "*", "+*"].map((rank, i) => ({ name: `Rank ${i + 1}`, ranks: { attack: rank } })),
    vehicles: VEHICLES.map((name) => ({ name, class: name })),
    foes: { dummy: dummy({ lr: 100_000 }) },
    chain: [
      ...["minor", "moderate", "major", "super", "epic"].map((point) => ({ reward: point, point })),
      {
        roll: "Road",
        times: 5,
        outcomes: Object.fromEntries(
          ["boss", "humans", "zombies", "military", "good"].map((name, i) => [name, { steps: [hurt(i + 1)] }]),
        ),
      },
      { loot: "Shop", items: [{ gain: { fuel: 1 } }] },
      ...VEHICLES.map((vehicle) => ({ event: vehicle, vehicle, risk: 120, at: 500, times: 24 })),
      { roll: "Standoff", outcomes: { endless: { percent: 5, steps: [{ fight: "Endless", foes: { dummy: 1 } }] } } },
    ],
    supplies: { fuel: 0 },
  },
  raiders: {
    party: [
      member("Ana", [gun({ aim: "legs", traits: ["high-powered"] })], { skills: { precision: 20, endurance: 20 } }),
      member("Bo", [weapon("blade", { traits: ["enchanted"] })], { skills: { strength: 30 }, role: "npc" }),
      member("Cy", [weapon("relic"), weapon("blunt")]),
      member("Di", []),
    ],
    vehicles: [{ name: "Van" }],
    foes: {
      raider: { kind: "human", weapons: [weapon("gun", { aoe: 2, ammo: 1, traits: ["explosive"] }), weapon("blunt")] },
      chief: thug({ boss: true, weapons: [gun({ bonus: 20, traits: ["anti-armor", "explosive"] })] }),
    },
    chain: [brief({ raider: 4, chief: 1 }, { vehicle: "Van" }), { rest: "Camp" }, brief({ raider: 2 })],
  },
  horde: {
    party: [
      ana({
        count: 5,
        skills: { attack: 10, agility: 20 },
        weapons: [gun({ aoe: 4, ammo: 1, element: "fire" }), gun()],
        tactics: { target: "random", escapeAt: "braced" },
      }),
      member("Bo", [gun()], { count: 2, tactics: { escapeAt: "never" } }),
    ],
    foes: {
      normal: { level: 10 },
      obese: { level: 1, perks: ["leader"] },
      queen: { base: "lithe", perks: ["zombossie"] },
      strong: { weapons: [weapon("blunt"), weapon("blunt")] },
    },
    chain: [brief({ obese: 1, normal: 3, plague: 3, queen: 1, strong: 1 }), { group: "Road", days: 3 }],
  },
  // Grapples and bites are harmless, so holds last, and only a hold's penalty can fail the check against a burst.
  scrum: {
    rules: { grappleLethality: 5000, biteLethality: 5000, wound: { bite: 0 }, virusDc: -30 },
    party: [
      member("Ana", [gun({ lethality: 0, bonus: 30 })], { count: 2, tactics: { escapeAt: "never" } }),
      member("Bo", [gun({ lethality: 0 })], { count: 2, skills: { agility: -30 } }),
    ],
    foes: { plague: { skills: { attack: 30, strength: 0 } } },
    chain: [brief({ plague: 20 })],
  },
  mages: {
    party: [
      member("Ana", [spell({ element: "fire", lethality: 150, speed: 8, cost: 1 }), gun()], {
        count: 2,
        skills: { endurance: 20 },
      }),
      member("Bo", [spell()]),
    ],
    foes: { dummy: dummy() },
    chain: [brief({ dummy: 8 }, { favours: ["fire"] })],
  },
  clinic: {
    medkits: 3,
    supplies: { passes: 0 },
    party: [
      ana(),
      member(
        "Bo",
        ["earth", "order", "light", "water", "life"].map((element) => mend({ element, ammo: 1 })),
        { skills: { firstAid: 20, mana: 10 } },
      ),
    ],
    chain: [
      {
        group: "Day",
        times: 4,
        steps: [
          hurt("1d45"),
          hurt("1d8"),
          { rest: "Camp" },
          { ...probe, times: 5, pass: [{ group: "Score", gain: { passes: 1 } }] },
        ],
      },
    ],
  },
};

const scenarios = Object.values(SCENARIOS).map((scenario) => ({ system: "zsf", ...scenario }));
const rules = rulesOf(scenarios[0]);
const isBound = ({ path }) => path.startsWith("rules.allowedBonus.");

/** A small step away from the default. */
function changed({ value, shape }) {
  if (shape.type === "whole") return Number(value) + (shape.step ?? 1);
  if (shape.type === "choice") return shape.options.find((option) => option !== value);
  return shape.type === "list" ? [] : `${value} + 1`;
}

describe("changing a rule changes some result", () => {
  const resultOf = (scenario, set = {}) => JSON.stringify(metricsOf(scenario, RUNS, { set }));
  const baselines = scenarios.map((scenario) => resultOf(scenario));

  test("setting a rule to its default changes nothing, so a difference is the rule's doing", () => {
    const set = Object.fromEntries(rules.map(({ path, value }) => [path, value]));
    expect(resultOf(scenarios[0], set)).toBe(baselines[0]);
  });

  testMany(
    10,
    rules.filter((rule) => !isBound(rule)).map((rule) => [rule.path, changed(rule)]),
  )("%s: %j", (path, value) => {
    // A scenario that sets the rule itself would show a change from its own value, not from the default.
    const shows = (scenario, i) =>
      !Object.hasOwn(scenario.rules ?? {}, path.split(".")[1]) &&
      resultOf(scenario, { [path]: value }) !== baselines[i];
    expect(scenarios.some(shows)).toBe(true);
  });
});

describe("tightening a bound refuses a vehicle that was accepted", () => {
  test.each(rules.filter(isBound).map(({ path, value }) => [path, Number(value)]))("%s", (path, bonus) => {
    const [, name, end] = /(\w+)(Least|Most)$/.exec(path);
    const scenario = { system: "zsf", party: [ana()], vehicles: [{ name: "Van", class: name, bonus }], chain: [probe] };
    expect(problemsOf(scenario)).toEqual([]);
    expect(problemsOf(scenario, { set: { [path]: bonus + (end === "Least" ? 1 : -1) } })).toEqual([
      expect.stringMatching(/allows a bonus/),
    ]);
  });
});

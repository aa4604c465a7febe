import { expect, test } from "vitest";
import { ANA, duo, fight, flight, halt, harmAna, harmBo, rest, solo, squad, task } from "../../../engine/builders.js";
import { rulesOf } from "../../../scenario/builders.js";
import { metricsOf, problemsOf } from "../../../support/here.js";

const RUNS = 300;

const brawl = duo([fight({ average: 3, weak: 2 })]);
const veteran = (keys, chain = [halt(), fight({ average: 3 })]) => squad([{ ...ANA, ...keys }], chain);
const trial = (difficulty, survival = "d12") => veteran({ survival }, [task({ difficulty, harm: 1 })]);
const encounter = (name) => solo([{ roll: "Road", times: 10, outcomes: { [name]: { steps: [harmAna(1)] } } }]);
const nursed = veteran({ stuff: [{ medicine: "d4" }] }, [harmAna(12), halt()]);

/** For each key, another value and a scenario whose results depend on it. */
const CHANGES = {
  maxRounds: [2, brawl],
  turnDays: [4, duo([fight({ average: 2 }, { days: 3 })])],
  foeTargets: ["standing", brawl],
  initiativePer: ["round", brawl],
  "encounters.boss": [2, encounter("boss")],
  "encounters.humans": [10, encounter("humans")],
  "encounters.zombies": [26, encounter("zombies")],
  "encounters.military": [2, encounter("military")],
  "encounters.good": [22, encounter("good")],
  "evenBonus.d14": [1, trial(14, "d14")],
  "evenBonus.d16": [3, trial(16, "d16")],
  "evenBonus.d18": [5, trial(18, "d18")],
  "difficulty.easy": [3, trial("easy")],
  "difficulty.normal": [5, trial("normal")],
  "difficulty.hard": [7, trial("hard")],
  "difficulty.very-hard": [9, trial("very-hard")],
  "difficulty.nigh-impossible": [11, trial("nigh-impossible")],
  defaultAbility: ["d8", squad([{ name: "Cy" }], [fight({ average: 1 })])],
  defaultMv: [7, solo([flight({ strong: 1 })])],
  baseHp: [11, brawl],
  healthDivisor: [1, brawl],
  fallAt: [-1, brawl],
  deathAtHealths: [2, duo([harmBo(22)])],
  maxStuff: [
    1,
    veteran({ stuff: [{ armour: "d4" }] }, [{ loot: "Shed", items: [{ weapon: "d12" }] }, fight({ average: 2 })]),
  ],
  ordinaryWeapon: ["d6", brawl],
  medicineUses: [1, nursed],
  initiative: ["group", brawl],
  hitOn: [5, brawl],
  headshotSteps: [2, veteran({ tactics: { headshots: true } })],
  restHealPercent: [25, nursed],
  hpPerDay: [3, solo([harmAna(5), rest()])],
  xpGoesTo: ["everyone", brawl],
  xpPerHp: [2, brawl],
  abilityCost: [55, veteran({ xp: 500, advance: ["survival"] })],
  hpCost: [55, veteran({ xp: 50, advance: ["hp"] })],
  mvCost: [55, veteran({ xp: 50, advance: ["mv"] }, [halt(), flight({ strong: 1 })])],
  hpPerHealthStep: [2, veteran({ xp: 400, advance: ["health"] })],
};

/** The same for keys that only bound what a scenario may say. */
const BOUNDS = {
  maxAdvance: ["d8", veteran({ advance: ["survival"] })],
};

const cases = (table) => Object.entries(table).map(([key, [value, scenario]]) => [`rules.${key}`, value, scenario]);

test("every key under rules has a case here", () => {
  const keys = rulesOf(brawl).map(({ path }) => path);
  expect(
    cases({ ...CHANGES, ...BOUNDS })
      .map(([path]) => path)
      .sort(),
  ).toEqual(keys.sort());
});

test("setting every key to its default changes nothing, so a difference below is the key's doing", () => {
  const defaults = rulesOf(brawl);
  const set = Object.fromEntries(defaults.map(({ path, value }) => [path, value]));
  expect(metricsOf(brawl, RUNS, { set })).toEqual(metricsOf(brawl, RUNS));
});

test.each(cases(CHANGES))("setting %s to %s changes a result", (path, value, scenario) => {
  expect(metricsOf(scenario, RUNS, { set: { [path]: value } })).not.toEqual(metricsOf(scenario, RUNS));
});

test.each(cases(BOUNDS))("setting %s to %s refuses a scenario that was accepted", (path, value, scenario) => {
  expect(problemsOf(scenario)).toEqual([]);
  expect(problemsOf(scenario, { set: { [path]: value } }).join()).toContain(`past ${value}`);
});

import { describe, expect, test } from "vitest";
import { check, loadScenario, simulate } from "../../../../src/index.js";
import { here } from "../../../support/here.js";
import {
  actors,
  ana,
  bo,
  cy,
  dummy,
  eventsOf,
  fight,
  fightOf,
  gun,
  hurt,
  opponents,
  playZsf,
  targets,
  thug,
} from "../builders.js";

const cars = (a = {}, b = {}) => [
  { name: "A", ...a },
  { name: "B", ...b },
];
const TRIO = [ana(), bo(), cy()];
const BOTH = { vehicle: ["A", "B"] };
const seating = (result) => eventsOf(result, "ride").map(({ text }) => text);
const convoy = ({ scene, ...setup }, script) =>
  fight({ party: TRIO, vehicles: cars(), foes: { thug: thug() }, scene: { ...BOTH, ...scene }, ...setup }, script);

/** Members who lose every turn, so that a script is initiative and the foes' rolls. */
const IDLE = { abilities: { idle: { for: "members", on: "turn", skip: true } } };
const INITIATIVE = "10 10 10 90 |";
/** Its hit wrecks a car, and never wounds mortally. */
const cannon = (keys = {}) => gun({ wound: 75, lethality: 500, ...keys });
/** A foe that does something to a vehicle without dice, as the fight begins. */
const saboteur = (effect, name = "A") =>
  thug({ tactics: { priority: [name] }, abilities: [{ on: "enter", to: "enemy", ...effect }] });
const fell = (name) => ({ group: "Fall", do: [{ to: name, becomes: "dead" }] });

describe("seating", () => {
  const seated = (setup, script = "") => seating(convoy({ foes: { thug: thug({ count: 0 }) }, ...setup }, script));
  const allies = [{ allies: "Help", members: [{ name: "Rex" }] }];

  test.each([
    ["evenly", cars(), ["A carries Ana and Cy.", "B carries Bo."]],
    ["up to the seats", cars({ seats: 1 }), ["A carries Ana.", "B carries Bo and Cy."]],
    ["on foot past the seats", cars({ seats: 1 }, { seats: 1 }), ["A carries Ana.", "B carries Bo.", "Cy is on foot."]],
    ["by riders, and the rest in the other", cars({ riders: ["cy"] }), ["A carries Cy.", "B carries Ana and Bo."]],
    [
      "on foot if nobody takes them",
      cars({ riders: "Bo" }, { riders: [] }),
      ["A carries Bo.", "Ana and Cy are on foot."],
    ],
    ["in a spare seat", cars({ riders: ["Bo"] }, { seats: 1 }), ["A carries Bo and Cy.", "B carries Ana."]],
  ])("%s", (_, vehicles, lines) => {
    expect(seated({ vehicles })).toEqual(lines);
  });

  test("allies ride too, by name or with the rest", () => {
    expect(seated({ before: allies })).toEqual(["A carries Ana and Cy.", "B carries Bo and Rex."]);
    expect(seated({ before: allies, vehicles: cars({ riders: ["Rex"] }) })[0]).toBe("A carries Rex.");
  });

  test("the dead take no seat", () => {
    expect(seated({ before: [fell("Ana")] })).toEqual(["A carries Bo.", "B carries Cy."]);
  });

  test("the riders of an earlier wreck take spare seats", () => {
    const vehicles = cars({ riders: ["Ana", "Bo"] }, { riders: ["Cy"], seats: 2 });
    const before = [{ event: "Mine", vehicle: "A", risk: 50, at: 999 }];
    const lines = seated({ vehicles, before, rules: { eventWound: 75 } }, "90 1 1");
    expect(lines).toEqual(["B carries Ana and Cy.", "Bo is on foot."]);
  });

  test.each([
    [{ scene: { vehicle: ["A", "a"] } }, '"a" is listed twice'],
    [{ scene: { vehicle: ["A", "Z"] } }, 'unknown vehicle "Z"'],
    [{ vehicles: cars({ riders: ["Anna"] }) }, 'unknown member or ally "Anna". Did you mean "Ana"?'],
    [{ vehicles: cars({ riders: ["Bo"] }, { riders: ["Bo"] }) }, '"Bo" is among the riders of both "A" and "B"'],
  ])("%j is refused", (setup, message) => {
    expect(() => convoy(setup)).toThrow(message);
  });

  test("more riders than seats is pointed out", () => {
    const scenario = fightOf({
      party: TRIO,
      vehicles: cars({ riders: ["Ana", "Bo"], seats: 1 }),
      foes: { thug: thug() },
    });
    expect(loadScenario(scenario).warnings[0].message).toContain("its riders name 2 members, and it seats 1");
  });
});

describe("foes", () => {
  const shotAt = (setup, script) => opponents(convoy({ ...IDLE, ...setup }, `${INITIATIVE} ${script}`), "thug 1");
  const withTactics = (tactics, keys) => ({ thug: thug({ tactics, ...keys }) });
  const ONE_EACH = cars({ seats: 1 }, { seats: 1 });

  test.each([
    [1, "A"],
    [2, "B"],
    [3, "Cy"],
  ])("pick among the vehicles and those on foot: %i", (face, name) => {
    expect(shotAt({ vehicles: ONE_EACH }, `d3=${face} miss`)).toEqual([name]);
  });

  test("leave an empty vehicle alone", () => {
    expect(shotAt({ vehicles: cars({ riders: [] }) }, "miss")).toEqual(["B"]);
  });

  test("go by a vehicle's exposure, and not by its riders'", () => {
    const party = [ana({ exposure: 0 }), bo({ exposure: 9 }), cy({ exposure: 0 })];
    expect(shotAt({ party, vehicles: cars({ exposure: 3 }) }, "d4=3 miss")).toEqual(["A"]);
  });

  test.each([
    [{ priority: ["B"] }, "B"],
    [{ priority: ["Bo"] }, "B"],
    [{ target: "strongest" }, "B"],
    [{ target: "first" }, "A"],
  ])("with the tactics %j", (tactics, name) => {
    const party = [ana(), bo({ skills: { attack: 5 } }), cy()];
    expect(shotAt({ party, foes: withTactics(tactics) }, "miss")).toEqual([name]);
  });

  test("the weakest has the most wound points, and the strongest the highest Attack", () => {
    const party = [ana({ skills: { attack: 9 } }), bo({ skills: { infection: 1 } }), cy({ skills: { attack: 10 } })];
    const onFoot = (target) =>
      convoy(
        { ...IDLE, party, foes: withTactics({ target }), before: [hurt(5)], scene: { vehicle: [] } },
        `1 | ${INITIATIVE} miss`,
      );
    expect(opponents(onFoot("weakest"), "thug 1")).toEqual(["Bo"]);
    expect(opponents(onFoot("strongest"), "thug 1")).toEqual(["Cy"]);
  });

  test("an area takes a slot for each vehicle and each on foot, the unexposed last", () => {
    const foes = withTactics({ priority: ["B"] }, { weapons: [gun({ aoe: 2 })] });
    expect(shotAt({ foes, vehicles: ONE_EACH }, "2 99 99")).toEqual(["B", "A"]);
    expect(shotAt({ foes, vehicles: cars({ seats: 1, exposure: 0 }, { seats: 1 }) }, "2 99 99")).toEqual(["B", "Cy"]);
  });

  test("a zombie batters a vehicle, and grapples one on foot", () => {
    const result = convoy(
      { ...IDLE, vehicles: ONE_EACH, foes: { normal: { count: 2 } } },
      "10 10 10 90 80 | d3=1 miss d3=3 90 1",
    );
    expect(result.story).toMatch(/normal 1 batters A.*normal 2 has Cy braced/s);
  });

  test("a plague burst catches only those on foot", () => {
    const foes = {
      dummy: dummy({ perks: ["plague-spreader"], abilities: [{ on: "enter", to: "self", becomes: "dead" }] }),
    };
    expect(targets(convoy({ vehicles: ONE_EACH, foes }, "1"), "infection")).toEqual(["Cy"]);
  });

  test("an ability wrecks the vehicle that it aims at", () => {
    const result = convoy({ ...IDLE, foes: { thug: saboteur({ becomes: "dead" }, "B") } }, `${INITIATIVE} d2=2 miss`);
    expect(actors(result, "wreck")).toEqual(["B"]);
    expect(opponents(result, "thug 1")).toEqual(["Bo"]);
  });

  test("a wreck puts its own riders on foot, and the next pick is among them and the other vehicle", () => {
    const foes = { thug: thug({ weapons: [cannon({ speed: 2 })] }) };
    const result = convoy({ ...IDLE, foes }, `${INITIATIVE} d2=1 99 1  d3=3 miss`);
    expect(opponents(result, "thug 1")).toEqual(["A", "Cy"]);
    expect(seating(result).at(-1)).toBe("Ana and Cy are on foot.");
    expect(result.vehicles_wrecked).toBe(1);
  });
});

describe("drivers", () => {
  const swerving = (setup, script) =>
    actors(
      convoy(
        { ...IDLE, foes: { thug: thug({ tactics: { priority: ["B"] } }) }, scene: { moving: true }, ...setup },
        script,
      ),
      "check",
    );
  const driving = (skill) => ({ skills: { driving: skill } });
  const before = [{ allies: "Help", members: [{ name: "Rex", ...driving(99) }] }];

  test("each vehicle has the best of its own riders", () => {
    const party = [ana(driving(50)), bo(), cy(driving(10))];
    expect(swerving({ party, vehicles: cars({ riders: ["Ana"] }) }, `${INITIATIVE} 50 40`)).toEqual(["Cy"]);
  });

  test("an ally drives only where no member can", () => {
    expect(swerving({ before }, `10 ${INITIATIVE} 50 50`)).toEqual(["Bo"]);
    expect(swerving({ before, vehicles: cars({}, { riders: ["Rex"] }) }, `10 ${INITIATIVE} 50 1`)).toEqual(["Rex"]);
  });
});

/** A fight on foot in which Bo falls. */
const BO_FALLS = { fight: "Before", foes: { shooter: 1 }, winWhen: "round >= 1" };
const SHOOTER = thug({ count: 0, tactics: { priority: ["Bo"] } });
const FALL = `${INITIATIVE} 99 1 |`;

test("with nobody standing in it, a vehicle avoids nothing", () => {
  const foes = { thug: thug({ tactics: { priority: ["B"] } }), shooter: SHOOTER };
  const setup = { ...IDLE, foes, before: [BO_FALLS], vehicles: cars({}, { riders: ["Bo"] }), scene: { moving: true } };
  const result = convoy(setup, `${FALL} ${INITIATIVE} miss`);
  expect(opponents(result, "thug 1")).toEqual(["B"]);
  expect(actors(result, "check")).toEqual([]);
});

describe("a flight", () => {
  const WRECKS_A = { thug: saboteur({ becomes: "dead" }), shooter: SHOOTER };
  const flee = ({ scene, ...setup }, script) =>
    convoy({ ...IDLE, foes: WRECKS_A, scene: { fleeWhen: "round >= 1", fled: [], ...scene }, ...setup }, script);

  test("the riders of a wreck board another, and nobody is chased", () => {
    const result = flee({}, INITIATIVE);
    expect(actors(result, "board")).toEqual(["Ana", "Cy"]);
    expect(result).toMatchObject({ outcome: "win", fled: 1, deaths: 0 });
  });

  test("they may take one that stood empty", () => {
    expect(actors(flee({ vehicles: cars({}, { riders: [] }) }, INITIATIVE), "board")).toEqual(["Ana", "Bo", "Cy"]);
  });

  test("whoever finds no seat runs for it, and is alone in reach", () => {
    const foes = { thug: { ...WRECKS_A.thug, weapons: [gun({ aoe: 3 })] } };
    const result = flee({ foes, rules: { foeAoeAt: 1 }, vehicles: cars({}, { seats: 2 }) }, `${INITIATIVE} 90 10 miss`);
    expect(seating(result).slice(-2)).toEqual(["B drives off with Ana and Bo.", "Cy is on foot."]);
    expect(opponents(result, "thug 1")).toEqual(["Cy", "Cy"]);
  });

  test("the riders of a stalled vehicle change over", () => {
    const foes = { thug: thug({ weapons: [gun({ aim: "engine" })] }) };
    const result = flee({ foes, rounds: 2, scene: { fleeWhen: "round >= 2" } }, `${INITIATIVE} d2=2 99 1`);
    expect(eventsOf(result, "board").map(({ text }) => text)).toEqual(["Bo boards A."]);
  });

  test.each([
    [3, 0],
    [2, 1],
  ])("the fallen are carried to what is left of %i seats, or left behind", (seats, deaths) => {
    const vehicles = cars({ riders: ["Ana", "Bo"] }, { seats });
    expect(flee({ before: [BO_FALLS], vehicles }, `${FALL} ${INITIATIVE}`)).toMatchObject({ fled: 1, deaths });
  });

  test("the fallen who are aboard get away, though others are chased", () => {
    const vehicles = cars({ riders: ["Ana"] }, { seats: 2 });
    expect(flee({ before: [BO_FALLS], vehicles }, `${FALL} ${INITIATIVE} 10 90`).deaths).toBe(0);
  });

  test("a vehicle with no driver goes nowhere", () => {
    const vehicles = cars({ seats: 2 }, { riders: ["Bo"] });
    const result = flee({ before: [BO_FALLS], vehicles, foes: { ...WRECKS_A, thug: thug() } }, `${FALL} ${INITIATIVE}`);
    expect(result.story).toContain("Bo dies: being left behind");
  });

  test("a foe that kills the last on foot has nobody to go on to", () => {
    const abilities = [...WRECKS_A.thug.abilities, { on: "kill", act: 1 }];
    const setup = { foes: { thug: { ...WRECKS_A.thug, abilities } }, rules: { mortalWounds: { pcDiesAt: 1 } } };
    expect(flee({ ...setup, vehicles: cars({}, { seats: 2 }) }, `${INITIATIVE} 90 10 99 1`).deaths).toBe(1);
  });
});

describe("an event", () => {
  const event = (script, vehicles = cars(), after = []) =>
    playZsf({ party: TRIO, vehicles, chain: [{ event: "Gas", ...BOTH, at: 50, wound: 4 }, ...after] }, script);

  test("is avoided if every driver avoids it", () => {
    expect(actors(event("60 | 60 60"), "check")).toEqual(["Ana", "Bo"]);
  });

  test("poisons only those whose driver did not, and those on foot", () => {
    expect(targets(event("60 | 60 | 59 1 | 1"), "wound")).toEqual(["Bo"]);
    expect(targets(event("60 | 60 60 | 1", cars({ seats: 1 }, { seats: 1 })), "wound")).toEqual(["Cy"]);
  });

  test("each vehicle has its own damage, and a repair mends them all", () => {
    const repair = { loot: "Parts", automatic: true, items: [{ repair: 4 }] };
    const again = { event: "Again", ...BOTH, at: 999 };
    const result = event("60 | 1 1 1 1 | 99 99 99 | 60 | 1 1 1 1", cars(), [repair, again]);
    const damage = eventsOf(result, "damage").map(({ text }) => text.replace(/,.*/, ""));
    expect(damage.slice(2)).toEqual(["Damage to A: 6 + 10 = 16", "Damage to B: 6 + 10 = 16"]);
  });
});

describe("one vehicle", () => {
  const RELEASED = "test/systems/zsf/released";
  const run = (set) => simulate(`${RELEASED}/convoy.yaml`, { runs: 300, set, executor: here });

  test("a released scenario still meets its baseline, with no input changed", async () => {
    const { scenarios } = await check(`${RELEASED}/convoy.yaml`, { runs: 3_000, executor: here });
    const held = scenarios[0].findings.filter(({ changedInputs }) => changedInputs !== undefined);
    expect(held).toMatchObject([{ passed: true, changedInputs: [] }]);
  });

  test("a list of one plays as its name does, and so does one with everyone among its riders", async () => {
    const { metrics } = await run({});
    expect((await run({ "chain.Overpass.vehicle": ["Sedan"] })).metrics).toEqual(metrics);
    expect((await run({ "vehicles.Sedan.riders": ["Mara", "Nils", "Oona"] })).metrics).toEqual(metrics);
  });

  test("its name may have a comma", () => {
    const setup = { ...IDLE, vehicles: [{ name: "Ford, blue" }], scene: { vehicle: "Ford, blue" } };
    expect(opponents(convoy(setup, `${INITIATIVE} miss`), "thug 1")).toEqual(["Ford, blue"]);
  });
});

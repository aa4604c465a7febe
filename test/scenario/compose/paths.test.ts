import { expect, test } from "vitest";
import { loadScenario } from "../../../src/index.js";
import { splitAssignment } from "../../../src/scenario/compose/path.js";
import { testMany } from "../../support/sizes.js";
import { errorsOf, inputsOf, load, SYSTEM, WHOLE_EXAMPLES } from "../builders.js";

const FILE = `${SYSTEM}
params: { players: 4 }
supplies: { fuel: 6 }
foes: { brute: { base: strong } }
party:
  - { name: Scout, count: $players, stuff: [{ name: Axe, weapon: d6 }] }
  - { name: Dr. No }
  - { name: 7 }
chain:
  - { fight: Forecourt, foes: { weak: 2 }, waves: [{ round: 3, foes: { brute: 1 } }], won: [{ rest: Breather }] }
  - { rest: Camp }
  - { rest: camp }
  - { roll: Road, outcomes: { zombies: { steps: [{ rest: Lay-by }] } } }
`;

test.each([
  ["players", "2", "party.Scout.count"],
  ["$Players", "2", "party.Scout.count"],
  ["params.players", "2", "party.Scout.count"],
  ["party.Scout.survival", "d12", "party.Scout.survival"],
  ["PARTY.scout.Personality", "d12", "party.Scout.persona"],
  ["party.1.stuff.1.weapon", "d12", "party.Scout.stuff.Axe.weapon"],
  ["party.Scout.tactics.target", "first", "party.Scout.tactics.target"],
  ['party."Dr. No".hp', "9", 'party."Dr. No".hp'],
  ["party.'Dr. No'.hp", "9", 'party."Dr. No".hp'],
  ["party.“Dr. No”.hp", "9", 'party."Dr. No".hp'],
  ["party.‘Dr. No’.hp", "9", 'party."Dr. No".hp'],
  ['party."7".hp', "9", 'party."7".hp'],
  ["foes.average.hp", "11", "foes.average.hp"],
  ["foes.strong.hp", "11", "foes.brute.hp"],
  ["rules.hit-on", "5", "rules.hitOn"],
  ["rules.encounters.boss", "5", "rules.encounters.boss"],
  ["supplies.Fuel", "1", "supplies.fuel"],
  ["chain.Forecourt.frontage", "3", "chain.Forecourt.frontage"],
  ["chain.Forecourt.foes.strong", "1d4", "chain.Forecourt.foes.strong"],
  ["chain.Forecourt.waves.1.round", "5", "chain.Forecourt.waves.1.round"],
  ["chain.Forecourt.won.Breather.days", "4", "chain.Forecourt.won.Breather.days"],
  ["chain.3.days", "4", "chain.3.days"],
  ["chain.Road.outcomes.zombies.steps.Lay-by.days", "4", "chain.Road.outcomes.zombies.steps.Lay-by.days"],
  ["tactics.priority", "[brute, weak]", "tactics.priority"],
  ["loseWhen", "fuel == 0", "loseWhen"],
])("%s=%s sets %s", (path, value, changed) => {
  expect(inputsOf(FILE)[changed]).not.toBe(value);
  expect(inputsOf(FILE, { set: { [path]: value } })[changed]).toBe(value);
});

test("a map given as a value replaces the whole map", () => {
  const inputs = inputsOf(FILE, { set: { "chain.Forecourt.foes": "{ strong: $players }" } });
  expect(Object.entries(inputs).filter(([path]) => path.startsWith("chain.Forecourt.foes."))).toEqual([
    ["chain.Forecourt.foes.strong", "4"],
  ]);
});

test("setting a value that an alias shares changes only the one named", () => {
  const text = `${SYSTEM}party: [{ name: Ana }]\nchain: [{ fight: A, foes: &f { weak: 2 } }, { fight: B, foes: *f }]`;
  expect(inputsOf(text, { set: { "chain.A.foes.weak": 9 } })).toMatchObject({
    "chain.A.foes.weak": "9",
    "chain.B.foes.weak": "2",
  });
});

test.each([
  ["player", 'there is no param or key "player". Did you mean "players"?'],
  ["params.player", 'there is no param "player". Did you mean "players"?'],
  ["party.Scot.hp", 'there is no entry "Scot" in party. Did you mean "Scout"?'],
  ["party.0.hp", 'there is no entry "0" in party.'],
  ["party.4.hp", 'there is no entry "4" in party.'],
  ["party.Scout.survivl", 'Did you mean "survival"?'],
  ["party.Scout.skills.attack", '"skills" is a ZSF key'],
  ["foes.avrage.hp", 'Did you mean "average"?'],
  ["supplies.water", 'there is no "water" in supplies.'],
  ["chain.Forecourt.foes.ghoul", 'unknown foe "ghoul".'],
  ["chain.Camp.days", 'ambiguous: "Camp" matches chain.2 and chain.3.'],
  ["rules.hitOn.more", "rules.hitOn is a single value"],
  ["rules..hitOn", "is not a path"],
  ["system", "can be changed only in the file"],
  ["rules.constructor", 'there is no key "constructor"'],
  ["__proto__.polluted", 'there is no param or key "__proto__"'],
])("the path %s is refused", (path, message) => {
  const errors = errorsOf(FILE, { set: new Map([[path, "1"]]) });
  expect(errors).toEqual([expect.stringContaining(message)]);
  expect(errors[0].startsWith(`\`set\` ${path}=1: `)).toBe(true);
});

test("a bad value is blamed on the flag, with every other", () => {
  expect(errorsOf(FILE, { set: { players: "-1", "rules.hitOn": "", "chain.2.days": "1.5" } }).sort()).toEqual([
    expect.stringMatching(/^`set` chain.2.days=1.5: .*fraction/),
    expect.stringMatching(/^`set` players=-1: .*at least 0/),
    expect.stringMatching(/^`set` rules.hitOn=: .*empty value/),
  ]);
});

test("a library caller may give any JavaScript value, and a circular one is refused", () => {
  expect(load(FILE, { set: { runs: 10n } }).runs).toBe(10);
  const ring = {};
  ring.rules = ring;
  expect(errorsOf(FILE, { set: { rules: ring } })).toEqual([expect.stringContaining("nested more deeply")]);
});

test.each([
  ["loseWhen=fuel == 0", ["loseWhen", "fuel == 0"]],
  ['party."a=b".hp = 3', ['party."a=b".hp', "3"]],
  ["party.O'Neil.name=O'Hara", ["party.O'Neil.name", "O'Hara"]],
])("%s is split at its first bare =", (text, parts) => {
  expect(splitAssignment(text, { file: "--set" }, "a=1")).toEqual(parts);
});

testMany(3, WHOLE_EXAMPLES)("each single value that %s lists can be set to itself by its listed path", (file) => {
  const scenario = loadScenario(file);
  const given = scenario.settings.filter(
    ({ given, isParam, shape }) => given && !isParam && !/list|steps/.test(shape.type),
  );
  const set = Object.fromEntries(given.map(({ path, value }) => [path, value]));
  expect(loadScenario(file, { set }).inputs()).toEqual(scenario.inputs());
});

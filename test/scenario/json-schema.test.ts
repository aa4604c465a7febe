import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchemaText } from "../../src/scenario/json-schema.js";
import { SYSTEMS } from "../../src/systems/registry.js";
import { scenariosOf, search } from "../support/arbitraries.js";
import { BARE, EXAMPLES } from "./builders.js";

const schema = JSON.parse(jsonSchemaText());
const validate = new Ajv({ strictTypes: false, code: { optimize: false } }).compile(schema);
const faultsIn = (text) => (validate(parse(text, { merge: true })) ? [] : validate.errors);

test.each([
  ...EXAMPLES.map((file) => [file, readFileSync(file, "utf8")]),
  ...SYSTEMS.map(({ id, starter }) => [`the ${id} starter`, starter]),
  ["a file that names its schema", `${BARE}$schema: deadreckon.schema.json`],
])("it accepts %s", (_, text) => {
  expect(faultsIn(text)).toEqual([]);
});

test.each([
  ["a top-level typo", `${BARE}suplies: {}`],
  ["a typo in a member", BARE.replace("name: Ana", "name: Ana, survivl: d6")],
  ["a typo in a nested step", BARE.replace("fight: Yard", "fight: Yard, won: [{ rest: A, day: 1 }]")],
  ["an unknown kind of step", BARE.replace("fight", "fihgt")],
  ["an unknown system", BARE.replace("zombie-squad", "zombies")],
  ["a key of the other system", `${BARE}medkits: 1`],
  ["a die off the ladder", `${BARE}foes: { weak: { bite: d7 } }`],
  ["a number out of range", `${BARE}runs: 0`],
])("it rejects %s", (_, text) => {
  expect(faultsIn(BARE)).toEqual([]);
  expect(faultsIn(text)).not.toEqual([]);
});

const ABILITY = `${BARE}stats: { luck: 1 }\nabilities: { jab: { for: members, on: hit, do: [{ damage: d6 }] } }\n`;

test.each([
  ["a typo in an ability", ["for:", "fro:"], "/abilities/jab"],
  ["an unknown event", ["on: hit", "on: hti"], "/abilities/jab/on"],
  ["an unknown event in a list", ["on: hit", "on: [hit, hti]"], "/abilities/jab/on/1"],
  ["an unknown holder", ["members", "party"], "/abilities/jab/for"],
  ["a typo in an inner effect", ["damage", "damge"], "/abilities/jab/do/0"],
  ["an event on an inner effect", ["damage: d6", "on: hit"], "/abilities/jab/do/0"],
  ["a map for an amount", ["d6", "{ d: 6 }"], "/abilities/jab/do/0/damage"],
  ["a typo in a stat", ["luck: 1", "luck: { strat: 1 }"], "/stats/luck"],
  ["a typo in a card", ["stats:", "decks: { pack: [{ copis: 2 }] }\nstats:"], "/decks/pack/0"],
  ["a typo in a member's ability", ["name: Ana", "name: Ana, abilities: [jab, { us: jab }]"], "/party/0/abilities/1"],
  ["a typo in a step's do", ["fight: Yard", "fight: Yard, do: [{ gian: {} }]"], "/chain/0/do/0"],
])("it points at %s", (_, [right, wrong], path) => {
  expect(faultsIn(ABILITY)).toEqual([]);
  expect(faultsIn(ABILITY.replace(right, wrong)).map(({ instancePath }) => instancePath)).toContain(path);
});

test.each(SYSTEMS.map(({ id }) => id))(
  "it accepts any scenario of %s that is made at random",
  { tags: "sampled" },
  (id) => {
    fc.assert(
      fc.property(scenariosOf(id), (input) => void expect(validate(input) ? [] : validate.errors).toEqual([])),
      search(40),
    );
  },
);

test("every key that it offers has a description", () => {
  const keysIn = (part) =>
    typeof part !== "object" || part === null
      ? []
      : [
          ...(part.additionalProperties === false ? Object.entries(part.properties) : []),
          ...Object.values(part).flatMap(keysIn),
        ];
  const keys = keysIn(schema);
  expect(keys.map(([key]) => key)).toEqual(
    expect.arrayContaining(["hitOn", "lethality", "frontage", "becomes", "copies", "is", "atZero"]),
  );
  expect(keys.filter(([, { description }]) => !description)).toEqual([]);
});

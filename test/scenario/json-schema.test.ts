import { readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { jsonSchemaText } from "../../src/scenario/json-schema.js";
import { SYSTEMS } from "../../src/systems/registry.js";
import { BARE, EXAMPLES } from "./builders.js";

const schema = JSON.parse(jsonSchemaText());
const validate = new Ajv({ strictTypes: false }).compile(schema);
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

test("every key that it offers has a description", () => {
  const keysIn = (part) =>
    typeof part !== "object" || part === null
      ? []
      : [
          ...(part.additionalProperties === false ? Object.entries(part.properties) : []),
          ...Object.values(part).flatMap(keysIn),
        ];
  const keys = keysIn(schema);
  expect(keys.map(([key]) => key)).toEqual(expect.arrayContaining(["hitOn", "lethality", "frontage"]));
  expect(keys.filter(([, { description }]) => !description)).toEqual([]);
});

/** A JSON Schema for editors, from the same declarations that check a scenario. It covers the usual spellings only. */

import type { System } from "../engine/system.js";
import { EVENTS } from "../schema/effects.js";
import { choice, type Fields, optional, type RecordShape, required, type Shape, text } from "../schema/shape.js";
import { SYSTEMS } from "../systems/registry.js";
import { fieldsOfStep, recordShapesOf, SYSTEM_IDS } from "./compose/system-keys.js";

type Schema = Record<string, unknown>;

export const SCHEMA_FILE = "deadreckon.schema.json";

const SCHEMA_KEY = optional(text, "where an editor finds this schema");
const PARAM = { $ref: "#/definitions/param" };

function schemaOf(shape: Shape, system: System): Schema {
  const orParam = (...schemas: Schema[]): Schema => ({ anyOf: [...schemas, PARAM] });
  switch (shape.type) {
    case "whole": {
      const arithmetic = shape.rolled ? { type: "string" } : { type: "string", pattern: "[0-9$]" };
      return {
        anyOf: [
          { type: "integer", minimum: shape.min, maximum: shape.max },
          ...(shape.words.length > 0 ? [{ enum: shape.words }] : []),
          arithmetic,
        ],
      };
    }
    case "die":
      return orParam(
        { enum: shape.ladder.map((size) => `d${size}`) },
        { type: "string", pattern: `^1?[dD](${shape.ladder.join("|")})$` },
      );
    case "flag":
      return orParam({ type: "boolean" }, { enum: ["yes", "no"] });
    case "choice":
      return orParam({ enum: shape.options }, ...(shape.open ? [{ type: "string" }] : []));
    case "text":
      return { type: ["string", "number"] };
    case "amount":
      return { type: ["integer", "string", ...(shape.takes === "either" ? ["boolean"] : [])] };
    case "condition":
      return { type: ["string", "boolean"] };
    case "list": {
      const items = schemaOf(shape.of, system);
      return orParam({ type: "array", items }, ...(shape.of.type === "record" ? [] : [items]));
    }
    case "map":
      return orParam(
        { type: "object", additionalProperties: schemaOf(shape.of, system) },
        ...(shape.none === undefined ? [] : [{ type: "string" }]),
        ...(shape.linkedBy === undefined
          ? []
          : [
              { type: "array", items: rowEntryOf(shape.of as RecordShape, system) },
              { type: "string", pattern: "," },
              { type: "object", additionalProperties: { anyOf: [{ type: "null" }, schemaOf(shape.of, system)] } },
            ]),
      );
    case "record":
      if (shape.name !== undefined) return { $ref: `#/definitions/${shape.name}` };
      return shape.shorthand === undefined ? orParam(objectOf(shape.fields, system)) : longOrShort(shape);
    case "steps":
      return orParam({ type: "array", items: { $ref: `#/definitions/${system.id}-step` } });
    case "free":
      return {};
  }
}

/** An entry of a map that is written as a row: a name, or a record with one. */
function rowEntryOf({ fields }: RecordShape, system: System): Schema {
  const named = objectOf({ name: required(text, "what it is called"), ...fields }, system);
  return { anyOf: [schemaOf(text, system), named] };
}

function objectOf(fields: Fields, system: System, mayBePartial = false): Schema {
  const properties = Object.entries(fields).map(([key, { shape, meaning, fallback, mark }]) => [
    key,
    {
      description: mark === undefined ? meaning : `${meaning} (${mark})`,
      default: shape.type === "record" ? undefined : fallback,
      ...schemaOf(shape, system),
    },
  ]);
  const required = Object.keys(fields).filter((key) => fields[key].required && !mayBePartial);
  return { type: "object", properties: Object.fromEntries(properties), required, additionalProperties: false };
}

/** Picks the schema by a key, so that an editor points at the slip and not at every alternative. */
function when(key: string, schema: Schema, then: Schema): Schema {
  // The schema uses `else` in place of `then`, since an object with a `then` key passes for a promise.
  return { if: { not: { type: "object", properties: { [key]: schema }, required: [key] } }, else: then };
}

function stepOf(system: System): Schema {
  const kinds = Object.entries(system.steps);
  return {
    properties: Object.fromEntries(kinds.map(([kind, { meaning }]) => [kind, { description: meaning }])),
    anyOf: [...kinds.map(([kind]) => ({ type: "object", required: [kind] })), PARAM],
    allOf: kinds.map(([kind]) => when(kind, {}, objectOf(fieldsOfStep(system, kind), system))),
  };
}

/** A record that has a short form. These are the same in every system. Qualifiers may stand alone, over an included value. */
function longOrShort({ fields, shorthand = "", qualifiers }: RecordShape): Schema {
  const [system] = SYSTEMS;
  const either = [
    { if: { not: { type: "object" } }, else: objectOf(fields, system, qualifiers !== undefined) },
    { if: { type: "object" }, else: schemaOf(fields[shorthand].shape, system) },
  ];
  return { allOf: either };
}

/** Holds `on` to the built-in events, in the abilities at any depth of a value. */
function builtInEvents(): Schema {
  const event = schemaOf(choice(EVENTS), SYSTEMS[0]);
  const ability = { properties: { on: { if: { type: "array" }, else: event, items: event } } };
  const inner = { $ref: "#/definitions/builtInEvents" };
  return {
    items: inner,
    additionalProperties: inner,
    properties: { abilities: { items: ability, additionalProperties: ability } },
  };
}

export function jsonSchemaText(): string {
  const named = SYSTEMS.flatMap(recordShapesOf).filter(({ name }) => name !== undefined);
  const schema = {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "deadreckon scenario",
    type: "object",
    properties: { system: { description: "the rule system", enum: SYSTEM_IDS } },
    // Only a file that declares events, or that may include some, can have an ability on any other.
    if: { anyOf: [{ required: ["events"] }, { required: ["include"] }] },
    else: { $ref: "#/definitions/builtInEvents" },
    // An included file, and a file that includes, may each lack any top-level key.
    allOf: SYSTEMS.map((system) =>
      when("system", { const: system.id }, objectOf({ ...system.fields, $schema: SCHEMA_KEY }, system, true)),
    ),
    definitions: {
      param: { type: "string", pattern: "^\\$.+" },
      builtInEvents: builtInEvents(),
      ...Object.fromEntries(named.map((shape) => [shape.name, longOrShort(shape)])),
      ...Object.fromEntries(SYSTEMS.map((system) => [`${system.id}-step`, stepOf(system)])),
    },
  };
  return `${JSON.stringify(schema)}\n`;
}

/** The keys of maps, ranges and movement. `docs/maps.md` says what they mean. */
import type { Expression } from "./expression.js";
import {
  called,
  count,
  creatureNumber,
  type Field,
  list,
  type Mark,
  positive,
  references,
  required,
  type Shape,
  sparse,
  text,
  type Values,
  whole,
} from "./shape.js";

export type RangeSpec = number | "any" | Expression;

const rangeShape = { ...whole({ words: ["any"] }), rolled: true } as Shape<RangeSpec>;

export function rangeKey(meaning: string): Field<RangeSpec | undefined> {
  return sparse(rangeShape, meaning);
}

const zoneFields = {
  next: sparse(list(text), "its neighbours; a link goes both ways, whichever end names it"),
  room: called("room for foes", sparse(count, "the most foes that it holds")),
  status: sparse(text, "a status that all in it have"),
};
export type ZoneSpec = Values<typeof zoneFields>;
export const zoneShape: Shape<ZoneSpec> = { type: "record", name: "zone", fields: zoneFields, shorthand: "next" };

const zones: Shape<ReadonlyMap<string, ZoneSpec>> = { type: "map", of: zoneShape, open: false, linkedBy: "next" };

export const mapFields = {
  map: sparse(zones, "its zones: a list of them in a row, or each by name"),
  start: sparse(references(text), "the zone in which the party, the foes, or a member or a foe by name starts"),
};

export const WAYS_OF_MOVING = ["close", "hold", "away"] as const;

const movementFields = {
  toward: required(
    { type: "choice", options: WAYS_OF_MOVING, open: true } as Shape<string>,
    "close, hold, away, the zone that it heads for, or whom: enemies, friends or a name",
  ),
  lowest: sparse(creatureNumber, "of those, it heads for the one for whom this is lowest"),
  highest: sparse(creatureNumber, "of those, it heads for the one for whom this is highest"),
};
export type MovementSpec = Values<typeof movementFields>;
export const movementShape: Shape<MovementSpec> = {
  type: "record",
  name: "movement",
  fields: movementFields,
  shorthand: "toward",
};

export const movementKey = called("way of moving", sparse(movementShape, "where it goes on a map; close unless given"));

/** A rule that matters only on a map, and so is listed only where it is given. Whoever reads it supplies its `fallback`. */
export function mapRule<T extends number | string>(shape: Shape<T>, fallback: T, meaning: string) {
  return { ...sparse(shape, meaning), fallback, mark: "ruling" as Mark };
}

export const moveRule = mapRule(text, "move", "the name of rules.turn that each move takes");

export function acrossRule(steps: number) {
  return mapRule(positive, steps, "the steps that it takes to cross a link between two zones");
}

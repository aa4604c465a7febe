/** The keys of maps, ranges and movement. `docs/maps.md` says what they mean. */

import type { Expression } from "./expression.js";
import {
  called,
  choice,
  count,
  creatureNumber,
  type Field,
  list,
  type Mark,
  onMap,
  positive,
  references,
  required,
  type Shape,
  type Slip,
  sparse,
  text,
  type Values,
  whole,
} from "./shape.js";

export type RangeSpec = number | "any" | Expression;

/** The events that come only on a map. */
export const MAP_EVENTS: readonly string[] = ["leave", "arrive"];

const RANGE_SLIPS: readonly Slip[] = [
  [
    /^\d[\d./ ]*(ft|feet|foot|'|m|metres?|meters?|yd|yards?|squares?|hex(es)?|zones?)\.?$/i,
    'range is a plain number of zones, not "$&". Write range: 0 for its own zone, range: 1 for the next, and so on.',
  ],
  [/^(melee|touch|close|self|none)$/i, 'range is a number of zones, not "$&". For its own zone, write range: 0.'],
  [
    /^(ranged|adjacent|near|short|medium|long|far|sight|unlimited|infinite|all)$/i,
    'range is a number of zones, not "$&". Write range: 1 for the next zone, or range: any for the whole map.',
  ],
];

const rangeShape = { ...whole({ words: ["any"] }), rolled: true, slips: RANGE_SLIPS } as Shape<RangeSpec>;

export function rangeKey(meaning: string, onMap: Field["onMap"] = "listed"): Field<RangeSpec | undefined> {
  const advice = "is not a key. For how many zones away it reaches, write range, as in range: 2.";
  return { ...sparse(rangeShape, meaning), onMap, mistakenAs: [{ keys: ["reach", "distance"], advice }] };
}

export const AREAS = ["enemies", "friends", "everyone", "members", "foes"] as const;

const AREA_SLIP: Slip = [
  /^(true|yes|\d.*)$/i,
  'area says who in the target\'s zone is caught, and cannot be "$&". Write area: enemies or area: everyone, and count beside it to limit how many.',
];

export const areaShape: Shape<(typeof AREAS)[number]> = { ...choice(AREAS), slips: [AREA_SLIP] };

const zoneFields = {
  next: called("neighbours", sparse(list(text), "its neighbours; a link goes both ways, whichever end names it")),
  room: called("room for foes", sparse(count, "the most foes that it holds")),
  status: sparse(text, "a status that all in it have"),
};
export type ZoneSpec = Values<typeof zoneFields>;
const zoneShape: Shape<ZoneSpec> = { type: "record", name: "zone", fields: zoneFields, shorthand: "next" };

const zones: Shape<ReadonlyMap<string, ZoneSpec>> = {
  type: "map",
  of: zoneShape,
  open: false,
  linkedBy: "next",
  slips: [[/^[^,]+$/, 'a map is a list of zones, not "$&". Write it as in map: [Porch, Yard, Road].']],
};

const starts: Shape<ReadonlyMap<string, string>> = {
  ...references(text),
  slips: [[/^[^:]+$/, "start says who starts where. Write start: { party: $& }, or start: { foes: $& }."]],
};

export const mapFields = {
  map: {
    ...onMap(sparse(zones, "its zones: a list of them in a row, or each by name")),
    mistakenAs: [
      {
        keys: ["zones", "zone", "areas"],
        advice: "is not a key. A fight's zones go under map, as in map: [Porch, Yard].",
      },
    ],
  },
  start: sparse(starts, "the zone in which the party, the foes, or a member or a foe by name starts"),
};

export const WAYS_OF_MOVING = ["close", "hold", "away"] as const;

const way: Shape<string> = {
  type: "choice",
  options: WAYS_OF_MOVING,
  open: true,
  slips: [
    [
      /^towards?( (the )?(nearest|enem|friend|foe|member).*)?$/i,
      'a way of moving cannot be "$&". For the nearest enemy write move: close, and for another move: { toward: enemies, highest: target.hp }.',
    ],
  ],
};

function quarryKey(end: string) {
  const field = sparse(creatureNumber, `of those, it heads for the one for whom this is ${end}`);
  return onMap(called("measure of whom to head for", field));
}

const toward = required(way, "close, hold, away, the zone that it heads for, or whom: enemies, friends or a name");
const movementFields = {
  toward: onMap(called("way of moving", toward)),
  lowest: quarryKey("lowest"),
  highest: quarryKey("highest"),
};
export type MovementSpec = Values<typeof movementFields>;
const movementShape: Shape<MovementSpec> = {
  type: "record",
  name: "movement",
  fields: movementFields,
  shorthand: "toward",
  isReplacedWhole: true,
};

export const movementKey = called("way of moving", sparse(movementShape, "where it goes on a map; close unless given"));

/** A rule that matters only on a map, and so is listed only there. Without one, whoever reads it supplies its `fallback`. */
export function mapRule<T extends number | string>(shape: Shape<T>, fallback: T, meaning: string) {
  return { ...sparse(shape, meaning), fallback, mark: "ruling" as Mark, onMap: "listed" as const };
}

export const moveRule = mapRule(text, "move", "the name of rules.turn that each move takes");

export function acrossRule(steps: number) {
  return mapRule(positive, steps, "the steps that it takes to cross a link between two zones");
}

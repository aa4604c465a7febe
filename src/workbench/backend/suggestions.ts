/** What may be typed at a place in a file, and what a key there means. It is read off the system's declarations. */

import { isMap, isPair, isScalar, isSeq, parseDocument, visit } from "yaml";
import { GROUP_WORDS, ONES, PLURALS } from "../../abilities/resolve/expanded.js";
import type { System } from "../../engine/system.js";
import { kitLabel, SHIPPED_KITS } from "../../scenario/compose/kits.js";
import { fieldsOfStep } from "../../scenario/compose/system-keys.js";
import { keysUnder } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { findKeyword } from "../../schema/messages.js";
import { type Fields, record, type Shape } from "../../schema/shape.js";
import { SYSTEMS } from "../../systems/registry.js";
import type { Suggestion } from "../messages.js";

/** Stands in for the word at the cursor, so that the parser says where that is. */
const MARK = "\ue000";

interface Spot {
  /** The way down to the cursor: a key for each map on it, and for each list the keys of the entry that it leads into. */
  way: (string | string[])[];
  isKey: boolean;
  /** The keys that the map at the cursor has already. */
  siblings: string[];
}

function keysOf(node: unknown): string[] {
  return isMap(node) ? node.items.map(({ key }) => String(key)) : [];
}

function spotIn(text: string, from: number, to: number): Spot | undefined {
  const opensLine = /(^|\n)[ -]*$/.test(text.slice(Math.max(0, from - 200), from));
  const colon = opensLine && !/^ *:/.test(text.slice(to, to + 80)) ? ": " : "";
  let spot: Spot | undefined;
  visit(parseDocument(text.slice(0, from) + MARK + colon + text.slice(to), { uniqueKeys: false }), {
    Scalar(role, node, ancestors) {
      if (!String(node.value).includes(MARK)) return undefined;
      const isKey = role === "key";
      const holders = isKey ? ancestors.slice(0, -1) : ancestors;
      const way = holders.flatMap((holder, i): Spot["way"] => {
        if (isPair(holder)) return isScalar(holder.key) ? [String(holder.key.value)] : [];
        return isSeq(holder) ? [keysOf(holders[i + 1])] : [];
      });
      spot = { way, isKey, siblings: isKey ? keysOf(holders.at(-1)) : [] };
      return visit.BREAK;
    },
  });
  return spot;
}

/** A step takes the keys of its kind; until it has one, its keys are the kinds. */
function stepShape(system: System, keys: readonly string[]): Shape {
  const kind = keys.map((key) => findKeyword(key, system.steps)).find((each) => each !== undefined);
  const kinds = Object.entries(system.steps).map(([name, { meaning }]) => [name, { meaning, shape: { type: "text" } }]);
  return record(kind === undefined ? Object.fromEntries(kinds) : fieldsOfStep(system, kind));
}

function shapeAt(system: System, way: Spot["way"]): Shape | undefined {
  return way.reduce<Shape | undefined>((shape, turn) => {
    if (typeof turn !== "string") {
      if (shape?.type === "steps") return stepShape(system, turn);
      return shape?.type === "list" || (shape?.type === "map" && shape.linkedBy) ? shape.of : undefined;
    }
    if (shape?.type === "record") return shape.fields[findKeyword(turn, shape.fields) ?? ""]?.shape;
    return shape?.type === "map" ? shape.of : undefined;
  }, record(system.fields));
}

function keySuggestions(fields: Fields, siblings: readonly string[]): Suggestion[] {
  const taken = siblings.map((key) => findKeyword(key, fields));
  return Object.entries(fields)
    .filter(([key]) => !taken.includes(key))
    .map(([label, { meaning, fallback }]) => {
      const usual = fallback === undefined || typeof fallback === "object" ? "" : ` (${fallback} unless given)`;
      return { label, meaning: meaning + usual, isKey: true };
    });
}

function wordsOf(shape: Shape | undefined): readonly string[] {
  if (shape?.type === "list") return wordsOf(shape.of);
  if (shape?.type === "choice") return shape.options;
  if (shape?.type === "record" && shape.shorthand) return wordsOf(shape.fields[shape.shorthand].shape);
  if (shape?.type === "die") return shape.ladder.map((size) => `d${size}`);
  if (shape?.type === "whole") return shape.words;
  return shape?.type === "flag" ? ["true", "false"] : [];
}

/** The scenario's own names that may stand under a key: as the keys of its map, or else as its value. */
function namesUnder(key: string, isKey: boolean, { draft, source, settings, plan }: Scenario): string[] {
  const { spec, offered } = draft;
  const namesIn = (map?: ReadonlyMap<string, unknown>): string[] => [...(map?.keys() ?? [])];
  const [stats, events] = [spec.stats, spec.events].map(namesIn);
  const statuses = [...namesIn(spec.statuses), ...(offered.statuses ?? [])];
  const budget = spec.rules.turn === undefined ? ["action"] : namesIn(spec.rules.turn);
  const zones = plan.zoneNames;
  const creatures = [...spec.party.map(({ name }) => name), ...spec.foes.keys()];
  const addressees = ["party", "foes", ...creatures];
  if (isKey) {
    const ofCreatures = [...stats, ...budget];
    const costs = [...stats, ...namesIn(spec.supplies)];
    const adds = [...ofCreatures, "modifier"];
    const byKey = { takes: budget, costs, adds, stats: ofCreatures, start: addressees, tactics: addressees };
    return new Map(Object.entries(byKey)).get(key) ?? [];
  }
  const tagsWithin = (isWanted: (path: string) => boolean): string[] =>
    settings.flatMap(({ path, value }) =>
      path.endsWith(".tags") && isWanted(path) ? (value?.match(/[^[\], ][^[\],]*/g) ?? []) : [],
    );
  const isOfStatus = (path: string): boolean => /^statuses\.[^.]+\.tags$/.test(path);
  const kinds = tagsWithin((path) => !isOfStatus(path));
  const byKey = {
    base: keysUnder(source.tree, "templates"),
    to: creatures,
    use: [...namesIn(spec.abilities), ...(offered.abilities ?? [])],
    on: events,
    at: zones,
    next: zones,
    start: zones,
    move: zones,
    toward: [...zones, "enemies", "friends"],
    signal: events,
    takes: [...budget, "nothing"],
    give: statuses,
    status: statuses,
    statuses,
    remove: [...statuses, ...tagsWithin(isOfStatus)],
    resists: kinds,
    vulnerable: kinds,
    immune: [...kinds, ...statuses],
  };
  return new Map(Object.entries(byKey)).get(key) ?? [];
}

/** What may replace the word from `from` to `to`. Names come from `known`, the last version without errors. */
export function suggestionsAt(text: string, from: number, to: number, known: Scenario | undefined): Suggestion[] {
  const spot = spotIn(text, from, to);
  if (spot === undefined) return [];
  const written = /^system: *["']?([\w-]+)/m.exec(text)?.[1];
  const system = SYSTEMS.find(({ id }) => id === written) ?? known?.system ?? SYSTEMS[0];
  const last = spot.way.at(-1);
  const freeKeys = (names: readonly string[]): Suggestion[] =>
    names.filter((name) => !spot.siblings.includes(name)).map((label) => ({ label, isKey: true }));
  if (last === "system" && !spot.isKey) return SYSTEMS.map(({ id, title }) => ({ label: id, meaning: title }));
  if (spot.way[0] === "include") {
    const kits = SHIPPED_KITS.filter((kit) => written === undefined || kit.system === written);
    return kits.map((kit) => ({ label: kitLabel(kit), meaning: kit.about }));
  }

  const shape = shapeAt(system, spot.way);
  const foes = known?.foes().map(({ name }) => name) ?? [];
  if (shape?.type === "record" && spot.isKey) return keySuggestions(shape.fields, spot.siblings);
  if (spot.isKey && last === "foes") return freeKeys(foes);
  if (spot.isKey ? last === "expect" : last === "metric" && spot.way.length === 1)
    return (known?.layout.metrics ?? []).map(({ name, meaning }) => ({ label: name, meaning, isKey: spot.isKey }));
  const isStart = spot.way[0] === "chain" && spot.way.at(-2) === "start" && !spot.way.includes("stats");
  const key = isStart ? "start" : (spot.way.findLast((turn) => typeof turn === "string") ?? "");
  // The maps at the top are where such names are declared.
  const isStatsStart = key === "start" && spot.way.includes("stats");
  const own =
    known === undefined || spot.way.length < 2 || isStatsStart ? [] : [...new Set(namesUnder(key, spot.isKey, known))];
  if (shape?.type === "map" && spot.isKey) return freeKeys(own);
  if (key === "move" && shape?.type === "text") own.unshift("toward", "away");
  if (key === "to") own.unshift("self", ...Object.keys(PLURALS), ...GROUP_WORDS, ...ONES);
  const params = (known?.settings ?? []).filter(({ isParam }) => isParam);
  const namesFoe = spot.way.includes("priority") || (last === "base" && spot.way[0] === "foes");
  return [
    ...(namesFoe ? foes : [...wordsOf(shape), ...own]).map((label) => ({ label })),
    ...params.map(({ path, value }) => ({ label: `$${path}`, meaning: `a param: ${value}` })),
  ];
}

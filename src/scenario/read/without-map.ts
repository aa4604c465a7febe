/** The keys that need a map, in a scenario that has none. */

import { distinctBy } from "../../schema/collections.js";
import { EVENTS } from "../../schema/effects.js";
import { MAP_EVENTS } from "../../schema/maps.js";
import { isInKit, isOwnPlace, type Problem } from "../../schema/messages.js";
import type { Field } from "../../schema/shape.js";
import { entriesIn, entryOf, listItemsIn, type MapNode, mapsIn, type Node, valueUnder } from "../parse/tree.js";

/** The part of a `Slot` that is needed here. */
type KeyInFile = { path: string; field: Field; value: unknown; node: Node | undefined; isIdle: boolean };

/** Whether any fight has one. It is asked before the tree is read. */
export function hasMap(tree: MapNode): boolean {
  const within = (node: Node | undefined, isStep = false): boolean => {
    if (isStep && entryOf(node, "fight") && entryOf(node, "map")) return true;
    return listItemsIn(node).some((item) => within(item, true)) || entriesIn(node).some(({ value }) => within(value));
  };
  return within(valueUnder(tree, "chain"));
}

function mapEventIn({ shape }: Field, value: unknown): string | undefined {
  const isEvents = shape.type === "list" && shape.of.type === "choice" && shape.of.options === EVENTS;
  return isEvents ? (value as string[]).find((event) => MAP_EVENTS.includes(event)) : undefined;
}

export function isOfMaps(field: Field, value: unknown): boolean {
  return field.onMap !== undefined || mapEventIn(field, value) !== undefined;
}

/**
 * One warning for each such key of the user's own file. An included file may be written for both, and so may
 * one whose variant has a map, or that builds on a kit which is.
 */
export function warningsWithoutMap(slots: readonly KeyInFile[], tree: MapNode): Problem[] {
  if (slots.some(({ isIdle, node }) => isIdle && isInKit(node?.place))) return [];
  const idle = slots.filter(({ isIdle, node }) => isIdle && node !== undefined && isOwnPlace(node.place, tree.place));
  const variants = idle.length === 0 ? [] : mapsIn(valueUnder(tree, "variants"));
  if (variants.some(({ entries }) => entries.some(({ key }) => /(^|\.)map$/i.test(key)))) return [];
  const warnings = idle.map(({ path, field, value, node }) => {
    const event = mapEventIn(field, value);
    const key = /(^rules\.\w+|\w+)$/.exec(path.replace(/\.(toward|lowest|highest)$/, ""))?.[0];
    const effect = key === "area" ? "area catches all such in the whole fight" : `${key} changes nothing`;
    const outcome = event === undefined ? effect : `on: ${event} never comes`;
    const message = `no fight has a map, so ${outcome}. Give a fight one, as in map: [Porch, Yard, Road].`;
    return { place: node?.place, message };
  });
  return distinctBy(warnings, ({ message }) => message);
}

/** Maps that have a short form, or an order to keep. */

import { findKeyword } from "../../schema/messages.js";
import type { Shape } from "../../schema/shape.js";
import {
  emptyMap,
  entryOf,
  isEmpty,
  itemsIn,
  type MapEntry,
  type Node,
  scalar,
  textIn,
  valueUnder,
  withEntry,
  withoutKey,
} from "../parse/tree.js";

export function shorthandOf(shape: Shape): string | undefined {
  return shape.type === "record" ? shape.shorthand : undefined;
}

/** Writes a short form out as its map: `3` becomes `{ start: 3 }`. Any other node comes back as it is. */
export function spelledOut(node: Node, shape: Shape): Node {
  if (shape.type === "map" && shape.linkedBy !== undefined) return linkedUp(node, shape.linkedBy);
  const { place } = node;
  if (shape.type === "map" && shape.none !== undefined && node.type === "scalar")
    return findKeyword(node.text, [shape.none])
      ? emptyMap(place)
      : withEntry(emptyMap(place), undefined, node.text, scalar("1", place));
  if (shape.type !== "record" || shape.shorthand === undefined) return node;
  const isShort =
    node.type === "scalar" || (node.type === "list" && shape.fields[shape.shorthand].shape.type === "list");
  return isShort ? withEntry(emptyMap(place), undefined, shape.shorthand, node) : node;
}

/** A row is a list, or names between commas. An entry of it is a name, or a map with a `name`. A name alone has no keys. */
function linkedUp(node: Node, link: string): Node {
  const { place } = node;
  // The other entries stay the same objects, by which an edit tells that they have not changed.
  const orEmpty = (entry: MapEntry): MapEntry =>
    isEmpty(entry.value) ? { ...entry, value: emptyMap(entry.value.place) } : entry;
  if (node.type === "map") return { ...node, entries: node.entries.map(orEmpty) };
  const items = node.type === "list" ? node.items : node.text.split(",").map((name) => scalar(name.trim(), place));
  const names = items.map((item) => (item.type === "map" ? valueUnder(item, "name") : item));
  if (!names.every((name) => textIn(name))) return node;
  const entries = items.map((item, i) => {
    const zone = item.type === "map" ? withoutKey(item, "name") : emptyMap(item.place);
    const written = entryOf(zone, link);
    const others = itemsIn(written?.value);
    const next: Node = { type: "list", place: item.place, items: [...names.slice(i + 1, i + 2), ...others] as Node[] };
    const value = next.items.length === 0 ? zone : withEntry(zone, written, link, next, item.place);
    return { key: textIn(names[i]) as string, place: item.place, value };
  });
  return { type: "map", place, entries };
}

/** Whether a map says only how the single value is to be taken, as `{ per: fight }` does. */
export function onlyQualifies(node: Node, shape: Shape): boolean {
  const qualifiers = shape.type === "record" ? shape.qualifiers : undefined;
  return (
    qualifiers !== undefined && node.type === "map" && node.entries.every(({ key }) => findKeyword(key, qualifiers))
  );
}

/** When a single value is laid over the map `old`, the one key that it sets: a stat's new start keeps its `per`. */
export function keySetIn(old: Node | undefined, value: Node, shape: Shape): string | undefined {
  const key = shorthandOf(shape);
  if (key === undefined || old?.type !== "map" || value.type !== "scalar") return undefined;
  if (shape.type === "record" && shape.isReplacedWhole) return undefined;
  return entryOf(old, key) !== undefined || onlyQualifies(old, shape) ? key : undefined;
}

/** Adds an entry at the end, unless its key is one of the shape's `leading`, which keep their order at the front. */
export function withAdded(entries: readonly MapEntry[], entry: MapEntry, shape: Shape): MapEntry[] {
  const leading = shape.type === "record" ? shape.leading : undefined;
  if (leading === undefined) return [...entries, entry];
  const rankOf = ({ key }: MapEntry): number => leading.indexOf(findKeyword(key, leading) ?? "");
  const rank = rankOf(entry);
  if (rank < 0) return [...entries, entry];
  return entries.toSpliced(1 + entries.findLastIndex((other) => rankOf(other) >= 0 && rankOf(other) < rank), 0, entry);
}

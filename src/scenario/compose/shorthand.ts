/** Maps that have a short form, or an order to keep. */
import { findKeyword } from "../../schema/messages.js";
import type { Shape } from "../../schema/shape.js";
import { entryOf, type MapEntry, type Node, scalar } from "../parse/tree.js";

export function shorthandOf(shape: Shape): string | undefined {
  return shape.type === "record" ? shape.shorthand : undefined;
}

/** Writes a short form out as its map: `3` becomes `{ start: 3 }`. Any other node comes back as it is. */
export function spelledOut(node: Node, shape: Shape): Node {
  if (node.type !== "scalar") return node;
  const { place, text } = node;
  if (shape.type === "map" && shape.none !== undefined) {
    const entries = findKeyword(text, [shape.none]) ? [] : [{ key: text, place, value: scalar("1", place) }];
    return { type: "map", place, entries };
  }
  const key = shorthandOf(shape);
  return key === undefined ? node : { type: "map", place, entries: [{ key, place, value: node }] };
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

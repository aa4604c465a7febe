import { findKeyword, foldKeyword, foldName } from "../../schema/messages.js";
import { free, type Shape } from "../../schema/shape.js";
import { refuseManyKeys } from "../parse/budget.js";
import { BUILT_IN, type MapEntry, type Node } from "../parse/tree.js";
import { keySetIn, onlyQualifies, spelledOut, withAdded } from "./shorthand.js";

/** Lays a value on `under`: maps merge, lists and scalars replace. The shape says whether keys are keywords or names. */
export function merge(under: Node, laid: Node, shape: Shape): Node {
  const below = onlyQualifies(laid, shape) ? spelledOut(under, shape) : under;
  const over = keySetIn(under, laid, shape) === undefined ? laid : spelledOut(laid, shape);
  if (below.type !== "map" || over.type !== "map") return over;
  const fold = shape.type === "record" ? foldKeyword : foldName;
  let entries: MapEntry[] = [...below.entries];
  const added: MapEntry[] = [];
  const indexes = new Map(entries.map(({ key }, index) => [fold(key), index]));
  for (const entry of over.entries) {
    const index = indexes.get(fold(entry.key));
    // A key is matched once, so that a duplicate in `over` stays a duplicate and is reported.
    indexes.delete(fold(entry.key));
    if (index === undefined) added.push(entry);
    else
      entries[index] = {
        key: entries[index].key,
        place: entry.place,
        value: merge(entries[index].value, entry.value, inner(shape, entry.key)),
        ...(entries[index].isOffer && entry.isOffer && { isOffer: true }),
      };
  }
  for (const entry of added) entries = withAdded(entries, entry, shape);
  refuseManyKeys(entries.filter(({ place, isOffer }) => place.file !== BUILT_IN && !isOffer).length, over.place);
  return { ...over, entries };
}

function inner(shape: Shape, key: string): Shape {
  if (shape.type === "map") return shape.of;
  if (shape.type !== "record") return free;
  const keyword = findKeyword(key, shape.fields);
  return keyword === undefined ? free : shape.fields[keyword].shape;
}

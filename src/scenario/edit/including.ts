import { entryOf, itemsIn, type Node, withEntry } from "../parse/tree.js";
import { listOf } from "./parts.js";
import { restructured } from "./restructure.js";

/** A scenario's text with entries added to its `include`, or taken out of it. */
export function withIncludes(text: string, file: string, change: (included: readonly Node[]) => Node[]): string {
  return restructured(text, file, (tree) => {
    const old = entryOf(tree, "include");
    const included = itemsIn(old?.value).filter((item) => item.type !== "scalar" || item.text !== "");
    const value = listOf(change(included));
    if (value.items.length === included.length) return tree;
    if (old !== undefined) return withEntry(tree, old, "include", value);
    return { ...tree, entries: tree.entries.toSpliced(1, 0, { key: "include", place: value.place, value }) };
  });
}

/**
 * Ways of making a file's text say what a changed tree does, the smallest first. Includes, anchors and params can each
 * spoil one, so the caller reads them back and takes the first that is right.
 */
import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from "yaml";
import { type Problem, quoted } from "../../schema/messages.js";
import { isKitName } from "../compose/kits.js";
import { BUILT_IN, type MapEntry, type MapNode, type Node } from "../parse/tree.js";
import { pairOf, type SourceText, type WrittenPair } from "./source-text.js";

/** The entry in which `after` differs from `before`. Undefined unless the two share all their other entries. */
function changedEntry(before: Node | undefined, after: MapNode): { entry: MapEntry; old?: Node } | undefined {
  if (before?.type !== "map") return undefined;
  const changed = after.entries.filter((entry) => !before.entries.includes(entry));
  if (changed.length !== 1) return undefined;
  const [entry] = changed;
  const old = before.entries.find(({ key }) => key === entry.key)?.value;
  const isKept = after.entries.length === before.entries.length + Number(old === undefined);
  return isKept ? { entry, old } : undefined;
}

/** The item in which `after` differs from `before`, if all of the list is written. A member's also has its template's. */
function changedItem(written: ParsedNode, before: Node | undefined, after: Node) {
  if (!isSeq(written) || before?.type !== "list" || after.type !== "list") return undefined;
  const index = after.items.findIndex((item, i) => item !== before.items[i]);
  if (index < 0 || before.items.length !== written.items.length) return undefined;
  return [written.items[index], before.items[index], after.items[index]] as const;
}

export class Rewrites {
  /** What stood in the way of a rewrite. It is the reason to give if none of them reads back right. */
  obstacle: Problem | undefined;

  /** `value` is the new value itself, within the changed tree. */
  constructor(
    private readonly source: SourceText,
    private readonly file: string,
    private readonly value: Node,
    private readonly followsParams: boolean,
  ) {}

  *at(written: ParsedNode, before: Node | undefined, after: Node, pair?: WrittenPair): Generator<string> {
    const { source } = this;
    if (written.anchor !== undefined) {
      const message = `the anchor &${written.anchor} shares this value with other places, which would change too. Write the value out in place of each *${written.anchor}, or have them all use one param, and vary that.`;
      this.obstacle = { place: source.placeOf(written), message };
    }
    if (isScalar(written) && this.followsParams) yield* this.inParam(String(written.value), before, after);
    const isWhole = after === this.value;
    const change = !isWhole && after.type === "map" ? changedEntry(before, after) : undefined;
    const item = isWhole ? undefined : changedItem(written, before, after);
    if (isMap(written) && change !== undefined && after.type === "map") {
      yield* this.inMap(written, after, change.entry, change.old);
    } else if (item !== undefined) {
      yield* this.at(...item);
    } else {
      if (isAlias(written) && change !== undefined) yield source.overlaid(written, change.entry);
      // A single value may be short for a map that an include has filled out.
      if (isScalar(written) && change?.entry.value === this.value) yield source.replaced(written, this.value, pair);
      yield source.replaced(written, after, pair);
    }
  }

  private *inMap(map: YAMLMap.Parsed, after: MapNode, entry: MapEntry, old: Node | undefined): Generator<string> {
    const pair = pairOf(map, entry.key, old !== undefined);
    if (pair?.value) return yield* this.at(pair.value, old, entry.value, pair);
    const later = old === undefined ? after.entries.slice(after.entries.indexOf(entry) + 1) : [];
    const next = later.map(({ key }) => pairOf(map, key)).find((each) => each !== undefined);
    for (const value of this.overlays(old, entry.value)) yield this.source.inserted(map, { ...entry, value }, next);
  }

  /** A value that is `$name` is best changed in the param. Reading it back shows whether others use that param too. */
  private *inParam(text: string, before: Node | undefined, after: Node): Generator<string> {
    const { root } = this.source;
    const params = text.startsWith("$") && isMap(root) ? pairOf(root, "params")?.value : undefined;
    const pair = isMap(params) ? pairOf(params, text.slice(1), false) : undefined;
    if (pair?.value) yield* this.at(pair.value, before, after, pair);
  }

  /** What to lay over a value that the file does not hold: only what has changed, or failing that the whole. */
  private *overlays(before: Node | undefined, after: Node): Generator<Node> {
    const change = after !== this.value && after.type === "map" ? changedEntry(before, after) : undefined;
    if (change !== undefined && after.type === "map") {
      for (const value of this.overlays(change.old, change.entry.value))
        yield { ...after, entries: [{ ...change.entry, value }] };
    }
    const from = before?.place.file;
    const isIncluded = from !== this.file && from !== BUILT_IN && before?.place.line !== undefined;
    if (after === this.value || !isIncluded || before?.type === "scalar") yield after;
    else if (after.type === "list") {
      const advice = isKitName(String(from))
        ? "Copy the list into your file, or keep the value in a variant."
        : "Have the list take the value from a param, and vary that.";
      const message = `this list is in an included file, which is never written, and ${quoted(this.file)} could only replace the whole of it. ${advice}`;
      this.obstacle = { place: before?.place, message };
    }
  }
}

/** A scenario as written: text values, lists and maps, each with its place. Plain data, so that it can be sent. */

import { foldKeyword, foldName, isSameName, LIMITS, type Place, type Problem, quoted } from "../../schema/messages.js";
import { type Budget, refuseDeep, refuseLongText, refuseManyKeys, writingOut } from "./budget.js";

/** The `file` of values that come with the system. */
export const BUILT_IN = "(built in)";

export interface Scalar {
  type: "scalar";
  /** Empty where a key has no value. Whether it is a number, a die or a name is for its key to say. */
  text: string;
  place: Place;
  /** The param that this value came from. */
  param?: string;
  /** The comment after the value, if that looks like the rest of a name: the `#2` of `Guard #2`. */
  cutOff?: string;
}

export interface List {
  type: "list";
  items: readonly Node[];
  place: Place;
}

export interface MapEntry {
  key: string;
  place: Place;
  value: Node;
  /** Set on a definition that counts only if something names it: see `compose/on-demand.ts`. */
  isOffer?: true;
}

export interface MapNode {
  type: "map";
  entries: readonly MapEntry[];
  place: Place;
}

export type Node = Scalar | List | MapNode;

/**
 * One line of text that is safe in a terminal and in XML. Line breaks become spaces, and other control characters
 * their visible symbols (␛). Every key and value passes through here, so no output has to guard against them.
 */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\v\f\r\u0085\u2028\u2029\p{Zs}]/gu, " ")
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (char) =>
      char < " " ? String.fromCharCode(0x2400 + char.charCodeAt(0)) : "␦",
    )
    .trim();
}

export function scalar(text: string, place: Place): Scalar {
  refuseLongText(text, place);
  return { type: "scalar", text: printable(text), place };
}

export function emptyMap(place: Place): MapNode {
  return { type: "map", entries: [], place };
}

/** None, unless it is a map. */
export function entriesIn(node: Node | undefined): readonly MapEntry[] {
  return node?.type === "map" ? node.entries : [];
}

/** None, unless it is a list. */
export function listItemsIn(node: Node | undefined): readonly Node[] {
  return node?.type === "list" ? node.items : [];
}

/** A single value may stand for a list of one. */
export function itemsIn(node: Node | undefined): readonly Node[] {
  return node?.type === "list" ? node.items : node === undefined ? [] : [node];
}

/** The entry whose key is `keyword`, however it is spelt. */
export function entryOf(map: Node | undefined, keyword: string): MapEntry | undefined {
  const folded = foldKeyword(keyword);
  return entriesIn(map).find(({ key }) => foldKeyword(key) === folded);
}

/** The entry whose key is a name that a designer chose. */
export function entryNamed(map: Node | undefined, name: string): MapEntry | undefined {
  return entriesIn(map).find(({ key }) => isSameName(key, name));
}

/** The value at the end of a row of keywords. */
export function valueUnder(map: Node | undefined, ...keywords: string[]): Node | undefined {
  return keywords.reduce((node, keyword) => entryOf(node, keyword)?.value, map);
}

/** The keys of the map there. */
export function keysUnder(node: Node | undefined, ...keywords: string[]): string[] {
  return entriesIn(valueUnder(node, ...keywords)).map(({ key }) => key);
}

/** A copy of a list or a map with each of its values changed. A single value comes back as it is. */
export function mapValues(node: Node, change: (value: Node) => Node): Node {
  if (node.type === "scalar") return node;
  if (node.type === "list") return { ...node, items: node.items.map((item) => change(item)) };
  return { ...node, entries: node.entries.map((entry) => ({ ...entry, value: change(entry.value) })) };
}

/** A copy of a tree with other text for each single value. */
export function mapTexts(node: Node, textOf: (value: Scalar) => string): Node {
  return node.type === "scalar" ? { ...node, text: textOf(node) } : mapValues(node, (value) => mapTexts(value, textOf));
}

export function withoutKey(map: MapNode, keyword: string): MapNode {
  const left = entryOf(map, keyword);
  return { ...map, entries: map.entries.filter((entry) => entry !== left) };
}

/** The text of a single value. Undefined if it is empty, or if the node is anything else. */
export function textIn(node: Node | undefined): string | undefined {
  return node?.type === "scalar" && node.text !== "" ? node.text : undefined;
}

/** Whether it stands for a key that has no value. */
export function isEmpty(node: Node): boolean {
  return node.type === "scalar" && node.text === "";
}

/** Whether two trees say the same, wherever they are written. */
export function sayTheSame(a: Node, b: Node): boolean {
  if (a.type === "scalar") return b.type === "scalar" && a.text === b.text;
  if (a.type === "list")
    return b.type === "list" && a.items.length === b.items.length && a.items.every((x, i) => sayTheSame(x, b.items[i]));
  return (
    b.type === "map" &&
    a.entries.length === b.entries.length &&
    a.entries.every(({ key, value }, i) => key === b.entries[i].key && sayTheSame(value, b.entries[i].value))
  );
}

/** Every map in a tree, at any depth, the outer ones first. */
export function mapsIn(node: Node | undefined): MapNode[] {
  if (node?.type === "list") return node.items.flatMap(mapsIn);
  return node?.type === "map" ? [node, ...node.entries.flatMap(({ value }) => mapsIn(value))] : [];
}

/** A copy of `map` in which `value` stands in place of `old`'s, or under a new key at the end. */
export function withEntry(
  map: MapNode,
  old: MapEntry | undefined,
  key: string,
  value: Node,
  place = value.place,
): MapNode {
  if (old === undefined) return { ...map, entries: [...map.entries, { key, place, value }] };
  return { ...map, entries: map.entries.map((entry) => (entry === old ? { ...old, value } : entry)) };
}

/** A copy of `map` with `value` at the end of a row of names. Maps are made on the way where there are none. */
export function withValueAt(map: MapNode, [name, ...rest]: readonly string[], value: Node): MapNode {
  const old = entryNamed(map, name);
  const inner = old?.value.type === "map" ? old.value : emptyMap(value.place);
  return withEntry(map, old, name, rest.length === 0 ? value : withValueAt(inner, rest, value));
}

/** The tree of a JavaScript value. `placeOf` is given the keys that lead to each part of it. */
export function treeOf(value: unknown, placeOf: (keys: readonly string[]) => Place): Node {
  const budget = writingOut("parts");
  const convert = (part: unknown, keys: readonly string[]): Node => {
    const place = placeOf(keys.length > LIMITS.nesting ? keys.slice(0, 3) : keys);
    refuseDeep(keys.length, place);
    const isSingle = typeof part !== "object" || part === null;
    const text = isSingle ? String(part ?? "") : "";
    budget(text, place);
    if (isSingle) return scalar(text, place);
    if (Array.isArray(part))
      return { type: "list", items: Array.from(part, (item, i) => convert(item, [...keys, `${i + 1}`])), place };
    const given = (part instanceof Map ? [...part] : Object.entries(part)).filter(([, inner]) => inner !== undefined);
    refuseManyKeys(given.length, place);
    const entries = given.map(([name, inner]) => {
      const key = scalar(String(name), place).text;
      const node = convert(inner, [...keys, key]);
      return { key, place: node.place, value: node };
    });
    return { type: "map", entries, place };
  };
  return convert(value, []);
}

/** Charges a whole tree to `budget`, for one more use of it at `place`, which is `depth` levels down. */
export function spendOn(node: Node, budget: Budget, place: Place, depth = 0): void {
  refuseDeep(depth, place);
  budget(node.type === "scalar" ? node.text : "", place);
  for (const item of listItemsIn(node)) spendOn(item, budget, place, depth + 1);
  for (const { key, value } of entriesIn(node)) {
    budget(key, place);
    spendOn(value, budget, place, depth + 1);
  }
}

/** A tree in YAML's one-line form, for labels and for commands that reproduce a result. */
export function printTree(node: Node): string {
  const inner = (part: Node): string =>
    part.type === "scalar" && !/^[\p{L}\p{N}_$]([\p{L}\p{N}_$ .+-]*)$/u.test(part.text)
      ? JSON.stringify(part.text)
      : printTree(part);
  if (node.type === "scalar") return node.text;
  if (node.type === "list") return `[${node.items.map(inner).join(", ")}]`;
  return `{${node.entries.map(({ key, place, value }) => `${inner(scalar(key, place))}: ${inner(value)}`).join(", ")}}`;
}

/** A problem for each key that repeats an earlier one, once both are folded. */
export function duplicatesIn(entries: readonly MapEntry[], fold: (key: string) => string): Problem[] {
  const seen = new Map<string, MapEntry>();
  return entries.flatMap((entry) => {
    const first = seen.get(fold(entry.key));
    if (first === undefined) {
      seen.set(fold(entry.key), entry);
      return [];
    }
    const where = whereabouts(first.place, entry.place);
    const message =
      first.key === entry.key
        ? `${quoted(entry.key)} is a duplicate of the one${where || " before"}. Keep one.`
        : `${quoted(entry.key)} is a duplicate of ${quoted(first.key)}${where}: they differ only in case or spelling. Keep or rename one.`;
    return [{ place: entry.place, message }];
  });
}

/** The entries of what must be a map of names. `complaint` is for anything else, and a name that repeats is a problem too. */
export function namedEntries(node: Node | undefined, complaint: string, problems: Problem[]): readonly MapEntry[] {
  if (node !== undefined && node.type !== "map") problems.push({ place: node.place, message: complaint });
  problems.push(...duplicatesIn(entriesIn(node), foldName));
  return entriesIn(node);
}

/** Words that lead a reader to a place from the place `from` in the same file: " on line 4". */
function whereabouts({ sheet, line, cell }: Place, from: Place): string {
  if (cell === undefined) return line === undefined ? "" : ` on line ${line}`;
  return ` in row ${line}${sheet === undefined || sheet === from.sheet ? "" : ` of the sheet ${quoted(sheet)}`}`;
}

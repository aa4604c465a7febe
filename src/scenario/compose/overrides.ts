/** Setting the value that a path names. */

import type { System } from "../../engine/system.js";
import { OTHERS } from "../../schema/expression.js";
import {
  findKeyword,
  foldKeyword,
  foldName,
  hint,
  type InputError,
  isSameName,
  listed,
  type Place,
  type Problem,
  quoted,
  refusal,
} from "../../schema/messages.js";
import type { RecordShape, Shape } from "../../schema/shape.js";
import {
  emptyMap,
  entryNamed,
  entryOf,
  listItemsIn,
  type MapEntry,
  type MapNode,
  type Node,
  treeOf,
  withEntry,
} from "../parse/tree.js";
import { Params } from "./params.js";
import { childPath, type Segment, splitPath } from "./path.js";
import { keySetIn, spelledOut, withAdded } from "./shorthand.js";
import { entryName, foreignKey, shapeOfItem } from "./system-keys.js";

export interface Override {
  path: string;
  value: Node;
  /** Where the path was written. */
  place: Place;
}

/** The param that a path names, if it names one. */
export function paramAt(root: MapNode, { path, place }: Pick<Override, "path" | "place">): MapEntry | undefined {
  const params = new Params(root);
  const [first, ...rest] = splitPath(path, place);
  if (rest.length === 0) return params.find(first.text.replace(/^\$/, ""));
  return rest.length === 1 && foldName(first.text) === "params" ? params.find(rest[0].text) : undefined;
}

export function setParam(root: MapNode, param: MapEntry, value: Node): MapNode {
  const params = entryOf(root, "params");
  if (params?.value.type !== "map") return root;
  return withEntry(root, params, "params", withEntry(params.value, param, param.key, value));
}

/** These keys are read before any path is followed, so no path can change them. */
const FIXED = ["system", "include", "onDemand", "variants", "params", "templates"];

/** The keys and positions that lead to a value: the same however its path is spelt, and whatever is renamed. */
export type KeyPath = readonly (string | number)[];

/** A copy of the tree with one value set, the path as the list of settings writes it, and the value that was there. */
export function setPath(root: MapNode, system: System, override: Override) {
  const walk = new PathWalker(system, override, new Params(root));
  const changed = walk.inRecord(root, { type: "record", fields: system.fields }, 0);
  return { root: changed, path: walk.path, keyPath: walk.keyPath as KeyPath, old: walk.old };
}

/** A problem for each of `overrides` that throws away the value of one before it. */
export function overwritesAmong(overrides: readonly Override[], keyPaths: ReadonlyMap<Override, KeyPath>): Problem[] {
  // For each value that has been set, and each map or list around it, the last override that reached it.
  const reached = new Map<string, Override>();
  return overrides.flatMap((override) => {
    const keyPath = keyPaths.get(override) ?? [];
    const earlier = reached.get(JSON.stringify(keyPath));
    for (let length = 1; length <= keyPath.length; length++)
      reached.set(JSON.stringify(keyPath.slice(0, length)), override);
    if (earlier === undefined) return [];
    const message =
      keyPaths.get(earlier)?.length === keyPath.length
        ? `this value is set twice: ${earlier.place.file} sets it too. Keep one.`
        : `this replaces what ${earlier.place.file} has set. Give that one after it, or leave it out.`;
    return [{ place: override.place, message }];
  });
}

/** Follows an override's path down a tree, and copies each map and list on the way with the new value in it. */
class PathWalker {
  /** The part of the path that has been followed. */
  path = "";
  readonly keyPath: (string | number)[] = [];
  old: Node | undefined;
  private readonly segments: Segment[];

  constructor(
    private readonly system: System,
    private readonly override: Override,
    private readonly params: Params,
  ) {
    this.segments = splitPath(override.path, override.place);
  }

  inRecord(node: MapNode, of: RecordShape, at: number): MapNode {
    const { fields } = of;
    const { text } = this.segments[at];
    const keyword = findKeyword(text, fields);
    const params = at === 0 ? this.params.entries.map(({ key }) => key) : [];
    if (keyword === undefined) {
      const keys = Object.keys(fields).filter((key) => at > 0 || !FIXED.includes(key));
      const slip = Object.values(fields)
        .flatMap(({ mistakenAs = [] }) => mistakenAs)
        .find(({ keys }) => findKeyword(text, keys));
      const foreign = slip ? `${quoted(text)} ${slip.advice}` : foreignKey(this.system, text);
      throw foreign
        ? this.fault(foreign)
        : this.missing(at === 0 ? "param or key " : "key ", text, [...params, ...keys]);
    }
    if (at === 0 && keyword === "params") throw this.missing("param ", this.segments[1]?.text ?? "", params);
    if (at === 0 && FIXED.includes(keyword)) throw this.fault(`${keyword} can be changed only in the file.`);
    const { shape, fallback } = fields[keyword];
    this.keyPath.push(keyword);
    const entry = entryOf(node, keyword);
    const current = entry?.value ?? (fallback === undefined ? undefined : treeOf(fallback, () => node.place));
    const value = this.into(current, shape, keyword, at);
    if (entry !== undefined) return withEntry(node, entry, keyword, value);
    return { ...node, entries: withAdded(node.entries, { key: keyword, place: this.override.place, value }, of) };
  }

  /** Steps into `key`, which is segment `at`, and returns its new value. */
  private into(written: Node | undefined, shape: Shape, key: string | number, at: number): Node {
    this.path = childPath(this.path, key);
    const next = at + 1;
    if (next === this.segments.length) return this.replace(written, shape);
    const node = written && spelledOut(written, shape);
    if (shape.type === "list" || shape.type === "steps") return this.inList(node, shape, next);
    if (shape.type !== "record" && shape.type !== "map" && shape.type !== "free") {
      throw this.fault(`${this.path} is a single value, with no ${quoted(this.segments[next].text)} in it.`);
    }
    if (node !== undefined && node.type !== "map") throw this.fault(`${this.path} is not written as a map.`);
    const map = node ?? emptyMap(this.override.place);
    if (shape.type === "record") return this.inRecord(map, shape, next);

    // A key under expect or tolerance may hold several steps of a path, and is spelt as freely as a keyword.
    const rest = this.segments.slice(next).map((segment) => segment.text);
    const whole = shape.type === "free" ? entryOf(map, rest.join(".")) : undefined;
    if (whole !== undefined) {
      this.path = rest.reduce(childPath, this.path);
      this.keyPath.push(...rest.map(foldKeyword));
      return withEntry(map, whole, whole.key, this.override.value);
    }

    // A key under gain, spend or set may hold a dot too, as target.stunned does.
    const isDotted = shape.type === "map" && shape.of.type === "amount" && findKeyword(rest[0], OTHERS) !== undefined;
    const text = isDotted ? rest.join(".") : rest[0];
    const entry = entryNamed(map, text);
    const names = map.entries.map(({ key }) => key);
    if (entry === undefined && shape.type === "map" && !shape.open) throw this.missing("", text, names);
    this.keyPath.push(shape.type === "free" ? foldKeyword(text) : foldName(text));
    const last = isDotted ? this.segments.length - 1 : next;
    const value = this.into(entry?.value, shape.type === "map" ? shape.of : shape, entry?.key ?? text, last);
    return withEntry(map, entry, text, value, this.override.place);
  }

  private replace(old: Node | undefined, shape: Shape): Node {
    const { value } = this.override;
    this.old = old;
    const key = keySetIn(old, value, shape);
    if (key === undefined || old?.type !== "map") return value;
    this.path = childPath(this.path, key);
    this.keyPath.push(key);
    return withEntry(old, entryOf(old, key), key, value, this.override.place);
  }

  private inList(node: Node | undefined, shape: Shape & { type: "list" | "steps" }, at: number): Node {
    const items = listItemsIn(node);
    const names = items.map((item) => entryName(this.system, item, shape));
    const called = (name: string | undefined): number[] =>
      names.flatMap((other, index) =>
        other !== undefined && name !== undefined && isSameName(other, name) ? [index] : [],
      );
    const { text, position = 0 } = this.segments[at];
    const matches = position >= 1 && position <= items.length ? [position - 1] : called(text);
    if (matches.length > 1) {
      const paths = matches.map((index) => childPath(this.path, index));
      const message = `the path is ambiguous: ${quoted(text)} matches ${listed(paths, " and ")}. Name one by its position.`;
      throw refusal(message, this.override.place);
    }
    const choices = names.map((name, index) => name ?? String(index + 1));
    if (node === undefined || matches.length === 0) throw this.missing("entry ", text, choices);
    const [index] = matches;
    this.keyPath.push(index);
    const item = items[index];
    const of = shapeOfItem(this.system, item, shape);
    const value = this.into(item, of, called(names[index]).length === 1 ? (names[index] ?? index) : index, at);
    return { type: "list", place: node.place, items: items.with(index, value) };
  }

  /** `noun` ends in a space, unless it is empty. */
  private missing(noun: string, name: string, known: readonly string[]): InputError {
    return this.fault(`there is no ${noun}${quoted(name)}${this.path && ` in ${this.path}`}. ${hint(name, known)}`);
  }

  private fault(reason: string): InputError {
    return refusal(`the path ${quoted(this.override.path)} names nothing: ${reason}`, this.override.place);
  }
}

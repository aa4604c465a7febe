/** Finding the part of a tree that a path names, and changing it in one file's own tree. */
import type { System } from "../../engine/system.js";
import { findKeyword, indexOfName, isSameName, quoted, refusal } from "../../schema/messages.js";
import { free, record, type Shape } from "../../schema/shape.js";
import { isKitName } from "../compose/kits.js";
import type { Params } from "../compose/params.js";
import { childPath, keysOfPath, type Segment, splitPath } from "../compose/path.js";
import { shorthandOf, spelledOut } from "../compose/shorthand.js";
import { entryName, shapeOfItem } from "../compose/system-keys.js";
import {
  BUILT_IN,
  emptyMap,
  entryNamed,
  entryOf,
  type List,
  listItemsIn,
  type MapNode,
  mapsIn,
  type Node,
  scalar,
  textIn,
  withEntry,
} from "../parse/tree.js";
import type { ScenarioDraft } from "../scenario.js";

/** A value of a tree, or the place for one. */
export interface Part {
  path: string;
  /** Its key, or what it is called in its list. */
  name: string;
  shape: Shape;
  node: Node | undefined;
}

/** Gives the new value for a part, or undefined for none. `own` is what the file has, and `whole` what the scenario has. */
export type PartChange = (own: Node | undefined, whole: Node | undefined) => Node | undefined;

/** The place of a value that is in no file yet. */
export const UNWRITTEN = { file: "control" };

export function listOf(items: readonly (Node | string)[]): List {
  const nodes = items.map((item) => (typeof item === "string" ? scalar(item, UNWRITTEN) : item));
  return { type: "list", items: nodes, place: UNWRITTEN };
}

/** Whether a value stands in the scenario's own files, and does not come with a kit or the game. */
export function isFromFiles(node: Node | undefined): boolean {
  return node !== undefined && node.place.file !== BUILT_IN && !isKitName(node.place.file);
}

export function isListShape(shape: Shape): shape is Shape & { type: "list" | "steps" } {
  return shape.type === "list" || shape.type === "steps";
}

export class PartFinder {
  private readonly system: System;
  private readonly params: Params;
  /** The scenario with its includes, kits and templates laid out. */
  readonly root: Part;

  constructor({ system, params, wholeTree }: ScenarioDraft) {
    this.system = system;
    this.params = params;
    this.root = { path: "", name: "", shape: record(system.fields), node: wholeTree };
  }

  at(path: string): Part {
    return this.along(splitPath(path)).at(-1) ?? this.root;
  }

  /** Each part on the way down from `from`. */
  along(segments: readonly Segment[], from = this.root): Part[] {
    let part = from;
    return segments.map((segment) => {
      part = this.child(part, segment);
      return part;
    });
  }

  child(parent: Part, { text, position }: Segment): Part {
    const { shape } = parent;
    if (isListShape(shape)) {
      const items = this.entries(parent);
      const found = position ? items[position - 1] : items.find(({ name }) => isSameName(name, text));
      return found ?? { path: childPath(parent.path, text), name: text, shape: free, node: undefined };
    }
    const map = this.opened(parent);
    const keyword = shape.type === "record" ? findKeyword(text, shape.fields) : undefined;
    const entry = map?.type === "map" ? entryUnder(map, text, keyword) : undefined;
    const name = keyword ?? entry?.key ?? text;
    const inner = shape.type === "record" && keyword ? shape.fields[keyword].shape : shape.type === "map" && shape.of;
    return { path: childPath(parent.path, name), name, shape: inner || free, node: entry?.value };
  }

  /** The text that a part has under a key. */
  textUnder(parent: Part, key: string): string | undefined {
    return textIn(this.child(parent, { text: key }).node);
  }

  /** The items of a list or the entries of a map, with the paths that the settings have for them. */
  entries(parent: Part): Part[] {
    const { path, shape } = parent;
    const node = this.opened(parent);
    if (node?.type === "map") {
      const of = shape.type === "map" ? shape.of : free;
      return node.entries.map(({ key, value }) => ({ path: childPath(path, key), name: key, shape: of, node: value }));
    }
    if (node?.type !== "list" || !isListShape(shape)) return [];
    const items = node.items.map((item) => (item.type === "scalar" ? this.params.expand(item) : item));
    const names = items.map((item) => entryName(this.system, item, shape) ?? textIn(item) ?? "");
    return items.map((item, i) => {
      const isUnique = names[i] !== "" && names.filter((name) => isSameName(name, names[i])).length === 1;
      const own = childPath(path, isUnique ? names[i] : i);
      return { path: own, name: names[i], shape: shapeOfItem(this.system, item, shape), node: node.items[i] };
    });
  }

  /** Its value, with a param or a short form written out. */
  opened({ node, shape }: Pick<Part, "node" | "shape">): Node | undefined {
    const value = node?.type === "scalar" ? this.params.expand(node) : node;
    if (value?.type !== "scalar" || shape.type !== "list") return value && spelledOut(value, shape);
    return listOf(value.text.split(",").map((text) => scalar(text, value.place)));
  }

  /** Whether a part is a member or an ally whose lists are joined to a template's, and do not replace them. */
  takesTemplate({ node, shape }: Part): boolean {
    return shape.type === "record" && "exposure" in shape.fields && node?.type === "map" && !!entryOf(node, "base");
  }

  /** The entries that a foe has in one of its lists from its bases, as those have them. */
  inherited(foe: Part, key: string): Part[] {
    const base = this.baseOf(foe);
    if (base === undefined) return [];
    const lacked = this.entries(this.child(foe, { text: "without" })).map(({ name }) => name);
    const all = [...this.inherited(base, key), ...this.entries(this.child(base, { text: key }))];
    return all.filter(({ name }) => indexOfName(name, lacked) < 0);
  }

  /** The foe that a foe names as its `base`, unless that is itself, as it may be for a built-in. */
  baseOf(foe: Part): Part | undefined {
    const base = foe.path.startsWith("foes.") ? this.textUnder(foe, "base") : undefined;
    return base === undefined || isSameName(base, foe.name) ? undefined : this.at(childPath("foes", base));
  }

  /** A file's own tree with one part changed. A list that the file does not have is first copied into it. */
  changed(tree: MapNode, segments: readonly Segment[], change: PartChange): Node {
    return this.within({ ...this.root, node: tree }, this.root, segments, change) ?? tree;
  }

  private within(
    own: Part,
    whole: Part,
    [segment, ...rest]: readonly Segment[],
    change: PartChange,
    isJoined = false,
  ): Node | undefined {
    if (segment === undefined) return change(own.node, whole.node);
    const below = this.child(whole, segment);
    const into = (part: Part) => this.within(part, below, rest, change, this.takesTemplate(whole));
    if (isListShape(whole.shape)) {
      if (below.node === undefined) throw refusal(`${quoted(segment.text)} has been removed already.`);
      const list = this.opened(own) ?? (isJoined ? undefined : this.opened(whole));
      const items = listItemsIn(list);
      const mine = this.entries({ ...own, node: list });
      const isWhole = items.length === this.entries(whole).length && !isJoined;
      const isIt = ({ path }: Part) => isSameName(path, below.path) && (isWhole || !segment.position);
      const index = mine.findIndex(isIt);
      const item = into({ ...below, node: index < 0 ? this.standInFor(below, segment) : items[index] });
      if (index < 0 && item === undefined) throw fromTemplate(below);
      // At the front, an entry that only changes the template's leaves the order of the others as it is.
      return listOf(items.toSpliced(Math.max(0, index), Number(index >= 0), ...(item ? [item] : [])));
    }
    const opened = this.opened(own);
    const map = opened?.type === "map" ? opened : emptyMap(UNWRITTEN);
    const entry = entryUnder(map, below.name, whole.shape.type === "record" ? below.name : undefined);
    const value = into({ ...below, node: entry?.value });
    if (value !== undefined) return withEntry(map, entry, below.name, value);
    const entries = map.entries.filter((other) => other !== entry);
    // An empty map goes too, unless its name alone declares something.
    return entries.length > 0 || (own.node !== undefined && this.isDeclaration(whole))
      ? { ...map, entries }
      : undefined;
  }

  /** Whether a part is a zone, an outcome or a foe that the scenario's files declare, and do not only change. */
  isDeclaration({ path, name, node }: Part): boolean {
    const keys = path === "" ? [] : keysOfPath(path);
    if (keys[0] === "chain") return keys.at(-2) === "map" || keys.at(-2) === "outcomes";
    const hasKits = mapsIn(node).some(({ entries }) => entries.some(({ place }) => isKitName(place.file)));
    return keys[0] === "foes" && keys.length === 2 && !hasKits && !Object.hasOwn(this.system.builtInFoes, name);
  }

  /** The least that a member must write to be laid over an entry of its template's list. */
  private standInFor(part: Part, { position }: Segment): Node {
    const item = this.opened(part);
    if (item?.type !== "map" || position !== undefined) throw fromTemplate(part);
    const key = entryOf(item, "name") ?? entryOf(item, shorthandOf(part.shape) ?? "name");
    return { ...item, entries: key ? [key] : [] };
  }
}

function entryUnder(map: MapNode, name: string, keyword: string | undefined) {
  return keyword === undefined ? entryNamed(map, name) : entryOf(map, keyword);
}

function fromTemplate({ name }: Part): Error {
  return refusal(`${quoted(name)} comes with the member's template, and stays as long as that does.`);
}

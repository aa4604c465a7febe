/** Ready-made members. A template is laid under each member that names it as its `base`, at that member's `level`. */

import type { System } from "../../engine/system.js";
import { creatureFields } from "../../schema/effects.js";
import {
  findKeyword,
  foldName,
  gather,
  hint,
  indexOfName,
  type Problem,
  quoted,
  refusal,
} from "../../schema/messages.js";
import type { RecordShape, Shape } from "../../schema/shape.js";
import { parseNumber } from "../parse/numbers.js";
import {
  entryOf,
  type List,
  type MapEntry,
  type MapNode,
  mapTexts,
  mapValues,
  type Node,
  namedEntries,
  printTree,
  textIn,
  valueUnder,
  withEntry,
  withoutKey,
} from "../parse/tree.js";
import { merge } from "./merge.js";
import type { Override } from "./overrides.js";
import type { Params } from "./params.js";
import { splitPath } from "./path.js";
import { spelledOut } from "./shorthand.js";
import { entryName } from "./system-keys.js";

const LEVEL = /\$level(?![\p{L}\p{M}\p{N}_])/giu;
const OF_THE_MEMBER = ["base", "level", "without"];

export class Templates {
  private readonly all: readonly MapEntry[];
  private readonly member: RecordShape;

  constructor(
    root: MapNode,
    private readonly system: System,
    private readonly params: Params,
    private readonly problems: Problem[],
  ) {
    this.all = namedEntries(valueUnder(root, "templates"), "templates is a map, as in { scout: { hp: 8 } }.", problems);
    this.member = (system.fields.party.shape as Shape & { type: "list" }).of as RecordShape;
  }

  /** Whether a path may name something that a template brings. Any other is followed first, since it may pick the template. */
  mayLeadInto({ path, place }: Override): boolean {
    const keys = this.all.length === 0 ? [] : (gather([], () => splitPath(path, place)) ?? []);
    const isInside = ({ text }: { text: string }): boolean => {
      const key = findKeyword(text, this.member.fields);
      if (key === undefined || key === "without") return false;
      return key in creatureFields || this.member.fields[key].shape.type === "list";
    };
    return keys.slice(2).some(isInside);
  }

  /** The tree without its `templates`, and with each member and ally written out. */
  layUnderMembers(root: MapNode): MapNode {
    const members = (list: Node): Node =>
      list.type === "list" ? mapValues(list, (item) => (item.type === "map" ? this.writtenOut(item) : item)) : list;
    const inSteps = (node: Node): Node => {
      const isOfAllies = node.type === "map" && entryOf(node, "allies") && entryOf(node, "members");
      return isOfAllies ? changed(node, "members", members) : mapValues(node, inSteps);
    };
    return changed(changed(withoutKey(root, "templates"), "party", members), "chain", inSteps);
  }

  private writtenOut(member: MapNode): Node {
    const [first, ...rest] = gather(this.problems, () => this.layersFor(member)) ?? [];
    if (first === undefined) return member;
    // Things go only once the levels are joined, since each level's entries are placed by those before.
    const template = rest.reduce((under, over) => this.laid(under, over), first);
    return this.laid(this.less(template, lackedBy(member).map(foldedText)), member);
  }

  /** Its template, and then what that gains at each level up to its own. */
  private layersFor(member: MapNode): MapNode[] {
    const [base, written, without] = OF_THE_MEMBER.map((key) => entryOf(member, key));
    const name = textIn(base?.value);
    if (base === undefined && written !== undefined)
      throw refusal("level says how much of its base a member takes, and this one has no base.", written.place);
    if (base === undefined && without !== undefined)
      throw refusal("without names what a member lacks of its base, and this one has no base.", without.place);
    if (base === undefined || name === undefined) return [];
    const names = this.all.map(({ key }) => key);
    const found = this.all[indexOfName(name, names)];
    const advice = names.length > 0 ? hint(name, names) : "Declare it under templates, or include a kit that does.";
    if (found === undefined) throw refusal(`unknown template ${quoted(name)}. ${advice}`, base.value.place);

    // A level that is no whole number is refused as the member is read.
    const level = Math.max(1, Math.floor(parseNumber(textIn(written?.value) ?? "") ?? 1));
    // In a template, `$level` is the member's level, whatever params there are.
    const atLevel = mapTexts(found.value, ({ text }) => text.replace(LEVEL, String(level)));
    const template = asMap(this.params.expand(atLevel), "a template", "{ hp: 8 }");
    const rows = rowsOf(template);
    const last = rows.at(-1)?.level ?? level;
    if (level > last)
      throw refusal(`the levels of ${quoted(found.key)} go up to ${last}, not ${level}.`, written?.value.place);
    const all = [{ level: 1, keys: withoutKey(template, "levels") }, ...rows];
    for (const own of all.flatMap(({ keys }) => OF_THE_MEMBER.flatMap((key) => entryOf(keys, key) ?? [])))
      throw refusal(`${own.key} is a key of the member that takes a template, and not of the template.`, own.place);
    // A name counts at whatever level the template gains it, so that the member's level can be varied.
    const held = all.flatMap(({ keys }) => keys.entries.flatMap((entry) => this.namesIn(entry)));
    for (const item of lackedBy(member).filter((each) => !held.includes(foldedText(each))))
      throw refusal(
        `${quoted(found.key)} has no ${quoted(printTree(item))}. Take that name out of without.`,
        item.place,
      );
    return all.filter((row) => row.level <= level).map(({ keys }) => keys);
  }

  /** A template less the entries of its lists that have these folded names. */
  private less(template: MapNode, lacked: readonly string[]): MapNode {
    const entries = template.entries.map((entry) => {
      const names = this.namesIn(entry);
      if (!names.some((name) => lacked.includes(name))) return entry;
      const list = asList(entry.value);
      return { ...entry, value: { ...list, items: list.items.filter((_, i) => !lacked.includes(names[i])) } };
    });
    return { ...template, entries };
  }

  /** The folded names of what a member has under a key, if that is a list. */
  private namesIn({ key, value }: MapEntry): string[] {
    const shape = this.shapeOf(key);
    return shape?.type === "list" ? asList(value).items.map((item) => this.nameOf(item, shape)) : [];
  }

  private shapeOf(key: string): Shape | undefined {
    return this.member.fields[findKeyword(key, this.member.fields) ?? ""]?.shape;
  }

  private nameOf(item: Node, list: Shape): string {
    return foldName(entryName(this.system, item, list) ?? textIn(item) ?? "");
  }

  /** As one file is laid over another, except that a member's lists are joined. */
  private laid(under: MapNode, over: MapNode): MapNode {
    const entries = over.entries.map((entry) => {
      const shape = this.shapeOf(entry.key);
      const below = valueUnder(under, entry.key);
      if (shape?.type !== "list" || below === undefined) return entry;
      return { ...entry, value: this.joined(asList(below), asList(entry.value), shape) };
    });
    return merge(under, { ...over, entries }, this.member) as MapNode;
  }

  /** An entry with a name that is there already is laid over that one. New ones go before the next such, or else first. */
  private joined(under: List, over: List, shape: Shape & { type: "list" }): List {
    const nameOf = (item: Node): string => this.nameOf(item, shape);
    const items = [...under.items];
    let fresh: Node[] = [];
    for (const item of over.items) {
      const index = nameOf(item) === "" ? -1 : items.findIndex((other) => nameOf(other) === nameOf(item));
      if (index < 0) fresh.push(item);
      else {
        const known = item.type === "map" ? merge(spelledOut(items[index], shape.of), item, shape.of) : items[index];
        items.splice(index, 1, ...fresh, known);
        fresh = [];
      }
    }
    return { ...over, items: [...fresh, ...items] };
  }
}

function lackedBy(member: MapNode): readonly Node[] {
  const without = valueUnder(member, "without");
  return without === undefined ? [] : asList(without).items;
}

function foldedText(node: Node): string {
  return foldName(printTree(node));
}

/** A template's `levels`, lowest first. */
function rowsOf(template: MapNode): { level: number; keys: MapNode }[] {
  const levels = valueUnder(template, "levels");
  const example = "{ 2: { stats: { luck: 1 } } }";
  const rows = (levels === undefined ? [] : asMap(levels, "levels", example).entries).map(({ key, place, value }) => {
    if (!/^[1-9]\d*$/.test(key)) throw refusal(`${quoted(key)} is not a level. Write levels: ${example}.`, place);
    return { level: Number(key), keys: asMap(value, "a level", "{ stats: { luck: 1 } }") };
  });
  return rows.sort((a, b) => a.level - b.level);
}

function asMap(node: Node, what: string, example: string): MapNode {
  if (node.type !== "map") throw refusal(`${what} is a map, as in ${example}.`, node.place);
  return node;
}

/** A single value, or several with commas, may stand for a list. */
function asList(node: Node): List {
  if (node.type === "list") return node;
  const items = node.type === "map" ? [node] : node.text.split(",").map((text) => ({ ...node, text: text.trim() }));
  return { type: "list", place: node.place, items };
}

function changed(map: MapNode, keyword: string, change: (value: Node) => Node): MapNode {
  const entry = entryOf(map, keyword);
  return entry === undefined ? map : withEntry(map, entry, keyword, change(entry.value));
}

/** A scenario's party and foes as tables, which can be included in their place. */

import { findKeyword, foldName } from "../../schema/messages.js";
import type { RecordShape } from "../../schema/shape.js";
import { paramAt } from "../compose/overrides.js";
import type { Params } from "../compose/params.js";
import {
  entriesIn,
  listItemsIn,
  type MapEntry,
  type MapNode,
  mapTexts,
  type Node,
  printTree,
  type Scalar,
  scalar,
  textIn,
  valueUnder,
  withEntry,
  withoutKey,
} from "../parse/tree.js";
import type { Scenario } from "../scenario.js";
import { pathOf, yieldingKeysOf } from "./columns.js";
import { DeclaredNames } from "./declared.js";
import { cellFor } from "./row-names.js";

export interface WrittenTable {
  /** Its file's stem. */
  name: "party" | "foes";
  columns: string[];
  rows: string[][];
}

/** A table needs nothing else of the scenario than the abilities, stats and params that it names. */
export function tablesOf({ draft }: Scenario): WrittenTable[] {
  const { source, tree, params, system } = draft;
  // A value goes on following its param, unless a param has been set to what the file does not say.
  const isSet = source.overrides.some((override) => paramAt(tree, override) !== undefined);
  const written = (key: string): Node | undefined => {
    const node = valueUnder(tree, key);
    return node && mapTexts(node, (each) => (isSet ? withoutParams(each.text, params) : asParam(each)));
  };
  const declared = new DeclaredNames(system, []);
  const members = listItemsIn(written("party")).map((member): [string, MapNode] => {
    const rest = withoutKey(member as MapNode, "name");
    // A name alone would be taken for a heading.
    const keys = rest.entries.length > 0 ? rest : withEntry(rest, undefined, "count", scalar("1", rest.place));
    return [textIn(valueUnder(member, "name")) ?? "", keys];
  });
  const kinds = entriesIn(written("foes")).map(({ key, value }): [string, MapNode] => [key, value as MapNode]);
  const stats = [...(draft.spec.stats?.keys() ?? [])];
  return [
    { name: "party", ...tableOf("member", members, declared.shapeOf("member"), stats) },
    { name: "foes", ...tableOf("foe", kinds, declared.shapeOf("foe"), stats) },
  ];
}

function asParam({ text, param }: Scalar): string {
  return param === undefined ? text : `$${param}`;
}

/** Writes each param's value in its place, in brackets, since an expression takes a param as a whole. */
function withoutParams(text: string, params: Params, within: readonly string[] = []): string {
  return text.replace(/\$([\p{L}_][\p{L}\p{N}_]*)/gu, (mention, name) => {
    const value = within.includes(name) ? undefined : params.find(name)?.value;
    return value?.type === "scalar" ? `(${withoutParams(value.text, params, [...within, name])})` : mention;
  });
}

function tableOf(kind: string, named: readonly [string, MapNode][], shape: RecordShape, stats: readonly string[]) {
  const rows = named.map(([, { entries }]) => entries.flatMap((entry) => cellsOf(entry, shape)));
  // Columns follow the order in which the row's keys are declared. Of headings that fold alike, the first is kept.
  const cells = Object.keys(shape.fields).flatMap((key) => rows.flat().filter((cell) => cell.key === key));
  const headings = new Map<string, string>();
  for (const { heading } of cells) if (!headings.has(foldName(heading))) headings.set(foldName(heading), heading);
  // Without a column of its own, such a stat would take the key's.
  for (const stat of stats.map(foldName).filter((name) => yieldingKeysOf(shape).includes(name) && headings.has(name)))
    if (!headings.has(`stats.${stat}`)) headings.set(`stats.${stat}`, `stats.${stat}`);
  return {
    columns: [kind, ...headings.values()],
    rows: rows.map((row, i) => {
      const texts = new Map(row.map(({ heading, text }) => [foldName(heading), text]));
      return [cellFor(named[i][0], kind), ...[...headings.keys()].map((heading) => texts.get(heading) ?? "")];
    }),
  };
}

/** The cells for one key of a row: one for each entry if its value is a map, and otherwise one. */
function cellsOf({ key: spelt, value }: MapEntry, row: RecordShape): { key: string; heading: string; text: string }[] {
  const key = findKeyword(spelt, row.fields) as string;
  if (value.type !== "map" || value.entries.length === 0) return [{ key, heading: key, text: cellText(value) }];
  const { shape } = row.fields[key];
  return value.entries.map((entry) => {
    const inner = shape.type === "record" ? findKeyword(entry.key, shape.fields) : undefined;
    return { key, heading: pathOf({ keys: [key, inner ?? entry.key] }), text: cellText(entry.value) };
  });
}

function cellText(node: Node): string {
  const isWord = (item: Node): boolean => item.type === "scalar" && /^\p{L}[\p{L}\p{N} _-]*$/u.test(item.text);
  if (node.type !== "list" || node.items.length === 0 || !node.items.every(isWord)) return printTree(node);
  return node.items.map(printTree).join(", ");
}

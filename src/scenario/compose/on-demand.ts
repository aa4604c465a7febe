/**
 * What a kit defines is only on offer, and so is what a file with `onDemand` does. An offer joins the scenario once
 * something in the scenario names it. The rest is never checked, compiled, listed or sent.
 */

import type { DefiningKey, Offered } from "../../schema/checks.js";
import { getOrMake, memoised } from "../../schema/collections.js";
import { findKeyword, foldKeyword, foldName } from "../../schema/messages.js";
import { LETTER } from "../parse/scanner.js";
import { entryOf, itemsIn, type MapEntry, type MapNode, type Node, textIn, valueUnder } from "../parse/tree.js";
import type { Override } from "./overrides.js";
import type { Params } from "./params.js";
import { keysOfPath } from "./path.js";

const SECTIONS: readonly DefiningKey[] = ["foes", "abilities", "statuses", "decks"];
/** Top-level keys that name nothing. A variant's names count once it is laid over the scenario. */
const UNREAD = ["variants", "name", "seed", "attribution"];
/** Keys whose value may read like the name of a definition, but never puts that to use. */
const NEVER_TAKING = [
  "name",
  "fight",
  "tags",
  "text",
  "say",
  "unmodelled",
  "if",
  "when",
  "where",
  "while",
  "immune",
  "remove",
  "without",
];
const WORDS = new RegExp(`${LETTER}+`, "gu");
/** What follows the bracket of `killed(…)`, `count(…)` or the like. */
const ARGUMENTS = new RegExp(String.raw`(?<=${LETTER} *\()`, "u");

function wordsIn(text: string): string[] {
  return foldName(text).match(WORDS) ?? [];
}

/** A name as its words alone, so that it is found however an expression quotes it. */
function keyOf(name: string): string {
  return wordsIn(name).join(" ");
}

/** Those of the names that a single value may be: itself, or each of a list that is written with commas alone. */
function keysIn(node: Node | undefined): string[] {
  const text = textIn(node) ?? "";
  return [text, ...(text.includes(",") ? text.split(",") : [])].map(keyOf);
}

function sectionsIn(tree: MapNode): [DefiningKey, MapNode][] {
  return tree.entries.flatMap(({ key, value }): [DefiningKey, MapNode][] => {
    const section = findKeyword(key, SECTIONS);
    return section !== undefined && value.type === "map" ? [[section, value]] : [];
  });
}

/** A copy of the tree with each definition changed, or left out. A section that loses all of them goes too. */
function withDefinitions(tree: MapNode, change: (entry: MapEntry, section: DefiningKey) => MapEntry | []): MapNode {
  const sections = new Map<Node, DefiningKey>(sectionsIn(tree).map(([section, map]) => [map, section]));
  const entries = tree.entries.flatMap((top) => {
    const section = sections.get(top.value);
    if (section === undefined || top.value.type !== "map" || top.value.entries.length === 0) return top;
    const kept = top.value.entries.flatMap((entry) => change(entry, section));
    return kept.length === 0 ? [] : { ...top, value: { ...top.value, entries: kept } };
  });
  return { ...tree, entries };
}

/** One file's tree with its definitions on offer. An ability that is handed out with `for` needs no naming. */
export function onOffer(tree: MapNode): MapNode {
  return withDefinitions(tree, (entry) => {
    const isHandedOut = entryOf(entry.value, "for") !== undefined;
    return isHandedOut || keyOf(entry.key) === "" ? entry : { ...entry, isOffer: true };
  });
}

function hasOffers(tree: MapNode): boolean {
  return sectionsIn(tree).some(([, { entries }]) => entries.some(({ isOffer }) => isOffer));
}

/** The tree in which an offer is the scenario's own if it changes a built-in foe, or an override's path leads into it. */
export function withChangedTaken(
  tree: MapNode,
  builtInFoes: readonly string[],
  overrides: readonly Override[],
): MapNode {
  if (!hasOffers(tree)) return tree;
  const overridden = overrides.map(({ path, place }) => keysOfPath(path, place));
  const paths = [...builtInFoes.map((name) => ["foes", name]), ...overridden];
  const taken = new Set(paths.map(([section, name = ""]) => `${foldKeyword(section)}.${foldName(name)}`));
  return withDefinitions(tree, (entry, section) =>
    entry.isOffer && taken.has(`${section}.${foldName(entry.key)}`) ? { ...entry, isOffer: undefined } : entry,
  );
}

/** The tree with only the offers that it names, directly or through others, and the names of those that are left. */
export function withoutUnnamed(tree: MapNode, params: Params): { tree: MapNode; offered: Offered } {
  if (!hasOffers(tree)) return { tree, offered: {} };
  const demand = new Demand(tree, params);
  const offered: Offered = {};
  const named = withDefinitions(tree, (entry, section) => {
    const taken = entry.isOffer ? demand.taken.get(entry) : entry;
    if (taken !== undefined) return taken;
    if (demand.mentioned.has(entry)) return bareStatus(entry, params);
    offered[section] ??= [];
    offered[section].push(entry.key);
    return [];
  });
  return { tree: named, offered };
}

/** Of a status that nobody can have, only what `remove` and expressions find it by. */
function bareStatus({ key, place, value }: MapEntry, params: Params): MapEntry {
  const tags = entryOf(value, "tags");
  return { key, place, value: params.expand({ type: "map", place, entries: tags === undefined ? [] : [tags] }) };
}

/** A study builds thousands of scenarios from the same entries. */
const keyOfEntry = memoised(({ key }: MapEntry) => keyOf(key));

/**
 * Follows names from a scenario's own values through its offers. The tree has not been checked yet, so this goes by
 * text. It may take an offer that is not needed, which does no harm, but misses none that is.
 */
class Demand {
  /** Each offer that is named, as the scenario's own entry with its params filled in. */
  readonly taken = new Map<MapEntry, MapEntry>();
  /** The statuses that rules ask about or guard against. Unless one is taken too, nobody can have it. */
  readonly mentioned = new Set<MapEntry>();
  private readonly offers = new Map<string, { section: DefiningKey; entry: MapEntry }[]>();
  /** A status for each tag, since `remove` must find one. */
  private readonly tagged = new Map<string, MapEntry>();
  private mostWords = 0;

  constructor(
    tree: MapNode,
    private readonly params: Params,
  ) {
    for (const [section, { entries }] of sectionsIn(tree))
      for (const entry of entries) if (entry.isOffer) this.index(section, entry);
    for (const { key, value } of tree.entries) if (findKeyword(key, UNREAD) === undefined) this.follow(value, key);
    // This also comes to the entries that are added on the way.
    for (const { value } of this.taken.values()) this.follow(value, "");
  }

  private index(section: DefiningKey, entry: MapEntry): void {
    const key = keyOfEntry(entry);
    getOrMake(this.offers, key, () => []).push({ section, entry });
    this.mostWords = Math.max(this.mostWords, key.split(" ").length);
    const tags = section === "statuses" ? valueUnder(entry.value, "tags") : undefined;
    for (const tag of itemsIn(tags).flatMap(keysIn)) if (!this.tagged.has(tag)) this.tagged.set(tag, entry);
  }

  /** `under` is the key that the value belongs to. */
  private follow(node: Node, under: string): void {
    if (node.type === "list") for (const item of node.items) this.follow(item, under);
    else if (node.type === "map") for (const entry of node.entries) this.followEntry(entry);
    else {
      for (const key of keysIn(node)) {
        const tagged = foldKeyword(under) === "remove" ? this.tagged.get(key) : undefined;
        if (tagged !== undefined) this.mentioned.add(tagged);
        if (findKeyword(under, NEVER_TAKING) === undefined) this.take(this.named(key, SECTIONS));
      }
      this.followExpression(node.text);
    }
  }

  private followEntry({ key, value, isOffer }: MapEntry): void {
    if (isOffer) return;
    this.take(this.named(keyOf(key), ["foes"]));
    this.follow(value, key);
  }

  /** A status may be read anywhere in an expression. Any other name stands right after a bracket. */
  private followExpression(text: string): void {
    const words = wordsIn(text);
    for (const i of words.keys())
      for (const status of this.leading(words.slice(i), ["statuses"])) this.mentioned.add(status);
    for (const rest of text.includes("(") ? text.split(ARGUMENTS).slice(1) : [])
      this.take(this.leading(wordsIn(rest), ["foes", "abilities", "decks"]));
  }

  /** The offers whose names these words begin with. */
  private leading(words: readonly string[], sections: readonly DefiningKey[]): MapEntry[] {
    return words.slice(0, this.mostWords).flatMap((_, i) => this.named(words.slice(0, i + 1).join(" "), sections));
  }

  private named(key: string, sections: readonly DefiningKey[]): MapEntry[] {
    return (this.offers.get(key) ?? []).flatMap(({ section, entry }) => (sections.includes(section) ? entry : []));
  }

  private take(offers: readonly MapEntry[]): void {
    for (const offer of offers) {
      const { key, place, value } = offer;
      if (!this.taken.has(offer)) this.taken.set(offer, { key, place, value: this.params.expand(value) });
    }
  }
}

/** Makes any change to one file's own tree in its text, by small splices that leave the rest and its comments alone. */
import { isMap, isSeq, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";
import { gather, refusal } from "../../schema/messages.js";
import type { List, MapNode, Node } from "../parse/tree.js";
import { parseYaml } from "../parse/yaml-to-tree.js";
import { pairOf, SourceText, type WrittenPair } from "./source-text.js";

const MOST_SPLICES = 500;

/** The text is read back after each splice, and is returned only once it says what the changed tree does. */
export function restructured(text: string, file: string, change: (tree: MapNode) => Node): string {
  const tree = parseYaml(text, file);
  if (tree?.type !== "map") return text;
  const wanted = change(tree);
  let edited = text;
  for (let splices = 0; splices < MOST_SPLICES; splices++) {
    const read = gather([], () => parseYaml(edited, file));
    if (!read) break;
    const source = new SourceText(edited, file);
    const next = new Splicer(source).at(source.root as ParsedNode, read, wanted);
    if (next === undefined) return edited;
    edited = next;
  }
  throw refusal("the way that this file is written leaves no safe way to do that. Change it in the text.", { file });
}

/** Each method gives the text with the first difference mended, or undefined if there is none. */
class Splicer {
  constructor(private readonly source: SourceText) {}

  at(written: ParsedNode, now: Node, wanted: Node, pair?: WrittenPair): string | undefined {
    if (this.isSame(now, wanted)) return undefined;
    if (isSeq(written) && now.type === "list" && wanted.type === "list" && wanted.items.length > 0)
      return this.inList(written, now, wanted);
    if (isMap(written) && now.type === "map" && wanted.type === "map" && wanted.entries.length > 0)
      return this.inMap(written, now, wanted, pair);
    return this.source.replaced(written, wanted, pair);
  }

  private inMap(written: YAMLMap.Parsed, now: MapNode, wanted: MapNode, own?: WrittenPair): string | undefined {
    const { source } = this;
    const under = (map: MapNode, name: string) => map.entries.find(({ key }) => key === name);
    const pairFor = (key: string) => pairOf(written, key, false);
    const lost = now.entries.find(({ key }) => !under(wanted, key));
    const gained = wanted.entries.find(({ key }) => !under(now, key));
    if (lost !== undefined) {
      const pair = pairFor(lost.key);
      // A key that an alias brings can go only if the map is written out.
      if (pair === undefined) return source.replaced(written, wanted, own);
      const isRenamed = gained !== undefined && wanted.entries.indexOf(gained) === now.entries.indexOf(lost);
      if (isRenamed) return source.withKey(pair, gained.key);
      if (written.items.length > 1) return source.withoutPair(written, pair);
    }
    if (gained !== undefined) {
      const later = wanted.entries.slice(wanted.entries.indexOf(gained) + 1);
      return source.inserted(written, gained, later.map(({ key }) => pairFor(key)).find(Boolean));
    }
    for (const entry of wanted.entries) {
      const old = under(now, entry.key)?.value as Node;
      const pair = pairFor(entry.key);
      if (!pair?.value && !this.isSame(old, entry.value)) return source.inserted(written, entry);
      const text = pair?.value && this.at(pair.value, old, entry.value, pair);
      if (text) return text;
    }
    return undefined;
  }

  private inList(written: YAMLSeq.Parsed, { items }: List, wanted: List): string | undefined {
    const { source } = this;
    const differs = (item: Node, i: number, others: readonly Node[]) => !others[i] || !this.isSame(item, others[i]);
    if (items.length > wanted.items.length)
      return source.without(
        written,
        items.findIndex((item, i) => differs(item, i, wanted.items)),
      );
    // A new item goes to the end, and is then swapped into its place.
    if (items.length < wanted.items.length)
      return source.appended(written, wanted.items.find((item, i) => differs(item, i, items)) as Node);
    for (const [i, item] of wanted.items.entries()) {
      if (!differs(item, i, items)) continue;
      const from = items.findIndex((other, j) => j > i && this.isSame(other, item) && differs(other, j, wanted.items));
      if (from >= 0) return source.swapped(written, i, from);
      const text = this.at(written.items[i], items[i], item);
      if (text !== undefined) return text;
    }
    return undefined;
  }

  private isSame(a: Node, b: Node): boolean {
    return this.source.printer.value(a) === this.source.printer.value(b);
  }
}

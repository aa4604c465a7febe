/** From YAML or JSON text to a tree. */

import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from "yaml";
import { foldName, hint, InputError, type Place, type Problem, quoted, refusal } from "../../schema/messages.js";
import { refuseDeep, refuseManyKeys, writingOut } from "./budget.js";
import { tidy } from "./tidy-text.js";
import { isEmpty, itemsIn, type MapEntry, type Node, printable, scalar, spendOn } from "./tree.js";
import { NOT_UTF8, nameLikeComment, type PlaceAt, parseSyntax, tightColon } from "./yaml-syntax.js";

const IS_A_TAG = 'is a YAML tag, which scenarios do not use. Write not for "!", or quote the text.';

/** Null if the text holds nothing. */
export function parseYaml(source: string, file: string): Node | null {
  const text = tidy(source);
  const { contents, placeAt } = parseSyntax(text, file);
  const converter = new Converter(text, placeAt);
  const tree = converter.convert(contents, placeAt(0), 0);
  if (converter.problems.length > 0) throw new InputError(converter.problems);
  return isEmpty(tree) ? null : tree;
}

/** A value given in a flag: plain text, unless it is a list, a map or in quotes. */
export function parseValue(text: string, place: Place): Node {
  if (!/^\s*[[{"']/.test(text)) return scalar(text, place);
  const relocate = (node: Node): Node => {
    if (node.type === "scalar") return { ...node, place };
    if (node.type === "list") return { ...node, place, items: node.items.map(relocate) };
    return { ...node, place, entries: node.entries.map(({ key, value }) => ({ key, place, value: relocate(value) })) };
  };
  return relocate(parseYaml(text, place.file) ?? scalar("", place));
}

class Converter {
  readonly problems: Problem[] = [];
  /** Null while the anchored value is still being read. */
  private readonly anchors = new Map<string, Node | null>();
  private readonly budget = writingOut("aliases");

  constructor(
    private readonly text: string,
    private readonly placeAt: PlaceAt,
  ) {}

  convert(source: ParsedNode | null, near: Place, depth: number): Node {
    if (source === null) return scalar("", near);
    const place = this.placeAt(source.range[0]);
    refuseDeep(depth, place);
    if (isAlias(source)) return this.alias(source.source, place, depth);
    if (source.tag?.startsWith("!")) this.report(place, `${quoted(printable(source.tag))} ${IS_A_TAG}`);
    if (source.anchor) this.anchors.set(source.anchor, null);
    let node: Node;
    if (isMap(source)) node = { type: "map", entries: this.entries(source, place, depth), place };
    else if (isSeq(source))
      node = { type: "list", items: source.items.map((item) => this.convert(item, place, depth + 1)), place };
    else node = this.scalar(source, place);
    this.budget(node.type === "scalar" ? node.text : "", place);
    if (source.anchor) this.anchors.set(source.anchor, node);
    return node;
  }

  private report(place: Place, message: string): void {
    this.problems.push({ place, message });
  }

  private scalar(source: ParsedNode, place: Place): Node {
    const text = isScalar(source) ? String(source.value ?? "") : "";
    if (text.includes("\ufffd")) this.report(place, NOT_UTF8);
    if (!isScalar(source) || source.type !== "PLAIN") return scalar(text, place);
    if (text === "null" || text === "~") return scalar("", place);
    const cutOff = nameLikeComment(this.text, source.range[1]);
    return cutOff === undefined ? scalar(text, place) : { ...scalar(text, place), cutOff };
  }

  private alias(name: string, place: Place, depth: number): Node {
    const target = this.anchors.get(name);
    if (target === null) throw refusal(`the alias *${printable(name)} is inside the value that it names.`, place);
    if (target === undefined) {
      const advice = hint(name, [...this.anchors.keys()].map(printable));
      throw refusal(`no anchor &${printable(name)} comes before this alias in this file. ${advice}`, place);
    }
    spendOn(target, this.budget, place, depth);
    return target;
  }

  private entries(source: YAMLMap.Parsed, near: Place, depth: number): MapEntry[] {
    refuseManyKeys(source.items.length, near);
    const own: MapEntry[] = [];
    const merged: MapEntry[] = [];
    for (const pair of source.items) {
      const key = this.convert(pair.key, near, depth + 1);
      const { place } = key;
      const value = this.convert(pair.value, place, depth + 1);
      if (key.type !== "scalar" || key.text === "") {
        this.report(place, "a key must be a plain name.");
      } else if (key.text === "<<") {
        for (const part of itemsIn(value)) {
          if (part.type === "map") for (const entry of part.entries) merged.push(entry);
          else this.report(place, "<< takes the alias of a map, or a list of them.");
        }
      } else if (pair.value === null && key.text.includes(":")) {
        this.report(place, tightColon(key.text) ?? `${quoted(key.text)} needs a space after its colon.`);
      } else if (pair.value === null && /^\d+%?$/.test(key.text)) {
        this.report(place, "inside { }, a comma ends the value before it. Write the number without one, or quote it.");
      } else {
        // A value that is missing has no place of its own, so it takes its key's.
        own.push({ key: key.text, place, value: isEmpty(value) ? scalar("", place) : value });
      }
    }
    const taken = new Set(own.map(({ key }) => foldName(key)));
    const isNew = ({ key }: MapEntry): boolean => !taken.has(foldName(key)) && Boolean(taken.add(foldName(key)));
    return [...merged.filter(isNew), ...own];
  }
}

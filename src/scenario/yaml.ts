/** From YAML or JSON text to a tree. */
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type ParsedNode,
  parseDocument,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { LIMITS } from "../engine/limits.js";
import { foldName, hint, quoted } from "../engine/names.js";
import { InputError, type Place, type Problem, refusal } from "../engine/problems.js";
import { tidy } from "./text.js";
import { type Entry, type Node, printable, scalar, TOO_DEEP, TOO_LARGE } from "./tree.js";

const SYNTAX_ADVICE: Partial<Record<YAMLError["code"], string>> = {
  TAB_AS_INDENT: "this line is indented with a tab. YAML takes spaces only.",
  MULTIPLE_DOCS: "a second document begins here. Keep one scenario to a file.",
  RESOURCE_EXHAUSTION: TOO_DEEP,
  BLOCK_AS_IMPLICIT_KEY:
    "this cannot be read as one key and its value. Check the indentation, and quote text that holds a colon.",
};

/** Null if the text holds nothing. */
export function parseYaml(source: string, file: string): Node | null {
  const text = tidy(source);
  const lines = new LineCounter();
  // The failsafe schema leaves every value as text: 1e6, "yes" and 007 are read by the key that they belong to.
  const document = parseDocument(text, {
    schema: "failsafe",
    lineCounter: lines,
    uniqueKeys: false,
    prettyErrors: false,
  });
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  if (text.includes("\0"))
    throw refusal("this is not UTF-8 text. Save the file as UTF-8.", placeAt(text.indexOf("\0")));
  if (document.errors.length > 0) {
    // Later syntax errors are mostly echoes of the first, unless they are further tabs.
    const tabs = document.errors.filter(({ code }) => code === "TAB_AS_INDENT");
    const shown = tabs.length > 0 ? tabs : document.errors.slice(0, 1);
    throw new InputError(
      shown.map(({ code, message, pos }) => ({
        place: placeAt(pos[0]),
        message: SYNTAX_ADVICE[code] ?? `this is not valid YAML: ${printable(message).slice(0, 200)}.`,
      })),
    );
  }
  if (document.contents === null) return null;
  const converter = new Converter(placeAt);
  const tree = converter.convert(document.contents, placeAt(0), 0);
  if (converter.problems.length > 0) throw new InputError(converter.problems);
  return tree.type === "scalar" && tree.text === "" ? null : tree;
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
  private readonly placeAt: (offset: number) => Place;
  /** Null while the anchored value is still being read. */
  private readonly anchors = new Map<string, { node: Node; size: number } | null>();
  private size = 0;

  constructor(placeAt: (offset: number) => Place) {
    this.placeAt = placeAt;
  }

  convert(source: ParsedNode | null, near: Place, depth: number): Node {
    if (source === null) return scalar("", near);
    const place = this.placeAt(source.range[0]);
    if (depth > LIMITS.nesting) throw refusal(TOO_DEEP, place);
    if (isAlias(source)) return this.alias(source.source, place);
    if (source.tag?.startsWith("!")) {
      this.problems.push({
        place,
        message: `${quoted(printable(source.tag))} is a YAML tag, which scenarios do not use. Write not for "!", or quote the text.`,
      });
    }
    const before = this.size;
    this.grow(1, place);
    if (source.anchor) this.anchors.set(source.anchor, null);
    let node: Node;
    if (isMap(source)) node = { type: "map", entries: this.entries(source, place, depth), place };
    else if (isSeq(source))
      node = { type: "list", items: source.items.map((item) => this.convert(item, place, depth + 1)), place };
    else node = this.scalar(source, place);
    if (source.anchor) this.anchors.set(source.anchor, { node, size: this.size - before });
    return node;
  }

  private scalar(source: ParsedNode, place: Place): Node {
    const text = isScalar(source) ? String(source.value ?? "") : "";
    if (text.includes("\ufffd"))
      this.problems.push({ place, message: "this is not UTF-8 text. Save the file as UTF-8." });
    const isNull = isScalar(source) && source.type === "PLAIN" && (text === "null" || text === "~");
    return scalar(isNull ? "" : text, place);
  }

  private alias(name: string, place: Place): Node {
    const target = this.anchors.get(name);
    if (target === null) throw refusal(`the alias *${printable(name)} is inside the value that it names.`, place);
    if (target === undefined) {
      const advice = hint(name, [...this.anchors.keys()].map(printable));
      throw refusal(`no anchor &${printable(name)} comes before this alias in this file. ${advice}`, place);
    }
    this.grow(target.size, place);
    return target.node;
  }

  private entries(source: YAMLMap.Parsed, near: Place, depth: number): Entry[] {
    const own: Entry[] = [];
    const merged: Entry[] = [];
    for (const pair of source.items) {
      const key = this.convert(pair.key, near, depth + 1);
      const { place } = key;
      const value = this.convert(pair.value, place, depth + 1);
      if (key.type !== "scalar" || key.text === "") {
        this.problems.push({ place, message: "a key must be a plain name." });
      } else if (key.text === "<<") {
        for (const part of value.type === "list" ? value.items : [value]) {
          if (part.type === "map") for (const entry of part.entries) merged.push(entry);
          else this.problems.push({ place, message: "<< takes the alias of a map, or a list of them." });
        }
      } else if (pair.value === null && key.text.includes(":")) {
        this.problems.push({
          place,
          message: `${quoted(key.text)} needs a space after its colon: ${key.text.replace(":", ": ")}`,
        });
      } else if (pair.value === null && /^\d+%?$/.test(key.text)) {
        this.problems.push({
          place,
          message: "inside { }, a comma ends the value before it. Write the number without one, or quote it.",
        });
      } else {
        own.push({
          key: key.text,
          place,
          value: value.type === "scalar" && value.text === "" ? scalar("", place) : value,
        });
      }
    }
    const taken = new Set(own.map(({ key }) => foldName(key)));
    const isNew = ({ key }: Entry): boolean => !taken.has(foldName(key)) && Boolean(taken.add(foldName(key)));
    return [...merged.filter(isNew), ...own];
  }

  private grow(values: number, place: Place): void {
    this.size += values;
    if (this.size > LIMITS.values) throw refusal(TOO_LARGE, place);
  }
}

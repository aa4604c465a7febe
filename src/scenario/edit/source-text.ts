/** A file's text with its syntax, and the small changes that can be made to it. Each returns the whole new text. */
import { type CST, isMap, isScalar, isSeq, type Pair, type ParsedNode, Parser, type YAMLMap, type YAMLSeq } from "yaml";
import { foldKeyword, foldName, type Place } from "../../schema/messages.js";
import { tidy } from "../parse/tidy-text.js";
import { type MapEntry, type Node, printable } from "../parse/tree.js";
import { type PlaceAt, parseSyntax } from "../parse/yaml-syntax.js";
import { ValuePrinter } from "./spelling.js";

export type WrittenPair = Pair<ParsedNode, ParsedNode | null>;

/** What `tidy` takes out of a line. */
const INVISIBLE = /[\u200b\ufeff]/;
const LINE_END = /\r{0,2}\n|\r/g;

/** The pair that holds `key`. If `mayBeKeyword`, its words may also be joined in another way, as in `max_rounds`. */
export function pairOf({ items }: YAMLMap.Parsed, key: string, mayBeKeyword = true): WrittenPair | undefined {
  const under = (fold: (text: string) => string) =>
    items.find((pair) => isScalar(pair.key) && fold(printable(String(pair.key.value))) === fold(key));
  return under(foldName) ?? (mayBeKeyword ? under(foldKeyword) : undefined);
}

/** All the comments in a token of the YAML parser, which keeps them under many different keys. */
function commentsOf(token: unknown): CST.SourceToken[] {
  if (typeof token !== "object" || token === null) return [];
  return "type" in token && token.type === "comment"
    ? [token as CST.SourceToken]
    : Object.values(token).flatMap(commentsOf);
}

export class SourceText {
  readonly root: ParsedNode | null;
  readonly printer: ValuePrinter;
  /** What the parser read. All offsets are into this. */
  private readonly tidied: string;
  private readonly placeAt: PlaceAt;
  private readonly isJson: boolean;

  constructor(
    private readonly text: string,
    file: string,
  ) {
    this.tidied = tidy(text);
    ({ contents: this.root, placeAt: this.placeAt } = parseSyntax(this.tidied, file));
    this.isJson = /^\s*\{\s*"/.test(this.tidied);
    this.printer = new ValuePrinter(this.isJson);
  }

  placeOf({ range }: ParsedNode): Place {
    return this.placeAt(range[0]);
  }

  /** The text with `value` in place of `old`. If `old` is the value of a key, `pair` is that key and value. */
  replaced(old: ParsedNode, value: Node, pair?: WrittenPair): string {
    const [start] = old.range;
    const end = this.endOf(old);
    const text = this.printer.inPlaceOf(this.tidied.slice(start, end), value);
    // A block's dashes may be level with its key, but a one-line value may not, so it goes right after the colon.
    const isBlock = pair !== undefined && (isSeq(old) || isMap(old)) && !old.flow;
    const from = isBlock ? this.tidied.indexOf(":", pair.key.range[1]) + 1 : start;
    return this.spliced(from, end, (isBlock || start === end ? " " : "") + text + this.commentsIn(from, end));
  }

  /** Puts the alias of a map into a map of its own, in which `entry` wins. */
  overlaid({ range: [start, end] }: ParsedNode, entry: MapEntry): string {
    return this.spliced(start, end, `{ <<: ${this.tidied.slice(start, end)}, ${this.printer.entry(entry)} }`);
  }

  /** With `entry` before the pair `next`, or else at the end of `map`. */
  inserted(map: YAMLMap.Parsed, entry: MapEntry, next?: WrittenPair): string {
    const { printer, tidied } = this;
    const last = map.items.at(-1);
    if (last === undefined) return this.withPiece(map.range[0] + 1, ` ${printer.entry(entry)} `);
    const indent = this.indentAt(map.flow ? (next ?? last).key.range[0] : map.range[0]);
    const hasOwnLine = tidied.slice(0, last.key.range[0]).endsWith(`\n${indent}`);
    const newLine = `\n${indent}`;
    const joint = map.flow ? `,${this.isJson && hasOwnLine ? newLine : " "}` : newLine;
    if (next !== undefined) return this.withPiece(next.key.range[0], printer.entry(entry) + joint);
    const end = this.endOf(last.value ?? last.key);
    if (map.flow) return this.withPiece(end, joint + printer.entry(entry));
    return this.withPiece(this.lineEndAt(end), newLine + this.blockEntry(entry, map === this.root));
  }

  appended(list: YAMLSeq.Parsed, item: Node): string {
    const text = this.printer.value(item);
    const last = list.items.at(-1);
    if (last === undefined) return this.withPiece(list.range[0] + 1, text);
    if (list.flow) return this.withPiece(this.endOf(last), `, ${text}`);
    return this.withPiece(this.lineEndAt(this.endOf(last)), `\n${this.indentAt(list.range[0])}- ${text}`);
  }

  /** The list must have another item. In a block, the item's own lines go, with any comment at their end. */
  without(list: YAMLSeq.Parsed, index: number): string {
    const [before, item, after] = [index - 1, index, index + 1].map((at) => list.items[at]);
    const end = this.endOf(item);
    if (!list.flow) return this.spliced(this.dashLineOf(item) - 1, this.lineEndAt(end), "");
    return before ? this.spliced(this.endOf(before), end, "") : this.spliced(item.range[0], after.range[0], "");
  }

  /** The map must have another pair. In a block, the pair's own lines go, with any comment at their end. */
  withoutPair(map: YAMLMap.Parsed, pair: WrittenPair): string {
    const index = map.items.indexOf(pair);
    const [before, after] = [map.items[index - 1], map.items[index + 1]];
    const [start] = pair.key.range;
    const end = this.endOf(pair.value ?? pair.key);
    const lineStart = this.lineStartAt(start);
    // The first key of a file, or of a list's item, hands its place on the line to the next.
    const sharesLine = map.flow || lineStart === 0 || this.tidied.slice(lineStart, start).trim() !== "";
    if (sharesLine && before === undefined)
      return this.spliced(start, after.key.range[0], this.commentsBetween(end, after));
    if (map.flow) return this.spliced(this.endOf(before.value ?? before.key), end, "");
    return this.spliced(lineStart - 1, this.lineEndAt(end), "");
  }

  withKey({ key }: WrittenPair, name: string): string {
    return this.spliced(key.range[0], this.endOf(key), this.printer.key(name));
  }

  /** `first` comes before `second`. In a block, an item takes along the comments above it and at its end. */
  swapped(list: YAMLSeq.Parsed, first: number, second: number): string {
    const { tidied } = this;
    const [[start, firstEnd], [secondStart, end]] = [first, second].map((index) => {
      const item = list.items[index];
      if (list.flow) return [item.range[0], this.endOf(item)];
      let from = this.dashLineOf(item);
      while (from > 0 && /^ *#/.test(tidied.slice(this.lineStartAt(from - 1), from))) from = this.lineStartAt(from - 1);
      return [from, this.lineEndAt(this.endOf(item))];
    });
    const pieces = [tidied.slice(secondStart, end), tidied.slice(firstEnd, secondStart), tidied.slice(start, firstEnd)];
    return this.spliced(start, end, pieces.join(""));
  }

  /** The lines of comment between the line of `offset` and the pair `next`, to stand before that pair. */
  private commentsBetween(offset: number, { key }: WrittenPair): string {
    return this.tidied.slice(this.lineEndAt(offset), key.range[0]).trimStart();
  }

  /** The start of the line on which a block's item has its dash. */
  private dashLineOf({ range }: ParsedNode): number {
    return this.lineStartAt(this.tidied.lastIndexOf("-", range[0] - 1));
  }

  private lineStartAt(offset: number): number {
    return offset <= 0 ? 0 : this.tidied.lastIndexOf("\n", offset - 1) + 1;
  }

  private lineEndAt(offset: number): number {
    return `${this.tidied}\n`.indexOf("\n", offset);
  }

  /** The comments inside a value that is being replaced, each on its own line, to be kept after the new value. */
  private commentsIn(start: number, end: number): string {
    const { tidied } = this;
    if (!tidied.slice(start, end).includes("#")) return "";
    const comments = [...new Parser().parse(tidied)]
      .flatMap(commentsOf)
      .filter(({ offset }) => offset >= start && offset < end)
      .sort((a, b) => a.offset - b.offset)
      .map(({ source }) => ` ${source}`);
    const [indent] = /^ */.exec(tidied.slice(tidied.lastIndexOf("\n", end - 1) + 1)) ?? [""];
    const goesOn = comments.length > 0 && /^ *\S/.test(tidied.slice(end));
    return [...comments, ...(goesOn ? [""] : [])].join(`\n${indent.slice(1)}`);
  }

  /** A new section is written as a block, which has room for more. */
  private blockEntry(entry: MapEntry, isSection: boolean): string {
    const { key, value } = entry;
    if (!isSection || value.type !== "map") return this.printer.entry(entry);
    const newLine = `\n${this.indentAt(this.root?.range[0] ?? 0)}  `;
    return [`${this.printer.key(key)}:`, ...value.entries.map((each) => this.printer.entry(each))].join(newLine);
  }

  /** Blanks as wide as what stands before `offset` on its line. */
  private indentAt(offset: number): string {
    return this.tidied.slice(this.tidied.lastIndexOf("\n", offset - 1) + 1, offset).replace(/\S/g, " ");
  }

  /** Just past a value's last character. The parser counts the comments and blank lines after a block as part of it. */
  private endOf(node: ParsedNode): number {
    const last = (isMap(node) || isSeq(node)) && !node.flow ? node.items.at(-1) : undefined;
    if (last !== undefined) return this.endOf("key" in last ? (last.value ?? last.key) : last);
    const [start, end] = node.range;
    return start + this.tidied.slice(start, end).trimEnd().length;
  }

  private withPiece(at: number, piece: string): string {
    return this.spliced(at, at, piece);
  }

  private spliced(start: number, end: number, piece: string): string {
    const { text } = this;
    const from = this.offsetInText(start);
    // A line's end may be two characters in the text.
    const pastEnd = () => (this.tidied[end - 1] === "\n" ? this.offsetInText(end) : this.offsetInText(end - 1) + 1);
    const to = start === end ? from : pastEnd();
    const newLine = text.slice(to).match(LINE_END)?.[0] ?? text.match(LINE_END)?.at(-1) ?? "\n";
    return text.slice(0, from) + piece.replaceAll("\n", newLine) + text.slice(to);
  }

  /** From an offset in `tidied` to one in `text`. Tidying keeps each line's number and its visible characters. */
  private offsetInText(offset: number): number {
    const { text } = this;
    const { line = 1, column = 1 } = this.placeAt(offset);
    const before = [...text.matchAll(LINE_END)][line - 2];
    let at = before === undefined ? 0 : before.index + before[0].length;
    for (let left = column - 1; left > 0 || INVISIBLE.test(text[at] ?? ""); at++) if (!INVISIBLE.test(text[at])) left--;
    return at;
  }
}

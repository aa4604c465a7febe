import type { Layout } from "../../engine/record/layout.js";
import { foldName, gather, type Place, type Problem, quoted, refusal } from "../../schema/messages.js";
import { type Segment, splitPath } from "../compose/path.js";
import { type Variant, variantNamed } from "../compose/variants.js";
import { parseLevel, parseNumber, plainSigns } from "../parse/numbers.js";
import { duplicatesIn, type Node, printTree } from "../parse/tree.js";
import { type Figure, figureNamed } from "./figures.js";

/** A range that includes its ends. A missing end is open. */
export interface Band {
  low?: number;
  high?: number;
}

export interface Expectation {
  /** The variant that it is about; missing for the base. */
  variant?: string;
  figure: Figure;
  band: Band;
}

export interface WrittenExpectation extends Expectation {
  /** That of its key. */
  place: Place;
}

export function parseBand(node: Node, figure: Figure, place: Place = node.place): Band {
  const { kind } = figure;
  const text = printTree(node);
  const ends = plainSigns(text)
    .split("..")
    .map((end) => end.trim());
  if (node.type !== "scalar" || ends.length !== 2 || ends.join("") === "" || ends[1].startsWith(".")) {
    const examples = kind === "rate" ? "60%..75%, ..5% or 90%.." : "2..4, ..1.2 or 4..";
    throw refusal(`${quoted(text)} is not a band. Write ${examples}`, place);
  }
  if (kind === "rate" && ends[1].endsWith("%") && (parseNumber(ends[0]) ?? 0) !== 0) {
    // 60..75% can only mean 60%; 0.5..75% could mean 50% or 0.5%.
    if ((parseNumber(ends[0]) ?? 0) <= 1) throw refusal(`${quoted(text)} is ambiguous. Put a % on both ends.`, place);
    ends[0] += "%";
  }
  const [low, high] = ends.map((end) => (end === "" ? undefined : parseLevel(end, figure, place)));
  if (low !== undefined && high !== undefined && low > high)
    throw refusal(`the band ${quoted(text)} is empty. Put the lower end first.`, place);
  return { low, high };
}

/**
 * Reads the `expect` key, and any that a variant sets.
 * `layoutOf` gives the layout of the base or a variant, unless that has problems of its own.
 */
export function expectationsIn(
  node: Node | undefined,
  variants: readonly Variant[],
  layoutOf: (variant: Variant | undefined) => Layout | undefined,
  problems: Problem[],
): WrittenExpectation[] {
  const expectations: WrittenExpectation[] = [];
  const read = (value: Node, segments: readonly Segment[], place: Place): void => {
    if (value.type === "map" && (value.entries.length > 0 || segments.length === 0)) {
      problems.push(...duplicatesIn(value.entries, foldName));
      for (const entry of value.entries)
        gather(problems, () => read(entry.value, [...segments, ...splitPath(entry.key, entry.place)], entry.place));
      return;
    }
    const variant =
      segments.length > 2 && foldName(segments[0].text) === "variants"
        ? variantNamed(segments[1].text, variants, place)
        : undefined;
    const layout = layoutOf(variant);
    if (layout === undefined) return;
    const figure = figureNamed(segments.slice(variant === undefined ? 0 : 2), layout, place);
    expectations.push({ variant: variant?.name, figure, band: parseBand(value, figure), place });
  };
  if (node?.type === "map") read(node, [], node.place);
  else if (node !== undefined)
    problems.push({ place: node.place, message: "expect is a map of figures and bands, as in win_rate: 60%..75%." });
  for (const { name, overrides } of variants) {
    for (const { path, value, place } of overrides) {
      gather(problems, () => {
        const [first, ...rest] = splitPath(path, place);
        if (foldName(first.text) === "expect") read(value, [{ text: "variants" }, { text: name }, ...rest], place);
      });
    }
  }
  return expectations;
}

/** Fitting a designer's names, of any length and in any script, into a chart. */
import stringWidth from "string-width";
import { wrap } from "../formats/terminal.js";
import { counted } from "../model/phrases.js";
import type { ChartSpec } from "./theme.js";

/** More rows than this are not readable; the CSV has them all. */
export const MOST_ROWS = 40;

/** For the subtitle of a chart that keeps only its `heaviest` rows. `which` says what they are: "largest". */
export function heaviestRows(count: number, noun: string, which: string): string {
  return count > MOST_ROWS ? ` The ${MOST_ROWS} ${which} of ${counted(count, noun)}.` : "";
}

/** No more than `MOST_ROWS` items, evenly spaced, with the last among them. */
export function sampled<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / MOST_ROWS);
  return items.filter((_, i) => (items.length - 1 - i) % stride === 0);
}

/** How many columns of text fit in a row's label on a phone, in a panel's heading and in an axis's title. */
const ROW_COLUMNS = 52;
export const PANEL_COLUMNS = 28;
export const AXIS_COLUMNS = 44;
/** A longer name is cut short. Tooltips and tables still have all of it. */
const MOST_LINES = 8;
const LINE_HEIGHT = 14;

/** Makes a label's line breaks take effect. */
const BROKEN_LABEL = "split(datum.label, '\\n')";

/** For an axis whose labels of several lines stand beside their rows. */
export const CENTRED_LINES = {
  labelExpr: BROKEN_LABEL,
  labelLineHeight: LINE_HEIGHT,
  labelOffset: { expr: `${LINE_HEIGHT / 2} * (1 - length(${BROKEN_LABEL}))` },
};

/** How wide a line is in the widest font that we draw in. */
export function emsOf(line: string): number {
  const count = (letters: RegExp): number => line.match(letters)?.length ?? 0;
  return stringWidth(line) * 0.58 + count(/[\p{Lu}@%mw]/gu) * 0.2 + count(/[MW]/g) * 0.25;
}

/** The width of a label's longest line, in pixels. */
export function widthOf(label: string, fontSize = 12): number {
  return Math.ceil(fontSize * Math.max(...label.split("\n").map(emsOf)));
}

const COLUMN_EMS = 0.6;

/** Breaks at spaces, and inside any word that is longer than a line. A line holds fewer capitals than small letters. */
export function linesOf(text: string, columns: number): string[] {
  for (let fewer = columns; ; fewer--) {
    const lines = brokenAt(text, fewer);
    if (fewer <= columns / 2 || lines.every((line) => emsOf(line.replace(/…$/, "")) <= columns * COLUMN_EMS))
      return lines;
  }
}

function brokenAt(text: string, columns: number): string[] {
  const fits = (line: string): boolean => stringWidth(line) <= columns;
  const wrapped = (words: string): string[] => wrap(words, "", columns).split("\n");
  // Even a no-break space is a better place to break than the middle of a word or a number.
  const lines = wrapped(text)
    .flatMap((line) => (fits(line) ? line : wrapped(line.replaceAll("\u00a0", " "))))
    .flatMap((line) => (fits(line) ? line : piecesOf(line, columns)));
  return lines.length <= MOST_LINES ? lines : [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`];
}

function piecesOf(word: string, columns: number): string[] {
  const pieces = [""];
  for (const { segment } of new Intl.Segmenter("en").segment(word)) {
    if (stringWidth(pieces[pieces.length - 1] + segment) <= columns) pieces[pieces.length - 1] += segment;
    else if (pieces.push(segment) > MOST_LINES) break;
  }
  return pieces;
}

/** Breaks texts into lines, and makes them distinct, since rows with one label would be drawn on top of each other. */
export function labelsOf<T>(items: readonly T[], textOf: (item: T) => string, columns = PANEL_COLUMNS): string[] {
  const labels = items.map((item) => linesOf(textOf(item), columns).join("\n"));
  return labels.map((label, i) => (labels.indexOf(label) < i ? `${label} [${i + 1}]` : label));
}

/**
 * Rows whose labels stand above their bars, so that a long name takes no width from a narrow screen.
 * `thickness` is that of all of a row's bars together.
 */
export function labelledRows<T extends { label: string }>(
  rows: readonly T[],
  thickness: number,
  columns = ROW_COLUMNS,
) {
  const labels = labelsOf(rows, ({ label }) => label, columns);
  const gap = 8 + LINE_HEIGHT * Math.max(1, ...labels.map((label) => label.split("\n").length));
  // Bars are in the middle of their bands, so the first label needs half a gap more, and the last row half a gap less.
  const top = gap / 2 - 4;
  const bottom = top + (thickness + gap) * Math.max(1, labels.length);
  const axis = {
    domain: false,
    ticks: false,
    labelAlign: "left",
    labelBaseline: "bottom",
    labelPadding: -2,
    labelExpr: BROKEN_LABEL,
    labelLineHeight: LINE_HEIGHT,
    labelOffset: { expr: `${LINE_HEIGHT - thickness / 2 - 1} - ${LINE_HEIGHT} * length(${BROKEN_LABEL})` },
    zindex: 1,
  };
  const flush = { paddingInner: 0, paddingOuter: 0 };
  const scale = { domain: labels, range: [top, bottom], ...flush };
  const abreast = [gap / 2, gap / 2 + thickness];
  const y = { field: "label", type: "nominal", title: null, scale, axis };
  return {
    /** The rows, each with its label as it is drawn. */
    values: rows.map((row, i) => ({ ...row, label: labels[i] })),
    height: bottom - gap / 2 + 8,
    y,
    /** In place of `y`, where bars go either way from 0 on an x axis of this domain: it sets each label by that line. */
    besideZero: ([least, most]: number[]) => ({
      ...y,
      axis: { ...axis, ...besideLine(labels, -least / (most - least)) },
    }),
    /** Sets the bars of a row side by side, one for each of a field's values. */
    grouped: (field: string, domain: string[]) => ({ field, scale: { domain, range: abreast, ...flush } }),
  };
}

/** Labels go on the roomier side of a line that is `share` of the way across, and over it if they are too long for that. */
function besideLine(labels: readonly string[], share: number): ChartSpec {
  const needed = `[${labels.map((label) => widthOf(label))}][indexof(domain('y'), datum.value)]`;
  const line = `${share.toFixed(4)} * width`;
  return share > 0.5
    ? { labelAlign: "right", labelPadding: { expr: `-min(width, max(${line} - 4, ${needed}))` } }
    : { labelPadding: { expr: `-max(2, min(${line} + 4, width - ${needed}))` } };
}

/** Panels in the order of their data's `order`, each headed by its `panel`. */
export function panelled(values: object[], columns: number, spacing: number, resolve: ChartSpec, spec: ChartSpec) {
  const header = { labelExpr: "split(datum.value, '\\n')" };
  const facet = { field: "panel", type: "nominal", title: null, sort: { field: "order", op: "min" }, header };
  return { data: { values }, facet, columns, spacing, resolve, spec };
}

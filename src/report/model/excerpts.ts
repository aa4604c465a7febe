/** Long expressions, cut to what a table's cell or a chart's label has room for. */

const WIDEST = 28;
/** What fits beside a bar. */
export const WIDEST_NUDGE = 14;
/** Words kept before the one that changed: enough for `face ==`. */
const LEAD_IN = 2;

export function opening(value: string): string {
  if (value.length <= WIDEST) return value;
  const end = value.lastIndexOf(" ", WIDEST - 2);
  return end < 0 ? value : `${value.slice(0, end)} …`;
}

/** Of a long nudged value, the words that differ from the value that it was. A list stays whole. */
export function changedPart(from: string, to: string): string {
  if (to.length <= WIDEST_NUDGE || to.startsWith("[")) return to;
  if ([from, `(${from})`].includes(to.slice(0, -" + 1".length))) return `… ${to.slice(-3)}`;
  const [old, words] = [from.split(" "), to.split(" ")];
  const first = words.findIndex((word, i) => word !== old[i]);
  const last = words.findLastIndex((word, i) => word !== old[i + old.length - words.length]);
  if (first < 0 || last < first) return to;
  const start = Math.max(0, first - LEAD_IN);
  return [start > 0 && "…", ...words.slice(start, last + 1), last < words.length - 1 && "…"].filter(Boolean).join(" ");
}

/** The lines of a replay that tell of moves: one for each creature's way, or for foes that come or go alike in turn. */

import { inARow } from "../../schema/wording.js";
import type { Beat, Line, MoveBeat } from "./lines.js";

/** As it is said of one creature, and of several. Steps that are left after a crossing are only in the full account. */
export function moveInWords({ way, short }: MoveBeat): [one: string, several: string] {
  const words = (s: string): string => {
    const waits = short?.isFull ? `wait${s} for room at ${short.zone}` : undefined;
    if (way.length === 1) return waits ?? `head${s} for ${short?.zone}`;
    const through = way.length > 2 ? ` through ${inARow(way.slice(1, -1))}` : "";
    return `move${s} from ${way[0]}${through} to ${way.at(-1)}${waits ? `, and ${waits}` : ""}`;
  };
  return [words("s"), words("")];
}

export function withMovesFolded(lines: readonly Line[]): Line[] {
  const ways = folded(lines, (last, { beats: [move, ...others] }) => {
    const [before] = last.beats;
    if (move?.type !== "move" || before?.type !== "move" || before.who !== move.who) return undefined;
    if (last.beats.some(({ type }) => type !== "move")) return undefined;
    return [{ ...move, way: [...before.way, ...move.way.slice(1)] }, ...others];
  });
  return folded(withoutLongWaits(ways), (last, line) => {
    const latest = last.beats.filter(({ who }) => who === last.beats.at(-1)?.who);
    const isAlike = saidOfSeveral(latest) !== undefined && saidOfSeveral(latest) === saidOfSeveral(line.beats);
    return isArrival(last) && isArrival(line) && isAlike ? [...last.beats, ...line.beats] : undefined;
  });
}

/** Whether a line begins with someone stepping on, or with a foe's move. The status of the zone may follow. */
function isArrival({ type, beats: [first] }: Line): boolean {
  return type === "enter" || (first?.type === "move" && first.isFoe);
}

/** What the beats say of one creature, as it is said of several. Undefined if they are of more, or cannot be said so. */
function saidOfSeveral(beats: readonly Beat[]): string | undefined {
  const plurals = beats.map((beat) => (beat.type === "move" ? moveInWords(beat)[1] : "plural" in beat && beat.plural));
  return beats.every(({ who }, i) => plurals[i] && who === beats[0].who) ? plurals.join() : undefined;
}

/** That a foe waits is told once, and not again in each turn. The events go to the line before. */
function withoutLongWaits(lines: readonly Line[]): Line[] {
  const waitsFor = new Map<string, string | undefined>();
  const kept: Line[] = [];
  for (const line of lines) {
    const [beat] = line.beats;
    if (line.type === "step") waitsFor.clear();
    const full = beat?.type === "move" && beat.short?.isFull ? beat.short.zone : undefined;
    const stays = beat?.type === "move" && beat.way.length === 1 && line.beats.length === 1;
    if (stays && full !== undefined && waitsFor.get(beat.who) === full) kept.at(-1)?.events.push(...line.events);
    else kept.push(line);
    if (beat?.type === "move") waitsFor.set(beat.who, full);
  }
  return kept;
}

/** Where a line follows another at its depth, `join` may give the beats of one line for both. */
function folded(lines: readonly Line[], join: (last: Line, line: Line) => Beat[] | undefined): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const last = kept.at(-1);
    const beats = last?.depth === line.depth && join(last, line);
    if (beats)
      kept[kept.length - 1] = { ...last, beats, tableau: line.tableau, events: [...last.events, ...line.events] };
    else kept.push(line);
  }
  return kept;
}

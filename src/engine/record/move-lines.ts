/** The lines of a replay that tell of moves: one for each creature's way, or for foes that go the same way in turn. */
import { inARow } from "../../schema/names.js";
import type { Line, MoveBeat } from "./lines.js";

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
  const ways = folded(lines, (last, move, others) => {
    const [before] = last;
    if (before.who !== move.who) return undefined;
    return [{ ...move, way: [...before.way, ...move.way.slice(1)] }, ...others];
  });
  return folded(withoutLongWaits(ways), (last, move, others) => {
    const isAlike = move.isFoe && last[0].isFoe && moveInWords(move)[0] === moveInWords(last[0])[0];
    return isAlike && others.length === 0 ? [...last, move] : undefined;
  });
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

/** Where a line that begins with a move follows one of nothing but moves, `join` may give the beats of one line for both. */
function folded(
  lines: readonly Line[],
  join: (last: MoveBeat[], move: MoveBeat, others: Line["beats"]) => Line["beats"] | undefined,
): Line[] {
  const kept: Line[] = [];
  for (const line of lines) {
    const last = kept.at(-1);
    const [first, ...others] = line.beats;
    const follows = first?.type === "move" && last?.beats[0]?.type === "move" && last.depth === line.depth;
    const beats = follows && last.beats.every((beat) => beat.type === "move") && join(last.beats, first, others);
    if (beats)
      kept[kept.length - 1] = { ...last, beats, tableau: line.tableau, events: [...last.events, ...line.events] };
    else kept.push(line);
  }
  return kept;
}

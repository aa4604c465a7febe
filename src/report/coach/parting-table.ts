/** One run under two ways of playing, side by side. */
import type { Coaching } from "../../study/coach/coach.js";
import type { PartedRun } from "../../study/coach/parting.js";
import { capitalised, exact, joinSentences } from "../model/phrases.js";
import { type Block, table } from "../model/report.js";
import type { Words } from "../words/words.js";

const MOST_ROWS = 24;

export function partingBlocks({ parting, metric }: Coaching, words: Words): Block[] {
  if (parting === undefined) return [];
  const { run, at, without } = parting;
  // The last row tells how each ends.
  const [written, best] = [parting.written, parting.best].map((way) => ({
    ...way,
    lines: way.lines.filter(({ type }) => type !== "outcome"),
  }));
  const rows = alongside(passagesOf(written), passagesOf(best)).flatMap(([left = [], right = []]) =>
    alongside(left, right),
  );
  const shown = rows.slice(0, MOST_ROWS);
  const rest = [written, best].map(({ lines, goesOn }, side) =>
    goesOn || shown.filter((row) => row[side] !== undefined).length < lines.length ? "…" : undefined,
  );
  const endings = [written, best].map(({ outcome, value }) => {
    const isRate = words.kind(metric) === "rate";
    const figure = `${capitalised(words.figure(metric).name.replace(/^chance of /, ""))}: ${isRate ? (value ? "yes" : "no") : exact(value, "mean")}.`;
    return `The run ends in a ${outcome}.${metric === "win_rate" ? "" : ` ${figure}`}`;
  });
  const place = at.map((heading) => heading.replace(/[.:]$/, "")).join(", ");
  const note = joinSentences([
    without &&
      `On the left, only the choices behind the advice "${without}" are made as written, and all others by the best play found.`,
    "Both roll the same dice up to the first row, and after it luck has a part too.",
    "The run was picked as one in which the best play found does better.",
  ]);
  const columns = [without === undefined ? "as written" : "this choice as written", "best found"];
  const body = [...shown, ...(rest.some(Boolean) ? [rest] : []), endings];
  const title = place === "" ? `Run ${run}` : `Run ${run}, from ${place}`;
  return [{ ...table(title, columns, body, note), isParallel: true }];
}

/** Each begins with a scene or a round, so that the two sides keep in step. */
function passagesOf({ lines }: PartedRun): string[][] {
  const passages: string[][] = [[]];
  for (const [i, { type, text }] of lines.entries()) {
    if (i > 0 && (type === "step" || type === "round") && lines[i - 1].type !== "step") passages.push([]);
    passages[passages.length - 1].push(text);
  }
  return passages;
}

function alongside<T>(left: readonly T[], right: readonly T[]): (T | undefined)[][] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, i) => [left[i], right[i]]);
}

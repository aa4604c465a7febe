/** The figure at the top, for each of three ways of playing. One of an earlier version is never shown. */
import type { VNode } from "preact";
import { bench } from "../page-state.js";
import { asSentence } from "./parts.js";

const PLAYS = [
  ["random", "Careless"],
  ["written", "As written"],
  ["best", "Best found"],
] as const;

export function PlaysSideBySide(): VNode {
  const latest = bench.answers.plays.value;
  const plays = bench.isCurrent(latest) ? latest : undefined;
  const figures = bench.answers.figures.value;
  const written = bench.isCurrent(figures) && figures?.isAsWritten ? figures : plays?.written;
  const shown = { random: plays?.random, written, best: plays?.isWrittenBest ? written : plays?.best };
  const waitingFor = (play: string): string => {
    if (plays?.note !== undefined) return "";
    if (bench.isStopped.value) return "stopped";
    return play === "best" && plays?.percent !== undefined ? `learning… ${plays.percent}\u00a0%` : "to come";
  };
  return (
    <div class="plays">
      <dl>
        {PLAYS.map(([play, title]) => (
          <div key={play} data-play={play}>
            <dt>{title}</dt>
            <dd>
              <strong>{shown[play]?.level ?? "…"}</strong> <span>{shown[play]?.interval ?? waitingFor(play)}</span>
            </dd>
          </div>
        ))}
      </dl>
      {plays?.note && <p class="soft">{asSentence(plays.note)}</p>}
    </div>
  );
}

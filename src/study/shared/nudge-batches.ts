/** How the nudges of one scenario are shared out among batches. */

import type { Batch } from "../../run/batch.js";
import { FEWEST_SIFTED, MOST_SIFTED } from "../../run/sieve.js";
import { groupsOf } from "../../schema/collections.js";
import type { Candidate } from "./candidate.js";

/** Each batch plays the unchanged scenario again, so it takes several nudges along. */
const NUDGES_IN_BATCH = 20;
/** A nudge that has changed no more than this share of its runs goes through a sieve. */
const RARE = 0.005;

/** In how many runs a nudge has changed any metric. */
export function runsChangedBy({ tallies }: Candidate): number {
  return tallies.matches[0]?.count ?? 0;
}

/** There is always at least one batch, so that the unchanged scenario is played. */
export function nudgeBatches(nudges: readonly Candidate[]): { members: Candidate[]; nudges: Batch["nudges"] }[] {
  const rare = nudges.filter(
    (each) => !each.options.nudge?.isParam && each.runs > 0 && runsChangedBy(each) <= RARE * each.runs,
  );
  // A sieve can hold only one value for a path. Nudges that have changed nothing stay together, and are seldom built.
  const sieves = groupsOf(rare, ({ options }) => options.nudge?.ordinal)
    .filter(({ length }) => length >= FEWEST_SIFTED)
    .map((group) => group.sort((a, b) => runsChangedBy(b) - runsChangedBy(a)))
    .flatMap((group) => splitEvenly(group, MOST_SIFTED));
  const sifted = new Set(sieves.flat());
  const alone = nudges.filter((nudge) => !sifted.has(nudge));
  return [
    ...sieves.map((members) => ({ members, nudges: "sifted" as const })),
    ...splitEvenly(alone, NUDGES_IN_BATCH).map((members) => ({ members, nudges: "alone" as const })),
  ];
}

/** As few parts as can each have at most `most` items, and at least one. */
function splitEvenly<T>(all: readonly T[], most: number): T[][] {
  const parts = Math.max(1, Math.ceil(all.length / most));
  const edge = (part: number): number => Math.floor((part * all.length) / parts);
  return Array.from({ length: parts }, (_, part) => all.slice(edge(part), edge(part + 1)));
}

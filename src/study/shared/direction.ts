/** Which end of a metric a study takes as the best. */

import type { Metric } from "../../engine/record/metric.js";
import { printable } from "../../scenario/parse/tree.js";
import { findKeyword, quoted, refusal } from "../../schema/messages.js";

export type Best = (typeof ENDS)[number];
const ENDS = ["highest", "lowest"] as const;

/**
 * The end that was `asked` for, or else the one that the metric declares. With neither, it is the highest; but nothing
 * is known of a measure, so then it is refused.
 */
export function bestOf({ name, better, isCost, isMeasure }: Metric, asked: string | undefined): Best {
  if (isMeasure && (asked ?? better) === undefined)
    throw refusal(
      `this needs to know whether more of the measure ${quoted(name)} is better for the party. Write it as ${name}: { is: …, better: higher } or with better: lower, or give \`best\` highest or lowest.`,
    );
  if (asked === undefined) return better === "lower" || isCost ? "lowest" : "highest";
  const best = findKeyword(String(asked), ENDS) as Best | undefined;
  if (best === undefined) throw refusal(`\`best\` is highest or lowest, not ${quoted(printable(String(asked)))}.`);
  return best;
}

/** What the metric is multiplied by, so that more is better. */
export function signOf(best: Best): number {
  return best === "highest" ? 1 : -1;
}

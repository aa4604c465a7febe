/** What each single choice does, over all the rows that have it. */

import { min } from "simple-statistics";
import { groupsOf } from "../../schema/collections.js";
import { type Estimate, zFor } from "../../stats/intervals.js";
import { magnitudeOf, type Value } from "../shared/axes.js";
import { contrastAmong } from "../shared/differences.js";
import type { RankRow } from "./rows.js";

const ALPHA = 0.05;

export interface Choice {
  /** What is chosen: a path, or a part of a build. */
  of: string;
  option: Value;
  /** The metric's mean over the rows that have it, less that over all rows. The intervals hold together at 95 %. */
  adds: Estimate;
  /** The best tier that has it. */
  tier: number;
  /** It `dominates` if all the top tier has it and it is surely good on average. A `trap` is the reverse of both. */
  verdict?: "dominates" | "trap";
}

/** `rows` are in their first order, and `tiers` has them ranked. An average of less than `slack` earns no verdict. */
export function choicesOf(
  rows: readonly RankRow[],
  tiers: readonly RankRow[][],
  sign: number,
  slack: number,
): Choice[] {
  const tierOf = new Map(tiers.flatMap((tier, i) => tier.map((row) => [row, i + 1])));
  const all = rows.flatMap((row) => row.ways.map((way) => ({ row, way, tier: tierOf.get(row) ?? 0 })));
  const top = all.filter(({ tier }) => tier === 1);
  const options = Object.keys(all[0].way).flatMap((of) => {
    const groups = groupsOf(all, ({ way }) => way[of]);
    // Numbers and dice go from less to more, and words stay as they come.
    groups.sort(([a], [b]) => magnitudeOf(a.way[of]) - magnitudeOf(b.way[of]) || 0);
    return groups.length === 1 ? [] : groups.map((having) => ({ of, option: having[0].way[of], having }));
  });
  const z = zFor(ALPHA / Math.max(1, options.length));
  return options.map(({ of, option, having }): Choice => {
    const terms = all.map(
      ({ row, way }) => [Number(way[of] === option) / having.length - 1 / all.length, row] as const,
    );
    const adds = contrastAmong(terms, z);
    const [least, most] = sign > 0 ? [adds.low, adds.high] : [-adds.high, -adds.low];
    const tier = min(having.map((each) => each.tier));
    if (least > slack && top.every(({ way }) => way[of] === option))
      return { of, option, adds, tier, verdict: "dominates" };
    return { of, option, adds, tier, ...(most < -slack && tier > 1 && { verdict: "trap" }) };
  });
}

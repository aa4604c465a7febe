/** Finds the one plain condition that best tells when an option is taken. */
import { BIN_FLOORS } from "../../engine/policy/policy.js";
import { totalOf } from "../../schema/collections.js";
import type { Habit } from "./habits.js";
import type { FeatureBound, PlayerWords } from "./player-words.js";

/** The share of cases that "only" and "whenever" must hold in, that "nearly always" must, and that "mostly" must. */
export const SHARES = { firm: 0.97, nearlyAll: 0.9, most: 0.75 };
/** A plainer feature is preferred unless another tells the cases apart better by this much, for each place between them. */
const FOR_PLAINNESS = 0.004;
const GAPS = [2, 3, 4, 5];

/** How often a play keeps to a piece of advice. It is missing where that never came up. */
export interface Adherence {
  written?: number;
  best?: number;
}

export interface Proviso {
  /** Adds the condition to an order: "use Potion only at 7 hit points or fewer". */
  say(order: string): string;
  /** Whether it tells when to pass the option over. */
  restricts: boolean;
  isFirm: boolean;
  followed: Adherence;
}

export function shareIfAny(part: number, whole: number): number | undefined {
  return whole === 0 ? undefined : part / whole;
}

/** `best` and `written` are the habits of one option in the two plays. The condition is one that the second does not keep to. */
export function provisoOf(best: readonly Habit[], written: readonly Habit[], words: PlayerWords): Proviso | undefined {
  let found: (Proviso & { merit: number }) | undefined;
  for (const feature of best[0].bins.keys()) {
    const condition = words.condition(feature, best[0].id[2]);
    if (condition === undefined || !best.every(({ bins }) => bins.has(feature))) continue;
    const seen = [...new Set(best.flatMap(({ bins }) => bins.get(feature)?.map(({ bin }) => bin) ?? []))];
    seen.sort((a, b) => a - b);
    for (const { when, isInside } of [
      ...thresholdsAmong(seen, condition.say),
      ...(feature === "round" ? rhythmsAmong(seen) : []),
    ]) {
      const split = splitOf(best, feature, isInside);
      const proviso = provisoFrom(when, split, splitOf(written, feature, isInside));
      if (proviso === undefined) continue;
      const merit = Number(proviso.isFirm) / 4 + (split.ofUses ?? 0) + split.ofPasses - FOR_PLAINNESS * condition.rank;
      if (found === undefined || merit > found.merit) found = { ...proviso, merit };
    }
  }
  return found;
}

/** A condition on one feature, in words and as a test of its bins. */
interface BinTest {
  when: string;
  isInside(bin: number): boolean;
}

/** Between each two bins that were `seen`: all that lie below, and all that lie above. */
function thresholdsAmong(seen: readonly number[], say: (bound: FeatureBound) => string): BinTest[] {
  return seen.slice(1).flatMap((upper, i) => [
    { when: say({ isAtLeast: false, value: BIN_FLOORS[seen[i] + 1] - 1 }), isInside: (bin) => bin < upper },
    { when: say({ isAtLeast: true, value: BIN_FLOORS[upper] }), isInside: (bin) => bin >= upper },
  ]);
}

/** Rounds that come at even gaps, as against a foe that breathes in every third. Late rounds share bins, and count as none of them. */
function rhythmsAmong(seen: readonly number[]): BinTest[] {
  const holdsOneRound = (bin: number): boolean => BIN_FLOORS[bin] > 0 && BIN_FLOORS[bin + 1] === BIN_FLOORS[bin] + 1;
  const rhythms = GAPS.flatMap((gap) =>
    Array.from({ length: gap }, (_, i) => ({
      when: `in rounds ${i + 1}, ${i + 1 + gap}, ${i + 1 + 2 * gap} and so on`,
      isInside: (bin: number) => holdsOneRound(bin) && (BIN_FLOORS[bin] - 1) % gap === i,
    })),
  );
  return rhythms.filter(({ isInside }) => seen.filter(isInside).length >= 3);
}

/** The shares of an option's uses that meet a condition, of its passes that do not, and of its chances there that are taken. */
function splitOf(habits: readonly Habit[], feature: string, isInside: BinTest["isInside"]) {
  const inside = habits.flatMap(({ bins }) => bins.get(feature)?.filter(({ bin }) => isInside(bin)) ?? []);
  const [taken, offered] = [totalOf(inside, "taken"), totalOf(inside, "offered")];
  const [uses, chances] = [totalOf(habits, "taken"), totalOf(habits, "offered")];
  return {
    ofUses: shareIfAny(taken, uses),
    ofPasses: 1 - (shareIfAny(offered - taken, chances - uses) ?? 1),
    ofChances: shareIfAny(taken, offered),
  };
}

type Split = ReturnType<typeof splitOf>;

function provisoFrom(when: string, best: Split, written: Split): Proviso | undefined {
  const { ofUses = 0, ofChances = 0, ofPasses } = best;
  const byUses = { written: written.ofUses, best: ofUses };
  const byChances = { written: written.ofChances, best: ofChances };
  const narrows = (written.ofUses ?? 0) < ofUses - 0.1;
  const widens = (written.ofChances ?? 0) < ofChances - 0.1;
  const isOnly = ofUses >= SHARES.firm && ofPasses >= 0.4;
  const isAlways = ofChances >= SHARES.firm && ofUses >= SHARES.most && ofPasses >= 0.5;
  const followed = narrows ? byUses : byChances;
  if (!narrows && !widens) return undefined;
  if (isOnly && isAlways)
    return { say: (order) => `${order} ${when}, and only then`, restricts: true, isFirm: true, followed };
  // If play as written never takes it, then to take it at all is half of the advice.
  const only = written.ofUses === undefined ? ", but only" : " only";
  if (isOnly && narrows) return { say: (order) => `${order}${only} ${when}`, restricts: true, isFirm: true, followed };
  if (isAlways && widens)
    return { say: (order) => `always ${order} ${when}`, restricts: false, isFirm: true, followed: byChances };
  if (ofUses < SHARES.most || ofPasses < 0.6) return undefined;
  return { say: (order) => `${order} mostly ${when}`, restricts: true, isFirm: false, followed };
}

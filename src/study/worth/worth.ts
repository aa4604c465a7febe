import type { Metric } from "../../engine/record/metric.js";
import type { ScenarioInput } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather, InputError } from "../../schema/messages.js";
import type { Estimate } from "../../stats/intervals.js";
import { sharpestChange } from "../../stats/possible.js";
import { needsPolicy } from "../learn/account.js";
import type { Policies } from "../learn/policies.js";
import { areIdentical, possibleDifference } from "../shared/differences.js";
import { type Best, bestOf, signOf } from "../shared/direction.js";
import { atLooks, withBase, withEvaluator } from "../shared/evaluator.js";
import { looksUpTo } from "../shared/race.js";
import { type SelectionOptions, selectionOf } from "../shared/selection.js";
import type { Hosted, StudyOptions } from "../shared/session.js";
import { finishOf, type StudyResult, studied } from "../shared/stopping.js";
import { Curve, type CurvePoint, type PlayPoints, Versions } from "./curves.js";
import { type End, endsOf } from "./ends.js";
import { knobOf, nounOf } from "./knob.js";
import { type Price, PriceSearch } from "./price-search.js";
import { slopeOf } from "./slope.js";
import type { Thing } from "./things.js";

const USUAL = { goal: 0.05, cap: 32_000 };
const FIRST_LOOK = 1_000;
/** Each look builds many plans again, so they are few. */
const GROWTH = 2;
const NOTHING_TO_PRICE = "holds no member, item, ability or stat of a member to price";

export interface WorthOptions extends StudyOptions, SelectionOptions {
  /** The knob: a param or a path that holds a whole number, with a range if wanted, as in `horde=2..30`. */
  in: string;
  /** `highest` or `lowest`: which end of the metric a useful thing moves it to. See `RankOptions`. */
  best?: string;
}

export type PricedThing = Thing & Price;

export interface Pricing extends StudyResult {
  best: Best;
  /** The paths that it was kept to, if any. */
  only?: string[];
  totalRuns: number;
  /** The metric as the scenario stands. */
  base: Estimate;
  knob: {
    path: string;
    value: number;
    /** The lower end of its range and the upper. They are played only if some price is open at one. */
    ends?: End[];
    /** Whether more of it makes the metric better. */
    helps: boolean;
    /** What it counts, if that is one kind of foe. */
    noun?: string;
  };
  /** The dearest first. */
  things: PricedThing[];
  /** What could not be priced. */
  skipped: (Thing & { reason: string })[];
}

/** What a thing adds, in the light of all the runs that the scenario as it stands has had by the end. */
function addedBy(
  { kind }: Thing,
  { adds, unused }: Price,
  metric: Metric,
  base: CurvePoint,
  changed: CurvePoint,
): Estimate {
  if (unused) return adds;
  const [from, to] = kind === "stat" ? [base, changed] : [changed, base];
  return possibleDifference(
    sharpestChange(adds, from.estimate(metric.name), to.estimate(metric.name)),
    metric,
    from,
    to,
  );
}

/** A party that lacks a thing would play otherwise. To keep to the policy that counts on it would overstate its price. */
async function teacherWithout({ kind, path }: Thing, versions: Versions, policies: Policies): Promise<Scenario> {
  const { scenario } = versions;
  if (kind === "stat" || !needsPolicy(scenario)) return scenario;
  try {
    return await policies.betterTeacher(scenario.with(versions.overridesAt(0, path)), scenario);
  } catch (error) {
    // If the scenario is invalid without it, its curve finds that out, and it is listed as skipped.
    if (error instanceof InputError) return scenario;
    throw error;
  }
}

/** Prices each member, item, ability and step of a stat by how far one knob must move to make up for it. */
export async function worth(input: ScenarioInput, options: Hosted<WorthOptions>): Promise<Pricing> {
  const { scenario, metric, seed } = studied(input, options);
  const knob = knobOf(scenario, options.in);
  const best = bestOf(metric, options.best);
  const finish = finishOf(scenario, options, USUAL);
  const versions = new Versions(scenario, knob);
  const all = [...versions.changesAt(0).values()].map(({ thing }) => thing);
  const { chosen, only } = selectionOf(scenario, options, all, ({ path }) => [path], NOTHING_TO_PRICE);
  const unchanged = new Curve(versions);
  const base = unchanged.at(0);

  const schedule = atLooks(looksUpTo(finish.cap, FIRST_LOOK, GROWTH));
  const sampling = { metric: metric.name, paired: true };
  const searches: PriceSearch[] = [];
  const { slope, ends, evaluator } = await withEvaluator(options, sampling, async (evaluator) => {
    const play: PlayPoints = (points, judge) => evaluator.play(points, schedule, judge);
    const slope = await slopeOf(unchanged, metric, play);
    const better = signOf(best);
    const context = { ...finish, isRate: metric.kind === "rate", base, better, easier: slope.sign * better };
    for (const thing of chosen) {
      const curve = new Curve(versions, thing, await teacherWithout(thing, versions, evaluator.policies));
      searches.push(new PriceSearch(thing, curve, context));
    }
    const starts = searches.map(({ curve }) => curve.at(0));
    await play(starts, (played) => {
      const curves = new Set(played.map(({ curve }) => curve));
      const going = searches.filter(({ curve }) => curves.has(curve)).flatMap((search) => search.advance());
      return withBase(base, going);
    });
    const isOpen = searches.some(({ price }) => price?.worth.low === null || price?.worth.high === null);
    return { slope, ends: isOpen ? await endsOf(unchanged, metric.name, slope.sign, play) : undefined, evaluator };
  });

  /** Whether the knob does nothing once the thing is gone. The flat curve would pass for a price beyond the range. */
  const takesKnobAlong = ({ path }: Thing): boolean => {
    const at = (notch: number): Scenario => scenario.with(versions.overridesAt(notch, path));
    return gather([], () => areIdentical(at(slope.between[0]), at(slope.between[1]))) ?? false;
  };
  const things: PricedThing[] = [];
  const skipped: Pricing["skipped"] = [];
  for (const { thing, curve, price } of searches) {
    if (price === undefined) skipped.push({ ...thing, reason: curve.at(0).refusal?.problems[0].message ?? "" });
    else if (price.bound && takesKnobAlong(thing)) skipped.push({ ...thing, reason: `${knob.path} goes with it.` });
    else things.push({ ...thing, ...price, adds: addedBy(thing, price, metric, base, curve.at(0)) });
  }
  const { goal = USUAL.goal, cap } = finish;
  const reached = searches.every(({ price, isPrecise }) => price === undefined || isPrecise);
  return {
    name: scenario.name,
    unmodelled: evaluator.unmodelled,
    seed,
    metric: metric.name,
    best,
    only,
    precision: options.precision === undefined ? undefined : { metric: "the prices", goal, cap, reached },
    play: evaluator.policies.account,
    totalRuns: evaluator.played,
    base: base.estimate(metric.name),
    knob: {
      path: knob.path,
      value: knob.value,
      ends,
      helps: slope.sign === signOf(best),
      noun: nounOf(scenario, knob),
    },
    things: things.sort((a, b) => b.worth.mean - a.worth.mean || signOf(best) * (b.adds.mean - a.adds.mean)),
    skipped,
  };
}

/** The objective of one plain value: every combination races, and the one whose metric is nearest wins. */
import { sumSimple } from "simple-statistics";
import type { Metric } from "../../engine/record/metric.js";
import { slotOf } from "../../run/batch.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { groupBy } from "../../schema/collections.js";
import { refusal } from "../../schema/messages.js";
import { halfWidth } from "../../stats/intervals.js";
import { magnitudeOf } from "../shared/axes.js";
import { type Combination, describeValues } from "../shared/candidate.js";
import { atLooks } from "../shared/evaluator.js";
import { combinationsOf, type GridPoint, gridOf } from "../shared/grid.js";
import { looksUpTo } from "../shared/race.js";
import type { Hosted } from "../shared/session.js";
import { runsToChoose } from "../shared/stopping.js";
import { turnsAlong } from "./monotonic.js";
import { NearestRace, type TargetValue } from "./nearest-race.js";
import type { Objective, TuningCase, TuningSetup } from "./objective.js";
import { readingOf } from "./search/readings.js";
import { slackAround } from "./targets.js";
import type { Answer, TuneOptions, Widening } from "./tuning.js";
import { type NearestMiss, wideningsFor } from "./widening.js";

const FIRST_LOOK = 250;
const GROWTH = 1.6;
const FIRST_CONFIRMATION = 2_000;
/** Those shown beside the answer need not be as precise, so they get this share of its runs. */
const OTHERS_SHARE = 1 / 2;
const COMBINATIONS_LISTED = 5;
/** How far off an answer may be: this share of a count's target, or of a run's spread at a rate's. At 50 % it is 10 points. */
const NEAR = 1 / 5;

export async function nearestValue(
  { name, kind, isSigned }: Metric,
  target: number,
  { scenario, cases, axes, precision, cap }: TuningSetup,
  options: Hosted<TuneOptions>,
): Promise<Objective> {
  const goal = { kind, isSigned, target, slack: slackAround(target, kind, precision), cap };
  const keyOf = (values: Combination): string => JSON.stringify(cases.map(({ path }) => values[path]));
  const byCase = groupBy(await gridOf(scenario, [...cases, ...axes], options), ({ values }) => keyOf(values));
  for (const fixed of combinationsOf(cases)) {
    if (byCase.has(keyOf(fixed))) continue;
    const message = `no combination of the values meets this for ${describeValues(fixed)}. Loosen it, or widen a range.`;
    throw refusal(message, optionPlace("where", options.where));
  }
  return {
    answer(tuningCase) {
      const { fixed, teacher } = tuningCase;
      const points = (byCase.get(keyOf(fixed)) ?? []).map((point) => (teacher ? point.taughtBy(teacher) : point));
      return new NearestValue(tuningCase, points, name, goal).answer();
    },
    isPrecise: ({ metrics }) => halfWidth(metrics[name]) <= goal.slack,
    isSettled: ({ metrics }) => Math.abs(metrics[name].mean - target) <= goal.slack,
  };
}

class NearestValue {
  private readonly race: NearestRace<GridPoint>;

  constructor(
    private readonly tuningCase: TuningCase,
    private readonly points: readonly GridPoint[],
    private readonly metric: string,
    private readonly goal: TargetValue,
  ) {
    this.race = new NearestRace(points, (point) => point.estimate(metric), goal);
  }

  async answer(): Promise<Answer> {
    const { tuningCase, race, points, goal } = this;
    await tuningCase.evaluator.play(points, atLooks(looksUpTo(goal.cap, FIRST_LOOK, GROWTH)), () => race.judge());
    const [best] = race.ranking();
    const first = await this.confirmed(best, []);
    const widen = first.reachable ? [] : await wideningsFor(this.nearestMiss(best, first), tuningCase);
    return widen.length === 0 ? first : this.confirmed(this.furthestAlong(widen), widen);
  }

  /** A wider range is enough once it holds a value on the other side of the target. */
  private nearestMiss(best: GridPoint, { values, miss }: Answer): NearestMiss {
    const { target } = this.goal;
    const goal = { ...this.tuningCase.setup.goals[0], band: miss === "too low" ? { low: target } : { high: target } };
    const { metrics, tallies } = this.tuningCase.fresh(best);
    return { values, goals: [goal], readings: [readingOf(goal, tallies.slots[slotOf(this.metric, metrics)])] };
  }

  /** Of the values that miss alike, the one that lies furthest in the direction of the target. */
  private furthestAlong(widen: readonly Widening[]): GridPoint {
    const ranking = this.race.ranking().slice(0, this.race.contenders.length);
    const progress = ({ values }: GridPoint): number =>
      sumSimple(widen.map(({ path, direction }) => magnitudeOf(values[path]) * (direction === "upwards" ? 1 : -1)));
    return ranking.filter((each) => this.race.isLevel(each, ranking[0])).sort((a, b) => progress(b) - progress(a))[0];
  }

  /** The answer with `best` as its values. It and those that are shown beside it are played on fresh dice. */
  private async confirmed(best: GridPoint, widen: Widening[]): Promise<Answer> {
    const { tuningCase, race, points, metric } = this;
    const { kind, target, slack } = this.goal;
    const { cases, axes, cap } = tuningCase.setup;
    const rivals = race.ranking().filter((each) => each !== best);
    const hasNeighbours = axes.length === 1 && axes[0].ordered;
    const beside = hasNeighbours
      ? [-1, 1].flatMap((side) => points[points.indexOf(best) + side] ?? [])
      : rivals.slice(0, COMBINATIONS_LISTED - 1);
    const fresh = tuningCase.fresh(best);
    const [chosen, ...others] = await tuningCase.confirm([best, ...beside], (each) => {
      if (fresh.runs === 0) return FIRST_CONFIRMATION;
      const runs = Math.min(cap, runsToChoose(fresh.estimate(metric), kind, slack));
      return each === fresh ? runs : Math.ceil(runs * OTHERS_SHARE);
    });

    const { mean, low, high } = chosen.metrics[metric];
    // The answer's own mean is the fresh one: in the search it may have been on the far side of the target by luck.
    const means = [mean, ...rivals.map((each) => each.estimate(metric).mean)];
    const shortfall = Math.max(low - target, target - high);
    const reachable = shortfall <= 0 || (Math.min(...means) <= target && target <= Math.max(...means));
    const allowance = Math.max(
      slack,
      NEAR * (kind === "rate" ? Math.sqrt(target * (1 - target)) : Math.abs(target) || 1),
    );
    const side = mean > target ? "too high" : "too low";
    // Where the two sets of dice disagree on which is nearer, neither can be called so.
    const overtaking = beside.filter(
      (_, i) => Math.abs(others[i].metrics[metric].mean - target) < Math.abs(mean - target),
    );
    const level = rivals.slice(0, race.contenders.length - 1).filter((each) => race.mayTie(each, best));
    const turns = axes.some(
      ({ ordered }, i) => ordered && turnsAlong(cases.length + i, points, (each) => race.range(each)),
    );
    return {
      ...chosen,
      for: tuningCase.fixed,
      reachable,
      miss: reachable && shortfall <= allowance ? undefined : side,
      widen: reachable ? [] : widen,
      monotonic: !turns,
      ties: [...new Set([...overtaking, ...level])].map((each) => tuningCase.variedIn(each)),
      neighbours: hasNeighbours ? others : [],
      runnersUp: hasNeighbours ? [] : others,
      screened: points.map((each) => ({ values: tuningCase.variedIn(each), ...each.estimate(metric) })),
    };
  }
}

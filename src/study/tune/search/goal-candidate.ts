import { ceilingOf, floorOf, intervalScaleOf } from "../../../engine/record/metric.js";
import { splitPath } from "../../../scenario/compose/path.js";
import { figureNamed } from "../../../scenario/expect/figures.js";
import { optionPlace } from "../../../scenario/option-mentions.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { type Estimate, estimateOf } from "../../../stats/intervals.js";
import { within } from "../../../stats/possible.js";
import { Candidate, type Combination } from "../../shared/candidate.js";
import type { TuningCase } from "../objective.js";
import type { TunedGoal } from "../targets.js";
import { type GoalReading, readingOf } from "./readings.js";
import type { Position } from "./space.js";

/** A candidate that tallies the figure of each goal, in its own scenario or in the variant that the goal is about. */
export class GoalCandidate extends Candidate {
  /** By goal: the most that its figure can be, as the party's size is for a count of members. */
  readonly ceilings: number[];
  /** Set once fresh dice have failed to confirm it. */
  isRejected = false;
  private lastRead = { runs: 0, readings: [] as GoalReading[] };

  /** Only a candidate in a search's pool needs a `position` and a `change`. */
  constructor(
    { setup, fixed, teacher }: TuningCase,
    readonly goals: readonly TunedGoal[],
    values: Combination,
    readonly position: Position = [],
    readonly change = 0,
  ) {
    const ceilings = goals.map(() => Number.POSITIVE_INFINITY);
    const figures = (own: Scenario) => {
      const variants = new Map(goals.flatMap(({ variant }) => (variant ? [[variant.name, variant]] : [])));
      const scenarios = new Map([...variants].map(([name, { overrides }]) => [name, own.with(overrides, name)]));
      return goals.map(({ path, variant }, goal) => {
        const scenario = (variant && scenarios.get(variant.name)) ?? own;
        const metric = scenario.layout.metrics.find(({ name }) => name === path);
        if (metric !== undefined) ceilings[goal] = ceilingOf(metric);
        const place = optionPlace("target");
        return {
          scenario,
          figure: figureNamed(metric ? [{ text: path }] : splitPath(path, place), scenario.layout, place),
        };
      });
    };
    super(setup.scenario, { values: { ...fixed, ...values }, figures, teacher });
    this.ceilings = ceilings;
  }

  /** By goal. A search reads these far more often than it plays. */
  get readings(): GoalReading[] {
    if (this.lastRead.runs !== this.runs)
      this.lastRead = { runs: this.runs, readings: this.goals.map((goal, i) => readingOf(goal, this.figures[i])) };
    return this.lastRead.readings;
  }

  /** The mean of a goal's figure. `played` is this candidate, on any seed. */
  meanOf(goal: number, played: Candidate = this): Estimate {
    const { kind, isSigned } = this.goals[goal];
    const scale = intervalScaleOf({ kind: kind === "rate" ? "rate" : "mean", isSigned });
    return within(estimateOf(played.figures[goal], scale), floorOf({ isSigned }), this.ceilings[goal]);
  }
}

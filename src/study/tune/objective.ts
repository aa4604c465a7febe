/** What an objective is given, and what it gives back. */
import type { Scenario } from "../../scenario/scenario.js";
import type { Candidate, Combination } from "../shared/candidate.js";
import type { Evaluator, Schedule } from "../shared/evaluator.js";
import type { Point } from "../sweep.js";
import type { TunedGoal, TuneTask } from "./targets.js";
import type { Answer } from "./tuning.js";

/** How candidates are proposed and judged. */
export interface Objective {
  answer(tuningCase: TuningCase): Promise<Answer>;
  isPrecise(answer: Answer): boolean;
  /** Whether an answer is good enough that no search with a policy learned nearer to it is called for. */
  isSettled(answer: Answer): boolean;
}

/** A tuning's options, read and checked. */
export interface TuningSetup extends Omit<TuneTask, "targets"> {
  scenario: Scenario;
  goals: readonly TunedGoal[];
  /** Whether a combination meets `where`. */
  passes(values: Combination): boolean;
  seed: string;
  confirmationSeed: string;
  precision: number;
  /** The most runs of one combination: `runs`, if that was asked for. */
  cap: number;
  runs?: number;
}

/** A tuning for one value of `for`, which is `fixed`. Its candidates hold those values as well as the varied ones. */
export class TuningCase {
  /** `teacher` is what best play is learned on for the search. If it `isThorough`, each finalist learns for itself. */
  constructor(
    readonly setup: TuningSetup,
    readonly fixed: Combination,
    readonly evaluator: Evaluator,
    readonly teacher?: Scenario,
    private readonly isThorough = false,
  ) {}

  /** Builds a candidate. One that is invalid keeps the reason, and is no error. */
  async canPlay(candidate: Candidate): Promise<boolean> {
    await this.evaluator.build([candidate]).catch((error) => {
      if (error !== candidate.refusal) throw error;
    });
    return candidate.isValid;
  }

  /** A candidate on fresh dice. They have no part in the search, so its luck cannot flatter their figures. */
  fresh(candidate: Candidate, seed = this.setup.confirmationSeed): Candidate {
    return candidate.on(seed, this.isThorough ? "itself" : this.teacher);
  }

  /** Plays the finalists on fresh dice for as long as `schedule` asks, and returns what those dice show. */
  async confirm(finalists: readonly Candidate[], schedule: Schedule): Promise<Point[]> {
    const fresh = finalists.map((each) => this.fresh(each));
    await this.evaluator.play(fresh, (each) => Math.min(this.setup.cap, schedule(each)));
    return fresh.map((each) => ({ values: this.variedIn(each), runs: each.runs, metrics: each.estimates() }));
  }

  /** A candidate's values without those of `for`. */
  variedIn({ values }: Candidate): Combination {
    return Object.fromEntries(Object.entries(values).filter(([path]) => !Object.hasOwn(this.fixed, path)));
  }
}

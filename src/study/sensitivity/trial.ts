import type { Tallies } from "../../run/batch.js";
import { type Job, RunRefused, type Scheduler, type Watching } from "../../run/scheduler.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { overrideOf } from "../../scenario/load.js";
import { scalar } from "../../scenario/parse/tree.js";
import type { Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { InputError } from "../../schema/messages.js";
import type { Hosted } from "../shared/session.js";
import { nudgesOf, withParamsTagged } from "./nudges.js";

/** Each job plays the base again, so it takes several nudges along. */
const NUDGES_IN_JOB = 15;

export interface Nudge {
  setting: Setting;
  to: string;
  wire: string;
}

export interface Skipped {
  path: string;
  to: string;
  reason: string;
}

/** Only a list is read as YAML: an expression may begin with a quoted name, which YAML would take for the whole. */
function overrideFor({ path, shape }: Setting, to: string): Override {
  if (shape.type === "list") return overrideOf(path, to, "nudge");
  const override = overrideOf(path, 0, "nudge");
  return { ...override, value: scalar(to, override.place) };
}

/** The nudges that are still in play, and those that turned out to be invalid. */
export class Trial {
  nudges: Nudge[] = [];
  readonly skipped: Skipped[] = [];

  private constructor(private readonly base: Job) {}

  static async of(scenario: Scenario, seed: string, { host, signal }: Hosted<Watching>): Promise<Trial> {
    const trial = new Trial({ scenarios: [scenario.wire], seed, paired: true });
    for (const setting of withParamsTagged(scenario.settings)) {
      await host.pause();
      signal?.throwIfAborted();
      for (const to of nudgesOf(setting)) {
        try {
          trial.nudges.push({ setting, to, wire: scenario.with([overrideFor(setting, to)]).wire });
        } catch (error) {
          trial.skip({ setting, to }, error);
        }
      }
    }
    return trial;
  }

  /** Plays all the nudges for as many runs as `wanted` asks. One that the dice show to be invalid is skipped. */
  async play(scheduler: Scheduler, wanted: (sofar: readonly Tallies[][]) => number): Promise<Tallies[][]> {
    for (;;) {
      const wires = this.nudges.map(({ wire }) => wire);
      const jobs = Array.from({ length: Math.max(1, Math.ceil(wires.length / NUDGES_IN_JOB)) }, (_, i) => ({
        ...this.base,
        scenarios: [...this.base.scenarios, ...wires.slice(i * NUDGES_IN_JOB, (i + 1) * NUDGES_IN_JOB)],
      }));
      try {
        return await scheduler.playUntil(jobs, (sofar) => new Array(jobs.length).fill(wanted(sofar)));
      } catch (error) {
        const culprit = this.nudges.find(({ wire }) => error instanceof RunRefused && wire === error.wire);
        if (culprit === undefined) throw error;
        this.skip(culprit, error);
        this.nudges = this.nudges.filter((nudge) => nudge !== culprit);
      }
    }
  }

  private skip({ setting, to }: Omit<Nudge, "wire">, error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    // Which run failed first, and so the order and wording, would depend on the threads.
    const reason =
      error instanceof RunRefused ? "some run divides by zero or passes a limit." : error.problems[0].message;
    this.skipped.push({ path: setting.path, to, reason });
    this.skipped.sort((a, b) => Number(`${a.path}=${a.to}` > `${b.path}=${b.to}`) * 2 - 1);
  }
}

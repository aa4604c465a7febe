import { type Batch, mergeTallies, NO_TALLIES, type Tallies, unchangedIn } from "../../run/batch.js";
import type { Scheduler, Watching } from "../../run/scheduler.js";
import { FEWEST_SIFTED, MOST_SIFTED } from "../../run/sieve.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { overrideOf } from "../../scenario/load.js";
import { scalar } from "../../scenario/parse/tree.js";
import type { Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { InputError } from "../../schema/messages.js";
import type { Hosted } from "../shared/session.js";
import { nudgesOf, withParamsTagged } from "./nudges.js";

/** Each batch plays the base again, so it takes several nudges along. */
const NUDGES_IN_BATCH = 20;
/** A nudge that has changed no more than this share of its runs goes through a sieve. */
const RARE = 0.005;

export interface Nudge {
  setting: Setting;
  to: string;
  /** Which of its setting's nudges it is. */
  ordinal: number;
  /** What a worker builds it from: see `Batch.nudging`. */
  wire: string;
  /** Of runs 1 to `tallies.runs`. */
  tallies: Tallies;
}

export interface Skipped {
  path: string;
  to: string;
  reason: string;
}

/** Only a list is read as YAML: an expression may begin with a quoted name, which YAML would take for the whole. */
export function overrideFor({ path, shape }: Setting, to: string): Override {
  if (shape.type === "list") return overrideOf(path, to, "nudge");
  const override = overrideOf(path, 0, "nudge");
  return { ...override, value: scalar(to, override.place) };
}

/** In how many runs it changed any metric. */
export function changesOf({ tallies }: Nudge): number {
  return tallies.matches[0]?.count ?? 0;
}

/** A scenario's nudges, with what each has come to so far, and those that turned out to be invalid. */
export class Trial {
  nudges: Nudge[] = [];
  /** The unchanged scenario, over as many runs as any nudge has had. */
  base = NO_TALLIES;
  readonly skipped: Skipped[] = [];

  private constructor(
    private readonly wire: string,
    private readonly seed: string,
    private readonly slot: number,
  ) {}

  static async of(scenario: Scenario, seed: string, slot: number, { host, signal }: Hosted<Watching>): Promise<Trial> {
    const trial = new Trial(scenario.wire, seed, slot);
    for (const setting of withParamsTagged(scenario.settings)) {
      if (setting.isParam) await host.pause();
      signal?.throwIfAborted();
      nudgesOf(setting).forEach((to, ordinal) => {
        try {
          const override = overrideFor(setting, to);
          // A param may stand anywhere, so its nudge is a whole scenario.
          const wire = setting.isParam ? scenario.with([override]).wire : JSON.stringify(override);
          trial.nudges.push({ setting, to, ordinal, wire, tallies: NO_TALLIES });
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          trial.skipped.push({ path: setting.path, to, reason: error.problems[0].message });
        }
      });
    }
    return trial;
  }

  /** Brings the base and some nudges, which have all had as many runs as it has, up to `runs`. */
  async play(scheduler: Scheduler, nudges: readonly Nudge[], runs: number): Promise<void> {
    const played = this.base.runs;
    const lots = lotsOf(nudges.filter(({ tallies }) => !tallies.inert));
    for (const nudge of nudges)
      if (nudge.tallies.inert) nudge.tallies = mergeTallies(nudge.tallies, unchangedIn(runs - played));
    const results = await scheduler.play(
      lots.map(
        ({ members, sifted }): Batch => ({
          scenarios: [this.wire, ...members.map(({ wire }) => wire)],
          seed: this.seed,
          first: played + 1,
          count: runs - played,
          nudging: { slot: this.slot, sifted },
        }),
      ),
    );
    this.base = mergeTallies(this.base, results[0][0]);
    lots.forEach(({ members }, lot) => {
      for (const [i, nudge] of members.entries()) nudge.tallies = mergeTallies(nudge.tallies, results[lot][i + 1]);
    });
    for (const { setting, to, tallies } of nudges)
      if (tallies.refusal !== undefined) this.skipped.push({ path: setting.path, to, reason: tallies.refusal });
    this.skipped.sort((a, b) => Number(`${a.path}=${a.to}` > `${b.path}=${b.to}`) * 2 - 1);
    this.nudges = this.nudges.filter(({ tallies }) => tallies.refusal === undefined);
  }
}

/** Shares nudges out among batches. There is always one, for the base's sake. */
function lotsOf(nudges: readonly Nudge[]): { members: Nudge[]; sifted: boolean }[] {
  const rare = nudges.filter(
    (nudge) => !nudge.setting.isParam && nudge.tallies.runs > 0 && changesOf(nudge) <= RARE * nudge.tallies.runs,
  );
  // A group can hold only one value for a path. Those that have changed nothing stay together, and are seldom built.
  const sieves = [...new Set(rare.map(({ ordinal }) => ordinal))]
    .map((ordinal) => rare.filter((nudge) => nudge.ordinal === ordinal).sort((a, b) => changesOf(b) - changesOf(a)))
    .filter(({ length }) => length >= FEWEST_SIFTED)
    .flatMap((alike) => evenly(alike, MOST_SIFTED));
  const sifted = new Set(sieves.flat());
  const alone = nudges.filter((nudge) => !sifted.has(nudge));
  return [
    ...sieves.map((members) => ({ members, sifted: true })),
    ...evenly(alone, NUDGES_IN_BATCH).map((members) => ({ members, sifted: false })),
  ];
}

/** At least one part, and as few as can each have at most `most`. */
function evenly<T>(all: readonly T[], most: number): T[][] {
  const parts = Math.max(1, Math.ceil(all.length / most));
  const edge = (part: number): number => Math.floor((part * all.length) / parts);
  return Array.from({ length: parts }, (_, part) => all.slice(edge(part), edge(part + 1)));
}

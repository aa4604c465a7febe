import type { Tallies } from "../../run/batch.js";
import type { Expectation } from "../../scenario/expect/bands.js";
import type { Scenario } from "../../scenario/scenario.js";
import { zFor } from "../../stats/intervals.js";
import { type BandResult, judgeBand } from "./bands.js";
import type { Snapshot } from "./baseline-file.js";
import { withoutNewDefaults } from "./defaults.js";
import type { Tolerances } from "./power.js";
import { type ChangeSite, changeSiteOf, type Shift, shiftsBetween } from "./shifts.js";
import { changedInputs, type InputChange, snapshotOf } from "./snapshot.js";
import { runsToCompare, type Shortfall, worstOf } from "./thinness.js";

/** What a check found in a scenario, or in one variant of it. */
export interface Findings {
  /** What was played, for a report to name things by. It is not enumerable, and so is left out of JSON. */
  readonly played: Scenario;
  variant?: string;
  passed: boolean;
  runs: number;
  bands: BandResult[];
  /** The rest are empty without a baseline. */
  shifts: Shift[];
  /** Metrics that the baseline lacks, and those that only it has. */
  appeared: string[];
  disappeared: string[];
  changedInputs: InputChange[];
  /** Where a failure arises. */
  origin?: ChangeSite;
  /** What it would take to check what is `unchecked`. Only a failed check has any: otherwise it is refused. */
  shortfall?: Shortfall;
}

function isOpen(band: BandResult | undefined): boolean {
  return band?.status !== "pass" && band?.status !== "fail";
}

/** The check of a scenario or of one variant, carried on look by look. Each verdict stands once it is reached. */
export class Inspection {
  private readonly bands: BandResult[] = [];
  private shifts: Shift[] = [];
  private after: Snapshot | undefined;
  private runs = 0;

  constructor(
    readonly scenario: Scenario,
    private readonly expectations: readonly Expectation[],
    readonly before: Snapshot | undefined,
    private readonly tolerances: Tolerances,
  ) {}

  /** How many of its tests could raise a false alarm. */
  get tests(): number {
    return this.expectations.length + Object.keys(this.before?.metrics ?? {}).length;
  }

  /** Takes in the runs so far. `alpha` is one test's share of the budget. Returns whether more runs are wanted. */
  look(tallies: Tallies, alpha: number, looks: number): boolean {
    const { scenario, before } = this;
    if (tallies.runs > this.runs) {
      this.runs = tallies.runs;
      this.expectations.forEach((expectation, i) => {
        if (isOpen(this.bands[i])) this.bands[i] = judgeBand(expectation, scenario.layout, tallies, alpha / looks);
      });
      // The spread decides when the comparison is made, short of a shift far past chance, so it counts as one look.
      if (before !== undefined && (this.after === undefined || this.isUnguarded())) {
        this.after = snapshotOf(scenario, tallies);
        this.shifts = shiftsBetween(before, this.after, scenario.layout.metrics, this.tolerances, zFor(alpha));
      }
    }
    return this.runs === 0 || this.isUnguarded() || this.bands.some(isOpen);
  }

  findings(alpha: number): Findings {
    return Object.defineProperty(this.verdicts(alpha), "played", { value: this.scenario }) as Findings;
  }

  private verdicts(alpha: number): Omit<Findings, "played"> {
    const { before, after, bands, shifts, runs } = this;
    const passed = [...bands, ...shifts].every(({ status }) => status !== "fail");
    const { variant } = this.scenario.source;
    const findings = { variant, passed, runs, bands, shifts, shortfall: this.shortfall(alpha) };
    if (before === undefined || after === undefined)
      return { ...findings, appeared: [], disappeared: [], changedInputs: [] };
    const onlyIn = (a: Snapshot, b: Snapshot): string[] =>
      Object.keys(a.metrics).filter((name) => !Object.hasOwn(b.metrics, name));
    const changes = withoutNewDefaults(changedInputs(before.inputs, after.inputs), this.scenario);
    // A band may fail although nothing has changed.
    const hasChanged = changes.length > 0 || shifts.some(({ status }) => status === "fail");
    const origin = !passed && hasChanged ? changeSiteOf(before, after, changes) : undefined;
    const [appeared, disappeared] = [onlyIn(after, before), onlyIn(before, after)];
    return { ...findings, appeared, disappeared, changedInputs: changes, origin };
  }

  private shortfall(alpha: number): Shortfall | undefined {
    const shortfalls = this.bands.flatMap(({ needed }): Shortfall[] =>
      needed === undefined ? [] : [{ needed, inCheck: true, inBaseline: false }],
    );
    if (this.before !== undefined && this.shifts.some(({ status }) => status === "unchecked")) {
      const needed = runsToCompare(zFor(alpha));
      shortfalls.push({ needed, inCheck: this.runs < needed, inBaseline: this.before.runs < needed });
    }
    return shortfalls.length === 0 ? undefined : worstOf(shortfalls);
  }

  private isUnguarded(): boolean {
    return this.shifts.some(({ guarded }) => !guarded);
  }
}

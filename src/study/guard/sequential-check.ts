import type { Expectation } from "../../scenario/expect/bands.js";
import { type GuardedFigure, guardedFigures } from "../../scenario/expect/guarded.js";
import type { Scenario } from "../../scenario/scenario.js";
import type { Moments } from "../../stats/histogram.js";
import { zFor } from "../../stats/intervals.js";
import type { Policies } from "../learn/policies.js";
import { Candidate } from "../shared/candidate.js";
import { allowsNoException, type BandResult, judgeBand } from "./bands.js";
import type { BaselineSnapshot } from "./baseline-file.js";
import { alignedWith, type PartChanges } from "./counterparts.js";
import type { Tolerances } from "./power.js";
import { changeSiteOf, type Shift, shiftBetween } from "./shifts.js";
import { changedInputs, momentsIn, snapshotOf, withoutNewDefaults } from "./snapshot.js";
import { runsToCompare, type Shortfall, worstOf } from "./too-few-runs.js";

/** What a check found in a scenario, or in one variant of it. */
export type Findings = ReturnType<SequentialCheck["findings"]>;

/** The chance of a false alarm that one test may have. */
export interface Alphas {
  /** For a band or a metric. */
  main: number;
  /** For a figure of a member or a step. */
  part: number;
}

/** Past this many times the baseline's runs, it is the baseline's own noise that leaves a figure unguarded. */
const MOST_FOR_PARTS = 2;

/** The check of a scenario or of one variant, carried on look by look. Each verdict stands once it is reached. */
export class SequentialCheck extends Candidate {
  private readonly bands: BandResult[] = [];
  private shifts: Shift[] = [];
  private after: BaselineSnapshot | undefined;
  readonly before: BaselineSnapshot | undefined;
  private readonly parts: PartChanges = { added: [], removed: [], renamed: [] };
  /** The figures that the baseline holds, with what they were. */
  private readonly held: { figure: GuardedFigure; old: Moments }[] = [];

  constructor(
    scenario: Scenario,
    private readonly expectations: readonly Expectation[],
    stored: BaselineSnapshot | undefined,
    private readonly tolerances: Tolerances,
    learningSeed?: string,
  ) {
    super(scenario, { learningSeed });
    if (stored === undefined) return;
    const { before, parts } = alignedWith(scenario, stored);
    this.before = before;
    this.parts = parts;
    this.held = guardedFigures(scenario.layout).flatMap((figure) => {
      const old = momentsIn(before, figure);
      return old === undefined ? [] : { figure, old };
    });
  }

  /** How many of its tests could raise a false alarm. */
  get tests(): Record<keyof Alphas, number> {
    const part = this.held.filter(({ figure }) => figure.part !== undefined).length;
    return { main: this.expectations.length + this.held.length - part, part };
  }

  /** Takes in the runs so far. Returns whether more runs are wanted. */
  look(alphas: Alphas, looks: number): boolean {
    const { base, before, tallies } = this;
    this.expectations.forEach((expectation, i) => {
      if (this.isOpen(i)) this.bands[i] = judgeBand(expectation, base.layout, tallies, alphas.main / looks);
    });
    // The comparison counts as a single look, because only the spread, or a shift far past chance, decides when it is final.
    if (before !== undefined && (this.after === undefined || this.isUnguarded())) {
      this.after = snapshotOf(base, tallies);
      this.shifts = this.shiftsTo(this.after, alphas);
    }
    return this.isUnguarded() || this.bands.some((_, i) => this.isOpen(i));
  }

  private isOpen(band: number): boolean {
    const status = this.bands[band]?.status;
    return status === "pass" ? allowsNoException(this.expectations[band], this.base.layout) : status !== "fail";
  }

  private shiftsTo(after: BaselineSnapshot, alphas: Alphas): Shift[] {
    return this.held.flatMap(({ figure, old }) => {
      const current = momentsIn(after, figure);
      if (current === undefined || (figure.part !== undefined && old.mean === 0 && current.mean === 0)) return [];
      const z = zFor(figure.part === undefined ? alphas.main : alphas.part);
      return shiftBetween(figure, old, current, this.tolerances(figure, old), z);
    });
  }

  /** Without a baseline, all its lists but `bands` are empty. */
  findings(alphas: Alphas, policies: Policies) {
    const { base, before, after, bands, shifts, parts, runs } = this;
    const passed = [...bands, ...shifts].every(({ status }) => status !== "fail");
    const onlyIn = (a?: BaselineSnapshot, b?: BaselineSnapshot): string[] =>
      a && b ? Object.keys(a.metrics).filter((name) => !Object.hasOwn(b.metrics, name)) : [];
    const changes = before && after ? withoutNewDefaults(changedInputs(before.inputs, after.inputs), base) : [];
    // A band may fail although nothing has changed.
    const hasChanged = changes.length > 0 || shifts.some(({ status }) => status === "fail");
    const findings = {
      /** What was played, for a report to name things by. It is not enumerable, and so is left out of JSON. */
      played: base,
      variant: base.source.variant,
      passed,
      runs,
      bands,
      /** A figure of a member or a step is left out if it was and is always 0. */
      shifts,
      parts,
      /** What it would take to check what is `unchecked`. Only a failed check has any: otherwise it is refused. */
      shortfall: this.shortfall(alphas),
      /** Metrics that the baseline lacks, and those that only it has. */
      appeared: onlyIn(after, before),
      disappeared: onlyIn(before, after),
      changedInputs: changes,
      /** Where a failure arises. */
      origin: before && after && !passed && hasChanged ? changeSiteOf(before, after, changes) : undefined,
      /** Set unless everyone played as written. */
      play: policies.accountFor(base, this.options.learningSeed),
    };
    return Object.defineProperty(findings, "played", { enumerable: false });
  }

  private shortfall({ main, part }: Alphas): Shortfall | undefined {
    const shortfalls = this.bands.flatMap(({ needed }): Shortfall[] =>
      needed === undefined ? [] : [{ needed, inCheck: true, inBaseline: false }],
    );
    if (this.before !== undefined && this.shifts.some(({ status }) => status === "unchecked")) {
      const needed = runsToCompare(zFor(Math.min(main, part)));
      shortfalls.push({ needed, inCheck: this.runs < needed, inBaseline: this.before.runs < needed });
    }
    return shortfalls.length === 0 ? undefined : worstOf(shortfalls);
  }

  private isUnguarded(): boolean {
    const isWorthMore = this.runs < MOST_FOR_PARTS * (this.before?.runs ?? 0);
    return this.shifts.some(
      ({ guarded, part, status }) => !guarded && (part === undefined || status === "unchecked" || isWorthMore),
    );
  }
}

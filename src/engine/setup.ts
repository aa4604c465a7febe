import type { Checks } from "./checks.js";
import { compileExpression, constantOf, type Expression, type Formula } from "./expression.js";
import type { Gear } from "./gear.js";
import { type Measure, type Rows, rows } from "./metric.js";
import { gather } from "./problems.js";
import { RunScope } from "./readings.js";
import { REFEREE, type Referee } from "./referee.js";

/** What a system is given to build its creatures, its game and its steps with. */
export interface Setup {
  readonly [REFEREE]: Referee;
  readonly checks: Checks;
  /** All gear that has been listed so far. */
  readonly equipment: readonly Gear[];
  /** The index of a cause of death, for a `Source`. */
  cause(label: string): number;
  /** Lists gear under a label that says whose it is, or where it is found. */
  equip<G extends Gear>(gear: G, label: string): G;
  /** Keeps figures for each of several subjects, which the scenario lists under `key`. */
  breakdown<S extends { name: string }>(
    key: string,
    noun: string,
    figures: readonly Measure<S>[],
    subjects: readonly S[],
  ): void;
  condition(expression: Expression, inFight?: boolean): Formula;
  amount(expression: Expression, inFight?: boolean): Formula;
  /** Puts off a check until every step has been compiled. */
  afterwards(check: () => void): void;
}

export class PlanSetup implements Setup {
  readonly [REFEREE]: Referee;
  readonly checks: Checks;
  readonly equipment: Gear[] = [];
  /** In the order of their slots. */
  readonly breakdowns: Rows[] = [];
  readonly lastChecks: (() => void)[] = [];
  private readonly scopes: readonly [outside: RunScope, inFight: RunScope];

  constructor(referee: Referee, checks: Checks) {
    this[REFEREE] = referee;
    this.checks = checks;
    this.scopes = [new RunScope(referee, false), new RunScope(referee, true)];
  }

  cause(label: string): number {
    return this[REFEREE].layout.cause(label);
  }

  equip<G extends Gear>(gear: G, label: string): G {
    this.equipment.push(gear);
    this[REFEREE].layout.equipment.set(gear, label);
    return gear;
  }

  breakdown<S extends { name: string }>(
    key: string,
    noun: string,
    figures: readonly Measure<S>[],
    subjects: readonly S[],
  ): void {
    const names = subjects.map(({ name }) => name);
    this[REFEREE].layout.addBreakdown(key, noun, figures, names);
    this.breakdowns.push(rows(figures, ...subjects));
  }

  condition(expression: Expression, inFight = false): Formula {
    return gather(this.checks.problems, () => compileExpression(expression, this.scopes[Number(inFight)])) ?? (() => 0);
  }

  amount(expression: Expression, inFight = false): Formula {
    const constant = constantOf(expression);
    if (constant !== undefined) return () => constant;
    const formula = this.condition(expression, inFight);
    return () => Math.max(0, formula());
  }

  afterwards(check: () => void): void {
    this.lastChecks.push(check);
  }

  /** Does `work`, and gives the gear that it listed. */
  equipping<T>(work: () => T): [made: T, gear: Gear[]] {
    const known = this.equipment.length;
    return [work(), this.equipment.slice(known)];
  }

  /** For gear that no run could meet, which is not worth calling unused. */
  unlist(gear: readonly Gear[]): void {
    for (const piece of gear) this[REFEREE].layout.equipment.delete(piece);
  }
}

import type { Checks } from "../../schema/checks.js";
import { compileExpression, constantOf, type Expression, type Formula } from "../../schema/expression.js";
import { gather } from "../../schema/messages.js";
import type { Gear } from "../play/gear.js";
import { REFEREE, type Referee } from "../play/referee.js";
import { type Measure, rows } from "../record/metric.js";
import { RunScope } from "./scope.js";

/** What a system is given to build its creatures, its game and its steps with. */
export class Setup {
  readonly [REFEREE]: Referee;
  readonly checks: Checks;
  /** All gear that has been listed so far. */
  readonly equipment: Gear[] = [];
  /** Checks that are put off until every step has been compiled. */
  readonly lastChecks: (() => void)[] = [];
  private readonly scopes: readonly [outside: RunScope, inFight: RunScope];

  constructor(referee: Referee, checks: Checks) {
    this[REFEREE] = referee;
    this.checks = checks;
    this.scopes = [new RunScope(referee, false), new RunScope(referee, true)];
  }

  /** The index of a cause of death, for a `Source`. */
  cause(label: string): number {
    return this[REFEREE].layout.cause(label);
  }

  /** Lists gear under a label that says whose it is, or where it is found. */
  equip<G extends Gear>(gear: G, label: string): G {
    this.equipment.push(gear);
    this[REFEREE].layout.equipment.set(gear, label);
    return gear;
  }

  /** Keeps figures for each of several subjects, which the scenario lists under `key`. */
  breakdown<S extends { name: string }>(key: string, noun: string, figures: readonly Measure<S>[], all: S[]): void {
    const names = all.map(({ name }) => name);
    this[REFEREE].layout.addBreakdown(key, noun, figures, names);
    this[REFEREE].breakdowns.push(rows(figures, ...all));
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
}

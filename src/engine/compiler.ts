import { branch } from "../dice/hash.js";
import { type Action, playSteps, type Step, type stepFields, TOO_MANY_STEPS } from "./chain.js";
import { compileExpression, constantOf, type Expression, type Formula, inRange, truthOf } from "./expression.js";
import type { Layout, StepLayout, WaveLayout } from "./layout.js";
import { grouped, LIMITS } from "./limits.js";
import type { OutcomeName } from "./outcome.js";
import { gather, refusal } from "./problems.js";
import { RunScope } from "./readings.js";
import type { Run } from "./run.js";
import type { ScenarioSpec } from "./scenario-fields.js";
import type { Checks, Setup } from "./setup.js";
import type { Fields, StepSpec, Values } from "./shape.js";
import * as story from "./story.js";

export interface StepKind<R extends Run = Run, F extends Fields = Fields> {
  meaning: string;
  fields: F;
  /** The ways in which a visit can turn out, which `Run.countResult` counts by index. */
  results?(values: Values<F>): readonly string[];
  waves?(values: Values<F>): readonly WaveLayout[];
  compile(values: Values<F>, compiler: Compiler<R>): Action;
  /** What each of the step's days begins with. */
  beginDay?(run: R): void;
}

/** Declares a kind of step, giving `compile` the types of its own fields. */
export function stepKind<R extends Run, F extends Fields>(kind: StepKind<R, F>): StepKind<R> {
  return kind;
}

/** Turns a scenario's steps and expressions into functions that play on one `Run`. Names become indexes here. */
export class Compiler<R extends Run = Run> {
  readonly run: R;
  readonly spec: ScenarioSpec;
  readonly layout: Layout;
  readonly checks: Checks;
  /** The step being compiled. */
  step!: StepLayout;
  private readonly kinds: Readonly<Record<string, StepKind<R>>>;
  /** How many times the step being compiled is played, counting only `times` that are plain numbers. */
  private repeats = 1;
  /** Whether no run can come to the step being compiled, and whether every run that gets so far plays it. */
  private barred = false;
  private inevitable = true;
  /** Whether a step that is sure to end the run has been compiled. */
  private closed = false;

  constructor(run: R, spec: ScenarioSpec, kinds: Readonly<Record<string, StepKind<R>>>, { layout, checks }: Setup) {
    this.run = run;
    this.spec = spec;
    this.kinds = kinds;
    this.layout = layout;
    this.checks = checks;
  }

  /** Says that the step being compiled can end the run so; with `surely`, that it ends it one way or another. */
  mayEnd(outcome: OutcomeName, surely = false): void {
    if (!this.barred && !this.closed) this.layout.possible.add(outcome);
    this.closed ||= surely && this.inevitable && !this.barred;
  }

  /** The steps of a branch that a run may or may not take; unless `possible`, one that none takes. */
  branch(specs: readonly StepSpec[], possible = true): Action {
    const { barred, inevitable } = this;
    this.barred ||= !possible;
    this.inevitable = false;
    const action = this.steps(specs);
    Object.assign(this, { barred, inevitable });
    return action;
  }

  condition(expression: Expression, inFight = false): Formula {
    const scope = new RunScope(this.run, this.spec, inFight);
    return gather(this.checks.problems, () => compileExpression(expression, scope)) ?? (() => 0);
  }

  optionalCondition(expression: Expression | undefined, inFight = false): Formula | null {
    return expression === undefined ? null : this.condition(expression, inFight);
  }

  amount(expression: Expression, inFight = false): Formula {
    const constant = constantOf(expression);
    if (constant !== undefined) return () => constant;
    const formula = this.condition(expression, inFight);
    return () => Math.max(0, formula());
  }

  /** Adds each amount to its supply, or with a `sign` of -1 takes it away. */
  supplyChanges(changes: Map<string, Expression>, sign: 1 | -1): () => void {
    const { run } = this;
    const names = [...this.spec.supplies.keys()];
    const compiled = [...changes].map(([name, expression]) => ({
      supply: this.checks.resolve(changes, name, name, names, "supply"),
      amount: this.amount(expression),
      place: expression.place,
    }));
    return () => {
      for (let i = 0; i < compiled.length; i++) {
        const { supply, amount, place } = compiled[i];
        const before = run.supplies[supply];
        const after = inRange(Math.max(0, sign > 0 ? before + amount() : before - amount()), place);
        run.supplies[supply] = after;
        if (run.trace !== null) story.supply(run.trace, names[supply], before, after);
      }
    };
  }

  steps(specs: readonly StepSpec[]): Action {
    const { run, step: parent, repeats, barred, inevitable } = this;
    // Counting siblings by kind keeps two scenarios' fights on the same dice when one has an extra rest between them.
    const seen = new Map<string, number>();
    const steps = specs.map((spec) => {
      const ordinal = seen.get(spec.kind) ?? 0;
      seen.set(spec.kind, ordinal + 1);
      const salt = [...spec.kind].reduce((hash, letter) => branch(hash, letter.charCodeAt(0)), ordinal);
      const step = this.compileStep(spec, parent?.index ?? -1, salt);
      step.layout.last = this.layout.steps.length - 1;
      Object.assign(this, { step: parent, repeats, barred, inevitable });
      return step;
    });
    return (stream) => playSteps(run, steps, stream);
  }

  private compileStep({ kind: kindName, name, values }: StepSpec, parent: number, salt: number): Step {
    const { checks, run } = this;
    const kind = this.kinds[kindName];
    const common = values as Values<typeof stepFields>;
    const place = checks.placeOf(values, checks.isGiven(values, "times") ? "times" : undefined);
    if (this.layout.steps.length === LIMITS.stepsInFile) {
      throw refusal(`the scenario has more than the limit of ${grouped(LIMITS.stepsInFile)} steps. Use times.`, place);
    }
    const results = kind.results?.(values) ?? [];
    const waves = kind.waves?.(values) ?? [];
    const layout = this.layout.addStep({ kind: kindName, name, path: checks.pathOf(values), parent, results, waves });
    this.step = layout;

    const times = constantOf(common.times);
    const holds = common.when === undefined ? true : truthOf(common.when);
    this.barred ||= times === 0 || holds === false;
    this.inevitable &&= times !== undefined && holds === true;
    this.repeats *= times ?? 1;
    if (this.repeats > LIMITS.stepsInRun) {
      checks.refuse(values, "times", TOO_MANY_STEPS);
      this.repeats = 0;
    }
    return {
      layout,
      place,
      salt,
      times: times === 1 ? null : this.amount(common.times),
      when: this.optionalCondition(common.when),
      trade: this.trade(common),
      action: kind.compile(values, this),
      days: common.days,
      beginDay: kind.beginDay === undefined ? null : () => kind.beginDay?.(run),
    };
  }

  private trade({ spend, gain }: Values<typeof stepFields>): (() => void) | null {
    if (spend.size + gain.size === 0) return null;
    const spendSupplies = this.supplyChanges(spend, -1);
    const gainSupplies = this.supplyChanges(gain, 1);
    return () => {
      spendSupplies();
      gainSupplies();
    };
  }
}

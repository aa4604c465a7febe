import { branchByName } from "../../dice/hash.js";
import { constantOf, type Expression, type Formula, inRange, truthOf } from "../../schema/expression.js";
import { grouped, LIMITS, refusal } from "../../schema/messages.js";
import type { Fields, StepSpec, Values } from "../../schema/shape.js";
import { type Action, playSteps, type Step, type stepFields, TOO_MANY_STEPS } from "../play/chain.js";
import { cells, FightCell } from "../play/fight-state.js";
import type { Game } from "../play/game.js";
import { RUNTIME } from "../play/runtime.js";
import * as story from "../play/story.js";
import type { StepLayout, WaveLayout } from "../record/layout.js";
import type { OutcomeName } from "../record/outcome.js";
import type { Narrator, StepWords } from "../script/narrator.js";
import type { CreatureFactory } from "./creature-factory.js";
import { RULE_COMPILER, type Setup, STEP } from "./setup.js";

export interface StepKind<G extends Game = Game, F extends Fields = Fields> {
  meaning: string;
  fields: F;
  /** The ways in which a visit can turn out, which `RunTotals.countResult` counts by index. */
  results?(values: Values<F>): readonly string[];
  /** The results that are a cost to the party. */
  setbacks?: readonly string[];
  waves?(values: Values<F>): readonly WaveLayout[];
  compile(values: Values<F>, compiler: Compiler<G>): Action;
  /** What a game master needs to play it. The keys that every step has are said for it. */
  words(values: Values<F>, narrator: Narrator<G>): StepWords;
  /** Whether its days are days of rest. */
  restful?: boolean;
}

/** Declares a kind of step, giving `compile` the types of its own fields. */
export function stepKind<G extends Game, F extends Fields>(kind: StepKind<G, F>): StepKind<G> {
  return kind;
}

/** Turns a scenario's steps into functions that play them. Names become indexes here. */
export class Compiler<G extends Game = Game> {
  readonly runtime = this.setup[RUNTIME];
  readonly checks = this.setup.checks;
  /** The steps that a run could come to. */
  readonly playable: StepSpec[] = [];
  /** The step being compiled. */
  step!: StepLayout;
  /** How many times the step being compiled is played, counting only `times` that are plain numbers. */
  private repeats = 1;
  /** Whether no run can come to the step being compiled, and whether every run that gets so far plays it. */
  private barred = false;
  private inevitable = true;
  /** Whether a step that is sure to end the run has been compiled. */
  private closed = false;

  constructor(
    readonly game: G,
    private readonly kinds: Readonly<Record<string, StepKind<G>>>,
    readonly setup: Setup,
    readonly cast: CreatureFactory,
  ) {}

  /** Says that the step being compiled can end the run so; with `surely`, that it ends it one way or another. */
  mayEnd(outcome: OutcomeName, surely = false): void {
    if (!this.barred && !this.closed) this.runtime.layout.possible.add(outcome);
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

  optionalCondition(expression: Expression | undefined, inFight = false): Formula | null {
    return expression === undefined ? null : this.setup.condition(expression, inFight);
  }

  /** Adds each amount to its supply, or with a `sign` of -1 takes it away. */
  supplyChanges(changes: ReadonlyMap<string, Expression>, sign: 1 | -1): () => void {
    const { trace, spec } = this.runtime;
    const names = [...spec.supplies.keys()];
    const compiled = [...changes].map(([name, expression]) => ({
      supply: this.checks.resolve(changes, name, name, names, "supply"),
      amount: this.setup.amount(expression),
      place: expression.place,
    }));
    return () => {
      for (let i = 0; i < compiled.length; i++) {
        const { supply, amount, place } = compiled[i];
        const before = cells[FightCell.Supplies + supply];
        const after = inRange(Math.max(0, sign > 0 ? before + amount() : before - amount()), place);
        cells[FightCell.Supplies + supply] = after;
        if (trace !== null) story.supply(trace, names[supply], before, after);
      }
    };
  }

  steps(specs: readonly StepSpec[]): Action {
    const { runtime, step: parent, repeats, barred, inevitable } = this;
    const owner = this.setup[STEP];
    // Counting siblings by kind keeps two scenarios' fights on the same dice when one has an extra rest between them.
    const seen = new Map<string, number>();
    const steps = specs.map((spec) => {
      const ordinal = seen.get(spec.kind) ?? 0;
      seen.set(spec.kind, ordinal + 1);
      const salt = branchByName(ordinal, spec.kind);
      const step = this.compileStep(spec, parent?.index ?? -1, salt);
      step.layout.last = this.runtime.layout.steps.length - 1;
      Object.assign(this, { step: parent, repeats, barred, inevitable });
      this.setup[STEP] = owner;
      return step;
    });
    return (stream) => playSteps(runtime, steps, stream);
  }

  private compileStep({ kind: kindName, name, values }: StepSpec, parent: number, salt: number): Step {
    const { checks } = this;
    const kind = this.kinds[kindName];
    const common = values as Values<typeof stepFields>;
    const place = checks.placeOf(values, checks.isGiven(values, "times") ? "times" : undefined);
    if (this.runtime.layout.steps.length === LIMITS.stepsInFile) {
      throw refusal(`the scenario has more than the limit of ${grouped(LIMITS.stepsInFile)} steps. Use times.`, place);
    }
    const results = kind.results?.(values) ?? [];
    const waves = kind.waves?.(values) ?? [];
    const layout = this.runtime.layout.addStep({
      kind: kindName,
      name,
      path: checks.pathOf(values),
      place: checks.placeOf(values),
      parent,
      results,
      setbacks: kind.setbacks ?? [],
      waves,
    });
    this.step = layout;
    this.setup[STEP] = { label: name };

    const times = constantOf(common.times);
    const holds = common.when === undefined ? true : truthOf(common.when);
    this.barred ||= times === 0 || holds === false;
    if (!this.barred) this.playable.push({ kind: kindName, name, values });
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
      times: times === 1 ? null : this.setup.amount(common.times),
      when: this.optionalCondition(common.when),
      trade: this.trade(common),
      effects: common.do === undefined ? null : this.setup[RULE_COMPILER].effects(common.do, name),
      action: kind.compile(values, this),
      days: common.days,
      restful: kind.restful ?? false,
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

import type { Dice } from "../dice/dice.js";
import type { SeedKey } from "../dice/seed.js";
import type { Action } from "./chain.js";
import { Compiler } from "./compiler.js";
import { type Formula, printTerm, truthOf } from "./expression.js";
import { Cause, Layout } from "./layout.js";
import { grouped, LIMITS } from "./limits.js";
import { type Metric, mean } from "./metric.js";
import { foldKeyword, foldName, quoted } from "./names.js";
import { OUTCOMES, Outcome } from "./outcome.js";
import { READINGS } from "./readings.js";
import type { Run } from "./run.js";
import type { ScenarioSpec } from "./scenario-fields.js";
import type { Checks } from "./setup.js";
import { SHARED_METRICS, writeMetrics } from "./shared-metrics.js";
import * as story from "./story.js";
import type { System } from "./system.js";

/** A scenario ready to play. Built once; each `play` leaves that run's results in `run.record`. */
export class Plan {
  readonly layout: Layout;
  readonly run: Run;
  private readonly chain: Action;
  private readonly supplies: readonly number[];
  private readonly firstSupplySlot: number;
  /** Reads the `measured` figure off a finished run. */
  measure: Formula | null = null;

  /** `measured` is a figure of a step or a member that is to be tallied as the last of the metrics. */
  constructor(system: System, spec: ScenarioSpec, checks: Checks, dice: Dice, measured?: Metric) {
    const supplies = [...spec.supplies.keys()];
    const metrics = [...SHARED_METRICS, ...system.metrics].map((metric) => ({ ...metric }));
    refuseReservedNames(spec, metrics, checks);
    this.supplies = [...spec.supplies.values()];
    this.firstSupplySlot = metrics.length;
    const layout = new Layout(
      [
        ...metrics,
        ...supplies.map((name) => mean(`${name.toLowerCase()}_left`, `${name} at the end`)),
        ...(measured ? [measured] : []),
      ],
      ["members standing", ...system.gauges, ...supplies],
    );
    const setup = { dice, layout, checks };
    const run = system.setUp(spec, setup);
    if (run.side.party.length === 0) checks.refuse(spec, "party", "the party needs at least one member.");
    if (spec.chain.length === 0) checks.refuse(spec, "chain", "the chain needs at least one step.");

    const compiler = new Compiler(run, spec, system.steps, setup);
    this.chain = compiler.steps(spec.chain);
    compiler.mayEnd("win");
    refuseProducts(spec, layout.steps.length, run.side.party.length, checks);
    if (spec.loseWhen !== undefined) {
      if (truthOf(spec.loseWhen) !== false) layout.possible.add("loss");
      const cause = layout.cause(`loseWhen ${printTerm(spec.loseWhen.term)}`);
      run.loseWhen = { holds: compiler.condition(spec.loseWhen), cause };
    }
    for (const [outcome, name] of OUTCOMES.entries()) {
      if (layout.possible.size === 1 || !layout.possible.has(name))
        metrics[outcome].certain = Number(layout.possible.has(name));
    }
    system.finishSetUp?.(compiler);
    run.record = new Float64Array(layout.slots);

    this.layout = layout;
    this.run = run;
  }

  /** Plays run `number`, from 1. The result depends on nothing but the scenario, the seed and that number. */
  play(seed: SeedKey, number: number): void {
    const { run } = this;
    run.dice.beginRun(seed, number);
    this.reset();
    this.chain(0);
    if (run.outcome === Outcome.Open) run.end(Outcome.Win, Cause.None);
    if (run.trace !== null) story.ending(run.trace, run.outcomeName(), this.layout.causes[run.cause]);

    writeMetrics(run);
    run.finish(SHARED_METRICS.length);
    for (let i = 0; i < this.supplies.length; i++) run.record[this.firstSupplySlot + i] = run.supplies[i];
    if (this.measure !== null) run.record[this.layout.metrics.length - 1] = this.measure();
  }

  private reset(): void {
    const { run } = this;
    const { record, side } = run;
    for (let i = 0; i < run.visitedCount; i++) {
      const { slot, end } = run.visited[i];
      for (let figure = slot; figure < end; figure++) record[figure] = 0;
    }
    run.visitedCount = 0;
    run.stepsPlayed = 0;
    run.outcome = Outcome.Open;
    run.fights = 0;
    run.fled = 0;
    run.rounds = 0;
    run.kills = 0;
    run.deaths = 0;
    run.ammoUsed = 0;
    run.medicineUsed = 0;
    run.idleTurns = 0;
    run.dryRounds = 0;
    for (let i = 0; i < this.supplies.length; i++) run.supplies[i] = this.supplies[i];
    for (let i = 0; i < side.party.length; i++) run.enlist(side.party[i]);
    side.muster(side.party, 0);
    run.begin();
  }
}

function refuseProducts(spec: ScenarioSpec, steps: number, members: number, checks: Checks): void {
  const products = [
    ["supplies", spec.supplies.size, LIMITS.stepsTimesSupplies],
    ["members", members, LIMITS.stepsTimesMembers],
  ] as const;
  for (const [noun, count, limit] of products) {
    if (steps * count <= limit) continue;
    const message = `${grouped(steps)} steps times ${grouped(count)} ${noun} is past the limit of ${grouped(limit)}. Use fewer of either; times repeats a step.`;
    checks.refuse(spec, "chain", message);
  }
}

const KEYWORDS = [...READINGS, "and", "or", "not", "true", "false"];

function refuseReservedNames({ supplies }: ScenarioSpec, metrics: readonly Metric[], checks: Checks): void {
  const taken = new Set(metrics.map(({ name }) => foldKeyword(name)));
  for (const name of supplies.keys()) {
    const folded = foldName(name);
    let clash: string | undefined;
    if (KEYWORDS.includes(folded)) clash = "a keyword";
    else if (/^\d*d\d+$/.test(folded)) clash = "a die";
    else if (/^[\d_]+(e\d+|[km])?$/.test(folded)) clash = "a number";
    else if (taken.has(foldKeyword(name)) || taken.has(foldKeyword(`${name}_left`))) clash = "a metric";
    if (clash !== undefined)
      checks.refuse(supplies, name, `the supply ${quoted(name)} collides with ${clash}. Rename it.`);
  }
}

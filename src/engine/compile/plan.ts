import { Dice } from "../../dice/dice.js";
import type { SeedKey } from "../../dice/seed.js";
import { Builder } from "../../emit/builder.js";
import type { Program } from "../../emit/program.js";
import type { Checks } from "../../schema/checks.js";
import { printTerm, truthOf } from "../../schema/expression.js";
import { foldKeyword, grouped, LIMITS, quoted } from "../../schema/messages.js";
import type { Tally } from "../../stats/tally.js";
import { writeEntryPoints } from "../emit/entry-points.js";
import { FightEmitter } from "../emit/fight-emitter.js";
import type { Action } from "../play/chain.js";
import { cells, FightCell } from "../play/fight-state.js";
import { Runtime } from "../play/runtime.js";
import * as story from "../play/story.js";
import type { Allowance } from "../play/work.js";
import type { Exercise } from "../policy/experience.js";
import { type ChoosingSide, featuresReadBy, Play, type Policy } from "../policy/policy.js";
import { Lessons, type Watcher } from "../policy/students.js";
import { ALLY_METRICS, recordAllies } from "../record/ally-figures.js";
import { Cause, Causes, whenever } from "../record/causes.js";
import { Layout } from "../record/layout.js";
import { checkMeasureNames, Measures, measureMetrics } from "../record/measures.js";
import { type FigureRows, inOneRow, type Metric, mean, rows } from "../record/metric.js";
import { OUTCOMES, Outcome } from "../record/outcome.js";
import { FOLLOWED_RUNS, RoundObserver } from "../record/round-observer.js";
import type { RunTotals } from "../record/run-totals.js";
import { MEMBER_FIGURES, namedForParty, SHARED_METRICS } from "../record/shared-metrics.js";
import { TableauTaker } from "../record/tableau-taker.js";
import type { Trace } from "../record/trace.js";
import type { ScenarioSpec } from "../scenario-fields.js";
import { targetingSheets } from "../script/aiming.js";
import type { Script } from "../script/facts.js";
import type { InPlay } from "../script/in-play.js";
import { MapWords } from "../script/maps.js";
import { ScriptWriter } from "../script/script.js";
import { inPlayOf } from "../script/survey.js";
import { bringsAllies } from "../steps/allies.js";
import type { Sheet, System } from "../system.js";
import { withBases } from "./base-foe.js";
import { Compiler } from "./compiler.js";
import { CreatureFactory } from "./creature-factory.js";
import { type ChangedInput, type RuleCompiler, type RuleInWords, reservedAs } from "./rule-compiler.js";
import { RULE_COMPILER, Setup } from "./setup.js";
import { allUnmodelled, type Unmodelled, unmodelledOfFoe } from "./unmodelled.js";

export interface PlanOptions {
  dice?: Dice;
  /** False if only its figures will be read: no probe, and nothing of a run that is followed. */
  details?: boolean;
  /** Whether it heeds `switchOff`, which costs a few percent of its speed. */
  hasSwitches?: boolean;
  /** For those who play their best. Without one they play as written. */
  policy?: Policy;
  /** Is told all that happens. */
  trace?: Trace;
  /** Whether each line of the `trace` gets a tableau. */
  hasTableaux?: boolean;
  /** One more metric, whose reader is asked for once the layout is complete. */
  measured?: Metric & { readerIn(layout: Layout): (runTotals: Readonly<RunTotals>) => number };
}

export type RuleCompilerClass = new (system: System, runtime: Runtime, checks: Checks) => RuleCompiler;

/** A scenario ready to play. It is built once, and each `play` leaves that run's results in `runTotals`. */
export class Plan {
  readonly layout: Layout;
  readonly runTotals: Readonly<RunTotals>;
  /** Adds up the runs that are followed, of those that are played with `arrivals`. */
  readonly observer: RoundObserver;
  /** The party and foes as the system understands them. */
  readonly sheets: () => Sheet[];
  readonly rulesInWords: (changes?: readonly ChangedInput[]) => RuleInWords[];
  readonly script: (changes?: readonly ChangedInput[]) => Script;
  /** What can happen in it. */
  readonly inPlay: () => InPlay;
  readonly say: RuleCompiler["say"];
  private readonly runtime: Runtime;
  private readonly cast: CreatureFactory;
  private readonly lessons: Lessons;
  private readonly chain: Action;
  private readonly supplies: readonly number[];
  private readonly language: RuleCompiler;
  private readonly gauges: readonly FigureRows[];
  /** Written for the first run, so that a plan that is only checked or described costs no code. */
  private emitted: Program | undefined;

  constructor(
    system: System,
    spec: ScenarioSpec,
    checks: Checks,
    Speaker: RuleCompilerClass,
    options: PlanOptions = {},
  ) {
    const { dice = new Dice(), trace = null, measured, details = true, hasSwitches = false, policy } = options;
    const supplies = [...spec.supplies.keys()].map((name, i) => ({
      name,
      read: () => cells[FightCell.Supplies + i],
    }));
    const leftovers = supplies.map(({ name, read }) =>
      mean([`${name.toLowerCase()}_left`, `${name} left`], `${name} at the end`, read, { leftOf: "supply" }),
    );
    const asked = measured === undefined ? [] : [measured];
    const hasAllies = bringsAllies(spec.chain);
    const offered = hasAllies ? [...SHARED_METRICS.map(namedForParty), ...ALLY_METRICS] : SHARED_METRICS;
    const shared = offered.filter(({ name }) => !system.lacks.includes(name));
    const metrics = [...shared, ...system.metrics];
    refuseReservedNames(spec, metrics, checks);
    const layout = new Layout(
      [...metrics, ...leftovers, ...measureMetrics(spec), ...asked],
      new Causes(spec.rules.maxRounds),
      details,
    );
    const runtime = new Runtime(spec, layout, system, dice, trace);
    if (trace !== null && options.hasTableaux) trace.lines.taker = new TableauTaker(runtime);
    const { side, field, runTotals } = runtime;
    const language = new Speaker(system, runtime, checks);
    const setup = new Setup(runtime, checks, language);
    const cast = new CreatureFactory(system, setup);
    if (side.party.length === 0) checks.refuse(spec, "party", "the party needs at least one member.");
    if (spec.chain.length === 0) checks.refuse(spec, "chain", "the chain needs at least one step.");
    setup.breakdown("party", "member", MEMBER_FIGURES, side.party);
    const breeds = field.packs.map(({ breed }) => breed);
    const game = system.newGame(spec, setup, breeds);
    runtime.game = game;
    runtime.hasSwitches = hasSwitches;

    const standing = { name: "members standing", read: () => side.partyStanding };
    this.gauges = inOneRow(rows([standing], [side]), rows(system.gauges, [game]), rows(supplies, [null]));
    layout.gauges.push(...this.gauges.flatMap(({ columns }) => columns.map(({ name }) => name)));
    const compiler = new Compiler(game, system.steps, setup, cast);
    this.chain = compileChain(compiler);
    runTotals.gauges = new Float64Array(layout.gauges.length);
    checkMeasureNames(spec, [...metrics, ...leftovers], layout.gauges, checks);
    const measures = new Measures(runtime, language);
    if (measures.alongChain.length > 0) runtime.measures = measures;
    layout.gauges.push(...measures.alongChain.map(({ name }) => name));
    if (hasAllies) recordAllies(side.allies, layout);
    if (runtime.zones.isInPlay) field.byZone = runtime.zones.foes;
    const adoptTactics = cast.tactics.compile();
    runtime.abilities = language.link();
    adoptTactics();
    if (policy !== undefined) {
      runtime.choices.adopt(policy);
      runtime.choices.features.wanted = featuresReadBy(policy);
    }
    for (const check of setup.lastChecks) check();
    markCertainOutcomes(layout);
    runTotals.record = new Float64Array(layout.slots);

    const ofRun = [rows(shared, [runtime]), rows(system.metrics, [game]), rows(leftovers, [null])];
    if (measures.atTheEnd.length > 0) ofRun.push(rows(measures.atTheEnd, [null]));
    // The one that is asked for may read any other slot, so it is read last.
    if (measured !== undefined) ofRun.push(rows([{ ...measured, read: measured.readerIn(layout) }], [runTotals]));
    layout.readings.push(...inOneRow(...ofRun));
    this.language = language;
    this.layout = layout;
    this.runTotals = runTotals;
    this.observer = new RoundObserver(runtime);
    this.runtime = runtime;
    this.cast = cast;
    this.lessons = new Lessons(runtime.choices, runtime);
    this.supplies = [...spec.supplies.values()];
    const inPlay = breeds.filter((_, kind) => cast.listed.has(field.packs[kind]) || field.packs[kind].mayAppear);
    this.sheets = () => {
      const maps = new MapWords(system, compiler);
      return [...system.sheets(game, inPlay, maps.rangeOf), ...targetingSheets(system, runtime), ...maps.sheets()];
    };
    this.rulesInWords = (changes = []) => language.inWords(changes);
    this.script = (changes = []) => new ScriptWriter(system, compiler, changes).script();
    this.inPlay = () => inPlayOf(system, compiler);
    this.say = (expression) => language.say(expression);
  }

  /** Those of all the scenario's maps. */
  get zoneNames(): string[] {
    return this.runtime.zones.names;
  }

  /** The names of the foes that a fight or an ability may bring on, and of those that they start from. */
  foesMet(): Set<string> {
    const { packs, packsMet } = this.runtime.field;
    return new Set(packsMet.flatMap(({ breed }) => withBases(breed.name, packs)));
  }

  /** What is not modelled of its side and of the foes that a run could meet, with the foe `alsoMet` among those. */
  unmodelled(alsoMet?: string): Unmodelled[] | undefined {
    const { runtime, cast } = this;
    const met = runtime.field.packs.filter(({ mayAppear, breed }) => mayAppear || breed.name === alsoMet);
    return allUnmodelled([met.map(({ breed }) => unmodelledOfFoe(breed.name, runtime)), cast.unmodelled]);
  }

  /**
   * Plays run `number`, from 1. The result depends on nothing but the scenario, the seed and that number. Its work is
   * taken from any `allowance`, which must be covering the call.
   */
  play(seed: SeedKey, number: number, arrivals: Tally | null = null, allowance: Allowance | null = null): void {
    const { runtime } = this;
    const { runTotals, trace, work } = runtime;
    this.program.load();
    work.beginRun(allowance);
    runTotals.reset(arrivals, arrivals !== null && number <= FOLLOWED_RUNS ? this.observer : null);
    runTotals.observer?.arms.beginRun();
    runtime.beginRun(seed, number, this.supplies);

    this.chain(0);
    if (runTotals.outcome === Outcome.Open) runTotals.end(Outcome.Win, Cause.None);
    runTotals.observer?.endRun();
    runtime.rules.record(runTotals.record);
    if (trace !== null)
      story.ending(trace, OUTCOMES[runTotals.outcome as number], this.layout.causes.inWords(runTotals.cause));
    allowance?.spend(work.spent + runTotals.record.length);
  }

  /** Later runs are played as if the ability at this path were not there, and with all the others. */
  switchOff(ability: string): void {
    this.runtime.abilities?.switchOff(ability);
  }

  /** By side, the ways of playing that someone has. */
  get plays(): Readonly<Record<ChoosingSide, ReadonlySet<Play>>> {
    return this.runtime.choices.ways;
  }

  /** The sides on which someone is to play its best. */
  get learners(): ChoosingSide[] {
    return (["side", "foe"] as const).filter((side) => this.runtime.choices.plays[side].has(Play.Best));
  }

  /** Later runs are played by the exercise's policy, and followed; or without one, as at first. It must have no policy of its own. */
  follow(exercise: Exercise | undefined): Watcher | null {
    return this.lessons.begin(exercise);
  }

  /** The code that plays this scenario's fights and rules. */
  get program(): Program {
    this.emitted ??= this.emit();
    return this.emitted;
  }

  /** Emits and loads its program. Emitting can take as long as thousands of runs, so whoever times runs calls this first. */
  ready(): this {
    this.program.load();
    return this;
  }

  private emit(): Program {
    const { runtime, language } = this;
    const code = new Builder();
    runtime.state.open(runtime.side.everyone);
    writeEntryPoints(new FightEmitter(code, runtime, (fight) => language.emitterFor(fight)), this.gauges);
    return code.link();
  }
}

/** Compiles the steps and `loseWhen`. */
function compileChain(compiler: Compiler): Action {
  const { runtime, setup, checks } = compiler;
  const { spec, layout } = runtime;
  const { possible } = layout;
  const chain = compiler.steps(spec.chain);
  compiler.mayEnd("win");
  refuseProducts(spec, layout.steps.length, runtime.side.party.length, checks);
  const { loseWhen } = spec;
  if (loseWhen !== undefined) {
    if (truthOf(loseWhen) !== false) possible.add("loss");
    const words = () => `the game is lost ${whenever(setup[RULE_COMPILER].say(loseWhen))}`;
    runtime.casualties.loseWhen = {
      cause: layout.causes.add(`loseWhen ${printTerm(loseWhen.term)}`, words),
      holds: setup.condition(loseWhen),
    };
  }
  return chain;
}

function markCertainOutcomes({ metrics, possible }: Layout): void {
  for (const metric of metrics) {
    const outcome = OUTCOMES.find((name) => metric.name === `${name}_rate`);
    if (outcome !== undefined && (possible.size === 1 || !possible.has(outcome)))
      metric.certain = Number(possible.has(outcome));
  }
}

function refuseProducts(spec: ScenarioSpec, steps: number, members: number, checks: Checks): void {
  const products = [
    [
      spec.measures ? "supplies and measures" : "supplies",
      spec.supplies.size + (spec.measures?.size ?? 0),
      LIMITS.stepsTimesSupplies,
    ],
    ["members", members, LIMITS.stepsTimesMembers],
  ] as const;
  for (const [noun, count, limit] of products) {
    if (steps * count <= limit) continue;
    const message = `${grouped(steps)} steps times ${grouped(count)} ${noun} is past the limit of ${grouped(limit)}. Use fewer of either; times repeats a step.`;
    checks.refuse(spec, "chain", message);
  }
}

function refuseReservedNames({ supplies }: ScenarioSpec, metrics: readonly Metric[], checks: Checks): void {
  const taken = new Set(metrics.map(({ name }) => foldKeyword(name)));
  for (const name of supplies.keys()) {
    const isMetric = taken.has(foldKeyword(name)) || taken.has(foldKeyword(`${name}_left`));
    const clash = reservedAs(name) ?? (isMetric ? "a metric" : undefined);
    if (clash !== undefined)
      checks.refuse(supplies, name, `the supply ${quoted(name)} collides with ${clash}. Rename it.`);
  }
}

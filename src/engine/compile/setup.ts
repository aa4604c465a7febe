import type { Checks } from "../../schema/checks.js";
import { getOrMake } from "../../schema/collections.js";
import { constantOf, type Expression, type Formula } from "../../schema/expression.js";
import type { RangeSpec } from "../../schema/maps.js";
import type { Creature } from "../play/creature.js";
import type { CreatureFormula, Gear, HarmSource } from "../play/gear.js";
import { RUNTIME, type Runtime } from "../play/runtime.js";
import { USUAL_EXPOSURE } from "../play/targeting.js";
import type { WorkMeter } from "../play/work.js";
import { ANY_RANGE } from "../play/zone-map.js";
import type { ReadableMetric } from "../record/metric.js";
import { counting, fromZero, type ProbeOwner } from "../record/probes.js";
import type { FormulaUse, GearSpec, RuleCompiler } from "./rule-compiler.js";

/** The keys of what a `Setup` keeps for the engine. Systems are not given them. */
export const RULE_COMPILER = Symbol("rule compiler");
export const BEARER = Symbol("bearer");
export const STEP = Symbol("step");

/** Gives one of the side, or a machine, its weight in a foe's random pick. */
export function expose({ aim }: Runtime, creature: Creature, exposure = USUAL_EXPOSURE): void {
  creature.enlistment.exposure = exposure;
  if (exposure !== USUAL_EXPOSURE) aim.heed("hasExposure");
}

/** What a system is given to build its creatures, its game and its steps with. */
export class Setup {
  readonly [RUNTIME]: Runtime;
  readonly [RULE_COMPILER]: RuleCompiler;
  /** The kind of foe that is being made, or -1 for anything of the side's. */
  [BEARER] = -1;
  /** The step that is being compiled, to which its expressions are put down. */
  [STEP]: ProbeOwner = { label: "the scenario" };
  readonly checks: Checks;
  readonly work: WorkMeter;
  /** All gear that has been listed so far. */
  readonly equipment: Gear[] = [];
  /** Checks that are put off until every step and ability has been compiled. */
  readonly lastChecks: (() => void)[] = [];
  private readonly armIndexes = new Map<string, number>();

  constructor(runtime: Runtime, checks: Checks, language: RuleCompiler) {
    this[RUNTIME] = runtime;
    this[RULE_COMPILER] = language;
    this.checks = checks;
    this.work = runtime.work;
  }

  /** The index of a cause of death, for a `Source`. Results keep its `label`, and reports say its `words`. */
  cause(label: string, words: string | (() => string) = label): number {
    return this[RUNTIME].layout.causes.add(label, words);
  }

  /** The same, of what a foe attacks with. */
  causeOfAttack(foe: string, attack: string): number {
    return this[RUNTIME].layout.causes.addAttack(foe, attack);
  }

  /** Gives a weapon, a medicine or a bite its range on a map. */
  range<S extends HarmSource>(source: S, range: RangeSpec = 0): S {
    if (typeof range !== "object") source.range = range === "any" ? ANY_RANGE : range;
    else {
      source.rangeFormula = this.creatureAmount(range, { purpose: "range" }, { label: source.name });
      source.writtenRange = range;
    }
    return source;
  }

  /** Lets `by(…)` find a source that is not equipment, such as a bite. */
  source<S extends HarmSource>(source: S): S {
    this[RULE_COMPILER].addSource(source, this[BEARER]);
    return source;
  }

  /** What one of the side attacks with when it has no weapon to use. */
  bareHands<G extends Gear>(gear: G): G {
    gear.makesAttacks = true;
    this.arm(gear, true);
    return this.source(gear);
  }

  /** Weapons of one name count as one: a reader could not tell them apart, and a spare keeps its bearer armed. */
  private arm(gear: Gear, isBare: boolean): void {
    const { arms, armed } = this[RUNTIME].layout;
    gear.arm = getOrMake(this.armIndexes, `${isBare} ${gear.name}`, () => arms.push({ name: gear.name, isBare }) - 1);
    armed.push(gear);
  }

  /** Lists gear, with its abilities. `owner` says whose it is, or where it is found. */
  equip<G extends Gear>(gear: G, owner: string, spec: GearSpec = {}): G {
    this.equipment.push(gear);
    if (spec.range !== undefined) this.range(gear, spec.range);
    if (gear.isWeapon && this[BEARER] < 0) this.arm(gear, false);
    const label = `${gear.name} (${owner})`;
    this[RUNTIME].layout.equipment.set(gear, label);
    this[RULE_COMPILER].addSource(gear, this[BEARER], spec, owner);
    if (spec.when !== undefined) gear.when = this.creatureCondition(spec.when, { purpose: gear.name }, { label });
    return gear;
  }

  /** Keeps figures for each of several subjects, which the scenario lists under `key`. */
  breakdown<S extends { name: string }>(
    key: string,
    noun: string,
    figures: readonly ReadableMetric<S>[],
    all: S[],
  ): void {
    const names = all.map(({ name }) => name);
    this[RUNTIME].layout.addBreakdown(key, noun, figures, names, all);
  }

  /** A machine on the side, which foes and abilities may aim at. */
  machine(machine: Creature, exposure: number | undefined): void {
    expose(this[RUNTIME], machine, exposure);
    const { directory, machines, everyone } = this[RUNTIME].side;
    directory.add(machine.name, [machine], true);
    machines.push(machine);
    everyone.push(machine);
  }

  /** For a system whose initiative is an expression of the scenario's, in place of a rule of its own. */
  rollInitiativeBy(expression: Expression): void {
    const use = { purpose: "initiative", gives: "number", onSystemDice: true } as const;
    this[RUNTIME].initiative = {
      side: this.formula(expression, use),
      foe: this.formula(expression, { ...use, ofFoes: true }),
    };
  }

  /** The members and allies that a list names. For `lastChecks`, since a later step may bring allies. */
  membersNamed(names: readonly string[]): Creature[] {
    return this[RUNTIME].side.directory.resolve(names, this.checks).flat();
  }

  condition(expression: Expression, inFight = false): Formula {
    const formula = this[RULE_COMPILER].formula(expression, inFight);
    return counting(formula, this[RUNTIME].layout.probes.ofCondition(this[STEP], expression));
  }

  amount(expression: Expression, inFight = false): Formula {
    const constant = constantOf(expression);
    const answers = this[RUNTIME].layout.probes.ofAmount(this[STEP], expression);
    if (constant !== undefined && answers === undefined) return () => constant;
    return fromZero(this[RULE_COMPILER].formula(expression, inFight), answers);
  }

  /** A condition over a creature's readings, as `formula` takes them. It is put down to the step in hand. */
  creatureCondition(expression: Expression, use: Omit<FormulaUse, "gives">, owner = this[STEP]): CreatureFormula {
    const formula = this.formula(expression, { ...use, gives: "condition" });
    const answers = this[RUNTIME].layout.probes.ofCondition(owner, expression);
    return { of: counting((creature: Creature) => formula.of(creature), answers) };
  }

  /** Likewise an amount, which is never below 0. */
  creatureAmount(expression: Expression, use: Omit<FormulaUse, "gives">, owner = this[STEP]): CreatureFormula {
    const formula = this.formula(expression, { ...use, gives: "number" });
    const answers = this[RUNTIME].layout.probes.ofAmount(owner, expression);
    return { of: fromZero((creature: Creature) => formula.of(creature), answers) };
  }

  /** An expression over the readings of the creature that is being made, or else of one of the side. */
  formula(expression: Expression, use: FormulaUse): CreatureFormula {
    return this[RULE_COMPILER].creatureFormula(expression, { ofFoes: this[BEARER] >= 0, ...use });
  }
}

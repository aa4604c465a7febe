import type { ChangedInput, FormulaUse, GearSpec, RuleCompiler } from "../engine/compile/rule-compiler.js";
import type { AbilityEmitter, FightEmitter } from "../engine/emit/fight-emitter.js";
import type { Creature } from "../engine/play/creature.js";
import type { CreatureFormula, HarmSource } from "../engine/play/gear.js";
import type { AbilityRuntime, Runtime } from "../engine/play/runtime.js";
import type { MemberSpec } from "../engine/scenario-fields.js";
import type { System } from "../engine/system.js";
import type { Checks } from "../schema/checks.js";
import type { AbilitySpec, EffectSpec, Trigger } from "../schema/effects.js";
import type { Expression, Formula } from "../schema/expression.js";
import type { MovementSpec } from "../schema/maps.js";
import { isSameName, type Place } from "../schema/messages.js";
import { mobilitiesIn } from "./analyse/mobility.js";
import { warnOfShadowedActions } from "./analyse/never-runs.js";
import { reportUnpayable } from "./analyse/prices.js";
import { powersOf, Reach, type ScenarioRules } from "./analyse/reach.js";
import { analyseRules } from "./analyse/rules.js";
import { reportUnused, warnOfUnplayedStats } from "./analyse/unused.js";
import { RuleAnalysis } from "./analyse/visit.js";
import { ruleEmitter } from "./emit/rules.js";
import { type LinkedRules, linkRules } from "./link.js";
import { AbilityUsage } from "./play/usage.js";
import { resolveBlock } from "./resolve/effects.js";
import { Holdings, hasInnate } from "./resolve/holdings.js";
import { Library } from "./resolve/library.js";
import { emptySlot, formulaOfCreature, formulaOfRun, type RuleRequest, resolveRules } from "./resolve/rules.js";
import { bareScope } from "./resolve/scope.js";
import { StatTable } from "./resolve/stat-table.js";
import { rulesInWords } from "./wording/listing.js";
import { phrasebookOf } from "./wording/phrasebook.js";
import { CANDIDATE, sayTerm, sayValue } from "./wording/terms.js";

/** Gathers a scenario's expressions and abilities as its plan is built, and then has them resolved, analysed and emitted. */
export class AbilityCompiler implements RuleCompiler {
  private readonly library: Library;
  private readonly holdings: Holdings;
  private readonly stats: StatTable;
  private readonly zoneStatuses: { name: string; place: Place }[] = [];
  private readonly requests: RuleRequest[] = [];
  /** Whether the scenario has any rules of its own, and not only expressions. */
  private bringsRules: boolean;
  /** Set by `link`. */
  private linked!: LinkedRules;

  constructor(
    private readonly system: System,
    private readonly runtime: Runtime,
    private readonly checks: Checks,
  ) {
    const { abilities, stats, decks, statuses, events, rules } = runtime.spec;
    this.library = new Library(abilities ?? new Map(), [...(events?.keys() ?? [])], checks);
    this.stats = new StatTable(runtime.spec, system.speedReading, checks);
    this.holdings = new Holdings(this.library, this.stats, runtime, system.lacks, checks);
    this.bringsRules = (abilities ?? stats ?? decks ?? statuses ?? events ?? rules.turn) !== undefined;
  }

  formula(expression: Expression, inFight: boolean): Formula {
    return this.requestOfRun((names) => formulaOfRun(bareScope(names, inFight ? "fight" : "run"), expression));
  }

  measure(name: string, expression: Expression): Formula {
    return this.requestOfRun((names) => formulaOfRun(bareScope(names, "measure"), expression, name));
  }

  creatureFormula(written: Expression | MovementSpec, use: FormulaUse): CreatureFormula {
    return this.request((names) => formulaOfCreature(names, written, use));
  }

  quarry(movement: MovementSpec, ofFoes: boolean): CreatureFormula {
    return this.creatureFormula(movement, { purpose: "where to go", gives: "number", ofFoes });
  }

  zoneStatus(name: string, place: Place): number {
    const known = this.zoneStatuses.findIndex((each) => isSameName(each.name, name));
    return known < 0 ? this.zoneStatuses.push({ name, place }) : known + 1;
  }

  effects(written: readonly EffectSpec[], name: string): Formula {
    const effects = written.map(this.library.effectOf);
    const usage = new AbilityUsage(name, this.checks.placeOf(written));
    const step = { type: "step", written, usage, slot: emptySlot() } as const;
    this.bringsRules = true;
    return this.requestOfRun((names, allParts) => ({ ...step, ...resolveBlock(names, effects, "step", allParts) }));
  }

  addFight(abilities: readonly AbilitySpec[], step: string): number {
    return this.holdings.addFight(abilities, step);
  }

  addMembers(spec: MemberSpec, members: readonly Creature[]): void {
    this.holdings.addMembers(spec, members);
  }

  addSource(source: HarmSource, kind: number, spec: GearSpec = {}, owner = ""): void {
    this.holdings.addSource(source, kind, spec, owner);
  }

  link(): AbilityRuntime | null {
    const { system, runtime, checks, library, holdings, stats, requests, zoneStatuses } = this;
    const kinds = holdings.addFoes();
    const bringsRules =
      this.bringsRules ||
      runtime.zones.isInPlay ||
      holdings.all.size > 0 ||
      stats.sheets.length > stats.usual.length ||
      [...holdings.enlisted, ...kinds].some(({ line }) => line.some(hasInnate));
    const declared = { system, runtime, checks, stats, kinds };
    const rules = resolveRules({ ...declared, library, holdings, requests, zoneStatuses, bringsRules });
    const analysis = new RuleAnalysis(rules, system, runtime, checks);
    analyseRules(analysis);
    this.linked = linkRules(analysis);
    reportUnused(analysis, library);
    reportUnpayable(analysis);
    warnOfShadowedActions(analysis);
    warnOfUnplayedStats(analysis);
    return bringsRules || analysis.facts.needsHost ? this.linked.host : null;
  }

  emitterFor(fight: FightEmitter): AbilityEmitter {
    return ruleEmitter(fight, this.linked);
  }

  say(expression: Expression): string {
    return sayTerm(this.linked.rules.termOf(expression));
  }

  sayOfCandidate(expression: Expression): string {
    return sayValue(this.linked.rules.termOf(expression), CANDIDATE);
  }

  mobilities() {
    return mobilitiesIn(this.brought());
  }

  inWords(changes: readonly ChangedInput[]) {
    return rulesInWords(this.brought(changes));
  }

  phrasebook(changes: readonly ChangedInput[], absent: readonly Trigger[]) {
    return phrasebookOf(this.brought(changes, absent));
  }

  powers() {
    return powersOf(this.brought());
  }

  private request(resolve: RuleRequest): CreatureFormula {
    const slot = emptySlot();
    this.requests.push((names, allParts) => ({ ...resolve(names, allParts), slot }));
    return slot;
  }

  private requestOfRun(resolve: RuleRequest): Formula {
    const slot = this.request(resolve);
    return () => slot.of(null as never);
  }

  private brought(changes: readonly ChangedInput[] = [], absent: readonly Trigger[] = []): ScenarioRules {
    const { system, runtime, checks } = this;
    const { rules, facts } = this.linked;
    return { system, runtime, checks, rules, facts, reach: new Reach(rules, facts, absent), changes };
  }
}

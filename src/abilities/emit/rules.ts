/** Writes a scenario's own rules into its fight. It is only for rules in which the analysis has found no error. */

import { type Code, type Int, literal, type Operand, type Variable } from "../../emit/code.js";
import { type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { DEFERRED_DAMAGE, DEPARTURE, eachMember } from "../../engine/emit/events.js";
import type { AbilityEmitter, CreatureFeature, EventCode, FightEmitter } from "../../engine/emit/fight-emitter.js";
import type { CreatureFormula, HarmSource } from "../../engine/play/gear.js";
import { EVENTS, type Event, type Holder } from "../../schema/effects.js";
import type { LinkedRules } from "../link.js";
import { AbilityUsage } from "../play/usage.js";
import type { ResolvedFormula, ResolvedStatus, ResolvedStep, ResolvedTerm } from "../resolve/form.js";
import { MODIFIER } from "../resolve/stat-table.js";
import { withAdditions } from "./additions.js";
import { creatureFeatures } from "./choosing.js";
import { dealDeferredDamage, deferredKinds } from "./damage.js";
import { writeBlock } from "./effects.js";
import {
  countAfter,
  countTurn,
  endAllStatuses,
  endFightsStatuses,
  forgetAllies,
  hasStatusesToEnd,
  testWhiles,
} from "./expiry.js";
import { clearStatuses, settleIn } from "./giving.js";
import { actionsOf, answer, attackRange, chooseAction, offerActions, takeAction, tryAction } from "./listeners.js";
import { enterZone } from "./moving.js";
import { bareSite, type Emitter, spendFuel } from "./site.js";
import { StatCode } from "./stats.js";
import { keepTime } from "./status-time.js";
import { isHelpless, responseOf } from "./statuses.js";
import { writeTerm, writeTest, writeTotal } from "./terms.js";
import { beginTurn, joinFight, marksTurns, tellHelpless } from "./turns.js";

function isSystemReading(term: ResolvedTerm): boolean {
  return term.type === "trait" && term.trait.type === "system";
}

export class RuleEmitter implements AbilityEmitter {
  readonly rollsAtBirth: boolean;
  readonly rollsWhenRead: boolean;
  readonly hasDice: boolean;
  readonly hasBudget: boolean;
  readonly marksTurns: boolean;
  readonly givesMoves: boolean;
  private readonly emitter: Emitter;

  constructor(fight: FightEmitter, linked: LinkedRules) {
    const stats = new StatCode(
      fight,
      linked,
      (formula, creature) => this.workOut(formula, creature),
      (creature, stat, value) => withAdditions(this.emitter, creature, stat, value),
    );
    const formulas = linked.rules.statFormulas.flat();
    this.emitter = {
      ...linked,
      code: fight.code,
      fight,
      stats,
      points: new Map(),
      answer: (event, values) => answer(this.emitter, event, values),
    };
    const givesValues = linked.rules.innate.ofKinds.some(({ statuses }) =>
      statuses.some(({ values, sets }) => values.length + sets.length > 0),
    );
    this.rollsAtBirth = givesValues || formulas.some((formula) => formula !== undefined && !formula.isDerived);
    this.rollsWhenRead =
      formulas.some((formula) => formula?.isDerived && !isSystemReading(formula.value)) ||
      linked.rules.statuses.some(({ adds }) => adds.length > 0);
    const { abilities, statuses, standalone } = linked.rules;
    const hasRules =
      abilities.size + statuses.length > 0 || standalone.some((rule) => rule.type === "step" || rule.dice === "own");
    this.hasDice = hasRules || this.rollsAtBirth || this.rollsWhenRead;
    this.hasBudget = linked.facts.hasBudget;
    const { move, action } = linked.rules.stats;
    this.givesMoves = move !== action && linked.facts.raisedStats.has(move);
    this.marksTurns = marksTurns(this.emitter);
    for (const rule of linked.rules.standalone) this.export(rule);
  }

  hears(event: Event, subject: Holder): boolean {
    const { emitter } = this;
    if (event === DEFERRED_DAMAGE) return deferredKinds(emitter, subject).length > 0;
    if (event === DEPARTURE) return emitter.rules.statuses.some(({ bearers }) => bearers.includes(subject));
    return emitter.facts.heard.get(EVENTS[event])?.includes(subject) ?? false;
  }

  answer(event: Event, values: EventCode): Int {
    if (event === DEFERRED_DAMAGE) dealDeferredDamage(this.emitter, values);
    else if (event === DEPARTURE) endAllStatuses(this.emitter, values.holder);
    else return answer(this.emitter, EVENTS[event], values);
    return literal(0);
  }

  chooseAction(creature: CreatureCode, isFree: boolean): Int {
    return chooseAction(this.emitter, creature, isFree);
  }

  offerActions(creature: CreatureCode, isFree: boolean): Int {
    return offerActions(this.emitter, creature, isFree);
  }

  tryAction(creature: CreatureCode, choice: Int, isFree: boolean): Int {
    return tryAction(this.emitter, creature, choice, isFree);
  }

  features(): CreatureFeature[] {
    return creatureFeatures(this.emitter);
  }

  takeAction(creature: CreatureCode, choice: Int, isFree: boolean): void {
    takeAction(this.emitter, creature, choice, isFree);
  }

  needsAction(creature: CreatureCode): boolean {
    return actionsOf(this.emitter, creature).every(({ effects }) => !effects[0].takes);
  }

  actionsLeft(creature: CreatureCode): Variable<number> {
    const { cells, rules } = this.emitter;
    return creature.cell(cells.stats.get(rules.stats.action) as number);
  }

  movesLeft(creature: CreatureCode): Variable<number> {
    const { cells, rules } = this.emitter;
    return creature.cell(cells.stats.get(rules.stats.move) as number);
  }

  speedOf(creature: CreatureCode): Int {
    return this.emitter.stats.read(creature, this.emitter.rules.stats.speed);
  }

  attackRange(creature: CreatureCode, isFree: boolean): Int {
    return attackRange(this.emitter, creature, isFree);
  }

  enterZone(creature: CreatureCode): void {
    enterZone(this.emitter, creature);
  }

  refuseEndlessTurn(): void {
    const { code, host, rules } = this.emitter;
    const actions = [...rules.abilities.values()].filter(({ on }) => on.includes("action"));
    code.send(code.object(host), "refuseEndlessTurn", code.object(actions.map(({ usage }) => usage)));
  }

  isHelpless(creature: CreatureCode): Condition {
    return isHelpless(this.emitter, creature);
  }

  hasStatusesToEnd(creature: CreatureCode): Condition {
    return this.hears(DEPARTURE, creature.side as Holder) && hasStatusesToEnd(this.emitter, creature);
  }

  tellHelpless(creature: CreatureCode): void {
    tellHelpless(this.emitter, creature);
  }

  responseOf(creature: CreatureCode, source: Code<HarmSource>): Operand<number> {
    return responseOf(this.emitter, creature, source);
  }

  beginFight(): void {
    const { emitter } = this;
    emitter.stats.noteChange("round");
    if (!this.marksTurns) return;
    eachMember(emitter.fight, (member) => {
      emitter.code.if(member.isAlive, () => enterZone(emitter, member));
      joinFight(emitter, member);
    });
  }

  beginTurn(creature: CreatureCode): void {
    beginTurn(this.emitter, creature);
  }

  endTurn(creature: CreatureCode): void {
    const { code, fight } = this.emitter;
    keepTime(this.emitter, (time) => code.send(time, "endTurn"));
    code.if(not(fight.isDecided), () => countTurn(this.emitter, creature, "turn end"));
  }

  countAfter(moment: "round" | "rest" | "day", write: () => void): void {
    countAfter(this.emitter, moment, write);
    // Nothing is resolved between here and the start of the next round.
    if (moment === "round") this.emitter.stats.noteChange("round");
  }

  conceive(creature: CreatureCode): void {
    if (!this.isInPlay) return;
    clearStatuses(this.emitter, creature);
    this.emitter.stats.conceive(creature);
  }

  /** A foe is made as it enters the fight, with its allowances. Only a status that it always has, or that of its zone, can add to those. */
  complete(creature: CreatureCode): void {
    const { emitter } = this;
    const { stats, innate, zoneStatuses } = emitter.rules;
    const addsToBudget = ({ adds }: ResolvedStatus): boolean => adds.some(({ stat }) => stats.budget.includes(stat));
    emitter.stats.complete(creature);
    settleIn(emitter, creature);
    if (creature.side !== "foe") return;
    enterZone(emitter, creature);
    if ([...innate.ofKinds.flatMap(({ statuses }) => statuses), ...zoneStatuses].some(addsToBudget))
      emitter.stats.fillBudget(creature);
  }

  endFight(): void {
    const { emitter } = this;
    endFightsStatuses(emitter);
    emitter.stats.endFight();
    emitter.stats.noteChange();
    testWhiles(emitter);
  }

  forgetAllies(): void {
    forgetAllies(this.emitter);
  }

  modifierOf(creature: CreatureCode): Operand<number> {
    return this.isInPlay ? this.emitter.stats.read(creature, MODIFIER) : 0;
  }

  evaluate(slot: CreatureFormula, creature: CreatureCode): Int {
    return this.workOut(this.emitter.rules.standalone.find((rule) => rule.slot === slot) as ResolvedFormula, creature);
  }

  pause(): void {
    const { code, host } = this.emitter;
    if (this.isInPlay) code.send(code.object(host.fuel), "refill");
    testWhiles(this.emitter);
  }

  /** Plain expressions alone need neither stats nor fuel. */
  private get isInPlay(): boolean {
    return this.emitter.fight.runtime.abilities !== null;
  }

  /** Fills the slot through which the chain or a system calls it. */
  private export(rule: ResolvedFormula | ResolvedStep): void {
    const { emitter } = this;
    const { code, fight } = emitter;
    const routine = code.routine<CreatureFormula["of"]>(rule.type, ["creature"], (creature) => {
      if (rule.type === "step") {
        writeBlock(bareSite(emitter, rule.usage, rule.usage.name), rule);
        code.return(0);
      } else if (rule.holder === null) this.writeFormula(rule, fight.nobody);
      else this.writeFormula(rule, fight.creature(code.value("holder", creature.field("row")), rule.holder));
    });
    code.export(routine, (compiled) => {
      rule.slot.of = compiled;
    });
  }

  private workOut(formula: ResolvedFormula, creature: CreatureCode): Int {
    const holder = creature.with({ side: formula.holder ?? "either", presence: "somebody" });
    return this.emitter.fight.call(["formula", formula], { holder }, ({ holder }) =>
      this.writeFormula(formula, holder),
    );
  }

  private writeFormula(
    { value, purpose, tells, dice, isDerived, measure }: ResolvedFormula,
    holder: CreatureCode,
  ): void {
    const usage = new AbilityUsage(purpose || "this expression", value.place);
    const site = { ...bareSite(this.emitter, usage, purpose), dice, holder, seesLastField: measure !== undefined };
    if (isDerived && !isSystemReading(value)) spendFuel(site);
    if (tells === "test") site.code.return(writeTest(site, value, "Check").asNumber());
    else site.code.return((tells === "total" ? writeTotal : writeTerm)(site, value));
  }
}

/** Writes a scenario's own rules into its fight. It is only for rules in which the analysis has found no error. */

import type { Int, Operand } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { DEFERRED_DAMAGE } from "../../engine/emit/events.js";
import type { AbilityEmitter, EventCode, FightEmitter } from "../../engine/emit/fight-emitter.js";
import type { CreatureFormula } from "../../engine/play/gear.js";
import { EVENTS, Event, type Holder } from "../../schema/effects.js";
import type { LinkedRules } from "../link.js";
import { AbilityUsage } from "../play/usage.js";
import type { ResolvedFormula, ResolvedStep } from "../resolve/form.js";
import { MODIFIER } from "../resolve/stat-table.js";
import { dealDeferredDamage } from "./damage.js";
import { writeBlock } from "./effects.js";
import { answer, chooseAction, takeAction } from "./listeners.js";
import { bareSite, type Emitter, spendFuel } from "./site.js";
import { StatCode } from "./stats.js";
import { writeTerm, writeTest, writeTotal } from "./terms.js";

export class RuleEmitter implements AbilityEmitter {
  readonly rollsAtBirth: boolean;
  readonly rollsWhenRead: boolean;
  private readonly emitter: Emitter;

  constructor(fight: FightEmitter, linked: LinkedRules) {
    const stats = new StatCode(fight, linked, (formula, creature) => this.workOut(formula, creature));
    const formulas = linked.rules.statFormulas.flat();
    this.emitter = { ...linked, code: fight.code, fight, stats };
    this.rollsAtBirth = formulas.some((formula) => formula !== undefined && !formula.isDerived);
    this.rollsWhenRead = formulas.some((formula) => formula?.isDerived);
    for (const rule of linked.rules.standalone) this.export(rule);
  }

  hears(event: Event, holder: Holder): boolean {
    const name = EVENTS[event === DEFERRED_DAMAGE ? Event.Defend : event];
    return this.emitter.facts.heard.get(name)?.includes(holder) ?? false;
  }

  answer(event: Event, values: EventCode): Int {
    return event === DEFERRED_DAMAGE
      ? dealDeferredDamage(this.emitter, values)
      : answer(this.emitter, EVENTS[event], values);
  }

  chooseAction(creature: CreatureCode): Int {
    return chooseAction(this.emitter, creature);
  }

  takeAction(creature: CreatureCode, choice: Int): void {
    takeAction(this.emitter, creature, choice);
  }

  conceive(creature: CreatureCode): void {
    if (this.isInPlay) this.emitter.stats.conceive(creature);
  }

  complete(creature: CreatureCode): void {
    this.emitter.stats.complete(creature);
  }

  endFight(member: CreatureCode): void {
    this.emitter.stats.endFight(member);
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
    if (isDerived) spendFuel(site);
    if (tells === "test") site.code.return(writeTest(site, value, "Check").asNumber());
    else site.code.return((tells === "total" ? writeTotal : writeTerm)(site, value));
  }
}

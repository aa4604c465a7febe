/** Writes a scenario's own rules into its fight. It is only for rules in which the analysis has found no error. */

import { type Int, literal } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { DEFERRED_DAMAGE, DEPARTURE } from "../../engine/emit/events.js";
import type { AbilityEmitter, FightEmitter } from "../../engine/emit/fight-emitter.js";
import type { CreatureFormula } from "../../engine/play/gear.js";
import { EVENTS, type Event, type Holder } from "../../schema/effects.js";
import type { LinkedRules } from "../link.js";
import { AbilityUsage } from "../play/usage.js";
import type { ResolvedFormula, ResolvedStatus, ResolvedStep, ResolvedTerm } from "../resolve/form.js";
import { isAddedTo } from "../resolve/queries.js";
import { MODIFIER } from "../resolve/stat-table.js";
import { withAdditions } from "./additions.js";
import { creatureFeatures } from "./choosing.js";
import { dealDeferredDamage, deferredKinds } from "./damage.js";
import { writeBlock } from "./effects.js";
import { countAfter, endAllStatuses, endFightsStatuses, forgetAllies, hasStatusesToEnd, testWhiles } from "./expiry.js";
import { clearStatuses, settleIn } from "./giving.js";
import { actionsOf, answer, attackRange, chooseAction, offerActions, takeAction, tryAction } from "./listeners.js";
import { enterZone } from "./moving.js";
import { bareSite, type Emitter, type Site, spendFuel } from "./site.js";
import { StatCode } from "./stats.js";
import { isHelpless, responseOf, statusesOf } from "./statuses.js";
import { writeInRange, writeTerm, writeTest, writeTotal } from "./terms.js";
import { beginFight, beginTurn, endTurn, marksTurns, tellHelpless } from "./turns.js";

function isSystemReading(term: ResolvedTerm): boolean {
  return term.type === "trait" && term.trait.type === "system";
}

function readsPlay({ type, operands }: ResolvedTerm): boolean {
  return type === "headcount" || (operands.length === 0 ? type !== "constant" : operands.some(readsPlay));
}

/** Whether a stat can change within a turn, other than by being rolled anew. */
function mayChange({ rules, facts }: LinkedRules, stat: number): boolean {
  const follows = (formula?: ResolvedFormula): boolean =>
    formula?.isDerived === true && !isSystemReading(formula.value) && readsPlay(formula.value);
  return facts.writtenStats.has(stat) || isAddedTo(stat, rules) || rules.statFormulas.some((row) => follows(row[stat]));
}

export function ruleEmitter(fight: FightEmitter, linked: LinkedRules): AbilityEmitter {
  const { code } = fight;
  const { rules, facts, cells, host } = linked;
  const stats: StatCode = new StatCode(
    fight,
    linked,
    (formula, creature) => workOut(emitter, formula, creature),
    (creature, stat, value) => withAdditions(emitter, creature, stat, value),
  );
  const emitter: Emitter = {
    ...linked,
    code,
    fight,
    stats,
    points: new Map(),
    answer: (event, values) => answer(emitter, event, values),
  };
  // Plain expressions alone need neither stats nor fuel.
  const isInPlay = fight.runtime.abilities !== null;
  const { move, action, speed } = rules.stats;
  for (const rule of rules.standalone) exportRule(emitter, rule);

  return {
    ...diceOf(emitter),
    hasBudget: facts.hasBudget,
    givesMoves: move !== action && facts.raisedStats.has(move),
    marksTurns: marksTurns(emitter),
    hears: (event, subject) => hears(emitter, event, subject),
    answer(event, values) {
      if (event === DEFERRED_DAMAGE) dealDeferredDamage(emitter, values);
      else if (event === DEPARTURE) endAllStatuses(emitter, values.holder);
      else return answer(emitter, EVENTS[event], values);
      return literal(0);
    },
    chooseAction: (creature, isFree) => chooseAction(emitter, creature, isFree),
    offerActions: (creature, isFree) => offerActions(emitter, creature, isFree),
    tryAction: (creature, choice, isFree) => tryAction(emitter, creature, choice, isFree),
    features: () => creatureFeatures(emitter),
    takeAction: (creature, choice, isFree) => takeAction(emitter, creature, choice, isFree),
    needsAction: (creature) => actionsOf(emitter, creature).every(({ effects }) => !effects[0].takes),
    actionsLeft: (creature) => creature.cell(cells.stats.get(action) as number),
    movesLeft: (creature) => creature.cell(cells.stats.get(move) as number),
    speedOf: (creature) => stats.read(creature, speed),
    mayChangeSpeed: mayChange(linked, speed),
    attackRange: (creature, isFree) => attackRange(emitter, creature, isFree),
    enterZone: (creature) => enterZone(emitter, creature),
    refuseEndlessTurn() {
      const usages = [...rules.abilities.values()].filter(({ on }) => on.includes("action")).map(({ usage }) => usage);
      code.send(host, "refuseEndlessTurn", usages);
    },
    isHelpless: (creature) => isHelpless(emitter, creature),
    hasStatusesToEnd: (creature) =>
      hears(emitter, DEPARTURE, creature.side as Holder) && hasStatusesToEnd(emitter, creature),
    tellHelpless: (creature) => tellHelpless(emitter, creature),
    responseOf: (creature, source) => responseOf(emitter, creature, source),
    beginFight: () => beginFight(emitter),
    beginTurn: (creature) => beginTurn(emitter, creature),
    endTurn: (creature) => endTurn(emitter, creature),
    countAfter(moment, write) {
      countAfter(emitter, moment, write);
      // Nothing is resolved between here and the start of the next round.
      if (moment === "round") stats.noteChange("round");
    },
    conceive(creature) {
      if (!isInPlay) return;
      clearStatuses(emitter, creature);
      stats.conceive(creature);
    },
    complete: (creature) => complete(emitter, creature),
    endFight() {
      endFightsStatuses(emitter);
      stats.endFight();
      stats.noteChange();
      testWhiles(emitter);
    },
    forgetAllies: () => forgetAllies(emitter),
    modifierOf: (creature) => (isInPlay ? stats.read(creature, MODIFIER) : 0),
    evaluate: (slot, creature) =>
      workOut(emitter, rules.standalone.find((rule) => rule.slot === slot) as ResolvedFormula, creature),
    pause() {
      if (isInPlay) code.send(host.fuel, "refill");
      testWhiles(emitter);
    },
  };
}

/** When the abilities' dice may be rolled. */
function diceOf(emitter: Emitter) {
  const { statFormulas, innate, abilities, statuses, standalone } = emitter.rules;
  const formulas = statFormulas.flat();
  const givesValues = innate.ofKinds.some(({ statuses }) =>
    statuses.some(({ values, sets }) => values.length + sets.length > 0),
  );
  const rollsAtBirth = givesValues || formulas.some((formula) => formula !== undefined && !formula.isDerived);
  const derives = formulas.some((formula) => formula?.isDerived && !isSystemReading(formula.value));
  const rollsWhenRead = (creature: CreatureCode): boolean =>
    derives || statusesOf(emitter, creature).some(({ adds }) => adds.some(({ value }) => value.type !== "constant"));
  const hasRules =
    abilities.size + statuses.length > 0 || standalone.some((rule) => rule.type === "step" || rule.dice === "own");
  return { rollsAtBirth, rollsWhenRead, hasDice: hasRules || rollsAtBirth || derives };
}

function hears(emitter: Emitter, event: Event, subject: Holder): boolean {
  if (event === DEFERRED_DAMAGE) return deferredKinds(emitter, subject).length > 0;
  if (event === DEPARTURE) return emitter.rules.statuses.some(({ bearers }) => bearers.includes(subject));
  return emitter.facts.heard.get(EVENTS[event])?.includes(subject) ?? false;
}

/** A foe is made as it enters the fight, with its allowances. Only a status that it always has, or that of its zone, can add to those. */
function complete(emitter: Emitter, creature: CreatureCode): void {
  const { stats, innate, zoneStatuses } = emitter.rules;
  const addsToBudget = ({ adds }: ResolvedStatus): boolean => adds.some(({ stat }) => stats.budget.includes(stat));
  emitter.stats.complete(creature);
  settleIn(emitter, creature);
  if (creature.side !== "foe") return;
  enterZone(emitter, creature);
  if ([...innate.ofKinds.flatMap(({ statuses }) => statuses), ...zoneStatuses].some(addsToBudget))
    emitter.stats.fillBudget(creature);
}

/** Fills the slot through which the chain or a system calls it. */
function exportRule(emitter: Emitter, rule: ResolvedFormula | ResolvedStep): void {
  const { code, fight } = emitter;
  const routine = code.routine<CreatureFormula["of"]>(rule.type, ["creature"], (creature) => {
    if (rule.type === "step") {
      writeBlock(bareSite(emitter, rule.usage, rule.usage.name), rule);
      code.return(0);
    } else if (rule.holder === null) writeFormula(emitter, rule, fight.nobody);
    else writeFormula(emitter, rule, fight.creature(code.value("holder", creature.field("row")), rule.holder));
  });
  code.export(routine, (compiled) => {
    rule.slot.of = compiled;
  });
}

function workOut(emitter: Emitter, formula: ResolvedFormula, creature: CreatureCode): Int {
  const holder = creature.with({ side: formula.holder ?? "either", presence: "somebody" });
  return emitter.fight.call(["formula", formula], { holder }, ({ holder }) => writeFormula(emitter, formula, holder));
}

function writeFormula(emitter: Emitter, formula: ResolvedFormula, holder: CreatureCode): void {
  const { value, purpose, tells, dice, isDerived, measure } = formula;
  const usage = new AbilityUsage(purpose || "this expression", value.place);
  const site = { ...bareSite(emitter, usage, purpose), dice, holder, seesLastField: measure !== undefined };
  if (isDerived && !isSystemReading(value)) spendFuel(site);
  if (tells === "test") site.code.return(writeTest(site, value, "Check").asNumber());
  else site.code.return(writeRollPlus(site, value) ?? (tells === "total" ? writeTotal : writeTerm)(site, value));
}

/** `d6`, `d6 + 1` and `d6 - 1` are written alike, since a study nudges each to the others, and they should share a program. */
function writeRollPlus(site: Site, term: ResolvedTerm): Int | undefined {
  const write = (roll: ResolvedTerm, added: number): Int =>
    writeInRange(site, writeTerm(site, roll).plus(site.code.number(added)), term.place);
  if (site.fight.runtime.trace !== null) return undefined;
  if (term.type === "dice") return write(term, 0);
  if (term.type !== "operation" || term.left.type !== "dice" || term.right.type !== "constant") return undefined;
  if (term.operator === "+") return write(term.left, term.right.value);
  return term.operator === "-" ? write(term.left, -term.right.value) : undefined;
}

/** Goes through all of a scenario's rules, in each situation in which they may run. */

import type { Holder } from "../../schema/effects.js";
import { EVENTS, type Trigger } from "../../schema/effects.js";
import type { ResolvedAbility, ResolvedFormula, ResolvedStep } from "../resolve/form.js";
import { allInOrder } from "../resolve/holdings.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { checkBlock } from "./effects.js";
import { refuseImpossibleState } from "./never-runs.js";
import { hasTarget, subjectsOf, targetOn } from "./situation.js";
import { StatOrder } from "./stat-order.js";
import { checkAdditions, checkStatus, findWatches } from "./statuses.js";
import { checkAlone } from "./terms.js";
import { bareVisit, type Dependencies, type EffectVisit, type RuleAnalysis } from "./visit.js";

/** Fills in the facts, and gives the errors and warnings of each rule taken alone. */
export function analyseRules(analysis: RuleAnalysis): void {
  const { rules, facts } = analysis;
  const checkFormula = ({ value, holder, dice }: ResolvedFormula) => checkAlone(analysis, value, holder, dice);
  const abilities = allInOrder(rules.repertoires);
  checkAbilities(analysis, abilities, ["scene", "side", "foe"]);
  const atBirth = new Map<ResolvedFormula, Dependencies>();
  for (const rule of rules.standalone) {
    if (rule.type === "step") checkBlock(stepVisit(analysis, rule), rule);
    else if (rule.atBirth) atBirth.set(rule, checkFormula(rule));
    else checkFormula(rule);
  }
  for (const { type, statuses } of [...rules.entries.values(), ...rules.kinds])
    for (const status of statuses) analysis.noteBearer(status, { side: type === "kind" ? "foe" : "side" });
  for (const status of rules.zoneStatuses) analysis.noteBearer(status, { side: "either" });
  checkWhatFollows(analysis);
  for (const ability of abilities) refuseImpossibleState(ability, analysis.checks);

  const ofStats = [...new Set(rules.statFormulas.flat())].filter((formula) => formula !== undefined);
  const notes = new Map(ofStats.map((formula) => [formula, checkFormula(formula)]));
  const order = new StatOrder(analysis, notes);
  facts.starts = order.starts();
  for (const [formula, notes] of atBirth) order.refuseEarlyReadings(formula, notes);
  checkAdditions(analysis, notes);
  facts.needsHost ||= atBirth.size > 0;
  settleBudget(analysis);
  findWatches(analysis);
}

/** Each ability on each of its events, for those of `holders` that hold it. */
function checkAbilities(
  analysis: RuleAnalysis,
  abilities: readonly ResolvedAbility[],
  holders: readonly Holder[],
): void {
  const { rules, facts } = analysis;
  for (const event of [...EVENTS, ...rules.events.map(({ name }) => name)]) {
    const heard = abilities.filter(({ on }) => on.includes(event));
    for (const holder of holders)
      for (const ability of heard.filter((each) => each.holders.includes(holder)))
        for (const subject of subjectsOf(ability, holder)) {
          facts.heard.set(event, [...new Set(facts.heard.get(event)).add(subject)]);
          checkBlock({ ...bareVisit(analysis), ...situationOf(ability, event, holder, subject) }, ability);
        }
  }
}

/** The cards that are drawn and the statuses that are given. Each may lead to more of both. */
function checkWhatFollows(analysis: RuleAnalysis): void {
  const { putOff, borne, rules } = analysis;
  while (putOff.length + borne.length > 0) {
    for (const checkCard of putOff.splice(0)) checkCard();
    for (const [status, side] of borne.splice(0)) {
      checkStatus(analysis, status, side);
      checkAbilities(analysis, rules.repertoires.ofStatuses.get(status) ?? [], [side]);
    }
  }
}

/** A turn's budget is kept only where it can make a difference. */
function settleBudget({ rules: { stats }, facts }: RuleAnalysis): void {
  const isUsual = (sheet: SheetSpec): boolean => sheet.stats[stats.action] === stats.atTop[stats.action];
  const isNeeded = (stat: number): boolean =>
    (facts.hasMap && stat === stats.move) ||
    [facts.readStats, facts.writtenStats, facts.raisedStats].some((named) => named.has(stat));
  facts.hasBudget ||= stats.isBudgetWritten || stats.budget.some(isNeeded) || !stats.sheets.every(isUsual);
  if (!facts.hasBudget) return;
  facts.budget = stats.budget.filter((stat) => stat === stats.action || isNeeded(stat));
  facts.allowances = stats.budget.filter((stat) => stat !== stats.unwrittenMove || isNeeded(stat));
  for (const stat of facts.budget) facts.writtenStats.add(stat);
}

function stepVisit(analysis: RuleAnalysis, { usage }: ResolvedStep): EffectVisit {
  return { ...bareVisit(analysis), occasion: { event: null, events: [], usage, draws: new Set() } };
}

function situationOf({ usage, on, of, sheet, status }: ResolvedAbility, event: Trigger, side: Holder, subject: Holder) {
  const target = targetOn(event, subject);
  const asSubject = { isSubject: true, isDead: event === "death" };
  return {
    occasion: { event, events: on, usage, draws: new Set<string>() },
    holder: side === "scene" ? null : { side, sheets: sheet && (() => [sheet]), ...(of === undefined && asSubject) },
    subject: of === undefined || subject === "scene" ? undefined : { side: subject, ...asSubject },
    target: target && { ...target, isFromEvent: true, isDead: event === "kill" },
    status,
    mayHaveTarget: on.some(hasTarget),
  };
}

/** Goes through all of a scenario's rules, in each situation in which they may run. */

import type { Holder } from "../../schema/effects.js";
import { EVENTS, type Trigger } from "../../schema/effects.js";
import { gather } from "../../schema/messages.js";
import type { AbilityUsage } from "../play/usage.js";
import type { ResolvedAbility, ResolvedFormula } from "../resolve/form.js";
import { allInOrder } from "../resolve/holdings.js";
import { BlockSize } from "../resolve/scope.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { checkBlock } from "./effects.js";
import { refuseImpossibleState } from "./never-runs.js";
import { hasTarget, subjectsOf, targetOn } from "./situation.js";
import { StatOrder } from "./stat-order.js";
import { checkAdditions, checkStatus } from "./statuses.js";
import { checkTerm } from "./terms.js";
import { bareVisit, type Dependencies, type EffectVisit, type RuleAnalysis } from "./visit.js";
import { findWatches } from "./watches.js";

/** Fills in the facts, and gives the errors and warnings of each rule taken alone. */
export function analyseRules(analysis: RuleAnalysis, hasMap: boolean): void {
  const { rules, facts } = analysis;
  facts.hasMap = hasMap;
  facts.usualMove = analysis.rules.stats.unwrittenMove;
  const abilities = allInOrder(rules.repertoires);
  checkAbilities(analysis, abilities, ["scene", "side", "foe"]);
  const atBirth = new Map<ResolvedFormula, Dependencies>();
  for (const rule of rules.standalone) {
    if (rule.type === "step") checkBlock(sceneVisit(analysis, rule.usage, null, []), rule);
    else if (rule.atBirth) atBirth.set(rule, checkFormula(analysis, rule));
    else checkFormula(analysis, rule);
  }
  for (const [side, all] of [
    ["side", rules.innate.ofMembers],
    ["foe", rules.innate.ofKinds],
  ] as const)
    for (const status of all.flatMap(({ statuses }) => statuses)) analysis.noteBearer(status, { side });
  for (const status of rules.zoneStatuses) analysis.noteBearer(status, { side: "either" });
  checkWhatFollows(analysis);
  for (const ability of abilities) refuseImpossibleState(ability, analysis.checks);

  const ofStats = [...new Set(rules.statFormulas.flat())].filter((formula) => formula !== undefined);
  const notes = new Map(ofStats.map((formula) => [formula, checkFormula(analysis, formula)]));
  const order = new StatOrder(analysis, notes);
  facts.starts = order.starts();
  for (const [formula, notes] of atBirth) order.refuseEarlyReadings(formula, notes);
  checkAdditions(analysis, notes);
  facts.needsHost ||= atBirth.size > 0;
  settleBudget(analysis, hasMap);
  findWatches(rules, facts);
}

/** Each ability on each of its events, for those of `holders` that hold it. */
function checkAbilities(analysis: RuleAnalysis, abilities: ResolvedAbility[], holders: readonly Holder[]): void {
  const { rules, facts } = analysis;
  for (const event of [...EVENTS, ...rules.events.map(({ name }) => name)]) {
    const heard = abilities.filter(({ on }) => on.includes(event));
    for (const holder of holders)
      for (const ability of heard.filter((each) => each.holders.includes(holder)))
        for (const subject of subjectsOf(ability, holder)) {
          facts.heard.set(event, [...new Set(facts.heard.get(event)).add(subject)]);
          checkBlock(abilityVisit(analysis, ability, event, holder, subject), ability);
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
      checkAbilities(analysis, [...(rules.repertoires.ofStatuses.get(status) ?? [])], [side]);
    }
  }
}

/** A turn's budget is kept only where it can make a difference. */
function settleBudget({ rules: { stats }, facts }: RuleAnalysis, hasMap: boolean): void {
  const isUsual = (sheet: SheetSpec): boolean => sheet.stats[stats.action] === stats.usual[0].stats[stats.action];
  const isNeeded = (stat: number): boolean =>
    (hasMap && stat === stats.move) ||
    [facts.readStats, facts.writtenStats, facts.raisedStats].some((named) => named.has(stat));
  facts.hasBudget ||= stats.isBudgetWritten || stats.budget.some(isNeeded) || !stats.sheets.every(isUsual);
  if (facts.hasBudget) facts.budget = stats.budget.filter((stat) => stat === stats.action || isNeeded(stat));
  if (facts.hasBudget) facts.allowances = stats.budget.filter((stat) => stat !== stats.unwrittenMove || isNeeded(stat));
  for (const stat of facts.budget) facts.writtenStats.add(stat);
}

function sceneVisit(
  analysis: RuleAnalysis,
  usage: AbilityUsage,
  event: Trigger | null,
  events: readonly Trigger[],
): EffectVisit {
  const size = new BlockSize(analysis.size);
  return { ...bareVisit(analysis), occasion: { event, events, usage, size, draws: new Set() } };
}

function abilityVisit(
  analysis: RuleAnalysis,
  ability: ResolvedAbility,
  event: Trigger,
  holder: Holder,
  subject: Holder,
): EffectVisit {
  const { usage, on, of, sheet } = ability;
  const target = targetOn(event, subject);
  const asSubject = { isSubject: true, isDead: event === "death" };
  return {
    ...sceneVisit(analysis, usage, event, on),
    holder:
      holder === "scene"
        ? null
        : { side: holder, sheets: sheet && (() => [sheet]), ...(of === undefined && asSubject) },
    subject: of === undefined || subject === "scene" ? undefined : { side: subject, ...asSubject },
    target: target && { ...target, isFromEvent: true, isDead: event === "kill" },
    status: ability.status,
    mayHaveTarget: on.some(hasTarget),
  };
}

function checkFormula(analysis: RuleAnalysis, { value, holder, dice }: ResolvedFormula): Dependencies {
  const visit = { ...bareVisit(analysis), holder: holder && { side: holder }, dice };
  gather(analysis.checks.problems, () => checkTerm(visit, value));
  return visit.notes;
}

/** Writes the choices that abilities leave open, for those who do not play as written. Nobody else gets any of this code. */

import { type Bool, type Int, literal, type Operand } from "../../emit/code.js";
import { all, asNumber, type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import type { CreatureFeature } from "../../engine/emit/fight-emitter.js";
import { chooseUntilPossible } from "../../engine/emit/turns.js";
import { NOBODY, Offset } from "../../engine/play/fight-state.js";
import { NO_OPTION, NONE_STRUCK } from "../../engine/policy/choices.js";
import type { ChoiceKind } from "../../engine/policy/policy.js";
import type { ChoicePoint } from "../../engine/policy/scorer.js";
import { known } from "../analyse/situation.js";
import type { ResolvedEffect, ResolvedTerm } from "../resolve/form.js";
import { declineOutOfRange, lookingAhead } from "./attack-range.js";
import { candidatesOf, eachCandidate } from "./candidates.js";
import { amountsToPay, type Payment, pricesOf } from "./decisions.js";
import { isRanged, writeRange } from "./ranges.js";
import type { Emitter, Site } from "./site.js";
import { bears } from "./statuses.js";
import { writeCondition, writeTerm } from "./terms.js";
import { usesLeft } from "./uses.js";

/** Whether an action, an optional ability or an option could be used, as far as that can be told without a die. */
export const enum Prospect {
  Impossible,
  Possible,
  /** Its `tactics` hold too. */
  Favoured,
}

/** What changes of a creature by the scenario's own rules. */
export function creatureFeatures(emitter: Emitter): CreatureFeature[] {
  const { cells, rules, facts, stats } = emitter;
  const ofStats = [...facts.writtenStats].map((stat) => ({
    name: rules.stats.names[stat],
    isPrivate: rules.stats.budget.includes(stat),
    isOfFoes: !rules.stats.budget.includes(stat),
    read: (who: CreatureCode) => stats.kept(who, stat),
  }));
  const ofStatuses = [...cells.statuses.keys()].map((status) => ({
    name: `status ${status.name}`,
    isOfFoes: status.bearers.includes("foe"),
    read: (who: CreatureCode) => asNumber(bears(emitter, who, status)),
  }));
  const rationed = [...cells.uses.keys()].filter(
    ({ holders, meetings }) => !holders.includes("scene") && meetings.some((isMet) => isMet()),
  );
  const ofUses = rationed.map((ability) => ({
    name: `uses of ${ability.usage.label} left`,
    isPrivate: true,
    read: (who: CreatureCode) => (ability.holders.includes(who.side as "side") ? usesLeft(emitter, ability, who) : 0),
  }));
  return [...ofStatuses, ...ofStats, ...ofUses];
}

/** The point at which an effect leaves a choice to its holder; none if that always plays as written. */
export function pointOf(site: Site, effect: ResolvedEffect, kind: ChoiceKind): ChoicePoint | undefined {
  const { fight, holder, usage, points } = site;
  if (!fight.mayChoose(holder)) return undefined;
  const { choices } = fight.runtime;
  const known = points.get(usage) ?? [];
  const found = known.find((each) => each.effect === effect && each.point.kind === kind && each.event === site.event);
  if (found !== undefined) return found.point;
  const earlier = known.filter(({ point }) => point.kind === kind).length;
  const name = earlier === 0 ? usage.label : `${usage.label} #${earlier + 1}`;
  const point = kind === "enemy" || kind === "friend" ? choices.targetPoint(kind, name) : choices.point(kind, name, []);
  points.set(usage, [...known, { effect, event: site.event, point }]);
  return point;
}

/** Begins a choice, and gives whether it is open. */
export function opens({ code, fight, holder }: Site, point: ChoicePoint): Bool {
  return code.send(fight.runtime.choices, "opens", point, holder.row, NONE_STRUCK);
}

/** Shows a policy what the ability knows by now: whom it concerns, its event's values, and what it has rolled. */
export function observeOccasion(site: Site, point: ChoicePoint): void {
  const { code, fight, cells, event, rules } = site;
  const see = (name: string, read: () => Operand<number>): void => fight.observe(point.features, name, read);
  const [concerned = site.holder] = [site.subject, site.target].filter((who) => who && who.presence !== "nobody");
  const row = code.value("concerned", concerned.row.is(NOBODY).choose(site.holder.row, concerned.row));
  code.send(fight.runtime.choices, "lookAt", site.holder.row, row);
  const other = fight.creature(row, "either");
  see("target's kind", () => other.cell(Offset.Kind));
  // Whether an amount would be enough to kill often matters more than the amount does.
  const seeAmount = (name: string, amount: Int, victim: CreatureCode): void => {
    see(name, () => amount);
    if (fight.runtime.system.hasHitPoints)
      see(`hit points less ${name}`, () => victim.cell(Offset.Vigour).minus(amount));
  };
  const suffers = event === "defend" || event === "hurt";
  seeAmount("harm", site.harm, suffers ? (site.subject ?? site.holder) : other);
  see("natural", () => site.natural);
  for (const { name } of rules.events.find((own) => own.name === event)?.carries ?? [])
    seeAmount(`event's ${name}`, fight.cell(cells.carried.get(name) as number), other);
  for (const [{ name }, { value }] of site.locals) seeAmount(`ability's ${name}`, value, other);
}

/** Whether to do something that may be declined, once that choice is open. */
export function decides(site: Site, point: ChoicePoint, isFavoured: Condition): Bool {
  const { code, fight, usage } = site;
  const { choices } = fight.runtime;
  observeOccasion(site, point);
  return code.send(choices, "decides", code.number(choices.names.numberOf(usage.label)), isFavoured);
}

/**
 * Gives the `Prospect` of an effect. Ruling: a rule that rolls dice is taken to allow it, and is rolled only once it has
 * been chosen. `declineFirst` writes any further tests.
 */
export function prospectOf(
  given: Site,
  effect: ResolvedEffect,
  prices: readonly Payment[],
  declineFirst: (decline: () => void) => void,
): Int {
  const { code } = given;
  const { when, tacticalWhen, times } = effect;
  const site = lookingAhead(given);
  const prospect = code.variable<number>("prospect", Prospect.Impossible);
  code.escapable((decline) => {
    declineFirst(decline);
    const certain = prices.filter(({ value }) => value === undefined || !rollsDice(value));
    amountsToPay(site, certain, decline);
    for (const test of withoutDice(when)) code.if(writeCondition(site, test).not(), decline);
    for (const count of withoutDice(times)) code.if(writeTerm(site, count).le(0), decline);
    code.set(prospect, prospectOfTargets(site, effect));
    if (tacticalWhen === undefined) return;
    code.if(prospect.is(Prospect.Favoured), () =>
      code.if(writeCondition(site, tacticalWhen).not(), () => code.set(prospect, Prospect.Possible)),
    );
  });
  return prospect;
}

function rollsDice(term: ResolvedTerm): boolean {
  return term.type === "dice" || term.operands.some(rollsDice);
}

function withoutDice(term: ResolvedTerm | undefined): ResolvedTerm[] {
  return term === undefined || rollsDice(term) ? [] : [term];
}

function prospectOfTargets(site: Site, effect: ResolvedEffect): Int {
  const { code } = site;
  const { to, range } = effect;
  if (to?.type !== "group") return literal(Prospect.Favoured);
  const reach = isRanged(site, effect) ? code.value("range", writeRange(site, range)) : undefined;
  const candidates = candidatesOf(site, known(to.group), reach);
  const [rules, tactics] = [withoutDice(to.where), withoutDice(to.tacticalWhere)];
  if (rules.length + tactics.length === 0)
    return code.send(candidates.group, "size").gt(0).choose<number>(Prospect.Favoured, Prospect.Impossible);
  const best = code.variable<number>("best", Prospect.Impossible);
  eachCandidate(site, candidates, (target) =>
    code.escapable((pass) => {
      code.if(best.is(Prospect.Favoured), pass);
      for (const test of rules) code.if(not(writeCondition({ ...site, target }, test)), pass);
      const isFavoured = all(...tactics.map((test) => writeCondition({ ...site, target }, test)));
      code.set(best, Prospect.Possible);
      code.if(isFavoured, () => code.set(best, Prospect.Favoured));
    }),
  );
  return best;
}

/** Offers an option unless it is impossible. */
export function offer({ code, fight }: Emitter, name: string, answer: number, prospect: Int, then?: () => void): void {
  const { choices } = fight.runtime;
  code.if(prospect.isNot(Prospect.Impossible), () => {
    const number = code.number(choices.names.numberOf(name));
    code.send(choices, "offer", number, answer, prospect.is(Prospect.Favoured), 0);
    then?.();
  });
}

/** One option of a `choose` after another, until one proves possible. `tryEach` writes those that are to be tried. */
export function pickOption(
  site: Site,
  point: ChoicePoint,
  options: readonly ResolvedEffect[],
  tryEach: (isTried: (index: number) => Condition, overrules: Condition, haveChosen: () => void) => void,
): void {
  const { code, fight } = site;
  const choices = code.object(fight.runtime.choices);
  chooseUntilPossible(fight, point, site.holder, (isOpen, haveChosen) => {
    const picked = code.variable<number>("picked", NO_OPTION);
    code.if(isOpen, () => {
      for (const [i, option] of options.entries()) {
        const prospect = prospectOf(site, option, pricesOf(site, option, "free"), (decline) =>
          declineOutOfRange(site, option, decline),
        );
        offer(site, option.name ?? `option ${i + 1}`, i, prospect);
      }
      code.if(choices.field("isAnyFavoured").not(), () => code.send(choices, "offerNothing"));
      observeOccasion(site, point);
      code.set(picked, code.send(choices, "pick"));
      code.if(picked.is(NO_OPTION), haveChosen);
    });
    const overrules = code.value("overrules", isOpen.and(choices.field("overrules")));
    tryEach((index) => isOpen.not().or(picked.is(index)), overrules, haveChosen);
    code.if(isOpen.not(), haveChosen);
    return picked;
  });
}

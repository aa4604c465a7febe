/** Checks an effect in one situation: its governing keys in their order, and then its verbs. */

import { refusal } from "../../schema/messages.js";
import type { EffectBlock, ResolvedDeck, ResolvedEffect, ResolvedSaying } from "../resolve/form.js";
import { drawingIn, known, picksOneOfAll } from "./situation.js";
import { candidatesIn, checkAmount, checkForCandidate, checkTerm, checkTest, probe } from "./terms.js";
import { checkPrice, checkVerb, whyForbidden } from "./verbs.js";
import { attempt, type EffectVisit, participantAs, warnOutsideFights } from "./visit.js";

export function checkBlock(visit: EffectVisit, { problems, effects }: EffectBlock): void {
  for (const problem of problems) visit.analysis.checks.problems.push(problem);
  checkEffects(visit, effects);
}

function checkEffects(visit: EffectVisit, effects: readonly ResolvedEffect[]): void {
  for (const effect of effects) attempt(visit, () => checkWhole(handedOn(visit, effect), effect));
}

/** An ability with no `to` of its own reads `target.` of whomever it is used on, and that may be the holder. */
function handedOn(visit: EffectVisit, { source }: ResolvedEffect): EffectVisit {
  const used = source?.written.base;
  const isForAnyone = used !== undefined && used.to === undefined;
  return isForAnyone && visit.target?.isSelf ? { ...visit, target: { ...visit.target, isHandedOn: true } } : visit;
}

function checkWhole(visit: EffectVisit, effect: ResolvedEffect): void {
  const { words, tags, unread, facts, checks, countParts } = visit.analysis;
  const { takes, costs, when, tacticalWhen, times, range } = effect;
  for (const tag of effect.tags) tags.add(tag);
  facts.hasBudget ||= takes !== undefined;
  for (const word of effect.words) words.add(word);
  for (const { name, expression } of effect.aliases) if (!unread.has(expression)) unread.set(expression, name);
  for (const problem of effect.problems) checks.problems.push(problem);
  countParts(1, effect.place);
  // The scene's `takes` has been refused already.
  for (const price of [...((visit.holder && takes) ?? []), ...costs]) attempt(visit, () => checkPrice(visit, price));
  for (const test of [when, tacticalWhen]) if (test !== undefined) attempt(visit, () => checkTest(visit, test));
  if (times !== undefined) attempt(visit, () => checkAmount(visit, times));
  if (typeof range === "object") attempt(visit, () => checkTerm(visit, range));
  checkForTarget(handedOn(checkTo(visit, effect), effect), effect);
}

/** Gives the situation of all that follows. */
function checkTo(visit: EffectVisit, { to }: ResolvedEffect): EffectVisit {
  if (to === undefined) return visit;
  if (to.type === "self") {
    if (visit.holder !== null) return { ...visit, target: { ...visit.holder, isSelf: true }, mayHaveTarget: true };
    const advice = "Write to: members or to: foes, or hand the ability to creatures with for.";
    throw refusal(`the scene has no self. ${advice}`, to.place);
  }
  const { where, tacticalWhere, count, key } = to;
  if (to.group.type === "area" && !visit.mayHaveTarget) {
    const advice = "Say where it lands, as in to: enemy or to: self.";
    throw refusal(`area is around a target, and there is never one here. ${advice}`, to.place);
  }
  const target = candidatesIn(visit, to.group, to.place);
  if (target.side === "foe") warnOutsideFights(visit, `to: ${to.written} finds nobody`, to.place);
  for (const test of [where, tacticalWhere].filter((each) => each !== undefined)) {
    // Where there is only one candidate, a test that never reads it still means what it says.
    if (to.group.type === "one") checkTerm({ ...visit, target, mayHaveTarget: true }, test);
    else checkForCandidate(visit, target, "where", test);
    probe(visit, "condition", test);
  }
  if (count !== undefined && !picksOneOfAll(to)) checkAmount(visit, count);
  if (key !== undefined) checkForCandidate(visit, target, key.end, key.value);
  return { ...visit, target, mayHaveTarget: true };
}

function checkForTarget(visit: EffectVisit, effect: ResolvedEffect): void {
  const { if: condition } = effect;
  for (const { value } of effect.lets) attempt(visit, () => checkTerm(visit, value));
  if (condition !== undefined) attempt(visit, () => checkTest(visit, condition));
  if (effect.say !== undefined) checkSaying(visit, effect.say);
  for (const verb of effect.verbs)
    attempt(visit, () => {
      const forbidden = whyForbidden(visit, verb.type);
      if (forbidden !== undefined) throw refusal(forbidden, verb.place);
      if (verb.type === "do" || verb.type === "choose") checkEffects(visit, verb.effects);
      else if (verb.type === "draw") checkDraw(visit, known(verb.deck), effect);
      else checkVerb(visit, verb);
    });
  if (condition !== undefined) checkEffects(visit, effect.else ?? []);
}

function checkSaying(visit: EffectVisit, saying: ResolvedSaying): void {
  const { probes } = visit.analysis.facts;
  const probesOfRules = probes.length;
  for (const part of saying)
    attempt(visit, () => {
      if (typeof part === "string") return;
      if (part.type !== "creature") checkTerm(visit, part);
      else if (part.of === "subject") participantAs(visit, part.of, part.place);
      else if (part.of === "target" && !visit.mayHaveTarget)
        throw refusal("there is no target here for {target} to name. Add a to, or write {self}.", part.place);
    });
  // Only a replay fills the blanks, so a report must not expect their conditions ever to be tested.
  probes.length = probesOfRules;
}

/** A deck's cards are checked anew for each ability that draws them, and each kind of target. */
function checkDraw(visit: EffectVisit, deck: ResolvedDeck, effect: ResolvedEffect): void {
  const { analysis, occasion, mayHaveTarget } = visit;
  const { draws } = occasion;
  const drawing = drawingIn(analysis.rules, effect, occasion.drawing);
  const key = JSON.stringify([deck.index, visit.target?.side, mayHaveTarget, drawing]);
  if (draws.has(key)) return;
  draws.add(key);
  analysis.decksDrawn.add(deck);
  const target = visit.target && { side: visit.target.side, mayBeNull: true };
  const drawn = { ...visit, target, occasion: { ...occasion, drawing } };
  for (const card of deck.cards) analysis.putOff.push(() => checkBlock(drawn, card));
}

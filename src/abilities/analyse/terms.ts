/** Checks an expression in one situation, and notes what it reads. */

import type { ProbeKind } from "../../engine/record/probes.js";
import { printTerm } from "../../schema/expression.js";
import { inARow, type Place, quoted, refusal } from "../../schema/messages.js";
import type { Local, Refused, ResolvedFormula, ResolvedGroup, ResolvedTerm, TermOf, Trait } from "../resolve/form.js";
import { behindAliases, isComparison } from "../resolve/queries.js";
import { hasTarget, known, sideOf, WITH_TARGET } from "./situation.js";
import {
  attempt,
  bareVisit,
  Dependencies,
  type Participant,
  participantAs,
  type RuleAnalysis,
  type RuleVisit,
} from "./visit.js";

/** The events that give each of these. */
const GIVEN_BY = { harm: ["hit", "defend", "hurt", "dying"], natural: ["attack", "hit", "defend", "hurt"] };

const NO_DISTANCE =
  "distance is from the holder, and no creature holds this. To say where one is, write target.at(ZONE).";

export function checkAmount(visit: RuleVisit, amount: ResolvedTerm): void {
  checkTerm(visit, amount);
  probe(visit, "amount", amount);
}

/** A `when`, an `if`, or the condition of a choice. */
export function checkTest(visit: RuleVisit, condition: ResolvedTerm): void {
  checkTerm(visit, condition);
  probe(visit, "condition", condition);
}

/** One that is part of no effect, with a creature of one side as its holder, or none. */
export function checkAlone(
  analysis: RuleAnalysis,
  term: ResolvedTerm,
  side: ResolvedFormula["holder"],
  dice: RuleVisit["dice"] = "own",
) {
  const visit = { ...bareVisit(analysis), holder: side && { side }, dice };
  attempt(visit, () => checkTerm(visit, term));
  return visit.notes;
}

export function probe({ analysis, occasion }: RuleVisit, kind: ProbeKind, term: ResolvedTerm): void {
  if (occasion !== null) analysis.facts.probes.push({ owner: occasion.usage, kind, term: behindAliases(term) });
}

export function checkTerm(visit: RuleVisit, term: ResolvedTerm): void {
  const { analysis } = visit;
  const { facts } = analysis;
  const { place } = term;
  if (visit.occasion !== null && !isComparison(term)) analysis.countParts(1, place);
  switch (term.type) {
    case "refused":
      if (term.meant?.type === "trait") checkTerm(visit, term.meant);
      throw refusal(term.why(), place);
    case "trait":
      checkTrait(visit, term);
      return;
    case "choice":
      checkTest(visit, term.condition);
      checkTerm(visit, term.ifTrue);
      checkTerm(visit, term.ifFalse);
      return;
    case "headcount":
    case "aggregate": {
      const each = candidatesIn(visit, term.group, place);
      if (term.type === "aggregate" && term.trait.type === "distance" && visit.holder === null)
        throw refusal(NO_DISTANCE, place);
      if (term.type === "aggregate") noteOthers(visit, each, known(term.trait));
      else if (term.where !== undefined) checkForCandidate(visit, each, "where", term.where);
      facts.needsHost ||= term.type === "aggregate" || term.where !== undefined;
      return;
    }
    case "quarry": {
      const each = candidatesIn(visit, term.group, place);
      if (term.key !== undefined) checkForCandidate(visit, each, term.key.end, term.key.value);
      facts.needsHost = true;
      return;
    }
    case "event":
      warnUnlessOn(visit, GIVEN_BY[term.reading], `${term.reading} is 0`, place);
      break;
    case "by":
      if (!visit.occasion?.events.some(hasTarget)) warnUnlessOn(visit, WITH_TARGET, `by(${term.word}) is false`, place);
      if (!analysis.asked.has(term.tag)) analysis.asked.set(term.tag, term);
      break;
    case "alias":
      analysis.unread.set(term.alias.expression, null);
      break;
    case "operation":
      for (const factor of term.operator === "*" ? [term.left, term.right].map(behindAliases) : [])
        if (factor.type === "operation" && factor.operator === "/") probe(visit, "share", factor);
      break;
    case "killed":
      if (term.inWholeRun) facts.killsCounted.add(term.kind);
      break;
    case "matches":
    case "highest":
      holdDice(known(term.roll));
      break;
    case "dice":
      facts.needsHost ||= term.term.reroll?.once === false || visit.dice === "own";
      break;
  }
  for (const operand of term.operands) checkTerm(visit, operand);
}

function holdDice(local: Local): void {
  const { name, notARoll } = local;
  local.holdsDice = true;
  if (notARoll === undefined) return;
  const problem = `count(${name} …) and highest(${name}, …) read the dice of one roll, such as 6d6, and ${quoted(printTerm(notARoll.term))} is not one.`;
  throw refusal(`${problem} Give the roll a name of its own, and add to it where it is read.`, notARoll.place);
}

function warnUnlessOn(visit: RuleVisit, events: readonly string[], result: string, place: Place): void {
  if (visit.occasion?.events.some((event) => events.includes(event))) return;
  visit.analysis.checks.warnAt(place, `${result} here. It is known only to an ability on ${inARow(events, "or")}.`);
}

function checkTrait(visit: RuleVisit, term: TermOf<"trait">): void {
  const { of, trait, place } = term;
  if (trait.type === "relation" && visit.holder === null) {
    const advice = `Write ${of}.is(NAME), or narrow the group.`;
    throw refusal(`${of}.${trait.relation} compares it with the holder, and no creature holds this. ${advice}`, place);
  }
  if (trait.type === "distance" && visit.holder === null) throw refusal(NO_DISTANCE, place);
  if (trait.type === "defence") visit.analysis.facts.defencesRead.add(trait);
  if (of === "holder") checkHolders(visit, term);
  else if (of === "target") checkTargets(visit, term);
  else noteOthers(visit, participantAs(visit, of, place), known(trait));
  visit.notes[of === "target" ? "readsTarget" : "readsHolder"] = true;
}

function checkHolders({ analysis, holder, notes }: RuleVisit, { name, trait, place }: TermOf<"trait">): void {
  if (holder === null) {
    const advice = `For the target's, write target.${name}.`;
    analysis.checks.warnAt(place, `the scene holds this, and has no ${name}: it reads as nothing. ${advice}`);
  } else if (trait.type === "stat") notes.stats.add(noteRead(analysis, trait.index));
  else if (trait.type === "status") notes.status = trait;
  else notes.readsSystem ||= known(trait).type === "system";
}

function checkTargets(visit: RuleVisit, { name, trait, place }: TermOf<"trait">): void {
  if (visit.target?.isSelf && !visit.target.isHandedOn) {
    const fix = `For the holder's, write ${name}. To use the event's target, read it before: { let: { x: target.${name} }, do: [{ to: self, … }] }.`;
    throw refusal(`to: self has made the holder the target, so target.${name} is the holder's own. ${fix}`, place);
  }
  noteOthers(visit, visit.target, known(trait));
  if (visit.mayHaveTarget) return;
  if (visit.occasion === null) throw refusal(`there is no target here, so target.${name} cannot be read.`, place);
  const advice = "A when is tested before to chooses anyone: for a test on the target, write where or if.";
  visit.analysis.checks.warnAt(place, `there is no target here, so target.${name} reads as nothing. ${advice}`);
}

function noteOthers({ analysis, notes }: RuleVisit, who: Participant | null, trait: Trait): void {
  if (who !== null) notes.others.push({ who, stat: trait.type === "stat" ? noteRead(analysis, trait.index) : -1 });
}

function noteRead({ facts }: RuleAnalysis, stat: number): number {
  facts.readStats.add(stat);
  facts.needsHost = true;
  return stat;
}

/** Any one of a group. */
export function candidatesIn(visit: RuleVisit, written: ResolvedGroup | Refused, place: Place): Participant {
  const { analysis, holder, occasion } = visit;
  const group = known(written);
  if (group.type === "one") return participantAs(visit, group.who, place) as Participant;
  const is = sideOf(group, visit);
  if (group.type === "entry") return { side: is, sheets: () => [group.sheet] };
  if (group.type === "kind") {
    const { facts, rules } = analysis;
    return { side: is, sheets: () => (facts.becomable.has(group) ? rules.kinds : [group]).map(({ sheet }) => sheet) };
  }
  if (holder !== null || group.word === "foes" || group.word === "members" || group.word === "everyone")
    return { side: is };
  if (occasion === null)
    throw refusal(`no creature holds this, so it has no ${group.word}. Write members or foes.`, place);
  throw refusal(
    `the scene has no ${group.word}. Write members or foes, or hand the ability to creatures with for.`,
    place,
  );
}

/** A `where`, `lowest` or `highest`. */
export function checkForCandidate(visit: RuleVisit, candidate: Participant, key: string, term: ResolvedTerm): void {
  const { notes } = visit;
  const own: Dependencies = Object.assign(new Dependencies(), { stats: notes.stats, others: notes.others });
  checkTerm({ ...visit, target: candidate, mayHaveTarget: true, notes: own }, term);
  if (own.readsHolder && !own.readsTarget) {
    const instead = key === "where" ? " For a condition on the holder, write when." : "";
    const problem = `${key} reads the holder and never the candidate, so it is the same for all of them.`;
    throw refusal(`${problem} Write target. before the candidate's stats, as in target.hp.${instead}`, term.place);
  }
  notes.readsHolder ||= own.readsHolder;
  notes.readsSystem ||= own.readsSystem;
}

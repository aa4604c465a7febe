/** Expressions in words: whose each reading is, and what each name from `with` stands for. */

import { listsFaces, mapParts, OPPOSITES, type Operator, type Roll, type Term } from "../../schema/expression.js";
import { folded } from "../../schema/folding.js";
import { describeTerm } from "../../schema/term-words.js";
import { isPlural } from "../../schema/wording.js";
import type { Refused, ResolvedTerm, Role, TermOf, Trait } from "../resolve/form.js";
import { isEverHeld } from "../resolve/holdings.js";
import { behindAliases } from "../resolve/queries.js";
import { readsAsCondition } from "../resolve/terms.js";
import { sayComparison } from "./comparisons.js";

/** How a creature is spoken of. */
export interface Someone {
  subject: string;
  object: string;
  possessive: string;
  is: string;
  /** On a target: how the others are spoken of beside it, where that is not the usual way. */
  roles?: Partial<Record<Role, Someone>>;
}

export const HOLDER: Someone = { subject: "it", object: "itself", possessive: "its", is: "is" };
/** One of those among whom a choice is made. */
export const CANDIDATE: Someone = { subject: "they", object: "them", possessive: "their", is: "are" };

export function someone(noun: string): Someone {
  return { subject: noun, object: noun, possessive: `${noun}'s`, is: "is" };
}

export const THE_TARGET = someone("the target");
const USUAL_ROLES = { holder: HOLDER, subject: someone("the subject"), giver: someone("the giver") };

/** A new target, beside whom the others are spoken of as before. */
export function inPlaceOf(old: Someone, target: Someone): Someone {
  return { ...target, roles: old.roles };
}

/** Whether a status's name reads well after "is", as "stunned" and "burning" do. Any other may be a noun. */
export function isAdjective(name: string): boolean {
  return /^\p{L}{2,}(?<!e)ed$|^\p{L}{3,}ing$/u.test(name);
}

/** Names from `with` may read one another, and so double a term again and again. */
const MOST_FILLED_IN = 40;

export const READING_NOUNS = {
  round: "the round",
  standing: "the number of members standing",
  harm: "the harm",
  natural: "the natural roll",
};

export function sayTerm(term: ResolvedTerm, target = THE_TARGET): string {
  return spoken(worded(term, target));
}

/** "those who are fallen", of the candidates that a condition leaves; or undefined if it leaves them all. */
export function sayThose(where: ResolvedTerm | undefined, candidate: Someone): string | undefined {
  const said = where && folded(worded(where, candidate));
  if (said === undefined || isAlwaysSo(said)) return undefined;
  return `those ${asRelative(said) ?? `where ${spoken(said)}`}`;
}

/** "who are fallen and whose hp is less than 3", if a condition that has been worded for candidates can be put so. */
function asRelative(condition: Term): string | undefined {
  const partsOf = (term: Term): Term[] =>
    term.type === "operation" && term.operator === "and" ? [term.left, term.right].flatMap(partsOf) : [term];
  const clauses = partsOf(folded(condition)).map((part) =>
    spoken(part)
      .replace(/^they /, "who ")
      .replace(/^their /, "whose "),
  );
  const areRelative = clauses.every((clause) => /^(who|whose) /.test(clause) && !/ or | if /.test(clause));
  return areRelative ? clauses.join(" and ") : undefined;
}

/** A choice is in brackets, so that its "if" is not taken to govern the verb. */
export function sayValue(term: ResolvedTerm, target: Someone): string {
  const said = worded(term, target);
  return spoken(said, said.type === "choice" ? 1 : 0);
}

/** What a name is given. A condition is not a clause there, but a value that is true or false. */
export function sayGiven(term: ResolvedTerm, target: Someone, say = sayValue): string {
  const { term: meant } = behindAliases(term);
  if (meant.type === "truth") return String(meant.value);
  return readsAsCondition(term) && meant.type !== "choice" ? `whether ${sayTerm(term, target)}` : say(term, target);
}

/** In brackets, unless it is a number or plain dice, so that a noun may follow. */
export function sayCount(term: ResolvedTerm, target = THE_TARGET): string {
  const text = sayTerm(term, target);
  return isPlain(text) ? text : `(${text})`;
}

export function isPlain(text: string): boolean {
  return /^[\d,]+(d\d+( [+−] \d+)?)?$/.test(text);
}

function spoken(term: Term, binding = 0): string {
  return describeTerm(folded(term), binding, true);
}

/** `describeTerm` says a reading by its name, so a part that has been put into words is handed to it as one. */
function phrase(name: string): Term {
  return { type: "reading", name };
}

function worded(root: ResolvedTerm, outerTarget: Someone): Term {
  let filledIn = 0;
  const word = (term: ResolvedTerm, target: Someone): Term => {
    if (term.type === "refused") return term.meant === undefined ? term.term : word(term.meant, target);
    if (term.type === "alias") return ++filledIn > MOST_FILLED_IN ? term.term : word(term.meaning, target);
    if (term.type === "trait" && term.trait.type === "distance" && !term.trait.hasMap)
      return { type: "number", value: 0 };
    const tested = term.type === "not" ? term.operand : term;
    if (tested.type === "trait" && tested.trait.type === "defence" && !tested.trait.isPossible)
      return { type: "truth", value: tested !== term };
    const simpler = term.type === "not" ? oppositeOf(term.operand) : decisiveSideOf(term);
    if (simpler !== undefined) return word(simpler, target);
    const saying = sayWhole(term, target);
    if (saying !== undefined) return phrase(saying);
    const operands = [...term.operands];
    const next = (): Term =>
      word(operands.shift() as ResolvedTerm, term.type === "headcount" ? inPlaceOf(target, CANDIDATE) : target);
    return tidied(mapParts(term.term, next), term);
  };
  return word(root, outerTarget);
}

/** What holds where a comparison or an `or` does not. */
function oppositeOf(term: ResolvedTerm): ResolvedTerm | undefined {
  if (term.type !== "operation" || term.term.type !== "operation") return undefined;
  if (term.operator === "or") {
    const [left, right] = term.operands.map(negated);
    return { ...term, operator: "and", left, right, operands: [left, right], term: { ...term.term, operator: "and" } };
  }
  const operator = OPPOSITES[term.operator];
  return operator && { ...term, operator, term: { ...term.term, operator } };
}

function negated(operand: ResolvedTerm): ResolvedTerm {
  if (operand.type === "not") return operand.operand;
  const { term, place } = operand;
  return { type: "not", operand, operands: [operand], term: { type: "not", operand: term }, place };
}

/** The side of an `or` or an `and` that settles it, where the other only asks after a status that nobody can have. */
function decisiveSideOf(term: ResolvedTerm): ResolvedTerm | undefined {
  if (term.type !== "operation" || (term.operator !== "or" && term.operator !== "and")) return undefined;
  const isIdle = (side: ResolvedTerm): boolean => needsStatusNeverHeld(term.operator === "or" ? side : negated(side));
  return isIdle(term.right) ? term.left : isIdle(term.left) ? term.right : undefined;
}

function needsStatusNeverHeld(term: ResolvedTerm): boolean {
  if (term.type === "operation") return term.operator === "and" && term.operands.some(needsStatusNeverHeld);
  return term.type === "trait" && term.trait.type === "status" && !isEverHeld(term.trait);
}

/** Undefined for a term that is said part by part, or as it is written. */
function sayWhole(term: ResolvedTerm, target: Someone): string | undefined {
  switch (term.type) {
    case "not":
      return term.operand.type === "trait" ? sayState(term.operand, target, "not ") : undefined;
    case "trait":
      if (term.trait.type === "distance") return `its distance to ${ownerOf(term, target).object}`;
      return sayState(term, target) ?? `${ownerOf(term, target).possessive} ${traitNoun(term.trait, term.name)}`;
    case "operation":
      return sayComparison(term, (trait) => `${ownerOf(trait, target).subject} ${ownerOf(trait, target).is}`);
    case "run":
    case "event":
      return READING_NOUNS[term.reading];
    case "carried":
      return `the announced ${term.name}`;
    case "by":
      return `the cause is ${term.word}`;
    default:
      return undefined;
  }
}

/** `said` is the term with its parts in words. */
function tidied(said: Term, term: ResolvedTerm): Term {
  if (said.type === "headcount" && said.where !== undefined && isAlwaysSo(said.where))
    return tidied({ ...said, where: undefined }, term);
  const presence = presenceIn(said);
  if (presence !== undefined) return phrase(presence);
  if (said.type === "dice" && term.type === "dice") return inNotation(said, term.sides?.type === "trait");
  if (!("group" in said && "group" in term)) return said;
  const group = term.group.type === "word" && term.group.word === "friends" ? FRIENDS : said.group;
  if (said.type === "aggregate" && term.type === "aggregate")
    return { ...said, group, name: traitNoun(term.trait, said.name) };
  return { ...said, group };
}

/** As `distance == 0` is, without a map. */
function isAlwaysSo(condition: Term): boolean {
  const settled = folded(condition);
  return settled.type === "truth" && settled.value;
}

const IN_ITS_ZONE = /^where its distance to them is (at most )?0$/;
const PRESENCES: Record<string, string> = { "> 0": "there are", ">= 1": "there are", "== 0": "there are no" };

const BOUNDS: Partial<Record<Operator, string>> = {
  "<": "fewer than",
  "<=": "at most",
  "==": "exactly",
  ">=": "at least",
  ">": "more than",
};

/** `count(foes) > 0` is "there are foes", and `count(foes where target.at(Gate)) < 3` "fewer than 3 foes are in Gate". */
function presenceIn(term: Term): string | undefined {
  if (term.type !== "operation" || term.left.type !== "headcount" || term.right.type !== "number") return undefined;
  const start = PRESENCES[`${term.operator} ${term.right.value}`];
  const { group, where } = term.left;
  const test = where && `where ${spoken(where)}`;
  const state = where?.type === "reading" ? /^they ((?:are|have|lack) .*)/.exec(where.name)?.[1] : undefined;
  const bound = BOUNDS[term.operator];
  const some = bound && term.right.value > 1 && `${bound} ${spoken(term.right)}`;
  if (some && state) return `${some} ${group} ${state}`;
  const relative = where && asRelative(where);
  if (relative && (start || some)) return `${start ?? `there are ${some}`} ${group} ${relative}`;
  if (start && group !== FRIENDS && IN_ITS_ZONE.test(test ?? "")) return `${start} ${group} in its zone`;
  if (start && test && group === FRIENDS) return `${start} friends (itself included, ${test})`;
  return start && `${start} ${group}${test ? ` (${test})` : ""}`;
}

const FRIENDS = "friends (itself included)";

export function ownerOf({ of }: { of: Role }, target: Someone): Someone {
  return of === "target" ? target : (target.roles?.[of] ?? USUAL_ROLES[of]);
}

function sayState(term: TermOf<"trait">, target: Someone, not = ""): string | undefined {
  const { subject, is } = ownerOf(term, target);
  const { trait } = term;
  switch (trait.type) {
    case "relation":
      if (trait.relation === "friend") return `${subject} ${is} ${not}on its side`;
      return `${subject} ${is} ${not ? "someone else" : "the creature itself"}`;
    case "status": {
      if (isAdjective(trait.name)) return `${subject} ${is} ${not}${trait.name}`;
      const verbs = not ? ["lacks", "lack"] : ["has", "have"];
      return `${subject} ${verbs[is === "is" ? 0 : 1]} the status ${trait.name}`;
    }
    case "defence":
      return `${subject} ${is} ${not}${trait.key === "resists" ? "resistant" : trait.key} to its damage`;
    case "zone":
      return `${subject} ${is} ${not}in ${trait.name}`;
    case "identity":
      return `${subject} ${is} ${not}${trait.name}`;
    default:
      return trait.type === "state" ? `${subject} ${is} ${not}${trait.state}` : undefined;
  }
}

/** A plural, such as "1st-level slots", is said as a number, so that "is" can follow it. */
export function nounOfLabel(label: string): string {
  return isPlural(label) ? `number of ${label}` : label;
}

/** What people call one of the system's readings, or a stat that has a label. Any other name is the scenario's own word. */
export function traitNoun(trait: Trait | Refused, written: string): string {
  if (trait.type === "maxHp") return "full hp";
  if (trait.type === "stat" && trait.label) return nounOfLabel(trait.label);
  return (trait.type === "system" && trait.reading.noun) || written;
}

/** Every designer reads `2d6`. Only a roll with more to it is spelt out, or one whose size `isStat`. */
function inNotation(roll: Roll, isStat: boolean): Term {
  const { count, sides, reroll, explode, keep, successes } = roll;
  if (reroll || explode || keep || successes || listsFaces(sides)) return roll;
  if (isStat && sides.type === "reading" && count.type === "number")
    return phrase(`${count.value === 1 ? "a roll" : `${count.value} rolls`} of ${sides.name} die`);
  const part = (term: Term): string => (term.type === "number" ? String(term.value) : `(${spoken(term)})`);
  return phrase(`${part(count)}d${part(sides)}`);
}

/** Resolves expressions: finds what each name stands for, and whether it is of the type that belongs there. */
import { DEFENCES } from "../../schema/effects.js";
import {
  compares,
  type Expression,
  isCondition,
  listsFaces,
  type Other,
  printTerm,
  type Reading,
  type Term,
} from "../../schema/expression.js";
import { findKeyword, foldName, type Place, quoted, unknownAmong } from "../../schema/messages.js";
import {
  givesOf,
  type Meaning,
  type Refused,
  type ResolvedTerm,
  type Role,
  refused,
  type Trait,
  type ValueType,
} from "./form.js";
import { EVENT_READINGS } from "./names.js";
import { behindAliases } from "./queries.js";
import { aliasNamed, type NameScope, NO_GIVER, variableNamed } from "./scope.js";

const CONDITION_TRAITS = ["state", "status", "relation", "defence", "identity", "zone"];
const RELATIONS = ["self", "friend"] as const;
const OWN_CALLS: Partial<Record<NameScope["setting"], string[]>> = { effect: ["by", "at"], creature: ["at"] };

const NO_NATURAL =
  "natural is the die of a system's own attack, and this system makes none. Name the die in the action that rolls it, as in let: { face: d20 }, and test face there. For another ability to read it, keep it in a stat: set: { lastRoll: face }.";

const NOT_A_ROLL = {
  matches: (roll: string) =>
    `count(${roll} …) counts the dice of a roll from let, and ${quoted(roll)} is not one. Write let: { ${roll}: 6d6 } first; or to count creatures, count(foes where …).`,
  highest: (roll: string) =>
    `highest(${roll}, …) reads one die of a roll from let, and ${quoted(roll)} is not one. Write let: { ${roll}: 4d6 } first; or for the higher of two values, max(…).`,
};

const IN_A_MEASURE =
  "(A measure reads no metric or other measure. It reads supplies, killed(FOE), dead(MEMBER), and groups, as in sum(members.hp) or count(foes).)";

export function resolveTerm(scope: NameScope, expression: Expression, wanted: ValueType): ResolvedTerm {
  const resolve = (): ResolvedTerm => build(scope, expression, wanted);
  const resolved = scope.size && !compares(expression.term) ? scope.size.part(expression.place, resolve) : resolve();
  if ("trait" in resolved && resolved.trait.type === "stat") scope.statsNamed.add(resolved.trait.index);
  return resolved;
}

function build(scope: NameScope, { term, place }: Expression, wanted: ValueType): ResolvedTerm {
  const { names, locals } = scope;
  const operands: ResolvedTerm[] = [];
  const inner = (part: Term, gives: ValueType = "number", within = scope): ResolvedTerm => {
    const operand = resolveTerm(within, { term: part, place }, gives);
    operands.push(operand);
    return operand;
  };
  switch (term.type) {
    case "number":
    case "truth":
      return { type: "constant", term, place, operands, value: Number(term.value) };
    case "dice":
      return {
        type: "dice",
        term,
        place,
        operands,
        count: inner(term.count),
        sides: listsFaces(term.sides) ? undefined : inner(term.sides),
        reroll: term.reroll && inner(term.reroll.test.value),
        keep: term.keep && inner(term.keep.count),
        successes: term.successes && inner(term.successes.value),
      };
    case "reading": {
      const meaning = meaningOf(scope, term, place, wanted);
      if (meaning.type === "alias") operands.push(meaning.meaning);
      return typed({ term, place, operands, ...meaning }, wanted);
    }
    case "not":
      return { type: "not", term, place, operands, operand: inner(term.operand, "condition") };
    case "operation": {
      const { operator, left, right } = term;
      const takes = operator === "and" || operator === "or" ? "condition" : "number";
      return {
        type: "operation",
        term,
        place,
        operands,
        operator,
        left: inner(left, takes),
        right: inner(right, takes),
      };
    }
    case "extreme":
      return { type: "extreme", term, place, pick: term.pick, operands: term.operands.map((each) => inner(each)) };
    case "choice": {
      const gives = wanted === "either" ? givesOf(term) : wanted;
      const condition = inner(term.condition, "condition");
      const [ifTrue, ifFalse] = [inner(term.ifTrue, gives), inner(term.ifFalse, gives)];
      return { type: "choice", term, place, operands, condition, ifTrue, ifFalse };
    }
    case "matches":
    case "highest": {
      const roll = locals.get(foldName(term.roll)) ?? refused(place, () => NOT_A_ROLL[term.type](term.roll));
      if (term.type === "highest") return { type: "highest", term, place, operands, roll, rank: inner(term.rank) };
      return {
        type: "matches",
        term,
        place,
        operands,
        roll,
        operator: term.test.operator,
        value: inner(term.test.value),
      };
    }
    case "headcount": {
      const where = term.where && inner(term.where, "condition", { ...scope, hasCandidate: true });
      return { type: "headcount", term, place, operands, group: names.group(term.group, place), where };
    }
    case "aggregate": {
      const trait = names.othersTrait(term.name, place);
      return {
        type: "aggregate",
        term,
        place,
        operands,
        group: names.group(term.group, place),
        fold: term.fold,
        trait,
      };
    }
  }
}

/** The reading itself, if it gives what is wanted. */
function typed(meant: ResolvedTerm, wanted: ValueType): ResolvedTerm {
  const gives = typeOf(meant);
  if (wanted === "either" || gives === "either" || gives === wanted) return meant;
  const name = printTerm(meant.term);
  const fix = wanted === "number" ? `Write (1 if ${name} else 0).` : `Compare it, as in ${name} > 0.`;
  const why = (): string => `${quoted(name)} is a ${gives}, and a ${wanted} belongs here. ${fix}`;
  return { term: meant.term, operands: [], ...refused(meant.place, why), meant };
}

/** Whether its value is a yes or a no. */
export function readsAsCondition(written: ResolvedTerm): boolean {
  const term = behindAliases(written);
  return isCondition(term.term) ?? typeOf(term) === "condition";
}

function typeOf(meaning: ResolvedTerm): ValueType {
  switch (meaning.type) {
    case "alias":
      return givesOf(meaning.alias.expression.term);
    case "local":
      return meaning.local.gives;
    case "status value":
      return meaning.gives;
    case "trait":
      return CONDITION_TRAITS.includes(meaning.trait.type) ? "condition" : "number";
    case "by":
      return "condition";
    case "carried":
    case "refused":
      return "either";
    default:
      return "number";
  }
}

function meaningOf(scope: NameScope, term: Reading, place: Place, wanted: ValueType): Meaning {
  const { names, setting } = scope;
  const { name, argument } = term;
  const role = term.of && roleOf(scope, term.of, place);
  if (typeof role === "string") return { type: "trait", of: role, name, trait: othersTrait(scope, term, place) };
  if (role !== undefined) return role;
  const [alias, around] = (argument === undefined && aliasNamed(scope, name)) || [];
  if (alias && around) return { type: "alias", alias, meaning: resolveTerm(around, alias.expression, wanted) };
  const word = foldName(name);
  if (setting === "run" && (word === "round" || word === "killed"))
    return refused(place, () => `${word} is known only inside a fight: in its foes, waves, winWhen and fleeWhen.`);
  if (setting === "measure" && word === "round")
    return refused(
      place,
      () => "a measure is taken outside any fight, so it has no round. The metric rounds counts them.",
    );
  if (word === "dead" || word === "killed" || argument !== undefined) return callOf(scope, term, place);
  if (word === "standing" || word === "round") return { type: "run", reading: word };
  const variable = variableNamed(scope, name) ?? scope.status?.values.find((each) => foldName(each.name) === word);
  if (variable !== undefined) return variable.type === "local" ? { type: "local", local: variable } : variable;
  const supply = names.supplies.find(name);
  if (supply !== undefined) return supply;

  const reading = findKeyword(name, EVENT_READINGS);
  if (setting === "effect" && reading !== undefined) {
    if (reading === "harm" || !names.system.lacks.includes("attack")) return { type: "event", reading };
    return { ...refused(place, () => NO_NATURAL), meant: { type: "event", term, place, operands: [], reading } };
  }
  const trait = setting === "creature" || setting === "effect" ? names.trait(name) : undefined;
  const of = trait?.type === "distance" ? "target" : "holder";
  return trait ? { type: "trait", of, name, trait } : refused(place, () => unknownName(scope, name));
}

/** The role that a word before a dot stands for. Inside a `give` that is not written in a status, the giver is the holder. */
export function roleOf({ setting, status, isGiving }: NameScope, of: Other, place: Place): Role | Refused {
  if (of === "giver" && status === undefined) return isGiving ? "holder" : refused(place, () => NO_GIVER);
  if (of === "subject" && setting !== "effect")
    return refused(place, () => "the subject is the one whose event it is, so only an ability can read it.");
  return of;
}

/** `target.hp`, `subject.friend`, `giver.is(NAME)` and the like. */
function othersTrait({ names, kinds }: NameScope, { name, argument, of }: Reading, place: Place): Trait | Refused {
  if (argument === undefined) {
    const key = names.trait(name) ? undefined : findKeyword(name, DEFENCES);
    const why = (): string => `${of}.${key} is about the damage of the effect that reads it, and this is in no effect.`;
    if (key !== undefined)
      return kinds === undefined ? refused(place, why) : { type: "defence", key, kinds, isPossible: true };
    const relation = names.trait(name) ? undefined : findKeyword(name, RELATIONS);
    return relation === undefined ? names.othersTrait(name, place) : { type: "relation", relation };
  }
  if (foldName(name) === "is") return names.identity(argument, place);
  if (foldName(name) === "at") return names.zone(argument, place);
  return refused(place, () => `only is and at take a name in brackets after a dot, as in ${of}.is(NAME).`);
}

/** `dead(…)`, `killed(…)`, `by(…)` and `at(…)`. */
function callOf({ names, setting }: NameScope, { name, argument }: Reading, place: Place): Meaning {
  const word = foldName(name);
  const known = ["dead", "killed", ...(OWN_CALLS[setting] ?? [])];
  const count = `count(members where target.at(${argument ?? "ZONE"})) > 0`;
  if (word === "at" && !known.includes(word))
    return refused(place, () => `at says where a creature is, and this does not say which. Write ${count}.`);
  if (word === "highest")
    return refused(place, () => "highest takes a roll from let and a rank, as in let: { r: 4d6 } and highest(r, 1).");
  if (!known.includes(word)) return refused(place, () => unknownAmong("function", name, known));
  if (argument === undefined) return refused(place, () => `${word} needs a name in brackets, as in ${word}(NAME).`);
  if (word === "by") return { type: "by", word: argument, tag: names.tag(argument) };
  if (word === "at") return { type: "trait", of: "holder", name, trait: names.zone(argument, place) };
  if (word === "dead") return names.dead(argument, place);
  const kind = names.kinds.lookUp("foe", argument, place);
  return kind.type === "refused" ? kind : { type: "killed", kind, inWholeRun: setting === "measure" };
}

function unknownName(scope: NameScope, name: string): string {
  const { names, setting } = scope;
  if (/^\d/.test(name)) return `${quoted(name)} is neither a number nor a die.`;
  const known = [...names.supplies.names, "standing", ...(setting === "run" || setting === "measure" ? [] : ["round"])];
  if (setting !== "creature" && setting !== "effect") {
    const fix = scope.hasCandidate ? `Write target.${name}.` : `Write sum(members.${name}), or min(…) or max(…).`;
    if (findKeyword(name, names.ofCreatures) !== undefined)
      return `unknown name ${quoted(name)}: it is a creature's, and this does not say whose. ${fix}`;
    if (setting === "measure") return `${unknownAmong("name", name, known)} ${IN_A_MEASURE}`;
    return `${unknownAmong("name", name, known)} (A param is written $${name}.)`;
  }
  if (scope.beside?.has(foldName(name)))
    return `a name from with cannot read ${quoted(name)}, which is of the same with. Write it out here, or give it a value with let.`;
  const inCard = scope.isCard ? " A card cannot read the let or with of what draws it." : "";
  const variables = [...scope.locals.values(), ...(scope.carried?.names ?? []), ...(scope.status?.values ?? [])];
  const own = [...(scope.otherNames ?? []), ...variables.map((each) => each.name)];
  for (let around = scope.aliases; around !== null; around = around.outer) own.push(...around.own.keys());
  const all = [...own, ...names.ofCreatures, ...(setting === "effect" ? EVENT_READINGS : []), ...known];
  return `${unknownAmong("name", name, all)} (A supply is declared under supplies and a stat under stats, and a param is written $${name}.${inCard})`;
}

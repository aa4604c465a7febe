/** Resolves expressions: finds what each name stands for, and whether it is of the type that belongs there. */
import {
  type Expression,
  isCondition,
  listsFaces,
  type Other,
  printTerm,
  type Reading,
  type Term,
} from "../../schema/expression.js";
import { findKeyword, foldName, hint, type Place, quoted } from "../../schema/messages.js";
import {
  behindAliases,
  type Meaning,
  type Refused,
  type ResolvedTerm,
  type Role,
  refused,
  type ValueType,
} from "./form.js";
import { EVENT_READINGS } from "./names.js";
import { aliasNamed, type NameScope, NO_GIVER, variableNamed } from "./scope.js";

const RELATIONS = ["self", "friend"] as const;

const NO_NATURAL =
  "natural is the die of a system's own attack, and this system makes none. Name the die in the action that rolls it, as in let: { face: d20 }, and test face there. For another ability to read it, keep it in a stat: set: { lastRoll: face }.";

const IN_A_MEASURE =
  "(A measure reads no metric or other measure. It reads supplies, killed(FOE), dead(MEMBER), and groups, as in sum(members.hp) or count(foes).)";

export function resolveTerm(scope: NameScope, expression: Expression, wanted: ValueType): ResolvedTerm {
  const { term, place } = expression;
  const resolve = (): ResolvedTerm => build(scope, expression, wanted);
  const resolved = scope.size?.part(resolve, (message) => ({ term, ...refused(place, () => message) })) ?? resolve();
  if ("trait" in resolved && resolved.trait.type === "stat") scope.statsNamed.add(resolved.trait.index);
  return resolved;
}

export function givesOf(term: Term): ValueType {
  const known = isCondition(term);
  if (known === undefined) return "either";
  return known ? "condition" : "number";
}

function build(scope: NameScope, { term, place }: Expression, wanted: ValueType): ResolvedTerm {
  const { names, locals } = scope;
  const inner = (part: Term, gives: ValueType = "number"): ResolvedTerm =>
    resolveTerm(scope, { term: part, place }, gives);
  switch (term.type) {
    case "number":
    case "truth":
      return { type: "constant", term, place, value: Number(term.value) };
    case "dice":
      return {
        type: "dice",
        term,
        place,
        count: inner(term.count),
        sides: listsFaces(term.sides) ? undefined : inner(term.sides),
        reroll: term.reroll && inner(term.reroll.test.value),
        keep: term.keep && inner(term.keep.count),
        successes: term.successes && inner(term.successes.value),
      };
    case "reading":
      return typed({ term, place, ...meaningOf(scope, term, place, wanted) }, wanted);
    case "not":
      return { type: "not", term, place, operand: inner(term.operand, "condition") };
    case "operation": {
      const { operator, left, right } = term;
      const takes = operator === "and" || operator === "or" ? "condition" : "number";
      return { type: "operation", term, place, operator, left: inner(left, takes), right: inner(right, takes) };
    }
    case "extreme":
      return { type: "extreme", term, place, pick: term.pick, operands: term.operands.map((each) => inner(each)) };
    case "choice": {
      const gives = wanted === "either" ? givesOf(term) : wanted;
      const condition = inner(term.condition, "condition");
      const [ifTrue, ifFalse] = [inner(term.ifTrue, gives), inner(term.ifFalse, gives)];
      return { type: "choice", term, place, condition, ifTrue, ifFalse };
    }
    case "matches": {
      const why = (): string =>
        `count(${term.roll} …) counts the dice of a roll from let, and ${quoted(term.roll)} is not one. Write let: { ${term.roll}: 6d6 } first; or to count creatures, count(foes where …).`;
      const roll = locals.get(foldName(term.roll)) ?? refused(place, why);
      return { type: "matches", term, place, roll, operator: term.test.operator, value: inner(term.test.value) };
    }
    case "highest": {
      const why = (): string =>
        `highest(${term.roll}, …) reads one die of a roll from let, and ${quoted(term.roll)} is not one. Write let: { ${term.roll}: 4d6 } first; or for the higher of two values, max(…).`;
      const roll = locals.get(foldName(term.roll)) ?? refused(place, why);
      return { type: "highest", term, place, roll, rank: inner(term.rank) };
    }
    case "headcount": {
      const where =
        term.where && resolveTerm({ ...scope, hasCandidate: true }, { term: term.where, place }, "condition");
      return { type: "headcount", term, place, group: names.group(term.group, place), where };
    }
    case "aggregate": {
      const trait = names.othersTrait(term.name, place);
      return { type: "aggregate", term, place, group: names.group(term.group, place), fold: term.fold, trait };
    }
  }
}

/** The reading itself, if it gives what is wanted. */
function typed(meant: Expression & Meaning, wanted: ValueType): ResolvedTerm {
  const gives = typeOf(meant);
  if (wanted === "either" || gives === "either" || gives === wanted) return meant;
  const name = printTerm(meant.term);
  const fix = wanted === "number" ? `Write (1 if ${name} else 0).` : `Compare it, as in ${name} > 0.`;
  const why = (): string => `${quoted(name)} is a ${gives}, and a ${wanted} belongs here. ${fix}`;
  return { term: meant.term, ...refused(meant.place, why), meant };
}

/** Whether its value is a yes or a no. */
export function readsAsCondition(written: ResolvedTerm): boolean {
  const term = behindAliases(written);
  return isCondition(term.term) ?? typeOf(term as Meaning) === "condition";
}

function typeOf(meaning: Meaning): ValueType {
  switch (meaning.type) {
    case "alias":
      return givesOf(meaning.alias.expression.term);
    case "local":
      return meaning.local.gives;
    case "status value":
      return meaning.gives;
    case "trait":
      return ["state", "status", "relation", "identity", "zone"].includes(meaning.trait.type) ? "condition" : "number";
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
  if (term.of !== undefined) return readingOfOther(scope, term, term.of, place);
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

  const reading = findKeyword(name, EVENT_READINGS) as (typeof EVENT_READINGS)[number] | undefined;
  if (setting === "effect" && reading !== undefined) {
    if (reading === "harm" || !names.declared.system.lacks.includes("attack")) return { type: "event", reading };
    return { ...refused(place, () => NO_NATURAL), meant: { type: "event", term, place, reading } };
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
function readingOfOther(scope: NameScope, { name, argument }: Reading, other: Other, place: Place): Meaning {
  const { names } = scope;
  const of = roleOf(scope, other, place);
  if (typeof of !== "string") return of;
  if (argument !== undefined) {
    const why = (): string => `only is and at take a name in brackets after a dot, as in ${other}.is(NAME).`;
    const word = foldName(name);
    const trait =
      word === "is"
        ? names.identity(argument, place)
        : word === "at"
          ? names.zone(argument, place)
          : refused(place, why);
    return { type: "trait", of, name, trait };
  }
  const relation = names.trait(name) ? undefined : findKeyword(name, RELATIONS);
  if (relation === undefined) return { type: "trait", of, name, trait: names.othersTrait(name, place) };
  return { type: "trait", of, name, trait: { type: "relation", relation: relation as (typeof RELATIONS)[number] } };
}

/** `dead(…)`, `killed(…)`, `by(…)` and `at(…)`. */
function callOf({ names, setting }: NameScope, { name, argument }: Reading, place: Place): Meaning {
  const word = foldName(name);
  const known = [
    "dead",
    "killed",
    ...(setting === "effect" ? ["by"] : []),
    ...(setting === "effect" || setting === "creature" ? ["at"] : []),
  ];
  if (word === "at" && !known.includes(word))
    return refused(
      place,
      () =>
        `at says where a creature is, and this does not say which. Write count(members where target.at(${argument ?? "ZONE"})) > 0.`,
    );
  if (word === "highest")
    return refused(place, () => "highest takes a roll from let and a rank, as in let: { r: 4d6 } and highest(r, 1).");
  if (!known.includes(word)) return refused(place, () => `unknown function ${quoted(name)}. ${hint(name, known)}`);
  if (argument === undefined) return refused(place, () => `${word} needs a name in brackets, as in ${word}(NAME).`);
  if (word === "by") return { type: "by", word: argument, tag: names.tag(argument) };
  if (word === "at") return { type: "trait", of: "holder", name, trait: names.zone(argument, place) };
  if (word === "dead") return names.dead(argument, place);
  const kind = names.kind(argument, place);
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
    if (setting === "measure") return `unknown name ${quoted(name)}. ${hint(name, known)} ${IN_A_MEASURE}`;
    return `unknown name ${quoted(name)}. ${hint(name, known)} (A param is written $${name}.)`;
  }
  if (scope.beside?.has(foldName(name)))
    return `a name from with cannot read ${quoted(name)}, which is of the same with. Write it out here, or give it a value with let.`;
  const inCard = scope.isCard ? " A card cannot read the let or with of what draws it." : "";
  const variables = [...scope.locals.values(), ...(scope.carried?.names ?? []), ...(scope.status?.values ?? [])];
  const own = variables.map((each) => each.name);
  for (let around = scope.aliases; around !== null; around = around.outer) own.push(...around.own.keys());
  const all = [
    ...(scope.otherNames ?? []),
    ...own,
    ...names.ofCreatures,
    ...(setting === "effect" ? EVENT_READINGS : []),
    ...known,
  ];
  return `unknown name ${quoted(name)}. ${hint(name, all)} (A supply is declared under supplies and a stat under stats, and a param is written $${name}.${inCard})`;
}

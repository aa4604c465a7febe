/** Writes expressions. Each function adds the statements that work a term out, and returns its value. */

import { MOST_SIDES } from "../../dice/dice.js";
import { type Bool, type Code, type Int, literal, type Variable } from "../../emit/code.js";
import type { Condition } from "../../emit/conditions.js";
import { FightCell, Offset } from "../../engine/play/fight-state.js";
import { NO_ZONE } from "../../engine/play/zone-map.js";
import { Answers, type ProbeKind } from "../../engine/record/probes.js";
import { inRange, operate, printTerm } from "../../schema/expression.js";
import { LIMITS, type Place } from "../../schema/messages.js";
import { known, sideOf } from "../analyse/situation.js";
import { StatusField } from "../cells.js";
import { bitsOf, type HeldRoll, RollSpec } from "../play/roller.js";
import * as story from "../play/story.js";
import type { CarriedName, Local, ResolvedRoll, ResolvedStatus, ResolvedTerm, TermOf } from "../resolve/form.js";
import { behindAliases, isComparison } from "../resolve/queries.js";
import { candidatesOf, eachOfGroup } from "./candidates.js";
import { readDead, readKilled, readTrait } from "./readings.js";
import { creatureAs, meter, type Site } from "./site.js";
import { statusCell } from "./statuses.js";
import { tellAnswer, tellComparison, tellPool } from "./telling.js";

const COMPARE = { "<": "lt", "<=": "le", "==": "is", "!=": "isNot", ">=": "ge", ">": "gt" } as const;

/** Nothing changes while an expression is worked out, so its value holds until the next verb. */
export function writeTerm(site: Site, written: ResolvedTerm): Int {
  const { code, fight } = site;
  const term = known(written) as Exclude<ResolvedTerm, { type: "refused" }>;
  meter(site);
  if (term.type === "constant") return code.number(term.value);
  if (term.type === "alias") return writeTerm(site, term.meaning);
  meter(site);
  switch (term.type) {
    case "dice":
      return writeRoll(site, term);
    case "not":
      return writeCondition(site, term.operand).not().asNumber();
    case "operation":
      return writeOperation(site, term);
    case "extreme":
      return term.operands
        .map((operand) => writeTerm(site, operand))
        .reduce((a, b) => code.value(term.pick, term.pick === "min" ? a.atMost(b) : a.atLeast(b)));
    case "choice": {
      const holds = writeProbe(site, term.condition, writeCondition(site, term.condition));
      tellAnswer(site, term.condition, holds);
      return code.either(
        holds,
        () => writeTerm(site, term.ifTrue),
        () => writeTerm(site, term.ifFalse),
      );
    }
    case "matches": {
      const held = localOf(site, known(term.roll)).dice as Code<HeldRoll>;
      return code.send(held, "count", bitsOf(term), writeTerm(site, term.value));
    }
    case "highest":
      return code.send(localOf(site, known(term.roll)).dice as Code<HeldRoll>, "highest", writeTerm(site, term.rank));
    case "quarry":
      return writeQuarry(site, term);
    case "carried":
      return variableOf(site, term);
    case "status value":
      return statusCell(site, site.holder, site.status as ResolvedStatus, StatusField.Values + term.index);
    case "headcount":
    case "aggregate":
      return writeCensus(site, term);
    case "local":
      return localOf(site, term.local).value;
    case "supply":
      return fight.cell(FightCell.Supplies + term.index);
    case "run":
      return fight.cell(term.reading === "round" ? FightCell.Round : FightCell.PartyStanding);
    case "event":
      return site[term.reading];
    case "trait": {
      const creature = creatureAs(site, term.of);
      return code.either(
        creature.exists,
        () => readTrait(site, creature.with({ presence: "somebody" }), known(term.trait)),
        () => literal(0),
      );
    }
    case "by":
      return code.either(
        site.source.isNot(null),
        () => code.send(site.source.present().field("words"), "includes", term.tag).asNumber(),
        () => literal(0),
      );
    case "killed":
      return readKilled(site, term);
    case "dead":
      return readDead(site, term);
  }
}

export function localOf({ locals }: Site, local: Local): NonNullable<ReturnType<Site["locals"]["get"]>> {
  const found = locals.get(local);
  if (found === undefined) throw new Error("A name from let was read outside its ability");
  return found;
}

/** On an event that does not carry it, a carried name reads 0, and a change to it is lost. */
export function variableOf(site: Site, name: Local | CarriedName): Variable<number> {
  const { code, fight, cells, rules, event } = site;
  if (name.type === "local") return localOf(site, name).value;
  const isCarried = rules.events.some(
    (each) => each.name === event && each.carries.some((one) => one.name === name.name),
  );
  return isCarried ? fight.cell(cells.carried.get(name.name) as number) : code.variable<number>("uncarried", 0);
}

export function writeCondition(site: Site, term: ResolvedTerm): Bool {
  if (!isComparison(term)) return writeTerm(site, term).isNot(0);
  return compare(site, term, writeTerm(site, term.left), writeTerm(site, term.right));
}

function compare(site: Site, term: TermOf<"operation">, left: Int, right: Int): Bool {
  const holds = left[COMPARE[term.operator as keyof typeof COMPARE]](right);
  tellComparison(site, term, left, right, holds);
  return holds;
}

/** A replay shows each roll. Where that is not all of a number, it then shows what the number comes to. */
export function writeTotal(site: Site, term: ResolvedTerm): Int {
  const { fight, written } = site;
  const { rolls } = written;
  const value = writeTerm(site, term);
  if (written.rolls > rolls && behindAliases(term).type !== "dice")
    fight.tell(story.totalled, () => [printTerm(term.term), value]);
  return value;
}

/** Below 0 it counts as 0. Whether that is probed must not depend on its numbers, or the program's text would. */
export function writeAmount(site: Site, term: ResolvedTerm): Int {
  const { code } = site;
  const value = writeTotal(site, term);
  const meant = behindAliases(term);
  if (meant.type === "dice" && meant.sides !== undefined) return value;
  const answers = answersOf(site, term, "amount") ?? new Answers();
  code.if(meant.type !== "constant" || value.lt(0), () => countAnswer(site, answers, value.lt(0)));
  return code.value("amount", value.atLeast(0));
}

/** Counts how a condition comes out. */
export function writeProbe(site: Site, term: ResolvedTerm, condition: Bool): Bool {
  const holds = site.code.value("holds", condition);
  const answers = answersOf(site, term, "condition");
  if (answers !== undefined) countAnswer(site, answers, holds);
  return holds;
}

/** Where the answers of an expression are counted, if they are. */
function answersOf({ answers, usage }: Site, term: ResolvedTerm, kind: ProbeKind): Answers | undefined {
  return answers.get(usage)?.get(behindAliases(term))?.[kind];
}

function countAnswer({ code, fight }: Site, answers: Answers, isYes: Bool): void {
  const count = (answer: "yes" | "no") => () => code.add(code.object(answers).field(answer), 1);
  if (fight.runtime.layout.hasDetails) code.if(isYes, count("yes"), count("no"));
}

/** A condition. A replay tells its answer if it is an `if`, or if it rolls dice. */
export function writeTest(site: Site, term: ResolvedTerm, key: "If" | "When" | "Check"): Bool {
  const { fight, written } = site;
  const { rolls } = written;
  const sides = isComparison(term) ? [writeTerm(site, term.left), writeTerm(site, term.right)] : [];
  const condition = isComparison(term) ? compare(site, term, sides[0], sides[1]) : writeCondition(site, term);
  const holds = writeProbe(site, term, condition);
  if (key === "If" || written.rolls > rolls)
    fight.tell(story.tested, () => [`${key} ${printTerm(term.term)}`, holds.asNumber(), ...sides]);
  tellAnswer(site, term, holds);
  return holds;
}

export function writeInRange({ code }: Pick<Site, "code">, value: Int, place: Place): Int {
  const result = code.value("result", value);
  code.if(result.abs().gt(LIMITS.amount), () => code.call(inRange, result, place));
  return result;
}

/** With `held`, its dice are kept there. */
export function writeRoll(site: Site, roll: ResolvedRoll, held?: Code<HeldRoll>): Int {
  const { code, fight, host, usage } = site;
  const { term, place } = roll;
  const part = (each: ResolvedTerm | undefined): Int => (each === undefined ? literal(0) : writeTerm(site, each));
  const count = part(roll.count);
  const listed = (): Int => code.number((term.sides as readonly number[]).length);
  const sides = code.value("sides", roll.sides ? part(roll.sides) : listed());
  const roller = host.rollers[site.dice];
  site.written.rolls++;
  if (held || term.reroll || term.explode || term.keep || term.successes || !roll.sides || fight.runtime.trace) {
    const spec = new RollSpec(term, place, site.purpose, usage);
    const tests = [part(roll.reroll), part(roll.keep), part(roll.successes)] as const;
    const total = code.send(roller, "pool", spec, site.holder.objectOrNull, count, sides, ...tests);
    if (held !== undefined) code.send(held, "hold", roller);
    tellPool(site, roll, count, total);
    return total;
  }
  return code.either(
    isOneDie(site, roll.count, roll.sides, sides),
    () => code.send(site.dice === "own" ? host.dice : fight.runtime.dice, "roll", sides),
    () => code.send(roller, "sum", count, sides, place, usage),
  );
}

/** Whether a roll is of one die that `Dice.roll` can make. Only the plan's numbers may say so, since a study may change them. */
function isOneDie({ code }: Site, count: ResolvedTerm, written: ResolvedTerm, sides: Int): Condition {
  if (count.type !== "constant") return false;
  const most = count.value === 1 ? MOST_SIDES : 0;
  if (written.type !== "constant") return sides.le(code.number(most)).and(sides.gt(1));
  return code.number(Number(written.value > 1 && written.value <= most)).isNot(0);
}

function writeOperation(site: Site, term: TermOf<"operation">): Int {
  const { code } = site;
  const { operator, place } = term;
  if (operator === "and" || operator === "or") {
    const result = code.variable(operator, writeTerm(site, term.left));
    code.if(operator === "and" ? result.isNot(0) : result.is(0), () => code.set(result, writeTerm(site, term.right)));
    return result;
  }
  const [left, right] = [writeTerm(site, term.left), writeTerm(site, term.right)];
  if (operator === "/") return writeQuotient(site, term, left, right);
  if (operator === "*") return writeInRange(site, left.times(right), place).whole();
  if (operator === "+" || operator === "-")
    return writeInRange(site, operator === "+" ? left.plus(right) : left.minus(right), place);
  return compare(site, term, left, right).asNumber();
}

function writeQuotient(site: Site, term: ResolvedTerm, left: Int, right: Int): Int {
  const { code } = site;
  const quotient = code.call(divide, left, right, term.place);
  const answers = answersOf(site, term, "share");
  if (answers !== undefined)
    code.if(quotient.times(right).isNot(left), () => countAnswer(site, answers, quotient.is(0)));
  return quotient;
}

function divide(left: number, right: number, place: Place): number {
  return right === 0 ? operate("/", left, right, place) : Math.floor(left / right) | 0;
}

/** Of several who tie, or without a key, it is the nearest. A creature does not head for itself. */
function writeQuarry(site: Site, { group, key }: TermOf<"quarry">): Int {
  const { code, fight, holder } = site;
  const found = known(group);
  if (key === undefined && sideOf(found, site) === "foe") {
    const pack = found.type === "kind" ? fight.runtime.field.packs[found.index] : null;
    return code.send(fight.runtime.zones.foes, "nearest", holder.cell(Offset.Zone), pack, holder.row);
  }
  const candidates = candidatesOf(site, found);
  const [goal, best] = [code.variable<number>("goal", NO_ZONE), code.variable<number>("best", 0)];
  eachOfGroup(site, candidates, (target) =>
    code.if(target.row.isNot(holder.row), () => {
      const value = key === undefined ? literal(0) : code.value("key", writeTerm({ ...site, target }, key.value));
      const take = (): void => {
        code.set(goal, target.cell(Offset.Zone));
        code.set(best, value);
      };
      const isNearer = (): Bool =>
        code.send(fight.runtime.zones, "isNearer", holder.cell(Offset.Zone), target.cell(Offset.Zone), goal);
      code.if(goal.is(NO_ZONE).or(key?.end === "lowest" ? value.lt(best) : value.gt(best)), take, () =>
        code.if(value.is(best), () => code.if(isNearer(), take)),
      );
    }),
  );
  return goal;
}

function writeCensus(site: Site, census: TermOf<"headcount" | "aggregate">): Int {
  const { code } = site;
  const candidates = candidatesOf(site, known(census.group));
  if (census.type === "headcount" && census.where === undefined) return code.send(candidates.group, "size");
  const result = code.variable<number>("census", 0);
  eachOfGroup(site, candidates, (target, isFirst) => {
    if (census.type === "headcount") {
      code.if(writeCondition({ ...site, target }, census.where as ResolvedTerm), () => code.add(result, 1));
      return;
    }
    const value = code.value("value", readTrait(site, target, known(census.trait)));
    const extreme = census.fold === "min" ? result.atMost(value) : result.atLeast(value);
    code.set(result, census.fold === "sum" ? result.plus(value) : isFirst.choose(value, extreme));
  });
  return writeInRange(site, result, census.place);
}

/** The exact distribution of an amount, or the chance of a condition. */

import { sumSimple, weightedMean, weightedStandardDeviation } from "simple-statistics";
import type { System } from "../../engine/system.js";
import { NO_PARAMS, parseExpression } from "../../scenario/parse/expression-parser.js";
import { printable } from "../../scenario/parse/tree.js";
import { isCondition, operate, plainDice, printSigned, readsRun, type Term, termsIn } from "../../schema/expression.js";
import { type Place, quoted, refusal } from "../../schema/messages.js";
import { describeFaces, describeTerm } from "../../schema/term-words.js";
import { weighRoll } from "./roll-odds.js";
import { StepBudget, Weights } from "./weights.js";

export type ExactOdds = ReturnType<typeof odds>;

/** With a system, a single die is that system's die of its size. */
export function odds(written: string, system?: System) {
  const text = printable(written);
  const place = { file: text };
  const notes = new Set<string>();
  const { term } = parseExpression(text, "either", place, NO_PARAMS, { loose: true, warn: (note) => notes.add(note) });
  const terms = termsIn(term);
  for (const each of terms) refuseReading(each, place);
  const work = new StepBudget(place);
  const faces = ownFaces(term, system);
  const weights = (faces ? Weights.of(faces, work) : weigh(term, work)).entries().sort((a, b) => b[0] - a[0]);
  if (faces === undefined && terms.some((each) => ownFaces(each, system)))
    notes.add(`Dice in an expression are fair. Only a die on its own has the faces that ${system?.id} gives it.`);

  const [values, sizes] = [weights.map(([value]) => value), weights.map(([, weight]) => weight)];
  const total = sumSimple(sizes);
  let above = 0;
  const distribution = weights
    .map(([value, weight]) => {
      above += weight;
      return { value, chance: weight / total, atLeast: above / total };
    })
    .reverse();
  const reaching = (least: number): number => distribution.find(({ value }) => value >= least)?.atLeast ?? 0;
  const difficulties = Object.entries(isCondition(term) ? {} : (system?.difficulties ?? {}));
  return {
    amount: printSigned(term),
    /** How it was read, in words. */
    reading: faces ? `a die ${describeFaces(faces.toSorted((a, b) => a - b))}` : describeTerm(term),
    /** Where it may have been meant another way. */
    notes: [...notes],
    system: system?.id,
    /** Only for a condition, whose values below are 1 where it holds and 0 where it does not. */
    chance: isCondition(term) ? reaching(1) : undefined,
    mean: weightedMean(values, sizes),
    sd: weightedStandardDeviation(values, sizes),
    distribution,
    /** The chance of reaching each of the system's named difficulties. */
    passes: difficulties.map(([difficulty, needs]) => ({ difficulty, needs, chance: reaching(needs) })),
  };
}

/** The faces of a single die, where the system's are not those of a fair one. */
function ownFaces(term: Term, system: System | undefined): readonly number[] | undefined {
  const dice = term.type === "dice" ? plainDice(term) : undefined;
  const faces = dice?.count === 1 ? system?.faces(dice.sides) : undefined;
  return faces?.length === dice?.sides && faces?.every((face, i) => face === i + 1) ? undefined : faces;
}

function refuseReading(term: Term, place: Place): void {
  if (term.type === "reading" && term.argument !== undefined && !/^(dead|killed|by)$/i.test(term.name))
    throw refusal(`unknown function ${quoted(term.name)}. There are min and max, and / always rounds down.`, place);
  if (readsRun(term)) {
    const name = term.type === "reading" && !term.of && term.argument === undefined ? term.name : printSigned(term);
    const message = `${quoted(name)} has no value outside a run. odds takes dice, numbers and arithmetic, such as 2d6+1, or a condition on them.`;
    throw refusal(message, place);
  }
}

/** What cannot be reached is not weighed, so a division that is guarded is no error. */
function weigh(term: Term, work: StepBudget): Weights {
  const inner = (part: Term): Weights => weigh(part, work);
  switch (term.type) {
    case "number":
    case "truth":
      return Weights.of([Number(term.value)], work);
    case "dice":
      return weighRoll(term, inner, work);
    case "not":
      return inner(term.operand).map((holds) => 1 - holds);
    case "operation": {
      const { operator } = term;
      const left = inner(term.left);
      const settles = operator === "and" ? 0 : operator === "or" ? 1 : undefined;
      if (left.values.every((value) => value === settles)) return left;
      return left.combine(inner(term.right), (a, b) => operate(operator, a, b, work.place));
    }
    case "extreme":
      return term.operands.map(inner).reduce((left, right) => left.combine(right, Math[term.pick]));
    case "choice":
      return inner(term.condition).flatMap((holds) => inner(holds ? term.ifTrue : term.ifFalse));
    default:
      throw new Error(`a ${term.type} has no odds`);
  }
}

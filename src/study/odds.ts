/** The exact distribution of an amount, by convolution. */

import type { System } from "../engine/system.js";
import { NO_PARAMS, parseExpression } from "../scenario/parse/expression-parser.js";
import { printable } from "../scenario/parse/tree.js";
import { operate, plainDice, printTerm, type Term } from "../schema/expression.js";
import { grouped, type Place, refusal } from "../schema/messages.js";
import { square } from "../stats/portable.js";

/** Pairs of values combined, over the whole amount. */
const MOST_WORK = 20_000_000;

export interface ExactOdds {
  amount: string;
  system?: string;
  mean: number;
  sd: number;
  distribution: { value: number; chance: number; atLeast: number }[];
  /** The chance of reaching each of the system's named difficulties. */
  passes: { difficulty: string; needs: number; chance: number }[];
}

/** Weights by value. They are whole numbers while that is exact, so that a chance of 1/2 comes out as 0.5. */
type Weights = Map<number, number>;

/** With a system, a single die is that system's die of its size. */
export function odds(written: string, system?: System): ExactOdds {
  const place = { file: printable(written) };
  const { term } = parseExpression(printable(written), "amount", place, NO_PARAMS);
  const budget = { left: MOST_WORK, place };
  const dice = term.type === "dice" ? plainDice(term) : undefined;
  const faces = dice?.count === 1 ? system?.faces(dice.sides) : undefined;
  const raw = faces === undefined ? weigh(term, budget) : tallied(faces.map((face) => [face, 1]));
  const weights = [...raw].sort((a, b) => b[0] - a[0]);

  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  let above = 0;
  const distribution = weights
    .map(([value, weight]) => {
      above += weight;
      return { value, chance: weight / total, atLeast: above / total };
    })
    .reverse();
  const mean = weights.reduce((sum, [value, weight]) => sum + value * weight, 0) / total;
  const sd = Math.sqrt(distribution.reduce((sum, { value, chance }) => sum + chance * square(value - mean), 0));
  const passes = Object.entries(system?.difficulties ?? {}).map(([difficulty, needs]) => ({
    difficulty,
    needs,
    chance: distribution.find(({ value }) => value >= needs)?.atLeast ?? 0,
  }));
  return { amount: printTerm(term), system: system?.id, mean, sd, distribution, passes };
}

function tallied(pairs: Iterable<readonly [number, number]>): Weights {
  const weights: Weights = new Map();
  for (const [value, weight] of pairs) weights.set(value, (weights.get(value) ?? 0) + weight);
  return weights;
}

function weigh(term: Term, budget: { left: number; place: Place }): Weights {
  const { place } = budget;
  const combine = (left: Weights, right: Weights, operator: Parameters<typeof operate>[0]): Weights => {
    budget.left -= left.size * right.size;
    if (budget.left < 0)
      throw refusal(
        `working this out takes more than the limit of ${grouped(MOST_WORK)} steps. Use fewer or smaller dice.`,
        place,
      );
    const result: Weights = new Map();
    let total = 0;
    for (const [a, weightA] of left) {
      for (const [b, weightB] of right) {
        const value = operate(operator, a, b, place);
        result.set(value, (result.get(value) ?? 0) + weightA * weightB);
        total += weightA * weightB;
      }
    }
    if (total > Number.MAX_SAFE_INTEGER) for (const [value, weight] of result) result.set(value, weight / total);
    return result;
  };
  switch (term.type) {
    case "number":
      return new Map([[term.value, 1]]);
    case "dice": {
      const dice = plainDice(term);
      if (dice === undefined) throw refusal("odds takes plain dice.", place);
      const die = tallied(Array.from({ length: dice.sides }, (_, face) => [face + 1, 1] as const));
      let sum = die;
      for (let i = 1; i < dice.count; i++) sum = combine(sum, die, "+");
      return sum;
    }
    case "operation":
      return combine(weigh(term.left, budget), weigh(term.right, budget), term.operator);
    default:
      throw refusal("odds takes dice, numbers and arithmetic, such as 2d6+1.", place);
  }
}

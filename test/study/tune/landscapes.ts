/** Spaces whose every rate is known exactly, and an evaluator that plays them without building a scenario. */
import seedrandom from "seedrandom";
import { loadScenario } from "../../../dist/index.js";
import { NO_TALLIES } from "../../../dist/run/batch.js";
import { mergeHistograms } from "../../../dist/stats/pooling.js";
import { Evaluator } from "../../../dist/study/shared/evaluator.js";
import { combinationsOf } from "../../../dist/study/shared/grid.js";
import { leastChange } from "../../../dist/study/tune/least-change.js";
import { TuningCase } from "../../../dist/study/tune/objective.js";

const logistic = (x) => 1 / (1 + Math.exp(-x));
const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const upTo = (most) => Array.from({ length: most + 1 }, (_, i) => i);

/** Each goal is a true rate and its band. Each knob has its highest value, from 0, and the file's own. */
export const LANDSCAPES = {
  "three goals that pull against each other": {
    knobs: { a: [11, 2], b: [11, 9], c: [7, 3], d: [7, 1] },
    goals: [
      [({ a, b, c, d }) => logistic(0.5 * a - 0.45 * b + 0.3 * c - 0.1 * d), 0.7, 0.8],
      [({ a, b, c, d }) => logistic(0.2 * b - 0.1 * a - 0.35 * c + 0.25 * d + 0.02 * a * b - 1), 0.45, 0.55],
      [({ a, c, d }) => logistic(0.15 * a + 0.2 * c - 0.4 * d - 1), 0, 0.2],
    ],
  },
  "a ridge that rises and falls": {
    knobs: { a: [49, 2], b: [49, 5], c: [4, 0] },
    goals: [
      [({ a, b, c }) => 0.05 + 0.85 * Math.exp(-(((a - 27) / 7) ** 2) - ((b - 22 - c) / 8) ** 2), 0.8, 1],
      [({ a, b }) => logistic((a - b - 3) / 6), 0.5, 1],
    ],
  },
  "a lower hill nearer the file": {
    knobs: { a: [69, 8], b: [69, 8] },
    goals: [
      [
        ({ a, b }) =>
          0.6 * Math.exp(-((a - 12) ** 2 + (b - 10) ** 2) / 150) +
          0.9 * Math.exp(-((a - 48) ** 2 + (b - 45) ** 2) / 30),
        0.72,
        1,
      ],
    ],
  },
  "needles that no slope leads to": {
    isRugged: true,
    knobs: { a: [19, 0], b: [19, 0], c: [19, 0] },
    goals: [[({ a, b, c }) => ((a * 401 + b * 61 + c * 17 + a * b * c) % 211 === 101 ? 0.75 : 0.3), 0.7, 0.8]],
  },
};

export function axesOf({ knobs }) {
  return Object.entries(knobs).map(([path, [most]]) => ({ path, values: upTo(most), ordered: true }));
}

export function meets({ goals }, values) {
  return goals.every(([rate, low, high]) => rate(values) >= low && rate(values) <= high);
}

export function changeOf({ knobs }, values) {
  return Object.entries(knobs).reduce((sum, [path, [most, own]]) => sum + Math.abs(values[path] - own) / most, 0);
}

export function everyCombination(landscape) {
  return [...combinationsOf(axesOf(landscape))];
}

/** As in a real study, all combinations share their dice: each range of runs has one stroke of luck for each goal. */
function diceOf({ goals }, own, seed) {
  const strokes = new Map();
  const luckOf = (key) => {
    if (!strokes.has(key)) {
      const random = seedrandom.alea(`${seed} ${key}`);
      strokes.set(key, normal(random));
    }
    return strokes.get(key);
  };
  const noise = seedrandom.alea(seed);
  return (values, first, runs) =>
    goals.map(([rateOf], goal) => {
      const rate = rateOf({ ...own, ...values }, seed);
      const apart = normal(noise);
      const z = 0.8 * luckOf(`${goal} ${first}`) + 0.6 * apart;
      const hits = Math.max(0, Math.min(runs, Math.round(runs * rate + z * Math.sqrt(runs * rate * (1 - rate)))));
      return [
        [0, runs - hits],
        [1, hits],
      ].filter(([, times]) => times > 0);
    });
}

/** Keeps the real loop of rounds, and draws each round's tallies from `dice`, by seed. */
class LandscapeEvaluator extends Evaluator {
  constructor(seed, dice) {
    super(undefined, { seed });
    this.dice = dice;
  }

  async build(candidates) {
    return candidates;
  }

  async playRound(targets) {
    for (const [candidate, runs] of targets) {
      const count = runs - candidate.runs;
      const more = this.dice[candidate.options.seed ?? this.options.seed](candidate.values, candidate.runs + 1, count);
      candidate.figures = more.map((histogram, goal) => mergeHistograms(candidate.figures[goal], histogram));
      candidate.tallies = { ...NO_TALLIES, runs };
      this.scheduler.played += count;
    }
  }
}

/** Returns a function from a seed to the answer and the runs that it took. */
export function solverOf(landscape) {
  const own = Object.fromEntries(Object.entries(landscape.knobs).map(([path, [, value]]) => [path, value]));
  const scenario = loadScenario({
    system: "custom",
    params: own,
    party: [{ name: "Ana", hp: 1 }],
    chain: [{ rest: "Inn" }],
  });
  const goals = landscape.goals.map(([, low, high], i) => ({ figure: `goal ${i}`, kind: "rate", band: { low, high } }));
  const setup = { scenario, cases: [], axes: axesOf(landscape), goals, passes: () => true, cap: 1_000_000 };
  const objective = leastChange(setup, {});
  return async (seed) => {
    const confirmationSeed = `${seed}/confirm`;
    const dice = Object.fromEntries([seed, confirmationSeed].map((each) => [each, diceOf(landscape, own, each)]));
    const evaluator = new LandscapeEvaluator(seed, dice);
    const answer = await objective.answer(new TuningCase({ ...setup, seed, confirmationSeed }, {}, evaluator));
    return { ...answer, totalRuns: evaluator.played };
  };
}

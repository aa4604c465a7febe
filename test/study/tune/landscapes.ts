/** Spaces whose every rate is known exactly, and a stage that plays them without building a scenario. */
import seedrandom from "seedrandom";
import { loadScenario } from "../../../dist/index.js";
import { mergeTallies, NO_TALLIES } from "../../../dist/run/batch.js";
import { Solver } from "../../../dist/study/tune/goals/solve.js";
import { positionAt, sizeOf, valuesAt } from "../../../dist/study/tune/goals/space.js";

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
  const axes = axesOf(landscape);
  return Array.from({ length: sizeOf(axes) }, (_, i) => valuesAt(axes, positionAt(axes, i)));
}

/** As in a real study, all combinations share their dice: each range of runs has one stroke of luck for each goal. */
function trackOf({ goals }, own, seed, count) {
  const strokes = new Map();
  const luckOf = (key) => {
    if (!strokes.has(key)) {
      const random = seedrandom.alea(`${seed} ${key}`);
      strokes.set(key, normal(random));
    }
    return strokes.get(key);
  };
  const noise = seedrandom.alea(seed);
  return async (legs) => {
    for (const { entrant, first, count: runs } of legs) {
      const slots = goals.map(([rateOf], goal) => {
        const rate = rateOf({ ...own, ...entrant.values }, seed);
        const apart = normal(noise);
        const z = 0.8 * luckOf(`${goal} ${first}`) + 0.6 * apart;
        const hits = Math.max(0, Math.min(runs, Math.round(runs * rate + z * Math.sqrt(runs * rate * (1 - rate)))));
        return [
          [0, runs - hits],
          [1, hits],
        ].filter(([, times]) => times > 0);
      });
      entrant.tallies = mergeTallies(entrant.tallies, { ...NO_TALLIES, runs, slots });
      count(runs);
    }
  };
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
  const aims = landscape.goals.map(([, low, high], i) => ({ figure: `goal ${i}`, kind: "rate", band: { low, high } }));
  return async (seed) => {
    let totalRuns = 0;
    const [search, fresh] = [seed, `${seed}/confirm`].map((each) =>
      trackOf(landscape, own, each, (runs) => {
        totalRuns += runs;
      }),
    );
    const stage = {
      aims,
      cap: 1_000_000,
      fixed: {},
      staging: { scenario, seed },
      faultsOf: () => [],
      breathe: async () => {},
      metricsOf: () => ({}),
      search,
      fresh,
    };
    const answer = await new Solver(stage, { axes: axesOf(landscape), where: () => true }).solve();
    return { ...answer, totalRuns };
  };
}

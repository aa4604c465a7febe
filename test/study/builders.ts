/** Scenarios whose true results are known. */
import { InputError } from "../../src/schema/problems.js";
import { solveFight } from "../support/exact.js";
import { here } from "../support/here.js";

export const on = (options = {}) => ({ executor: here, ...options });
export const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);

/** Ana against `horde` zombies of `toughness` hit points. As it stands, she wins about 71 % of the time. */
export const duel = (rest = {}) => ({
  system: "zombie-squad",
  params: { horde: 1, toughness: 8, blade: "d6" },
  party: [{ name: "Ana", survival: "d6", health: "d4", stuff: [{ name: "Machete", weapon: "$blade" }] }],
  foes: { average: { hp: "$toughness" } },
  chain: [{ fight: "Alley", foes: { average: "$horde" } }],
  ...rest,
});

export const solveDuel = ({ horde = 1, toughness = 8, blade = "d6" } = {}) =>
  solveFight({ survival: "d6", health: "d4", weapon: blade, count: horde, zombie: { hp: toughness } });

/** Won with a chance of exactly `percent`, an expression that may use `$x` and `$y`. */
export const gamble = (percent, rest = {}) => ({
  system: "zombie-squad",
  params: { x: 1, y: 1 },
  supplies: { luck: 0 },
  party: [{ name: "Ana" }],
  chain: [
    { group: "Draw", gain: { luck: "1d100" } },
    { end: "Bust", when: `luck > ${percent}` },
  ],
  ...rest,
});

/** The message with which a study is refused before it plays anything. */
export async function refusalOf(study, input, options = {}) {
  const executor = { ...here, play: () => Promise.reject(new Error("A run was played")) };
  try {
    await study(input, { executor, ...options });
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("It was not refused");
}

/** Executors that cut the runs up in other ways than `here`. The wide one also finishes its batches out of order. */
export function otherExecutors() {
  let calls = 0;
  const shuffling = async (batch) => {
    for (let wait = (calls++ * 7) % 11; wait > 0; wait--) await null;
    return here.play(batch);
  };
  const slow = async (batch) => ({ ...(await here.play(batch)), milliseconds: batch.count * batch.scenarios.length });
  return [
    { ...here, width: 7, play: shuffling },
    { ...here, batchMilliseconds: 7_777, play: slow },
  ];
}

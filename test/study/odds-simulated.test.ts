/** `odds` and the simulator work the notation out in different ways, and must agree. */
import { expect, test } from "vitest";
import { loadScenario } from "../../dist/index.js";
import { playBatch } from "../../dist/run/play-batch.js";
import { countOf } from "../../dist/stats/histogram.js";
import { odds } from "../../dist/study/odds/odds.js";
import { sized } from "../support/sizes.js";

/** A supply cannot go below 0. */
const OFFSET = 100;

const FORMS = [
  ...["2d6", "d%", "4dF", "2d{0,1,1,2}", "d{-3,5}", "(d3 - 1)d6", "d(d3 - 1)", "(d2)d(2d3)"],
  ...["2d6ro<=2", "d6ro1", "d6ro>4", "d6rr1", "2d6rr<3", "d6rr>=5", "3d4ro=(d4)", "3dFrr0", "2d{1,1,4}ro1"],
  ...["3d6!", "2d4!!", "d{1,3,3}!", "2dF!", "2d4ro1!", "2d4rr4!", "2d4ro4!!", "2d4rr1!!"],
  ...[
    "4d6kh3",
    "2d20kl",
    "4d6dl1",
    "4d6dh1",
    "3d6k",
    "3d6kh(d4 - 1)",
    "2d6dl3",
    "3d4!kh2",
    "3d4!!kl2",
    "3d3!dh",
    "40d10kh5",
  ],
  ...[
    "6d6cs>=5",
    "4d6cs6",
    "4d6cs<3",
    "3d6cs>(d6)",
    "4d4!cs>=3",
    "4d4!!cs>4",
    "5d6ro1kh3cs>=4",
    "4dFcs<=0",
    "4d4ro1!dl1cs=4",
  ],
  ...[
    "min(d6, d8, 5)",
    "max(1, d6 - d6)",
    "-d6",
    "(d6 - 4) / 2",
    "d6 / (d2 * 2 - 3)",
    "d4 * -d4",
    "d6 if d6 > 4 else -d4",
  ],
  ...["d20+3 >= 12", "6d6 >= 21", "d6!=3", "d6 > 2 and not d4 == 1", "d6 < 2 or d6 <= d6"],
];

/** Where the expression is written, as the keys of a step. */
const PLACES = {
  "a step": (amount) => ({ gain: { total: amount } }),
  "an effect": (amount) => ({ do: [{ set: { total: amount } }] }),
  "a let": (amount, form) => ({ do: [{ let: { x: form }, set: { total: amount.replace(form, "x") } }] }),
};

/** The greatest gap between the share of runs with at least each value, and its exact chance. */
function gapOf(step, distribution, runs) {
  const { wire, layout } = loadScenario({
    system: "custom",
    supplies: { total: 0 },
    party: [{ name: "Ana" }],
    chain: [{ group: "Roll", ...step }],
  });
  const slot = layout.metrics.findIndex(({ name }) => name === "total_left");
  const { tallies } = playBatch({ scenarios: [wire], seed: "odds", first: 1, count: runs });
  const bars = tallies[0].slots[slot];
  const share = (least) => countOf(bars, (value) => value - OFFSET >= least) / runs;
  expect(bars.filter(([seen]) => !distribution.some(({ value }) => value === seen - OFFSET))).toEqual([]);
  return Math.max(...distribution.map(({ value, atLeast }) => Math.abs(share(value) - atLeast)));
}

test.each(FORMS)("%s is rolled as odds says", { tags: "sampled" }, (form) => {
  const runs = sized(20_000);
  const { chance, distribution } = odds(form);
  const amount = chance === undefined ? `${OFFSET} + (${form})` : `${OFFSET} + (1 if ${form} else 0)`;
  // By the Dvoretzky–Kiefer–Wolfowitz inequality, true dice pass this bound less than once in 100,000 tries.
  for (const [place, stepOf] of Object.entries(PLACES))
    expect(gapOf(stepOf(amount, form), distribution, runs), place).toBeLessThan(2.5 / Math.sqrt(runs));
});

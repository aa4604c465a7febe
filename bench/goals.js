/** How many runs it takes to meet four goals over five knobs, and whether the answer holds on dice of its own. */
import { check, tune } from "../dist/index.js";
import { inProject, secondsOf, table, verdict } from "./tools.js";

const CAMPAIGN = inProject("scenarios/zombie-squad/campaign.yaml");
const MOST_RUNS = 2_000_000;

const VARY = {
  "foes.raider.hp": "6..15",
  "foes.butcher.hp": "10..34",
  "chain.Bridge.foes.average": "1..10",
  "chain.On foot.foes.average": "1..12",
  "supplies.fuel": "1..10",
};
const GOALS = {
  win_rate: "60%..65%",
  deaths: "..1.55",
  "chain.Bridge.rounds": "..7",
  "rounds.p95": "..40",
};

async function rowOf(seed) {
  const target = Object.entries(GOALS).map((goal) => goal.join("="));
  let result;
  const seconds = await secondsOf(async () => {
    result = await tune(CAMPAIGN, { vary: VARY, target, seed });
  });
  const { axes, screened, totalRuns, reachable, values, change, alternatives } = result;
  const held = await check({ include: [CAMPAIGN] }, { set: { ...values, expect: GOALS }, seed: `not ${seed}` });
  return [
    seed,
    axes.reduce((product, axis) => product * axis.values.length, 1),
    screened.length,
    totalRuns,
    `${seconds.toFixed(1)} s`,
    change,
    alternatives.length,
    `holds, in at most 2,000,000 runs: ${verdict(reachable && held.passed && totalRuns <= MOST_RUNS)}`,
  ];
}

export async function measure() {
  const columns = ["seed", "combinations", "played", "runs", "time", "change", "alternatives", "target"];
  const rows = [await rowOf("one"), await rowOf("two")];
  return [table("Four goals over five knobs, on campaign.yaml", columns, rows)];
}

/** A scenario that is cheap to build, and whose figures are known exactly. */
import { tune } from "../../../dist/index.js";
import { on } from "../builders.js";

/** `win_rate` is `win` percent, and `chain.Toll.reached_rate` is `toll` percent. Both may use the params. */
export const wager = (win, toll = "50", params = { x: 1, y: 1 }, rest = {}) => ({
  system: "custom",
  params,
  supplies: { luck: 0, fate: 0 },
  party: [{ name: "Ana", hp: 1 }],
  chain: [
    { group: "Draw", gain: { luck: "1d100", fate: "1d100" } },
    { group: "Toll", when: `fate <= ${toll}` },
    { end: "Bust", when: `luck > ${win}` },
  ],
  ...rest,
});

export const TOLL = "chain.Toll.reached_rate";

export const tuned = (scenario, vary, target, options = {}) => tune(scenario, on({ vary, target, ...options }));

import type { RunTotals } from "../record/run-totals.js";
import type { RunView } from "../record/run-view.js";
import type { Trace } from "../record/trace.js";
import type { CompiledRules } from "./compiled-rules.js";
import type { Creature } from "./creature.js";
import type { FightState } from "./fight-state.js";
import type { WorkMeter } from "./work.js";

/** As much of the `Runtime` as its own parts need, which cannot import it. */
export interface RuntimeParts extends RunView {
  readonly state: FightState<Creature>;
  readonly runTotals: RunTotals;
  readonly rules: CompiledRules;
  readonly work: WorkMeter;
  readonly trace: Trace | null;
}

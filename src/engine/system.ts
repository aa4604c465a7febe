/** The contract between the engine and a rule system. */
import type { Compiler, StepKind } from "./compiler.js";
import type { Metric } from "./metric.js";
import type { Run } from "./run.js";
import type { ScenarioSpec } from "./scenario-fields.js";
import type { Setup } from "./setup.js";
import type { Fields, Written } from "./shape.js";

export interface System<S extends ScenarioSpec = ScenarioSpec, R extends Run = Run> {
  /** What a scenario's `system` says. */
  id: string;
  title: string;
  credit: string;
  /** Every top-level key: `scenarioFields`, and any of its own. */
  fields: Fields;
  /** Laid under the scenario's `foes`. */
  builtInFoes: Readonly<Record<string, Written>>;
  steps: Readonly<Record<string, StepKind<R>>>;
  /** Its own metrics, in the order in which `Run.finish` writes them. */
  metrics: readonly Metric[];
  /** What the party has on arriving at a step, in the order in which `Run.gauge` tallies them. */
  gauges: readonly string[];
  /** Dice and checks as `odds` shows them. */
  odds: Odds;
  /** The commented scenario that `init` writes. */
  starter: string;
  /** Builds the state that runs are played on. May fill in `spec` where a value left out follows from others. */
  setUp(spec: S, setup: Setup): R;
  /** Called once the chain is compiled, for amounts among the rules and checks that need every step. */
  finishSetUp?(compiler: Compiler<R>): void;
}

export interface Odds {
  /** The equally likely faces of a die of this size, where they are not simply 1 to its size. */
  faces(sides: number): readonly number[] | undefined;
  /** Named numbers to reach. */
  difficulties: Readonly<Record<string, number>>;
}

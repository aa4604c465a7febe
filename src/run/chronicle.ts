import type { Plan } from "../engine/compile/plan.js";
import { StepFigure } from "../engine/record/layout.js";
import { Outcome } from "../engine/record/outcome.js";
import type { TraceEvent } from "../engine/record/trace.js";

/** Something that turned a run. */
export interface Milestone {
  /**
   * The party's first `fall`, each `death` in it, each `ally` that dies, each `flight` and `wreck`, the last `kill`, and
   * the `end`.
   */
  kind: "fall" | "death" | "ally" | "flight" | "wreck" | "kill" | "end";
  scene: string;
  /** Which visit to the scene, from 1. */
  visit: number;
  /** Set if it happened in a round of a fight, or ended one. */
  round?: number;
  /** Whom or what it befell. */
  who?: string;
  /** Who made a kill. */
  by?: string;
  /** In plain words. */
  reason?: string;
}

/** Notes a run's milestones as it is played, so that they do not depend on how much of its story is kept. */
export class Chronicle {
  milestones: Milestone[] = [];
  /** The latest round of the step in hand, and the depth of its heading. */
  private round: { number: number | undefined; depth: number; step: number } | undefined;
  private deaths = 0;
  private hasFallen = false;

  constructor(private readonly plan: Pick<Plan, "ledger">) {}

  hear(event: TraceEvent): void {
    const { ledger } = this.plan;
    const { type, depth, actor, target, reason } = event;
    if (type === "step" || type === "day") this.round = undefined;
    else if (type === "round") this.round = { number: event.amount, depth, step: ledger.step.index };
    else if (type === "flee") this.note("flight", true);
    else if (type === "outcome") this.note("end", ledger.outcome !== Outcome.Win, { reason });

    const isInRound = this.round !== undefined && depth > this.round.depth;
    if (type === "wreck") this.note("wreck", isInRound, { who: target ?? actor });
    if (type === "kill") {
      this.milestones = this.milestones.filter(({ kind }) => kind !== "kill");
      this.note("kill", isInRound, { who: target, by: actor });
    }
    // The ledger counts only the party, which tells its members from allies.
    if (type === "fall" && !this.hasFallen && ledger.falls > 0) this.note("fall", isInRound, { who: target, reason });
    if (type === "death" && ledger.outcome !== Outcome.Wipe)
      this.note(ledger.deaths > this.deaths ? "death" : "ally", isInRound, { who: target, reason });
    this.hasFallen = ledger.falls > 0;
    this.deaths = ledger.deaths;
  }

  private note(kind: Milestone["kind"], hasRound: boolean, facts: Partial<Milestone> = {}): void {
    const { step, record } = this.plan.ledger;
    this.milestones.push({
      kind,
      scene: step.name,
      visit: record[step.slot + StepFigure.Visits],
      round: hasRound && this.round?.step === step.index ? this.round.number : undefined,
      ...facts,
    });
  }
}

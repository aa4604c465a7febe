import type { WorkMeter } from "../../engine/play/work.js";
import { grouped, type InputError, LIMITS, listed, quoted, refusal } from "../../schema/messages.js";
import type { AbilityUsage } from "./usage.js";

/** After so many steps at once, the abilities that go on being used are noted. */
const UNWATCHED = 100_000;

/**
 * The part of a run's work that abilities do without a pause. It has a lower limit of its own, so that a loop among
 * them is a quick error that names them.
 */
export class Fuel {
  readonly usages: AbilityUsage[] = [];
  /** How many draws, signals and moves are being carried out, one inside another. */
  depth = 0;
  /** The size of the code that waits for those draws, in the pieces that `meter` counts. */
  piecesWaiting = 0;
  private left = UNWATCHED;
  private suspect: AbilityUsage | null = null;

  constructor(readonly work: WorkMeter) {}

  refill(): void {
    this.left = UNWATCHED;
    this.suspect = null;
  }

  /** For a use or a harm. These are the commonest steps, and the turn, event or repeat that they come of pays their work. */
  step(usage: AbilityUsage): void {
    if (--this.left < 0) this.runLow(usage);
  }

  spend(steps: number, usage: AbilityUsage): void {
    this.left -= steps;
    if (this.left < 0) this.runLow(usage);
    this.work.spend(steps, usage);
  }

  private runLow(usage: AbilityUsage): void {
    const wasWatching = this.suspect !== null;
    this.suspect = usage;
    if (wasWatching)
      throw this.exhausted(`more than the limit of ${grouped(LIMITS.abilitySteps)} steps are taken at once`);
    this.left += LIMITS.abilitySteps - UNWATCHED;
    for (let i = 0; i < this.usages.length; i++) this.usages[i].usesBefore = this.usages[i].uses;
  }

  exhausted(excess: string): InputError {
    const busy = this.usages.filter(({ uses, usesBefore }) => uses > usesBefore + 1);
    const names = [...new Set(busy.map(({ name }) => quoted(name)))];
    if (names.length === 0) {
      const { name = "an ability", place } = this.suspect ?? {};
      return refusal(
        `${quoted(name)} does too much: ${excess}. Lower its times, or have it look at fewer creatures.`,
        place,
      );
    }
    const who = names.length === 1 ? `${names[0]} sets itself off` : `${listed(names, " and ")} set one another off`;
    return refusal(
      `${who} without end, or too often: ${excess}. Stop it with a when, or with uses and per.`,
      busy[0].place,
    );
  }
}

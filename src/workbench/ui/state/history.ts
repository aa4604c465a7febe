/** What can be undone. A step holds the whole project, so it covers any number of files, and files that came or went. */
import { signal } from "@preact/signals";
import type { Project } from "../../project.js";

/** The changes that one control makes without resting for so long are one step, as while a slider is dragged. */
const GESTURE_MILLISECONDS = 700;
const MOST_STEPS = 500;

export type HistoryStep = "undo" | "redo";

export class EditHistory {
  /** The project that each step leads to. The next one is last. */
  private readonly steps = signal<Record<HistoryStep, readonly Project[]>>({ undo: [], redo: [] });
  private gesture: { by: string; lastAt: number } | undefined;

  clear(): void {
    this.steps.value = { undo: [], redo: [] };
    this.gesture = undefined;
  }

  /** Notes an edit. `by` names the control that makes it. */
  record(before: Project, after: Project, by: string): void {
    const now = Date.now();
    const goesOn = this.gesture?.by === by && now - this.gesture.lastAt < GESTURE_MILLISECONDS;
    this.gesture = { by, lastAt: now };
    const { undo } = this.steps.value;
    if (!goesOn) {
      this.steps.value = { undo: [...undo, before].slice(-MOST_STEPS), redo: [] };
    } else if (JSON.stringify(undo.at(-1)) === JSON.stringify(after)) {
      // The gesture is back where it began, and would be a step that does nothing.
      this.steps.value = { undo: undo.slice(0, -1), redo: [] };
      this.gesture = undefined;
    }
  }

  can(step: HistoryStep): boolean {
    return this.steps.value[step].length > 0;
  }

  /** The project that a step leads to from the `present` one, if there is a step to take. */
  take(step: HistoryStep, present: Project): Project | undefined {
    if (!this.can(step)) return undefined;
    const steps = this.steps.value;
    const back = step === "undo" ? "redo" : "undo";
    this.steps.value = { ...steps, [step]: steps[step].slice(0, -1), [back]: [...steps[back], present] };
    this.gesture = undefined;
    return steps[step].at(-1);
  }
}

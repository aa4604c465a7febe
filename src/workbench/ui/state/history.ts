/** What can be undone. A step holds the whole project, so it covers any number of files, and files that came or went. */
import { signal } from "@preact/signals";
import type { Work } from "../../project.js";

/** The changes that one control makes without resting for so long are one step, as while a slider is dragged. */
const GESTURE_MILLISECONDS = 700;
const MOST_STEPS = 500;

export type HistoryStep = "undo" | "redo";
/** A project, with whatever else changes along with it, such as the paths of the knobs after a rename. */
export type Edit = Pick<Work, "project"> & Partial<Work>;

/** The parts of `work` that an edit would replace. */
function replacedBy(edit: Edit, work: Work): Edit {
  return Object.fromEntries(Object.keys(edit).map((key) => [key, work[key as keyof Work]])) as Edit;
}

export class EditHistory {
  /** The edits that take each step. The next one is last. */
  private readonly steps = signal<Record<HistoryStep, readonly Edit[]>>({ undo: [], redo: [] });
  private gesture: { by: string; lastAt: number } | undefined;

  clear(): void {
    this.steps.value = { undo: [], redo: [] };
    this.gesture = undefined;
  }

  /** Notes an edit that is about to be made to `work`. `by` names the control that makes it. */
  record(edit: Edit, work: Work, by: string): void {
    const now = Date.now();
    const goesOn = this.gesture?.by === by && now - this.gesture.lastAt < GESTURE_MILLISECONDS;
    this.gesture = { by, lastAt: now };
    const { undo } = this.steps.value;
    if (!goesOn) {
      this.steps.value = { undo: [...undo, replacedBy(edit, work)].slice(-MOST_STEPS), redo: [] };
    } else if (JSON.stringify(undo.at(-1)) === JSON.stringify(edit)) {
      // The gesture is back where it began, and would be a step that does nothing.
      this.steps.value = { undo: undo.slice(0, -1), redo: [] };
      this.gesture = undefined;
    }
  }

  can(step: HistoryStep): boolean {
    return this.steps.value[step].length > 0;
  }

  /** The edit that takes a step from `work`, if there is a step to take. */
  take(step: HistoryStep, work: Work): Edit | undefined {
    const steps = { ...this.steps.value };
    const edit = steps[step].at(-1);
    if (edit === undefined) return undefined;
    const back = step === "undo" ? "redo" : "undo";
    steps[step] = steps[step].slice(0, -1);
    steps[back] = [...steps[back], replacedBy(edit, work)];
    this.steps.value = steps;
    this.gesture = undefined;
    return edit;
  }
}

/** The text of each file, with its history. Typing, sliders and forms all change it here, so one undo covers them all. */
import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { Annotation, EditorState, type Extension, Transaction } from "@codemirror/state";
import { signal } from "@preact/signals";
import type { ProjectFile } from "../../project.js";

/** Marks a change that goes on from the last, as a slider's does while it is dragged. */
const continued = Annotation.define<boolean>();
/** Changes by one control that follow each other so closely are undone as one. */
const GESTURE_MILLISECONDS = 700;

type Step = "undo" | "redo";
const DEPTHS = { undo: undoDepth, redo: redoDepth };

/** The one stretch in which two texts differ. */
function differenceOf(before: string, after: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(before.length, after.length);
  let from = 0;
  let back = 0;
  while (from < shortest && before[from] === after[from]) from++;
  while (back < shortest - from && before.at(-1 - back) === after.at(-1 - back)) back++;
  return { from, to: before.length - back, insert: after.slice(from, after.length - back) };
}

export class Texts {
  /** Counts every transaction, so that a view that has read a state is drawn anew. */
  private readonly revision = signal(0);
  /** The editor on screen, through which its file's transactions must go. */
  shown: { name: string; update(transactions: readonly Transaction[]): void } | undefined;
  private readonly states = new Map<string, { state: EditorState; lineEnd: string }>();
  /** The file of each step that can be undone or redone, with the next one last. */
  private steps: Record<Step, string[]> = { undo: [], redo: [] };
  private gesture: { by: string; beganAt: number; lastAt: number } | undefined;

  /** `onChange` hears whether the change was typed. */
  constructor(
    private readonly extensionsFor: (name: string) => Extension,
    private readonly onChange: (file: ProjectFile, isTyped: boolean) => void,
  ) {}

  reset(files: readonly ProjectFile[]): void {
    this.states.clear();
    this.steps = { undo: [], redo: [] };
    for (const file of files) this.add(file);
    this.revision.value++;
  }

  add(file: ProjectFile): void {
    if (!("text" in file)) return;
    const joining = history({
      joinToEvent: (change, isAdjacent) => isAdjacent || change.annotation(continued) === true,
    });
    const state = EditorState.create({ doc: file.text, extensions: [joining, this.extensionsFor(file.name)] });
    this.states.set(file.name, { state, lineEnd: file.text.includes("\r\n") ? "\r\n" : "\n" });
  }

  stateOf(name: string): EditorState | undefined {
    return this.revision.value > 0 ? this.states.get(name)?.state : undefined;
  }

  dispatch(name: string, transactions: readonly Transaction[]): void {
    const held = this.states.get(name);
    if (held === undefined || transactions.length === 0) return;
    for (const transaction of transactions) this.count(name, transaction);
    held.state = transactions[transactions.length - 1].state;
    if (this.shown?.name === name) this.shown.update(transactions);
    this.revision.value++;
    if (!transactions.some(({ docChanged }) => docChanged)) return;
    const isOf = (...events: string[]) => transactions.some((each) => events.some((event) => each.isUserEvent(event)));
    if (isOf("input", "delete", "undo", "redo")) this.gesture = undefined;
    const { doc } = held.state;
    this.onChange({ name, text: doc.sliceString(0, doc.length, held.lineEnd) }, isOf("input", "delete"));
  }

  /** Changes only what differs, so the cursor stays. `by` names the control. */
  replace(name: string, text: string, by: string): void {
    const state = this.stateOf(name);
    const changes = state && differenceOf(state.doc.toString(), state.toText(text).toString());
    if (state === undefined || changes === undefined || (changes.from === changes.to && changes.insert === "")) return;
    const now = Date.now();
    const last = this.gesture;
    const goesOn = last?.by === by && now - last.lastAt < GESTURE_MILLISECONDS;
    this.gesture = { by, beganAt: goesOn ? last.beganAt : now, lastAt: now };
    const joint = goesOn ? continued.of(true) : isolateHistory.of("before");
    this.dispatch(name, [state.update({ changes, annotations: [joint, Transaction.time.of(this.gesture.beganAt)] })]);
  }

  can(step: Step): boolean {
    return this.revision.value > 0 && this.nextTo(step) !== undefined;
  }

  /** In the order that the changes were made, whichever files they are in. */
  step(step: Step): void {
    const name = this.nextTo(step);
    const state = name === undefined ? undefined : this.stateOf(name);
    if (name !== undefined && state !== undefined)
      (step === "undo" ? undo : redo)({ state, dispatch: (transaction) => this.dispatch(name, [transaction]) });
  }

  private count(name: string, transaction: Transaction): void {
    if (!transaction.docChanged) return;
    const taken = (["undo", "redo"] as const).find((step) => transaction.isUserEvent(step));
    if (taken !== undefined) {
      const at = this.steps[taken].lastIndexOf(name);
      this.steps[taken] = this.steps[taken].filter((_, i) => i !== at);
      this.steps[taken === "undo" ? "redo" : "undo"].push(name);
      return;
    }
    this.steps.redo = [];
    if (undoDepth(transaction.state) !== undoDepth(transaction.startState)) this.steps.undo.push(name);
  }

  /** An editor forgets its oldest steps. */
  private nextTo(step: Step): string | undefined {
    return this.steps[step].findLast((name) => DEPTHS[step](this.stateOf(name) as EditorState) > 0);
  }
}

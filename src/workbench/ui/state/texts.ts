/** The editor's state for each file. It tells what is typed, and follows every other change of the project. */
import { EditorState, type Extension, type Transaction } from "@codemirror/state";
import { signal } from "@preact/signals";
import type { ProjectFile } from "../../project.js";

/** The one stretch in which two texts differ. */
function differenceOf(before: string, after: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(before.length, after.length);
  let from = 0;
  let back = 0;
  while (from < shortest && before[from] === after[from]) from++;
  while (back < shortest - from && before.at(-1 - back) === after.at(-1 - back)) back++;
  return { from, to: before.length - back, insert: after.slice(from, after.length - back) };
}

interface HeldText {
  state: EditorState;
  /** As the project has it, with its own line ends. */
  text: string;
}

export class Texts {
  /** The name of the file whose tab is chosen. */
  readonly chosen = signal("");
  /** The editor on screen, through which its file's transactions must go. */
  shown: { name: string; update(transactions: readonly Transaction[]): void } | undefined;
  /** Counts every transaction, so that a view that has read a state is drawn anew. */
  private readonly revision = signal(0);
  private readonly held = new Map<string, HeldText>();

  /** `isKeystroke` is false for a paste, a completion and the like. */
  constructor(
    private readonly extensionsFor: (name: string) => Extension,
    private readonly onTyped: (file: ProjectFile, isKeystroke: boolean) => void,
  ) {}

  reset(files: readonly ProjectFile[]): void {
    this.held.clear();
    this.shown = undefined;
    this.chosen.value = "";
    this.follow(files);
  }

  /** Replaces only the part of each text that differs. The cursor stays, unless it `goesToChange`. */
  follow(files: readonly ProjectFile[], goesToChange = false): void {
    const texts = files.filter((file) => "text" in file);
    for (const name of this.held.keys()) if (!texts.some((file) => file.name === name)) this.held.delete(name);
    for (const { name, text } of texts) {
      const held = this.held.get(name);
      if (held === undefined) {
        this.held.set(name, { text, state: EditorState.create({ doc: text, extensions: this.extensionsFor(name) }) });
      } else if (held.text !== text) {
        const { state } = held;
        const changes = differenceOf(state.doc.toString(), state.toText(text).toString());
        const selection = goesToChange ? { anchor: changes.from + changes.insert.length } : undefined;
        held.text = text;
        this.update(name, held, [state.update({ changes, selection, scrollIntoView: goesToChange })]);
      }
    }
    this.revision.value++;
  }

  stateOf(name: string): EditorState | undefined {
    return this.revision.value > 0 ? this.held.get(name)?.state : undefined;
  }

  /** Takes what the editor does. */
  dispatch(name: string, transactions: readonly Transaction[]): void {
    const held = this.held.get(name);
    if (held === undefined || transactions.length === 0) return;
    this.update(name, held, transactions);
    this.revision.value++;
    if (!transactions.some(({ docChanged }) => docChanged)) return;
    const { doc } = held.state;
    held.text = doc.sliceString(0, doc.length, held.text.includes("\r\n") ? "\r\n" : "\n");
    const keystrokes = ["input.type", "delete.backward", "delete.forward"];
    const isKeystroke = transactions.some((each) => keystrokes.some((event) => each.isUserEvent(event)));
    this.onTyped({ name, text: held.text }, isKeystroke);
  }

  private update(name: string, held: HeldText, transactions: readonly Transaction[]): void {
    held.state = transactions[transactions.length - 1].state;
    if (this.shown?.name === name) this.shown.update(transactions);
  }
}

/** What the editor knows: YAML, the keys and their meanings, and where the errors are. */
import { autocompletion, type CompletionContext, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, indentOnInput, indentService, syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { EditorState, Extension, TransactionSpec } from "@codemirror/state";
import { EditorView, highlightActiveLine, hoverTooltip, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Place } from "../../schema/problems.js";
import type { Suggestion } from "../messages.js";
import { fileIn } from "../project.js";
import { bench } from "./page-state.js";

const WORD = /[\p{L}\p{N}_$-]/u;

function wordAround({ doc }: EditorState, at: number): { from: number; to: number } {
  const line = doc.lineAt(at);
  let [from, to] = [at, at];
  while (from > line.from && WORD.test(line.text[from - line.from - 1])) from--;
  while (to < line.to && WORD.test(line.text[to - line.from])) to++;
  return { from, to };
}

async function suggest(state: EditorState, from: number, to: number): Promise<Suggestion[]> {
  return (await bench.engine.call("suggest", state.doc.toString(), from, to)).value ?? [];
}

/** The meaning of the key at a position, if one is there. */
export async function meaningAt(state: EditorState, at: number): Promise<string | undefined> {
  const { from, to } = wordAround(state, at);
  const word = state.sliceDoc(from, to).toLowerCase();
  const found =
    word === "" ? undefined : (await suggest(state, from, to)).find(({ label }) => label.toLowerCase() === word);
  return found?.meaning && `${found.label}: ${found.meaning}`;
}

function help(): Extension {
  const complete = async ({ state, pos, explicit }: CompletionContext) => {
    const { from, to } = wordAround(state, pos);
    if (!explicit && !/^[\p{L}$]/u.test(state.sliceDoc(from, pos))) return null;
    const hasColon = state.sliceDoc(to, to + 1) === ":";
    const options = (await suggest(state, from, to)).map(({ label, meaning, isKey }) => ({
      label,
      detail: meaning,
      apply: isKey && !hasColon ? `${label}: ` : label,
    }));
    return { from, options, validFor: /^[\p{L}\p{N}_$-]*$/u };
  };
  const explain = hoverTooltip(async ({ state }, at) => {
    const textContent = await meaningAt(state, at);
    const dom = Object.assign(document.createElement("div"), { className: "meaning", textContent });
    return textContent === undefined ? null : { pos: wordAround(state, at).from, above: true, create: () => ({ dom }) };
  });
  return [autocompletion({ override: [complete], icons: false }), explain];
}

/** After a key that has no value yet, the next line is set in. The YAML mode would keep it level with the key. */
const indentUnderKey = indentService.of((context, at) => {
  const lead = /^( *(?:- +)*)[^\s#{[][^#{[]*:(?:\s+#.*|\s*)$/.exec(context.lineAt(at, -1).text)?.[1];
  return lead === undefined ? undefined : lead.length + context.unit;
});

/** The editor's Undo is the page's. The page hears the keys itself, and this is for the browser's own menu. */
const undoing = EditorView.domEventHandlers({
  beforeinput({ inputType }) {
    if (!inputType.startsWith("history")) return false;
    bench.step(inputType === "historyUndo" ? "undo" : "redo");
    return true;
  },
});

/** Tab is left to move the focus, so that the keyboard is never trapped. */
export function extensionsFor(name: string): Extension {
  const isTable = /\.[ct]sv$/i.test(name);
  const ofYaml = [
    yaml(),
    syntaxHighlighting(classHighlighter),
    indentOnInput(),
    indentUnderKey,
    bracketMatching(),
    closeBrackets(),
    help(),
  ];
  return [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": `The text of ${name}`, tabindex: "0" }),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...lintKeymap]),
    undoing,
    isTable ? [] : ofYaml,
  ];
}

/** The file of the project that a place is in, if any. */
export function fileAt(place: Place | undefined): string | undefined {
  return place && fileIn(bench.work.value.project, place.file)?.name;
}

export function offsetOf({ doc }: EditorState, { line = 1, column = 1, cell }: Place): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  // A table's column counts cells, so only its row is found.
  return cell === undefined ? Math.min(from + column - 1, to) : from;
}

/** Underlines each of a file's errors or, if the scenario has none, its warnings. */
export function problemMarks(state: EditorState, name: string): TransactionSpec {
  const errors = bench.problems.value;
  const marks = (errors.length > 0 ? errors : bench.answers.warnings).flatMap(({ place, message }): Diagnostic[] => {
    if (place === undefined || fileAt(place) !== name) return [];
    const from = offsetOf(state, place);
    const to = Math.max(wordAround(state, from).to, Math.min(from + 1, state.doc.lineAt(from).to));
    return [{ from, to, severity: errors.length > 0 ? "error" : "warning", message }];
  });
  return setDiagnostics(state, marks);
}

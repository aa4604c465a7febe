/** The text of the scenario, with a tab for each file that it includes. */
import type { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { differenceOf, linesIn, type ProjectFile } from "../../project.js";
import { extensionsFor, fileAt, meaningAt, offsetOf, problemMarks } from "../editing.js";
import { bench } from "../page-state.js";
import { removeFile } from "../state/opening.js";
import { Problems } from "./notice.js";
import { useAsked } from "./parts.js";
import { Button, Tabs } from "./widgets.js";

const MOST_ROWS = 200;
const KEYSTROKES = ["input.type", "delete.backward", "delete.forward"];

/** It tells the bench what is typed, and follows every other change of its file with the cursor. */
function Editor({ name, lineEnd }: { name: string; lineEnd: string }): VNode {
  const { editor, sought, answers } = bench;
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const [cursor, setCursor] = useState(0);
  useLayoutEffect(() => {
    const textNow = () => linesIn(bench.work.value.project, name);
    const anchor = Math.min(editor.cursors.get(name) ?? 0, textNow().length);
    const shown = new EditorView({
      parent: holder.current ?? undefined,
      doc: textNow(),
      selection: { anchor },
      scrollTo: EditorView.scrollIntoView(anchor),
      extensions: extensionsFor(name),
      dispatchTransactions(transactions) {
        shown.update(transactions);
        const { doc, selection } = shown.state;
        editor.cursors.set(name, selection.main.head);
        setCursor(selection.main.head);
        if (!transactions.some(({ docChanged }) => docChanged) || doc.toString() === textNow()) return;
        const isKeystroke = transactions.some((each) => KEYSTROKES.some((event) => each.isUserEvent(event)));
        bench.type(name, doc.sliceString(0, doc.length, lineEnd), isKeystroke);
      },
    });
    const stopFollowing = effect(() => {
      const { end, ...changes } = differenceOf(shown.state.doc.toString(), textNow());
      if (changes.from < Math.max(changes.to, end))
        shown.dispatch({ changes, selection: { anchor: end }, scrollIntoView: true });
      // Until this version has been checked, the marks of the last move with the text.
      const isChecked = bench.problems.value.length > 0 || answers.outline.value?.version === bench.version.value;
      if (isChecked) shown.dispatch(problemMarks(shown.state, name));
    });
    view.current = shown;
    editor.isShown = true;
    return () => {
      editor.isShown = false;
      stopFollowing();
      shown.destroy();
    };
  }, [name, lineEnd]);

  const place = sought.value;
  useLayoutEffect(() => {
    const shown = view.current;
    if (shown === undefined || place === undefined || fileAt(place) !== name) return;
    sought.value = undefined;
    shown.dispatch({ selection: { anchor: offsetOf(shown.state, place) }, scrollIntoView: true });
    shown.focus();
  }, [place]);

  // A tooltip needs a mouse, so the key at the cursor is explained below the text too.
  const explain = async (state?: EditorState) => ({
    value: state && (await meaningAt(state, state.selection.main.head)),
  });
  const meaning = useAsked(() => explain(view.current?.state), [cursor]);
  return (
    <>
      <div ref={holder} class="editor" />
      <p class="soft hint">{meaning?.value || "Ctrl+Space lists what may be typed at the cursor."}</p>
    </>
  );
}

function Workbook({ file }: { file: ProjectFile }): VNode {
  const tables = useAsked(() => bench.engine.call("sheetsIn", file), [file]);
  if (tables?.problems) return <Problems problems={tables.problems} />;
  return (
    <>
      <p class="soft">A workbook is changed in a spreadsheet program. Save it there, and drop it here again.</p>
      {tables?.value.map(({ sheet: name = file.name, rows }) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <section key={name} class="scroll" aria-label={name} tabIndex={0}>
          <table>
            <caption>{rows.length > MOST_ROWS ? `${name}: its first ${MOST_ROWS} rows` : name}</caption>
            {rows.slice(0, MOST_ROWS).map((row, i) => (
              <tr key={i}>
                <th scope="row">{i + 1}</th>
                {row.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </table>
        </section>
      ))}
    </>
  );
}

export function TextPanel(): VNode {
  const { sought } = bench;
  const { main, files } = bench.work.value.project;
  const chosen = bench.editor.file;
  useLayoutEffect(() => {
    const wanted = files.find(({ name }) => name === fileAt(sought.value));
    if (wanted === undefined) return;
    chosen.value = wanted.name;
    // A workbook has no cursor to put there.
    if (!("text" in wanted)) sought.value = undefined;
  }, [sought.value]);
  const viewOf = (file: ProjectFile) => (
    <>
      {"text" in file ? (
        <Editor name={file.name} lineEnd={file.text.includes("\r\n") ? "\r\n" : "\n"} />
      ) : (
        <Workbook file={file} />
      )}
      {file.name !== main && <Button onClick={() => removeFile(file.name)}>Remove {file.name}</Button>}
    </>
  );
  if (files.length === 1) return viewOf(files[0]);
  const errors = files.map(({ name }) => [
    name,
    bench.problems.value.some(({ place }) => fileAt(place) === name) ? "error" : undefined,
  ]);
  return (
    <Tabs
      label="Files"
      panels={Object.fromEntries(files.map((file) => [file.name, viewOf(file)]))}
      chosen={chosen}
      badges={Object.fromEntries(errors)}
    />
  );
}

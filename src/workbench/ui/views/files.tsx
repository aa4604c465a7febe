/** The text of the scenario, with a tab for each file that it includes. */
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { ProjectFile } from "../../project.js";
import { fileAt, meaningAt, offsetOf } from "../editing.js";
import { bench } from "../page-state.js";
import { removeFile } from "../state/opening.js";
import { Problems } from "./notice.js";
import { useAsked } from "./parts.js";
import { Button, Tabs } from "./widgets.js";

const MOST_ROWS = 200;

function Editor({ name }: { name: string }): VNode {
  const { texts, sought } = bench;
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  useLayoutEffect(() => {
    const state = texts.stateOf(name);
    const editor = new EditorView({
      parent: holder.current ?? undefined,
      state,
      scrollTo: state && EditorView.scrollIntoView(state.selection.main.head, { y: "nearest" }),
      dispatchTransactions: (transactions) => texts.dispatch(name, transactions),
    });
    const shown = { name, update: editor.update.bind(editor) };
    view.current = editor;
    texts.shown = shown;
    return () => {
      if (texts.shown === shown) texts.shown = undefined;
      editor.destroy();
    };
  }, [name]);

  const place = sought.value;
  useEffect(() => {
    const editor = view.current;
    if (editor === undefined || place === undefined || fileAt(bench, place) !== name) return;
    sought.value = undefined;
    editor.dispatch({ selection: { anchor: offsetOf(editor.state, place) }, scrollIntoView: true });
    editor.focus();
  }, [place]);

  // A tooltip needs a mouse, so the key at the cursor is explained below the text too.
  const state = texts.stateOf(name);
  const cursor = state?.selection.main.head ?? 0;
  const meaning = useAsked(async () => ({ value: state && (await meaningAt(bench, state, cursor)) }), [cursor]);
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
  const { chosen } = bench.texts;
  const wanted = fileAt(bench, sought.value);
  useLayoutEffect(() => {
    if (wanted !== undefined) chosen.value = wanted;
    // A workbook has no cursor to put there.
    if (wanted !== undefined && bench.texts.stateOf(wanted) === undefined) sought.value = undefined;
  }, [sought.value]);
  const viewOf = (file: ProjectFile) => (
    <>
      {"text" in file ? <Editor name={file.name} /> : <Workbook file={file} />}
      {file.name !== main && <Button onClick={() => removeFile(file.name)}>Remove {file.name}</Button>}
    </>
  );
  if (files.length === 1) return viewOf(files[0]);
  const errors = files.map(({ name }) => [
    name,
    bench.problems.value.some(({ place }) => fileAt(bench, place) === name) ? "error" : undefined,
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

/** The page's entry point: it listens for keys and dropped files, and renders the views. */
import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { markProblems } from "./editing.js";
import { keepFocusIn } from "./focus.js";
import { unpackScripts } from "./own-parts.js";
import { bench } from "./page-state.js";
import { saveScenario } from "./state/exporting.js";
import { openFiles, openFirst } from "./state/opening.js";
import { App } from "./views/app.js";

const unpacked = unpackScripts();

effect(() => {
  const errors = bench.problems.value;
  const { outline, warnings } = bench.answers;
  const isKnown = errors.length > 0 || outline.value?.version === bench.version.value;
  if (isKnown) untracked(() => markProblems(bench, errors, errors.length > 0 ? [] : warnings));
});
effect(() => {
  document.title = [bench.title, "deadreckon workbench"].filter(Boolean).join(" · ");
});

// Dropped files are caught in the capture phase, since the editor would paste their text.
for (const type of ["dragover", "drop"] as const) {
  const takeFiles = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    if (type !== "drop") return;
    document.querySelector("dialog")?.close();
    const files = [...event.dataTransfer.files];
    void unpacked.then(() => openFiles(files));
  };
  addEventListener(type, takeFiles, { capture: true });
}
addEventListener("beforeunload", (event) => bench.drafts.isFailing.value && bench.isEdited && event.preventDefault());
addEventListener("keydown", (event) => {
  const { target, key, shiftKey } = event;
  const isTyping = target instanceof HTMLInputElement && ["text", "search", "number"].includes(target.type);
  if (!(event.ctrlKey || event.metaKey) || !/^[yz]$/i.test(key) || event.defaultPrevented || isTyping) return;
  event.preventDefault();
  bench.step(/z/i.test(key) && !shiftKey ? "undo" : "redo");
});
addEventListener("keydown", (event) => {
  const { target, key, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
  if (!(ctrlKey || metaKey) || shiftKey || altKey || key.toLowerCase() !== "s") return;
  event.preventDefault();
  // What is typed in a box counts once the box is left.
  if (target instanceof HTMLInputElement) {
    target.blur();
    target.focus();
  }
  if (!repeat && bench.opening.value !== "") void saveScenario();
});

const root = document.getElementById("root") as HTMLElement;
keepFocusIn(root);
void unpacked.then(openFirst).then(() => render(<App />, root));

/** The page's entry point: it listens for keys and dropped files, and renders the views. */
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepFocusIn } from "./focus.js";
import { bench } from "./page-state.js";
import { saveScenario } from "./state/exporting.js";
import { openFiles, openFirst } from "./state/opening.js";
import { App } from "./views/app.js";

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
    void openFiles([...event.dataTransfer.files]);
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
void openFirst().then(() => render(<App />, root));

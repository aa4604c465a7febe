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
  const { target, shiftKey } = event;
  const key = (event.ctrlKey || event.metaKey) && !event.altKey ? event.key.toLowerCase() : "";
  const box = target instanceof HTMLInputElement && ["text", "search", "number"].includes(target.type) ? target : null;
  if (key === "s" && !shiftKey) {
    event.preventDefault();
    // What is typed in a box counts once the box is left.
    box?.blur();
    box?.focus();
    if (!event.repeat && bench.opening.value !== "") void saveScenario();
  } else if ((key === "y" || key === "z") && box === null) {
    event.preventDefault();
    bench.step(key === "z" && !shiftKey ? "undo" : "redo");
  }
});

const root = document.getElementById("root") as HTMLElement;
keepFocusIn(root);
void openFirst().then(() => render(<App />, root));

import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { VERSION } from "../own-parts.js";
import { bench } from "../page-state.js";
import { saveScenario } from "../state/exporting.js";
import { AnswerSummary, MainFigure } from "./answer.js";
import { AskPanel, isTuneWanted } from "./ask.js";
import { OpenDialog, ShareDialog } from "./dialogs.js";
import { TextPanel } from "./files.js";
import { FormsPanel } from "./forms.js";
import { KnobsPanel } from "./knobs.js";
import { Notice } from "./notice.js";
import { ReplayPanel } from "./replays.js";
import { ReportPanel } from "./sections.js";
import { GameChoice, newOpening, Welcome } from "./welcome.js";
import { Button, Dialog, Tabs } from "./widgets.js";

function hasScenario(): boolean {
  return bench.opening.value !== "";
}

function Toolbar(): VNode {
  const dialog = useSignal<"new" | "open" | "share" | undefined>(undefined);
  const close = () => (dialog.value = undefined);
  return (
    <div class="row">
      {hasScenario() &&
        (["undo", "redo"] as const).map((step) => (
          <Button key={step} isOff={!bench.can(step)} onClick={() => bench.step(step)}>
            {step === "undo" ? "Undo" : "Redo"}
          </Button>
        ))}
      {hasScenario() && <Button onClick={() => (dialog.value = "new")}>New</Button>}
      <Button onClick={() => (dialog.value = "open")}>Open</Button>
      {hasScenario() && <Button onClick={saveScenario}>Save</Button>}
      {hasScenario() && <Button onClick={() => (dialog.value = "share")}>Share</Button>}
      {dialog.value === "new" && (
        <Dialog title="New" onClose={close}>
          <GameChoice />
        </Dialog>
      )}
      {dialog.value === undefined && <Notice />}
      {dialog.value === "open" && <OpenDialog onClose={close} />}
      {dialog.value === "share" && <ShareDialog onClose={close} />}
    </div>
  );
}

function Workspace(): VNode {
  const changing = useSignal(newOpening.value === bench.opening.value ? "Build" : "Knobs");
  const looking = useSignal("Report");
  useSignalEffect(() => {
    if (bench.sought.value !== undefined) changing.value = "Text";
    if (isTuneWanted.value) looking.value = "Ask";
  });
  const errors = bench.problems.value.length;
  const changers = { Build: <FormsPanel />, Knobs: <KnobsPanel />, Text: <TextPanel /> };
  const lookers = { Report: <ReportPanel />, Replay: <ReplayPanel />, Ask: <AskPanel /> };
  const badges = { Text: errors > 0 ? `${errors} to fix` : undefined };
  return (
    <main>
      <MainFigure />
      <AnswerSummary />
      <section class="change" aria-label="Change the scenario">
        <Tabs label="Ways to change it" panels={changers} chosen={changing} badges={badges} />
      </section>
      <section class="look" aria-label="Understand the scenario">
        <Tabs label="Ways to understand it" panels={lookers} chosen={looking} keepsHidden />
      </section>
    </main>
  );
}

export function App(): VNode {
  const outline = bench.answers.outline.value;
  return (
    <>
      <header class="masthead row apart">
        <div>
          <p class="eyebrow">deadreckon workbench{outline && ` · ${outline.game}`}</p>
          <h1>{bench.title || "Design an encounter"}</h1>
        </div>
        <Toolbar />
      </header>
      <div role="alert">
        {bench.drafts.isFailing.value && (
          <p class="notice">
            This browser is not keeping your work: its storage is full or switched off. Save before you leave.
          </p>
        )}
      </div>
      {hasScenario() ? <Workspace key={bench.opening.value} /> : <Welcome />}
      <footer class="soft">
        Played in your browser by deadreckon {VERSION}; nothing is sent anywhere. Intervals are 95 %. {outline?.credit}
      </footer>
    </>
  );
}

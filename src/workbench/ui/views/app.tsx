import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { VERSION } from "../own-parts.js";
import { bench } from "../page-state.js";
import { saveScenario } from "../state/exporting.js";
import type { HistoryStep } from "../state/history.js";
import { AnswerSummary, MainFigure } from "./answer.js";
import { AskPanel, isTuneWanted } from "./ask.js";
import { OpenDialog, ShareDialog } from "./dialogs.js";
import { TextPanel } from "./files.js";
import { FormsPanel } from "./forms.js";
import { KnobsPanel } from "./knobs.js";
import { Notice } from "./notice.js";
import { asSentence } from "./parts.js";
import { ReplayPanel } from "./replays.js";
import { ReportPanel } from "./sections.js";
import { NewDialog, newOpening, Welcome } from "./welcome.js";
import { Button, Tabs } from "./widgets.js";

function hasScenario(): boolean {
  return bench.opening.value !== "";
}

const DIALOGS = { New: NewDialog, Open: OpenDialog, Share: ShareDialog };

/** Its dialogs and the notice lie outside the band, whose colours would not suit them. */
function Masthead(): VNode {
  const game = bench.answers.outline.value?.game;
  const dialog = useSignal<keyof typeof DIALOGS | undefined>(undefined);
  const Shown = dialog.value && DIALOGS[dialog.value];
  const opener = (name: keyof typeof DIALOGS) => <Button onClick={() => (dialog.value = name)}>{name}</Button>;
  const stepper = (step: HistoryStep) => (
    <Button isOff={!bench.can(step)} onClick={() => bench.step(step)}>
      {asSentence(step)}
    </Button>
  );
  const save = <Button onClick={saveScenario}>Save</Button>;
  const tools = [stepper("undo"), stepper("redo"), opener("New"), opener("Open"), save, opener("Share")];
  return (
    <>
      <header class="masthead row apart">
        <div>
          <p class="eyebrow">deadreckon workbench{game && ` · ${game}`}</p>
          <h1>{bench.title || "Design an encounter"}</h1>
        </div>
        <div class="row">{hasScenario() ? tools : opener("Open")}</div>
      </header>
      {Shown ? <Shown onClose={() => (dialog.value = undefined)} /> : <Notice />}
    </>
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
      <Masthead />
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

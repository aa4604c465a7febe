/** Asking a study, following it, and reading or applying its answer. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { StudyReply } from "../../backend/asking.js";
import type { Attempt, Question, Task } from "../../messages.js";
import type { Project } from "../../project.js";
import { bench } from "../page-state.js";
import { exportReport } from "../state/exporting.js";
import { Alert } from "./notice.js";
import { Controls, lackIn, questionIn } from "./question.js";
import { Sections } from "./sections.js";
import { Button, bringIntoView, Select } from "./widgets.js";

/** Set by the button beside the goals. The panel then asks `tune`, with the knobs that are ticked, and applies its answer. */
export const isTuneWanted = signal(false);

interface Asked {
  study: Question["study"];
  edition: number;
  appliesAtOnce: boolean;
  /** Missing while the study is being played. */
  outcome?: Attempt<StudyReply>;
}

export function TaskProgress({ task, onCancel }: { task: Task; onCancel?(): void }): VNode {
  const cancel = (): void => {
    onCancel?.();
    void bench.engine.call("cancel", task);
  };
  return (
    <div class="row progress" ref={bringIntoView}>
      <progress aria-label="Runs played" value={bench.answers.progress[task].value} />
      <Button onClick={cancel}>Cancel</Button>
    </div>
  );
}

function ReplyView({ reply, study, edition, appliesAtOnce }: Asked & { reply: StudyReply }): VNode {
  const { report, sections, proposals } = reply;
  const isCurrent = edition === bench.edition.value && bench.wanted.value.size === 0;
  const [applied, setApplied] = useState<{ news: string; project: Project }>();
  const answer = useRef<HTMLParagraphElement>(null);
  const apply = async ({ text, changes }: StudyReply["proposals"][number]): Promise<void> => {
    if (!(await bench.change(changes))) return;
    const isSame = bench.edition.value === edition;
    const news = isSame ? `The scenario has ${text} already.` : `Applied ${text}. Undo takes it back.`;
    setApplied({ news, project: bench.work.value.project });
    // The button that had the focus has gone.
    answer.current?.focus();
  };
  useEffect(() => {
    if (appliesAtOnce && isCurrent && proposals.length > 0) void apply(proposals[0]);
  }, [reply]);
  return (
    <article aria-label={report.title}>
      {applied?.project === bench.work.value.project ? (
        <p class="notice news">{applied.news}</p>
      ) : (
        !isCurrent && <p class="notice">The scenario has changed since you asked. This answer is about it as it was.</p>
      )}
      <p ref={answer} class="answer" role="status" tabIndex={-1}>
        {report.answer}
      </p>
      {report.caveat && <p class="caveat">{report.caveat}</p>}
      <p class="soft">{report.basis}.</p>
      <div class="row">
        {isCurrent &&
          proposals.map((proposal, i) => (
            <Button key={proposal.text} class={i === 0 ? "main" : undefined} onClick={() => apply(proposal)}>
              Apply {proposal.text}
            </Button>
          ))}
        <Button onClick={() => exportReport(study, reply, "html")}>Export this report</Button>
        <Button onClick={() => exportReport(study, reply, "zip")}>Export its CSV files and charts</Button>
      </div>
      <Sections sections={sections} />
    </article>
  );
}

export function AskPanel(): VNode {
  const [chosen, setChosen] = useState<string>();
  const [asked, setAsked] = useState<Asked>();
  const asker = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isTuneWanted.value) return;
    if (chosen !== "tune") return setChosen("tune");
    asker.current?.form?.requestSubmit();
    asker.current?.focus();
    isTuneWanted.value = false;
  }, [isTuneWanted.value, chosen]);
  const outline = bench.answers.outline.value;
  const figures = bench.answers.figures.value;
  if (outline === undefined) return <p class="soft">There is nothing to ask until the scenario can be played.</p>;
  const offered = outline.questions.find((each) => each.study === chosen) ?? outline.questions[0];
  const { study } = offered;
  const menu = outline.questions.map((each) => ({ code: each.study, name: `${each.title} (${each.study})` }));

  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    const appliesAtOnce = isTuneWanted.value;
    await bench.settled();
    const begun = { study, edition: bench.edition.value, appliesAtOnce };
    const message = lackIn(form);
    if (message !== undefined) return setAsked({ ...begun, outcome: { problems: [{ message }] } });
    const question = questionIn(form, offered, figures?.metric.code ?? "win_rate");
    bench.answers.progress.question.value = 0;
    setAsked(begun);
    const outcome = await bench.engine.call("ask", bench.snapshot, { ...question, mayWiden: appliesAtOnce });
    setAsked((now) => (now === begun ? { ...begun, outcome } : now));
  };
  const cancel = (): void => {
    setAsked(undefined);
    asker.current?.focus();
  };
  const outcome = asked?.outcome;
  return (
    <>
      <form class="question" onSubmit={submit}>
        <label class="wide">
          Question
          <Select options={menu} value={study} onPick={setChosen} />
        </label>
        <Controls question={offered} outline={outline} hasGoals={(figures?.bands.length ?? 0) > 0} />
        {offered.takesMetric && (
          <p class="soft">It is judged by “{figures?.metric.name}”, the figure that is shown at the top.</p>
        )}
        <button ref={asker} type="submit" class="main">
          Find out
        </button>
      </form>
      {asked !== undefined && outcome === undefined && <TaskProgress task="question" onCancel={cancel} />}
      <Alert problems={outcome?.problems ?? []} />
      {asked && outcome?.value && <ReplyView {...asked} reply={outcome.value} />}
    </>
  );
}

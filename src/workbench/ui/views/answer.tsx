/** The answer: one figure that stays in view, and under it the headline, the goals and any errors. */
import type { VNode } from "preact";
import { grouped } from "../../../schema/limits.js";
import type { Figures } from "../../backend/live.js";
import { bench } from "../page-state.js";
import { Goals } from "./goals.js";
import { Alert, Problems } from "./notice.js";
import { asSentence } from "./parts.js";
import { AgainstPin } from "./pinned.js";
import { PlaysSideBySide } from "./plays.js";
import { Button, Select } from "./widgets.js";

function statusOf(figures: Figures | undefined, isCurrent: boolean): string {
  if (bench.problems.value.length > 0) return figures ? "Out of date: there is an error" : "There is an error";
  if (!isCurrent || figures === undefined) {
    if (bench.isStopped.value) return "Stopped, and out of date";
    const learning = bench.answers.learning.value;
    return learning && bench.isCurrent(learning) ? `Learning to play… ${learning.percent}\u00a0%` : "Playing…";
  }
  if (figures.runs === figures.allRuns) return `${grouped(figures.runs)} runs`;
  return `${grouped(figures.runs)} runs, ${bench.isStopped.value ? "stopped" : "sharpening…"}`;
}

export function MainFigure(): VNode {
  const figures = bench.answers.figures.value;
  const isCurrent = bench.isCurrent(figures);
  const isDone = (isCurrent && figures?.runs === figures?.allRuns) || bench.problems.value.length > 0;
  const plays = bench.answers.plays.value;
  const isLearning = bench.isCurrent(plays) && plays?.percent !== undefined && !plays.best && !plays.note;
  const difference = bench.work.value.pinned && figures?.difference;
  return (
    <section
      class="gauge"
      aria-label="The answer"
      aria-busy={!isCurrent}
      data-runs={isCurrent ? figures?.runs : undefined}
    >
      <div class={isCurrent ? "reading" : `reading stale ${isDone || bench.isStopped.value ? "void" : ""}`}>
        <span class="metric">{figures && asSentence(figures.metric.name)}</span>
        <strong class="level">{figures?.level ?? "…"}</strong>
        <span class="interval">{figures?.interval}</span>
        {difference && (
          <span class="difference">
            {difference.change && (
              <>
                <strong>{difference.change}</strong> ({difference.interval}),{" "}
              </>
            )}
            {difference.verdict} the pinned {difference.pinned}
          </span>
        )}
      </div>
      <div class="row status">
        <span class="soft">{statusOf(figures, isCurrent)}</span>
        <Button
          class={isDone && !isLearning ? "unneeded" : undefined}
          onClick={() => (bench.isStopped.value ? bench.follow() : bench.stop())}
        >
          {bench.isStopped.value ? "Play" : "Stop"}
        </Button>
      </div>
    </section>
  );
}

function Outcomes({ outcomes }: Figures): VNode {
  return (
    <div class="outcomes">
      <div class="bar" aria-hidden="true">
        {outcomes.map(({ name, share, colour }) => (
          <span key={name} style={{ flexGrow: share, background: colour }} />
        ))}
      </div>
      <ul class="row">
        {outcomes.map(({ name, text, colour }) => (
          <li key={name}>
            <span class="swatch" style={{ background: colour }} /> {name} {text}
          </li>
        ))}
      </ul>
    </div>
  );
}

function unbroken(text: string): string {
  return text.replaceAll(" %", "\u00a0%");
}

function Choices(): VNode {
  const { variant, metric, pinned } = bench.work.value;
  const { metrics = [], variants = [] } = bench.answers.outline.value ?? {};
  const canPin = bench.problems.value.length === 0;
  return (
    <div class="row choices">
      <label>
        Show{" "}
        <Select
          options={metrics}
          value={metrics.some(({ code }) => code === metric) ? metric : bench.answers.figures.value?.metric.code}
          onPick={(code) => bench.revise({ metric: code })}
        />
      </label>
      {(variants.length > 0 || variant !== undefined) && (
        <label>
          Variant{" "}
          <Select
            options={[{ code: "", name: "none" }, ...new Set([...variants, variant ?? []].flat())]}
            value={variant ?? ""}
            onPick={(name) => bench.revise({ variant: name || undefined })}
          />
        </label>
      )}
      <Button isOff={!canPin} onClick={() => bench.pin()}>
        {pinned ? "Pin this instead" : "Pin this version"}
      </Button>
      {pinned && <Button onClick={() => bench.revise({ pinned: undefined })}>Unpin</Button>}
    </div>
  );
}

export function AnswerSummary(): VNode {
  const figures = bench.answers.figures.value;
  const errors = bench.problems.value;
  const { warnings } = bench.answers;
  const isCurrent = bench.isCurrent(figures);
  return (
    <section class="summary" aria-label="The answer in words">
      <Alert lead="The scenario cannot be played as it is." problems={errors} />
      {figures && errors.length === 0 && (
        <div class={isCurrent ? "words" : "words stale"}>
          <p class="headline" role="status" aria-busy={!isCurrent || figures.runs < figures.allRuns}>
            {unbroken(figures.headline)}
          </p>
          {figures.caveat && <p class="caveat">{figures.caveat}</p>}
          {figures.outcomes.length > 0 && <Outcomes {...figures} />}
        </div>
      )}
      {figures && errors.length === 0 && (
        <>
          <PlaysSideBySide />
          <Goals {...figures} isCurrent={isCurrent} />
        </>
      )}
      <Choices />
      {bench.work.value.pinned && figures?.againstPin && errors.length === 0 && (
        <AgainstPin {...figures.againstPin} isCurrent={isCurrent} />
      )}
      {errors.length === 0 && warnings.length > 0 && (
        <details>
          <summary>{warnings.length === 1 ? "One thing" : `${warnings.length} things`} may be a slip</summary>
          <Problems problems={warnings} />
        </details>
      )}
    </section>
  );
}

/** How runs are lost: each cause with a run to watch, line by line. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StoryLine, StoryText } from "../../../report/model/story-lines.js";
import type { ReplayText } from "../../backend/replay-text.js";
import { bench } from "../page-state.js";
import { stacksOf, type TokenStack } from "../token-stacks.js";
import { Problems } from "./notice.js";
import { useAsked } from "./parts.js";
import { TableauView } from "./tableau.js";
import { Button, bringIntoView, Select } from "./widgets.js";

/** It opens to show its dice, if it has any. */
function Line({
  type,
  text,
  depth,
  details = [],
  isCurrent,
}: StoryText & Partial<StoryLine> & { isCurrent?: boolean }): VNode {
  const style = { "--depth": depth };
  if (details.length === 0)
    return (
      <p class={type} style={style} aria-current={isCurrent || undefined}>
        {text}
      </p>
    );
  return (
    <details>
      <summary class={type} style={style} aria-current={isCurrent || undefined}>
        {text}
      </summary>
      <div style={style}>
        {details.map((detail, i) => (
          <Line key={i} {...detail} />
        ))}
      </div>
    </details>
  );
}

/** For a screen reader, which is told after each line how those whom it changed now stand. */
function spoken({ title, state, health, marks }: TokenStack): string {
  return `${title}: ${[health, state === "standing" ? "" : state, ...marks].filter(Boolean).join(", ")}.`;
}

function Reader({ title, caveat, turningPoints, parts, maps, omitted }: ReplayText): VNode {
  const moments = parts.flatMap(({ lines }, part) => lines.map((line) => ({ line, part })));
  const last = moments.length - 1;
  const [at, setAt] = useState(0);
  const go = (to: number): void => setAt(Math.max(0, Math.min(last, to)));
  const startOf = (part: number): number =>
    part < parts.length ? moments.findIndex((each) => each.part === part) : last;
  const { line, part } = moments[at];
  const { fight, tokens = [], actor } = line.tableau ?? {};
  const earlier = moments[at - 1]?.line.tableau;
  const picture = stacksOf(tokens, earlier !== undefined && earlier.fight === fight ? earlier.tokens : [], actor);
  const onKeyDown = (event: KeyboardEvent): void => {
    const [PageUp, PageDown] = [startOf(part - 1), startOf(part + 1)];
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, PageUp, PageDown, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    go(to);
  };
  return (
    <article class="watching" aria-label={title} ref={bringIntoView}>
      <h2>{title}</h2>
      {caveat && <p class="caveat">{caveat}</p>}
      <fieldset aria-label="Step through the run" onKeyDown={onKeyDown}>
        <div class="row">
          <Button isOff={at === 0} onClick={() => go(at - 1)}>
            Back
          </Button>
          <Button class="main" isOff={at === last} onClick={() => go(at + 1)}>
            Next
          </Button>
          <Button isOff={at === last} onClick={() => go(startOf(part + 1))}>
            Next round
          </Button>
          <Select
            aria-label="Scene and round"
            options={parts.map((each, i) => ({ code: String(i), name: each.title }))}
            value={part}
            onPick={(code) => go(startOf(Number(code)))}
          />
        </div>
        <input
          type="range"
          aria-label="Line of the run"
          aria-valuetext={`${at + 1} of ${last + 1}, ${parts[part].title}`}
          max={last}
          value={at}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
      </fieldset>
      <p class="moment" aria-live="polite" aria-atomic="true">
        <span class="told">{line.text}</span>{" "}
        <span class="unseen">
          {picture.stacks
            .filter(({ isChanged }) => isChanged)
            .map(spoken)
            .join(" ")}
        </span>
      </p>
      <TableauView {...picture} map={maps.get(fight ?? "")} />
      <div class="story">
        {parts[part].lines.map((each, i) => (
          <Line key={`${part} ${i}`} {...each} isCurrent={each === line} />
        ))}
      </div>
      {omitted > 0 && part === parts.length - 1 && <p class="soft">The run goes on for {omitted} more events.</p>}
      <h3>How it goes</h3>
      <ul>
        {turningPoints.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </article>
  );
}

export function ReplayPanel(): VNode {
  const figures = bench.answers.figures.value;
  const isCurrent = bench.isCurrent(figures);
  const [picked, pick] = useState<{ run: number; text: string; edition: number }>();
  const replay = useAsked(() => picked && bench.engine.call("replay", bench.snapshot, picked.run), [picked]);
  const edition = bench.edition.value;
  const shown = picked?.edition === edition ? replay : undefined;
  return (
    <>
      <p class="soft">
        The commonest ways that a run ends, each with its share of all runs. Pick one to watch such a run.
      </p>
      <ul class={isCurrent ? "menu" : "menu stale"} inert={!isCurrent}>
        {figures?.stories.map(({ text, share, run }) => (
          <li key={text}>
            <Button
              class="row apart"
              aria-pressed={picked?.text === text && picked.edition === edition}
              onClick={() => pick({ run, text, edition })}
            >
              <span>{text}</span> <span class="figure">{share}</span>
            </Button>
          </li>
        ))}
      </ul>
      {shown?.value && <Reader key={shown.value.title} {...shown.value} />}
      {shown?.problems && <Problems problems={shown.problems} />}
    </>
  );
}

/** How runs are lost: each cause with a run to read, round by round. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { StoryLine, StoryText } from "../../../report/model/story-lines.js";
import type { ReplayText } from "../../backend/replay-text.js";
import { bench } from "../page-state.js";
import { Problems } from "./notice.js";
import { useAsked } from "./parts.js";
import { Button, Select } from "./widgets.js";

/** It opens to show its dice, if it has any. */
function Line({ type, text, depth, details = [] }: StoryText & Partial<StoryLine>): VNode {
  const style = { "--depth": depth };
  if (details.length === 0)
    return (
      <p class={type} style={style}>
        {text}
      </p>
    );
  return (
    <details>
      <summary class={type} style={style}>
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

function Reader({ title, caveat, turningPoints, parts, omitted }: ReplayText): VNode {
  const [at, setAt] = useState(0);
  return (
    <article aria-label={title}>
      <h2>{title}</h2>
      {caveat && <p class="caveat">{caveat}</p>}
      <ul>
        {turningPoints.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <div class="row">
        <Button isOff={at === 0} onClick={() => setAt(at - 1)}>
          Back
        </Button>
        <Select
          aria-label="Scene and round"
          options={parts.map((part, i) => ({ code: String(i), name: part.title }))}
          value={at}
          onPick={(code) => setAt(Number(code))}
        />
        <Button isOff={at >= parts.length - 1} onClick={() => setAt(at + 1)}>
          Next
        </Button>
        <Button isOff={at >= parts.length - 1} onClick={() => setAt(parts.length - 1)}>
          To the end
        </Button>
      </div>
      <div class="story" aria-live="polite">
        {parts[at]?.lines.map((line, i) => (
          <Line key={`${at} ${i}`} {...line} />
        ))}
      </div>
      {omitted > 0 && at === parts.length - 1 && <p class="soft">The run goes on for {omitted} more events.</p>}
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
        The commonest ways that a run ends, each with its share of all runs. Pick one to read such a run.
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

/** A slider or a choice for each param, and for any other path that is added. */
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { SliderCurve } from "../../backend/curves.js";
import type { KnobControl, Named } from "../../messages.js";
import { bench } from "../page-state.js";
import { ControlInput, shownValue } from "./control-input.js";
import { asSentence, useAsked } from "./parts.js";
import { Button } from "./widgets.js";

const MOST_FOUND = 12;

type SparklineProps = SliderCurve & { stops: string[]; value: string; label: string };

/** A curve as wide as its slider's track, so that each point lies under the position that it is for. */
function Sparkline({ points, least, most, stops, value, label }: SparklineProps): VNode {
  const x = (stop: string): number => (100 * stops.indexOf(stop)) / Math.max(1, stops.length - 1);
  const shown = points.filter((point) => stops.includes(point.value));
  const line = (some: SliderCurve["points"], end: "mean" | "low" | "high"): string =>
    some.map((point) => `${x(point.value)},${100 - (100 * (point[end] - least)) / (most - least || 1)}`).join(" ");
  const [first, last] = [shown[0], shown.at(-1)];
  return (
    <>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`${label}: ${shown.map((point) => `${point.text} at ${point.value}`).join("; ")}`}
      >
        <polygon class="spread" points={`${line(shown, "high")} ${line(shown.toReversed(), "low")}`} />
        <polyline points={line(shown, "mean")} />
        {stops.includes(value) && <line x1={x(value)} x2={x(value)} y1="0" y2="100" />}
      </svg>
      <div class="row apart soft" aria-hidden="true">
        {[first, last].map((point, i) => point && <span key={i}>{`${point.value}: ${point.brief}`}</span>)}
      </div>
    </>
  );
}

/** Fixes the answer's height during a drag. On a narrow screen it would push the slider from under the finger. */
function holdAnswerStill(): void {
  const parts = document.querySelectorAll<HTMLElement>(".gauge, .summary");
  for (const part of parts) part.style.setProperty("--held", `${part.getBoundingClientRect().height}px`);
  const held = new AbortController();
  const release = (): void => {
    held.abort();
    for (const part of parts) part.style.removeProperty("--held");
  };
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, release, { signal: held.signal });
}

/** Moves the focus from a button that is about to go to the box that adds knobs. */
function focusAdder({ target }: Event): void {
  (target as HTMLElement).closest("fieldset")?.querySelector<HTMLElement>(".adder input")?.focus();
}

function KnobView({ knob }: { knob: KnobControl }): VNode {
  const id = useId();
  const { code, name, meaning, stops, isAdded } = knob;
  const value = shownValue(knob);
  const curve = bench.answers.curves.value.get(code);
  const isMovedAlone = [...bench.wanted.value.keys()].every((path) => path === code);
  const isCurrent = curve?.version === bench.version.value && isMovedAlone && bench.problems.value.length === 0;
  const metric = bench.answers.figures.value?.metric.name;
  const remove = (event: Event): void => {
    focusAdder(event);
    bench.revise({ knobs: bench.work.value.knobs.filter((path) => path !== code) });
  };
  return (
    <div class="knob">
      <div class="row apart">
        <label for={id}>
          {asSentence(name)} {code !== name && <code>{code}</code>}
        </label>
        <div class="row">
          <ControlInput control={knob} {...(stops ? { "aria-label": `${name}, exactly` } : { id })} />
          {isAdded && (
            <Button aria-label={`Remove the knob for ${name}`} onClick={remove}>
              ✕
            </Button>
          )}
        </div>
      </div>
      <p class="soft">{asSentence(meaning)}</p>
      {stops && (
        <>
          <input
            id={id}
            type="range"
            min={0}
            max={stops.length - 1}
            value={stops.indexOf(value)}
            aria-valuetext={value}
            onPointerDown={holdAnswerStill}
            onInput={({ currentTarget }) => bench.set(code, stops[currentTarget.valueAsNumber])}
          />
          <div class={isCurrent ? "curve" : "curve stale"} aria-busy={!isCurrent}>
            {curve && <Sparkline {...curve} stops={stops} value={value} label={`${metric} by ${name}`} />}
          </div>
        </>
      )}
    </div>
  );
}

/** A text without its capitals and accents, to be searched. */
function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** The paths that have every word, plural or not. Those that have most of them in their own name come first. */
function matching(paths: (Named & { keywords: string })[], sought: string): Named[] {
  const words = plain(sought)
    .split(/[\s.]+/)
    .map((word) => word.replace(/(?<=...)['’]?s$/, ""));
  const countIn = (text: string): number => words.filter((word) => plain(text).includes(word)).length;
  return paths
    .filter(({ code, name, keywords }) => countIn(`${code} ${name} ${keywords}`) === words.length)
    .map(({ code, name }) => ({ code, name, count: countIn(`${code} ${name}`) }))
    .sort((a, b) => b.count - a.count);
}

/** Finds a path by its words or its code. */
function Adder(): VNode {
  const [sought, setSought] = useState("");
  const isSeeking = sought.trim() !== "";
  const paths = useAsked(
    () => (isSeeking ? bench.engine.call("paths", bench.snapshot) : undefined),
    [isSeeking, bench.edition.value],
  );
  const taken = bench.answers.outline.value?.knobs.map(({ code }) => code) ?? [];
  const matches = matching(paths?.value ?? [], sought);
  const found = matches.filter(({ code }) => !taken.includes(code));
  const add = (path: string, event: Event): void => {
    focusAdder(event);
    bench.revise({ knobs: [...bench.work.value.knobs, path] });
    setSought("");
  };
  return (
    <div class="adder">
      <label class="wide">
        Add a knob
        <input
          type="search"
          placeholder="hit points, armour, tactics…"
          value={sought}
          onInput={({ currentTarget }) => setSought(currentTarget.value)}
        />
      </label>
      <ul class="menu">
        {found.slice(0, MOST_FOUND).map(({ code, name }) => (
          <li key={code}>
            <Button onClick={(event) => add(code, event)}>
              {asSentence(name)} <code>{code}</code>
            </Button>
          </li>
        ))}
      </ul>
      <p class="soft" role="status">
        {isSeeking && paths && matches.length === 0 && "Nothing in this scenario has such a name."}
        {matches.length > 0 && found.length === 0 && "That is a knob already."}
        {found.length > MOST_FOUND && `${found.length - MOST_FOUND} more match. Add a word to narrow them.`}
      </p>
    </div>
  );
}

export function KnobsPanel(): VNode {
  const outline = bench.answers.outline.value;
  const metric = bench.answers.figures.value?.metric.name;
  return (
    <fieldset disabled={bench.problems.value.length > 0} aria-label="Knobs">
      {outline?.knobs.map((knob) => (
        <KnobView key={knob.code} knob={knob} />
      ))}
      {outline?.knobs.length === 0 && <p>There is no knob yet. Any of the scenario’s values can be made one:</p>}
      {metric && outline?.knobs.some(({ stops }) => stops) && (
        <p class="soft">Each curve is a rough look at “{metric}” across that slider, with the others where they are.</p>
      )}
      <Adder />
    </fieldset>
  );
}

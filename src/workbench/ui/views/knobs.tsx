/** A slider or a choice for each param, and for any other path that is added. */
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { SliderCurve } from "../../backend/curves.js";
import type { KnobControl } from "../../messages.js";
import { bench } from "../page-state.js";
import { ControlInput, shownValue } from "./control-input.js";
import { asSentence } from "./parts.js";
import { Picker } from "./picker.js";
import { Button } from "./widgets.js";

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

function KnobView({ knob }: { knob: KnobControl }): VNode {
  const id = useId();
  const { code, name, meaning, stops, isAdded } = knob;
  const value = shownValue(knob);
  const curve = bench.answers.curves.value.get(code);
  const isMovedAlone = [...bench.wanted.value.keys()].every((path) => path === code);
  const isCurrent = curve?.version === bench.version.value && isMovedAlone && bench.problems.value.length === 0;
  const metric = bench.answers.figures.value?.metric.name;
  const remove = () => bench.revise({ knobs: bench.work.value.knobs.filter((path) => path !== code) });
  return (
    <div class="knob">
      <div class="row apart">
        <label for={id}>
          {asSentence(name)} {code !== name && <code>{code}</code>}
        </label>
        <div class="row">
          <ControlInput control={knob} {...(stops ? { "aria-label": `${name}, exactly` } : { id })} />
          {isAdded && (
            <Button class="quiet" aria-label={`Remove the knob for ${name}`} onClick={remove}>
              ×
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

function addKnob(path: string): void {
  const isKnob = bench.answers.outline.value?.knobs.some(({ code }) => code === path);
  if (isKnob) bench.notice.value = { lead: "That is a knob already", problems: [] };
  else bench.revise({ knobs: [...bench.work.value.knobs, path] });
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
      <Picker label="Add a knob" offers={() => bench.engine.call("paths", bench.snapshot)} onPick={addKnob} />
    </fieldset>
  );
}

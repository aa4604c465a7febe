/** The scenario's goals as controls: each a figure and a band, with a button that tunes to them. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Figures } from "../../backend/live.js";
import { bench } from "../page-state.js";
import { isTuneWanted } from "./ask.js";
import { asSentence, useAsked } from "./parts.js";
import { Button } from "./widgets.js";

const MARKS = { met: "✓", missed: "✗", "too close to call": "?" };

type GoalProps = Figures["bands"][number] & { isCurrent: boolean; onRemoved(): void };

function GoalRow({ code, name, band, value, status, isCurrent, onRemoved }: GoalProps): VNode {
  // What is typed stays in the box while figures come in, until the band that it was typed over has gone.
  const [typed, setTyped] = useState<{ text: string; over: string }>();
  if (typed !== undefined && typed.over !== band) setTyped(undefined);
  const commit = async (text: string): Promise<void> => {
    const edition = bench.edition.value;
    await bench.change([{ goal: code, band: text }]);
    if (edition === bench.edition.value) setTyped(undefined);
  };
  const remove = async (): Promise<void> => {
    if (await bench.change([{ goal: code }])) onRemoved();
  };
  return (
    <li data-status={isCurrent ? status : undefined}>
      <label>
        <span>{asSentence(name)} should be</span>
        <input
          type="text"
          value={typed?.text ?? band}
          onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, over: band })}
          onChange={({ currentTarget }) => commit(currentTarget.value)}
        />
      </label>
      <span class="verdict">
        {isCurrent ? (
          <>
            <strong>
              <span aria-hidden="true">{MARKS[status]}</span> {asSentence(status)}
            </strong>{" "}
            {value.replaceAll(" %", "\u00a0%")}
          </>
        ) : (
          "…"
        )}
      </span>
      <Button class="quiet" aria-label={`Remove the goal for ${name}`} onClick={remove}>
        ×
      </Button>
    </li>
  );
}

function NewGoal({ taken, onClose }: { taken: string[]; onClose(): void }): VNode {
  const menu = useAsked(() => bench.engine.call("goalMenu", bench.snapshot), [bench.edition.value])?.value ?? [];
  const add = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const form = new FormData(event.target as HTMLFormElement);
    if (await bench.change([{ goal: String(form.get("figure")), band: String(form.get("band")) }])) onClose();
  };
  return (
    <form class="row new-goal" onSubmit={add}>
      <select name="figure" aria-label="The goal's figure">
        {menu.map(({ title, figures }, i) => (
          <optgroup key={i} label={title}>
            {figures
              .filter(({ code }) => !taken.includes(code))
              .map(({ code, name }) => (
                <option key={code} value={code}>
                  {asSentence(name)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <input type="text" name="band" aria-label="The goal's band" placeholder="70%, 2 to 4, at most 1" required />
      <button type="submit">Add</button>
    </form>
  );
}

export function Goals({ bands, variantsWithGoals, isCurrent }: Figures & { isCurrent: boolean }): VNode {
  const [isAdding, setAdding] = useState(false);
  const adder = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setAdding(false);
    adder.current?.focus();
  };
  return (
    <fieldset class="goals">
      <legend>Goals</legend>
      {bands.length > 0 && (
        <ul class="bands">
          {bands.map((goal, i) => (
            <GoalRow key={`${i} ${goal.code}`} {...goal} isCurrent={isCurrent} onRemoved={close} />
          ))}
        </ul>
      )}
      <div class="row">
        {bands.length > 0 && (
          <Button class="main" onClick={() => (isTuneWanted.value = true)}>
            Tune to the goals
          </Button>
        )}
        <button type="button" ref={adder} aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
          Add a goal
        </button>
        {variantsWithGoals.length > 0 && (
          <span class="soft">Tuning also keeps to the goals of these variants: {variantsWithGoals.join(", ")}.</span>
        )}
      </div>
      {isAdding && <NewGoal taken={bands.map(({ code }) => code)} onClose={close} />}
    </fieldset>
  );
}

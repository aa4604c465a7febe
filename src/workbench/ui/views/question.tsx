/** The controls that a study's form is made of, and the question that a filled-in form asks. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { OfferedQuestion } from "../../backend/asking.js";
import type { Outline } from "../../backend/live.js";
import type { Question } from "../../messages.js";
import { asSentence } from "./parts.js";
import { Select } from "./widgets.js";

interface Context {
  outline: Outline;
  /** Whether the scenario has bands of its own. */
  hasGoals: boolean;
}

type ControlProps = Context & { label: string };

/** The last knob that has a slider is ticked at first. */
function VariedKnobs({ outline: { knobs }, label }: Omit<ControlProps, "hasGoals">): VNode {
  const usual = knobs.findLast(({ stops }) => stops) ?? knobs.at(-1);
  return (
    <fieldset>
      <legend>{label}</legend>
      <input type="hidden" name="varies" />
      {knobs.length === 0 && <p>There is no knob to turn. Add one under Knobs.</p>}
      {knobs.map((knob) => (
        <div key={knob.code} class="row apart">
          <label>
            <input type="checkbox" name="vary" value={knob.code} defaultChecked={knob === usual} />{" "}
            {asSentence(knob.name)}
          </label>
          <input
            key={knob.range}
            type="text"
            name={`range ${knob.code}`}
            aria-label={`The values of ${knob.name}`}
            defaultValue={knob.range}
          />
        </div>
      ))}
    </fieldset>
  );
}

function RankedChoices({ outline, label }: ControlProps): VNode {
  const [choices, setChoices] = useState("tactics");
  const seats = outline.hasBuilds ? outline.members : [];
  const menu = [
    { code: "tactics", name: "every combination of tactics" },
    { code: "knobs", name: "the combinations of some knobs, as in a point-buy" },
    ...seats.map((name) => ({ code: `builds ${name}`, name: `every new character in the seat of ${name}` })),
  ];
  return (
    <>
      <label class="wide">
        {label}
        <Select name="choices" options={menu} value={choices} onPick={setChoices} />
      </label>
      {choices === "knobs" && (
        <>
          <VariedKnobs outline={outline} label="Knobs to combine" />
          <label class="wide">
            Only where (optional) <input type="text" name="where" placeholder="attack + agility <= 50" />
          </label>
        </>
      )}
    </>
  );
}

function GoalsNote({ hasGoals }: ControlProps): VNode {
  return <p>{hasGoals ? "It aims at the goals above." : "There are no goals yet. Add one under Goals, above."}</p>;
}

function PriceKnob({ outline, label }: ControlProps): VNode {
  return (
    <>
      <label class="wide">
        {label}
        <Select name="in" options={outline.knobs.filter(({ bounds }) => bounds).toReversed()} />
      </label>
      <label class="wide">
        Within the range (optional) <input type="text" name="within" placeholder="2..30" />
      </label>
    </>
  );
}

function OnlyPaths({ label }: ControlProps): VNode {
  return (
    <label class="wide">
      {label} <input type="text" name="only" spellcheck={false} placeholder="party, foes.ogre" />
    </label>
  );
}

const CONTROLS = { target: GoalsNote, vary: VariedKnobs, builds: RankedChoices, in: PriceKnob, only: OnlyPaths };

export function Controls({ question, ...context }: Context & { question: OfferedQuestion }): VNode[] {
  return Object.entries(question.controls ?? {}).map(([option, label]) => {
    const Control = CONTROLS[option as keyof typeof CONTROLS];
    return <Control key={`${question.study} ${option}`} label={label} {...context} />;
  });
}

/** What the form lacks, where the library would ask for it by a flag. */
export function lackIn(form: FormData): string | undefined {
  return form.has("varies") && !form.has("vary") ? "tick at least one knob." : undefined;
}

export function questionIn(form: FormData, { study, takesMetric }: OfferedQuestion, metric: string): Question {
  const text = (name: string): string | undefined => String(form.get(name) ?? "").trim() || undefined;
  const choices = text("choices");
  const range = text("within")?.replace(/^.*=/, "");
  const options = {
    metric: takesMetric ? metric : undefined,
    tactics: choices === "tactics",
    builds: choices?.match(/^builds (.*)/s)?.[1],
    vary: Object.fromEntries(form.getAll("vary").map((path) => [path, text(`range ${path}`) ?? ""])),
    where: text("where"),
    // A comma inside quotes is part of a name.
    only: text("only")?.match(/(?:"[^"]*"|[^,\s])(?:"[^"]*"|[^,])*/g) ?? undefined,
    in: range === undefined ? text("in") : `${text("in")}=${range}`,
  };
  return { study, options };
}

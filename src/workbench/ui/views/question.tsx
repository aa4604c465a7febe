/** The form of each study, and the question that a filled-in form asks. */
import type { VNode } from "preact";
import type { Knob, Outline, Question } from "../../messages.js";
import { sentence } from "./parts.js";

interface Context {
  outline: Outline;
  /** Whether the scenario has bands of its own. */
  hasGoals: boolean;
}

/** The first `ticked` that have a range are varied unless the reader says otherwise. */
function Varying({ knobs, ticked, legend }: { knobs: Knob[]; ticked: number; legend: string }): VNode {
  const usual = knobs.filter(({ stops }) => stops).slice(-ticked);
  return (
    <fieldset>
      <legend>{legend}</legend>
      {knobs.length === 0 && <p>There is no knob to turn. Add one under Knobs.</p>}
      {knobs.map((knob) => (
        <div key={knob.code} class="row apart">
          <label>
            <input type="checkbox" name="vary" value={knob.code} defaultChecked={ticked > 0 && usual.includes(knob)} />{" "}
            {sentence(knob.name)}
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

const WHERE = (
  <label class="wide">
    Only where (optional) <input type="text" name="where" placeholder="attack + agility <= 50" />
  </label>
);

export const STUDIES: Record<Question["study"], { title: string; form(context: Context): VNode | null }> = {
  tune: {
    title: "Which values meet my goals?",
    form: ({ outline, hasGoals }) => (
      <>
        <label class="wide">
          Goals, parted by commas{hasGoals && ". Leave it empty for the scenario's own"}
          <input
            type="text"
            name="target"
            defaultValue={hasGoals ? "" : "win_rate=70%"}
            placeholder="win_rate=70%..80%, deaths=..1"
          />
        </label>
        <Varying knobs={outline.knobs} ticked={1} legend="Knobs that it may turn" />
      </>
    ),
  },
  sweep: {
    title: "How do the odds move with some knobs?",
    form: ({ outline }) => <Varying knobs={outline.knobs} ticked={1} legend="Knobs to sweep" />,
  },
  sensitivity: { title: "What does the result rest on?", form: () => null },
  compare: { title: "How do the variants compare?", form: () => null },
  rank: {
    title: "Which choices are best?",
    form: ({ outline }) => (
      <>
        <label class="wide">
          Rank
          <select name="choices">
            <option value="tactics">every combination of tactics</option>
            <option value="knobs">the combinations of the knobs that are ticked below</option>
            {outline.hasBuilds &&
              outline.members.map((name) => (
                <option key={name} value={`builds ${name}`}>
                  every new character in the seat of {name}
                </option>
              ))}
          </select>
        </label>
        <Varying knobs={outline.knobs} ticked={0} legend="Knobs, for a point-buy" />
        {WHERE}
      </>
    ),
  },
  worth: {
    title: "What is each member and item worth?",
    form: ({ outline }) => (
      <label class="wide">
        Priced in the knob
        <select name="in">
          {outline.knobs
            .filter(({ bounds }) => bounds)
            .toReversed()
            .map(({ code, name }) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
        </select>
      </label>
    ),
  },
};

export function questionIn(form: FormData, study: Question["study"], metric: string): Question {
  const text = (name: string): string | undefined => String(form.get(name) ?? "").trim() || undefined;
  const vary = Object.fromEntries(form.getAll("vary").map((path) => [path, text(`range ${path}`) ?? ""]));
  if (study === "tune") return { study, options: { vary, target: text("target")?.split(/(?:, +|; *|,(?=\p{L}))/u) } };
  const choices = text("choices");
  if (choices === "tactics") return { study, options: { metric, tactics: true } };
  if (choices?.startsWith("builds ")) return { study, options: { metric, builds: choices.replace("builds ", "") } };
  return { study, options: { metric, vary, where: text("where"), in: text("in") } };
}

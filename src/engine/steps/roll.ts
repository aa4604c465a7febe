import type { Compiler } from "../compiler.js";
import { stepKind } from "../compiler.js";
import { findKeyword, foldName, nearest, quoted } from "../names.js";
import { sharedRules } from "../scenario-fields.js";
import { declarations, key, optional, percent, record, required, steps, type Values } from "../shape.js";
import * as story from "../story.js";

const outcomeFields = {
  percent: optional(percent, "its chance; the encounter table's outcomes have a default"),
  steps: key(steps, [], "steps that it leads to"),
};
type Outcomes = Map<string, Values<typeof outcomeFields>>;

const NEUTRAL = "neutral";
const FACES = 100;
/** Where each outcome begins on the printed encounter table. */
const PRINTED_FROM: Readonly<Record<string, number>> = { boss: 1, humans: 2, zombies: 11, military: 50, good: 80 };

function namesOf(outcomes: Outcomes): string[] {
  const names = [...outcomes.keys()];
  return names.some((name) => foldName(name) === NEUTRAL) ? names : [...names, NEUTRAL];
}

export const rollStep = stepKind({
  meaning: "one d100 picks an outcome, whose steps run",
  fields: { outcomes: required(declarations(record(outcomeFields)), "the outcomes; what is left over is neutral") },
  results: ({ outcomes }) => namesOf(outcomes),
  compile({ outcomes }, compiler) {
    const { run } = compiler;
    const names = namesOf(outcomes);
    const table = layOutTable(outcomes, names, compiler);
    const actions = names.map((name, outcome) =>
      compiler.branch(outcomes.get(name)?.steps ?? [], table.includes(outcome)),
    );
    const facesOf = names.map((_, outcome) => table.flatMap((entry, face) => (entry === outcome ? [face + 1] : [])));
    return (stream) => {
      const face = run.dice.roll(FACES);
      const outcome = table[face - 1];
      run.countResult(outcome);
      if (run.trace !== null) story.outcomeRolled(run.trace, face, names[outcome], facesOf[outcome]);
      actions[outcome](stream);
    };
  },
});

/** The outcome for each face of the d100. */
function layOutTable(outcomes: Outcomes, names: readonly string[], compiler: Compiler): number[] {
  const neutral = names.findIndex((name) => foldName(name) === NEUTRAL);
  const percents = names.map((name, index) => (index === neutral ? 0 : percentOf(name, outcomes, compiler)));
  const total = percents.reduce((sum, part) => sum + part, 0);
  const neutralSpec = outcomes.get(names[neutral]);
  if (total > FACES) {
    compiler.checks.refuse(outcomes, undefined, `the percents add up to ${total}. Lower them to 100 or less.`);
  } else if (neutralSpec?.percent !== undefined && neutralSpec.percent !== FACES - total) {
    const message = `neutral gets what the other outcomes leave over, which is ${FACES - total}. Remove its percent.`;
    compiler.checks.refuse(neutralSpec, "percent", message);
  }

  const asPrinted = names.every((name, index) => index === neutral || percents[index] === printedPercent(name));
  const table = new Array<number>(FACES).fill(neutral);
  let next = 0;
  percents.forEach((part, outcome) => {
    const from = asPrinted && outcome !== neutral ? PRINTED_FROM[foldName(names[outcome])] - 1 : next;
    table.fill(outcome, from, from + part);
    next += part;
  });
  return table;
}

function printedPercent(name: string): unknown {
  const { shape } = sharedRules.encounters;
  return shape.type === "record" ? shape.fields[foldName(name)]?.fallback : undefined;
}

function percentOf(name: string, outcomes: Outcomes, { spec, checks }: Compiler): number {
  const given = outcomes.get(name)?.percent;
  if (given !== undefined) return given;
  const defaults: Readonly<Record<string, number>> = spec.rules.encounters;
  const known = findKeyword(name, defaults);
  if (known !== undefined) return defaults[known];
  const guess = nearest(name, [...Object.keys(defaults), NEUTRAL]);
  checks.refuse(
    outcomes,
    name,
    `the outcome ${quoted(name)} needs a percent.${guess ? ` Did you mean "${guess}"?` : ""}`,
  );
  return 0;
}

import { findKeyword, foldName, nearest, quoted } from "../../schema/messages.js";
import { declarations, key, optional, percent, record, required, steps, type Values } from "../../schema/shape.js";
import { type Compiler, type StepKind, stepKind } from "../compile/compiler.js";
import * as story from "../play/story.js";

const outcomeFields = {
  percent: optional(percent, "its chance; the encounter table's outcomes have a default"),
  steps: key(steps, [], "steps that it leads to"),
};
type Outcomes = ReadonlyMap<string, Values<typeof outcomeFields>>;

const NEUTRAL = "neutral";
const FACES = 100;

/** A game's printed table, whose outcomes need no `percent`. */
export interface OutcomeTable {
  /** Each outcome's first face and its percent, as printed. */
  printed: Readonly<Record<string, { from: number; percent: number }>>;
  /** The percents as a scenario's rules have them. */
  percents(rules: object): Readonly<Record<string, number>>;
}

function namesOf(outcomes: Outcomes): string[] {
  const names = [...outcomes.keys()];
  return names.some((name) => foldName(name) === NEUTRAL) ? names : [...names, NEUTRAL];
}

export function rollStep(known: OutcomeTable = { printed: {}, percents: () => ({}) }): StepKind {
  return stepKind({
    meaning: "one d100 picks an outcome, whose steps run",
    fields: { outcomes: required(declarations(record(outcomeFields)), "the outcomes; what is left over is neutral") },
    results: ({ outcomes }) => namesOf(outcomes),
    compile({ outcomes }, compiler) {
      const { dice, ledger, trace } = compiler.referee;
      const names = namesOf(outcomes);
      const table = layOutTable(outcomes, names, known, compiler);
      const actions = names.map((name, outcome) =>
        compiler.branch(outcomes.get(name)?.steps ?? [], table.includes(outcome)),
      );
      const facesOf = names.map((_, outcome) => table.flatMap((entry, face) => (entry === outcome ? [face + 1] : [])));
      return (stream) => {
        const face = dice.roll(FACES);
        const outcome = table[face - 1];
        ledger.countResult(outcome);
        if (trace !== null) story.outcomeRolled(trace, face, names[outcome], facesOf[outcome]);
        actions[outcome](stream);
      };
    },
  });
}

/** The outcome for each face of the d100. */
function layOutTable(outcomes: Outcomes, names: readonly string[], known: OutcomeTable, compiler: Compiler): number[] {
  const defaults = known.percents(compiler.referee.spec.rules);
  const neutral = names.findIndex((name) => foldName(name) === NEUTRAL);
  const percents = names.map((name, index) => (index === neutral ? 0 : percentOf(name, outcomes, defaults, compiler)));
  const total = percents.reduce((sum, part) => sum + part, 0);
  const neutralSpec = outcomes.get(names[neutral]);
  if (total > FACES) {
    compiler.checks.refuse(outcomes, undefined, `the percents add up to ${total}. Lower them to 100 or less.`);
  } else if (neutralSpec?.percent !== undefined && neutralSpec.percent !== FACES - total) {
    const message = `neutral gets what the other outcomes leave over, which is ${FACES - total}. Remove its percent.`;
    compiler.checks.refuse(neutralSpec, "percent", message);
  }

  const rows = names.map((name) => known.printed[foldName(name)]);
  const asPrinted = rows.every((row, index) => index === neutral || percents[index] === row?.percent);
  const table = new Array<number>(FACES).fill(neutral);
  let next = 0;
  percents.forEach((part, outcome) => {
    const from = asPrinted && outcome !== neutral ? rows[outcome].from - 1 : next;
    table.fill(outcome, from, from + part);
    next += part;
  });
  return table;
}

function percentOf(
  name: string,
  outcomes: Outcomes,
  defaults: Readonly<Record<string, number>>,
  { checks }: Compiler,
): number {
  const given = outcomes.get(name)?.percent;
  if (given !== undefined) return given;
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

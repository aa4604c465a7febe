import { sumSimple } from "simple-statistics";
import { findKeyword, foldName, nearest, quoted } from "../../schema/messages.js";
import { declarations, key, optional, percent, record, required, steps, type Values } from "../../schema/shape.js";
import { type StepKind, stepKind } from "../compile/compiler.js";
import * as story from "../play/story.js";
import { fact } from "../script/facts.js";
import type { Narrator } from "../script/narrator.js";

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
    words({ outcomes }, narrator) {
      const names = namesOf(outcomes);
      const table = layOutTable(outcomes, names, known, narrator);
      const firstFace = (outcome: number): number => (table.includes(outcome) ? table.indexOf(outcome) : FACES);
      const inOrder = [...names.entries()].sort(([a], [b]) => firstFace(a) - firstFace(b));
      const branches = inOrder.map(([outcome, name]) => {
        const steps = outcomes.get(name)?.steps ?? [];
        const faces = facesInWords(table, outcome);
        if (faces === "") return { lead: `On no roll (${name})`, steps };
        return { lead: `On ${faces}${outcomes.has(name) ? ` (${name})` : ""}`, steps, otherwise: "Nothing happens." };
      });
      return { kind: "Table", facts: [fact("Roll", "1d100.")], branches };
    },
    compile({ outcomes }, compiler) {
      const { checks } = compiler;
      const { dice, runTotals, trace, spec } = compiler.runtime;
      const names = namesOf(outcomes);
      const table = layOutTable(outcomes, names, known, { checks, scenario: spec });
      const actions = names.map((name, outcome) =>
        compiler.branch(outcomes.get(name)?.steps ?? [], table.includes(outcome)),
      );
      return (stream) => {
        const face = dice.roll(FACES);
        const outcome = table[face - 1];
        runTotals.countResult(outcome);
        if (trace !== null) story.outcomeRolled(trace, face, names[outcome], facesInWords(table, outcome));
        actions[outcome](stream);
      };
    },
  });
}

/** "36–49, 51–79". */
function facesInWords(table: readonly number[], outcome: number): string {
  const spans = table.flatMap((entry, first) => {
    if (entry !== outcome || table[first - 1] === outcome) return [];
    let last = first;
    while (table[last + 1] === outcome) last++;
    return last === first ? `${first + 1}` : `${first + 1}–${last + 1}`;
  });
  return spans.join(", ");
}

type Reader = Pick<Narrator, "checks" | "scenario">;

/** The outcome for each face of the d100. */
function layOutTable(outcomes: Outcomes, names: readonly string[], known: OutcomeTable, reader: Reader): number[] {
  const defaults = known.percents(reader.scenario.rules);
  const neutral = names.findIndex((name) => foldName(name) === NEUTRAL);
  const percents = names.map((name, index) => (index === neutral ? 0 : percentOf(name, outcomes, defaults, reader)));
  const total = sumSimple(percents);
  const neutralSpec = outcomes.get(names[neutral]);
  if (total > FACES) {
    reader.checks.refuse(outcomes, undefined, `the percents add up to ${total}. Lower them to 100 or less.`);
  } else if (neutralSpec?.percent !== undefined && neutralSpec.percent !== FACES - total) {
    const message = `neutral gets what the other outcomes leave over, which is ${FACES - total}. Remove its percent.`;
    reader.checks.refuse(neutralSpec, "percent", message);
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
  { checks }: Reader,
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

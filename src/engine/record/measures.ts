/** A scenario's own metrics: how each is declared, and how it is taken without a trace on the run. */
import { Dice } from "../../dice/dice.js";
import { branch, branchByName } from "../../dice/hash.js";
import type { Checks } from "../../schema/checks.js";
import { type Formula, isCondition, listsFaces, printSigned, type Term, termsIn } from "../../schema/expression.js";
import type { MeasureSpec } from "../../schema/measures.js";
import { foldKeyword, foldName, InputError, quoted } from "../../schema/messages.js";
import type { Tally } from "../../stats/tally.js";
import type { RuleCompiler } from "../compile/rule-compiler.js";
import type { Runtime } from "../play/runtime.js";
import type { ScenarioSpec } from "../scenario-fields.js";
import type { Gauge, Metric } from "./metric.js";
import { OUTCOMES } from "./outcome.js";

/** The words that `tolerance` and the `where` of a replay take beside the names of metrics. */
const KEYWORDS = ["rates", "means", "outcome", ...OUTCOMES];

/** No visit to a step branches from this stream, which is for the end of a run. */
const AT_THE_END = -1;

export function measureMetrics({ measures }: ScenarioSpec): Metric[] {
  return [...(measures ?? [])].map(([name, { is, better }]) => {
    const isRate = isCondition(is.term) === true;
    return {
      name,
      label: isRate ? `chance of "${name}"` : name,
      kind: isRate ? "rate" : "mean",
      meaning: `${printSigned(is.term)}, as a run ends`,
      better,
      isMeasure: true,
      isSigned: mayBeNegative(is.term) || undefined,
    };
  });
}

/** False only where the form of a term rules it out. A stat may be below 0, and a supply or a count may not. */
function mayBeNegative(term: Term): boolean {
  switch (term.type) {
    case "number":
      return term.value < 0;
    case "aggregate":
      return true;
    case "dice":
      return listsFaces(term.sides) && term.sides.some((face) => face < 0);
    case "operation":
      return term.operator === "-" || (!isCondition(term) && [term.left, term.right].some(mayBeNegative));
    case "extreme":
      return term.pick === "min" ? term.operands.some(mayBeNegative) : term.operands.every(mayBeNegative);
    case "choice":
      return mayBeNegative(term.ifTrue) || mayBeNegative(term.ifFalse);
    default:
      return false;
  }
}

function readsFoes({ is }: MeasureSpec, { party }: ScenarioSpec): boolean {
  const ofParty = new Set(["members", ...party.map(({ name }) => name)].map(foldName));
  return termsIn(is.term).some((term) =>
    "group" in term ? !ofParty.has(foldName(term.group)) : term.type === "reading" && foldName(term.name) === "killed",
  );
}

/** `metrics` and `gauges` are all the others that the scenario has. */
export function checkMeasureNames(
  { measures = new Map() }: ScenarioSpec,
  metrics: readonly Metric[],
  gauges: readonly string[],
  checks: Checks,
): void {
  const taken = new Map<string, string>([
    ...KEYWORDS.map((word) => [word, "a keyword"] as const),
    ...gauges.map(
      (name) => [foldKeyword(name), `${quoted(name)}, which reports already follow along the chain`] as const,
    ),
    ...metrics.flatMap(({ name, label }) =>
      [label, name].map((each) => [foldKeyword(each), `the metric ${name}`] as const),
    ),
  ]);
  for (const name of measures.keys()) {
    const clash = taken.get(foldKeyword(name));
    const refuse = (why: string): void => checks.refuse(measures, name, `the measure ${quoted(name)} ${why}`);
    if (clash !== undefined) refuse(`collides with ${clash}. Rename it.`);
    else if (/[.,="]|^['“‘]|^[\d\s]*$/.test(name))
      refuse("could not be typed in a path or a target. Name it in words, with no dot, comma, = or quote.");
    taken.set(foldKeyword(name), `the measure ${quoted(name)}`);
  }
}

interface Taker {
  readonly name: string;
  readonly formula: Formula;
  /** Tells its dice from those of any other measure. */
  readonly salt: number;
}

export class Measures {
  /** Reads each measure as a run ends. */
  readonly atTheEnd: Gauge<null>[];
  /** Those that are also taken on arriving at a step. They are the last of the layout's gauges. */
  readonly alongChain: Taker[] = [];
  private readonly setAside = new Dice();

  constructor(
    private readonly runtime: Runtime,
    language: RuleCompiler,
  ) {
    const { spec } = runtime;
    this.atTheEnd = [...(spec.measures ?? [])].map(([name, measure]) => {
      const taker = { name, formula: language.measure(name, measure.is), salt: branchByName(0, foldName(name)) };
      if (!readsFoes(measure, spec)) this.alongChain.push(taker);
      return { name, read: () => this.take(taker, AT_THE_END) };
    });
  }

  /** `end` is the column after the step's last gauge, and `visit` is the stream of this visit to it. */
  arrive(arrivals: Tally, end: number, visit: number): void {
    const { alongChain } = this;
    for (let i = 0; i < alongChain.length; i++) {
      try {
        arrivals.add(end - alongChain.length + i, this.take(alongChain[i], visit));
      } catch (error) {
        // It has no value yet, as when it divides by a supply that is still 0. Only the end of the run must give one.
        if (!(error instanceof InputError)) throw error;
      }
    }
  }

  /** Whatever it rolls, itself or through a stat, it rolls on a stream of its own. */
  private take({ formula, salt }: Taker, stream: number): number {
    const { abilities } = this.runtime;
    if (abilities === null) return formula();
    this.setAside.takePlaceOf(abilities.dice);
    abilities.beginStream(branch(~stream, salt));
    try {
      return formula();
    } finally {
      abilities.dice.takePlaceOf(this.setAside);
    }
  }
}

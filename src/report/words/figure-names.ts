/** What a game master calls the numbers that come out of a scenario. */
import type { Metric } from "../../engine/record/metric.js";
import { childPath, splitPath } from "../../scenario/compose/path.js";
import { figureAt, type NamedFigure } from "../../scenario/expect/figures.js";
import { variantsOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { memoised } from "../../schema/collections.js";
import { gather } from "../../schema/messages.js";
import type { ReportTerm } from "../model/report.js";

export const IN_VARIANT = " in the variant ";

/** Of a metric, or of a breakdown's column. */
export function declaredTerm({ name, label, meaning }: Metric): ReportTerm {
  return { name: label, code: name, meaning };
}

export type FigureDeclaration = Omit<NamedFigure, "path" | "from">;

/**
 * The declaration of a metric, or of any figure that `expect` takes. Undefined if the scenario lacks the figure, as it
 * may one of a baseline's or of a varied value's.
 */
export function declarationIn(scenario: Scenario, figure: string): FigureDeclaration | undefined {
  const { layout } = scenario;
  const metric = layout.metrics.find(({ name }) => name === figure);
  if (metric !== undefined) return metric;
  const [first, variant] = gather([], () => splitPath(figure)) ?? [];
  const prefix = `${childPath("variants", variant?.text ?? "")}.`;
  if (first?.text !== "variants" || !figure.startsWith(prefix)) return gather([], () => figureAt(figure, layout));
  const own = figure.slice(prefix.length);
  // A variant may bring a member, a step or a supply of its own.
  const found =
    declarationIn(scenario, own) ??
    declarationIn(gather([], () => variantsOf(scenario).get(variant.text)) ?? scenario, own);
  return found && { ...found, label: `${found.label}${IN_VARIANT}${variant.text}` };
}

/** `party.Ana.death_rate` is "Ana's chance of dying". */
export function figureTerm(scenario: Scenario, figure: string): ReportTerm {
  const found = declarationIn(scenario, figure);
  if (found === undefined) return { name: figure };
  if (!found.isMeasure) return declaredTerm({ ...found, name: figure });
  // A measure's label has its name in it, so there is nothing else to type.
  return { name: found.label, meaning: measureMeanings(scenario).get(figure) ?? found.meaning };
}

const measureMeanings = memoised((scenario: Scenario) => {
  const measures = scenario.rulesInWords().filter(({ kind }) => kind === "measure");
  return new Map(measures.map(({ name, text }) => [name, text.replace(/\.$/, "")]));
});

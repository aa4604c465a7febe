/** A scenario's figures, paths and values, and a host's options and commands, as they stand in a report. */
import type { Metric } from "../../engine/record/metric.js";
import type { Reword } from "../../scenario/option-mentions.js";
import { parseNumber } from "../../scenario/parse/numbers.js";
import type { Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { getOrMake } from "../../schema/collections.js";
import type { Value } from "../../study/shared/axes.js";
import type { Combination } from "../../study/shared/candidate.js";
import type { Precision } from "../../study/shared/stopping.js";
import { capitalised, counted, exact, nameWithVariant } from "../model/phrases.js";
import { type CommandOffer, type Label, labelText, type ReportTerm } from "../model/report.js";
import { declarationIn, figureTerm, IN_VARIANT } from "./figure-names.js";
import { isCryptic, type PathTerm, pathTerm, settingAt } from "./path-names.js";

const FLAGS = new Map([
  ["true", "yes"],
  ["false", "no"],
]);

export class Words {
  /** A cache, since a grid names the same few paths at each of its points. */
  private readonly paths = new Map<string, { term: PathTerm; setting?: Setting }>();

  /** A host that has no command line gives no `offer`. */
  constructor(
    readonly scenario: Scenario,
    readonly reword: Reword = (sentence) => sentence,
    readonly offer: CommandOffer = () => [],
  ) {}

  /** The scenario's name, with the variant that is played. */
  get name(): string {
    return nameWithVariant(this.scenario.name, this.scenario.source.variant);
  }

  figure(figure: string): ReportTerm {
    return figureTerm(this.scenario, figure);
  }

  kind(figure: string): Metric["kind"] {
    return declarationIn(this.scenario, figure)?.kind ?? "mean";
  }

  /** The end of a figure that is plainly better for the party, if one is. */
  better(figure: string): Metric["better"] {
    return declarationIn(this.scenario, figure)?.better;
  }

  /** A figure's name with its unit: "chance of winning", or "deaths per run". */
  measure(figure: string): string {
    const { name } = this.figure(figure);
    const { kind, percentile, leftOf, isMeasure } = declarationIn(this.scenario, figure) ?? {};
    if (kind !== "mean" || percentile !== undefined || leftOf !== undefined || isMeasure) return name;
    const [own, ...variant] = name.split(IN_VARIANT);
    return [`${own} per run`, ...variant].join(IN_VARIANT);
  }

  /** A figure as the singular subject of a sentence: "the chance of winning". */
  subject(figure: string): string {
    return this.measure(figure).replace(/^(chance|median|\w+ percentile) of /, "the $&");
  }

  /** The subject, with what one types for it: "the chance of winning (win_rate)". */
  typedSubject(figure: string): string {
    const { name } = this.figure(figure);
    return name === figure || declarationIn(this.scenario, figure)?.isMeasure
      ? this.subject(figure)
      : `${this.subject(figure)} (${figure})`;
  }

  axis(figure: string): string {
    return capitalised(this.typedSubject(figure).replace(/^the /, ""));
  }

  path(path: string): PathTerm {
    return this.known(path).term;
  }

  /** A path's name for a title. It is the caption only if the name says too little alone. */
  title(path: string): string {
    const { name, standsFor } = this.path(path);
    return standsFor !== undefined && isCryptic(name) ? this.caption(path) : name;
  }

  /** A path's name for an axis, followed by what one types or by what the param stands for. */
  caption(path: string): string {
    const { name, code, standsFor: aside = code } = this.path(path);
    return aside === undefined || aside === name ? name : `${name} (${aside})`;
  }

  /** A path's name, with what one types to set it: "Ana's Survival (party.Ana.survival)". */
  typed(path: string): string {
    const { term, setting } = this.known(path);
    // A rule goes by its meaning, which may be a whole clause.
    if (setting?.meaning === term.name && setting.path.startsWith("rules.")) return `the rule "${term.name}" (${path})`;
    const isBare = setting?.isParam || !/^\p{Ll}/u.test(term.name) || /^(the|an?|every|wh\w+|how) /.test(term.name);
    return `${isBare ? "" : "the "}${labelText(term)}`;
  }

  value(path: string, value: Value | null | undefined): string {
    const text = String(value ?? "nothing");
    const takes = this.known(path).setting?.shape.type;
    if (takes === "list" && /^\[[^[{]*\]$/.test(text)) return text.slice(1, -1) || "none";
    if (takes === "flag") return FLAGS.get(text) ?? text;
    const isExpression = (takes === "amount" || takes === "condition") && parseNumber(text) === undefined;
    return isExpression && value !== null && value !== undefined ? this.scenario.inWords(text) : text;
  }

  /** A value for a table, with what one types for it if that differs. */
  cell(path: string, value: Value): Label {
    const [name, code] = [this.value(path, value), String(value)];
    return name === code ? name : { name, code };
  }

  /** "horde = 5, Ana's Survival = d8". */
  values(values: Combination): string {
    return Object.entries(values)
      .map(([path, value]) => `${this.path(path).name} = ${this.value(path, value)}`)
      .join(", ");
  }

  /** As `values`, with the paths that one types to set them. */
  typedValues(values: Combination): string {
    return Object.entries(values)
      .map(([path, value]) => `${this.typed(path)} = ${this.value(path, value)}`)
      .join(", ");
  }

  /** Says so if the cap on runs came before the precision that was asked for. `subject` names the metric. */
  precisionNote(precision: Omit<Precision, "metric"> | undefined, subject: string): string | undefined {
    if (precision === undefined || precision.reached) return undefined;
    return `The cap of ${counted(precision.cap, "run")} came before a precision of ${exact(precision.goal, "rate")} in ${subject}. ${this.reword("Raise it with `runs`.")}`;
  }

  private known(path: string) {
    const { scenario, paths } = this;
    return getOrMake(paths, path, () => ({ term: pathTerm(scenario, path), setting: settingAt(scenario, path) }));
  }
}

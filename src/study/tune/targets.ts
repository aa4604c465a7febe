/** Reading what a tuning is to meet: its targets, or else the scenario's `expect`. */
import { floorOf } from "../../engine/record/metric.js";
import { childPath, splitAssignment } from "../../scenario/compose/path.js";
import type { Variant } from "../../scenario/compose/variants.js";
import { type Band, type Expectation, expectationsIn } from "../../scenario/expect/bands.js";
import { expectationsOf } from "../../scenario/load.js";
import { optionPlace } from "../../scenario/option-mentions.js";
import { parseLevel, plainSigns } from "../../scenario/parse/numbers.js";
import { printable, treeOf } from "../../scenario/parse/tree.js";
import { refuseAll, type Scenario } from "../../scenario/scenario.js";
import { groupsOf } from "../../schema/collections.js";
import { gather, isSameName, type Problem, refusal } from "../../schema/messages.js";
import { type Axis, axesOf } from "../shared/axes.js";
import type { Goal, TuneOptions } from "./tuning.js";

/** A goal, and where its figure is to be found. */
export interface TunedGoal extends Goal {
  /** The metric or figure in the scenario or variant that it is about, without its percentile. */
  path: string;
  variant?: Variant;
  percentile?: number;
}

/** A band, or a plain value. */
interface Target extends Expectation {
  value?: number;
}

export interface TuneTask {
  targets: Target[];
  /** The axes of `for`, and those of `vary`. */
  cases: Axis[];
  axes: Axis[];
}

export function taskOf(scenario: Scenario, options: TuneOptions): TuneTask {
  const written = [options.target ?? []].flat();
  const given = parseTargets(written, scenario);
  const [cases, axes] = axesOf(scenario, { for: options.for, vary: options.vary });
  if (axes.length === 0) throw refusal("tuning needs something to vary, as in `vary` horde=2..12.");
  return { targets: written.length > 0 ? given : expectedTargets(scenario, cases.length > 0), cases, axes };
}

export function variantsWithGoals({ targets }: TuneTask): string[] {
  return targets.flatMap(({ variant }) => variant ?? []);
}

/** Reads each target as `expect` would. */
function parseTargets(written: readonly string[], scenario: Scenario): Target[] {
  const variants = scenario.variantsWithBands();
  const withoutBands = variants.map((variant) => ({ ...variant, overrides: [] }));
  const layoutOf = (variant?: Variant) => {
    const overrides = variants.find(({ name }) => name === variant?.name)?.overrides;
    return (overrides === undefined ? scenario : scenario.with(overrides)).layout;
  };
  const problems: Problem[] = [];
  const targets = written.flatMap(
    (text) =>
      gather(problems, (): Target[] => {
        const place = optionPlace("target", text);
        const [name, level] = splitAssignment(printable(text), place, "win_rate=70% or rounds=..24");
        const isBand = plainSigns(level).includes("..");
        // A supply's name may hold a dot, which needs no quotes here.
        const isMetric = scenario.layout.metrics.some((metric) => isSameName(metric.name, name));
        const node = treeOf(new Map([[isMetric ? childPath("", name) : name, isBand ? level : "0.."]]), () => place);
        return expectationsIn(node, withoutBands, layoutOf, problems).map((each) =>
          isBand ? each : { ...each, value: parseLevel(level, each.figure, place) },
        );
      }) ?? [],
  );
  refuseAll(problems);
  return targets;
}

/**
 * The bands that `check` would hold the tuned scenario to. Those of its variants count only where the answer is for
 * the file itself, since only then does it reach them.
 */
function expectedTargets(scenario: Scenario, hasCases: boolean): Target[] {
  const all = expectationsOf(scenario);
  const { variant } = scenario.source;
  const about = (name?: string): Target[] =>
    all.filter((each) => each.variant === name).map(({ figure, band }) => ({ figure, band }));
  const own = about(variant).length > 0 ? about(variant) : about(undefined);
  const targets = variant === undefined && !hasCases ? all : own;
  if (targets.length === 0)
    throw refusal("tuning needs a target, as in `target` win_rate=70%..80%, or bands under the scenario's expect.");
  return targets;
}

/** A precision in a figure's own units: it is in points for a rate, and a share of the value for a count. */
export function slackAround(value: number, kind: Goal["kind"], precision: number): number {
  return kind === "rate" ? precision : precision * Math.abs(value || 1);
}

/** A plain value stands for the band within `precision` of it. */
function bandOf({ value, band, figure }: Target, precision: number): Band {
  if (value === undefined) return band;
  const slack = slackAround(value, figure.kind, precision);
  const tidy = (end: number): number => (figure.percentile ? Math.round(end) : Number(end.toPrecision(12)));
  const most = figure.kind === "rate" ? 1 : Number.POSITIVE_INFINITY;
  return { low: tidy(Math.max(floorOf(figure), value - slack)), high: tidy(Math.min(most, value + slack)) };
}

/** One goal for each figure: two targets for one figure make the band that they share. */
export function goalsOf(targets: readonly Target[], scenario: Scenario, precision: number): TunedGoal[] {
  const labelOf = ({ variant, figure }: Target): string =>
    variant === undefined ? figure.path : `${childPath("variants", variant)}.${figure.path}`;
  return groupsOf(targets, labelOf).map((same) => {
    const [{ figure, variant }] = same;
    const bands = same.map((target) => bandOf(target, precision));
    const ends = (end: keyof Band): number[] => bands.flatMap((band) => band[end] ?? []).sort((a, b) => a - b);
    const band = { low: ends("low").at(-1), high: ends("high").at(0) };
    if (band.low !== undefined && band.high !== undefined && band.low > band.high)
      throw refusal(`the goals for ${labelOf(same[0])} have no value in common. Give it one band.`);
    return {
      figure: labelOf(same[0]),
      kind: figure.percentile === undefined ? figure.kind : "quantile",
      band,
      isSigned: figure.isSigned,
      path: figure.percentile === undefined ? figure.path : figure.path.replace(/\.p\d+$/, ""),
      variant: scenario.variantsWithBands().find(({ name }) => name === variant),
      percentile: figure.percentile,
    };
  });
}

/** The sentences in which every form of a check's report says what it found. */
import type { BandResult } from "../study/guard/bands.js";
import type { ScenarioCheck } from "../study/guard/check.js";
import type { Findings } from "../study/guard/inspection.js";
import type { Shift } from "../study/guard/shifts.js";
import { band, change, counted, levelBeside, listed, rough, shellWord } from "./format.js";

const MOST_CHANGES = 12;

/** How the check was asked for. */
export interface Asked {
  /** How a report names a scenario's file. */
  label: (file: string) => string;
  /** Whether `--set` changed what the files say. */
  overridden: boolean;
}

export function subjectOf({ name, file }: ScenarioCheck, { variant }: Findings, { label }: Asked): string {
  return `${file === undefined ? name : label(file)}${variant === undefined ? "" : ` (${variant})`}`;
}

function kindOfBand({ kind }: BandResult): "rate" | "mean" {
  return kind === "rate" ? "rate" : "mean";
}

export function bandCells(result: BandResult): [expected: string, value: string, range: string] {
  const { value, low, high } = result;
  const write = (level: number): string => rough(level, kindOfBand(result));
  return [
    band(result.band, kindOfBand(result)),
    write(value),
    high === undefined ? `${write(low)} or more` : `${write(low)} to ${write(high)}`,
  ];
}

export function bandSentence(result: BandResult): string {
  const [expected, value, range] = bandCells(result);
  const verdict = {
    pass: "within",
    fail: "outside",
    borderline: `still undecided after ${counted(result.runs, "run")} against`,
  }[result.status];
  return `${result.figure} is ${value} (${range}), ${verdict} the expected ${expected}.`;
}

export function shiftCells(shift: Shift): [old: string, current: string, size: string, range: string] {
  return [
    levelBeside(shift.old, shift, shift.kind),
    levelBeside(shift.new, shift, shift.kind),
    ...change({ ...shift, mean: shift.change }, shift.kind),
  ];
}

export function toleranceText({ tolerance, kind }: Shift): string {
  return kind === "rate" ? `${rough(tolerance * 100)} ${tolerance === 0.01 ? "point" : "points"}` : rough(tolerance);
}

export function shiftSentence(shift: Shift): string {
  const [old, current, size, range] = shiftCells(shift);
  return `${shift.metric} went from ${old} to ${current}: ${size} (${range}), with a tolerance of ${toleranceText(shift)}.`;
}

/** Why a scenario failed, and what to do about it. */
export function explanation(
  { file, baselineBy }: ScenarioCheck,
  findings: Findings,
  { label, overridden }: Asked,
): string[] {
  const { changedInputs, origin, shifts, bands } = findings;
  const moved = shifts.some(({ status }) => status === "fail");
  const lines = changedInputs
    .slice(0, MOST_CHANGES)
    .map(
      ({ path, old, new: current }) =>
        `Changed since the baseline: ${path}, from ${old ?? "nothing"} to ${current ?? "nothing"}.`,
    );
  if (changedInputs.length > MOST_CHANGES)
    lines.push(`${changedInputs.length - MOST_CHANGES} more inputs changed; --json lists them all.`);
  if (moved && changedInputs.length === 0)
    lines.push(
      `No input has changed since the baseline, so the simulator has. The baseline was written by ${baselineBy}.`,
    );
  if (origin !== undefined) {
    const how =
      origin.moved &&
      `, where ${origin.moved.figure} per run went from ${rough(origin.moved.old)} to ${rough(origin.moved.new)}`;
    lines.push(`The change arises at ${origin.step}${how ?? ""}.`);
  } else if (moved) {
    lines.push("No one step stands out as the place where the change arises.");
  }
  if (bands.some(({ status }) => status === "fail"))
    lines.push("To accept a result outside its band, change expect in the scenario.");
  const first = overridden ? ", put what --set gives into the scenario, and then" : "";
  if (moved && file !== undefined)
    lines.push(`To accept the change${first}: deadreckon baseline ${shellWord(label(file))}`);
  return lines;
}

/** What is worth knowing although it is no failure. */
export function remarks({ appeared, disappeared, shifts, bands }: Findings): string[] {
  const unguarded = shifts.filter(({ guarded }) => !guarded).map(({ metric }) => metric);
  return [
    ...bands.filter(({ status }) => status === "borderline").map((result) => `borderline: ${bandSentence(result)}`),
    ...(appeared.length > 0 ? [`new since the baseline, and so not guarded: ${listed(appeared)}.`] : []),
    ...(disappeared.length > 0 ? [`in the baseline, but no longer a metric: ${listed(disappeared)}.`] : []),
    ...(unguarded.length > 0 ? [unguardedSentence(unguarded)] : []),
  ];
}

export function unguardedSentence(metrics: readonly string[]): string {
  return `unguarded, since the runs are too few to catch twice the tolerance: ${metrics.join(", ")}.`;
}

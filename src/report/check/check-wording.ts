/** The sentences in which every form of a check's report says what it found. */

import { max } from "simple-statistics";
import type { Reword } from "../../scenario/option-mentions.js";
import { groupsOf } from "../../schema/collections.js";
import type { BandResult } from "../../study/guard/bands.js";
import type { ScenarioCheck } from "../../study/guard/check.js";
import type { Findings } from "../../study/guard/sequential-check.js";
import type { Shift } from "../../study/guard/shifts.js";
import {
  andList,
  band,
  capitalised,
  change,
  counted,
  type FigureKind,
  fixed,
  levelBeside,
  rough,
  shellWord,
} from "../model/phrases.js";
import { type Command, command } from "../model/report.js";
import { heaviest } from "../model/tables.js";
import { Words } from "../words/words.js";

const MOST_CHANGES = 12;
const MOST_PARTS = 8;
export const MOST_FIGURES = 24;

/** How the check was asked for. */
export interface CheckRequest {
  /** How a report names a scenario's file. */
  label: (file: string) => string;
  /** Whether `set` changed what the files say. */
  overridden: boolean;
  reword: Reword;
}

/** `text` is the rounded value. It gets more digits if rounding has moved it onto a limit, or across one. */
function clearOf(limits: readonly (number | undefined)[], value: number, kind: FigureKind, text: string): string {
  const scale = kind === "rate" ? 100 : 1;
  const side = (level: number, limit: number): number => Math.sign(Number((level - limit * scale).toFixed(10)));
  return text.replace(/^-?[\d.,]+/, (digits) => {
    const misleads = (shown: string): boolean =>
      limits.some(
        (limit) => limit !== undefined && side(Number(shown.replaceAll(",", "")), limit) !== side(value * scale, limit),
      );
    let shown = digits;
    for (let decimals = (digits.split(".")[1] ?? "").length + 1; misleads(shown) && decimals <= 10; decimals++)
      shown = fixed(value * scale, decimals);
    return shown;
  });
}

export function bandCells(result: BandResult): [expected: string, value: string, range: string] {
  const { value, low, high, kind } = result;
  const write = (level: number): string =>
    clearOf([result.band.low, result.band.high], level, kind, rough(level, kind));
  return [
    band(result.band, kind),
    write(value),
    high === undefined ? `${write(low)} or more` : `${write(low)} to ${write(high)}`,
  ];
}

export function bandSentence(result: BandResult, words: Words): string {
  const [expected, value, range] = bandCells(result);
  const verdict = {
    pass: "within",
    fail: "outside",
    borderline: `still undecided after ${counted(result.runs, "run")} against`,
    unchecked: `unchecked after only ${counted(result.runs, "run")} against`,
  }[result.status];
  return `${words.typedSubject(result.figure)} is ${value} (${range}), ${verdict} the expected ${expected}.`;
}

export function shiftCells(shift: Shift): [old: string, current: string, size: string, range: string] {
  const [size, range] = change({ ...shift, mean: shift.change }, shift.kind);
  return [
    levelBeside(shift.old, shift, shift.kind),
    levelBeside(shift.new, shift, shift.kind),
    size.replace(/\d.*/, (text) => clearOf([shift.tolerance], Math.abs(shift.change), shift.kind, text)),
    range,
  ];
}

export function toleranceText({ tolerance, kind }: Shift): string {
  return kind === "rate" ? `${rough(tolerance * 100)} ${tolerance === 0.01 ? "point" : "points"}` : rough(tolerance);
}

/** A shift's figure in a sentence, with what one types for it: "Ana's chance of dying (party.Ana.death_rate)". */
export function shiftSubject({ metric, label, part, kind }: Shift, words: Words): string {
  if (part === undefined) return words.typedSubject(metric);
  return `${kind === "rate" ? label.replace(/^chance of /, "the $&") : `${label} per run`} (${metric})`;
}

/** The shifts of each member and of each step. */
export function shiftsByPart(shifts: readonly Shift[]): Shift[][] {
  return groupsOf(shifts, ({ part }) => part?.path).filter(([{ part }]) => part !== undefined);
}

/** A sentence for each member or step that moved, about its weightiest figure. If many moved, it keeps the clearest. */
function movedParts(shifts: readonly Shift[], words: Words, { reword }: CheckRequest): string[] {
  const moved = shiftsByPart(shifts.filter(({ status }) => status === "fail"));
  const clarity = (own: Shift[]): number => max(own.map(({ change, low, high }) => Math.abs(change) / (high - low)));
  const lines = heaviest(moved, MOST_PARTS, clarity).map(([first, ...others]) => {
    const more =
      others.length > 0 ? ` ${counted(others.length, "more figure")} of this ${first.part?.noun} moved.` : "";
    return `${capitalised(shiftSentence(first, words))}${more}`;
  });
  const rest = moved.length - lines.length;
  if (rest > 0) lines.push(`${rest} more of the members and steps moved; ${reword("`json` lists them all.")}`);
  return lines;
}

export function shiftSentence(shift: Shift, words: Words): string {
  const [old, current, size, range] = shiftCells(shift);
  const doubt = { pass: shift.guarded ? "" : " It is unguarded.", fail: "", unchecked: " It is unchecked." }[
    shift.status
  ];
  return `${shiftSubject(shift, words)} went from ${old} to ${current}: ${size} (${range}), with a tolerance of ${toleranceText(shift)}.${doubt}`;
}

/** Why a scenario failed. */
export function explanation(scenario: ScenarioCheck, findings: Findings, request: CheckRequest): string[] {
  const { changedInputs, origin, shifts, bands } = findings;
  const words = new Words(findings.played);
  const moved = shifts.some(({ status }) => status === "fail");
  const lines = changedInputs
    .slice(0, MOST_CHANGES)
    .map(
      ({ path, old, new: current }) =>
        `Changed since the baseline: ${words.typed(path)}, from ${words.value(path, old)} to ${words.value(path, current)}.`,
    );
  if (changedInputs.length > MOST_CHANGES)
    lines.push(
      `${changedInputs.length - MOST_CHANGES} more inputs changed; ${request.reword("`json` lists them all.")}`,
    );
  if (moved && changedInputs.length === 0)
    lines.push(
      `No input has changed since the baseline, so the simulator has. The baseline was written by ${scenario.baselineBy}.`,
    );
  if (origin !== undefined) {
    const how =
      origin.moved && `, whose own ${origin.moved.figure.replace("_", " ")} per run went from ${fromTo(origin.moved)}`;
    lines.push(`The change arises at ${words.typed(origin.step)}${how ?? ""}.`);
  } else if (moved) {
    lines.push("No one step stands out as the place where the change arises.");
  }
  if (bands.some(({ status }) => status === "fail"))
    lines.push("To accept a result outside its band, change expect in the scenario.");
  return [...movedParts(shifts, words, request), ...lines];
}

function fromTo({ old, new: current }: { old: number; new: number }): string {
  const write = (value: number): string => clearOf([(old + current) / 2], value, "mean", rough(value));
  return `${write(old)} to ${write(current)}`;
}

export function acceptance(
  what: string,
  { file }: ScenarioCheck,
  { label, overridden, reword }: CheckRequest,
): Command[] {
  const first = overridden ? reword(", put what `set` gives into the scenario, and then") : "";
  return file === undefined
    ? []
    : [command(`To accept ${what}${first}`, `deadreckon baseline ${shellWord(label(file))}`, [label(file)])];
}

export function unguardedSentence(figures: readonly string[]): string {
  return `unguarded, since the runs are too few to catch twice the tolerance: ${andList(figures, MOST_FIGURES)}.`;
}

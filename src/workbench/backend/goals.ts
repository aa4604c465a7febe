/** Goals as controls: a band as people type it, and the change to the scenario's `expect`. */
import { childPath } from "../../scenario/compose/path.js";
import { editScenario } from "../../scenario/edit/edit.js";
import { restructured } from "../../scenario/edit/restructure.js";
import { type Band, parseBand } from "../../scenario/expect/bands.js";
import { type Figure, figureAt } from "../../scenario/expect/figures.js";
import { expectationsOf, overrideOf } from "../../scenario/load.js";
import { parseLevel, parseNumber, plainSigns } from "../../scenario/parse/numbers.js";
import { type MapEntry, type MapNode, mapsIn, type Node, scalar } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { InputError, quoted, refusal } from "../../schema/messages.js";
import type { GoalChange } from "../messages.js";
import type { Project } from "../project.js";
import { projectFiles, withEdited } from "./loading.js";

/** A single value stands for the band within so many points of a chance, or within this share of a count. */
const SLACK = { rate: 0.05, mean: 0.1 };
const PLACE = { file: "the goal" };

function around(value: number, { kind, isSigned }: Figure): Band {
  const slack = kind === "rate" ? SLACK.rate : SLACK.mean * Math.abs(value);
  const [low, high] = [value - slack, value + slack];
  return { low: isSigned ? low : Math.max(0, low), high: kind === "rate" ? Math.min(1, high) : high };
}

/** From `70%`, `65% to 75%`, `65-75` or `at most 2`, the band as `expect` has it. */
export function bandTyped(typed: string, figure: Figure): string {
  const isRate = figure.kind === "rate";
  const ends = plainSigns(typed)
    .trim()
    .replace(/^(?:about|around|between|from) /i, "")
    .replace(/^(?:at least|over|above|more than|>=?)(.*)|(.*) or more$/i, "$1$2..")
    .replace(/^(?:at most|up to|under|below|less than|<=?)(.*)|(.*) or (?:less|fewer)$/i, "..$1$2")
    .replace(/ (?:to|and) |(?<=[\d%]) *-/i, "..")
    .split("..")
    .map((end) => end.trim());
  if (ends.length > 2 || ends.join("") === "" || ends.some((end) => end !== "" && !/^[-+.\d]/.test(end))) {
    const examples = isRate ? "70%, 65% to 75% or at least 60%" : "3, 2 to 4 or at most 1.5";
    throw refusal(`${quoted(typed)} is not a band. Write it as ${examples}.`);
  }
  // The page shows every chance in percent, so 70 can only mean 70 %.
  const isInPercent = isRate && ends.some((end) => (parseNumber(end) ?? 0) > 1);
  const levels = ends.map((end) => (isInPercent && parseNumber(end) !== undefined ? `${end}%` : end));
  let band: Band;
  try {
    band =
      levels.length === 1
        ? around(parseLevel(levels[0], figure, PLACE), figure)
        : parseBand(scalar(levels.join(".."), PLACE), figure);
  } catch (error) {
    // The band is in no file yet, so there is no place to point to.
    throw error instanceof InputError ? refusal(error.problems[0].message) : error;
  }
  const write = (end?: number): string =>
    end === undefined ? "" : `${Number((isRate ? 100 * end : end).toPrecision(12))}${isRate ? "%" : ""}`;
  return `${write(band.low)}..${write(band.high)}`;
}

/** With `band` under the key that `isGoal`, or else less that key. A map that is left empty goes too, unless it is a variant. */
function withBand(map: MapNode, isGoal: (entry: MapEntry) => boolean, band?: Node, under = ""): MapNode {
  const entries = map.entries.flatMap((entry) => {
    if (isGoal(entry)) return band ? { ...entry, value: band } : [];
    if (entry.value.type !== "map" || entry.value.entries.length === 0) return entry;
    const value = withBand(entry.value, isGoal, band, childPath(under, entry.key));
    return value.entries.length > 0 || under.toLowerCase() === "variants" ? { ...entry, value } : [];
  });
  return { ...map, entries };
}

/** A goal is changed in the file that has it, and a new one goes into the scenario's own. */
export function withGoal(project: Project, change: GoalChange, load: (project: Project) => Scenario): Project {
  const scenario = load(project);
  const { variant } = scenario.source;
  const figure = figureAt(change.goal, scenario.layout, PLACE);
  const band = change.band === undefined ? undefined : scalar(bandTyped(change.band, figure), PLACE);
  const [old, ...twins] = expectationsOf(scenario).filter(
    (each) => each.variant === variant && each.figure.path === figure.path,
  );
  if (old === undefined) {
    if (band === undefined) return project;
    const holder = variant === undefined ? "expect" : childPath("expect.variants", variant);
    const override = { ...overrideOf(childPath(holder, figure.path), "", "goal"), value: band };
    const options = { file: project.main, files: projectFiles(project) };
    return withEdited(project, project.main, (text) => editScenario(text, [override], options));
  }
  const { file, line, column } = old.place;
  const isGoal = ({ place }: MapEntry) => place.line === line && place.column === column;
  const kept = twins.length === 0 ? band : undefined;
  const edited = withEdited(project, file, (text) =>
    restructured(text, file, (tree) => {
      if (mapsIn(tree).some(({ entries }) => entries.some(isGoal))) return withBand(tree, isGoal, kept);
      throw refusal("this goal can be changed only in the text.", old.place);
    }),
  );
  // Another goal for the same figure may be left, or may have lain under this one in an included file.
  return kept ? edited : withGoal(edited, change, load);
}

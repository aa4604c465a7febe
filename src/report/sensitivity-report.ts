import { max } from "simple-statistics";
import type { Metric } from "../engine/record/metric.js";
import { isOwnGame } from "../scenario/compose/system-keys.js";
import { parseNumber } from "../scenario/parse/numbers.js";
import { grouped } from "../schema/messages.js";
import { halfWidth } from "../stats/intervals.js";
import { LEADERS } from "../study/sensitivity/leaderboard.js";
import { type Effect, type Influence, largestEffect, type Sensitivity } from "../study/sensitivity/sensitivity.js";
import { tornadoChart } from "./charts/tornado-chart.js";
import { changeEntries } from "./model/estimates.js";
import { changedPart, opening } from "./model/excerpts.js";
import { heldFixedSection } from "./model/held-fixed.js";
import { andList, capitalised, change, counted, level, scaled } from "./model/phrases.js";
import {
  type Cell,
  type Contents,
  labelText,
  notes,
  type Report,
  type ReportTerm,
  type Table,
} from "./model/report.js";
import { rulingsSection } from "./model/rulings.js";
import { completed } from "./model/study-digest.js";
import { csvOf, type Entry, heaviest, tableOf } from "./model/tables.js";
import { POINTS, tagTerm } from "./words/glossary.js";
import type { Words } from "./words/words.js";

const MOST_TIES = 3;
/** How many effects are shown for one path. An expression has two nudges for each number in it. */
const MOST_EFFECTS = 4;
/** A value this short is repeated before each of its changes: "4 to 2". */
const WIDEST_REPEATED = 4;
const WIDEST_WHOLE = 40;
const EFFECT_COLUMNS = ["path", "tag", "from", "to", "metric", "effect", "low", "high", "significant", "runs"];

export const SENSITIVITY_CONTENTS: Contents = { csvs: ["sensitivity", "skipped"], charts: ["tornado"] };

export function sensitivityReport(result: Sensitivity, words: Words): Report {
  const { metric, findings, withinNoise, unused, skipped } = result;
  const subject = words.subject(metric);
  const kind = words.kind(metric);
  const named = (path: string): ReportTerm => ({ ...words.path(path), meaning: undefined });
  const invalid = skipped.map(({ path, to }) => words.values({ [path]: to }));
  const reasons = skipped.map(
    ({ path, to, reason }) => `${labelText(words.path(path))} = ${words.value(path, to)}: ${reason}`,
  );
  const rest = notes([
    result.only !== undefined && `Only the settings within ${andList(result.only, result.only.length)} were changed.`,
    raceNote(result, words),
    withinNoise.length > 0 &&
      `Within noise, allowing for the number of changes tried: ${counted(withinNoise.length, "setting")}. None moves ${subject} by more than ${boundOf(withinNoise, kind)}.`,
    unused.length > 0 &&
      `Changed nothing in ${counted(result.screeningRuns, "run")}: ${counted(unused.length, "setting")}.`,
    skipped.length > 0 && `Skipped as invalid, with the reasons in skipped.csv: ${andList(invalid, 4)}.`,
    words.precisionNote(result.precision, subject),
  ]);
  const records = [...findings, ...withinNoise].flatMap(({ path, tag, value, effects }) =>
    effects.map((each) => ({
      ...each,
      path,
      tag,
      from: asCell(value),
      to: asCell(each.to),
      metric,
      effect: each.mean,
    })),
  );
  const refused = skipped.map((nudge) => ({ ...nudge, to: asCell(nudge.to) }));
  return completed(result, words, {
    title: `What moves ${subject} in ${words.name}`,
    basis: `${fewestRuns(result) < result.runs ? "up to " : ""}${counted(result.runs, "run")} of each small change on the same dice`,
    scope: "at the scenario's own values, and every nudge is played by it",
    answer: answerOf(result, words),
    brief: [...briefTable(result, words), ...rest],
    sections: [
      { title: "What matters", blocks: [tornadoChart(result, words), ...effectsTable(result, words), ...rest] },
      { title: "Settings within noise", folded: true, blocks: notes(withinNoise.map(({ path }) => named(path))) },
      { title: "Settings that changed nothing", folded: true, blocks: notes(unused.map(named)) },
      { title: "Changes that were skipped", folded: true, blocks: notes(reasons) },
      heldFixedSection(words, [], "Where each change starts from"),
      rulingsSection(words),
    ],
    csvs: [...csvOf("sensitivity", records, EFFECT_COLUMNS), ...csvOf("skipped", refused, ["path", "to", "reason"])],
  });
}

/** The largest of a setting's effects that stand out from noise, in the order of their values. */
function clearest({ effects }: Influence, most: number): Effect[] {
  const clear = effects.filter(({ significant }) => significant);
  return heaviest(clear, most, ({ mean }) => Math.abs(mean));
}

/** A row for each setting, with its path and values as one would type them. */
function briefTable({ metric, findings }: Sensitivity, words: Words): Table[] {
  const entriesOf = (finding: Influence): Entry[] => {
    const { path, tag, effects } = finding;
    // A sum in plain words has its numbers added up, which is shorter and can still be typed.
    const folded = (text: string): string => {
      const said = words.value(path, text).replaceAll("−", "-");
      return /^[\dd +-]+$/.test(said) ? said : text;
    };
    const value = folded(finding.value);
    const from = value.length <= WIDEST_REPEATED ? `${value} ` : "";
    const said = clearest(finding, MOST_EFFECTS).map(
      (effect) => `${from}to ${changedPart(value, folded(effect.to))}: ${change(effect, words.kind(metric))[0]}`,
    );
    const more = effects.filter(({ significant }) => significant).length - said.length;
    const effect = [...said, ...(more > 0 ? [`${more} more`] : [])].join("; ");
    return Object.entries({ path, tag, now: opening(value), [`effect on ${metric}`]: effect });
  };
  return tableOf(findings, entriesOf, { file: "sensitivity.csv", most: 15 });
}

/** A row for each change. */
function effectsTable({ metric, findings }: Sensitivity, words: Words): Table[] {
  const kind = words.kind(metric);
  const meaning = `how far ${words.typedSubject(metric)} moves${kind === "rate" ? `. Points are ${POINTS.meaning}` : ""}`;
  return tableOf(
    findings.flatMap((finding) => clearest(finding, MOST_EFFECTS).map((effect) => ({ finding, effect }))),
    ({ finding, effect }) => [
      ["setting", words.path(finding.path)],
      ["change", fromAndTo(finding, effect, words)],
      ...changeEntries({ name: "effect", meaning }, effect, kind),
      ["kind", tagTerm(finding.tag)],
    ],
    { file: "sensitivity.csv", most: 200 },
  );
}

/** "from 4 to 2". Of long expressions it has only the words that differ. */
function fromAndTo({ path, value }: Influence, { to }: Effect, words: Words): string {
  const [before, after] = [value, to].map((each) => words.value(path, each));
  const isShort = Math.max(before.length, after.length) <= WIDEST_WHOLE;
  const texts = isShort ? [before, after] : [opening(changedPart(after, before)), changedPart(before, after)];
  const [old, next] = texts.map((text) => (/\p{L}{2}.* | .*\p{L}{2}/u.test(text) ? `"${text}"` : text));
  return `from ${old} to ${next}`;
}

function fewestRuns({ runs, findings, withinNoise }: Sensitivity): number {
  return [...findings, ...withinNoise]
    .flatMap(({ effects }) => effects)
    .reduce((fewest, effect) => Math.min(fewest, effect.runs), runs);
}

/** Rounded up to two digits. */
function atMost(size: number, kind: Metric["kind"]): string {
  const text = grouped(scaled(size, kind), { maximumSignificantDigits: 2, roundingMode: "ceil" });
  return kind === "rate" ? `${text} ${text === "1" ? "point" : "points"}` : text;
}

function boundOf(influences: readonly Influence[], kind: Metric["kind"]): string {
  const effects = influences.flatMap((each) => each.effects);
  return atMost(max([0, ...effects.flatMap(({ low, high }) => [high, -low])]), kind);
}

/** Says how precise the effects are, since the terminal's table has no intervals and its lower rows had fewer runs. */
function raceNote(result: Sensitivity, words: Words): string | undefined {
  const leaders = result.findings.slice(0, LEADERS);
  if (leaders.length === 0 || fewestRuns(result) === result.runs) return undefined;
  const widths = leaders.flatMap((leader) =>
    leader.effects.filter(({ mean }) => Math.abs(mean) === largestEffect(leader)).map(halfWidth),
  );
  const which = leaders.length === 1 ? "The first setting's" : `In the first ${leaders.length} settings, the`;
  return `${which} largest effect is known to within ${atMost(Math.max(...widths), words.kind(result.metric))}. Smaller effects had as few as ${counted(fewestRuns(result), "run")}, and their order is rough: see sensitivity.csv.`;
}

/** A param's value is spelt as it was given, such as `+1` or `10k`, and a CSV wants the number. */
function asCell(value: string): Cell {
  return parseNumber(value) ?? value;
}

/** The first of some findings, and those whose effect is just as large. */
function leadersOf(findings: readonly Influence[]): Influence[] {
  return findings.filter((finding) => largestEffect(finding) === largestEffect(findings[0]));
}

/** "going from 4 to 2 takes off 61.8 points, and from 4 to 6 adds 20.3 points". */
function effectsInWords(finding: Influence, metric: string, words: Words): string {
  const clauses = clearest(finding, 2).map((effect) => {
    const [size] = change(effect, words.kind(metric));
    return `${fromAndTo(finding, effect, words)} ${effect.mean < 0 ? "takes off" : "adds"} ${size.replace(/^[-+]/, "")}`;
  });
  return `going ${clauses.join(", and ")}`;
}

function answerOf({ metric, only, base, findings, withinNoise }: Sensitivity, words: Words): string {
  const { settings, system } = words.scenario;
  const now = `${capitalised(words.subject(metric))} is ${level(base, words.kind(metric))}`;
  const [first] = findings;
  const within = only === undefined ? "" : ` within ${andList(only)}`;
  if (first === undefined) return `${now}, and no single small change${within} moves it by more than noise.`;
  const described = (some: readonly Influence[]): string => {
    const [leader, ...tied] = leadersOf(some).map(({ path }) => words.typed(path));
    const ties = andList(tied, MOST_TIES);
    return `${leader}${ties && `, in a tie with ${ties}`}: ${effectsInWords(some[0], metric, words)}.`;
  };
  const everything = [...findings, ...withinNoise].flatMap(({ effects }) => effects);
  const largest = (effects: Effect[]): number => Math.max(0, ...effects.map(({ mean }) => Math.abs(mean)));
  const noisier = largest(everything) > largest(everything.filter(({ significant }) => significant));
  const most = `${now}. ${noisier ? "Of what stands out from noise, what" : "What"} moves it most${within} is ${described(findings)}`;
  // With `only`, the rulings may not have been tried.
  if (isOwnGame(system) || only !== undefined) return most;

  const rulings = findings.filter(({ tag }) => tag === "ruling");
  if (rulings.length === 0) return `${most} None of our rulings moves it by more than noise.`;
  if (rulings[0] !== first) return `${most} Of our rulings, what matters most is ${described(rulings)}`;
  const subject = leadersOf(findings).length === 1 ? "That" : "The first of those";
  return settings.some(({ path, given }) => path === first.path && given)
    ? `${most} ${subject} is a house rule, where the game prints none.`
    : `${most} ${subject} is our ruling, not the game's printed rule.`;
}

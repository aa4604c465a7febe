import type { Metric } from "../engine/record/metric.js";
import type { Reword } from "../scenario/option-mentions.js";
import { parseNumber } from "../scenario/parse/numbers.js";
import type { Scenario } from "../scenario/scenario.js";
import { halfWidth } from "../stats/intervals.js";
import { LEADERS } from "../study/sensitivity/race.js";
import { type Effect, type Influence, largestEffect, type Sensitivity } from "../study/sensitivity/sensitivity.js";
import { tornadoChart } from "./charts/difference-charts.js";
import { changedPart, opening } from "./model/excerpts.js";
import { change, counted, level, listed, metricKind, precisionNote } from "./model/phrases.js";
import { type Cell, type Contents, csvOf, notes, type Report, table, topRows, withRows } from "./model/report.js";
import { isOwnGame, rulingsSection } from "./model/rulings.js";

const MOST_TIES = 3;
/** Of one path. An expression has two nudges for each number in it. */
const MOST_EFFECTS = 4;
const EFFECT_COLUMNS = ["path", "tag", "from", "to", "metric", "effect", "low", "high", "significant", "runs"];

export const SENSITIVITY_CONTENTS: Contents = { csvs: ["sensitivity", "skipped"], charts: ["tornado"] };

export function sensitivityReport(result: Sensitivity, scenario: Scenario, reword: Reword): Report {
  const { metric, findings, withinNoise, unused, skipped } = result;
  const kind = metricKind(metric);
  const effectsOf = ({ value, effects }: Influence): string => {
    const clear = effects.filter(({ significant }) => significant);
    const largest = clear.toSorted((a, b) => Math.abs(b.mean) - Math.abs(a.mean)).slice(0, MOST_EFFECTS);
    const said = clear
      .filter((effect) => largest.includes(effect))
      .map((effect) => `${changedPart(value, effect.to)}: ${change(effect, kind)[0]}`);
    return [...said, ...(clear.length > said.length ? [`${clear.length - said.length} more`] : [])].join("; ");
  };
  const ranked = table(
    undefined,
    ["path", "tag", "now", `effect on ${metric}`],
    findings.map((finding) => [finding.path, finding.tag, opening(finding.value), effectsOf(finding)]),
  );
  const ranking = (most: number) => withRows(topRows(ranked, most, "sensitivity.csv"));
  const invalid = skipped.map(({ path, to }) => `${path}=${to}`);
  const rest = notes([
    raceNote(result),
    withinNoise.length > 0 &&
      `Within noise, allowing for the number of nudges: ${counted(withinNoise.length, "path")}. None moves ${metric} by more than ${boundOf(withinNoise, kind)}.`,
    unused.length > 0 &&
      `Changed nothing in ${counted(result.screeningRuns, "run")}: ${counted(unused.length, "path")}.`,
    skipped.length > 0 && `Skipped as invalid, with the reasons in skipped.csv: ${listed(invalid, 4)}.`,
    precisionNote(result.precision, reword),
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
  return {
    title: result.name,
    basis: `${fewestRuns(result) < result.runs ? "up to " : ""}${counted(result.runs, "run")} of each nudge on the same dice, seed "${result.seed}"`,
    answer: answerOf(result, scenario, effectsOf),
    brief: [...ranking(15), ...rest],
    sections: [
      { title: "What matters", blocks: [tornadoChart(result), ...ranking(100), ...rest] },
      { title: "Paths within noise", folded: true, blocks: notes(withinNoise.map(({ path }) => path)) },
      { title: "Paths that changed nothing", folded: true, blocks: notes(unused) },
      {
        title: "Nudges that were skipped",
        folded: true,
        blocks: notes(skipped.map(({ reason }, i) => `${invalid[i]}: ${reason}`)),
      },
      rulingsSection(scenario),
    ],
    csvs: [csvOf("sensitivity", EFFECT_COLUMNS, records), csvOf("skipped", ["path", "to", "reason"], refused)],
  };
}

function fewestRuns({ runs, findings, withinNoise }: Sensitivity): number {
  return [...findings, ...withinNoise]
    .flatMap(({ effects }) => effects)
    .reduce((fewest, effect) => Math.min(fewest, effect.runs), runs);
}

/** Rounded up to two digits. */
function atMost(size: number, kind: Metric["kind"]): string {
  const scaled = kind === "rate" ? size * 100 : size;
  const text = scaled.toLocaleString("en-US", { maximumSignificantDigits: 2, roundingMode: "ceil" });
  return kind === "rate" ? `${text} ${text === "1" ? "point" : "points"}` : text;
}

function boundOf(influences: readonly Influence[], kind: Metric["kind"]): string {
  const effects = influences.flatMap((each) => each.effects);
  return atMost(
    effects.reduce((most, { low, high }) => Math.max(most, high, -low), 0),
    kind,
  );
}

/** The table shows no intervals, and those further down it are wider. */
function raceNote(result: Sensitivity): string | undefined {
  const leaders = result.findings.slice(0, LEADERS);
  if (leaders.length === 0 || fewestRuns(result) === result.runs) return undefined;
  const widths = leaders.flatMap((leader) =>
    leader.effects.filter(({ mean }) => Math.abs(mean) === largestEffect(leader)).map(halfWidth),
  );
  const which = leaders.length === 1 ? "The first path's" : `In the first ${leaders.length} paths, the`;
  return `${which} largest effect is known to within ${atMost(Math.max(...widths), metricKind(result.metric))}. Smaller effects had as few as ${counted(fewestRuns(result), "run")}, and their order is rough: see sensitivity.csv.`;
}

/** A param keeps the spelling that it was given, such as `+1` or `10k`. */
function asCell(value: string): Cell {
  return parseNumber(value) ?? value;
}

function largest(effects: readonly Effect[]): number {
  return Math.max(0, ...effects.map(({ mean }) => Math.abs(mean)));
}

/** The first of some findings, and those whose effect is just as large. */
function leadersOf(findings: readonly Influence[]): Influence[] {
  return findings.filter((finding) => largestEffect(finding) === largestEffect(findings[0]));
}

function answerOf(
  { metric, base, findings, withinNoise }: Sensitivity,
  { settings, system }: Scenario,
  effectsOf: (finding: Influence) => string,
): string {
  const now = `${metric} is ${level(base, metricKind(metric))}`;
  const [first] = findings;
  if (first === undefined) return `${now}, and no single nudge moves it by more than noise.`;
  const described = (some: readonly Influence[]): string => {
    const [, ...tied] = leadersOf(some).map(({ path }) => path);
    const ties = listed(tied, MOST_TIES);
    return `(${effectsOf(some[0])})${ties && `, in a tie with ${ties}`}`;
  };
  const everything = [...findings, ...withinNoise].flatMap(({ effects }) => effects);
  const noisier = largest(everything) > largest(everything.filter(({ significant }) => significant));
  const most = `${now}, and ${noisier ? "of what stands out from noise, " : ""}${first.path} moves it most ${described(findings)}.`;
  if (isOwnGame(system)) return most;

  const rulings = findings.filter(({ tag }) => tag === "ruling");
  if (rulings.length === 0) return `${most} None of our rulings moves it by more than noise.`;
  if (rulings[0] !== first) return `${most} Of our rulings, ${rulings[0].path} matters most ${described(rulings)}.`;
  const subject = leadersOf(findings).length === 1 ? "That" : first.path;
  return settings.some(({ path, given }) => path === first.path && given)
    ? `${most} ${subject} is a house rule, where the game prints none.`
    : `${most} ${subject} is our ruling, not the game's printed rule.`;
}

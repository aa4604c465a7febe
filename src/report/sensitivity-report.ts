import type { Scenario } from "../scenario/scenario.js";
import type { Influence, Sensitivity } from "../study/sensitivity.js";
import { tornadoChart } from "./charts/difference-charts.js";
import { change, counted, kindOf, level, listed, precisionNote } from "./format.js";
import { type Cell, type Contents, notes, type Report, shortened, table } from "./report.js";
import { rulingsSection } from "./rulings.js";

export const SENSITIVITY_CONTENTS: Contents = { csvs: ["sensitivity", "skipped"], charts: ["tornado"] };

export function sensitivityReport(result: Sensitivity, scenario: Scenario): Report {
  const { metric, findings, withinNoise, unused, skipped } = result;
  const kind = kindOf(metric);
  const effectsOf = ({ effects }: Influence): string =>
    effects
      .filter(({ significant }) => significant)
      .map((effect) => `${effect.to}: ${change(effect, kind)[0]}`)
      .join("; ");
  const ranked = table(
    undefined,
    ["path", "tag", "now", `effect on ${metric}`],
    findings.map((finding) => [finding.path, finding.tag, finding.value, effectsOf(finding)]),
  );
  const ranking = (most: number) => (findings.length === 0 ? [] : [shortened(ranked, most, "sensitivity.csv")]);
  const rest = notes([
    withinNoise.length > 0 &&
      `Within noise, allowing for the number of nudges: ${counted(withinNoise.length, "path")}.`,
    unused.length > 0 &&
      `Changed nothing in ${counted(result.screeningRuns, "run")}: ${counted(unused.length, "path")}.`,
    skipped.length > 0 &&
      `Skipped as invalid, with the reasons in skipped.csv: ${listed(
        skipped.map(({ path, to }) => `${path}=${to}`),
        4,
      )}.`,
    precisionNote(result.precision),
  ]);
  const rows = ({ path, tag, value, effects }: Influence): Cell[][] =>
    effects.map(({ to, mean, low, high, significant, runs }) => [
      path,
      tag,
      value,
      to,
      metric,
      mean,
      low,
      high,
      significant,
      runs,
    ]);
  return {
    title: result.name,
    basis: `${counted(result.runs, "run")} of each nudge on the same dice, seed "${result.seed}"`,
    answer: answerOf(result, effectsOf),
    brief: [...ranking(15), ...rest],
    sections: [
      { title: "What matters", blocks: [tornadoChart(result), ...ranking(100), ...rest] },
      { title: "Paths within noise", folded: true, blocks: notes(withinNoise.map(({ path }) => path)) },
      { title: "Paths that changed nothing", folded: true, blocks: notes(unused) },
      {
        title: "Nudges that were skipped",
        folded: true,
        blocks: notes(skipped.map(({ path, to, reason }) => `${path}=${to}: ${reason}`)),
      },
      rulingsSection(scenario),
    ],
    csvs: [
      {
        name: "sensitivity",
        columns: ["path", "tag", "from", "to", "metric", "effect", "low", "high", "significant", "runs"],
        rows: [...findings, ...withinNoise].flatMap(rows),
      },
      {
        name: "skipped",
        columns: ["path", "to", "reason"],
        rows: skipped.map(({ path, to, reason }) => [path, to, reason]),
      },
    ],
  };
}

function answerOf({ metric, base, findings }: Sensitivity, effectsOf: (finding: Influence) => string): string {
  const now = `${metric} is ${level(base, kindOf(metric))}`;
  const [first] = findings;
  if (first === undefined) return `${now}, and no single nudge moves it by more than noise.`;
  const ruling = findings.find(({ tag }) => tag === "ruling");
  let ours = "None of our rulings moves it by more than noise.";
  if (ruling === first) ours = "That is our ruling, not the game's printed rule.";
  else if (ruling !== undefined) ours = `Of our rulings, ${ruling.path} matters most (${effectsOf(ruling)}).`;
  return `${now}, and ${first.path} moves it most (${effectsOf(first)}). ${ours}`;
}

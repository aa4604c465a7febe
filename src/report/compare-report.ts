import type { Scenario } from "../scenario/scenario.js";
import type { Comparison, Rival } from "../study/compare.js";
import { differencesChart } from "./charts/difference-charts.js";
import { change, counted, kindOf, level, precisionNote } from "./format.js";
import { chartName, headlineMetrics } from "./headline.js";
import { type Contents, notes, type Report, type Table, table } from "./report.js";
import { rulingsSection } from "./rulings.js";

const MOST_VERDICTS = 3;

export function compareContents(base: Scenario, metric: string): Contents {
  return { csvs: ["compare"], charts: headlineMetrics(metric).map((each) => chartName("compare", each, base)) };
}

export function compareReport(result: Comparison, scenario: Scenario): Report {
  const { base, comparisons, metric, runs } = result;
  const headline = headlineMetrics(metric);
  const cautions = notes([
    ...comparisons.map(
      ({ name, identical }) => identical && `${name} is identical to ${base.name}, so nothing differs.`,
    ),
    precisionNote(result.precision),
  ]);
  const tables = (metrics: (rival: Rival) => string[]): Table[] =>
    comparisons.map((rival) => differencesTable(result, rival, metrics(rival)));
  const subtitle = `Against ${base.name}, ${counted(runs, "pair")} of runs. Line: 95 % interval.`;
  const charts = headline.map((each) =>
    differencesChart(
      chartName("compare", each, scenario),
      each,
      subtitle,
      comparisons.map(({ name, differences }) => ({ label: name, difference: differences[each] })),
    ),
  );
  return {
    title: scenario.name,
    basis: `${counted(runs, "run")} each on the same dice, seed "${result.seed}"`,
    answer: [
      ...comparisons.slice(0, MOST_VERDICTS).map((rival) => verdictOf(result, rival)),
      ...(comparisons.length > MOST_VERDICTS ? [`The tables have ${comparisons.length - MOST_VERDICTS} more.`] : []),
    ].join(" "),
    brief: [...tables(() => headline), ...cautions],
    sections: [
      { title: "Differences", blocks: [...cautions, ...charts] },
      { title: "Every metric", blocks: tables(({ differences }) => Object.keys(differences)) },
      rulingsSection(scenario),
    ],
    csvs: [
      {
        name: "compare",
        columns: [
          "scenario",
          "base",
          "metric",
          "base_mean",
          "scenario_mean",
          "difference",
          "low",
          "high",
          "verdict",
          "runs",
        ],
        rows: comparisons.flatMap(({ name, metrics, differences }) =>
          Object.entries(differences).map(([each, { mean, low, high, verdict }]) => [
            name,
            base.name,
            each,
            base.metrics[each].mean,
            metrics[each].mean,
            mean,
            low,
            high,
            verdict,
            runs,
          ]),
        ),
      },
    ],
  };
}

function verdictOf({ base, metric }: Comparison, { name, differences, identical }: Rival): string {
  const { verdict } = differences[metric];
  const [size, range] = change(differences[metric], kindOf(metric));
  if (identical) return `${name} and ${base.name} are identical.`;
  if (verdict === "cannot tell") return `We cannot tell ${name} from ${base.name} in ${metric}: ${size} (${range}).`;
  return `${metric} is ${verdict} with ${name} than with ${base.name}: ${size} (${range}).`;
}

function differencesTable(
  { base }: Comparison,
  { name, metrics, differences, identical }: Rival,
  names: readonly string[],
): Table {
  const rows = names.map((each) => {
    const kind = kindOf(each);
    return [
      each,
      level(base.metrics[each], kind),
      level(metrics[each], kind),
      ...change(differences[each], kind),
      identical ? "identical" : differences[each].verdict,
    ];
  });
  return table(name, ["metric", base.name, name, "difference", "95 % interval", "verdict"], rows);
}

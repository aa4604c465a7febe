import { variantsOf } from "../scenario/load.js";
import type { Reword } from "../scenario/option-mentions.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Comparison, Rival } from "../study/compare.js";
import { betterVerdict } from "../study/shared/direction.js";
import { differencesChart } from "./charts/difference-charts.js";
import { chartName, headlineMetrics } from "./model/headline.js";
import { change, counted, level, listed, metricKind, precisionNote } from "./model/phrases.js";
import { type Contents, type Csv, csvOf, notes, type Report, type Table, table } from "./model/report.js";
import { comparedRulingsSection } from "./model/rulings.js";

/** With more rivals than this, a sentence for each would bury the answer. */
const MOST_VERDICTS = 2;
const MOST_NAMED = 5;

export function compareContents(base: Scenario, metric: string): Contents {
  return { csvs: ["compare"], charts: headlineMetrics(metric).map((each) => chartName("compare", each, base)) };
}

/** Without `others`, the rivals are the scenario's variants. */
export function compareReport(
  result: Comparison,
  scenario: Scenario,
  others: readonly Scenario[],
  reword: Reword,
): Report {
  const { base, comparisons, metric, runs } = result;
  const headline = headlineMetrics(metric);
  const played = [scenario, ...(others.length > 0 ? others : variantsOf(scenario).values())];
  const cautions = notes([
    ...comparisons.map(
      ({ name, identical }) => identical && `${name} is identical to ${base.name}, so nothing differs.`,
    ),
    precisionNote(result.precision, reword),
  ]);
  const tables = (metrics: (rival: Rival) => string[]): Table[] =>
    comparisons.map((rival) => differencesTable(result, rival, metrics(rival)));
  const subtitle = `Against ${base.name}, ${counted(runs, "pair")} of runs. Line: 95 % interval.`;
  const charts = headline.map((each) =>
    differencesChart(
      chartName("compare", each, scenario),
      each,
      subtitle,
      ranked(result).map(({ name, differences, identical }) => ({
        label: name,
        difference: { ...differences[each], ...(identical && { verdict: "identical" }) },
      })),
    ),
  );
  return {
    title: scenario.name,
    basis: `${counted(runs, "run")} each on the same dice, seed "${result.seed}"`,
    answer:
      comparisons.length > MOST_VERDICTS
        ? standingsOf(result)
        : comparisons.map((rival) => verdictOf(result, rival)).join(" "),
    brief: [...tables(() => headline), ...cautions],
    sections: [
      { title: "Differences", blocks: [...cautions, ...charts] },
      { title: "Every metric", blocks: tables(({ differences }) => Object.keys(differences)) },
      comparedRulingsSection([base, ...comparisons].map(({ name }, i) => [name, played[i]])),
    ],
    csvs: [compareCsv(result)],
  };
}

function compareCsv({ base, comparisons, runs }: Comparison): Csv {
  const records = comparisons.flatMap(({ name: scenario, metrics, differences }) =>
    Object.entries(differences).map(([metric, { mean: difference, low, high, verdict }]) => {
      const means = { base_mean: base.metrics[metric].mean, scenario_mean: metrics[metric].mean };
      return { scenario, base: base.name, metric, ...means, difference, low, high, verdict, runs };
    }),
  );
  return csvOf("compare", Object.keys(records[0]), records);
}

/** By the study's metric: the best first, or the highest where neither way is better. */
function ranked({ comparisons, metric }: Comparison): Rival[] {
  const sign = betterVerdict(metric) === "lower" ? 1 : -1;
  return comparisons.toSorted((a, b) => sign * (a.differences[metric].mean - b.differences[metric].mean));
}

/** A sentence for each verdict, the better one first. Each begins with its largest differences. */
function standingsOf({ base, metric, comparisons }: Comparison): string {
  const size = ({ differences }: Rival): number => Math.abs(differences[metric].mean);
  const named = (wanted: string): string =>
    listed(
      comparisons
        .filter(({ identical, differences }) => (identical ? "identical" : differences[metric].verdict) === wanted)
        .sort((a, b) => size(b) - size(a))
        .map(({ name, identical, differences }) =>
          identical ? name : `${name} (${change(differences[metric], metricKind(metric))[0]})`,
        ),
      MOST_NAMED,
    );
  const verdicts = betterVerdict(metric) === "lower" ? ["lower", "higher"] : ["higher", "lower"];
  const moves = verdicts.filter(named).map((verdict) => `${verdict} with ${named(verdict)}`);
  const [unsure, same] = ["cannot tell", "identical"].map(named);
  return [
    moves.length > 0 && `Against ${base.name}, ${metric} is ${moves.join(". It is ")}.`,
    unsure && `We cannot tell ${unsure} from ${base.name} in ${metric}.`,
    same && `Identical to ${base.name}: ${same}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function verdictOf({ base, metric }: Comparison, { name, differences, identical }: Rival): string {
  const { verdict } = differences[metric];
  const [size, range] = change(differences[metric], metricKind(metric));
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
    const kind = metricKind(each);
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

import { expectationsOf, variantsOf } from "../scenario/load.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Alternative, Comparison } from "../study/compare.js";
import { differencesChart } from "./charts/difference-charts.js";
import { intervalChart } from "./charts/interval-chart.js";
import { MOST_ROWS } from "./charts/labels.js";
import { COLOURS } from "./charts/theme.js";
import { chartName, headlineMetrics, isWithin, metricBands } from "./model/headline.js";
import { changesTable, heldFixedSection } from "./model/held-fixed.js";
import { andList, band, capital, change, counted, joinSentences, level, levelWithInterval } from "./model/phrases.js";
import { withPlay } from "./model/play.js";
import {
  type Chart,
  type Contents,
  type Csv,
  csvOf,
  heaviest,
  notes,
  type Report,
  type Table,
  table,
} from "./model/report.js";
import { comparedRulingsSection } from "./model/rulings.js";
import { caveatOf } from "./model/unmodelled.js";
import { INTERVAL, POINTS } from "./words/glossary.js";
import type { Words } from "./words/words.js";

/** With more rivals than this, a sentence for each would bury the answer. */
const MOST_VERDICTS = 2;
const MOST_NAMED = 5;

const DIFFERENCE = { name: "difference", meaning: `in points for a chance, which are ${POINTS.meaning}` };
const VERDICT = {
  name: "verdict",
  meaning: 'higher or lower if the interval leaves out 0. "Cannot tell" means that the difference may be luck',
};

/** The study's own metric, and each that the base or a variant has a band for. */
function valuedMetrics(base: Scenario, metric: string): string[] {
  const banded = expectationsOf(base).map(({ figure }) => figure.path);
  return [...new Set([metric, ...banded.filter((path) => base.layout.metrics.some(({ name }) => name === path))])];
}

export function compareContents(base: Scenario, metric: string): Contents {
  const charts = [
    ...valuedMetrics(base, metric).map((each) => chartName("values", each, base)),
    ...headlineMetrics(metric, base).map((each) => chartName("compare", each, base)),
  ];
  return { csvs: ["compare"], charts };
}

/** Without `others`, the rivals are the scenario's variants. */
export function compareReport(result: Comparison, words: Words, others: readonly Scenario[] = []): Report {
  const { scenario } = words;
  const { base, comparisons, metric, runs } = result;
  // A rival may lack the allies that the base has.
  const headline = headlineMetrics(metric, scenario, [base, ...comparisons]).filter((each) =>
    comparisons.every(({ differences }) => each in differences),
  );
  const played = [scenario, ...(others.length > 0 ? others : variantsOf(scenario).values())];
  const cautions = notes([
    ...comparisons.map(
      ({ name, identical }) => identical && `${name} is identical to ${base.name}, so nothing differs.`,
    ),
    words.precisionNote(result.precision, words.subject(metric)),
  ]);
  const tables = (metrics: (rival: Alternative) => string[]): Table[] =>
    comparisons.map((rival) => differencesTable(result, rival, metrics(rival), words));
  const subtitle = `Against ${base.name}, ${counted(runs, "pair")} of runs. Line: 95 % interval.`;
  const charts = headline.map((each) =>
    differencesChart(
      chartName("compare", each, scenario),
      each,
      words,
      subtitle,
      ranked(result, words).map(({ name, differences, identical }) => ({
        label: name,
        difference: { ...differences[each], ...(identical && { verdict: "identical" }) },
      })),
    ),
  );
  const names = [base, ...comparisons].map(({ name }) => name);
  const named = names.map((name, i) => [name, played[i]] as const);
  const values = valuedMetrics(scenario, metric).map((each) => valuesChart(result, played, each, words));
  const report: Report = {
    title: others.length > 0 ? `${andList(names, MOST_NAMED)} compared` : `Variants of ${words.name} compared`,
    basis: `${counted(runs, "run")} each on the same dice, seed "${result.seed}"`,
    caveat: caveatOf(result),
    answer:
      comparisons.length > MOST_VERDICTS
        ? standingsOf(result, words)
        : comparisons.map((rival) => verdictOf(result, rival, words)).join(" "),
    brief: [...tables(() => headline), ...cautions],
    sections: [
      {
        title: `What each ${others.length > 0 ? "scenario" : "variant"} changes`,
        blocks: [changesTable(scenario, named.slice(1))],
      },
      { title: "Side by side", blocks: values },
      { title: "Differences", blocks: [...cautions, ...charts] },
      { title: "Every figure", blocks: tables(({ differences }) => Object.keys(differences)) },
      heldFixedSection(words, [], `What ${others.length > 0 ? base.name : "the base"} was played with`),
      comparedRulingsSection(named, words.offer),
    ],
    csvs: [compareCsv(result)],
  };
  return withPlay(report, result.play, words, "for each such version by itself");
}

/** Each scenario is shown against its own band, or else against the base's. */
function valuesChart(
  { base, comparisons, runs }: Comparison,
  played: readonly Scenario[],
  metric: string,
  words: Words,
): Chart {
  const kind = words.kind(metric);
  const sizes = [Number.MAX_VALUE, ...comparisons.map(({ differences }) => Math.abs(differences[metric]?.mean ?? 0))];
  const everyone = [base, ...comparisons].map((contender, i) => ({ ...contender, scenario: played[i] }));
  const all = heaviest(everyone, MOST_ROWS, (_, i) => sizes[i]);
  const own = all.map(({ scenario }) => metricBands(scenario).get(metric));
  const rows = all.flatMap(({ name, metrics: { [metric]: estimate } }, i) => {
    if (estimate === undefined) return [];
    const expected = own[i] ?? own[0];
    const place = expected && (isWithin(estimate.mean, expected) ? "in the band" : "outside the band");
    const wanted = expected === undefined ? "" : `, expected ${band(expected, kind)}`;
    const tip = `${name}: ${levelWithInterval(estimate, kind)}${wanted}`;
    return { ...estimate, label: `${name}: ${level(estimate, kind)}`, band: expected, group: place ?? "no band", tip };
  });
  const lent =
    own[0] !== undefined && own.includes(undefined)
      ? ` One without a band of its own is shown against that of ${base.name}.`
      : "";
  const cut =
    everyone.length > all.length
      ? ` Of ${counted(comparisons.length, "other")}, those furthest from ${base.name}.`
      : "";
  return intervalChart({
    name: chartName("values", metric, words.scenario),
    title: `${capital(words.measure(metric))}, side by side`,
    subtitle: `${counted(runs, "run")} each. Lines: 95 % intervals.${own.some(Boolean) ? " Green: the expected band." : ""}${lent}${cut}`,
    axis: { title: words.axis(metric), kind },
    mark: "dot",
    colours: { "in the band": COLOURS.blue, "outside the band": COLOURS.vermilion, "no band": COLOURS.grey },
    rows,
    terms: [words.figure(metric), INTERVAL],
  });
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

/** The rivals in order of the study's metric: the best first, or the highest if neither end is better. */
function ranked({ comparisons, metric }: Comparison, words: Words): Alternative[] {
  const sign = words.better(metric) === "lower" ? 1 : -1;
  return comparisons.toSorted((a, b) => sign * (a.differences[metric].mean - b.differences[metric].mean));
}

/** A sentence for each verdict, the better one first. Each begins with its largest differences. */
function standingsOf({ base, metric, comparisons }: Comparison, words: Words): string {
  const size = ({ differences }: Alternative): number => Math.abs(differences[metric].mean);
  const named = (wanted: string): string =>
    andList(
      comparisons
        .filter(({ identical, differences }) => (identical ? "identical" : differences[metric].verdict) === wanted)
        .sort((a, b) => size(b) - size(a))
        .map(({ name, identical, differences }) =>
          identical ? name : `${name} (${change(differences[metric], words.kind(metric))[0]})`,
        ),
      MOST_NAMED,
    );
  const verdicts = words.better(metric) === "lower" ? ["lower", "higher"] : ["higher", "lower"];
  const moves = verdicts.filter(named).map((verdict) => `${verdict} with ${named(verdict)}`);
  const [unsure, same] = ["cannot tell", "identical"].map(named);
  return joinSentences([
    moves.length > 0 && `Against ${base.name}, ${words.subject(metric)} is ${moves.join(". It is ")}.`,
    unsure && `We cannot tell ${unsure} from ${base.name} in ${words.subject(metric)}.`,
    same && `Identical to ${base.name}: ${same}.`,
  ]);
}

function verdictOf({ base, metric }: Comparison, { name, differences, identical }: Alternative, words: Words): string {
  const { verdict } = differences[metric];
  const [size, range] = change(differences[metric], words.kind(metric));
  if (identical) return `${name} and ${base.name} are identical.`;
  if (verdict === "cannot tell")
    return `We cannot tell ${name} from ${base.name} in ${words.subject(metric)}: ${size} (${range}).`;
  return `${capital(words.subject(metric))} is ${verdict} with ${name} than with ${base.name}: ${size} (${range}).`;
}

function differencesTable(
  { base }: Comparison,
  { name, metrics, differences, identical }: Alternative,
  names: readonly string[],
  words: Words,
): Table {
  const rows = names.map((each) => {
    const kind = words.kind(each);
    return [
      words.figure(each),
      level(base.metrics[each], kind),
      level(metrics[each], kind),
      ...change(differences[each], kind),
      identical ? "identical" : differences[each].verdict,
    ];
  });
  return table(name, ["figure", base.name, name, DIFFERENCE, INTERVAL, VERDICT], rows);
}

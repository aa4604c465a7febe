import { expectationsOf, variantsOf } from "../scenario/load.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Alternative, Comparison } from "../study/compare.js";
import { changeRow, changeTitle, intervalChart, levelRow } from "./charts/interval-chart.js";
import { heaviestRows, MOST_ROWS } from "./charts/labels.js";
import { COLOURS } from "./charts/theme.js";
import { changeEntries } from "./model/estimates.js";
import { chartName, headlineMetrics, isWithin, metricBands } from "./model/headline.js";
import { changesTable, heldFixedSection } from "./model/held-fixed.js";
import { andList, band, capitalised, change, counted, joinSentences, level } from "./model/phrases.js";
import { type Chart, type Contents, type Csv, notes, type Report, type Table } from "./model/report.js";
import { comparedRulingsSection } from "./model/rulings.js";
import { completed } from "./model/study-digest.js";
import { csvOf, heaviest, tableOf } from "./model/tables.js";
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

const UNSURE = { "cannot tell": COLOURS.grey };
/** The colours of a win and of a wipe. */
const JUDGED = { "better for the party": COLOURS.blue, "worse for the party": COLOURS.vermilion, ...UNSURE };
const UNJUDGED = { "higher or lower": COLOURS.sand, ...UNSURE };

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
  const charts = headline.map((each) => differencesChart(result, each, words));
  const names = [base, ...comparisons].map(({ name }) => name);
  const named = names.map((name, i) => [name, played[i]] as const);
  const values = valuedMetrics(scenario, metric).map((each) => valuesChart(result, played, each, words));
  return completed(result, words, {
    title: others.length > 0 ? `${andList(names, MOST_NAMED)} compared` : `Variants of ${words.name} compared`,
    basis: `${counted(runs, "run")} each on the same dice`,
    scope: "for each such version by itself",
    answer:
      comparisons.length > MOST_VERDICTS
        ? standingsOf(result, words)
        : comparisons.map((rival) => verdictOf(result, rival, words)).join(" "),
    brief: [...differenceTables(result, words, headline), ...cautions],
    sections: [
      {
        title: `What each ${others.length > 0 ? "scenario" : "variant"} changes`,
        blocks: [changesTable(scenario, named.slice(1))],
      },
      { title: "Side by side", blocks: values },
      { title: "Differences", blocks: [...cautions, ...charts] },
      { title: "Every figure", blocks: differenceTables(result, words) },
      heldFixedSection(words, [], `What ${others.length > 0 ? base.name : "the base"} was played with`),
      comparedRulingsSection(named, words.offer),
    ],
    csvs: compareCsv(result),
  });
}

/** Each scenario is shown against its own band, or else against the base's. */
function valuesChart(result: Comparison, played: readonly Scenario[], metric: string, words: Words): Chart {
  const { base, comparisons, runs } = result;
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
    return { ...levelRow(name, estimate, kind, wanted), band: expected, group: place ?? "no band" };
  });
  const subtitle = joinSentences([
    `${counted(runs, "run")} each. Lines: 95 % intervals.`,
    own.some(Boolean) && "Green: the expected band.",
    own[0] && own.includes(undefined) && `One without a band of its own is shown against that of ${base.name}.`,
    everyone.length > all.length && `Of ${counted(comparisons.length, "other")}, those furthest from ${base.name}.`,
  ]);
  return intervalChart({
    name: chartName("values", metric, words.scenario),
    title: `${capitalised(words.measure(metric))}, side by side`,
    subtitle,
    axis: { title: words.axis(metric), kind },
    mark: "dot",
    colours: { "in the band": COLOURS.blue, "outside the band": COLOURS.vermilion, "no band": COLOURS.grey },
    rows,
    terms: [words.figure(metric), INTERVAL],
  });
}

function compareCsv({ base, comparisons, runs }: Comparison): Csv[] {
  const records = comparisons.flatMap(({ name: scenario, metrics, differences }) =>
    Object.entries(differences).map(([metric, { mean: difference, low, high, verdict }]) => {
      const means = { base_mean: base.metrics[metric].mean, scenario_mean: metrics[metric].mean };
      return { scenario, base: base.name, metric, ...means, difference, low, high, verdict, runs };
    }),
  );
  return csvOf("compare", records);
}

function verdictOn(metric: string, { identical, differences }: Alternative): string {
  return identical ? "identical" : differences[metric].verdict;
}

/** The rivals are in order of the study's own metric: the best first, or the highest if neither end is better. */
function differencesChart({ base, comparisons, metric: own, runs }: Comparison, metric: string, words: Words): Chart {
  const [kind, better] = [words.kind(metric), words.better(metric)];
  const judged = (verdict: string): keyof typeof JUDGED | keyof typeof UNJUDGED => {
    if (verdict !== "higher" && verdict !== "lower") return "cannot tell";
    if (better === undefined) return "higher or lower";
    return verdict === better ? "better for the party" : "worse for the party";
  };
  const sign = words.better(own) === "lower" ? 1 : -1;
  const ranked = comparisons.toSorted((a, b) => sign * (a.differences[own].mean - b.differences[own].mean));
  return intervalChart({
    name: chartName("compare", metric, words.scenario),
    title: `Difference in ${words.subject(metric)}`,
    subtitle: `Against ${base.name}, ${counted(runs, "pair")} of runs. Line: 95 % interval.${heaviestRows(ranked.length, "difference", "largest")}`,
    axis: { title: changeTitle(metric, words) },
    mark: "difference",
    colours: better === undefined ? UNJUDGED : JUDGED,
    rows: heaviest(ranked, MOST_ROWS, ({ differences }) => Math.abs(differences[metric].mean)).map((rival) => {
      const verdict = verdictOn(metric, rival);
      return { ...changeRow(rival.name, rival.differences[metric], kind, `, ${verdict}`), group: judged(verdict) };
    }),
    terms: [words.figure(metric), INTERVAL, kind === "rate" && POINTS],
  });
}

/** A sentence for each verdict, the better one first. Each begins with its largest differences. */
function standingsOf({ base, metric, comparisons }: Comparison, words: Words): string {
  const size = ({ differences }: Alternative): number => Math.abs(differences[metric].mean);
  const named = (wanted: string): string =>
    andList(
      comparisons
        .filter((rival) => verdictOn(metric, rival) === wanted)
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
  return `${capitalised(words.subject(metric))} is ${verdict} with ${name} than with ${base.name}: ${size} (${range}).`;
}

/** A table for each rival. Without `metrics`, it has all that the rival shares with the base. */
function differenceTables({ base, comparisons }: Comparison, words: Words, metrics?: readonly string[]): Table[] {
  return comparisons.flatMap((rival) =>
    tableOf(
      metrics ?? Object.keys(rival.differences),
      (metric) => [
        ["figure", words.figure(metric)],
        [base.name, level(base.metrics[metric], words.kind(metric))],
        [rival.name, level(rival.metrics[metric], words.kind(metric))],
        ...changeEntries(DIFFERENCE, rival.differences[metric], words.kind(metric)),
        [VERDICT, verdictOn(metric, rival)],
      ],
      { title: rival.name },
    ),
  );
}

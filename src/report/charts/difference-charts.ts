/** Charts of how far something moves a metric. */

import type { Metric } from "../../engine/record/metric.js";
import type { Tag } from "../../scenario/read/settings.js";
import type { Sensitivity } from "../../study/sensitivity/sensitivity.js";
import { changedPart, opening, WIDEST_NUDGE } from "../model/excerpts.js";
import { change, counted, level, type Measured } from "../model/phrases.js";
import { type Chart, heaviest } from "../model/report.js";
import { INTERVAL, POINTS, tagTerm } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import {
  changeRow,
  changeTitle,
  domainAround,
  inPoints,
  intervalChart,
  linearAxis,
  ZERO_LINE,
} from "./interval-chart.js";
import { endLabels, heaviestRows, labelledRows, MOST_ROWS } from "./labels.js";
import { bars, COLOURS, chart, colourBy, inkText, plot, shareAxis, TOOLTIP } from "./theme.js";

const MOST_BARS = 20;

const UNSURE = { "cannot tell": COLOURS.grey };
/** The colours of a win and of a wipe. */
const JUDGED = { "better for the party": COLOURS.blue, "worse for the party": COLOURS.vermilion, ...UNSURE };
const UNJUDGED = { "higher or lower": COLOURS.sand, ...UNSURE };

function judgementOf(verdict: string, better: Metric["better"]): keyof typeof JUDGED | keyof typeof UNJUDGED {
  if (verdict !== "higher" && verdict !== "lower") return "cannot tell";
  if (better === undefined) return "higher or lower";
  return verdict === better ? "better for the party" : "worse for the party";
}

export function differencesChart(
  name: string,
  metric: string,
  words: Words,
  subtitle: string,
  rows: readonly { label: string; difference: Measured & { verdict: string } }[],
): Chart {
  const kind = words.kind(metric);
  const better = words.better(metric);
  return intervalChart({
    name,
    title: `Difference in ${words.subject(metric)}`,
    subtitle: `${subtitle}${heaviestRows(rows.length, "difference", "largest")}`,
    axis: { title: changeTitle(metric, words) },
    mark: "difference",
    colours: better === undefined ? UNJUDGED : JUDGED,
    rows: heaviest(rows, MOST_ROWS, ({ difference }) => Math.abs(difference.mean)).map(({ label, difference }) =>
      changeRow(label, difference, kind, judgementOf(difference.verdict, better), `, ${difference.verdict}`),
    ),
    terms: [words.figure(metric), INTERVAL, kind === "rate" && POINTS],
  });
}

const TAG_COLOURS: Record<Tag, string> = {
  scenario: COLOURS.blue,
  tactic: COLOURS.green,
  "printed rule": COLOURS.grey,
  ruling: COLOURS.orange,
};

export function tornadoChart({ metric, base, runs, findings }: Sensitivity, words: Words): Chart {
  const kind = words.kind(metric);
  const shown = findings.slice(0, MOST_BARS);
  const names = shown.map(({ path, value }) => `${words.title(path)}, now ${opening(words.value(path, value))}`);
  const { labels, height, besideZero } = labelledRows(names, 14);
  const values = shown.flatMap(({ path, tag, value, effects }, i) => {
    const clear = effects.filter(({ significant }) => significant).sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
    return clear.map((effect) => {
      // Of several bars on one side, only the longest has room for a label.
      const longest = clear.find(({ mean }) => mean > 0 === effect.mean > 0) === effect;
      const [size, range] = change(effect, kind);
      const [before, after] = [value, effect.to].map((each) => words.value(path, each));
      const to = changedPart(before, after);
      const text = longest && to.length <= WIDEST_NUDGE && (to === after || /\d/.test(to)) ? to : "";
      return {
        label: labels[i],
        tag,
        ...inPoints(effect, kind),
        text,
        tip: `${words.typed(path)}, from ${before} to ${after}: ${size} (${range})`,
      };
    });
  });
  const domain = domainAround([0, ...values.map(({ mean }) => mean)], 0.18);
  const x = { field: "mean", ...linearAxis({ title: changeTitle(metric, words) }, domain), stack: null };
  const y = besideZero(domain);
  const ends = {
    align: { expr: "datum.mean < 0 ? 'right' : 'left'" },
    dx: { expr: "datum.mean < 0 ? -4 : 4" },
    fontSize: 11,
  };
  const which = findings.length > MOST_BARS ? `The ${MOST_BARS} largest effects` : "Effects";
  const reading =
    findings.length === 0
      ? "No small change stands out from noise."
      : `${which} of the smallest change to each setting, on a figure of ${level(base, kind)}. At the end of a bar is the value tried, if it is short.`;
  const tags = Object.keys(TAG_COLOURS).filter((tag) => shown.some((finding) => finding.tag === tag));
  const color = colourBy("tag", TAG_COLOURS, tags);
  const effects = bars({ height: 14, stroke: "white", strokeWidth: 0.5 }, { x, y, color, tooltip: TOOLTIP });
  const body = plot(values, height, [ZERO_LINE, effects, inkText(ends, { x, y })]);
  const subtitle = `${words.name}, up to ${counted(runs, "run")}. ${reading}`;
  const terms = [words.figure(metric), kind === "rate" && POINTS, ...tags.map(tagTerm)];
  return chart("tornado", `What moves ${words.subject(metric)}`, subtitle, body, terms);
}

interface BeforeAndAfter {
  label: string;
  before: number;
  after: number;
  /** The first two are `before` and `after` in words. */
  texts: readonly string[];
  tip: string;
  /** Of too many rows, those with the greatest weights are drawn. */
  weight: number;
}

/** Rates share an axis. Means have no unit in common, so each pair is drawn to its own scale. */
export function beforeAndAfterChart(name: string, kind: Metric["kind"], rows: readonly BeforeAndAfter[]): Chart {
  const shown = heaviest(rows, MOST_ROWS, ({ weight }) => weight);
  const names = shown.map(({ label }) => label);
  const { labels, height, y, grouped } = labelledRows(names, 26);
  const values = shown.flatMap(({ before, after, texts, tip }, i) => {
    const whole = kind === "rate" ? 1 : Math.max(Math.abs(before), Math.abs(after)) || 1;
    return [
      { label: labels[i], when: "baseline", share: before / whole, text: texts[0], tip },
      { label: labels[i], when: "now", share: after / whole, text: texts[1], tip },
    ];
  });
  const subtitle = `The baseline, and this check.${heaviestRows(rows.length, "figure", "most changed")}`;
  const domain = [values.some(({ share }) => share < 0) ? -1 : 0, 1];
  const color = colourBy("when", { baseline: COLOURS.grey, now: COLOURS.blue });
  const body = plot(values, height, [bars({ height: 12 }, { color }), endLabels()], {
    y,
    yOffset: grouped("when", ["baseline", "now"]),
    x: { ...shareAxis(kind === "rate" ? "Share of runs" : "Share of the larger of the two"), scale: { domain } },
  });
  return chart(name, `${kind === "rate" ? "Chances" : "Averages per run"}, before and after`, subtitle, body);
}

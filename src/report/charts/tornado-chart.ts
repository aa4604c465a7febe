/** How far the smallest change to each setting moves a metric. */
import type { Tag } from "../../scenario/read/settings.js";
import type { Sensitivity } from "../../study/sensitivity/sensitivity.js";
import { changedPart, opening, WIDEST_NUDGE } from "../model/excerpts.js";
import { change, counted, level } from "../model/phrases.js";
import type { Chart } from "../model/report.js";
import { POINTS, tagTerm } from "../words/glossary.js";
import type { Words } from "../words/words.js";
import { changeTitle, domainAround, inPoints, linearAxis, ZERO_LINE } from "./interval-chart.js";
import { labelledRows } from "./labels.js";
import { bars, COLOURS, chart, colourBy, inkText, plot, TOOLTIP } from "./theme.js";

const MOST_BARS = 20;
const TAG_COLOURS: Record<Tag, string> = {
  scenario: COLOURS.blue,
  tactic: COLOURS.green,
  "printed rule": COLOURS.grey,
  ruling: COLOURS.orange,
};

export function tornadoChart({ metric, base, runs, findings }: Sensitivity, words: Words): Chart {
  const kind = words.kind(metric);
  const rows = findings.slice(0, MOST_BARS).map((finding) => {
    const { path, value } = finding;
    return { ...finding, label: `${words.title(path)}, now ${opening(words.value(path, value))}` };
  });
  const { values: shown, height, besideZero } = labelledRows(rows, 14);
  const values = shown.flatMap(({ label, path, tag, value, effects }) => {
    const clear = effects.filter(({ significant }) => significant).sort((a, b) => Math.abs(b.mean) - Math.abs(a.mean));
    return clear.map((effect) => {
      // Of several bars on one side, only the longest has room for a label.
      const longest = clear.find(({ mean }) => mean > 0 === effect.mean > 0) === effect;
      const [size, range] = change(effect, kind);
      const [before, after] = [value, effect.to].map((each) => words.value(path, each));
      const to = changedPart(before, after);
      const text = longest && to.length <= WIDEST_NUDGE && (to === after || /\d/.test(to)) ? to : "";
      const tip = `${words.typed(path)}, from ${before} to ${after}: ${size} (${range})`;
      return { label, tag, ...inPoints(effect, kind), text, tip };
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

import { sumSimple } from "simple-statistics";
import type { Breakdown } from "../../engine/record/layout.js";
import { OUTCOMES } from "../../engine/record/outcome.js";
import { causeInWords } from "../../scenario/cause-words.js";
import type { Scenario } from "../../scenario/scenario.js";
import { histogramOf } from "../../stats/histogram.js";
import { type Estimate, rateOf } from "../../stats/intervals.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { capital, counted, level, levelWithInterval, plural, rough } from "../model/phrases.js";
import { type Chart, heaviest } from "../model/report.js";
import type { Words } from "../words/words.js";
import { endLabels, heaviestRows, labelledRows, MOST_ROWS } from "./labels.js";
import { bars, COLOURS, chart, colourBy, inkText, OUTCOME_COLOURS, plot, shareAxis } from "./theme.js";

const MOST_BARS = 50;

export function runBasis({ name, runs }: Simulation): string {
  return `${name}, ${counted(runs, "run")}`;
}

/** A rate as a bar's length, label and tooltip. */
export function shareOf(rate: Estimate, subject: string): { share: number; text: string; tip: string } {
  return { share: rate.mean, text: level(rate, "rate"), tip: `${subject}: ${levelWithInterval(rate, "rate")}` };
}

export function outcomesChart(result: Simulation): Chart {
  const values = OUTCOMES.map((outcome) => ({ outcome, ...shareOf(result.metrics[`${outcome}_rate`], outcome) }));
  const axis = { domain: false, ticks: false, labelPadding: 6 };
  const color = { ...colourBy("outcome", OUTCOME_COLOURS), legend: null };
  const body = plot(values, 30 * OUTCOMES.length, [bars({ height: 20 }, { color }), endLabels()], {
    y: { field: "outcome", type: "nominal", title: null, scale: { domain: OUTCOMES }, axis },
    x: shareAxis("Share of runs", 1),
  });
  return chart("outcomes", "How runs end", runBasis(result), body);
}

/** A metric's distribution as columns. Values are pooled into equal bins where there would be too many. */
function distributionChart(result: Simulation, metric: string, title: string, axisTitle: string, note: string): Chart {
  const whole = result.distributions[metric];
  const { min, p99, max } = result.metrics[metric];
  // A long thin tail would squeeze all the rest into a corner.
  const last = max - min <= 20 ? max : Math.min(max, Math.ceil(p99 + (p99 - min) / 4));
  const bin = Math.ceil((last - min + 1) / MOST_BARS);
  const beyond = sumSimple(whole.map(([value, count]) => (value > last ? count : 0)));
  const bins = histogramOf(
    whole.filter(([value]) => value <= last).map(([value, count]) => [value - ((value - min) % bin), count]),
  );
  const values = bins.map(([value, count]) => {
    const end = Math.min(last, value + bin - 1);
    const label = end === value ? `${value}` : `${value} to ${end}`;
    return { from: value - 0.42, to: end + 0.42, value, ...shareOf(rateOf(count, result.runs), `${metric} ${label}`) };
  });
  const x = {
    type: "quantitative",
    title: axisTitle,
    scale: { domain: [min - 0.6, last + 0.6], nice: false, zero: false },
    axis: {
      grid: false,
      format: ",d",
      ...(last - min < 13
        ? { values: Array.from({ length: last - min + 1 }, (_, i) => min + i) }
        : { tickCount: 8, tickMinStep: 1 }),
    },
  };
  const tail = beyond === 0 ? "" : ` ${rough(beyond / result.runs, "rate")} are above ${last}, up to ${max}.`;
  const columns = bars({ color: COLOURS.green }, { x: { field: "from", ...x }, x2: { field: "to" }, y2: { datum: 0 } });
  const texts = last - min < 7 ? [inkText({ dy: -8 }, { x: { field: "value", ...x } })] : [];
  const body = plot(values, 200, [columns, ...texts], { y: shareAxis("Share of runs") });
  return chart(metric, title, `${runBasis(result)}.${note}${tail}`, body);
}

/** The distribution of the count that was asked about. */
export function askedChart(result: Simulation, words: Words): Chart {
  const { name } = words.figure(result.metric);
  const drawn = distributionChart(result, result.metric, `${capital(name)}, from run to run`, capital(name), "");
  return { ...drawn, name: "metric" };
}

export function distributionCharts(result: Simulation): Chart[] {
  const title = "ally_deaths" in result.metrics ? "How many of the party die" : "How many die";
  return [
    distributionChart(result, "deaths", title, "Members dead at the end", " A wipe counts everyone."),
    distributionChart(result, "rounds", "How long the fighting lasts", "Rounds, over all fights", ""),
  ];
}

/**
 * The rates of each member, or of each subject of another breakdown. A subject's counts are in its label. Where nothing
 * befell any of them there is no chart, since it would have no bar.
 */
export function fateChart(result: Simulation, { key, noun, figures }: Breakdown): Chart[] {
  const all = result.breakdowns[key];
  // Joining is no fate, and the table beside the chart has it.
  const rates = figures.filter(({ name, kind }) => kind === "rate" && name !== "join_rate");
  const palette = [COLOURS.wine, COLOURS.sand, COLOURS.green];
  const subjects = heaviest(all, MOST_ROWS, (subject) =>
    sumSimple(rates.map(({ name }) => subject.figures[name].mean)),
  );
  const texts = subjects.map(({ name, figures: own }) => {
    const counts = figures
      .filter(({ kind }) => kind === "mean")
      .map((figure) => `${figure.label} ${rough(own[figure.name].mean)}`);
    return `${name} (per run: ${counts.join(", ")})`;
  });
  const { labels, height, y, grouped } = labelledRows(texts, 15 * rates.length);
  const values = subjects.flatMap(({ name, figures: own }, i) =>
    rates.map(({ name: figure, meaning: fate }) => ({
      label: labels[i],
      fate,
      ...shareOf(own[figure], `${name}, ${fate}`),
    })),
  );
  const fates = rates.map(({ meaning }) => meaning);
  const colours = Object.fromEntries(fates.map((fate, i) => [fate, palette[i]]));
  const layer = [
    bars({ height: 13 }, { color: { ...colourBy("fate", colours), legend: { columns: 1 } } }),
    endLabels(),
  ];
  const body = plot(values, height, layer, { y, yOffset: grouped("fate", fates), x: shareAxis("Share of runs", 1) });
  const subtitle = `${runBasis(result)}.${heaviestRows(all.length, noun, "hardest hit")}`;
  return values.some(({ share }) => share > 0) ? [chart(plural(noun), `Fate by ${noun}`, subtitle, body)] : [];
}

const MOST_CAUSES = 10;

export function causesChart(result: Simulation, scenario: Scenario): Chart[] {
  const { hasAllies } = scenario.layout;
  const deaths = [
    ...result.causes.deaths.map((death) => ({ ...death, who: "members" })),
    ...result.causes.allyDeaths.map((death) => ({ ...death, who: "allies" })),
  ].sort((a, b) => b.count - a.count);
  const total = sumSimple(deaths.map(({ count }) => count));
  const shown = deaths.slice(0, MOST_CAUSES);
  const texts = shown.map(
    ({ step, path, cause, who }) => `${step}${hasAllies ? `, ${who}` : ""}: ${causeInWords(scenario, cause, path)}`,
  );
  const { labels, height, y } = labelledRows(texts, 14);
  const values = shown.map(({ count, run, who }, i) => ({
    label: labels[i],
    who,
    share: count / total,
    text: rough(count / total, "rate"),
    tip: `${texts[i]}. ${counted(count, "death")}, the first in run ${run}.`,
  }));
  const color = { ...colourBy("who", { members: COLOURS.wine, allies: COLOURS.sky }), legend: null };
  const layer = [bars({ height: 14 }, { color }), endLabels()];
  const body = plot(values, height, layer, { y, x: shareAxis("Share of all deaths") });
  const title = hasAllies ? "What kills members and allies" : "What kills members";
  const cut =
    deaths.length > shown.length ? ` The ${shown.length} commonest of ${counted(deaths.length, "cause")}.` : "";
  return total === 0 ? [] : [chart("causes", title, `${runBasis(result)}. By scene and cause.${cut}`, body)];
}

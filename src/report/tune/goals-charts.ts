/** Where each answer and alternative stands against each goal, and where the search went. */

import { extent } from "simple-statistics";
import { floorOf } from "../../engine/record/metric.js";
import type { Goal, GoalResult, GoalTuning } from "../../study/tune/tuning.js";
import { linearAxis } from "../charts/interval-chart.js";
import { labelledRows, linesOf, MOST_ROWS, PANEL_COLUMNS, panelled } from "../charts/labels.js";
import {
  BAND,
  type ChartSpec,
  COLOURS,
  chart,
  colourBy,
  intervalLine,
  plot,
  TOOLTIP,
  valueAxis,
} from "../charts/theme.js";
import { isWithin } from "../model/headline.js";
import { counted, rough } from "../model/phrases.js";
import type { Chart } from "../model/report.js";
import { heaviest } from "../model/tables.js";
import type { Words } from "../words/words.js";
import { hasCases, pointAt } from "./answers.js";
import { DECIDING_INTERVAL, decidingIntervalOf, levelOf, wantedOf } from "./goals-wording.js";

const STATUS_COLOURS = { met: COLOURS.blue, missed: COLOURS.vermilion, undecided: COLOURS.grey };
const ROLE_COLOURS = {
  tried: COLOURS.grey,
  alternative: COLOURS.sky,
  answer: COLOURS.blue,
  "nearest miss": COLOURS.vermilion,
};
/** The share of an axis that is left free beyond what it must show. */
const PADDING = 0.08;
const MOST_DOTS = 3_000;

/** An axis's domain that shows these values and the band's ends, and the part of it that the band covers. */
function spanOf(goal: Goal, values: readonly number[]) {
  const { low, high } = goal.band;
  const all = [...values, ...[low, high].filter((end) => end !== undefined)];
  const [least, most] = extent(all);
  const padding = PADDING * (most - least || Math.abs(most) || 1);
  const domain = [
    Math.max(floorOf(goal), least - padding),
    Math.min(most + padding, goal.kind === "rate" ? 1 : most + padding),
  ];
  return { domain, from: low ?? domain[0], to: high ?? domain[1] };
}

function rowsOf(result: GoalTuning, words: Words): { label: string; goals: GoalResult[] }[] {
  if (hasCases(result))
    return result.answers.map((answer) => ({ label: words.values(answer.for), goals: answer.goals }));
  const [{ before, changes, reachable, goals, alternatives }] = result.answers;
  return [
    ...(before === undefined || changes.length === 0 ? [] : [{ label: "before", goals: before }]),
    { label: reachable ? "answer" : "nearest miss", goals },
    ...alternatives.map((each, i) => ({ label: `alternative ${i + 1}`, goals: each.goals })),
  ];
}

/** How far a figure lies outside its band, in widths of its interval. Inside the band it is negative. */
function overshootOf({ band, isSigned, value, low, high = value }: GoalResult): number {
  const isOpenBelow = band.low === undefined || band.low === floorOf({ isSigned });
  const [least, most] = [
    isOpenBelow ? Number.NEGATIVE_INFINITY : Number(band.low),
    band.high ?? Number.POSITIVE_INFINITY,
  ];
  return Math.max(least - value, value - most) / (high - low || 1);
}

export function goalsChart(result: GoalTuning, words: Words): Chart {
  const all = rowsOf(result, words);
  const rows = heaviest(all, MOST_ROWS, ({ goals }) => Math.max(...goals.map(overshootOf)));
  const { values: drawn, height, y } = labelledRows(rows, 8, PANEL_COLUMNS);
  const values = rows[0].goals.flatMap((goal, order) => {
    // Panels share one axis's format, so a rate is given in percent.
    const scaled = (value: number): number => (goal.kind === "rate" ? 100 * value : value);
    const results = rows.map(({ goals }) => goals[order]);
    const { domain, from, to } = spanOf(
      goal,
      results.flatMap(({ low, value, high = value }) => [low, high]),
    );
    const panel = [...linesOf(words.axis(goal.figure), PANEL_COLUMNS), wantedOf(goal)].join("\n");
    const [least, most] = domain.map(scaled);
    return [
      { panel, order, from: scaled(from), to: scaled(to), least, most },
      ...results.map((each, row) => ({
        panel,
        order,
        label: drawn[row].label,
        value: scaled(each.value),
        low: scaled(each.low),
        high: scaled(each.high ?? each.value),
        status: each.status.startsWith("too") ? "missed" : each.status,
        tip: `${rows[row].label}: ${words.measure(goal.figure)} ${levelOf(each)}${decidingIntervalOf(each) && ` (${decidingIntervalOf(each)})`}, ${each.status}`,
      })),
    ];
  });
  const axis = { ...valueAxis("mean"), tickCount: 4, grid: false };
  const x = { type: "quantitative", title: null, axis, scale: { zero: false, nice: false } };
  const span = (from: string, to: string): ChartSpec => ({ x: { field: from, ...x }, x2: { field: to } });
  const statuses = values.flatMap((each) => ("status" in each ? each.status : []));
  const color = colourBy("status", STATUS_COLOURS, statuses);
  const [bands, results] = ["!", ""].map((not) => [{ filter: `${not}isValid(datum.label)` }]);
  const layer = [
    { transform: bands, mark: { type: "rect", opacity: 0 }, encoding: span("least", "most") },
    { transform: bands, mark: BAND, encoding: span("from", "to") },
    { transform: results, ...intervalLine("x", x, { y, color }) },
    {
      transform: results,
      mark: { type: "circle", size: 60, opacity: 1 },
      encoding: { x: { field: "value", ...x }, y, color, tooltip: TOOLTIP },
    },
  ];
  const resolve = { scale: { x: "independent" }, axis: { y: "independent" } };
  const kept =
    all.length > MOST_ROWS
      ? ` Of ${all.length} cases, these ${MOST_ROWS} are furthest outside a band, or nearest its edge.`
      : "";
  const subtitle = `${words.name}, on fresh dice. Green: as wanted. Lines: the intervals that decide, wider than 95 % ones. Chances are in percent.${kept}`;
  const body = panelled(values, 2, 30, resolve, { width: 240, height, layer });
  const terms = [...rows[0].goals.map(({ figure }) => words.figure(figure)), DECIDING_INTERVAL];
  return chart("tune", "Each goal and its band", subtitle, body, terms);
}

/** The two goals that pull against each other; or else those that were hardest to meet. */
function goalsToPlot({ answers }: GoalTuning): Goal[] {
  const { goals } = answers[0];
  const blamed = answers.flatMap(({ conflicts }) => conflicts).sort((a, b) => b.goals.length - a.goals.length);
  const rankOf = ({ figure }: Goal): number => Number(!blamed[0]?.goals.includes(figure));
  const hits = ({ figure, band }: Goal): number =>
    answers.flatMap(({ screened }) => screened).filter(({ figures }) => isWithin(figures[figure], band)).length;
  return goals.toSorted((a, b) => rankOf(a) - rankOf(b) || hits(a) - hits(b)).slice(0, 2);
}

export function searchChart(result: GoalTuning, words: Words): Chart {
  const plotted = goalsToPlot(result);
  const [up, across] = plotted;
  const all = result.answers.flatMap((answer) =>
    answer.screened.map((screened) => {
      const { values, change } = screened;
      const fresh = pointAt(values, [answer, ...answer.alternatives]);
      const chosen = answer.reachable ? "answer" : "nearest miss";
      const { runs } = fresh ?? screened;
      const figures = fresh
        ? Object.fromEntries(fresh.goals.map(({ figure, value }) => [figure, value]))
        : screened.figures;
      const said = plotted.map((goal) => `${words.measure(goal.figure)} ${rough(figures[goal.figure], goal.kind)}`);
      return {
        x: across === undefined ? change : figures[across.figure],
        y: figures[up.figure],
        role: fresh === answer ? chosen : fresh ? "alternative" : "tried",
        tip: `${words.values({ ...answer.for, ...values })}: ${said.join(", ")} in ${counted(runs, "run")}`,
      };
    }),
  );
  const stride = Math.ceil(all.length / MOST_DOTS);
  // An answer is drawn last, since its alternatives lie close to it.
  const dots = all
    .filter(({ role }, i) => role !== "tried" || i % stride === 0)
    .sort((a, b) => Number(a.role === "answer") - Number(b.role === "answer"));
  const axisOf = (field: "x" | "y", goal: Goal, title = words.axis(goal.figure)) => {
    const { domain, from, to } = spanOf(
      goal,
      dots.map((dot) => dot[field]),
    );
    const axis = linearAxis({ title, kind: goal.kind }, domain);
    return { from, to, at: (name: string): ChartSpec => ({ field: name, ...axis }) };
  };
  const x = across ? axisOf("x", across) : axisOf("x", { figure: "", kind: "mean", band: {} }, "Size of the change");
  const y = axisOf("y", up);
  const roles = dots.map(({ role }) => role);
  const color = { ...colourBy("role", ROLE_COLOURS, roles), legend: { symbolOpacity: 1 } };
  const encoding = { x: x.at("x"), y: y.at("y"), color, tooltip: TOOLTIP };
  const body = plot(dots, 300, [
    {
      data: { values: [{ left: x.from, right: x.to, bottom: y.from, top: y.to }] },
      mark: BAND,
      encoding: { x: x.at("left"), x2: { field: "right" }, y: y.at("bottom"), y2: { field: "top" } },
    },
    { transform: [{ filter: "datum.role == 'tried'" }], mark: { type: "circle", size: 16, opacity: 0.6 }, encoding },
    {
      transform: [{ filter: "datum.role != 'tried'" }],
      mark: { type: "circle", size: 90, opacity: 1, stroke: "white" },
      encoding,
    },
  ]);
  const others = result.answers[0].goals.length > 2 ? " The other goals are not shown." : "";
  const subtitle = `${words.name}. Each dot is a combination. The large ones are from fresh dice, as in the tables; the rest had fewer runs. Green: as wanted.${others}`;
  const terms = plotted.map(({ figure }) => words.figure(figure));
  return chart("search", "Where the search went", subtitle, body, terms);
}

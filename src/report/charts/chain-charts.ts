/** How a run goes from step to step. */
import type { StepResult } from "../../study/simulate/explain.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { counted, fixed, rough } from "../model/phrases.js";
import type { Chart } from "../model/report.js";
import { withReach } from "../simulate/scenes.js";
import { endLabels, labelledRows, labelsOf, MOST_ROWS, PANEL_COLUMNS, panelled } from "./labels.js";
import { runBasis } from "./run-charts.js";
import { bars, COLOURS, chart, colourBy, plot, TOOLTIP } from "./theme.js";

/** No more than `MOST_ROWS` items, evenly spaced, with the last among them. */
export function sampled<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / MOST_ROWS);
  return items.filter((_, i) => (items.length - 1 - i) % stride === 0);
}

/** Counts members and not runs, so those who retreat are alive. A chain of one scene has no such chart: it would repeat the deaths. */
export function survivalChart(result: Simulation): Chart[] {
  const { runs, steps, breakdowns } = result;
  const size = breakdowns.party.length;
  const chain = steps.filter(({ parent }) => parent < 0);
  if (chain.length < 2) return [];
  let deaths = 0;
  const after = chain.map(({ label, reached, deaths: own }) => {
    deaths += own;
    return { label, reach: reached / runs, dead: deaths / runs, isDeadly: own > 0 };
  });
  const deadly = after.filter(({ isDeadly }) => isDeadly);
  const rows = sampled(deadly.length > 0 ? deadly : after.slice(-1));
  const { labels, height, y } = labelledRows(
    rows.map(({ label, reach }) => withReach(label, reach)),
    16,
  );
  const colours = { alive: COLOURS.blue, "died here": COLOURS.vermilion, "died earlier": COLOURS.grey };
  const values = rows.flatMap(({ label, dead }, i) => {
    const earlier = rows[i - 1]?.dead ?? 0;
    return [size - dead, dead - earlier, earlier].map((members, order) => ({
      label: labels[i],
      state: Object.keys(colours)[order],
      order,
      members,
      text: order === 0 ? `${aliveText(members, size)} alive` : "",
      tip: `After ${label}, ${Object.keys(colours)[order]}: ${order === 0 ? aliveText(members, size) : rough(members)} of ${size}`,
    }));
  });
  const skipped =
    rows.length < deadly.length
      ? " Only some scenes are shown, each with the deaths since the last."
      : " Scenes in which no member died are left out.";
  const subtitle = `${runBasis(result)}. Those who retreat, or whose game ends before a scene, are alive there too.${rows.length < chain.length ? skipped : ""}`;
  const x = {
    field: "members",
    type: "quantitative",
    title: "Members, on average",
    scale: { domain: [0, size], nice: false },
    axis: { tickCount: 5, tickMinStep: 1, format: ",d" },
  };
  const stack = { x, color: colourBy("state", colours), order: { field: "order" } };
  const body = plot(values, height, [bars({ height: 16 }, stack), endLabels("width")], { y });
  const who = "ally_deaths" in result.metrics ? "Who of the party" : "Who";
  return [chart("survival", `${who} is alive after each scene`, subtitle, body)];
}

/** The number alive, which is never rounded up to the whole party. */
function aliveText(members: number, size: number): string {
  return fixed(Math.min(members, members < size ? size - 0.01 : size), 2);
}

/** The gauges whose 90th percentile is above 0 at some step. Measures have a chart of their own. */
export function liveGauges(steps: readonly StepResult[]): string[] {
  const all = steps.flatMap(({ arriving }) => arriving).filter(({ mean }) => mean === undefined);
  const live = new Set(all.filter(({ p90 }) => p90 > 0).map(({ gauge }) => gauge));
  return [...new Set(all.map(({ gauge }) => gauge))].filter((gauge) => live.has(gauge));
}

export function attritionChart(result: Simulation): Chart[] {
  const chain = result.steps.filter(({ parent, reached }) => parent < 0 && reached > 0);
  const steps = sampled(chain);
  const gauges = liveGauges(steps);
  const names = steps.map(({ label }) => label);
  const { labels, height, y } = labelledRows(names, 10, PANEL_COLUMNS);
  const panels = labelsOf(gauges, PANEL_COLUMNS);
  const values = steps.flatMap(({ arriving, label }, i) =>
    arriving
      .filter(({ gauge }) => gauges.includes(gauge))
      .map(({ gauge, p10, p50, p90 }) => ({
        label: labels[i],
        panel: panels[gauges.indexOf(gauge)],
        order: gauges.indexOf(gauge),
        p10,
        p50,
        p90,
        tip: `${gauge} at ${label}: ${p50} (${p10} to ${p90})`,
      })),
  );
  const x = {
    type: "quantitative",
    title: null,
    axis: { tickCount: 4, tickMinStep: 1, format: ",d" },
    scale: { zero: true },
  };
  const layer = [
    bars({ height: 6, color: COLOURS.sky }, { x: { field: "p10", ...x }, x2: { field: "p90" } }),
    { mark: { type: "circle", size: 70, opacity: 1, color: COLOURS.blue }, encoding: { x: { field: "p50", ...x } } },
  ];
  const resolve = { scale: { x: "independent" }, axis: { y: "independent" } };
  const body = panelled(values, 3, 30, resolve, { width: 200, height, encoding: { y, tooltip: TOOLTIP }, layer });
  const cut = steps.length < chain.length ? ` Of ${counted(chain.length, "scene")}, some at even steps.` : "";
  const subtitle = `${runBasis(result)}. Dot: the median. Bar: where 8 parties in 10 lie.${cut}`;
  return steps.length < 2 ? [] : [chart("attrition", "What the party has on arriving", subtitle, body)];
}

/** A panel for each scene: the party's strength, and its chance of losing, as the scene goes on. */
import type { Simulation } from "../../study/simulate/simulate.js";
import type { TensionPoint } from "../../study/simulate/tension.js";
import { labelsOf, panelled } from "../charts/labels.js";
import { COLOURS, chart, colourBy, inkText, TOOLTIP } from "../charts/theme.js";
import { counted, twoDigits, wholePercent } from "../model/phrases.js";
import type { Chart, Label } from "../model/report.js";
import { byDanger, followedBasis, runBasis, type Scene, withReach } from "./scenes.js";

const MOST_PANELS = 18;
/** A scene or a round that fewer reach is left out: its line would rest on a few odd runs. */
const RARE = 0.05;
const STRENGTH = "strength left";
const LOSING = "chance of losing from here";
const GOING = "fights that last so long";
/** Where the two points of a scene without rounds lie. */
const [BEFORE, AFTER] = [-1, 0];
const DARKEST = 0.22;
/** The worst scene has the darkest tint only if so many lose there: the worst of several safe scenes is still safe. */
const DANGEROUS = 0.1;
const PANEL = { width: 180, height: 100 };
const LONE_PANEL = { width: 420, height: 170 };

function pointsOf(scene: Scene): { at: number; line: string; share: number; tip: string }[] {
  const both = ({ strength, losing }: TensionPoint, at: number, when: string) => {
    const risk =
      losing.mean === 0
        ? `at most ${wholePercent(losing.high)}`
        : `${wholePercent(losing.mean)} (${wholePercent(losing.low)} to ${wholePercent(losing.high)})`;
    const tip = `${scene.step}, ${when}: ${wholePercent(strength)} of strength is left, and the chance of losing is ${risk}.`;
    return [
      { at, line: STRENGTH, share: strength, tip },
      { at, line: LOSING, share: losing.mean, tip },
    ];
  };
  const rounds = scene.rounds.filter(({ visits }) => visits >= RARE * scene.visits);
  if (rounds.length > 1) {
    return rounds.flatMap((point, i) => {
      const share = point.visits / scene.visits;
      const when = `at the start of round ${i + 1}, which ${wholePercent(share)} of these fights reach`;
      const points = both(point, i + 1, when);
      return [{ ...points[0], line: GOING, share }, ...points];
    });
  }
  const tip = `${scene.step}, on leaving: ${wholePercent(scene.strengthAfter)} of strength is left.`;
  return [...both(scene, BEFORE, "on arriving"), { at: AFTER, line: STRENGTH, share: scene.strengthAfter, tip }];
}

export function tensionChart(result: Simulation, all: readonly Scene[], terms: Label[]): Chart[] {
  const common = all.filter(({ runs }) => runs >= RARE * result.followed);
  const worst = new Set(common.toSorted(byDanger).slice(0, MOST_PANELS));
  const scenes = common.filter((scene) => worst.has(scene));
  const panels = labelsOf(scenes, ({ step, reach }) => withReach(step, reach));
  const most = Math.max(DANGEROUS, ...scenes.filter(({ isEnding }) => !isEnding).map(({ lostHere }) => lostHere.mean));
  const values = scenes.flatMap((scene, order) => {
    const panel = { panel: panels[order], order };
    const { lostHere, damage, falls } = scene;
    const text = [
      lostHere.mean === 0 ? "none lost here" : `${wholePercent(lostHere.mean)} lose here`,
      `${twoDigits(damage)} damage, ${twoDigits(falls)} falls`,
    ];
    const shade = scene.isEnding ? 0 : (DARKEST * lostHere.mean) / most;
    return [
      { ...panel, text, shade, tip: `${scene.step}: ${text.join(", ")}` },
      ...pointsOf(scene).map((point) => ({ ...panel, ...point })),
    ];
  });
  const ofScene = { transform: [{ filter: "isValid(datum.shade)" }] };
  const x = {
    field: "at",
    type: "quantitative",
    title: null,
    scale: { zero: false, nice: false, padding: 6 },
    axis: {
      grid: false,
      tickCount: 4,
      tickMinStep: 1,
      labelFlush: true,
      labelExpr: `datum.value % 1 ? '' : datum.value == ${BEFORE} ? 'before' : datum.value == ${AFTER} ? 'after' : datum.index == 0 ? 'round ' + datum.value : datum.value`,
    },
  };
  const y = {
    field: "share",
    type: "quantitative",
    title: null,
    scale: { domain: [0, 1] },
    axis: { format: "%", values: [0, 0.5, 1] },
  };
  const color = {
    ...colourBy("line", { [STRENGTH]: COLOURS.blue, [LOSING]: COLOURS.vermilion, [GOING]: COLOURS.grey }),
    legend: { columns: 1 },
  };
  const layer = [
    {
      ...ofScene,
      mark: { type: "rect", color: COLOURS.vermilion },
      encoding: { opacity: { field: "shade", type: "quantitative", scale: null } },
    },
    { ...ofScene, ...inkText({ x: 0, y: -20, align: "left", baseline: "bottom", lineHeight: 14 }) },
    {
      transform: [{ filter: "isValid(datum.line)" }],
      mark: { type: "line", point: { size: 14 } },
      encoding: { x, y, color },
    },
  ];
  const resolve = { scale: { x: "independent" } };
  const size = scenes.length === 1 ? LONE_PANEL : PANEL;
  const body = panelled(values, 3, 24, resolve, { ...size, encoding: { tooltip: TOOLTIP }, layer });
  const left =
    scenes.length < all.length
      ? ` The table has ${counted(all.length - scenes.length, "more scene")}, rarer or safer.`
      : "";
  const subtitle = `${runBasis(result, followedBasis(result))}. The stronger the tint of a scene that is played, the more of the parties that reach it lose there. A round's strength and chance are those of the parties still fighting.${left}`;
  return scenes.length === 0 ? [] : [chart("tension", "Tension, scene by scene", subtitle, body, terms)];
}

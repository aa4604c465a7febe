/** From a chart to its files. Vega takes a while to load, so this module is imported only when it is needed. */
import stringWidth from "string-width";
import * as vega from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import type { Chart } from "../model/report.js";
import { linesOf } from "./labels.js";

const TITLE_COLUMNS = 60;
const SUBTITLE_COLUMNS = 85;

/** Neither is in Vega's type declarations. */
const { textMetrics, resetSVGDefIds } = vega as unknown as {
  textMetrics: { width: (item: { fontSize?: number; fontWeight?: string }, text: unknown) => number };
  resetSVGDefIds: () => void;
};

/** Without a canvas Vega guesses 0.8 em a letter, which leaves wide margins. This suits the widest font that we draw in. */
textMetrics.width = ({ fontSize = 11, fontWeight }, text) => {
  const line = String(text ?? "");
  const capitals = line.replace(/[^A-Z@%mw]/g, "").length;
  return (
    (stringWidth(line) * 0.58 + capitals * 0.2 + line.replace(/[^MW]/g, "").length * 0.2) *
    fontSize *
    (fontWeight === "bold" ? 1.12 : 1)
  );
};

/** The chart as a spec that stands alone. */
export function specOf({ title, subtitle, spec }: Chart): TopLevelSpec {
  const heading = { text: linesOf(title, TITLE_COLUMNS), subtitle: linesOf(subtitle, SUBTITLE_COLUMNS) };
  return { ...spec, title: heading } as TopLevelSpec;
}

export async function svgOf(spec: TopLevelSpec): Promise<string> {
  resetSVGDefIds();
  const view = new vega.View(vega.parse(compile(spec).spec), { renderer: "none" });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}

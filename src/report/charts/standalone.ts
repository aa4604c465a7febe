/** A chart away from its page, as the report's files and the page's buttons both give it. */
import type { TopLevelSpec } from "vega-lite";
import type { Chart } from "../model/report.js";
import { linesOf } from "./labels.js";

export const PNG_SCALE = 2;
const TITLE_COLUMNS = 56;
const SUBTITLE_COLUMNS = 80;

/** The chart as a spec that stands alone. */
export function specOf({ title, subtitle, spec }: Chart): TopLevelSpec {
  const heading = { text: linesOf(title, TITLE_COLUMNS), subtitle: linesOf(subtitle, SUBTITLE_COLUMNS) };
  return { ...spec, title: heading } as TopLevelSpec;
}

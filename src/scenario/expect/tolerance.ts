import type { Layout } from "../../engine/record/layout.js";
import type { Metric } from "../../engine/record/metric.js";
import { findKeyword, foldKeyword, gather, type Problem, quoted, refusal } from "../../schema/messages.js";
import { parseQuantity, parseRate } from "../parse/numbers.js";
import { duplicatesIn, type Node, printTree } from "../parse/tree.js";
import { metricIndex } from "./figures.js";

/** How far a metric may move: in its own units, or as a share of its baseline value. */
export interface Tolerance {
  amount: number;
  relative: boolean;
}

/** A percentage is in points for a rate, and relative for a mean. */
function parseTolerance(node: Node, kind: Metric["kind"]): Tolerance {
  const text = printTree(node);
  if (kind === "rate") return { amount: parseRate(text, node.place), relative: false };
  const { value, percent } = parseQuantity(text, node.place);
  if (value < 0) throw refusal(`a tolerance is never below 0, and ${quoted(text)} is.`, node.place);
  return { amount: value, relative: percent };
}

const GROUPS = { rates: "rate", means: "mean" } as const;

/** Reads a `tolerance`: one for every metric, or a map of `rates`, `means` and metrics. Returns those set, by metric. */
export function tolerancesIn(node: Node | undefined, layout: Layout, problems: Problem[]): Map<string, Tolerance> {
  const general = new Map<string, Tolerance>();
  const own = new Map<string, Tolerance>();
  const setKind = (value: Node, kind: Metric["kind"]): void => {
    const tolerance = parseTolerance(value, kind);
    for (const metric of layout.metrics) if (metric.kind === kind) general.set(metric.name, tolerance);
  };
  if (node?.type === "map") {
    problems.push(...duplicatesIn(node.entries, foldKeyword));
    for (const { key, place, value } of node.entries) {
      gather(problems, () => {
        const group = findKeyword(key, GROUPS) as keyof typeof GROUPS | undefined;
        if (group !== undefined) return setKind(value, GROUPS[group]);
        const { name, kind } = layout.metrics[metricIndex(key, layout, place)];
        return own.set(name, parseTolerance(value, kind));
      });
    }
  } else if (node !== undefined) {
    gather(problems, () => {
      setKind(node, "rate");
      setKind(node, "mean");
    });
  }
  return new Map([...general, ...own]);
}

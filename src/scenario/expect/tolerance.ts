import type { Layout } from "../../engine/record/layout.js";
import type { Metric } from "../../engine/record/metric.js";
import {
  findKeyword,
  foldKeyword,
  gather,
  hint,
  type Place,
  type Problem,
  quoted,
  refusal,
} from "../../schema/messages.js";
import { parseQuantity, parseRate } from "../parse/numbers.js";
import { duplicatesIn, type Node, printTree } from "../parse/tree.js";
import { metricNamed } from "./figures.js";
import { guardedFigures } from "./guarded.js";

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

/** `key` names a figure as it would under `expect`, and the figure must be one that a baseline guards. */
function guardedNamed(key: string, layout: Layout, place: Place): Pick<Metric, "name" | "kind"> {
  const named = () => metricNamed(key, layout, place);
  if (!key.includes(".")) return named();
  const path = gather([], named)?.name;
  const figures = guardedFigures(layout);
  const figure = figures.find(({ name }) => name === path);
  if (figure !== undefined) return figure;
  const names = figures.map(({ name }) => name);
  throw refusal(`a baseline guards no figure ${quoted(key)}. ${hint(key, names)}`, place);
}

export interface GivenTolerances {
  byKind: Map<Metric["kind"], Tolerance>;
  byName: Map<string, Tolerance>;
}

/** Reads a `tolerance`: one for every figure, or a map of `rates`, `means` and single figures. */
export function tolerancesIn(node: Node | undefined, layout: Layout, problems: Problem[]): GivenTolerances {
  const given: GivenTolerances = { byKind: new Map(), byName: new Map() };
  const setKind = (value: Node, kind: Metric["kind"]) => given.byKind.set(kind, parseTolerance(value, kind));
  if (node?.type === "map") {
    // A step's figure has several names, since the step may go by its path, its position or its name alone.
    const fullName = (key: string): string => gather([], () => metricNamed(key, layout, node.place))?.name ?? key;
    problems.push(...duplicatesIn(node.entries, (key) => foldKeyword(fullName(key))));
    for (const { key, place, value } of node.entries) {
      gather(problems, () => {
        const group = findKeyword(key, GROUPS);
        if (group !== undefined) return setKind(value, GROUPS[group]);
        const { name, kind } = guardedNamed(key, layout, place);
        return given.byName.set(name, parseTolerance(value, kind));
      });
    }
  } else if (node !== undefined) {
    gather(problems, () => {
      setKind(node, "rate");
      setKind(node, "mean");
    });
  }
  return given;
}

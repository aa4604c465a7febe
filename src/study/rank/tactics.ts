/** The rows of `tactics`: every combination of the side's tactics, read off their declarations. */

import { parseNumber } from "../../scenario/parse/numbers.js";
import { type MapNode, type Node, printTree, treeOf, valueUnder } from "../../scenario/parse/tree.js";
import type { Slot } from "../../scenario/read/reader.js";
import { printValue } from "../../scenario/read/scalars.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather, grouped, LIMITS, refusal } from "../../schema/messages.js";
import type { Value } from "../shared/axes.js";
import { Candidate, type Combination, withValues } from "../shared/candidate.js";
import { playedAlike } from "../shared/differences.js";
import type { Evaluator } from "../shared/evaluator.js";
import { foesListed } from "../shared/foes.js";
import { combinationsOf, sizeOf } from "../shared/grid.js";
import { type RankRow, rowOf } from "./rows.js";

/** A threshold is tried low, middling and high: at so many of its steps. */
const STEPS = [1, 3, 8];
const PLAY = "tactics.play";
export const SCREENING_RUNS = 2_000;

/** `idle` has the numbers and lists that changed nothing, and would only have multiplied the rows. */
export async function tacticRows(
  scenario: Scenario,
  evaluator: Evaluator,
): Promise<{ rows: RankRow[]; idle: string[] }> {
  const tactics = tacticsOf(scenario);
  const sampled = tactics.filter(({ isSampled }) => isSampled);
  // Only play as written goes by tactics.
  const asWritten: Combination =
    (scenario.draft.spec.tactics.play ?? "written") === "written" ? {} : { [PLAY]: "written" };
  const candidateOf = (values: Combination): Candidate =>
    new Candidate(scenario, { values: { ...asWritten, ...values } });
  const base = candidateOf({});
  const alone = sampled.map(({ path, values }) => values.map((value) => candidateOf({ [path]: value })));
  await evaluator.play([base, ...alone.flat()], () => SCREENING_RUNS);
  const idle = sampled.filter((_, i) => alone[i].every((candidate) => playedAlike(candidate, base)));

  const live = tactics.filter((tactic) => !idle.includes(tactic));
  const size = sizeOf(live);
  if (size > LIMITS.gridPoints) {
    throw refusal(
      `the tactics make ${grouped(size)} combinations, past the limit of ${grouped(LIMITS.gridPoints)}. Choose among them with \`vary\`, as in \`vary\` tactics.target=first,weakest.`,
    );
  }
  const rows = Array.from(combinationsOf(live), (values) => rowOf(candidateOf(values), [values]));
  return { rows, idle: idle.map(({ path }) => path) };
}

/** One that `isSampled` is tried at only some of its values. */
function tacticsOf(scenario: Scenario) {
  const { draft } = scenario;
  const foes = foesListed(draft);
  return draft.slots
    .filter(({ path }) => path !== PLAY)
    .filter(
      ({ path, isIdle }) => path.startsWith("tactics.") && !isIdle && !/^tactics\.move\.(lowest|highest)$/.test(path),
    )
    .map((slot) => {
      const { shape } = slot;
      const path = slot.path.replace(/\.toward$/, "");
      const isValid = (value: Value): boolean =>
        gather([], () => withValues(scenario, { [path]: value })) !== undefined;
      const values = [
        ...new Set([...valuesOf(slot, foes), ...(path === "tactics.move" ? ownWayOfMoving(scenario) : [])]),
      ].filter(isValid);
      return { path, values, isSampled: shape.type !== "choice" && shape.type !== "flag" };
    })
    .filter(({ values }) => values.length > 1);
}

/** It may be a zone or a choice of creature, which are too many to try all. */
function ownWayOfMoving({ draft: { tree, spec } }: Scenario): string[] {
  const { toward = "close", lowest, highest } = spec.tactics.move ?? {};
  if ((lowest ?? highest) === undefined) return [toward];
  const tactics = valueUnder(tree, "tactics") as MapNode;
  return [printTree(valueUnder(tactics, "move") as Node)];
}

function valuesOf({ path, shape, field, value }: Slot, foes: readonly string[]): Value[] {
  const listOf = (items: unknown): string => printTree(treeOf(items, () => ({ file: path })));
  switch (shape.type) {
    case "choice":
      return [...shape.options];
    case "flag":
      return [false, true];
    case "whole": {
      // A percentage says how well a choice is kept to, and is no choice itself.
      if (shape.percent) return [];
      const own = [printValue(value, shape), String(field.fallback)].flatMap((text) => parseNumber(text) ?? []);
      return [...shape.words, ...[...own, ...STEPS.map((steps) => steps * shape.step)].sort((a, b) => a - b)];
    }
    case "list": {
      const items = shape.of.type === "choice" ? shape.of.options : foes;
      return [[], ...items.map((item) => [item]), value ?? []].map(listOf);
    }
    default:
      return [];
  }
}

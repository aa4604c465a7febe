/** What befalls allies. They may join several times in a run, so each figure is over all the times that they did. */

import { groupBy } from "../../schema/collections.js";
import { foldName } from "../../schema/names.js";
import type { Creature } from "../play/creature.js";
import type { Runtime } from "../play/runtime.js";
import type { Layout } from "./layout.js";
import { mean, type ReadableMetric, rate } from "./metric.js";
import { BAD, FIGHTING_FIGURES } from "./shared-metrics.js";

/** Only a scenario with allies has these. */
export const ALLY_METRICS: readonly ReadableMetric<Runtime>[] = [
  mean(
    "ally_deaths",
    "allies who die; a wipe of the party does not count them",
    ({ runTotals }) => runTotals.allyDeaths,
    BAD,
  ),
  rate(
    ["anyone_dies_rate", "chance that a member or an ally dies"],
    "at least one member or ally dies",
    ({ runTotals }) => Number(runTotals.deaths + runTotals.allyDeaths > 0),
    BAD,
  ),
];

/** All the allies of one name, whichever step brings them. */
type Namesakes = readonly Creature[];
/** A figure of one creature, over several: a mean is their sum, and a rate holds if it does for any. */
function overAll(figure: ReadableMetric<Creature>): ReadableMetric<Namesakes> {
  const read = (allies: Namesakes): number => {
    let sum = 0;
    for (let i = 0; i < allies.length; i++) sum += figure.read(allies[i]);
    return figure.kind === "rate" ? Number(sum > 0) : sum;
  };
  return { ...figure, read };
}

const ALLY_FIGURES = [
  rate<Creature>(["join_rate", "chance of joining"], "joined the party at some time", ({ totals }) => totals.joins),
  rate<Creature>(["death_rate", "chance of dying"], "died at some time", ({ totals }) => totals.deaths, BAD),
  ...FIGHTING_FIGURES,
].map(overAll);

/** Gives the allies their figures, after the steps that bring them. */
export function recordAllies(allies: readonly Creature[], layout: Layout): void {
  const subjects = [...groupBy(allies, ({ name }) => foldName(name)).values()];
  const names = subjects.map(([{ name }]) => name);
  layout.addBreakdown("allies", "ally", ALLY_FIGURES, names, subjects);
}

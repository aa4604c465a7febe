/** What befalls allies. They may join several times in a run, so each figure is over all the times that they did. */
import { foldName } from "../../schema/names.js";
import type { Creature } from "../play/creature.js";
import type { Runtime } from "../play/runtime.js";
import type { Layout } from "./layout.js";
import { mean, type ReadableMetric, rate } from "./metric.js";

/** Only a scenario with allies has these. */
export const ALLY_METRICS: readonly ReadableMetric<Runtime>[] = [
  mean(
    "ally_deaths",
    "allies who die; a wipe of the party does not count them",
    ({ runTotals }) => runTotals.allyDeaths,
    { better: "lower" },
  ),
  rate(
    ["anyone_dies_rate", "chance that a member or an ally dies"],
    "at least one member or ally dies",
    ({ runTotals }) => Number(runTotals.deaths + runTotals.allyDeaths > 0),
    { better: "lower" },
  ),
];

/** All the allies of one name, whichever step brings them. */
type Namesakes = readonly Creature[];
type Count = "joins" | "deaths" | "everFell" | "everInfected" | "kills" | "harmDealt" | "harmTaken";

function total(count: Count): (allies: Namesakes) => number {
  return (allies) => {
    let sum = 0;
    for (let i = 0; i < allies.length; i++) sum += allies[i].totals[count];
    return sum;
  };
}

function ever(count: Count): (allies: Namesakes) => number {
  const read = total(count);
  return (allies) => Number(read(allies) > 0);
}

const ALLY_FIGURES: readonly ReadableMetric<Namesakes>[] = [
  rate(["join_rate", "chance of joining"], "joined the party at some time", ever("joins")),
  rate(["death_rate", "chance of dying"], "died at some time", ever("deaths"), { better: "lower" }),
  rate(["fall_rate", "chance of falling"], "stopped standing at some time", ever("everFell"), { better: "lower" }),
  rate(["infection_rate", "chance of infection"], "was ever infected", ever("everInfected"), { better: "lower" }),
  mean("kills", "foes that it killed", total("kills")),
  mean("damage_dealt", "damage that it did to foes, overkill included", total("harmDealt")),
  mean("damage_taken", "damage that it took, overkill included", total("harmTaken"), { isCost: true }),
];

/** Gives the allies their figures, after the steps that bring them. */
export function recordAllies(allies: readonly Creature[], layout: Layout): void {
  const byName = new Map<string, Creature[]>();
  for (const ally of allies) byName.set(foldName(ally.name), [...(byName.get(foldName(ally.name)) ?? []), ally]);
  const subjects = [...byName.values()];
  const names = subjects.map(([{ name }]) => name);
  layout.addBreakdown("allies", "ally", ALLY_FIGURES, names, subjects);
}

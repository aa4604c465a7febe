/** The figures that the menus offer: those that a report would give, and that something in the scenario can move. */

import type { Metric } from "../../engine/record/metric.js";
import { relevantFigures } from "../../report/simulate/fates.js";
import { childPath } from "../../scenario/compose/path.js";
import { isOwnGame } from "../../scenario/compose/system-keys.js";
import { figureAt } from "../../scenario/expect/figures.js";
import { guardedMembers } from "../../scenario/expect/guarded.js";
import type { Scenario } from "../../scenario/scenario.js";
import { gather } from "../../schema/messages.js";
import type { Named } from "../messages.js";

/** The menu of goals has the figures of so many members, and of so many scenes. */
const MOST_PARTS = 40;
const OF_SCENES = ["defeat_rate", "reached_rate", "deaths", "rounds"];
/** The figures that stand still without a fight, and those that do unless a member can come to harm. */
const OF_FIGHTS = ["fights", "rounds", "kills", "dry_rounds", "idle_turns", "longest_idle", "damage_dealt"];
const OF_HARM = [
  "deaths",
  "fallen",
  "any_death_rate",
  "death_rate",
  "fall_rate",
  "damage_taken",
  "hp_left",
  "flawless_rate",
  "close_call_rate",
];

/** Of the figures of a run, a member or a scene, the names of those to offer. */
export function offeredFigures(figures: readonly Pick<Metric, "name" | "certain">[], scenario: Scenario): string[] {
  const { possible } = scenario.layout;
  const { hasStep, mayFlee, powers } = scenario.plan.inPlay();
  const isHarmless = isOwnGame(scenario.system) && !possible.has("wipe") && !powers.infects;
  const still = [
    ...(hasStep("fight") ? [] : OF_FIGHTS),
    ...(mayFlee ? [] : ["fled"]),
    ...(isHarmless ? OF_HARM : []),
    ...(possible.size > 1 ? [] : ["defeat_rate"]),
  ];
  return relevantFigures(figures, scenario)
    .filter(({ name, certain }) => certain === undefined && !still.includes(name))
    .map(({ name }) => name);
}

/** The figures that a goal may be about, by whom or what they are of. */
export function goalMenuOf(scenario: Scenario): { title: string; figures: Named[] }[] {
  const { layout, draft } = scenario;
  const group = (title: string, path: string, names: readonly string[]) => ({
    title,
    figures: names
      .flatMap((name) => gather([], () => figureAt(childPath(path, name), layout)) ?? [])
      .map((figure) => ({ code: figure.path, name: figure.label })),
  });
  const members = guardedMembers(layout)
    .slice(0, MOST_PARTS)
    .map(({ part, figures }) => group(part.name, part.path, offeredFigures(figures, scenario)));
  const ofScenes = offeredFigures(
    OF_SCENES.map((name) => ({ name })),
    scenario,
  );
  const scenes = layout.steps.slice(0, MOST_PARTS).map(({ name, path, index, last }) => {
    const hasFight = layout.steps.slice(index, last + 1).some(({ kind }) => kind === "fight");
    const maySkip = draft.slots.some((slot) => slot.node && [`${path}.when`, `${path}.times`].includes(slot.path));
    const still = [!hasFight && "rounds", index === 0 && !maySkip && "reached_rate"];
    const names = ofScenes.filter((figure) => !still.includes(figure));
    return group(name, path, names);
  });
  const run = group("The whole run", "", offeredFigures(layout.metrics, scenario));
  return [run, ...members, ...scenes].filter(({ figures }) => figures.length > 0);
}

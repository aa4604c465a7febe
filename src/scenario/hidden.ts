/** Which of a scenario's paths lead into bookkeeping: what the author has marked `hidden`. */
import type { AbilitySpec } from "../schema/effects.js";
import { foldName } from "../schema/messages.js";
import { leadsThrough, splitPath } from "./compose/path.js";
import type { ScenarioDraft } from "./scenario.js";

/** The maps whose keys may be the names of stats. */
const OF_STATS = ["stats", "set", "gain", "spend", "costs", "adds", "sets"];

/** Gives the test of whether a path is within a hidden ability, or is a value or a change of a hidden stat. */
export function hiddenTestOf(draft: ScenarioDraft): (path: string) => boolean {
  const abilities = hiddenAbilities(draft).map((spec) => draft.reader.origins.pathOf(spec));
  const stats = new Set([...(draft.spec.stats ?? [])].flatMap(([name, { hidden }]) => (hidden ? foldName(name) : [])));
  const namesHiddenStat = (path: string): boolean => {
    const keys = splitPath(path).map(({ text }) => text.replace(/^(target|subject|giver) *\. */i, ""));
    return keys.some((key, i) => OF_STATS.includes(keys[i - 1]) && stats.has(foldName(key)));
  };
  return (path) =>
    abilities.some((ability) => leadsThrough(path, ability)) || (stats.size > 0 && namesHiddenStat(path));
}

/** One that does not say is as hidden as what it uses. The draft is valid, so no `use` goes round in a circle. */
function hiddenAbilities({ spec, slots }: ScenarioDraft): AbilitySpec[] {
  const atTop = new Map([...(spec.abilities ?? [])].map(([name, ability]) => [foldName(name), ability]));
  const isHidden = ({ hidden, use }: AbilitySpec): boolean =>
    hidden ?? (use !== undefined && isHidden(atTop.get(foldName(use)) ?? {}));
  const inLists = slots.flatMap(({ shape, value }) =>
    shape.type === "list" && shape.of.type === "record" && "use" in shape.of.fields ? (value as AbilitySpec[]) : [],
  );
  return [...atTop.values(), ...inLists].filter(isHidden);
}

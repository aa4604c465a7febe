/** Which of a scenario's paths lead into bookkeeping: what the author has marked `hidden`, and a kit's workings. */
import type { AbilitySpec } from "../schema/effects.js";
import { foldName } from "../schema/messages.js";
import { isKitName } from "./compose/kits.js";
import { leadsThrough, splitPath } from "./compose/path.js";
import { textIn } from "./parse/tree.js";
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

/** Where a kit says how its game is played. Its heroes, foes, decks and params are what a design is made of. */
const WORKINGS = ["rules", "stats", "abilities", "statuses"];

/** Gives the test of whether a path is a kit's workings as the kit has them, or a kit's stat that a creature does not set. */
export function kitWorkingsTestOf({ slots }: ScenarioDraft): (path: string) => boolean {
  const written = slots.filter(({ node }) => node !== undefined);
  const isWritten = new Set(written.map(({ path }) => path));
  // For each value of the workings, and each map or list around one, whether all that is written there is a kit's.
  const isKits = new Map<string, boolean>();
  for (const { path, node } of written.filter(({ path }) => WORKINGS.includes(path.split(".")[0]))) {
    // An ability's `with` is there to be changed, though a 0 is only a blank for whoever uses it to fill in.
    const isOffered = /^abilities\.[^.]+\.with\./.test(path) && textIn(node) !== "0";
    const isFromKit = isKitName(node?.place.file ?? "");
    for (const outer of pathsAround(path)) isKits.set(outer, isFromKit && isKits.get(outer) !== false);
    if (isOffered) isKits.set(path, false);
  }
  return (path) => {
    const stat = /\.stats\.(.+)$/.exec(path)?.[1];
    if (stat !== undefined && !isWritten.has(path))
      return isKits.get(`stats.${stat}`) ?? isKits.get(`rules.turn.${stat}`) ?? false;
    // A word in a list, such as a status's `resists`, has no value of its own.
    const [list = ""] = pathsAround(path).slice(-2, -1);
    return isKits.get(path) ?? (isWritten.has(list) && isKits.get(list) === true);
  };
}

/** From a path's second key to the whole of it. */
function pathsAround(path: string): string[] {
  const ends = [...path.matchAll(/\.|$/g)].slice(1);
  return ends.map(({ index }) => path.slice(0, index));
}

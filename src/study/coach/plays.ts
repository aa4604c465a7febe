/** Sets how a whole side plays, over whatever the scenario says of a creature or in a fight. */
import type { PLAYS } from "../../engine/policy/policy.js";
import { childPath, keysOfPath } from "../../scenario/compose/path.js";
import { overrideOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { findKeyword, indexOfName } from "../../schema/messages.js";

export type PlayName = (typeof PLAYS)[number];

export function withPartyPlaying(scenario: Scenario, play: PlayName): Scenario {
  return withPlay(scenario, ["tactics.play", ...playsGiven(scenario, false)], play);
}

export function withFoesPlaying(scenario: Scenario, play: PlayName): Scenario {
  const met = scenario.foes().filter(({ isMet }) => isMet);
  const own = met.map(({ name }) => `${childPath("foes", name)}.tactics.play`);
  return withPlay(scenario, [...own, ...playsGiven(scenario, true)], play);
}

function withPlay(scenario: Scenario, paths: readonly string[], play: PlayName): Scenario {
  return scenario.with([...new Set(paths)].map((path) => overrideOf(path, play, "set")));
}

/** The paths at which the scenario gives a `play` to foes, or else to any of the side. */
function playsGiven(scenario: Scenario, toFoes: boolean): string[] {
  const foes = [...scenario.draft.spec.foes.keys()];
  const given = scenario.settings.filter(({ path, given, isParam }) => given && !isParam && path.endsWith(".play"));
  return given.flatMap(({ path }) => {
    const keys = keysOfPath(path);
    const owner = keys[keys.length - 2];
    if (owner === "tactics") return (keys[0] === "foes") === toFoes ? path : [];
    if (keys[0] !== "chain" || keys[keys.length - 3] !== "tactics") return [];
    const isOfFoes = findKeyword(owner, ["foes"]) !== undefined || indexOfName(owner, foes) >= 0;
    return isOfFoes === toFoes ? path : [];
  });
}

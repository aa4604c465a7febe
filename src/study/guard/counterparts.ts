/** Finding each member and step in a baseline, although it may have been renamed or moved since. */

import { splitPath } from "../../scenario/compose/path.js";
import { guardedMembers } from "../../scenario/expect/guarded.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupBy } from "../../schema/collections.js";
import { foldName, gather } from "../../schema/messages.js";
import type { BaselineSnapshot } from "./baseline-file.js";

/** How the members and steps differ from the baseline's, by path. */
export interface PartChanges {
  /** These are not held to the baseline. */
  added: string[];
  removed: string[];
  /** These are held to the figures that they had under their old names. */
  renamed: { old: string; new: string }[];
}

/** What a member or a step is known by. */
interface PartIdentity {
  path: string;
  /** The key that lists it: `party` or `chain`, for instance. */
  group: string;
  /** Its path without the positions that tell steps of one name apart, since those shift. */
  place: string;
  name: string;
  /** Its own inputs, but for its name. Empty for one of several members that share an entry. */
  contents: string;
}

/** From the surest sign of being the same part to the least sure. Parts that show the same sign pair off in order. */
const SIGNS: readonly (readonly (keyof PartIdentity)[])[] = [
  ["place", "name", "contents"],
  ["place", "name"],
  ["name", "contents"],
  ["name"],
  ["contents"],
];

function identitiesOf(
  paths: readonly string[],
  inputs: BaselineSnapshot["inputs"],
  stepKinds: readonly string[],
): PartIdentity[] {
  const owned = new Map(paths.map((path): [string, [key: string, value: string][]] => [path, []]));
  for (const [path, value] of Object.entries(inputs)) {
    let end = path.lastIndexOf(".");
    while (end > 0 && !owned.has(path.slice(0, end))) end = path.lastIndexOf(".", end - 1);
    if (end > 0 && value !== null) owned.get(path.slice(0, end))?.push([path.slice(end + 1), value]);
  }
  return [...owned].map(([path, own]) => {
    const segments = gather([], () => splitPath(path)) ?? [{ text: path }];
    const last = segments[segments.length - 1];
    const written = last.position === undefined ? undefined : own.find(([key]) => stepKinds.includes(key));
    const name = written?.[1] ?? last.text;
    return {
      path,
      group: segments[0].text,
      place: segments.map(({ text, position }) => (position === undefined ? foldName(text) : "")).join("\n"),
      name: foldName(name),
      contents: own
        .map(([key, value]) => (value === name ? key : `${key}=${value}`))
        .sort()
        .join("\n"),
    };
  });
}

/** Maps each current part to the old part that it corresponds to. */
function matchParts(old: readonly PartIdentity[], current: readonly PartIdentity[]): Map<PartIdentity, PartIdentity> {
  const pairs = new Map<PartIdentity, PartIdentity>();
  const free = new Set(old);
  const pair = (part: PartIdentity, counterpart: PartIdentity | undefined): void => {
    if (counterpart?.group === part.group && free.delete(counterpart)) pairs.set(part, counterpart);
  };
  for (const sign of SIGNS) {
    const keyOf = (part: PartIdentity): string => JSON.stringify([part.group, ...sign.map((mark) => part[mark])]);
    const showing = [...free].filter((part) => sign.every((mark) => part[mark] !== ""));
    const waiting = groupBy(showing, keyOf);
    for (const part of current) if (!pairs.has(part)) pair(part, waiting.get(keyOf(part))?.shift());
  }
  // A part that was both renamed and edited is matched by its position.
  current.forEach((part, i) => {
    if (pairs.has(part)) return;
    const previous = pairs.get(current[i - 1]);
    if (current[i - 1]?.group !== part.group)
      pair(
        part,
        old.find(({ group }) => group === part.group),
      );
    else if (previous !== undefined) pair(part, old[old.indexOf(previous) + 1]);
  });
  return pairs;
}

/** A baseline's snapshot with its members and steps under the paths that they have now. */
export function alignedWith(
  scenario: Scenario,
  stored: BaselineSnapshot,
): { before: BaselineSnapshot; parts: PartChanges } {
  const { layout, system } = scenario;
  const [inputs, kinds] = [Object.fromEntries(scenario.inputs()), Object.keys(system.steps)];
  const parts: PartChanges = { added: [], removed: [], renamed: [] };
  const aligned = (figures: BaselineSnapshot["steps"], paths: readonly string[]): BaselineSnapshot["steps"] => {
    const [old, current] = [
      identitiesOf(Object.keys(figures), stored.inputs, kinds),
      identitiesOf(paths, inputs, kinds),
    ];
    const pairs = matchParts(old, current);
    const kept = new Set(pairs.values());
    const gone = old.filter((part) => !kept.has(part)).map(({ path }) => path);
    parts.removed.push(...gone);
    // A step that is gone keeps its figures, since a change may arise from its loss.
    const byPath = new Map(gone.map((path) => [path, figures[path]]));
    for (const part of current) {
      const counterpart = pairs.get(part);
      if (counterpart === undefined) {
        parts.added.push(part.path);
        byPath.delete(part.path);
        continue;
      }
      if (counterpart.name !== part.name) parts.renamed.push({ old: counterpart.path, new: part.path });
      byPath.set(part.path, figures[counterpart.path]);
    }
    return Object.fromEntries(byPath);
  };
  const memberPaths = guardedMembers(layout).map(({ part }) => part.path);
  const stepPaths = layout.steps.map(({ path }) => path);
  const members = stored.members && aligned(stored.members, memberPaths);
  return { before: { ...stored, members, steps: aligned(stored.steps, stepPaths) }, parts };
}

import { grouped, LIMITS } from "./limits.js";
import { foldName, quoted } from "./names.js";
import type { ScenarioSpec, SharedTactics } from "./scenario-fields.js";
import type { Checks, Setup } from "./setup.js";
import { Targeting } from "./targeting.js";

/** How many members and weapons each scenario has so far, over its party and all its allies. */
const mustered = new WeakMap<Checks, { members: number; weapons: number }>();

/** Makes `count` members of each entry, numbering those that are alike. `make` is called once for each entry. */
export function muster<S extends { name: string; count: number }, M>(
  specs: readonly S[],
  { checks, layout }: Omit<Setup, "dice">,
  make: (spec: S) => (name: string) => M,
): M[] {
  const members: M[] = [];
  const taken = new Set<string>();
  for (const spec of specs) {
    const known = layout.equipment.length;
    const named = make(spec);
    const carried = layout.equipment.slice(known);
    if (spec.count === 0) for (const piece of carried) piece.label = "";
    if (members.length + spec.count > LIMITS.partySize) {
      checks.refuse(spec, "count", `this makes more members than the limit of ${grouped(LIMITS.partySize)}.`);
      break;
    }
    const before = mustered.get(checks) ?? { members: 0, weapons: 0 };
    const after = { members: before.members + spec.count, weapons: before.weapons + spec.count * carried.length };
    mustered.set(checks, after);
    const excess = excessOf(after);
    if (excess !== undefined) {
      if (excessOf(before) === undefined) checks.refuse(spec, "count", `the party and all allies ${excess}.`);
      break;
    }
    const names = Array.from({ length: spec.count }, (_, i) => (spec.count > 1 ? `${spec.name} ${i + 1}` : spec.name));
    const clash = [spec.name, ...names].find((name) => taken.has(foldName(name)));
    if (clash !== undefined) {
      checks.refuse(
        spec,
        "name",
        `two members are called ${quoted(clash)}, letter case aside. Rename one, or use count.`,
      );
    }
    for (const name of [spec.name, ...names]) taken.add(foldName(name));
    members.push(...names.map(named));
  }
  return members;
}

function excessOf({ members, weapons }: { members: number; weapons: number }): string | undefined {
  if (members > LIMITS.membersInFile) return `come to more than the limit of ${grouped(LIMITS.membersInFile)} members`;
  if (weapons <= LIMITS.weaponsCarried) return undefined;
  return `carry more than the limit of ${grouped(LIMITS.weaponsCarried)} weapons`;
}

/** The side's list is resolved once, and not again for each member. */
const priorities = new WeakMap<readonly string[], number[]>();

/** A member's own tactics over the side's, with its choice of target compiled. */
export function tacticsOf<T extends SharedTactics>(
  own: Partial<T>,
  scenario: { tactics: T; foes: ScenarioSpec["foes"] },
  checks: Checks,
): T & { targeting: Targeting } {
  const given = Object.entries(own).filter(([, value]) => value !== undefined);
  const tactics: T = { ...scenario.tactics, ...Object.fromEntries(given) };
  const foes = [...scenario.foes.keys()];
  const priority =
    priorities.get(tactics.priority) ??
    tactics.priority.map((name, i) => checks.resolve(tactics.priority, i, name, foes, "foe"));
  priorities.set(tactics.priority, priority);
  return { ...tactics, targeting: new Targeting(tactics.target, priority) };
}

import type { Checks } from "../../schema/checks.js";
import { memoised } from "../../schema/collections.js";
import { indexOfName, quoted } from "../../schema/messages.js";
import type { Pack } from "../play/pack.js";

/** How a system's foes start from its built-ins. */
export interface Lineage<B extends string, S> {
  builtIns: Readonly<Record<B, unknown>>;
  /** The base of a foe that names none. */
  usual: B;
  /** The keys that a foe takes from its base. */
  inherited: readonly (keyof S)[];
}

/**
 * A foe with what it leaves out taken from the built-in that it is, or starts from. The scenario's `foes` always holds
 * the built-ins, under their very names and as the scenario has changed them.
 */
export function inherit<B extends string, S extends { base: string | undefined }>(
  name: string,
  foes: ReadonlyMap<string, S>,
  { builtIns, usual, inherited }: Lineage<B, S>,
  checks: Checks,
): { spec: S; base: S; baseName: B } {
  const own = foes.get(name) as S;
  const names = Object.keys(builtIns) as B[];
  const itself = names[indexOfName(name, names)];
  const named =
    own.base === undefined ? undefined : names[checks.resolve(own, "base", own.base, names, "built-in foe")];
  if (itself !== undefined && named !== undefined && named !== itself)
    checks.refuse(
      own,
      "base",
      `${quoted(name)} is a built-in, so it cannot start from another. Give the foe a new name.`,
    );
  const baseName = itself ?? named ?? usual;
  const base = foes.get(baseName) ?? own;
  const taken = Object.fromEntries(inherited.map((key) => [key, base[key]])) as Partial<S>;
  return { spec: checks.settle(own, taken) as S, base, baseName };
}

const basesOf = memoised((packs: readonly Pack[]) => new Map(packs.map(({ breed }) => [breed.name, breed.base])));

/** The names of a foe, of its base, and so on. It is for once all `packs` have been made. */
export function withBases(name: string, packs: readonly Pack[]): string[] {
  const names = new Set([name]);
  for (const foe of names) names.add(basesOf(packs).get(foe) ?? foe);
  return [...names];
}

/** Whether the last of a line of foes, each the base of the next, still has what the one at `from` has by this name. */
export function keeps(line: readonly { without?: readonly string[] }[], from: number, name: string): boolean {
  return line.slice(from + 1).every(({ without = [] }) => indexOfName(name, without) < 0);
}

import type { Checks } from "../../schema/checks.js";
import { getOrMake } from "../../schema/collections.js";
import { foldName } from "../../schema/names.js";
import type { Creature } from "./creature.js";

/** The side by name: each entry of the party or of allies, each member of one, and each machine. */
export class Directory {
  private readonly entries = new Map<string, { name: string; creatures: Creature[]; isMachine: boolean }>();

  /** Those of one name are listed together. */
  add(name: string, creatures: readonly Creature[], isMachine = false): void {
    const entry = getOrMake(this.entries, keyOf(name, isMachine), () => ({ name, creatures: [], isMachine }));
    entry.creatures.push(...creatures);
  }

  members(name: string): readonly Creature[] | undefined {
    return this.entries.get(keyOf(name, false))?.creatures;
  }

  withMachines(name: string): Creature[] {
    return [...(this.members(name) ?? []), ...(this.entries.get(keyOf(name, true))?.creatures ?? [])];
  }

  everyone(): Set<Creature> {
    return new Set([...this.entries.values()].flatMap(({ creatures }) => creatures));
  }

  names(withMachines = false): string[] {
    return [...this.entries.values()].filter(({ isMachine }) => withMachines || !isMachine).map(({ name }) => name);
  }

  /** Whom each of a list of names stands for. Allies are all known only once every step has been compiled. */
  resolve(names: readonly string[], checks: Checks, withMachines = false): Creature[][] {
    return names.map((name, index) => {
      const machine = withMachines ? this.entries.get(keyOf(name, true))?.creatures : undefined;
      const members = this.members(name);
      const noun = withMachines ? "target" : "member or ally";
      if ((members ?? machine) === undefined) checks.resolve(names, index, name, this.names(withMachines), noun);
      return [...(members ?? []), ...(machine ?? [])];
    });
  }
}

function keyOf(name: string, isMachine: boolean): string {
  return `${Number(isMachine)} ${foldName(name)}`;
}

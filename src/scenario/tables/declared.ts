import type { System } from "../../engine/system.js";
import { foldName } from "../../schema/messages.js";
import type { RecordShape, Shape } from "../../schema/shape.js";
import { entriesIn, type MapNode, type Node, printable, valueUnder } from "../parse/tree.js";
import type { SheetTable } from "./grid.js";
import type { RowKind } from "./kinds.js";
import { nameInCell } from "./row-names.js";

/** The top-level key that each kind of row goes under. */
export const SECTIONS = { foe: "foes", member: "party", weapon: "params", item: "params" } as const;

/** A YAML file, or the tables of a spreadsheet. */
export type Layer = MapNode | SheetTable[];

/** What a heading or a cell may name: the system's keys, and the names from all of a scenario's files. */
export class DeclaredNames {
  /** By top-level key, then by folded name. A table's row has no value yet. */
  private readonly names = new Map<string, Map<string, { name: string; value?: Node }>>();
  /** The names of `rules.turn`. */
  private readonly budget: string[];

  constructor(
    readonly system: System,
    layers: readonly Layer[],
  ) {
    for (const section of ["params", "stats", "supplies", "abilities", "statuses", "foes"]) {
      const named = layers.flatMap((layer): { name: string; value?: Node }[] => {
        if (Array.isArray(layer))
          return layer
            .filter(({ kind }) => SECTIONS[kind] === section)
            .flatMap(({ rows }) => rows.map(({ name }) => ({ name: printable(nameInCell(name.text)) })));
        return entriesIn(valueUnder(layer, section)).map(({ key, value }) => ({ name: key, value }));
      });
      this.names.set(section, new Map(named.map((each) => [foldName(each.name), each])));
    }
    const turns = layers.flatMap((layer) =>
      Array.isArray(layer) ? [] : entriesIn(valueUnder(layer, "rules", "turn")),
    );
    this.budget = turns.map(({ key }) => key);
  }

  namesUnder(section: string): string[] {
    return [...(this.names.get(section)?.values() ?? [])].map(({ name }) => name);
  }

  /** The names that a row's map under `key` may have. Those of `rules.turn` are stats that need no declaring. */
  entriesOf(key: string): string[] {
    const budget = key === "stats" ? this.budget.filter((name) => !this.has(key, name)) : [];
    return [...this.namesUnder(key), ...new Map(budget.map((name) => [foldName(name), name])).values()];
  }

  has(section: string, name: string): boolean {
    return this.names.get(section)?.has(foldName(name)) ?? false;
  }

  isName(name: string): boolean {
    return [...this.names.keys()].some((section) => this.has(section, name));
  }

  /** Undefined if there is no such param. */
  typeOfParam(name: string): Node["type"] | undefined {
    const param = this.names.get("params")?.get(foldName(name));
    return param && (param.value?.type ?? "map");
  }

  /** The keys of one row. Where members carry nothing, a weapon is an ability. */
  shapeOf(kind: RowKind): RecordShape {
    const member = entryShape(this.system.fields.party.shape);
    if (kind === "member") return member;
    if (kind === "foe") return entryShape(this.system.fields.foes.shape);
    const gear = Object.values(member.fields).find(({ shape }) => isGear(shape));
    return entryShape((gear ?? member.fields.abilities).shape);
  }
}

/** Whether a shape is a list of weapons or items: records that, unlike abilities, have no short form. */
export function isGear(shape: Shape): boolean {
  return shape.type === "list" && shape.of.type === "record" && shape.of.shorthand === undefined;
}

function entryShape(shape: Shape): RecordShape {
  if ((shape.type === "list" || shape.type === "map") && shape.of.type === "record") return shape.of;
  throw new Error("A table's rows must be records");
}

/** Traits and reactions, which are looked up by name in `kits/import/traits.yaml`. That file explains its keys. */
import { limitOf } from "./actions.js";
import type { Gaps, GapWords } from "./gaps.js";
import type { Feature } from "./monster-record.js";
import type { Rule } from "./outcomes.js";
import { phrase, plainProse, stemOf } from "./prose.js";

export interface TraitClause {
  reads?: string;
  omits?: string;
  statuses?: string[];
  abilities?: Rule[];
  attacks?: { tags?: string[]; with?: Rule; riders?: Rule[] };
  action?: Rule;
  charge?: { attack: string; damage: string; save: string; followUp: string };
}

export interface TraitTable extends GapWords {
  harmless: string[];
  traits: { names: string[]; clauses: TraitClause[] }[];
}

export function isHarmless({ name, desc }: Feature, table: TraitTable): boolean {
  // Somebody's own trait may have a known name.
  return (
    table.harmless.some((each) => stemOf(each) === stemOf(name)) && !/\dd\d+.{0,30} damage|saving throw/.test(desc)
  );
}

/** What models a trait, with its figures filled in. None if it is not known, or its text is not the known one. */
export function clausesOf(feature: Feature, table: TraitTable, gaps: Gaps): TraitClause[] {
  const { clauses = [] } = table.traits.find(({ names }) => names.map(stemOf).includes(stemOf(feature.name))) ?? {};
  const prose = plainProse(feature.desc);
  const matches = clauses.map(({ reads = "" }) => phrase(reads).exec(prose));
  if (!matches[0]) return [];
  return clauses.flatMap(({ reads, ...clause }, i) => {
    if (!matches[i]) return [];
    if (clause.omits) gaps.aspect(feature.name, clause.omits);
    const figures: Rule = { uses: limitOf(feature).uses ?? 3, ...matches[i].groups };
    return JSON.parse(JSON.stringify(clause), (_, value) => {
      if (typeof value !== "string") return value;
      const filled = value.replace(/<(\w+)>/g, (_, name) => String(figures[name] ?? ""));
      return /^\d+$/.test(filled) ? Number(filled) : filled;
    });
  });
}

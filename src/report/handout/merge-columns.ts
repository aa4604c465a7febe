/** Merges the versions that a handout's columns have of one thing, so that what they share is said once. */
import { type Fact, type FactBlock, fact, figure, inARow, present, type Track } from "../../engine/script/facts.js";
import { groupsOf } from "../../schema/collections.js";
import type { Definition } from "../model/cards.js";
import { type Block, type Card, card, table } from "../model/report.js";

/** A figure for each column. */
export interface MergedRow {
  /** The wave, if the row counts the foes of one: "Round 3". */
  wave?: string;
  label: string;
  cells: string[];
}

/** One thing as each column has it, or undefined for a column that lacks it. */
export type Across<T> = readonly (T | undefined)[];

export const NONE = "–";
/** More would not fit the width of a page. */
const COLUMNS_IN_A_TABLE = 6;
const LONGEST_FIGURE = 24;
const MOST_BOXES = 60;
const MOST_COPIES = 20;

/** Matches the items of several lists by their keys, keeping each list's order as far as the earlier lists allow. */
export function aligned<T>(lists: Across<readonly T[]>, keyOf: (item: T) => string): Across<T>[] {
  const order: (T | undefined)[][] = [];
  const byKey = new Map<string, (T | undefined)[]>();
  for (const [column, list = []] of lists.entries()) {
    const seen = new Map<string, number>();
    let next = 0;
    for (const item of list) {
      const name = keyOf(item);
      seen.set(name, (seen.get(name) ?? 0) + 1);
      const key = `${seen.get(name)} ${name}`;
      const across = byKey.get(key) ?? lists.map((): T | undefined => undefined);
      if (!byKey.has(key)) order.splice(next, 0, across);
      byKey.set(key, across);
      across[column] = item;
      next = order.indexOf(across) + 1;
    }
  }
  return order;
}

export function firstOf<T>(across: Across<T>): T {
  return across.find((each) => each !== undefined) as T;
}

export class ColumnMerger {
  /** `usual` has, for each column, the figures that a block leaves out. */
  constructor(
    readonly columns: readonly string[],
    private readonly usual: readonly (readonly Fact[])[] = [],
  ) {}

  /** A column that has no list at all lacks the whole card, which `onlyFor` says once. */
  definitions(lists: Across<readonly Fact[]>): Block[] {
    const items = aligned(lists, ({ label }) => label).map((facts) => this.definition(facts, lists));
    return items.length === 0 ? [] : [{ type: "definitions", items }];
  }

  /** Names the columns that have something, unless all have it. */
  onlyFor(across: Across<unknown>): Block[] {
    const names = this.columns.filter((_, column) => across[column] !== undefined);
    return names.length === this.columns.length ? [] : this.definitions([[fact("Only for", `${listOf(names)}.`)]]);
  }

  /** Tables of equal width, as few as will fit. Rows of foes come first, and are bold. */
  tables(rows: readonly MergedRow[]): Block[] {
    const { columns } = this;
    const count = rows.length === 0 ? 0 : Math.ceil(columns.length / COLUMNS_IN_A_TABLE);
    const width = Math.ceil(columns.length / count);
    const boldRows = rows.filter(({ wave }) => wave !== undefined).length;
    return Array.from({ length: count }, (_, i) => {
      const share = (all: readonly string[]): string[] => all.slice(i * width, (i + 1) * width);
      const body = rows.map(({ wave, label, cells }) => [
        wave === undefined ? label : `${wave}: ${label}`,
        ...share(cells),
      ]);
      return { ...table(undefined, ["", ...share(columns)], body), boldRows };
    });
  }

  cards(lists: Across<readonly FactBlock[]>, depth = 0, tag?: string): Card[] {
    return aligned(lists, ({ name }) => name).map((blocks) =>
      card(
        firstOf(blocks).name,
        [...this.onlyFor(blocks), ...this.statBlock(blocks), ...tickBoxes(blocks)],
        depth,
        tag,
      ),
    );
  }

  private statBlock(blocks: Across<FactBlock>): Block[] {
    const isCounted = blocks.some((block) => (block?.count ?? 1) > 1);
    const all = aligned(
      blocks.map((block) => block && [...(isCounted ? [figure("How many", block.count ?? 1)] : []), ...block.facts]),
      ({ label }) => label,
    );
    const isFigure = (facts: Across<Fact>): boolean =>
      facts.every((fact) => fact === undefined || (fact.brief && fact.text.length <= LONGEST_FIGURE));
    const rows = all.filter(isFigure).map((facts) => {
      const { label } = firstOf(facts);
      const usualIn = (column: number) => blocks[column] && this.usual[column]?.find((each) => each.label === label);
      return { label, cells: facts.map((fact, column) => (fact ?? usualIn(column))?.text ?? NONE) };
    });
    const isShared = ({ cells }: MergedRow): boolean =>
      new Set(cells.filter((_, i) => blocks[i] !== undefined)).size === 1;
    const figures = rows
      .filter(isShared)
      .map(({ label, cells }) => ({ label, value: cells[blocks.findIndex(Boolean)] }));
    const items = all.filter((facts) => !isFigure(facts)).map((facts) => this.definition(facts, blocks));
    return present<Block>([
      figures.length > 0 && { type: "stats", figures },
      ...this.tables(rows.filter((row) => !isShared(row))),
      items.length > 0 && { type: "definitions", items },
    ]);
  }

  private definition(facts: Across<Fact>, owners: Across<unknown>): Definition {
    const held = facts.flatMap((fact, column) => (fact === undefined ? [] : { fact, column }));
    const others = this.columns.flatMap((_, column) => (owners[column] === undefined ? [] : column));
    const versions = groupsOf(held, ({ fact }) => JSON.stringify([fact.text, fact.parts])).map((alike) => {
      const { text, parts } = alike[0].fact;
      const inside = alike.map(({ column }) => column);
      const outside = others.filter((column) => !inside.includes(column));
      if (outside.length === 0) return { text, parts };
      const isMost = inside.length > 2 * outside.length;
      const names = listOf((isMost ? outside : inside).map((column) => this.columns[column]));
      return { only: isMost ? `all but ${names}` : names, text, parts };
    });
    return { label: held[0].fact.label, versions };
  }
}

function listOf(names: readonly string[]): string {
  return names.some((name) => name.includes(",")) ? names.join("; ") : inARow(names);
}

/** As many boxes, and as many rows of them, as the column that needs most. */
function tickBoxes(blocks: Across<FactBlock>): Block[] {
  const tracks = aligned(
    blocks.map((block) => block?.tracks),
    ({ label }) => label,
  ).map((across): Track => {
    const sizes = across.flatMap((track) => track?.boxes ?? []);
    const most = Math.max(...sizes);
    return { label: firstOf(across).label, boxes: most > MOST_BOXES || sizes.includes(0) ? 0 : most };
  });
  const copies = Math.min(MOST_COPIES, Math.max(...blocks.map((block) => block?.copies ?? 0)));
  return tracks.length === 0 ? [] : [{ type: "boxes", tracks, copies }];
}

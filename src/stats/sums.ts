/** Rows of whole-number totals under sparse keys. They merge in any order, as histograms do. */

/** A key, and its totals. Plain data, in rising order of key. */
export type Sums = readonly (readonly [key: number, totals: readonly number[]])[];

export function mergeSums(a: Sums, b: Sums): Sums {
  if (a.length === 0 || b.length === 0) return a.length === 0 ? b : a;
  const rows = new Map(a);
  for (const [key, totals] of b) rows.set(key, rows.get(key)?.map((total, i) => total + totals[i]) ?? totals);
  return [...rows].sort((x, y) => x[0] - y[0]);
}

/** Allocates only for a key that it has never seen. */
export class SumTable {
  private readonly rows = new Map<number, Float64Array>();

  constructor(private readonly width: number) {}

  /** The totals to add to. */
  at(key: number): Float64Array {
    let row = this.rows.get(key);
    if (row === undefined) {
      row = new Float64Array(this.width);
      this.rows.set(key, row);
    }
    return row;
  }

  clear(): void {
    for (const row of this.rows.values()) row.fill(0);
  }

  list(): Sums {
    return [...this.rows]
      .filter(([, row]) => row.some((total) => total !== 0))
      .map(([key, row]) => [key, [...row]] as const)
      .sort((a, b) => a[0] - b[0]);
  }
}

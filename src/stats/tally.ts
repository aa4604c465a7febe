import { type Histogram, histogramOf } from "./histogram.js";
import { barsFor, mergeHistograms } from "./pooling.js";

const FIRST_ROWS = 64;
const MOST_ROWS = 16_384;
const MOST_CELLS = 1 << 21;

/**
 * Histograms of whole numbers for many columns at once. Small values, which are nearly all of them, are counted
 * in one flat table with a row per value, so a run touches few cache lines; the rest go to a map, which is
 * pooled as it fills.
 */
export class Tally {
  private readonly columns: number;
  private rows = FIRST_ROWS;
  private table: Int32Array;
  private readonly outliers = new Map<number, Map<number, number>>();
  private readonly pooled = new Map<number, Histogram>();
  private readonly bars: number;

  /** `bars` is the most that any of its histograms may have. */
  constructor(columns: number, bars = barsFor(columns)) {
    this.bars = bars;
    this.columns = columns;
    this.table = new Int32Array(columns * this.rows);
  }

  add(column: number, value: number): void {
    if (value >= 0 && value < this.rows) this.table[(value | 0) * this.columns + column]++;
    else this.addRare(column, value);
  }

  /** Counts `values[from]` up to `values[to - 1]`, each in the column of its index plus `shift`. None is below 0. */
  addAll(values: Float64Array, from: number, to: number, shift: number): void {
    const { table, rows, columns } = this;
    let index = from;
    // Four at a time and with no call, which takes a twenty-fifth off a small fight. Each `| 0` spares V8 a check.
    for (; index + 4 <= to; index = (index + 4) | 0) {
      const a = values[index];
      const b = values[(index + 1) | 0];
      const c = values[(index + 2) | 0];
      const d = values[(index + 3) | 0];
      if (!(a < rows && b < rows && c < rows && d < rows)) break;
      const column = (index + shift) | 0;
      table[(Math.imul(a, columns) + column) | 0]++;
      table[(Math.imul(b, columns) + column + 1) | 0]++;
      table[(Math.imul(c, columns) + column + 2) | 0]++;
      table[(Math.imul(d, columns) + column + 3) | 0]++;
    }
    for (; index < to; index++) this.add(index + shift, values[index]);
  }

  /** As `addAll`, and more slowly, for values of any sign. */
  addSigned(values: Float64Array, from: number, to: number, shift: number): void {
    for (let index = from; index < to; index++) this.add(index + shift, values[index]);
  }

  clear(): void {
    this.table.fill(0);
    this.outliers.clear();
    this.pooled.clear();
  }

  histograms(): Histogram[] {
    return Array.from({ length: this.columns }, (_, column) => {
      const pairs: [number, number][] = [];
      for (let value = 0; value < this.rows; value++) {
        const count = this.table[value * this.columns + column];
        if (count > 0) pairs.push([value, count]);
      }
      return mergeHistograms(pairs, this.rareIn(column), this.bars);
    });
  }

  private rareIn(column: number): Histogram {
    const counts = this.outliers.get(column);
    return counts === undefined ? [] : mergeHistograms(this.pooled.get(column), histogramOf(counts), this.bars);
  }

  private addRare(column: number, value: number): void {
    const rows = this.rows * 2;
    if (value > 0 && value < MOST_ROWS && rows * this.columns <= MOST_CELLS) {
      const table = new Int32Array(rows * this.columns);
      table.set(this.table);
      this.table = table;
      this.rows = rows;
      this.add(column, value);
      return;
    }
    let counts = this.outliers.get(column);
    if (counts === undefined) {
      counts = new Map();
      this.outliers.set(column, counts);
    }
    counts.set(value, (counts.get(value) ?? 0) + 1);
    if (counts.size <= 4 * this.bars) return;
    this.pooled.set(column, this.rareIn(column));
    counts.clear();
  }
}

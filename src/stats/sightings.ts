/** Something that happened, named by a whole number: how often, and the lowest run in which it did. */
export interface Sighting {
  key: number;
  count: number;
  firstRun: number;
}

export class Sightings {
  private readonly seen = new Map<number, Sighting>();

  add(key: number, run: number, count = 1): void {
    const sighting = this.seen.get(key);
    if (sighting === undefined) {
      this.seen.set(key, { key, count, firstRun: run });
      return;
    }
    sighting.count += count;
    if (run < sighting.firstRun) sighting.firstRun = run;
  }

  list(): Sighting[] {
    return [...this.seen.values()].sort((a, b) => a.key - b.key);
  }
}

export function mergeSightings(a: readonly Sighting[], b: readonly Sighting[]): Sighting[] {
  const merged = new Sightings();
  for (const { key, count, firstRun } of [...a, ...b]) merged.add(key, firstRun, count);
  return merged.list();
}

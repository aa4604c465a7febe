/** One fight's zones, with every distance and shortest way worked out once. A zone is its place in the map as written. */

/** Farther than any two zones can be apart. */
export const ANY_RANGE = 1_000;
export const NO_ZONE = -1;

export interface Zone {
  readonly name: string;
  /** The number of its name, which is the same on every map of the scenario. */
  readonly id: number;
  /** In the order in which they are listed. */
  readonly neighbours: readonly number[];
  /** The most foes that it holds. */
  readonly room: number;
  /** The number by which the scenario's rules know the status of all who are in it, or 0. */
  readonly status: number;
}

export class ZoneMap {
  readonly size: number;
  /** For each zone, all zones from the nearest on. Of two that tie, the one listed first comes first. */
  readonly around: readonly (readonly number[])[];
  /** For each zone, the distance to the one farthest from it. */
  readonly farthest: readonly number[];
  /** These two have an entry for each pair of zones. */
  private readonly distances: Int16Array;
  private readonly firstSteps: Int8Array;
  private readonly byId: readonly number[];

  constructor(readonly zones: readonly Zone[]) {
    const size = zones.length;
    this.size = size;
    const ids = zones.map(({ id }) => id);
    this.byId = Array.from({ length: Math.max(...ids) + 1 }, (_, id) => ids.indexOf(id));
    this.distances = new Int16Array(size * size).fill(ANY_RANGE);
    this.around = zones.map((_, from) => this.explore(from));
    this.farthest = this.around.map((all, from) => this.distance(from, all[all.length - 1]));
    this.firstSteps = Int8Array.from(this.distances, (distance, pair) => {
      const [from, to] = [Math.floor(pair / size), pair % size];
      return zones[from].neighbours.find((next) => this.distance(next, to) < distance) ?? NO_ZONE;
    });
  }

  /** The fewest links between two zones. It is `ANY_RANGE` if they are not joined. */
  distance(from: number, to: number): number {
    return this.distances[from * this.size + to];
  }

  /** The neighbour with which a shortest way begins. */
  firstStep(from: number, to: number): number {
    return this.firstSteps[from * this.size + to];
  }

  /** The first neighbour that is farther from another zone. */
  stepAway(from: number, other: number): number {
    const { neighbours } = this.zones[from];
    for (let i = 0; i < neighbours.length; i++)
      if (this.distance(neighbours[i], other) > this.distance(from, other)) return neighbours[i];
    return NO_ZONE;
  }

  /** The zone whose name has this number. */
  named(id: number): number {
    return id < this.byId.length ? this.byId[id] : NO_ZONE;
  }

  /** Fills in the distances from one zone, and gives the zones that are joined to it. */
  private explore(from: number): number[] {
    const { distances, size, zones } = this;
    const found = [from];
    distances[from * size + from] = 0;
    // The loop also comes to the zones that it adds.
    for (const zone of found)
      for (const next of zones[zone].neighbours) {
        if (this.distance(from, next) !== ANY_RANGE) continue;
        distances[from * size + next] = this.distance(from, zone) + 1;
        found.push(next);
      }
    return found.sort((a, b) => this.distance(from, a) - this.distance(from, b) || a - b);
  }
}

/** That of a fight without a `map`. */
export const NO_MAP = new ZoneMap([{ name: "", id: NO_ZONE, neighbours: [], room: 1 << 30, status: 0 }]);

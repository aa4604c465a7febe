import { sumSimple } from "simple-statistics";

/** The items that share each key, in the order in which the keys first come. Node 20 lacks `Map.groupBy`. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function totalOf<Key extends string>(items: readonly Record<Key, number>[], key: Key): number {
  return sumSimple(items.map((item) => item[key]));
}

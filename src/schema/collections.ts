/** What Node 20's own lists and maps lack. */

import { sumSimple } from "simple-statistics";

/** A `Map` or a `WeakMap`. */
interface Store<K, V> {
  has(key: K): boolean;
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

/** The value under `key`, which is made and put there if there is none. */
export function getOrMake<K, V>(map: Store<K, V>, key: K, make: (key: K) => NoInfer<V>): V {
  if (!map.has(key)) map.set(key, make(key));
  return map.get(key) as V;
}

/** `make`, worked out once for each object. The result is kept for as long as the object is. */
export function memoised<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const known = new WeakMap<K, V>();
  return (key) => getOrMake(known, key, make);
}

/** The items under each key, in the order in which the keys first come. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) getOrMake(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** Those groups without their keys. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  return [...groupBy(items, keyOf).values()];
}

/** The first item with each key. */
export function distinctBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return groupsOf(items, keyOf).map(([first]) => first);
}

export function totalOf<Key extends string>(items: readonly Record<Key, number>[], key: Key): number {
  return sumSimple(items.map((item) => item[key]));
}

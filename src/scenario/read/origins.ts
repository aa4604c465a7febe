import type { Checks, DefiningKey, Key, Offered, Settled } from "../../schema/checks.js";
import { hint, indexOfName, isFlooded, type Place, type Problem, quoted } from "../../schema/messages.js";
import { childPath } from "../compose/path.js";

/** Where one value of a record, map or list came from. */
export interface KeyOrigin {
  place: Place;
  /** False if the user did not write it: a default, or part of a built-in. */
  given: boolean;
  /** Whether it has been refused already. */
  refused: boolean;
}

export interface ValueOrigin {
  path: string;
  place: Place;
  keys: Map<Key, KeyOrigin>;
  /** Whether part of it could not be read. A key that seems to be missing may then be there, and is not reported. */
  garbled: boolean;
}

/** Remembers where each part of a scenario was written, so that later checks can point there. */
export class Origins implements Checks {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  readonly idleRules: Problem[] = [];
  readonly offered: Offered = {};
  /** By path: the values that were left out, and follow from others. */
  readonly settled = new Map<string, unknown>();
  private readonly origins = new Map<object, ValueOrigin>();

  /** `earlier` has the origins of the records that are taken over from another reading. It is never changed. */
  constructor(private readonly earlier?: Origins) {}

  track(owner: object, path: string, place: Place): ValueOrigin {
    const origin = { path, place, keys: new Map(), garbled: false };
    this.origins.set(owner, origin);
    return origin;
  }

  refuse(owner: object, key: Key | undefined, message: string): void {
    const origin = this.originOf(owner);
    const keyOrigin = key === undefined ? undefined : origin.keys.get(key);
    if (keyOrigin?.refused || (origin.garbled && !keyOrigin?.given)) return;
    if (key !== undefined && keyOrigin !== undefined) this.own(owner).keys.set(key, { ...keyOrigin, refused: true });
    this.problems.push({ place: this.placeOf(owner, key), message });
  }

  warn(owner: object, key: Key | undefined, message: string): void {
    this.warnings.push({ place: this.placeOf(owner, key), message });
  }

  isGiven(owner: object, key: Key): boolean {
    return this.originOf(owner).keys.get(key)?.given ?? false;
  }

  isSound(owner: object): boolean {
    const { garbled, keys } = this.originOf(owner);
    return !garbled && ![...keys.values()].some(({ refused }) => refused);
  }

  resolve(
    owner: object,
    key: Key,
    name: string,
    names: readonly string[],
    noun: string,
    section?: DefiningKey,
  ): number {
    if (isFlooded(this.problems)) return -1;
    const index = indexOfName(name, names);
    if (index >= 0) return index;
    const offered = (section && this.offered[section]) ?? [];
    const message = `unknown ${noun} ${quoted(name)}. ${hint(name, [...names, ...offered])}`;
    // In a map the name is the key, which is wrong whether or not its value has been refused.
    if (owner instanceof Map && this.isGiven(owner, key))
      this.problems.push({ place: this.placeOf(owner, key), message });
    else this.refuse(owner, key, message);
    return -1;
  }

  settle<T extends object, const D extends Partial<T>>(owner: T, defaults: D): Settled<T, D> {
    const origin = this.own(owner);
    const missing = Object.entries(defaults).filter(([key]) => owner[key as keyof T] === undefined);
    for (const [key, value] of missing) this.settled.set(childPath(origin.path, key), value);
    const settled = { ...owner, ...Object.fromEntries(missing) };
    this.origins.set(settled, origin);
    return settled as Settled<T, D>;
  }

  placeOf(owner: object, key?: Key): Place {
    const origin = this.originOf(owner);
    const keyOrigin = key === undefined ? undefined : origin.keys.get(key);
    return keyOrigin?.given ? keyOrigin.place : origin.place;
  }

  pathOf(owner: object): string {
    return this.originOf(owner).path;
  }

  /** The origin of `owner`, copied first if it is `earlier`'s, so that it may be changed. */
  private own(owner: object): ValueOrigin {
    const origin = this.originOf(owner);
    if (this.origins.has(owner)) return origin;
    const copy = { ...origin, keys: new Map(origin.keys) };
    this.origins.set(owner, copy);
    return copy;
  }

  private originOf(owner: object): ValueOrigin {
    const origin = this.origins.get(owner) ?? this.earlier?.origins.get(owner);
    if (origin === undefined) throw new Error("This object is not part of the scenario as it was read");
    return origin;
  }
}

import {
  describeProblem,
  indexOfName,
  isFlooded,
  isOwnPlace,
  type Place,
  type Problem,
  unknownAmong,
} from "./messages.js";

/** A key of a record, a name in a map or an index into a list. */
export type Key = string | number;

export type Settled<T, D> = {
  readonly [K in keyof T]: K extends keyof D ? (undefined extends D[K] ? T[K] : NonNullable<T[K]>) : T[K];
};

export type DefiningKey = "foes" | "abilities" | "statuses" | "decks";
/** The names of what a scenario's kits define and it does not name. Any of them could be named. */
export type Offered = Partial<Record<DefiningKey, string[]>>;

/** Where one value of a record, map or list came from. */
interface KeyOrigin {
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

/** Knows where each part of a scenario was written, and reports on it. An `owner` is any record, map or list in the spec. */
export class Checks {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  /** Rules that can never come into play. They are refused only in the scenario as written, since a study may take away what one needs. */
  readonly idleRules: Problem[] = [];
  /** For the hint to a misspelt name. */
  readonly offered: Offered = {};
  /** The values that were left out, and follow from others. */
  readonly settled: { path: string; key: string; value: unknown }[] = [];
  private readonly origins = new Map<object, ValueOrigin>();
  private readonly warned = new Set<string>();

  /** `top` is the scenario's place. `earlier` has the origins of the records that are taken over from another reading, and is never changed. */
  constructor(
    private readonly top: Place,
    private readonly earlier?: Checks,
  ) {}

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

  /** Points out something that is allowed, but is probably a slip. */
  warn(owner: object, key: Key | undefined, message: string): void {
    this.warnAt(this.placeOf(owner, key), message);
  }

  /** Only once, however often a rule is looked at. */
  warnAt(place: Place, message: string): void {
    const text = describeProblem({ place, message });
    if (!this.warned.has(text)) this.warnings.push({ place, message });
    this.warned.add(text);
  }

  /** Whether it is in the scenario's own file. An included file may offer more than one scenario takes. */
  isOwn(place: Place): boolean {
    return isOwnPlace(place, this.top);
  }

  /** Whether the user wrote this key. */
  isGiven(owner: object, key: Key): boolean {
    return this.originOf(owner).keys.get(key)?.given ?? false;
  }

  /** Whether all that the user wrote here could be read. */
  isSound(owner: object): boolean {
    const { garbled, keys } = this.originOf(owner);
    return !garbled && ![...keys.values()].some(({ refused }) => refused);
  }

  /** The index of `name`, written at `key`, among `names`. Refuses it and gives -1 if it is not there. */
  resolve(owner: object, key: Key, name: string, names: readonly string[], noun: string, offer?: DefiningKey): number {
    if (isFlooded(this.problems)) return -1;
    const index = indexOfName(name, names);
    if (index >= 0) return index;
    const message = unknownAmong(noun, name, [...names, ...((offer && this.offered[offer]) ?? [])]);
    // In a map the name is the key, which is wrong whether or not its value has been refused.
    if (owner instanceof Map && this.isGiven(owner, key))
      this.problems.push({ place: this.placeOf(owner, key), message });
    else this.refuse(owner, key, message);
    return -1;
  }

  /** A copy of a record with `defaults` for the keys that it leaves out. The list of settings shows them too. */
  settle<T extends object, const D extends Partial<T>>(owner: T, defaults: D): Settled<T, D> {
    const origin = this.own(owner);
    const missing = Object.entries(defaults).filter(([key]) => owner[key as keyof T] === undefined);
    for (const [key, value] of missing) this.settled.push({ path: origin.path, key, value });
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

import { hint, indexOfName, quoted } from "../engine/names.js";
import { isFlooded, type Place, type Problem } from "../engine/problems.js";
import type { Checks, Key } from "../engine/setup.js";

/** Where one value of a record, map or list came from. */
export interface KeyOrigin {
  place: Place;
  /** False if the user did not write it: a default, or part of a built-in. */
  given: boolean;
  /** Whether it has been refused already. */
  refused: boolean;
}

export interface Origin {
  path: string;
  place: Place;
  keys: Map<Key, KeyOrigin>;
  /** Whether something in it could not be read, so that what seems to be missing from it may not be. */
  garbled: boolean;
}

/** Remembers where each part of a scenario was written, so that later checks can point there. */
export class Origins implements Checks {
  readonly problems: Problem[] = [];
  readonly warnings: Problem[] = [];
  private readonly origins = new Map<object, Origin>();

  track(owner: object, path: string, place: Place): Origin {
    const origin = { path, place, keys: new Map(), garbled: false };
    this.origins.set(owner, origin);
    return origin;
  }

  refuse(owner: object, key: Key | undefined, message: string): void {
    const origin = this.originOf(owner);
    const keyOrigin = key === undefined ? undefined : origin.keys.get(key);
    if (keyOrigin?.refused || (origin.garbled && !keyOrigin?.given)) return;
    if (keyOrigin !== undefined) keyOrigin.refused = true;
    this.problems.push({ place: this.placeOf(owner, key), message });
  }

  warn(owner: object, key: Key | undefined, message: string): void {
    this.warnings.push({ place: this.placeOf(owner, key), message });
  }

  isGiven(owner: object, key: Key): boolean {
    return this.originOf(owner).keys.get(key)?.given ?? false;
  }

  resolve(owner: object, key: Key, name: string, names: readonly string[], noun: string): number {
    if (isFlooded(this.problems)) return -1;
    const index = indexOfName(name, names);
    if (index >= 0) return index;
    const message = `unknown ${noun} ${quoted(name)}. ${hint(name, names)}`;
    // In a map the name is the key, which is wrong whether or not its value has been refused.
    if (owner instanceof Map && this.isGiven(owner, key))
      this.problems.push({ place: this.placeOf(owner, key), message });
    else this.refuse(owner, key, message);
    return -1;
  }

  placeOf(owner: object, key?: Key): Place {
    const origin = this.originOf(owner);
    const keyOrigin = key === undefined ? undefined : origin.keys.get(key);
    return keyOrigin?.given ? keyOrigin.place : origin.place;
  }

  pathOf(owner: object): string {
    return this.originOf(owner).path;
  }

  private originOf(owner: object): Origin {
    const origin = this.origins.get(owner);
    if (origin === undefined) throw new Error("This object is not part of the scenario as it was read");
    return origin;
  }
}

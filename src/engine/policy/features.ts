/** What a policy can see of the table. No die that is yet to be rolled, and no card that is yet to be drawn, is among it. */
import { AS_WRITTEN } from "./policy.js";

/** Any further ones go unseen. */
const MOST_FEATURES = 4_096;

/** Numbers some names in the order in which they are met. */
export class Names {
  readonly all: string[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(name: string): number {
    const known = this.numbers.get(name);
    if (known !== undefined) return known;
    this.numbers.set(name, this.all.length);
    return this.all.push(name) - 1;
  }
}

export class Features extends Names {
  /** By number, as they were last observed. */
  readonly values = new Int32Array(MOST_FEATURES);
  /** Those that are observed of the table, of a chooser and of a target; and those of each member, for the critic. */
  readonly ofTable: number[] = [];
  readonly ofChooser: number[] = [];
  readonly ofTarget: number[] = [];
  readonly ofMembers: number[] = [];
  readonly asWritten = this.numberOf(AS_WRITTEN);
  readonly usesLeft = this.numberOf("its uses left");

  /** Null if all are. */
  wanted: ReadonlySet<string> | null = null;

  isWanted(name: string): boolean {
    return this.wanted?.has(name) ?? this.all.length < MOST_FEATURES;
  }
}

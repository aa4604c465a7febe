/** What can fell a member or end a run. Each has a label, which results keep for programs, and plain words. */
import { getOrMake } from "../../schema/collections.js";
import { grouped } from "../../schema/limits.js";

/** Causes that every scenario has. */
export const enum Cause {
  None,
  Turned,
  LeftBehind,
  OutOfRounds,
  StillDown,
}

/** Put off, where a condition has to be worded: most plans are never told. */
type Words = string | (() => string);

/** A name with a capital is somebody's. Any other is that of a kind, and may be a mere adjective: `average foes`. */
export function foesCalled(name: string): string {
  return /^\p{Ll}/u.test(name) ? `${name} foes` : name;
}

/** `condition` is in words already. */
export function whenever(condition: string): string {
  return condition === "always" ? "in any case" : `when ${condition}`;
}

/** Whatever fells a member is worded as a thing, so that it can follow "the cause is". What ends a run is a clause. */
export class Causes {
  private readonly all: { label: string; words: Words }[] = [];
  private readonly indexes = new Map<string, number>();

  /** Begins in the order of `Cause`. */
  constructor(maxRounds: number) {
    const rounds = (): string => (maxRounds === 1 ? "one round" : `${grouped(maxRounds)} rounds`);
    this.add("", "");
    this.add("turned after infection", "turning after infection");
    this.add("left behind", "being left behind");
    this.add("undecided after rules.maxRounds", () => `the fight is still undecided after ${rounds()}`);
    this.add("still fallen from an earlier step", "a fall in an earlier scene");
  }

  /** Returns its index. `path` is given where the words hold for that step alone. */
  add(label: string, words: Words, path = ""): number {
    return getOrMake(this.indexes, `${path}\n${label}`, () => this.all.push({ label, words }) - 1);
  }

  /** A foe's weapon, bite or ability. */
  addAttack(foe: string, attack: string): number {
    const words = () => (foesCalled(foe) === foe ? `${foe}'s ${attack}` : `the ${attack} of ${foesCalled(foe)}`);
    return this.add(`${foe} (${attack})`, words);
  }

  /** The index of one that a result gives by its label, and the path of the step in which it happened. */
  find(label: string, path: string): number | undefined {
    return this.indexes.get(`${path}\n${label}`) ?? this.indexes.get(`\n${label}`);
  }

  labelOf(cause: number): string {
    return this.all[cause].label;
  }

  inWords(cause: number): string {
    const { words } = this.all[cause];
    return typeof words === "string" ? words : words();
  }
}

import { scramble } from "./hash.js";
import type { SeedKey } from "./seed.js";

/** Odd, so that no two multiples of one are the same. */
const COUNTER_STEP = 0x3c6ef373;
const KEY_STEP = 0x61c88647;
const LANE_STEP = 0x1b873593;
const MOMENT_STEP = 0x2545f491;

/** Those of `all` that it has, which are the first `size` of `at`. */
export interface Subset<T> {
  readonly all: readonly T[];
  readonly at: readonly T[];
  readonly size: number;
  has(candidate: T): boolean;
}

/** A larger die is made of several picks. */
export const MOST_SIDES = 256;
const TRIES = 6;

/**
 * A counter-based generator: the nth die of a stream is a keyed hash of n. A stream is named by the seed, the run
 * number and a visit to a step, and costs two hashes to open, so any run can be played alone.
 *
 * Within a visit, each lane has a stream for each moment. Streams can share dice only if they have the same key. Two
 * of one lane never do, nor two of one moment; any other two would have to meet in all 64 bits of key and counter.
 */
export class Dice {
  private runCounter = 0;
  private runKey = 0;
  private visitCounter = 0;
  private visitKey = 0;
  private counter = 0;
  /** Choices count down from the start of a stream, and dice up, so that making one shifts no die. */
  private choiceCounter = 0;
  private choiceKey = 0;
  private key = 0;
  /** The next die's bits, hashed one roll ahead so that the processor need not wait for them. */
  private word = 0;

  /** Another generator, whose rolls do not shift this one's. */
  fork(): Dice {
    return new Dice();
  }

  beginRun(seed: SeedKey, run: number): void {
    this.runCounter = scramble(scramble(run ^ seed[0]) ^ seed[1]);
    this.runKey = scramble(scramble(run ^ seed[2]) ^ seed[3]);
  }

  beginStream(stream: number): void {
    this.visitCounter = scramble(this.runCounter ^ stream);
    this.visitKey = scramble((this.runKey + stream) | 0);
    this.seek(this.visitKey, this.visitCounter, 0);
  }

  /** Goes to where `other` is, within the run in hand. */
  takePlaceOf(other: Dice): void {
    this.visitCounter = other.visitCounter;
    this.visitKey = other.visitKey;
    this.counter = other.counter;
    this.choiceCounter = other.choiceCounter;
    this.choiceKey = other.choiceKey;
    this.key = other.key;
    this.word = other.word;
  }

  /** A key and a counter say where the dice of one lane of the visit in hand lie, such as those of a creature in a fight. */
  laneKey(lane: number): number {
    return scramble(this.visitKey ^ lane);
  }

  laneCounter(lane: number): number {
    return (this.visitCounter + Math.imul(lane, LANE_STEP)) | 0;
  }

  /** Goes to the start of a lane's stream for a moment. Going to one twice would roll the same dice twice. */
  seek(laneKey: number, laneCounter: number, moment: number): void {
    const key = (laneKey + Math.imul(moment, KEY_STEP)) | 0;
    const start = (laneCounter + Math.imul(moment, MOMENT_STEP)) | 0;
    const counter = (start + COUNTER_STEP) | 0;
    this.choiceKey = key;
    this.choiceCounter = start;
    this.key = key;
    this.counter = counter;
    this.word = wordOf(counter, key);
  }

  /** Takes only the choices from a lane's stream for a moment, until the next `seek`. */
  seekChoices(laneKey: number, laneCounter: number, moment: number): void {
    this.choiceKey = (laneKey + Math.imul(moment, KEY_STEP)) | 0;
    this.choiceCounter = (laneCounter + Math.imul(moment, MOMENT_STEP)) | 0;
  }

  /** 1 to `sides`, for up to `MOST_SIDES`. Each face's chance is within 2⁻²⁴ of fair. */
  roll(sides: number): number {
    const { word } = this;
    const counter = (this.counter + COUNTER_STEP) | 0;
    this.counter = counter;
    this.word = wordOf(counter, this.key);
    return (Math.imul(word, sides) >>> 24) + 1;
  }

  /** An index below `count`, which may be of any size. A choice of one rolls nothing. */
  pick(count: number): number {
    if (count > 256) return this.pickAmongMany(count);
    return count === 1 ? 0 : this.choose(count);
  }

  /**
   * A fair pick among some of a larger list. Whoever would be picked from the whole list is still picked if it is
   * among them, so losing one of the list seldom changes the picks that did not go to it.
   */
  pickOf<T>(some: Subset<T>): T {
    const { all, at, size } = some;
    return size < all.length ? this.pickOfFewer(some) : at[this.pick(size)];
  }

  /**
   * A pick by whole `weights`, one for each of `at`, whose `total` is above 0. It is the one that `pickOf` would make, as often as
   * the weights allow: only what one has less than an even share is handed on, to those who have more.
   */
  pickByWeight<T>(some: Subset<T>, weights: ArrayLike<number>, total: number): T {
    const { all, at, size } = some;
    let slot = size < all.length ? at.indexOf(this.pickOfFewer(some)) : this.pick(size);
    const share = size * weights[slot];
    if (share >= total || this.pick(total) < share) return at[slot];
    let surplus = 0;
    for (let i = 0; i < size; i++) surplus += Math.max(0, size * weights[i] - total);
    slot = -1;
    for (let rest = this.pick(surplus); rest >= 0; ) rest -= Math.max(0, size * weights[++slot] - total);
    return at[slot];
  }

  /** An index below `count`, of up to 256. */
  protected choose(count: number): number {
    const counter = this.choiceCounter;
    this.choiceCounter = (counter - COUNTER_STEP) | 0;
    return Math.imul(wordOf(counter, this.choiceKey), count) >>> 24;
  }

  private pickOfFewer<T>(some: Subset<T>): T {
    const { all, at, size } = some;
    for (let tries = 0; tries < TRIES; tries++) {
      const candidate = all[this.pick(all.length)];
      if (some.has(candidate)) return candidate;
    }
    return at[this.pick(size)];
  }

  private pickAmongMany(count: number): number {
    let fraction = 0;
    for (let byte = 0; byte < 6; byte++) fraction = (fraction + this.choose(256)) / 256;
    return Math.floor(fraction * count);
  }
}

/** 24 bits. */
function wordOf(counter: number, key: number): number {
  const x = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad) ^ key;
  return Math.imul(x ^ (x >>> 15), 0x735a2d97) >>> 8;
}

import { scramble } from "./hash.js";
import type { SeedKey } from "./seed.js";

/**
 * A counter-based generator: the nth die of a stream is a keyed hash of n. A stream is named by the seed, the run
 * number and a visit to a step, and costs two hashes to open, so any run can be played alone.
 */
export class Dice {
  private runCounter = 0;
  private runKey = 0;
  private counter = 0;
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
    this.counter = scramble(this.runCounter ^ stream);
    this.key = scramble((this.runKey + stream) | 0);
    this.roll(1);
  }

  /** 1 to `sides`, for up to 256 sides. Each face's chance is within 2⁻²⁴ of fair. */
  roll(sides: number): number {
    const { word } = this;
    let x = (this.counter + 0x3c6ef373) | 0;
    this.counter = x;
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad) ^ this.key;
    this.word = Math.imul(x ^ (x >>> 15), 0x735a2d97) >>> 8;
    return (Math.imul(word, sides) >>> 24) + 1;
  }

  /** An index below `count`, which may be of any size. A choice of one rolls nothing. */
  pick(count: number): number {
    if (count > 256) return this.pickAmongMany(count);
    return count === 1 ? 0 : this.roll(count) - 1;
  }

  private pickAmongMany(count: number): number {
    let fraction = 0;
    for (let byte = 0; byte < 6; byte++) fraction = (fraction + this.roll(256) - 1) / 256;
    return (fraction * count) | 0;
  }
}

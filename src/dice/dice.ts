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

  beginRun(seed: SeedKey, run: number): void {
    this.runCounter = scramble(scramble(run ^ seed[0]) ^ seed[1]);
    this.runKey = scramble(scramble(run ^ seed[2]) ^ seed[3]);
  }

  beginStream(stream: number): void {
    this.counter = scramble(this.runCounter ^ stream);
    this.key = scramble((this.runKey + stream) | 0);
    this.next();
  }

  /** 1 to `sides`. Each face's chance is within 2⁻³² of fair. */
  roll(sides: number): number {
    return ((this.next() >>> 0) * sides * 2 ** -32 + 1) | 0;
  }

  /** An index below `count`. A choice of one rolls nothing. */
  pick(count: number): number {
    return count === 1 ? 0 : this.roll(count) - 1;
  }

  private next(): number {
    const word = this.word;
    let x = (this.counter + 0x3c6ef373) | 0;
    this.counter = x;
    x = Math.imul(x ^ (x >>> 16), 0x21f0aaad) ^ this.key;
    this.word = Math.imul(x ^ (x >>> 15), 0x735a2d97);
    return word;
  }
}

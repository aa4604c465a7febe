/** A one-to-one scramble of a 32-bit word. The multipliers are from Chris Wellons's public-domain hash prospector. */
export function scramble(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
}

/** Names the `index`th child of a stream. Streams form a tree, so one branch never shifts the dice of another. */
export function branch(stream: number, index: number): number {
  return scramble(Math.imul(stream, 0x2c1b3c6d) ^ scramble(index + 1));
}

/** Names a child of a stream by a word. */
export function branchByName(stream: number, name: string): number {
  return [...name].reduce((hash, letter) => branch(hash, letter.charCodeAt(0)), stream);
}

import seedrandom from "seedrandom";

export type SeedKey = readonly [number, number, number, number];

/** Turns a user's seed into the key of all its streams. Alea, because seedrandom's default gives "1" and "11" one stream. */
export function seedKey(seed: string): SeedKey {
  const generator = seedrandom.alea(seed);
  return [generator.int32(), generator.int32(), generator.int32(), generator.int32()];
}

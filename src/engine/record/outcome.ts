export const OUTCOMES = ["win", "retreat", "stalemate", "loss", "wipe"] as const;
export type OutcomeName = (typeof OUTCOMES)[number];

/** In the order of `OUTCOMES`. */
export const enum Outcome {
  Win,
  Retreat,
  Stalemate,
  Loss,
  Wipe,
  /** The run goes on. */
  Open,
}

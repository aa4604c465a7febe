/** Input past one of these is refused. `docs/scenario.md` lists them for users. */
export const LIMITS = {
  fileBytes: 1_000_000,
  nesting: 100,
  includes: 100,
  /** Values in a scenario once its aliases and params are expanded. */
  values: 200_000,
  expressionLength: 1_000,
  diceInAmount: 1_000,
  dieSides: 1_000_000,
  /** Any stat of a creature, item or rule. */
  stat: 1_000_000,
  /** Any amount, supply or step of arithmetic. */
  amount: 1_000_000_000,
  partySize: 1_000,
  foesInFight: 100_000,
  rounds: 100_000,
  days: 10_000,
  stepsInFile: 5_000,
  stepsInRun: 1_000_000,
  runs: 1_000_000_000,
  threads: 256,
  gridPoints: 10_000,
  /** A longer replay says how many events it leaves out. */
  replayEvents: 200_000,
} as const;

export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

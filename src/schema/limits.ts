/** Input past one of these is refused. The comments are the rows of the table in `docs/scenario.md`. */
export const LIMITS = {
  /** Bytes in a file, or characters in a workbook's cells. */
  fileBytes: 1_000_000,
  /** Bytes in a file of monsters to import. */
  importBytes: 10_000_000,
  /** Bytes of XML in a workbook's sheets, once unpacked. */
  unpackedBytes: 10_000_000,
  /** Lines, keys, values and punctuation marks in a file, or its filled cells. */
  tokensInFile: 150_000,
  /** Characters in one key or value. */
  textLength: 1_000,
  /** Keys in a map, and so supplies, params, variants and own foes. */
  keysInMap: 1_000,
  /** Entries in a list, other than of steps. */
  entriesInList: 1_000,
  /** Levels of nesting. */
  nesting: 100,
  /** Included files. */
  includes: 100,
  /** Values, with includes, aliases, params and defaults written out. */
  values: 200_000,
  /** Characters in those values, or in the paths of all steps. */
  characters: 1_000_000,
  /** Values times the number of variants and their paths. */
  valuesInVariants: 1_000_000,
  /** Characters in an expression, with its params. */
  expressionLength: 1_000,
  /** Dice in an amount. */
  diceInAmount: 1_000,
  /** Sides of a die. */
  dieSides: 1_000_000,
  /** Extra dice in a row from one exploding die, which then stops. */
  explosions: 100,
  /** Steps that `odds` may take. */
  oddsSteps: 100_000_000,
  /** Different values that an expression for `odds`, or a part of it, can come to. */
  oddsValues: 1_000_000,
  /** A stat or a rule. */
  stat: 1_000_000,
  /** An `exposure`. */
  weight: 1_000,
  /** An amount, a supply or a step of arithmetic. */
  amount: 1_000_000_000,
  /** Members of the party, or of one group of allies. */
  partySize: 1_000,
  /** Members and allies in a scenario. */
  membersInFile: 10_000,
  /** Foes in a fight. */
  foesInFight: 100_000,
  /** Weapons carried by those, or by all members and allies. */
  weaponsCarried: 1_000_000,
  /** Zones in a map. */
  zones: 100,
  /** `rules.maxRounds`. */
  rounds: 100_000,
  /** `days` of one step. */
  days: 10_000,
  /** Steps in a scenario. */
  stepsInFile: 5_000,
  /** Steps times supplies, which are tallied at every step. */
  stepsTimesSupplies: 100_000,
  /** Steps times members of the party. */
  stepsTimesMembers: 1_000_000,
  /** Steps in one run, where nested `times` multiply. */
  stepsInRun: 1_000_000,
  /** Effects and parts of expressions in one ability, with `use`, `with` and decks written out. */
  partsInAbility: 5_000,
  /** Those in all abilities. */
  partsInAbilities: 200_000,
  /** Levels of nesting in an ability, so written out. */
  depthInAbility: 500,
  /** Stats, or abilities of foes, times the entries of `party`, allies and `foes`. */
  statsTimesKinds: 100_000,
  /** Stats and counts of uses, times the creatures of one fight. */
  statsTimesCreatures: 10_000_000,
  /** Events, repeats, draws and creatures looked at by abilities, in one go. */
  abilitySteps: 5_000_000,
  /** Units of work in one run. */
  workInRun: 100_000_000,
  /** Events waiting at once. */
  eventsWaiting: 1_000_000,
  /** Draws within draws, or moves within moves; fewer for cards of more than about a hundred parts. */
  drawsWithinDraws: 200,
  /** Signals within signals. */
  signalsWithinSignals: 20,
  /** Actions in one turn. */
  actionsInTurn: 10_000,
  /** Runs. */
  runs: 1_000_000_000,
  /** Threads. */
  threads: 256,
  /** Points in a sweep or a ranking, and values of one path. */
  gridPoints: 10_000,
  /** Errors shown at once. */
  problemsShown: 100,
  /** Events of a replay; the rest are counted. */
  replayEvents: 200_000,
} as const;

/** Making a format takes fifty times as long as using it, and a report writes thousands of numbers. */
const formats = new Map<string, Intl.NumberFormat>();

/** `12,345.6`, in any locale. */
export function grouped(value: number, digits: Intl.NumberFormatOptions = {}): string {
  const key = JSON.stringify(digits);
  const format = formats.get(key) ?? new Intl.NumberFormat("en-US", digits);
  formats.set(key, format);
  return format.format(value);
}

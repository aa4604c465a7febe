/** A learned way of choosing, as plain data. It goes by names, and so fits any scenario that is like the one it was learned on. */

export const PLAYS = ["written", "random", "best"] as const;

/** In the order of `PLAYS`. */
export const enum Play {
  Written,
  Random,
  Best,
}

/** How one entry of the side, or one kind of foe, chooses. `name` is the number of its name among `Choices.names`. */
export class Player {
  constructor(
    readonly name = 0,
    readonly play = Play.Written,
  ) {}
}

export type ChoosingSide = "side" | "foe";

/** What is chosen: an action, a target, whether to use something, an option of `choose`, a zone, or what a usual turn does. */
export type ChoiceKind = "action" | "enemy" | "friend" | "use" | "option" | "move" | "usual" | "value";

/** One choice as one chooser meets it in one step. `point` is where the rules leave it open, and `step` is a path. */
export type ChoiceId = readonly [side: ChoosingSide, kind: ChoiceKind, point: string, chooser: string, step: string];

const MOST_STEPS = 32;

/** How many neighbouring steps of a chain share what is learned. A choice goes by the first of them. */
export function stepsSharing(steps: number): number {
  return Math.ceil(steps / MOST_STEPS);
}

/** The option of doing nothing. No ability, item, creature or zone has an empty name. */
export const NOTHING = "";

/** The option of taking the system's usual turn, and the point at which the choices within that are made. */
export const USUAL_TURN_NAME = "the usual turn";

/** The feature that is 1 for the option that play as written would take. */
export const AS_WRITTEN = "as written";

/**
 * A second feature, and how it acts on the first. With a bin it is a gate: the first adds its weight only while this one
 * is in that bin or above. Otherwise it is added to the first, or taken from it, which is how two numbers are compared.
 */
export type Partner = readonly [name: string, how: number | "plus" | "minus"];

/** A feature, and the first and the last of its bins that have a weight. A value beyond them counts as the nearer. */
export type FeatureSpan = readonly [name: string, first: number, last: number, partner?: Partner];

export function isGated([, , , partner]: FeatureSpan): boolean {
  return typeof partner?.[1] === "number";
}

/** An option's score is the sum of one weight for each feature, and the option with the highest score is taken. */
export interface Scoring {
  id: ChoiceId;
  features: readonly FeatureSpan[];
  /** For each option, the weights of all the features' bins, end to end. */
  options: readonly (readonly [name: string, weights: readonly number[]])[];
  /** Set if the option is drawn by the softmax of the scores, as it was while learning. */
  isMixed?: true;
  /** Options for which it gives way to play as written: where it would take one of them, or where that would. */
  defers?: { taken: readonly string[]; written: readonly string[] };
}

/** A choice that it has no scoring for is made as written. */
export type Policy = readonly Scoring[];

/** Scores are whole numbers. While learning, an option that leads by this much is taken e times as often. */
export const SCORE_UNIT = 256;

/** Small values have a bin each, and large ones share. */
export const BIN_FLOORS: readonly number[] = [
  ...[-64, -32, -20, -14, -10, -7, -5, -4, -3, -2, -1],
  ...Array.from({ length: 25 }, (_, value) => value),
  ...[25, 27, 30, 33, 37, 42, 48, 55, 64, 75, 90, 110, 135, 170, 220, 300, 400, 550, 750],
  ...[10, 100, 1_000].flatMap((scale) => [100, 135, 170, 220, 300, 400, 550, 750].map((floor) => scale * floor)),
];

function searchedBinOf(value: number): number {
  return BIN_FLOORS.findLastIndex((floor) => floor <= value);
}

/** The bins of these values are looked up in a table. */
const [LEAST, MOST] = [BIN_FLOORS[0], 1_000];
const BINS = Uint8Array.from({ length: MOST - LEAST + 1 }, (_, i) => searchedBinOf(LEAST + i));

export function binOf(value: number): number {
  return value > MOST ? searchedBinOf(value) : BINS[Math.max(value, LEAST) - LEAST];
}

/** The name under which a choice, or an option or a feature of it, is tallied. */
export function keyOf(id: ChoiceId, ...names: string[]): string {
  return JSON.stringify([...id, ...names]);
}

/** Of the key of an option or a feature. */
export function partsOfKey(key: string): [id: ChoiceId, name: string] {
  const parts = JSON.parse(key);
  return [parts, parts.pop()];
}

export function featuresReadBy(policy: Policy): Set<string> {
  return new Set(
    policy.flatMap(({ features }) => features.flatMap(([name, , , partner]) => [name, partner?.[0] ?? name])),
  );
}

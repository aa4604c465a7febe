/**
 * Which dice a fight rolls when. Each creature, each wave's amount and the scene has a lane of its own, with a stream
 * for each moment of each round. So two versions of a fight stay in step, whatever else one of them rolls.
 */

/** Each comes at most once in a round for one lane. Round 0 is for what comes once in a fight. */
export const enum Moment {
  Arrival,
  Enter,
  Surprise,
  Initiative,
  Flight,
  Turn,
  RoundEnd,
  Victory,
  /** Goes by how many targets the foe has picked, in place of the round. */
  Target,
  /** Added to any of those, for the dice of abilities. */
  OfAbilities = 16,
  InRound = 32,
}

export function momentOf(round: number, moment: Moment): number {
  return round * Moment.InRound + moment;
}

/** More than the foes in one fight, the members of a side, or the kinds of foe. */
const SPAN = 1 << 20;

export const SCENE_LANE = -1;

export function laneOfMember(index: number): number {
  return index;
}

/** By kind and not by order of entering, so that one more of one kind leaves the others' dice alone. */
export function laneOfFoe(kind: number, nth: number): number {
  return (kind + 1) * SPAN + nth;
}

/** For a wave's amount of one kind of foe, or with a kind of -1 for its `when`. */
export function laneOfWave(wave: number, kind: number): number {
  return SCENE_LANE - 1 - (wave * SPAN + kind + 1);
}

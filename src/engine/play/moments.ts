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
  Slip,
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

/** By its place on the side, so that leaving an entry out with `count: 0` leaves the others' dice alone. */
export function laneOfMember(place: number): number {
  return place;
}

/**
 * By its pack's place in the fight, so that one more of one kind leaves the others' dice alone, a foe that replaces
 * another takes over its dice, and a foe that the fight does not list changes none.
 */
export function laneOfFoe(place: number, nth: number): number {
  return (place + 1) * SPAN + nth;
}

/** For the amount at a place in a wave's `foes`, or with a place of -1 for its `when`. */
export function laneOfWave(wave: number, place: number): number {
  return SCENE_LANE - 1 - (wave * SPAN + place + 1);
}

/** Random valid maps, and what goes with them, for scenarios with the foe `odd` and a `Member 1`. */
import fc from "fast-check";
import { few, int, joined, keys, NOTHING, onceIn, oneOf } from "./arbitrary-parts.js";

/** A scenario's first map has them all, so that anything may name them. */
export const ZONES = ["Porch", "Yard", "Field", "Road"];
export const range = oneOf(0, 1, 1, 2, "any", "round / 2", "d3 - 1");

const way = fc.oneof(
  oneOf("close", "hold", "away", "away", ...ZONES),
  keys({ toward: oneOf("enemies", "friends", "odd", "Member 1") }, { highest: oneOf("distance", "d3") }),
);
export const wayOfMoving = onceIn(2, keys({ move: way }));
export const mapRules = { across: int(1, 4), move: oneOf("action", "move", "move") };

/** Each zone is next to an earlier one, so all are joined. */
function mapOf(names, statuses) {
  const own = joined(
    onceIn(3, keys({ room: int(1, 3) })),
    statuses.length === 0 ? NOTHING : onceIn(3, keys({ status: oneOf(...statuses) })),
  );
  const linked = (i) => (i === 0 ? own : joined(keys({ next: fc.subarray(names.slice(0, i), { minLength: 1 }) }), own));
  return fc.oneof(
    fc.constant(names),
    fc.tuple(...names.map((name) => joined(fc.constant({ name }), own))),
    keys(Object.fromEntries(names.map((name, i) => [name, linked(i)]))),
  );
}

/** A fight's keys for a map of so many zones or more. `wave` is a wave without an `at`. */
export function mapKeys(minLength, statuses, wave) {
  return fc.shuffledSubarray(ZONES, { minLength }).chain((names) => {
    const zone = oneOf(...names);
    const forEach = (value) => keys({}, { party: value, foes: value, odd: value, "Member 1": value });
    return keys(
      { map: mapOf(names, statuses) },
      {
        start: forEach(zone),
        tactics: forEach(keys({ move: way }, { target: oneOf("first", "weakest", "random") })),
        waves: few(joined(wave, keys({ at: zone })), 2),
      },
    );
  });
}

import fc from "fast-check";

export const int = (min, max) => fc.integer({ min, max });
export const oneOf = (...values) => fc.constantFrom(...values);
/** Each key of `optional` may be left out. */
export const keys = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });
export const few = (item, maxLength = 3) => fc.array(item, { minLength: 1, maxLength });
/** One map with the keys of all, in order. */
export const joined = (...maps) => fc.tuple(...maps).map((all) => Object.assign({}, ...all));
export const NOTHING = fc.constant({});
/** The map once in `n` times, and otherwise no keys. */
export const onceIn = (n, map) => fc.noBias(fc.nat(n - 1)).chain((draw) => (draw === n - 1 ? map : NOTHING));

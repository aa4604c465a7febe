import { indexOfName, type Place, type Problem, refusal, unknownAmong } from "../../schema/messages.js";
import { type MapNode, namedEntries, valueUnder } from "../parse/tree.js";
import type { Override } from "./overrides.js";
import type { Params } from "./params.js";

export interface Variant {
  name: string;
  place: Place;
  overrides: Override[];
}

const EXAMPLE = "as in small table: { players: 2 }";

/** Reads the `variants` key. Whether their paths and values are sound shows when they are applied. */
export function variantsIn(tree: MapNode, problems: Problem[] = []): Variant[] {
  const variants = namedEntries(valueUnder(tree, "variants"), `variants is a map of names, ${EXAMPLE}.`, problems);
  return variants.flatMap(({ key: name, place, value }) => {
    const paths = namedEntries(value, `a variant is a map of paths and values, ${EXAMPLE}.`, problems);
    const overrides = paths.map(({ key, place, value }) => ({ path: key, place, value }));
    return value.type === "map" ? { name, place, overrides } : [];
  });
}

/** Fills in the params in the bands that variants set. Other values are left, since a variant may set those params. */
export function withBandsExpanded(variants: readonly Variant[], params: Params): Variant[] {
  const expand = (override: Override): Override =>
    /^expect\b/i.test(override.path) ? { ...override, value: params.expand(override.value) } : override;
  return variants.map((variant) => ({ ...variant, overrides: variant.overrides.map(expand) }));
}

export function variantNamed(name: string, variants: readonly Variant[], place: Place): Variant {
  const names = variants.map((variant) => variant.name);
  const variant = variants[indexOfName(name, names)];
  if (variant === undefined) throw refusal(unknownAmong("variant", name, names), place);
  return variant;
}

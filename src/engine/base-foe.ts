import { indexOfName, quoted } from "./names.js";
import type { Checks } from "./setup.js";

/**
 * The name of the built-in that a foe is, or starts from. The scenario's `foes` always holds the built-ins, under
 * these very names and as the scenario has changed them.
 */
export function baseOf<B extends string>(
  name: string,
  spec: { base: string | undefined },
  builtIns: Readonly<Record<B, unknown>>,
  usual: B,
  checks: Checks,
): B {
  const names = Object.keys(builtIns) as B[];
  const itself = names[indexOfName(name, names)];
  const base =
    spec.base === undefined ? undefined : names[checks.resolve(spec, "base", spec.base, names, "built-in foe")];
  if (itself !== undefined && base !== undefined && base !== itself) {
    checks.refuse(
      spec,
      "base",
      `${quoted(name)} is a built-in, so it cannot start from another. Give the foe a new name.`,
    );
  }
  return itself ?? base ?? usual;
}

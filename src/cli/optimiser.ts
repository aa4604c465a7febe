import { setFlagsFromString } from "node:v8";

/**
 * Lets V8 inline a whole round of a fight into one function, which is about a fifth faster: the rules are many small
 * functions, and its usual budget runs out inside the first attack. The budget is the whole process's, so the
 * library leaves it alone.
 */
export const INLINING_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=12000",
  "--max-inlined-bytecode-size-absolute=40000",
];

export function inlineGenerously(): void {
  for (const flag of INLINING_FLAGS) setFlagsFromString(flag);
}

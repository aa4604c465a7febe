import { setFlagsFromString } from "node:v8";

/**
 * Lets V8 inline most of a round of a fight into one function, which is a quarter faster: the rules are many small
 * functions, and its usual budget runs out inside the first attack. The budget is the whole process's, so the
 * library leaves it alone. A larger one takes longer to compile, which a short run does not earn back.
 */
export const INLINING_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=9000",
  "--max-inlined-bytecode-size-absolute=20000",
];

export function inlineGenerously(): void {
  for (const flag of INLINING_FLAGS) setFlagsFromString(flag);
}

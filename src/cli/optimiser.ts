import { setFlagsFromString } from "node:v8";

/**
 * Lets V8 inline a whole turn of a system's rules into one function, which takes 30 % off a run: they are many small
 * functions, and its usual budget runs out inside the first attack. The longest turn needs all of this one. The budget is the
 * whole process's, so the library leaves it alone.
 */
export const INLINING_FLAGS = [
  "--max-inlined-bytecode-size-cumulative=16000",
  "--max-inlined-bytecode-size-absolute=20000",
];

/** V8 would let garbage pile up to four times what is in use, which takes a long learning past 400 MB. */
const COLLECTING_SOONER = "--heap-growing-percent=60";

export function setEngineFlags(): void {
  for (const flag of [...INLINING_FLAGS, COLLECTING_SOONER]) setFlagsFromString(flag);
}

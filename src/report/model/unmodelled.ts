import type { Unmodelled } from "../../engine/compile/unmodelled.js";
import { inARow } from "../../schema/messages.js";

/** The sentence that stands beside any figures of creatures that are not whole. Undefined if they all are. */
export function caveatOf({ unmodelled }: { unmodelled?: readonly Unmodelled[] }): string | undefined {
  const parts = unmodelled?.map(({ name, lacks }) => `${name} is played without ${inARow(lacks)}`);
  return parts && `Not modelled: ${parts.join("; ").replace(/\.$/, "")}.`;
}

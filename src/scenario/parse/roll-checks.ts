/** What can be told of a roll before any run, from those of its parts that are plain numbers. */
import { listsFaces, operate, type Roll } from "../../schema/expression.js";
import type { Place } from "../../schema/messages.js";

/** Whether every face of its die meets the test of its `rr`. */
export function rerollsForever({ sides, reroll }: Roll, place: Place): boolean {
  if (reroll === undefined || reroll.once) return false;
  const { operator, value } = reroll.test;
  if (value.type !== "number") return false;
  const meets = (face: number): boolean => operate(operator, face, value.value, place) === 1;
  if (listsFaces(sides)) return sides.every(meets);
  return sides.type === "number" && sides.value > 0 && meets(1) && meets(sides.value);
}

/** Many games write `d66` for two d6 that are read as tens and units. */
export function digitDiceWarning(sides: string): string | undefined {
  if (sides !== "66" && sides !== "666") return undefined;
  const digits =
    sides === "66" ? "tens and units, write 10 * d6 + d6" : "hundreds, tens and units, write 100 * d6 + 10 * d6 + d6";
  return `d${sides} is read as one die of ${sides} sides. For a d6 each as ${digits}. If one die is meant, write d(${sides}).`;
}

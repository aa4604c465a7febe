/** Keeping a short file from standing for a huge scenario. */
import { grouped, type InputError, LIMITS, type Place, refusal } from "../../schema/messages.js";

export const TOO_DEEP = `this is nested more deeply than the limit of ${LIMITS.nesting} levels.`;

/** Counts values and their characters as they are written out. */
export class Budget {
  private values = 0;
  private characters = 0;
  private overdrawn: InputError | undefined;

  /** `writtenOut` names what multiplies the values: "aliases". */
  constructor(private readonly writtenOut: string) {}

  /** Counts one value, or one key. */
  spend(text: string, place: Place): void {
    this.values++;
    this.characters += text.length;
    if (this.values <= LIMITS.values && this.characters <= LIMITS.characters) return;
    const limit =
      this.values > LIMITS.values ? `${grouped(LIMITS.values)} values` : `${grouped(LIMITS.characters)} characters`;
    // Always the same refusal, so that it is reported once.
    this.overdrawn ??= refusal(
      `with its ${this.writtenOut} written out, the scenario has more than the limit of ${limit}.`,
      place,
    );
    throw this.overdrawn;
  }
}

export function refuseLongText(text: string, place: Place): void {
  if (text.length > LIMITS.textLength)
    throw refusal(`this is longer than the limit of ${grouped(LIMITS.textLength)} characters.`, place);
}

export function refuseManyKeys(count: number, place: Place): void {
  if (count > LIMITS.keysInMap)
    throw refusal(`this map has more than the limit of ${grouped(LIMITS.keysInMap)} keys.`, place);
}

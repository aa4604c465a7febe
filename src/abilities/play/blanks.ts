/** Fills the blanks of a `say`, and leaves the run just as it finds it. Used only during a replay. */
import type { Creature } from "../../engine/play/creature.js";
import type { Trace } from "../../engine/record/trace.js";
import { InputError } from "../../schema/messages.js";
import type { AbilityHost } from "./host.js";
import { WouldRoll } from "./roller.js";

export class BlankFiller {
  private text = "";
  private putBack = (): void => {};

  constructor(
    private readonly host: AbilityHost,
    private readonly trace: Trace,
  ) {}

  addWords(words: string): void {
    this.text += words;
  }

  addName(creature: Creature | null, otherwise: string): void {
    this.text += creature?.name ?? otherwise;
  }

  /** From here until a value or a failure is added, no die is rolled, and no work that is done counts. */
  beginValue(): void {
    const { fuel, chooser, rollers } = this.host;
    const counters = [fuel, fuel.work, chooser, rollers.own, rollers.system];
    const before = counters.map((counter) => ({ ...counter }));
    this.putBack = () => {
      for (const [i, counter] of counters.entries()) Object.assign(counter, before[i]);
    };
    rollers.own.isBarred = true;
    rollers.system.isBarred = true;
  }

  addValue(value: number, isCondition: boolean): void {
    this.putBack();
    if (isCondition) this.text += value === 0 ? "no" : "yes";
    else this.text += value;
  }

  /** A blank that would roll dice, or that has no value, is shown as it is `written`. */
  addFailure(error: unknown, written: string): void {
    if (!(error instanceof WouldRoll || error instanceof InputError)) throw error;
    this.putBack();
    this.text += written;
  }

  say(holder: Creature | null, target: Creature | null): void {
    const { trace, text } = this;
    this.text = "";
    trace.add("say", text, { actor: holder?.name, target: target?.name }, { type: "say", text });
  }
}

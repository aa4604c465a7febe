/** Where a piece of code is being written. */
import type { Builder } from "../../emit/builder.js";
import { type Code, type Int, literal, parameter, type Variable } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import type { FightEmitter } from "../../engine/emit/fight-emitter.js";
import type { HarmSource } from "../../engine/play/gear.js";
import type { EventName } from "../../schema/effects.js";
import type { LinkedRules } from "../link.js";
import type { HeldRoll } from "../play/roller.js";
import type { AbilityUsage } from "../play/usage.js";
import type { Local } from "../resolve/form.js";
import type { StatCode } from "./stats.js";

/** What all the code of one scenario's rules shares. */
export interface Emitter extends LinkedRules {
  readonly code: Builder;
  readonly fight: FightEmitter;
  readonly stats: StatCode;
}

/** What a listener, an ability and a card are given. Nobody holds the scene's abilities. */
export type EventValues = {
  readonly holder: CreatureCode;
  readonly target: CreatureCode;
  readonly source: Code<HarmSource | null>;
  readonly harm: Int;
  readonly natural: Int;
};

export interface Site extends Emitter, EventValues {
  readonly harm: Variable<number>;
  /** Null for a step's `do`, and in a formula. */
  readonly event: EventName | null;
  readonly locals: ReadonlyMap<Local, { value: Variable<number>; dice?: Code<HeldRoll> }>;
  /** In a card: the `words` of the effect that made the first draw. A card's own are not handed on to those that it draws. */
  readonly drawnBy?: readonly string[];
  /** Set in a measure, where the foes are those that were left on the last field. */
  readonly seesLastField?: boolean;
  readonly dice: "system" | "own";
  /** Who is named if it does too much. */
  readonly usage: AbilityUsage;
  /** What a replay says that its dice are for. */
  readonly purpose: string;
  /** What has been written of the routine in hand. */
  readonly written: { pieces: number; rolls: number };
}

/** The site of a new routine, with no holder, target or event. */
export function bareSite(emitter: Emitter, usage: AbilityUsage, purpose: string): Site {
  const { nobody } = emitter.fight;
  const values = { holder: nobody, target: nobody, source: literal(null), harm: literal(0), natural: literal(0) };
  return routineSite({ ...emitter, event: null, locals: new Map(), dice: "own", usage, purpose }, values);
}

/** The site at the top of a routine that is given these values. */
export function routineSite(outer: Omit<Site, keyof EventValues | "written">, values: EventValues): Site {
  return { ...outer, ...values, harm: parameter(values.harm), written: { pieces: 0, rolls: 0 } };
}

/** Code pays for its work once in so many pieces, so that a small ability pays only for being used. */
const PIECES_PER_CHARGE = 32;

/** Counts one effect, term or call that is about to be written. */
export function meter({ code, fight, written }: Pick<Site, "code" | "fight" | "written">): void {
  if (++written.pieces % PIECES_PER_CHARGE === 0)
    code.send(code.object(fight.runtime.work), "spend", PIECES_PER_CHARGE);
}

/** One step of what may repeat without end. */
export function spendFuel({ code, host, usage }: Site): void {
  code.send(code.object(host.fuel), "spend", 1, code.object(usage));
}

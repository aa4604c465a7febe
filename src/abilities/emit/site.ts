/** Where a piece of code is being written. */

import type { Builder } from "../../emit/builder.js";
import { type Code, type Int, literal, parameter, type Variable } from "../../emit/code.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import type { EventCode, FightEmitter } from "../../engine/emit/fight-emitter.js";
import type { HarmSource } from "../../engine/play/gear.js";
import type { ChoicePoint } from "../../engine/policy/scorer.js";
import { isBuiltIn, type Trigger } from "../../schema/effects.js";
import type { CardDrawing } from "../analyse/situation.js";
import { StatusField } from "../cells.js";
import type { LinkedRules } from "../link.js";
import type { HeldRoll } from "../play/roller.js";
import type { AbilityUsage } from "../play/usage.js";
import type { Local, ResolvedEffect, ResolvedStatus, Role } from "../resolve/form.js";
import type { StatCode } from "./stats.js";

/** What all the code of one scenario's rules shares. */
export interface Emitter extends LinkedRules {
  readonly code: Builder;
  readonly fight: FightEmitter;
  readonly stats: StatCode;
  /** By ability, the choices that it leaves open. */
  readonly points: Map<AbilityUsage, { effect: ResolvedEffect; event: Trigger | null; point: ChoicePoint }[]>;
  /** Runs the abilities that hear an event. */
  answer(event: Trigger, values: EventCode): Int;
}

/** What a listener, an ability and a card are given. Nobody holds the scene's abilities. */
export type EventValues = {
  readonly holder: CreatureCode;
  /** The one whose event it is, if that is not the holder. */
  readonly subject?: CreatureCode;
  readonly target: CreatureCode;
  readonly source: Code<HarmSource | null>;
  readonly harm: Int;
  readonly natural: Int;
};

export interface Site extends Emitter, EventValues {
  readonly harm: Variable<number>;
  /** Null for a step's `do`, and in a formula. */
  readonly event: Trigger | null;
  /** The status in which it is written. */
  readonly status?: ResolvedStatus;
  /** Whether its damage sets off `hit`. */
  readonly countsAsAction?: boolean;
  /** Whether its holder chose to do it, as with an action, and so may choose whom it goes for. */
  readonly isDeliberate?: boolean;
  /** In an ability that only chooses: writes what happens as an option is taken. */
  readonly onChoice?: (site: Site) => void;
  readonly locals: ReadonlyMap<Local, { value: Variable<number>; dice?: Code<HeldRoll> }>;
  /** Set in a card. */
  readonly drawing?: CardDrawing;
  /** In a card: the range of the effect that drew it, in a scenario with a map. */
  readonly drawnRange?: Int;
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

export function withoutTarget({ fight }: Emitter, holder: CreatureCode): EventValues {
  return { holder, target: fight.nobody, source: literal(null), harm: literal(0), natural: literal(0) };
}

/** The site of a new routine, with no holder, target or event. */
export function bareSite(emitter: Emitter, usage: AbilityUsage, purpose: string): Site {
  const values = withoutTarget(emitter, emitter.fight.nobody);
  return routineSite({ ...emitter, event: null, locals: new Map(), dice: "own", usage, purpose }, values);
}

/** The site at the top of a routine that is given these values. */
export function routineSite(outer: Omit<Site, keyof EventValues | "written">, values: EventValues): Site {
  return { ...outer, ...values, onChoice: undefined, harm: parameter(values.harm), written: { pieces: 0, rolls: 0 } };
}

/** Whoever has a role here, who may be nobody. */
export function creatureAs(site: Site, role: Role): CreatureCode {
  const { holder, subject = holder, target, status, fight } = site;
  if (role !== "giver") return { holder, subject, target }[role];
  return status === undefined ? fight.nobody : giverOf(site, holder, status);
}

/** The name of one of the scenario's own events is the user's text, and so is not in the program. */
export function routineNameOf(event: Trigger): string {
  return isBuiltIn(event) ? event.replace(/ (.)/, (_, first) => first.toUpperCase()) : "signal";
}

export function giverOf({ fight, cells }: Emitter, bearer: CreatureCode, status: ResolvedStatus): CreatureCode {
  return fight.creature(bearer.cell((cells.statuses.get(status) as number) + StatusField.Giver), "either", "maybe");
}

/** Code pays for its work once in so many pieces, so that a small ability pays only for being used. */
const PIECES_PER_CHARGE = 32;

/** Counts one effect, term or call that is about to be written. */
export function meter({ fight, written }: Pick<Site, "fight" | "written">): void {
  if (++written.pieces % PIECES_PER_CHARGE === 0) fight.spend(PIECES_PER_CHARGE);
}

/** One step of what may repeat without end. */
export function spendFuel({ code, host, usage }: Site): void {
  code.send(host.fuel, "spend", 1, usage);
}

/** Writes what a creature's statuses do: whether it bears one, what they add, and how they protect it. */
import { type Bool, type Code, type Int, literal, type Operand, type Variable } from "../../emit/code.js";
import { any, type Condition } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { Offset } from "../../engine/play/fight-state.js";
import type { HarmSource } from "../../engine/play/gear.js";
import { foldName } from "../../schema/messages.js";
import { StatusField } from "../cells.js";
import { AbilityUsage } from "../play/usage.js";
import type { Defences, Innate, ResolvedStatus } from "../resolve/form.js";
import { bareSite, type Emitter, type Site } from "./site.js";

/** Those that a creature may come to bear, in the order in which they are declared. */
export function statusesOf({ cells }: Emitter, { side, presence }: CreatureCode): ResolvedStatus[] {
  if (presence === "nobody") return [];
  return [...cells.statuses.keys()].filter(({ bearers }) => side === "either" || bearers.includes(side));
}

export function statusCell(
  { cells }: Emitter,
  bearer: CreatureCode,
  status: ResolvedStatus,
  field: StatusField | number,
): Variable<number> {
  return bearer.cell((cells.statuses.get(status) as number) + field);
}

/** Of a creature that exists. */
export function bears(emitter: Emitter, creature: CreatureCode, status: ResolvedStatus): Condition {
  const { side } = creature;
  if (side !== "either" && !status.bearers.includes(side)) return false;
  return status.bearers.length > 0 && statusCell(emitter, creature, status, StatusField.Duration).isNot(0);
}

/** Whether its zone gives it this status. */
export function isInZoneOf({ rules, cells }: Emitter, bearer: CreatureCode, status: ResolvedStatus): Condition {
  const number = rules.zoneStatuses.indexOf(status) + 1;
  return number > 0 && bearer.cell(cells.zoneStatus).is(number);
}

/** The site of a status's own expressions. */
export function statusSite(emitter: Emitter, status: ResolvedStatus, bearer: CreatureCode): Site {
  return { ...bareSite(emitter, new AbilityUsage(status.name, status.place), status.name), holder: bearer, status };
}

/** Code for a few statuses is written wherever it is needed. For more, all those places share a routine, which pays for each, or the program would grow with the product. */
export function isFew({ length }: readonly unknown[]): boolean {
  return length <= 8;
}

/** It may be a call, which is made here and not each time that the condition is read. */
function bearsAny(emitter: Emitter, creature: CreatureCode, statuses: readonly ResolvedStatus[]): Condition {
  const test = (each: CreatureCode): Condition => any(...statuses.map((status) => bears(emitter, each, status)));
  if (isFew(statuses)) return test(creature);
  const borne = emitter.fight.call(
    ["bearsAny", JSON.stringify(statuses.map(({ name }) => name))],
    { creature },
    ({ creature }) => {
      emitter.fight.spend(statuses.length);
      emitter.code.return((test(creature) as Bool).asNumber());
    },
  );
  return borne.isNot(0);
}

/** By a status. The fallen are helpless too, which this does not ask. */
export function isHelpless(emitter: Emitter, creature: CreatureCode): Condition {
  const disabling = statusesOf(emitter, creature).filter(({ spec }) => spec.helpless);
  return bearsAny(emitter, creature, disabling);
}

/** A number that follows from what a creature always has. Its side must be known. */
export function readInnate(
  { code, rules: { innate } }: Emitter,
  creature: CreatureCode,
  read: (innate: Innate) => number,
): Int | 0 {
  const isFoe = creature.side === "foe";
  const values = (isFoe ? innate.ofKinds : innate.ofMembers).map(read);
  if (values.every((value) => value === 0)) return 0;
  return code.table(values)(creature.cell(isFoe ? Offset.Kind : Offset.Repertoire));
}

/** Whether a status cannot be given to a creature, whose side must be known. */
export function isImmuneTo(emitter: Emitter, creature: CreatureCode, { name }: ResolvedStatus): Condition {
  const wards = ({ defences }: { defences: Defences }): boolean =>
    defences.some(({ key, word }) => key === "immune" && foldName(word) === foldName(name));
  const byNature = readInnate(emitter, creature, (innate) => Number(wards(innate)));
  const warding = statusesOf(emitter, creature).filter(wards);
  return any(byNature !== 0 && byNature.isNot(0), bearsAny(emitter, creature, warding));
}

/** The responses to the damage of an effect. A card without kinds has those of what draws it. */
export function responsesIn({ damageKinds, drawing }: Site, kinds: readonly string[]): Uint8Array | null {
  return damageKinds.responsesTo(kinds.length > 0 ? kinds : (drawing?.kinds ?? []));
}

type Harmful = Pick<HarmSource, "responses">;

/** The `DamageResponse` of a creature, whose side must be known, to what a source deals. */
export function responseOf(emitter: Emitter, creature: CreatureCode, source: Code<Harmful>): Operand<number> {
  const { code, fight, damageKinds } = emitter;
  if (!damageKinds.sides.has(creature.side as "side" | "foe")) return 0;
  return fight.call("response", { creature, responses: source.field("responses") }, ({ creature, responses }) => {
    code.if(responses.is(null), () => code.return(0));
    const innate = readInnate(emitter, creature, ({ defences }) => damageKinds.numberOf(defences));
    const response = code.variable("response", innate === 0 ? literal(0) : responses.present().at(innate));
    for (const status of statusesOf(emitter, creature).filter(({ defences }) => defences.length > 0))
      code.if(bears(emitter, creature, status), () =>
        code.set(response, response.withBits(responses.present().at(damageKinds.numberOf(status.defences)))),
      );
    code.return(response);
  });
}

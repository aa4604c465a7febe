import type { SystemReading } from "../../engine/index.js";
import { Hold, Nature, SKILLS, skillNoun } from "./keys/terms.js";
import type { Enemy, Member, Target, Vehicle } from "./state/combatants.js";

type Readable = SystemReading<Member | Vehicle, Enemy>;

function ofAnyone(noun: string, read: (who: Target) => number): Readable {
  return { noun, member: read, foe: read };
}

export const readings: Record<string, Readable> = {
  ...Object.fromEntries(SKILLS.map((name, skill) => [name, ofAnyone(skillNoun(name), ({ skills }) => skills[skill])])),
  wounds: { ...ofAnyone("wound total", ({ woundTotal }) => woundTotal), changes: true },
  mortal: { ...ofAnyone("count of mortal wounds", ({ mortalWounds }) => mortalWounds), changes: true },
  hold: { noun: "stage of hold", changes: true, member: (who) => (who.nature === Nature.Side ? who.hold : Hold.Free) },
  manaLeft: { ...ofAnyone("mana left", ({ mana }) => mana), changes: true },
};

import type { Reading } from "../../engine/index.js";
import { Hold, Nature, SKILLS } from "./keys/terms.js";
import type { Enemy, Member, Target, Vehicle } from "./state/combatants.js";

type Readable = Reading<Member | Vehicle, Enemy>;

function ofAnyone(read: (who: Target) => number): Readable {
  return { member: read, foe: read };
}

export const readings: Record<string, Readable> = {
  ...Object.fromEntries(SKILLS.map((name, skill) => [name, ofAnyone(({ skills }) => skills[skill])])),
  wounds: ofAnyone(({ penalty, dizziness, arms, legs }) => penalty - dizziness + arms + legs),
  mortal: ofAnyone(({ mortalWounds }) => mortalWounds),
  hold: { member: (who) => (who.nature === Nature.Side ? who.hold : Hold.Free) },
  manaLeft: ofAnyone(({ mana }) => mana),
};

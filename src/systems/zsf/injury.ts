/** Wounds, mortal wounds, and what follows when someone goes down. */
import { State } from "../../engine/creature.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { release } from "./holds.js";
import { breakSpirit } from "./morale.js";
import { countPerks, plagueBurst } from "./perks.js";
import * as story from "./story.js";
import { Nature, type Part, Perk } from "./terms.js";
import type { Weapon } from "./weapons.js";
import type { Wound } from "./wounds.js";

/** `size` is above 0. */
export function woundMember(run: Game, member: Creature, size: number, part: Part): Wound {
  member.hinder(part, size);
  if (member.history.inParty) run.woundsTaken += size;
  if (run.trace !== null) story.wounded(run.trace, member, size, part);
  return member.wounds.add(size, part, size <= run.rules.lightWound);
}

/** A foe never heals, so it keeps totals and no list. `size` is above 0. */
export function woundFoe(run: Game, foe: Creature, size: number, part: Part): void {
  foe.hinder(part, size);
  run.field.weaken(foe, size);
  if (run.trace !== null) story.wounded(run.trace, foe, size, part);
  if (foe.nature === Nature.Human && foe.woundPoints >= run.rules.shakenAt) breakSpirit(run, foe);
}

export function woundMortally(run: Game, attacker: Creature, victim: Creature, weapon: Weapon): void {
  const { profile } = victim;
  victim.mortalWounds++;
  if (run.trace !== null) story.mortalWound(run.trace, victim);
  if (victim.nature !== Nature.Side) {
    if (victim.mortalWounds >= profile.diesAt) slay(run, attacker, victim, weapon);
    return;
  }
  if (victim.mortalWounds >= profile.diesAt) run.kill(victim, weapon.cause);
  else if (victim.mortalWounds >= profile.fallsAt) run.fell(victim, weapon.cause);
  if (victim.state !== State.Standing) release(run, victim);
}

export function slay(run: Game, killer: Creature, foe: Creature, weapon: Weapon): void {
  run.slay(foe, killer);
  forget(run, foe);
  if ((foe.perks & Perk.PlagueSpreader) !== 0) plagueBurst(run, foe, weapon);
}

export function leaveField(run: Game, foe: Creature): void {
  run.dismiss(foe);
  if (run.trace !== null) story.note(run.trace, "leave", foe, "leaves the field");
  forget(run, foe);
}

/** Takes a foe that is off the field out of every count and hold. */
function forget(run: Game, foe: Creature): void {
  if (foe.nature === Nature.Human) breakSpirit(run, foe);
  if (foe.nature !== Nature.Zombie) return;
  countPerks(run, foe, -1);
  const { target } = foe;
  if (target === foe) return;
  target.hunters--;
  if (target.holder === foe) release(run, target);
}

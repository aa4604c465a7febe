import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { release } from "./holds.js";
import { leaveField } from "./injury.js";
import { roll } from "./rolls.js";
import * as story from "./story.js";
import { Ammo, Nature, Skill } from "./terms.js";
import type { Weapon, Wielded } from "./weapons.js";

export function canCast(run: Game, caster: Creature, spell: Weapon): boolean {
  return caster.mana >= spell.cost && run.round > caster.lockedUntil;
}

/** The larger of a spell's focus and nature's favour. */
export function spellGain({ favours, rules }: Game, spell: Weapon): number {
  return favours.includes(spell.element) ? Math.max(spell.focus, rules.favourBonus) : spell.focus;
}

export function spendAmmo(run: Game, wielder: Creature, wielded: Wielded): void {
  wielded.weapon.used = 1;
  if (wielded.ammo === Ammo.Unlimited) return;
  wielded.ammo--;
  if (wielder.history.inParty) run.ammoUsed++;
}

/** Ruling: a burst's double cost stops at an empty pool. */
export function payForSpell(run: Game, caster: Creature, wielded: Wielded, burst: boolean): void {
  const paid = Math.min(caster.mana, wielded.weapon.cost * (burst ? run.rules.burstCost : 1));
  caster.mana -= paid;
  if (caster.history.inParty) run.manaUsed += paid;
  spendAmmo(run, caster, wielded);
  if (run.trace === null) return;
  if (burst) story.note(run.trace, "burst", caster, "has a mana burst");
  story.manaPaid(run.trace, caster, paid);
}

/** A natural 1 in a fight. */
export function manaLock(run: Game, caster: Creature): void {
  caster.lockedUntil = run.round + run.manaLockRounds();
  if (run.trace !== null) story.note(run.trace, "lock", caster, `is in mana lock through round ${caster.lockedUntil}`);
}

export function rollBacklash(run: Game, caster: Creature): number {
  return roll(run, caster, Skill.Mana, "bears the burst", caster.skills[Skill.Endurance], "endurance");
}

/** What a burst in a fight does to its caster. */
export function backlash(run: Game, caster: Creature): void {
  const { rules } = run;
  const total = rollBacklash(run, caster);
  if (total < rules.knockoutBelow) {
    knockOut(run, caster);
  } else if (total < rules.dizzyBelow && caster.dizziness === 0) {
    caster.dizziness = rules.dizzyPenalty;
    caster.setPenalty(caster.penalty + caster.dizziness);
    if (run.trace !== null) story.note(run.trace, "dizzy", caster, "is dizzy");
  }
}

function knockOut(run: Game, caster: Creature): void {
  if (caster.nature !== Nature.Side) {
    leaveField(run, caster);
    return;
  }
  run.fell(caster, run.knockoutCause);
  release(run, caster);
}

/** Locks, dizziness and knockouts last until the fight ends. */
export function clearHead(run: Game, member: Creature): void {
  member.lockedUntil = 0;
  member.setPenalty(member.penalty - member.dizziness);
  member.dizziness = 0;
  if (member.mortalWounds < member.profile.fallsAt) run.raise(member);
}

import { Nature, Skill } from "../keys/terms.js";
import type { Wielded } from "../state/arsenal.js";
import type { Attacker, Member } from "../state/combatants.js";
import { UNLOCKED } from "../state/fighter.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import { d100, totalOf } from "./rolls.js";

export function canCast(game: Zsf, caster: Attacker, spell: Weapon): boolean {
  return caster.mana >= spell.cost && game.round > caster.lockedUntil;
}

/** The larger of a spell's focus and nature's favour. */
export function spellGain({ favours, rules }: Zsf, spell: Weapon): number {
  return spell.skill === Skill.Mana && favours.includes(spell.element)
    ? Math.max(spell.focus, rules.favourBonus)
    : spell.focus;
}

/** Ruling: a burst's double cost stops at an empty pool. */
export function payForSpell(game: Zsf, caster: Attacker, wielded: Wielded, burst: boolean): void {
  const paid = Math.min(caster.mana, wielded.gear.cost * (burst ? game.rules.burstCost : 1));
  caster.mana -= paid;
  if (caster.inParty) game.manaUsed += paid;
  game.expend(caster, wielded);
  if (burst) game.story?.note("burst", caster, "has a mana burst");
  game.story?.manaPaid(caster, paid);
}

/** A natural 1 in a fight. */
export function manaLock(game: Zsf, caster: Attacker): void {
  caster.lockedUntil = game.round + game.manaLockRounds();
  game.story?.note("lock", caster, `is in mana lock through round ${caster.lockedUntil}`);
}

export function rollBacklash(game: Zsf, caster: Attacker): number {
  const what = "bears the burst";
  const total = totalOf(game, caster, d100(game), Skill.Mana, what, caster.skills[Skill.Endurance], "endurance");
  game.story?.clause(caster, what, { total });
  return total;
}

/** What a burst in a fight does to its caster. */
export function backlash(game: Zsf, caster: Attacker): void {
  const { rules } = game;
  const total = rollBacklash(game, caster);
  if (total < rules.knockoutBelow) {
    if (caster.nature === Nature.Side) game.fell(null, caster, game.knockout);
    else game.dismiss(caster);
  } else if (total < rules.dizzyBelow && caster.dizziness === 0) {
    caster.dizziness = rules.dizzyPenalty;
    caster.hamper(caster.held, caster.penalty + caster.dizziness);
    game.story?.note("dizzy", caster, "is dizzy");
  }
}

/** Locks, dizziness and knockouts last until the fight ends. */
export function clearHead(game: Zsf, member: Member): void {
  member.lockedUntil = UNLOCKED;
  member.hamper(member.held, member.penalty - member.dizziness);
  member.dizziness = 0;
  if (member.mortalWounds < member.character.fallsAt) game.raise(member);
}

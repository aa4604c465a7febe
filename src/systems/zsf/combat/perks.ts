import { Cost, type HarmSource } from "../../../engine/index.js";
import { Nature, Perk, perkNames, Skill } from "../keys/terms.js";
import type { Attacker, Enemy, Member, Target, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { Weapon } from "../state/weapons.js";
import { afoot } from "./convoy.js";
import { check, d100 } from "./rolls.js";

export function drawExtraPerks(game: Zsf, zombie: Enemy): void {
  for (let draws = zombie.breed.extraPerks; draws > 0; draws--) {
    let lacking = game.perkPool & ~zombie.perks;
    if ((zombie.perks & Perk.Swarm) === 0) lacking &= ~Perk.Zombossie;
    if (lacking === 0) return;
    let choices = 0;
    for (let rest = lacking; rest !== 0; rest &= rest - 1) choices++;
    for (let skipped = game.dice.pick(choices); skipped > 0; skipped--) lacking &= lacking - 1;
    const perk = lacking & -lacking;
    zombie.perks |= perk;
    game.story?.note("perk", zombie, `has the extra perk ${perkNames(perk)[0]}`);
  }
}

/** Keeps count of the leaders and zombossies on the field. `change` is 1 as a foe enters and -1 as it goes. */
export function countPerks(game: Zsf, { perks }: Enemy, change: number): void {
  if ((perks & Perk.Leader) !== 0) game.leaders += change;
  if ((perks & Perk.Zombossie) !== 0) game.zombossies += change;
}

/** For a zombie that has settled on its target. */
export function swarmBonus(game: Zsf, zombie: Enemy, target: Member | Vehicle): number {
  if ((zombie.perks & Perk.Swarm) === 0) return 0;
  const crowd = game.rules.swarm.zombie * (target.hunters - 1);
  return game.leaders + game.zombossies === 0 ? crowd : crowd + commandBonus(game, zombie);
}

function commandBonus({ rules, leaders, zombossies }: Zsf, { perks }: Enemy): number {
  return (
    rules.swarm.leader * ((perks & Perk.Leader) === 0 ? leaders : leaders - 1) + rules.swarm.zombossie * zombossies
  );
}

/** Who takes an attack that is meant for a zombossie. */
export function guardOf(game: Zsf, zombossie: Enemy): Enemy {
  const guard = firstGuard(game, zombossie);
  if (guard === null) return zombossie;
  const natural = d100(game);
  const { guardPercent } = game.rules;
  game.story?.refereeRolls(
    `for ${zombossie.name}'s guard`,
    natural,
    `${guard.name} steps in on ${guardPercent} or less`,
  );
  return natural <= guardPercent ? guard : zombossie;
}

/** Ruling: on a map, only one in its own zone can step in. Without one, those who cannot are passed over only once. */
function firstGuard(game: Zsf, zombossie: Enemy): Enemy | null {
  const { ranges, field } = game;
  const beside = ranges.foesBeside(zombossie);
  let guard = ranges.matter ? beside.from(0) : field.from(game.firstGuard);
  for (; guard !== null && !canGuard(guard); guard = beside.after(guard))
    if (!ranges.matter) game.firstGuard = guard.index + 1;
  return guard;
}

function canGuard({ nature, perks }: Enemy): boolean {
  return nature === Nature.Zombie && (perks & Perk.Zombossie) === 0;
}

/** The slots of an area attack or a burst that a creature uses. */
export function slotsOf({ rules }: Zsf, target: Target): number {
  if (target.nature !== Nature.Zombie || (target.perks & Perk.Large) === 0) return 1;
  return Math.max(1, rules.largeSlots + Math.floor(target.skills[Skill.Endurance] / rules.largeDivisor));
}

/** A plague-spreader has died, and is already off the field. On a map, its burst catches only those in its zone. */
export function plagueBurst(game: Zsf, zombie: Enemy, killedBy: HarmSource): void {
  const { rules } = game;
  const infection = zombie.skills[Skill.Infection];
  const byElement = killedBy instanceof Weapon && killedBy.element !== "";
  let slots = rules.plagueSlots + Math.floor(infection / rules.plagueDivisor);
  if (byElement) slots -= rules.plagueElementSlots;
  game.story?.note("burst", zombie, `bursts over ${Math.max(0, slots)} slots`);
  const side = afoot(game, zombie);
  if (side.size === 0 && game.side.hasShelter) return;
  const burst = ++game.bursts;
  const beside = game.ranges.foesBeside(zombie);
  const foes = beside.size;
  const candidates = foes + side.size;
  for (let left = candidates; slots > 0 && left > 0; ) {
    game.work.spend(Cost.Turn);
    const pick = game.dice.pick(candidates);
    const caught: Attacker = pick >= foes ? side.at[pick - foes] : beside.at(pick);
    // Nobody is caught twice: the pick is rolled again.
    if (caught.caughtIn === burst) continue;
    caught.caughtIn = burst;
    left--;
    slots -= slotsOf(game, caught);
    if (caught.nature !== Nature.Side) continue;
    if (!check(game, caught, Skill.Endurance, "is caught in the burst", rules.virusDc + infection)) game.infect(caught);
  }
}

import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { check } from "./rolls.js";
import * as story from "./story.js";
import { D100, Nature, Perk, Skill } from "./terms.js";
import type { Weapon } from "./weapons.js";

export function drawExtraPerks(run: Game, zombie: Creature): void {
  for (let draws = zombie.profile.extraPerks; draws > 0; draws--) {
    let lacking = run.perkPool & ~zombie.perks;
    if ((zombie.perks & Perk.Swarm) === 0) lacking &= ~Perk.Zombossie;
    if (lacking === 0) return;
    let choices = 0;
    for (let rest = lacking; rest !== 0; rest &= rest - 1) choices++;
    for (let skipped = run.dice.pick(choices); skipped > 0; skipped--) lacking &= lacking - 1;
    const perk = lacking & -lacking;
    zombie.perks |= perk;
    if (run.trace !== null) story.perkDrawn(run.trace, zombie, perk);
  }
}

/** Keeps count of the leaders and zombossies on the field. `change` is 1 as a foe enters and -1 as it goes. */
export function countPerks(run: Game, { perks }: Creature, change: number): void {
  if ((perks & Perk.Leader) !== 0) run.leaders += change;
  if ((perks & Perk.Zombossie) !== 0) run.zombossies += change;
}

/** For a zombie that has settled on its target. */
export function swarmBonus(run: Game, zombie: Creature): number {
  if ((zombie.perks & Perk.Swarm) === 0) return 0;
  const crowd = run.swarmBonus * (zombie.target.hunters - 1);
  return run.leaders + run.zombossies === 0 ? crowd : crowd + commandBonus(run, zombie);
}

function commandBonus({ rules, leaders, zombossies }: Game, { perks }: Creature): number {
  return (
    rules.swarm.leader * ((perks & Perk.Leader) === 0 ? leaders : leaders - 1) + rules.swarm.zombossie * zombossies
  );
}

/** Who takes an attack that is meant for a zombossie. */
export function guardOf(run: Game, zombossie: Creature): Creature {
  const { field } = run;
  let index = field.next(run.firstGuard);
  while (index < field.entered && !canGuard(field.foes[index])) index = field.next(index + 1);
  run.firstGuard = index;
  if (index === field.entered) return zombossie;
  const natural = run.dice.roll(D100.Sides);
  const { guardPercent } = run.rules;
  if (run.trace !== null) {
    story.refereeRolls(
      run.trace,
      `for ${zombossie.name}'s guard`,
      natural,
      {},
      natural,
      `${field.foes[index].name} steps in on ${guardPercent} or less`,
    );
  }
  return natural <= guardPercent ? field.foes[index] : zombossie;
}

function canGuard({ nature, perks }: Creature): boolean {
  return nature === Nature.Zombie && (perks & Perk.Zombossie) === 0;
}

/** The slots of an area attack or a burst that a creature uses. */
export function slotsOf({ rules }: Game, { perks, skills }: Creature): number {
  if ((perks & Perk.Large) === 0) return 1;
  return Math.max(1, rules.largeSlots + Math.floor(skills[Skill.Endurance] / rules.largeDivisor));
}

/** A plague-spreader has died, and is already off the field. */
export function plagueBurst(run: Game, zombie: Creature, killedBy: Weapon): void {
  const { rules, field, side } = run;
  const infection = zombie.skills[Skill.Infection];
  let slots =
    rules.plagueSlots +
    Math.floor(infection / rules.plagueDivisor) -
    (killedBy.element === "" ? 0 : rules.plagueElementSlots);
  if (run.trace !== null) story.note(run.trace, "burst", zombie, `bursts over ${Math.max(0, slots)} slots`);
  if (run.vehicle !== null) return;
  const burst = ++run.bursts;
  const candidates = field.size + side.living.size;
  for (let left = candidates; slots > 0 && left > 0; ) {
    const pick = run.dice.pick(candidates);
    const caught = pick < field.size ? field.at(pick) : side.living.at[pick - field.size];
    // Nobody is caught twice: the pick is rolled again.
    if (caught.caughtIn === burst) continue;
    caught.caughtIn = burst;
    left--;
    slots -= slotsOf(run, caught);
    if (caught.nature !== Nature.Side) continue;
    if (!check(run, caught, Skill.Endurance, "is caught in the burst", rules.virusDc + infection)) run.infect(caught);
  }
}

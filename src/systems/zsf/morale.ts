import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { check } from "./rolls.js";
import { Skill } from "./terms.js";

/** Counts a human who is dead, gone or shaken, once. */
export function breakSpirit(run: Game, human: Creature): void {
  run.brokenHumans += 1 - human.broken;
  human.broken = 1;
}

/** The check with which a demoralised human begins its turn. */
export function losesHeart(run: Game, human: Creature): boolean {
  const { rules } = run;
  if (human.profile.fearless || run.brokenHumans * 100 < rules.moralePercent * run.humans) return false;
  const { standing } = run.side;
  let persuasion = standing.at[0].skills[Skill.Persuasion];
  for (let i = 1; i < standing.size; i++) persuasion = Math.max(persuasion, standing.at[i].skills[Skill.Persuasion]);
  return !check(run, human, Skill.Endurance, "is demoralised", rules.moraleDc + persuasion);
}

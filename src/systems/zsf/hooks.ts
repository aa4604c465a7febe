import type { Hooks } from "../../engine/index.js";
import { release } from "./combat/holds.js";
import { forget, hurtFoe, hurtMember } from "./combat/injury.js";
import { clearHead } from "./combat/magic.js";
import { countPerks, drawExtraPerks, plagueBurst } from "./combat/perks.js";
import { roll } from "./combat/rolls.js";
import { foeTurn, memberTurn, pursue, takeFlight } from "./combat/turns.js";
import { Nature, Perk, Skill } from "./keys/terms.js";
import { recover, treatAtRest, weakenPoison } from "./road/healing.js";
import type { Enemy, Member } from "./state/combatants.js";
import type { Fighter } from "./state/fighter.js";
import { NO_FAVOURS, type Zsf } from "./state/game.js";
import type { EnemyBreed } from "./state/profile.js";

function initiative(game: Zsf, who: Fighter): number {
  return roll(game, who, Skill.Agility, "rolls initiative");
}

export const hooks: Partial<Hooks<Zsf, Member, Enemy, EnemyBreed>> = {
  beginRun: (game) => game.beginRun(),
  enlist: (_game, member) => member.reset(),
  beginFight: (game) => game.beginFight(),
  arrive(game, foe, breed) {
    foe.reset(breed);
    if (breed.nature === Nature.Human) game.humans++;
    if (breed.extraPerks > 0) drawExtraPerks(game, foe);
    countPerks(game, foe, 1);
  },
  memberInitiative: initiative,
  foeInitiative: initiative,
  memberTurn,
  foeTurn,
  takeFlight,
  pursue,
  endFight(game) {
    const { members } = game.side;
    for (let i = 0; i < members.length; i++) {
      release(game, members[i]);
      clearHead(game, members[i]);
    }
    game.favours = NO_FAVOURS;
  },
  hurtMember,
  hurtFoe,
  laidLow: release,
  departed: forget,
  slain(game, foe, _by, source) {
    if ((foe.perks & Perk.PlagueSpreader) !== 0) plagueBurst(game, foe, source);
  },
  treat: treatAtRest,
  recover,
  endDay: weakenPoison,
};

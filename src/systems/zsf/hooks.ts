import type { Hooks } from "../../engine/index.js";
import type { Enemy, Member } from "./combatants.js";
import type { Fighter } from "./fighter.js";
import { NO_FAVOURS, type Zsf } from "./game.js";
import { recover, treatAtRest, weakenPoison } from "./healing.js";
import { release } from "./holds.js";
import { forget, hurtFoe, hurtMember } from "./injury.js";
import { clearHead } from "./magic.js";
import { countPerks, drawExtraPerks, plagueBurst } from "./perks.js";
import type { EnemyBreed } from "./profile.js";
import { roll } from "./rolls.js";
import { Nature, Perk, Skill } from "./terms.js";
import { foeTurn, memberTurn, pursue, takeFlight } from "./turns.js";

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

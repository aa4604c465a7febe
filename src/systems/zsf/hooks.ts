import type { Hooks } from "../../engine/index.js";
import { alight, embark, firepowerOf, wreck } from "./combat/convoy.js";
import { release } from "./combat/holds.js";
import { forget, hurtFoe, hurtMember } from "./combat/injury.js";
import { clearHead } from "./combat/magic.js";
import { isRooted, moved } from "./combat/movement.js";
import { arrive, transform } from "./combat/muster.js";
import { plagueBurst } from "./combat/perks.js";
import { roll } from "./combat/rolls.js";
import { longestRange } from "./combat/tactics.js";
import { foeTurn, memberTurn, pursue, takeFlight } from "./combat/turns.js";
import { Nature, Perk, Skill } from "./keys/terms.js";
import { healthOf } from "./metrics.js";
import { mend, recover, treatAtRest, weakenPoison } from "./road/healing.js";
import type { Enemy, Member, Vehicle } from "./state/combatants.js";
import type { Fighter } from "./state/fighter.js";
import { NO_FAVOURS, type Zsf } from "./state/game.js";
import type { EnemyBreed } from "./state/profile.js";
import { injuriesOf } from "./story.js";

function initiative(game: Zsf, who: Fighter): number {
  return roll(game, who, Skill.Agility, "rolls initiative");
}

export const hooks: Partial<Hooks<Zsf, Member, Enemy, EnemyBreed>> = {
  beginRun: (game) => game.beginRun(),
  enlist: (_game, member) => member.reset(),
  beginFight(game) {
    game.beginFight();
    if (game.convoy.length > 0) embark(game);
    else if (game.ranges.matter) alight(game);
  },
  arrive,
  memberInitiative: initiative,
  foeInitiative: initiative,
  memberTurn,
  foeTurn,
  memberRange: longestRange,
  foeRange: longestRange,
  isRooted,
  moved,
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
  heal: mend,
  transform,
  makeWhole: (_game, foe) => foe.makeWhole(),
  carried: ({ arsenal }, index) => (index < arsenal.size ? arsenal.at(index).gear : null),
  isSpent({ arsenal, mana }, index) {
    const { gear, usesLeft } = arsenal.at(index);
    return usesLeft === 0 || mana < gear.cost;
  },
  healthOf,
  injuriesOf,
  isMachine: ({ nature }) => nature === Nature.Vehicle,
  shelterOf: (who: Member | Vehicle) => (who.nature === Nature.Side ? who.ride : null),
  wreck(game, machine: Member | Vehicle) {
    if (machine.nature === Nature.Vehicle) wreck(game, machine);
  },
  vigourOf: ({ woundPoints }) => 0 - woundPoints,
  strengthOf: (who: Member | Vehicle, side) =>
    who.nature === Nature.Side ? who.skills[Skill.Attack] : firepowerOf(who, side),
  treat: treatAtRest,
  recover,
  endDay: weakenPoison,
};

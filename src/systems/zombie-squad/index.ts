import { defineSystem } from "../../engine/index.js";
import { advanceAtRest, awardExperience } from "./advancement.js";
import { foeTurn, memberTurn } from "./attacks.js";
import { foeInitiative, memberInitiative, pursue, surprise, takeFlight } from "./encounter.js";
import { fields, type Spec } from "./fields.js";
import { BUILT_IN_FOES, breedOf, Enemy, type EnemyBreed } from "./foes.js";
import { hurt, recover, treatAtRest } from "./hit-points.js";
import { aboveFair, Die, LADDER } from "./ladder.js";
import { gauges, metrics } from "./metrics.js";
import { DIFFICULTIES, EVEN_BONUS } from "./rules.js";
import { sheets } from "./sheets.js";
import { Squad } from "./squad.js";
import { STARTER } from "./starter.js";
import { steps } from "./steps.js";
import { type Survivor, survivorOf } from "./survivor.js";

export const zombieSquad = defineSystem<Spec, Squad, Survivor, Enemy, EnemyBreed>({
  id: "zombie-squad",
  title: "Zombie Squad",
  credit: "Zombie Squad is by Tim Hartin, and is built on Jason Morningstar's Dungeon Squad.",
  starter: STARTER,
  fields,
  builtInFoes: BUILT_IN_FOES,
  spellings: { keywords: [[/^personality$/, "persona"]] },
  steps,
  metrics,
  gauges,
  sheets,
  difficulties: DIFFICULTIES,
  faces: (sides) =>
    sides > Die.LargestFair && LADDER.includes(sides)
      ? Array.from({ length: Die.LargestFair }, (_, i) => aboveFair(sides, i + 1, EVEN_BONUS))
      : undefined,
  breed: breedOf,
  member: survivorOf,
  newFoe: (breed) => new Enemy(breed),
  newGame: (spec, setup, breeds) => new Squad(spec, setup, breeds),
  hooks: {
    beginRun(game) {
      game.xpEarned = 0;
    },
    enlist: (_game, member) => member.reset(),
    arrive(_game, foe, breed) {
      foe.breed = breed;
    },
    surprise,
    memberInitiative,
    foeInitiative,
    memberTurn,
    foeTurn,
    takeFlight,
    pursue,
    hurtMember: (game, member, amount, _by, source) => hurt(game, member, amount, source),
    slain: awardExperience,
    treat(game) {
      treatAtRest(game);
      advanceAtRest(game);
    },
    recover,
  },
});

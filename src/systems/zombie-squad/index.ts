import { defineSystem } from "../../engine/index.js";
import { giveFoeHp, healthOf, keepDamage, tellHarm } from "../hit-points.js";
import { builds } from "./builds.js";
import { fields, type Spec } from "./keys/fields.js";
import { aboveFair, Die, LADDER } from "./keys/ladder.js";
import { DIFFICULTIES, EVEN_BONUS } from "./keys/rules.js";
import { STARTER } from "./keys/starter.js";
import { gauges, metrics } from "./metrics.js";
import { readings } from "./readings.js";
import { advanceAtRest, awardExperience } from "./rules/advancement.js";
import { foeTurn, memberTurn } from "./rules/attacks.js";
import { foeInitiative, memberInitiative, pursue, surprise, takeFlight } from "./rules/encounter.js";
import { healAnyone, hurt, recover, treatAtRest } from "./rules/hit-points.js";
import { steps } from "./rules/steps.js";
import { sheets } from "./sheets.js";
import { BUILT_IN_FOES, breedOf, Enemy, type EnemyBreed } from "./state/foes.js";
import { Squad } from "./state/squad.js";
import { Survivor, survivorOf } from "./state/survivor.js";
import { words } from "./words/blocks.js";

export const zombieSquad = defineSystem<Spec, Squad, Survivor, Enemy, EnemyBreed>({
  id: "zombie-squad",
  title: "Zombie Squad",
  credit: "Zombie Squad is by Tim Hartin, and is built on Jason Morningstar's Dungeon Squad.",
  starter: STARTER,
  fields,
  builtInFoes: BUILT_IN_FOES,
  builtInNoun: "zombie",
  spellings: { keywords: [[/^personality$/, "persona"]] },
  steps,
  metrics,
  gauges,
  readings,
  sheets,
  words,
  builds,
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
    arrive(game, foe, breed) {
      foe.breed = breed;
      giveFoeHp(game, foe, breed.hp);
    },
    surprise,
    memberInitiative,
    foeInitiative,
    memberTurn,
    foeTurn,
    takeFlight,
    pursue,
    hurtMember: hurt,
    tellHarm,
    heal: healAnyone,
    transform(game, foe, breed, hp) {
      foe.breed = breed;
      keepDamage(game, foe, breed.hp, hp);
    },
    carried: (carrier, index) => (carrier instanceof Survivor ? carrier.stuff.at(index) : null),
    healthOf,
    vigourOf: ({ hp }) => hp,
    strengthOf: ({ survival }) => survival,
    slain: awardExperience,
    treat(game) {
      treatAtRest(game);
      advanceAtRest(game);
    },
    recover,
  },
});

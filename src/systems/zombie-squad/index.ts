import { defineSystem } from "../../engine/index.js";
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
import { raiseHitPoints, recover, treatAtRest } from "./rules/hit-points.js";
import { steps } from "./rules/steps.js";
import { sheets } from "./sheets.js";
import { BUILT_IN_FOES, breedOf, Enemy, type EnemyBreed } from "./state/foes.js";
import { Squad } from "./state/squad.js";
import { adopt, Survivor, survivorOf } from "./state/survivor.js";
import { words } from "./words/blocks.js";

function assumeBreed(_game: Squad, foe: Enemy, breed: EnemyBreed): void {
  foe.breed = breed;
}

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
  speedReading: "mv",
  neverMoves: (who) =>
    "character" in who ? who.character.mv === 0 && !who.character.advance.includes("mv") : who.mv === 0,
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
  adopt,
  newFoe: (breed) => new Enemy(breed),
  newGame: (spec, setup, breeds) => new Squad(spec, setup, breeds),
  fallsAt: ({ rules }) => rules.fallAt,
  hooks: {
    beginRun(game) {
      game.xpEarned = 0;
    },
    enlist(game, member) {
      member.reset();
      raiseHitPoints(game, member, member.character.hp, member.character.hp);
    },
    arrive: assumeBreed,
    surprise,
    memberInitiative,
    foeInitiative,
    memberTurn,
    foeTurn,
    memberRange: (game, member) => member.stuff.longestRange("weapon", member, game.ranges),
    foeRange: ({ ranges }, foe) => ranges.of(foe.breed.attack, foe),
    takeFlight,
    pursue,
    transform: assumeBreed,
    carried: (carrier, index) => (carrier instanceof Survivor ? carrier.stuff.at(index) : null),
    strengthOf: ({ survival }) => survival,
    slain: awardExperience,
    treat(game) {
      treatAtRest(game);
      advanceAtRest(game);
    },
    recover,
  },
});

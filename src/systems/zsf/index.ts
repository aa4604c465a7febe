import { defineSystem } from "../../engine/index.js";
import { hooks } from "./hooks.js";
import { fields, type Spec } from "./keys/fields.js";
import { STARTER } from "./keys/starter.js";
import { BUILT_IN_FOES } from "./keys/zombie-classes.js";
import { gauges, metrics } from "./metrics.js";
import { readings } from "./readings.js";
import { refuseRankAtPivot } from "./road/rewards.js";
import { steps } from "./road/steps.js";
import { breedOf } from "./setup/foes.js";
import { adopt, memberOf } from "./setup/members.js";
import { sheets } from "./setup/sheets.js";
import { Enemy, type Member } from "./state/combatants.js";
import { Zsf } from "./state/game.js";
import type { EnemyBreed } from "./state/profile.js";
import { words } from "./words/blocks.js";

export const zsf = defineSystem<Spec, Zsf, Member, Enemy, EnemyBreed>({
  id: "zsf",
  title: "ZSF",
  credit: "ZSF (Zombie Survival Fight) is by its community of game masters, among them TrueWolves.",
  starter: STARTER,
  fields,
  builtInFoes: BUILT_IN_FOES,
  builtInNoun: "zombie",
  spellings: { names: [[/^plauge\b/, "plague"]] },
  steps,
  metrics,
  gauges,
  readings,
  sheets,
  words,
  breed: breedOf,
  member: memberOf,
  adopt,
  newFoe: (breed) => new Enemy(breed),
  newGame(spec, setup) {
    refuseRankAtPivot(spec.rules, setup.checks);
    return new Zsf(spec, setup);
  },
  hooks,
});

import { defineSystem } from "../../engine/index.js";
import { Enemy, type Member } from "./combatants.js";
import { fields, type Spec } from "./fields.js";
import { breedOf } from "./foes.js";
import { Zsf } from "./game.js";
import { hooks } from "./hooks.js";
import { memberOf } from "./members.js";
import { gauges, metrics } from "./metrics.js";
import type { EnemyBreed } from "./profile.js";
import { refuseRankAtPivot } from "./rewards.js";
import { sheets } from "./sheets.js";
import { STARTER } from "./starter.js";
import { steps } from "./steps.js";
import { BUILT_IN_FOES } from "./zombie-classes.js";

export const zsf = defineSystem<Spec, Zsf, Member, Enemy, EnemyBreed>({
  id: "zsf",
  title: "ZSF",
  credit: "ZSF (Zombie Survival Fight) is by its community of game masters, among them TrueWolves.",
  starter: STARTER,
  fields,
  builtInFoes: BUILT_IN_FOES,
  spellings: { names: [[/^plauge\b/, "plague"]] },
  steps,
  metrics,
  gauges,
  sheets,
  breed: breedOf,
  member: memberOf,
  newFoe: (breed) => new Enemy(breed),
  newGame(spec, setup) {
    refuseRankAtPivot(spec.rules, setup.checks);
    return new Zsf(spec, setup);
  },
  hooks,
});

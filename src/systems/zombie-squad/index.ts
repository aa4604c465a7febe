import type { System } from "../../engine/system.js";
import { BUILT_IN_FOES } from "./built-in-foes.js";
import { fields, type Spec } from "./fields.js";
import { aboveFair, Die, LADDER } from "./ladder.js";
import { GAUGES, METRICS, Referee } from "./referee.js";
import { DIFFICULTIES, EVEN_BONUS } from "./rules.js";
import type { Squad } from "./squad.js";
import { STARTER } from "./starter.js";
import { steps } from "./steps.js";

export const zombieSquad: System<Spec, Squad> = {
  id: "zombie-squad",
  title: "Zombie Squad",
  credit: "Zombie Squad is by Tim Hartin, and is built on Jason Morningstar's Dungeon Squad.",
  fields,
  builtInFoes: BUILT_IN_FOES,
  steps,
  metrics: METRICS,
  gauges: GAUGES,
  odds: {
    faces: (sides) =>
      sides > Die.LargestFair && LADDER.includes(sides)
        ? Array.from({ length: Die.LargestFair }, (_, i) => aboveFair(sides, i + 1, EVEN_BONUS))
        : undefined,
    difficulties: DIFFICULTIES,
  },
  starter: STARTER,
  setUp: (spec, setup) => new Referee(spec, setup),
};

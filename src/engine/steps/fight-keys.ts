/** The keys of a fight that all systems share. */

import { abilities } from "../../schema/effects.js";
import { mayHold } from "../../schema/expression.js";
import { mapFields } from "../../schema/maps.js";
import { LIMITS } from "../../schema/messages.js";
import {
  amount,
  called,
  condition,
  key,
  list,
  optional,
  record,
  references,
  required,
  sparse,
  steps,
  text,
  type Values,
  whole,
} from "../../schema/shape.js";
import type { FightTactics } from "../compile/tactics.js";

const waveFields = {
  round: required(whole({ min: 1, max: LIMITS.rounds }), "the round in which the wave arrives"),
  foes: required(references(amount), "how many of each foe"),
  at: called("zone", sparse(text, "the zone in which it steps on; where its foes start unless given")),
  when: called("condition", optional(condition, "a condition, tested in that round: the wave comes only if it holds")),
};

export const fightFields = {
  foes: key(references(amount), {}, "how many of each foe arrive in round 1"),
  waves: key(list(record(waveFields)), [], "further waves"),
  frontage: called(
    "room for foes",
    key(whole({ min: 1, words: ["unlimited"] }), "unlimited", "the most foes that the field holds"),
  ),
  ...mapFields,
  winWhen: called(
    "condition for winning",
    optional(condition, "a condition that wins the fight, tested at the end of each round"),
  ),
  clearWins: called(
    "condition for winning by an empty field",
    optional(
      condition,
      "false, or a condition tested as each round begins: while it is false, an empty field does not win",
    ),
  ),
  fleeWhen: called("condition for fleeing", optional(condition, "a condition on which the party flees")),
  abilities: { ...abilities, meaning: "abilities that hold during this fight; the scene's unless they say for whom" },
  won: key(steps, [], "steps that follow a win"),
  fled: optional(steps, "steps that follow a flight; without this key a flight ends the run in a retreat"),
};
export type WaveValues = Values<typeof waveFields>;
export type FightValues = Values<typeof fightFields> & { readonly tactics: FightTactics | undefined };

/** The fight's own `foes` are the first. */
export function allWavesOf({ foes, waves }: FightValues): WaveValues[] {
  return [{ round: 1, at: undefined, when: undefined, foes }, ...waves];
}

/** Those that can come, in order of round. */
export function wavesToExpect(fight: FightValues): WaveValues[] {
  return allWavesOf(fight)
    .filter(({ when }) => when === undefined || mayHold(when))
    .sort((a, b) => a.round - b.round);
}

/** The keys of a scenario that is a game of its own. */
import {
  called,
  choice,
  creatureNumber,
  flag,
  key,
  memberFields,
  optional,
  positiveOrRolled,
  ruling,
  scenarioFields,
  sharedRules,
  sharedTactics,
  sparse,
  text,
  type Values,
} from "../../engine/index.js";
import { encountersAs } from "../encounter-table.js";

const rules = {
  ...sharedRules,
  encounters: encountersAs(ruling),
  initiative: ruling(creatureNumber, 0, "what each creature rolls for initiative; it may read the creature's stats"),
  atZero: ruling(choice(["dead", "fallen"]), "dead", "what becomes of one of the side at 0 hit points"),
  stopsAtZero: called("stop at 0 hit points", {
    ...sparse(flag, "whether the hit points of the side never go below 0"),
    fallback: false,
  }),
};
export type Rules = Values<typeof rules>;

export const member = {
  ...memberFields(sharedTactics),
  hp: called("hit points", key(positiveOrRolled, 1, "its hit points, and their maximum")),
};
export type MemberSpec = Values<typeof member>;

const foe = {
  base: optional(text, "another foe, whose hit points, stats and abilities it starts from"),
  hp: called(
    "hit points",
    optional(positiveOrRolled, "its hit points, and their maximum; its base's, or 1, unless given"),
  ),
};

export const fields = scenarioFields({ rules, tactics: sharedTactics, member, foe });
export type Spec = Values<typeof fields>;

/** The keys of a Zombie Squad scenario. */
import {
  called,
  choice,
  count,
  creatureAmount,
  fieldsFor,
  flag,
  gearFields,
  key,
  list,
  memberFields,
  optional,
  positive,
  positiveOrRolled,
  rangeKey,
  record,
  scenarioFields,
  sharedTactics,
  signed,
  sparse,
  text,
  type Values,
} from "../../../engine/index.js";
import { ladderDie } from "./ladder.js";
import { difficulty, rules } from "./rules.js";

export const ABILITIES = ["survival", "health", "intellect", "persona"] as const;
export type Ability = (typeof ABILITIES)[number];

export const tactics = {
  ...sharedTactics,
  healBelow: called(
    "hit points below which to heal",
    key(signed, 1, "treat someone with fewer hit points than this instead of attacking"),
  ),
  headshots: called("head shots", key(flag, false, "aim for the head whenever the lowered die can still hit")),
};

export const item = {
  name: optional(text, "what it is called"),
  weapon: called("damage die", optional(ladderDie, "a weapon's damage die")),
  armour: called("armour die", optional(ladderDie, "armour's die, taken off damage")),
  medicine: called("medicine die", optional(ladderDie, "medicine's die of hit points healed")),
  uses: optional(count, "uses of a weapon (unlimited unless given) or medicine (rules.medicineUses)"),
  aoe: called("area of attack", optional(positive, "how many foes a weapon's attack reaches; 1 unless given")),
  infectionBonus: optional(count, "added to its carrier's rolls against infection and sickness"),
  damage: sparse(creatureAmount, "a weapon's damage, rolled in place of its die"),
  ...gearFields,
};
export type ItemSpec = Values<typeof item>;

export const member = {
  ...memberFields(tactics),
  ...fieldsFor(ABILITIES, (name) => optional(ladderDie, `its ${name} die; rules.defaultAbility unless given`)),
  hp: called("hit points", optional(positive, "its most hit points; follows from Health unless given")),
  mv: called("movement", optional(count, "its movement; rules.defaultMv unless given")),
  stuff: key(list(record(item)), [], "the weapons, armour and medicine that it carries"),
  xp: called("experience", key(count, 0, "experience that it has to spend at the start")),
  advance: key(list(choice([...ABILITIES, "hp", "mv"])), [], "what it buys with experience at rests, in order"),
};
export type Tactics = Values<typeof tactics>;
export type MemberSpec = Values<typeof member>;

const foe = {
  base: optional(text, "the built-in that a new foe starts from; average unless given"),
  difficulty: optional(difficulty, "the roll that notices it, and that hits it", "printed"),
  hp: called("hit points", optional(positiveOrRolled, "its hit points", "ruling")),
  bite: called("bite die", optional(ladderDie, "its die for initiative, hitting and damage", "ruling")),
  damage: sparse(creatureAmount, "its damage, rolled in place of its bite die"),
  mv: called(
    "movement",
    optional(count, "its movement: its steps on a map, and for catching those who flee", "ruling"),
  ),
  range: rangeKey("on a map, how many zones away its attack reaches; 0 unless given"),
  armour: called("armour die", optional(ladderDie, "its armour die, taken off damage")),
  headshotProof: called("immunity to head shots", optional(flag, "a boss that head shots cannot kill")),
  living: optional(flag, "a human or an animal: it does not infect, and can be parleyed with"),
};

export const fields = scenarioFields({ rules, tactics, member, foe });
export type Spec = Values<typeof fields>;

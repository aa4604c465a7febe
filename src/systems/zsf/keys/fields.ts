/** The keys of a ZSF scenario. */
import {
  amount,
  called,
  choice,
  count,
  exposure,
  fieldsFor,
  flag,
  gearFields,
  key,
  LIMITS,
  list,
  memberFields,
  nameOrNames,
  optional,
  positive,
  rangeKey,
  record,
  required,
  scenarioFields,
  section,
  sharedTactics,
  text,
  type Values,
  whole,
} from "../../../engine/index.js";
import { points, rules, size } from "./rules.js";
import { AIMS, HOLDS, NATURES, PERKS, POINTS, RANKS, SKILLS, TRAITS, VEHICLE_CLASSES, WEAPON_KINDS } from "./terms.js";

export const MANA_POOL = 100;
export const SPELL_COST = 10;

export const tactics = {
  ...sharedTactics,
  aoeAt: called(
    "foes needed for an area attack",
    key(positive, 3, "foes that must be on the field for an area weapon to be used"),
  ),
  escapeAt: called(
    "hold to escape from",
    key(choice([...HOLDS, "never"]), "pinned", "the hold from which a turn is spent on escaping"),
  ),
  healAt: called(
    "wounds at which to heal",
    key(whole({ min: 1, step: 5, words: ["never"] }), "never", "wound points at which someone is treated in a fight"),
  ),
};

const weapon = {
  name: optional(text, "what it is called"),
  kind: required(choice(WEAPON_KINDS), "blunt, blade, gun, relic or spell"),
  lethality: optional(points, "the margin past which it wounds mortally; lower is deadlier"),
  speed: key(whole({ min: 1, max: 1_000 }), 1, "attacks in a turn"),
  bonus: key(points, 0, "added to the attack roll"),
  ammo: called("ammunition", key(whole({ words: ["unlimited"] }), "unlimited", "how many attacks it has")),
  aoe: called("area of attack", key(positive, 1, "slots of an area attack")),
  traits: key(list(choice(TRAITS)), [], "traits that add to its wound or matter to vehicles"),
  wound: optional(count, "its wound, in place of that of its kind and traits"),
  element: optional(text, "its element, such as fire or life"),
  aim: key(choice(AIMS), "body", "a called shot: arms or legs of a creature, the engine of a vehicle"),
  cost: optional(size, `a spell's mana; ${SPELL_COST} unless given`),
  focus: optional(size, "what a spell gains on its roll and in lethality; 0 unless given"),
  heals: key(flag, false, "a spell that treats wounds instead of attacking"),
  ...gearFields,
};
export type WeaponSpec = Values<typeof weapon>;

const weapons = list(record(weapon));

export const member = {
  ...memberFields(tactics),
  role: optional(choice(["pc", "npc"]), "how many mortal wounds it takes; pc unless given, or npc for an ally"),
  skills: section(
    fieldsFor(SKILLS, (skill) => key(points, 0, `its ${skill} bonus`)),
    "its skills",
  ),
  lr: called("lethality resistance", key(points, 0, "its lethality resistance, from armour")),
  manaPool: key(size, MANA_POOL, "its mana"),
  train: called("skill in training", key(choice(SKILLS), "attack", "the skill that reward points raise")),
  ranks: section(
    fieldsFor(SKILLS, (skill) => key(choice(RANKS), "=", `its rank in ${skill}`)),
    "how slowly each skill rises",
  ),
  weapons: key(weapons, [], "its weapons and spells, in order of preference"),
};
export type Tactics = Values<typeof tactics>;
export type MemberSpec = Values<typeof member>;

const hull = {
  class: optional(choice(VEHICLE_CLASSES), "a vehicle's class; car unless given"),
  bonus: optional(size, "added to a vehicle's defence; its class's default unless given"),
  blastProof: optional(flag, "whether a vehicle ignores the penalty against explosives"),
};
export type HullSpec = Values<typeof hull>;

const foe = {
  kind: optional(choice(NATURES), "what it is; zombie unless given"),
  base: optional(text, "the built-in that a new zombie starts from; normal unless given"),
  level: optional(whole({ max: 10_000 }), "a zombie's level; 0 unless given"),
  skills: section(
    fieldsFor(SKILLS, (skill) => optional(points, `its ${skill} bonus, before growth`, "printed")),
    "its skills",
  ),
  perks: key(list(choice(PERKS)), [], "a zombie's perks, added to those of its class"),
  lr: called("lethality resistance", optional(points, "its lethality resistance", "printed")),
  weapons: optional(weapons, "its weapons and spells, in order of preference"),
  range: rangeKey("on a map, how many zones away its bite or its fists reach; 0 unless given"),
  mortality: called("mortal wounds to die", optional(positive, "mortal wounds at which it dies", "printed")),
  boss: optional(flag, "it takes more mortal wounds, and never loses heart"),
  steadfast: optional(flag, "a human that never loses heart"),
  manaPool: optional(size, `its mana; ${MANA_POOL} unless given`),
  ...hull,
  moving: optional(flag, "whether a vehicle may avoid attacks by driving"),
};
export type FoeSpec = Values<typeof foe>;

const vehicle = {
  name: required(text, "what it is called"),
  ...hull,
  riders: optional(list(text), "the members and allies who ride in it; an even share of the rest unless given"),
  seats: key(whole({ min: 1, words: ["unlimited"] }), "unlimited", "how many it carries, the driver included"),
  exposure,
};

export const fields = {
  ...scenarioFields({ rules, tactics, member, foe }),
  medkits: key(count, 0, "the party's medkits, shared"),
  vehicles: key(list(record(vehicle)), [], "the party's vehicles"),
};
export type Spec = Values<typeof fields>;

export const fightFields = {
  modifier: key(points, 0, "added to the side's attack rolls"),
  favours: key(list(text), [], "elements whose spells nature favours here"),
  vehicle: optional(nameOrNames, "the vehicle from which the side fights, or a list of them"),
  moving: key(flag, false, "whether each vehicle's driver may avoid attacks"),
};

export const taskFields = {
  skill: required(choice(SKILLS), "the skill that is rolled"),
  dc: called("DC", key(points, 50, "the total that passes")),
};

export const eventFields = {
  risk: key(points, 0, "added to the d100 of the threat"),
  vehicle: optional(nameOrNames, "the vehicle that the threat first attacks, or a list of them"),
  at: called("threshold", key(points, 100, "the threat from which everyone checks Endurance")),
  dc: called("DC", key(points, 50, "the DC of that check")),
  wound: key(amount, "2d6+3", "the poison wound of each who fails"),
  lasts: called("days of poison", key(whole({ min: 1, max: LIMITS.days }), 3, "days after which the poison ends")),
};

export const rewardFields = { point: required(choice(POINTS), "minor, moderate, major, super or epic") };

export const searchFields = { dc: called("DC", key(points, 50, "the DC of the looter's roll")) };

export const findFields = {
  medkits: optional(amount, "medkits for the party"),
  ammo: called("ammunition", optional(amount, "added to each living member's first weapon with limited ammunition")),
  repair: optional(amount, "taken off each unwrecked vehicle's damage, ending any stall"),
  weapon: optional(record(weapon), "a weapon, which becomes the looter's first"),
};

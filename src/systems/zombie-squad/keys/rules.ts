import {
  acrossRule,
  choice,
  count,
  percent,
  positive,
  printed,
  printedTable,
  ruling,
  section,
  sharedRules,
  type Values,
  whole,
} from "../../../engine/index.js";
import { encountersAs } from "../../encounter-table.js";
import { ladderDie } from "./ladder.js";

export const DIFFICULTIES = { easy: 2, normal: 4, hard: 6, "very-hard": 8, "nigh-impossible": 10 };
export const EVEN_BONUS = { d14: 2, d16: 4, d18: 6 };

export const rules = {
  ...sharedRules,
  across: acrossRule(4),
  encounters: encountersAs(printed),
  evenBonus: section(
    printedTable(count, EVEN_BONUS, (name) => `what a ${name} adds to the even results of its d12`),
    "the dice above d12",
  ),
  difficulty: section(
    printedTable(count, DIFFICULTIES, (name) => `the roll that passes a task that is ${name}`),
    "the named difficulties",
  ),
  defaultAbility: ruling(ladderDie, "d6", "an ability that is left out"),
  defaultMv: ruling(count, 6, "a member's movement unless given"),
  baseHp: printed(positive, 10, "hit points before Health is counted"),
  healthDivisor: printed(positive, 2, "hit points gain the Health die's size divided by this"),
  fallAt: printed(whole({ min: -1_000, max: 0 }), 0, "hit points at or below which a member is fallen"),
  deathAtHealths: printed(positive, 1, "a member dies this many times its Health die's size below that"),
  maxStuff: printed(whole({ min: 1, max: 100 }), 4, "the most items of Stuff that a member carries"),
  ordinaryWeapon: printed(ladderDie, "d4", "the damage of a member that carries no weapon"),
  medicineUses: ruling(count, 3, "uses of medicine unless given"),
  initiative: printed(choice(["each", "group", "all"]), "each", "foes roll initiative each, by group, or all at once"),
  hitOn: ruling(count, 4, "the roll of its bite die at which a foe hits"),
  headshotSteps: printed(count, 1, "how many dice lower a head shot is rolled"),
  restHealPercent: ruling(percent, 50, "at a rest, medicine goes to members below this percent of their maximum"),
  hpPerDay: ruling(count, 2, "hit points healed by a day of rest"),
  xpGoesTo: ruling(choice(["killer", "everyone"]), "killer", "who earns a zombie's experience"),
  xpPerHp: printed(count, 1, "experience for each of a killed zombie's full hit points"),
  abilityCost: printed(whole({ step: 5 }), 50, "raising an ability costs this many times the new die's size"),
  hpCost: printed(whole({ step: 5 }), 50, "the cost of one hit point"),
  mvCost: printed(whole({ step: 5 }), 50, "the cost of one point of movement"),
  hpPerHealthStep: ruling(count, 1, "hit points that a step of Health brings"),
  maxAdvance: ruling(ladderDie, "d12", "the largest die that an advance list may reach"),
};
export type Rules = Values<typeof rules>;

export const difficulty = whole({ words: Object.keys(DIFFICULTIES) as (keyof typeof DIFFICULTIES)[] });
export type Difficulty = number | keyof typeof DIFFICULTIES;

export function numberOf(value: Difficulty, { difficulty: named }: Rules): number {
  return typeof value === "number" ? value : named[value];
}

/** ZSF's share of each step, for a handout. */
import {
  bonus,
  capitalised,
  counted,
  type Expression,
  type Fact,
  fact,
  inARow,
  type Narrator,
  numeral,
  plus,
  type Saying,
  type Some,
  type StepWords,
  type Values,
} from "../../../engine/index.js";
import type { eventFields, fightFields, findFields, rewardFields, taskFields } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { skillNoun } from "../keys/terms.js";
import { namedIn } from "../setup/hulls.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import { eventVehicles, fightVehicles } from "./convoys.js";
import { weaponInWords } from "./weapons.js";

export function fightWords(fight: Values<typeof fightFields> & { map?: unknown }, narrator: Narrator<Zsf>): Some<Fact> {
  const { game, checks } = narrator;
  const { modifier, favours, vehicle = [], moving, map } = fight;
  return [
    vehicle.length > 0 && fightVehicles(namedIn(vehicle, game.vehicles, checks), moving, map !== undefined),
    modifier !== 0 && fact("Conditions", `Members and allies attack at ${bonus(modifier)}.`),
    favours.length > 0 &&
      fact(
        "Nature's favour",
        `Anyone's spells of ${inARow(favours, "or")} get ${bonus(game.rules.favourBonus)} on the roll and as much off their lethality, in place of any smaller focus.`,
      ),
  ];
}

export function taskWords({ skill, dc }: Values<typeof taskFields>): Some<Fact> {
  return [fact("Roll", `d100 + ${capitalised(skillNoun(skill))}, needing ${numeral(dc)} or more.`)];
}

export function eventWords(values: Values<typeof eventFields>, narrator: Narrator<Zsf>): StepWords {
  const { game, checks } = narrator;
  const { risk, vehicle = [], at, dc, wound, lasts } = values;
  return {
    kind: "Event",
    facts: [
      fact("Threat", `Roll d100${plus(risk)}.`),
      vehicle.length > 0 && eventVehicles(namedIn(vehicle, game.vehicles, checks), game),
      fact(
        `At ${numeral(at)} or more`,
        `Each living member needs ${numeral(dc)} on d100 + Endurance, or takes a poison wound of ${narrator.say(wound)}. Nothing mends it, and it ends after ${counted(lasts, "day")}.`,
      ),
    ],
    results: { bad: "It turns out badly" },
  };
}

export function gainInWords(point: keyof Rules["point"], rules: Rules): string {
  return `${numeral(rules.point[point])} − its rank − (the skill ÷ the gap between its rank and ${numeral(rules.rankPivot)}), rounded down at the end and never below 0`;
}

export function rewardWords({ point }: Values<typeof rewardFields>, { game }: Narrator<Zsf>): StepWords {
  const text = `The skill that each living member trains rises by ${gainInWords(point, game.rules)}.`;
  return { kind: "Reward", facts: [fact(`One ${point} point`, text)] };
}

export const lootWords = {
  search: ({ dc }: { dc: number }, { game }: Narrator<Zsf>): string =>
    `Something is there if your d100 is ${numeral(game.rules.lootAt)} or more. The best looter among the standing finds it with ${numeral(dc)} or more on d100 + Looting. The looter's natural 100 always finds something.`,
  item({ medkits, ammo, repair, weapon }: Values<typeof findFields>, narrator: Narrator<Zsf>): Saying {
    if (weapon !== undefined) {
      const found = narrator.gearOf(weapon) as Weapon;
      const { text, parts } = weaponInWords(found, null, narrator);
      return { text: `${found.name}, for the best looter. ${text}`, parts };
    }
    const count = narrator.count((medkits ?? ammo ?? repair) as Expression);
    if (medkits !== undefined) return { text: `${count} ${count === "1" ? "medkit" : "medkits"}.`, parts: [] };
    const text =
      ammo === undefined
        ? `Repairs: ${count} damage off each vehicle that is not wrecked, and any stall ends.`
        : `Ammunition: ${count} more for each living member's first weapon with limited uses.`;
    return { text, parts: [] };
  },
};

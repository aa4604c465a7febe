/** Stat blocks and the rules in brief, for a handout. */
import {
  capitalised,
  type Fact,
  fact,
  figure,
  howMany,
  type Narrator,
  numeral,
  type Some,
  type SystemWords,
  sentence,
  Uses,
} from "../../../engine/index.js";
import { hpInWords } from "../../hit-points.js";
import { ABILITIES, type Spec } from "../keys/fields.js";
import { Die } from "../keys/ladder.js";
import type { EnemyBreed } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import type { Survivor } from "../state/survivor.js";
import { itemInWords } from "./items.js";

const BOUGHT: Readonly<Record<string, string>> = { hp: "a hit point", mv: "a point of movement" };
const INITIATIVE = {
  each: "each foe its bite die",
  group: "foes of one name their bite die, once for all who arrive together",
  all: "foes who arrive together their largest bite die, once for all",
};

export const words: Partial<SystemWords<Spec, Squad, Survivor, EnemyBreed>> = {
  member({ character, stuff: { starting } }, narrator) {
    const { fallAt, deathAtHealths, ordinaryWeapon } = narrator.game.rules;
    const { health, mv, xp, advance } = character;
    const hp = hpInWords(character.hp, narrator);
    const items = starting.filter(({ uses }) => uses !== 0);
    const isAlwaysArmed = items.some(
      ({ kind, uses, when }) => kind === "weapon" && uses === Uses.Unlimited && when === null,
    );
    const purchases = advance.map((each) => BOUGHT[each] ?? `a step of ${capitalised(each)}`);
    return {
      facts: [
        ...ABILITIES.map((ability) => figure(capitalised(ability), `d${character[ability]}`)),
        hp.fact,
        figure("Dead at", fallAt - deathAtHealths * health),
        figure("Movement", mv),
        xp > 0 && figure("Experience", xp),
        ...items.map((item) => {
          const { text, parts } = itemInWords(item, narrator);
          return fact(item.name, text, parts);
        }),
        !isAlwaysArmed && fact("Without a weapon", `d${ordinaryWeapon} damage.`),
        advance.length > 0 && fact("Buys at rests", sentence(purchases, ", then ")),
      ],
      tracks: [hp.track, ...items.map(({ name, uses }) => uses !== Uses.Unlimited && { label: name, boxes: uses })],
    };
  },
  foe(breed, narrator) {
    const { difficulty, bite, damage, mv, armour, living, soft } = breed;
    const hp = hpInWords(breed.hp, narrator);
    const harm = damage === null ? `d${bite}` : narrator.count(damage.expression);
    const attack = `Hits on ${numeral(narrator.game.rules.hitOn)} or more on a d${bite}, for ${harm} damage`;
    return {
      facts: [
        figure("Kind", living ? "living" : "zombie"),
        figure("Difficulty", difficulty),
        hp.fact,
        figure("Movement", mv),
        armour !== Die.None && figure("Armour", `d${armour}`),
        living ? fact("Attack", `${attack}. It does not infect.`) : fact("Bite", `${attack}.`),
        !living && !soft && fact("Head shots", "They cannot kill it."),
      ],
      tracks: [hp.track],
    };
  },
  tactics: ({ healBelow, headshots }) => [
    `uses its medicine instead when someone is below ${howMany(healBelow, "hit point")}`,
    headshots ? "aims for the head whenever that can hit" : "never aims for the head",
  ],
  targets: { weakest: "the target with the fewest hit points", strongest: "the target with the largest Survival die" },
  primer,
};

function primer({ rules, party }: Spec, { foesPickEvenly }: Narrator): Some<Fact> {
  const { d14, d16, d18 } = rules.evenBonus;
  return [
    fact(
      "Dice",
      `The steps are d4, d6, d8, d10, d12, d14, d16 and d18. The last three are a d12 that adds ${d14}, ${d16} or ${d18} to an even result. A roll passes at or above its difficulty. Below d4 it cannot be tried. Where a rule gives a creature a modifier, its die to hit moves that many steps.`,
    ),
    fact(
      "Initiative",
      `Once a ${rules.initiativePer}, members roll Survival, and ${INITIATIVE[rules.initiative]}. The highest acts first, and the party wins ties.`,
    ),
    fact(
      "A member attacks",
      `Roll Survival against the foe's difficulty. A hit deals a roll of the best weapon, less a roll of the foe's armour. Hit or miss, it takes a use. Armour lessens only attacks. A head shot is rolled ${howMany(rules.headshotSteps, "step")} lower, and kills a zombie.`,
    ),
    fact(
      "A foe attacks",
      `It picks a ${foesPickEvenly ? "random " : ""}${rules.foeTargets} member or ally. Damage is a fresh roll, less a roll of the best armour. Whoever a zombie hurts rolls Health against the damage, and is infected on a failure. The infected turn, and are dead, after ${howMany(rules.turnDays, "day")}.`,
    ),
    fact(
      "Falling",
      `At ${numeral(rules.fallAt)} hit points or less a member is fallen, and cannot act until healed above that.`,
    ),
    fact(
      "Flight",
      "Each foe whose movement is at least the slowest standing member's attacks once. The fallen are left behind, and die.",
    ),
    fact(
      "Rest",
      `Medicine goes to those below ${rules.restHealPercent} % of their hit points. Each day of rest heals ${howMany(rules.hpPerDay, "hit point")}.`,
    ),
    party.some(({ advance }) => advance.length > 0) &&
      fact(
        "Experience",
        `A zombie is worth ${numeral(rules.xpPerHp)} for each of its hit points, to ${rules.xpGoesTo === "killer" ? "its killer" : "each standing member"}. A step of an ability costs ${numeral(rules.abilityCost)} × the new die's size, a hit point ${numeral(rules.hpCost)}, and a point of movement ${numeral(rules.mvCost)}. A step of Health brings ${howMany(rules.hpPerHealthStep, "hit point")}.`,
      ),
  ];
}

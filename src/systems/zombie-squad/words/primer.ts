/** The rules in brief, for a handout. Those that nothing in the scenario calls for are left out. */
import {
  counted,
  type Fact,
  fact,
  type InPlay,
  type Narrator,
  numeral,
  paragraph,
  type RulesInPlay,
  type Some,
  targetsInWords,
} from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import type { EnemyBreed } from "../state/foes.js";
import type { Squad } from "../state/squad.js";
import type { Item } from "../state/stuff.js";

const INITIATIVE = {
  each: "each foe its bite die",
  group: "foes of one name their bite die, once for all who arrive together",
  all: "foes who arrive together their largest bite die, once for all",
};

/** Which parts of the rulebook the scenario calls for. */
export function topicsOf({ scenario, breeds, equipment, members, powers }: InPlay<Spec>) {
  const foes = breeds as EnemyBreed[];
  const items = equipment as Item[];
  const zombies = foes.some(({ living }) => !living);
  return {
    zombies,
    infection: zombies || powers.infects,
    medicine: items.some(({ isMedicine }) => isMedicine),
    areas: items.some(({ aoe }) => aoe > 1),
    headshots: members.some(({ tactics }) => tactics.headshots ?? scenario.tactics.headshots),
  };
}

export function rulesInPlay(inPlay: InPlay<Spec>): RulesInPlay {
  const { hasStep, hasDays, hasRestDays } = inPlay;
  const { zombies, infection, medicine } = topicsOf(inPlay);
  return {
    turnDays: infection && hasDays,
    medicineUses: medicine,
    restHealPercent: medicine && hasStep("rest"),
    hpPerDay: hasRestDays,
    xpGoesTo: zombies,
  };
}

export function primer({ rules, party }: Spec, narrator: Narrator<Squad, Spec>): Some<Fact> {
  const { foesPickEvenly, hasStep, hasDays, hasRestDays, mayFlee, powers } = narrator;
  const { zombies, infection, medicine, areas, headshots } = topicsOf(narrator);
  const { d14, d16, d18 } = rules.evenBonus;
  const treats = medicine && hasStep("rest");
  const fight = [
    fact(
      "Initiative",
      `Once a ${rules.initiativePer}, members roll Survival, and ${INITIATIVE[rules.initiative]}. The highest acts first, and the party wins ties.`,
    ),
    paragraph("A member attacks", [
      "Its usual turn is one attack: Survival against the foe's difficulty. A hit deals a roll of its weapon with the largest die, less a roll of any armour that the foe has. Hit or miss, it takes a use. A foe dies at 0 hit points.",
      areas && "An area reaches the chosen foe, and then others from the first on. Roll damage for each that is hit.",
    ]),
    headshots &&
      fact(
        "Head shots",
        `One is rolled ${counted(rules.headshotSteps, "step")} lower. A hit kills a zombie, whatever its armour.`,
      ),
    fact(
      "A foe attacks",
      `Its usual turn is one attack, on a ${foesPickEvenly ? "random " : ""}member or ally who is ${targetsInWords(rules.foeTargets)}, picked anew each time. Damage is a fresh roll, less a roll of the best armour.`,
    ),
  ];
  return [
    paragraph("Dice", [
      `The steps are d4, d6, d8, d10, d12, d14, d16 and d18. The last three are a d12 that adds ${d14}, ${d16} or ${d18} to an even result. A roll passes at or above its difficulty. Below d4 it cannot be tried.`,
      powers.modifies && "A creature's modifier moves its die to hit by that many steps, and not its damage.",
    ]),
    ...(hasStep("fight") ? fight : []),
    powers.damages && fact("Other harm", "No armour lessens the damage of a special rule, and it does not infect."),
    infection &&
      paragraph("Infection", [
        zombies && "Whoever a zombie's bite hurts rolls Health against the damage, and is infected on a failure.",
        hasDays
          ? `An infected member turns, and is dead, after ${counted(rules.turnDays, "day")}. Medicine is no cure.`
          : "No day passes in this game, so nobody turns.",
      ]),
    paragraph("Falling", [
      `At ${numeral(rules.fallAt)} hit points or less a member is fallen, and cannot act until healed above that.`,
      (medicine || powers.heals || hasRestDays) && "Healing stops at full hit points.",
    ]),
    medicine &&
      fact(
        "Medicine",
        "In place of attacking, its carrier spends a use on whoever has the fewest hit points, itself or the fallen too. Stuff never changes hands, and is dropped once it is used up.",
      ),
    hasStep("loot") &&
      fact("Carrying", `A member carries at most ${counted(rules.maxStuff, "item")}, and drops none for a find.`),
    mayFlee &&
      fact(
        "Flight",
        "Each foe whose movement is at least the slowest standing member's attacks one of those standing, once. The fallen are left behind, and die.",
      ),
    (treats || hasRestDays) &&
      paragraph("Rest", [
        treats &&
          `While a member is below ${rules.restHealPercent} % of its hit points, the best medicine of those standing goes to the one of them with the fewest.`,
        hasRestDays && `Each day of rest heals ${counted(rules.hpPerDay, "hit point")}.`,
      ]),
    hasStep("rest") &&
      party.some(({ advance }) => advance.length > 0) &&
      fact(
        "Experience",
        `A zombie is worth ${numeral(rules.xpPerHp)} for each of its hit points, to ${rules.xpGoesTo === "killer" ? "its killer" : "each standing member"}. A step of an ability costs ${numeral(rules.abilityCost)} × the new die's size, a hit point ${numeral(rules.hpCost)}, and a point of movement ${numeral(rules.mvCost)}. A step of Health brings ${counted(rules.hpPerHealthStep, "hit point")}.`,
      ),
  ];
}

export function onMaps(inPlay: InPlay<Spec>): Some<Fact> {
  const { areas, medicine } = topicsOf(inPlay);
  const surprises = inPlay.stepsOf<{ surprise: boolean }>("fight").some(({ surprise }) => surprise);
  return [
    areas && fact("Area weapons", "One reaches only the zone of the chosen foe."),
    medicine && fact("Treating", "A member uses the best of its medicines that reaches the patient."),
    surprises && fact("Surprise at a distance", "Each foe attacks the first surprised member in its range, if any."),
    inPlay.mayFlee && fact("Flight at a distance", "A foe that gives chase attacks only one who is in its range."),
  ];
}

/** Every number in ZSF's rules. */
import {
  amount,
  choice,
  count,
  LIMITS,
  list,
  mapRule,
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
import { HOLDS, PERKS } from "./terms.js";

/** Anything on the d100's scale, where designers think in fives. */
export const points = whole({ min: -LIMITS.stat, step: 5 });
export const size = whole({ step: 5 });

function holdRow(hold: string, dodge: number, attack: number, escapes: number, other: number) {
  const rolls = { dodge: "dodges", attack: "attack rolls", escape: "rolls to escape", other: "other rolls" };
  return section(
    printedTable(size, { dodge, attack, escape: escapes, other }, (roll) => `taken off ${rolls[roll]} while ${hold}`),
    `the penalties while ${hold}`,
  );
}

function healingRow(row: string, at: number, heals: number) {
  return section(
    {
      at: printed(points, at, `the total from which a treatment is ${row}`),
      points: printed(size, heals, `what a ${row} treatment heals`),
    },
    `a ${row} treatment`,
  );
}

export const GUN_RANGE = 3;

const woundRules = {
  wound: section(
    {
      blunt: ruling(count, 5, "the wound of a blunt weapon"),
      blade: ruling(count, 10, "the wound of a blade"),
      gun: ruling(count, 10, "the wound of a gun"),
      relic: ruling(count, 5, "the wound of a relic gun"),
      spell: ruling(count, 10, "the wound of a spell"),
      bite: ruling(count, 5, "the wound of a bite"),
    },
    "the size of a wound",
  ),
  traitWound: section(
    printedTable(count, { "high-powered": 5, explosive: 10, enchanted: 5 }, (trait) => `what ${trait} adds to a wound`),
    "traits' extra wounds",
  ),
  fistLethality: ruling(points, 100, "the lethality of fists"),
  grappleLethality: printed(points, 100, "the lethality of a zombie's grapple"),
  biteLethality: printed(points, 50, "the lethality of a zombie's bite"),
  strengthDivisor: printed(
    positive,
    2,
    "Strength divided by this lowers the lethality of grapples, bites, blunt weapons and blades",
  ),
  enduranceDivisor: ruling(positive, 2, "Endurance divided by this adds to lethality resistance"),
  infectionDivisor: printed(positive, 2, "a bite infects past resistance plus its lethality divided by this"),
  mortalWounds: section(
    {
      pcFallsAt: printed(positive, 1, "mortal wounds at which a PC falls"),
      pcDiesAt: printed(positive, 3, "mortal wounds at which a PC dies"),
      npcFallsAt: printed(positive, 1, "mortal wounds at which an NPC falls"),
      npcDiesAt: printed(positive, 2, "mortal wounds at which an NPC dies"),
      foeDiesAt: printed(positive, 1, "mortal wounds at which a foe without a mortality dies"),
      bossExtra: printed(count, 2, "further mortal wounds that a boss takes"),
    },
    "mortal wounds",
  ),
  calledShot: section(
    {
      defence: printed(size, 20, "what the defender gains against a called shot"),
      divisor: printed(positive, 2, "the better of Precision and Strength, divided by this, lessens that gain"),
      wound: printed(count, 5, "how much worse a called shot's wound is"),
    },
    "called shots",
  ),
  foeAoeAt: ruling(positive, 3, "valid targets that a foe needs to use an area weapon"),
  gunRange: mapRule(count, GUN_RANGE, "on a map, the range of a gun or a spell unless given"),
};

const zombieRules = {
  growthPerLevel: printed(count, 5, "what a level adds to each skill of its growth step"),
  levelsPerPerk: ruling(count, 10, "levels for each random extra perk; 0 for none"),
  perkPool: ruling(
    list(choice(PERKS)),
    ["swarm", "large", "dual-wield", "plague-spreader", "omnomnom"],
    "the perks that extra perks are drawn from",
  ),
  swarm: section(
    printedTable(
      count,
      { zombie: 5, leader: 5, zombossie: 10 },
      (who) =>
        `swarm's attack bonus for each other ${who === "zombie" ? "zombie with the same target" : `${who} on the field`}`,
    ),
    "the swarm perk",
  ),
  guardPercent: ruling(percent, 50, "the chance that another zombie takes an attack meant for a zombossie"),
  largeSlots: printed(positive, 2, "slots of an area attack that a large zombie uses"),
  largeDivisor: printed(positive, 25, "Endurance for each further slot that a large zombie uses"),
  omnomnomSpeed: printed(whole({ min: 1, max: 1_000 }), 2, "grapples and bites in the turn of a zombie with omnomnom"),
  dualWieldSpeed: printed(whole({ max: 1_000 }), 1, "speed that dual-wield adds"),
  plagueSlots: printed(count, 2, "targets that a plague-spreader bursts over"),
  plagueDivisor: printed(positive, 5, "Infection for each further target of the burst"),
  plagueElementSlots: printed(count, 5, "fewer targets if the killing weapon has an element"),
  virusDc: ruling(points, 30, "the DC, plus the zombie's Infection, of resisting a burst"),
  biteAt: ruling(choice(HOLDS), "grappled", "the hold from which zombies bite instead of grappling"),
  hold: section(
    {
      braced: holdRow("braced", 0, 0, 0, 0),
      grappled: holdRow("grappled", 25, 0, 0, 0),
      pinned: holdRow("pinned", 25, 25, 10, 0),
      lockdown: holdRow("in lockdown", 50, 50, 25, 50),
    },
    "the hold table",
  ),
  breakFreeAt: printed(size, 50, "the margin of an escape that frees a member from any hold"),
};

const moraleRules = {
  moralePercent: ruling(
    percent,
    50,
    "the percent of a fight's humans who must be dead, gone or shaken to demoralise them",
  ),
  shakenAt: ruling(whole({ min: 1, step: 5 }), 20, "wound points at which a human is shaken"),
  moraleDc: ruling(points, 50, "the DC, plus the side's best Persuasion, of a demoralised human's check to stay"),
};

const magicRules = {
  favourBonus: printed(size, 10, "what a spell gains when the fight favours its element"),
  manaLockRounds: printed(amount, "1d6+1", "rounds without spells after a natural 1"),
  burstEffect: printed(whole({ min: 1, max: 1_000 }), 3, "how many times a spell takes effect on a natural 100"),
  burstCost: printed(whole({ max: 1_000 }), 2, "how many times a spell is paid for on a natural 100"),
  knockoutBelow: printed(points, 70, "Mana + Endurance below this knocks the caster out after a burst"),
  dizzyBelow: printed(points, 100, "Mana + Endurance below this makes the caster dizzy after a burst"),
  dizzyPenalty: ruling(size, 10, "what dizziness takes off every roll"),
};

const vehicleRules = {
  vehicleDefence: printed(whole({ min: 1, step: 5 }), 50, "a vehicle's defence before its bonus"),
  vehicleEnduranceDivisor: printed(positive, 2, "a vehicle's endurance is its defence divided by this"),
  vehicleEndurance: ruling(
    choice(["pool", "threshold"]),
    "pool",
    "endurance soaks up the first damage, or stops each margin that does not pass it",
  ),
  antiArmorPenalty: printed(size, 25, "taken off a vehicle's defence against anti-armor"),
  explosivePenalty: printed(size, 25, "taken off a vehicle's defence against explosives, unless it is blastProof"),
  vehicleBonus: section(
    {
      car: ruling(size, 0, "a car's bonus unless given"),
      rugged: ruling(size, 20, "a rugged vehicle's bonus unless given"),
      armored: ruling(size, 30, "an armored vehicle's bonus unless given"),
      military: ruling(size, 60, "a military vehicle's bonus unless given"),
    },
    "each class's default bonus",
  ),
  allowedBonus: section(
    {
      carLeast: printed(size, 0, "the least bonus that may be given to a car"),
      carMost: printed(size, 15, "the most bonus that may be given to a car"),
      ruggedLeast: printed(size, 20, "the least bonus that may be given to a rugged vehicle"),
      armoredLeast: printed(size, 30, "the least bonus that may be given to an armored vehicle"),
      militaryLeast: ruling(size, 30, "the least bonus that may be given to a military vehicle"),
    },
    "the bonus that each class allows",
  ),
  eventWound: ruling(count, 10, "the wound that an event's threat deals a vehicle"),
};

const healingRules = {
  healing: section(
    {
      steriliseAt: printed(points, 30, "the total from which a treatment sterilises"),
      fair: healingRow("fair", 50, 15),
      good: healingRow("good", 70, 20),
      great: healingRow("great", 100, 25),
    },
    "the healing table",
  ),
  elementBonus: section(
    printedTable(
      points,
      { earth: 5, order: 5, light: 10, water: 10, life: 15 },
      (element) => `what ${element} adds to a healing spell`,
    ),
    "healing by element",
  ),
  lightWound: printed(positive, 5, "the largest wound that is light, and where healing a larger one stops"),
  scar: section(
    printedTable(count, { first: 3, second: 1 }, (step) => `the ${step} size below that, on a wound's way to gone`),
    "the last sizes of a wound",
  ),
  mendPoints: ruling(positive, 5, "points that a step of recovery mends"),
  mendSteps: ruling(whole({ max: 1_000 }), 1, "steps that a wound mends in a day of rest"),
  sterileMendSteps: ruling(whole({ max: 1_000 }), 2, "steps that a sterilised wound mends in a day of rest"),
  mortalWoundsPerDay: ruling(count, 1, "mortal wounds that go in a day of rest"),
};

const rewardRules = {
  lootAt: ruling(points, 30, "the referee's d100 at which there is anything to find"),
  point: section(
    printedTable(
      count,
      { minor: 7, moderate: 9, major: 12, super: 16, epic: 21 },
      (point) => `the worth of a ${point} point`,
    ),
    "reward points",
  ),
  rank: section(
    printedTable(
      count,
      { minus: 3, equal: 4, plus: 5, doublePlus: 6, star: 7, plusStar: 8 },
      (rank) => `the number of the rank ${rank}`,
    ),
    "the ranks - = + ++ * +*",
  ),
  rankPivot: printed(count, 10, "a skill's level is divided by its rank's distance from this"),
};

export const rules = {
  ...sharedRules,
  encounters: encountersAs(printed),
  ...woundRules,
  ...zombieRules,
  ...moraleRules,
  ...magicRules,
  ...vehicleRules,
  ...healingRules,
  ...rewardRules,
};
export type Rules = Values<typeof rules>;

/** The rules in brief, for a handout. Those that nothing in the scenario calls for are left out. */
import {
  bonus,
  type Fact,
  fact,
  howMany,
  type Narrator,
  numeral,
  present,
  type Some,
  sentence,
} from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { HOLDS, Nature, Part, Skill } from "../keys/terms.js";
import type { Zsf } from "../state/game.js";
import type { EnemyBreed } from "../state/profile.js";
import type { Weapon } from "../state/weapons.js";
import { convoyRules, maySplit } from "./convoys.js";

export function primer({ rules, vehicles }: Spec, narrator: Narrator<Zsf>): Some<Fact> {
  const meets = (nature: Nature): boolean => (narrator.breeds as EnemyBreed[]).some((breed) => breed.nature === nature);
  const weapons = narrator.equipment as Weapon[];
  const { calledShot } = rules;
  const random = narrator.foesPickEvenly ? "random " : "";
  const getaway = maySplit(narrator.game)
    ? "All get away who are in a vehicle that still runs and has a driver. The rest board one while seats last: the standing first, and then the fallen are carried."
    : "From a vehicle that still runs, all get away.";
  return [
    fact(
      "Rolls",
      "Roll d100 + the skill, less the roller's wound points. A skill that is not listed is +0. A check passes at or above its number. A member's natural 100 earns a minor reward point in that skill. Where a rule gives a creature a modifier, that is added to its attacks.",
    ),
    fact(
      "Initiative",
      `Once a ${rules.initiativePer}, everyone rolls Agility. The highest acts first, and the party wins ties.`,
    ),
    fact(
      "An attack",
      `The defender rolls Agility, or counts 0 if fallen. The margin is the attack less that. Above 0 it deals the weapon's wound. Above lethality + the defender's resistance it is a mortal wound too. A foe picks a ${random}${rules.foeTargets} target, and keeps it while that one stands.`,
    ),
    fact("Other harm", "Damage from a task or a special rule is one wound of that size, and never mortal."),
    weapons.some(({ aoe }) => aoe > 1) &&
      fact(
        "Areas",
        `One attack roll, and a defence for each target. A foe needs ${howMany(rules.foeAoeAt, "target")} to use one.`,
      ),
    weapons.some(({ aim = Part.Body }) => aim !== Part.Body) &&
      fact(
        "Called shots",
        `The defender gets ${bonus(calledShot.defence)}, less the better of the attacker's Precision and Strength ÷ ${calledShot.divisor}. The wound is ${numeral(calledShot.wound)} worse. An arm wound hinders only attacks, a leg wound only dodges, and a damaged engine stalls.`,
      ),
    meets(Nature.Zombie) && holds(rules),
    meets(Nature.Zombie) &&
      fact("Infection", `The infected turn, and are dead, after ${howMany(rules.turnDays, "day")}, unless cured.`),
    meets(Nature.Human) &&
      fact(
        "Morale",
        `Once ${rules.moralePercent} % of a fight's humans are dead, gone or at ${numeral(rules.shakenAt)} wound points, each begins its turn with Endurance against ${numeral(rules.moraleDc)} + the best Persuasion among the standing, and leaves on a failure.`,
      ),
    weapons.some(({ skill }) => skill === Skill.Mana) &&
      fact(
        "Spells",
        `On a natural 1 there is no effect or cost, and no spell for ${narrator.count(rules.manaLockRounds)} rounds. On a natural 100 there is ${rules.burstEffect} times the effect at ${rules.burstCost} times the cost; the caster then rolls Mana + Endurance, and for the rest of the fight is knocked out below ${numeral(rules.knockoutBelow)}, or at ${bonus(-rules.dizzyPenalty)} below ${numeral(rules.dizzyBelow)}.`,
      ),
    (vehicles.length > 0 || meets(Nature.Vehicle)) &&
      fact(
        "Vehicles",
        `A vehicle defends with d100 + its defence, less its wounds. ${rules.vehicleEndurance === "pool" ? "A hit deals the weapon's wound as damage, and damage past its endurance is wounds" : "A margin above its endurance deals the weapon's wound"}. It is wrecked when its wounds reach its defence.`,
      ),
    ...convoyRules(narrator.game),
    fact(
      "Flight",
      `${getaway} On foot, each foe rolls Athletics against a ${random}standing member or ally, and attacks once on a win. The fallen are left behind, and die.`,
    ),
    ...healing(rules),
  ];
}

function holds(rules: Rules): Fact {
  const rolls = { dodge: "dodges", attack: "attacks", escape: "escapes", other: "other rolls" } as const;
  const stages = HOLDS.map((name) => {
    const penalties = present(
      Object.entries(rolls).map(([roll, noun]) => {
        const penalty = rules.hold[name][roll as keyof typeof rolls];
        return penalty > 0 && `${bonus(-penalty)} on ${noun}`;
      }),
    );
    return { text: sentence([name, penalties.join(", ") || "no penalty"], ": "), parts: [] };
  });
  return fact(
    "Holds",
    `A zombie grapples, and bites once its target is fallen or the hold has reached “${rules.biteAt}”; but the holder grapples on while another zombie shares its target. Escaping takes a turn and Strength against Strength: a win loosens one stage, and a margin of ${numeral(rules.breakFreeAt)} frees. The stages:`,
    stages,
  );
}

function healing(rules: Rules): Fact[] {
  const { steriliseAt, fair, good, great } = rules.healing;
  const { lightWound, scar } = rules;
  const table = [fair, good, great].map(({ at, points }) => `${numeral(at)} heals ${numeral(points)}`).join(", ");
  return [
    fact(
      "Treatment",
      `At a rest each wound is treated once, by a healing spell or else by First aid and a medkit. A total of ${numeral(steriliseAt)} sterilises, ${table}. Healing cures a wound that was never above ${lightWound}. Any other stops at ${lightWound}, and then goes to ${scar.first}, to ${scar.second} and away.`,
    ),
    fact(
      "A day of rest",
      `Each wound but poison mends ${howMany(rules.mendSteps, "step")} of ${howMany(rules.mendPoints, "point")}, or ${numeral(rules.sterileMendSteps)} if sterilised. Each member loses ${howMany(rules.mortalWoundsPerDay, "mortal wound")}, and mana is full again.`,
    ),
  ];
}

/** The rules in brief, for a handout. Those that nothing in the scenario calls for are left out. */
import {
  bonus,
  counted,
  type Fact,
  fact,
  type InPlay,
  type Narrator,
  numeral,
  paragraph,
  present,
  type Some,
  sentence,
  targetsInWords,
} from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { HOLDS, Perk } from "../keys/terms.js";
import type { Zsf } from "../state/game.js";
import { CONVOYS, maySplit } from "./convoys.js";
import { gainInWords } from "./scenes.js";
import { type Topics, topicsOf } from "./topics.js";

export function primer({ rules }: Spec, narrator: Narrator<Zsf, Spec>): Some<Fact> {
  const { hasStep, hasDays, powers } = narrator;
  const topics = topicsOf(narrator);
  return [
    paragraph("Rolls", [
      "Roll d100 + the skill, less the roller's wound points. A skill that is not listed is +0. A check passes at or above its number. Fractions round down.",
      powers.modifies && "A creature's modifier is added to its attack rolls.",
    ]),
    fact(
      "A natural 100",
      `On any roll of a party member's, the skill rolled then rises by ${gainInWords("minor", rules)}. A rank is worth ${numeral(rules.rank.equal)}, unless its block gives another.`,
    ),
    ...(hasStep("fight") ? fighting(rules, topics, narrator) : []),
    fact("Falling", "One who has fallen takes no turn. A foe never falls: it fights on until it dies."),
    (powers.damages || hasStep("task")) &&
      fact(
        "Other harm",
        "Damage from a task or a special rule is one wound of that size. It is not dodged, and is never mortal.",
      ),
    powers.heals &&
      fact(
        "Other healing",
        `A special rule takes points off the wounds${butPoison(topics)}, the largest first. It heals no mortal wound.`,
      ),
    topics.infection &&
      fact(
        "Infection",
        hasDays
          ? `An infected member turns, and is dead, after ${counted(rules.turnDays, "day")}, unless cured.`
          : "No day passes in this game, so nobody turns.",
      ),
    topics.spells &&
      fact(
        "Spells",
        `On a natural 1 there is no effect or cost, and no spell for the rest of the round and ${narrator.count(rules.manaLockRounds)} more, within the fight. On a natural 100 it takes effect ${rules.burstEffect} times, at ${rules.burstCost} times the cost; the caster then rolls Mana + Endurance, and for the rest of the fight is knocked out, as if fallen, below ${numeral(rules.knockoutBelow)}, or at ${bonus(-rules.dizzyPenalty)} below ${numeral(rules.dizzyBelow)}.`,
      ),
    topics.vehicles &&
      fact(
        "Vehicles",
        `A vehicle defends with d100 + its defence, less its wounds. ${rules.vehicleEndurance === "pool" ? "A hit deals the weapon's wound as damage, and damage past its endurance is wounds" : "A margin above its endurance deals the weapon's wound"}. Lethality means nothing to it. It is wrecked when its wounds reach its defence, which hurts nobody inside.`,
      ),
    maySplit(narrator.game) && CONVOYS,
    narrator.mayFlee && flight(topics, narrator),
    topics.treatment && treatment(rules, topics, hasStep("rest")),
    narrator.hasRestDays && recovery(rules, topics),
  ];
}

function fighting(rules: Rules, topics: Topics, { foesPickEvenly, scenario }: Narrator<Zsf, Spec>): Some<Fact> {
  const { calledShot } = rules;
  return [
    fact(
      "Initiative",
      `Once a ${rules.initiativePer}, everyone rolls Agility. The highest acts first, and the party wins ties.`,
    ),
    fact(
      "A usual turn",
      `One attack, with the first weapon that it can use; more only if its block says so. Each takes a use, hit or miss. A foe picks a ${foesPickEvenly ? "random " : ""}member or ally who is ${targetsInWords(rules.foeTargets)}, and keeps that target while it stands.`,
    ),
    fact(
      "An attack",
      "The defender rolls Agility, or counts 0 if fallen. The margin is the attack less that. Above 0 it deals the weapon's wound. Above lethality + the defender's resistance it is a mortal wound too.",
    ),
    topics.areas &&
      paragraph("Areas", [
        "One attack roll, and a defence for each target: the chosen one, and then others from the first on.",
        topics.foeAreas && `A foe needs ${counted(rules.foeAoeAt, "target")} to use one.`,
      ]),
    (topics.aimsAtLimbs || topics.aimsAtEngines) &&
      paragraph("Called shots", [
        `The defender gets ${bonus(calledShot.defence)}, less the better of the attacker's Precision and Strength ÷ ${calledShot.divisor}, but not below 0. The wound is ${numeral(calledShot.wound)} worse.`,
        topics.aimsAtLimbs &&
          "An arm wound hinders only attacks, and a leg wound only dodges. Against a vehicle such a shot is an ordinary one.",
        topics.aimsAtEngines &&
          "A damaged engine stalls: until a repair, the vehicle avoids nothing and carries nobody away. Against a creature such a shot is an ordinary one.",
      ]),
    topics.zombies &&
      paragraph("Zombies", [
        `A zombie grapples, and bites instead once its target is fallen or the hold has reached “${rules.biteAt}”; but the holder grapples on, up to lockdown, while another zombie shares its target.`,
        topics.armedZombies && "One with weapons uses those, unless its target is fallen or held so fast.",
        scenario.vehicles.length > 0 && "It attacks a vehicle with its bite.",
      ]),
    topics.zombies && holds(rules),
    topics.morale &&
      fact(
        "Morale",
        `Once ${rules.moralePercent} % of a fight's humans are dead, gone or at ${numeral(rules.shakenAt)} wound points, each begins its turn with Endurance against ${numeral(rules.moraleDc)} + the best Persuasion among the standing, and leaves on a failure.`,
      ),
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
    `Each grapple that hits moves the hold one stage, and makes that zombie the holder. One who is held attacks its holder. Escaping takes a turn and Strength against Strength: a win loosens one stage, and a margin of ${numeral(rules.breakFreeAt)} frees. A hold ends when the holder dies, the victim falls or the fight ends. The stages:`,
    stages,
  );
}

function flight({ zombies, hasPerk }: Topics, { game, foesPickEvenly }: Narrator<Zsf>): Fact {
  return paragraph("Flight", [
    zombies && "Holds end.",
    game.vehicles.length > 0 &&
      (maySplit(game)
        ? "All get away who are in a vehicle that still runs and has a driver. The rest board one while seats last: the standing first, and then the fallen are carried."
        : "From a vehicle that still runs, all get away."),
    `Each foe${hasPerk(Perk.Zombossie) ? " but a zombossie" : ""} rolls Athletics against a ${foesPickEvenly ? "random " : ""}member or ally who is standing and on foot, and attacks once on a win.`,
    zombies && "A zombie bites, with no bonus for a swarm.",
    "The fallen who are on foot are left behind, and die.",
  ]);
}

function treatment(rules: Rules, topics: Topics, hasRest: boolean): Fact {
  const { medkits, healingSpells, treatsInFights } = topics;
  const { steriliseAt, fair, good, great } = rules.healing;
  const { lightWound, scar } = rules;
  const table = [fair, good, great].map(({ at, points }) => `${numeral(at)} heals ${numeral(points)}`).join(", ");
  const means = present([
    healingSpells && "a healing spell",
    medkits && "the best First aid among the standing and a medkit, which is spent whatever the roll",
  ]);
  return paragraph("Treatment", [
    `It takes ${means.join(", or else ")}.`,
    hasRest && `At a rest each wound${butPoison(topics)} is treated once, the largest first.`,
    treatsInFights &&
      "In a fight, one who is not held may spend its turn, with its own skill, on the largest wound of whoever is worst hurt.",
    `A total of ${numeral(steriliseAt)} sterilises, ${table}. Healing cures a wound that was never above ${lightWound}. Any other stops at ${lightWound}, and then goes to ${scar.first}, to ${scar.second} and away.`,
  ]);
}

/** Names an event's poison as such, since a special rule may be called poison too, and its wounds mend as usual. */
function butPoison({ events }: Topics): string {
  return events ? " (but not an event's poison)" : "";
}

function recovery(rules: Rules, topics: Topics): Fact {
  const { lightWound, scar } = rules;
  return paragraph("A day of rest", [
    `Each wound${butPoison(topics)} mends ${counted(rules.mendSteps, "step")}${topics.treatment ? `, or ${numeral(rules.sterileMendSteps)} if sterilised` : ""}.`,
    `A step takes off ${counted(rules.mendPoints, "point")}, but stops at ${lightWound}; from there it goes to ${scar.first}, to ${scar.second} and away.`,
    `Each member loses ${counted(rules.mortalWoundsPerDay, "mortal wound")}, and stands once it has too few to fall.`,
    topics.spells && "Mana is full again.",
  ]);
}

/** ZSF's rulings on range and moving. */
export function onMaps(inPlay: InPlay<Spec>): Some<Fact> {
  const { zombies, areas, medkits, hasPerk } = topicsOf(inPlay);
  return [
    paragraph("Who is in reach", [
      "A foe gives up a target that is out of its range, and picks again.",
      areas && "An area weapon reaches only the zone of the chosen target.",
      medkits && "In a fight, a medkit reaches only its user's zone.",
      hasPerk(Perk.Zombossie) && "A zombossie is guarded only by zombies in its zone.",
      hasPerk(Perk.PlagueSpreader) && "A plague-spreader bursts only over its own zone.",
      inPlay.mayFlee && "A foe that gives chase attacks only one who is in its range.",
    ]),
    zombies &&
      fact(
        "Moving in a hold",
        "Neither the one who is held nor its holder moves. A rule that parts them ends the hold.",
      ),
    inPlay.scenario.vehicles.length > 0 &&
      fact(
        "Moving with vehicles",
        "Members board only vehicles in their zone, which they may do on arriving there. Those inside go where the vehicle goes, and no rule moves them. While the vehicles are moving, the driver's moves are the vehicle's.",
      ),
  ];
}

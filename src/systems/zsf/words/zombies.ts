/** What a zombie's stat block has that no other's does. */
import {
  bonus,
  capitalised,
  counted,
  type Fact,
  fact,
  inARow,
  numeral,
  plus,
  present,
  type RangeInWords,
  type Some,
} from "../../../engine/index.js";
import type { Rules } from "../keys/rules.js";
import { Perk, type PerkName, perkNames, Skill } from "../keys/terms.js";
import type { Enemy } from "../state/combatants.js";
import type { Topics } from "./topics.js";

export function neverAttacks({ breed }: Enemy): boolean {
  return (breed.perks & Perk.Zombossie) !== 0;
}

export function zombieFacts(zombie: Enemy, rules: Rules, topics: Topics, rangeOf: RangeInWords): Some<Fact> {
  const { perks, extraPerks } = zombie.breed;
  const own = perkNames(perks);
  const mayDraw = (perk: PerkName): boolean =>
    !own.includes(perk) && (perk !== "zombossie" || own.includes("swarm") || rules.perkPool.includes("swarm"));
  const pool = extraPerks === 0 ? [] : [...new Set(rules.perkPool)].filter(mayDraw);
  const drawn = pool.map((perk) => ({
    text: `${perkTitle(perk)}: ${perkInWords(perk, zombie, rules, topics) || "Nothing, for this zombie in this game."}`,
    parts: [],
  }));
  return [
    !neverAttacks(zombie) && unarmedAttack(zombie, rules, rangeOf),
    ...own.map((perk) => {
      const text = perkInWords(perk, zombie, rules, topics);
      return text !== false && fact(perkTitle(perk), text);
    }),
    pool.length > 0 &&
      fact("Extra perks", `Each has ${numeral(Math.min(extraPerks, pool.length))} of these, drawn at random:`, drawn),
  ];
}

function unarmedAttack(zombie: Enemy, rules: Rules, rangeOf: RangeInWords): Fact {
  const { grapple, bite, perks, profile } = zombie.breed;
  const attack = `Attack d100${plus(zombie.skills[Skill.Attack])}`;
  const lethality = bite.lethalityWith(zombie.might);
  const count = (perks & Perk.Omnomnom) === 0 ? 1 : rules.omnomnomSpeed;
  const [grappleRange, biteRange] = [grapple, bite].map(rangeOf).map((range) => (range ? `, ${range}` : ""));
  const ways = [
    `Grapple: ${attack}, lethality ${numeral(grapple.lethalityWith(zombie.might))}${grappleRange}. A hit tightens the hold. It deals no wound, but can be mortal.`,
    `Bite: ${attack}, lethality ${numeral(lethality)}, wound ${numeral(bite.wound)}${biteRange}. A hit infects if its margin is above resistance${plus(Math.floor(lethality / rules.infectionDivisor))}.`,
  ];
  return fact(
    profile.weapons.length > 0 ? "Against the fallen or held" : "Usual turn",
    count === 1 ? "One attack, a grapple or a bite:" : `${numeral(count)} attacks, each a grapple or a bite:`,
    ways.map((text) => ({ text, parts: [] })),
  );
}

function perkTitle(perk: PerkName): string {
  return capitalised(perk.replace("-", " "));
}

/** False for a perk that can make no difference in this scenario. */
function perkInWords(perk: PerkName, zombie: Enemy, rules: Rules, { hasPerk, areas }: Topics): string | false {
  const { skills, breed } = zombie;
  const { swarm } = rules;
  const attacks = !neverAttacks(zombie);
  const share = (skill: Skill, divisor: number): number => Math.floor(skills[skill] / divisor);
  switch (perk) {
    case "swarm": {
      const bonuses = present([
        `${bonus(swarm.zombie)} for each other zombie with the same target`,
        hasPerk(Perk.Leader) && `${bonus(swarm.leader)} for each other leader`,
        hasPerk(Perk.Zombossie) && `${bonus(swarm.zombossie)} for each zombossie`,
      ]);
      return attacks && `Its attacks get ${inARow(bonuses)}.`;
    }
    case "leader":
      return hasPerk(Perk.Swarm) && "It adds to the attacks of others that swarm, and not to its own.";
    case "zombossie":
      return `It never attacks. An attack on it has a ${rules.guardPercent} % chance of going to the first zombie that is no zombossie.`;
    case "large":
      return (
        (areas || hasPerk(Perk.PlagueSpreader)) &&
        `It counts as ${counted(Math.max(1, rules.largeSlots + share(Skill.Endurance, rules.largeDivisor)), "target")} of an area or a burst.`
      );
    case "omnomnom":
      return attacks && `It grapples or bites ${counted(rules.omnomnomSpeed, "time")} a turn, in all.`;
    case "dual-wield":
      return (
        attacks &&
        breed.profile.weapons.length >= 2 &&
        `With a weapon, it makes ${counted(rules.dualWieldSpeed, "more attack")} a turn.`
      );
    case "plague-spreader":
      return `As it dies it bursts over ${counted(Math.max(0, rules.plagueSlots + share(Skill.Infection, rules.plagueDivisor)), "random creature")}, foes included and unharmed, or ${rules.plagueElementSlots} fewer if an element killed it. A member or an ally on foot who is caught needs ${numeral(rules.virusDc + skills[Skill.Infection])} on Endurance, or is infected.`;
  }
}

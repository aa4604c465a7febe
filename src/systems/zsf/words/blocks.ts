/** Stat blocks, for a handout. */
import {
  block,
  bonus,
  capitalised,
  exposureFigure,
  type Fact,
  fact,
  figure,
  howMany,
  inARow,
  type Narrator,
  numeral,
  plus,
  type Some,
  type StatBlock,
  type SystemWords,
  Uses,
} from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { NATURES, Nature, type PerkName, perkNames, SKILLS, Skill, skillNoun } from "../keys/terms.js";
import { type Attacker, Enemy, type Member } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { Chassis, EnemyBreed } from "../state/profile.js";
import type { Weapon } from "../state/weapons.js";
import { primer } from "./primer.js";
import { weaponInWords } from "./weapons.js";

const ALWAYS_SHOWN = [Skill.Attack, Skill.Agility, Skill.Strength];
const DAMAGE = { label: "Damage", boxes: 0 };

export const words: SystemWords<Spec, Zsf, Member, EnemyBreed> = {
  member(member, narrator) {
    const { facts, tracks } = fighterOf(member, narrator);
    const { fallsAt, train, ranks } = member.character;
    const hasRewards = member.inParty && narrator.hasStep("reward");
    return {
      facts: [
        ...facts,
        fact("Mortal wounds", `Falls at ${fallsAt}, and dies at ${member.profile.diesAt}.`),
        hasRewards &&
          fact("Trains", `${capitalised(skillNoun(SKILLS[train]))}, in which its rank is worth ${ranks[train]}.`),
      ],
      tracks: [{ label: "Wounds", boxes: 0 }, { label: "Mortal wounds", boxes: member.profile.diesAt }, ...tracks],
    };
  },
  foe(breed, narrator) {
    const foe = new Enemy(breed);
    const { facts, tracks } = fighterOf(foe, narrator);
    const { nature, level, chassis, profile } = breed;
    const kind = figure(
      "Kind",
      nature === Nature.Zombie ? `level ${numeral(level)} zombie` : NATURES[nature as number],
    );
    if (nature === Nature.Vehicle) {
      const driving =
        breed.moving &&
        fact("Moving", `It avoids an attack if d100${plus(foe.skills[Skill.Driving])} reaches the attack's total.`);
      return { facts: [kind, ...chassisFacts(chassis), ...facts, driving], tracks: [DAMAGE, ...tracks] };
    }
    return {
      facts: [
        kind,
        ...facts,
        figure("Dies at", howMany(profile.diesAt, "mortal wound")),
        ...(nature === Nature.Zombie ? zombieFacts(foe, narrator.game.rules) : []),
        nature === Nature.Human && breed.fearless && fact("Morale", "It never loses heart."),
      ],
      tracks: [
        { label: "Wounds", boxes: 0 },
        profile.diesAt > 1 && { label: "Mortal wounds", boxes: profile.diesAt },
        ...tracks,
      ],
    };
  },
  stores: ({ medkits, vehicles }, { game }) => [
    medkits > 0 && block("Medkits", [figure("Shared by the party", medkits)], [{ label: "Used", boxes: medkits }]),
    ...vehicles.map(({ name, seats, riders, exposure }, i) =>
      block(
        name,
        [
          figure("Kind", "vehicle"),
          ...chassisFacts(game.vehicles[i].hull.chassis),
          seats !== "unlimited" && figure("Seats", seats),
          exposureFigure(exposure),
          riders !== undefined && fact("Riders", `${inARow(riders) || "None of its own"}.`),
        ],
        [DAMAGE],
      ),
    ),
  ],
  tactics: ({ aoeAt, escapeAt, healAt }) => [
    `uses the first weapon that it can, and an area weapon only against ${numeral(aoeAt)} foes or more`,
    escapeAt === "never"
      ? "never tries to escape a hold"
      : `tries to escape once ${escapeAt === "lockdown" ? "in lockdown" : escapeAt}`,
    healAt === "never" ? "treats nobody during a fight" : `treats anyone with ${numeral(healAt)} wound points or more`,
  ],
  targets: { weakest: "the target with the most wound points", strongest: "the target with the highest Attack" },
  primer,
};

function chassisFacts({ defence, endurance, blastProof }: Chassis): Some<Fact> {
  return [
    figure("Defence", defence),
    figure("Vehicle endurance", endurance),
    blastProof && fact("Blast-proof", "Explosives take nothing off its defence."),
  ];
}

function fighterOf(fighter: Attacker, narrator: Narrator<Zsf>): StatBlock {
  const { profile, skills, nature } = fighter;
  const { weapons, fists, manaPool } = profile;
  const casts = weapons.some(({ skill }) => skill === Skill.Mana);
  const isSure = ({ ammo, cost, heals, aoe, when }: Weapon): boolean =>
    ammo === Uses.Unlimited && cost === 0 && !heals && aoe === 1 && when === null;
  const needsFists = !weapons.some(isSure) && (nature !== Nature.Zombie || weapons.length > 0);
  return {
    facts: [
      ...SKILLS.map(
        (name, skill) =>
          (skills[skill] !== 0 || ALWAYS_SHOWN.includes(skill)) &&
          figure(capitalised(skillNoun(name)), bonus(skills[skill])),
      ),
      nature !== Nature.Vehicle && figure("Resistance", fighter.resistance),
      casts && figure("Mana pool", manaPool),
      ...[...weapons, ...(needsFists ? [fists] : [])].map((weapon) => {
        const { text, parts } = weaponInWords(weapon, fighter, narrator);
        return fact(weapon === fists ? "Unarmed" : weapon.name, text, parts);
      }),
    ],
    tracks: [
      casts && { label: "Mana", boxes: 0 },
      ...weapons.map(({ name, ammo }) => ammo !== Uses.Unlimited && ammo > 0 && { label: name, boxes: ammo }),
    ],
  };
}

function zombieFacts(zombie: Enemy, rules: Rules): Some<Fact> {
  const { grapple, bite, perks, extraPerks } = zombie.breed;
  const attack = `Attack d100${plus(zombie.skills[Skill.Attack])}`;
  const lethality = bite.lethality - zombie.might;
  const own = perkNames(perks);
  const pool = extraPerks === 0 ? [] : [...new Set(rules.perkPool)].filter((perk) => !own.includes(perk));
  const drawn = pool.map((perk) => ({ text: `${perkTitle(perk)}: ${perkInWords(perk, zombie, rules)}`, parts: [] }));
  return [
    fact(
      "Grapple",
      `${attack}, lethality ${numeral(grapple.lethality - zombie.might)}. A hit tightens the hold, and deals no wound.`,
    ),
    fact(
      "Bite",
      `${attack}, lethality ${numeral(lethality)}, wound ${numeral(bite.wound)}. A hit infects if its margin is above resistance${plus(Math.floor(lethality / rules.infectionDivisor))}.`,
    ),
    ...own.map((perk) => fact(perkTitle(perk), perkInWords(perk, zombie, rules))),
    pool.length > 0 &&
      fact("Extra perks", `Each has ${numeral(Math.min(extraPerks, pool.length))} of these, drawn at random:`, drawn),
  ];
}

function perkTitle(perk: PerkName): string {
  return capitalised(perk.replace("-", " "));
}

function perkInWords(perk: PerkName, { skills }: Enemy, rules: Rules): string {
  const { swarm } = rules;
  const share = (skill: Skill, divisor: number): number => Math.floor(skills[skill] / divisor);
  switch (perk) {
    case "swarm":
      return `Its attacks get ${inARow([`${bonus(swarm.zombie)} for each other zombie with the same target`, `${bonus(swarm.leader)} for each other leader`, `${bonus(swarm.zombossie)} for each zombossie`])}.`;
    case "leader":
      return "It adds to the attacks of others that swarm.";
    case "zombossie":
      return `It never attacks. An attack on it has a ${rules.guardPercent} % chance of going to the first zombie that is no zombossie.`;
    case "large":
      return `It counts as ${howMany(Math.max(1, rules.largeSlots + share(Skill.Endurance, rules.largeDivisor)), "target")} of an area.`;
    case "omnomnom":
      return `It grapples or bites ${howMany(rules.omnomnomSpeed, "time")} a turn.`;
    case "dual-wield":
      return `With two weapons or more, it makes ${howMany(rules.dualWieldSpeed, "more attack")} a turn.`;
    case "plague-spreader":
      return `As it dies it bursts over ${howMany(Math.max(0, rules.plagueSlots + share(Skill.Infection, rules.plagueDivisor)), "random creature")}, foes included, or ${rules.plagueElementSlots} fewer if an element killed it. A member or an ally who is caught needs ${numeral(rules.virusDc + skills[Skill.Infection])} on Endurance, or is infected.`;
  }
}

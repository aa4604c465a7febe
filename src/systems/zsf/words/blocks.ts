/** Stat blocks, for a handout. */

import {
  block,
  bonus,
  capitalised,
  counted,
  exposureFigure,
  type Fact,
  fact,
  figure,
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
import { NATURES, Nature, SKILLS, Skill, shownSkills, skillNoun } from "../keys/terms.js";
import { type Attacker, Enemy, type Member } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { Chassis, EnemyBreed } from "../state/profile.js";
import type { Weapon } from "../state/weapons.js";
import { onMaps, primer } from "./primer.js";
import { rulesInPlay, topicsOf } from "./topics.js";
import { weaponInWords } from "./weapons.js";
import { neverAttacks, zombieFacts } from "./zombies.js";

const DAMAGE = { label: "Damage", boxes: 0 };

export const words: SystemWords<Spec, Zsf, Member, EnemyBreed> = {
  member(member, narrator) {
    const { facts, tracks, carried } = fighterOf(member, narrator);
    const { fallsAt, train, ranks } = member.character;
    const hasRewards = member.inParty && narrator.hasStep("reward");
    const unusual = SKILLS.flatMap((name, skill) =>
      ranks[skill] === narrator.game.rules.rank.equal ? [] : `${capitalised(skillNoun(name))} ${ranks[skill]}`,
    );
    return {
      carried,
      facts: [
        ...facts,
        fact("Mortal wounds", `Falls at ${fallsAt}, and dies at ${member.profile.diesAt}.`),
        hasRewards && fact("Trains", `${capitalised(skillNoun(SKILLS[train]))}.`),
        member.inParty && unusual.length > 0 && fact("Ranks", `${inARow(unusual)}.`),
      ],
      tracks: [{ label: "Wounds", boxes: 0 }, { label: "Mortal wounds", boxes: member.profile.diesAt }, ...tracks],
    };
  },
  foe(breed, narrator) {
    const foe = new Enemy(breed);
    const { facts, tracks, carried } = fighterOf(foe, narrator, !neverAttacks(foe));
    const { nature, level, chassis, profile } = breed;
    const kind = figure(
      "Kind",
      nature === Nature.Zombie ? `level ${numeral(level)} zombie` : NATURES[nature as number],
    );
    if (nature === Nature.Vehicle) {
      const driving =
        breed.moving &&
        fact("Moving", `It avoids an attack if d100${plus(foe.skills[Skill.Driving])} reaches the attack's total.`);
      return { facts: [kind, ...chassisFacts(chassis), ...facts, driving], tracks: [DAMAGE, ...tracks], carried };
    }
    return {
      carried,
      facts: [
        kind,
        ...facts,
        figure("Dies at", counted(profile.diesAt, "mortal wound")),
        ...(nature === Nature.Zombie
          ? zombieFacts(foe, narrator.game.rules, topicsOf(narrator), narrator.rangeOf)
          : []),
        nature === Nature.Human &&
          breed.fearless &&
          topicsOf(narrator).morale &&
          fact("Morale", "It never loses heart."),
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
  tactics({ aoeAt, escapeAt, healAt }, inPlay) {
    const { areas, zombies, medkits, healingSpells } = topicsOf(inPlay);
    return [
      areas && `uses an area weapon only against ${numeral(aoeAt)} foes or more`,
      zombies &&
        (escapeAt === "never"
          ? "never tries to escape a hold"
          : `tries to escape once ${escapeAt === "lockdown" ? "in lockdown" : escapeAt}`),
      (medkits || healingSpells) &&
        (healAt === "never"
          ? "treats nobody during a fight"
          : `treats anyone with ${numeral(healAt)} wound points or more`),
    ];
  },
  memberTargets: { weakest: "the foe with the most wound points", strongest: "the foe with the highest Attack" },
  foeTargets: { weakest: "the target with the most wound points", strongest: "the target with the highest Attack" },
  primer,
  onMaps,
  rulesInPlay,
};

function chassisFacts({ defence, endurance, blastProof }: Chassis): Some<Fact> {
  return [
    figure("Defence", defence),
    figure("Vehicle endurance", endurance),
    blastProof && fact("Blast-proof", "Explosives take nothing off its defence."),
  ];
}

function fighterOf(fighter: Attacker, narrator: Narrator<Zsf>, attacks = true): StatBlock {
  const { profile, skills, nature } = fighter;
  const { weapons, fists, manaPool } = profile;
  const casts = weapons.some(({ skill }) => skill === Skill.Mana);
  const isSure = ({ ammo, cost, heals, aoe, when }: Weapon): boolean =>
    ammo === Uses.Unlimited && cost === 0 && !heals && aoe === 1 && when === null;
  const needsFists = attacks && !weapons.some(isSure) && (nature !== Nature.Zombie || weapons.length > 0);
  return {
    carried: weapons,
    facts: [
      ...shownSkills(skills).map(([name, skill]) => figure(capitalised(skillNoun(name)), bonus(skill))),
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

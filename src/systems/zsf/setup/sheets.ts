import { type RangeInWords, type Sheet, Uses } from "../../../engine/index.js";
import { AIMS, NATURES, Nature, Part, perkNames, shownSkills } from "../keys/terms.js";
import { type Attacker, Enemy, UNLIMITED_SEATS, type Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { EnemyBreed } from "../state/profile.js";
import type { Weapon } from "../state/weapons.js";

export function sheets({ side, vehicles }: Zsf, breeds: readonly EnemyBreed[], rangeOf: RangeInWords): Sheet[] {
  const foes = breeds.map((breed) => new Enemy(breed));
  const isVehicle = ({ nature }: { nature: Nature }): boolean => nature === Nature.Vehicle;
  const stats = (creature: Attacker): (string | number)[] => [
    isVehicle(creature) ? "" : creature.resistance,
    isVehicle(creature) ? "" : creature.profile.diesAt,
    shownSkills(creature.skills)
      .map((skill) => skill.join(" "))
      .join(", "),
    describeAttacks(creature, rangeOf),
  ];
  const columns = ["resistance", "dies at", "skills", "attacks (lethality, wound)"];
  return [
    {
      title: "Party",
      columns: ["member", ...columns],
      rows: side.party.map((member) => [member.name, ...stats(member)]),
    },
    {
      title: "Foes",
      columns: ["foe", "kind", ...columns],
      rows: foes.map((foe) => [foe.breed.name, describeKind(foe.breed), ...stats(foe)]),
    },
    {
      title: "Vehicles",
      columns: ["vehicle", "defence", "endurance"],
      rows: [...vehicles.map(({ name, hull }) => ({ name, chassis: hull.chassis })), ...breeds.filter(isVehicle)].map(
        ({ name, chassis }) => [name, chassis.defence, chassis.endurance],
      ),
    },
    {
      title: "Riders",
      columns: ["vehicle", "seats", "riders"],
      rows: vehicles.every(({ takesEveryone }) => takesEveryone) ? [] : vehicles.map(seatingOf),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function seatingOf({ name, seats, riders }: Vehicle): (string | number)[] {
  const who =
    riders === null ? "an even share of the rest" : [...new Set([...riders].map((rider) => rider.name))].join(", ");
  return [name, seats === UNLIMITED_SEATS ? "unlimited" : seats, who || "nobody"];
}

function describeKind({ nature, level, perks, extraPerks }: EnemyBreed): string {
  if (nature !== Nature.Zombie) return NATURES[nature as number];
  return [`level ${level} zombie`, ...perkNames(perks), ...(extraPerks > 0 ? [`${extraPerks} at random`] : [])].join(
    ", ",
  );
}

function describeAttacks(fighter: Attacker, rangeOf: RangeInWords): string {
  const { profile, might } = fighter;
  const describe = (weapon: Weapon): string => {
    const { name, heals, wound, ammo, speed, aoe, aim } = weapon;
    const facts = [
      heals ? "heals" : `${weapon.lethalityWith(might)}, ${wound}`,
      rangeOf(weapon),
      speed > 1 && `speed ${speed}`,
      aoe > 1 && `aoe ${aoe}`,
      ammo !== Uses.Unlimited && `ammo ${ammo}`,
      aim !== Part.Body && `aims at ${AIMS[aim as number]}`,
    ];
    return `${name} (${facts.filter(Boolean).join("; ")})`;
  };
  const natural = fighter.nature === Nature.Zombie ? [fighter.breed.grapple, fighter.breed.bite] : [];
  const all = [...profile.weapons, ...natural];
  return (all.length > 0 ? all : [profile.fists]).map(describe).join(", ");
}

import type { Sheet } from "../../engine/run.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { AIMS, Ammo, NATURES, Nature, Part, perkNames, SKILLS } from "./terms.js";
import type { Weapon } from "./weapons.js";

export function sheetsOf({ side, field, vehicles }: Game): Sheet[] {
  const foes = field.packs.filter(({ inPlay }) => inPlay).map((pack) => pack.sample);
  const isVehicle = ({ nature }: Creature): boolean => nature === Nature.Vehicle;
  const stats = (creature: Creature): (string | number)[] => [
    isVehicle(creature) ? "" : creature.resistance,
    isVehicle(creature) ? "" : creature.profile.diesAt,
    describeSkills(creature),
    describeAttacks(creature),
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
      rows: foes.map((foe) => [foe.profile.name, describeKind(foe), ...stats(foe)]),
    },
    {
      title: "Vehicles",
      columns: ["vehicle", "defence", "endurance"],
      rows: [...vehicles, ...foes.filter(isVehicle)].map(({ profile }) => [
        profile.name,
        profile.defence,
        profile.endurance,
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function describeKind({ nature, profile: { level, perks, extraPerks } }: Creature): string {
  if (nature !== Nature.Zombie) return NATURES[nature as number];
  return [`level ${level} zombie`, ...perkNames(perks), ...(extraPerks > 0 ? [`${extraPerks} at random`] : [])].join(
    ", ",
  );
}

function describeSkills({ profile: { skills } }: Creature): string {
  const always = ["attack", "agility", "strength"];
  return SKILLS.flatMap((name, skill) =>
    skills[skill] !== 0 || always.includes(name) ? [`${name} ${skills[skill]}`] : [],
  ).join(", ");
}

function describeAttacks({ nature, profile, might }: Creature): string {
  const describe = ({ name, heals, lethality, muscle, focus, wound, ammo, speed, aoe, aim }: Weapon): string => {
    const facts = [
      heals ? "heals" : `${lethality - muscle * might - focus}, ${wound}`,
      speed > 1 && `speed ${speed}`,
      aoe > 1 && `aoe ${aoe}`,
      ammo !== Ammo.Unlimited && `ammo ${ammo}`,
      aim !== Part.Body && `aims at ${AIMS[aim as number]}`,
    ];
    return `${name} (${facts.filter(Boolean).join("; ")})`;
  };
  const natural = nature === Nature.Zombie ? [profile.grapple, profile.bite] : [];
  const all = [...profile.weapons, ...natural];
  return (all.length > 0 ? all : [profile.fists]).map(describe).join(", ");
}

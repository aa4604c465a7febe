import { type Checks, grouped, inherit, LIMITS, quoted, type Setup } from "../../../engine/index.js";
import { type FoeSpec, MANA_POOL, type Spec } from "../keys/fields.js";
import { bySkill, NATURES, Perk, perkBits, SKILLS, Skill } from "../keys/terms.js";
import { BUILT_IN_FOES, CLASSES } from "../keys/zombie-classes.js";
import { type Chassis, type EnemyBreed, Profile } from "../state/profile.js";
import { Weapon, weaponOf } from "../state/weapons.js";
import { chassisOf } from "./hulls.js";

type Kind = (typeof NATURES)[number];
const CREATURES: readonly Kind[] = ["zombie", "human", "animal"];

/** Keys that mean something only to some kinds of foe. */
const ONLY_FOR: Partial<Record<keyof FoeSpec, readonly Kind[]>> = {
  base: ["zombie"],
  level: ["zombie"],
  perks: ["zombie"],
  lr: CREATURES,
  mortality: CREATURES,
  boss: CREATURES,
  steadfast: ["human"],
  class: ["vehicle"],
  bonus: ["vehicle"],
  blastProof: ["vehicle"],
  moving: ["vehicle"],
};

const LINEAGE = {
  builtIns: BUILT_IN_FOES,
  usual: "normal",
  inherited: ["level", "lr", "weapons", "range", "mortality", "boss", "manaPool"],
} as const;

const NO_CHASSIS: Chassis = { defence: 0, endurance: 0, blastProof: false };

export function breedOf(name: string, scenario: Spec, setup: Setup): EnemyBreed {
  const { rules } = scenario;
  const { checks } = setup;
  const own = checks.settle(scenario.foes.get(name) as FoeSpec, { kind: "zombie" });
  const { kind } = own;
  refuseMisfits(name, own, kind, checks);
  const { spec, skills, perks, base } =
    kind === "zombie"
      ? growZombie(name, scenario, checks)
      : { spec: own, skills: bySkill((skill) => own.skills[skill] ?? 0), perks: 0, base: undefined };
  const { level = 0, moving = false } = spec;
  const extraPerks = rules.levelsPerPerk === 0 ? 0 : Math.floor(level / rules.levelsPerPerk);

  const profile = new Profile(rules);
  profile.skills = skills;
  profile.lr = spec.lr ?? 0;
  profile.manaPool = spec.manaPool ?? MANA_POOL;
  profile.diesAt = (spec.mortality ?? rules.mortalWounds.foeDiesAt) + (spec.boss ? rules.mortalWounds.bossExtra : 0);
  profile.weapons = (spec.weapons ?? []).map((weapon) => weaponOf(weapon, name, rules, setup));
  const grapple = new Weapon("grapple", rules.grappleLethality, 0);
  const bite = new Weapon("bite", rules.biteLethality, rules.wound.bite);
  for (const weapon of [...profile.weapons, profile.fists, grapple, bite])
    weapon.cause = setup.causeOfAttack(name, weapon.name);
  for (const weapon of [profile.fists, grapple, bite]) setup.source(weapon);
  for (const weapon of [profile.fists, bite]) setup.range(weapon, spec.range);
  return {
    name,
    base,
    strength: skills[Skill.Attack],
    vigour: 0,
    profile,
    nature: NATURES.indexOf(kind),
    perks,
    level,
    extraPerks,
    drawsOnArrival: extraPerks > 0,
    grapple,
    bite,
    fearless: Boolean(spec.boss || spec.steadfast),
    chassis: kind === "vehicle" ? chassisOf(spec, rules, checks) : NO_CHASSIS,
    moving,
  };
}

function refuseMisfits(name: string, spec: FoeSpec, kind: Kind, checks: Checks): void {
  if (kind !== "zombie" && Object.hasOwn(BUILT_IN_FOES, name)) {
    checks.refuse(
      spec,
      "kind",
      `${quoted(name)} is a built-in zombie, so it cannot be a ${kind}. Give the foe a new name.`,
    );
  }
  for (const [key, kinds] of Object.entries(ONLY_FOR)) {
    if (checks.isGiven(spec, key) && !kinds.includes(kind)) {
      checks.refuse(
        spec,
        key,
        `${key} is for a foe of kind ${kinds.join(" or ")}, and ${quoted(name)} is of kind ${kind}. Remove it, or set kind.`,
      );
    }
  }
}

/** Its keys, with its skills and perks as it enters the field. */
function growZombie(name: string, { foes, rules }: Spec, checks: Checks) {
  const { spec: inherited, base, baseName } = inherit(name, foes, LINEAGE, checks);
  const spec = checks.settle(inherited, { level: 0 });
  const { perks: classPerks, growth } = CLASSES[baseName];
  const bonuses = checks.settle(
    spec.skills,
    Object.fromEntries(SKILLS.map((skill) => [skill, base.skills[skill] ?? 0])),
  );
  const skills = bySkill((skill) => {
    const levelsAt = (step: number): number => Math.ceil((spec.level - step) / growth.length) | 0;
    const raises = growth.reduce((sum, raised, step) => sum + (raised.includes(skill) ? levelsAt(step) : 0), 0);
    return (bonuses[skill] ?? 0) + raises * rules.growthPerLevel;
  });
  if (skills.some((skill) => skill > LIMITS.stat))
    checks.refuse(
      spec,
      "level",
      `at this level a skill passes the limit of ${grouped(LIMITS.stat)}. Lower the level or rules.growthPerLevel.`,
    );
  const perks = perkBits([...classPerks, ...base.perks, ...spec.perks]);
  if (perks & Perk.Zombossie && !(perks & Perk.Swarm))
    checks.refuse(spec, "perks", `a zombossie needs swarm, which ${quoted(name)} lacks. Add swarm to its perks.`);
  return { spec, skills, perks, base: baseName };
}

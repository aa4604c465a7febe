import { baseOf } from "../../engine/base-foe.js";
import { grouped, LIMITS } from "../../engine/limits.js";
import { quoted } from "../../engine/names.js";
import { Pack } from "../../engine/pack.js";
import type { Checks, Setup } from "../../engine/setup.js";
import { Creature } from "./creature.js";
import { type FoeSpec, MANA_POOL, type Spec } from "./fields.js";
import { fitHull } from "./hulls.js";
import { Profile } from "./profile.js";
import type { Rules } from "./rules.js";
import { NATURES, Perk, perkBits, SKILLS, Skill } from "./terms.js";
import { weaponOf } from "./weapons.js";
import { BUILT_IN_FOES, CLASSES } from "./zombie-classes.js";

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

export function foeProfilesOf({ foes, rules }: Spec, setup: Setup): Profile[] {
  const { checks, layout } = setup;
  return [...foes].map(([name, spec]) => {
    spec.kind ??= "zombie";
    refuseMisfits(name, spec, spec.kind, checks);
    const profile = new Profile(name, NATURES.indexOf(spec.kind), rules);
    if (spec.kind === "zombie") growZombie(profile, spec, foes, rules, checks);
    else profile.skills = SKILLS.map((skill) => spec.skills[skill] ?? 0);
    if (spec.kind === "vehicle") fitHull(profile, spec, rules, checks);

    profile.moving = spec.moving ?? false;
    profile.lr = spec.lr ?? 0;
    profile.manaPool = spec.manaPool ?? MANA_POOL;
    profile.diesAt = (spec.mortality ?? rules.mortalWounds.foeDiesAt) + (spec.boss ? rules.mortalWounds.bossExtra : 0);
    profile.fearless = Boolean(spec.boss || spec.steadfast);
    profile.weapons = (spec.weapons ?? []).map((weapon) => weaponOf(weapon, name, rules, setup));
    for (const weapon of [...profile.weapons, profile.fists, profile.grapple, profile.bite]) {
      weapon.cause = layout.cause(`${name} (${weapon.name})`);
    }
    return profile;
  });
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

/** Fills `spec` in from its base, and gives the profile its perks and its skills as grown. */
function growZombie(profile: Profile, spec: FoeSpec, foes: Spec["foes"], rules: Rules, checks: Checks): void {
  const className = baseOf(profile.name, spec, BUILT_IN_FOES, "normal", checks);
  const base = foes.get(className) ?? spec;
  for (const key of ["level", "lr", "weapons", "mortality", "boss", "manaPool"] as const)
    Object.assign(spec, { [key]: spec[key] ?? base[key] });
  spec.level ??= 0;
  const { level } = spec;
  const { perks, growth } = CLASSES[className];

  profile.skills = SKILLS.map((skill) => {
    spec.skills[skill] ??= base.skills[skill] ?? 0;
    const levelsAt = (step: number): number => Math.ceil((level - step) / growth.length);
    const raises = growth.reduce((sum, skills, step) => sum + (skills.includes(skill) ? levelsAt(step) : 0), 0);
    return Math.trunc(spec.skills[skill] + raises * rules.growthPerLevel);
  });
  if (profile.skills.some((skill) => skill > LIMITS.stat)) {
    checks.refuse(
      spec,
      "level",
      `at this level a skill passes the limit of ${grouped(LIMITS.stat)}. Lower the level or rules.growthPerLevel.`,
    );
  }
  profile.level = level;
  profile.extraPerks = rules.levelsPerPerk === 0 ? 0 : Math.floor(level / rules.levelsPerPerk);
  profile.perks = perkBits([...perks, ...base.perks, ...spec.perks]);
  if (profile.perks & Perk.Zombossie && !(profile.perks & Perk.Swarm)) {
    checks.refuse(
      spec,
      "perks",
      `a zombossie needs swarm, which ${quoted(profile.name)} lacks. Add swarm to its perks.`,
    );
  }
}

export function packOf(profile: Profile, kind: number, rules: Rules): Pack<Creature> {
  return new Pack(
    profile.name,
    profile.skills[Skill.Attack],
    (number) => {
      const foe = new Creature(`${profile.name} ${number}`, profile, false, kind);
      foe.derive(rules.enduranceDivisor, rules.strengthDivisor);
      return foe;
    },
    profile.weapons.length,
  );
}

import { muster, tacticsOf } from "../../engine/members.js";
import type { Setup } from "../../engine/setup.js";
import { Creature } from "./creature.js";
import type { MemberSpec, Spec } from "./fields.js";
import { Profile } from "./profile.js";
import { holdNamed, Nature, RANKS, SKILLS } from "./terms.js";
import { weaponOf } from "./weapons.js";

export function membersOf(
  specs: readonly MemberSpec[],
  inParty: boolean,
  scenario: Spec,
  setup: Omit<Setup, "dice">,
): Creature[] {
  const { rules } = scenario;
  const { checks } = setup;
  const rankNumbers = Object.values(rules.rank);
  return muster(specs, setup, (spec) => {
    for (const unused of inParty ? [] : ["train", "ranks"]) {
      if (checks.isGiven(spec, unused))
        checks.warn(spec, unused, `allies gain no skill, so ${unused} changes nothing.`);
    }
    spec.role ??= inParty ? "pc" : "npc";
    const tactics = tacticsOf(spec.tactics, scenario, checks);
    const profile = new Profile(spec.name, Nature.Side, rules);
    profile.skills = SKILLS.map((skill) => spec.skills[skill]);
    profile.lr = spec.lr;
    profile.manaPool = spec.manaPool;
    profile.fallsAt = rules.mortalWounds[`${spec.role}FallsAt`];
    profile.diesAt = rules.mortalWounds[`${spec.role}DiesAt`];
    profile.weapons = spec.weapons.map((weapon) => weaponOf(weapon, spec.name, rules, setup));
    profile.targeting = tactics.targeting;
    profile.aoeAt = tactics.aoeAt;
    profile.escapeAt = holdNamed(tactics.escapeAt);
    profile.healAt = tactics.healAt === "never" ? 0 : tactics.healAt;
    profile.train = SKILLS.indexOf(spec.train);
    profile.ranks = SKILLS.map((skill) => rankNumbers[RANKS.indexOf(spec.ranks[skill])]);
    return (name) => {
      const member = new Creature(name, profile, inParty);
      member.derive(rules.enduranceDivisor, rules.strengthDivisor);
      return member;
    };
  });
}

import type { Setup } from "../../../engine/index.js";
import type { MemberSpec, Spec, Tactics } from "../keys/fields.js";
import { bySkill, HOLDS, holdNamed, RANKS, SKILLS } from "../keys/terms.js";
import { Member } from "../state/combatants.js";
import { type Character, FREE, Profile } from "../state/profile.js";
import { weaponOf } from "../state/weapons.js";

export function adopt(member: Member, { aoeAt, escapeAt, healAt }: Tactics): void {
  member.aoeAt = aoeAt;
  member.escapeAt = holdNamed(escapeAt);
  member.healAt = healAt === "never" ? 0 : healAt;
}

export function memberOf(spec: MemberSpec, inParty: boolean, { rules }: Spec, setup: Setup): (name: string) => Member {
  const { checks } = setup;
  for (const unused of inParty ? [] : ["train", "ranks"]) {
    if (checks.isGiven(spec, unused)) checks.warn(spec, unused, `allies gain no skill, so ${unused} changes nothing.`);
  }
  const { role } = checks.settle(spec, { role: inParty ? "pc" : "npc" });
  const profile = new Profile(rules);
  profile.skills = bySkill((skill) => spec.skills[skill]);
  profile.lr = spec.lr;
  profile.manaPool = spec.manaPool;
  profile.diesAt = rules.mortalWounds[`${role}DiesAt`];
  profile.weapons = spec.weapons.map((weapon) => weaponOf(weapon, spec.name, rules, setup));
  setup.bareHands(profile.fists);
  const rankNumbers = Object.values(rules.rank);
  const holds = HOLDS.map((name) => {
    const row = rules.hold[name];
    return { name, dodge: row.dodge, attack: row.attack, escape: row.escape, other: row.other };
  });
  const character: Character = {
    fallsAt: rules.mortalWounds[`${role}FallsAt`],
    train: SKILLS.indexOf(spec.train),
    ranks: bySkill((skill) => rankNumbers[RANKS.indexOf(spec.ranks[skill])]),
    holds: [FREE, ...holds],
  };
  return (name) => new Member(name, inParty, profile, character);
}

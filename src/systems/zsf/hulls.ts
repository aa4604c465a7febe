import { foldName, quoted } from "../../engine/names.js";
import type { Checks } from "../../engine/setup.js";
import { Creature } from "./creature.js";
import type { HullSpec, Spec } from "./fields.js";
import { Profile } from "./profile.js";
import type { Rules } from "./rules.js";
import { Nature } from "./terms.js";

/** Gives a vehicle of either side its defence and endurance. */
export function fitHull(profile: Profile, spec: HullSpec, rules: Rules, checks: Checks): void {
  spec.class ??= "car";
  const least = rules.allowedBonus[`${spec.class}Least`];
  const most = spec.class === "car" ? rules.allowedBonus.carMost : undefined;
  if (spec.bonus !== undefined && (spec.bonus < least || spec.bonus > (most ?? spec.bonus))) {
    const allowed = most === undefined ? `${least} or more` : `${least} to ${most}`;
    checks.refuse(
      spec,
      "bonus",
      `the class ${spec.class} allows a bonus of ${allowed}, not ${spec.bonus}. Change the bonus or the class.`,
    );
  }
  spec.bonus ??= rules.vehicleBonus[spec.class];
  spec.blastProof ??= false;
  profile.defence = rules.vehicleDefence + spec.bonus;
  profile.endurance = Math.floor(profile.defence / rules.vehicleEnduranceDivisor);
  profile.blastProof = spec.blastProof;
}

export function vehiclesOf({ vehicles, rules }: Spec, checks: Checks): Creature[] {
  const taken = new Set<string>();
  return vehicles.map((spec) => {
    if (taken.has(foldName(spec.name)))
      checks.refuse(spec, "name", `two vehicles are called ${quoted(spec.name)}, letter case aside. Rename one.`);
    taken.add(foldName(spec.name));
    const profile = new Profile(spec.name, Nature.Vehicle, rules);
    fitHull(profile, spec, rules, checks);
    return new Creature(spec.name, profile, false);
  });
}

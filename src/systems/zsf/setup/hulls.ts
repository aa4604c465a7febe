import { type Checks, foldName, type Measure, mean, quoted, rate, type Setup, State } from "../../../engine/index.js";
import type { HullSpec, Spec } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { Vehicle } from "../state/combatants.js";
import { type Chassis, Profile } from "../state/profile.js";

const VEHICLE_FIGURES: Measure<Vehicle>[] = [
  mean(["damage", "damage taken"], "damage that it took", ({ hull }) => hull.damageTaken),
  mean("stalls", "times that it was stalled", ({ hull }) => hull.stalls),
  rate(["wreck_rate", "chance of being wrecked"], "wrecked at the end", ({ state }) => Number(state === State.Dead)),
];

/** Of a vehicle of either side. */
export function chassisOf(spec: HullSpec, rules: Rules, checks: Checks): Chassis {
  const rank = spec.class ?? "car";
  const { bonus, blastProof } = checks.settle(spec, {
    class: rank,
    bonus: rules.vehicleBonus[rank],
    blastProof: false,
  });
  const least = rules.allowedBonus[`${rank}Least`];
  const most = rank === "car" ? rules.allowedBonus.carMost : undefined;
  if (spec.bonus !== undefined && (bonus < least || bonus > (most ?? bonus))) {
    const allowed = most === undefined ? `${least} or more` : `${least} to ${most}`;
    checks.refuse(
      spec,
      "bonus",
      `the class ${rank} allows a bonus of ${allowed}, not ${bonus}. Change the bonus or the class.`,
    );
  }
  const defence = rules.vehicleDefence + bonus;
  return { defence, endurance: Math.floor(defence / rules.vehicleEnduranceDivisor), blastProof };
}

export function vehiclesOf({ vehicles: specs, rules }: Spec, setup: Setup): Vehicle[] {
  const taken = new Set<string>();
  const vehicles = specs.map((spec) => {
    if (taken.has(foldName(spec.name)))
      setup.checks.refuse(spec, "name", `two vehicles are called ${quoted(spec.name)}, letter case aside. Rename one.`);
    taken.add(foldName(spec.name));
    return new Vehicle(spec.name, new Profile(rules), chassisOf(spec, rules, setup.checks));
  });
  setup.breakdown("vehicles", "vehicle", VEHICLE_FIGURES, vehicles);
  setup.bystanders(vehicles);
  return vehicles;
}

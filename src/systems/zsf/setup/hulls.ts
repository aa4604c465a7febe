import {
  type Checks,
  foldName,
  mean,
  quoted,
  type ReadableMetric,
  rate,
  type Setup,
  State,
} from "../../../engine/index.js";
import type { HullSpec, Spec } from "../keys/fields.js";
import type { Rules } from "../keys/rules.js";
import { type Member, UNLIMITED_SEATS, Vehicle } from "../state/combatants.js";
import { type Chassis, Profile } from "../state/profile.js";

const VEHICLE_FIGURES: ReadableMetric<Vehicle>[] = [
  mean(["damage", "damage taken"], "damage that it took", ({ hull }) => hull.damageTaken, { isCost: true }),
  mean("stalls", "times that it was stalled", ({ hull }) => hull.stalls, { isCost: true }),
  rate(["wreck_rate", "chance of being wrecked"], "wrecked at the end", ({ state }) => Number(state === State.Dead), {
    better: "lower",
  }),
];

/** The defence and endurance of a vehicle, the party's or a foe. */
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
    const seats = spec.seats === "unlimited" ? UNLIMITED_SEATS : spec.seats;
    const vehicle = new Vehicle(spec.name, new Profile(rules), chassisOf(spec, rules, setup.checks), seats);
    setup.machine(vehicle, spec.exposure);
    setup.lastChecks.push(() => nameRiders(vehicle, spec, setup));
    return vehicle;
  });
  setup.breakdown("vehicles", "vehicle", VEHICLE_FIGURES, vehicles);
  return vehicles;
}

function nameRiders(vehicle: Vehicle, spec: Spec["vehicles"][number], setup: Setup): void {
  if (spec.riders === undefined) return;
  const riders = new Set(setup.membersNamed(spec.riders) as Member[]);
  vehicle.riders = riders;
  for (const rider of riders) rider.isNamedRider = true;
  const members = [...riders].filter(({ inParty }) => inParty).length;
  if (members > vehicle.seats) {
    const message = `its riders name ${members} members, and it seats ${vehicle.seats}. The last take a seat in another vehicle, or go on foot.`;
    setup.checks.warn(spec, "seats", message);
  }
}

const withoutSpaces = (name: string): string => foldName(name).replaceAll(" ", "");

/** The vehicles that a step names. A list is cut at its commas, but a vehicle's name may have some. */
export function namedIn(names: readonly string[], vehicles: readonly Vehicle[], checks: Checks): Vehicle[] {
  const whole = vehicles.find(({ name }) => names.length > 1 && withoutSpaces(name) === withoutSpaces(names.join()));
  if (whole !== undefined) return [whole];
  const known = vehicles.map(({ name }) => name);
  const convoy = new Set<Vehicle>();
  for (const [index, name] of names.entries()) {
    const vehicle = vehicles[checks.resolve(names, index, name, known, "vehicle")];
    if (convoy.has(vehicle)) checks.refuse(names, index, `${quoted(name)} is listed twice. Remove one.`);
    if (vehicle !== undefined) convoy.add(vehicle);
  }
  return [...convoy];
}

export function convoyOf(names: readonly string[] | undefined, vehicles: readonly Vehicle[], setup: Setup): Vehicle[] {
  if (names === undefined) return [];
  const convoy = namedIn(names, vehicles, setup.checks);
  setup.lastChecks.push(() => {
    const seated = new Map<Member, Vehicle>();
    for (const vehicle of convoy) {
      for (const rider of vehicle.riders ?? []) {
        const other = seated.get(rider);
        seated.set(rider, vehicle);
        if (other === undefined) continue;
        const message = `${quoted(rider.name)} is among the riders of both ${quoted(other.name)} and ${quoted(vehicle.name)}, which travel together here. Take it out of one.`;
        return setup.checks.refuse(names, undefined, message);
      }
    }
  });
  return convoy;
}

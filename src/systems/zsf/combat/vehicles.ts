import { State } from "../../../engine/index.js";
import { Part, Skill } from "../keys/terms.js";
import type { Machine, Target } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import { driverOf } from "./convoy.js";
import { check, d100 } from "./rolls.js";

/** Whether the driver of a moving vehicle avoids an attack. */
export function avoids(game: Zsf, vehicle: Machine, total: number): boolean {
  if (vehicle.hull.stalled) return false;
  const driver = "breed" in vehicle ? vehicle : driverOf(game, vehicle);
  return driver !== null && check(game, driver, Skill.Driving, "swerves", total);
}

/** Whether an attack gets past a vehicle's defence roll. `called` is what it gains against a called shot. */
export function penetrates(game: Zsf, by: Target, weapon: Weapon, at: Machine, total: number, called: number): boolean {
  const { rules } = game;
  const { defence, endurance, blastProof } = at.hull.chassis;
  const antiArmor = weapon.antiArmor ? rules.antiArmorPenalty : 0;
  const explosive = weapon.explosive && !blastProof ? rules.explosivePenalty : 0;
  const natural = d100(game);
  const rolled = natural + defence + called - antiArmor - explosive - at.penalty;
  const threshold = rules.vehicleEndurance === "threshold" ? endurance : 0;
  if (game.story !== null) {
    const extras = { defence, "called shot": called, "anti-armor": -antiArmor, explosive: -explosive };
    game.story.rolled(at, "takes the blow", null, natural, rolled, extras);
    game.story.rammed(by, at, total, rolled, threshold);
  }
  return total - rolled > threshold;
}

/** Returns whether the vehicle's wounds have reached its defence. */
export function damageVehicle(game: Zsf, vehicle: Machine, amount: number, part: Part): boolean {
  const { hull } = vehicle;
  hull.damageTaken += amount;
  setDamage(game, vehicle, hull.damage + amount);
  game.story?.vehicleDamaged(vehicle, amount);
  if (part === Part.Engine && !hull.stalled) {
    hull.stalled = true;
    hull.stalls++;
    game.story?.note("stall", vehicle, "stalls");
  }
  return vehicle.woundPoints >= hull.chassis.defence;
}

function setDamage({ rules }: Zsf, vehicle: Machine, damage: number): void {
  vehicle.hull.damage = damage;
  vehicle.woundPoints =
    rules.vehicleEndurance === "pool" ? Math.max(0, damage - vehicle.hull.chassis.endurance) : damage;
  vehicle.hamper(vehicle.held, vehicle.woundPoints + vehicle.dizziness);
}

export function repair(game: Zsf, amount: number): void {
  for (let i = 0; i < game.vehicles.length; i++) {
    const vehicle = game.vehicles[i];
    if (vehicle.state === State.Dead) continue;
    setDamage(game, vehicle, Math.max(0, vehicle.hull.damage - amount));
    vehicle.hull.stalled = false;
  }
}

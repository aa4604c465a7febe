import { State } from "../../../engine/index.js";
import { Part, Skill } from "../keys/terms.js";
import type { Attacker, Enemy, Target, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import * as story from "../story.js";
import { driverOf } from "./convoy.js";
import { check, d100 } from "./rolls.js";

/** Whether the driver of a moving vehicle avoids an attack. */
export function avoids(game: Zsf, vehicle: Enemy | Vehicle, total: number): boolean {
  if (vehicle.hull.stalled) return false;
  const driver = "breed" in vehicle ? vehicle : driverOf(game, vehicle);
  return driver !== null && check(game, driver, Skill.Driving, "swerves", total);
}

/** Whether an attack gets past a vehicle's defence roll. `called` is what it gains against a called shot. */
export function penetrates(
  game: Zsf,
  attacker: Target,
  vehicle: Enemy | Vehicle,
  weapon: Weapon,
  total: number,
  called: number,
): boolean {
  const { rules } = game;
  const { defence, endurance, blastProof } = vehicle.hull.chassis;
  const antiArmor = weapon.antiArmor ? rules.antiArmorPenalty : 0;
  const explosive = weapon.explosive && !blastProof ? rules.explosivePenalty : 0;
  const natural = d100(game);
  const rolled = natural + defence + called - antiArmor - explosive - vehicle.penalty;
  const threshold = rules.vehicleEndurance === "threshold" ? endurance : 0;
  if (game.trace !== null) {
    const extras = { defence, "called shot": called, "anti-armor": -antiArmor, explosive: -explosive };
    story.rolled(game.trace, vehicle, "takes the blow", null, natural, rolled, extras);
    story.rammed(game.trace, attacker, vehicle, total, rolled, threshold);
  }
  return total - rolled > threshold;
}

/** A blow that has got past a vehicle's defence. */
export function batter(
  game: Zsf,
  by: Attacker | null,
  vehicle: Enemy | Vehicle,
  weapon: Weapon,
  amount: number,
  part: Part,
): void {
  if (game.hit(by, vehicle, weapon, amount, part) === 0 && game.trace !== null)
    story.vehicleDamaged(game.trace, vehicle, 0);
}

/** Returns whether the vehicle's wounds have reached its defence. */
export function damageVehicle(game: Zsf, vehicle: Enemy | Vehicle, amount: number, part: Part): boolean {
  const { hull } = vehicle;
  hull.damageTaken += amount;
  setDamage(game, vehicle, hull.damage + amount);
  if (game.trace !== null) story.vehicleDamaged(game.trace, vehicle, amount);
  if (part === Part.Engine && !hull.stalled) {
    hull.stalled = true;
    hull.stalls++;
    if (game.trace !== null) story.note(game.trace, "stall", vehicle, "stalls");
  }
  return vehicle.woundPoints >= hull.chassis.defence;
}

function setDamage({ rules }: Zsf, vehicle: Enemy | Vehicle, damage: number): void {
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

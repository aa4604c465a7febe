import { State } from "../../engine/creature.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { check, TALENTS } from "./rolls.js";
import * as story from "./story.js";
import { D100, Skill } from "./terms.js";
import type { Weapon } from "./weapons.js";

/** Whether the driver of a moving vehicle avoids an attack. */
export function avoids(run: Game, vehicle: Creature, total: number): boolean {
  if (vehicle.stalled) return false;
  const driver = vehicle.kind < 0 ? run.side.best(TALENTS[Skill.Driving]) : vehicle;
  return check(run, driver, Skill.Driving, "swerves", total);
}

/** Whether an attack gets past a vehicle's defence roll. `called` is what it gains against a called shot. */
export function penetrates(
  run: Game,
  attacker: Creature,
  vehicle: Creature,
  weapon: Weapon,
  total: number,
  called: number,
): boolean {
  const { rules } = run;
  const { defence, endurance, blastProof } = vehicle.profile;
  const antiArmor = weapon.antiArmor ? rules.antiArmorPenalty : 0;
  const explosive = weapon.explosive && !blastProof ? rules.explosivePenalty : 0;
  const natural = run.dice.roll(D100.Sides);
  const rolled = natural + defence + called - antiArmor - explosive - vehicle.penalty;
  const threshold = rules.vehicleEndurance === "threshold" ? endurance : 0;
  if (run.trace !== null) {
    const extras = { defence, "called shot": called, "anti-armor": -antiArmor, explosive: -explosive };
    story.rolled(run.trace, vehicle, "takes the blow", null, natural, rolled, extras);
    story.margin(run.trace, attacker, vehicle, total, rolled);
    if (total > rolled && total - rolled <= threshold)
      story.note(run.trace, "endure", vehicle, `shrugs off margins up to ${threshold}`);
  }
  return total - rolled > threshold;
}

/** Returns whether the vehicle's wounds have reached its defence. */
export function damageVehicle(run: Game, vehicle: Creature, amount: number, called: boolean): boolean {
  const before = vehicle.woundPoints;
  vehicle.damageTaken += amount;
  setDamage(run, vehicle, vehicle.damage + amount);
  if (vehicle.kind >= 0 && vehicle.woundPoints > before) run.field.weaken(vehicle, vehicle.woundPoints - before);
  if (run.trace !== null) story.vehicleDamaged(run.trace, vehicle, amount);
  if (called && amount > 0 && !vehicle.stalled) {
    vehicle.stalled = true;
    vehicle.stalls++;
    if (run.trace !== null) story.note(run.trace, "stall", vehicle, "stalls");
  }
  return vehicle.woundPoints >= vehicle.profile.defence;
}

function setDamage({ rules }: Game, vehicle: Creature, damage: number): void {
  vehicle.damage = damage;
  vehicle.woundPoints = rules.vehicleEndurance === "pool" ? Math.max(0, damage - vehicle.profile.endurance) : damage;
  vehicle.setPenalty(vehicle.woundPoints + vehicle.dizziness);
}

/** Of one of the party's vehicles. Anyone inside is now on foot. */
export function wreck(run: Game, vehicle: Creature): void {
  vehicle.state = State.Dead;
  run.vehicle = null;
  if (run.trace !== null) story.note(run.trace, "wreck", vehicle, "is wrecked");
}

export function repair(run: Game, amount: number): void {
  for (let i = 0; i < run.vehicles.length; i++) {
    const vehicle = run.vehicles[i];
    if (vehicle.state === State.Dead) continue;
    setDamage(run, vehicle, Math.max(0, vehicle.damage - amount));
    vehicle.stalled = false;
  }
}

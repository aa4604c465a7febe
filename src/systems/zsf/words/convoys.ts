/** Who rides where, for a handout. One vehicle that takes everyone needs few words. */
import { type Fact, fact, inARow, numeral } from "../../../engine/index.js";
import type { Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";

const AVOIDS = "The best driver among the standing avoids an attack if d100 + Driving reaches its total.";
const EACH_AVOIDS = "Each driver avoids an attack on its own vehicle if d100 + Driving reaches its total.";

function takesEveryone(convoy: readonly Vehicle[]): boolean {
  return convoy.length === 1 && convoy[0].takesEveryone;
}

function namesOf(convoy: readonly Vehicle[]): string {
  return inARow(convoy.map(({ name }) => name));
}

/** On a map, some may start on foot. */
export function fightVehicles(convoy: readonly Vehicle[], moving: boolean, isOnMap: boolean): Fact {
  if (takesEveryone(convoy) && !isOnMap) {
    const motion = moving ? `It is moving. ${AVOIDS}` : "It stands still.";
    return fact(
      "Vehicle",
      `The party fights from inside ${namesOf(convoy)}, which foes attack instead until it is wrecked. ${motion}`,
    );
  }
  const motion = moving ? `On the move. ${EACH_AVOIDS}` : "At a standstill.";
  const riders = isOnMap
    ? "Those of the side who are in a vehicle's zone board it, if it has a seat for them:"
    : "The side rides in";
  const shelter = "Foes attack a vehicle instead of its riders, until it is wrecked.";
  return fact("Convoy", `${riders} ${namesOf(convoy)}. ${shelter} ${motion}`);
}

export function eventVehicles(convoy: readonly Vehicle[], { rules }: Zsf): Fact {
  const wound = `with a wound of ${numeral(rules.eventWound)}`;
  if (takesEveryone(convoy))
    return fact(
      "Vehicle",
      `Unless ${namesOf(convoy)} is wrecked, the threat is first an attack on it, ${wound}. ${AVOIDS} If so, nothing more happens.`,
    );
  return fact(
    "Convoy",
    `The party rides in ${namesOf(convoy)}. The threat is first an attack on each vehicle that has a rider, ${wound}. ${EACH_AVOIDS} If so, nothing more happens to its riders.`,
  );
}

/** Whether the side may ever be in more than one place. */
export function maySplit({ vehicles }: Zsf): boolean {
  return vehicles.length > 0 && !takesEveryone(vehicles);
}

export const CONVOYS = fact(
  "Convoys",
  "A vehicle that lists riders takes those. The rest, the standing first, each take the emptiest vehicle that lists none, or failing that any spare seat. Whoever finds no seat is on foot; so is anyone whom no vehicle lists, in a scene where all list riders. The driver is the standing rider best at Driving, and an ally only if no member can drive. Foes pick among the vehicles that have riders and those on foot. One that is after a rider goes for its vehicle, which has the Attack of its best standing rider. A wreck puts its riders on foot, unhurt.",
);

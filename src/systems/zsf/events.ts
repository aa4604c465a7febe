import { type Compiler, stepKind } from "../../engine/compiler.js";
import { State } from "../../engine/creature.js";
import { LIMITS } from "../../engine/limits.js";
import { amount, key, optional, text, whole } from "../../engine/shape.js";
import type { Creature } from "./creature.js";
import type { Game } from "./game.js";
import { woundMember } from "./injury.js";
import { check } from "./rolls.js";
import { points } from "./rules.js";
import * as story from "./story.js";
import { D100, Part, Skill } from "./terms.js";
import { avoids, damageVehicle, penetrates, wreck } from "./vehicles.js";
import { Weapon } from "./weapons.js";

/** The party's vehicle that a step names, if it names one. */
export function vehicleIn(values: { vehicle: string | undefined }, { run, checks }: Compiler<Game>): Creature | null {
  if (values.vehicle === undefined) return null;
  const names = run.vehicles.map(({ name }) => name);
  return run.vehicles[checks.resolve(values, "vehicle", values.vehicle, names, "vehicle")] ?? null;
}

const enum Result {
  Avoided,
  Mild,
  Bad,
}

export const eventStep = stepKind({
  meaning: "a resolvable event, which may damage a vehicle and poison the party",
  fields: {
    risk: key(points, 0, "added to the d100 of the threat"),
    vehicle: optional(text, "the vehicle that the threat first attacks"),
    at: key(points, 100, "the threat from which everyone checks Endurance"),
    dc: key(points, 50, "the DC of that check"),
    wound: key(amount, "2d6+3", "the poison wound of each who fails"),
    lasts: key(whole({ min: 1, max: LIMITS.days }), 3, "days after which the poison ends"),
  },
  results: () => ["avoided", "mild", "bad"],
  compile(values, compiler: Compiler<Game>) {
    const { run } = compiler;
    const { risk, at, dc, lasts } = values;
    const vehicle = vehicleIn(values, compiler);
    const wound = compiler.amount(values.wound);
    const impact = new Weapon("impact", 0, run.rules.eventWound);

    const poison = (member: Creature): void => {
      if (member.state === State.Dead || check(run, member, Skill.Endurance, "resists poison", dc)) return;
      const size = wound();
      if (size > 0) woundMember(run, member, size, Part.Poison).daysLeft = lasts;
    };
    return () => {
      const natural = run.dice.roll(D100.Sides);
      const threat = natural + risk;
      if (run.trace !== null)
        story.refereeRolls(run.trace, "the threat", natural, { risk }, threat, `it is bad from ${at}`);
      if (vehicle !== null && vehicle.state !== State.Dead) {
        if (avoids(run, vehicle, threat)) return run.countResult(Result.Avoided);
        if (penetrates(run, vehicle, vehicle, impact, threat, 0) && damageVehicle(run, vehicle, impact.wound, false))
          wreck(run, vehicle);
      }
      run.countResult(threat >= at ? Result.Bad : Result.Mild);
      const { party } = run.side;
      for (let i = 0; threat >= at && i < party.length; i++) poison(party[i]);
    };
  },
});

import {
  amount,
  type Checks,
  called,
  key,
  LIMITS,
  optional,
  ownStep,
  Source,
  State,
  text,
  whole,
} from "../../../engine/index.js";
import { check, d100 } from "../combat/rolls.js";
import { avoids, batter, penetrates } from "../combat/vehicles.js";
import { points } from "../keys/rules.js";
import { Part, Skill } from "../keys/terms.js";
import type { Member, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { Weapon } from "../state/weapons.js";
import * as story from "../story.js";
import { eventWords } from "../words/scenes.js";

/** The party's vehicle that a step names, if it names one. */
export function vehicleIn(values: { vehicle: string | undefined }, game: Zsf, checks: Checks): Vehicle | null {
  if (values.vehicle === undefined) return null;
  const names = game.vehicles.map(({ name }) => name);
  return game.vehicles[checks.resolve(values, "vehicle", values.vehicle, names, "vehicle")] ?? null;
}

const enum Result {
  Avoided,
  Mild,
  Bad,
}

export const eventStep = ownStep({
  meaning: "a resolvable event, which may damage a vehicle and poison the party",
  fields: {
    risk: key(points, 0, "added to the d100 of the threat"),
    vehicle: optional(text, "the vehicle that the threat first attacks"),
    at: called("threshold", key(points, 100, "the threat from which everyone checks Endurance")),
    dc: called("DC", key(points, 50, "the DC of that check")),
    wound: key(amount, "2d6+3", "the poison wound of each who fails"),
    lasts: called("days of poison", key(whole({ min: 1, max: LIMITS.days }), 3, "days after which the poison ends")),
  },
  results: ["avoided", "mild", "bad"],
  words: eventWords,
  compile(values, game: Zsf, setup) {
    const { risk, at, dc, lasts } = values;
    const vehicle = vehicleIn(values, game, setup.checks);
    const wound = setup.amount(values.wound);
    const source = setup.source(new Source("poison"));
    const impact = new Weapon("impact", 0, game.rules.eventWound);

    const poison = (member: Member): void => {
      if (member.state === State.Dead || check(game, member, Skill.Endurance, "resists poison", dc)) return;
      if (game.harm(null, member, source, wound(), Part.Poison) > 0) member.wounds.newest().daysLeft = lasts;
    };
    return () => {
      const natural = d100(game);
      const threat = natural + risk;
      if (game.trace !== null)
        story.refereeRolls(game.trace, "the threat", natural, { risk }, threat, `it is bad from ${at}`);
      if (vehicle !== null && vehicle.state !== State.Dead) {
        if (avoids(game, vehicle, threat)) return Result.Avoided;
        if (penetrates(game, vehicle, vehicle, impact, threat, 0))
          batter(game, null, vehicle, impact, impact.wound, Part.Body);
      }
      const { party } = game.side;
      for (let i = 0; threat >= at && i < party.length; i++) poison(party[i]);
      return threat >= at ? Result.Bad : Result.Mild;
    };
  },
});

import { HarmSource, ownStep, State } from "../../../engine/index.js";
import { batter } from "../combat/attack.js";
import { seat } from "../combat/convoy.js";
import { check, d100 } from "../combat/rolls.js";
import { avoids } from "../combat/vehicles.js";
import { eventFields } from "../keys/fields.js";
import { Part, Skill } from "../keys/terms.js";
import { convoyOf } from "../setup/hulls.js";
import type { Member, Vehicle } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { Weapon } from "../state/weapons.js";
import { eventWords } from "../words/scenes.js";

const enum Result {
  Avoided,
  Mild,
  Bad,
}

export const eventStep = ownStep({
  meaning: "a resolvable event, which may damage vehicles and poison the party",
  fields: eventFields,
  results: ["avoided", "mild", "bad"],
  setbacks: ["bad"],
  words: eventWords,
  compile(values, game: Zsf, setup) {
    const { risk, at, dc, lasts } = values;
    const convoy = convoyOf(values.vehicle, game.vehicles, setup);
    const wound = setup.amount(values.wound);
    const source = setup.source(new HarmSource("poison"));
    const impact = new Weapon("impact", 0, game.rules.eventWound);

    const poison = (member: Member): void => {
      if (check(game, member, Skill.Endurance, "resists poison", dc)) return;
      if (game.harm(null, member, source, wound(), Part.Poison) > 0) member.wounds.newest().daysLeft = lasts;
    };
    const strike = (vehicle: Vehicle, threat: number): void => {
      vehicle.isClear = avoids(game, vehicle, threat);
      if (!vehicle.isClear) batter(game, null, impact, vehicle, threat);
    };
    return () => {
      const { party } = game.side;
      if (convoy.length > 0) seat(game, convoy, party);
      const natural = d100(game);
      const threat = natural + risk;
      game.story?.refereeRolls("the threat", natural, `it is bad from ${at}`, risk);
      for (let i = 0; i < convoy.length; i++) if (convoy[i].aboard > 0) strike(convoy[i], threat);
      let reached = 0;
      for (let i = 0; i < party.length; i++) {
        if (party[i].state === State.Dead || (convoy.length > 0 && party[i].ride?.isClear)) continue;
        reached++;
        if (threat >= at) poison(party[i]);
      }
      if (reached === 0) return Result.Avoided;
      return threat >= at ? Result.Bad : Result.Mild;
    };
  },
});

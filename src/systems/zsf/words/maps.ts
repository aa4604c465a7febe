/** ZSF's rulings on range and moving, for a handout. */
import { type Fact, fact, type InPlay, paragraph, type Some } from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import { Perk } from "../keys/terms.js";
import { topicsOf } from "./topics.js";

export function onMaps(inPlay: InPlay<Spec>): Some<Fact> {
  const { zombies, areas, medkits, hasPerk } = topicsOf(inPlay);
  return [
    paragraph("Who is in reach", [
      "A foe gives up a target that is out of its range, and picks again.",
      areas && "An area weapon reaches only the zone of the chosen target.",
      medkits && "In a fight, a medkit reaches only its user's zone.",
      hasPerk(Perk.Zombossie) && "A zombossie is guarded only by zombies in its zone.",
      hasPerk(Perk.PlagueSpreader) && "A plague-spreader bursts only over its own zone.",
      inPlay.mayFlee && "A foe that gives chase attacks only one who is in its range.",
    ]),
    zombies &&
      fact(
        "Moving in a hold",
        "Neither the one who is held nor its holder moves. A rule that parts them ends the hold.",
      ),
    inPlay.scenario.vehicles.length > 0 &&
      fact(
        "Moving with vehicles",
        "Members board only vehicles in their zone, which they may do on arriving there. Those inside go where the vehicle goes, and no rule moves them. While the vehicles are moving, the driver's moves are the vehicle's.",
      ),
  ];
}

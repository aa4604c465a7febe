/** Writes the verb `move`, the status of a zone, and whom a creature heads for. */

import { type Int, literal } from "../../emit/code.js";
import { all, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { relocate } from "../../engine/emit/movement.js";
import { Offset } from "../../engine/play/fight-state.js";
import { NO_ZONE } from "../../engine/play/zone-map.js";
import { known } from "../analyse/situation.js";
import { IN_ZONE, StatusField } from "../cells.js";
import * as story from "../play/status-story.js";
import type { ResolvedVerb } from "../resolve/form.js";
import { leaveZone } from "./expiry.js";
import { renewUses } from "./giving.js";
import type { Emitter, Site } from "./site.js";
import { countGiving } from "./status-time.js";
import { takeLasting } from "./status-values.js";
import { isImmuneTo, statusCell } from "./statuses.js";

/** The target is alive. */
export function writeMove(site: Site, { way }: ResolvedVerb & { type: "move" }, target: CreatureCode): void {
  const { code, fight, host, holder } = site;
  const { zones, movement } = fight.runtime;
  if (!zones.isInPlay) return;
  const map = code.object(zones).field("map");
  const from = target.cell(Offset.Zone);
  code.if(code.object(zones).field("isSpread"), () => {
    let wanted: Int;
    if (typeof way !== "string") wanted = code.send(map, "named", code.number(known(way).id));
    else wanted = code.send(map, way === "toward" ? "firstStep" : "stepAway", from, holder.cell(Offset.Zone));
    const zone = code.send(movement, "destination", target.row, wanted);
    code.if(zone.isNot(NO_ZONE), () => {
      code.send(host, "beginMove", site.usage);
      relocate(fight, target, zone, true);
      code.add(code.object(host.fuel).field("depth"), -1);
    });
  });
}

/** The zone in which the foes of a `spawn` step on. */
export function spawningZone(site: Site, { at }: ResolvedVerb & { type: "spawn" }, kind: number): Int {
  const { code, fight, holder } = site;
  if (!fight.runtime.zones.isInPlay) return literal(0);
  const zones = code.object(fight.runtime.zones);
  const usual =
    holder.presence === "nobody" ? code.send(zones, "startOf", code.number(kind)) : holder.cell(Offset.Zone);
  if (at === undefined) return usual;
  const named = code.send(zones.field("map"), "named", code.number(known(at).id));
  return named.is(NO_ZONE).choose(usual, named);
}

/** A creature, whose side is known, has come into a zone. It loses the status of the last one, and has that of this. */
export function enterZone(emitter: Emitter, bearer: CreatureCode): void {
  const { code, fight, cells, rules } = emitter;
  if (rules.zoneStatuses.length === 0) return;
  fight.call("enterZone", { bearer }, ({ bearer }) => {
    const own = bearer.cell(cells.zoneStatus);
    const number = code.send(fight.runtime.zones, "statusAt", bearer.row);
    code.if(number.is(own), () => code.return());
    leaveZone(emitter, bearer, "left");
    for (const [i, status] of rules.zoneStatuses.entries())
      code.if(number.is(i + 1), () =>
        code.if(
          all(not(isImmuneTo(emitter, bearer, status)), bearer.side === "foe" || not(fight.isMachine(bearer))),
          () => {
            code.if(statusCell(emitter, bearer, status, StatusField.Duration).is(0), () => {
              renewUses(emitter, status, bearer);
              countGiving(emitter, bearer, status);
              takeLasting(emitter, bearer, status, IN_ZONE);
              emitter.stats.noteChange(status, bearer);
              fight.tell(story.statusGiven, () => [bearer, status.name]);
            });
            code.set(own, i + 1);
          },
        ),
      );
  });
}

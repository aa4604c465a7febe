/** From the runs that were followed: where, on each fight's map, members fall and foes die. */
import type { Layout } from "../../engine/record/layout.js";
import { ZoneTotal, zoneKey } from "../../engine/record/zone-totals.js";
import type { Tallies } from "../../run/batch.js";
import type { StepResult } from "./explain.js";

export type MapResult = ReturnType<typeof mapResultsOf>[number];
export type ZoneResult = MapResult["zones"][number];

/** Each figure is a total over the followed runs. `step` and `path` are of the map's fight. */
export function mapResultsOf(layout: Layout, steps: readonly StepResult[], tallies: Tallies) {
  const rows = new Map(tallies.zones);
  return steps.flatMap(({ label, path }, step) => {
    const sketch = layout.maps.get(path);
    if (sketch === undefined) return [];
    const total = (zone: number, which: ZoneTotal): number => rows.get(zoneKey(step, zone))?.[which] ?? 0;
    const zones = sketch().map(({ name }, zone) => ({
      name,
      /** The times that a standing member fell or was killed here. */
      falls: total(zone, ZoneTotal.Falls),
      /** Members who died here, also in a wipe or by being left behind. */
      deaths: total(zone, ZoneTotal.Deaths),
      allyDeaths: total(zone, ZoneTotal.AllyDeaths),
      /** Foes that died here. */
      kills: total(zone, ZoneTotal.Kills),
    }));
    return { step: label, path, fights: total(0, ZoneTotal.Fights), zones };
  });
}

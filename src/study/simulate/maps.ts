/** From the runs that were followed: where, on each fight's map, members fall and foes die. */
import type { Layout } from "../../engine/record/layout.js";
import { ZoneTotal, zoneKey } from "../../engine/record/zone-totals.js";
import type { Tallies } from "../../run/batch.js";
import type { StepResult } from "./explain.js";

/** Totals over the followed runs. */
export interface ZoneResult {
  name: string;
  /** The times that a standing member fell or was killed here. */
  falls: number;
  /** Members who died here, also in a wipe or by being left behind. */
  deaths: number;
  allyDeaths: number;
  /** Foes that died here. */
  kills: number;
}

export interface MapResult {
  /** The label and the path of its fight. */
  step: string;
  path: string;
  /** How often that was fought in the followed runs. */
  fights: number;
  zones: ZoneResult[];
}

export function mapResultsOf(layout: Layout, steps: readonly StepResult[], tallies: Tallies): MapResult[] {
  const rows = new Map(tallies.zones);
  return steps.flatMap(({ label, path }, step) => {
    const sketch = layout.maps.get(path);
    if (sketch === undefined) return [];
    const total = (zone: number, which: ZoneTotal): number => rows.get(zoneKey(step, zone))?.[which] ?? 0;
    const zones = sketch().map(({ name }, zone) => ({
      name,
      falls: total(zone, ZoneTotal.Falls),
      deaths: total(zone, ZoneTotal.Deaths),
      allyDeaths: total(zone, ZoneTotal.AllyDeaths),
      kills: total(zone, ZoneTotal.Kills),
    }));
    return { step: label, path, fights: total(0, ZoneTotal.Fights), zones };
  });
}

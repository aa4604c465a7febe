/** Each fight's map, with where members fall and where foes die. */
import { max, sumSimple } from "simple-statistics";
import type { Layout } from "../../engine/record/layout.js";
import type { MapResult, ZoneResult } from "../../study/simulate/maps.js";
import type { Simulation } from "../../study/simulate/simulate.js";
import { zoneBoxes } from "../maps/zone-boxes.js";
import { andList, joinSentences, twoDigits, wholePercent } from "../model/phrases.js";
import type { Block, Csv, Section } from "../model/report.js";
import { csvOf, ratio, tableOf } from "../model/tables.js";
import { followedBasis } from "./scenes.js";

type Total = Exclude<keyof ZoneResult, "name">;

/** More than this are in the CSV alone. */
const MOST_MAPS = 20;
/** Of fewer falls or deaths than this, it is too soon to say where most happen. */
const ENOUGH = 30;

const FALLS = { name: "falls", meaning: "the times that a standing member falls, or is killed outright, in the zone" };
const DEATHS = { name: "deaths", meaning: "of members, with those who lie there in a wipe, or are left behind there" };

/** The names of the pictures' files. */
export function mapNames({ maps }: Layout): string[] {
  return Array.from({ length: Math.min(maps.size, MOST_MAPS) }, (_, i) => (maps.size === 1 ? "map" : `map-${i + 1}`));
}

/** "Members fall most often at Porch (62 % of falls)." Zones that chance cannot tell from the first are named with it. */
function whereMost(zones: readonly ZoneResult[], total: Total, [who, verb, events]: string[]): string {
  const counts = zones.map((zone) => zone[total]);
  const [all, most] = [sumSimple(counts), max(counts)];
  if (all < ENOUGH) return all === 0 ? `${who} never ${verb} in these runs.` : `${who} seldom ${verb}.`;
  const leaders = zones.filter((zone) => zone[total] > 0 && most - zone[total] <= 2 * Math.sqrt(most + zone[total]));
  const names = andList(leaders.map(({ name }) => name));
  const share = sumSimple(leaders.map((zone) => zone[total])) / all;
  if (share === 1) return `${who} ${verb} only at ${names}.`;
  return `${who} ${verb} most often at ${names} (${leaders.length > 1 ? "together " : ""}${wholePercent(share)} of ${events}).`;
}

function mapBlocks(map: MapResult, name: string, result: Simulation, layout: Layout): Block[] {
  const { step, path, fights, zones } = map;
  const perFight = (zone: ZoneResult, total: Total): string => twoDigits(zone[total] / fights);
  const bar = (zone: ZoneResult, total: Total, words: string, of: "side" | "foes") => {
    const share = zone[total] / sumSimple(zones.map((each) => each[total]));
    return zone[total] === 0 ? [] : [{ text: `${words}: ${perFight(zone, total)}`, share, of }];
  };
  const boxes = zoneBoxes(layout.maps.get(path)?.() ?? []).map((box, i) => ({
    ...box,
    bars: [...bar(zones[i], "falls", "Falls", "side"), ...bar(zones[i], "kills", "Kills", "foes")],
  }));
  const picture = { type: "map", name, title: `The map of ${step}`, zones: boxes } as const;
  if (fights === 0) return [{ ...picture, subtitle: `It is never fought in ${followedBasis(result)}.` }];

  const subtitle = joinSentences([
    whereMost(zones, "falls", ["Members", "fall", "their falls"]),
    whereMost(zones, "kills", ["Foes", "die", "their deaths"]),
    `Falls of members and kills of foes are per fight, and a bar is the zone's share. From ${followedBasis(result)}.`,
  ]);
  const note = `For each time that ${step} is fought, on average. From ${followedBasis(result)}.`;
  const table = tableOf(
    zones,
    (zone) => [
      ["zone", zone.name],
      [FALLS, perFight(zone, "falls")],
      [DEATHS, perFight(zone, "deaths")],
      layout.hasAllies && ["ally deaths", perFight(zone, "allyDeaths")],
      ["foes killed", perFight(zone, "kills")],
    ],
    { note, file: "zones.csv", keeps: ["the bloodiest zones", ({ falls, kills }) => falls + kills] },
  );
  return [{ ...picture, subtitle }, ...table];
}

export function mapSection(result: Simulation, layout: Layout): Section {
  const { maps = [] } = result;
  const blocks = mapNames(layout).flatMap((name, i) => mapBlocks(maps[i], name, result, layout));
  const note = maps.length > MOST_MAPS ? `These are the first ${MOST_MAPS} maps. All are in zones.csv.` : undefined;
  return { title: "Where it happens", note, blocks };
}

export function zoneCsv({ maps = [] }: Simulation): Csv[] {
  const records = maps.flatMap(({ step, path, fights, zones }) =>
    zones.map(({ name, falls, deaths, allyDeaths, kills }) => ({
      step,
      path,
      zone: name,
      falls_per_fight: ratio(falls, fights),
      deaths_per_fight: ratio(deaths, fights),
      ally_deaths_per_fight: ratio(allyDeaths, fights),
      kills_per_fight: ratio(kills, fights),
      fights,
    })),
  );
  return csvOf("zones", records);
}

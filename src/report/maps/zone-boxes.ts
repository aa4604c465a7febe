/** What is written in each zone of a map, and the same as a list. */
import { numeral, present, type ZoneSketch } from "../../engine/script/facts.js";
import { groupsOf } from "../../schema/collections.js";
import { andList, counted } from "../model/phrases.js";
import type { ZoneBox } from "../model/report.js";

const MOST_NAMED = 6;

export function zoneBoxes(zones: readonly ZoneSketch[], hasCounts = true): ZoneBox[] {
  return zones.map(({ name, next, room, status, side, arrivals }) => {
    const waves = groupsOf(arrivals, ({ round, isSure }) => `${round} ${isSure}`).map((wave) => {
      const foes = wave.map(({ foe, count }) => (hasCounts ? `${foe}\u00a0×\u00a0${count}` : foe));
      return `Round ${numeral(wave[0].round)}${wave[0].isSure ? "" : ", maybe"}: ${foes.join(", ")}`;
    });
    return {
      name,
      next,
      notes: present([room !== undefined && `room for ${counted(room, "foe")}`, status && `status: ${status}`]),
      occupants: present([side.length > 0 && `Start: ${andList(side, MOST_NAMED)}`, ...waves]),
      isStart: side.length > 0,
      bars: [],
    };
  });
}

/** "Door (room for 2 foes): next to Hall and Yard. Start: Bo." */
export function zoneLines(zones: readonly ZoneBox[]): string[] {
  return zones.map(({ name, next, notes, occupants }) => {
    const neighbours = next.map((zone) => zones[zone].name);
    const place = neighbours.length === 0 ? "the only zone" : `next to ${andList(neighbours, zones.length)}`;
    return `${[`${name}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}: ${place}`, ...occupants].join(". ")}.`;
  });
}

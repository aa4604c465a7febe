/** A fight's `map` and `start`, checked and ready to play. */
import type { Checks, Key } from "../../schema/checks.js";
import type { mapFields, ZoneSpec } from "../../schema/maps.js";
import { WAYS_OF_MOVING } from "../../schema/maps.js";
import { findKeyword, grouped, hint, indexOfName, LIMITS, listed, quoted } from "../../schema/messages.js";
import type { Values } from "../../schema/shape.js";
import type { Creature } from "../play/creature.js";
import { RUNTIME, type Runtime } from "../play/runtime.js";
import { ANY_RANGE, NO_MAP, NO_ZONE, ZoneMap } from "../play/zone-map.js";
import type { Deployment } from "../play/zones.js";
import { RULE_COMPILER, type Setup } from "./setup.js";

type MapValues = Values<typeof mapFields>;

/** Words that mean something else where the name of a zone may stand. */
const RESERVED = [...WAYS_OF_MOVING, "toward"];

export function compileMap(values: MapValues, setup: Setup): ZoneMap {
  const { map: specs } = values;
  const { checks, [RUNTIME]: runtime } = setup;
  if (specs === undefined) return NO_MAP;
  if (specs.size === 0 || specs.size > LIMITS.zones) {
    checks.refuse(values, "map", `a map has from 1 zone up to the limit of ${grouped(LIMITS.zones)}.`);
    return NO_MAP;
  }
  const names = [...specs.keys()];
  const links = linksOf(specs, checks);
  const map = new ZoneMap(
    [...specs].map(([name, spec], zone) => {
      if (findKeyword(name, RESERVED))
        checks.refuse(specs, name, `${quoted(name)} is a way of moving, so it cannot be a zone's name. Rename it.`);
      const known = indexOfName(name, runtime.zones.names);
      runtime.zones.hasRooms ||= spec.room !== undefined;
      return {
        name,
        id: known >= 0 ? known : runtime.zones.names.push(name) - 1,
        neighbours: [...links[zone]].sort((a, b) => a - b),
        room: spec.room ?? NO_MAP.zones[0].room,
        status:
          spec.status === undefined ? 0 : setup[RULE_COMPILER].zoneStatus(spec.status, checks.placeOf(spec, "status")),
      };
    }),
  );
  const apart = names.filter((_, zone) => map.distance(0, zone) === ANY_RANGE);
  if (apart.length > 0 && checks.problems.length === 0)
    checks.refuse(
      specs,
      apart[0],
      `no way leads from ${quoted(names[0])} to ${listed(apart)}, and all zones must be joined. Name a neighbour, as in ${apart[0]}: { next: [${names[0]}] }.`,
    );
  return map;
}

/** By zone, its neighbours. */
function linksOf(specs: ReadonlyMap<string, ZoneSpec>, checks: Checks): Set<number>[] {
  const names = [...specs.keys()];
  const links = names.map(() => new Set<number>());
  for (const [zone, { next = [] }] of [...specs.values()].entries())
    for (const [i, name] of next.entries()) {
      const other = checks.resolve(next, i, name, names, "zone");
      if (other === zone) checks.refuse(next, i, `${quoted(name)} cannot be next to itself. Remove it.`);
      if (other < 0 || other === zone) continue;
      links[zone].add(other);
      links[other].add(zone);
    }
  return links;
}

/** The zone of this map that `name`, written at `key`, stands for; or `NO_ZONE` if it is not given, or is refused. */
export function zoneNamed(map: ZoneMap, owner: object, key: Key, name: string | undefined, checks: Checks): number {
  if (name === undefined) return NO_ZONE;
  const names = map.zones.map((zone) => zone.name);
  if (map !== NO_MAP) return checks.resolve(owner, key, name, names, "zone");
  checks.refuse(
    owner,
    key,
    `${quoted(name)} would be a zone, and this fight has no map. Give it one, as in map: [Porch, Yard].`,
  );
  return NO_ZONE;
}

/** Those whom a key of a fight's `start` or `tactics` stands for. A word is for all of one side that no name is for. */
export interface Addressees {
  word?: "party" | "foes";
  members: readonly Creature[];
  kind: number;
}

export function sideWordOf(name: string): Addressees["word"] {
  return findKeyword(name, ["party", "foes"]) as Addressees["word"];
}

/** Allies are all known only once every step has been compiled. */
export function addresseesOf({ side, spec }: Runtime, owner: object, name: string, checks: Checks): Addressees {
  const word = sideWordOf(name);
  if (word !== undefined) return { word, members: [], kind: -1 };
  const foes = [...spec.foes.keys()];
  const [members, kind] = [side.directory.withMachines(name), indexOfName(name, foes)];
  if (members.length === 0 && kind < 0 && side.directory.members(name) === undefined) {
    const known = ["party", "foes", ...side.directory.names(true), ...foes];
    checks.refuse(
      owner,
      name,
      `${quoted(name)} is not party, foes, or the name of a member or a foe. ${hint(name, known)}`,
    );
  }
  return { members, kind };
}

/** The name of one member comes before that of its entry. */
export function compileDeployment(map: ZoneMap, { start }: MapValues, runtime: Runtime, checks: Checks): Deployment {
  const deployment = {
    map,
    named: new Map<Creature, number>(),
    side: 0,
    kinds: new Map<number, number>(),
    foes: map.size - 1,
  };
  const entries = [...(start ?? [])].map(([name, zone]) => ({
    ...addresseesOf(runtime, start as object, name, checks),
    zone: Math.max(0, zoneNamed(map, start as object, name, zone, checks)),
  }));
  for (const { word, members, kind, zone } of entries.sort((a, b) => b.members.length - a.members.length)) {
    if (word !== undefined) deployment[word === "party" ? "side" : "foes"] = zone;
    for (const member of members) deployment.named.set(member, zone);
    if (kind >= 0) deployment.kinds.set(kind, zone);
  }
  return deployment;
}

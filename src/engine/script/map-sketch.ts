/** A fight's map as plain data, with who starts where: all that it takes to draw it. */

import { constantOf, type Expression, truthOf } from "../../schema/expression.js";
import type { ZoneSpec } from "../../schema/maps.js";
import { indexOfName } from "../../schema/names.js";
import type { Runtime } from "../play/runtime.js";
import type { Deployment } from "../play/zones.js";
import type { WaveValues } from "../steps/fight-keys.js";
import { present, type ZoneSketch } from "./facts.js";

export function sketchOf(
  specs: ReadonlyMap<string, ZoneSpec>,
  waves: readonly WaveValues[],
  deployment: Deployment,
  runtime: Runtime,
  say: (amount: Expression) => string,
): ZoneSketch[] {
  const [names, foes] = [[...specs.keys()], [...runtime.spec.foes.keys()]];
  const arrivals = waves.flatMap(({ round, at, when, foes: amounts }) =>
    [...amounts].flatMap(([name, amount]) => {
      if (constantOf(amount) === 0) return [];
      const kind = indexOfName(name, foes);
      const zone = at === undefined ? (deployment.kinds.get(kind) ?? deployment.foes) : indexOfName(at, names);
      const isSure = when === undefined || truthOf(when) === true;
      return { zone, round, isSure, foe: foes[kind], count: say(amount) };
    }),
  );
  return [...specs].map(([name, { room, status }], zone) => ({
    name,
    next: deployment.map.zones[zone].neighbours,
    room,
    status,
    side: sideIn(zone, deployment, runtime),
    arrivals: arrivals.filter((arrival) => arrival.zone === zone).map(({ zone: _, ...arrival }) => arrival),
  }));
}

/** Allies and machines are not in every fight, so they are named only where `start` names them. */
function sideIn(zone: number, { named, side: usual }: Deployment, { side }: Runtime): string[] {
  const members = side.party.filter((member) => (named.get(member) ?? usual) === zone);
  const others = [...named].filter(([creature, start]) => start === zone && !creature.inParty);
  return present([
    ...(members.length > 1 && members.length === side.party.length ? ["the party"] : members.map(({ name }) => name)),
    ...new Set(others.map(([{ name }]) => name)),
    zone === usual && side.allies.some((ally) => !named.has(ally)) && "any allies",
  ]);
}

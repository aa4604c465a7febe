import { type Gauge, type Measure, mean, State } from "../../engine/index.js";
import type { Member } from "./state/combatants.js";
import type { Zsf } from "./state/game.js";

function wrecks({ vehicles }: Zsf): number {
  let count = 0;
  for (let i = 0; i < vehicles.length; i++) count += Number(vehicles[i].state === State.Dead);
  return count;
}

export const metrics: Measure<Zsf>[] = [
  mean("wounds_taken", "wound points dealt to members, poison and harm included", (game) => game.harmTaken),
  mean("vehicles_wrecked", "of the party's vehicles", wrecks),
  mean("mana_used", "mana taken from members' pools", (game) => game.manaUsed),
  mean("skill_gain", "skill points gained by members", (game) => game.skillGain),
];

const woundPoints = ({ penalty, arms, legs }: Member): number => penalty + arms + legs;

function ammunition({ arsenal }: Member): number {
  let sum = 0;
  for (let i = 0; i < arsenal.size; i++) sum += Math.max(0, arsenal.at(i).usesLeft);
  return sum;
}

export const gauges: Gauge<Zsf>[] = [
  { name: "wound points", read: ({ side }) => side.total(woundPoints) },
  { name: "ammunition", read: ({ side }) => side.total(ammunition) },
  { name: "medkits", read: (game) => game.medkits.usesLeft },
];

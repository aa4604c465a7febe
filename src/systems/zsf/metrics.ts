import { type Gauge, mean, type ReadableMetric, State } from "../../engine/index.js";
import { D100, Skill } from "./keys/terms.js";
import type { Member } from "./state/combatants.js";
import type { Zsf } from "./state/game.js";

function wrecks({ vehicles }: Zsf): number {
  let count = 0;
  for (let i = 0; i < vehicles.length; i++) count += Number(vehicles[i].state === State.Dead);
  return count;
}

export const metrics: ReadableMetric<Zsf>[] = [
  mean(
    ["wounds_taken", "wound points taken"],
    "wound points dealt to members, poison and harm included",
    (game) => game.harmTaken,
    { isCost: true },
  ),
  mean("vehicles_wrecked", "vehicles of the party that end as wrecks", wrecks, { isCost: true }),
  mean("mana_used", "mana taken from members' pools", (game) => game.manaUsed, { isCost: true }),
  mean(["skill_gain", "skill points gained"], "skill points gained by members", (game) => game.skillGain),
];

const woundPoints = ({ penalty, arms, legs }: Member): number => penalty + arms + legs;

function ammunition({ arsenal }: Member): number {
  let sum = 0;
  for (let i = 0; i < arsenal.size; i++) sum += Math.max(0, arsenal.at(i).usesLeft);
  return sum;
}

/** A member without a spell has a pool too, but no use for it. */
function mana({ arsenal, mana: left }: Member): number {
  for (let i = 0; i < arsenal.size; i++) if (arsenal.at(i).gear.skill === Skill.Mana) return left;
  return 0;
}

/** Ruling: each wound point takes a hundredth, as it does of a d100, and each mortal wound its share of a fall. */
export function healthOf(member: Member): number {
  const unharmed = 1 - member.mortalWounds / member.character.fallsAt;
  return Math.max(0, D100.Sides - woundPoints(member)) * Math.max(0, unharmed);
}

export const gauges: Gauge<Zsf>[] = [
  { name: "wound points", read: ({ side }) => side.total(woundPoints) },
  { name: "ammunition", read: ({ side }) => side.total(ammunition) },
  { name: "mana", read: ({ side }) => side.total(mana) },
  { name: "medkits", read: (game) => game.medkits.usesLeft },
];

import { type Gauge, mean, type ReadableMetric } from "../../engine/index.js";
import { hpGauge, hpLeft } from "../hit-points.js";
import type { Squad } from "./state/squad.js";
import type { Survivor } from "./state/survivor.js";

export const metrics: ReadableMetric<Squad>[] = [
  hpLeft,
  mean("damage_taken", "damage to members after armour, overkill included", (game) => game.harmTaken, { isCost: true }),
  mean(["xp", "experience earned"], "experience earned by members", (game) => game.xpEarned),
];

const ammunition = ({ stuff }: Survivor): number => stuff.ammunition;
const doses = ({ stuff }: Survivor): number => stuff.doses;

export const gauges: Gauge<Squad>[] = [
  hpGauge,
  { name: "ammunition", read: ({ side }) => side.total(ammunition) },
  { name: "medicine", read: ({ side }) => side.total(doses) },
];

import { type Gauge, type Measure, mean } from "../../engine/index.js";
import { standingHp } from "../hit-points.js";
import type { Squad } from "./state/squad.js";
import type { Survivor } from "./state/survivor.js";

export const metrics: Measure<Squad>[] = [
  mean(["hp_left", "hit points left"], "hit points of the members standing at the end", standingHp),
  mean("damage_taken", "damage to members after armour, overkill included", (game) => game.harmTaken),
  mean(["xp", "experience earned"], "experience earned by members", (game) => game.xpEarned),
];

const ammunition = ({ stuff }: Survivor): number => stuff.ammunition;
const doses = ({ stuff }: Survivor): number => stuff.doses;

export const gauges: Gauge<Squad>[] = [
  { name: "hit points", read: standingHp },
  { name: "ammunition", read: ({ side }) => side.total(ammunition) },
  { name: "medicine", read: ({ side }) => side.total(doses) },
];

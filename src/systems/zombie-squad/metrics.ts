import { type Gauge, type Measure, mean } from "../../engine/index.js";
import type { Squad } from "./state/squad.js";
import type { Survivor } from "./state/survivor.js";

function hitPoints({ side: { standing, partyStanding } }: Squad): number {
  let hp = 0;
  for (let i = 0; i < partyStanding; i++) hp += Math.max(0, standing.at[i].hp);
  return hp;
}

export const metrics: Measure<Squad>[] = [
  mean("hp_left", "hit points of the members standing at the end", hitPoints),
  mean("damage_taken", "damage to members after armour, overkill included", (game) => game.harmTaken),
  mean("xp", "experience earned by members", (game) => game.xpEarned),
];

const ammunition = ({ stuff }: Survivor): number => stuff.ammunition;
const doses = ({ stuff }: Survivor): number => stuff.doses;

export const gauges: Gauge<Squad>[] = [
  { name: "hit points", read: hitPoints },
  { name: "ammunition", read: ({ side }) => side.total(ammunition) },
  { name: "medicine", read: ({ side }) => side.total(doses) },
];

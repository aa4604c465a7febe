/** How the systems that have hit points write them and speak of them. The engine plays them. */
import {
  type Creature,
  type CreatureFormula,
  type Expression,
  type Fact,
  figure,
  type Game,
  mean,
  type Narrator,
  printTerm,
  type Setup,
  type SystemReading,
  type Track,
} from "../engine/index.js";

/** What a creature is made with: a number, or a roll. `vigour` and `rolledHp` are as a `Breed` has them. */
export interface FullHp {
  given: number | Expression;
  written: number | string;
  vigour: number;
  rolledHp: CreatureFormula | undefined;
}

export function fullHpOf(given: number | Expression, setup: Setup): FullHp {
  if (typeof given === "number") return { given, written: given, vigour: given, rolledHp: undefined };
  const rolledHp = setup.formula(given, { purpose: "hit points", gives: "number", atBirth: true, onSystemDice: true });
  return { given, written: printTerm(given.term), vigour: 0, rolledHp };
}

export function rollHp({ vigour, rolledHp }: FullHp, creature: Creature): number {
  return rolledHp === undefined ? vigour : Math.max(1, rolledHp.of(creature));
}

/** For a stat block. One hit point needs no box. */
export function hpInWords(hp: FullHp["given"], { say }: Narrator): { fact: Fact; track: Track | false } {
  const label = "Hit points";
  if (typeof hp === "number") return { fact: figure(label, hp), track: hp > 1 && { label, boxes: hp } };
  return { fact: figure(label, say(hp)), track: { label, boxes: 0 } };
}

/** The hit points of the members standing. */
function standingHp({ side: { standing, partyStanding } }: Game): number {
  let hp = 0;
  for (let i = 0; i < partyStanding; i++) hp += Math.max(0, standing.at[i].hp);
  return hp;
}

export const hpLeft = mean(
  ["hp_left", "hit points left"],
  "hit points of the members standing at the end",
  standingHp,
  { leftOf: "stat" },
);

export const hpGauge = { name: "hit points", read: standingHp };

export const hpReadings: Record<string, SystemReading> = {
  hp: { hitPoints: "left" },
  maxHp: { noun: "full hp", hitPoints: "full" },
};

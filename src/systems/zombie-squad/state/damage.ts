import { type Creature, type CreatureFormula, type Expression, printTerm, type Setup } from "../../../engine/index.js";

/** An amount that is rolled for damage in place of a die. */
export interface Damage {
  roll: CreatureFormula;
  expression: Expression;
  written: string;
}

export function damageOf(amount: Expression | undefined, setup: Setup): Damage | null {
  if (amount === undefined) return null;
  const roll = setup.formula(amount, { purpose: "damage", gives: "number", onSystemDice: true });
  return { roll, expression: amount, written: printTerm(amount.term) };
}

export function rollDamage({ roll }: Damage, attacker: Creature): number {
  return Math.max(0, roll.of(attacker));
}

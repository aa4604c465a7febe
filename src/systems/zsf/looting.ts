import type { Compiler } from "../../engine/compiler.js";
import { State } from "../../engine/creature.js";
import { inRange } from "../../engine/expression.js";
import { amount, key, optional, record, type Values } from "../../engine/shape.js";
import { lootStep } from "../../engine/steps/loot.js";
import type { Creature } from "./creature.js";
import { weapon } from "./fields.js";
import type { Game } from "./game.js";
import { check, TALENTS } from "./rolls.js";
import { points } from "./rules.js";
import * as story from "./story.js";
import { Ammo, D100, Skill } from "./terms.js";
import { repair } from "./vehicles.js";
import { type Wielded, weaponOf } from "./weapons.js";

const searchFields = { dc: key(points, 50, "the DC of the looter's roll") };

const itemFields = {
  medkits: optional(amount, "medkits for the party"),
  ammo: optional(amount, "added to each living member's first weapon with limited ammunition"),
  repair: optional(amount, "taken off each unwrecked vehicle's damage, ending any stall"),
  weapon: optional(record(weapon), "a weapon, which becomes the looter's first"),
};
const ITEM_KINDS = ["medkits", "ammo", "repair", "weapon"] as const;

export const loot = lootStep<Game, typeof searchFields, typeof itemFields>(
  searchFields,
  itemFields,
  ({ dc }, compiler) => ({
    succeeds: () => search(compiler.run, dc),
    find: (item) => compileFind(item, compiler),
  }),
);

function looterOf(run: Game): Creature {
  return run.side.best(TALENTS[Skill.Looting]);
}

function search(run: Game, dc: number): boolean {
  const { lootAt } = run.rules;
  const there = run.dice.roll(D100.Sides);
  if (run.trace !== null)
    story.refereeRolls(run.trace, "for loot", there, {}, there, `something is there from ${lootAt}`);
  const passed = check(run, looterOf(run), Skill.Looting, "searches", dc);
  return (passed && there >= lootAt) || run.natural === D100.Sides;
}

function compileFind(item: Values<typeof itemFields>, compiler: Compiler<Game>): () => void {
  const { run, checks, step, layout } = compiler;
  const [kind, second] = ITEM_KINDS.filter((candidate) => item[candidate] !== undefined);
  if (second !== undefined)
    checks.refuse(item, second, `an item cannot be both ${kind} and ${second}. Make it two items.`);
  if (item.weapon !== undefined) {
    const found = weaponOf(item.weapon, `found at ${step.name}`, run.rules, compiler);
    run.noteElements([found]);
    return () => {
      looterOf(run).arsenal.add(found);
      if (run.trace !== null) story.found(run.trace, found.name);
    };
  }
  const expression = item.medkits ?? item.ammo ?? item.repair;
  if (expression === undefined) {
    checks.refuse(item, undefined, `an item needs one of ${ITEM_KINDS.join(", ")} or gain.`);
    return () => {};
  }
  const howMuch = compiler.amount(expression);
  const piece = layout.equip({ label: `${kind} (found at ${step.name})`, used: 0 });
  return () => {
    const found = howMuch();
    const { party } = run.side;
    piece.used = 1;
    if (run.trace !== null) story.found(run.trace, kind, found);
    if (kind === "medkits") run.medkits = inRange(run.medkits + found, expression.place);
    else if (kind === "repair") repair(run, found);
    for (let i = 0; kind === "ammo" && i < party.length; i++) {
      const wielded = party[i].state === State.Dead ? null : firstLimited(party[i]);
      if (wielded !== null) wielded.ammo = inRange(wielded.ammo + found, expression.place);
    }
  };
}

function firstLimited({ arsenal }: Creature): Wielded | null {
  for (let i = 0; i < arsenal.size; i++) if (arsenal.at(i).ammo !== Ammo.Unlimited) return arsenal.at(i);
  return null;
}

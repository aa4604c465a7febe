import { Gear, inRange, lootStep, type Setup, State, Uses, type Values } from "../../../engine/index.js";
import { check, d100, TALENTS } from "../combat/rolls.js";
import { repair } from "../combat/vehicles.js";
import { findFields, searchFields } from "../keys/fields.js";
import { D100, Skill } from "../keys/terms.js";
import type { Wielded } from "../state/arsenal.js";
import type { Member } from "../state/combatants.js";
import type { Zsf } from "../state/game.js";
import { weaponOf } from "../state/weapons.js";
import { lootWords } from "../words/scenes.js";

const ITEM_KINDS = ["medkits", "ammo", "repair", "weapon"] as const;

export const loot = lootStep(
  searchFields,
  findFields,
  ({ dc }, game: Zsf, setup) => ({
    succeeds: () => search(game, dc),
    find: (item, where) => compileFind(item, where, game, setup),
  }),
  lootWords,
);

function looterOf(game: Zsf): Member {
  return game.side.best(TALENTS[Skill.Looting]);
}

function search(game: Zsf, dc: number): boolean {
  const { lootAt } = game.rules;
  const there = d100(game);
  game.story?.refereeRolls("for loot", there, `something is there from ${lootAt}`);
  const natural = d100(game);
  const passed = check(game, looterOf(game), Skill.Looting, "searches", dc, natural);
  return (passed && there >= lootAt) || natural === D100.Sides;
}

function compileFind(item: Values<typeof findFields>, where: string, game: Zsf, setup: Setup): () => void {
  const { checks } = setup;
  const [kind, second] = ITEM_KINDS.filter((candidate) => item[candidate] !== undefined);
  if (second !== undefined)
    checks.refuse(item, second, `an item cannot be both ${kind} and ${second}. Make it two items.`);
  if (item.weapon !== undefined) {
    const found = weaponOf(item.weapon, where, game.rules, setup);
    return () => {
      const { arsenal } = looterOf(game);
      arsenal.add(found);
      game.work.spend(arsenal.size);
      game.story?.found(found.name);
    };
  }
  const expression = item.medkits ?? item.ammo ?? item.repair;
  if (expression === undefined) {
    checks.refuse(item, undefined, `an item needs one of ${ITEM_KINDS.join(", ")} or gain.`);
    return () => {};
  }
  const howMuch = setup.amount(expression);
  const piece = setup.equip(new Gear(kind), where);
  return () => {
    const found = howMuch();
    const { party } = game.side;
    piece.use();
    game.story?.found(kind, found);
    if (kind === "medkits") game.medkits.usesLeft = inRange(game.medkits.usesLeft + found, expression.place);
    else if (kind === "repair") repair(game, found);
    for (let i = 0; kind === "ammo" && i < party.length; i++) {
      const wielded = party[i].state === State.Dead ? null : firstLimited(party[i]);
      if (wielded !== null) wielded.usesLeft = inRange(wielded.usesLeft + found, expression.place);
    }
  };
}

function firstLimited({ arsenal }: Member): Wielded | null {
  for (let i = 0; i < arsenal.size; i++) if (arsenal.at(i).usesLeft !== Uses.Unlimited) return arsenal.at(i);
  return null;
}

import { bonus, counted, type Narrator, numeral, plus, type Saying, sentence, Uses } from "../../../engine/index.js";
import type { Spec } from "../keys/fields.js";
import { AIMS, Part, Skill } from "../keys/terms.js";
import type { Fighter } from "../state/fighter.js";
import type { Zsf } from "../state/game.js";
import type { Weapon } from "../state/weapons.js";
import { topicsOf } from "./topics.js";

/** With a `wielder`, its skill and Strength are counted in. */
export function weaponInWords(weapon: Weapon, wielder: Fighter | null, narrator: Narrator<Zsf>): Saying {
  const { game, ofGear, rangeOf } = narrator;
  const { vehicles } = topicsOf(narrator as Narrator<Zsf, Spec>);
  const { skill, heals, muscle, focus, speed, aoe, aim, ammo, element } = weapon;
  const isSpell = skill === Skill.Mana;
  const extra = focus + (heals ? weapon.healingBonus : weapon.bonus);
  const roll =
    wielder === null
      ? `d100 + ${isSpell ? "Mana" : "Attack"}${plus(extra)}`
      : `d100${plus(wielder.skills[skill] + extra)}`;
  const lethality = numeral(weapon.lethalityWith(wielder?.might ?? 0));
  const strength = wielder === null && muscle === 1 ? ` less Strength ÷ ${game.rules.strengthDivisor}` : "";
  const text = sentence([
    heals
      ? `treats a wound on ${roll}`
      : `attack ${roll}, lethality ${lethality}${strength}, wound ${numeral(weapon.wound)}`,
    rangeOf(weapon),
    !heals && speed > 1 && `${speed} attacks a turn`,
    !heals && aoe > 1 && `an area of ${numeral(aoe)} targets`,
    !heals && aim !== Part.Body && `a called shot at the ${AIMS[aim as number]}`,
    vehicles && weapon.antiArmor && `anti-armor (${bonus(-game.rules.antiArmorPenalty)} to a vehicle's defence)`,
    vehicles && weapon.explosive && `explosive (${bonus(-game.rules.explosivePenalty)} to a vehicle's defence)`,
    element !== "" && `element ${element}`,
    isSpell && `costs ${numeral(weapon.cost)} mana${speed > 1 && !heals ? " for each" : ""}`,
    ammo !== Uses.Unlimited && counted(ammo, "use"),
  ]);
  return { text, parts: ofGear(weapon) };
}

import { bonus, counted, type Narrator, type Saying, sentence, Uses } from "../../../engine/index.js";
import type { Item } from "../state/stuff.js";

export function itemInWords(item: Item, { count, ofGear, rangeOf }: Narrator): Saying {
  const { kind, die, damage, uses, aoe, infectionBonus } = item;
  const text = sentence([
    kind === "weapon" && `weapon, ${damage === null ? `d${die}` : count(damage.expression)} damage`,
    kind === "armour" && `armour, d${die} off damage taken`,
    kind === "medicine" && `medicine, heals d${die}`,
    (kind === "weapon" || kind === "medicine") && rangeOf(item),
    aoe > 1 && `one attack roll against up to ${aoe} foes`,
    infectionBonus > 0 && `${bonus(infectionBonus)} on rolls against infection and sickness`,
    uses !== Uses.Unlimited && counted(uses, "use"),
  ]);
  return { text, parts: ofGear(item) };
}

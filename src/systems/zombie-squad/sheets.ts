import { present, type RangeInWords, type Sheet, Uses } from "../../engine/index.js";
import { ABILITY_DICE, STUFF_DICE } from "./builds.js";
import { ABILITIES } from "./keys/fields.js";
import { Die } from "./keys/ladder.js";
import type { EnemyBreed } from "./state/foes.js";
import type { Squad } from "./state/squad.js";
import type { Item } from "./state/stuff.js";
import { type Survivor, usualHp } from "./state/survivor.js";

export function sheets(game: Squad, breeds: readonly EnemyBreed[], rangeOf: RangeInWords): Sheet[] {
  const party = game.side.party.map((member) => [
    member.name,
    ...ABILITIES.map((ability) => `d${member.character[ability]}`),
    member.character.hp,
    member.character.mv,
    veteranBy(member, game) ?? "yes",
    member.stuff.starting.map((item) => describeItem(item, rangeOf)).join(", "),
  ]);
  const foes = breeds.map(({ name, difficulty, hp, bite, damage, mv, armour, living, soft, attack }) => [
    name,
    difficulty,
    hp.written,
    present([`d${bite}`, damage !== null && `damage ${damage.written}`, rangeOf(attack)]).join(", "),
    mv,
    armour === Die.None ? "" : `d${armour}`,
    living ? "living" : `zombie${soft ? "" : ", headshotProof"}`,
  ]);
  return [
    { title: "Party", columns: ["member", ...ABILITIES, "hp", "mv", "new character", "stuff"], rows: party },
    { title: "Foes", columns: ["foe", "difficulty", "hp", "bite", "mv", "armour", "kind"], rows: foes },
  ];
}

function describeItem(item: Item, rangeOf: RangeInWords): string {
  const { name, kind, die, damage, uses, aoe, infectionBonus } = item;
  const facts = [
    kind !== null && `${kind} d${die}`,
    damage !== null && `damage ${damage.written}`,
    (kind === "weapon" || kind === "medicine") && rangeOf(item),
    uses !== Uses.Unlimited && `uses ${uses}`,
    aoe > 1 && `aoe ${aoe}`,
    infectionBonus > 0 && `infection +${infectionBonus}`,
  ];
  return `${name} (${facts.filter(Boolean).join(", ")})`;
}

/** Why a member is not a legal new character, if it is not. */
function veteranBy({ character, stuff }: Survivor, { rules }: Squad): string | undefined {
  const sorted = (dice: number[]): string => dice.sort((a, b) => a - b).join();
  if (sorted(ABILITIES.map((ability) => character[ability])) !== sorted([...ABILITY_DICE]))
    return "no: abilities are not d4, d6, d8, d10";
  if (sorted(stuff.starting.map(({ die }) => die)) !== sorted([...STUFF_DICE]))
    return "no: Stuff is not a d6 and a d10";
  if (character.hp !== usualHp(character.health, rules)) return "no: hp is set";
  if (character.mv !== rules.defaultMv) return "no: mv is set";
  return character.xp > 0 ? "no: it has experience" : undefined;
}

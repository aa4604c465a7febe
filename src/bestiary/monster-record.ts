/** A monster as 5e-database has it, in its present and older forms. Nearly every field may be missing, null or "". */
import { z } from "zod";
import { printable } from "../scenario/parse/tree.js";
import { NOT_UTF8 } from "../scenario/parse/yaml-syntax.js";
import { grouped, InputError, LIMITS, quoted, refusal } from "../schema/messages.js";

const optional = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => (value === null || value === "" ? undefined : value), schema.optional());
const listOf = <T extends z.ZodType>(schema: T) => optional(z.array(schema).max(100)).transform((items) => items ?? []);

const name = z.string().max(200).transform(printable).pipe(z.string().min(1));
const prose = z.string().max(10_000);
/** A number, or a text that begins with one: `"15 (natural armor)"`, `"30 ft."`. */
const whole = (least: number, most: number) =>
  z.preprocess(
    (value) => (typeof value === "string" ? Number(/^\s*[+-]?\d[\d,]*/.exec(value)?.[0].replaceAll(",", "")) : value),
    z.int().min(least).max(most),
  );
const bonus = whole(-100, 100);
const dice = z.union([z.string().max(100), z.int()]).transform(String);
/** `"fire"`, or `{ "index": "fire", "name": "Fire" }`. */
const word = z
  .preprocess((value) => Object(value).index ?? Object(value).name ?? value, name)
  .transform((text) => text.toLowerCase());
const words = z.preprocess((value) => (typeof value === "string" ? value.match(/[^;]+/g) : value), listOf(word));
/** The entries of a choice, which are either `from` itself or its `options`. */
const choiceOf = <T extends z.ZodType>(schema: T) =>
  z.preprocess((value) => Object(value).from?.options ?? Object(value).from, listOf(schema));

const save = z.object({ dc_type: word, dc_value: whole(1, 100), success_type: optional(word) });
const damage = z.preprocess(
  (value) => Object(value).from?.options?.[0] ?? Object(value).from?.[0] ?? value,
  z.object({
    damage_type: optional(word),
    damage_dice: optional(dice),
    damage_bonus: optional(bonus),
    dc: optional(save),
  }),
);
/** A stat block prints a full stop after each heading. */
const heading = name.transform((text) => text.replace(/(?<=\w|\))[.:]$/, ""));
const figures = { name: heading, dc: optional(save), damage: listOf(damage) };

const step = z.object({ action_name: name, count: optional(dice), type: optional(word) });
const routine = z.preprocess((value) => Object(value).items ?? [value], listOf(step));

const feature = z.object({
  ...figures,
  desc: z.preprocess((value) => (Array.isArray(value) ? value.join("\n") : (value ?? "")), prose),
  attack_bonus: optional(bonus),
  damage_dice: optional(dice),
  damage_bonus: optional(bonus),
  usage: optional(z.object({ type: word, times: optional(whole(1, 1_000)), min_value: optional(whole(1, 6)) })),
  spellcasting: optional(z.object({ spells: listOf(z.object({ name })) })).catch(undefined),
  actions: listOf(step),
  action_options: choiceOf(routine),
  // Older files keep a multiattack here, which its text says as well.
  options: choiceOf(z.object(figures)).catch([]),
});

const armour = z.preprocess(
  (value) => (typeof value === "object" ? value : { value }),
  z.object({ value: whole(0, 100), type: optional(word), desc: optional(prose), armor: listOf(word) }),
);
const proficiency = z.preprocess(
  (value) => ({ proficiency: value, ...Object(value) }),
  z.object({ proficiency: word, value: bonus }),
);
const rating = z.preprocess((value) => {
  if (typeof value !== "string") return value;
  // As in "½" or "1/2 (100 XP)".
  const [above, below = 1] = value.normalize("NFKC").split(/[/⁄]/).map(Number.parseFloat);
  return above / below;
}, z.number().min(0).max(100));
const score = optional(whole(0, 100));

const monster = z.looseObject({
  name,
  type: optional(word),
  armor_class: z.preprocess((value) => [value ?? []].flat(), listOf(armour)),
  hit_points: optional(whole(1, LIMITS.stat)),
  hit_points_roll: optional(dice),
  hit_dice: optional(dice),
  speed: z.unknown().optional(),
  strength: score,
  dexterity: score,
  constitution: score,
  intelligence: score,
  wisdom: score,
  charisma: score,
  proficiencies: listOf(proficiency),
  damage_resistances: words,
  damage_vulnerabilities: words,
  damage_immunities: words,
  condition_immunities: words,
  challenge_rating: optional(rating),
  special_abilities: listOf(feature),
  actions: listOf(feature),
  reactions: listOf(feature),
  legendary_actions: listOf(feature),
});

export type MonsterRecord = z.infer<typeof monster>;
/** An action, a legendary action, a reaction or a trait. */
export type Feature = z.infer<typeof feature>;

/** The features under keys that the format does not have, such as `bonus_actions` or `lair_actions`. */
export function otherFeaturesOf(block: MonsterRecord): Feature[] {
  return Object.entries(block).flatMap(([key, value]) => {
    if (
      Object.hasOwn(monster.shape, key) ||
      !/action|attack|abilit|trait|spell|saves|saving|resist|immun/i.test(key) ||
      !value
    )
      return [];
    const unread = () => [feature.parse({ name: key.slice(0, 200), desc: JSON.stringify(value).slice(0, 10_000) })];
    return listOf(feature).safeParse(value).data ?? unread();
  });
}

export function monsterRecordsIn(json: string, file: string): MonsterRecord[] {
  const garbled = json.split("\n").findIndex((line) => line.includes("\ufffd") || line.includes("\0"));
  if (garbled >= 0) throw refusal(NOT_UTF8, { file, line: garbled + 1, column: 1 });
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw refusal(`this is not JSON: ${printable((error as Error).message)}.`, { file });
  }
  const { monsters, results } = Object(data);
  if (Array.isArray(results) && !results.some((each) => Object(each).hit_points ?? Object(each).hit_dice))
    throw refusal("this is a page of search results. Give a list of whole monsters, or one monster.", { file });
  const entries = [monsters ?? results ?? data].flat();
  if (entries.length === 0) throw refusal("the list has no monsters.", { file });
  if (entries.length > LIMITS.keysInMap)
    throw refusal(`there are more monsters than the limit of ${grouped(LIMITS.keysInMap)}. Split the file.`, { file });

  const parsed = z.array(monster).safeParse(entries);
  if (parsed.success) return parsed.data;
  throw new InputError(
    parsed.error.issues.map(({ path: [index, ...keys], message }) => {
      const given = entries[Number(index)]?.name;
      const who = `monster ${Number(index) + 1}${typeof given === "string" ? `, ${quoted(printable(given))}` : ""}`;
      const path = keys.map((key) => (typeof key === "number" ? key + 1 : key)).join(".");
      const fault = message.replace(/^Invalid input: /, "").replace(/received (undefined|NaN)/, "found none");
      return { place: { file }, message: `${who}: ${path && `${path}: `}${fault.replace(/^T/, "t")}.` };
    }),
  );
}

/** The words and figures of a stat block's text. */

export const DAMAGE_TYPES =
  "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder";
export const CONDITION_NAMES =
  "blinded|charmed|deafened|exhaustion|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious";
export const SCORES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const DICE = String.raw`(?:\d{1,3}d[1-9]\d{0,2}(?:[+-]\d{1,4})?|\d{1,4})`;
const PART = String.raw`${DICE} (?:(?:${DAMAGE_TYPES})(?: or (?:${DAMAGE_TYPES}))? )?damage(?: \([\w' ]+ choice\))?`;
/** What a word in capitals stands for in a `phrase`. */
const TERMS: Readonly<Record<string, string>> = {
  DICE,
  KIND: DAMAGE_TYPES,
  CONDITION: CONDITION_NAMES,
  SCORE: SCORES.join("|"),
  COUNT: `an?|${COUNTS.join("|")}`,
  DAMAGE: `${PART}(?:,? (?:plus|and) ${PART})*`,
  TARGET: "it|(?:the|that|a|each) (?:(?:poisoned|frightened|blinded) )?(?:target|creature)",
};

/** A pattern over `plainProse`, in which the words of `TERMS` may stand. */
export function phrase(pattern: string, flags?: string): RegExp {
  return new RegExp(
    pattern.replace(/[A-Z]{4,}/g, (term) => `(?:${TERMS[term]})`),
    flags,
  );
}

/** In lower case, on one line and without emphasis, with `7 (2d6 + 1)` as `2d6+1`, and `ft.` as `feet`. */
export function plainProse(text: string): string {
  return text
    .replace(/[*_]|<\/?(?:[biu]|em|strong)>/gi, "")
    .replace(/\s+/g, " ")
    .replace(/[−–—]/g, "-")
    .replaceAll("’", "'")
    .replace(/\bft\.(?= [A-Z])/g, "feet.")
    .replace(/\bft\b\.?/g, "feet")
    .toLowerCase()
    .replace(/(\dd\d+) ?([+-]) ?(?=\d)/g, "$1$2")
    .replace(/\b\d+ ?\((\d+d[\d+-]+)\)/g, "$1")
    .trim();
}

export function sentencesOf(prose: string): string[] {
  return prose.split(/ ?\.+(?: |$)/).filter(Boolean);
}

/** A feature's name as others refer to it: `claw` for both `Claws` and `Claw (Oni Form Only)`. */
export function stemOf(name: string): string {
  return plainProse(name)
    .replace(/ ?\(.*/, "")
    .replace(/s$/, "");
}

export function countIn(word: string): number {
  return Math.max(1, COUNTS.indexOf(word) + 1);
}

export function zonesIn(feet: string | number): number {
  return Math.floor(Number(feet) / 30);
}

export interface DamagePart {
  /** What a critical hit rolls twice. It is empty for fixed damage. */
  dice: string;
  plus: number;
  kind?: string;
}

const WHOLE_DICE = phrase("^DICE$");

/** Undefined unless the text is as simple as `2d6+3` or `5`. */
export function diceIn(text: string, kind?: string): DamagePart | undefined {
  if (!WHOLE_DICE.test(text)) return undefined;
  const [, dice = "", plus = "0"] = /^(\d+d\d+)?(.+)?$/.exec(text) ?? [];
  return { dice, plus: Number(plus), kind };
}

const EACH_PART = phrase("(DICE) (KIND)?", "g");

/** The parts of a text that `DAMAGE` has matched. */
export function damageIn(text: string): DamagePart[] {
  return [...text.matchAll(EACH_PART)].flatMap(([, dice, kind]) => diceIn(dice, kind) ?? []);
}

export function diceText({ dice, plus }: DamagePart): string {
  return dice === "" ? String(plus) : `${dice}${plus > 0 ? "+" : ""}${plus || ""}`;
}

export function meanDamage({ dice, plus }: DamagePart): number {
  const [count, sides = 0] = dice.split("d").map(Number);
  return (count * (sides + 1)) / 2 + plus;
}

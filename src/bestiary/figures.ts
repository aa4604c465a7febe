/** A stat block's hit points, stats and defences. */
import { inARow } from "../schema/messages.js";
import type { Gaps } from "./gaps.js";
import type { MonsterRecord } from "./monster-record.js";
import type { Rule } from "./outcomes.js";
import { CONDITION_NAMES, DAMAGE_TYPES, diceIn, meanDamage, plainProse, SCORES } from "./prose.js";

const modifierOf = (score = 10): number => Math.floor((score - 10) / 2);

/** The printed average, or else that of its dice. */
export function hitPointsOf(block: MonsterRecord): number | undefined {
  const { hit_points, hit_points_roll, hit_dice, constitution } = block;
  const roll = diceIn(plainProse(hit_points_roll ?? hit_dice ?? ""));
  if (hit_points !== undefined || roll === undefined) return hit_points;
  const isBare = hit_points_roll === undefined && roll.plus === 0;
  const toughness = isBare ? Number.parseInt(roll.dice, 10) * modifierOf(constitution) : 0;
  return Math.max(1, Math.floor(meanDamage(roll) + toughness));
}

/** Those that the kit's defaults would give are undefined. */
export function statsOf(block: MonsterRecord, gaps: Gaps): Rule {
  const classes = block.armor_class.filter(({ type }) => type !== "spell" && type !== "condition");
  for (const { type, value } of block.armor_class)
    if (type === "spell" || type === "condition") gaps.add(`armour class ${value} by a ${type}`);
  if (classes.length === 0) gaps.add("a given armour class (10 + Dex is used)");
  const missing = SCORES.filter((score) => block[score] === undefined);
  if (missing.length > 0) gaps.add(`a given score for ${inARow(missing, "or")} (10 is used)`);
  const speeds = JSON.stringify(block.speed ?? 30).match(/\d{1,4}/g) ?? [30];

  const stats: Rule = {
    ac: classes.length > 0 ? Math.max(...classes.map(({ value }) => value)) : 10 + modifierOf(block.dexterity),
    speed: [...speeds].reduce((fastest: number, feet) => Math.max(fastest, Number(feet)), 0),
  };
  for (const score of SCORES) stats[score.slice(0, 3)] = modifierOf(block[score]) || undefined;
  for (const score of SCORES) {
    const stem = score.slice(0, 3);
    const listed = block.proficiencies.find(({ proficiency }) =>
      new RegExp(`^saving.throw.+${stem}`).test(proficiency),
    );
    const older = block[`${score}_save`];
    stats[`${stem}Save`] =
      listed?.value ?? (Number.isInteger(older) && Math.abs(Number(older)) <= 100 ? older : undefined);
  }
  stats.cr = Math.floor(block.challenge_rating ?? 0) || undefined;
  for (const type of ["humanoid", "undead", "construct"]) stats[type] = block.type?.startsWith(type) ? 1 : undefined;
  return stats;
}

const KNOWN = new Set(`${DAMAGE_TYPES}|${CONDITION_NAMES}`.split("|"));
const NONMAGICAL =
  /bludgeoning, piercing,? and slashing (?:damage )?from non-?magical (?:weapons|attacks)(?: (?:that aren't|not made with) (silvered|adamantine)(?: weapons)?)?$/;
const WEAPONS: Readonly<Record<string, string>> = { silvered: "unsilvered", adamantine: "nonadamantine" };

export function defencesOf(block: MonsterRecord, gaps: Gaps) {
  const statuses: string[] = [];
  const kindsIn = (entries: readonly string[], noun: string, verb?: string): string[] => {
    const kinds = entries.map(plainProse).flatMap((entry) => {
      const mundane = verb === undefined ? null : NONMAGICAL.exec(entry);
      if (mundane) statuses.push(`${verb} ${WEAPONS[mundane[1]] ?? "nonmagical"}`);
      const words = entry
        .slice(0, mundane?.index)
        .split(/,? and |, ?/)
        .filter((word) => !/^(none|-|)$/.test(word));
      if (words.every((word) => KNOWN.has(word))) return words;
      gaps.add(`${noun} to ${entry}`);
      return [];
    });
    return [...new Set(kinds)];
  };
  return {
    resists: kindsIn(block.damage_resistances, "resistance", "resists"),
    vulnerable: kindsIn(block.damage_vulnerabilities, "vulnerability"),
    immune: kindsIn([...block.damage_immunities, ...block.condition_immunities], "immunity", "immune to"),
    statuses,
  };
}

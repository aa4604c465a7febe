/** One action of a stat block as an attack, or as a save that it forces. */
import { sumSimple } from "simple-statistics";
import type { Gaps } from "./gaps.js";
import type { Feature } from "./monster-record.js";
import {
  meanOfSave,
  outcomesIn,
  type Rule,
  ruleOfSave,
  type SavingThrow,
  USUAL_TARGET,
  withFailuresJoined,
  withRiders,
} from "./outcomes.js";
import {
  type DamagePart,
  damageIn,
  diceIn,
  diceText,
  meanDamage,
  phrase,
  plainProse,
  sentencesOf,
  zonesIn,
} from "./prose.js";

/** One way to act. */
export interface Manoeuvre {
  name: string;
  rule: Rule;
  /** Its mean damage to the usual target. */
  mean: number;
  /** In zones. */
  range: number;
  kind: "melee" | "ranged" | "save" | "multiattack";
  /** The keys that say when and how often it may be used. */
  limit: Rule;
  /** Of a multiattack. */
  parts?: Manoeuvre[];
}

/** What a monster's gear and traits bring to all its attacks. */
export interface Wielder {
  hasFreeHand: boolean;
  tags: string[];
  with: Rule;
  riders: Rule[];
}

const FIELDS_DIFFER = "the text (unlike the fields)";

/** The lowest face of a d6 on which it comes back, if it recharges. */
export function rechargeOf({ name, usage }: Feature): number | undefined {
  const [, named] = /\(recharge ([1-6])/i.exec(name) ?? [];
  return usage?.type === "recharge on roll" ? (usage.min_value ?? 5) : named ? Number(named) : undefined;
}

export function limitOf(feature: Feature): Rule {
  if (rechargeOf(feature) !== undefined) return { costs: { charge: 1 } };
  const daily = feature.usage?.times ?? /\(([1-9]\d?)\/day/i.exec(feature.name)?.[1];
  if (daily !== undefined) return { uses: Number(daily), per: "day" };
  return feature.usage?.type.includes("rest") || /\(recharges after/i.test(feature.name)
    ? { uses: 1, per: "rest" }
    : {};
}

/** The condition that an enemy is in range, and if need be one of a certain sort. */
export function enemyInRange(range: number, sort?: string): string {
  return `count(enemies where distance <= ${range}${sort ? ` and (${sort})` : ""}) > 0`;
}

export function isAtWill({ limit }: Manoeuvre): boolean {
  return Object.keys(limit).length === 0;
}

const KIND = phrase("^KIND$");

/** The damage in some of its fields. The oldest files have one roll on the action itself, without its kind. */
function fieldDamage(name: string, entries: readonly Partial<Feature["damage"][0]>[], gaps: Gaps): DamagePart[] {
  return entries.flatMap(({ damage_dice = "0", damage_bonus = 0, damage_type = "" }) => {
    const part = diceIn(plainProse(damage_dice).replace(/^d/, "1d"), KIND.test(damage_type) ? damage_type : undefined);
    if (part === undefined) gaps.aspect(name, "the unreadable damage", true);
    else if (damage_type !== (part.kind ?? "")) gaps.aspect(name, "the kind of damage");
    return part === undefined ? [] : { ...part, plus: part.plus + damage_bonus };
  });
}

const SCORE_STEM = /^(str|dex|con|int|wis|cha)/;

function fieldSave(dc: Feature["dc"], damage: DamagePart[], prose: string): SavingThrow | undefined {
  const [score] = SCORE_STEM.exec(dc?.dc_type ?? "") ?? [];
  if (dc === undefined || score === undefined) return undefined;
  const isHalved = dc.success_type === "half" || /\bhalf (as much|damage|the|on)\b/.test(prose);
  return { score, dc: dc.dc_value, damage, isHalved, isMagic: false, conditions: [], moves: [] };
}

const sameDamage = (part: DamagePart, other?: DamagePart): boolean =>
  other !== undefined && diceText(part) === diceText(other) && (part.kind ?? other.kind) === other.kind;

/** The text's damage if it bears out the fields', which may leave some of it out. Otherwise the fields'. */
function agreed(told: DamagePart[], fields: DamagePart[], name: string, gaps: Gaps): DamagePart[] {
  if (fields.every((part, i) => sameDamage(part, told[i]))) return told;
  if (told.length > 0) gaps.aspect(name, FIELDS_DIFFER);
  return fields;
}

const TO_HIT = /([+-]\d\d?) to hit|attack roll: ([+-]\d\d?)/;
const HIT = phrase(
  "^(?<first>DAMAGE)(?:,? or (?<twoHanded>DAMAGE) if (?:used|wielded) with two hands(?: to make a melee attack)?" +
    "| in melee or (?<thrown>DAMAGE) at range|, or (?<thinned>DAMAGE) if the swarm has half of its hit points or fewer)?" +
    "(?:, plus (?<more>DAMAGE))?(?:$|,? (?:and )?(?<rest>.+))",
);
/** Whom an attack may go for, by the words after its reach. */
const VICTIMS: readonly [RegExp, string][] = [
  [/one prone/, "target.prone"],
  [/grappled by .*incapacitated, or restrained/, "target.grappled or target.restrained or target.incapacitated"],
  [/not grappled/, "not target.grappled"],
];
const PLAIN_AIM =
  /attack( roll)?:?|melee|ranged?|weapon|spell|to hit|reach|feet|one|target|creature|\b(an?|or)\b|(medium|large|huge) or smaller|in the swarm's space|[\d\s/+,.-]/g;

/** A weapon that can be thrown gives two. `added` is what a charge adds to a hit. */
function attacksIn(feature: Feature, prose: string, wielder: Wielder, gaps: Gaps, added: string[]): Manoeuvre[] {
  const { name } = feature;
  const [aim, ...afterAim] = prose.split(/\bhit: /);
  const [opening = "", ...later] = sentencesOf(afterAim.join(""));
  const hit = HIT.exec(opening)?.groups ?? { rest: opening };
  const outcomes = outcomesIn([hit.rest ?? [], later].flat().filter(Boolean));
  const where = VICTIMS.find(([pattern]) => pattern.test(aim))?.[1];

  const toldToHit = Number(TO_HIT.exec(aim)?.slice(1).join(""));
  const toHit = feature.attack_bonus ?? toldToHit;
  if (Math.abs(toHit - toldToHit) > 0) gaps.aspect(name, FIELDS_DIFFER);
  const told = damageIn(`${hit.first ?? ""} ${hit.more ?? ""}`);
  // The fields may list, as if it came with every hit, damage that the text has under a save or a disease.
  const conditional = damageIn([hit.rest, ...later].join(" "));
  const isCertain = (part: DamagePart, i: number) =>
    i === 0 || told.some((each) => sameDamage(part, each)) || !conditional.some((each) => sameDamage(part, each));
  const withoutSave = feature.damage.filter(({ dc }) => !dc);
  const damage = agreed(told, fieldDamage(name, withoutSave, gaps).filter(isCertain), name, gaps);
  if (damage.length === 0 && feature.damage_dice !== undefined) damage.push(...fieldDamage(name, [feature], gaps));
  if (outcomes.saves.length === 0) {
    outcomes.saves = feature.damage.flatMap((each) => fieldSave(each.dc, fieldDamage(name, [each], gaps), prose) ?? []);
    if (feature.dc && outcomes.unread.length === 0) gaps.aspect(name, "the save");
  }
  if (damage.length + outcomes.saves.length + outcomes.grapple.length === 0) return [];
  gaps.part(name, [...(where === undefined && aim.replace(PLAIN_AIM, "") ? [aim] : []), ...outcomes.unread]);

  const [extra = "", ...chargeSentences] = added;
  const charge = outcomesIn(chargeSentences);
  const saves = [...outcomes.saves, ...charge.saves];
  const reach = /reach (\d{1,4})/.exec(aim)?.[1];
  const flight = /range (\d{1,4})/.exec(aim)?.[1] ?? (aim.startsWith("ranged") ? 60 : undefined);

  const attack = (kind: "melee" | "ranged", range: number, variant?: string): Manoeuvre => {
    const parts = damage === told && variant ? [...damageIn(variant), ...damage.slice(1)] : damage;
    const [first = { dice: "", plus: 0 }, ...more] = [...parts, ...damageIn(extra)];
    const [thinned = first] = damageIn(hit.thinned ?? "");
    const amount = (key: "dice" | "plus") =>
      thinned[key] === first[key]
        ? first[key] || undefined
        : `${first[key] || 0} if 2 * hp > maxHp else ${thinned[key] || 0}`;
    const tagsOf = (part: DamagePart) => [part.kind ?? first.kind ?? [], wielder.tags].flat();
    const riders = [
      ...more.map((part) => ({
        use: "extra",
        tags: tagsOf(part),
        with: { dice: part.dice || undefined, plus: part.plus || undefined },
      })),
      ...wielder.riders,
      ...saves.map((save) => ruleOfSave(save, "save")),
      ...outcomes.grapple,
      ...(outcomes.holdsOne ? ["hold on"] : []),
    ];
    const hits = Math.min(19, Math.max(1, 21 + toHit - USUAL_TARGET.ac)) / 20;
    const meanOfPart = (part: DamagePart) => hits * meanDamage(part) + meanDamage({ ...part, plus: 0 }) / 20;
    const mean = sumSimple([...[first, ...more].map(meanOfPart), ...saves.map((save) => hits * meanOfSave(save))]);
    const rule = {
      use: kind === "melee" ? "attack" : "ranged attack",
      tags: tagsOf(first),
      range: range || undefined,
      where: outcomes.holdsOne ? "target.grappled or not holding" : where,
      with: { toHit, dice: amount("dice"), plus: amount("plus"), ...wielder.with },
      ...withRiders(riders),
    };
    const needsVictim = where?.startsWith("target") ? { when: enemyInRange(range, where) } : {};
    return { name, rule, mean, range, kind, limit: { ...limitOf(feature), ...needsVictim } };
  };
  const melee = attack("melee", zonesIn(reach ?? 0), wielder.hasFreeHand ? hit.twoHanded : undefined);
  if (flight === undefined) return [melee];
  const ranged = attack("ranged", Math.max(1, zonesIn(flight)), hit.thrown);
  return reach === undefined ? [ranged] : [melee, { ...ranged, name: `${name} (thrown)` }];
}

/** How many of the party an area catches: one for each so many feet of its size. */
const AREAS: readonly [RegExp, number][] = [
  [/(\d+)[- ]foot cone/, 10],
  [/(\d+)[- ]foot line|line .*?(\d+) feet long/, 30],
  [
    /(\d+)[- ]foot[- ](?:radius|sphere|cube)|\b(?:each|every) (?:[\w-]+ )?(?:creature|enemy|humanoid)[^.]*?within (\d+) feet/,
    5,
  ],
];
const BEFORE_MUST = /^.*?(?<= |^)(?:then )?(?=must (?:then )?(?:succeed|make))must (?:then )?/;
/** Words before a save which show that it is not simply forced on those in range. */
const SPECIAL = phrase(String.raw`CONDITION|willing|enters|its turn|\bobject|\bjumps|underwater|\bwall\b|provided`);
const FIGURES = phrase(String.raw`\dd\d|hit points|\b(?:two|three|four|five|heals?|regains?|teleports?)\b`);

function saveActionIn(feature: Feature, prose: string, gaps: Gaps): Manoeuvre[] {
  const { name } = feature;
  const sentences = sentencesOf(prose);
  const at = sentences.findIndex((sentence) => BEFORE_MUST.test(sentence));
  const subject = BEFORE_MUST.exec(sentences[at] ?? "")?.[0] ?? "";
  const leading = at < 0 ? sentences : sentences.slice(0, at);
  const aim = [...leading, subject].join(". ");
  if (at >= 0 && SPECIAL.test(aim.replace(/provided that it has no creature grappled/, ""))) return [];

  const outcomes = outcomesIn(
    at < 0 ? [] : [`it must ${sentences[at].slice(subject.length)}`, ...sentences.slice(at + 1)],
  );
  const fields = fieldDamage(name, feature.damage, gaps);
  const listed = fieldSave(feature.dc ?? feature.damage[0]?.dc, fields, prose);
  const [save = listed, ...others] = outcomes.saves;
  if (save === undefined || others.length > 0) return [];
  save.damage = agreed(save.damage, fields, name, gaps);
  if (listed && (listed.dc !== save.dc || listed.score !== save.score)) {
    gaps.aspect(name, FIELDS_DIFFER);
    Object.assign(save, { dc: listed.dc, score: listed.score });
  }
  const unread = [...leading.filter((each) => FIGURES.test(each) || SPECIAL.test(each)), ...outcomes.unread];
  // Half of a charm or a sleep would be another thing altogether.
  if (save.damage.length === 0 && (unread.length > 0 || save === listed)) return [];
  gaps.part(name, unread);
  if (at < 0 && prose !== "") gaps.aspect(name, "any effect in the text");
  if (save.damage.length > 1) gaps.aspect(name, "the second kind of damage (dealt as the first)");
  save.isMagic ||= /\bmagic/.test(aim);

  const [size = 0, feetEach = 1] =
    AREAS.map(([pattern, feet]) => [Number(pattern.exec(aim)?.slice(1).join("")), feet]).find(([feet]) => feet > 0) ??
    [];
  const victims = Math.min(100, Math.max(1, Math.ceil(size / feetEach)));
  const range = Math.min(100, zonesIn(/within (\d+) feet/.exec(aim)?.[1] ?? size));
  const where = outcomes.isOnce ? "not target.inured" : undefined;
  const inure = outcomes.isOnce ? [{ give: "inured" }] : [];
  const isAllAround = feetEach === 5 && size >= 30 && !/\bpoint\b/.test(aim);
  const rule =
    isAllAround || outcomes.isOnce
      ? {
          on: "action",
          to: "enemies",
          range,
          where,
          count: isAllAround ? undefined : victims,
          do: [ruleOfSave(save, "save"), ...inure],
        }
      : { range: range || undefined, ...ruleOfSave(save, "blast", { victims }) };
  if (outcomes.grapple.length > 0) gaps.aspect(name, "the grapple");
  return [{ name, rule, mean: meanOfSave(save) * Math.min(2, victims), range, kind: "save", limit: limitOf(feature) }];
}

/** The breaths of a metallic dragon, each with its own paragraph. Any other action is just itself. */
export function alternativesOf(feature: Feature): Feature[] {
  if (feature.options.length === 0) return [feature];
  const paragraphs = feature.desc.split("\n");
  return feature.options.map((option) => {
    const desc = paragraphs.find((each) => each.startsWith(`${option.name}.`))?.slice(option.name.length + 1) ?? "";
    const recharge = rechargeOf(feature);
    const usage = recharge ? { type: "recharge on roll", min_value: recharge, times: undefined } : feature.usage;
    return { ...feature, ...option, desc, usage, options: [] };
  });
}

/** None if it is neither an attack nor a save. `added` is a charge's damage, and then its sentences. */
export function manoeuvresOf(feature: Feature, wielder: Wielder, gaps: Gaps, added: string[] = []): Manoeuvre[] {
  const prose = withFailuresJoined(plainProse(feature.desc));
  // Some files give every action a bonus, of 0.
  const isAttack =
    TO_HIT.test(sentencesOf(prose)[0] ?? "") ||
    (feature.attack_bonus !== undefined && (feature.attack_bonus !== 0 || !(feature.dc || /saving throw/.test(prose))));
  return isAttack ? attacksIn(feature, prose, wielder, gaps, added) : saveActionIn(feature, prose, gaps);
}

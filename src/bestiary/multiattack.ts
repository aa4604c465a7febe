/** Actions that are made of others: multiattacks and legendary actions. */
import { enemyInRange, isAtWill, limitOf, type Manoeuvre } from "./actions.js";
import { type Gaps, withoutCost } from "./gaps.js";
import type { Feature, MonsterRecord } from "./monster-record.js";
import { type Rule, withRiders } from "./outcomes.js";
import { countIn, diceIn, meanDamage, phrase, plainProse, stemOf } from "./prose.js";

type Step = Feature["actions"][number];

function named(all: readonly Manoeuvre[], name: string, kind?: string): Manoeuvre | undefined {
  const found = all.filter((each) => stemOf(each.name) === stemOf(name));
  return found.find((each) => each.kind === kind) ?? found.find((each) => each.name === name) ?? found[0];
}

/** An action as an effect inside another, where it has no event. */
function asEffect({ name, rule }: Manoeuvre, times?: string | number): Rule {
  return { name, use: undefined, times, ...rule, on: undefined };
}

const COUNTED = phrase(
  String.raw`\b(COUNT) (?:(?:attacks? )?with (?:its|his|her|their) ([\w ]+?)(?=,| and |\.|$)|((?:(?!attack)\w+ ){1,2})attack)`,
  "g",
);
const TOTAL = phrase(String.raw`\bmakes (COUNT) (?:(melee|ranged) )?(?:weapon )?attacks`);

/** For a file whose multiattack is only a text. */
function routinesIn(prose: string, all: readonly Manoeuvre[]): Step[][] {
  const step = (count: string, name: string, type?: string) => ({
    action_name: name,
    count: String(countIn(count)),
    type,
  });
  const routines = prose
    .split(/\bor\b|alternatively/)
    .map((alternative) =>
      [...alternative.matchAll(COUNTED)]
        .map(([, count, weapon, before]) => step(count, weapon ?? before.trim()))
        .filter(({ action_name }) => !/^(melee|ranged|weapon)( weapon)?$/.test(action_name)),
    );
  if (routines.some((steps) => steps.length > 0)) return routines;
  const [, count, kind] = TOTAL.exec(prose) ?? [];
  const fitting = all.filter((each) => (kind ? each.kind === kind : each.kind !== "save"));
  return count === undefined ? [] : fitting.map((each) => [step(count, each.name, each.kind)]);
}

const CONDITIONAL = /\bif (?!it can\b|it has a \w+ drawn)|same target/;

/** For a monster that bites once with each. */
function headsOf({ special_abilities }: MonsterRecord): string {
  const [, heads] = /has (\w+) heads/.exec(special_abilities.map(({ desc }) => desc).join()) ?? [];
  return heads === undefined ? "unknown" : String(countIn(heads));
}

/** Every way to make it. */
export function multiattacksOf(feature: Feature, all: Manoeuvre[], block: MonsterRecord, gaps: Gaps): Manoeuvre[] {
  const prose = plainProse(feature.desc);
  const listed = [feature.actions, ...feature.action_options].filter((steps) => steps.length > 0);
  if (CONDITIONAL.test(prose) || (listed.length === 0 && /replace|in place of|instead|\buses?\b/.test(prose)))
    gaps.aspect(feature.name, "the conditions", true);

  return (listed.length > 0 ? listed : routinesIn(prose, all)).flatMap((steps) => {
    const counted = steps.flatMap(({ action_name: name, count = "1", type }) => {
      const part = named(all, name, type);
      // The fields may count an attack that the text grants only once.
      const times = prose.includes(`also make a ${stemOf(name)} attack`)
        ? "1"
        : count.replace(/.*heads/i, headsOf(block));
      const dice = diceIn(times);
      const isGapAlready = part === undefined && block.actions.some((action) => stemOf(action.name) === stemOf(name));
      if (!(part && dice) && !isGapAlready) gaps.aspect(feature.name, `the ${name}`, true);
      return part && dice ? { part, times, mean: part.mean * meanDamage(dice) } : [];
    });
    // Without its limited parts, such as a breath, it can be made in every turn.
    const atWill = counted.filter(({ part }) => isAtWill(part));
    return (atWill.length < counted.length ? [counted, atWill] : [counted]).flatMap((routine) => {
      if (routine.length === 0) return [];
      const parts = routine.map(({ part }) => part);
      const ranges = parts.map(({ range }) => range);
      const range = Math.min(...ranges);
      const rule = {
        on: "action",
        tactics: Math.max(...ranges) > range ? { when: enemyInRange(range) } : undefined,
        do: routine.map(({ part, times }) => asEffect(part, times === "1" ? undefined : Number(times) || times)),
      };
      const limit = Object.assign(limitOf(feature), ...parts.map((part) => part.limit));
      const mean = routine.reduce((sum, each) => sum + each.mean, 0);
      const special = parts.find((part) => !isAtWill(part))?.name ?? (range > 0 ? "ranged" : undefined);
      const name = special === undefined ? feature.name : `${feature.name} (${special})`;
      return { name, rule, mean, range, kind: "multiattack" as const, limit, parts };
    });
  });
}

const REFERENCE = /^(?:makes (?:an?|one) (?:attack with its )?|uses (?:its )?)?([\w ]+?)(?: attack)?$/;

/** The actions that a legendary action stands for, as in "makes one claw attack or tail attack". */
export function referencesIn({ name, desc }: Feature, all: readonly Manoeuvre[], gaps: Gaps): Manoeuvre[] {
  const [, alternatives] = /^the [\w -]+? ((?:makes|uses) [\w ]+)\.?$/.exec(plainProse(desc)) ?? [];
  const found = alternatives?.split(" or ").map((each) => named(all, REFERENCE.exec(each)?.[1] ?? "")) ?? [];
  const usable = found.flatMap((each) => (each && !each.limit.costs && !each.limit.uses ? each : []));
  if (usable.length > 0 && usable.length < found.length) gaps.aspect(name, "one choice", true);
  return usable;
}

/** Its `mean` is for each action that it costs. */
export function legendaryActionOf(feature: Feature, manoeuvre: Manoeuvre): Manoeuvre {
  const cost = Number(/\(costs ([1-9])/i.exec(feature.name)?.[1] ?? 1);
  const name = `${withoutCost(feature.name)} (legendary)`;
  const rule = {
    use: "legendary action",
    takes: { legendary: cost },
    when: manoeuvre.limit.when ?? enemyInRange(manoeuvre.range),
    ...withRiders([{ ...asEffect({ ...manoeuvre, name }), range: manoeuvre.range }]),
  };
  return { ...manoeuvre, name, rule, mean: manoeuvre.mean / cost, limit: {} };
}

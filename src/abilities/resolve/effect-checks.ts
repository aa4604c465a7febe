/** What can be wrong with an effect wherever it is used. */

import type { Checks } from "../../schema/checks.js";
import { type AbilitySpec, GOVERNORS, type Holder, VERBS } from "../../schema/effects.js";
import { findKeyword } from "../../schema/messages.js";
import { type ExpandedEffect, isSingular, ONES, PICKS, PLURALS, placeOf, refuse, wordOf } from "./expanded.js";

const isVerb = (key: string): boolean => (VERBS as readonly string[]).includes(key);
const rankOf = (key: string): number => (GOVERNORS as readonly string[]).indexOf(key);

/** Of one map, as it was written. */
export function checkWriting(spec: AbilitySpec, checks: Checks): void {
  const keys = Object.keys(spec);
  for (const key of spec.use === undefined ? [] : keys) {
    if (!isVerb(key) && !["let", "if", "else"].includes(key)) continue;
    const fix = `To do both, write do: [{ use: ${spec.use} }, { ${key}: … }]. To change a number in it, give it a name under with.`;
    checks.refuse(spec, key, `${key} cannot stand beside use. ${fix}`);
  }
  if (spec.then !== undefined && spec.use === undefined)
    checks.refuse(
      spec,
      "then",
      "then gives riders to a used ability, and there is no use. For what follows an if, write do.",
    );
  const hasSeveral = keys.filter(isVerb).length > 1;
  for (const [index, key] of keys.entries()) {
    if (rankOf(key) < 0) continue;
    const before = keys.slice(0, index).find((other) => rankOf(other) > rankOf(key) || (hasSeveral && isVerb(other)));
    if (before !== undefined) {
      checks.refuse(spec, key, outOfOrder(before, key));
      return;
    }
  }
}

/** `key` is written after `before`, but is carried out first. */
function outOfOrder(before: string, key: string): string {
  const under = `write { ${before}: …, do: [{ ${key}: …, … }] }.`;
  if (isVerb(before))
    return `${key} governs every verb beside it, so ${before} too, though that is written first. If that is meant, write ${key} before ${before}. To leave ${before} out of it, ${under}`;
  const problem = `${key} is carried out before ${before}, but is written after it.`;
  if (before === "if" && key !== "when")
    return `${problem} To test after ${key}${key === "to" ? ", for each target" : ""}, write ${key} before if. To test once, before it, write when in place of if.`;
  if (key === "when" && before !== "if")
    return `${problem} To test once, before all else, write when first. To test after ${before}${before === "to" ? ", for each target" : ""}, write if in place of when.`;
  return `${problem} If that is meant, write ${key} first. To keep the order written, ${under}`;
}

/** Of an effect with what it uses laid under it. One that `isPattern` may leave its `to` or `count` to those that use it. */
export function checkEffect(effect: ExpandedEffect, isPattern: boolean, checks: Checks): void {
  const { to } = effect;
  const tactics: Partial<AbilitySpec> = effect.tactics ?? {};
  const keyAt = (key: string): string => (effect.writtenIn[key] === undefined && key in tactics ? "tactics" : key);
  const refuseKey = (key: string, message: string): void => refuse(checks, effect, keyAt(key), message);
  const [rules, habits] = [effect, tactics].map((keys) => PICKS.filter((key) => keys[key] !== undefined));
  const picks = rules.length > 0 ? rules : habits;
  const hasArea = effect.area !== undefined;
  // An area has a count of its own, and a where too unless it has a centre to choose.
  const isOfArea = (key: string): boolean =>
    hasArea && (key === "count" || (tactics.where === undefined && wordOf(to ?? "self") === "self"));
  const filters = (["where", "count"] as const).filter(
    (key) => (effect[key] ?? tactics[key]) !== undefined && !isOfArea(key),
  );
  const picksInArea = hasArea && to === undefined && effect.pick !== undefined;
  const narrowing = [...filters, ...picks.filter((key) => !(picksInArea && key === "pick"))];
  const [first] = isPattern && to === undefined ? [] : narrowing;
  const instead = first === "where" ? " For a condition on the holder, write when." : "";
  if (first !== undefined && to === undefined) {
    const repeat = first === "count" ? " To repeat an effect, write times." : "";
    refuseKey(
      first,
      `${first} chooses among those that to finds, and there is no to. Add one, as in to: enemies.${instead}${repeat}`,
    );
  } else if (first !== undefined && wordOf(to ?? "") === "self") {
    refuseKey(
      first,
      `to: self finds only the holder, so there is nobody for ${first} to choose among. Remove it.${instead}`,
    );
  } else if (effect.count !== undefined && !hasArea && isSingular(to ?? "")) {
    const plural = PLURALS[wordOf(to ?? "") as keyof typeof PLURALS];
    refuseKey("count", `to: ${to} chooses one. For a count, write to: ${plural}.`);
  } else if (
    !isPattern &&
    !hasArea &&
    picks.length > 0 &&
    effect.count === undefined &&
    !isSingular(to ?? "") &&
    !findKeyword(to ?? "", ONES)
  ) {
    const message = `to: ${to} takes all that it finds, so ${picks[0]} changes nothing. For one of them, add count: 1.`;
    checks.warnings.push({ place: placeOf(checks, effect, keyAt(picks[0])), message });
  }
  if (picks.length > 1) refuseKey(picks[1], `${picks[0]} and ${picks[1]} each say whom to choose. Keep one.`);
  if (rules.length > 0 && habits.length > 0)
    refuseKey(
      "tactics",
      `${rules[0]} is a rule for whom to choose, so it leaves tactics.${habits[0]} no choice. Keep one.`,
    );
  for (const option of effect.choose ?? [])
    if (option.isSound && option.name === undefined)
      checks.refuse(option.spec, undefined, "an option of choose needs a name, as in { name: Dodge, give: dodging }.");
  if (effect.at !== undefined && effect.spawn === undefined)
    refuseKey(
      "at",
      `at says where the foes of a spawn step on, and there is no spawn. To test where one is, write when: at(${effect.at}).`,
    );
  if (effect.choose?.length === 0) refuseKey("choose", "choose needs at least one option.");
  if (effect.else !== undefined && effect.if === undefined) {
    const fix =
      effect.when === undefined ? "Add an if." : "A false when does nothing at all: write if in place of when.";
    refuseKey("else", `else runs when an if is false, and there is no if. ${fix}`);
  }
  if (!isPattern && effect.per !== undefined && typeof effect.uses !== "number") {
    const message = `per says when uses come back, and they are unlimited, so it changes nothing. For once ${effect.per === "any turn" ? "in" : "a"} ${effect.per}, add uses: 1.`;
    checks.warnings.push({ place: placeOf(checks, effect, "per"), message });
  }
}

/** Of the keys that only a whole ability has, given who holds it. */
export function checkAbility(effect: ExpandedEffect, holders: readonly Holder[], checks: Checks): void {
  const { on = [], of, takes, costs, uses } = effect;
  const refuseKey = (key: string, message: string): void => refuse(checks, effect, key, message);
  if (on.includes("action")) {
    if (of !== undefined)
      refuseKey(
        "of",
        "an action is its holder's own, and no other hears it. To answer another's, write on: turn end or on: hit, or have that action signal an event.",
      );
    if (effect.optional)
      refuseKey(
        "optional",
        "an action may be declined unless it is compulsory, so optional says nothing of one. To say when it is used, write tactics: { when: … }.",
      );
    if (takes?.size === 0 && typeof uses !== "number" && !costs?.size)
      refuseKey(
        "takes",
        "an action that takes nothing would be used without end. Give it uses or costs, as in uses: 1, per: turn.",
      );
  } else if (effect.compulsory && on.length > 0)
    refuseKey(
      "compulsory",
      "only an action can be compulsory. Any other ability is, unless it is optional. Remove it.",
    );
  if (
    takes?.size &&
    of === undefined &&
    on.length > 0 &&
    on.every((event) => event === "fallen turn" || event === "fall")
  )
    refuseKey(
      "takes",
      `the fallen are helpless, and use nothing that takes anything, so on ${on[0]} this is never used. Remove takes.`,
    );
  if (!holders.includes("scene")) return;
  if (of === "friends" || of === "enemies")
    refuseKey("of", `the scene has no ${of}. Write of: members, foes or anyone.`);
  if (takes?.size)
    refuseKey(
      "takes",
      "the scene has no turn, and nothing to take. Ration it with uses and per, or hand it to creatures with for.",
    );
  if (effect.per === "turn") refuseKey("per", "the scene has no turn of its own. Write per: any turn, or per: round.");
}

/** What can be wrong with an effect wherever it is used. */

import type { Checks } from "../../schema/checks.js";
import { type AbilitySpec, GOVERNORS, type Holder, isBuiltIn, VERBS } from "../../schema/effects.js";
import { findKeyword, nearest, quoted } from "../../schema/messages.js";
import { type ExpandedEffect, ONES, PICKS, PLURALS, wordOf } from "./expanded.js";
import type { EffectBlock, ResolvedAbility } from "./form.js";

export const SCENE_EVENTS = ["enter", "round", "rest", "day"];
const SIDE_EVENTS = ["fall", "fallen turn", "rest", "day"];
/** By an ability's `of`, the holder for whom the subject is always a foe. */
const HEARS_ONLY_FOES: Readonly<Record<string, Holder>> = { own: "foe", friends: "foe", enemies: "side" };
const ENDLESS =
  "an action that takes nothing would be used without end. Give it uses or costs, as in uses: 1, per: turn.";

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
  const noUse = "then gives riders to a used ability, and there is no use. For what follows an if, write do.";
  if (spec.then !== undefined && spec.use === undefined) checks.refuse(spec, "then", noUse);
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
  const { at, per, choose } = effect;
  checkNarrowing(effect, isPattern, checks);
  for (const option of choose ?? [])
    if (option.isSound && option.name === undefined)
      checks.refuse(option.spec, undefined, "an option of choose needs a name, as in { name: Dodge, give: dodging }.");
  const addIf =
    effect.when === undefined ? "Add an if." : "A false when does nothing at all: write if in place of when.";
  if (at !== undefined && effect.spawn === undefined) {
    const advice = `To test where one is, write when: at(${at}).`;
    effect.refuse("at", `at says where the foes of a spawn step on, and there is no spawn. ${advice}`);
  }
  if (choose?.length === 0) effect.refuse("choose", "choose needs at least one option.");
  if (effect.else && !effect.if) effect.refuse("else", `else runs when an if is false, and there is no if. ${addIf}`);
  if (!isPattern && per !== undefined && typeof effect.uses !== "number") {
    const advice = `For once ${per === "any turn" ? "in" : "a"} ${per}, add uses: 1.`;
    checks.warnAt(
      effect.placeOf("per"),
      `per says when uses come back, and they are unlimited, so it changes nothing. ${advice}`,
    );
  }
}

/** Of the keys that choose among those whom `to` finds. */
function checkNarrowing(effect: ExpandedEffect, isPattern: boolean, checks: Checks): void {
  const { to, count } = effect;
  const tactics: Partial<AbilitySpec> = effect.tactics ?? {};
  const keyAt = (key: string): string => (effect.writtenIn[key] === undefined && key in tactics ? "tactics" : key);
  const [rules, habits] = [effect, tactics].map((keys) => PICKS.filter((key) => keys[key] !== undefined));
  const picks = rules.length > 0 ? rules : habits;
  const hasArea = effect.area !== undefined;
  const word = wordOf(to ?? "self");
  const plural = PLURALS[word as keyof typeof PLURALS];
  // An area has a count of its own, and a where too unless it has a centre to choose.
  const isOfArea = (key: string): boolean =>
    hasArea && (key === "count" || (tactics.where === undefined && word === "self"));
  const filters = (["where", "count"] as const).filter(
    (key) => (effect[key] ?? tactics[key]) !== undefined && !isOfArea(key),
  );
  const picksInArea = hasArea && to === undefined && effect.pick !== undefined;
  const narrowing = [...filters, ...picks.filter((key) => !(picksInArea && key === "pick"))];
  const [first] = isPattern && to === undefined ? [] : narrowing;
  const takesAll = !hasArea && count === undefined && plural === undefined && !findKeyword(to ?? "", ONES);
  if (first !== undefined && word === "self") effect.refuse(keyAt(first), nobodyToChoose(first, to));
  else if (count !== undefined && !hasArea && plural !== undefined)
    effect.refuse("count", `to: ${to} chooses one. For a count, write to: ${plural}.`);
  else if (!isPattern && picks.length > 0 && takesAll) {
    const message = `to: ${to} takes all that it finds, so ${picks[0]} changes nothing. For one of them, add count: 1.`;
    checks.warnAt(effect.placeOf(keyAt(picks[0])), message);
  }
  if (picks.length > 1)
    effect.refuse(keyAt(picks[1]), `${picks[0]} and ${picks[1]} each say whom to choose. Keep one.`);
  if (rules.length > 0 && habits.length > 0)
    effect.refuse(
      "tactics",
      `${rules[0]} is a rule for whom to choose, so it leaves tactics.${habits[0]} no choice. Keep one.`,
    );
}

function nobodyToChoose(key: string, to: string | undefined): string {
  const instead = key === "where" ? " For a condition on the holder, write when." : "";
  if (to !== undefined)
    return `to: self finds only the holder, so there is nobody for ${key} to choose among. Remove it.${instead}`;
  const repeat = key === "count" ? " To repeat an effect, write times." : "";
  return `${key} chooses among those that to finds, and there is no to. Add one, as in to: enemies.${instead}${repeat}`;
}

type HeldAbility = Omit<ResolvedAbility, keyof EffectBlock>;

/** Of the keys that only a whole ability has, given who holds it. The system `lacks` some events. `names` are those at the top. */
export function checkAbility(ability: HeldAbility, lacks: readonly string[], names: string[], checks: Checks): void {
  const { written, on, of, status, usage } = ability;
  checkEvents(ability, lacks, names, checks);
  const isAction = on.length > 0 && on.every((event) => event === "action");
  if (status?.spec.helpless && (isAction || written.takes?.size || of !== undefined)) {
    const message = `the bearer of ${quoted(status.name)} is helpless, so it uses no action, and no ability that takes anything or has of. For a struggle or a save, write on: turn or on: turn end.`;
    checks.idleRules.push({ place: usage.place, message });
  }
  for (const key of ["of", "optional", "compulsory", "takes", "per"] as const) {
    const fault = written[key] && faultOfKey(key, ability);
    if (fault) written.refuse(key, fault);
  }
}

/** What is wrong with an ability's having this key. */
function faultOfKey(
  key: string,
  { written: { takes, costs }, on, of, uses, per, holders }: HeldAbility,
): string | undefined {
  const [isAction, isScenes] = [on.includes("action"), holders.includes("scene")];
  if (key === "of" && isAction)
    return "an action is its holder's own, and no other hears it. To answer another's, write on: turn end or on: hit, or have that action signal an event.";
  if (key === "of" && isScenes && (of === "friends" || of === "enemies"))
    return `the scene has no ${of}. Write of: members, foes or anyone.`;
  if (key === "optional" && isAction)
    return "an action may be declined unless it is compulsory, so optional says nothing of one. To say when it is used, write tactics: { when: … }.";
  if (key === "compulsory" && !isAction && on.length > 0)
    return "only an action can be compulsory. Any other ability is, unless it is optional. Remove it.";
  if (key === "per" && isScenes && per === "turn")
    return "the scene has no turn of its own. Write per: any turn, or per: round.";
  if (key !== "takes") return undefined;
  if (takes?.size === 0) return isAction && uses === undefined && !costs?.size ? ENDLESS : undefined;
  if (of === undefined && on.length > 0 && on.every((event) => event === "fallen turn" || event === "fall"))
    return `the fallen are helpless, and use nothing that takes anything, so on ${on[0]} this is never used. Remove takes.`;
  if (isScenes)
    return "the scene has no turn, and nothing to take. Ration it with uses and per, or hand it to creatures with for.";
  return undefined;
}

function checkEvents(
  { written, on, of, holders }: HeldAbility,
  lacks: readonly string[],
  names: string[],
  checks: Checks,
): void {
  const { spec, name = "" } = written;
  const lacking = on.find((event) => lacks.includes(event));
  const isScenesOwn = holders.includes("scene") && of === undefined;
  const unheard = on.find((event) => isScenesOwn && isBuiltIn(event) && !SCENE_EVENTS.includes(event));
  const isOfFoes = of === "foes" || (holders.length === 1 && holders[0] === HEARS_ONLY_FOES[of ?? "own"]);
  if (on.length === 0) {
    const guess = nearest(
      name,
      names.filter((other) => other !== name),
    );
    const slip = guess === undefined ? "" : ` Or did you mean ${quoted(guess)}?`;
    checks.refuse(spec, "on", `an ability needs on: the event that sets it off, as in on: action or on: death.${slip}`);
  } else if (lacking !== undefined) {
    const advice = "Write on: action for an attack, or on: hit for what follows its damage.";
    written.refuse("on", `${lacking} is not an event here, since this system makes no attacks of its own. ${advice}`);
  } else if (unheard !== undefined) {
    const example = spec.use === undefined ? "" : `, as in { use: ${spec.use}, for: foes }`;
    const advice = `For ${unheard}, add for: members, foes or everyone${example}; or to hear theirs, add of.`;
    checks.refuse(spec, "on", `the scene holds this, and its only events are ${SCENE_EVENTS.join(", ")}. ${advice}`);
  } else if (isOfFoes && on.every((event) => SIDE_EVENTS.includes(event))) {
    const whose = of === undefined ? "only foes hold this" : "this hears only foes";
    const advice = on[0] === "fall" ? " A foe does not fall: write on: death." : "";
    checks.warn(spec, "on", `${whose}, and ${on[0]} happens only to the side, so it is never used.${advice}`);
  }
}

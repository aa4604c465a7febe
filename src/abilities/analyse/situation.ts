/** Who the holder and the target of a rule can be, as far as that is known before play. The emitter goes by this too. */
import { type Holder, isBuiltIn, type Trigger } from "../../schema/effects.js";
import { refusal } from "../../schema/messages.js";
import type {
  GroupChoice,
  Refused,
  ResolvedAbility,
  ResolvedEffect,
  ResolvedGroup,
  ResolvedRules,
  ResolvedVerb,
} from "../resolve/form.js";

export interface Who {
  side: "side" | "foe" | "either";
  mayBeNull?: boolean;
}

/** Without a `subject`, the event is the holder's own. */
export interface Roles {
  readonly holder: Who | null;
  readonly subject?: Who | null;
}

export const WITH_TARGET: readonly Trigger[] = ["attack", "hit", "defend", "hurt", "fall", "dying", "death", "kill"];

export function hasTarget(event: Trigger): boolean {
  return WITH_TARGET.includes(event) || !isBuiltIn(event);
}

/** The kinds of subject whose events an ability hears, with one kind of holder. */
export function subjectsOf({ of }: ResolvedAbility, holder: Holder): Holder[] {
  if (of === undefined || of === "friends") return [holder];
  if (of === "anyone") return ["side", "foe"];
  return [of === "members" || (of === "enemies" && holder === "foe") ? "side" : "foe"];
}

/** Raises the error of a part that could not be resolved. */
export function known<T extends { type: string }>(part: T | Refused): T {
  if (part.type !== "refused") return part as T;
  const { why, place } = part as Refused;
  throw refusal(why(), place);
}

export function targetOn(event: Trigger, subject: Holder): Who | null {
  if (!hasTarget(event)) return null;
  if (event === "attack") return { side: subject === "foe" ? "side" : "foe" };
  return { side: "either", mayBeNull: event !== "hit" && event !== "kill" };
}

/** The side that a group is of. */
export function sideOf(group: ResolvedGroup, { holder, subject }: Roles): Who["side"] {
  if (group.type === "one") return group.who === "giver" ? "either" : ((subject ?? holder)?.side ?? "either");
  if (group.type === "area" && group.word === "everyone") return "either";
  if (group.type !== "word" && group.type !== "area") return group.type === "kind" ? "foe" : "side";
  const ofFoes = holder?.side === "foe" ? "friends" : "enemies";
  return group.word === "foes" || group.word === ofFoes ? "foe" : "side";
}

/** Whether one is picked from a whole group, so that no candidates need be listed. */
export function picksOneOfAll({ isOne, group, where, tacticalWhere, key }: GroupChoice): boolean {
  return isOne && group.type !== "kind" && where === undefined && tacticalWhere === undefined && key === undefined;
}

/** `aim` is how a foe picks among the side, and `tactics` how one of the side picks among foes. `around` is an area's centre, and others at random. */
export type PickingWay = "key" | "first" | "random" | "around" | "tactics" | "aim";

export function wayOfPicking({ group, key, pick }: GroupChoice, holder: Who | null): PickingWay {
  if (key !== undefined) return "key";
  if (group.type === "area" && pick === "random") return "around";
  if (group.type === "one" || group.type === "area") return "first";
  const among = sideOf(known(group), { holder });
  if (holder?.side === "foe" && among === "side" && pick !== "first") return "aim";
  return pick ?? (holder?.side === "side" && among === "foe" ? "tactics" : "random");
}

/** Undefined if the target becomes another foe. No foe can be infected, so for a foe the word is free to be a name. */
export function stateBecome({ state, kind }: ResolvedVerb & { type: "becomes" }, target: Who): typeof state {
  const isName = target.side === "foe" && (state === "infected" || state === "cured") && kind.type === "kind";
  return isName ? undefined : state;
}

/** What a card takes from all the effects around it, and from those around any cards that led to it. */
export interface CardDrawing {
  /** The numbers of their names and tags, as far as a `by(…)` asks for them. */
  readonly tags: readonly number[];
  /** The kinds of its damage, unless it has tags of its own. */
  readonly kinds: readonly string[];
}

/** For a card that an effect draws. `outer` is that of the card in which the effect stands, if it does. */
export function drawingIn(rules: ResolvedRules, { words, kinds }: ResolvedEffect, outer?: CardDrawing): CardDrawing {
  return {
    tags: [...new Set([...(outer?.tags ?? []), ...rules.tagsOf(words)])].sort((a, b) => a - b),
    kinds: kinds.length > 0 ? kinds : (outer?.kinds ?? []),
  };
}

/** Whether an ability's damage sets off `hit`. */
export function countsAsAction({ effects: [{ takes = [] }] }: ResolvedAbility, event: Trigger): boolean {
  return event === "action" || takes.length > 0;
}

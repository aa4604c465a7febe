/** Whom a `to` goes for, in words. */

import type { FoeTargeting } from "../../engine/play/foe-targeting.js";
import { present } from "../../engine/script/facts.js";
import { PLURALS } from "../resolve/expanded.js";
import type { GroupChoice, ResolvedEffect, ResolvedTerm } from "../resolve/form.js";
import { behindAliases, choosesInRange, withInner } from "../resolve/queries.js";
import { type RangeContext, sayWithin } from "./ranges.js";
import { CANDIDATE, inPlaceOf, ownerOf, type Someone, sayCount, sayTerm, sayThose, someone } from "./terms.js";

export interface ChoiceContext extends RangeContext {
  aim: Pick<FoeTargeting, "hasTactics" | "hasExposure">;
}

/** `whom` is as in "each of 2 random enemies", and `target` is each of those in turn. */
type Chosen = { whom: string; target: Someone };

export function sayChoice(choice: GroupChoice, chooser: ChoiceContext): Chosen {
  const { group, isOne, count, where, isPickTactical } = choice;
  if (group.type === "one") {
    const target = inPlaceOf(chooser.target, ownerOf({ of: group.who }, chooser.target));
    return { whom: `${target.object}${where ? `, provided that ${sayTerm(where, target)}` : ""}`, target };
  }
  if (group.type === "area") return sayArea(choice, chooser);
  const { key, pick } = pickingOf(choice);
  const [noun, plural] = nounsOf(choice);
  const [one, many] = [noun, plural].map((each) => `${each}${sayWithin(chooser)}`);
  const candidate = inPlaceOf(chooser.target, CANDIDATE);
  const number = count === undefined ? (isOne ? "1" : undefined) : sayCount(count, chooser.target);

  let whom: string;
  if (number === undefined) whom = `each ${one}`;
  else if (isPickTactical && (key ?? pick) !== undefined)
    whom = `${number === "1" ? `one ${one}` : `each of ${number} ${many}`} of its choice`;
  else if (key !== undefined) {
    const some = number === "1" ? `the ${one}` : `each of the ${number} ${many}`;
    whom = `${some} ${sayKey(key, candidate)}`;
  } else if (pick === "first") whom = number === "1" ? `the first ${one}` : `each of the first ${number} ${many}`;
  else {
    const findsFoes = noun === "foe" || group.type === "kind";
    const findsSide = !findsFoes && noun !== "friend";
    const byTactics = pick === undefined && (findsFoes || noun === "enemy");
    const way = wayOf(chooser, byTactics, findsSide && foeWay(pick, chooser));
    const random = way === "" ? "random " : "";
    whom = number === "1" ? `one ${random}${one}${way}` : `each of ${number} ${random}${many}${way}`;
  }
  if (noun === "friend") whom += " (itself included)";
  whom += sayAmong(where, candidate);
  return { whom, target: inPlaceOf(chooser.target, someone(`that ${noun}`)) };
}

function sayAmong(where: ResolvedTerm | undefined, candidate: Someone): string {
  const those = sayThose(where, candidate);
  return those === undefined ? "" : `, among ${those}`;
}

/** The target so far is its centre. */
function sayArea({ written, count, where, pick }: GroupChoice, chooser: ChoiceContext): Chosen {
  const { target: centre, hasMap } = chooser;
  const [one, many] = Object.entries(PLURALS).find(([, word]) => word === written) ?? ["creature", "creatures"];
  const whom = present([
    count === undefined ? `each ${one}` : `each of up to ${sayCount(count, centre)} ${many}`,
    hasMap && ` in ${centre.possessive} zone`,
    centre.subject !== "it" && `, starting with ${centre.object}`,
    centre.subject === "it" && (one === "creature" || one === "friend") && ", starting with itself",
    count !== undefined && pick === "random" && ", the others at random",
    sayAmong(where, inPlaceOf(centre, CANDIDATE)),
  ]);
  return { whom: whom.join(""), target: inPlaceOf(centre, someone(`that ${one}`)) };
}

/** Nothing, if it only asks that there be enemies for the effect to choose from, as a range does without a map. */
export function sayCondition(effect: ResolvedEffect, key: "when" | "tacticalWhen", target: Someone) {
  const said = effect[key] && sayTerm(effect[key], target);
  const choosesEnemies = (each: ResolvedEffect): boolean =>
    choosesInRange(each) && nounsOf(each.to as GroupChoice)[0] === "enemy";
  return said === "there are enemies" && withInner([effect]).some(choosesEnemies) ? undefined : said;
}

/** When and on whom it tends to be used, which `sayChoice` and the words for its `when` leave out. */
export function sayTactics(effect: ResolvedEffect, target: Someone): string | undefined {
  const { to } = effect;
  const condition = sayCondition(effect, "tacticalWhen", target);
  const candidate = inPlaceOf(target, CANDIDATE);
  const choice = to?.type === "group" ? to : undefined;
  const { key, pick }: Partial<GroupChoice> = choice?.isPickTactical ? pickingOf(choice) : {};
  const those = sayThose(choice?.tacticalWhere, candidate);
  const clauses = present([
    condition && `only if ${condition}`,
    those && `only on ${those}`,
    key && `on whoever is ${key.end} in ${sayTerm(key.value, candidate).replace(/^their ([^+−×]+)$/, "$1")}`,
    pick && (pick === "first" ? "on the first in order" : "picking at random"),
  ]);
  return clauses.length === 0 ? undefined : clauses.join("; ");
}

/** Without a map all are as near, and a tie goes to the first. */
function pickingOf({ key, pick }: GroupChoice): Pick<GroupChoice, "key" | "pick"> {
  return key !== undefined && distanceIn(key.value)?.hasMap === false ? { pick: "first" } : { key, pick };
}

function distanceIn(value: ResolvedTerm): { hasMap: boolean } | undefined {
  const meant = behindAliases(value);
  return meant.type === "trait" && meant.of === "target" && meant.trait.type === "distance" ? meant.trait : undefined;
}

function nounsOf({ written, group }: GroupChoice): readonly [one: string, many: string] {
  return Object.entries(PLURALS).find(([, many]) => group.type === "word" && group.word === many) ?? [written, written];
}

function sayKey({ end, value }: NonNullable<GroupChoice["key"]>, candidate: Someone): string {
  if (distanceIn(value)) return end === "lowest" ? "nearest to it" : "farthest from it";
  const text = sayTerm(value, candidate);
  const [, reading] = (value.term.type === "reading" && /^their ([^+−×]+)$/.exec(text)) || [];
  return reading === undefined ? `for whom ${text} is ${end}` : `with the ${end} ${reading}`;
}

/** How a foe picks among the side; false if evenly. */
function foeWay(pick: GroupChoice["pick"], { aim }: ChoiceContext): string | false {
  if (pick === undefined && aim.hasTactics) return `by its tactics${aim.hasExposure ? " and their exposure" : ""}`;
  return aim.hasExposure && "at random by exposure";
}

/** Empty if all of the holders pick evenly. */
function wayOf({ holders }: ChoiceContext, byTactics: boolean, ofFoes: string | false): string {
  const ways = [
    ...(byTactics && holders.includes("side") ? [["a member", "by its tactics"]] : []),
    ...(ofFoes !== false && holders.includes("foe") ? [["a foe", ofFoes]] : []),
  ];
  if (ways.length === 0) return "";
  if (holders.length === 1) return ` picked ${ways[0][1]}`;
  const each = ways.map(([who, how], i) => `${who} ${i === 0 ? "picks " : ""}${how}`);
  return ` (${[...each, ...(ways.length < holders.length ? ["any other at random"] : [])].join(", ")})`;
}

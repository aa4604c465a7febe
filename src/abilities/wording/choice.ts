/** Whom a `to` goes for, in words. */
import type { Expression } from "../../schema/expression.js";
import { type Effect, isSingular, PLURALS, wordOf } from "../effect.js";
import type { Holder } from "../holdings.js";
import { CANDIDATE, type Context, type Someone, sayCount, sayTerm, someone } from "./terms.js";

export interface Chooser extends Context {
  holders: readonly Holder[];
  isFoe(name: string): boolean;
}

/** `whom` is as in "each of 2 random enemies", and `target` is each of those in turn. */
export function sayChoice(effect: Effect, to: string, chooser: Chooser): { whom: string; target: Someone } {
  const { count, where, lowest, highest, pick } = effect;
  const [one, many] = Object.entries(PLURALS).find((words) => words.includes(wordOf(to) as never)) ?? [to, to];
  const ofCandidates = { ...chooser, target: CANDIDATE };
  const number = count === undefined ? (isSingular(to) ? "1" : undefined) : sayCount(count, chooser);
  const key = lowest ?? highest;

  let whom: string;
  if (number === undefined) whom = `each ${one}`;
  else if (key !== undefined) {
    const some = number === "1" ? `the ${one}` : `each of the ${number} ${many}`;
    whom = `${some} ${sayKey(key, lowest ? "lowest" : "highest", ofCandidates)}`;
  } else if (pick === "first") whom = number === "1" ? `the first ${one}` : `each of the first ${number} ${many}`;
  else {
    const mayUseTactics = pick === undefined && (one === "enemy" || one === "foe" || chooser.isFoe(to));
    const way = mayUseTactics ? byTactics(chooser.holders) : "";
    const random = way === "" ? "random " : "";
    whom = number === "1" ? `one ${random}${one}${way}` : `each of ${number} ${random}${many}${way}`;
  }
  if (one === "friend") whom += " (itself included)";
  if (where !== undefined) whom += `, among those where ${sayTerm(where, ofCandidates)}`;
  return { whom, target: someone(`that ${one}`) };
}

function sayKey(key: Expression, end: string, context: Context): string {
  const text = sayTerm(key, context);
  const [, reading] = (key.term.type === "reading" && /^their ([^+−×]+)$/.exec(text)) || [];
  return reading === undefined ? `for whom ${text} is ${end}` : `with the ${end} ${reading}`;
}

/** Empty if none of the holders has tactics, and so all pick at random. */
function byTactics(holders: readonly Holder[]): string {
  if (!holders.includes("side")) return "";
  return holders.length === 1 ? " picked by its tactics" : " (a member picks by its tactics, any other at random)";
}

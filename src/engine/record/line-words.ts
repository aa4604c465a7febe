/** Puts a line of a replay into words. */

import { counted, inARow, isPlural, withFullStop } from "../../schema/wording.js";
import { type Beat, type Deed, isNoDamage, type Line, type RollScore } from "./lines.js";
import { moveInWords } from "./move-lines.js";

type BeatOf<Type extends Beat["type"]> = Beat & { type: Type };

/** What is said of some creatures, or of none: "goblin 1 rolls 9 against 13 and takes 5 damage (2 left)". */
interface Clause {
  subjects: string[];
  predicates: string[];
  /** The same predicates as they are said of several, if all can be. */
  plurals?: string[];
}

export function lineInWords({ opening, deed, beats }: Line): string {
  if (beats[0]?.type === "initiative") return orderOfTurns(beats as BeatOf<"initiative">[]);
  const firstAttack = beats.find(({ type }) => type === "attack");
  const hasAttack = firstAttack !== undefined;
  // An attack is what the line is about, whatever stats were changed on the way to it.
  const isAside = ({ type }: Beat): boolean => hasAttack && type === "change";
  const ordered = [...beats.filter((beat) => !isAside(beat)), ...beats.filter(isAside)];
  const [first, ...others] = sentencesOf(ordered.filter(({ type }) => type !== "aim"));
  const isNamedByAttack = firstAttack?.type === "attack" && (firstAttack.means ?? deed?.means) === deed?.means;
  const isOpenedAlready = isNamedByAttack || (first.length === 0 && (hasAttack || others[0]?.[0].type === "say"));
  const start =
    opening === undefined || isOpenedAlready ? statement(first) : opened(opening, aimOf(opening, beats), first);
  const firstHit = beats.find((beat) => beat.type === "attack" && beat.isHit);
  const later = others.flatMap(([lead, ...rest]) => {
    if (lead.type !== "attack") return [(lead as BeatOf<"say" | "sentence">).text, statement(rest)];
    const pronoun = lead.isHit && lead !== firstHit ? "It also" : "It";
    const { actor = pronoun, means } = (lead === firstAttack && deed) || {};
    return attackInWords(actor, { ...lead, means: lead.means ?? means }, rest);
  });
  const sentences = [start, ...later].filter(Boolean);
  // The author's own words may lack a full stop.
  return sentences.map((text, i) => (i < sentences.length - 1 ? withFullStop(text) : text)).join(" ");
}

function orderOfTurns(beats: readonly BeatOf<"initiative">[]): string {
  const highestFirst = [...beats].sort((a, b) => b.amount - a.amount);
  return `Initiative: ${highestFirst.map(({ who, amount }) => `${who} (${amount})`).join(", ")}.`;
}

/** Each but the first begins with a beat that is a sentence of its own. */
function sentencesOf(beats: readonly Beat[]): Beat[][] {
  const sentences: Beat[][] = [[]];
  for (const beat of beats) {
    if (beat.type === "attack" || beat.type === "say" || beat.type === "sentence") sentences.push([]);
    sentences[sentences.length - 1].push(beat);
  }
  return sentences;
}

/** The one target of a deed. That of an ability is left out if the rest of the line names it anyway. */
function aimOf({ manner }: Deed, beats: readonly Beat[]): string | undefined {
  const aims = beats.filter(({ type }) => type === "aim");
  const isNamed = beats.some(({ type, who }) => type !== "aim" && who === aims[0]?.who);
  return aims.length > 0 && aims.every(({ who }) => who === aims[0].who) && (manner === "attack" || !isNamed)
    ? aims[0].who
    : undefined;
}

function opened({ actor, means, manner }: Deed, aim: string | undefined, beats: readonly Beat[]): string {
  const ending = beats.at(-1)?.type === "nothing" ? ", to no effect." : ".";
  const clauses = clausesOf(beats, actor);
  const listed = (lead: string): string => `${lead}${clauses.length > 0 ? ": " : ""}${joined(clauses)}${ending}`;
  if (manner === "attack") return listed(`${actor} attacks${aim ? ` ${aim}` : ""}${means ? ` with ${means}` : ""}`);
  if (actor === undefined && clauses.length === 0) return `${means ?? "An ability of the scene"} takes effect.`;
  if (actor === undefined) return means === undefined ? statement(beats) : listed(means);
  const isAboutActor = clauses[0]?.subjects.join() === actor;
  if (manner === "trait" && clauses.length > 0) {
    if (means === undefined || (beats[0].type === "status" && beats[0].status === means)) return statement(beats);
    if (!isAboutActor) return listed(`${actor}'s ${means}`);
    clauses[0].subjects = [`${actor} (${means})`];
    return `${joined(clauses)}.`;
  }
  const lead = `${actor} uses ${means ?? "an ability"}${aim ? ` on ${aim}` : ""}`;
  return listed(isAboutActor ? inARow([lead, ...(clauses.shift() as Clause).predicates]) : lead);
}

/** "Fighter hits goblin 3 with Longsword (17 against 15) for 9: 2 left." */
function attackInWords(actor: string, { who, isHit, score, means }: BeatOf<"attack">, after: readonly Beat[]): string {
  const others = after.findIndex((beat) => !isHit || !["harm", "response"].includes(beat.type) || beat.who !== who);
  const blow = after.slice(0, after.slice(0, others < 0 ? after.length : others).findLastIndex(isHarm) + 1);
  const harms = blow.filter(isHarm);
  const rest = after.slice(blow.length);
  const isKilled = endsLife(rest[0], who);
  const amounts = harms.filter((harm) => !isNoDamage(harm)).map(({ amount, words }) => words ?? String(amount));
  const left = harms.at(-1)?.left;

  let text = `${actor} ${isHit ? "hits" : "misses"}${who ? ` ${who}` : ""}${means ? ` with ${means}` : ""} (${inWords(score)})`;
  if (amounts.length > 0) text += ` for ${left === undefined ? inARow(amounts) : amounts.join(" + ")}`;
  else if (harms.length > 0) text += " for no damage";
  for (const beat of blow) if (beat.type === "response") text += ` (${beat.how}: ${beat.from} becomes ${beat.to})`;
  const results = [amounts.length > 0 && !isKilled && left !== undefined && `${left} left`, joined(clausesOf(rest))];
  const result = results.filter(Boolean).join("; ");
  return result === "" ? `${text}.` : `${text}: ${result}.`;
}

function isHarm(beat: Beat): beat is BeatOf<"harm"> {
  return beat.type === "harm";
}

/** The hit points that are left go without saying then. */
function endsLife(beat: Beat | undefined, who: string | undefined): boolean {
  return (beat?.type === "kill" || beat?.type === "dying") && beat.who === who;
}

function inWords({ total, against, dice }: RollScore): string {
  if (dice !== undefined) return `${counted(total, "success", "successes")} on ${counted(dice, "die", "dice")}`;
  return against === undefined ? `a roll of ${total}` : `${total} against ${against}`;
}

function statement(beats: readonly Beat[]): string {
  const text = joined(clausesOf(beats));
  const startsWithName = beats[0]?.who !== undefined && !(beats[0].type === "roll" && !beats[0].isOwn);
  return text && `${startsWithName ? text : text.replace(/^the /, "The ")}.`;
}

function joined(clauses: readonly Clause[]): string {
  const words = ({ subjects, predicates, plurals = [] }: Clause): string =>
    [inARow(subjects), inARow(subjects.length > 1 ? plurals : predicates)].filter(Boolean).join(" ");
  return clauses.map(words).join("; ");
}

/** One clause for each run of beats about one creature, and one for several of which the same is said. */
function clausesOf(beats: readonly Beat[], actor?: string): Clause[] {
  const clauses: Clause[] = [];
  for (const [place, beat] of beats.entries()) {
    const clause = clauseOf(beat, beats[place + 1], actor);
    const last = clauses.at(-1);
    if (clause === undefined) continue;
    if (last === undefined || clause.subjects.length === 0 || last.subjects[0] !== clause.subjects[0])
      clauses.push(clause);
    else {
      last.predicates.push(clause.predicates[0]);
      last.plurals = last.plurals && clause.plurals && [...last.plurals, ...clause.plurals];
    }
  }
  const merged: Clause[] = [];
  for (const clause of clauses) {
    const last = merged.at(-1);
    if (clause.plurals && last?.plurals?.join() === clause.plurals.join()) last.subjects.push(clause.subjects[0]);
    else merged.push(clause);
  }
  return merged;
}

/** The line has named its `actor` already, so that one's stats need no name before them. */
function clauseOf(beat: Beat, next: Beat | undefined, actor: string | undefined): Clause | undefined {
  const { who } = beat;
  const about = (words: string, plural?: string): Clause => ({
    subjects: who ? [who] : [],
    predicates: [words],
    plurals: plural === undefined ? undefined : [plural],
  });
  const alone = (words: string): Clause => ({ subjects: [], predicates: [words] });
  switch (beat.type) {
    case "roll": {
      const { total, against, dice } = beat.score;
      const number = (against ?? dice) === undefined ? total : inWords(beat.score);
      const score = beat.purpose ? `${number} for ${beat.purpose}` : number;
      return beat.isOwn ? about(`rolls ${score}`) : alone(`the roll${who ? ` for ${who}` : ""} is ${score}`);
    }
    case "harm": {
      const isFatal = endsLife(next, beat.who);
      if (beat.words !== undefined) return about(`takes ${beat.words}`);
      if (beat.amount === 0) return about("takes no damage");
      return about(`takes ${beat.amount} damage${isFatal || beat.left === undefined ? "" : ` (${beat.left} left)`}`);
    }
    case "heal":
      return about(beat.amount > 0 ? `recovers ${beat.amount} (now ${beat.left})` : "recovers nothing");
    case "move":
      return about(...moveInWords(beat));
    case "kill":
      return about("dies", "die");
    case "dying":
      return about("is about to die");
    case "choice":
      return about(who === undefined ? `the choice is ${beat.option}` : `chooses ${beat.option}`);
    case "status":
      return about(beat.words, beat.plural);
    case "response":
      return about(`is ${beat.how} (${beat.from} becomes ${beat.to})`);
    case "change": {
      const what = `${who && who !== actor ? `${who}'s ` : ""}${beat.name}`;
      return alone(`${what} ${isPlural(beat.name) ? "go" : "goes"} from ${beat.from} to ${beat.to}`);
    }
    case "clause":
      return about(beat.score ? `${beat.words} (${inWords(beat.score)})` : beat.words, beat.plural);
    default:
      return undefined;
  }
}

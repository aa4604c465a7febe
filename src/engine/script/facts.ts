/** A scenario as a game master reads it: plain data, all of it in plain words. */
import { grouped } from "../../schema/limits.js";
import { capitalised, numeral } from "../../schema/wording.js";

export { capitalised, counted, inARow, numeral } from "../../schema/wording.js";

/** A sentence, or the start of one, with the parts that are set under it. */
export interface Saying {
  text: string;
  parts: Saying[];
}

export interface Fact extends Saying {
  label: string;
  /** Whether the text is only a number or a die, so that several such facts can share a line. */
  brief: boolean;
}

/** The label of the fact that says how someone is played. */
export const TACTICS = "Tactics";

/** Something to keep count of at the table. */
export interface Track {
  label: string;
  /** How many to tick off; 0 where a number is to be written in. */
  boxes: number;
}

/** A stat block, or a set of rules. */
export interface FactBlock {
  name: string;
  facts: Fact[];
  tracks: Track[];
  /** How many alike may be in play at once, each with tracks of its own. */
  copies: number;
  /** Of members or allies: how many there are. */
  count?: number;
}

/** How many of one foe come in one wave. */
export interface Arrival {
  wave: string;
  foe: string;
  count: string;
}

/** One zone of a fight's map. */
export interface ZoneSketch {
  name: string;
  /** The places of its neighbours among the map's zones. */
  next: readonly number[];
  room?: number;
  status?: string;
  /** Those of the side who start in it. */
  side: string[];
  /** The foes that step on in it. A wave that has a condition is not sure to come. */
  arrivals: { round: number; isSure: boolean; foe: string; count: string }[];
}

export interface Branch {
  /** What leads to it: "Won". */
  lead: string;
  scenes: ScriptScene[];
  /** What happens if it has no scenes. */
  otherwise: string;
}

/** A step of the chain. */
export interface ScriptScene {
  path: string;
  name: string;
  /** Its kind, as people call it: "Fight". */
  kind: string;
  /** What is settled before it is played, while it is, and after its branches. */
  before: Fact[];
  arrivals: Arrival[];
  map?: ZoneSketch[];
  facts: Fact[];
  branches: Branch[];
  after: Fact[];
  /** Those who join in it. */
  blocks: FactBlock[];
  /** What to call each of its results whose chance is worth knowing. */
  results: Record<string, string>;
}

export interface Script {
  /** How the game is won and lost. */
  ends: Fact[];
  party: FactBlock[];
  /** What the party has in common. */
  stores: FactBlock[];
  foes: FactBlock[];
  scenes: ScriptScene[];
  /** The figures of a creature whose block gives none of its own. */
  usualStats: Fact[];
  /** The rules that the scenario brings, and then the system's in brief. */
  houseRules: FactBlock[];
  primer: FactBlock[];
}

/** Parts of a list that may be left out. */
export type Some<T> = readonly (T | false | undefined)[];

export function present<T>(items: Some<T>): T[] {
  return items.filter((item): item is T => item !== false && item !== undefined);
}

export function fact(label: string, text: string, parts: Saying[] = []): Fact {
  return { label, text, parts, brief: false };
}

/** A fact of several sentences, of which some may be left out. */
export function paragraph(label: string, sentences: Some<string>): Fact {
  return fact(label, present(sentences).join(" "));
}

export function figure(label: string, value: string | number): Fact {
  return { label, text: typeof value === "number" ? numeral(value) : value, parts: [], brief: true };
}

export function block(name: string, facts: Some<Fact>, tracks: Some<Track> = [], copies = 1): FactBlock {
  return { name, facts: present(facts), tracks: present(tracks), copies };
}

/** Clauses as one sentence. */
export function sentence(clauses: Some<string>, joint = ", "): string {
  return `${capitalised(present(clauses).join(joint))}.`;
}

/** `+5`, `+0` or `−5`. */
export function bonus(value: number): string {
  return `${value < 0 ? "" : "+"}${numeral(value)}`;
}

/** ` + 5` or ` − 5`, to follow a roll; nothing for 0. */
export function plus(value: number): string {
  return value === 0 ? "" : ` ${value < 0 ? "−" : "+"} ${grouped(Math.abs(value))}`;
}

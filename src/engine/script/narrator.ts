/** What steps and systems are given to put themselves into words, and what they give back. */

import type { Checks } from "../../schema/checks.js";
import type { Expression } from "../../schema/expression.js";
import type { StepSpec } from "../../schema/shape.js";
import type { Phrasebook } from "../compile/rule-compiler.js";
import type { Gear, HarmSource } from "../play/gear.js";
import type { MemberSpec, ScenarioSpec } from "../scenario-fields.js";
import type { FightValues } from "../steps/fight-keys.js";
import { type Fact, type FactBlock, inARow, type Some, type Track } from "./facts.js";
import type { InPlay, RulesInPlay } from "./in-play.js";

/** "range 2". It is false in a scenario without a map. */
export type RangeInWords = (source: HarmSource) => string | false;

export interface Narrator<G = unknown, S extends ScenarioSpec = ScenarioSpec> extends Phrasebook, InPlay<S> {
  game: G;
  checks: Checks;
  /** Whether no foe has tactics, and no exposure differs. If not, a rule of its own says how foes pick. */
  foesPickEvenly: boolean;
  rangeOf: RangeInWords;
  /** A fight's starts and tactics. */
  fieldOf(fight: FightValues): Some<Fact>;
  /** The stat blocks of the party, or of allies. */
  blocksOf(members: readonly MemberSpec[]): FactBlock[];
}

export interface StepWords {
  kind: string;
  facts?: Some<Fact>;
  waves?: readonly { wave: string; foes: ReadonlyMap<string, Expression> }[];
  /** Every step inside it is in one of these. One without steps is said only if it has an `otherwise`. */
  branches?: Some<{ lead: string; steps: readonly StepSpec[]; otherwise?: string }>;
  blocks?: FactBlock[];
  /** What to call each of its results whose chance is worth knowing. */
  results?: Record<string, string>;
}

/** The facts that a system adds to those that the engine gives for a step. */
export type OwnWords<V, G> = (values: V, narrator: Narrator<G>) => Some<Fact>;

export interface StatBlock {
  facts: Some<Fact>;
  tracks: Some<Track>;
  /** What it starts with, in order. */
  carried?: readonly Gear[];
}

/** A system in words. The scenario's own stats and abilities are added to each stat block. */
export interface SystemWords<S extends ScenarioSpec, G, M, B> {
  member(member: M, narrator: Narrator<G, S>): StatBlock;
  foe(breed: B, narrator: Narrator<G, S>): StatBlock;
  /** What the party has in common, besides supplies. */
  stores(scenario: S, narrator: Narrator<G>): Some<FactBlock>;
  /** Clauses on how a member fights, besides whom it attacks. */
  tactics(tactics: S["tactics"], inPlay: InPlay<S>): Some<string>;
  /** Words for whom a foe attacks, by its `target` tactic. */
  foeTargets: { weakest: string; strongest: string };
  /** Words for which foe a member attacks, by its `target` tactic. */
  memberTargets: { weakest: string; strongest: string };
  /** Those of its rules that can come into play, in brief, with the numbers that are in force. */
  primer(scenario: S, narrator: Narrator<G, S>): Some<Fact>;
  /** Its own rulings on range and moving. They are asked for only where there is a map. */
  onMaps(inPlay: InPlay<S>): Some<Fact>;
  /** For a report's list of rulings. */
  rulesInPlay(inPlay: InPlay<S>): RulesInPlay;
}

/** "1d3 fuel and 2 food". */
export function supplyWords(changes: ReadonlyMap<string, Expression>, { count }: Phrasebook): string {
  return inARow([...changes].map(([name, amount]) => `${count(amount)} ${name}`));
}

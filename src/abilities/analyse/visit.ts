/** What the analysis knows as it visits one part of a rule in one situation, and what it has found so far. */

import type { Runtime } from "../../engine/play/runtime.js";
import type { System } from "../../engine/system.js";
import type { Checks } from "../../schema/checks.js";
import type { Trigger } from "../../schema/effects.js";
import type { Expression } from "../../schema/expression.js";
import { gather, type Place, quoted, refusal } from "../../schema/messages.js";
import type { AbilityUsage } from "../play/usage.js";
import type { ResolvedDeck, ResolvedRules, ResolvedStatus, ResolvedTerm, Role } from "../resolve/form.js";
import { quotaOfAllParts } from "../resolve/scope.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { RuleFacts } from "./facts.js";
import type { CardDrawing, Who } from "./situation.js";

export class RuleAnalysis {
  readonly facts: RuleFacts;
  /** For the parts of all the rules, once for each situation. */
  readonly countParts = quotaOfAllParts();
  /** By the expression of a `with`: its name, until it has been read. */
  readonly unread = new Map<Expression, string | null>();
  /** By the place of a `becomes`, or of a change of exposure: why it fits no target, until it has fitted one. */
  readonly misfits = new Map<Place, string | null>();
  readonly decksDrawn = new Set<ResolvedDeck>();
  /** By tag, where `by(…)` first asks for it. */
  readonly asked = new Map<number, { word: string; place: Place }>();
  /** Cards wait here, so that a long chain of decks is not a deep one. */
  readonly putOff: (() => void)[] = [];
  /** Likewise each status, once for each side that can bear it. */
  readonly borne: [ResolvedStatus, "side" | "foe"][] = [];
  /** The tags of weapons and of the effects that have been met; and with those, their names. */
  readonly tags: Set<string>;
  readonly words: Set<string>;
  /** Each entry under a status's `adds`, with what it reads. */
  readonly additions: { stat: number; value: ResolvedTerm; notes: Dependencies }[] = [];

  constructor(
    readonly rules: ResolvedRules,
    readonly system: System,
    readonly runtime: Runtime,
    readonly checks: Checks,
  ) {
    this.facts = new RuleFacts(runtime.zones.isInPlay);
    this.tags = new Set(rules.sources.flatMap(({ spec }) => spec.tags ?? []));
    this.words = new Set(rules.sources.flatMap(({ source, spec }) => [source.name, ...(spec.tags ?? [])]));
  }

  /** An ability that both sides hold need fit only one of them. `why` is null where it fits. */
  noteFit(place: Place, why: string | null): void {
    if (why === null || !this.misfits.has(place)) this.misfits.set(place, why);
  }

  noteBearer(status: ResolvedStatus, bearer: Who): void {
    for (const side of bearer.side === "either" ? (["side", "foe"] as const) : [bearer.side]) {
      if (status.bearers.includes(side)) continue;
      status.bearers.push(side);
      this.borne.push([status, side]);
    }
  }

  sheetsOf({ side: is, sheets }: Participant): readonly SheetSpec[] {
    return sheets?.() ?? this.rules.stats.sheets.filter(({ ofFoes }) => is === "either" || ofFoes === (is === "foe"));
  }

  /** For a stat that is about to be changed. */
  refuseDerived(owner: Participant, stat: number, place: Place): void {
    const name = quoted(this.rules.stats.names[stat]);
    if (this.sheetsOf(owner).every(({ stats }) => stats[stat]?.is !== undefined))
      throw refusal(`${name} is given by is, so it cannot be changed. Change a stat that it reads.`, place);
  }
}

export interface Participant extends Who {
  /** The stat sheets that it may have, if they are fewer than `is` allows. */
  sheets?: () => readonly SheetSpec[];
  /** Whether it is a target that `to: self` has made the holder. */
  isSelf?: boolean;
  /** Whether it is handed to an ability that was written for any target. */
  isHandedOn?: boolean;
  /** Whether it is the target that the event gives, which no `to` has replaced. */
  isFromEvent?: boolean;
  /** Whether it is sure to be the one whose event it is. */
  isSubject?: boolean;
  /** Set if the event has killed it: the subject on `death`, and the target on `kill`. */
  isDead?: boolean;
}

/** What an expression turns out to read. */
export class Dependencies {
  readsHolder = false;
  readsTarget = false;
  /** Whether it reads one of the system's readings of the holder. */
  readsSystem = false;
  /** One of the holder's statuses that it reads. */
  status?: ResolvedStatus;
  /** The holder's stats; and of other creatures, a stat, or -1 for any other reading. */
  readonly stats = new Set<number>();
  readonly others: { who: Participant; stat: number }[] = [];
}

/** An ability on one of its events, or a step's `do`. */
export interface Occasion {
  /** Null for a step's `do`. */
  event: Trigger | null;
  /** All of the ability's events. */
  events: readonly Trigger[];
  usage: AbilityUsage;
  /** Set in a card. */
  drawing?: CardDrawing;
  /** The decks that it has drawn from, each with the kind of target. */
  draws: Set<string>;
}

export interface RuleVisit {
  readonly analysis: RuleAnalysis;
  /** Null for the scene, and where there is none. */
  readonly holder: Participant | null;
  /** Set where the ability has `of`. */
  readonly subject?: Participant;
  readonly target: Participant | null;
  /** The status whose ability it is. */
  readonly status?: ResolvedStatus;
  /** Whether there is a target here on any of the ability's events. */
  readonly mayHaveTarget: boolean;
  /** Null in a formula. */
  readonly occasion: Occasion | null;
  readonly dice: "system" | "own";
  readonly notes: Dependencies;
}

export interface EffectVisit extends RuleVisit {
  readonly occasion: Occasion;
}

export function bareVisit(analysis: RuleAnalysis): RuleVisit {
  const notes = new Dependencies();
  return { analysis, holder: null, target: null, mayHaveTarget: false, occasion: null, dice: "own", notes };
}

/** Whoever has a role. Throws where there is no subject. */
export function participantAs(visit: RuleVisit, role: Role, place: Place): Participant | null {
  if (role === "giver") return { side: "either", mayBeNull: true };
  if (role !== "subject") return visit[role];
  const subject = visit.subject ?? visit.holder;
  if (subject !== null) return subject;
  const advice = "To hear those of creatures, add of.";
  throw refusal(`the scene's own events are no creature's, so there is no subject. ${advice}`, place);
}

/** A piece that is refused is left there, so that the problems of the rest are found too. */
export function attempt({ analysis }: RuleVisit, check: () => void): void {
  gather(analysis.checks.problems, check);
}

/** For what needs a fight, where there never is one. A card is let be, since a fight may draw it too. */
export function warnOutsideFights({ analysis, occasion }: EffectVisit, result: string, place: Place): void {
  if (occasion.drawing !== undefined || occasion.events.some((event) => event !== "rest" && event !== "day")) return;
  const why =
    occasion.event === null
      ? "a step's do comes before any fight. In a fight's abilities, write on: enter"
      : `${occasion.event} comes outside any fight`;
  analysis.checks.warnAt(place, `${result} here: ${why}.`);
}

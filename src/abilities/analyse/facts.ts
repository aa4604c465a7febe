import type { ProbeKind } from "../../engine/record/probes.js";
import type { Holder, Trigger } from "../../schema/effects.js";
import type { AbilityUsage } from "../play/usage.js";
import type { Duration, FoeKind, ResolvedFormula, ResolvedStatus, ResolvedTerm, Trait } from "../resolve/form.js";

/** What a `while` may wait on: a status, the index of a stat, or the round. */
export type Watched = ResolvedStatus | number | "round";

/** The starts of one sheet's stats, each after those that it reads: before the system has made the creature, and after. */
export type StatStarts = Record<"early" | "late", { stat: number; formula: ResolvedFormula }[]>;

/** What a scenario's rules can do. The runtime is set up by it, and the emitter reads it. */
export class RuleFacts {
  /** For each event that any ability hears, the kinds of subject whose event it may be. */
  readonly heard = new Map<Trigger, Holder[]>();
  /** The stats that some effect changes. */
  readonly writtenStats = new Set<number>();
  /** Those that something reads, those that something may raise, and those that something spends. */
  readonly readStats = new Set<number>();
  readonly raisedStats = new Set<number>();
  readonly spentStats = new Set<number>();
  /** The durations whose `while` reads only statuses, plain stats and the round, and all that those read. */
  readonly watchedWhiles = new Set<Duration>();
  readonly watched = new Map<Watched, "by its owner" | "by anyone">();
  readonly raisedSupplies = new Set<number>();
  /** Whether a turn may be other than one action, or a rule looks at what is left of it. */
  hasBudget = false;
  /** Whether an `act` may use actions, whatever they take. */
  hasFreeActions = false;
  readonly defencesRead = new Set<Trait & { type: "defence" }>();
  /** If so, the stats of `rules.turn` that something takes or reads. */
  budget: number[] = [];
  /** Those to speak of: the ones that are needed, and all that the scenario writes. */
  allowances: number[] = [];
  changesMaxHp = false;
  /** By sheet. */
  starts: StatStarts[] = [];
  /** The foes that an effect may bring on, and those of them that another foe may become, keeping its own stats. */
  readonly summoned = new Set<FoeKind>();
  readonly becomable = new Set<FoeKind>();
  /** The foes whose deaths a measure counts over the whole run. */
  readonly killsCounted = new Set<FoeKind>();
  spawns = false;
  changesExposure = false;
  /** The abilities and steps that can harm or kill, with whether a foe may hold them. */
  readonly harmful = new Map<AbilityUsage, boolean>();
  /** The conditions, amounts and shares whose answers are counted, in the order in which a report lists them. */
  readonly probes: { owner: AbilityUsage; kind: ProbeKind; term: ResolvedTerm }[] = [];
  /** Whether any formula reads a stat, looks through a group, or rolls in a way that needs the `AbilityHost`. */
  needsHost = false;

  constructor(readonly hasMap: boolean) {}
}

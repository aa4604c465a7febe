/** Finds room in the fight's state for what a scenario's own rules keep. */
import type { FightState } from "../engine/play/fight-state.js";
import { grouped, LIMITS, type Place, refusal } from "../schema/messages.js";
import type { RuleFacts } from "./analyse/facts.js";
import type { ResolvedAbility, ResolvedRules, ResolvedStatus } from "./resolve/form.js";

/** The fields that a creature has for one status. */
export const enum StatusField {
  /** 0 if it does not bear it, `ALWAYS`, `IN_ZONE`, or else which of the status's `durations` it has, from 1. */
  Duration,
  /** How many more times its `until` must come. */
  Left,
  Giver,
  /** Those of its `with` follow. */
  Values,
}

/** In place of a duration, for a status that a creature always has. */
export const ALWAYS = -1;

/** Likewise, for one that it has only from its zone. */
export const IN_ZONE = -2;

/** Whose statuses may have a `while` that no longer holds. Any other value is the row of one foe, with the side. */
export const enum WhilesDue {
  Everyone = -1,
  Nobody,
  Side,
}

/** What is decided of an action, until it is carried out. */
export const enum ChoiceCell {
  Times,
  Targets,
  /** Those that it takes and costs follow. */
  Amounts,
}

export class RuleCells {
  /** By stat, its field in a creature's row. The rest never change, and are read from the creature's sheet. */
  readonly stats = new Map<number, number>();
  /** By stat that goes back to its start: the field that keeps that. The next has the epoch of its last change. */
  readonly starts = new Map<number, number>();
  /** Where the uses spent are kept, and after them the epoch that they count for: in the holder's row, or the scene's cells. */
  readonly uses = new Map<ResolvedAbility, number>();
  /** The field that counts a creature's own turns, if anything is renewed by them. */
  readonly turns: number | undefined;
  /** By status that anyone can bear, the first of its fields. */
  readonly statuses = new Map<ResolvedStatus, number>();
  /** A field that is 1 while some status may be timed by the creature's turns as its giver. */
  readonly isTimer: number;
  /** A field for the status that it has from its zone, as a `Zone` numbers that. */
  readonly zoneStatus: number;
  /** A cell for the `WhilesDue`, and one for the `until` whose abilities are running. */
  readonly whilesDue: number;
  readonly underWay: number;
  /** A cell that is 1 once a foe of the fight in hand has been given a status. Until then, none need be looked at. */
  readonly isAnyFoeAffected: number;
  /** By the name that an event carries. */
  readonly carried = new Map<string, number>();
  /** The first `ChoiceCell`. */
  readonly choice: number;
  /** The stats, statuses and counts of uses of each creature, as `LIMITS.statsTimesCreatures` counts them. */
  readonly perCreature: number;

  /** `place` is that of the scenario's stats. */
  constructor(
    { stats, abilities, statuses, zoneStatuses, events }: ResolvedRules,
    { starts, writtenStats, budget }: RuleFacts,
    state: FightState,
    private readonly place: Place,
  ) {
    const workedOut = starts.flatMap(({ early, late }) => [...early, ...late].map(({ stat }) => stat));
    for (const stat of new Set([...writtenStats, ...workedOut])) this.stats.set(stat, state.addFields(1));
    const statsEnd = state.stride;
    const passing = [...stats.names.keys()].filter((stat) => stats.periodOf(stat) !== "run");
    for (const stat of passing.filter((each) => writtenStats.has(each)))
      this.starts.set(stat, state.addFields(stats.periodOf(stat) === "fight" ? 1 : 2));

    const rationed = [...abilities.values()].filter(({ uses }) => uses !== undefined);
    for (const ability of rationed)
      this.uses.set(ability, ability.holders.includes("scene") ? state.reserve(2) : state.addFields(2));
    const periods = [...rationed.map(({ per }) => per), ...[...this.starts.keys()].map((stat) => stats.periodOf(stat))];
    this.turns = periods.includes("turn") ? state.addFields(1) : undefined;

    for (const status of statuses.filter(({ bearers }) => bearers.length > 0))
      this.statuses.set(status, state.addFields(StatusField.Values + status.values.length));
    const statusCells = Math.min(1, this.statuses.size);
    this.isTimer = state.addFields(statusCells);
    this.zoneStatus = state.addFields(Math.min(1, zoneStatuses.length));
    const unwritten = passing.length - this.starts.size;
    this.perCreature = stats.declared + budget.length + unwritten + state.stride - statsEnd;

    const mostPrices = [...abilities.values()].reduce(
      (most, { effects: [{ takes = [], costs }] }) => Math.max(most, takes.length + costs.length),
      0,
    );
    this.choice = state.reserve(ChoiceCell.Amounts + mostPrices);
    this.whilesDue = state.reserve(statusCells);
    this.underWay = state.reserve(statusCells);
    this.isAnyFoeAffected = state.reserve(statusCells);
    for (const { name } of new Set(events.flatMap(({ carries }) => carries))) this.carried.set(name, state.reserve(1));
  }

  refuseCrowd(creatures: number): void {
    if (creatures * this.perCreature <= LIMITS.statsTimesCreatures) return;
    const product = `${grouped(creatures)} creatures times ${grouped(this.perCreature)} stats and counts of uses`;
    throw refusal(`${product} is past the limit of ${grouped(LIMITS.statsTimesCreatures)}.`, this.place);
  }
}

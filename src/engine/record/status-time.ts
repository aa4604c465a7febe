/** How much of the time each creature bears each status. Time is counted in turns, whoever takes them. */
import { SumTable } from "../../stats/sums.js";
import { State } from "../play/creature.js";
import { cells, Offset, type Row } from "../play/fight-state.js";
import type { Layout } from "./layout.js";
import type { RunView } from "./run-view.js";

/** The totals of one subject with one status; or, in the status's place, with `WITH_OR_WITHOUT`. */
export const enum StatusTotal {
  /** Anyone's turns, as each ends. */
  Turns,
  /** Its own turns, as each begins. */
  OwnTurns,
  Given,
  Width,
}

export const WITH_OR_WITHOUT = -1;
const ABSENT = -1;

/** A subject is one of the layout's `bearers`, or after those a kind of foe. */
function statusKey({ statuses }: Layout, subject: number, status: number): number {
  return subject * (statuses.length + 1) + status - WITH_OR_WITHOUT;
}

export function splitStatusKey({ statuses }: Layout, key: number): { subject: number; status: number } {
  return { subject: Math.floor(key / (statuses.length + 1)), status: (key % (statuses.length + 1)) + WITH_OR_WITHOUT };
}

/** It never scans the field: a creature's time is added up only when something about it changes. */
export class StatusTime {
  readonly sums = new SumTable(StatusTotal.Width);
  /** The turns that have ended in the fight in hand; -1 outside one. */
  private clock = -1;
  /** By a creature's id: whose totals its time goes to, since when, and how many turns of its own it has begun since. */
  private readonly subjects: number[] = [];
  private readonly since: number[] = [];
  private readonly ownTurns: number[] = [];
  /** Those who have been in this fight: only the first `presentCount`. */
  private readonly present: Row[] = [];
  private presentCount = 0;

  constructor(private readonly run: RunView) {}

  beginFight(): void {
    const { layout, side } = this.run;
    if (layout.statuses.length === 0) return;
    this.clock = 0;
    for (let i = 0; i < side.members.length; i++) this.settle(side.members[i].row);
  }

  beginTurn(creature: Row): void {
    this.ownTurns[cells[creature + Offset.Id]]++;
  }

  endTurn(): void {
    this.clock++;
  }

  give(creature: Row, status: number): void {
    this.settle(creature);
    this.sums.at(statusKey(this.run.layout, this.subjectOf(creature), status))[StatusTotal.Given]++;
  }

  /** Adds up a creature's time so far. It is called before its statuses change, and once it has come, changed or gone. */
  settle(creature: Row): void {
    if (this.clock < 0) return;
    const { subjects, since, ownTurns } = this;
    const id = cells[creature + Offset.Id];
    const isAlive = cells[creature + Offset.State] < State.Dead;
    while (subjects.length <= id) {
      subjects.push(ABSENT);
      since.push(0);
      ownTurns.push(0);
    }
    if (subjects[id] !== ABSENT) {
      const { layout } = this.run;
      for (let status = WITH_OR_WITHOUT; status < layout.statuses.length; status++) {
        if (status !== WITH_OR_WITHOUT && cells[creature + layout.statuses[status].field] === 0) continue;
        const totals = this.sums.at(statusKey(layout, subjects[id], status));
        totals[StatusTotal.Turns] += this.clock - since[id];
        totals[StatusTotal.OwnTurns] += ownTurns[id];
      }
    } else if (isAlive) this.present[this.presentCount++] = creature;
    subjects[id] = isAlive ? this.subjectOf(creature) : ABSENT;
    since[id] = this.clock;
    ownTurns[id] = 0;
  }

  endFight(): void {
    for (let i = 0; i < this.presentCount; i++) {
      const id = cells[this.present[i] + Offset.Id];
      if (this.subjects[id] !== ABSENT) this.settle(this.present[i]);
      this.subjects[id] = ABSENT;
    }
    this.presentCount = 0;
    this.clock = -1;
  }

  private subjectOf(creature: Row): number {
    const { layout, side } = this.run;
    const kind = cells[creature + Offset.Kind];
    return kind < 0 ? side.everyone[cells[creature + Offset.Id]].enlistment.bearer : layout.bearers.length + kind;
  }
}

/** The search for the least change that meets a quest: waves of new candidates, each followed by a race. */
import { Field, type Quest, shortfallOf } from "./field.js";
import { Proposer } from "./proposer.js";
import type { Space } from "./space.js";
import type { Course } from "./stage.js";

const FIRST_SCATTER = 40;
const SCATTER = 100;
/** This many random draws hit a region of 0.5 % of the space all but once in 1,800 times, whatever its shape. */
const FULL_SCATTER = 1_500;
/** No more is drawn once this many combinations have proved invalid. */
const MOST_FAULTS = 3_000;
/** The positions that are a lesser change than the best are all played if they are few, and otherwise drawn from. */
const NEARER = { listed: 200, drawn: 80, rounds: 4 };
/** Before it gives up, it races those whose figures lie very near an edge. */
const LAST_RESORT = { runs: 1_000_000, fineness: 0.003 };
const PROGRESS = 0.98;

export interface Effort {
  /** It stops after this many waves in a row that brought nothing, or after this many runs. */
  patience: number;
  runs: number;
  /** The budget of each wave's race. */
  waveRuns: number;
}

const THOROUGH: Effort = { patience: 5, runs: 600_000, waveRuns: 20_000 };
export const BRIEF: Effort = { patience: 2, runs: 80_000, waveRuns: 10_000 };
const MOST_WAVES = 60;
export const FINAL_RACE = 100_000;

export class Search {
  readonly field: Field;
  readonly proposer: Proposer;
  private scattered = 0;

  constructor(space: Space, course: Course, seed: string) {
    this.field = new Field(space, course);
    this.proposer = new Proposer(this.field, seed);
  }

  /** Leaves the field empty only if nothing can be played. */
  async begin(): Promise<void> {
    await this.field.enter(this.proposer.spokes());
    await this.scatter(FIRST_SCATTER);
    while (this.field.candidates.length === 0 && this.canScatter()) await this.scatter(SCATTER);
  }

  /** Does all that it can for a quest. Slopes find most answers, and random draws find those that no slope leads to. */
  async pursue(quest: Quest): Promise<void> {
    const { field } = this;
    await this.descend(quest, THOROUGH);
    if (field.best(quest) === undefined) {
      while (field.best(quest) === undefined && this.canScatter()) {
        await this.scatter(SCATTER);
        await this.descend(quest, { ...THOROUGH, patience: 1 });
      }
      for (const fineness of [undefined, LAST_RESORT.fineness])
        if (field.best(quest) === undefined) await field.race(quest, LAST_RESORT.runs, fineness);
      if (field.best(quest) === undefined) return;
      await this.descend(quest, THOROUGH);
    }
    await this.lookNearer(quest);
  }

  /** A descent stays in the region where it began, and there may be another that is nearer the file. */
  private async lookNearer(quest: Quest): Promise<void> {
    const { field, proposer } = this;
    for (let round = 0; round < NEARER.rounds; round++) {
      const bar = field.bar(quest);
      const all = field.space.within(bar, NEARER.listed);
      await field.enter(all ?? proposer.nearerThan(bar, NEARER.drawn));
      await field.race(quest, FINAL_RACE);
      if (all !== undefined) return;
      await this.descend(quest, { ...BRIEF, patience: 1 });
      if (field.bar(quest) === bar) return;
    }
  }

  /** With `anyWillDo`, it stops at the first that meets the quest. */
  async descend(quest: Quest, { patience, runs, waveRuns }: Effort, anyWillDo = false): Promise<void> {
    const { field } = this;
    const end = field.played + runs;
    const isDone = (): boolean => field.played >= end || (anyWillDo && field.best(quest) !== undefined);
    if (!isDone()) await field.race(quest, waveRuns);
    for (let wave = 0, idle = 0; wave < MOST_WAVES && idle < patience && !isDone(); wave++) {
      const bar = field.bar(quest);
      const known = field.candidates.length;
      await field.enter(this.proposer.wave(quest));
      await field.race(quest, waveRuns);
      const hasGained = Number.isFinite(bar)
        ? field.bar(quest) < bar
        : field.best(quest) || this.isNearer(quest, known);
      idle = hasGained ? 0 : idle + 1;
    }
  }

  /** Whether a candidate after the first `known` falls less short than all of those. */
  private isNearer({ goals, allows }: Quest, known: number): boolean {
    const units = this.field.units();
    const shortfalls = this.field.candidates.map((each) =>
      allows(each.position) ? shortfallOf(each, units, 0, goals) : Number.POSITIVE_INFINITY,
    );
    return Math.min(...shortfalls.slice(known)) < PROGRESS * Math.min(...shortfalls.slice(0, known));
  }

  private canScatter(): boolean {
    return this.proposer.canDraw && this.scattered < FULL_SCATTER && this.field.faults.length < MOST_FAULTS;
  }

  private async scatter(count: number): Promise<void> {
    this.scattered += (await this.field.enter(await this.proposer.scatter(count))).length;
  }
}

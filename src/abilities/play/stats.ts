import { BOOKS, type Creature } from "../../engine/play/creature.js";
import type { CreatureFormula } from "../../engine/play/gear.js";
import { grouped, LIMITS, type Place, refusal } from "../../schema/messages.js";

/** The index of the stat that every creature has. */
export const MODIFIER = 0;

export interface Start {
  stat: number;
  formula: CreatureFormula;
}

/** The stats of all creatures of one entry. */
export interface StatSheet {
  /** By stat: its start if that is a plain number, else 0. */
  numbers: readonly number[];
  /** The other starts, each after those that it reads: before the system has made the creature, and after. */
  early: readonly Start[];
  late: readonly Start[];
  /** By stat: its `is`, or null. */
  derived: readonly (CreatureFormula | null)[];
}

/** Keeps each creature's cells: its stats; then the starts of those that last a fight; then its counts of uses. */
export class Stats {
  readonly sheets: StatSheet[] = [];
  readonly sheetOfKind: number[] = [];
  /** The stats that go back to their starts as a fight ends. */
  readonly perFight: number[] = [];
  cells = 0;

  constructor(private readonly place: Place) {}

  /** Gives a creature the stats that are plain numbers, and all its uses. */
  fill(creature: Creature): StatSheet {
    const books = creature[BOOKS];
    if (creature.isFoe) books.sheet = this.sheetOfKind[creature.kind];
    if (books.cells.length !== this.cells) books.cells = this.newCells(creature.index + 1);
    const { cells } = books;
    const sheet = this.sheets[books.sheet];
    const { numbers } = sheet;
    for (let i = 0; i < numbers.length; i++) cells[i] = numbers[i];
    for (let i = numbers.length; i < cells.length; i++) cells[i] = 0;
    return sheet;
  }

  conceive(creature: Creature): void {
    start(creature, this.fill(creature).early);
  }

  complete(creature: Creature): void {
    const { cells, sheet } = creature[BOOKS];
    const { late, numbers } = this.sheets[sheet];
    start(creature, late);
    if (creature.isFoe) return;
    for (let i = 0; i < this.perFight.length; i++) cells[numbers.length + i] = cells[this.perFight[i]];
  }

  endFight(member: Creature): void {
    const { cells, sheet } = member[BOOKS];
    const starts = this.sheets[sheet].numbers.length;
    for (let i = 0; i < this.perFight.length; i++) cells[this.perFight[i]] = cells[starts + i];
  }

  read(creature: Creature, stat: number): number {
    const { cells, sheet } = creature[BOOKS];
    const formula = this.sheets[sheet].derived[stat];
    return formula === null ? cells[stat] : formula.of(creature);
  }

  isDerived(creature: Creature, stat: number): boolean {
    return this.sheets[creature[BOOKS].sheet].derived[stat] !== null;
  }

  refuseCrowd(creatures: number): void {
    if (creatures * this.cells <= LIMITS.statsTimesCreatures) return;
    const product = `${grouped(creatures)} creatures times ${grouped(this.cells)} stats and counts of uses`;
    throw refusal(`${product} is past the limit of ${grouped(LIMITS.statsTimesCreatures)}.`, this.place);
  }

  private newCells(creatures: number): number[] {
    this.refuseCrowd(creatures);
    return Array.from({ length: this.cells }, () => 0);
  }
}

function start(creature: Creature, starts: readonly Start[]): void {
  for (let i = 0; i < starts.length; i++) creature[BOOKS].cells[starts[i].stat] = starts[i].formula.of(creature);
}

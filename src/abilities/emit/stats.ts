/** Writes the reading and the changing of creatures' stats, and their starts. */

import { type Int, literal, type Variable } from "../../emit/code.js";
import { any, type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { eachMember } from "../../engine/emit/events.js";
import type { FightEmitter } from "../../engine/emit/fight-emitter.js";
import { FightCell, Offset } from "../../engine/play/fight-state.js";
import { getOrMake } from "../../schema/collections.js";
import { PERIODS, type PeriodName } from "../../schema/effects.js";
import { LIMITS } from "../../schema/messages.js";
import type { Watched } from "../analyse/facts.js";
import { WhilesDue } from "../cells.js";
import type { LinkedRules } from "../link.js";
import type { ResolvedFormula } from "../resolve/form.js";
import type { SheetSpec } from "../resolve/stat-table.js";

/** What the sheets of one side, or of both, say of a stat. */
interface StatSurvey {
  /** The sheets on which it has an `is`. */
  readonly derived: readonly { index: number; formula: ResolvedFormula }[];
  /** Any one of the sheets, if none has it, or if they are foes' and all say the same of it. */
  readonly common: SheetSpec | undefined;
}

export class StatCode {
  private readonly code = this.fight.code;
  /** By side and stat. There may be thousands of sheets, and as many places that read a stat. */
  private readonly surveys = new Map<string, StatSurvey>();
  /** By stat. */
  private readonly tables = new Map<number, (sheet: Int) => Int>();

  constructor(
    private readonly fight: FightEmitter,
    private readonly linked: LinkedRules,
    private readonly workOut: (formula: ResolvedFormula, creature: CreatureCode) => Int,
    /** Gives a value with what a creature's statuses add to a stat. */
    private readonly withAdditions: (creature: CreatureCode, stat: number, value: Int) => Int,
  ) {}

  /** What statuses add to the turn's budget was added as that was filled. */
  read(creature: CreatureCode, stat: number): Int {
    const beneath = this.beneath(creature, stat);
    return this.linked.rules.stats.budget.includes(stat) ? beneath : this.withAdditions(creature, stat, beneath);
  }

  private beneath(creature: CreatureCode, stat: number): Int {
    const { code, fight } = this;
    const { derived } = this.survey(creature, stat);
    if (derived.length === 0) return this.kept(creature, stat);
    return fight.call(["stat", stat], { creature }, ({ creature }) => {
      code.switch(
        creature.cell(Offset.Sheet),
        derived.map(({ index, formula }) => [index, () => code.return(this.workOut(formula, creature))]),
      );
      code.return(this.kept(creature, stat));
    });
  }

  /** Calls `write` with the cell of a stat. That code is skipped for a creature whose stat has an `is`. */
  change(creature: CreatureCode, stat: number, write: (cell: Variable<number>) => void): void {
    const { rules, cells } = this.linked;
    const isKept = (): Condition => {
      const derived = rules.stats.sheets.map(({ stats }) => Number(stats[stat]?.is !== undefined));
      return this.code.table(derived)(creature.cell(Offset.Sheet)).is(0);
    };
    this.code.if(!rules.stats.isEverDerived(stat) || isKept(), () => {
      const cell = creature.cell(cells.stats.get(stat) as number);
      const renewal = this.renewalOf(creature, stat);
      if (renewal !== undefined) {
        this.code.set(cell, this.kept(creature, stat));
        this.code.set(renewal.changedIn, renewal.epoch);
      }
      write(cell);
      this.noteChange(stat, creature);
    });
  }

  /** Has each `while` that may read what has changed tested at the next chance. Without that, anything may have. */
  noteChange(changed?: Watched, owner?: CreatureCode): void {
    const { facts, cells } = this.linked;
    if (changed === undefined ? facts.watched.size === 0 : !facts.watched.has(changed)) return;
    if (owner && facts.watched.get(changed as Watched) === "by its owner") this.testWhilesNext(owner);
    else this.code.set(this.fight.cell(cells.whilesDue), WhilesDue.Everyone);
  }

  /** Has each `while` of this creature's statuses tested at the next chance. */
  testWhilesNext(bearer: CreatureCode): void {
    const { code } = this;
    const due = this.fight.cell(this.linked.cells.whilesDue);
    const isFirstFoe = any(due.is(WhilesDue.Nobody), due.is(WhilesDue.Side), due.is(bearer.row));
    code.if(
      bearer.isFoe,
      () =>
        code.if(
          isFirstFoe,
          () => code.set(due, bearer.row),
          () => code.set(due, WhilesDue.Everyone),
        ),
      () => code.if(due.is(WhilesDue.Nobody), () => code.set(due, WhilesDue.Side)),
    );
  }

  /** A number that changes whenever uses of this period come back. */
  epochOf(creature: CreatureCode, period: PeriodName): Int {
    if (period === "turn") return creature.cell(this.linked.cells.turns as number);
    return this.fight.cell(FightCell.Epochs + PERIODS.indexOf(period));
  }

  /** Gives a creature its allowance of each name of `rules.turn`. */
  fillBudget(creature: CreatureCode): void {
    const { code, linked } = this;
    const { statFormulas } = linked.rules;
    for (const stat of linked.facts.budget) {
      const allowance = code.variable("allowance", this.printed(creature, stat));
      const workedOut = this.sheetsOf(creature).flatMap(({ index }) => {
        const formula = statFormulas[index][stat];
        return formula ? [[index, () => code.set(allowance, this.workOut(formula, creature))] as const] : [];
      });
      code.switch(creature.cell(Offset.Sheet), workedOut);
      this.change(creature, stat, (cell) => code.set(cell, this.withAdditions(creature, stat, allowance).atLeast(0)));
    }
  }

  /** Gives a new creature all its uses, and its sheet. */
  conceive(creature: CreatureCode): void {
    const { code, fight } = this;
    const { cells } = this.linked;
    const most = fight.runtime.side.everyone.length + LIMITS.foesInFight;
    if (creature.side === "foe" && most * cells.perCreature > LIMITS.statsTimesCreatures)
      code.send(cells, "refuseCrowd", creature.cell(Offset.Id).plus(1));
    const uses = [...cells.uses].filter(([{ holders }]) => holders.includes(creature.side as "side" | "foe"));
    const work = cells.stats.size + uses.length + cells.statuses.size;
    if (work > 0) fight.spend(work);
    for (const [, field] of uses) code.set(creature.cell(field), 0);
    if (cells.turns !== undefined) code.set(creature.cell(cells.turns), 0);
    this.takeSheet(creature);
  }

  /** Gives it the stats that its system may read as it makes it. A foe's are those of its kind. */
  takeSheet(creature: CreatureCode): void {
    const { code } = this;
    const { rules, cells } = this.linked;
    if (creature.side === "foe") {
      const sheetOfKind = code.table(rules.kinds.map(({ sheet }) => sheet.index));
      code.set(creature.cell(Offset.Sheet), sheetOfKind(creature.cell(Offset.Kind)));
    }
    for (const [stat, field] of cells.stats) {
      code.set(creature.cell(field), this.printed(creature, stat));
      const renewal = this.renewalOf(creature, stat);
      if (renewal !== undefined) code.set(renewal.changedIn, renewal.epoch);
    }
    this.start(creature, "early");
  }

  /** Gives it the stats that read the system's, and notes the starts of those that go back to them. */
  complete(creature: CreatureCode): void {
    const { rules, cells } = this.linked;
    this.start(creature, "late");
    for (const [stat, start] of cells.starts)
      if (creature.side === "side" || rules.stats.periodOf(stat) !== "fight")
        this.code.set(creature.cell(start), creature.cell(cells.stats.get(stat) as number));
  }

  /** Puts back the stats of the side that last for one fight. */
  endFight(): void {
    const { code, fight } = this;
    const { rules, cells } = this.linked;
    const passing = [...cells.starts].filter(([stat]) => rules.stats.periodOf(stat) === "fight");
    if (passing.length === 0) return;
    eachMember(fight, (member) => {
      fight.spend(passing.length);
      for (const [stat, start] of passing) code.set(member.cell(cells.stats.get(stat) as number), member.cell(start));
    });
  }

  /** A stat that is renewed within a fight is not put back, which would take a pass over the field. It only reads as its start once its epoch is over. */
  private renewalOf(creature: CreatureCode, stat: number) {
    const field = this.linked.cells.starts.get(stat);
    const period = this.linked.rules.stats.periodOf(stat);
    if (field === undefined || period === "fight") return undefined;
    return { start: creature.cell(field), changedIn: creature.cell(field + 1), epoch: this.epochOf(creature, period) };
  }

  /** Works out the starts that are more than a plain number. A machine of the party's has none. */
  private start(creature: CreatureCode, when: "early" | "late"): void {
    const { code, fight } = this;
    const { facts, cells, host } = this.linked;
    const sheets = this.sheetsOf(creature).filter(({ index }) => facts.starts[index][when].length > 0);
    const startAll = (sheet: number) => () => {
      for (const { stat, formula } of facts.starts[sheet][when])
        code.set(creature.cell(cells.stats.get(stat) as number), this.workOut(formula, creature));
    };
    if (sheets.length === 0) return;
    code.send(host.fuel, "refill");
    code.if(creature.side === "foe" || not(fight.isMachine(creature)), () =>
      code.switch(
        creature.cell(Offset.Sheet),
        sheets.map(({ index }) => [index, startAll(index)]),
      ),
    );
  }

  /** Without any `is` or `adds`. Only a stat that is changed, or whose start is worked out, has a cell in each creature's row. */
  kept(creature: CreatureCode, stat: number): Int {
    const field = this.linked.cells.stats.get(stat);
    if (field === undefined) return this.printed(creature, stat);
    const renewal = this.renewalOf(creature, stat);
    return renewal?.changedIn.is(renewal.epoch).choose(creature.cell(field), renewal.start) ?? creature.cell(field);
  }

  /** Its start on the creature's sheet, if that is a plain number; else 0. */
  private printed(creature: CreatureCode, stat: number): Int {
    const { code, tables } = this;
    const numberOn = ({ stats }: SheetSpec): number => {
      const term = stats[stat]?.start?.term;
      return term?.type === "number" ? term.value : 0;
    };
    const { common } = this.survey(creature, stat);
    if (common !== undefined) return common.stats[stat] === undefined ? literal(0) : code.number(numberOn(common));
    const table = getOrMake(tables, stat, () => code.table(this.linked.rules.stats.sheets.map(numberOn)));
    return table(creature.cell(Offset.Sheet));
  }

  private survey(creature: CreatureCode, stat: number): StatSurvey {
    return getOrMake(this.surveys, `${creature.side} ${stat}`, () => {
      const sheets = this.sheetsOf(creature);
      const derived = sheets.flatMap(({ index }) => {
        const formula = this.linked.rules.statFormulas[index][stat];
        return formula?.isDerived ? [{ index, formula }] : [];
      });
      // A study may raise one member's stat, which must not change the program.
      const usual = creature.side === "foe" ? sheets[0].stats[stat] : undefined;
      const areAlike = sheets.every(({ stats }) => stats[stat] === usual);
      return { derived, common: areAlike ? sheets[0] : undefined };
    });
  }

  private sheetsOf({ side }: CreatureCode): SheetSpec[] {
    return this.linked.rules.stats.sheets.filter(({ ofFoes }) => side === "either" || ofFoes === (side === "foe"));
  }
}

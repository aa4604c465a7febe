/** Has a holder that does not play as written pick an effect's targets afresh, among all that its rules allow. */
import { cells, Offset, type Row } from "../../engine/play/fight-state.js";
import { type Choices, NO_OPTION } from "../../engine/policy/choices.js";
import type { ChoicePoint } from "../../engine/policy/scorer.js";
import type { Chooser } from "./chooser.js";

/** In place of a count, for an effect that goes for all whom its tactics favour: each is then taken or left. */
export const EACH_OR_NOT = -1;

/** Beyond these, a policy weighs only the one that it would pick as written. */
const MOST_WEIGHED = 24;

export class TargetChoice {
  private readonly allowed: Row[] = [];
  private size = 0;
  private readonly written: Row[] = [];

  constructor(
    private readonly chooser: Chooser,
    private readonly choices: Choices,
  ) {}

  /** Before tactics narrow those who are listed from `base` up. */
  noteAllowed(base: number): void {
    const { at, top } = this.chooser;
    for (this.size = 0; base + this.size < top; this.size++) this.allowed[this.size] = at[base + this.size];
  }

  /** Those who are listed now are whom it would go for as written. Its own picks take their place. */
  pick(point: ChoicePoint, holder: Row, base: number, count: number): void {
    const { chooser, choices, written } = this;
    const favoured = chooser.top - base;
    if ((count >= this.size && favoured === this.size) || !choices.opens(point, holder)) return;
    for (let i = 0; i < favoured; i++) written[i] = chooser.at[base + i];
    chooser.top = base;
    if (count === EACH_OR_NOT) this.pickEach(point, holder, favoured);
    else for (let i = 0; i < count && this.size > 0 && this.pickNext(point, holder, favoured); i++);
  }

  private pickEach(point: ChoicePoint, holder: Row, favoured: number): void {
    const { chooser, choices, allowed, written } = this;
    for (let i = 0, next = 0; i < this.size; i++) {
      const isFavoured = next < favoured && written[next] === allowed[i];
      next += Number(isFavoured);
      choices.opens(point, holder);
      choices.offerTarget(allowed[i], isFavoured);
      choices.offerNothing();
      if (choices.pick() !== NO_OPTION) chooser.push(allowed[i]);
    }
  }

  /** Returns whether it took one. Once none is left that its tactics favour, it may stop. */
  private pickNext(point: ChoicePoint, holder: Row, favoured: number): boolean {
    const { chooser, choices, allowed, written } = this;
    let first = 0;
    while (first < favoured && written[first] === NO_OPTION) first++;
    const wanted = first < favoured ? written[first] : NO_OPTION;
    const heedsExposure = point.kind === "enemy" && wanted !== NO_OPTION && cells[wanted + Offset.Exposure] > 0;
    choices.opens(point, holder);
    for (let i = 0; i < this.size; i++) {
      const isWeighed = allowed[i] === wanted || i < MOST_WEIGHED || choices.isAtRandom;
      if (isWeighed && (!heedsExposure || cells[allowed[i] + Offset.Exposure] > 0))
        choices.offerTarget(allowed[i], allowed[i] === wanted);
    }
    if (wanted === NO_OPTION) choices.offerNothing();
    const taken = choices.pick();
    if (taken === NO_OPTION) return false;
    chooser.push(taken);
    for (let i = first; i < favoured; i++) if (written[i] === taken) written[i] = NO_OPTION;
    allowed.copyWithin(allowed.indexOf(taken), allowed.indexOf(taken) + 1, this.size--);
    return true;
  }
}

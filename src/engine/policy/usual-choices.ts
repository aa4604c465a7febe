/** The choices within a system's usual turn. `M` is one of the side. */
import type { Subset } from "../../dice/dice.js";
import type { Creature } from "../play/creature.js";
import type { Row } from "../play/fight-state.js";
import type { Choices } from "./choices.js";
import type { FoeChoice } from "./foe-choice.js";
import { USUAL_TURN_NAME } from "./policy.js";

export class UsualChoices<M extends Creature> {
  private readonly means = this.choices.point("usual", USUAL_TURN_NAME, [this.choices.features.usesLeft]);
  private readonly manner = this.choices.point("use", USUAL_TURN_NAME);
  private readonly enemy = this.choices.targetPoint("enemy", USUAL_TURN_NAME);
  private readonly patient = this.choices.targetPoint("friend", USUAL_TURN_NAME);

  constructor(
    private readonly choices: Choices,
    private readonly foeChoice: FoeChoice,
  ) {}

  /** Whether anyone may play other than as written. If not, nothing here need be called. */
  get matter(): boolean {
    return this.choices.isInPlay;
  }

  /** Whether what it does with its turn is a choice. If so, `offer` each thing that it could do, and then `pick`. */
  areOpen({ row }: Creature): boolean {
    return this.choices.isInPlay && this.choices.opens(this.means, row);
  }

  /** `answer` is any number from 0 by which the rule knows it. Play as written takes the first that `isFavoured`. */
  offer(name: string, answer: number, isFavoured: boolean, usesLeft = 0): void {
    this.choices.offer(this.choices.names.numberOf(name), answer, isFavoured, usesLeft);
  }

  /** Gives an answer, or one below 0 for doing nothing. That is an option only if play as written does nothing. */
  pick(): number {
    const { choices } = this;
    if (!choices.isAnyFavoured) choices.offerNothing();
    return choices.pick();
  }

  /** Whether it attacks in some special way, such as at the head. */
  decides(name: string, who: Creature, target: Creature, asWritten: boolean): boolean {
    const { choices } = this;
    if (!choices.opens(this.manner, who.row)) return asWritten;
    choices.lookAt(who.row, target.row);
    return choices.decides(choices.names.numberOf(name), asWritten);
  }

  foe(member: Row, range: number, written: Row): Row {
    return this.choices.opens(this.enemy, member) ? this.foeChoice.pick(member, range, written) : written;
  }

  /** A foe passes over those without exposure for as long as it does so as written. */
  victim(foe: Creature, { at, size }: Subset<M>, written: M): M {
    const { choices } = this;
    if (!choices.opens(this.enemy, foe.row)) return written;
    for (let i = 0; i < size; i++)
      if (at[i].exposure > 0 || written.exposure === 0) choices.offerTarget(at[i].row, at[i] === written);
    return creatureAt(at, choices.pick());
  }

  /** One of those who are `hurt`, as `written` is. */
  patientOf(healer: M, { at, size }: Subset<M>, isHurt: (member: M) => boolean, written: M): M {
    const { choices } = this;
    if (!choices.opens(this.patient, healer.row)) return written;
    for (let i = 0; i < size; i++)
      if (at[i] === written || isHurt(at[i])) choices.offerTarget(at[i].row, at[i] === written);
    return creatureAt(at, choices.pick());
  }
}

function creatureAt<M extends Creature>(some: readonly M[], row: Row): M {
  let i = 0;
  while (some[i].row !== row) i++;
  return some[i];
}

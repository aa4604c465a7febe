/** What the parts of a fight's emitted code share. Each part writes only what this scenario and its system can need. */

import type { Dice } from "../../dice/dice.js";
import type { Arguments, Builder, Routine } from "../../emit/builder.js";
import { type Bool, Code, type Int, literal, type Operand, type Variable } from "../../emit/code.js";
import { all, any, type Condition, not } from "../../emit/conditions.js";
import { getOrMake } from "../../schema/collections.js";
import type { Event, Holder } from "../../schema/effects.js";
import { type Breed, type Creature, State } from "../play/creature.js";
import { cells, FightCell, NOBODY, Offset } from "../play/fight-state.js";
import type { CreatureFormula, HarmSource } from "../play/gear.js";
import type { Hooks } from "../play/hooks.js";
import { Moment } from "../play/moments.js";
import type { Runtime } from "../play/runtime.js";
import * as story from "../play/story.js";
import type { RoundObserver } from "../record/round-observer.js";
import type { Trace } from "../record/trace.js";
import { CreatureCode, type Rows, type SideOf } from "./creature-code.js";

/** What an event gives the abilities that answer it. `holder` is the one whose event it is: for the scene, nobody. */
export interface EventCode {
  readonly holder: CreatureCode;
  readonly target?: CreatureCode;
  readonly source?: Operand<HarmSource | null>;
  readonly harm?: Operand<number>;
  readonly natural?: Operand<number>;
}

/** Something about a creature that a policy can see. */
export interface CreatureFeature {
  name: string;
  /** Whether it matters only to the creature's own choices; and whether two foes of a kind may differ in it. */
  isPrivate?: boolean;
  isOfFoes?: boolean;
  /** Of one whose side is known. */
  read(creature: CreatureCode): Operand<number>;
}

/** The scenario's own rules, as the fight's code calls on them. Each method writes code. */
export interface AbilityEmitter {
  /** Whether a stat is rolled as a creature is made, and whether one of this creature's may be as it is read. */
  readonly rollsAtBirth: boolean;
  rollsWhenRead(creature: CreatureCode): boolean;
  /** Whether anything at all may roll the abilities' dice. A map alone rolls none. */
  readonly hasDice: boolean;
  /** Whether a turn may be other than one action, and whether anything is counted as a turn begins or ends. */
  readonly hasBudget: boolean;
  readonly marksTurns: boolean;
  /** Whether a rule may give a creature a move that is not just another action. */
  readonly givesMoves: boolean;
  /** Whether any ability hears an event of such a subject. */
  hears(event: Event, subject: Holder): boolean;
  /** Runs the abilities that hear an event, in order. For `defend` it gives the harm that is left. */
  answer(event: Event, values: EventCode): Int;
  /**
   * Gives the number of the first action that a creature can use, or 0. It has then chosen its targets too. One that
   * `isFree` takes nothing of the turn's budget.
   */
  chooseAction(creature: CreatureCode, isFree: boolean): Int;
  /** For one that does not play as written: offers each action that it could take, and gives how many are attacks. */
  offerActions(creature: CreatureCode, isFree: boolean): Int;
  /** Gives 1 if the one that it has picked can be used, as `chooseAction` finds that of the first. */
  tryAction(creature: CreatureCode, choice: Int, isFree: boolean): Int;
  features(): CreatureFeature[];
  takeAction(creature: CreatureCode, choice: Int, isFree: boolean): void;
  /** Whether every action of its side takes an `action`, so that a creature without one has nothing left to try. */
  needsAction(creature: CreatureCode): boolean;
  /** What it has left of `action`, where there is a budget. */
  actionsLeft(creature: CreatureCode): Variable<number>;
  refuseEndlessTurn(): void;
  /** On a map: what it has left of `rules.move`, its `speed`, and the longest range of the actions that it could attack with. */
  movesLeft(creature: CreatureCode): Variable<number>;
  speedOf(creature: CreatureCode): Int;
  /** Whether what befalls a creature in the middle of a move can change its speed. */
  readonly mayChangeSpeed: boolean;
  attackRange(creature: CreatureCode, isFree: boolean): Int;
  /** Gives it the status of the zone that it is now in, in place of the last one's. */
  enterZone(creature: CreatureCode): void;
  isHelpless(creature: CreatureCode): Condition;
  /** Whether its `DEPARTURE` need be queued. */
  hasStatusesToEnd(creature: CreatureCode): Condition;
  tellHelpless(creature: CreatureCode): void;
  /** The `DamageResponse` of a creature whose side is known. It is a plain 0 if nobody on that side has any. */
  responseOf(creature: CreatureCode, source: Code<HarmSource>): Operand<number>;
  /** These time statuses, fill the budget, and bring back what a turn renews. */
  beginFight(): void;
  beginTurn(creature: CreatureCode): void;
  endTurn(creature: CreatureCode): void;
  /** Writes the abilities of a moment with `write`, and then counts it for the statuses that it times. */
  countAfter(moment: "round" | "rest" | "day", write: () => void): void;
  /** Gives a new creature the stats that its system may read as it makes it; and then those that read the system's. */
  conceive(creature: CreatureCode): void;
  complete(creature: CreatureCode): void;
  /** Ends the statuses, and puts back the stats, that last for one fight. */
  endFight(): void;
  /** Outside a fight, as allies leave the side. */
  forgetAllies(): void;
  modifierOf(creature: CreatureCode): Operand<number>;
  evaluate(formula: CreatureFormula, creature: CreatureCode): Int;
  /** No event waits, so the abilities are in no loop, and each `while` is tested. */
  pause(): void;
}

type Argument = CreatureCode | Code<unknown> | number | null;
/** What a host's function is given for each of its parameters: a creature goes as its object. */
type Given<Values> = {
  [K in keyof Values]: Arguments<Values>[K] | (Values[K] & Creature extends never ? never : CreatureCode);
};
type HookName = keyof Hooks;
type AfterFirst<F> = F extends (first: never, ...rest: infer Rest) => unknown ? Rest : never;

/** The hooks in which creatures act by the system's rules. A replay has a line for each attack that they make. */
const ACTING: readonly HookName[] = ["memberTurn", "foeTurn", "surprise", "pursue"];

export class FightEmitter implements Rows {
  readonly cells = this.code.constant("cells", cells);
  readonly creatures = this.code.object(this.runtime.state.creatures);
  readonly nobody = new CreatureCode(this, literal(NOBODY), "either", "nobody");
  readonly abilities: AbilityEmitter;
  private readonly routines = new Map<string, Routine<(...values: unknown[]) => number>>();
  private readonly subjects = new Map<unknown, number>();

  constructor(
    readonly code: Builder,
    readonly runtime: Runtime,
    abilitiesOf: (fight: FightEmitter) => AbilityEmitter,
  ) {
    this.abilities = abilitiesOf(this);
  }

  /** A cell that belongs to no creature. */
  cell(at: FightCell | number): Variable<number> {
    return this.cells.at(at);
  }

  creature(row: Int, side: SideOf, presence?: CreatureCode["presence"]): CreatureCode {
    return new CreatureCode(this, row, side, presence);
  }

  /** The row of the first foe to enter. */
  get firstFoe(): Int {
    return this.code.number(this.runtime.state.firstFoe);
  }

  get isUnderWay(): Bool {
    return this.cell(FightCell.Round).gt(0);
  }

  /** The fight is clear or the party is down: nothing more happens in it. */
  get isDecided(): Condition {
    return this.cell(FightCell.Outstanding).is(0).or(this.cell(FightCell.PartyStanding).is(0));
  }

  /**
   * Calls a routine, whose body `write` writes when it is first needed. Calls share a routine if they have the same
   * `naming` and the same is known of their arguments: a creature's side, or a plain number, which the routine then has
   * as a constant. `naming` is a name, or a name and what the routine is for, such as an ability. So `write` must depend
   * on nothing else, and must use the values that it is given and not those of the caller.
   */
  call<Values extends Record<string, Argument>>(
    naming: string | readonly [name: string, ...subjects: unknown[]],
    values: Values,
    write: (values: Values) => void,
  ): Int {
    const [name, ...subjects] = typeof naming === "string" ? [naming] : naming;
    const passed = Object.entries(values).flatMap(([key, value]) =>
      partsOf(value).map((part, i) => ({ parameter: i === 0 ? key : `${key}Object`, part })),
    );
    const known = Object.values(values).map((value) =>
      value instanceof CreatureCode ? [value.side, value.presence, !value.held] : value instanceof Code || value,
    );
    const numbers = subjects.map((subject) => getOrMake(this.subjects, subject, () => this.subjects.size));
    const key = JSON.stringify([name, known, numbers]);
    const names = passed.map(({ parameter }) => parameter);
    const writeBody = (...parameters: Code<unknown>[]): void => {
      const own = Object.entries(values).map(([parameter, value]) => {
        const [first, held] = parameters.splice(0, partsOf(value).length);
        if (first === undefined) return [parameter, value];
        return [parameter, value instanceof CreatureCode ? value.with({ row: first, held } as CreatureCode) : first];
      });
      write(Object.fromEntries(own));
    };
    const routine = getOrMake(this.routines, key, () => this.code.routine(name, names, writeBody));
    return this.code.call(routine, ...passed.map(({ part }) => part));
  }

  /** Writes a call that tells a replay something. A plan that is not replayed gets no such code. */
  tell<F extends (trace: Trace, ...values: never[]) => void>(teller: F, values: () => Given<AfterFirst<F>>): void {
    const { trace } = this.runtime;
    if (trace !== null) this.callHost(teller, [trace, ...(values() as unknown[])]);
  }

  /** Spends from the run's `WorkMeter`. */
  spend(units: Operand<number>): void {
    this.code.send(this.runtime.work, "spend", units);
  }

  /** Whether this is one of the runs that are followed round by round. */
  get isFollowed(): Condition {
    return this.runtime.layout.hasDetails && this.observer.isNot(null);
  }

  ifFollowed(write: (observer: Code<RoundObserver>) => void): void {
    this.code.if(this.isFollowed, () => write(this.observer.present()));
  }

  private get observer(): Code<RoundObserver | null> {
    return this.code.object(this.runtime.runTotals).field("observer");
  }

  /** Shows a policy a feature's value, and adds the feature to those that a list has. */
  observe(list: number[], name: string, read: () => Operand<number>): void {
    const { features } = this.runtime.choices;
    if (!features.isWanted(name)) return;
    const feature = features.numberOf(name);
    if (!list.includes(feature)) list.push(feature);
    this.code.set(this.code.object(features.values).at(feature), read());
  }

  /** Whether such a creature may play other than as written. */
  mayChoose({ side, presence }: CreatureCode): boolean {
    const { choices } = this.runtime;
    return presence !== "nobody" && (side === "either" ? choices.isInPlay : choices.plays[side].size > 0);
  }

  hasHook(name: HookName): boolean {
    return this.runtime.system.hooks[name] !== undefined;
  }

  /** Calls one of the system's rules. It gives 0 if the system has no such rule. */
  hook<Name extends HookName>(name: Name, ...values: Given<AfterFirst<Hooks[Name]>>): Int {
    const { system, game } = this.runtime;
    const rule = system.hooks[name];
    if (rule === undefined) return literal(0);
    if (ACTING.includes(name)) this.tell(story.turnBegins, () => []);
    const result = this.callHost(rule, [game, ...(values as unknown[])]);
    if (ACTING.includes(name)) this.tell(story.turnEnds, () => []);
    return result;
  }

  isMachine(creature: CreatureCode): Condition {
    const { hasMachines, hooks } = this.runtime.system;
    return hasMachines && this.code.call(hooks.isMachine, creature.object);
  }

  /** Goes to a creature's own dice for a moment of a round: the system's, the abilities', or both. */
  seek(creature: CreatureCode, round: Operand<number>, moment: Moment, which: { system: boolean; abilities: boolean }) {
    const { dice, abilities } = this.runtime;
    const go = (to: Dice, offset: number): void => {
      const at =
        round instanceof Code ? round.times(Moment.InRound).plus(offset).whole() : round * Moment.InRound + offset;
      this.code.send(to, "seek", creature.cell(Offset.LaneKey), creature.cell(Offset.LaneCounter), at);
    };
    if (which.system) go(dice, moment);
    if (which.abilities && abilities !== null) go(abilities.dice, moment + Moment.OfAbilities);
  }

  /**
   * The dice that a turn or an event must seek. Without a usual turn, the system's are rolled only for the hit points of
   * a foe that becomes another, or by `loseWhen`, which goes on from wherever the fight has left them.
   */
  get diceInPlay(): { system: boolean; abilities: boolean } {
    const rollsHp = this.mayMeet(({ rolledHp }) => rolledHp !== undefined);
    return {
      system: this.hasUsualTurn || rollsHp || this.runtime.casualties.loseWhen !== null,
      abilities: this.abilities.hasDice,
    };
  }

  /** Whether some fight or ability could bring on a foe of such a breed. */
  mayMeet(isSuch: (breed: Breed) => boolean | undefined): boolean {
    return this.runtime.field.packsMet.some(({ breed }) => isSuch(breed));
  }

  /** Whether the system has rules of its own for a turn, which hold where no action ability is used. */
  get hasUsualTurn(): boolean {
    return this.hasHook("memberTurn") || this.hasHook("foeTurn");
  }

  private callHost(callee: (...values: never[]) => unknown, values: readonly unknown[]): Int {
    const operands = values.map((value) => (value instanceof CreatureCode ? value.objectOrNull : value));
    return this.code.call(callee as (...values: unknown[]) => number, ...operands);
  }
}

/** Whether it stands and is not helpless, in a fight that goes on. A foe also needs a target, which it may lack in a flight. */
export function mayAct(fight: FightEmitter, creature: CreatureCode): Condition {
  const hasTarget = fight.code.object(fight.runtime.side).field("targets").field("size").gt(0);
  const isAble = all(creature.isIn(State.Standing), not(fight.abilities.isHelpless(creature)));
  return all(any(not(creature.isFoe), hasTarget), isAble, fight.isUnderWay, not(fight.isDecided));
}

/** What a routine is passed for an argument. It is passed nothing for what is known already. */
function partsOf(value: Argument): Code<unknown>[] {
  if (!(value instanceof CreatureCode)) return value instanceof Code ? [value] : [];
  return value.presence === "nobody" ? [] : [value.row, value.held].filter((part) => part !== undefined);
}

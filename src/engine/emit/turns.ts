/** Writes a round's turns. A turn's action is first chosen, and then carried out. */

import type { Dice } from "../../dice/dice.js";
import { type Bool, type Int, literal } from "../../emit/code.js";
import { all, any, type Condition, not } from "../../emit/conditions.js";
import { Event } from "../../schema/effects.js";
import { LIMITS } from "../../schema/limits.js";
import { isCareless, targetingOf } from "../play/careless-turns.js";
import { State } from "../play/creature.js";
import { FightCell, NOBODY, Offset } from "../play/fight-state.js";
import { Moment } from "../play/moments.js";
import { Cost } from "../play/work.js";
import { NO_OPTION } from "../policy/choices.js";
import { USUAL_TURN_NAME } from "../policy/policy.js";
import type { ChoicePoint } from "../policy/scorer.js";
import type { CreatureCode } from "./creature-code.js";
import { resolve, runAtOnce } from "./events.js";
import { type FightEmitter, mayAct } from "./fight-emitter.js";
import { advance, closesIn, isSpread, withdraw } from "./movement.js";

/** Among the numbers of actions, which count from 1. */
const USUAL_TURN = 0;

/** From the one whose turn it is to the last in the order, or until the fight is decided. */
export function takeTurns(fight: FightEmitter): void {
  const { code } = fight;
  const turn = fight.cell(FightCell.Turn);
  fight.call("takeTurns", {}, () => {
    const round = code.value("round", fight.cell(FightCell.Round));
    const row = code.variable("row", turn);
    code.while(row.isNot(NOBODY), () => {
      const either = fight.creature(row, "either");
      // Looked up before the branch on its side, which the processor often mispredicts.
      const creature = fight.hasUsualTurn ? either.holding() : either;
      code.set(turn, row);
      fight.seek(creature, round, Moment.Turn, fight.diceInPlay);
      creature.bySide((each, side) => (side === "foe" ? foeTurn(fight, each) : memberTurn(fight, each.holding())));
      code.if(fight.isDecided, () => code.return());
      code.set(row, creature.cell(Offset.Next));
    });
  });
  code.set(turn, NOBODY);
}

/** A foe that leaves in its own turn keeps its `Next`. An ability may remove that one too, so a turn can come to the dead. */
function foeTurn(fight: FightEmitter, foe: CreatureCode): void {
  const { code, abilities } = fight;
  code.if(fight.runtime.abilities === null || foe.isIn(State.Standing), () => {
    abilities.beginTurn(foe);
    takeTurn(fight, foe);
    abilities.endTurn(foe);
  });
}

/** The turns of the fallen count too, for all that is timed by turns. */
function memberTurn(fight: FightEmitter, member: CreatureCode): void {
  const { code, runtime, abilities } = fight;
  const totals = member.object.field("totals");
  const careless = fight.cell(FightCell.Careless);
  const hasTurn = abilities.marksTurns && code.value("hasTurn", member.isAlive);
  const mayRise = abilities.hears(Event.FallenTurn, "side");
  code.if(hasTurn, () => abilities.beginTurn(member));
  code.if(mayRise && member.isIn(State.Fallen), () => runAtOnce(fight, Event.FallenTurn, member));
  code.if(
    all(member.isIn(State.Standing), !mayRise || not(fight.isDecided)),
    () => {
      code.set(totals.field("idleSince"), 0);
      if (runtime.side.maySlip)
        code.if(code.call(isCareless, runtime, member.object), () => code.set(careless, member.row));
      takeTurn(fight, member);
      if (runtime.side.maySlip) code.set(careless, NOBODY);
    },
    () => code.send(totals, "sitOut"),
  );
  code.if(hasTurn, () => abilities.endTurn(member));
}

function takeTurn(fight: FightEmitter, creature: CreatureCode): void {
  const { code, abilities } = fight;
  const side = creature.side as "side" | "foe";
  const skipped = fight.cell(FightCell.Skipped);
  const beginsWithAbilities = abilities.hears(Event.Turn, side);
  if (beginsWithAbilities) {
    code.set(skipped, 0);
    runAtOnce(fight, Event.Turn, creature);
  }
  code.if(
    beginsWithAbilities ? all(skipped.is(0), mayAct(fight, creature)) : not(abilities.isHelpless(creature)),
    () => {
      if (abilities.hasBudget) {
        spendTurn(fight, creature);
        withdraw(fight, creature);
      } else {
        act(fight, creature);
        resolve(fight);
      }
    },
    () => code.if(all(creature.isIn(State.Standing), not(fight.isDecided)), () => abilities.tellHelpless(creature)),
  );
  code.if(all(abilities.hears(Event.TurnEnd, side), creature.isIn(State.Standing), not(fight.isDecided)), () =>
    runAtOnce(fight, Event.TurnEnd, creature),
  );
}

/** Takes one action after another, for as long as the turn's budget pays for any. */
function spendTurn(fight: FightEmitter, creature: CreatureCode): void {
  const { code, abilities } = fight;
  const goesOnAfterAction = (creature: CreatureCode): Condition =>
    fight.call("spendAction", { creature }, ({ creature }) => spendAction(fight, creature)).isNot(0);
  // Where every action takes an `action`, most turns have only one, and need not enter the loop.
  code.if(!abilities.needsAction(creature) || goesOnAfterAction(creature), () =>
    fight.call("spendTurn", { creature }, ({ creature }) => {
      code.count(0, LIMITS.actionsInTurn, () => {
        code.if(not(goesOnAfterAction(creature)), () => code.return());
        fight.spend(Cost.Turn);
      });
      abilities.refuseEndlessTurn();
    }),
  );
}

/** Takes one action, and on a map may move before it. Gives 1 if the turn goes on. */
function spendAction(fight: FightEmitter, creature: CreatureCode): void {
  const { code, runtime, abilities } = fight;
  const actions = abilities.actionsLeft(creature);
  const endTurn = (): void => code.return(0);
  const takeUsual = (): void => {
    code.add(actions, -1);
    takeUsualTurn(fight, creature);
  };
  code.if(isSpread(fight), () => advance(fight, creature, false, endTurn));
  const moves = runtime.zones.isInPlay && abilities.givesMoves && code.value("moves", abilities.movesLeft(creature));
  chooseAndAct(fight, creature, false, takeUsual, endTurn);
  resolve(fight);
  if (moves)
    code.if(all(abilities.movesLeft(creature).gt(moves), isSpread(fight), mayAct(fight, creature)), () =>
      advance(fight, creature, true, endTurn),
    );
  const mayMove = runtime.zones.isInPlay && not(closesIn(fight, creature));
  const isSpent = abilities.needsAction(creature) && all(actions.le(0), not(mayMove));
  code.if(any(isSpent, not(mayAct(fight, creature))), endTurn);
  code.return(1);
}

/** One action that takes nothing of the turn's budget: the first ability that it can use, or else the system's usual turn. */
export function act(fight: FightEmitter, creature: CreatureCode): void {
  chooseAndAct(fight, creature, true, () => takeUsualTurn(fight, creature));
}

function chooseAndAct(
  fight: FightEmitter,
  creature: CreatureCode,
  isFree: boolean,
  takeUsual: () => void,
  pass = (): void => {},
): void {
  const { code, abilities } = fight;
  const hasActions = abilities.hears(Event.Action, creature.side as "side" | "foe");
  const asWritten = (): Int => (hasActions ? abilities.chooseAction(creature, isFree) : literal(USUAL_TURN));
  const otherwise = (): void => code.if(hasUsualTurn(fight, creature, isFree), takeUsual, pass);
  if (!hasActions && !fight.mayChoose(creature)) {
    otherwise();
    return;
  }
  const choice = fight.mayChoose(creature) ? pickAction(fight, creature, isFree, asWritten) : asWritten();
  code.if(
    hasActions && choice.gt(USUAL_TURN),
    () => abilities.takeAction(creature, choice, isFree),
    () => code.if(!fight.mayChoose(creature) || choice.is(USUAL_TURN), otherwise, pass),
  );
}

function hasUsualTurn(fight: FightEmitter, creature: CreatureCode, isFree: boolean): Condition {
  return fight.hasUsualTurn && (isFree || fight.abilities.actionsLeft(creature).gt(0));
}

/**
 * What is picked may yet prove impossible, as by a `when` that rolls dice. `tryOne` then gives its answer, and the choice
 * is made anew without that, until `tryOne` leaves by `haveChosen`.
 */
export function chooseUntilPossible(
  { code, runtime }: FightEmitter,
  point: ChoicePoint,
  chooser: CreatureCode,
  tryOne: (isOpen: Bool, haveChosen: () => void) => Int,
): void {
  const struckTop = code.object(runtime.choices).field("struckTop");
  const struck = code.value("struck", struckTop);
  code.escapable((haveChosen) =>
    code.while(true, () => {
      const isOpen = code.send(runtime.choices, "opens", point, chooser.row, struck);
      code.send(runtime.choices, "strike", tryOne(isOpen, haveChosen));
    }),
  );
  code.set(struckTop, struck);
}

function pickAction(fight: FightEmitter, creature: CreatureCode, isFree: boolean, asWritten: () => Int): Int {
  const { code, abilities } = fight;
  const { choices } = fight.runtime;
  const choice = code.variable<number>("choice", NO_OPTION);
  chooseUntilPossible(fight, choices.actionPoint, creature, (isOpen, haveChosen) => {
    code.if(isOpen.not(), () => {
      code.set(choice, asWritten());
      haveChosen();
    });
    const attacks = code.variable("attacks", abilities.offerActions(creature, isFree));
    code.if(hasUsualTurn(fight, creature, isFree), () => {
      code.send(choices, "offer", code.number(choices.names.numberOf(USUAL_TURN_NAME)), USUAL_TURN, true, 0);
      code.add(attacks, 1);
    });
    code.send(choices, "offerToPass", attacks);
    code.set(choice, code.send(choices, "pick"));
    code.if(choice.le(USUAL_TURN), haveChosen);
    code.if(abilities.tryAction(creature, choice, isFree).isNot(0), haveChosen);
    return choice;
  });
  return choice;
}

export function takeUsualTurn(fight: FightEmitter, creature: CreatureCode): void {
  fight.hook(creature.side === "foe" ? "foeTurn" : "memberTurn", creature);
}

/** Gives the row of the foe that a member's tactics pick. There must be one on the field, and within any `range`. */
export function chooseFoe(fight: FightEmitter, member: CreatureCode, dice: Dice, range?: Int): Int {
  const { code, runtime } = fight;
  const { field } = runtime;
  if (range === undefined && runtime.side.allTakeWeakest) return code.send(field, "weakest");
  const targeting = code.call(targetingOf, member.object);
  if (range === undefined) return code.send(field, "choose", targeting, dice);
  return code.send(runtime.zones, "chooseFoe", member.row, range, targeting, dice);
}

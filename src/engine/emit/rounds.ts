/** Writes the round loop: who enters, who acts, and when a fight is over. */
import type { Code, Int } from "../../emit/code.js";
import { any, type Condition, not } from "../../emit/conditions.js";
import { Event, Period } from "../../schema/effects.js";
import { FightCell, NOBODY, Offset } from "../play/fight-state.js";
import { Moment } from "../play/moments.js";
import * as story from "../play/story.js";
import { callWaves, type Fight, FightEnding, holdsInRound, keepOpen } from "../play/waves.js";
import { Cost } from "../play/work.js";
import { fillField, rollInitiative } from "./entering.js";
import { announce, announceToFoes, eachFoe, resolve } from "./events.js";
import type { FightEmitter } from "./fight-emitter.js";
import { takeTurns } from "./turns.js";

/** Plays on from wherever the state says that the fight is: between two rounds, or at the start of a turn. */
export function playRounds(fight: FightEmitter, inHand: Code<Fight>): void {
  const { code, runtime } = fight;
  const totals = code.object(runtime.runTotals);
  const isBetweenRounds = fight.cell(FightCell.Turn).is(NOBODY);
  code.while(true, () => {
    const ending = code.variable<number>("ending", FightEnding.Undecided);
    code.if(isBetweenRounds, () => {
      const maxRounds = code.number(runtime.spec.rules.maxRounds);
      code.if(fight.cell(FightCell.Round).is(maxRounds), () => code.return(FightEnding.Stalemate));
      beginRound(fight, inHand);
      code.set(
        ending,
        fight.call("openRound", { inHand }, ({ inHand }) => openRound(fight, inHand)),
      );
    });
    code.if(ending.is(FightEnding.Undecided), () => {
      takeTurns(fight);
      code.set(
        ending,
        fight.call("closeRound", { inHand }, ({ inHand }) => closeRound(fight, inHand)),
      );
    });
    if (runtime.trace !== null) code.add(code.object(runtime.trace).field("depth"), -1);
    code.if(totals.field("hits").is(0), () => code.add(totals.field("dryRounds"), fight.cell(FightCell.Contested)));
    code.if(ending.isNot(FightEnding.Undecided), () => code.return(ending));
  });
}

/** A fight that is clear once its waves have been called is won, and that round is not counted. */
function beginRound(fight: FightEmitter, inHand: Code<Fight>): void {
  const { code, runtime } = fight;
  const round = fight.cell(FightCell.Round);
  const totals = code.object(runtime.runTotals);
  code.add(round, 1);
  code.if(fight.cell(FightCell.NextWave).lt(inHand.field("waves").field("length")), () =>
    code.call(callWaves, runtime, inHand),
  );
  if (isAnyGiven(fight, "clearWins")) code.call(keepOpen, runtime, inHand);
  code.if(fight.cell(FightCell.Outstanding).is(0), () => code.return(FightEnding.Won));
  code.add(totals.field("rounds"), 1);
  code.set(totals.field("hits"), 0);
  fight.ifFollowed((observer) =>
    code.send(observer.field("tension"), "beginRound", totals.field("step").field("index"), round),
  );
  fight.tell(story.round, () => [round]);
  if (runtime.trace !== null) code.add(code.object(runtime.trace).field("depth"), 1);
  code.add(fight.cell(FightCell.Epochs + Period.Round), 1);
}

/** All that comes before the turns. */
function openRound(fight: FightEmitter, inHand: Code<Fight>): void {
  const { code, runtime } = fight;
  const isFirst = fight.cell(FightCell.Round).is(1);
  const foes = fight.cell(FightCell.FieldSize);
  const firstNew = code.value("firstNew", fight.cell(FightCell.FoesEnd));
  fillField(fight, inHand);
  const members = code.object(runtime.side).field("members").field("length");
  fight.spend(members.plus(foes).times(Cost.Turn));
  code.set(fight.cell(FightCell.Contested), foes.gt(0).asNumber());
  if (runtime.abilities !== null) {
    code.if(isFirst, () => {
      fight.abilities.beginFight();
      announce(fight, Event.Enter);
    });
    announceToFoes(fight, Event.Enter, firstNew);
    endIfSettled(fight);
  }
  code.if(isFirst, () => {
    if (fight.hasHook("surprise")) code.send(runtime, "seekForScene", Moment.Surprise);
    code.if(foes.gt(0), () => fight.hook("surprise"));
    endIfSettled(fight);
  });
  rollInitiative(fight, firstNew);
  code.if(isAnyGiven(fight, "fleeWhen") && foes.gt(0), () =>
    code.if(holds(fight, inHand, "fleeWhen", Moment.Flight), () => flee(fight)),
  );
  code.set(fight.cell(FightCell.Turn), fight.cell(NOBODY + Offset.Next));
  code.return(FightEnding.Undecided);
}

/** All that comes after the turns. */
function closeRound(fight: FightEmitter, inHand: Code<Fight>): void {
  const { code, runtime } = fight;
  code.if(fight.isDecided, () => code.return(decision(fight)));
  if (runtime.abilities !== null) {
    fight.abilities.countAfter("round", () => {
      announce(fight, Event.Round);
      announceToFoes(fight, Event.Round, fight.firstFoe);
      resolve(fight);
    });
    code.if(fight.isDecided, () => code.return(decision(fight)));
  }
  code.if(holds(fight, inHand, "winWhen", Moment.Victory), () => code.return(FightEnding.Won));
  code.return(FightEnding.Undecided);
}

function flee(fight: FightEmitter): void {
  const { code, runtime } = fight;
  code.add(code.object(runtime.runTotals).field("fled"), 1);
  fight.tell(story.flees, () => []);
  const isOnFoot = code.call(runtime.system.hooks.takeFlight, runtime.game);
  code.if(isOnFoot.not(), () => code.return(FightEnding.Fled));
  eachFoe(fight, (foe) =>
    code.if(not(any(fight.isDecided, fight.abilities.isHelpless(foe))), () => {
      fight.seek(foe, 0, Moment.Flight, fight.diceInPlay);
      fight.hook("pursue", foe);
    }),
  );
  endIfSettled(fight);
  code.return(FightEnding.FledOnFoot);
}

/** A fight is tested only once all the events that wait have been resolved. */
function endIfSettled(fight: FightEmitter): void {
  resolve(fight);
  fight.code.if(fight.isDecided, () => fight.code.return(decision(fight)));
}

/** A clear fight is won before a wipe is tested: its end may put a member back on its feet. */
function decision(fight: FightEmitter): Int {
  return fight.cell(FightCell.Outstanding).is(0).choose<number>(FightEnding.Won, FightEnding.Wiped);
}

type FightCondition = "clearWins" | "winWhen" | "fleeWhen";

function isAnyGiven({ runtime }: FightEmitter, key: FightCondition): boolean {
  return runtime.fights.some((each) => each[key] !== null);
}

function holds(fight: FightEmitter, inHand: Code<Fight>, key: FightCondition, moment: Moment): Condition {
  const { code, runtime } = fight;
  return isAnyGiven(fight, key) && code.call(holdsInRound, runtime, inHand.field(key), moment);
}

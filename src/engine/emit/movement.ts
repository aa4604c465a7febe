/** Writes how creatures move between zones. A scenario without a map gets none of it. */

import type { Int } from "../../emit/code.js";
import { all, any, type Condition, not } from "../../emit/conditions.js";
import { Event } from "../../schema/effects.js";
import { Way } from "../play/course.js";
import { NOBODY, Offset } from "../play/fight-state.js";
import * as story from "../play/movement-story.js";
import { Cost } from "../play/work.js";
import { NONE_STRUCK } from "../policy/choices.js";
import type { CreatureCode } from "./creature-code.js";
import { eachMember, resolve, runAtOnce } from "./events.js";
import { type FightEmitter, mayAct } from "./fight-emitter.js";

/** Whether a fight on several zones is under way. */
export function isSpread({ code, runtime }: FightEmitter): Condition {
  return runtime.zones.isInPlay && code.object(runtime.zones).field("isSpread");
}

/**
 * Before an action: as many moves as it has, for as long as its tactics give it somewhere to go. With `isFree` it goes by
 * its attacks whatever they take, which is how it spends a move that an action has just given it. `endTurn` is written
 * for one that may no longer act after that.
 */
export function advance(fight: FightEmitter, mover: CreatureCode, isFree: boolean, endTurn: () => void): void {
  const { code, runtime, abilities } = fight;
  const moveOn = ({ mover }: { mover: CreatureCode }): void =>
    code.while(abilities.movesLeft(mover).gt(0), () => {
      const leave = (): void => code.return();
      code.if(code.send(runtime.movement, "setsOut", mover.row, goalOf(fight, mover, isFree)).not(), leave);
      const speed = speedToSetOut(fight, mover, leave);
      code.add(abilities.movesLeft(mover), -1);
      fight.call(["walk", isFree], { mover, speed }, ({ mover, speed }) =>
        walk(fight, mover, speed, () => goalOnTheWay(fight, mover, isFree)),
      );
      code.if(not(mayAct(fight, mover)), leave);
    });
  code.if(
    isEngaged(fight, mover),
    () => code.set(mover.cell(Offset.Steps), 0),
    () => {
      code.if(abilities.movesLeft(mover).gt(0), () => fight.call(["advance", isFree], { mover }, moveOn));
      code.if(not(mayAct(fight, mover)), endTurn);
    },
  );
}

/** Whether it closes in, and has an enemy in its own zone. Most turns are taken so, and need ask nothing more. */
function isEngaged(fight: FightEmitter, mover: CreatureCode): Condition {
  const { code, runtime } = fight;
  const enemies = code.object(mover.side === "foe" ? runtime.side.targetsIn : runtime.zones.foes.counts);
  return all(enemies.at(mover.cell(Offset.Zone)).gt(0), closesIn(fight, mover));
}

/** Whether the only moves that it makes before an action are those that bring an enemy into range. */
export function closesIn(fight: FightEmitter, mover: CreatureCode): Condition {
  return !fight.mayChoose(mover) && goesBy(fight, mover, Way.Close, Way.Away);
}

/** Whether its tactics, as they are written, are one of these ways. */
function goesBy({ code, runtime }: FightEmitter, mover: CreatureCode, ...ways: Way[]): Condition {
  const inPlay = [...runtime.movement.ways[mover.side as "side" | "foe"]];
  const wanted = ways.filter((way) => inPlay.includes(way));
  if (wanted.length === 0 || wanted.length === inPlay.length) return wanted.length > 0;
  const course =
    mover.side === "foe"
      ? code.object(runtime.movement.courses).at(mover.cell(Offset.Kind))
      : mover.object.field("enlistment").field("course");
  return any(...wanted.map((way) => course.field("way").is(way)));
}

/** After its actions, one whose tactics are `away` makes one move, if it still can. */
export function withdraw(fight: FightEmitter, mover: CreatureCode): void {
  const { code, runtime, abilities } = fight;
  if (!runtime.zones.isInPlay) return;
  const { movement } = runtime;
  const backOff = (mover: CreatureCode): void => {
    const leave = (): void => code.return();
    const speed = speedToSetOut(fight, mover, leave, false);
    const refuge = code.send(movement, "refuge", mover.row, speed, attackRange(fight, mover, true));
    const goal = pickGoal(fight, mover, refuge, true);
    code.if(goal.is(mover.cell(Offset.Zone)), leave);
    code.send(movement, "setsOut", mover.row, goal);
    code.add(abilities.movesLeft(mover), -1);
    walk(fight, mover, speed, () => pickGoal(fight, mover, refuge, true));
  };
  const isShy = goesBy(fight, mover, Way.Away);
  code.if(all(isShy, isSpread(fight), abilities.movesLeft(mover).gt(0), mayAct(fight, mover)), () =>
    fight.call("withdraw", { mover }, ({ mover }) => backOff(mover)),
  );
}

/** Puts a creature in another zone, with any machine that it drives and all who are inside that. Each then arrives. */
export function relocate(fight: FightEmitter, mover: CreatureCode, zone: Int, isForced: boolean): void {
  const { code, runtime, abilities } = fight;
  const { zones, movement } = runtime;
  const arrive = (creature: CreatureCode): void => {
    abilities.enterZone(creature);
    if (abilities.hears(Event.Arrive, creature.side as "side" | "foe"))
      abilities.answer(Event.Arrive, { holder: creature });
  };
  const place = (row: Int, zone: Int): void => {
    fight.tell(isForced ? story.isMoved : story.moves, () => [fight.creature(row, "either"), zones, zone]);
    code.send(zones, "place", row, zone);
  };
  fight.call(["relocate", isForced], { mover, zone }, ({ mover, zone }) =>
    mover.bySide((creature, side) => {
      const carrier =
        side === "side" && runtime.side.machines.length > 0 && code.send(movement, "carrierOf", creature.row);
      const eachRider = (write: (rider: CreatureCode) => void): void =>
        eachMember(fight, (member) =>
          code.if(code.send(movement, "carrierOf", member.row).is(carrier as Int), () => write(member)),
        );
      const carry = (): void => {
        place(carrier as Int, zone);
        if (runtime.trace !== null) eachRider((rider) => fight.tell(story.rides, () => [rider, zones, zone]));
        eachRider((rider) => code.send(zones, "place", rider.row, zone));
        eachRider((rider) => code.if(rider.isAlive, () => arrive(rider)));
      };
      code.if(carrier !== false && carrier.isNot(NOBODY), carry, () => {
        place(creature.row, zone);
        arrive(creature);
      });
      fight.hook("moved", creature);
    }),
  );
}

function goalOf(fight: FightEmitter, mover: CreatureCode, isFree: boolean): Int {
  const { code, runtime } = fight;
  const { movement } = runtime;
  const close = (): Int => code.send(movement, "closingGoal", mover.row, attackRange(fight, mover, isFree));
  if (goesBy(fight, mover, Way.Close, Way.Away) === true) return pickGoal(fight, mover, close(), isFree);
  const course = code.send(movement, "courseOf", mover.row);
  const goal = code.either(course.field("way").is(Way.Close).or(course.field("way").is(Way.Away)), close, () =>
    code.send(movement, "goalOf", mover.row, course),
  );
  return pickGoal(fight, mover, goal, isFree);
}

/** One that does not play as written stays, or heads for any zone next to its own. */
function pickGoal(fight: FightEmitter, mover: CreatureCode, asWritten: Int, isFree: boolean): Int {
  const { code, runtime } = fight;
  if (!fight.mayChoose(mover)) return asWritten;
  return code.either(
    code.send(runtime.choices, "opens", runtime.moveChoice.point, mover.row, NONE_STRUCK),
    () => code.send(runtime.moveChoice, "pick", mover.row, asWritten, attackRange(fight, mover, isFree)),
    () => asWritten,
  );
}

/** Half way through a move, it goes by the attacks that it could make if it had not yet paid for that. */
function goalOnTheWay(fight: FightEmitter, mover: CreatureCode, isFree: boolean): Int {
  const { code, abilities } = fight;
  code.add(abilities.movesLeft(mover), 1);
  const goal = code.value("goal", goalOf(fight, mover, isFree));
  code.add(abilities.movesLeft(mover), -1);
  return goal;
}

/** The longest range among the attacks that a creature could make, or `NO_ATTACK`. */
function attackRange(fight: FightEmitter, creature: CreatureCode, isFree: boolean): Int {
  const { code, abilities } = fight;
  const range = code.variable("range", abilities.attackRange(creature, isFree));
  code.if(fight.hasUsualTurn && (isFree || abilities.actionsLeft(creature).gt(0)), () =>
    code.set(range, range.atLeast(fight.hook(creature.side === "foe" ? "foeRange" : "memberRange", creature))),
  );
  return range;
}

/** Gives its speed, or leaves if a move would get it nowhere. */
function speedToSetOut(fight: FightEmitter, mover: CreatureCode, leave: () => void, mayWait = true): Int {
  const { code, runtime } = fight;
  code.if(isRooted(fight, mover), leave);
  if (mayWait && runtime.zones.hasRooms) code.if(code.send(runtime.movement, "isWaiting", mover.row), leave);
  const speed = code.value("speed", fight.abilities.speedOf(mover));
  code.if(speed.le(0), leave);
  return speed;
}

function isRooted(fight: FightEmitter, mover: CreatureCode): Condition {
  const { system, game } = fight.runtime;
  return system.hooks.isRooted !== undefined && fight.code.call(system.hooks.isRooted, game, mover.object);
}

/** One move, by a creature that has set out. After each link it asks for its goal again. It leaves the routine. */
function walk(fight: FightEmitter, mover: CreatureCode, speed: Int, goal: () => Int): void {
  const { code, runtime, abilities } = fight;
  const [zones, movement] = [code.object(runtime.zones), code.object(runtime.movement)];
  const [zone, kept] = [mover.cell(Offset.Zone), mover.cell(Offset.Steps)];
  const steps = code.variable("steps", speed);
  const leave = (): void => code.return();
  const leaveIfHalted = (): void => {
    code.if(isRooted(fight, mover), leave);
    if (abilities.mayChangeSpeed) code.if(code.value("speed", abilities.speedOf(mover)).le(0), leave);
  };
  code.while(true, () => {
    fight.spend(Cost.Turn);
    code.if(code.send(movement, "step", mover.row, steps).not(), leave);
    const next = code.value("next", mover.cell(Offset.Heading));
    code.set(steps, kept.minus(movement.field("across")));
    code.set(kept, 0);
    if (abilities.hears(Event.Leave, mover.side as "side" | "foe")) {
      const from = code.value("from", zone);
      runAtOnce(fight, Event.Leave, mover);
      code.if(any(not(mayAct(fight, mover)), zone.isNot(from)), leave);
      code.if(code.send(zones, "admits", mover.row, next).not(), leave);
      leaveIfHalted();
    }
    relocate(fight, mover, next, false);
    resolve(fight);
    code.if(any(steps.is(0), not(mayAct(fight, mover)), zone.isNot(next)), leave);
    leaveIfHalted();
    code.if(code.send(movement, "setsOut", mover.row, goal()).not(), leave);
  });
}

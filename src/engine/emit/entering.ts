/** Writes how foes step onto the field, and how everyone gets a place in the turn order. */

import type { Code, Int } from "../../emit/code.js";
import { State } from "../play/creature.js";
import { FightCell, Offset } from "../play/fight-state.js";
import { Moment } from "../play/moments.js";
import { stepsOn } from "../play/movement-story.js";
import * as story from "../play/story.js";
import type { Fight } from "../play/waves.js";
import { CreatureCode } from "./creature-code.js";
import type { FightEmitter } from "./fight-emitter.js";

/** The dead roll no initiative. They keep a place at the end of the order, where their turns count as sat out. */
const LAST = -(1 << 30);

/** Foes step from the front of the queue while there is room. */
export function fillField(fight: FightEmitter, inHand: Code<Fight>): void {
  const { code, runtime } = fight;
  const isAnyWaiting = fight.cell(FightCell.QueueFront).lt(fight.cell(FightCell.QueueBack));
  const { queue } = runtime;
  const enterNext = (): void => {
    if (!runtime.zones.isInPlay) {
      enter(fight, code.send(queue, "take"));
      return;
    }
    const kind = code.send(queue, "takeFitting", runtime.zones);
    code.if(kind.lt(0), () => code.return());
    enter(fight, kind);
  };
  code.if(isAnyWaiting, () =>
    fight.call("fillField", { frontage: inHand.field("frontage") }, ({ frontage }) =>
      code.while(isAnyWaiting.and(fight.cell(FightCell.FieldSize).lt(frontage)), enterNext),
    ),
  );
}

function enter(fight: FightEmitter, kind: Int): void {
  const { code, runtime, abilities } = fight;
  const field = code.object(runtime.field);
  const rollsHp = fight.mayMeet(({ rolledHp }) => rolledHp !== undefined);
  const foe = fight.creature(code.send(field, "enter", kind, runtime.dice), "foe");
  if (runtime.zones.isInPlay) code.send(runtime.zones, "admit", foe.row, code.object(runtime.queue).field("zone"));
  if (runtime.trace !== null) code.send(field, "name", foe.row);
  fight.tell(stepsOn, () => [foe, runtime.zones]);
  fight.seek(foe, 0, Moment.Arrival, {
    system: rollsHp || fight.mayMeet(({ drawsOnArrival }) => drawsOnArrival),
    abilities: abilities.rollsAtBirth || abilities.rollsWhenRead(foe),
  });
  abilities.conceive(foe);
  fight.hook("arrive", foe, field.field("packs").at(kind).field("breed"));
  if (rollsHp) code.send(runtime.hitPoints, "rollFor", foe.row);
  abilities.complete(foe);
}

/** In round 1 everyone rolls. Later only the foes from the row `firstNew` on do, unless all roll in every round. */
export function rollInitiative(fight: FightEmitter, firstNew: Int): void {
  const { code, runtime } = fight;
  const { order } = runtime;
  const seatAll = (): void => {
    const members = code.object(runtime.side).field("members");
    code.send(order, "reset");
    code.count(0, members.field("length"), (i) => {
      const member = CreatureCode.of(fight, code.value("member", members.at(i)), "side");
      code.if(
        member.isIn(State.Dead),
        () => code.set(member.cell(Offset.Initiative), LAST),
        () => rollFor(fight, member),
      );
      code.send(order, "add", member.row);
    });
    seatFoes(fight, fight.firstFoe);
  };
  const everyRound = runtime.spec.rules.initiativePer === "round";
  code.if(
    everyRound || fight.cell(FightCell.Round).is(1),
    () => fight.call("seatAll", {}, seatAll),
    () => code.if(fight.cell(FightCell.FoesEnd).gt(firstNew), () => seatFoes(fight, firstNew)),
  );
}

/** Those on the field from a row on roll, and all who have rolled take their places. */
function seatFoes(fight: FightEmitter, from: Int): void {
  const { code, runtime } = fight;
  const { order } = runtime;
  fight.call("seatFoes", { from }, ({ from }) => {
    const first = fight.creature(code.send(runtime.field, "firstFrom", from), "foe");
    const row = code.variable("foe", from);
    code.while(row.lt(fight.cell(FightCell.FoesEnd)), () => {
      const foe = fight.creature(row, "foe");
      code.if(foe.isIn(State.Standing), () => {
        rollFor(fight, foe, first);
        code.send(order, "add", row);
      });
      code.add(row, runtime.state.stride);
    });
    code.send(order, "seatNewcomers");
  });
}

/** For a foe, `first` is the first of those that roll now. */
function rollFor(fight: FightEmitter, creature: CreatureCode, first?: CreatureCode): void {
  const { code, runtime, abilities } = fight;
  const round = runtime.spec.rules.initiativePer === "round" ? fight.cell(FightCell.Round) : 0;
  const formula = runtime.initiative?.[first === undefined ? "side" : "foe"];
  fight.seek(creature, round, Moment.Initiative, { system: true, abilities: abilities.rollsWhenRead(creature) });
  let initiative: Int;
  if (formula !== undefined) initiative = abilities.evaluate(formula, creature);
  else if (first === undefined) initiative = fight.hook("memberInitiative", creature);
  else initiative = fight.hook("foeInitiative", creature, first);
  if (formula !== undefined) fight.tell(story.initiative, () => [creature, initiative]);
  fight.tell(story.seated, () => [creature, initiative]);
  // Wounds may lower it without end, and a cell has 32 bits.
  code.set(creature.cell(Offset.Initiative), runtime.system.hasHitPoints ? initiative : initiative.atLeast(LAST));
}

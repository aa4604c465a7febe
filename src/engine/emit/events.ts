/** Writes the queue of events: adding to it, and running the abilities for each that waits. */

import type { Code, Int } from "../../emit/code.js";
import { EVENTS, Event, type Holder } from "../../schema/effects.js";
import type { QueuedEvent } from "../play/event-queue.js";
import { FightCell, NOBODY } from "../play/fight-state.js";
import { Moment } from "../play/moments.js";
import { Cost } from "../play/work.js";
import type { CreatureCode } from "./creature-code.js";
import type { EventCode, FightEmitter } from "./fight-emitter.js";

/** In place of an event: the damage of an ability on `defend` or `dying`, which its holder has yet to deal. */
export const DEFERRED_DAMAGE = EVENTS.length as Event;
/** Likewise: a creature is dead or gone, and all that this set off has been heard. Its statuses end. */
export const DEPARTURE = (EVENTS.length + 1) as Event;

const HOLDERS: readonly Holder[] = ["scene", "side", "foe"];
/** These run as they come, and never wait. */
const AT_ONCE = [
  Event.Turn,
  Event.FallenTurn,
  Event.Action,
  Event.TurnEnd,
  Event.Defend,
  Event.Dying,
  Event.Leave,
  Event.Arrive,
];

/** One number for an event and the sort of its holder, so that one jump finds its abilities. */
function caseOf(event: Event, holder: Holder): number {
  return event * HOLDERS.length + HOLDERS.indexOf(holder);
}

/** Queues an event for a creature, if any ability hears those of its side. `queued` is given the entry. */
export function queueEvent(
  fight: FightEmitter,
  event: Event,
  { holder, ...values }: EventCode,
  queued?: (entry: Code<QueuedEvent>) => void,
): void {
  if (holder.presence === "nobody" && fight.abilities.hears(event, "scene"))
    add(fight, caseOf(event, "scene"), holder, values);
  if (!fight.abilities.hears(event, "side") && !fight.abilities.hears(event, "foe")) return;
  holder.bySide((creature, side) => {
    if (!fight.abilities.hears(event, side)) return;
    const entry = add(fight, caseOf(event, side), creature, values);
    queued?.(entry);
  });
}

function add(fight: FightEmitter, which: number, holder: CreatureCode, values: Partial<EventCode>): Code<QueuedEvent> {
  const { code, runtime, nobody } = fight;
  const { target = nobody, source = null, harm = 0, natural = 0 } = values;
  return code.send(runtime.events, "add", which, holder.row, target.row, source, harm, natural);
}

/** Queues an event for the scene, and for the living of the side. */
export function announce(fight: FightEmitter, event: Event): void {
  const { code, runtime, abilities } = fight;
  queueEvent(fight, event, { holder: fight.nobody });
  if (!abilities.hears(event, "side")) return;
  const side = code.object(runtime.side);
  code.count(0, code.send(side, "countPresent"), (i) => {
    const holder = fight.creature(side.field("living").field("at").at(i).field("row"), "side");
    queueEvent(fight, event, { holder });
  });
}

/** Queues an event for each foe on the field, from a row on. */
export function announceToFoes(fight: FightEmitter, event: Event, from: Int): void {
  if (fight.abilities.hears(event, "foe")) eachFoe(fight, (holder) => queueEvent(fight, event, { holder }), from);
}

/** The party and its allies in their order, the dead too. */
export function eachMember(fight: FightEmitter, write: (member: CreatureCode) => void): void {
  const { code } = fight;
  const members = code.object(fight.runtime.side).field("members");
  code.count(0, members.field("length"), (i) =>
    write(fight.creature(code.value("member", members.at(i).field("row")), "side")),
  );
}

/** The foes on the field in the order of entering, from a row on. */
export function eachFoe(fight: FightEmitter, write: (foe: CreatureCode) => void, from = fight.firstFoe): void {
  const { code } = fight;
  const { field } = fight.runtime;
  const foe = code.variable("foe", code.send(field, "firstFrom", from));
  code.while(foe.isNot(NOBODY), () => {
    write(fight.creature(foe, "foe"));
    code.set(foe, code.send(field, "next", foe));
  });
}

/** Runs the abilities of an event that has no target, and then resolves all that they have set off. */
export function runAtOnce(fight: FightEmitter, event: Event, holder: CreatureCode): void {
  fight.abilities.answer(event, { holder });
  resolve(fight);
}

/** Takes events from the front of the queue until none is left. */
export function resolve(fight: FightEmitter): void {
  const { code, runtime, abilities } = fight;
  const waiting = [...EVENTS.keys(), DEFERRED_DAMAGE, DEPARTURE].filter((event) => !AT_ONCE.includes(event));
  const heard = waiting.flatMap((event) =>
    HOLDERS.filter((holder) => abilities.hears(event, holder)).map((holder) => ({ event, holder })),
  );
  const events = code.object(runtime.events);
  const isAnyWaiting = events.field("front").isNot(null);
  const workThrough = (): void =>
    code.while(isAnyWaiting, () => {
      fight.spend(Cost.Turn);
      const entry = code.send(events, "take");
      code.switch(
        entry.field("event"),
        heard.map(({ event, holder }) => [caseOf(event, holder), () => answer(fight, event, holder, entry)]),
      );
    });
  code.if(heard.length > 0 && isAnyWaiting, () => fight.call("resolve", {}, workThrough));
  abilities.pause();
}

/** The entry is used again by the next event that is queued, so all of it is read first. */
function answer(fight: FightEmitter, event: Event, side: Holder, entry: Code<QueuedEvent>): void {
  const { code, runtime } = fight;
  const read = (name: "holder" | "target" | "harm" | "natural"): Int => code.value(name, entry.field(name));
  const holder = side === "scene" ? fight.nobody : fight.creature(read("holder"), side);
  const values = {
    holder,
    target: fight.creature(read("target"), "either", "maybe"),
    source: code.value("source", entry.field("source")),
    harm: read("harm"),
    natural: read("natural"),
  };
  if (event === Event.Enter || event === Event.Round) {
    const moment = event === Event.Enter ? Moment.Enter : Moment.RoundEnd;
    if (side === "scene") code.send(runtime, "seekForScene", moment);
    else fight.seek(holder, fight.cell(FightCell.Round), moment, fight.diceInPlay);
  }
  fight.abilities.answer(event, values);
}

/** Writes, for an event, the routine that runs the abilities that hear it: its subject's own, and then the others'. */

import { Code, type Int, literal, type Operand, parameter } from "../../emit/code.js";
import { all, any, type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { eachFoe, eachMember } from "../../engine/emit/events.js";
import type { EventCode } from "../../engine/emit/fight-emitter.js";
import { NO_ATTACK } from "../../engine/play/course.js";
import { State } from "../../engine/play/creature.js";
import { FightCell, Offset } from "../../engine/play/fight-state.js";
import { type Holder, isBuiltIn, type Trigger } from "../../schema/effects.js";
import { aimsOf } from "../analyse/aims.js";
import { subjectsOf, targetOn } from "../analyse/situation.js";
import type { ResolvedAbility, ResolvedRange } from "../resolve/form.js";
import { OF_THE_WEAPON, ORIGINS, type Origin } from "../resolve/holdings.js";
import { behindAliases } from "../resolve/queries.js";
import { attackRangeOf, carryOutAction, considerAction, prospectOfAction, useAbility } from "./abilities.js";
import { candidatesOf, eachCandidate } from "./candidates.js";
import { offer } from "./choosing.js";
import { writeRange } from "./ranges.js";
import { bareSite, type Emitter, type EventValues, meter, routineNameOf, withoutTarget } from "./site.js";
import { bears, statusesOf } from "./statuses.js";

type Lists = readonly (readonly ResolvedAbility[])[];

/** The `holder` that it is given is the event's subject. For `defend` it gives the harm that is left. */
export function answer(emitter: Emitter, event: Trigger, given: EventCode): Int {
  const { code, fight } = emitter;
  const who = targetOn(event, holderOf(given.holder));
  const asCode = <T>(operand: Operand<T>): Code<T> => (operand instanceof Code ? operand : literal(operand as never));
  const { holder, target = fight.nobody, source = null, harm = 0, natural = 0 } = given;
  const naming = [routineNameOf(event), event] as const;
  const run = (values: EventValues): void => {
    // The party's vehicles hold no abilities, though a signal may go to one.
    const isVehicle = !isBuiltIn(event) && values.holder.side === "side" && fight.isMachine(values.holder);
    code.if(not(isVehicle), () => useEach(emitter, event, values));
    if (values.holder.presence !== "nobody") letOthersHear(emitter, event, values);
    if (event === "defend") code.return(values.harm);
  };
  if (who === null) return fight.call(naming, { holder }, ({ holder }) => run(withoutTarget(emitter, holder)));
  // All that is known of the target beyond this is forgotten, so that an ability is written once.
  const aimedAt = fight
    .creature(target.row, who.side, who.mayBeNull ? "maybe" : "somebody")
    .with({ held: target.held });
  const values = { holder, target: aimedAt, source: asCode(source), harm: asCode(harm), natural: asCode(natural) };
  return fight.call(naming, values, run);
}

/** The side in order, the foes in order, and then the scene. Outside a fight only the party is there. */
function letOthersHear(emitter: Emitter, event: Trigger, values: EventValues): void {
  const { code, fight, rules } = emitter;
  const { holder: subject } = values;
  const listeners = (holder: Holder): ResolvedAbility[] =>
    [...rules.abilities.values()].filter((ability) => hears(ability, event, holder, subject));
  const listen = (holder: CreatureCode, isThere: Condition = true): void => {
    fight.spend(1);
    const isOther = holder.side !== subject.side || holder.row.isNot(subject.row);
    code.if(all(isOther, isThere), () => useEach(emitter, event, { ...values, holder, subject }));
  };
  if (listeners("side").length > 0)
    eachMember(fight, (member) =>
      listen(member, all(member.isIn(State.Standing), any(fight.isUnderWay, member.object.field("inParty")))),
    );
  code.if(all(fight.isUnderWay, mayAnyFoeHold(emitter, listeners("foe"))), () =>
    eachFoeWithin(emitter, subject, listeners("foe"), listen),
  );
  useEach(emitter, event, { ...values, holder: fight.nobody, subject });
}

/** On a map, only the foes that are near enough for one of these abilities are looked at. */
function eachFoeWithin(
  emitter: Emitter,
  subject: CreatureCode,
  abilities: readonly ResolvedAbility[],
  write: (foe: CreatureCode) => void,
): void {
  const { fight } = emitter;
  const ranges = abilities.map(({ effects: [{ range }] }) => range);
  const isFixed = (range: ResolvedRange | undefined): boolean =>
    range !== "any" && (!range || behindAliases(range).type === "constant");
  if (!fight.runtime.zones.isInPlay || !ranges.every(isFixed)) {
    eachFoe(fight, write);
    return;
  }
  const site = { ...bareSite(emitter, abilities[0].usage, ""), holder: subject };
  const longest = ranges.map((range) => writeRange(site, range)).reduce((a, b) => a.atLeast(b));
  eachCandidate(site, candidatesOf(site, { type: "word", word: "foes" }, longest), (foe) => write(foe));
}

/** The field need not be looked through while none of the few kinds that have these abilities is on it. */
function mayAnyFoeHold({ code, fight, rules }: Emitter, abilities: readonly ResolvedAbility[]): Condition {
  const { ofKinds } = rules.repertoires;
  if (!abilities.every(({ sheet }) => sheet?.ofFoes)) return true;
  const packs = fight.runtime.field.packsMet.filter(({ kind }) =>
    ofKinds[kind].some((ability) => abilities.includes(ability)),
  );
  return any(...packs.map((pack) => code.object(pack).field("size").gt(0)));
}

/** Runs one holder's abilities for an event. */
function useEach(emitter: Emitter, event: Trigger, values: EventValues): void {
  const { code, fight } = emitter;
  const { holder, subject, harm } = values;
  const isAble = holder.presence === "nobody" || (subject === undefined && (event === "death" || event === "defend"));
  // Once a blow has been turned aside, or its victim saved, there is nothing left for another to answer.
  const isPending =
    event === "dying" ? fight.cell(FightCell.Saved).is(0) : event !== "defend" || !subject || harm.gt(0);
  eachAbility(emitter, event, values, (ability) =>
    code.if(all(isAble || holder.isAlive, isPending), () => {
      const left = useAbility(emitter, ability, event, values);
      if (event === "defend") code.set(parameter(harm), left);
    }),
  );
}

/** Gives the number of the first action that a creature can use, or 0. */
export function chooseAction(emitter: Emitter, creature: CreatureCode, isFree: boolean): Int {
  const { code, fight } = emitter;
  const actions = actionsOf(emitter, creature);
  return fight.call(["chooseAction", isFree], { holder: creature }, ({ holder }) => {
    eachAbility(emitter, "action", withoutTarget(emitter, holder), (ability, leave) =>
      code.if(considerAction(emitter, { ability, holder, isFree }, literal(false)).isNot(0), () => {
        leave();
        code.return(actions.indexOf(ability) + 1);
      }),
    );
    code.return(0);
  });
}

/** Offers each action that a creature could take, by its number, and gives how many of them are attacks. */
export function offerActions(emitter: Emitter, creature: CreatureCode, isFree: boolean): Int {
  const { code, fight } = emitter;
  const actions = actionsOf(emitter, creature);
  if (actions.length === 0) return literal(0);
  return fight.call(["offerActions", isFree], { holder: creature }, ({ holder }) => {
    const attacks = code.variable<number>("attacks", 0);
    eachAbility(emitter, "action", withoutTarget(emitter, holder), (ability) => {
      const isAttack = aimsOf(ability.effects[0], holder.side as "side" | "foe").length > 0;
      const prospect = prospectOfAction(emitter, { ability, holder, isFree });
      const number = actions.indexOf(ability) + 1;
      offer(emitter, ability.usage.label, number, prospect, () => {
        code.if(isAttack, () => code.add(attacks, 1));
        code.if(ability.isCompulsory, () => code.send(fight.runtime.choices, "compel", number));
      });
    });
    code.return(attacks);
  });
}

export function tryAction(emitter: Emitter, creature: CreatureCode, choice: Int, isFree: boolean): Int {
  const { code, fight } = emitter;
  const overrules = code.object(fight.runtime.choices).field("overrules");
  return fight.call(["tryAction", isFree], { holder: creature, choice }, ({ holder, choice }) => {
    code.switch(
      choice,
      actionsOf(emitter, holder).map((ability, i) => [
        i + 1,
        () => code.return(considerAction(emitter, { ability, holder, isFree }, overrules)),
      ]),
    );
    code.return(0);
  });
}

/** The longest range among the actions that a creature could attack with, or `NO_ATTACK`. */
export function attackRange(emitter: Emitter, creature: CreatureCode, isFree: boolean): Int {
  const { code, fight } = emitter;
  if (actionsOf(emitter, creature).length === 0) return literal(NO_ATTACK);
  return fight.call(["attackRange", isFree], { holder: creature }, ({ holder }) => {
    const longest = code.variable<number>("longest", NO_ATTACK);
    eachAbility(emitter, "action", withoutTarget(emitter, holder), (ability) => {
      const range = attackRangeOf(emitter, { ability, holder, isFree });
      if (range !== undefined) code.set(longest, longest.atLeast(range));
    });
    code.return(longest);
  });
}

export function takeAction(emitter: Emitter, holder: CreatureCode, choice: Int, isFree: boolean): void {
  const writers = actionsOf(emitter, holder).map(
    (ability) => () => carryOutAction(emitter, { ability, holder, isFree }),
  );
  if (writers.length === 1) writers[0]();
  else
    emitter.code.switch(
      choice,
      writers.map((write, i) => [i + 1, write]),
    );
}

export function actionsOf({ rules }: Emitter, creature: CreatureCode): ResolvedAbility[] {
  return [...rules.abilities.values()].filter((ability) => hears(ability, "action", holderOf(creature)));
}

function holderOf({ presence, side }: CreatureCode): Holder {
  return presence === "nobody" ? "scene" : (side as Holder);
}

/** Without a `subject`, the event is the holder's own. */
function hears(ability: ResolvedAbility, event: Trigger, holder: Holder, subject?: CreatureCode): boolean {
  const { on, of, holders } = ability;
  if (!on.includes(event) || !holders.includes(holder) || (of === undefined) !== (subject === undefined)) return false;
  return subject === undefined || subjectsOf(ability, holder).includes(holderOf(subject));
}

/** Writes code for each ability that the holder has for an event. `leave` writes what must come before a return. */
function eachAbility(
  emitter: Emitter,
  event: Trigger,
  { holder, subject, source }: EventValues,
  write: (ability: ResolvedAbility, leave: () => void) => void,
): void {
  const { code, fight, rules, host } = emitter;
  const { ofStatuses, ofMembers, ofKinds, ofGear, ofFights, ofScenario } = rules.repertoires;
  const written = { pieces: 0, rolls: 0 };
  const answers = (ability: ResolvedAbility): boolean => hears(ability, event, holderOf(holder), subject);
  const writeList = (list: Lists[number], leave = (): void => {}): void => {
    for (const ability of list.filter(answers)) {
      meter({ fight, written });
      const isOn = !fight.runtime.hasSwitches || code.object(ability.usage).field("isOn").is(true);
      code.if(all(isOn, ability.status === undefined || bears(emitter, holder, ability.status)), () =>
        write(ability, leave),
      );
    }
  };
  const writeOneOf = (lists: Lists, number: Int, leave?: () => void): void =>
    code.switch(
      number,
      [...lists.entries()]
        .filter(([, list]) => list.some(answers))
        .map(([i, list]) => [i, () => writeList(list, leave)]),
    );
  const writeCarried = (): void => {
    const top = code.object(host).field("carriedTop");
    const base = code.value("base", top);
    const leave = (): void => code.set(top, base);
    code.send(host, "listCarried", holder.object);
    code.count(base, code.value("end", top), (i) => writeOneOf(ofGear, code.object(host.carried).at(i), leave));
    leave();
  };
  const writers: Record<Origin, () => void> = {
    statuses: () => writeList(statusesOf(emitter, holder).flatMap((status) => ofStatuses.get(status) ?? [])),
    own() {
      if (holder.side === "side") writeOneOf(ofMembers, holder.cell(Offset.Repertoire));
      if (holder.side === "foe") writeOneOf(ofKinds, holder.cell(Offset.Kind));
    },
    carried() {
      if (OF_THE_WEAPON.includes(event) && subject === undefined)
        writeOneOf(ofGear, source.present().field("repertoire"));
      else if (ofGear.some((list) => list.some(answers))) writeCarried();
    },
    fight: () => writeOneOf(ofFights, fight.cell(FightCell.Fight)),
    scenario: () => writeList(ofScenario),
  };
  for (const origin of ORIGINS) writers[origin]();
}

/** Writes an ability for one of its events and kinds of holder: first whether it is used and on whom, and then what it does. */

import type { Bool, Int } from "../../emit/code.js";
import { all, any, type Condition } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { NO_ATTACK } from "../../engine/play/course.js";
import { State } from "../../engine/play/creature.js";
import type { Trigger } from "../../schema/effects.js";
import { aimsOf } from "../analyse/aims.js";
import { countsAsAction } from "../analyse/situation.js";
import { ChoiceCell } from "../cells.js";
import * as story from "../play/story.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { onlyChooses } from "../resolve/queries.js";
import { declineOutOfRange, lookingAhead, returnAttackRange } from "./attack-range.js";
import { decides, opens, Prospect, pointOf, prospectOf } from "./choosing.js";
import {
  amountsToPay,
  type Decision,
  decide,
  type EffectTargets,
  eachTarget,
  fixedAmount,
  type Payment,
  pay,
  pricesOf,
  tellPrices,
} from "./decisions.js";
import { declareLocals, writeForTarget } from "./effects.js";
import { hasRange, writeRange } from "./ranges.js";
import { bareSite, creatureAs, type Emitter, type EventValues, routineNameOf, routineSite, type Site } from "./site.js";
import { isHelpless } from "./statuses.js";
import { targetsOf } from "./targets.js";
import { tellUse } from "./telling.js";
import { spendUse, usesLeft } from "./uses.js";

/** An ability where its code is being written. */
interface Use {
  ability: ResolvedAbility;
  site: Site;
  prices: readonly Payment[];
  targets: EffectTargets;
  /** Whether its holder has picked it against its `tactics`. */
  overrules: Condition;
}

/** An action of one creature's. One that `isFree` takes nothing of the turn's budget. */
interface HeldAction {
  ability: ResolvedAbility;
  holder: CreatureCode;
  isFree: boolean;
}

/** For `defend` it gives the harm that is left. */
export function useAbility(emitter: Emitter, ability: ResolvedAbility, event: Trigger, given: EventValues): Int {
  const { code, fight } = emitter;
  const { holder, subject } = given;
  const passed = given.target.presence === "nobody" ? { holder, ...(subject && { subject }) } : given;
  return fight.call([`${routineNameOf(event)}Ability`, ability, event], passed, (values) => {
    const use = useOf(emitter, ability, event, { ...given, ...values }, "nothing");
    const leave = (): void => code.return(event === "defend" ? use.site.harm : undefined);
    const { holder } = use.site;
    code.if(all(holder.exists, use.site.countsAsAction || ability.of !== undefined), () =>
      code.if(any(holder.side === "side" && holder.isIn(State.Fallen), isHelpless(emitter, holder)), leave),
    );
    if (subject !== undefined && hasRange(use.site)) {
      const distance = code.send(fight.runtime.zones, "distance", holder.row, creatureAs(use.site, "subject").row);
      code.if(distance.gt(writeRange(use.site, ability.effects[0].range)), leave);
    }
    const wanted = { ...use, ...weighUp(use, leave) };
    carryOut(wanted, decideOn(wanted, leave), leave);
    if (event === "defend") leave();
  });
}

/** Ruling: an ability with tactics that can hold it back may be declined, just as an `optional` one may. */
function weighUp({ ability, site, prices }: Use, decline: () => void): Partial<Use> {
  const { code } = site;
  const [effect] = ability.effects;
  const hasTactics = effect.tacticalWhen ?? (effect.to?.type === "group" ? effect.to.tacticalWhere : undefined);
  const point = ability.isOptional || hasTactics ? pointOf(site, effect, "use") : undefined;
  if (point === undefined) return {};
  const overrules = code.variable<boolean>("overrules", false);
  code.if(opens(site, point), () => {
    const prospect = prospectOf(site, effect, prices, (impossible) => declineIfUsedUp(site, ability, impossible));
    code.if(prospect.is(Prospect.Impossible), decline);
    code.if(decides(site, point, prospect.is(Prospect.Favoured)).not(), decline);
    code.set(overrules, prospect.is(Prospect.Possible));
  });
  return { overrules, targets: targetsOf(site, effect, overrules) };
}

/** Calls a routine of one action's, which `write` writes. */
function callFor(emitter: Emitter, name: string, action: HeldAction, write: (use: Use) => void): Int {
  const { ability, holder, isFree } = action;
  return emitter.fight.call([name, ability, isFree], { holder }, (values) =>
    write(useOf(emitter, ability, "action", values, isFree ? "free" : "action")),
  );
}

export function prospectOfAction(emitter: Emitter, action: HeldAction): Int {
  return callFor(emitter, "prospect", action, ({ ability, site, prices }) => {
    emitter.code.return(
      prospectOf(site, ability.effects[0], prices, (decline) => {
        declineIfUsedUp(site, ability, decline);
        declineOutOfRange(site, ability.effects[0], decline);
      }),
    );
  });
}

/**
 * Gives 1 if the action is to be used. What has been decided of it is then in the fight's state. Whether one that only
 * chooses has an option is known only half way through it, so that is carried out here.
 */
export function considerAction(emitter: Emitter, { ability, holder, isFree }: HeldAction, overrules: Bool): Int {
  const { code, fight, cells } = emitter;
  const given = { holder, overrules: fight.mayChoose(holder) ? overrules : null };
  return fight.call(["consider", ability, isFree], given, ({ holder, overrules }) => {
    const use = useOf(emitter, ability, "action", { holder }, isFree ? "free" : "action", overrules ?? false);
    const decline = (): void => code.return(0);
    declineOutOfRange(use.site, ability.effects[0], decline);
    const decision = decideOn(use, decline);
    const keep = (cell: number, value: Int): void => code.set(fight.cell(cells.choice + cell), value);
    if (onlyChooses(ability.effects[0])) carryOut(use, decision, decline);
    else {
      if (decision.times !== undefined) keep(ChoiceCell.Times, decision.times);
      keep(ChoiceCell.Targets, decision.chosen);
      for (const [i, price] of use.prices.entries())
        if (fixedAmount(use.site, price) === undefined) keep(ChoiceCell.Amounts + i, decision.amounts[i]);
    }
    code.return(1);
  });
}

export function carryOutAction(emitter: Emitter, action: HeldAction): void {
  const { code, fight, cells } = emitter;
  const [effect] = action.ability.effects;
  if (onlyChooses(effect)) return;
  callFor(emitter, "action", action, (use) => {
    const kept = (name: string, cell: number): Int => code.value(name, fight.cell(cells.choice + cell));
    const times = effect.times && kept("times", ChoiceCell.Times);
    const chosen = kept("chosen", ChoiceCell.Targets);
    const amounts = use.prices.map((price, i) => fixedAmount(use.site, price) ?? kept("price", ChoiceCell.Amounts + i));
    carryOut(use, { amounts, times, chosen }, () => code.return());
  });
}

/** Gives the range of an action that is an attack, if its holder could make it, and else `NO_ATTACK`. It changes nothing. */
export function attackRangeOf(emitter: Emitter, action: HeldAction): Int | undefined {
  const [effect] = action.ability.effects;
  const aims = aimsOf(effect, action.holder.side as "side" | "foe");
  if (aims.length === 0) return undefined;
  return callFor(emitter, "attackRange", action, ({ ability, site, prices }) => {
    const decline = (): void => site.code.return(NO_ATTACK);
    const ahead = lookingAhead(site);
    declineIfUsedUp(site, ability, decline);
    amountsToPay(ahead, prices, decline);
    returnAttackRange(ahead, effect, aims);
  });
}

function useOf(
  emitter: Emitter,
  ability: ResolvedAbility,
  event: Trigger,
  values: Partial<EventValues>,
  takesUsually: Parameters<typeof pricesOf>[2],
  overrules: Condition = false,
): Use {
  const [effect] = ability.effects;
  const bare = bareSite(emitter, ability.usage, effect.name ?? `its ability on ${event}`);
  const outer = {
    ...bare,
    event,
    status: ability.status,
    isDeliberate: event === "action" || ability.isOptional,
    countsAsAction: countsAsAction(ability, event),
  };
  const site = declareLocals(routineSite(outer, { ...outer, ...values }), ability);
  return {
    ability,
    site,
    prices: pricesOf(site, effect, takesUsually),
    targets: targetsOf(site, effect, overrules),
    overrules,
  };
}

function decideOn({ ability, site, prices, targets, overrules }: Use, decline: () => void): Decision {
  declineIfUsedUp(site, ability, decline);
  return decide(site, ability.effects[0], prices, targets, decline, overrules);
}

function declineIfUsedUp(site: Site, ability: ResolvedAbility, decline: () => void): void {
  if (ability.uses !== undefined) site.code.if(usesLeft(site, ability, site.holder).le(0), decline);
}

/** One that only chooses is used once it finds an option. Until then it has changed nothing, so its prices can be given back. */
function carryOut(use: Use, decision: Decision, decline: () => void): void {
  const { ability, site, prices, targets } = use;
  const { code, fight } = site;
  const [effect] = ability.effects;
  pay(site, prices, decision);
  if (onlyChooses(effect)) {
    const isUsed = code.variable<boolean>("isUsed", false);
    const onChoice = ({ target }: Site): void =>
      code.if(isUsed.not(), () => {
        code.set(isUsed, true);
        countUse(use, decision);
        code.if(target.exists, () => fight.tell(story.aimed, () => [target]));
      });
    eachTarget(site, targets, decision, (aimed) => writeForTarget({ ...aimed, onChoice }, effect));
    code.if(isUsed.not(), () => {
      pay(site, prices, decision, 1);
      decline();
    });
  } else {
    countUse(use, decision);
    eachTarget(site, targets, decision, (aimed) => writeForTarget(aimed, effect));
  }
  fight.tell(story.done, () => []);
}

function countUse({ ability, site, prices }: Use, decision: Decision): void {
  const { code, host, holder } = site;
  const usage = code.object(site.usage);
  if (ability.uses !== undefined) spendUse(site, ability, holder);
  code.add(usage.field("uses"), 1);
  code.send(host.fuel, "step", usage);
  tellUse(site, ability);
  tellPrices(site, prices, decision);
}

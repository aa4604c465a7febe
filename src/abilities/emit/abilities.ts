/** Writes an ability for one of its events and kinds of holder: first whether it is used and on whom, and then what it does. */
import type { Int, Variable } from "../../emit/code.js";
import { not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { FightCell } from "../../engine/play/fight-state.js";
import { type EventName, PERIODS } from "../../schema/effects.js";
import * as story from "../play/story.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { declareLocals, writeForTarget } from "./effects.js";
import { bareSite, type Emitter, type EventValues, meter, routineSite, type Site, spendFuel } from "./site.js";
import { type EffectTargets, targetsOf } from "./targets.js";
import { deedOf } from "./telling.js";
import { writeAmount, writeTest } from "./terms.js";

/** What is settled by the time that an ability is known to be used. */
interface Decision {
  times?: Int;
  /** The targets of the first time, as `EffectTargets.choose` gives them. */
  chosen: Int;
}

/** For `defend` it gives the harm that is left. */
export function useAbility(emitter: Emitter, ability: ResolvedAbility, event: EventName, given: EventValues): Int {
  const { code, fight } = emitter;
  const hasTarget = given.target.presence !== "nobody";
  return fight.call([`${event}Ability`, ability], hasTarget ? given : { holder: given.holder }, (values) => {
    const site = siteOf(emitter, ability, event, { ...given, ...values });
    const targets = targetsOf(site, ability.effects[0]);
    const leave = (): void => code.return(event === "defend" ? site.harm : undefined);
    carryOut(site, ability, targets, decide(site, ability, targets, leave));
    if (event === "defend") leave();
  });
}

/** Gives 1 if the action is to be used. What has been decided of it is then in the fight's state. */
export function considerAction(emitter: Emitter, ability: ResolvedAbility, creature: CreatureCode): Int {
  const { code, fight, cells } = emitter;
  return fight.call(["consider", ability], { holder: creature }, (values) => {
    const site = siteOf(emitter, ability, "action", values);
    const { times, chosen } = decide(site, ability, targetsOf(site, ability.effects[0]), () => code.return(0));
    if (times !== undefined) code.set(fight.cell(cells.choice), times);
    code.set(fight.cell(cells.choice + 1), chosen);
    code.return(1);
  });
}

export function carryOutAction(emitter: Emitter, ability: ResolvedAbility, creature: CreatureCode): void {
  const { code, fight, cells } = emitter;
  const [effect] = ability.effects;
  fight.call(["action", ability], { holder: creature }, (values) => {
    const site = siteOf(emitter, ability, "action", values);
    const times = effect.times && code.value("times", fight.cell(cells.choice));
    const chosen = code.value("chosen", fight.cell(cells.choice + 1));
    carryOut(site, ability, targetsOf(site, effect), { times, chosen });
  });
}

function siteOf(emitter: Emitter, ability: ResolvedAbility, event: EventName, values: Partial<EventValues>): Site {
  const bare = bareSite(emitter, ability.usage, ability.effects[0].name ?? `its ability on ${event}`);
  return declareLocals(routineSite({ ...bare, event }, { ...bare, ...values, event } as Site), ability);
}

/** Its `uses`, `when`, `times` and first `to`. They roll dice, and change nothing else. `decline` leaves the routine. */
function decide(site: Site, ability: ResolvedAbility, targets: EffectTargets, decline: () => void): Decision {
  const { code } = site;
  const [effect] = ability.effects;
  if (ability.uses !== undefined) code.if(usesSpent(site, ability).ge(code.number(ability.uses)), decline);
  meter(site);
  if (effect.when !== undefined) code.if(writeTest(site, effect.when, "When").not(), decline);
  const times = effect.times && writeAmount(site, effect.times);
  if (times !== undefined) {
    code.if(times.is(0), decline);
    spendFuel(site);
  }
  const chosen = targets.choose();
  code.if(not(targets.isAnyone(chosen)), decline);
  return { times, chosen };
}

function carryOut(site: Site, ability: ResolvedAbility, targets: EffectTargets, { times, chosen }: Decision): void {
  const { code, fight, host, holder } = site;
  const [effect] = ability.effects;
  const usage = code.object(site.usage);
  const forEach = (those: Int): void => targets.each(those, (aimed) => writeForTarget(aimed, effect));
  if (ability.uses !== undefined) {
    const [spent, epoch] = [0, 1].map((offset) => useCell(site, ability, offset));
    code.set(spent, usesSpent(site, ability).plus(1));
    code.set(epoch, epochOf(site, ability));
  }
  code.add(usage.field("uses"), 1);
  code.send(code.object(host.fuel), "step", usage);
  fight.tell(story.used, () => [holder, code.object(site.purpose), code.object(deedOf(site, ability))]);
  if (times === undefined) forEach(chosen);
  else
    code.count(0, times, (time) => {
      const chooseAgain = (): Int => {
        spendFuel(site);
        return targets.choose();
      };
      forEach(code.either(time.is(0), () => chosen, chooseAgain));
    });
  fight.tell(story.done, () => []);
}

/** How often this holder, or the scene, has used an ability since its uses last came back. */
function usesSpent(site: Site, ability: ResolvedAbility): Int {
  return useCell(site, ability, 1)
    .is(epochOf(site, ability))
    .choose(useCell(site, ability, 0), 0);
}

function useCell({ fight, cells, holder }: Site, ability: ResolvedAbility, offset: number): Variable<number> {
  const at = (cells.uses.get(ability) as number) + offset;
  return holder.presence === "nobody" ? fight.cell(at) : holder.cell(at);
}

function epochOf({ fight }: Site, { per }: ResolvedAbility): Int {
  return fight.cell(FightCell.Epochs + PERIODS.indexOf(per));
}

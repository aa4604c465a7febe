/** Writes the verbs that hold no effects of their own. */

import type { Int, Variable } from "../../emit/code.js";
import { all, type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { mayAct } from "../../engine/emit/fight-emitter.js";
import { dismiss, heal } from "../../engine/emit/harm.js";
import { act, takeUsualTurn } from "../../engine/emit/turns.js";
import { FightCell, Offset } from "../../engine/play/fight-state.js";
import * as engineStory from "../../engine/play/story.js";
import { Cost } from "../../engine/play/work.js";
import { LIMITS } from "../../schema/messages.js";
import { known, stateBecome } from "../analyse/situation.js";
import * as story from "../play/story.js";
import type { FoeKind, ResolvedEffect, ResolvedVerb, StoreChange } from "../resolve/form.js";
import { isAddedTo } from "../resolve/queries.js";
import { writeDamage, writeKilling, writeLossAboveMaximum } from "./damage.js";
import { removeStatuses } from "./expiry.js";
import { settleIn, shedInnateStatuses, writeGiving } from "./giving.js";
import { spawningZone, writeMove } from "./moving.js";
import { writeSignal } from "./signals.js";
import { creatureAs, type Site, spendFuel } from "./site.js";
import { rankOfChange } from "./telling.js";
import { variableOf, writeAmount, writeInRange, writeTerm, writeTotal } from "./terms.js";

type Verb<Type> = ResolvedVerb & { type: Type };

export function writeVerb(site: Site, effect: ResolvedEffect, verb: ResolvedVerb): void {
  const { code, fight } = site;
  switch (verb.type) {
    case "spend":
    case "gain":
    case "set":
      for (const change of verb.changes) writeChange(site, effect, verb.type, change);
      break;
    case "damage":
      onLivingTarget(site, verb, (target) => writeDamage(site, effect, target, writeAmount(site, verb.amount)));
      break;
    case "heal":
      onLivingTarget(site, verb, (target) => {
        const amount = writeAmount(site, verb.amount);
        code.add(code.object(site.usage).field("healing"), heal(fight, target, amount));
        code.if(all(isDying(site, target), amount.gt(0)), () => code.set(fight.cell(FightCell.Saved), 1));
      });
      break;
    case "becomes":
      onLivingTarget(site, verb, (target) => writeBecoming(site, effect, verb, target));
      break;
    case "spawn":
      for (const foes of verb.foes) writeSpawning(site, verb, foes);
      break;
    case "act":
      writeActions(site, writeAmount(site, verb.amount));
      break;
    case "shuffle":
      code.send(site.decks[known(verb.deck).index], "shuffle");
      break;
    case "skip":
      if (!verb.skips) break;
      code.set(fight.cell(FightCell.Skipped), 1);
      fight.tell(story.skips, () => [site.holder]);
      break;
    case "move":
      onLivingTarget(site, verb, (target) => writeMove(site, verb, target));
      break;
    case "give":
      onLivingTarget(site, verb, (target) => writeGiving(site, known(verb.giving), target));
      break;
    case "remove": {
      const named = new Set(verb.words.flatMap((word) => known(word).statuses));
      const statuses = site.rules.statuses.filter((each) => named.has(each));
      code.if(site.target.exists, () => removeStatuses(site, site.target, statuses));
      break;
    }
    case "signal":
      writeSignal(site, effect, verb);
      break;
  }
}

/** Whether a creature is the one that an ability on `dying` may save. */
function isDying(site: Site, { row }: CreatureCode): Condition {
  return site.event === "dying" && row.is(creatureAs(site, "subject").row);
}

function onLivingTarget(site: Site, { type }: ResolvedVerb, write: (target: CreatureCode) => void): void {
  const { code, fight, target } = site;
  if (target.presence === "nobody") return;
  code.if(
    all(target.exists, target.isAlive),
    () => write(target.with({ presence: "somebody" })),
    () => fight.tell(story.wasted, () => [type, target]),
  );
}

function writeBecoming(site: Site, effect: ResolvedEffect, verb: Verb<"becomes">, target: CreatureCode): void {
  const { code, fight } = site;
  const { runtime } = fight;
  const state = stateBecome(verb, target);
  if (state === "dead") writeKilling(site, effect, target);
  else if (state === "cured") code.send(runtime.casualties, "cure", target.object);
  else if (state === "infected") {
    code.if(runtime.trace !== null && target.isInfected, () => fight.tell(story.stillInfected, () => [target]));
    code.if(not(target.isFoe), () =>
      code.if(not(fight.isMachine(target)), () => code.send(runtime.casualties, "infect", target.object)),
    );
  } else
    code.if(target.isFoe, () => {
      if (state === "gone") dismiss(fight, target.with({ side: "foe" }));
      else writeTransformation(site, target.with({ side: "foe" }), known(verb.kind));
    });
}

/** A foe that is saved from dying in this way has all of the other's hit points and stats. */
function writeTransformation(site: Site, foe: CreatureCode, kind: FoeKind): void {
  const { code, fight, stats, rules } = site;
  const { runtime } = fight;
  const isReborn = isDying(site, foe);
  code.send(runtime, "transform", foe.row, runtime.field.packs[kind.index], isReborn);
  code.if(isReborn, () => {
    code.set(fight.cell(FightCell.Saved), 1);
    shedInnateStatuses(site, foe);
    stats.takeSheet(foe);
    if (runtime.system.hasHitPoints) code.send(runtime.hitPoints, "rollFor", foe.row);
    stats.complete(foe);
  });
  settleIn(site, foe);
  // Its new allowances were taken bare, and only now does it have all its statuses.
  code.if(
    all(
      isReborn,
      rules.stats.budget.some((stat) => isAddedTo(stat, rules)),
    ),
    () => stats.fillBudget(foe),
  );
}

function writeSpawning(site: Site, verb: Verb<"spawn">, { kind, count: term }: Verb<"spawn">["foes"][number]): void {
  const { code, fight } = site;
  const { field, queue } = fight.runtime;
  const pack = field.packs[known(kind).index];
  const count = writeAmount(site, term);
  code.if(fight.isUnderWay.and(count.gt(0)), () => {
    code.send(queue, "add", pack, count, spawningZone(site, verb, pack.kind), term.place);
    fight.tell(story.spawned, () => [pack.breed.name, count]);
  });
}

/** In an action, each further one is the system's usual turn. */
function writeActions(site: Site, actions: Int): void {
  const { code, fight, holder } = site;
  const left = code.variable("actions", actions);
  const actOnce = (): void => {
    code.add(left, -1);
    spendFuel(site);
    code.send(fight.runtime.work, "spend", Cost.Turn, site.usage);
    if (site.event === "action") takeUsualTurn(fight, holder);
    // `act` has a case for every action, so all abilities share one copy of it.
    else fight.call("actAgain", { holder }, ({ holder }) => act(fight, holder));
  };
  code.while(left.gt(0), () => code.if(mayAct(fight, holder), actOnce, () => code.set(left, 0)));
}

function writeChange(site: Site, effect: ResolvedEffect, verb: "spend" | "gain" | "set", change: StoreChange): void {
  const { code, fight, stats } = site;
  const store = known(change.store);
  const mayBeCondition = store.type === "carried" || (store.type === "local" && store.gives !== "number");
  const writeValue = mayBeCondition ? writeTerm : writeTotal;
  const value = (verb === "set" ? writeValue : writeAmount)(site, change.value);
  const changed = (before: Int): Int => {
    if (verb === "gain") return writeInRange(site, before.plus(value), change.value.place);
    if (verb === "spend") return before.lt(0).choose(before, before.minus(value).atLeast(0));
    // A system's own numbers, such as wounds and harms, may have grown past what a cell holds.
    const mayOverflow = fight.hasUsualTurn && store.type !== "local" && store.type !== "harm";
    const checked = mayOverflow ? writeInRange(site, value, change.value.place) : value;
    return store.type === "supply" || store.type === "harm" || (store.type === "trait" && store.trait.type === "maxHp")
      ? checked.atLeast(0)
      : checked;
  };
  const write = (cell: Variable<number>, name: string, owner = fight.nobody): void => {
    const before = verb === "set" && fight.runtime.trace === null ? cell : code.value("before", cell);
    const isExposure = store.type === "trait" && store.trait.type === "exposure";
    code.set(cell, isExposure ? changed(before).atMost(LIMITS.weight).atLeast(0) : changed(before));
    if (store.type === "supply") fight.tell(engineStory.supply, () => [name, before, cell]);
    else fight.tell(story.changed, () => [owner, name, before, cell, rankOfChange(site, verb, store)]);
  };
  if (store.type === "supply") write(fight.cell(FightCell.Supplies + store.index), store.name);
  else if (store.type === "local" || store.type === "carried") write(variableOf(site, store), store.name);
  else if (store.type === "harm") write(site.harm, "The harm");
  else {
    const { trait } = store;
    const owner = creatureAs(site, store.of);
    code.if(owner.exists, () => {
      if (trait.type === "stat")
        stats.change(owner, trait.index, (cell) => write(cell, trait.label ?? trait.name, owner));
      else if (trait.type === "exposure")
        code.if(not(owner.isFoe), () => write(owner.cell(Offset.Exposure), trait.name, owner));
      else
        code.if(owner.isAlive, () => {
          write(owner.cell(Offset.MaxHp), "full hp", owner);
          if (verb !== "gain") writeLossAboveMaximum(site, effect, owner.with({ presence: "somebody" }));
        });
    });
  }
}

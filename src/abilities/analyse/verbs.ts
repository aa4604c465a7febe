/** Checks the verbs that hold no effects of their own, and notes what they can do. */

import { isBuiltIn, type Verb } from "../../schema/effects.js";
import { foldName, inARow, type Place, quoted, refusal } from "../../schema/messages.js";
import type { ResolvedVerb, Store, StoreChange } from "../resolve/form.js";
import { known, stateBecome } from "./situation.js";
import { checkAmount, checkTerm } from "./terms.js";
import { attempt, type EffectVisit, type Participant, participantAs, warnOutsideFights } from "./visit.js";

const IN_DEFEND: readonly Verb[] = ["spend", "gain", "set", "give", "remove", "do", "choose", "damage"];

/** Why a verb has no place in an ability on this event, if it has none. */
export function whyForbidden({ occasion: { event }, holder, subject }: EffectVisit, verb: Verb): string | undefined {
  const instead = "Write out what it does, or use an attack with use.";
  if (verb === "skip" && (event !== "turn" || subject !== undefined))
    return "skip is only for an ability on the holder's own turn. To make a creature lose a later turn, or another's, give it a status with helpless: true.";
  if (event === "dying" && (verb === "act" || verb === "signal" || verb === "move"))
    return `an ability on dying runs in the middle of a blow, so it cannot ${verb}. Give a status here, whose own ability does that on hurt.`;
  if (event === "defend" && !IN_DEFEND.includes(verb))
    return `an ability on defend may only ${inARow(IN_DEFEND)}, since it runs in the middle of a blow. For ${verb}, use on: hurt.`;
  if (verb !== "act") return undefined;
  if (event !== null && !isBuiltIn(event))
    return `an ability that hears a signal runs in the middle of another, so it cannot act. ${instead}`;
  if (event === "arrive")
    return `an ability on arrive may run in the middle of the effect that moved it, so it cannot act. ${instead}`;
  if (holder !== null) return undefined;
  return "act is the holder's, and the scene takes no actions. Hand the ability to creatures with for.";
}

export function checkVerb(visit: EffectVisit, verb: ResolvedVerb): void {
  const { facts } = visit.analysis;
  switch (verb.type) {
    case "spend":
    case "gain":
    case "set":
      for (const change of verb.changes) attempt(visit, () => checkChange(visit, verb.type, change));
      break;
    case "damage":
    case "heal":
      if (livingTarget(visit, verb) === null) break;
      if (verb.type === "damage") noteHarm(visit);
      else checkSavingKiller(visit, verb);
      checkAmount(visit, verb.amount);
      break;
    case "becomes":
      checkBecoming(visit, verb);
      break;
    case "spawn":
      warnOutsideFights(visit, "spawn brings nobody", verb.place);
      facts.spawns = true;
      if (verb.at !== undefined) known(verb.at);
      for (const { kind, count } of verb.foes)
        attempt(visit, () => {
          facts.summoned.add(known(kind));
          checkAmount(visit, count);
        });
      break;
    case "act":
      checkActing(visit, verb);
      checkAmount(visit, verb.amount);
      break;
    case "shuffle":
      known(verb.deck);
      break;
    case "move":
      checkMove(visit, verb);
      break;
    case "give": {
      const giving = known(verb.giving);
      const bearer = livingTarget(visit, verb);
      if (bearer === null) break;
      for (const term of [giving.lasts, ...giving.values]) if (term !== undefined) checkTerm(visit, term);
      visit.analysis.noteBearer(giving.status, bearer);
      break;
    }
    case "remove":
      checkRemoval(visit, verb);
      break;
    case "signal":
      for (const part of [verb.event, ...verb.from]) known(part);
      break;
  }
}

/** One entry of `takes` or `costs`. */
export function checkPrice(visit: EffectVisit, price: StoreChange): void {
  const store = known(price.store);
  if (store.type === "trait" && visit.holder === null)
    throw refusal(`the scene has no ${price.name} to pay with. Only a supply can be among its costs.`, price.place);
  if (store.type === "trait") checkTraitChange(visit, "spend", store, price.place);
  checkTerm(visit, price.value);
}

function noteHarm({ analysis: { facts }, occasion: { usage }, holder }: EffectVisit): void {
  facts.harmful.set(usage, facts.harmful.get(usage) || holder?.side === "foe");
}

/** Null on an event that has none. */
function anyTarget({ holder, target, mayHaveTarget }: EffectVisit, { type, place }: ResolvedVerb): Participant | null {
  if (mayHaveTarget) return target;
  const whom = holder === null ? "to: members or to: foes" : "to: self or to: enemy";
  throw refusal(`${type} needs a target, and there is never one here. Say whom it goes for, as in ${whom}.`, place);
}

/** The dead stay dead; but a card is let be, since it may be drawn for the living too. */
function livingTarget(visit: EffectVisit, verb: ResolvedVerb): Participant | null {
  const { target, occasion } = visit;
  const { type, place } = verb;
  // One that harms on other events too says nothing false of this one.
  const harms = type === "damage" || (type === "becomes" && verb.state === "dead");
  if (target?.isDead && occasion.drawing === undefined && !(harms && occasion.events.length > 1)) {
    const anew = "For a new foe in its place, write spawn: { NAME: 1 }.";
    const fix = target.isSubject
      ? `To let it live through the blow, heal it or have it become another foe on: dying. ${anew}`
      : `Say whom it goes for, as in to: self or to: enemy. ${anew}`;
    const dead = target.isSelf ? "its holder" : "the subject";
    const whom = target.isSubject ? `on death ${dead}` : "on kill the target is the one killed, who";
    throw refusal(`${type} does nothing here: ${whom} is dead already, and stays so. ${fix}`, place);
  }
  return anyTarget(visit, verb);
}

/** On `death` it is only a warning, since a foe may be meant to reward its killer. */
function checkSavingKiller({ analysis, target, subject, occasion }: EffectVisit, { type, place }: ResolvedVerb): void {
  const { event, events, drawing } = occasion;
  if (!target?.isFromEvent || drawing !== undefined || events.some((each) => each !== event)) return;
  const problem = `${type} goes for the target, and on ${event} that is whoever struck the blow.`;
  const toVictim = `to: ${subject ? "subject" : "self"}`;
  if (event === "dying") throw refusal(`${problem} To save the one who is dying, write ${toVictim} before it.`, place);
  if (event !== "death") return;
  const advice = `To save the one who is killed, write on: dying and ${toVictim}. If the killer is meant, give it an ability on kill.`;
  analysis.checks.warnAt(place, `${problem} ${advice}`);
}

function checkRemoval(visit: EffectVisit, verb: ResolvedVerb & { type: "remove" }): void {
  const { analysis, status } = visit;
  const words = verb.words.map((word) => foldName(known(word).written));
  if (!anyTarget(visit, verb)?.isFromEvent || status === undefined || !words.includes(foldName(status.name))) return;
  const advice = `For the bearer to lose ${quoted(status.name)}, write to: self before it.`;
  analysis.checks.warnAt(verb.place, `remove goes for the event's target, and not for the bearer. ${advice}`);
}

function checkBecoming(visit: EffectVisit, verb: ResolvedVerb & { type: "becomes" }): void {
  const { analysis } = visit;
  const target = livingTarget(visit, verb);
  if (target === null) return;
  const state = stateBecome(verb, target);
  if (state === "dead") {
    noteHarm(visit);
    return;
  }
  if (state === undefined) {
    checkSavingKiller(visit, verb);
    analysis.facts.summoned.add(known(verb.kind));
    // One that is saved from dying takes all of the other's stats.
    if (visit.occasion.event !== "dying" || !target.isSubject) analysis.facts.becomable.add(known(verb.kind));
  }
  const isForSide = state === "infected" || state === "cured";
  const [can, cannot] = isForSide ? ["one of the side", "a foe"] : ["a foe", "one of the side"];
  const why = `only ${can} can become ${quoted(verb.written)}, and the target here is always ${cannot}.`;
  analysis.noteFit(verb.place, target.side === (isForSide ? "foe" : "side") ? why : null);
}

function checkMove(visit: EffectVisit, verb: ResolvedVerb & { type: "move" }): void {
  const { way, place } = verb;
  const target = livingTarget(visit, verb);
  warnOutsideFights(visit, "move does nothing", place);
  if (typeof way !== "string") known(way);
  else if (visit.holder === null) {
    const direction = way === "away" ? "away from" : way;
    throw refusal(`the scene is nowhere, so nothing can be moved ${direction} it. Name a zone.`, place);
  } else if (target?.isSelf) {
    const advice = "Name a zone; or for one more move of its own, write gain: { move: 1 }.";
    throw refusal(`move: ${way} goes by where the holder is, and here the holder is the one moved. ${advice}`, place);
  }
}

function checkActing(visit: EffectVisit, { place }: ResolvedVerb): void {
  const { analysis, holder, occasion } = visit;
  if (holder?.isDead && occasion.drawing === undefined) {
    const advice = "For a dying blow, write it out, as in to: enemy, damage: 1d6.";
    throw refusal(`act does nothing on death, since the dead take no action. ${advice}`, place);
  }
  warnOutsideFights(visit, "act does nothing", place);
  analysis.facts.hasFreeActions ||= occasion.event !== "action";
  if (occasion.events.some((event) => event !== "action") || !analysis.system.lacks.includes("attack")) return;
  const advice = "For more actions, write act in an ability on turn; or repeat this one with times.";
  analysis.checks.warnAt(place, `in an action, act is the system's usual turn, and this system has none. ${advice}`);
}

function checkChange(visit: EffectVisit, verb: Verb, { store: written, value, place }: StoreChange): void {
  const store = known(written);
  if (store.type === "supply" && verb !== "spend") visit.analysis.facts.raisedSupplies.add(store.index);
  if (store.type === "trait") checkTraitChange(visit, verb, store, place);
  else if (store.type === "harm" && (verb !== "set" || visit.occasion.event !== "defend"))
    throw refusal("harm can be changed only by set, in an ability on defend, as in set: { harm: harm - 1 }.", place);
  (verb === "set" ? checkTerm : checkAmount)(visit, value);
}

function checkTraitChange(visit: EffectVisit, verb: Verb, { of, trait }: Store & { type: "trait" }, place: Place) {
  const { analysis } = visit;
  const owner = participantAs(visit, of, place);
  const { name } = trait;
  if (of === "target" && !visit.mayHaveTarget) {
    const advice = `Say whom it goes for, as in to: enemy; or for the holder's, write ${name}.`;
    throw refusal(`there is never a target here, so target.${name} is nobody's. ${advice}`, place);
  }
  if (of === "holder" && owner === null) {
    const advice = `For the target's, write target.${name}.`;
    analysis.checks.warnAt(place, `the scene holds this, and has no ${name}, so nothing changes. ${advice}`);
  }
  if (owner === null) return;
  const { facts } = analysis;
  if (trait.type === "maxHp") {
    facts.changesMaxHp = true;
    if (verb !== "gain") noteHarm(visit);
  } else if (trait.type === "exposure") {
    const why = "only the side has exposure, and this is a foe's. To draw the side's attacks, use tactics.priority.";
    analysis.noteFit(place, owner.side === "foe" ? why : null);
    facts.changesExposure ||= owner.side !== "foe";
  } else {
    facts.writtenStats.add(trait.index);
    facts[verb === "spend" ? "spentStats" : "raisedStats"].add(trait.index);
    analysis.refuseDerived(owner, trait.index, place);
  }
}

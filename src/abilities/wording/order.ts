/** In what order abilities run, in words. */

import { block, type Fact, type FactBlock, fact, inARow, type Some } from "../../engine/script/facts.js";
import type { Trigger, Verb } from "../../schema/effects.js";
import { eventsInPlay, type ScenarioRules } from "../analyse/reach.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { inRunningOrder, ORIGINS, type Origin } from "../resolve/holdings.js";
import { ownersMet } from "../resolve/queries.js";
import { sayBudget } from "./stats.js";

const WHOSE: Readonly<Record<Origin, string>> = {
  statuses: "those of its statuses",
  own: "its own",
  carried: "those of what it carries",
  fight: "the fight's",
  scenario: "the scenario's",
};

export function runningOrder(hasStatuses: boolean): string {
  const origins = ORIGINS.filter((origin) => hasStatuses || origin !== "statuses");
  return origins.map((origin) => WHOSE[origin]).join(", then ");
}

/** Past this, a block leaves the abilities of fights to their scenes. */
const MOST_OF_FIGHTS = 6;
const AFTER_A_BLOW: readonly Trigger[] = ["attack", "hit", "hurt", "fall", "death", "kill"];

export function abilityName({ effects: [effect] }: ResolvedAbility): string {
  return effect.name ?? "Ability";
}

/** What a creature's block says after the abilities that it prints in full. */
export function orderFacts(
  held: Readonly<Record<Origin, readonly ResolvedAbility[]>>,
  { system, facts }: ScenarioRules,
  chooses: boolean,
): Some<Fact> {
  const namesOf = (keep: (ability: ResolvedAbility) => boolean): Record<Origin, string[]> => {
    const ofFights = held.fight.filter(keep).map((each) => `${abilityName(each)} (in ${each.owner})`);
    return {
      statuses: held.statuses.filter(keep).map(abilityName),
      own: held.own.filter(keep).map(abilityName),
      carried: held.carried.filter(keep).map(abilityName),
      fight: ofFights.length > MOST_OF_FIGHTS ? ["those that its scene gives it"] : ofFights,
      scenario: held.scenario.filter(keep).map(abilityName),
    };
  };
  const elsewhere = inRunningOrder({ ...namesOf(() => true), statuses: [], own: [], carried: [] });
  const chapters = [...(held.fight.length > 0 ? ["Scenes"] : []), ...(held.scenario.length > 0 ? ["Rules"] : [])];
  const actions = inRunningOrder(namesOf(({ on }) => on.includes("action")));
  const choices = system.lacks.includes("attack") ? actions : [...actions, "its usual turn"];
  const which = chooses ? "one of its choice among" : "the first that it can use of";
  return [
    elsewhere.length > 0 && fact("Also has", `${inARow(elsewhere)}: see ${inARow(chapters)}.`),
    choices.length > 1 &&
      (facts.hasBudget
        ? fact("Its actions", `Again and again, ${which}: ${choices.join("; ")}.`)
        : fact("Its action", `Only ${which}: ${choices.join("; ")}.`)),
  ];
}

export function howAbilitiesRun(brought: ScenarioRules, hasStatuses: boolean): FactBlock {
  const { system, rules, facts, reach } = brought;
  const hasTurn = !system.lacks.includes("attack");
  const hasDefences = [...ownersMet(rules), ...rules.statuses].some(({ defences }) => defences.length > 0);
  const answers = (...events: readonly Trigger[]): boolean =>
    [...reach.abilities].some((ability) => eventsInPlay(ability, facts).some((event) => events.includes(event)));
  const mayCompete = reach.abilities.size > 1;
  const does = (verb: Verb): boolean => reach.verbs.some(({ type }) => type === verb);
  const passedOver =
    "It is passed over if it has no use left, if its opening “only if” fails, or if it finds nobody to go for.";
  const ofActions = answers("action") ? ` An action takes 1 action unless it says otherwise. ${passedOver}` : "";
  const byLabel: Record<string, string | false> = {
    Order:
      mayCompete &&
      `Of a creature's rules for one moment, use ${runningOrder(hasStatuses)}. Its block lists them in that order. As a round ends, the scene's rules go first, then the party's, and then the foes'.`,
    "A turn":
      facts.hasBudget &&
      `A creature has ${sayBudget(rules.stats.usual[0], brought)} to spend, unless its block gives other amounts. They come back as it enters a fight, and as each of its turns begins. In its turn it uses one action after another${hasTurn ? ", or else its usual attack," : ""} until it can use none.${ofActions}`,
    Prices:
      reach.effects.some(({ takes = [], costs }) => takes.length + costs.length > 0) &&
      "A rule needs all that it takes and costs. That is spent first, and so even on a miss.",
    Actions:
      answers("action") &&
      !facts.hasBudget &&
      (hasTurn || mayCompete) &&
      `A rule that is an action takes the place of ${hasTurn ? "the usual attack and of " : ""}any other action. ${passedOver}`,
    Turns:
      answers("turn") &&
      `Only those standing have a turn${answers("fallen turn") ? ", apart from the rules for the turn of the fallen" : ""}. All its rules for the start of a turn run before its action, even if one of them costs it that action.`,
    "After a blow":
      answers(...AFTER_A_BLOW) &&
      "Finish an attack or a rule before any that it sets off. The dead use only their rules for dying, and no fight is decided until those are done.",
    Hits:
      answers("hit") &&
      `An action${facts.hasBudget ? ", or any rule that takes something," : ""} that deals damage is a hit too.`,
    Reacting:
      [...reach.abilities].some(({ of }) => of !== undefined) &&
      "The one whose event it is, the subject, uses its own rules first. Then come the party's, the foes' and the scene's. The fallen do not react.",
    Announcing:
      does("signal") &&
      "When a rule announces something, stop. Use the rules that wait for that, which may change the numbers that come with it. Then go on.",
    "Leaving a zone":
      answers("leave") &&
      "Use these rules just before it crosses the link. If it then no longer stands, or its speed is 0, it stays.",
    "Coming into a zone": answers("arrive") && "Being put there by a rule counts, and entering the fight does not.",
    "Being moved":
      facts.hasMap &&
      does("move") &&
      "It is not the creature's own move, so no rule for leaving a zone is used. It stays if that zone is full, or if there is none.",
    "About to die": answers("dying") && "One that is healed at that moment, or turns into another foe, lives.",
    "Kinds of damage":
      hasDefences &&
      `Damage is of the kind that its rule or weapon counts as. ${hasTurn ? "After any armour, it" : "It"} is 0 against one who is immune. Otherwise halve it, rounding down, if it is resisted, and then double it if the target is vulnerable.`,
    Ties:
      reach.effects.some(({ to }) => to?.type === "group" && to.key !== undefined) &&
      "Of several who are lowest or highest, take the first.",
  };
  const said = Object.entries(byLabel).map(([label, text]) => text !== false && fact(label, text));
  return block("How special rules run", said);
}

/** In what order abilities run, in words. */

import { block, type Fact, type FactBlock, fact, inARow, type Some } from "../../engine/script/facts.js";
import type { Trigger } from "../../schema/effects.js";
import { eventsInPlay } from "../analyse/reach.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { inRunningOrder, ORIGINS, type Origin } from "../resolve/holdings.js";
import type { ScenarioRules } from "./scenario-rules.js";
import { sayBudget } from "./stats.js";
import { naturesIn } from "./statuses.js";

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
  const defences = [...naturesIn(brought).map(({ innate }) => innate), ...rules.statuses].flatMap(
    (each) => each.defences,
  );
  const answers = (...events: readonly Trigger[]): boolean =>
    [...reach.abilities].some((ability) => eventsInPlay(ability, facts).some((event) => events.includes(event)));
  const mayCompete = reach.abilities.size > 1;
  return block("How special rules run", [
    mayCompete &&
      fact(
        "Order",
        `Of a creature's rules for one moment, use ${runningOrder(hasStatuses)}. Its block lists them in that order. As a round ends, the scene's rules go first, then the party's, and then the foes'.`,
      ),
    facts.hasBudget &&
      fact(
        "A turn",
        `A creature has ${sayBudget(rules.stats.usual[0], brought)} to spend, unless its block gives other amounts. They come back as it enters a fight, and as each of its turns begins. In its turn it uses one action after another${hasTurn ? ", or else its usual attack," : ""} until it can use none. An action takes 1 action unless it says otherwise. It is passed over if it has no use left, if its opening “only if” fails, or if it finds nobody to go for.`,
      ),
    reach.effects.some(({ takes = [], costs }) => takes.length + costs.length > 0) &&
      fact("Prices", "A rule needs all that it takes and costs. That is spent first, and so even on a miss."),
    answers("action") &&
      !facts.hasBudget &&
      (hasTurn || mayCompete) &&
      fact(
        "Actions",
        `A rule that is an action takes the place of ${hasTurn ? "the usual attack and of " : ""}any other action. It is passed over if it has no use left, if its opening “only if” fails, or if it finds nobody to go for.`,
      ),
    answers("turn") &&
      fact(
        "Turns",
        `Only those standing have a turn${answers("fallen turn") ? ", apart from the rules for the turn of the fallen" : ""}. All its rules for the start of a turn run before its action, even if one of them costs it that action.`,
      ),
    answers(...AFTER_A_BLOW) &&
      fact(
        "After a blow",
        "Finish an attack or a rule before any that it sets off. The dead use only their rules for dying, and no fight is decided until those are done.",
      ),
    answers("hit") &&
      fact(
        "Hits",
        `An action${facts.hasBudget ? ", or any rule that takes something," : ""} that deals damage is a hit too.`,
      ),
    [...reach.abilities].some(({ of }) => of !== undefined) &&
      fact(
        "Reacting",
        "The one whose event it is, the subject, uses its own rules first. Then come the party's, the foes' and the scene's. The fallen do not react.",
      ),
    reach.verbs.some(({ type }) => type === "signal") &&
      fact(
        "Announcing",
        "When a rule announces something, stop. Use the rules that wait for that, which may change the numbers that come with it. Then go on.",
      ),
    answers("leave") &&
      fact(
        "Leaving a zone",
        "Use these rules just before it crosses the link. If it then no longer stands, or its speed is 0, it stays.",
      ),
    answers("arrive") &&
      fact("Coming into a zone", "Being put there by a rule counts, and entering the fight does not."),
    facts.hasMap &&
      reach.verbs.some(({ type }) => type === "move") &&
      fact(
        "Being moved",
        "It is not the creature's own move, so no rule for leaving a zone is used. It stays if that zone is full, or if there is none.",
      ),
    answers("dying") && fact("About to die", "One that is healed at that moment, or turns into another foe, lives."),
    defences.length > 0 &&
      fact(
        "Kinds of damage",
        `Damage is of the kind that its rule or weapon counts as. ${hasTurn ? "After any armour, it" : "It"} is 0 against one who is immune. Otherwise halve it, rounding down, if it is resisted, and then double it if the target is vulnerable.`,
      ),
    reach.effects.some(({ to }) => to?.type === "group" && to.key !== undefined) &&
      fact("Ties", "Of several who are lowest or highest, take the first."),
  ]);
}

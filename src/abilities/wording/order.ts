/** In what order abilities run, in words. */

import { block, type Fact, type FactBlock, fact, inARow, type Some } from "../../engine/script/facts.js";
import type { Trigger } from "../../schema/effects.js";
import type { Reach } from "../analyse/reach.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { inRunningOrder, ORIGINS, type Origin } from "../resolve/holdings.js";

const WHOSE: Readonly<Record<Origin, string>> = {
  statuses: "those of its statuses",
  own: "its own",
  carried: "those of what it carries",
  fight: "the fight's",
  scenario: "the scenario's",
};

export const RUNNING_ORDER = ORIGINS.map((origin) => WHOSE[origin]).join(", then ");

/** Past this, a block leaves the abilities of fights to their scenes. */
const MOST_OF_FIGHTS = 6;
const AFTER_A_BLOW: readonly Trigger[] = ["attack", "hit", "hurt", "fall", "death", "kill"];

export function abilityName({ effects: [effect] }: ResolvedAbility): string {
  return effect.name ?? "Ability";
}

/** What a creature's block says after the abilities that it prints in full. `hasTurn`: whether there is a usual turn. */
export function orderFacts(held: Readonly<Record<Origin, readonly ResolvedAbility[]>>, hasTurn: boolean): Some<Fact> {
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
  const elsewhere = inRunningOrder({ ...namesOf(() => true), own: [], carried: [] });
  const chapters = [...(held.fight.length > 0 ? ["Scenes"] : []), ...(held.scenario.length > 0 ? ["Rules"] : [])];
  const actions = inRunningOrder(namesOf(({ on }) => on.includes("action")));
  const choices = hasTurn ? [...actions, "its usual turn"] : actions;
  return [
    elsewhere.length > 0 && fact("Also has", `${inARow(elsewhere)}: see ${inARow(chapters)}.`),
    choices.length > 1 && fact("Its action", `Only the first that it can use of: ${choices.join("; ")}.`),
  ];
}

export function howAbilitiesRun(reach: Reach, hasTurn: boolean): FactBlock {
  const answers = (...events: readonly Trigger[]): boolean =>
    [...reach.abilities].some(({ on }) => on.some((event) => events.includes(event)));
  const mayCompete = reach.abilities.size > 1;
  return block("How special rules run", [
    mayCompete &&
      fact(
        "Order",
        `Of a creature's rules for one moment, use ${RUNNING_ORDER}. Its block lists them in that order. As a round ends, the scene's rules go first, then the party's, and then the foes'.`,
      ),
    answers("action") &&
      (hasTurn || mayCompete) &&
      fact(
        "Actions",
        `A rule that is an action takes the place of ${hasTurn ? "the usual attack and of " : ""}any other action. It is passed over if it has no use left, if its opening “only if” fails, or if it finds nobody to go for.`,
      ),
    answers("turn") &&
      fact(
        "Turns",
        "Only those standing have a turn. All its rules for the start of a turn run before its action, even if one of them costs it that action.",
      ),
    answers(...AFTER_A_BLOW) &&
      fact(
        "After a blow",
        "Finish an attack or a rule before any that it sets off. The dead use only their rules for dying, and no fight is decided until those are done.",
      ),
    answers("hit") && fact("Hits", "An action that deals damage is a hit too."),
    reach.effects.some(({ to }) => to?.type === "group" && to.key !== undefined) &&
      fact("Ties", "Of several who are lowest or highest, take the first."),
  ]);
}

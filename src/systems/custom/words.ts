/** A game of one's own, for a handout. */
import {
  type Expression,
  type Fact,
  fact,
  howMany,
  type Narrator,
  type Some,
  type StatBlock,
  type SystemWords,
} from "../../engine/index.js";
import { type FullHp, hpInWords } from "../hit-points.js";
import type { Spec } from "./fields.js";
import type { Figure, FoeBreed, Table } from "./state.js";

function statBlock(hp: FullHp, narrator: Narrator): StatBlock {
  const { fact, track } = hpInWords(hp, narrator);
  return { facts: [fact], tracks: [track] };
}

export const words: Partial<SystemWords<Spec, Table, Figure, FoeBreed>> = {
  member: ({ fullHp }, narrator) => statBlock(fullHp, narrator),
  foe: ({ hp }, narrator) => statBlock(hp, narrator),
  targets: {
    weakest: "the target with the fewest hit points",
    strongest: "the target with the highest full hit points",
  },
  primer: ({ rules }, { say }) => [
    fact(
      "Order of play",
      rules.initiative.term.type === "number"
        ? "The party and its allies act first, and then the foes."
        : `Each creature's initiative is ${say(rules.initiative)}, worked out once a ${rules.initiativePer}. The highest acts first, and the party wins ties.`,
    ),
    fact(
      "A turn",
      "First come a creature's rules for the start of its turn. Then it takes the first of its actions that it can use.",
    ),
    fact(
      "At 0 hit points",
      rules.atZero === "dead"
        ? "A creature is dead."
        : "A foe is dead. A member or an ally is fallen, and cannot act until healed above 0.",
    ),
    fact("Targets", `Foes pick among the ${rules.foeTargets} members and allies.`),
    fact("Rest", "It heals nothing, unless a rule says so."),
    fact("Flight", "The fallen are left behind, and die."),
    fact("Infection", `If a rule infects a member, it turns and is dead after ${howMany(rules.turnDays, "day")}.`),
  ],
};

export function taskWords(values: { check: Expression; by: Expression; who: string }, { say }: Narrator): Some<Fact> {
  const { check, by, who } = values;
  return [
    who === "best" &&
      fact(
        "Best at it",
        by.term.type === "number" ? "The first of the characters." : `The one for whom this is highest: ${say(by)}.`,
      ),
    fact("Roll", `A member passes if ${say(check)}.`),
  ];
}

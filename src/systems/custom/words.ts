/** A game of one's own, for a handout. */
import {
  counted,
  type Expression,
  type Fact,
  fact,
  type Narrator,
  type Some,
  type StatBlock,
  type SystemWords,
  targetsInWords,
} from "../../engine/index.js";
import { encountersInPlay } from "../encounter-table.js";
import { type FullHp, hpInWords } from "../hit-points.js";
import type { Spec } from "./fields.js";
import type { FoeBreed, Hero, Table } from "./state.js";

function statBlock(hp: FullHp, narrator: Narrator): StatBlock {
  const { fact, track } = hpInWords(hp.given, narrator);
  return { facts: [fact], tracks: [track] };
}

export const words: Partial<SystemWords<Spec, Table, Hero, FoeBreed>> = {
  member: ({ fullHp }, narrator) => statBlock(fullHp, narrator),
  foe: ({ hp }, narrator) => statBlock(hp, narrator),
  foeTargets: {
    weakest: "the target with the fewest hit points",
    strongest: "the target with the highest full hit points",
  },
  memberTargets: {
    weakest: "the foe with the fewest hit points",
    strongest: "the foe with the highest full hit points",
  },
  primer: ({ rules }, { say, hasStep, mayFlee, hasDays, powers }) => [
    hasStep("fight") &&
      fact(
        "Order of play",
        rules.initiative.term.type === "number"
          ? `The party acts first, in the order of the characters, ${hasStep("allies") ? "then its allies, " : ""}and then the foes.`
          : `Each creature's initiative is ${say(rules.initiative)}, worked out once a ${rules.initiativePer}. The highest acts first, and the party wins ties.`,
      ),
    hasStep("fight") &&
      !powers.budgets &&
      fact(
        "A turn",
        `A creature takes one action${powers.acts ? ", besides any that a rule gives it" : ""}. With none that it can use, it does nothing.`,
      ),
    fact(
      "At 0 hit points",
      rules.atZero === "dead"
        ? "A creature is dead."
        : `A foe is dead. A member or an ally is fallen, and cannot act until healed above 0. Its hit points ${rules.stopsAtZero ? "stop at 0" : "may go on falling"}.`,
    ),
    powers.heals && fact("Healing", "It stops at a creature's full hit points."),
    rules.atZero === "fallen" &&
      fact("Targets", `A foe's enemies are the members and allies who are ${targetsInWords(rules.foeTargets)}.`),
    hasStep("rest") && fact("Rest", "It heals nothing, unless a rule says so."),
    mayFlee &&
      fact("Flight", `No foe gives chase.${rules.atZero === "fallen" ? " The fallen are left behind, and die." : ""}`),
    powers.infects &&
      hasDays &&
      fact("Infection", `An infected member turns, and is dead, after ${counted(rules.turnDays, "day")}.`),
  ],
  rulesInPlay(inPlay) {
    const { scenario, hasStep, hasDays, powers } = inPlay;
    return {
      ...encountersInPlay(inPlay),
      maxRounds: hasStep("fight"),
      turnDays: powers.infects && hasDays,
      foeTargets: scenario.rules.atZero === "fallen",
    };
  },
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

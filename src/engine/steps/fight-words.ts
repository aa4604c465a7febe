/** A fight as a handout describes it. */
import { mayHold, truthOf } from "../../schema/expression.js";
import { sharedRules } from "../scenario-fields.js";
import { counted, type Fact, fact, numeral, type Some } from "../script/facts.js";
import type { Narrator, StepWords } from "../script/narrator.js";
import { type FightValues, wavesToExpect } from "./fight-keys.js";

export function fightWords(
  values: FightValues,
  own: Some<Fact>,
  { say, ofFight, fieldOf, scenario }: Narrator,
): StepWords {
  const { frontage, won, fled, abilities = [] } = values;
  const [winWhen, fleeWhen] = [values.winWhen, values.fleeWhen].map((when) =>
    when && mayHold(when) ? say(when) : undefined,
  );
  const waves = wavesToExpect(values).map(({ round, at, when, foes }) => {
    const only = when === undefined || truthOf(when) ? "" : `, if ${say(when)}`;
    return { wave: `Round ${numeral(round)}${at === undefined ? "" : `, at ${at}`}${only}`, foes };
  });
  const stalemate = counted(scenario.rules.maxRounds, "round");
  return {
    kind: "Fight",
    waves,
    facts: [
      frontage !== "unlimited" &&
        fact(
          "Room",
          `At most ${counted(frontage, "foe")} on the field. The rest step in as a round begins, in the order in which they came.`,
        ),
      ...fieldOf(values),
      ...own,
      ...ofFight(abilities),
      victoryWords(values, winWhen, say),
      fleeWhen !== undefined && fact("Flight", `The party flees if, as a round begins, ${fleeWhen}.`),
      scenario.rules.maxRounds !== sharedRules.maxRounds.fallback &&
        fact("Time limit", `Undecided after ${stalemate}, it ends the game in a stalemate.`),
    ],
    branches: [
      { lead: "If won", steps: won },
      fleeWhen !== undefined && {
        lead: "If fled",
        steps: fled ?? [],
        otherwise: fled === undefined ? "The game ends in a retreat, which is a defeat." : "The game goes on.",
      },
    ],
    results: { ...(fleeWhen !== undefined && { fled: "The party flees" }), avoided: "There is no fight" },
  };
}

/** `winWhen` is in words. Nothing need be said of a fight that is won in the usual way. */
function victoryWords(
  { waves, clearWins }: FightValues,
  winWhen: string | undefined,
  say: Narrator["say"],
): Fact | false {
  const clears = clearWins === undefined || truthOf(clearWins);
  if (clears === false)
    return fact(
      "To win",
      `The party wins only if, as a round ends, ${winWhen}. The fight goes on even with no foe left.`,
    );
  const last = Math.max(1, ...waves.map(({ round }) => round));
  const provisos = [
    last > 1 ? `, from round ${numeral(last)} on` : "",
    clearWins === undefined || clears ? "" : `, but only if, as that round began, ${say(clearWins)}`,
    winWhen === undefined ? "" : `; or if, as a round ends, ${winWhen}`,
  ].join("");
  return provisos !== "" && fact("To win", `The party wins when no foe is left${provisos}.`);
}

/** Says how the choices behind a result were made, where that is not as written. */

import type { ChoosingSide } from "../../engine/policy/policy.js";
import { totalOf } from "../../schema/collections.js";
import type { Learning, PlayAccount } from "../../study/learn/account.js";
import { MOST_TEACHERS } from "../../study/learn/teachers.js";
import type { Words } from "../words/words.js";
import { ownMetricOf } from "./headline.js";
import { counted } from "./phrases.js";

const SIDES = {
  side: { key: "party", name: "the party", chooses: "The party chooses", its: "its" },
  foe: { key: "foes", name: "the foes", chooses: "The foes choose", its: "their" },
} as const;

/** Names a metric, as `Words.subject` does. */
type Subject = (metric: string) => string;

/** What one side's learning aimed at, such as "raise the chance of winning". */
function aimsOf(learned: readonly Learning[], side: ChoosingSide, subject: Subject): string {
  const aims = learned.map(
    ({ metric, best }) => `${(best === "highest") === (side === "side") ? "raise" : "lower"} ${subject(metric)}`,
  );
  return [...new Set(aims)].join(" or ");
}

function sentencesOn(side: ChoosingSide, play: PlayAccount, subject: Subject): string[] {
  const { key, name, chooses, its } = SIDES[side];
  const ways = play[key];
  const begin = (way: string): string =>
    ways.length === 1 ? chooses : `Where ${its} play is set to ${way}, ${chooses.toLowerCase()}`;
  const sentences = ways.includes("random") ? [`${begin("random")} at random.`] : [];
  const all = play.learned.flatMap(({ sides }) => sides.filter((each) => each.side === side));
  const failed = all.filter(({ improved }) => !improved);
  if (failed.length < all.length)
    sentences.push(`${begin("best")} by the best play that was found to ${aimsOf(play.learned, side, subject)}.`);
  if (failed.length === 0) return sentences;
  const where = failed.length === all.length ? "" : ` in ${failed.length} of the ${all.length} versions that learned`;
  const why = failed.some(({ hasChoices }) => hasChoices)
    ? `Nothing better than play as written was found for ${name}`
    : `The rules leave ${name} no real choice`;
  return [...sentences, `${why}${where}, so play as written stood in for best play${where && " there"}.`];
}

/** `scope` says where in a study best play was learned, as in "for each variant". */
export function playSentences(play: PlayAccount | undefined, subject: Subject, scope?: string): string[] {
  if (play === undefined) return [];
  const { learned } = play;
  const sentences = [...sentencesOn("side", play, subject), ...sentencesOn("foe", play, subject)];
  const improved = learned.filter(({ sides }) => sides.some((each) => each.improved));
  if (improved.length === 0) return sentences;
  const runs = counted(totalOf(learned, "runs"), "other run");
  sentences.push(`It was learned from ${runs}${scope === undefined ? "" : `, ${scope}`}.`);
  if (improved.some(({ sides }) => sides.length > 1))
    sentences.push(
      "The two sides learned in turns, which is no equilibrium: either might do better by learning again.",
    );
  return sentences;
}

/** Where best play was learned among combinations of values. */
export function gridScope(play: PlayAccount | undefined): string {
  return (play?.learned.length ?? 0) < MOST_TEACHERS
    ? "for each such combination by itself"
    : `at ${MOST_TEACHERS} combinations that are spread over the values. Any others are played by the policy of the nearest`;
}

/** What a command that is to play by the same policy must say: the metric, unless it is the scenario's own. */
export function learnedFor(play: PlayAccount | undefined, { scenario }: Words): { metric?: string } {
  const metric = play?.learned[0]?.metric;
  return metric === undefined || metric === ownMetricOf(scenario) ? {} : { metric };
}

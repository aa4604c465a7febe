/** A run in a few lines. */
import type { Milestone } from "../../run/milestones.js";
import type { Replay } from "../../run/replay.js";
import { andList, counted } from "../model/phrases.js";

/** How many moments of one kind are told in full, such as falls, deaths or flights. */
const MOST_OF_A_KIND = 4;

const ENDINGS = {
  win: "The party wins",
  retreat: "It ends in a retreat",
  stalemate: "It ends in a stalemate",
  loss: "It ends in a loss",
  wipe: "It ends in a wipe, as the last one standing falls",
};

const NOUNS: Partial<Record<Milestone["kind"], string>> = { ally: "death", down: "fall" };

function placeOf({ scene, visit, round }: Milestone): string {
  return `${scene}${visit > 1 ? ` (visit ${visit})` : ""}${round === undefined ? "" : `, round ${round}`}`;
}

/** The falls that matter, the deaths, flights and wrecks, the last kill and how it ended, each with its scene and round. */
export function turningPoints({ milestones, outcome }: Pick<Replay, "milestones" | "outcome">): string[] {
  const moments: Milestone[][] = [];
  for (const milestone of milestones) {
    const last = moments.at(-1)?.[0];
    const isJoint =
      last?.kind === milestone.kind && /^(down|death|ally)$/.test(last.kind) && last.reason === milestone.reason;
    if (isJoint && placeOf(last) === placeOf(milestone)) moments[moments.length - 1].push(milestone);
    else moments.push([milestone]);
  }
  return moments.flatMap((moment) => {
    const [first] = moment;
    const alike = moments.filter(([{ kind }]) => kind === first.kind);
    // The last of a kind is always told, since it may be what decided the run.
    const skipped = alike.slice(MOST_OF_A_KIND, -1);
    if (skipped.length > 1 && skipped.includes(moment)) {
      if (moment !== skipped[0]) return [];
      const more = counted(skipped.flat().length, `more ${NOUNS[first.kind] ?? first.kind}`);
      return `From ${placeOf(first)} on: ${more}${first.kind === "ally" ? " among the allies" : ""}.`;
    }
    if (first.kind === "end" && outcome === "win") return `${ENDINGS.win}.`;
    const link = first.kind === "end" && outcome !== "wipe" ? ":" : ", from";
    return `${placeOf(first)}. ${sayingOf(moment, outcome)}${first.reason === undefined ? "" : `${link} ${first.reason}`}.`;
  });
}

function sayingOf(moment: readonly Milestone[], outcome: Replay["outcome"]): string {
  const [{ kind, who, by }] = moment;
  const names = andList(moment.map((each) => String(each.who)));
  return {
    fall: `${who} is the first to fall`,
    down: `${names} ${moment.length > 1 ? "fall" : "falls"}`,
    death: `${names} ${moment.length > 1 ? "die" : "dies"}`,
    ally: moment.length > 1 ? `The allies ${names} die` : `The ally ${names} dies`,
    flight: "The party flees",
    wreck: `${who} is wrecked`,
    kill: `${by === undefined ? `${who} dies` : `${by} kills ${who}`}, the last kill of the run`,
    end: ENDINGS[outcome],
  }[kind];
}

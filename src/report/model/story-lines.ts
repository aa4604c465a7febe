import type { Replay } from "../../run/replay.js";

export interface StoryText {
  type: string;
  text: string;
  depth: number;
}

/** A line of a replay on a page, where it opens to show its part of the full account. */
export interface StoryLine extends StoryText {
  /** Without the stats that stay as they are, and empty if the rest says no more than the line. */
  details: StoryText[];
}

/** With their depths counted from the outermost of them. */
export function outdented<T extends StoryText>(texts: readonly T[]): T[] {
  const outermost = texts.reduce((least, { depth }) => Math.min(least, depth), Number.POSITIVE_INFINITY);
  return texts.map((each) => ({ ...each, depth: each.depth - outermost }));
}

export function storyLinesOf({ lines, events }: Replay): StoryLine[] {
  return lines.map(({ type, text, depth, events: places }) => {
    const told = places.map((place) => events[place]).filter((event) => event.type !== "stat" || event.amount !== 0);
    const details = outdented(told.map((event) => ({ type: event.type, text: event.text, depth: event.depth })));
    const addsNothing = told.every((event) => event.text === text || event.type === "enter");
    return { type, text, depth, details: addsNothing ? [] : details };
  });
}

/** A handout as it is laid out, apart from its format. */
import type { Saying, Track } from "../../engine/script/facts.js";

/** A text, and the columns that it holds for if it does not hold for all. */
export interface Version extends Saying {
  only?: string;
}

export interface Line {
  label: string;
  versions: Version[];
}

/** A figure for each column. */
export interface Row {
  /** What several rows have in common: "Round 3". */
  group?: string;
  label: string;
  cells: string[];
}

/** Figures that are the same in all columns, and so share a line. */
export interface Strip {
  label?: string;
  figures: { label: string; value: string }[];
}

export interface Grid {
  columns: string[];
  rows: Row[];
}

/** Things to keep count of, for one creature. */
export interface Tally {
  name?: string;
  tracks: Track[];
}

export type Part =
  | { type: "lines"; lines: Line[] }
  | ({ type: "strip" } & Strip)
  | ({ type: "grid" } & Grid)
  | { type: "tallies"; tallies: Tally[] };

export interface Card {
  title: string;
  /** What kind of thing it is. */
  tag?: string;
  /** How many scenes it lies within. */
  depth: number;
  parts: Part[];
}

export interface Chapter {
  title: string;
  note?: string;
  cards: Card[];
}

export interface Booklet {
  title: string;
  chapters: Chapter[];
  imprint: string[];
}

const BOXES_IN_A_GROUP = 5;

/** The sizes of the groups in which a track's boxes are set. */
export function boxGroups({ boxes }: Track): number[] {
  return Array.from({ length: Math.ceil(boxes / BOXES_IN_A_GROUP) }, (_, i) =>
    Math.min(BOXES_IN_A_GROUP, boxes - i * BOXES_IN_A_GROUP),
  );
}

export function rowTitle({ group, label }: Row): string {
  return group === undefined ? label : `${group}: ${label}`;
}

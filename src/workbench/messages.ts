/**
 * What the page says to its backend, and the pieces that the replies share. The backend does the wording, so the page
 * needs none of the library.
 */

import type { GivenOptions } from "../catalog/options.js";
import type { ReportedStudyName } from "../catalog/studies.js";
import type { Saying } from "../engine/script/facts.js";
import type { Problem } from "../schema/problems.js";
import type { Project } from "./project.js";

/** One state of the scenario. Every answer names the version that it is about. */
export interface Snapshot {
  version: number;
  /** Changes when another scenario is opened. */
  opening: string;
  project: Project;
  variant?: string;
}

export interface Named {
  /** What one would type for it. */
  code: string;
  name: string;
}

/** A single value that can be set. */
export interface Control extends Named {
  meaning: string;
  /** Empty where nothing is set. */
  value: string;
  /** The values that it may have, if they are a list. `isOrdered` says that the list runs from less to more. */
  options?: string[];
  isOrdered?: boolean;
  /** Set only while the value is a whole number. */
  bounds?: { min: number; max: number; step: number };
}

export interface KnobControl extends Control {
  /** Whether it is there only because the reader added it. */
  isAdded: boolean;
  /** The positions of its slider. */
  stops?: string[];
  /** The knob's values, written as the option `vary` takes them. */
  range: string;
}

/** One of the things to choose from in a searchable list. */
export interface Offer extends Named {
  hint: string;
  /** Further words by which it may be sought. */
  keywords?: string;
}

/** Long work that the reader asks for. One of each kind is played at a time. */
export type Task = "question" | "export";

export interface FormControl extends Control {
  /** Whether it is shown without unfolding anything, as a value that the scenario gives is. */
  isChief: boolean;
  /** Whether its value stands in the scenario's own files, and may be left out there. */
  canUnset: boolean;
  /** Whether its value is names with commas between them. */
  isList?: boolean;
}

/** A creature, a step, an ability, an item or a zone. */
export interface FormCard extends Named {
  /** Its name without the position that tells it from a namesake. */
  ownName: string;
  /** What it is: "member", "ability". */
  noun: string;
  /** What a closed card shows: a word beside its name, its chief figures, its attacks, and the names of the rest. */
  tag?: string;
  figures: { label: string; text: string }[];
  lines: (Saying & { label: string })[];
  specials: string[];
  /** Its map, as SVG. */
  picture?: string;
  /** Of a zone: each other zone. */
  links?: { name: string; isLinked: boolean }[];
  controls: FormControl[];
  cardLists: CardList[];
  canRename: boolean;
  canRemove: boolean;
}

/** A list that can grow and shrink, such as the party or what a member carries. */
export interface CardList extends Named {
  /** What one entry is called. */
  noun: string;
  cards: FormCard[];
  /** The numbers of a fight's foes, or a map's starts. */
  controls: FormControl[];
  /** Whether the order of its cards matters. */
  isOrdered?: boolean;
}

/** `goal` is a figure, and `band` is as it was typed. Without one, the goal is removed. */
export interface GoalChange {
  goal: string;
  band?: string;
}

/** `remove` is the path of an entry of the list at `path`. */
export type ScenarioChange =
  /**
   * `isAnswer` marks a value that `tune` found, as against one that the reader typed. `goalVariants` are then the variants
   * that its goals were about.
   */
  | { path: string; value: string; isAnswer?: true; goalVariants?: string[] }
  | { path: string; add: string }
  | { path: string; remove: string }
  | { path: string; items: string[] }
  | { path: string; unset: true }
  | { path: string; rename: string }
  /** An entry changes places with the one before it, or after it. */
  | { path: string; move: -1 | 1 }
  /** `link` is the name of another zone. */
  | { path: string; link: string; isLinked: boolean }
  | GoalChange
  | { include: string };

export interface Question {
  study: ReportedStudyName;
  options: GivenOptions & { metric?: string };
  /** Whether `tune` may go beyond the ranges, since they are only the ends of sliders. */
  mayWiden?: boolean;
}

/** What may be typed at a place in a file. */
export interface Suggestion {
  label: string;
  meaning?: string;
  isKey?: boolean;
}

/** An error loses its fields on the way from a worker, so a refusal travels as data. */
export type Attempt<T> = { value: T; problems?: undefined } | { value?: undefined; problems: readonly Problem[] };

import type { Place } from "../../schema/messages.js";
import type { Gear } from "../play/gear.js";
import type { ZoneSketch } from "../script/facts.js";
import type { Causes } from "./causes.js";
import { declarationOf, type FigureRows, type Metric, type ReadableMetric, rows } from "./metric.js";
import type { OutcomeName } from "./outcome.js";
import { Probes } from "./probes.js";

/** Figures kept for each of several subjects, such as members. A subject's figures lie in a row from its `slot`. */
export interface Breakdown {
  /** The scenario key that lists the subjects, with which their figures' paths begin. */
  key: string;
  /** What one subject is called: "member". */
  noun: string;
  figures: readonly Metric[];
  /** The figures of a subject that works against the party, such as an ability of foes, are all better lower. */
  subjects: { name: string; slot: number; isHostile: boolean }[];
}

/** Offsets from a step's slot: its own share, and then that with the steps inside it. Its kind's results follow. */
export const enum StepFigure {
  Visits,
  Deaths,
  Rounds,
  Kills,
  AllyDeaths,
  AllDeaths,
  AllRounds,
  AllKills,
  AllAllyDeaths,
  FirstResult,
}

/** A step's own share, by name. */
export const OWN_FIGURES = {
  visits: StepFigure.Visits,
  deaths: StepFigure.Deaths,
  rounds: StepFigure.Rounds,
  kills: StepFigure.Kills,
};

export interface WaveLayout {
  round: number;
  /** Its condition, if it has one. */
  when: string | undefined;
}

export interface StepLayout {
  index: number;
  kind: string;
  name: string;
  path: string;
  place: Place;
  /** The index of the step that holds it, or -1. */
  parent: number;
  /** The steps inside it, at any depth, are those after it up to this index. */
  last: number;
  /** The ways in which one visit can turn out: won or fled, or a roll's outcomes. */
  results: readonly string[];
  /** The results that are a cost to the party. */
  setbacks: readonly string[];
  /** A fight's `waves`. How often each came is counted after the results. */
  waves: readonly WaveLayout[];
  /** Its figures lie from `slot` up to `end`. */
  slot: number;
  end: number;
}

export function waveSlot({ end, waves }: StepLayout, wave: number): number {
  return end - waves.length + wave;
}

/**
 * What each slot of a run's record means, and the names behind the other numbers that a run yields.
 * Metrics come first, then breakdowns, then steps, and last the breakdowns of allies and of abilities.
 */
export class Layout {
  readonly metrics: readonly Metric[];
  /** What the party is measured by on arriving at a step. */
  readonly gauges: string[] = [];
  readonly breakdowns: Breakdown[] = [];
  /** How the slots that are not counted during a run are filled as it ends. */
  readonly readings: FigureRows[] = [];
  readonly steps: StepLayout[] = [];
  /** The label of all gear that a run could meet, so that what is never used can be listed. */
  readonly equipment = new Map<Gear, string>();
  /** Where each subject of the breakdown of abilities is written, unless it is switched off by `uses: 0`. */
  readonly abilityPlaces = new Map<string, Place>();
  /** The names of the party and of all allies, and the weapons and spells that any of them could use. */
  readonly bearers: string[] = [];
  readonly arms: { name: string; isBare: boolean }[] = [];
  /** The gear behind those. Weapons of one name share a place among the `arms`. */
  readonly armed: Gear[] = [];
  /** How many of those they start with, all told. */
  armsCarried = 0;
  /** The statuses that anyone can bear, each with the field of a creature's row that is 0 while it does not. */
  readonly statuses: { name: string; field: number }[] = [];
  /** The names of the foes, by kind. Only a scenario with statuses needs them. */
  readonly foes: string[] = [];
  /** By the path of each fight that has a map. Most plans are never drawn, so each is put off. */
  readonly maps = new Map<string, () => ZoneSketch[]>();
  /** The outcomes that something in the scenario could lead to. */
  readonly possible = new Set<OutcomeName>();
  readonly probes = new Probes();
  slots: number;

  constructor(
    metrics: readonly Metric[],
    readonly causes: Causes,
    /** Without details, emitted code counts no probe, and follows no run. */
    readonly hasDetails = true,
  ) {
    this.metrics = metrics.map(declarationOf);
    this.slots = metrics.length;
  }

  get hasAllies(): boolean {
    return this.steps.some(({ kind }) => kind === "allies");
  }

  /** `all` are what the figures are read off, one for each name. */
  addBreakdown<S>(
    key: string,
    noun: string,
    figures: readonly ReadableMetric<S>[],
    names: readonly string[],
    all: readonly S[],
    hostile: readonly boolean[] = [],
  ): void {
    const first = this.slots;
    this.readings.push(rows(figures, all, first));
    const subjects = names.map((name, i) => ({
      name,
      slot: first + i * figures.length,
      isHostile: hostile[i] ?? false,
    }));
    this.slots += names.length * figures.length;
    if (subjects.length > 0) this.breakdowns.push({ key, noun, figures, subjects });
  }

  addStep(step: Omit<StepLayout, "index" | "last" | "slot" | "end">): StepLayout {
    const slot = this.slots;
    this.slots += StepFigure.FirstResult + step.results.length + step.waves.length;
    const index = this.steps.length;
    const placed = { ...step, index, last: index, slot, end: this.slots };
    this.steps.push(placed);
    return placed;
  }
}

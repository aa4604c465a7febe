/** What is known of the scenario. Each piece keeps the version that it is about, so that none is taken for current. */
import { type Signal, signal } from "@preact/signals";
import type { Problem } from "../../../schema/problems.js";
import type { Update } from "../../backend/backend.js";
import type { SliderCurve } from "../../backend/curves.js";
import type { Figures, Outline } from "../../backend/live.js";
import type { PlayFigures } from "../../backend/plays.js";
import type { Task } from "../../messages.js";

type Versioned<T> = T & { version: number };
type UpdateOf<Type> = Extract<Update, { type: Type }>;

export class LatestAnswers {
  readonly outline = signal<Versioned<Outline> | undefined>(undefined);
  readonly figures = signal<Versioned<Figures> | undefined>(undefined);
  readonly plays = signal<Versioned<PlayFigures> | undefined>(undefined);
  readonly learning = signal<UpdateOf<"learning"> | undefined>(undefined);
  readonly report = signal<UpdateOf<"report"> | undefined>(undefined);
  readonly curves = signal<ReadonlyMap<string, Versioned<SliderCurve>>>(new Map());
  readonly problems = signal<UpdateOf<"problems"> | undefined>(undefined);
  /** How far each task has got, from 0 to 1. */
  readonly progress: Record<Task, Signal<number>> = { question: signal(0), export: signal(0) };

  take(update: Update): void {
    const { version } = update;
    if (update.type === "outline") this.outline.value = { ...update.outline, version };
    else if (update.type === "figures") this.figures.value = { ...update.figures, version };
    else if (update.type === "plays") this.plays.value = { ...update.plays, version };
    else if (update.type === "learning") this.learning.value = update;
    else if (update.type === "report") this.report.value = update;
    else if (update.type === "curve")
      this.curves.value = new Map(this.curves.value).set(update.path, { ...update.curve, version });
    else if (update.type === "problems") this.problems.value = update;
    else this.progress[update.task].value = update.share;
  }

  /** The scenario's warnings, followed by what never happened in its runs once the same version has a report. */
  get warnings(): readonly Problem[] {
    const [outline, report] = [this.outline.value, this.report.value];
    if (outline === undefined) return [];
    return report?.version === outline.version ? [...outline.warnings, ...report.neverHappened] : outline.warnings;
  }

  /** A knob's own curve does not depend on where that knob stands, so it carries over to a version that only moved it. */
  keepCurve(path: string, from: number, to: number): void {
    const curve = this.curves.value.get(path);
    if (curve?.version === from) this.curves.value = new Map(this.curves.value).set(path, { ...curve, version: to });
  }

  clear(): void {
    for (const piece of [this.outline, this.figures, this.plays, this.learning, this.report, this.problems])
      piece.value = undefined;
    this.curves.value = new Map();
  }
}

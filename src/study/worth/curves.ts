/** The scenario and its changed versions, each at the knob's notches that have been asked for. */

import { RunRefused, type Scheduler, type Watching } from "../../run/scheduler.js";
import { overrideOf } from "../../scenario/load.js";
import { draftOf, type Scenario } from "../../scenario/scenario.js";
import { InputError, refusal } from "../../schema/messages.js";
import { pairedTrack, type Runner, runnerOf } from "../shared/pairing.js";
import type { Contest } from "../shared/race.js";
import type { Hosted } from "../shared/session.js";
import type { Knob } from "./knob.js";
import { type Change, changesOf } from "./things.js";

export interface Point extends Runner {
  curve: Curve;
  notch: number;
}

/** One version along the knob. Its range ends where it first proves invalid. */
export class Curve {
  readonly points = new Map<number, Point>();
  least: number;
  most: number;
  /** Why it cannot be played even with the knob where it is. */
  refusal: InputError | undefined;

  /** `thing` is the path of what is changed, if anything is. */
  constructor(
    knob: Knob,
    readonly thing?: string,
  ) {
    this.least = knob.least;
    this.most = knob.most;
  }

  /** It is built when it is first played. */
  at(notch: number): Point {
    const point = this.points.get(notch) ?? { ...runnerOf({ wire: "", metrics: [] }), curve: this, notch };
    this.points.set(notch, point);
    return point;
  }

  /** Those that have been played, within its range. */
  played(): Point[] {
    return [...this.points.values()].filter(({ notch, samples }) => samples.length > 0 && this.has(notch));
  }

  has(notch: number): boolean {
    return this.refusal === undefined && notch >= this.least && notch <= this.most;
  }

  refuse(notch: number, error: InputError): void {
    if (notch === 0) this.refusal = error;
    else if (notch < 0) this.least = Math.max(this.least, notch + 1);
    else this.most = Math.min(this.most, notch - 1);
  }
}

export class Versions {
  private readonly changes = new Map<number, Map<string, Change>>();

  constructor(
    private readonly scenario: Scenario,
    private readonly knob: Knob,
  ) {}

  /** Throws an `InputError` if the version is invalid there. */
  at(notch: number, thing?: string): Scenario {
    if (thing === undefined) return this.scenario.with(this.turning(notch));
    const change = this.changesAt(notch).get(thing);
    // The knob may have taken away the thing's owner, and left nothing to change.
    if (change === undefined) return this.at(notch);
    const { override } = change;
    if (override === undefined) throw refusal("it is at the top of its ladder.");
    return this.scenario.with([...this.turning(notch), override]);
  }

  changesAt(notch: number): Map<string, Change> {
    const changes = this.changes.get(notch) ?? changesOf(draftOf(this.at(notch).source));
    this.changes.set(notch, changes);
    return changes;
  }

  /** A point that is invalid, as it is built or as it is played, ends its curve's range, and the others play on. */
  track(
    scheduler: Scheduler,
    seed: string,
    metric: string,
    { host, signal }: Hosted<Watching>,
  ): Contest<Point>["track"] {
    const play = pairedTrack<Point>(scheduler, seed, metric);
    return async (legs) => {
      for (const { entrant } of legs.filter(({ entrant }) => entrant.wire === "")) {
        await host.pause();
        signal?.throwIfAborted();
        this.build(entrant);
      }
      for (;;) {
        const valid = legs.filter(({ entrant: { curve, notch } }) => curve.has(notch));
        try {
          return await play(valid);
        } catch (error) {
          const refused = valid.find(
            ({ entrant }) => error instanceof RunRefused && entrant.wire === error.wire,
          )?.entrant;
          if (refused === undefined || (refused.curve.thing === undefined && refused.notch === 0)) throw error;
          refused.curve.refuse(refused.notch, error as RunRefused);
        }
      }
    };
  }

  private turning(notch: number) {
    return notch === 0 ? [] : [overrideOf(this.knob.path, this.knob.valueAt(notch), "in")];
  }

  private build(point: Point): void {
    try {
      const { wire, layout } = this.at(point.notch, point.curve.thing);
      Object.assign(point, { wire, metrics: layout.metrics });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      point.curve.refuse(point.notch, error);
    }
  }
}

import { type Beat, type Line, LineKeeper } from "./lines.js";
import { withMovesFolded } from "./move-lines.js";

export interface Modifier {
  label: string;
  value: number;
}

/** One die and all that was added to it. `total` is the number that the rules went on with. */
export interface TracedRoll {
  die: string;
  natural: number;
  modifiers: Modifier[];
  total: number;
}

/** One thing that happened in a run. */
export interface TraceEvent {
  type: string;
  /** What a referee would say. */
  text: string;
  /** How many steps and rounds enclose it. */
  depth: number;
  actor?: string;
  target?: string;
  /** On a map: the zone that the actor is in, and the one that it starts in, comes into, heads for or waits for. */
  from?: string;
  to?: string;
  amount?: number;
  roll?: TracedRoll;
  /** Of a fall, a death or an ending, in plain words. */
  reason?: string;
}

type EventFacts = Omit<TraceEvent, "type" | "text" | "depth">;

/** Collects a run's events, which are its full account, and its `lines`. The rules hold `null` instead unless the run is being replayed. */
export class Trace {
  readonly events: TraceEvent[] = [];
  /** Events that came after the first `most`. */
  omitted = 0;
  depth = 0;
  readonly lines = new LineKeeper(() => this.depth);
  /** Hears of every event, kept or omitted. */
  listener: ((event: TraceEvent) => void) | undefined;

  constructor(private readonly most: number) {}

  /** An event that the lines tell too: by `beat`, or else in the same words. */
  add(type: string, text: string, facts: EventFacts = {}, beat: Beat = { type: "sentence", text }): void {
    this.addDetail(type, text, facts);
    this.lines.add(beat);
  }

  /** An event that is said of one creature. `plural` are the same words for several, which then share a line. */
  addAbout(type: string, who: string, words: string, facts: EventFacts, plural?: string): void {
    this.add(type, `${who} ${words}.`, facts, { type: "clause", who, words, plural });
  }

  /** An event of the full account alone. */
  addDetail(type: string, text: string, facts: EventFacts = {}): void {
    const event = { type, text, depth: this.depth, ...facts };
    if (this.events.length < this.most) this.lines.hear(this.events.push(event) - 1, event);
    else {
      this.omitted++;
      this.lines.stop();
    }
    this.listener?.(event);
  }

  /** The lines, once the run is over. */
  finish(): Line[] {
    return withMovesFolded(this.lines.finish());
  }
}

export function rollOf(
  die: string,
  natural: number,
  total: number,
  modifiers: Record<string, number> = {},
): TracedRoll {
  const applied = Object.entries(modifiers).filter(([, value]) => value !== 0);
  return { die, natural, modifiers: applied.map(([label, value]) => ({ label, value })), total };
}

/** `57 (d100) + 30 (attack) - 5 (wounds) = 82`, or just `4 (d6)`. */
export function describeRoll({ die, natural, modifiers, total }: TracedRoll): string {
  const terms = modifiers.map(({ label, value }) => ` ${value < 0 ? "-" : "+"} ${Math.abs(value)} (${label})`);
  return `${natural} (${die})${terms.join("")}${terms.length > 0 || total !== natural ? ` = ${total}` : ""}`;
}

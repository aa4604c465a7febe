/** A replay as the table would tell it: one line for each action, reaction and fall. A line is data until `line-words.ts` words it. */

import type { Tableau, TableauSource } from "./tableau.js";

/** What a roll came to, and what it was held against. */
export interface RollScore {
  total: number;
  against?: number;
  /** Set for a pool, whose `total` is its successes: how many dice it has. */
  dice?: number;
}

/** By a creature's own steps. */
export interface MoveBeat {
  type: "move";
  who: string;
  isFoe: boolean;
  /** The zone that it sets out from, and each that it comes into. */
  way: string[];
  /** The zone that it stops short of. */
  short?: { zone: string; isFull: boolean };
}

/** One thing that a line tells. `who` is the creature that it happens to. */
export type Beat =
  | { type: "aim"; who: string }
  | MoveBeat
  /** By the line's actor. A pool is rolled before its targets are picked, and so has no `who`. */
  | { type: "attack"; who?: string; isHit: boolean; score: RollScore; means?: string }
  /** Any other roll that decides something. It is `who`'s own, or else only made about it. */
  | { type: "roll"; who?: string; isOwn: boolean; score: RollScore; purpose?: string }
  /** `left` are its hit points afterwards. A system without them has `words` of its own: "a wound of 5". */
  | { type: "harm"; who: string; amount: number; left?: number; words?: string }
  | { type: "heal"; who: string; amount: number; left: number }
  | { type: "change"; who?: string; name: string; from: number; to: number; rank: ChangeRank }
  | { type: "initiative"; who: string; amount: number }
  /** One that is `dying` may yet be saved. */
  | { type: "kill" | "dying"; who: string }
  | { type: "choice"; who?: string; option: string }
  | { type: "status"; who: string; status: string; isBorne: boolean; words: string; plural: string }
  /** `how` it takes a kind of damage, such as "immune". The harm follows. */
  | { type: "response"; who: string; how: string; from: number; to: number }
  /** `words` follow its name, or stand alone if there is no `who`. `plural` are the same words for several creatures. */
  | { type: "clause"; who?: string; words: string; plural?: string; score?: RollScore }
  /** A whole sentence: the author's own, or one of the full account. */
  | { type: "say" | "sentence"; who?: undefined; text: string }
  | { type: "nothing"; who?: undefined };

/** A `reset` is a `set` of a stat, which on its own is most often bookkeeping. */
export type ChangeRank = "plain" | "reset" | "hidden";

/** What a line is about: a system's attack, or the use of an ability. */
export interface Deed {
  actor?: string;
  /** The weapon or the ability, if it has a name. */
  means?: string;
  /** An ability is `used` if that is an action or spends something, and is otherwise a `trait` that just takes effect. */
  manner: "attack" | "used" | "trait";
  isHidden?: boolean;
  /** Whether it comes of what was told before it, which is then where its dice are shown if it has no line. */
  isConsequence?: boolean;
}

export interface Line {
  /** `action`, `kill`, or the type of the event that it tells. */
  type: string;
  depth: number;
  /** Missing where that goes without saying: it is hidden, or an earlier line has told it. */
  opening?: Deed;
  deed?: Deed;
  beats: Beat[];
  /** The places in the full account of the events that it sums up. */
  events: number[];
  /** Only if the keeper has a `taker`. */
  tableau?: Tableau;
}

/** A deed that is under way, or a turn in which a system may make several. */
class Frame {
  beats: Beat[] = [];
  events: number[] = [];
  /** The falls that it has caused, which follow its line. */
  falls: Line[] = [];
  hasLine = false;
  /** Of the beats that a line has only one of, those that this deed has had. */
  readonly leads = new Set<Beat["type"]>();
  type = "action";
  /** How all stood as a deed began inside this one, unless this one has gone on since. */
  interruptedAt: Tableau | undefined;

  constructor(
    public deed: Deed | undefined,
    public depth: number,
  ) {}
}

/** Gathers beats into lines as a run is played. Each event of the full account goes to one line. */
export class LineKeeper {
  taker: TableauSource | undefined;
  private readonly lines: Line[] = [];
  /** The first is for all that happens outside any deed, and the others lie each inside the one before. */
  private readonly frames = [new Frame(undefined, 0)];
  /** Events that belong to whatever is told next. */
  private waiting: number[] = [];
  private latest = { type: "", depth: 0 };
  private isStopped = false;

  constructor(private readonly depthNow: () => number) {}

  /** An event has been added to the full account, in this place. */
  hear(place: number, event: { type: string; depth: number }): void {
    this.waiting.push(place);
    this.latest = event;
  }

  /** The full account is cut short here. A deed that is half told gets no line, which might say what is not so. */
  stop(): void {
    if (!this.isStopped) this.write(0);
    this.isStopped = true;
  }

  finish(): Line[] {
    if (!this.isStopped) this.settle();
    for (const { events } of this.lines) events.sort((a, b) => a - b);
    return this.lines;
  }

  /** Events that wait go to the line before them, and not to the next. */
  settle(): void {
    if (this.isStopped) return;
    this.write(0);
    const last = this.lines.at(-1);
    if (last !== undefined) this.claim(last);
  }

  /** Without a deed, it opens a turn that a system's own rules take. */
  open(deed?: Deed): void {
    if (this.isStopped) return;
    if (this.frames.length === 1) this.write(0);
    else if (this.top.deed !== undefined) this.claim(this.top);
    if (this.top.deed !== undefined) this.top.interruptedAt ??= this.taker?.take("action");
    this.frames.push(new Frame(deed, this.depthNow()));
  }

  /** Ends the line in hand, and goes on with another deed. */
  next(deed: Deed): void {
    if (this.isStopped) return;
    this.write(this.frames.length - 1);
    this.top.deed = deed;
    this.top.hasLine = false;
    this.top.interruptedAt = undefined;
  }

  close(): void {
    if (this.isStopped) return;
    const frame = this.top;
    const isIdle = !frame.hasLine && frame.beats.every(({ type }) => ["aim", "roll", "choice"].includes(type));
    if (isIdle && frame.deed?.manner === "used") frame.beats.push({ type: "nothing" });
    this.claim(frame);
    this.write(this.frames.length - 1);
    this.frames.pop();
    this.waiting = frame.events;
    if (this.frames.length === 1 && (frame.hasLine || frame.deed?.isConsequence)) this.settle();
  }

  add(beat: Beat): void {
    const level = this.frames.length - 1;
    const frame = this.top;
    if (this.isStopped || (level === 0 && beat.type === "aim")) return;
    if (level === 0 ? !this.goesOn(beat) : beginsLine(frame, beat)) {
      this.write(level, false, beat.who);
      frame.leads.clear();
    }
    if (level === 0 && frame.beats.length === 0) {
      frame.type = beat.type === "initiative" ? beat.type : this.latest.type;
      frame.depth = this.depthNow();
    }
    if (beat.type === "say" || beat.type === "attack") frame.leads.add(beat.type);
    frame.beats.push(beat);
    frame.interruptedAt = undefined;
    this.claim(frame);
  }

  /** A deed that is told all at once. A healing is told before it is done. */
  addDeed(deed: Deed, beat: Beat): void {
    this.open(deed);
    this.add(beat);
    this.close();
    if (beat.type === "heal" && this.taker !== undefined && !this.isStopped)
      this.lines[this.lines.length - 1].tableau = this.taker.withHitPoints(beat.who, beat.left);
  }

  /** The event just heard is a fall or a death. It has a line of its own, after that of the deed which caused it. */
  addFall(who: string, words: string): void {
    if (this.isStopped) return;
    const events = this.waiting.splice(-1);
    this.top.falls.push({ type: this.latest.type, depth: 0, beats: [{ type: "clause", who, words }], events });
    if (this.frames.length > 1) return;
    if (this.top.beats.length === 0) this.top.depth = this.depthNow();
    this.write(0);
  }

  /** Puts a beat in the place of one that no line has told yet; or else after all that has been told. */
  revise(earlier: Beat, beat: Beat): void {
    const place = this.top.beats.lastIndexOf(earlier);
    if (place < 0) this.add(beat);
    else this.top.beats[place] = beat;
  }

  private get top(): Frame {
    return this.frames[this.frames.length - 1];
  }

  /** Outside any deed, a line goes on while it is about one creature, or says the same of several. */
  private goesOn(beat: Beat): boolean {
    const { beats, depth } = this.top;
    const last = beats.at(-1);
    if (last === undefined || depth !== this.depthNow() || beat.type === "move") return false;
    if (last.type === "initiative" || beat.type === "initiative") return last.type === beat.type;
    if ("plural" in last && "plural" in beat && beat.plural !== undefined && last.plural === beat.plural) return true;
    return beat.who !== undefined && beats.every(({ who }) => who === beat.who);
  }

  private claim({ events }: { events: number[] }): void {
    for (const event of this.waiting) events.push(event);
    this.waiting = [];
  }

  /** Makes a line of what a frame holds. The deeds around it come first, as far as they have got. The next line is about `next`. */
  private write(level: number, isInterrupted = false, next?: string): void {
    const frame = this.frames[level];
    const { deed, falls } = frame;
    const beats = worthTelling(deed, frame.beats);
    const opening = frame.hasLine || deed?.isHidden ? undefined : deed;
    const mustOpen = opening !== undefined && (isInterrupted || (deed?.manner !== "trait" && frame.beats.length > 0));
    const isTold = mustOpen || beats.some(({ type }) => type !== "aim");
    frame.beats = [];
    if (!isTold && level === 0) for (const event of frame.events.splice(0)) this.lines.at(-1)?.events.push(event);
    if (!isTold && falls.length === 0) return;

    if (level > 1 && !isInterrupted) for (let outer = 1; outer < level; outer++) this.write(outer, true);
    const around = this.frames.slice(1, level).filter((outer) => outer.hasLine && !outer.deed?.isHidden);
    const depth = this.frames[Math.min(level, 1)].depth + around.length;
    const isOfNext =
      deed?.actor === next || [...beats, ...falls.map((fall) => fall.beats[0])].some(({ who }) => who === next);
    const tableau =
      (isInterrupted ? frame.interruptedAt : undefined) ?? this.taker?.take(frame.type, isOfNext ? undefined : next);
    frame.interruptedAt = undefined;
    if (isTold) {
      const type = beats.some((beat) => beat.type === "kill") ? "kill" : frame.type;
      this.lines.push({ type, depth, opening, deed, beats, events: frame.events, tableau });
      frame.events = [];
      frame.hasLine = true;
    }
    for (const fall of falls.splice(0)) this.lines.push({ ...fall, depth, tableau });
  }
}

/** An ability that attacks or speaks several times has a line for each. Whoever is healed must have fallen first. */
function beginsLine({ deed, leads, falls }: Frame, { type, who }: Beat): boolean {
  return (
    (leads.has(type) && deed?.manner !== "attack") ||
    (type === "heal" && falls.some((fall) => fall.beats[0].who === who))
  );
}

export function isNoDamage(beat: Beat): boolean {
  return beat.type === "harm" && beat.amount === 0 && beat.words === undefined;
}

/** Beside a miss, a death or a hold, to add that the same creature "takes no damage" would only puzzle. */
function saysEnough(beat: Beat | undefined, who: string | undefined): boolean {
  if (beat === undefined || beat.who !== who) return false;
  return beat.type === "attack" ? !beat.isHit : beat.type === "kill" || "words" in beat;
}

/** All that is left out of a hidden ability. What it does to creatures is still told, or their hit points would not add up. */
const WORKINGS: readonly Beat["type"][] = ["aim", "attack", "roll", "change", "choice", "nothing"];

/** Beside any of these, what the actor spends or counts of its own stats is a detail. */
const OUTCOMES: readonly Beat["type"][] = ["attack", "harm", "heal", "kill", "status"];

function worthTelling(deed: Deed | undefined, all: readonly Beat[]): Beat[] {
  // A game without initiative gives everyone 0.
  if (all.every((beat) => beat.type === "initiative" && beat.amount === 0)) return [];
  const isOwn = ({ who }: Beat): boolean => who !== undefined && who === deed?.actor;
  const isUsed = deed?.manner === "used" && !deed.isHidden;
  const isSaid = all.some(({ type }) => type === "say");
  const beats = all.filter((beat, place) => {
    if (isNoDamage(beat) && [all[place - 1], all[place + 1]].some((other) => saysEnough(other, beat.who))) return false;
    if (beat.type === "heal") return beat.amount > 0 || isUsed;
    if (beat.type === "dying") return all[place + 1]?.type !== "kill" && all[place + 1]?.type !== "dying";
    if (deed?.isHidden) return !WORKINGS.includes(beat.type) && !isNoDamage(beat);
    if (beat.type === "roll" && beat.purpose !== undefined) return !isSaid;
    if (beat.type === "choice") return !all.some((other) => other.type === "attack" && other.means === beat.option);
    return beat.type !== "change" || (beat.rank !== "hidden" && !isSaid);
  });
  const hasOutcome = beats.some((beat) => OUTCOMES.includes(beat.type) || (beat.type === "change" && !isOwn(beat)));
  const isBookkeeping = !isUsed && beats.every((beat) => beat.type === "change" && beat.rank === "reset");
  return beats.filter((beat) => beat.type !== "change" || !isOwn(beat) || !(hasOutcome || isBookkeeping));
}

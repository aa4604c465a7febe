/** The names that hold all over a scenario, and what each stands for. */

import { keeps } from "../../engine/compile/base-foe.js";
import { reservedAs } from "../../engine/compile/rule-compiler.js";
import type { Runtime } from "../../engine/play/runtime.js";
import type { System } from "../../engine/system.js";
import type { Checks } from "../../schema/checks.js";
import { getOrMake } from "../../schema/collections.js";
import { DEFENCES, type DefenceSpec, EVENTS, type StatusSpec } from "../../schema/effects.js";
import { findKeyword, foldName, hint, indexOfName, type Place, quoted, unknownAmong } from "../../schema/messages.js";
import { GROUP_WORDS, ONES, PLURALS, wordOf } from "./expanded.js";
import {
  type CarriedName,
  type Defences,
  type FoeKind,
  givesOf,
  type Meaning,
  type OwnEvent,
  type PartyEntry,
  type Refused,
  type ResolvedDeck,
  type ResolvedGroup,
  type ResolvedRules,
  type ResolvedStatus,
  refused,
  type Supply,
  type Trait,
  type ZoneName,
} from "./form.js";
import type { StatTable } from "./stat-table.js";
import { MODIFIER } from "./stat-table.js";

export const CONDITIONS = ["alive", "fallen", "infected"] as const;
export const EVENT_READINGS = ["harm", "natural"] as const;

/** A stat, a supply, or a name from `let` or `with` may be called so too, and is then what the name means. */
export const EXPOSURE = "exposure";

const OWN_EXPOSURE =
  "this stat is the scenario's own, and foes do not pick by it. For the exposure that they do pick by, remove it: that needs no declaring. Otherwise, rename it.";

/** Gives what a name would be taken for, if anything. */
type ClashTest = (name: string) => string | undefined;

/** The scenario whose rules are resolved, as its plan is being built. */
export interface Declarations {
  readonly system: System;
  readonly runtime: Runtime;
  readonly checks: Checks;
  readonly stats: StatTable;
}

class ByName<T extends { name: string }> {
  private readonly byName: Map<string, T>;

  /** Of two with one name, the first is found. A misspelt name may also have been meant for one that a kit has `offered`. */
  constructor(
    readonly all: readonly T[],
    private readonly offered: readonly string[] = [],
  ) {
    this.byName = new Map(all.map((each) => [foldName(each.name), each] as const).reverse());
  }

  get names(): string[] {
    return this.all.map(({ name }) => name);
  }

  find(name: string): T | undefined {
    return this.byName.get(foldName(name));
  }

  /** `others` could have stood in its place. */
  lookUp(noun: string, name: string, place: Place, others: readonly string[] = [], note = ""): T | Refused {
    return (
      this.find(name) ??
      refused(place, () => unknownAmong(noun, name, [...others, ...this.names, ...this.offered]) + note)
    );
  }
}

export function collision(noun: string, name: string, clash: string): string {
  return `the ${noun} ${quoted(name)} collides with ${clash}. Rename ${clash === "a supply" || clash === "a stat" ? "one of them" : "it"}.`;
}

export class NameTable {
  readonly supplies: ByName<Supply>;
  readonly statuses: ByName<ResolvedStatus>;
  readonly events: ByName<OwnEvent>;
  /** The statuses that something gives, in the order in which that was met. */
  readonly given = new Set<ResolvedStatus>();
  readonly kinds: ByName<FoeKind>;
  readonly decks: ByName<ResolvedDeck>;
  readonly system: System;
  readonly runtime: Runtime;
  readonly checks: Checks;
  readonly stats: StatTable;
  /** Those of the party alone. */
  private readonly entries: ByName<PartyEntry>;
  private readonly tags = new Map<string, number>();

  constructor(declared: Declarations, entries: ResolvedRules["entries"], kinds: readonly FoeKind[]) {
    const { system, runtime, checks, stats } = declared;
    [this.system, this.runtime, this.checks, this.stats] = [system, runtime, checks, stats];
    const { party, decks = [], statuses = new Map() } = runtime.spec;
    const supplies = [...runtime.spec.supplies.keys()];
    this.supplies = new ByName(supplies.map((name, index) => ({ type: "supply", index, name })));
    this.kinds = new ByName(kinds, checks.offered.foes);
    this.entries = new ByName(party.flatMap((spec) => entries.get(spec) ?? []));
    this.decks = new ByName(
      [...decks].map(([name], index) => ({ type: "deck", index, name, cards: [] })),
      checks.offered.decks,
    );
    this.statuses = new ByName(declareStatuses(statuses, checks), checks.offered.statuses);
    // Events that carry one name share it, so that an ability may hear them all.
    const events = [...(runtime.spec.events ?? [])];
    const carried = new ByName(
      events.flatMap(([, names]) => names.map((name) => ({ type: "carried" as const, name }))),
    );
    this.events = new ByName(
      events.map(([name, names]) => ({
        type: "event",
        name,
        carries: [...new Set(names.map((each) => carried.find(each) as CarriedName))],
      })),
    );
  }

  get ofCreatures(): string[] {
    const readings = [...Object.keys(this.system.readings), ...CONDITIONS, EXPOSURE, "distance"];
    return [...this.stats.names, ...this.statuses.names, ...readings];
  }

  trait(name: string): Trait | undefined {
    const { stats, system } = this;
    const index = stats.indexOf(name);
    if (index >= 0)
      return {
        type: "stat",
        index,
        name: stats.names[index],
        label: stats.labels[index],
        adjective: stats.adjectives[index],
      };
    const status = this.statuses.find(name);
    if (status !== undefined) return status;
    if (foldName(name) === EXPOSURE) return { type: "exposure", name: EXPOSURE };
    const reading = findKeyword(name, system.readings);
    if (reading !== undefined) return { type: "system", reading: system.readings[reading] };
    const state = findKeyword(name, CONDITIONS);
    if (state !== undefined) return { type: "state", state };
    return foldName(name) === "distance" ? { type: "distance", hasMap: this.runtime.zones.isInPlay } : undefined;
  }

  /** `others` could have stood in its place. */
  zone(name: string, place: Place, others: readonly string[] = []): ZoneName | Refused {
    const zones = this.runtime.zones.names;
    const id = indexOfName(name, zones);
    const known = [...others, ...zones];
    const why = (): string =>
      `no map has a zone called ${quoted(name)}. ${known.length === 0 ? "Give a fight one, as in map: [Porch, Yard]." : hint(name, known)}`;
    return id < 0 ? refused(place, why) : { type: "zone", id, name: zones[id] };
  }

  /** Of a creature other than the holder, where a name can mean nothing else. */
  othersTrait(name: string, place: Place): Trait | Refused {
    return this.trait(name) ?? refused(place, () => unknownAmong("stat or reading", name, this.ofCreatures));
  }

  /** `is(NAME)`: a foe, or what `dead(NAME)` would find. */
  identity(name: string, place: Place): Trait | Refused {
    const { directory } = this.runtime.side;
    const [kind, members] = [this.kinds.find(name), directory.members(name)];
    if (kind || members) return { type: "identity", name, kind, members: members ?? [] };
    return this.kinds.lookUp("foe, member or ally", name, place, directory.names()) as Refused;
  }

  isCreatureName(name: string): boolean {
    return (this.kinds.find(name) ?? this.entries.find(name)) !== undefined;
  }

  /** Notes that a status is given, by something that a run could meet if `isMet`. */
  give(name: string, place: Place, isMet: () => boolean): ResolvedStatus | Refused {
    const status = this.statuses.lookUp("status", name, place, [], " (A status is declared under statuses.)");
    if (status.type === "refused") return status;
    status.meetings.push(isMet);
    this.given.add(status);
    return status;
  }

  event(name: string, place: Place): OwnEvent | Refused {
    const why = (): string =>
      `signal runs an event of the scenario's own, and ${quoted(name)} is not one. ${hint(name, this.events.names)} (Such an event is declared under events.)`;
    return this.events.find(name) ?? refused(place, why);
  }

  /** Whom a word or a name finds. `inTo` says whether `self` and the singular words could stand there. */
  group(name: string, place: Place, inTo = false): ResolvedGroup | Refused {
    const written = wordOf(name);
    const word = GROUP_WORDS.find((each) => each === written || each === PLURALS[written as keyof typeof PLURALS]);
    if (word !== undefined && (inTo || word === written)) return { type: "word", word };
    const [kind, entry] = [this.kinds.find(name), this.entries.find(name)];
    if (kind && entry)
      return refused(place, () => `${quoted(name)} is the name of both a foe and a member. Rename one.`);
    const why = (): string => {
      if (inTo && foldName(name) === "target")
        return "an effect without to keeps the target that it has. Remove to: target.";
      const words = [...(inTo ? ["self", ...ONES, ...Object.keys(PLURALS)] : []), ...GROUP_WORDS];
      const advice = word ? `Write ${word}.` : hint(name, [...words, ...this.entries.names, ...this.kinds.names]);
      return `${quoted(name)} is not a ${inTo ? "" : "plural "}word for whom to find, a foe or an entry of the party. ${advice}`;
    };
    return entry ?? kind ?? refused(place, why);
  }

  /** A name that the party and allies share means the party's. */
  dead(name: string, place: Place): Meaning {
    const { directory } = this.runtime.side;
    const named = directory.members(name);
    if (named === undefined) return refused(place, () => unknownAmong("member or ally", name, directory.names()));
    const members = named.filter(({ inParty }) => inParty);
    const areAllies = members.length === 0 && this.entries.find(name) === undefined;
    return { type: "dead", members: areAllies ? named : members, areAllies };
  }

  /** Numbers a word that `by(…)` asks for. */
  tag(word: string): number {
    return getOrMake(this.tags, foldName(word), () => this.tags.size);
  }

  tagsOf(words: readonly string[]): number[] {
    return words.flatMap((word) => this.tags.get(foldName(word)) ?? []);
  }

  /** What a name that the scenario makes up would be taken for. */
  clashOf(name: string, isStat = false): string | undefined {
    if (this.supplies.find(name) !== undefined) return "a supply";
    const stat = isStat ? -1 : this.stats.indexOf(name);
    if (stat >= 0 && stat < this.stats.declared) return "a stat";
    return reservedAs(name) ?? this.builtInAs(name);
  }

  /** Of all that is declared at the top. It is for a scenario that brings rules of its own. */
  refuseCollisions(): void {
    const { checks } = this;
    const { supplies, stats, statuses, events, rules } = this.runtime.spec;
    const refuse = (owner: ReadonlyMap<string, unknown> | undefined, noun: string, clashOf: ClashTest): void => {
      for (const name of owner?.keys() ?? []) {
        const clash = clashOf(name);
        if (clash) checks.refuse(owner as object, name, collision(noun, name, clash));
      }
    };
    const asKeyword: ClashTest = (name) => reservedAs(name) ?? this.builtInAs(name);
    refuse(supplies, "supply", (name) =>
      this.stats.indexOf(name) === MODIFIER ? "a stat that every creature has" : this.builtInAs(name),
    );
    refuse(stats, "stat", (name) => this.clashOf(name, true));
    refuse(rules.turn, "name", (name) => (foldName(name) === "nothing" ? "a word of takes" : asKeyword(name)));
    refuse(statuses, "status", asKeyword);
    refuse(events, "event", (name) => findKeyword(name, EVENTS) && "an event that is built in");
    for (const carried of events?.values() ?? [])
      for (const [i, name] of carried.entries()) {
        const clash = this.clashOf(name);
        if (clash) checks.refuse(carried, i, collision("name", name, clash));
      }
    for (const status of this.statuses.all) this.refuseShadowed(status);
    for (const name of stats?.keys() ?? [])
      if (foldName(name) === EXPOSURE) checks.warn(stats as object, name, OWN_EXPOSURE);
  }

  /**
   * In an expression, a stat or a supply wins its name from a status. That is meant if the status sets that stat. And an
   * included file cannot know which names a scenario has.
   */
  private refuseShadowed({ name, place, spec }: ResolvedStatus): void {
    const clash = this.stats.indexOf(name) >= 0 ? "a stat" : this.supplies.find(name) && "a supply";
    const isMeant = indexOfName(name, [...(spec.sets?.keys() ?? [])]) >= 0;
    if (clash && !isMeant && this.checks.isOwn(place))
      this.checks.idleRules.push({ place, message: collision("status", name, clash) });
  }

  private builtInAs(name: string): string | undefined {
    const { system } = this;
    if (findKeyword(name, system.readings) !== undefined) return `a reading of system ${system.id}`;
    return (findKeyword(name, CONDITIONS) ?? findKeyword(name, EVENT_READINGS)) && "a reading of abilities";
  }
}

/** A status with its names alone. The rest is resolved only if something gives it, so an unused one costs nothing. */
function declareStatuses(specs: ReadonlyMap<string, StatusSpec>, checks: Checks): ResolvedStatus[] {
  return [...specs].map(([name, spec]) => ({
    type: "status",
    name,
    place: checks.placeOf(specs, name),
    spec,
    values: [...(spec.with ?? [])].map(([name, { term }], index) => ({
      type: "status value",
      name,
      index,
      gives: givesOf(term),
    })),
    usualValues: [],
    durations: [],
    adds: [],
    sets: [],
    defences: defencesIn([spec], checks),
    statsNamed: new Set(),
    bearers: [],
    meetings: [],
  }));
}

export function defencesIn(
  specs: readonly (DefenceSpec & { without?: readonly string[] })[],
  checks: Checks,
): Defences {
  return DEFENCES.flatMap((key) =>
    specs.flatMap(({ [key]: entries = [] }, from) =>
      entries.flatMap((entry, i) => {
        if (!keeps(specs, from, entry)) return [];
        const [word, exceptions] = entry.split(/ +unless +/i);
        return { key, word, unless: exceptions?.split(/ +or +/i) ?? [], place: checks.placeOf(entries, i) };
      }),
    ),
  );
}

/** The names that hold all over a scenario, and what each stands for. */
import { reservedAs } from "../../engine/compile/rule-compiler.js";
import type { Directory } from "../../engine/play/directory.js";
import type { ScenarioSpec } from "../../engine/scenario-fields.js";
import type { System } from "../../engine/system.js";
import type { Checks, DefiningKey, Key, Offered } from "../../schema/checks.js";
import { EVENTS } from "../../schema/effects.js";
import { findKeyword, foldName, hint, indexOfName, isOwnPlace, type Place, quoted } from "../../schema/messages.js";
import { GROUP_WORDS, ONES, PLURALS, wordOf } from "./expanded.js";
import {
  type CarriedName,
  type FoeKind,
  type Meaning,
  type OwnEvent,
  type PartyEntry,
  type Refused,
  type ResolvedDeck,
  type ResolvedGroup,
  type ResolvedStatus,
  refused,
  type Supply,
  type Trait,
  type ZoneName,
} from "./form.js";
import type { StatTable } from "./stat-table.js";

export const CONDITIONS = ["alive", "fallen", "infected"] as const;
export const EVENT_READINGS = ["harm", "natural"] as const;

/** A stat, a supply, or a name from `let` or `with` may be called so too, and is then what the name means. */
export const EXPOSURE = "exposure";

export interface Declarations {
  readonly system: System;
  readonly spec: ScenarioSpec;
  readonly directory: Directory;
  readonly stats: StatTable;
  readonly entries: readonly PartyEntry[];
  readonly kinds: readonly FoeKind[];
  /** The names of the zones of all its maps, by `Zone.id`. */
  readonly zones: readonly string[];
}

class ByName<T extends { name: string }> {
  private readonly byName: Map<string, T>;

  /** Of two with one name, the first is found. */
  constructor(readonly all: readonly T[]) {
    this.byName = new Map(all.map((each) => [foldName(each.name), each] as const).reverse());
  }

  get names(): string[] {
    return this.all.map(({ name }) => name);
  }

  find(name: string): T | undefined {
    return this.byName.get(foldName(name));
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
  private readonly kinds: ByName<FoeKind>;
  private readonly entries: ByName<PartyEntry>;
  private readonly decks: ByName<ResolvedDeck>;
  private readonly tags = new Map<string, number>();

  constructor(
    readonly declared: Declarations,
    decks: readonly ResolvedDeck[],
    statuses: readonly ResolvedStatus[],
    private readonly offered: Offered,
  ) {
    const supplies = [...declared.spec.supplies.keys()];
    this.supplies = new ByName(supplies.map((name, index) => ({ type: "supply", index, name })));
    this.kinds = new ByName(declared.kinds);
    this.entries = new ByName(declared.entries);
    this.decks = new ByName(decks);
    this.statuses = new ByName(statuses);
    // Events that carry one name share it, so that an ability may hear them all.
    const events = [...(declared.spec.events ?? [])];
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
    const { stats, system } = this.declared;
    return [
      ...stats.names,
      ...this.statuses.names,
      ...Object.keys(system.readings),
      ...CONDITIONS,
      EXPOSURE,
      "distance",
    ];
  }

  trait(name: string): Trait | undefined {
    const { stats, system } = this.declared;
    const index = stats.indexOf(name);
    if (index >= 0) return { type: "stat", index, name: stats.names[index] };
    const status = this.statuses.find(name);
    if (status !== undefined) return status;
    if (foldName(name) === EXPOSURE) return { type: "exposure", name: EXPOSURE };
    const reading = findKeyword(name, system.readings);
    if (reading !== undefined) return { type: "system", reading: system.readings[reading] };
    const state = findKeyword(name, CONDITIONS) as (typeof CONDITIONS)[number] | undefined;
    if (state !== undefined) return { type: "state", state };
    return foldName(name) === "distance" ? { type: "distance", hasMap: this.declared.zones.length > 0 } : undefined;
  }

  /** `others` could have stood in its place. */
  zone(name: string, place: Place, others: readonly string[] = []): ZoneName | Refused {
    const { zones } = this.declared;
    const id = indexOfName(name, zones);
    const known = [...others, ...zones];
    const why = (): string =>
      `no map has a zone called ${quoted(name)}. ${known.length === 0 ? "Give a fight one, as in map: [Porch, Yard]." : hint(name, known)}`;
    return id < 0 ? refused(place, why) : { type: "zone", id, name: zones[id] };
  }

  /** Of a creature other than the holder, where a name can mean nothing else. */
  othersTrait(name: string, place: Place): Trait | Refused {
    const why = (): string => `unknown stat or reading ${quoted(name)}. ${hint(name, this.ofCreatures)}`;
    return this.trait(name) ?? refused(place, why);
  }

  /** `is(NAME)`: a foe, or what `dead(NAME)` would find. */
  identity(name: string, place: Place): Trait | Refused {
    const { directory } = this.declared;
    const [kind, members] = [this.kinds.find(name), directory.members(name)];
    const why = (): string =>
      `unknown foe, member or ally ${quoted(name)}. ${this.hint(name, [...directory.names(), ...this.kinds.names], "foes")}`;
    return kind || members ? { type: "identity", name, kind, members: members ?? [] } : refused(place, why);
  }

  /** A misspelt name may also have been meant for one that a kit offers. */
  hint(name: string, known: readonly string[], section: DefiningKey): string {
    return hint(name, [...known, ...(this.offered[section] ?? [])]);
  }

  isCreatureName(name: string): boolean {
    return (this.kinds.find(name) ?? this.entries.find(name)) !== undefined;
  }

  /** Notes that a status is given, by something that a run could meet if `isMet`. */
  give(name: string, place: Place, isMet: () => boolean): ResolvedStatus | Refused {
    const status = this.statuses.find(name);
    const why = (): string =>
      `unknown status ${quoted(name)}. ${this.hint(name, this.statuses.names, "statuses")} (A status is declared under statuses.)`;
    if (status === undefined) return refused(place, why);
    status.meetings.push(isMet);
    this.given.add(status);
    return status;
  }

  event(name: string, place: Place): OwnEvent | Refused {
    const why = (): string =>
      `signal runs an event of the scenario's own, and ${quoted(name)} is not one. ${hint(name, this.events.names)} (Such an event is declared under events.)`;
    return this.events.find(name) ?? refused(place, why);
  }

  /** `states` could have stood in its place. */
  kind(name: string, place: Place, states: readonly string[] = []): FoeKind | Refused {
    const noun = states.length > 0 ? "state or foe" : "foe";
    const why = (): string =>
      `unknown ${noun} ${quoted(name)}. ${this.hint(name, [...states, ...this.kinds.names], "foes")}`;
    return this.kinds.find(name) ?? refused(place, why);
  }

  deck(name: string, place: Place): ResolvedDeck | Refused {
    const why = (): string => `unknown deck ${quoted(name)}. ${this.hint(name, this.decks.names, "decks")}`;
    return this.decks.find(name) ?? refused(place, why);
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
    const { directory, spec } = this.declared;
    const named = directory.members(name);
    if (named === undefined)
      return refused(place, () => `unknown member or ally ${quoted(name)}. ${hint(name, directory.names())}`);
    const members = named.filter(({ inParty }) => inParty);
    const areAllies = members.length === 0 && !spec.party.some((entry) => foldName(entry.name) === foldName(name));
    return { type: "dead", members: areAllies ? named : members, areAllies };
  }

  /** Numbers a word that `by(…)` asks for. */
  tag(word: string): number {
    const tag = this.tags.get(foldName(word)) ?? this.tags.size;
    this.tags.set(foldName(word), tag);
    return tag;
  }

  tagsOf(words: readonly string[]): number[] {
    return words.flatMap((word) => this.tags.get(foldName(word)) ?? []);
  }

  /** What a name that the scenario makes up would be taken for. */
  clashOf(name: string, isStat = false): string | undefined {
    if (this.supplies.find(name) !== undefined) return "a supply";
    const { stats } = this.declared;
    if (!isStat && stats.indexOf(name) >= 0 && stats.indexOf(name) < stats.declared) return "a stat";
    return reservedAs(name) ?? this.builtInAs(name);
  }

  /** Of all that is declared at the top. It is for a scenario that brings rules of its own. */
  refuseCollisions(checks: Checks): void {
    const { supplies, stats } = this.declared.spec;
    for (const name of supplies.keys()) {
      const clash = this.declared.stats.indexOf(name) === 0 ? "a stat that every creature has" : this.builtInAs(name);
      if (clash !== undefined) checks.refuse(supplies, name, collision("supply", name, clash));
    }
    for (const name of stats?.keys() ?? []) {
      const clash = this.clashOf(name, true);
      if (clash !== undefined) checks.refuse(stats as object, name, collision("stat", name, clash));
      if (foldName(name) === EXPOSURE) {
        const message = `this stat is the scenario's own, and foes do not pick by it. For the exposure that they do pick by, remove it: that needs no declaring. Otherwise, rename it.`;
        checks.warn(stats as object, name, message);
      }
    }
    const { statuses, events, rules } = this.declared.spec;
    const refuse = (owner: object | undefined, key: Key, noun: string, name: string, clash?: string | false): void => {
      if (clash) checks.refuse(owner as object, key, collision(noun, name, clash));
    };
    for (const name of rules.turn?.keys() ?? []) {
      const isWord = foldName(name) === "nothing";
      refuse(rules.turn, name, "name", name, isWord ? "a word of takes" : (reservedAs(name) ?? this.builtInAs(name)));
    }
    for (const status of this.statuses.all) {
      refuse(statuses, status.name, "status", status.name, reservedAs(status.name) ?? this.builtInAs(status.name));
      this.refuseShadowed(status, checks);
    }
    for (const [name, carried] of events ?? []) {
      refuse(events, name, "event", name, findKeyword(name, EVENTS) !== undefined && "an event that is built in");
      for (const [i, each] of carried.entries()) refuse(carried, i, "name", each, this.clashOf(each));
    }
  }

  /**
   * In an expression, a stat or a supply wins its name from a status. That is meant if the status sets that stat. And an
   * included file cannot know which names a scenario has.
   */
  private refuseShadowed({ name, place, spec }: ResolvedStatus, checks: Checks): void {
    const clash = this.declared.stats.indexOf(name) >= 0 ? "a stat" : this.supplies.find(name) && "a supply";
    const isMeant = indexOfName(name, [...(spec.sets?.keys() ?? [])]) >= 0;
    if (clash && !isMeant && isOwnPlace(place, checks.placeOf(this.declared.spec)))
      checks.idleRules.push({ place, message: collision("status", name, clash) });
  }

  private builtInAs(name: string): string | undefined {
    const { system } = this.declared;
    if (findKeyword(name, system.readings) !== undefined) return `a reading of system ${system.id}`;
    return (findKeyword(name, CONDITIONS) ?? findKeyword(name, EVENT_READINGS)) && "a reading of abilities";
  }
}

/** Maps, ranges and ways of moving in words: for a handout, and for `validate`. */

import type { MovementSpec, ZoneSpec } from "../../schema/maps.js";
import { findKeyword, foldName, indexOfName } from "../../schema/names.js";
import type { Compiler } from "../compile/compiler.js";
import { sideWordOf } from "../compile/maps.js";
import { RULE_COMPILER } from "../compile/setup.js";
import { type FightTactics, laidOver, writtenTacticsOf } from "../compile/tactics.js";
import type { HarmSource } from "../play/gear.js";
import { ANY_RANGE } from "../play/zone-map.js";
import type { ScenarioSpec } from "../scenario-fields.js";
import type { FightValues } from "../steps/fight-keys.js";
import type { Sheet, System } from "../system.js";
import { changedAim, playsAsWritten, wayOfPlaying } from "./aiming.js";
import {
  block,
  capitalised,
  counted,
  type Fact,
  type FactBlock,
  fact,
  inARow,
  numeral,
  paragraph,
  present,
  type Some,
} from "./facts.js";
import { inPlayOf } from "./survey.js";

const WAYS: Readonly<Record<string, { clause: string; label: string; rule: string }>> = {
  close: {
    clause: "closes in",
    label: "Closing in",
    rule: "A creature does this unless its tactics say otherwise. Before each action, if it has an attack that it could make but no enemy in range of any, it heads for the nearest enemy. It moves as often as it can, and stops as soon as it has one in range.",
  },
  hold: { clause: "holds its ground", label: "Holding its ground", rule: "It does not move of its own accord." },
  away: {
    clause: "keeps its distance",
    label: "Keeping its distance",
    rule: "It closes in as others do. After its actions it makes one more move, if it can: to the zone within one move that is farthest from the nearest enemy, but leaves one in its range. On a tie it stays.",
  },
};

const HEADING = fact(
  "Heading for a zone or a creature",
  "It moves there before any action, and then stays. Of creatures that tie it takes the nearest. On a map without that zone, it closes in.",
);

export class MapWords {
  private readonly inPlay = inPlayOf(this.system, this.compiler);

  constructor(
    private readonly system: System,
    private readonly compiler: Compiler,
  ) {}

  /** "range 2". False in a scenario without a map. */
  readonly rangeOf = ({ range, writtenRange }: HarmSource): string | false => {
    if (!this.inPlay.hasMap) return false;
    if (writtenRange !== null) return `range (${this.compiler.setup[RULE_COMPILER].say(writtenRange)})`;
    return range === ANY_RANGE ? "any range" : `range ${numeral(range)}`;
  };

  /** A clause on where a creature goes. False in a scenario without a map. */
  wayOf(move: MovementSpec | undefined): string | false {
    if (!this.inPlay.hasMap) return false;
    const { toward = "close", lowest, highest } = move ?? {};
    if (Object.hasOwn(WAYS, toward)) return WAYS[toward].clause;
    const key = lowest ?? highest;
    const zones = this.compiler.runtime.zones.names;
    if (key === undefined && indexOfName(toward, zones) >= 0) return `heads for ${zones[indexOfName(toward, zones)]}`;
    const whom = ONE_OF[findKeyword(toward, ONE_OF) ?? ""] ?? toward;
    const isByDistance = lowest?.term.type === "reading" && lowest.term.name === "distance";
    if (key === undefined || isByDistance) return `heads for the nearest ${whom}`;
    const measure = this.compiler.setup[RULE_COMPILER].sayOfCandidate(key);
    return `heads for the ${whom} for whom ${measure} is ${lowest === undefined ? "highest" : "lowest"}`;
  }

  /** Where everyone starts in a fight, and any tactics of its own. Its zones are drawn. */
  ofFight({ map, start, tactics }: FightValues): Some<Fact> {
    const lines = (texts: string[]) => texts.map((text) => ({ text, parts: [] }));
    const changes = this.changesIn(tactics).map(([who, how]) => `${who}: ${how}`);
    return [
      map && fact("Start", `${capitalised(startsOf(map, start))}.`),
      changes.length > 0 && fact("Tactics here", "The odds take it that, in this fight:", lines(changes)),
    ];
  }

  /** The rules of maps that all systems share. */
  rules(): FactBlock[] {
    const { system, inPlay } = this;
    if (!inPlay.hasMap) return [];
    const { rules, stats } = inPlay.scenario;
    const across = rules.across ?? system.across;
    const fights = inPlay.stepsOf<FightValues>("fight");
    const zones = fights.flatMap(({ map }) => [...(map?.values() ?? [])]);
    const moves = [
      ...this.creatures().map(([, { move }]) => move),
      ...fights.flatMap(({ tactics }) => [...(tactics?.values() ?? [])].map(({ move }) => move)),
    ];
    const used = new Set(["close", ...moves.map((move) => move?.toward ?? "close")]);
    const declaresSpeed = indexOfName("speed", [...(stats?.keys() ?? [])]) >= 0;
    const usualSpeed = system.speedReading === "" ? "1" : `its ${system.readings[system.speedReading].noun}`;
    const facts = [
      paragraph("Zones", [
        "The distance between two creatures is the fewest links between their zones: 0 in the same one. Of zones that tie, take the one listed first.",
        fights.some(({ map }) => map === undefined) && "In a fight without zones, everyone is in reach of everyone.",
      ]),
      paragraph("Range", [
        "Only those within a range can be chosen, attacked or treated, and range 0 is one's own zone. With no enemy in range, an attack is not made and costs nothing.",
        !system.lacks.includes("attack") &&
          "The usual turn chooses among the weapons that reach an enemy, and then among the enemies in that one's range.",
        "Outside a fight, nothing is out of range.",
      ]),
      paragraph("Moving", [
        "Each move gives a creature as many steps as its speed, along a shortest way.",
        foldName(rules.move ?? "move") !== "move" && `It takes 1 ${rules.move}.`,
        !declaresSpeed && `A creature's speed is ${usualSpeed}, unless its block gives one.`,
        `Crossing a link takes ${counted(across, "step")}.`,
        across > 1 &&
          "Steps that fall short are kept while it heads over that link, and until then it is in the zone that it is leaving.",
        "Steps that are left on reaching its goal are lost. One that loses its turn's action loses its moves too.",
      ]),
      zones.some(({ room }) => room !== undefined) &&
        fact(
          "A full zone",
          `Only foes take up room. One that finds the next zone full waits${across > 1 ? " one step short of it" : ""}, and spends no move while it waits. One that would step on there waits off the field.`,
        ),
      zones.some(({ status }) => status !== undefined) &&
        fact("A zone's status", "It lasts while its bearer is in the zone. No rule removes it."),
      ...system.words.onMaps(inPlay),
      ...Object.entries(WAYS).map(([way, { label, rule }]) => used.has(way) && fact(label, rule)),
      [...used].some((way) => !Object.hasOwn(WAYS, way)) && HEADING,
    ];
    return [block("Zones, range and moving", facts)];
  }

  /** The tables for `validate`. */
  sheets(): Sheet[] {
    const { inPlay, compiler } = this;
    const fights = compiler.playable.filter(({ kind }) => kind === "fight");
    const rowsOf = (cells: (fight: FightValues) => string[][]): string[][] =>
      fights.flatMap(({ name, values }) => cells(values as FightValues).map((row) => [name, ...row]));
    const moving = inPlay.hasMap
      ? this.creatures().map(([name, tactics]) => [
          name,
          playsAsWritten(tactics) ? this.wayOf(tactics.move) || "" : wayOfPlaying(tactics),
        ])
      : [];
    return [
      { title: "Maps", columns: ["fight", "zone", "what it is"], rows: rowsOf(({ map }) => (map ? zonesOf(map) : [])) },
      {
        title: "Starts",
        columns: ["fight", "who starts where"],
        rows: rowsOf(({ map, start }) => (map ? [[startsOf(map, start)]] : [])),
      },
      { title: "Moving", columns: ["who", "way of moving"], rows: moving },
      {
        title: "Tactics for one fight",
        columns: ["fight", "who", "tactics"],
        rows: rowsOf(({ tactics }) => this.changesIn(tactics)),
      },
    ].filter(({ rows }) => rows.length > 0);
  }

  /** Each entry of the side and each foe that may appear, with its usual ways of moving and playing. */
  private creatures(): (readonly [name: string, tactics: Pick<Tactics, "move" | "play">])[] {
    const { runtime } = this.compiler;
    const { members, scenario } = this.inPlay;
    return [
      ...members.map(({ name, tactics }) => [name, laidOver(scenario.tactics, tactics)] as const),
      ...runtime.field.packsMet.map((pack) => [pack.breed.name, writtenTacticsOf(pack, runtime)] as const),
    ];
  }

  /** Only what the fight changes is said. A word comes before the names, which are laid over it. */
  private changesIn(tactics: FightTactics = new Map()): [who: string, how: string][] {
    const { system, inPlay } = this;
    const { scenario, members } = inPlay;
    const usuals = [scenario.tactics, ...members.map((member) => laidOver(scenario.tactics, member.tactics))];
    const entries = [...tactics].sort(
      ([a], [b]) => Number(sideWordOf(a) === undefined) - Number(sideWordOf(b) === undefined),
    );
    return entries.flatMap(([name, own]): [string, string][] => {
      const word = sideWordOf(name);
      const ofFoes = word === "foes" || (word === undefined && indexOfName(name, [...scenario.foes.keys()]) >= 0);
      const ofSystem = (ofFoes ? [] : usuals).flatMap((usual) => {
        const before = system.words.tactics(usual, inPlay);
        return system.words.tactics(laidOver(usual, own), inPlay).filter((clause) => !before.includes(clause));
      });
      const written = [...changedAim(own, ofFoes, system), ...new Set(ofSystem), own.move && this.wayOf(own.move)];
      const named = members.find((member) => word === undefined && indexOfName(name, [member.name]) >= 0);
      const usual = ofFoes ? undefined : ((named?.tactics as Tactics | undefined)?.play ?? scenario.tactics.play);
      const clauses = present([
        own.play && wayOfPlaying(own),
        ...(playsAsWritten({ play: own.play ?? usual }) ? written : []),
      ]);
      const who = word === undefined ? name : { party: "Each member", foes: "Each foe" }[word];
      return clauses.length === 0 ? [] : [[who, clauses.join("; ")]];
    });
  }
}

type Tactics = Partial<ScenarioSpec["tactics"]>;

const ONE_OF: Readonly<Record<string, string>> = {
  enemies: "enemy",
  friends: "friend",
  members: "member",
  foes: "foe",
};

/** A zone as its map spells it. */
function zoneCalled(name: string, map: ReadonlyMap<string, ZoneSpec>): string {
  const names = [...map.keys()];
  return names[indexOfName(name, names)];
}

function zonesOf(map: ReadonlyMap<string, ZoneSpec>): [name: string, what: string][] {
  const leadsTo = (from: string, to: string): boolean =>
    (map.get(from)?.next ?? []).some((name) => foldName(name) === foldName(to));
  return [...map].map(([name, { room, status }]) => {
    const neighbours = [...map.keys()].filter((other) => leadsTo(name, other) || leadsTo(other, name));
    const clauses = present([
      neighbours.length === 0 ? "the only zone" : `next to ${inARow(neighbours)}`,
      room !== undefined && (room === 0 ? "no foe can enter it" : `holds at most ${counted(room, "foe")}`),
      status !== undefined && `all in it have the status ${status}`,
    ]);
    return [name, clauses.join("; ")];
  });
}

/** "the party in Porch and the foes in Road, but Bo in Yard". */
function startsOf(map: ReadonlyMap<string, ZoneSpec>, start: ReadonlyMap<string, string> = new Map()): string {
  const zones = [...map.keys()];
  const usual = { party: zones[0], foes: zones[zones.length - 1] };
  const others: string[] = [];
  for (const [name, zone] of start) {
    const word = sideWordOf(name);
    if (word === undefined) others.push(`${name} in ${zoneCalled(zone, map)}`);
    else usual[word] = zoneCalled(zone, map);
  }
  return `the party in ${usual.party} and the foes in ${usual.foes}${others.length > 0 ? `, but ${inARow(others)}` : ""}`;
}

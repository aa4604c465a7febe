/** The contract between the engine and a rule system. */

import type { Spellings } from "../schema/messages.js";
import type { Fields, RecordShape, Written } from "../schema/shape.js";
import type { StepKind } from "./compile/compiler.js";
import type { CreatureRules } from "./compile/creature-factory.js";
import type { Setup } from "./compile/setup.js";
import type { Breed, Creature } from "./play/creature.js";
import type { Game } from "./play/game.js";
import type { Hooks, SystemReading } from "./play/hooks.js";
import type { Gauge, ReadableMetric } from "./record/metric.js";
import type { ScenarioSpec } from "./scenario-fields.js";
import type { RangeInWords, SystemWords } from "./script/narrator.js";

/** A table that `validate` shows. */
export interface Sheet {
  title: string;
  columns: string[];
  rows: (string | number)[][];
}

/** A legal new character. */
export interface Build {
  /** What its player chose, by what the choice is called. Those that the scenario never calls on are left out. */
  choices: Readonly<Record<string, string>>;
  /** The keys that make a member this character. */
  keys: Readonly<Record<string, Written>>;
  /** Shared only by builds that the rules prove to play every run of the scenario alike. */
  likeness: string;
}

/** `S` is its scenario, `G` its game, `M` one of the side, `F` a foe, and `B` a breed. */
export interface Rulebook<S extends ScenarioSpec, G extends Game, M extends Creature, F, B>
  extends CreatureRules<S, M, B> {
  /** What a scenario's `system` says. */
  id: string;
  title: string;
  credit: string;
  /** The commented scenario that `init` writes. */
  starter: string;
  /** Every top-level key: `scenarioFields`, and any of its own. */
  fields: Fields;
  steps: Readonly<Record<string, StepKind<G>>>;
  /** A foe for `arrive` to fill in. Foes are made as fights need more, and then reused. */
  newFoe(breed: B): F;
  /** Called once the party has been made. */
  newGame(scenario: S, setup: Setup, breeds: readonly B[]): G;
  hooks: Partial<Hooks<G, M, F, B>>;
  /** In a system with hit points, which is one with no `hurtMember`: one of the side falls at these, or fewer. */
  fallsAt?(scenario: S): number;
  /** Whether the hit points of the side never go below 0. */
  stopsAtZero?(scenario: S): boolean;
  /** Laid under the scenario's `foes`. */
  builtInFoes?: Readonly<Record<string, Written>>;
  /** What its built-in foes are, if their names only say which sort: "zombie". */
  builtInNoun?: string;
  /** Other ways in which its words are written. */
  spellings?: Spellings;
  metrics?: readonly ReadableMetric<G>[];
  gauges?: readonly Gauge<G>[];
  /** What expressions may read of a creature, by name. */
  readings?: Readonly<Record<string, SystemReading<M, F>>>;
  /** The one of those that a creature's `speed` is, where that is not 1. */
  speedReading?: string;
  /** Whether that reading is sure to stay 0, for one of the side or for a breed. */
  neverMoves?(who: M | B): boolean;
  /** The shared metrics and the events that its rules never give rise to. */
  lacks?: readonly string[];
  /** For `odds`: the equally likely faces of a die of this size, where they are not simply 1 to its size. */
  faces?(sides: number): readonly number[] | undefined;
  /** For `odds`: named numbers to reach. */
  difficulties?: Readonly<Record<string, number>>;
  /** The party, and the breeds that some fight lists, as the system understands them. */
  sheets?(game: G, breeds: readonly B[], rangeOf: RangeInWords): Sheet[];
  /** For a handout. */
  words?: Partial<SystemWords<S, G, M, B>>;
  /** For `rank`: every legal new character that could take a member's place. None if the game has no rule for it. */
  builds?(member: S["party"][number], scenario: S): Build[];
}

/** A rulebook with its defaults filled in. */
export interface System extends Required<Rulebook<ScenarioSpec, Game, Creature, Creature, Breed>> {
  hooks: Hooks<Game>;
  hasMachines: boolean;
  hasHitPoints: boolean;
  across: number;
  words: SystemWords<ScenarioSpec, Game, Creature, Breed>;
}

function nothing(): void {}

const DEFAULT_HOOKS: Hooks<Game> = {
  beginRun: nothing,
  enlist: nothing,
  beginFight: nothing,
  takeFlight: () => true,
  endFight: nothing,
  transform: nothing,
  makeWhole: nothing,
  carried: () => null,
  isSpent: () => false,
  healthOf: ({ hp, maxHp }) => (maxHp > 0 ? (100 * Math.max(0, hp)) / maxHp : 100),
  isMachine: () => false,
  injuriesOf: () => null,
  shelterOf: () => null,
  vigourOf: ({ hp }) => hp,
  strengthOf: () => 0,
  treat: nothing,
  recover: nothing,
  endDay: nothing,
};

const NO_WORDS: System["words"] = {
  member: () => ({ facts: [], tracks: [] }),
  foe: () => ({ facts: [], tracks: [] }),
  stores: () => [],
  tactics: () => [],
  foeTargets: { weakest: "the weakest target", strongest: "the strongest target" },
  memberTargets: { weakest: "the weakest foe", strongest: "the strongest foe" },
  primer: () => [],
  onMaps: () => [],
  rulesInPlay: () => ({}),
};

export function defineSystem<
  S extends ScenarioSpec,
  G extends Game,
  M extends Creature,
  F extends Creature,
  B extends Breed,
>(rulebook: Rulebook<S, G, M, F, B>): System {
  const defaults = { builtInFoes: {}, spellings: {}, metrics: [], gauges: [], difficulties: {}, faces: nothing };
  const forAbilities = { readings: {}, speedReading: "", neverMoves: () => false, lacks: [], adopt: nothing };
  const forStudies = { builtInNoun: "", sheets: () => [], builds: () => [] };
  const hooks = { ...DEFAULT_HOOKS, ...rulebook.hooks };
  const across = (rulebook.fields.rules.shape as RecordShape).fields.across.fallback;
  const forPlay = {
    hasMachines: rulebook.hooks.isMachine !== undefined,
    hasHitPoints: rulebook.hooks.hurtMember === undefined,
    across,
    fallsAt: () => 0,
    stopsAtZero: () => false,
  };
  const words = { ...NO_WORDS, ...rulebook.words };
  // The engine hands a system only what that system has made, so its own types can be forgotten here.
  return { ...defaults, ...forAbilities, ...forStudies, ...forPlay, ...rulebook, hooks, words } as unknown as System;
}

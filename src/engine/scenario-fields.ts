/** The keys that every system's scenarios share. */

import { creatureFields, topLevelFields, turnRule } from "../schema/effects.js";
import { acrossRule, movementKey, moveRule } from "../schema/maps.js";
import { measures } from "../schema/measures.js";
import { LIMITS } from "../schema/messages.js";
import {
  called,
  choice,
  condition,
  declarations,
  type Fields,
  flag,
  free,
  key,
  list,
  optional,
  percent,
  positive,
  record,
  required,
  ruling,
  type Shape,
  type Slip,
  section,
  sparse,
  steps,
  text,
  type Values,
  weight,
  whole,
} from "../schema/shape.js";
import { TARGETS, USUAL_EXPOSURE } from "./play/targeting.js";
import { PLAYS } from "./policy/policy.js";

export const sharedRules = {
  maxRounds: ruling(whole({ min: 1, max: LIMITS.rounds }), 100, "rounds after which an undecided fight is a stalemate"),
  turnDays: ruling(positive, 3, "days after which an infected member turns"),
  foeTargets: ruling(choice(["living", "standing"]), "living", "the members that foes may attack"),
  initiativePer: ruling(
    choice(["fight", "round"]),
    "fight",
    "whether initiative is rolled once, or anew in every round",
  ),
  turn: called("budget of a turn", turnRule),
  move: moveRule,
  across: acrossRule(1),
};

const PLAY_SLIPS: readonly Slip[] = [
  [
    /^(optim\w*|expert|smart|perfect|clever|skil\w*|learn\w*|good|ai)$/i,
    'there is no play "$&". For the best play that can be found, write play: best.',
  ],
  [
    /^(careless|novice|newcomer|beginner|naive|dumb|bad|worst)$/i,
    'there is no play "$&". For careless play, write play: random.',
  ],
  [
    /^(default|normal|usual|scripted|as.?written)$/i,
    'there is no play "$&". To go by the tactics, write play: written.',
  ],
];

const playKey = called(
  "way of playing",
  sparse(
    { ...choice(PLAYS), slips: PLAY_SLIPS },
    "how it makes its choices: written, random or best; written unless given",
  ),
);

export const sharedTactics = {
  target: called("choice of target", key(choice(TARGETS), "weakest", "which foe to attack")),
  priority: called(
    "foes to attack first",
    key(list(text), [], "names of foes to attack before any other, most wanted first"),
  ),
  slips: called(
    "chance of a slip",
    key(percent, 0, "the percent of turns on which a member picks its target at random"),
  ),
  move: { ...movementKey, fallback: "close", onMap: "listed" as const },
  play: playKey,
};

const foeTactics = sparse(
  record({
    target: called(
      "choice of target",
      sparse(choice(TARGETS), "whom of the side it attacks; its base's, or random, unless given"),
    ),
    priority: sparse(list(text), "names of those to attack before any other, most wanted first"),
    move: movementKey,
    play: playKey,
  }),
  "whom it attacks and where it goes; it takes its base's, key by key",
);

/** For whatever a foe may pick. Studies try it only where it is given. */
export const exposure = {
  ...sparse(weight, "its weight in a foe's random pick; at 0 it is picked only when nobody else can be"),
  fallback: USUAL_EXPOSURE,
};

/** Tactics that have no defaults, since others stand behind them. */
export function partialTactics<T extends Fields>(tactics: T): Shape<Partial<Values<T>>> {
  const own = Object.entries(tactics).map(([name, { shape, meaning, label, sparse }]) => [
    name,
    { ...optional(shape, meaning), label, sparse },
  ]);
  return { type: "record", fields: Object.fromEntries(own) };
}

export const memberLevel = sparse(whole({ min: 1 }), "the level at which it takes its base; 1 unless given");

/** The keys of any member or ally. */
export function memberFields<T extends Fields>(tactics: T) {
  return {
    name: required(text, "what it is called"),
    base: sparse(text, "one of the templates, whose keys are laid under these"),
    level: memberLevel,
    count: key(whole({ max: LIMITS.partySize }), 1, "how many alike"),
    tactics: key(partialTactics(tactics), {}, "its own tactics, which win over the side's key by key"),
    exposure,
    ...creatureFields,
  };
}

/** The keys that say how to study a scenario, and change nothing in a run. */
export const studyFields = {
  name: optional(text, "the title of reports; by default the file's name"),
  include: optional(list(text), "files and kits laid under this one: maps merge, lists and scalars replace"),
  onDemand: sparse(flag, "as in a kit, this file's foes, abilities, statuses and decks count only once they are named"),
  attribution: optional(declarations(text), "by source, a statement that reports and handouts print"),
  runs: key(whole({ min: 1, max: LIMITS.runs }), 1_000_000, "how many times to play the chain"),
  seed: key(text, "deadreckon", "any text or number: the same seed gives the same dice"),
  learningRuns: sparse(
    whole({ min: 1_000, max: LIMITS.runs }),
    "how many runs best play is learned from; unless given, as many as its size calls for",
  ),
  metric: sparse(text, "the metric that headlines, reports and studies go by; win_rate unless given"),
  templates: sparse(free, "ready-made members by name, each with what it gains by level, for a member's base"),
  variants: optional(free, "named sets of overrides, path: value, played on the same dice"),
  expect: optional(free, "bands that check holds the results to, such as win_rate: 60%..75%"),
  tolerance: optional(free, "how far check lets each metric move from its baseline"),
};

export function scenarioFields<R extends Fields, T extends Fields, M extends Fields, F extends Fields>(own: {
  rules: R;
  tactics: T;
  member: M;
  foe: F;
}) {
  return {
    system: required(text, "the rule system"),
    ...studyFields,
    params: optional(free, 'values that "$name" stands for, anywhere in the file'),
    rules: section(own.rules, "house rules"),
    tactics: section(own.tactics, "how the side fights, allies too"),
    supplies: key(declarations(whole({ max: LIMITS.amount })), {}, "counters of your own, and what each starts at"),
    ...topLevelFields,
    party: required(list(record(own.member)), "the members"),
    foes: key(
      declarations(record({ ...own.foe, tactics: foeTactics, ...creatureFields })),
      {},
      "new foes; a built-in's name changes that built-in",
    ),
    chain: required(steps, "the steps that a run plays, in order"),
    loseWhen: called("condition for losing", optional(condition, "a condition that loses the run")),
    measures,
  };
}

type NoFields = Record<never, never>;

/** A scenario as read, in any system. */
export type ScenarioSpec = Values<
  ReturnType<
    typeof scenarioFields<typeof sharedRules, typeof sharedTactics, ReturnType<typeof memberFields<NoFields>>, NoFields>
  >
>;
export type CreatureSpec = Values<typeof creatureFields>;
export type MemberSpec = ScenarioSpec["party"][number];

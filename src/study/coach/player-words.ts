/** A policy's names for options, steps and features, as a player would say them. What is hidden has no words. */
import { STAY } from "../../engine/policy/move-choice.js";
import { NOTHING, stepsSharing, USUAL_TURN_NAME } from "../../engine/policy/policy.js";
import type { Scenario } from "../../scenario/scenario.js";
import { counted, plural } from "../../schema/wording.js";
import { stepLabels } from "../simulate/explain.js";
import type { Habit } from "./habits.js";

/** The values of a feature from `value` up, or else from it down. */
export interface FeatureBound {
  isAtLeast: boolean;
  value: number;
}

type Wording = (threshold: FeatureBound, name: string, target: string) => string;

/** "at least 3 foes", or "no foes". */
function amount({ isAtLeast, value }: FeatureBound, one: string, many = plural(one)): string {
  if (!isAtLeast && value === 0) return `no ${many}`;
  return `${isAtLeast ? "at least" : "at most"} ${counted(value, one, many)}`;
}

function figureOf({ isAtLeast, value }: FeatureBound): string {
  return `${value} or ${isAtLeast ? "more" : "less"}`;
}

function inRounds({ isAtLeast, value }: FeatureBound): string {
  if (isAtLeast) return `from round ${value} on`;
  return value === 1 ? "in the first round" : `up to round ${value}`;
}

/** The plainest come first. A pattern's group is the name of something in the scenario. */
const WORDINGS: readonly [RegExp, Wording][] = [
  [/^own hit points$/, (t) => `at ${counted(t.value, "hit point")} or ${t.isAtLeast ? "more" : "fewer"}`],
  [/^foes on the field$/, (t) => `with ${amount(t, "foe")} on the field`],
  [/^round$/, inRounds],
  [/^target's hit points$/, (t, _, target) => `when ${target} has ${amount(t, "hit point")}`],
  [
    /^hit points less (?:harm|(?:event's|ability's) (.+))$/,
    ({ isAtLeast, value }, name = "damage", target) =>
      value === Number(isAtLeast)
        ? `when the ${name} would ${isAtLeast ? "not " : ""}bring ${target} down`
        : `when the ${name} would leave ${target} with ${isAtLeast ? "at least" : "at most"} ${counted(value, "hit point")}`,
  ],
  [/^harm$/, (t) => `when the damage is ${figureOf(t)}`],
  [/^number of (.+)$/, (t, foe) => `with ${amount(t, foe, `of the ${foe} kind`)} on the field`],
  [/^own status (.+)$/, (t, status) => `${t.isAtLeast ? "with" : "without"} the status ${status}`],
  [
    /^target's status (.+)$/,
    (t, status, target) => `when ${target} ${t.isAtLeast ? "has" : "lacks"} the status ${status}`,
  ],
  [
    /^lowest hit points of the members$/,
    (t) => `when ${t.isAtLeast ? "everyone" : "someone"} in the party has ${amount(t, "hit point")}`,
  ],
  [/^total hit points of the foes$/, (t) => `when the foes have ${amount(t, "hit point")} left in all`],
  [
    /^lowest hit points of the foes$/,
    (t) => `when ${t.isAtLeast ? "every" : "some"} foe has ${amount(t, "hit point")}`,
  ],
  [
    /^highest hit points of the foes$/,
    (t) => `when ${t.isAtLeast ? "some" : "every"} foe has ${amount(t, "hit point")}`,
  ],
  [/^members standing$/, (t) => `with ${amount(t, "member")} standing`],
  [/^foes to come$/, (t) => `with ${amount(t, "foe")} still to come`],
  [/^total fallen of the members$/, (t) => `with ${amount(t, "member")} down`],
  [
    /^distance to an enemy$/,
    (t) =>
      t.value === 0 && !t.isAtLeast ? "with a foe in your zone" : `when the nearest foe is ${amount(t, "zone")} away`,
  ],
  [/^foes there$/, (t) => `with ${amount(t, "foe")} there`],
  [/^members there$/, (t) => `with ${amount(t, "other member")} there`],
  [/^an enemy is in range from there$/, (t) => `when ${t.isAtLeast ? "a" : "no"} foe is in range from there`],
  [/^own uses of (.+) left$/, (t, ability) => `with ${amount(t, "use")} of ${ability} left`],
  [/^(?:event's|ability's) (.+)$/, (t, name) => `when its ${name} is ${figureOf(t)}`],
  [/^own (?!(?:health|fallen|infected|zone|stage of hold)$)(.+)$/, (t, stat) => `when your ${stat} is ${figureOf(t)}`],
  [/^(?!its uses left$)(.+) left$/, (t, supply) => `with ${amount(t, supply, supply)} left`],
];

/** How to tell a player to take an option: "use Potion", "aim for the head". */
export interface PlayerDeed {
  /** What is used, or moved to. */
  name: string;
  order: string;
  /** Whether it is an ability or an item, or a way to use one. */
  isMeans: boolean;
}

const OWN_ORDERS = new Map([
  ["head shot", "aim for the head"],
  ["struggle", "struggle against a hold"],
]);

export class PlayerWords {
  private readonly hidden: Set<string>;
  private readonly nouns: Map<string, string | undefined>;
  private readonly labels: string[];

  constructor(private readonly scenario: Scenario) {
    const rules = scenario.rulesInWords();
    const hidden = rules.filter(({ isHidden }) => isHidden);
    this.nouns = new Map(rules.filter(({ noun }) => noun).map(({ name, noun }) => [`own ${name}`, noun]));
    this.hidden = new Set(hidden.map(({ name, label = name }) => label));
    this.labels = stepLabels(scenario.layout);
  }

  /** Undefined for a feature that a player is not told of. The lower its `rank`, the plainer it is. */
  condition(feature: string, point?: string): { rank: number; say: (threshold: FeatureBound) => string } | undefined {
    const rank = WORDINGS.findIndex(([pattern]) => pattern.test(feature));
    if (rank < 0) return undefined;
    const [pattern, wording] = WORDINGS[rank];
    const [, name] = pattern.exec(feature) as string[];
    if (this.hidden.has(name)) return undefined;
    // An optional ability sees whoever its event befell, who need not be its target.
    const target = point === USUAL_TURN_NAME ? "the target" : "the one it concerns";
    const noun = feature.startsWith("number of") ? this.foe(name) : (this.nouns.get(feature) ?? name);
    return { rank, say: (threshold) => wording(threshold, noun, target) };
  }

  /** Undefined for a target, for doing nothing, and for the usual turn, which has choices of its own. */
  deed({ id: [, kind, point], name }: Pick<Habit, "id" | "name">): PlayerDeed | undefined {
    if (kind === "enemy" || kind === "friend" || name === NOTHING || name === USUAL_TURN_NAME) return undefined;
    if (kind === "move")
      return { name, order: name === STAY ? "stay where you are" : `move to ${name}`, isMeans: false };
    const ability = this.ability(kind === "action" ? name : point);
    if (ability === undefined) return undefined;
    if (kind === "option")
      return { name: `${name} (${ability})`, order: `choose ${name} for ${ability}`, isMeans: true };
    const own = point === USUAL_TURN_NAME ? OWN_ORDERS.get(name) : undefined;
    const said = kind === "use" && ability !== point ? `the further effect of ${ability}` : name;
    return { name: said, order: own ?? `use ${said}`, isMeans: true };
  }

  /** The ability that a point of choice is in. */
  ability(point: string): string | undefined {
    const label = point.replace(/ #\d+$/, "");
    return this.hidden.has(label) ? undefined : label;
  }

  foe(kind: string): string {
    const { builtInFoes, builtInNoun } = this.scenario.system;
    return Object.hasOwn(builtInFoes, kind) && builtInNoun !== "" ? `${kind} ${builtInNoun}` : kind;
  }

  placeOf(path: string): number {
    return this.scenario.layout.steps.findIndex((step) => step.path === path);
  }

  scene(path: string): string {
    const first = this.placeOf(path);
    const sharing = this.labels.slice(first, first + stepsSharing(this.labels.length));
    return sharing.length === 1 ? sharing[0] : `${sharing[0]} to ${sharing[sharing.length - 1]}`;
  }
}

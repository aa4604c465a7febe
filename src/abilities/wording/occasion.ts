/** When an ability is used, what it takes and costs, and who is who in its effect. */

import { inARow, present } from "../../engine/script/facts.js";
import { type EventName, isBuiltIn, type Trigger } from "../../schema/effects.js";
import { grouped } from "../../schema/messages.js";
import { eventsInPlay, type ScenarioRules } from "../analyse/reach.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { withInner } from "../resolve/queries.js";
import { type EffectContext, effectContextOf, sayPrices, timesOver } from "./effects.js";
import { rangesIn, sayRanges, sayWithin } from "./ranges.js";
import { HOLDER, type Someone, someone } from "./terms.js";

/**
 * When each event comes, and who its target is. The first "it" or "its" is the one whose event it is. `ofWeapon` is for
 * an item's, which answer only its own attacks.
 */
const EVENTS: Readonly<Record<EventName, { when: string; target?: string; ofWeapon?: string }>> = {
  enter: { when: "when it enters a fight" },
  turn: { when: "when its turn begins" },
  "fallen turn": { when: "when its turn comes while it is fallen" },
  action: { when: "as its action" },
  "turn end": { when: "when its turn ends" },
  attack: {
    when: "after it attacks, hit or miss",
    target: "the one attacked",
    ofWeapon: "after it attacks with this, hit or miss",
  },
  hit: { when: "when it hits", target: "the victim", ofWeapon: "when it hits with this" },
  defend: { when: "when it is about to take damage", target: "the attacker" },
  hurt: { when: "when it has taken damage", target: "the attacker" },
  fall: { when: "when it falls", target: "the attacker" },
  dying: { when: "when damage is about to kill it", target: "the attacker" },
  death: { when: "when it dies", target: "the attacker" },
  kill: { when: "when it kills", target: "the victim", ofWeapon: "when it kills with this" },
  leave: { when: "when it is about to leave a zone by its own move" },
  arrive: { when: "when it has come into a zone" },
  round: { when: "when a round ends" },
  rest: { when: "at a rest" },
  day: { when: "when a day ends" },
};

const PERIODS = {
  run: "a run",
  round: "a round",
  fight: "a fight",
  rest: "between rests",
  day: "a day",
  turn: "from the start of one of its turns to the next",
  "any turn": "in any one turn",
};

const SUBJECTS = { friends: "friend", enemies: "enemy", anyone: "creature", members: "member", foes: "foe" };

export interface OccasionInWords {
  events: string;
  /** What it takes and costs, and then how often it may be used. */
  prices: string[];
  uses?: string;
  telling: EffectContext;
}

export function occasionOf(ability: ResolvedAbility, brought: ScenarioRules): OccasionInWords {
  const { system, runtime } = brought;
  const { holders, uses, per } = ability;
  const on = eventsInPlay(ability, brought.facts);
  const context = { ...effectContextOf(runtime, ...holders), range: ability.effects[0].range };
  const subject = subjectOf(ability, sayWithin(context));
  const targets = new Set(on.flatMap((event) => (isBuiltIn(event) ? EVENTS[event].target : "the announcer") ?? []));
  const target = someone(targets.size > 1 ? "the other creature" : ([...targets][0] ?? "the target"));
  const turn = `it takes its usual turn${system.lacks.includes("attack") ? ", of which this system has none" : ""}`;
  const events = on.map((event) =>
    event === "action" ? sayAction(ability, brought) : sayEvent(event, ability, subject),
  );
  return {
    events: `${inARow(events, "or")}${subject.aside ?? ""}`,
    prices: sayPrices(ability.effects[0], target),
    uses: uses === undefined ? undefined : `at most ${timesOver(grouped(uses))} ${PERIODS[per]}`,
    telling: {
      ...context,
      target: { ...target, roles: { subject: subject.later } },
      hasBudget: brought.facts.hasBudget,
      usualTurn: on.includes("action") && on.length === 1 ? turn : undefined,
      dying: on.includes("dying") ? subject.later : undefined,
    },
  };
}

/** The one whose event it is: as it is first named, unless it is the holder; any `aside` that gives it a name; and that name. */
type Subject = { first?: string; aside?: string; later: Someone };

function subjectOf({ of, holders, effects }: ResolvedAbility, within: string): Subject {
  if (of === undefined) return { later: HOLDER };
  const noun = SUBJECTS[of];
  const couldBeHolder = of === "anyone" ? !holders.includes("scene") : holders.includes(of === "foes" ? "foe" : "side");
  const isOther = couldBeHolder && of !== "friends" && of !== "enemies";
  const first = `${isOther ? "another" : noun === "enemy" ? "an" : "a"} ${noun}${within}`;
  // Whoever a `to` chooses is "that enemy" too.
  const choosesOthers = withInner(effects).some(({ to }) => to?.type === "group" && to.group.type !== "one");
  if (!choosesOthers) return { first, later: someone(`that ${noun}`) };
  return { first, aside: `, with that ${noun} as the subject`, later: someone("the subject") };
}

function sayEvent(event: Trigger, ability: ResolvedAbility, { first: subject }: Subject): string {
  if (!isBuiltIn(event)) {
    const isScene = ability.holders.includes("scene") && subject === undefined;
    return `when “${event}” is announced${isScene ? "" : ` for ${subject ?? "it"}`}`;
  }
  const { when, ofWeapon } = EVENTS[event];
  if (subject !== undefined) {
    // "The turn of an enemy in its zone" cannot be said with an apostrophe.
    const isLong = subject.split(" ").length > 2;
    const named = when.replace(/\bit(s turn)?\b/, (_, turn) => {
      if (turn === undefined) return subject;
      return isLong ? `the turn of ${subject}` : `${subject}'s turn`;
    });
    return named === when
      ? `${when}, once for each ${subject.replace(/^an? /, "").replace(/^another/, "other")}`
      : named;
  }
  if (event === "enter" && ability.holders.includes("scene")) return "when a fight begins";
  return (ability.isOfGear && ofWeapon) || when;
}

function sayAction({ effects: [{ takes }] }: ResolvedAbility, { system, facts }: ScenarioRules): string {
  if (takes !== undefined) return takes.length === 0 ? "as a free action" : "in its turn";
  if (facts.hasBudget) return "as an action";
  return system.lacks.includes("attack") ? EVENTS.action.when : "in place of its usual turn";
}

/** All that limits an ability, as a stat block puts it before the author's text. */
export function limitsOf({ isOptional, isCompulsory, effects, on, of }: ResolvedAbility, occasion: OccasionInWords) {
  const [effect] = effects;
  const isFree = on.includes("action") && effect.takes?.length === 0;
  const chosen = rangesIn(effect);
  // To hear of an event from anywhere limits nothing.
  const isHearingLimited = of !== undefined && (effect.range !== "any" || chosen.length === 0);
  const range = sayRanges([...(isHearingLimited ? [effect.range] : []), ...chosen], occasion.telling);
  const freedom = [isOptional && "optional", isCompulsory && "compulsory", isFree && "a free action"];
  return present([...freedom, ...occasion.prices, occasion.uses, range]);
}

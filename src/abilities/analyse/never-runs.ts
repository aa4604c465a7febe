/** Finds abilities that are valid in every part, and yet can never do anything. */

import type { Checks } from "../../schema/checks.js";
import type { Holder, Trigger } from "../../schema/effects.js";
import { constantOf, type Expression, printTerm, truthOf } from "../../schema/expression.js";
import { truthGiven } from "../../schema/folding.js";
import { foldName, isInKit, quoted } from "../../schema/messages.js";
import type { ResolvedAbility, ResolvedEffect, ResolvedRules } from "../resolve/form.js";
import { onlyChooses, ownersMet } from "../resolve/queries.js";
import type { RuleAnalysis } from "./visit.js";

const stateOf = (alive: boolean, fallen: boolean) => new Map(Object.entries({ alive, fallen }));
const STANDING = stateOf(true, false);
const FALLEN = stateOf(true, true);
const DEAD = stateOf(false, false);
const OF_THE_STANDING: readonly Trigger[] = ["turn", "action", "turn end"];

/** The conditions without which no verb of an effect runs. */
function gatesOf({ when, tacticalWhen, if: condition, else: otherwise, verbs }: ResolvedEffect): Expression[] {
  const inner = verbs.length === 1 && verbs[0].type === "do" ? verbs[0].effects : [];
  const gates = otherwise === undefined ? [when, tacticalWhen, condition] : [when, tacticalWhen];
  const below = otherwise === undefined && inner.length === 1 ? gatesOf(inner[0]) : [];
  return [...gates.filter((gate) => gate !== undefined), ...below];
}

/** Refuses an ability that waits for its holder to be fallen, dead or alive, on events that never find it so. */
export function refuseImpossibleState({ effects: [effect], on, of, holders }: ResolvedAbility, checks: Checks): void {
  if (holders.includes("scene") || holders.length === 0 || on.length === 0) return;
  const ofTheLiving = on.filter((event) => event !== "death");
  const mayBeFallen = holders.includes("side") && ofTheLiving.some((event) => !OF_THE_STANDING.includes(event));
  const states =
    of === undefined
      ? [ofTheLiving.length > 0 && STANDING, mayBeFallen && FALLEN, on.includes("death") && DEAD]
      : [STANDING];
  const gate = gatesOf(effect).find(
    (each) =>
      truthGiven(each, new Map()) === undefined &&
      states.every((state) => state === false || truthGiven(each, state) === false),
  );
  if (gate === undefined) return;
  let why = "the dead run only their abilities on death. Write on: death.";
  if (of !== undefined)
    why =
      "only those who stand hear another's events. For the one whose event it is, write subject.fallen or subject.alive.";
  else if (ofTheLiving.length === 0)
    why = "on death its holder is dead, and so neither alive nor fallen. Remove that test.";
  else if (truthGiven(gate, FALLEN) !== false)
    why = holders.includes("side")
      ? "the fallen take no turn. Write on: fallen turn for what they do when theirs comes, such as a death save, or on: fall."
      : "a foe does not fall, but dies. Write on: death, without that test.";
  checks.problems.push({ place: gate.place, message: `this is never true, since ${why}` });
}

/** Abilities that one creature holds together, in the order in which they are tried. */
type Held = [holder: Holder, abilities: readonly ResolvedAbility[]];

/** Each creature's own, with the scenario's and with each fight's. What is carried may be lost, so it stands alone. */
function* repertoiresOf(rules: ResolvedRules): Iterable<Held> {
  const { ofGear, ofFights, ofScenario } = rules.repertoires;
  const fights = ofFights.filter((list) => list.some(({ on }) => on.includes("action")));
  for (const { type, abilities } of ownersMet(rules))
    for (const ofFight of [[], ...fights])
      yield [type === "kind" ? "foe" : "side", [...abilities, ...ofFight, ...ofScenario]];
  for (const abilities of ofGear) if (abilities.length > 0) yield [abilities[0].holders[0], abilities];
}

/** Whether it needs a foe on the field: one of the side has turns without one, while it waits for a wave. */
function needsFoe({ effects: [{ to }] }: ResolvedAbility, holder: Holder): boolean {
  const word = to?.type === "group" && to.group.type === "word" && to.group.word;
  return holder === "side" && (word === "enemies" || word === "foes");
}

/** Whether an action is used whenever it is tried, if it has someone to go for. A name may always find nobody, and so may a range. */
function isUnconditional({ uses, effects: [effect] }: ResolvedAbility, hasMap: boolean): boolean {
  if (hasMap && effect.range !== "any") return false;
  const { costs, when, tacticalWhen, times, to } = effect;
  if (costs.length > 0 || tacticalWhen !== undefined || onlyChooses(effect)) return false;
  const isAboveZero = (amount?: Expression): boolean => amount === undefined || (constantOf(amount) ?? 0) > 0;
  const finds =
    to?.type !== "group" ||
    (to.group.type === "word" && (to.where ?? to.tacticalWhere) === undefined && isAboveZero(to.count));
  return (when === undefined || truthOf(when) === true) && uses === undefined && isAboveZero(times) && finds;
}

function takenBy({ effects: [{ takes }] }: ResolvedAbility): string {
  return takes?.map(({ name, value }) => `${printTerm(value.term)} ${foldName(name)}`).join() ?? "1 action";
}

/** Warns of each action that none of its holders comes to, since an earlier one is always used. */
export function warnOfShadowedActions({ rules, checks, runtime }: RuleAnalysis): void {
  const shadows = new Map<ResolvedAbility, ResolvedAbility | null>();
  for (const [holder, abilities] of repertoiresOf(rules)) {
    // Only play as written goes by the order of actions.
    if (runtime.choices.plays[holder as "side" | "foe"]?.size > 0) continue;
    // By what they take: one that takes something else is still used once that is spent.
    const onAnyField = new Map<string, ResolvedAbility>();
    const onFoes = new Map<string, ResolvedAbility>();
    for (const ability of abilities) {
      const { on, holders } = ability;
      if (!on.includes("action") || !holders.includes(holder)) continue;
      const takes = takenBy(ability);
      const shadow = onAnyField.get(takes) ?? (needsFoe(ability, holder) ? onFoes.get(takes) : undefined);
      if (shadow === undefined || !shadows.has(ability)) shadows.set(ability, shadow ?? null);
      const always = needsFoe(ability, holder) ? onFoes : onAnyField;
      if (isUnconditional(ability, runtime.zones.isInPlay) && !always.has(takes)) always.set(takes, ability);
    }
  }
  for (const [ability, shadow] of shadows) {
    if (shadow === null || ability.on.length !== 1) continue;
    const { place } = ability.usage;
    // An included file may hand out an action for those who have none, and a kit is not the user's to mend.
    if ((ability.owner === "" && !checks.isOwn(place)) || (isInKit(place) && isInKit(shadow.usage.place))) continue;
    const [name, first] = [ability, shadow].map(({ usage }) => quoted(usage.name));
    const message = `the action ${name} is never used in play as written: a creature takes only the first action that it can, and ${first} comes before it and always can be. Give ${first} a when or uses; or to do both, list them under one action's do.`;
    checks.warnAt(place, message);
  }
}

/** Turns what a policy does differently into tips, each as general as the counts allow. None is yet known to be worth anything. */
import { sumSimple } from "simple-statistics";
import { NOTHING, USUAL_TURN_NAME } from "../../engine/policy/policy.js";
import { capitalised, inARow } from "../../engine/script/facts.js";
import { groupsOf, totalOf } from "../../schema/collections.js";
import { type Aiming, type BothHabits, type Claim, claimOfDeed, claimOfHealth, claimOfTarget } from "./claims.js";
import type { Habit, Preference } from "./habits.js";

/** A tip must change a choice at least this often in a run. */
const LEAST_CHANGES = 0.005;
/** A tip is left out if others account for this share of the choices that it changes. */
const COVERED = 0.7;
const MOST_TIPS = 32;

export interface Tip extends Claim {
  /** The ability, item, zone or target that it is about, if it is about one. */
  subject?: string;
  habits: readonly Habit[];
}

/** Some habits that one sentence might describe, with their counterparts as written. */
interface Topic extends BothHabits {
  subject?: string;
  claim(evidence: BothHabits): Claim | undefined;
}

const chooserOf = ({ id }: Habit): string => id[3];
const stepOf = ({ id }: Habit): string => id[4];

export function tipsOf(evidence: BothHabits): Tip[] {
  const tips = topicsOf(evidence)
    .flatMap((topic) =>
      tipsOn(topic).map((tip) => {
        const changes = changesOf(tip.habits, tip.about);
        const [breadth, uses] = [departuresOf(topic.best), totalOf(topic.best, "taken")];
        return { tip, changes, size: totalOf(changes, "replaced"), breadth, uses };
      }),
    )
    .filter(({ size }) => size >= LEAST_CHANGES * evidence.runs);
  // The narrowest topics are taken first. What is left is the option that they all give way to, which needs no tip of its own.
  tips.sort((a, b) => turnOf(a.tip) - turnOf(b.tip) || a.breadth - b.breadth || a.uses - b.uses);
  const told = new Set<Preference>();
  const kept = tips.filter(({ changes, size }) => {
    if (
      totalOf(
        changes.filter((each) => told.has(each)),
        "replaced",
      ) >=
      COVERED * size
    )
      return false;
    for (const each of changes) told.add(each);
    return true;
  });
  return kept
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_TIPS)
    .map(({ tip }) => tip);
}

function turnOf({ isSweeping, isLastResort }: Tip): number {
  return isSweeping ? -1 : Number(isLastResort ?? false);
}

/** The habits of each thing that a player might do, whoever does it and wherever. */
export function deedsOf(evidence: BothHabits) {
  const { best, written, words } = evidence;
  const all = [...best, ...written].flatMap((habit, i) => {
    const deed = words.deed(habit);
    // An ability may be both an action and, within that, a choice of whether to go on.
    return deed === undefined ? [] : { habit, deed, isBest: i < best.length, key: `${habit.id[1]} ${deed.order}` };
  });
  return groupsOf(all, ({ key }) => key).map((group) => ({
    ...evidence,
    deed: group[0].deed,
    best: group.flatMap(({ habit, isBest }) => (isBest ? habit : [])),
    written: group.flatMap(({ habit, isBest }) => (isBest ? [] : habit)),
  }));
}

function topicsOf(evidence: BothHabits): Topic[] {
  const { best, words } = evidence;
  const topics: Topic[] = deedsOf(evidence).map(({ deed, ...habits }) => ({
    ...habits,
    subject: deed.name,
    claim: (own) => claimOfDeed(deed, own),
  }));
  const addTargets = (aiming: Aiming, isOwn: (habit: Habit) => boolean): void => {
    const [now, before] = [best.filter(isOwn), evidence.written.filter(isOwn)];
    topics.push({ ...evidence, best: now, written: before, claim: (own) => claimOfHealth(aiming, own) });
    for (const habits of groupsOf(now, ({ name }) => name)) {
      const [{ name }] = habits;
      const written = before.filter((habit) => habit.name === name);
      const claim = (own: BothHabits) => claimOfTarget(name, aiming, own);
      if (name !== NOTHING) topics.push({ ...evidence, best: habits, written, subject: name, claim });
    }
  };
  const called = (name: string): string => (/^(\p{Lu}|the )/u.test(name) ? name : `the ${words.foe(name)}`);
  addTargets({ order: "attack", called }, ({ id }) => id[1] === "enemy");
  for (const point of new Set(best.filter(({ id }) => id[1] === "friend").map(({ id }) => id[2]))) {
    const ability = words.ability(point);
    if (ability === undefined) continue;
    const order = point === USUAL_TURN_NAME ? "treat" : `use ${ability} on`;
    addTargets({ order, called: (name) => name }, ({ id }) => id[1] === "friend" && id[2] === point);
  }
  return topics;
}

/** The choices that it makes other than as written, among those that these habits are about. */
function changesOf(habits: readonly Habit[], about: Claim["about"] = ["taken", "written"]): Preference[] {
  return [...new Set(habits.flatMap((habit) => about.flatMap((way) => habit[way === "taken" ? "wins" : "losses"])))];
}

function departuresOf(habits: readonly Habit[]): number {
  return totalOf(changesOf(habits), "replaced");
}

/** One tip for everyone and everywhere, if that is firm; or else one for each set of choosers, or of scenes, that agree. */
function tipsOn(topic: Topic): Tip[] {
  const departures = departuresOf(topic.best);
  if (departures < LEAST_CHANGES * topic.runs) return [];
  const whole = tipFor(topic, topic.best);
  if (whole?.isFirm) return [whole];
  const [byChooser, byStep] = [chooserOf, stepOf].map((keyOf) => {
    const parts = groupsOf(topic.best, keyOf).filter((part) => departuresOf(part) > 0);
    const agreeing = groupsOf(parts, (part) => topic.claim(evidenceFor(topic, part))?.text);
    return agreeing.flatMap((group) => tipFor(topic, group.flat()) ?? []);
  });
  const reach = (tips: readonly Tip[]): number => sumSimple(tips.map(({ habits }) => departuresOf(habits)));
  const firm = [byChooser, byStep].find((tips) => reach(tips.filter(({ isFirm }) => isFirm)) > departures / 2);
  // "More often" says less than any claim that a play can be held to.
  if (firm === undefined && whole?.followed !== undefined) return [whole];
  const plain = [byChooser, byStep].find((tips) => reach(tips.filter(({ followed }) => followed)) > departures / 2);
  return firm ?? plain ?? (whole ? [whole] : reach(byChooser) >= reach(byStep) ? byChooser : byStep);
}

/** The keys, of choosers or of steps, that some of a topic's habits are limited to. It is empty if they are not. */
function limitsOf(topic: Topic, habits: readonly Habit[]): [choosers: string[], steps: string[]] {
  const [choosers, steps] = [chooserOf, stepOf].map((keyOf) => [...new Set(habits.map(keyOf))]);
  const isLeftOut = (habit: Habit): boolean => !habits.includes(habit);
  const others = topic.best.filter(isLeftOut);
  const isByChooser = others.every((habit) => !choosers.includes(chooserOf(habit)));
  if (others.length === 0) return [[], []];
  return isByChooser ? [choosers, []] : [[], steps];
}

function evidenceFor(topic: Topic, best: readonly Habit[]): BothHabits {
  const [choosers, steps] = limitsOf(topic, best);
  const isWithin = (limits: string[], key: string): boolean => limits.length === 0 || limits.includes(key);
  const written = topic.written.filter(
    (habit) => isWithin(choosers, chooserOf(habit)) && isWithin(steps, stepOf(habit)),
  );
  return { ...topic, best, written };
}

function tipFor(topic: Topic, habits: readonly Habit[]): Tip | undefined {
  const { words, subject } = topic;
  const claim = topic.claim(evidenceFor(topic, habits));
  if (claim === undefined) return undefined;
  const [choosers, steps] = limitsOf(topic, habits);
  const scenes = steps.sort((a, b) => words.placeOf(a) - words.placeOf(b)).map((step) => words.scene(step));
  let text = capitalised(claim.text);
  if (choosers.length > 0) text = `${inARow(choosers)}: ${claim.text}`;
  else if (scenes.length > 0) text = `In ${inARow(scenes)}, ${claim.text}`;
  return { ...claim, text, subject, habits };
}

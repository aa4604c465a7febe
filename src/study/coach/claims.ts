/** What can truly be said of how a policy treats one option. Each word such as "never" or "first" is held to the counts. */
import { NOTHING } from "../../engine/policy/policy.js";
import { inARow } from "../../engine/script/facts.js";
import { groupsOf, totalOf } from "../../schema/collections.js";
import { grouped } from "../../schema/messages.js";
import { type Adherence, provisoOf, SHARES, shareIfAny } from "./conditions.js";
import type { Habit, Preference } from "./habits.js";
import type { PlayerDeed, PlayerWords } from "./player-words.js";

/** Less often than this in a run counts as never, and as rarely. */
const [SELDOM, RARELY] = [0.01, 0.15];
/** An option that is taken at this share of its chances is among the usual ones. */
const USUAL = 1 / 3;
const MOST_SCENES = 2;

export interface Claim {
  /** An order, without its capital and its full stop. */
  text: string;
  /** Whether it holds without a hedge. */
  isFirm: boolean;
  followed?: Adherence;
  /** Whether it is about taking the option where play as written would not, about passing it over, or both. */
  about: readonly ("taken" | "written")[];
  /** Set if it leaves nothing to be said of the options that it takes the place of. */
  isSweeping?: boolean;
  /** Set if it only hedges about a usual option that gives way to others, of which there may be more to say. */
  isLastResort?: boolean;
}

/** The habits of the same choosers in the same steps, at best and as written, each over so many `runs`. */
export interface BothHabits {
  best: readonly Habit[];
  written: readonly Habit[];
  runs: number;
  words: PlayerWords;
  /** The names of options that the policy rarely takes, and is not shown to gain by. */
  quirks: ReadonlySet<string>;
}

const BOTH = ["taken", "written"] as const;

export function isNeverTaken({ best, runs }: BothHabits): boolean {
  return totalOf(best, "taken") <= SELDOM * Math.min(runs, totalOf(best, "offered"));
}

/** Whether it is taken so seldom that this may be no more than a quirk of the learning. */
export function isRarelyTaken({ best, runs }: BothHabits): boolean {
  return totalOf(best, "taken") <= Math.min((1 - SHARES.firm) * totalOf(best, "offered"), RARELY * runs);
}

export function isShunned(evidence: BothHabits): boolean {
  return isNeverTaken(evidence) || (isRarelyTaken(evidence) && evidence.quirks.has(evidence.best[0].name));
}

export function isAlwaysTaken({ best, runs, quirks }: BothHabits): boolean {
  const [offered, losses] = [totalOf(best, "offered"), best.flatMap((each) => each.losses)];
  const passes = totalOf(
    losses.filter(({ taken }) => !quirks.has(taken)),
    "preferred",
  );
  return totalOf(best, "taken") >= SHARES.firm * offered && passes <= Math.min(SELDOM * offered, RARELY * runs);
}

function adherenceOf(
  { best, written }: BothHabits,
  share: (habits: readonly Habit[]) => number | undefined,
): Adherence {
  return { written: share(written), best: share(best) };
}

function rateOfTaking(habits: readonly Habit[]): number | undefined {
  return shareIfAny(totalOf(habits, "taken"), totalOf(habits, "offered"));
}

export function claimOfDeed(deed: PlayerDeed, evidence: BothHabits): Claim | undefined {
  const { best, written, words } = evidence;
  if (isShunned(evidence)) {
    const instead = usualOther(evidence, "losses");
    const passing = (habits: readonly Habit[]) => (habits.length === 0 ? undefined : 1 - (rateOfTaking(habits) ?? 0));
    const text = `${isNeverTaken(evidence) ? "never" : "hardly ever"} ${deed.order}${instead ? `: ${instead.order} instead` : ""}`;
    return { text, isFirm: true, followed: adherenceOf(evidence, passing), about: ["written"] };
  }
  const replaced = deed.isMeans ? usualOther(evidence, "wins") : undefined;
  const order = replaced ? `${deed.order} rather than ${replaced.name}` : deed.order;
  const followed = adherenceOf(evidence, rateOfTaking);
  if (isAlwaysTaken(evidence))
    return { text: `${order} whenever you can`, isFirm: true, followed, about: ["taken"], isSweeping: true };

  const place = deed.isMeans ? claimOfPlace(deed, evidence) : undefined;
  if (place?.isFirm) return place;
  const proviso = provisoOf(best, written, words);
  if (place !== undefined && !proviso?.isFirm) return place;
  const preference = replaced ? claimOfPreference(order, replaced, evidence) : claimOfRoutine(order, followed);
  if (proviso !== undefined && ((proviso.isFirm && proviso.restricts) || preference === undefined)) {
    const other = proviso.restricts && isUsedLess(evidence) ? usualOther(evidence, "losses", "preferred") : undefined;
    const text = `${proviso.say(deed.order)}${other ? `; otherwise ${other.order}` : ""}`;
    const isLastResort = !proviso.isFirm && isUsedLess(evidence) && (followed.best ?? 0) >= USUAL;
    return { text, isLastResort, isFirm: proviso.isFirm, followed: proviso.followed, about: BOTH };
  }
  return preference ?? claimOfFrequency(deed, evidence);
}

function isUsedLess({ best }: BothHabits): boolean {
  const [wins, losses] = [best.flatMap((each) => each.wins), best.flatMap((each) => each.losses)];
  return totalOf(losses, "replaced") > totalOf(wins, "replaced");
}

/** That it is the usual choice, and is taken over the one that play as written prefers. */
function claimOfPreference(order: string, other: PlayerDeed, evidence: BothHabits): Claim | undefined {
  const followed = adherenceOf(evidence, (habits) => {
    const isOther = (id: Habit["id"], name: string): boolean => evidence.words.deed({ id, name })?.name === other.name;
    const won = habits.flatMap(({ id, wins }) => wins.filter(({ rival }) => isOther(id, rival)));
    const lost = habits.flatMap(({ id, losses }) => losses.filter(({ taken }) => isOther(id, taken)));
    return shareIfAny(totalOf(won, "preferred"), totalOf([...won, ...lost], "preferred"));
  });
  const { best = 0, written = 0 } = followed;
  if ((rateOfTaking(evidence.best) ?? 0) < 0.5 || best < SHARES.most || written >= 0.5) return undefined;
  const isFirm = best >= 1 - SELDOM;
  return { text: isFirm ? order : `usually ${order}`, isFirm, followed, about: ["taken"] };
}

/** That it is taken at most of its chances, where play as written seldom takes it. */
function claimOfRoutine(order: string, followed: Adherence): Claim | undefined {
  const { best = 0, written = 0 } = followed;
  if (best < SHARES.most || written >= 0.5) return undefined;
  const isFirm = best >= SHARES.nearlyAll;
  return { text: `${isFirm ? "nearly always" : "usually"} ${order}`, isFirm, followed, about: ["taken"] };
}

/** The last resort, where no plain rule fits. */
function claimOfFrequency(deed: PlayerDeed, evidence: BothHabits): Claim | undefined {
  const { best, written, runs } = evidence;
  const [now, before] = [best, written].map((habits) => totalOf(habits, "taken") / runs);
  const isMore = !isUsedLess(evidence);
  if (isMore ? now <= 1.25 * before : before <= 1.25 * now) return undefined;
  const [times, usual] = [now, before].map((count) => grouped(count, { maximumSignificantDigits: 2 }));
  const text = `${deed.order} ${isMore ? "more" : "less"} often: about ${times} times a run, not ${usual}`;
  return { text, isFirm: false, about: BOTH };
}

/** The one option that it nearly always wins over, or loses to: where the loser was the written one, or else in any choice. */
function usualOther(
  { best, words }: BothHabits,
  key: "wins" | "losses",
  count: "replaced" | "preferred" = "replaced",
): PlayerDeed | undefined {
  const others = best.flatMap(({ id, [key]: own }) =>
    own.map((each) => ({ id, name: key === "wins" ? each.rival : each.taken, times: each[count] })),
  );
  const all = totalOf(others, "times");
  const usual = groupsOf(others, ({ name }) => name).find((group) => totalOf(group, "times") > 0.9 * all);
  return usual && words.deed(usual[0]);
}

/** That it is used in one or two scenes, and passed over in others where play as written uses it. */
function claimOfPlace(deed: PlayerDeed, evidence: BothHabits): Claim | undefined {
  const { best, written, words } = evidence;
  const scenes = groupsOf(best, ({ id }) => id[4]).sort((a, b) => totalOf(b, "taken") - totalOf(a, "taken"));
  const claims = scenes.slice(1, MOST_SCENES + 1).map((_, i): Claim | undefined => {
    const steps = scenes.slice(0, i + 1).map(([{ id }]) => id[4]);
    steps.sort((a, b) => words.placeOf(a) - words.placeOf(b));
    const inside = (habits: readonly Habit[]) => habits.filter(({ id }) => steps.includes(id[4]));
    const followed = adherenceOf(evidence, (habits) =>
      shareIfAny(totalOf(inside(habits), "taken"), totalOf(habits, "taken")),
    );
    const { best: now = 0, written: before = 1 } = followed;
    if (now < SHARES.most || before > now - 0.25) return undefined;
    const isFirm = now >= SHARES.firm;
    const names = steps.map((step) => words.scene(step)).join(" or ");
    // It is kept only if play as written has used it up before it gets there.
    const usesEarlier = written.some(({ id, taken }) => taken > 0 && words.placeOf(id[4]) < words.placeOf(steps[0]));
    const isKept = usesEarlier && totalOf(inside(written), "offered") < totalOf(inside(best), "offered") / 4;
    const text = isKept
      ? `${isFirm ? "" : "usually "}keep ${deed.name} for ${names}`
      : `${deed.order} ${isFirm ? "only" : "mostly"} in ${names}`;
    return { text, isFirm, followed, about: BOTH };
  });
  return claims.find((claim) => claim?.isFirm) ?? claims.find((claim) => claim !== undefined);
}

/** How a choice of target is ordered: "attack" and "the beast", or "use Cure on" and "Ana". */
export interface Aiming {
  order: string;
  called(name: string): string;
}

/** That a target is taken before all others, after them, or before some. */
export function claimOfTarget(name: string, { order, called }: Aiming, evidence: BothHabits): Claim | undefined {
  const { best } = evidence;
  const isOther = (other: string): boolean => other !== name && other !== NOTHING;
  const met = best.flatMap(({ wins, losses }) => [
    ...wins.map(({ rival }) => rival),
    ...losses.map(({ taken }) => taken),
  ]);
  const rivals = [...new Set(met)].filter(isOther);
  const lead = (habits: readonly Habit[], others: readonly string[]): number | undefined => {
    const won = habits.flatMap(({ wins }) => wins.filter(({ rival }) => others.includes(rival)));
    const lost = habits.flatMap(({ losses }) => losses.filter(({ taken }) => others.includes(taken)));
    // A choice that it won is counted once for each rival, so only the commonest rival's count is sure.
    const wins = Math.max(0, ...groupsOf(won, ({ rival }) => rival).map((group) => totalOf(group, "preferred")));
    return shareIfAny(wins, wins + totalOf(lost, "preferred"));
  };
  const ahead = (others: readonly string[], text: string, least: number): Claim | undefined => {
    const followed = adherenceOf(evidence, (habits) => lead(habits, others));
    const { best: now = 0, written: before = 0 } = followed;
    if (now < least || before > now - 0.1) return undefined;
    const isFirm = now >= SHARES.firm;
    const isSweeping = others === rivals;
    return { text: isFirm ? text : `usually ${text}`, isFirm, followed, about: ["taken"], isSweeping };
  };
  const first = ahead(rivals, `${order} ${called(name)} first`, SHARES.most);
  if (first !== undefined) return first;
  const displaced = best.flatMap(({ wins }) => wins.filter(({ rival }) => isOther(rival)));
  const beaten = rivals.filter(
    (other) =>
      (lead(best, [other]) ?? 0) >= SHARES.most &&
      displaced.some(({ rival, replaced }) => rival === other && replaced > 0),
  );
  // Its worth will be that of all the times that it displaces another, so the words must cover most of those.
  const covered = totalOf(
    displaced.filter(({ rival }) => beaten.includes(rival)),
    "replaced",
  );
  if (covered <= SHARES.most * totalOf(displaced, "replaced")) return undefined;
  return ahead(beaten, `${order} ${called(name)} before ${inARow(beaten.map(called))}`, SHARES.most);
}

/** That of two targets, the weaker is taken, or else the stronger. */
export function claimOfHealth({ order }: Aiming, evidence: BothHabits): Claim | undefined {
  for (const [end, word] of [
    ["weaker", "weakest"],
    ["stronger", "strongest"],
  ] as const) {
    const followed = adherenceOf(evidence, (habits) => {
      const pairs: Preference[] = habits.flatMap(({ wins }) =>
        wins.filter(({ taken, rival }) => taken !== NOTHING && rival !== NOTHING),
      );
      return shareIfAny(totalOf(pairs, end), totalOf(pairs, "weaker") + totalOf(pairs, "stronger"));
    });
    const { best: now = 0, written: before = 0 } = followed;
    if (now < SHARES.most || before > now - 0.1) continue;
    const isFirm = now >= SHARES.firm;
    return {
      text: `${isFirm ? "" : "usually "}${order} whoever is ${word}`,
      isFirm,
      followed,
      about: ["taken"],
      isSweeping: isFirm,
    };
  }
  return undefined;
}

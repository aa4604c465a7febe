/** What is written, but can never make a difference. An included file may offer more than one scenario takes. */

import type { Checks } from "../../schema/checks.js";
import type { StatusSpec } from "../../schema/effects.js";
import { foldName, hint, indexOfName, type Place, quoted } from "../../schema/messages.js";
import type { Library } from "../resolve/library.js";
import { Reach } from "./reach.js";
import type { RuleAnalysis } from "./visit.js";

const OWN_ACTION =
  "this stat is the scenario's own, and gives nobody more actions. For that, remove it and write rules: { turn: { action: 2 } }, or stats: { action: 2 } on a creature.";

export function reportUnused(analysis: RuleAnalysis, library: Library): void {
  const { rules, facts, checks, words } = analysis;
  const { abilities, statuses, events, stats, decks } = analysis.runtime.spec;
  for (const [place, message] of analysis.misfits) if (message !== null) checks.problems.push({ place, message });
  if (checks.problems.length > 0) return;
  const warnOf = (section: object | undefined, name: string, message: string): void =>
    warnIfOwn(checks, checks.placeOf(section as object, name), message);

  const answered = new Set(rules.tagsOf([...words]));
  for (const [tag, { word, place }] of analysis.asked) {
    const problem = `no weapon or ability is called ${quoted(word)} or has it among its tags, so by(${word}) is never true.`;
    if (!answered.has(tag)) warnIfOwn(checks, place, `${problem} ${hint(word, [...words])}`);
  }
  for (const [{ place }, name] of analysis.unread)
    if (name !== null) checks.warnAt(place, `nothing reads the name ${quoted(name)} from with, so it changes nothing.`);
  for (const [name, ability] of abilities ?? []) {
    const message = `nobody holds the ability ${quoted(name)}. Hand it out with for, or name it in a list of abilities.`;
    if (!rules.abilities.has(ability) && !library.used.has(ability)) warnOf(abilities, name, message);
  }
  for (const [name, spec] of statuses ?? []) if (!library.given.has(foldName(name))) checkUngiven(analysis, name, spec);
  for (const { name } of rules.events) {
    const message = `nothing signals the event ${quoted(name)}, so the abilities on it are never used. Write signal: ${name} where it happens.`;
    if (facts.heard.has(name) && !library.signalled.has(foldName(name))) warnOf(events, name, message);
  }
  const action = rules.stats.indexOf("action");
  if (!rules.stats.isBudgetWritten && action >= 0 && action !== rules.stats.action && !facts.readStats.has(action))
    warnOf(stats, rules.stats.names[action], OWN_ACTION);
  checkDefences(analysis, [...(statuses?.keys() ?? [])]);
  for (const deck of rules.decks)
    if (!analysis.decksDrawn.has(deck)) warnOf(decks, deck.name, `nothing draws from the deck ${quoted(deck.name)}.`);
}

/** A status that no effect gives is of use only to those who always have it, and for them it never ends. */
function checkUngiven({ rules, runtime, checks }: RuleAnalysis, name: string, spec: StatusSpec): void {
  const refuse = (place: Place, message: string) => checks.isOwn(place) && checks.idleRules.push({ place, message });
  if (!rules.statuses.some((status) => status.spec === spec)) {
    const advice = `Put it on a creature with give: ${name}, or list it under a member's or a foe's statuses.`;
    refuse(
      checks.placeOf(runtime.spec.statuses as object, name),
      `nothing gives the status ${quoted(name)}. ${advice}`,
    );
    return;
  }
  const key = (["while", "lasts", "until"] as const).find((each) => (spec[each] ?? "never") !== "never");
  if (key === undefined) return;
  const problem = `${key} ends a status that is given, and ${quoted(name)} comes only from a creature's statuses or from a zone, so it changes nothing.`;
  const advice = `Give it, as in { on: enter, to: self, give: ${name} }; or for a bonus that comes and goes, write it under adds, as in "2 if hp > 5 else 0".`;
  refuse(checks.placeOf(spec, key), `${problem} ${advice}`);
}

function warnIfOwn(checks: Checks, place: Place, message: string): void {
  if (checks.isOwn(place)) checks.warnAt(place, message);
}

function checkDefences({ rules, checks, tags: [...tags] }: RuleAnalysis, statuses: readonly string[]): void {
  for (const { defences } of [...rules.entries.values(), ...rules.kinds, ...rules.statuses])
    for (const { key, word, unless, place } of defences) {
      if (unless.length > 0 && indexOfName(word, statuses) >= 0 && indexOfName(word, tags) < 0)
        checks.problems.push({ place, message: `unless is for kinds of damage, and ${quoted(word)} is a status.` });
      const known = key === "immune" ? [...tags, ...statuses] : tags;
      const nor = key === "immune" ? ", and no status has that name" : "";
      const problem = `no weapon or effect has ${quoted(word)} among its tags${nor}, so ${key} changes nothing.`;
      // An included file may list kinds that nobody here deals, but "fire and cold" is a slip wherever it stands.
      const isReported = checks.isOwn(place) || /[ /]/.test(word);
      if (isReported && indexOfName(word, known) < 0) checks.warnAt(place, `${problem} ${hint(word, known)}`);
    }
}

/** A foe that becomes another keeps its stats, so those of a foe that comes in no other way are never played. */
export function warnOfUnplayedStats({ rules, facts, checks }: RuleAnalysis): void {
  if (facts.becomable.size === 0 || checks.problems.length > 0) return;
  const played = new Set([...new Reach(rules, facts).foes].flatMap(({ line }) => line));
  for (const { name, line } of rules.kinds.filter((kind) => facts.becomable.has(kind))) {
    for (const spec of line.filter((each) => each.stats !== undefined && !played.has(each))) {
      played.add(spec);
      const message = `these stats are never played: ${quoted(name)} comes only by becomes, and a foe that becomes another keeps its own stats. To change one, add set beside becomes; or to bring a fresh foe, use spawn.`;
      checks.warn(spec, "stats", message);
    }
  }
}

/** What is written, but can never make a difference. An included file may offer more than one scenario takes. */
import type { Runtime } from "../../engine/play/runtime.js";
import { foldName, hint, indexOfName, isOwnPlace, type Place, quoted } from "../../schema/messages.js";
import type { Library } from "../resolve/library.js";
import type { Reach } from "./reach.js";
import type { RuleAnalysis } from "./visit.js";

export function reportUnused(analysis: RuleAnalysis, { spec }: Runtime, library: Library): void {
  const { rules, checks, words } = analysis;
  const warnIfOwn = (place: Place, message: string): void => {
    if (isOwnPlace(place, checks.placeOf(spec))) analysis.warn(place, message);
  };
  for (const [place, message] of analysis.misfits) if (message !== null) checks.problems.push({ place, message });
  if (checks.problems.length > 0) return;
  const answered = new Set(rules.tagsOf([...words]));
  for (const [tag, { word, place }] of analysis.asked)
    if (!answered.has(tag))
      warnIfOwn(
        place,
        `no weapon or ability is called ${quoted(word)} or has it among its tags, so by(${word}) is never true. ${hint(word, [...words])}`,
      );
  for (const [{ place }, name] of analysis.unread)
    if (name !== null) analysis.warn(place, `nothing reads the name ${quoted(name)} from with, so it changes nothing.`);
  for (const [name, ability] of spec.abilities ?? [])
    if (!rules.abilities.has(ability) && !library.used.has(ability))
      warnIfOwn(
        checks.placeOf(spec.abilities as object, name),
        `nobody holds the ability ${quoted(name)}. Hand it out with for, or name it in a list of abilities.`,
      );
  for (const name of spec.statuses?.keys() ?? []) {
    const place = checks.placeOf(spec.statuses as object, name);
    const isGiven = library.given.has(foldName(name)) || rules.statuses.some((status) => status.name === name);
    const message = `nothing gives the status ${quoted(name)}. Put it on a creature with give: ${name}, or list it under a member's or a foe's statuses.`;
    if (!isGiven && isOwnPlace(place, checks.placeOf(spec))) checks.idleRules.push({ place, message });
  }
  for (const { name } of rules.events)
    if (analysis.facts.heard.has(name) && !library.signalled.has(foldName(name)))
      warnIfOwn(
        checks.placeOf(spec.events as object, name),
        `nothing signals the event ${quoted(name)}, so the abilities on it are never used. Write signal: ${name} where it happens.`,
      );
  const { stats } = rules;
  const ownAction = stats.indexOf("action");
  if (
    !stats.isBudgetWritten &&
    ownAction >= 0 &&
    ownAction !== stats.action &&
    !analysis.facts.readStats.has(ownAction)
  )
    warnIfOwn(
      checks.placeOf(spec.stats as object, stats.names[ownAction]),
      "this stat is the scenario's own, and gives nobody more actions. For that, remove it and write rules: { turn: { action: 2 } }, or stats: { action: 2 } on a creature.",
    );
  const tags = [...analysis.tags];
  const statuses = [...(spec.statuses?.keys() ?? [])];
  for (const { defences } of [...rules.innate.ofMembers, ...rules.innate.ofKinds, ...rules.statuses])
    for (const { key, word, unless, place } of defences) {
      if (unless.length > 0 && indexOfName(word, statuses) >= 0 && indexOfName(word, tags) < 0)
        checks.problems.push({ place, message: `unless is for kinds of damage, and ${quoted(word)} is a status.` });
      const known = key === "immune" ? [...tags, ...statuses] : tags;
      const nor = key === "immune" ? ", and no status has that name" : "";
      if (indexOfName(word, known) < 0)
        warnIfOwn(
          place,
          `no weapon or effect has ${quoted(word)} among its tags${nor}, so ${key} changes nothing. ${hint(word, known)}`,
        );
    }
  for (const deck of rules.decks)
    if (!analysis.decksDrawn.has(deck))
      warnIfOwn(checks.placeOf(spec.decks as object, deck.name), `nothing draws from the deck ${quoted(deck.name)}.`);
}

/** A foe that becomes another keeps its stats, so those of a foe that comes in no other way are never played. */
export function warnOfUnplayedStats({ rules, facts, checks }: RuleAnalysis, { foes }: Reach): void {
  const played = new Set([...foes].flatMap(({ line }) => line));
  for (const { name, line } of rules.kinds.filter((kind) => facts.becomable.has(kind))) {
    for (const spec of line.filter((each) => each.stats !== undefined && !played.has(each))) {
      played.add(spec);
      const message = `these stats are never played: ${quoted(name)} comes only by becomes, and a foe that becomes another keeps its own stats. To change one, add set beside becomes; or to bring a fresh foe, use spawn.`;
      checks.warn(spec, "stats", message);
    }
  }
}

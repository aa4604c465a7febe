/** The words for what abilities and expressions do. Called only during a replay. */
import { type Creature, State } from "../../engine/play/creature.js";
import type { ChangeRank, Deed } from "../../engine/record/lines.js";
import type { Trace } from "../../engine/record/trace.js";
import { mapParts, printTerm, type Roll } from "../../schema/expression.js";

interface Faces {
  kept: readonly number[];
  dropped: readonly number[];
  rerolled: readonly number[];
}

/** `values` are what the parts of the roll came to, in their order. */
export function rolled(
  trace: Trace,
  who: Creature | null,
  { roll, purpose }: { roll: Roll; purpose: string },
  values: readonly number[],
  { kept, dropped, rerolled }: Faces,
  total: number,
): void {
  let part = 0;
  const dice = printTerm(mapParts(roll, () => ({ type: "number", value: values[part++] })));
  let result = kept.length > 1 ? `${kept.join(" + ").replaceAll("+ -", "- ")} = ${total}` : `${total}`;
  if (roll.successes !== undefined) result = `${kept.join(", ")}, so ${total}`;
  const asides = Object.entries({ rerolled, dropped }).flatMap(([verb, faces]) =>
    faces.length > 0 ? `${verb} ${faces.join(", ")}` : [],
  );
  const roller = `${who?.name ?? "The referee"} rolls ${dice}${purpose && ` for ${purpose}`}`;
  const text = `${roller}: ${result}${asides.length > 0 ? ` (${asides.join("; ")})` : ""}.`;
  trace.addDetail("dice", text, who === null ? { amount: total } : { actor: who.name, amount: total });
}

export function totalled(trace: Trace, expression: string, value: number): void {
  trace.addDetail("total", `${expression} comes to ${value}.`, { amount: value });
}

export function named(trace: Trace, name: string, value: number, isCondition: boolean): void {
  trace.addDetail("let", `${name} is ${isCondition ? value !== 0 : value}.`, { target: name, amount: value });
}

/** What follows is told one level further in, until `done`. */
export function used(trace: Trace, holder: Creature | null, name: string, deed: Deed): void {
  const isNamed = deed.means !== undefined;
  const text = holder === null && isNamed ? `${name} takes effect.` : `${holder?.name ?? "The scene"} uses ${name}.`;
  trace.lines.open({ ...deed, actor: holder?.name });
  trace.addDetail("ability", text, { actor: holder?.name });
  trace.depth++;
}

export function done(trace: Trace): void {
  trace.depth--;
  trace.lines.close();
}

export function aimed(trace: Trace, { name }: Creature): void {
  trace.add("target", `The target is ${name}.`, { target: name }, { type: "aim", who: name });
}

/** A verb finds no target that is alive. */
export function wasted(trace: Trace, verb: string, target: Creature | null): void {
  const why =
    target === null
      ? "There is no target"
      : `${target.name} is already ${target.state === State.Dead ? "dead" : "gone"}`;
  trace.addDetail("wasted", `${why}, so ${verb} does nothing.`, { target: target?.name });
}

export function stillInfected(trace: Trace, { name }: Creature): void {
  trace.addDetail("wasted", `${name} is already infected.`, { target: name });
}

/** For a comparison, `sides` are what its two sides came to. */
export function tested(trace: Trace, test: string, holds: number, ...sides: number[]): void {
  trace.addDetail(
    "test",
    `${test}: ${sides.length > 0 ? `${sides.join(" against ")}, ` : ""}${holds === 0 ? "no" : "yes"}.`,
  );
}

/** Without a `rank` it is a price, which is no part of a line. */
export function changed(
  trace: Trace,
  owner: Creature | null,
  name: string,
  before: number,
  after: number,
  rank?: ChangeRank,
): void {
  const what = owner === null ? name : `${owner.name}'s ${name}`;
  const text = before === after ? `${what} stays at ${after}.` : `${what} goes from ${before} to ${after}.`;
  trace.addDetail("stat", text, { target: owner?.name ?? name, amount: after - before });
  const inLine = owner === null ? name.replace(/^The /, "the ") : name;
  if (after !== before && rank !== undefined)
    trace.lines.add({ type: "change", who: owner?.name, name: inLine, from: before, to: after, rank });
}

export function strikesBack(trace: Trace, { name }: Creature, ability: string, amount: number): void {
  trace.addDetail("ability", `${ability} deals its ${amount} damage to ${name}.`, { target: name });
}

export function spawned(trace: Trace, name: string, count: number): void {
  const words = `${count} × ${name} will join the fight`;
  trace.add("spawn", `${words}.`, { target: name, amount: count }, { type: "clause", words });
}

export function skips(trace: Trace, { name }: Creature): void {
  trace.addAbout("skip", name, "loses this turn's action", { actor: name });
}

export function drawn(trace: Trace, deck: string, card: string, wasEmpty: boolean): void {
  trace.add(
    "draw",
    `${wasEmpty ? `The ${deck} deck is empty, and is made whole. ` : ""}${card} is drawn from the ${deck} deck.`,
    { target: card },
    { type: "clause", words: `the ${deck} deck gives ${card}` },
  );
}

export function shuffled(trace: Trace, deck: string): void {
  trace.add(
    "shuffle",
    `The ${deck} deck is made whole.`,
    { target: deck },
    { type: "clause", words: `the ${deck} deck is made whole` },
  );
}

/** `owner` is null for a supply. */
export function paid(trace: Trace, owner: Creature | null, name: string, amount: number, left: number): void {
  changed(trace, owner, name, left + amount, left);
}

/** Its full hit points have gone below those that it has. */
export function dwindles(trace: Trace, { name, maxHp }: Creature, amount: number): void {
  trace.addAbout("loss", name, `loses ${amount} hp (${maxHp} left)`, { target: name, amount });
}

export function dying(trace: Trace, { name }: Creature): void {
  trace.lines.add({ type: "dying", who: name });
}

export function signalled(trace: Trace, subject: Creature | null, event: string): void {
  trace.addDetail("signal", `The event ${event} comes for ${subject?.name ?? "the scene"}.`, { target: subject?.name });
}

export function chose(trace: Trace, holder: Creature | null, option: string): void {
  const who = holder?.name;
  trace.add("choice", `${who ?? "The scene"} chooses ${option}.`, { actor: who }, { type: "choice", who, option });
}

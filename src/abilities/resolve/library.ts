import type { Checks } from "../../schema/checks.js";
import { memoised } from "../../schema/collections.js";
import { type AbilitySpec, isBuiltIn, type Trigger, VERBS, type Verb } from "../../schema/effects.js";
import { foldName, indexOfName, LIMITS, listed, quoted } from "../../schema/messages.js";
import { checkEffect, checkWriting } from "./effect-checks.js";
import { unknownEvent } from "./events.js";
import { type ExpandedEffect, PICKS } from "./expanded.js";

/** The top-level `abilities`. Writes out what an effect takes from them by `use`. */
export class Library {
  /** Those that something has used. */
  readonly used = new Set<AbilitySpec>();
  /** The folded names of the statuses that some effect gives, and of the events that some effect signals. */
  readonly given = new Set<string>();
  readonly signalled = new Set<string>();
  readonly names: string[];
  private readonly keys: Map<AbilitySpec, string>;
  /** The effects that are being written out, outermost first. */
  private readonly open: AbilitySpec[] = [];

  constructor(
    private readonly abilities: ReadonlyMap<string, AbilitySpec>,
    private readonly ownEvents: readonly string[],
    private readonly checks: Checks,
  ) {
    this.names = [...abilities.keys()];
    this.keys = new Map([...abilities].map(([name, spec]) => [spec, name]));
  }

  readonly effectOf = memoised((spec: AbilitySpec) => this.writeOut(spec));

  private writeOut(spec: AbilitySpec): ExpandedEffect {
    const { checks } = this;
    checkWriting(spec, checks);
    this.open.push(spec);
    const isThen = foldName(spec.use ?? "") === "then" && indexOfName("then", this.names) < 0;
    const base = isThen ? undefined : this.baseOf(spec);
    const inner = (specs: readonly AbilitySpec[] | undefined) => specs?.map(this.effectOf);
    const ownWith = new Set([...(spec.with?.keys() ?? [])].map(foldName));
    const baseWith = [...(base?.with ?? [])].filter(([name]) => !ownWith.has(foldName(name)));
    const picksAnew = PICKS.some((key) => spec[key] !== undefined);
    const isRiderSlot = base?.isRiderSlot ?? isThen;
    const lists = {
      do: base?.do ?? inner(spec.do),
      else: base?.else ?? inner(spec.else),
      choose: base?.choose ?? inner(spec.choose),
    };
    const riders = this.ridersOf(spec, base, inner(spec.then));
    const ownVerbs = Object.keys(spec).filter((key): key is Verb => VERBS.includes(key as Verb));
    const writtenIn = { ...base?.writtenIn, ...Object.fromEntries(Object.keys(spec).map((key) => [key, spec])) };
    const effect: ExpandedEffect = {
      ...base,
      ...(picksAnew && { lowest: undefined, highest: undefined, pick: undefined }),
      ...spec,
      name: spec.name ?? this.keys.get(spec) ?? base?.name,
      with: new Map([...baseWith, ...(spec.with ?? [])]),
      on: this.eventsOf(spec) ?? base?.on,
      ...lists,
      riders,
      isRiderSlot,
      takesRiders:
        riders.at(-1)?.some(({ takesRiders }) => takesRiders) ??
        (isRiderSlot || Object.values(lists).some((list) => list?.some(({ takesRiders }) => takesRiders))),
      verbs: base?.verbs ?? (isThen ? ["do"] : ownVerbs),
      base,
      spec,
      writtenIn,
      placeOf: (key) => checks.placeOf(writtenIn[key ?? ""] ?? spec, key),
      refuse: (key, message) => checks.refuse(writtenIn[key] ?? spec, key, message),
      isSound:
        checks.isSound(spec) &&
        [spec.on, spec.give].every((part) => part === undefined || checks.isSound(part)) &&
        (base?.isSound ?? (spec.use === undefined || isThen)),
    };
    this.open.pop();
    if (spec.give !== undefined) this.given.add(foldName(spec.give.status));
    if (spec.signal !== undefined) this.signalled.add(foldName(spec.signal));
    if (effect.isSound) checkEffect(effect, this.keys.has(spec) && effect.for === undefined, checks);
    return effect;
  }

  /** Each as it is declared. */
  private eventsOf({ on }: AbilitySpec): Trigger[] | undefined {
    const { ownEvents, checks } = this;
    return on?.map((event, i) => {
      const known = isBuiltIn(event) ? event : ownEvents[indexOfName(event, ownEvents)];
      if (known === undefined) checks.refuse(on, i, unknownEvent(event, ownEvents));
      return known ?? event;
    });
  }

  /** Its `own` take the place of those of `base`, unless those leave room for more. */
  private ridersOf(spec: AbilitySpec, base?: ExpandedEffect, own?: ExpandedEffect[]): ExpandedEffect["riders"] {
    if (base === undefined || own === undefined) return base?.riders ?? [];
    const advice = "Put the bare word then where they should run, as in do: [{ damage: dice }, then].";
    if (base.isSound && !base.takesRiders && base.riders.length === 0)
      this.checks.refuse(spec, "then", `${quoted(spec.use ?? "")} has no place for riders. ${advice}`);
    return [...(base.takesRiders ? base.riders : base.riders.slice(0, -1)), own];
  }

  private baseOf(spec: AbilitySpec): ExpandedEffect | undefined {
    if (spec.use === undefined) return undefined;
    const { checks, open, names } = this;
    const used = this.abilities.get(names[checks.resolve(spec, "use", spec.use, names, "ability", "abilities")]);
    if (used === undefined) return undefined;
    this.used.add(used);
    if (open.includes(used)) {
      const circle = [...open.slice(open.indexOf(used)), used].flatMap((each) => this.keys.get(each) ?? []);
      const problem = `${quoted(spec.use)} uses itself, in a circle: ${listed(circle, " → ")}.`;
      checks.refuse(spec, "use", `${problem} To repeat an effect, give it times.`);
    } else if (open.length > LIMITS.nesting) {
      checks.refuse(spec, "use", `abilities use one another more than the limit of ${LIMITS.nesting} deep.`);
    } else return this.effectOf(used);
    return undefined;
  }
}

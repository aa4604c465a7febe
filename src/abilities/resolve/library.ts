import type { Checks } from "../../schema/checks.js";
import { type AbilitySpec, VERBS, type Verb } from "../../schema/effects.js";
import { foldName, LIMITS, listed, nearest, quoted } from "../../schema/messages.js";
import { checkEffect, checkWriting } from "./effect-checks.js";
import { type ExpandedEffect, PICKS } from "./expanded.js";

/** The top-level `abilities`. Writes out what an effect takes from them by `use`. */
export class Library {
  /** Those that something has used. */
  readonly used = new Set<AbilitySpec>();
  private readonly names: string[];
  private readonly keys: Map<AbilitySpec, string>;
  private readonly known = new Map<AbilitySpec, ExpandedEffect>();
  /** The effects that are being written out, outermost first. */
  private readonly open: AbilitySpec[] = [];

  constructor(
    private readonly abilities: ReadonlyMap<string, AbilitySpec>,
    private readonly checks: Checks,
  ) {
    this.names = [...abilities.keys()];
    this.keys = new Map([...abilities].map(([name, spec]) => [spec, name]));
  }

  effectOf(spec: AbilitySpec): ExpandedEffect {
    const effect = this.known.get(spec) ?? this.writeOut(spec);
    this.known.set(spec, effect);
    return effect;
  }

  /** Another of the top-level names, which this one may be a slip for. */
  nameNear(name: string): string | undefined {
    return nearest(
      name,
      this.names.filter((other) => other !== name),
    );
  }

  private writeOut(spec: AbilitySpec): ExpandedEffect {
    const { checks } = this;
    checkWriting(spec, checks);
    this.open.push(spec);
    const base = this.baseOf(spec);
    const inner = (specs: readonly AbilitySpec[] | undefined) => specs?.map((each) => this.effectOf(each));
    const ownWith = new Set([...(spec.with?.keys() ?? [])].map(foldName));
    const baseWith = [...(base?.with ?? [])].filter(([name]) => !ownWith.has(foldName(name)));
    const picksAnew = PICKS.some((key) => spec[key] !== undefined);
    const effect: ExpandedEffect = {
      ...base,
      ...(picksAnew && { lowest: undefined, highest: undefined, pick: undefined }),
      ...spec,
      name: spec.name ?? this.keys.get(spec) ?? base?.name,
      with: new Map([...baseWith, ...(spec.with ?? [])]),
      do: base?.do ?? inner(spec.do),
      else: base?.else ?? inner(spec.else),
      verbs: base?.verbs ?? Object.keys(spec).filter((key): key is Verb => VERBS.includes(key as Verb)),
      base,
      spec,
      writtenIn: { ...base?.writtenIn, ...Object.fromEntries(Object.keys(spec).map((key) => [key, spec])) },
      isSound:
        checks.isSound(spec) &&
        (spec.on === undefined || checks.isSound(spec.on)) &&
        (base?.isSound ?? spec.use === undefined),
    };
    this.open.pop();
    if (effect.isSound) checkEffect(effect, this.keys.has(spec) && effect.for === undefined, checks);
    return effect;
  }

  private baseOf(spec: AbilitySpec): ExpandedEffect | undefined {
    if (spec.use === undefined) return undefined;
    const { checks, open, names } = this;
    const used = this.abilities.get(names[checks.resolve(spec, "use", spec.use, names, "ability")]);
    if (used === undefined) return undefined;
    this.used.add(used);
    if (open.includes(used)) {
      const circle = [...open.slice(open.indexOf(used)), used].flatMap((each) => this.keys.get(each) ?? []);
      checks.refuse(
        spec,
        "use",
        `${quoted(spec.use)} uses itself, in a circle: ${listed(circle, " → ")}. To repeat an effect, give it times.`,
      );
    } else if (open.length > LIMITS.nesting) {
      checks.refuse(spec, "use", `abilities use one another more than the limit of ${LIMITS.nesting} deep.`);
    } else return this.effectOf(used);
    return undefined;
  }
}

/** Who holds which abilities. */

import type { Gear } from "../../engine/play/gear.js";
import type { Checks } from "../../schema/checks.js";
import type { AbilitySpec, EventName, Holder } from "../../schema/effects.js";
import { quoted } from "../../schema/messages.js";
import { AbilityUsage } from "../play/usage.js";
import { type ExpandedEffect, refuse } from "./expanded.js";
import type { Library } from "./library.js";
import type { SheetSpec } from "./stat-table.js";

/** One entry of a list of abilities, or one at the top with a `for`. */
export interface Holding {
  readonly effect: ExpandedEffect;
  readonly usage: AbilityUsage;
  /** The member, foe, item or fight on which it is written; empty at the top. */
  readonly owner: string;
  readonly holders: readonly Holder[];
  /** The stats of the creature on which it is written. */
  readonly sheet?: SheetSpec;
  /** Whether it is written on an item. */
  readonly isOfGear?: boolean;
  /** For each of those who hold it, whether a run could meet them. */
  readonly meetings: (() => boolean)[];
}

/** Those to whom an ability is given. */
type Recipient = Pick<Holding, "owner" | "holders" | "sheet" | "isOfGear"> & { isMet(): boolean };

export function isEverHeld({ meetings }: Pick<Holding, "meetings">): boolean {
  return meetings.some((isMet) => isMet());
}

const HOLDERS = { scene: ["scene"], members: ["side"], foes: ["foe"], everyone: ["side", "foe"] } as const;
const SCENE_EVENTS = ["enter", "round", "rest", "day"];
const SIDE_EVENTS = ["fall", "rest", "day"];
/** An item's abilities for these answer only attacks that are made with it. */
export const OF_THE_WEAPON: readonly EventName[] = ["attack", "hit", "kill"];

/** Where a creature's abilities come from, in the order in which they run. The compiler and the wording both go by it. */
export const ORIGINS = ["own", "carried", "fight", "scenario"] as const;
export type Origin = (typeof ORIGINS)[number];

export function inRunningOrder<T>(byOrigin: Readonly<Record<Origin, readonly T[]>>): T[] {
  return ORIGINS.flatMap((origin) => byOrigin[origin]);
}

/** Lists of abilities, each under the number by which play finds it. Those of members and gear count from 1. */
export interface Repertoires<T> {
  readonly ofMembers: readonly (readonly T[])[];
  readonly ofKinds: readonly (readonly T[])[];
  readonly ofGear: readonly (readonly T[])[];
  readonly ofFights: readonly (readonly T[])[];
  readonly ofScenario: readonly T[];
}

/** All of them, so that those of any one creature are in the order in which they run. */
export function allInOrder<T>({ ofMembers, ofKinds, ofGear, ofFights, ofScenario }: Repertoires<T>): T[] {
  const own = [...ofMembers, ...ofKinds].flat();
  return [...new Set(inRunningOrder({ own, carried: ofGear.flat(), fight: ofFights.flat(), scenario: ofScenario }))];
}

export class Holdings implements Repertoires<Holding> {
  readonly all = new Map<AbilitySpec, Holding>();
  readonly ofMembers: Holding[][] = [[]];
  readonly ofKinds: Holding[][] = [];
  readonly ofGear: Holding[][] = [[]];
  readonly ofFights: Holding[][] = [];
  readonly ofScenario: Holding[] = [];

  constructor(
    private readonly library: Library,
    private readonly lacks: readonly string[],
    private readonly checks: Checks,
  ) {}

  mapped<T>(change: (holding: Holding) => T): Repertoires<T> {
    const [ofMembers, ofKinds, ofGear, ofFights] = [this.ofMembers, this.ofKinds, this.ofGear, this.ofFights].map(
      (lists) => lists.map((list) => list.map(change)),
    );
    return { ofMembers, ofKinds, ofGear, ofFights, ofScenario: this.ofScenario.map(change) };
  }

  addShared(specs: Iterable<AbilitySpec>): void {
    for (const spec of specs)
      if (this.library.effectOf(spec).for !== undefined) this.ofScenario.push(this.handOut(spec, ""));
  }

  addFight(specs: readonly AbilitySpec[], name: string): number {
    return this.ofFights.push(specs.map((spec) => this.handOut(spec, name))) - 1;
  }

  addGear(gear: Gear, specs: readonly AbilitySpec[], carrier: Recipient): void {
    const holdings = this.own(specs, { ...carrier, isOfGear: true });
    gear.repertoire = this.ofGear.push(holdings) - 1;
    for (const { effect } of gear.makesAttacks ? [] : holdings) {
      const event = effect.on?.find((each) => OF_THE_WEAPON.includes(each));
      if (event === undefined) continue;
      const message = `an item's ${event} answers only attacks made with it, and this one makes no attacks. Give the ability to its carrier; or for a blow that the carrier takes, write on: defend or on: hurt.`;
      this.checks.warn(effect.spec, "on", message);
    }
  }

  /** The abilities that are written on a creature or an item. */
  own(specs: readonly AbilitySpec[], recipient: Recipient): Holding[] {
    return specs.map((spec) => {
      if (spec.for !== undefined)
        this.checks.refuse(
          spec,
          "for",
          "for hands out an ability at the top or on a fight, and this one has its holder. Remove it. To say whom it goes for, write to.",
        );
      return this.holdingOf(spec, recipient);
    });
  }

  private handOut(spec: AbilitySpec, owner: string): Holding {
    const holders = HOLDERS[this.library.effectOf(spec).for ?? "scene"];
    return this.holdingOf(spec, { owner, holders, isMet: () => true });
  }

  private holdingOf(spec: AbilitySpec, { isMet, ...recipient }: Recipient): Holding {
    const effect = this.library.effectOf(spec);
    const known = this.all.get(spec);
    const name = effect.name ?? `on ${effect.on?.join(", ")}`;
    const usage = new AbilityUsage(name, this.checks.placeOf(spec));
    const holding: Holding = known ?? { ...recipient, effect, usage, meetings: [] };
    holding.meetings.push(isMet);
    this.all.set(spec, holding);
    if (known === undefined && effect.isSound) this.checkEvents(holding);
    return holding;
  }

  private checkEvents({ effect, holders }: Holding): void {
    const { checks } = this;
    const { on = [] } = effect;
    const lacking = on.find((event) => this.lacks.includes(event));
    const unheard = holders.includes("scene") ? on.find((event) => !SCENE_EVENTS.includes(event)) : undefined;
    if (on.length === 0) {
      const guess = this.library.nameNear(effect.name ?? "");
      const slip = guess === undefined ? "" : ` Or did you mean ${quoted(guess)}?`;
      checks.refuse(
        effect.spec,
        "on",
        `an ability needs on: the event that sets it off, as in on: action or on: death.${slip}`,
      );
    } else if (lacking !== undefined)
      refuse(
        checks,
        effect,
        "on",
        `${lacking} is not an event here, since this system makes no attacks of its own. Write on: action for an attack, or on: hit for what follows its damage.`,
      );
    else if (unheard !== undefined)
      checks.refuse(
        effect.spec,
        "on",
        `the scene holds this, and its only events are ${SCENE_EVENTS.join(", ")}. For ${unheard}, add for: members, foes or everyone${effect.spec.use === undefined ? "" : `, as in { use: ${effect.spec.use}, for: foes }`}.`,
      );
    else if (holders.every((holder) => holder === "foe") && on.every((event) => SIDE_EVENTS.includes(event)))
      checks.warn(
        effect.spec,
        "on",
        `only foes hold this, and ${on[0]} happens only to the side, so it is never used.${on[0] === "fall" ? " A foe does not fall: write on: death." : ""}`,
      );
  }
}

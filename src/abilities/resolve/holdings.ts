/** Who holds which abilities. */

import type { Gear } from "../../engine/play/gear.js";
import type { Checks } from "../../schema/checks.js";
import { type AbilitySpec, type Holder, isBuiltIn, type Trigger } from "../../schema/effects.js";
import { quoted } from "../../schema/messages.js";
import { AbilityUsage } from "../play/usage.js";
import { checkAbility } from "./effect-checks.js";
import { refuse } from "./expanded.js";
import type { Holding, Repertoires, ResolvedStatus } from "./form.js";
import type { Library } from "./library.js";

/** Those to whom an ability is given. */
type Recipient = Pick<Holding, "owner" | "holders" | "sheet" | "isOfGear" | "status"> & { isMet(): boolean };

/** Those that are being looked into. Statuses may give one another in a circle. */
const asked = new Set<object>();

/** Whether a run could meet an ability, or a status. */
export function isEverHeld({ meetings }: Pick<Holding, "meetings">): boolean {
  if (asked.has(meetings)) return false;
  const isOutermost = asked.size === 0;
  asked.add(meetings);
  const isHeld = meetings.some((isMet) => isMet());
  if (isOutermost) asked.clear();
  return isHeld;
}

const HOLDERS = { scene: ["scene"], members: ["side"], foes: ["foe"], everyone: ["side", "foe"] } as const;
const SCENE_EVENTS = ["enter", "round", "rest", "day"];
const SIDE_EVENTS = ["fall", "fallen turn", "rest", "day"];
/** By an ability's `of`, the holder for whom the subject is always a foe. */
const HEARS_ONLY_FOES: Readonly<Record<string, Holder>> = { own: "foe", friends: "foe", enemies: "side" };
/** An item's abilities for these answer only attacks that are made with it. */
export const OF_THE_WEAPON: readonly Trigger[] = ["attack", "hit", "kill"];

/** Where a creature's abilities come from, in the order in which they run. The compiler and the wording both go by it. */
export const ORIGINS = ["statuses", "own", "carried", "fight", "scenario"] as const;
export type Origin = (typeof ORIGINS)[number];

export function inRunningOrder<T>(byOrigin: Readonly<Record<Origin, readonly T[]>>): T[] {
  return ORIGINS.flatMap((origin) => byOrigin[origin]);
}

/** All of them, so that those of any one creature are in the order in which they run. */
export function allInOrder<T>({ ofStatuses, ofMembers, ofKinds, ofGear, ofFights, ofScenario }: Repertoires<T>): T[] {
  const statuses = [...ofStatuses.values()].flat();
  const own = [...ofMembers, ...ofKinds].flat();
  return [
    ...new Set(inRunningOrder({ statuses, own, carried: ofGear.flat(), fight: ofFights.flat(), scenario: ofScenario })),
  ];
}

export class Holdings implements Repertoires<Holding> {
  readonly all = new Map<AbilitySpec, Holding>();
  readonly ofStatuses = new Map<ResolvedStatus, Holding[]>();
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

  /** `statuses` are in the order in which their abilities run. */
  mapped<T>(statuses: readonly ResolvedStatus[], change: (holding: Holding) => T): Repertoires<T> {
    const ofStatuses = new Map(statuses.map((status) => [status, (this.ofStatuses.get(status) ?? []).map(change)]));
    const [ofMembers, ofKinds, ofGear, ofFights] = [this.ofMembers, this.ofKinds, this.ofGear, this.ofFights].map(
      (lists) => lists.map((list) => list.map(change)),
    );
    return { ofStatuses, ofMembers, ofKinds, ofGear, ofFights, ofScenario: this.ofScenario.map(change) };
  }

  addShared(specs: Iterable<AbilitySpec>): void {
    for (const spec of specs)
      if (this.library.effectOf(spec).for !== undefined) this.ofScenario.push(this.handOut(spec, ""));
  }

  addFight(specs: readonly AbilitySpec[], name: string): number {
    return this.ofFights.push(specs.map((spec) => this.handOut(spec, name))) - 1;
  }

  addStatus(status: ResolvedStatus): Holding[] {
    const { name: owner, bearers: holders, spec } = status;
    const holdings = this.own(spec.abilities ?? [], { owner, holders, status, isMet: () => isEverHeld(status) });
    this.ofStatuses.set(status, holdings);
    return holdings;
  }

  addGear(gear: Gear, specs: readonly AbilitySpec[], carrier: Recipient): void {
    const holdings = this.own(specs, { ...carrier, isOfGear: true });
    gear.repertoire = this.ofGear.push(holdings) - 1;
    for (const { effect } of gear.makesAttacks ? [] : holdings) {
      const event = effect.on?.find((each) => OF_THE_WEAPON.includes(each));
      if (event === undefined || effect.of !== undefined) continue;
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
    const written = this.library.effectOf(spec);
    const effect = { ...written, name: written.name ?? recipient.status?.name };
    const known = this.all.get(spec);
    const name = effect.name ?? `on ${effect.on?.join(", ")}`;
    const usage = new AbilityUsage(name, this.checks.placeOf(spec), this.checks.pathOf(spec));
    const holding: Holding = known ?? { ...recipient, effect, usage, meetings: [] };
    holding.meetings.push(isMet);
    this.all.set(spec, holding);
    if (known === undefined && effect.isSound) {
      this.checkEvents(holding);
      this.checkHelpless(holding);
      checkAbility(effect, holding.holders, this.checks);
    }
    return holding;
  }

  private checkHelpless({ effect: { on = [], of, takes }, status, usage }: Holding): void {
    const isAction = on.length > 0 && on.every((event) => event === "action");
    if (!status?.spec.helpless || !(isAction || takes?.size || of !== undefined)) return;
    const message = `the bearer of ${quoted(status.name)} is helpless, so it uses no action, and no ability that takes anything or has of. For a struggle or a save, write on: turn or on: turn end.`;
    this.checks.idleRules.push({ place: usage.place, message });
  }

  private checkEvents({ effect, holders }: Holding): void {
    const { checks } = this;
    const { on = [], of } = effect;
    const lacking = on.find((event) => this.lacks.includes(event));
    const unheard =
      holders.includes("scene") && of === undefined
        ? on.find((event) => isBuiltIn(event) && !SCENE_EVENTS.includes(event))
        : undefined;
    const isOfFoes = of === "foes" || (holders.length === 1 && holders[0] === HEARS_ONLY_FOES[of ?? "own"]);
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
        `the scene holds this, and its only events are ${SCENE_EVENTS.join(", ")}. For ${unheard}, add for: members, foes or everyone${effect.spec.use === undefined ? "" : `, as in { use: ${effect.spec.use}, for: foes }`}; or to hear theirs, add of.`,
      );
    else if (isOfFoes && on.every((event) => SIDE_EVENTS.includes(event)))
      checks.warn(
        effect.spec,
        "on",
        `${of === undefined ? "only foes hold this" : "this hears only foes"}, and ${on[0]} happens only to the side, so it is never used.${on[0] === "fall" ? " A foe does not fall: write on: death." : ""}`,
      );
  }
}

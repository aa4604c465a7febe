/** Who holds which abilities. */

import { keeps, withBases } from "../../engine/compile/base-foe.js";
import type { GearSpec } from "../../engine/compile/rule-compiler.js";
import type { Creature } from "../../engine/play/creature.js";
import type { Gear, HarmSource } from "../../engine/play/gear.js";
import type { Runtime } from "../../engine/play/runtime.js";
import type { CreatureSpec, MemberSpec } from "../../engine/scenario-fields.js";
import type { Checks } from "../../schema/checks.js";
import { type AbilitySpec, DEFENCES, type Trigger } from "../../schema/effects.js";
import { indexOfName, LIMITS, quota, quoted } from "../../schema/messages.js";
import { AbilityUsage } from "../play/usage.js";
import { checkAbility } from "./effect-checks.js";
import type {
  EffectBlock,
  FoeKind,
  Owner,
  PartyEntry,
  Repertoires,
  ResolvedAbility,
  ResolvedStatus,
  WrittenSource,
} from "./form.js";
import type { Library } from "./library.js";
import { defencesIn } from "./names.js";
import type { SheetSpec, StatTable } from "./stat-table.js";

/** Those to whom an ability is given. */
type Recipient = Pick<ResolvedAbility, "owner" | "holders" | "sheet" | "isOfGear" | "status"> & { isMet(): boolean };

/** Those that are being looked into. Statuses may give one another in a circle. */
const asked = new Set<object>();

/** Whether a run could meet an ability, or a status. */
export function isEverHeld({ meetings }: Pick<ResolvedAbility, "meetings">): boolean {
  if (asked.has(meetings)) return false;
  const isOutermost = asked.size === 0;
  asked.add(meetings);
  const isHeld = meetings.some((isMet) => isMet());
  if (isOutermost) asked.clear();
  return isHeld;
}

const HOLDERS = { scene: ["scene"], members: ["side"], foes: ["foe"], everyone: ["side", "foe"] } as const;
const HAS_ITS_HOLDER =
  "for hands out an ability at the top or on a fight, and this one has its holder. Remove it. To say whom it goes for, write to.";
/** An item's abilities for these answer only attacks that are made with it. */
export const OF_THE_WEAPON: readonly Trigger[] = ["attack", "hit", "kill"];

/** Where a creature's abilities come from, in the order in which they run. The compiler and the wording both go by it. */
export const ORIGINS = ["statuses", "own", "carried", "fight", "scenario"] as const;
export type Origin = (typeof ORIGINS)[number];

export function inRunningOrder<T>(byOrigin: Readonly<Record<Origin, readonly T[]>>): T[] {
  return ORIGINS.flatMap((origin) => byOrigin[origin]);
}

/** All of them, so that those of any one creature are in the order in which they run. */
export function allInOrder({ ofStatuses, ofMembers, ofKinds, ofGear, ofFights, ofScenario }: Repertoires) {
  const [statuses, own] = [[...ofStatuses.values()].flat(), [...ofMembers, ...ofKinds].flat()];
  const all = inRunningOrder({ statuses, own, carried: ofGear.flat(), fight: ofFights.flat(), scenario: ofScenario });
  return [...new Set(all)];
}

export function hasInnate({ statuses, resists, vulnerable, immune }: CreatureSpec): boolean {
  return (statuses ?? resists ?? vulnerable ?? immune) !== undefined;
}

export class Holdings {
  readonly all = new Map<AbilitySpec, ResolvedAbility>();
  readonly repertoires: Repertoires = {
    ofStatuses: new Map(),
    ofMembers: [[]],
    ofKinds: [],
    ofGear: [[]],
    ofFights: [],
    ofScenario: [],
  };
  /** What was made from each entry of the party or of allies; and by their repertoire, less 1, those that have one. */
  readonly entries = new Map<MemberSpec, PartyEntry>();
  readonly enlisted: PartyEntry[] = [];
  readonly sources: WrittenSource[] = [];

  constructor(
    private readonly library: Library,
    private readonly stats: StatTable,
    private readonly runtime: Runtime,
    private readonly lacks: readonly string[],
    private readonly checks: Checks,
  ) {
    for (const spec of runtime.spec.abilities?.values() ?? [])
      if (library.effectOf(spec).for !== undefined) this.repertoires.ofScenario.push(this.handOut(spec, ""));
  }

  addFight(specs: readonly AbilitySpec[], name: string): number {
    return this.repertoires.ofFights.push(specs.map((spec) => this.handOut(spec, name))) - 1;
  }

  addMembers(spec: MemberSpec, members: readonly Creature[]): void {
    const sheet = this.stats.sheetOf(spec, this.stats.usual[0]);
    const isMet = (): boolean => members.length > 0;
    const abilities = this.own(spec.abilities, { owner: spec.name, holders: ["side"], sheet, isMet });
    const entry: PartyEntry = {
      type: "entry",
      name: spec.name,
      members,
      sheet,
      abilities,
      isMet,
      ...this.natureOf([spec]),
    };
    const hasOwn = abilities.length > 0 || hasInnate(spec);
    if (hasOwn) this.enlisted.push(entry);
    const repertoire = hasOwn ? this.repertoires.ofMembers.push(abilities) - 1 : 0;
    for (const member of members) Object.assign(member.enlistment, { sheet: sheet.index, repertoire });
    this.entries.set(spec, entry);
  }

  /** Gives each kind of foe its base's stats and abilities, and then its own. */
  addFoes(): FoeKind[] {
    const { spec, field } = this.runtime;
    const sheets = new Map<string, SheetSpec>();
    const count = quota(
      LIMITS.statsTimesKinds,
      (most) => `with those of their bases, the foes have more than ${most} abilities.`,
    );
    return field.packs.map((pack) => {
      const { name } = pack.breed;
      const owners = withBases(name, field.packs).reverse();
      const line = owners.map((owner) => spec.foes.get(owner) as CreatureSpec);
      const isMet = (): boolean => pack.mayAppear;
      let sheet = this.stats.usual[1];
      const abilities = owners.flatMap((owner, i) => {
        sheet = sheets.get(owner) ?? this.stats.sheetOf(line[i], sheet);
        sheets.set(owner, sheet);
        const kept = line[i].abilities?.filter((each) => keeps(line, i, this.library.effectOf(each).name ?? ""));
        return this.own(kept, { owner, holders: ["foe"], sheet, isMet });
      });
      this.checkWithout(line);
      count(abilities.length, this.checks.placeOf(spec, "foes"));
      this.repertoires.ofKinds.push(abilities);
      const { kind: index, mayAppear: isListed } = pack;
      const kind: FoeKind = { type: "kind", index, name, sheet, abilities, isMet, isListed, ...this.natureOf(line) };
      for (const { heirs } of abilities) heirs.push(kind);
      return kind;
    });
  }

  /** The last of the line can go without only what the others have. */
  private checkWithout(line: readonly CreatureSpec[]): void {
    const { without = [] } = line[line.length - 1];
    for (const [i, name] of without.entries()) {
      const names = line
        .slice(0, -1)
        .flatMap((base) => [
          ...(base.abilities ?? []).flatMap((each) => this.library.effectOf(each).name ?? []),
          ...(["statuses", ...DEFENCES] as const).flatMap((key) => base[key] ?? []),
        ]);
      if (indexOfName(name, names) >= 0) continue;
      const message = `this foe has no ability, status or kind of damage called ${quoted(name)} from a base.`;
      this.checks.idleRules.push({ place: this.checks.placeOf(without, i), message });
    }
  }

  addStatus(status: ResolvedStatus): ResolvedAbility[] {
    const { name: owner, bearers: holders, spec } = status;
    return this.own(spec.abilities, { owner, holders, status, isMet: () => isEverHeld(status) });
  }

  addSource(source: HarmSource, kind: number, spec: GearSpec, owner: string): void {
    const { layout, field } = this.runtime;
    const gear = source as Gear;
    const isMet = (): boolean => layout.equipment.has(gear) && (kind < 0 || field.packs[kind].mayAppear);
    this.sources.push({ source, kind, spec, owner, isMet });
    if (spec.abilities === undefined) return;
    const holders = [kind < 0 ? "side" : "foe"] as const;
    const abilities = this.own(spec.abilities, { owner: `${source.name}, ${owner}`, holders, isMet, isOfGear: true });
    gear.repertoire = this.repertoires.ofGear.push(abilities) - 1;
    for (const { on, of, written } of gear.makesAttacks ? [] : abilities) {
      const event = on.find((each) => OF_THE_WEAPON.includes(each));
      if (event === undefined || of !== undefined) continue;
      const message = `an item's ${event} answers only attacks made with it, and this one makes no attacks. Give the ability to its carrier; or for a blow that the carrier takes, write on: defend or on: hurt.`;
      this.checks.warn(written.spec, "on", message);
    }
  }

  /** Its statuses are looked up once all names are known. */
  private natureOf(line: readonly CreatureSpec[]): Pick<Owner, "line" | "statuses" | "defences"> {
    return { line, statuses: [], defences: defencesIn(line, this.checks) };
  }

  /** The abilities that are written on a creature, an item or a status. */
  private own(specs: readonly AbilitySpec[] | undefined, recipient: Recipient): ResolvedAbility[] {
    return (specs ?? []).map((spec) => {
      if (spec.for !== undefined) this.checks.refuse(spec, "for", HAS_ITS_HOLDER);
      return this.abilityOf(spec, recipient);
    });
  }

  private handOut(spec: AbilitySpec, owner: string): ResolvedAbility {
    const holders = HOLDERS[this.library.effectOf(spec).for ?? "scene"];
    return this.abilityOf(spec, { owner, holders, isMet: () => true });
  }

  private abilityOf(spec: AbilitySpec, { isMet, ...recipient }: Recipient): ResolvedAbility {
    const ability = this.all.get(spec) ?? this.newAbility(spec, recipient);
    ability.meetings.push(isMet);
    this.all.set(spec, ability);
    return ability;
  }

  private newAbility(spec: AbilitySpec, recipient: Omit<Recipient, "isMet">): ResolvedAbility {
    const { checks, library } = this;
    const effect = library.effectOf(spec);
    const { name = recipient.status?.name, on = [], of, uses, per = "run" } = effect;
    const ability: Omit<ResolvedAbility, keyof EffectBlock> = {
      ...recipient,
      written: { ...effect, name },
      usage: new AbilityUsage(name ?? `on ${on.join(", ")}`, checks.placeOf(spec), checks.pathOf(spec)),
      meetings: [],
      heirs: [],
      on,
      of,
      uses: typeof uses === "number" ? uses : undefined,
      per,
      isOptional: effect.optional ?? false,
      isCompulsory: effect.compulsory ?? false,
      isHidden: effect.hidden ?? false,
    };
    if (effect.isSound) checkAbility(ability, this.lacks, library.names, checks);
    return ability as ResolvedAbility;
  }
}

import { foldName, grouped, LIMITS, quoted } from "../../schema/messages.js";
import type { Breed, Creature } from "../play/creature.js";
import type { Gear } from "../play/gear.js";
import { Pack } from "../play/pack.js";
import { RUNTIME } from "../play/runtime.js";
import { limitHeadcounts } from "../record/shared-metrics.js";
import type { MemberSpec, ScenarioSpec } from "../scenario-fields.js";
import { BEARER, expose, RULE_COMPILER, type Setup } from "./setup.js";
import { TacticsCompiler } from "./tactics.js";
import { type Unmodelled, unmodelledOfMember } from "./unmodelled.js";

/** How a system makes its creatures from a scenario `S`. */
export interface CreatureRules<S extends ScenarioSpec = ScenarioSpec, M = Creature, B = Breed> {
  breed(name: string, scenario: S, setup: Setup): B;
  /** Called once for an entry of the party or of allies. What it returns makes each of the entry's `count`. */
  member(spec: S["party"][number], inParty: boolean, scenario: S, setup: Setup): (name: string) => M;
  /** Gives a member the tactics that are the system's own. It is called again where a fight changes them. */
  adopt?(member: M, tactics: S["tactics"]): void;
}

/** Makes a scenario's foes, party and allies, within the limits. */
export class CreatureFactory {
  /** The packs that some fight lists. */
  readonly listed = new Set<Pack>();
  /** What each of the side starts with; and all gear that is some creature's, and so is not a find. */
  readonly gearOf = new Map<Creature, readonly Gear[]>();
  readonly owned = new Set<Gear>();
  /** What each entry of the party and of allies lacks. */
  readonly unmodelled: Unmodelled[] = [];
  readonly tactics: TacticsCompiler;
  /** The places that the party takes up on the side. Those of allies follow. */
  private partyPlaces = 0;
  private members = 0;
  private weapons = 0;

  constructor(
    private readonly casting: CreatureRules,
    private readonly setup: Setup,
  ) {
    const { spec, state, field, side, layout } = setup[RUNTIME];
    this.tactics = new TacticsCompiler(setup, casting.adopt);
    for (const name of spec.foes.keys()) {
      setup[BEARER] = field.packs.length;
      const [breed, gear] = this.equipping(() => casting.breed(name, spec, setup));
      const pack = new Pack(state, breed, field.packs.length, gear.length);
      field.packs.push(pack);
      setup.lastChecks.push(() => pack.mayAppear || this.unlist(gear));
    }
    setup[BEARER] = -1;
    side.party.push(...this.muster(spec.party, true));
    limitHeadcounts(layout.metrics, side.party.length);
  }

  /** Makes `count` members of each entry, numbering those that are alike. */
  muster(specs: readonly MemberSpec[], inParty: boolean): Creature[] {
    const { setup } = this;
    const { checks } = setup;
    const runtime = setup[RUNTIME];
    const { spec: scenario, layout, side } = runtime;
    const { directory } = side;
    const members: Creature[] = [];
    const taken = new Set<string>();
    let place = this.partyPlaces;
    for (const spec of specs) {
      const [named, gear] = this.equipping(() => this.casting.member(spec, inParty, scenario, setup));
      if (spec.count === 0) this.unlist(gear);
      if (members.length + spec.count > LIMITS.partySize) {
        checks.refuse(spec, "count", `this makes more members than the limit of ${grouped(LIMITS.partySize)}.`);
        break;
      }
      if (!this.admits(spec, gear.length)) break;
      const names = Array.from({ length: spec.count }, (_, i) =>
        spec.count > 1 ? `${spec.name} ${i + 1}` : spec.name,
      );
      const clash = [spec.name, ...names].find((name) => taken.has(foldName(name)));
      const twins = `two members are called ${quoted(clash ?? "")}, letter case aside. Rename one, or use count.`;
      if (clash !== undefined) checks.refuse(spec, "name", twins);
      for (const name of [spec.name, ...names]) taken.add(foldName(name));
      const made = names.map(named);
      directory.add(spec.name, made);
      for (const [i, member] of made.entries()) {
        member.enlistment.place = place + i;
        member.enlistment.bearer = layout.bearers.push(member.name) - 1;
        this.gearOf.set(member, gear);
        expose(runtime, member, spec.exposure);
        if (spec.count > 1) directory.add(member.name, [member]);
      }
      place += Math.max(1, spec.count);
      this.tactics.addMembers(made, spec.name, spec.tactics);
      layout.armsCarried += made.length * (gear.length + 1);
      setup[RULE_COMPILER].addMembers(spec, made);
      this.unmodelled.push(unmodelledOfMember(spec));
      members.push(...made);
      side.everyone.push(...made);
    }
    if (inParty) this.partyPlaces = place;
    return members;
  }

  /** Does `work`, and gives the gear that it listed. */
  private equipping<T>(work: () => T): [made: T, gear: Gear[]] {
    const known = this.setup.equipment.length;
    const made = work();
    const gear = this.setup.equipment.slice(known);
    for (const piece of gear) this.owned.add(piece);
    return [made, gear];
  }

  /** For gear that no run could meet, which is not worth calling unused. */
  private unlist(gear: readonly Gear[]): void {
    for (const piece of gear) this.setup[RUNTIME].layout.equipment.delete(piece);
  }

  /** Counts an entry against the limits on the party and all allies, and refuses the first that passes one. */
  private admits(spec: MemberSpec, weapons: number): boolean {
    if (this.excess() !== undefined) return false;
    this.members += spec.count;
    this.weapons += spec.count * weapons;
    const excess = this.excess();
    if (excess !== undefined) this.setup.checks.refuse(spec, "count", `the party and all allies ${excess}.`);
    return excess === undefined;
  }

  private excess(): string | undefined {
    const { membersInFile, weaponsCarried } = LIMITS;
    if (this.members > membersInFile) return `come to more than the limit of ${grouped(membersInFile)} members`;
    return this.weapons > weaponsCarried
      ? `carry more than the limit of ${grouped(weaponsCarried)} weapons`
      : undefined;
  }
}

import { BOOKS, type Breed, type Creature } from "./creature.js";
import type { Gear } from "./gear.js";
import { grouped, LIMITS } from "./limits.js";
import { foldName, quoted } from "./names.js";
import { Pack } from "./pack.js";
import { REFEREE } from "./referee.js";
import type { MemberSpec, ScenarioSpec } from "./scenario-fields.js";
import type { PlanSetup, Setup } from "./setup.js";
import { Targeting } from "./targeting.js";

/** How a system makes its creatures from a scenario `S`. */
export interface Casting<S extends ScenarioSpec = ScenarioSpec, M = Creature, B = Breed> {
  breed(name: string, scenario: S, setup: Setup): B;
  /** Called once for an entry of the party or of allies. What it returns makes each of the entry's `count`. */
  member(
    spec: S["party"][number],
    tactics: S["tactics"],
    inParty: boolean,
    scenario: S,
    setup: Setup,
  ): (name: string) => M;
}

/** Makes a scenario's foes, party and allies, within the limits. */
export class Cast {
  /** The packs that some fight lists; true for those that one lists with an amount other than 0. */
  readonly listed = new Map<Pack, boolean>();
  private readonly casting: Casting;
  private readonly setup: PlanSetup;
  private readonly foesGear: Gear[][] = [];
  /** The side's list is resolved once, and not again for each member. */
  private readonly priorities = new Map<readonly string[], number[]>();
  private members = 0;
  private weapons = 0;

  constructor(casting: Casting, setup: PlanSetup) {
    const { spec, field, side } = setup[REFEREE];
    this.casting = casting;
    this.setup = setup;
    for (const name of spec.foes.keys()) {
      const [breed, gear] = setup.equipping(() => casting.breed(name, spec, setup));
      field.packs.push(new Pack(breed, field.packs.length, gear.length));
      this.foesGear.push(gear);
    }
    side.party.push(...this.muster(spec.party, true));
    setup.afterwards(() =>
      setup.unlist(field.packs.flatMap((pack) => (this.listed.get(pack) ? [] : this.foesGear[pack.kind]))),
    );
  }

  /** Makes `count` members of each entry, numbering those that are alike. */
  muster(specs: readonly MemberSpec[], inParty: boolean): Creature[] {
    const { setup } = this;
    const {
      checks,
      [REFEREE]: { spec: scenario },
    } = setup;
    const members: Creature[] = [];
    const taken = new Set<string>();
    for (const spec of specs) {
      const given = Object.entries(spec.tactics).filter(([, value]) => value !== undefined);
      const tactics = { ...scenario.tactics, ...Object.fromEntries(given) };
      const targeting = new Targeting(tactics.target, this.priorityOf(tactics.priority));
      const [named, gear] = setup.equipping(() => this.casting.member(spec, tactics, inParty, scenario, setup));
      if (spec.count === 0) setup.unlist(gear);
      if (members.length + spec.count > LIMITS.partySize) {
        checks.refuse(spec, "count", `this makes more members than the limit of ${grouped(LIMITS.partySize)}.`);
        break;
      }
      if (!this.admits(spec, gear.length)) break;
      const names = Array.from({ length: spec.count }, (_, i) =>
        spec.count > 1 ? `${spec.name} ${i + 1}` : spec.name,
      );
      const clash = [spec.name, ...names].find((name) => taken.has(foldName(name)));
      if (clash !== undefined)
        checks.refuse(
          spec,
          "name",
          `two members are called ${quoted(clash)}, letter case aside. Rename one, or use count.`,
        );
      for (const name of [spec.name, ...names]) taken.add(foldName(name));
      for (const member of names.map(named)) {
        member[BOOKS].targeting = targeting;
        members.push(member);
      }
    }
    return members;
  }

  private priorityOf(names: readonly string[]): number[] {
    const {
      checks,
      [REFEREE]: { spec },
    } = this.setup;
    const kinds =
      this.priorities.get(names) ??
      names.map((name, i) => checks.resolve(names, i, name, [...spec.foes.keys()], "foe"));
    this.priorities.set(names, kinds);
    return kinds;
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

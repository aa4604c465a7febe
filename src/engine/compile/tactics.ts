/** Everyone's tactics: a member's over the side's, a foe's over its bases', and a fight's over both. */

import { memoised } from "../../schema/collections.js";
import { type MovementSpec, WAYS_OF_MOVING } from "../../schema/maps.js";
import { indexOfName } from "../../schema/messages.js";
import { CLOSE, Course, Way } from "../play/course.js";
import type { Creature } from "../play/creature.js";
import { AT_RANDOM, type FoeTactics } from "../play/foe-targeting.js";
import { Pack } from "../play/pack.js";
import { RUNTIME, type Runtime } from "../play/runtime.js";
import { TARGETS, Targeting } from "../play/targeting.js";
import type { Fight } from "../play/waves.js";
import { PLAYS, type Player } from "../policy/policy.js";
import type { ScenarioSpec } from "../scenario-fields.js";
import { withBases } from "./base-foe.js";
import { addresseesOf } from "./maps.js";
import { RULE_COMPILER, type Setup } from "./setup.js";

type MemberTactics = ScenarioSpec["tactics"];
export type FightTactics = ReadonlyMap<string, Partial<MemberTactics>>;

type FoesTactics = Pick<MemberTactics, "target" | "priority"> & Partial<Pick<MemberTactics, "move" | "play">>;

const OF_FOES = ["target", "priority", "move", "play"];

/** `under`, with the keys that `over` gives. */
export function laidOver<T extends object>(under: T, over: Partial<NoInfer<T>> = {}): T {
  return { ...under, ...Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined)) };
}

/** A foe's own, with what it leaves out taken from its bases. */
export function writtenTacticsOf({ breed }: Pack, { spec, field }: Runtime): FoesTactics {
  const usual: FoesTactics = { target: "random", priority: [] };
  return withBases(breed.name, field.packs).reduceRight(
    (under, name) => laidOver(under, spec.foes.get(name)?.tactics),
    usual,
  );
}

/** Gives a creature some tactics. */
type Adoption = () => void;

export class TacticsCompiler {
  private readonly runtime = this.setup[RUNTIME];
  private readonly checks = this.setup.checks;
  /** Each member's own, over the side's. */
  private readonly usual = new Map<Creature, MemberTactics>();
  private readonly entryNames = new Map<Creature, string>();
  /** The side's list is resolved once, and not again for each member. */
  private readonly priorityOf = memoised((names: readonly string[]) => {
    const foes = [...this.runtime.spec.foes.keys()];
    return names.map((name, i) => this.checks.resolve(names, i, name, foes, "foe", "foes"));
  });
  private readonly courseOfMember = memoised((spec: MovementSpec) => this.compileCourse(spec, false));
  private readonly courseOfFoe = memoised((spec: MovementSpec) => this.compileCourse(spec, true));
  private readonly fights: [Fight, FightTactics | undefined][] = [];
  /** The tactics that each fight gives in place of the usual ones. */
  private readonly changed = new Map<Fight, Map<Creature | Pack, FoesTactics>>();

  /** `adopt` gives a member the tactics that are its system's. */
  constructor(
    private readonly setup: Setup,
    private readonly adopt?: (member: Creature, tactics: MemberTactics) => void,
  ) {}

  addMembers(members: readonly Creature[], name: string, own: Partial<MemberTactics>): void {
    const tactics = laidOver(this.runtime.spec.tactics, own);
    this.priorityOf(tactics.priority);
    for (const member of members) {
      this.usual.set(member, tactics);
      this.entryNames.set(member, name);
    }
  }

  addFight(fight: Fight, tactics: FightTactics | undefined): void {
    this.fights.push([fight, tactics]);
  }

  /** For after `compile`: how a member, or a kind of foe, moves in a fight. It is undefined unless it keeps to a written way. */
  moveIn(fight: Fight, who: Creature | Pack): MovementSpec | undefined {
    const usual = who instanceof Pack ? writtenTacticsOf(who, this.runtime) : this.usual.get(who);
    const tactics = this.changed.get(fight)?.get(who) ?? usual;
    return (tactics?.play ?? "written") === "written" ? tactics?.move : undefined;
  }

  /**
   * For once all allies and zones are known, and before the rules are linked. What it returns is for after that, when it
   * is known which foes may appear: an included foe that no run meets may name someone who is not in this scenario.
   */
  compile(): () => void {
    const { runtime, fights } = this;
    const { packs } = runtime.field;
    for (const { name, enlistment } of runtime.side.machines) enlistment.player = this.playerOf(name, undefined, false);
    const written = packs.map((pack) => writtenTacticsOf(pack, runtime));
    const ofMembers = new Map([...this.usual].map(([member, tactics]) => [member, this.forMember(member, tactics)]));
    const ofFoes = packs.map((pack) => this.forFoe(pack, written[pack.kind]));
    const changes = fights.map(([fight, tactics]) => tactics && this.changesIn(fight, tactics, written));
    return () => {
      const foes = ofFoes.map((finish) => finish());
      for (const adopt of [...ofMembers.values(), ...foes]) adopt();
      if (changes.every((each) => each === undefined)) return;
      for (const [i, [fight]] of fights.entries()) {
        const own = changes[i];
        const ofKinds = own === undefined ? foes : foes.map((usual, kind) => own.foes.get(kind)?.() ?? usual);
        fight.adoptTactics = () => {
          const { members } = runtime.side;
          for (let m = 0; m < members.length; m++) (own?.members.get(members[m]) ?? ofMembers.get(members[m]))?.();
          for (let p = 0; p < fight.packs.length; p++) ofKinds[fight.packs[p].kind]();
        };
      }
    };
  }

  /** A word is laid under a name, and the name of an entry under that of one member. */
  private changesIn(fight: Fight, tactics: FightTactics, ofKinds: readonly FoesTactics[]) {
    const { runtime, checks } = this;
    const [members, foes] = [new Map<Creature, MemberTactics>(), new Map<number, FoesTactics>()];
    const entries = [...tactics].map(([name, own]) => ({ own, ...addresseesOf(runtime, tactics, name, checks) }));
    entries.sort((a, b) => Number(!a.word) - Number(!b.word) || b.members.length - a.members.length);
    for (const { own, word, members: named, kind } of entries) {
      for (const member of word === "party" ? this.usual.keys() : named.filter((each) => this.usual.has(each)))
        members.set(member, laidOver(members.get(member) ?? (this.usual.get(member) as MemberTactics), own));
      const kinds = word === "foes" ? [...ofKinds.keys()] : kind < 0 ? [] : [kind];
      for (const each of kinds) foes.set(each, laidOver(foes.get(each) ?? ofKinds[each], own));
      for (const key of kinds.length > 0 && named.length === 0 ? Object.keys(own) : [])
        if (!OF_FOES.includes(key) && checks.isGiven(own, key))
          checks.refuse(own, key, `${key} is among the tactics of the side. A foe's are ${OF_FOES.join(", ")}.`);
    }
    const changed = new Map<Creature | Pack, FoesTactics>(members);
    for (const [kind, own] of foes) changed.set(runtime.field.packs[kind], own);
    this.changed.set(fight, changed);
    return {
      members: new Map([...members].map(([member, own]) => [member, this.forMember(member, own)])),
      foes: new Map([...foes].map(([kind, own]) => [kind, this.forFoe(runtime.field.packs[kind], own)])),
    };
  }

  private forMember(member: Creature, tactics: MemberTactics): Adoption {
    const targeting = new Targeting(tactics.target, this.priorityOf(tactics.priority), tactics.slips);
    const course = tactics.move === undefined ? CLOSE : this.courseOfMember(tactics.move);
    const player = this.playerOf(this.entryNames.get(member) as string, tactics.play, false);
    this.runtime.choices.ways.side.add(player.play);
    this.runtime.movement.ways.side.add(course.way);
    this.runtime.side.heed(targeting);
    return () => {
      member.enlistment.targeting = targeting;
      member.enlistment.course = course;
      member.enlistment.player = player;
      this.adopt?.(member, tactics);
    };
  }

  private forFoe(pack: Pack, { target, priority, move, play }: FoesTactics): () => Adoption {
    const { aim, side, movement, choices } = this.runtime;
    const course = move === undefined ? CLOSE : this.courseOfFoe(move);
    return () => {
      let tactics: FoeTactics = AT_RANDOM;
      if (pack.mayAppear && (target !== "random" || priority.length > 0)) {
        const ranks = new Map<Creature, number>();
        for (const [rank, named] of side.directory.resolve(priority, this.checks, true).entries())
          for (const creature of named) if (!ranks.has(creature)) ranks.set(creature, rank);
        tactics = { target: TARGETS.indexOf(target), ranks };
        aim.heed("hasTactics");
      }
      const player = this.playerOf(pack.breed.name, pack.mayAppear ? play : undefined, true);
      if (pack.mayAppear) choices.ways.foe.add(player.play);
      if (pack.mayAppear) movement.ways.foe.add(course.way);
      return () => {
        choices.ofKinds[pack.kind] = player;
        aim.tactics[pack.kind] = tactics;
        movement.courses[pack.kind] = course;
      };
    };
  }

  private playerOf(name: string, play: MemberTactics["play"], ofFoes: boolean): Player {
    return this.runtime.choices.player(name, PLAYS.indexOf(play ?? "written"), ofFoes);
  }

  private compileCourse(spec: MovementSpec, ofFoes: boolean): Course {
    const { toward, lowest, highest } = spec;
    const way = (WAYS_OF_MOVING as readonly string[]).indexOf(toward);
    const zone = indexOfName(toward, this.runtime.zones.names);
    const key = lowest === undefined ? "highest" : "lowest";
    if (lowest !== undefined && highest !== undefined)
      this.checks.refuse(spec, "highest", "lowest and highest each say whom to head for. Keep one.");
    else if (way >= 0 && spec[key] !== undefined)
      this.checks.refuse(
        spec,
        key,
        `${key} picks among creatures. Say which, as in { toward: enemies, ${key}: target.hp }.`,
      );
    if (way >= 0) return new Course(way);
    if (zone >= 0 && spec[key] === undefined) return new Course(Way.ToZone, zone);
    return new Course(Way.ToCreature, undefined, this.setup[RULE_COMPILER].quarry(spec, ofFoes));
  }
}

/** Finds those who can never get within range of an enemy. Whatever cannot be told beforehand is taken to bring them there. */
import { memoised } from "../../schema/collections.js";
import { indexOfName, quoted } from "../../schema/messages.js";
import type { Creature } from "../play/creature.js";
import type { HarmSource } from "../play/gear.js";
import type { Pack } from "../play/pack.js";
import type { Fight } from "../play/waves.js";
import { ANY_RANGE, NO_ZONE, type ZoneMap } from "../play/zone-map.js";
import type { Compiler } from "./compiler.js";
import type { Mobilities, Mobility } from "./rule-compiler.js";
import { RULE_COMPILER } from "./setup.js";

/** The label of the cause of a stalemate in which nobody could attack anybody. */
export const OUT_OF_RANGE = "out of range after rules.maxRounds";

const mobilitiesOf = memoised(({ setup }: Compiler): Mobilities => setup[RULE_COMPILER].mobilities());

export function longestRangeOf(sources: readonly HarmSource[]): number {
  return sources.reduce((most, { range, rangeFormula }) => Math.max(most, rangeFormula ? ANY_RANGE : range), 0);
}

/** Whether, just now, neither side has anyone within range of the other. */
export function isStandoff(compiler: Compiler): boolean {
  const { zones, side, field, system, game } = compiler.runtime;
  if (!zones.isSpread || field.size === 0) return false;
  const { ofMember, ofFoe } = mobilitiesOf(compiler);
  const present = field.packs.filter(({ size }) => size > 0);
  const ofFoes = Math.max(...present.map(({ kind }) => ofFoe(kind).range));
  const ofOne = (member: Creature): number =>
    Math.max(ofMember(member).range, system.hooks.memberRange?.(game, member) ?? 0);
  const living = side.living.at.slice(0, side.living.size);
  return living.every((member) => zones.gapToEnemy(member.row) > Math.max(ofFoes, ofOne(member)));
}

/** One member or kind of foe in one fight. */
interface Roamer extends Mobility {
  name: string;
  /** All the zones that it could ever be in, and why those are not all, if they are not. */
  zones: readonly number[];
  why: string | undefined;
}

/** `owner` is the fight as written. */
export function warnOfUnreachable(fight: Fight, owner: object, compiler: Compiler): void {
  const { runtime, checks, cast, setup } = compiler;
  const { side, field } = runtime;
  const { map, named, kinds } = fight.deployment;
  if (map.size < 2 || checks.problems.length > 0) return;
  const { ofMember, ofFoe, isUnsettled } = mobilitiesOf(compiler);
  if (isUnsettled || side.machines.length > 0) return;
  const warn = (message: string): void => checks.warn(owner, "map", message);

  const foeOf = (pack: Pack): Roamer => {
    const waves = fight.waves.filter(({ foes }) => foes.some((each) => each.pack === pack));
    const usual = kinds.get(pack.kind) ?? fight.deployment.foes;
    const starts = [...new Set(waves.map(({ zone }) => (zone === NO_ZONE ? usual : zone)))];
    const { name } = pack.breed;
    for (const zone of starts.filter((each) => map.zones[each].room === 0 && pack.mayAppear))
      warn(
        `${quoted(name)} never steps on in ${map.zones[zone].name}, which has room for no foe. Give that zone room, or start it in another.`,
      );
    const mobility = ofFoe(pack.kind);
    const open = starts.filter((zone) => map.zones[zone].room > 0);
    return { name, ...mobility, ...roam(map, open, cast.tactics.moveIn(fight, pack)?.toward, mobility, true) };
  };
  const finds = setup.equipment.filter((gear) => !cast.owned.has(gear));
  const memberOf = (member: Creature): Roamer => {
    const own = ofMember(member);
    const weapons = [...(cast.gearOf.get(member) ?? []), ...finds].filter(({ isMedicine }) => !isMedicine);
    const start = named.get(member) ?? fight.deployment.side;
    const place = roam(map, [start], cast.tactics.moveIn(fight, member)?.toward, own, false);
    return { name: member.name, ...own, range: Math.max(own.range, longestRangeOf(weapons)), ...place };
  };
  const packs = new Set(fight.waves.flatMap(({ foes }) => foes.map(({ pack }) => pack)));
  const foes = [...packs].filter(({ mayAppear }) => mayAppear).map(foeOf);
  const members = new Map(side.everyone.map((member) => [member, memberOf(member)]));

  const warnOf = (some: readonly Roamer[], enemies: readonly Roamer[]): void => {
    const theirs = [...new Set(enemies.flatMap(({ zones }) => zones))];
    const gaps = map.zones.map((_, zone) => Math.min(...theirs.map((other) => map.distance(zone, other))));
    for (const { name, zones, why, range, attacks } of theirs.length === 0 ? [] : some) {
      if (!attacks || zones.length === 0 || zones.some((zone) => gaps[zone] <= range)) continue;
      warn(
        `${quoted(name)} can never reach an enemy in this fight: ${why}, and none can come within its range of ${range}. Give it more range, or let it or its enemies move.`,
      );
    }
  };
  // A foe that a rule brings on may step on anywhere.
  if (field.summoned.size === 0)
    warnOf(
      side.party.map((member) => members.get(member) as Roamer),
      foes,
    );
  const summoned = new Set([...field.summoned].map(({ breed }) => breed.name));
  warnOf(
    foes.filter(({ name }) => !summoned.has(name)),
    [...members.values()],
  );
}

function roam(
  map: ZoneMap,
  starts: readonly number[],
  toward: string | undefined,
  { stuckBy }: Mobility,
  isFoe: boolean,
): Pick<Roamer, "zones" | "why"> {
  const names = map.zones.map(({ name }) => name);
  if (toward === "hold") return { zones: starts, why: "it holds its ground" };
  if (stuckBy !== undefined) return { zones: starts, why: stuckBy };
  const goal = toward === undefined ? NO_ZONE : indexOfName(toward, names);
  const zones = new Set(starts);
  let shut: string | undefined;
  // The loop also comes to the zones that it adds.
  for (const zone of zones) {
    const onward = goal === NO_ZONE ? map.zones[zone].neighbours : zone === goal ? [] : [map.firstStep(zone, goal)];
    for (const next of onward)
      if (isFoe && map.zones[next].room === 0) shut ??= `${names[next]} has room for no foe`;
      else zones.add(next);
  }
  return { zones: [...zones], why: shut ?? (goal === NO_ZONE ? undefined : `it goes only to ${names[goal]}`) };
}

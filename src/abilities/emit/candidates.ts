/** Writes the listing of those whom a word or a name finds, on the chooser's stack. */

import type { Bool, Code, Int, Variable } from "../../emit/code.js";
import type { CreatureCode, SideOf } from "../../engine/emit/creature-code.js";
import { NOBODY } from "../../engine/play/fight-state.js";
import { LIMITS } from "../../schema/messages.js";
import { sideOf } from "../analyse/situation.js";
import {
  ExposedMembers,
  FoesOfKind,
  FoesOnField,
  type Group,
  LivingMembers,
  MembersOfEntry,
  OneCreature,
  SideGroup,
  ValidTargets,
} from "../play/groups.js";
import { Area, FoesInRange, type RangedGroup, SideInRange } from "../play/groups-in-range.js";
import type { ResolvedGroup } from "../resolve/form.js";
import { creatureAs, type Site } from "./site.js";

export interface Candidates {
  side: SideOf;
  group: Code<Group>;
  /** Whether no distance limits them. Groups that one does share the map's one place for going through them. */
  isWhole?: true;
}

/** It must be written just before they are listed or picked. With a `range`, they are only those within it of the holder. */
export function candidatesOf(site: Site, found: ResolvedGroup, range?: Int): Candidates {
  const { code, fight, holder } = site;
  const side = sideOf(found, site);
  if (found.type === "one") {
    const one = code.object(new OneCreature());
    code.set(one.field("row"), creatureAs(site, found.who).row);
    return { side, group: one };
  }
  if (found.type === "area") {
    const ofSide = found.word === "everyone" ? new ExposedMembers(fight.runtime) : wholeGroup(site, found, "side");
    const parts = [side !== "foe" && ofSide, side !== "side" && wholeGroup(site, found, "foe")];
    const area = code.object(new Area(parts.flatMap((part) => (part === false ? [] : inRange(site, part, found)))));
    code.set(area.field("centre"), site.target.row);
    return { side, group: area };
  }
  const whole = wholeGroup(site, found, side);
  if (range === undefined) return { side, group: code.object(whole), isWhole: true };
  const part = code.object(inRange(site, whole, found));
  code.set(part.field("from"), holder.row);
  code.set(part.field("range"), range);
  return { side, group: part };
}

function wholeGroup({ fight: { runtime }, seesLastField }: Site, found: ResolvedGroup, side: SideOf): Group {
  if (found.type === "entry") return new MembersOfEntry(runtime, found.members);
  if (found.type === "kind") return new FoesOfKind(runtime, runtime.field.packs[found.index], seesLastField);
  if (side === "foe") return new FoesOnField(runtime, seesLastField);
  return "word" in found && found.word === "enemies" ? new ValidTargets(runtime) : new LivingMembers(runtime);
}

function inRange({ fight: { runtime } }: Site, whole: Group, found: ResolvedGroup): RangedGroup {
  if (whole instanceof SideGroup) return new SideInRange(runtime, whole);
  return new FoesInRange(runtime, whole, found.type === "kind" ? runtime.field.packs[found.index] : null);
}

/** Where the next would be listed. */
export function topOf({ code, host }: Site): Variable<number> {
  return code.object(host.chooser).field("top");
}

export function listAll({ code, host, usage }: Site, { group }: Candidates): void {
  code.send(host.chooser, "list", group, LIMITS.amount, usage);
}

/** Those who are listed from `base` up. */
export function eachListed(
  site: Site,
  { side }: Pick<Candidates, "side">,
  base: Int,
  write: (listed: CreatureCode, slot: Int) => void,
): void {
  const { code, fight, host } = site;
  code.count(base, code.value("end", topOf(site)), (slot) =>
    write(fight.creature(code.value("each", code.object(host.chooser).field("at").at(slot)), side), slot),
  );
}

/** Goes through a group without listing it. So it must be whole, and `write` must change nothing. */
export function eachOfGroup(
  { code, fight, host, usage }: Site,
  { side, group }: Candidates,
  write: (candidate: CreatureCode, isFirst: Bool) => void,
): void {
  const size = code.send(group, "size");
  const row = code.variable<number>("each", NOBODY);
  code.send(host.fuel, "spend", size, usage);
  code.count(0, size, (position) => {
    code.set(row, code.send(group, "next", position, row));
    write(fight.creature(row, side), position.is(0));
  });
}

/** Lists them all, goes through them, and leaves the stack as it was. */
export function eachCandidate(site: Site, candidates: Candidates, write: (candidate: CreatureCode) => void): void {
  const base = site.code.value("base", topOf(site));
  listAll(site, candidates);
  eachListed(site, candidates, base, write);
  site.code.set(topOf(site), base);
}

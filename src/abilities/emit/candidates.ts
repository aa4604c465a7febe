/** Writes the listing of those whom a word or a name finds, on the chooser's stack. */
import type { Code, Int, Variable } from "../../emit/code.js";
import type { CreatureCode, SideOf } from "../../engine/emit/creature-code.js";
import { LIMITS } from "../../schema/messages.js";
import { sideOf } from "../analyse/situation.js";
import {
  FoesOfKind,
  FoesOnField,
  type Group,
  LivingMembers,
  MembersOfEntry,
  OneCreature,
  ValidTargets,
} from "../play/groups.js";
import type { ResolvedGroup } from "../resolve/form.js";
import { creatureAs, type Site } from "./site.js";

export interface Candidates {
  side: SideOf;
  group: Code<Group>;
}

/** It must be written just before they are listed or picked. */
export function candidatesOf(site: Site, found: ResolvedGroup): Candidates {
  const { code, fight, seesLastField } = site;
  const { runtime } = fight;
  const side = sideOf(found, site);
  if (found.type === "one") {
    const one = code.object(new OneCreature());
    code.set(one.field("row"), creatureAs(site, found.who).row);
    return { side, group: one };
  }
  let group: Group;
  if (found.type === "entry") group = new MembersOfEntry(runtime, found.members);
  else if (found.type === "kind") group = new FoesOfKind(runtime, runtime.field.packs[found.index], seesLastField);
  else if (side === "foe") group = new FoesOnField(runtime, seesLastField);
  else group = found.word === "enemies" ? new ValidTargets(runtime) : new LivingMembers(runtime);
  return { side, group: code.object(group) };
}

/** Where the next would be listed. */
export function topOf({ code, host }: Site): Variable<number> {
  return code.object(host.chooser).field("top");
}

export function listAll({ code, host, usage }: Site, { group }: Candidates): void {
  code.send(code.object(host.chooser), "list", group, LIMITS.amount, code.object(usage));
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

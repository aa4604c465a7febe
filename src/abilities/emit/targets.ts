/** Writes `to`, with its `where`, `count` and way of picking. */

import { type Code, type Int, literal } from "../../emit/code.js";
import type { Condition } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { chooseFoe } from "../../engine/emit/turns.js";
import { NOBODY, Offset } from "../../engine/play/fight-state.js";
import { AT_RANDOM, type FoeTactics } from "../../engine/play/foe-targeting.js";
import { known, picksOneOfAll, sideOf, wayOfPicking } from "../analyse/situation.js";
import * as story from "../play/story.js";
import type { GroupChoice, ResolvedEffect } from "../resolve/form.js";
import { type Candidates, candidatesOf, eachListed, listAll, topOf } from "./candidates.js";
import { hasRange, writeRange } from "./ranges.js";
import type { Site } from "./site.js";
import { writeAmount, writeCondition, writeProbe, writeTerm } from "./terms.js";

/** Those whom an effect goes for. */
export interface EffectTargets {
  /** Gives one number for them all: the row of the only one, or where on the chooser's stack they are listed. */
  choose(): Int;
  isAnyone(chosen: Int): Condition;
  each(chosen: Int, write: (aimed: Site) => void): void;
}

export function targetsOf(site: Site, { to, times, range: written }: ResolvedEffect): EffectTargets {
  const { code, fight } = site;
  if (to?.type !== "group") {
    const aimed = to ? { ...site, target: site.holder } : site;
    return { choose: () => literal(NOBODY), isAnyone: () => true, each: (_, write) => write(aimed) };
  }
  const group = known(to.group);
  const side = sideOf(group, site);
  const isRanged = hasRange(site) && group.type !== "one" && group.type !== "area" && written !== "any";
  const writeReach = (): Int | undefined => (isRanged ? code.value("range", writeRange(site, written)) : undefined);
  const aimedAt = (target: CreatureCode): Site => {
    fight.tell(story.aimed, () => [target]);
    return { ...site, target };
  };
  if (picksOneOfAll(to))
    return {
      choose() {
        const range = writeReach();
        return pickOne(site, to, candidatesOf(site, group, range), range);
      },
      isAnyone: (chosen) => chosen.isNot(NOBODY),
      each: (chosen, write) =>
        code.if(times === undefined || chosen.isNot(NOBODY), () => write(aimedAt(fight.creature(chosen, side)))),
    };
  return {
    choose() {
      const candidates = candidatesOf(site, group, writeReach());
      const base = code.value("base", topOf(site));
      listChosen(site, to, candidates, base);
      return base;
    },
    isAnyone: (base) => topOf(site).gt(base),
    each(base, write) {
      eachListed(site, { side }, base, (target) => code.if(target.isAlive, () => write(aimedAt(target))));
      code.set(topOf(site), base);
    },
  };
}

/** One of a whole group, found without looking at the rest; or nobody. */
function pickOne(site: Site, choice: GroupChoice, { group }: Candidates, range?: Int): Int {
  const { code, fight, host, holder } = site;
  const way = wayOfPicking(choice, holder);
  const size = code.send(group, "size");
  const pick = (): Int => {
    if (way === "first") return code.send(group, "next", 0, NOBODY);
    if (way === "tactics") return chooseFoe(fight, holder, host.dice, range);
    if (way === "aim" && !fight.runtime.aim.isEven)
      return code.send(code.object(host.chooser), "oneAimed", group, size, foeTactics(site, choice));
    return code.send(group, "at", code.send(code.object(host.dice), "pick", size));
  };
  return code.either(size.gt(0), pick, () => literal(NOBODY));
}

/** Leaves those who are chosen listed, from `base` up. */
function listChosen(site: Site, choice: GroupChoice, candidates: Candidates, base: Int): void {
  const { code, host, holder } = site;
  const { key } = choice;
  const tests = [choice.where, choice.tacticalWhere].filter((test) => test !== undefined);
  const [chooser, usage, top] = [code.object(host.chooser), code.object(site.usage), topOf(site)];
  const way = wayOfPicking(choice, holder);
  const takesAll = choice.count === undefined && !choice.isOne;
  const writeCount = (): Int => (choice.count === undefined ? literal(1) : writeAmount(site, choice.count));
  if (!takesAll && tests.length === 0 && way !== "key" && way !== "tactics") {
    if (way === "aim")
      code.send(chooser, "sampleAimed", candidates.group, writeCount(), foeTactics(site, choice), usage);
    else code.send(chooser, way === "first" ? "list" : "sample", candidates.group, writeCount(), usage);
    return;
  }
  listAll(site, candidates);
  for (const where of tests) {
    const kept = code.variable("kept", base);
    eachListed(site, candidates, base, (target) =>
      code.if(writeProbe(site, where, writeCondition({ ...site, target }, where)), () => {
        code.set(chooser.field("at").at(kept), target.row);
        code.add(kept, 1);
      }),
    );
    code.set(top, kept);
  }
  if (takesAll) return;
  const count = writeCount();
  code.if(top.minus(base).gt(count), () => {
    if (key !== undefined) {
      eachListed(site, candidates, base, (target, slot) => {
        const value = writeTerm({ ...site, target }, key.value);
        code.set(chooser.field("keys").at(slot), key.end === "lowest" ? value : literal(0).minus(value));
      });
      code.send(chooser, "takeLowest", base, count, usage);
    } else if (way === "first") code.set(top, base.plus(count));
    else if (way === "random") code.send(chooser, "takeRandom", base, count);
    else if (way === "tactics") code.send(chooser, "takeByTactics", base, count, holder.object, usage);
    else code.send(chooser, "takeAimed", base, count, foeTactics(site, choice), usage);
  });
}

/** `pick: random` sets a foe's tactics aside, but not the side's exposure. */
function foeTactics({ code, fight, holder }: Site, { pick }: GroupChoice): Code<FoeTactics> {
  if (pick === "random") return code.object(AT_RANDOM);
  return code.object(fight.runtime.aim.tactics).at(holder.cell(Offset.Kind));
}

/** Writes `to`, with its `where`, `count` and way of picking. */

import { type Bool, type Code, type Int, literal } from "../../emit/code.js";
import { type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { chooseFoe } from "../../engine/emit/turns.js";
import { NOBODY, Offset } from "../../engine/play/fight-state.js";
import { AT_RANDOM, type FoeTactics } from "../../engine/play/foe-targeting.js";
import { ANY_RANGE } from "../../engine/play/zone-map.js";
import type { ChoicePoint } from "../../engine/policy/scorer.js";
import { known, picksOneOfAll, sideOf, wayOfPicking } from "../analyse/situation.js";
import * as story from "../play/story.js";
import { EACH_OR_NOT } from "../play/target-choice.js";
import type { GroupChoice, ResolvedEffect, ResolvedTerm } from "../resolve/form.js";
import { type Candidates, candidatesOf, eachListed, eachOfGroup, listAll, topOf } from "./candidates.js";
import { opens, pointOf } from "./choosing.js";
import type { EffectTargets } from "./decisions.js";
import { isRanged, writeRange } from "./ranges.js";
import type { Site } from "./site.js";
import { writeAmount, writeCondition, writeProbe, writeTerm } from "./terms.js";

/** How far a holder may depart from what is written: by choosing at a `point`, or because it `overrules` its tactics. */
interface Freedom {
  point?: ChoicePoint;
  overrules: Condition;
}

/** One that `overrules` its tactics goes for any whom its rules allow. */
export function targetsOf(site: Site, effect: ResolvedEffect, overrules: Condition = false): EffectTargets {
  const { code, fight } = site;
  const { times, range: written } = effect;
  const to = withoutIdleWhere(effect.to);
  if (to?.type !== "group") {
    const aimed = to ? { ...site, target: site.holder } : site;
    return { choose: () => literal(NOBODY), isAnyone: () => true, each: (_, write) => write(aimed) };
  }
  const group = known(to.group);
  const side = sideOf(group, site);
  const writeReach = (): Int | undefined =>
    isRanged(site, effect) ? code.value("range", writeRange(site, written)) : undefined;
  const kind = side === site.holder.side ? "friend" : "enemy";
  const point = leavesChoice(site, to) ? pointOf(site, effect, kind) : undefined;
  const isAmongAllFoes = side === "foe" && group.type === "word";
  const aimedAt = (target: CreatureCode): Site => {
    fight.tell(story.aimed, () => [target]);
    return { ...site, target };
  };
  if (picksOneOfAll(to) && (point === undefined || isAmongAllFoes))
    return {
      choose() {
        const range = writeReach();
        const asWritten = pickOne(site, to, candidatesOf(site, group, range), range);
        return point === undefined ? asWritten : pickFoe(site, point, asWritten, range);
      },
      isAnyone: (chosen) => chosen.isNot(NOBODY),
      each: (chosen, write) =>
        code.if(times === undefined || chosen.isNot(NOBODY), () => write(aimedAt(fight.creature(chosen, side)))),
    };
  return {
    choose() {
      const candidates = candidatesOf(site, group, writeReach());
      const base = code.value("base", topOf(site));
      listChosen(site, to, candidates, base, { point, overrules });
      return base;
    },
    isAnyone: (base) => topOf(site).gt(base),
    each(base, write) {
      eachListed(site, { side }, base, (target) => code.if(target.isAlive, () => write(aimedAt(target))));
      code.set(topOf(site), base);
    },
  };
}

/** A `where` such as `not (charmed and …)` or `not target.immune` need not cost a scan if it can leave nobody out. */
function withoutIdleWhere(to: ResolvedEffect["to"]): ResolvedEffect["to"] {
  const isNever = (term: ResolvedTerm): boolean => {
    if (term.type === "operation") return term.operator === "and" && isNever(term.left);
    if (term.type !== "trait") return false;
    const { trait } = term;
    if (trait.type === "status") return trait.bearers.length === 0;
    return trait.type === "defence" && !trait.isPossible;
  };
  const unlessIdle = (where?: ResolvedTerm) => (where?.type === "not" && isNever(where.operand) ? undefined : where);
  return to?.type === "group"
    ? { ...to, where: unlessIdle(to.where), tacticalWhere: unlessIdle(to.tacticalWhere) }
    : to;
}

/** Ruling: the victims of something that just happens, such as a burst, are not chosen, unless tactics pick them. */
function leavesChoice(site: Site, choice: GroupChoice): boolean {
  const { group, isOne, count, isPickTactical, tacticalWhere, key, pick } = choice;
  if (!isPickTactical || group.type === "one" || group.type === "area" || site.holder.presence === "nobody")
    return false;
  if (!isOne && count === undefined) return tacticalWhere !== undefined;
  return (
    site.isDeliberate || (tacticalWhere ?? key ?? pick) !== undefined || wayOfPicking(choice, site.holder) === "tactics"
  );
}

function pickFoe(site: Site, point: ChoicePoint, asWritten: Int, range: Int | undefined): Int {
  const { code, fight, holder } = site;
  const chosen = code.variable("chosen", asWritten);
  code.if(chosen.isNot(NOBODY), () =>
    code.if(opens(site, point), () =>
      code.set(chosen, code.send(fight.runtime.foeChoice, "pick", holder.row, range ?? ANY_RANGE, chosen)),
    ),
  );
  return chosen;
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
      return code.send(host.chooser, "oneAimed", group, size, foeTactics(site, choice));
    return code.send(group, "at", code.send(host.dice, "pick", size));
  };
  return code.either(size.gt(0), pick, () => literal(NOBODY));
}

/** Leaves those who are chosen listed, from `base` up. */
function listChosen(
  site: Site,
  choice: GroupChoice,
  candidates: Candidates,
  base: Int,
  { point, overrules }: Freedom,
): void {
  const { code, host, holder, usage } = site;
  const tests = [choice.where, choice.tacticalWhere].filter((test) => test !== undefined);
  const [chooser, top] = [code.object(host.chooser), topOf(site)];
  const way = wayOfPicking(choice, holder);
  const takesAll = choice.count === undefined && !choice.isOne;
  const writeCount = (): Int => (choice.count === undefined ? literal(1) : writeAmount(site, choice.count));
  if (
    !takesAll &&
    tests.length === 0 &&
    point === undefined &&
    way !== "key" &&
    way !== "tactics" &&
    way !== "around"
  ) {
    if (way === "aim")
      code.send(chooser, "sampleAimed", candidates.group, writeCount(), foeTactics(site, choice), usage);
    else code.send(chooser, way === "first" ? "list" : "sample", candidates.group, writeCount(), usage);
    return;
  }
  listPassing(site, choice, candidates, base, { point, overrules });
  const count = takesAll ? undefined : writeCount();
  if (count !== undefined) narrow(site, choice, candidates, base, count);
  if (point === undefined) return;
  code.if(top.gt(base), () => code.send(host.targetChoice, "pick", point, holder.row, base, count ?? EACH_OR_NOT));
}

/** Lists those who pass its `where`, and then that of its tactics. A choice `point` is told who passed the first. */
function listPassing(
  site: Site,
  { where, tacticalWhere }: GroupChoice,
  candidates: Candidates,
  base: Int,
  { point, overrules }: Freedom,
): void {
  const { code, host } = site;
  const passes = (test: ResolvedTerm, target: CreatureCode): Bool =>
    writeProbe(site, test, writeCondition({ ...site, target }, test));
  // Few pass most tests, so it is quicker to make the first before they are listed.
  const first = where ?? (point === undefined && overrules === false ? tacticalWhere : undefined);
  const early = candidates.isWhole ? first : undefined;
  const keepThose = (test: ResolvedTerm | undefined): void => {
    if (test === undefined || test === early) return;
    const kept = code.variable("kept", base);
    eachListed(site, candidates, base, (target) =>
      code.if(passes(test, target), () => {
        code.set(code.object(host.chooser).field("at").at(kept), target.row);
        code.add(kept, 1);
      }),
    );
    code.set(topOf(site), kept);
  };
  if (early === undefined) listAll(site, candidates);
  else
    eachOfGroup(site, candidates, (target) =>
      code.if(passes(early, target), () => code.send(host.chooser, "push", target.row)),
    );
  keepThose(where);
  if (point !== undefined) code.send(host.targetChoice, "noteAllowed", base);
  code.if(not(overrules), () => keepThose(tacticalWhere));
}

/** Leaves `count` of those who are listed, as written. */
function narrow(site: Site, choice: GroupChoice, candidates: Candidates, base: Int, count: Int): void {
  const { code, host, holder, usage } = site;
  const { key } = choice;
  const [chooser, top] = [code.object(host.chooser), topOf(site)];
  const way = wayOfPicking(choice, holder);
  code.if(top.minus(base).gt(count), () => {
    if (key !== undefined) {
      eachListed(site, candidates, base, (target, slot) => {
        const value = writeTerm({ ...site, target }, key.value);
        code.set(chooser.field("keys").at(slot), key.end === "lowest" ? value : literal(0).minus(value));
      });
      code.send(chooser, "takeLowest", base, count, usage);
    } else if (way === "first") code.set(top, base.plus(count));
    else if (way === "random") code.send(chooser, "takeRandom", base, count);
    else if (way === "around") {
      const centres = code.value("centres", chooser.field("at").at(base).is(site.target.row).asNumber().atMost(count));
      code.send(chooser, "takeRandom", base.plus(centres), count.minus(centres));
    } else if (way === "tactics") code.send(chooser, "takeByTactics", base, count, holder.object, usage);
    else code.send(chooser, "takeAimed", base, count, foeTactics(site, choice), usage);
  });
}

/** `pick: random` sets a foe's tactics aside, but not the side's exposure. */
function foeTactics({ code, fight, holder }: Site, { pick }: GroupChoice): Code<FoeTactics> {
  if (pick === "random") return code.object(AT_RANDOM);
  return code.object(fight.runtime.aim.tactics).at(holder.cell(Offset.Kind));
}

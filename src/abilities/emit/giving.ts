/** Writes how a creature comes to bear a status: by `give`, or by nature. */
import { type Int, literal } from "../../emit/code.js";
import { all, any, type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { FightCell, Offset } from "../../engine/play/fight-state.js";
import { UNTILS, type Until } from "../../schema/effects.js";
import { ALWAYS, StatusField } from "../cells.js";
import * as story from "../play/status-story.js";
import type { Giving, ResolvedStatus, ResolvedTerm } from "../resolve/form.js";
import { endStatus, isAbsent, isTimedByGiver } from "./expiry.js";
import type { Emitter, Site } from "./site.js";
import { countGiving, settleTime } from "./status-time.js";
import { fallBack, setStats, setValues, takeLasting, usualValue } from "./status-values.js";
import { isImmuneTo, readInnate, statusCell, statusesOf } from "./statuses.js";
import { writeTotal } from "./terms.js";

/** The target is alive. Ruling: the party's vehicles bear no status. */
export function writeGiving(site: Site, giving: Giving, target: CreatureCode): void {
  const { code, fight } = site;
  const { status } = giving;
  target.bySide((bearer, side) => {
    const isInnate = statusCell(site, bearer, status, StatusField.Duration).is(ALWAYS);
    code.if(all(status.bearers.includes(side), side === "foe" || not(fight.isMachine(bearer)), isInnate.not()), () =>
      code.if(
        isImmuneTo(site, bearer, status),
        () => fight.tell(story.warded, () => [bearer, status.name]),
        () => give(site, giving, bearer),
      ),
    );
  });
}

function give(site: Site, { status, duration, lasts, values }: Giving, bearer: CreatureCode): void {
  const { code, fight, cells, holder: giver } = site;
  const cell = (field: StatusField | number) => statusCell(site, bearer, status, field);
  endStatus(site, bearer, status, "renewed");
  // An override may read what the old status had, so all are worked out before any of that is replaced.
  const workOut = (term?: ResolvedTerm): Int | undefined => term && code.value("given", writeTotal(site, term));
  const [overrides, count] = [values.map(workOut), workOut(lasts)];
  code.set(cell(StatusField.Giver), giver.row);
  setValues(site, status, bearer, overrides);
  const times = duration.until === "never" ? literal(1) : (count ?? usualValue(site, status, status.lasts, bearer));
  code.if(times.gt(0), () => {
    const underWay = isUnderWay(site, duration.until, bearer);
    countGiving(site, bearer, status);
    code.set(cell(StatusField.Duration), status.durations.indexOf(duration) + 1);
    code.set(cell(StatusField.Left), typeof underWay === "boolean" ? times : times.plus(underWay.asNumber()));
    if (bearer.side === "foe") code.set(fight.cell(cells.isAnyFoeAffected), 1);
    renewUses(site, status, bearer);
    setStats(site, status, bearer);
    site.stats.noteChange(status, bearer);
    if (duration.while !== undefined) site.stats.testWhilesNext(bearer);
    code.if(all(isTimedByGiver(duration), giver.exists), () => code.set(giver.cell(cells.isTimer), 1));
    fight.tell(story.statusGiven, () => [bearer, status.name]);
  });
}

/** Whether the moment by which a status is timed has come already, and has yet to be counted. That one does not count. */
function isUnderWay({ fight, cells, holder: giver }: Site, until: Until, bearer: CreatureCode): Condition {
  const isTurnOf = ({ row, exists }: CreatureCode): Condition => all(exists, fight.cell(FightCell.Turn).is(row));
  const isRunning = (moment: Until): Condition => fight.cell(cells.underWay).is(UNTILS.indexOf(moment) + 1);
  if (until === "round" || until === "rest" || until === "day") return isRunning(until);
  if (until === "turn end") return isTurnOf(bearer);
  if (!isTimedByGiver({ until })) return false;
  return any(until === "giver turn end" && isTurnOf(giver), all(isRunning("round"), isAbsent(giver)));
}

/** Ruling: a status that is given anew brings back the uses of its abilities. */
export function renewUses({ code, cells, rules }: Emitter, status: ResolvedStatus, bearer: CreatureCode): void {
  for (const ability of rules.repertoires.ofStatuses.get(status) ?? [])
    if (cells.uses.has(ability)) code.set(bearer.cell(cells.uses.get(ability) as number), 0);
}

/** For a new creature, whose row may have been another's. */
export function clearStatuses(emitter: Emitter, creature: CreatureCode): void {
  const { code, cells } = emitter;
  for (const status of cells.statuses.keys()) code.set(statusCell(emitter, creature, status, StatusField.Duration), 0);
  if (cells.statuses.size > 0) code.set(creature.cell(cells.isTimer), 0);
  if (emitter.rules.zoneStatuses.length > 0) code.set(creature.cell(cells.zoneStatus), 0);
}

/** For a creature that has just been made, or a foe that has just become another. */
export function settleIn(emitter: Emitter, creature: CreatureCode): void {
  const { code, fight, facts } = emitter;
  settleTime(emitter, creature);
  takeInnateStatuses(emitter, creature);
  emitter.stats.noteChange();
  // A pack finds its weakest rightly with hit points above its breed's only if it has been told those of every foe.
  if (facts.changesMaxHp && creature.side === "foe")
    code.send(fight.runtime.field, "setVigour", creature.row, creature.cell(Offset.Vigour));
}

/** For a foe that is about to have all of another's stats. It takes that one's statuses anew, with what they set. */
export function shedInnateStatuses(emitter: Emitter, foe: CreatureCode): void {
  const { code } = emitter;
  settleTime(emitter, foe);
  for (const status of statusesOf(emitter, foe).filter(({ sets, values }) => sets.length + values.length > 0)) {
    const duration = statusCell(emitter, foe, status, StatusField.Duration);
    code.if(duration.is(ALWAYS), () => code.set(duration, 0));
  }
}

/** A foe that has become another loses those of its old kind. */
function takeInnateStatuses(emitter: Emitter, creature: CreatureCode): void {
  const { code } = emitter;
  for (const status of statusesOf(emitter, creature)) {
    const has = readInnate(emitter, creature, ({ statuses }) => Number(statuses.includes(status)));
    if (has === 0) continue;
    const duration = statusCell(emitter, creature, status, StatusField.Duration);
    code.if(
      has.isNot(0),
      () => code.if(duration.isNot(ALWAYS), () => takeLasting(emitter, creature, status, ALWAYS)),
      () => code.if(duration.is(ALWAYS), () => fallBack(emitter, creature, status)),
    );
  }
}

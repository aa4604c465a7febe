/** Writes how statuses end: by time, by their `while`, by `remove`, and with the fight or their bearer. */
import { all, any, type Condition, not } from "../../emit/conditions.js";
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { eachFoe, eachMember } from "../../engine/emit/events.js";
import { FightCell, NOBODY } from "../../engine/play/fight-state.js";
import { UNTILS, type Until } from "../../schema/effects.js";
import { IN_ZONE, StatusField, WhilesDue } from "../cells.js";
import * as story from "../play/status-story.js";
import type { Duration, ResolvedStatus, ResolvedTerm } from "../resolve/form.js";
import { type Emitter, giverOf } from "./site.js";
import { settleTime } from "./status-time.js";
import { fallBack } from "./status-values.js";
import { bears, isFew, statusCell, statusesOf, statusSite } from "./statuses.js";
import { writeCondition } from "./terms.js";

type DurationTest = (duration: Duration) => boolean;

export const isTimedByGiver: DurationTest = ({ until }) => until === "giver turn" || until === "giver turn end";
const isTimedInFights: DurationTest = ({ until }) => until === "round" || until.includes("turn");
const hasWhile: DurationTest = (duration) => duration.while !== undefined;
const isUntil =
  (moment: Until): DurationTest =>
  ({ until }) =>
    until === moment;

/** A giver that is dead, gone or the scene has no turns to count. */
export function isAbsent(giver: CreatureCode): Condition {
  return any(not(giver.exists), giver.presence !== "nobody" && giver.isAlive.not());
}

/** Ends a status if the creature bears it, unless it always does. Every `while` is then tested. */
export function endStatus(
  emitter: Emitter,
  bearer: CreatureCode,
  status: ResolvedStatus,
  why: story.StatusEnding,
): void {
  if (status.durations.length === 0 || !statusesOf(emitter, bearer).includes(status)) return;
  emitter.code.if(statusCell(emitter, bearer, status, StatusField.Duration).gt(0), () => {
    drop(emitter, bearer, status, why);
    testWhiles(emitter);
  });
}

/** For `remove`. */
export function removeStatuses(emitter: Emitter, bearer: CreatureCode, statuses: readonly ResolvedStatus[]): void {
  const endEach = (each: CreatureCode): void => {
    for (const status of statuses) endStatus(emitter, each, status, "removed");
  };
  if (isFew(statuses)) endEach(bearer);
  else
    emitter.fight.call(["remove", JSON.stringify(statuses.map(({ name }) => name))], { bearer }, ({ bearer }) => {
      emitter.fight.spend(statuses.length);
      endEach(bearer);
    });
}

/** Those that it always had end too, since a `while` may hang on one of its giver's. */
export function endAllStatuses(emitter: Emitter, bearer: CreatureCode): void {
  settleTime(emitter, bearer);
  leaveZone(emitter, bearer, "departed");
  for (const status of statusesOf(emitter, bearer))
    emitter.code.if(bears(emitter, bearer, status), () => drop(emitter, bearer, status, "departed"));
  testWhiles(emitter);
}

/** It loses the status that its zone gave it, unless it has been given that too. */
export function leaveZone(emitter: Emitter, bearer: CreatureCode, why: story.StatusEnding): void {
  const { code, cells, rules } = emitter;
  if (rules.zoneStatuses.length === 0) return;
  code.if(bearer.cell(cells.zoneStatus).isNot(0), () => {
    code.set(bearer.cell(cells.zoneStatus), 0);
    for (const status of rules.zoneStatuses)
      code.if(statusCell(emitter, bearer, status, StatusField.Duration).is(IN_ZONE), () =>
        drop(emitter, bearer, status, why),
      );
    testWhiles(emitter);
  });
}

/** Whether `endAllStatuses` would have anything to do. A run that is followed also notes the time of its leaving. */
export function hasStatusesToEnd(emitter: Emitter, bearer: CreatureCode): Condition {
  const { isFollowed } = emitter.fight;
  const hasZones = emitter.rules.zoneStatuses.length > 0;
  return any(hasZones, isFollowed, ...statusesOf(emitter, bearer).map((status) => bears(emitter, bearer, status)));
}

/**
 * A status that ends may end others, so all are tested again until none does. A `while` that is watched is due only
 * once something that it reads has changed, and any other is always due.
 */
export function testWhiles(emitter: Emitter): void {
  const { code, fight, cells, facts } = emitter;
  const due = fight.cell(cells.whilesDue);
  const testAll = (): void => {
    const hasEnded = code.variable<boolean>("hasEnded", true);
    const testOne = (bearer: CreatureCode, status: ResolvedStatus, duration: Duration): void =>
      code.if(
        writeCondition(statusSite(emitter, status, bearer), duration.while as ResolvedTerm),
        () => code.if(!facts.watchedWhiles.has(duration), () => emitter.stats.testWhilesNext(bearer)),
        () => {
          drop(emitter, bearer, status, "while");
          code.set(hasEnded, true);
        },
      );
    const testEach = (bearer: CreatureCode, status: ResolvedStatus): void => {
      for (const duration of status.durations.filter(hasWhile))
        code.if(
          hasDuration(emitter, bearer, status, (each) => each === duration),
          () => testOne(bearer, status, duration),
        );
    };
    code.while(hasEnded, () => {
      const whose = code.value("whose", due);
      code.set(hasEnded, false);
      code.set(due, WhilesDue.Nobody);
      eachBorne(emitter, hasWhile, testEach, all(whose.is(WhilesDue.Everyone), fight.isUnderWay));
      const foe = fight.creature(whose, "foe");
      const isOneFoe = all(whose.gt(WhilesDue.Side), whose.lt(fight.cell(FightCell.FoesEnd)));
      code.if(all(isOneFoe, fight.isUnderWay, foe.isAlive), () => {
        for (const status of statusesOf(emitter, foe)) testEach(foe, status);
      });
    });
  };
  code.if(timed(emitter, hasWhile).length > 0 && due.isNot(WhilesDue.Nobody), () =>
    fight.call("testWhiles", {}, testAll),
  );
}

/** Counts the start or the end of a creature's turn, for the statuses that it bears and those that it gave. */
export function countTurn(emitter: Emitter, creature: CreatureCode, moment: "turn" | "turn end"): void {
  const { code, fight, cells } = emitter;
  for (const status of statusesOf(emitter, creature))
    code.if(hasDuration(emitter, creature, status, isUntil(moment)), () => countDown(emitter, creature, status));
  if (timed(emitter, isUntil(`giver ${moment}`)).length === 0) return;
  code.if(creature.cell(cells.isTimer).isNot(0), () =>
    fight.call(["countGiversTurn", moment], { giver: creature }, ({ giver }) => {
      code.set(giver.cell(cells.isTimer), 0);
      eachBorne(emitter, isTimedByGiver, (bearer, status) =>
        code.if(giverOf(emitter, bearer, status).row.is(giver.row), () => {
          code.set(giver.cell(cells.isTimer), 1);
          code.if(hasDuration(emitter, bearer, status, isUntil(`giver ${moment}`)), () =>
            countDown(emitter, bearer, status),
          );
        }),
      );
    }),
  );
}

/** Writes the abilities of a moment with `write`, and then counts that moment. */
export function countAfter(emitter: Emitter, moment: "round" | "rest" | "day", write: () => void): void {
  const { code, fight, cells } = emitter;
  const isDue: DurationTest = (duration) =>
    duration.until === moment || (moment === "round" && isTimedByGiver(duration));
  const isTimed = timed(emitter, isDue).length > 0;
  if (isTimed) code.set(fight.cell(cells.underWay), UNTILS.indexOf(moment) + 1);
  write();
  if (!isTimed) return;
  code.set(fight.cell(cells.underWay), 0);
  fight.call(["countMoment", moment], {}, () =>
    eachBorne(emitter, isDue, (bearer, status) => {
      const isOwn = hasDuration(emitter, bearer, status, isUntil(moment));
      const isOrphan =
        moment === "round" && status.durations.some(isTimedByGiver) && isAbsent(giverOf(emitter, bearer, status));
      code.if(any(isOwn, isOrphan), () => countDown(emitter, bearer, status));
    }),
  );
}

/** A foe's row is another's in the next fight, so a status that outlasts this one forgets a foe that gave it. */
export function endFightsStatuses(emitter: Emitter): void {
  const { code, fight } = emitter;
  const close = (bearer: CreatureCode, status: ResolvedStatus): void => {
    const left = statusCell(emitter, bearer, status, StatusField.Left);
    const isCounted = hasDuration(emitter, bearer, status, isUntil("fight"));
    const giver = giverOf(emitter, bearer, status);
    code.if(isCounted, () => code.add(left, -1));
    code.if(
      any(hasDuration(emitter, bearer, status, isTimedInFights), all(isCounted, left.is(0))),
      () => drop(emitter, bearer, status, "fight"),
      () =>
        code.if(giver.row.ge(fight.firstFoe), () =>
          code.set(statusCell(emitter, bearer, status, StatusField.Giver), NOBODY),
        ),
    );
  };
  if (emitter.rules.zoneStatuses.length > 0) {
    eachMember(fight, (member) => leaveZone(emitter, member, "fight"));
    eachFoe(fight, (foe) => leaveZone(emitter, foe, "fight"));
  }
  eachBorne(emitter, () => true, close, true);
  if (emitter.cells.statuses.size > 0) code.set(fight.cell(emitter.cells.isAnyFoeAffected), 0);
}

/** Once allies have left, a status that one of them gave has no giver. */
export function forgetAllies(emitter: Emitter): void {
  const { code, stats } = emitter;
  const forget = (bearer: CreatureCode, status: ResolvedStatus): void => {
    const giver = giverOf(emitter, bearer, status);
    code.if(all(giver.exists, giver.object.field("inParty").not()), () =>
      code.set(statusCell(emitter, bearer, status, StatusField.Giver), NOBODY),
    );
  };
  eachBorne(emitter, () => true, forget, false);
  stats.noteChange();
  testWhiles(emitter);
}

function drop(emitter: Emitter, bearer: CreatureCode, status: ResolvedStatus, why: story.StatusEnding): void {
  const { code, fight } = emitter;
  settleTime(emitter, bearer);
  fallBack(emitter, bearer, status);
  emitter.stats.noteChange(status, bearer);
  code.if(not(bears(emitter, bearer, status)), () => fight.tell(story.statusEnded, () => [bearer, status.name, why]));
}

function countDown(emitter: Emitter, bearer: CreatureCode, status: ResolvedStatus): void {
  const left = statusCell(emitter, bearer, status, StatusField.Left);
  emitter.code.add(left, -1);
  emitter.code.if(left.is(0), () => endStatus(emitter, bearer, status, "time"));
}

/** The statuses that may have such a duration. */
function timed({ cells }: Emitter, isSuch: DurationTest): ResolvedStatus[] {
  return [...cells.statuses.keys()].filter(({ durations }) => durations.some(isSuch));
}

/** Whether a creature bears a status with such a duration. */
function hasDuration(emitter: Emitter, bearer: CreatureCode, status: ResolvedStatus, isSuch: DurationTest): Condition {
  const duration = statusCell(emitter, bearer, status, StatusField.Duration);
  return any(...status.durations.map((each, i) => isSuch(each) && duration.is(i + 1)));
}

/** Each creature that bears a status with such a duration. The foes of a fight that is over count only if `withFoes` says so. */
function eachBorne(
  emitter: Emitter,
  isSuch: DurationTest,
  write: (bearer: CreatureCode, status: ResolvedStatus) => void,
  withFoes: Condition = emitter.fight.isUnderWay,
): void {
  const { code, fight, cells } = emitter;
  const [ofSide, ofFoes] = (["side", "foe"] as const).map((side) =>
    timed(emitter, isSuch).filter(({ bearers }) => bearers.includes(side)),
  );
  const visit = (statuses: readonly ResolvedStatus[]) => (bearer: CreatureCode) => {
    fight.spend(statuses.length);
    for (const status of statuses) code.if(hasDuration(emitter, bearer, status, isSuch), () => write(bearer, status));
  };
  if (ofSide.length > 0) eachMember(fight, visit(ofSide));
  code.if(ofFoes.length > 0 && all(fight.cell(cells.isAnyFoeAffected).isNot(0), withFoes), () =>
    eachFoe(fight, visit(ofFoes)),
  );
}

/** From the runs that were followed: how much of the time each creature bears each status. */
import { sumSimple } from "simple-statistics";
import type { Layout } from "../../engine/record/layout.js";
import { StatusTotal, splitStatusKey, WITH_OR_WITHOUT } from "../../engine/record/status-time.js";
import type { Tallies } from "../../run/batch.js";
import { groupsOf } from "../../schema/collections.js";

/** Totals over the followed runs, of a member, of the allies of one name, or of all the foes of one kind. */
export type StatusResult = ReturnType<typeof statusTimesOf>[number];

/** The side in its order, and then the foes. One who never had a status has no entry for it. */
export function statusTimesOf(layout: Layout, { statuses }: Tallies) {
  const names = [...layout.bearers, ...layout.foes];
  const rows = statuses.map(([key, totals]) => {
    const { subject, status } = splitStatusKey(layout, key);
    return { bearer: names[subject], isFoe: subject >= layout.bearers.length, status, totals };
  });
  return groupsOf(rows, ({ bearer, isFoe }) => `${isFoe} ${bearer}`).flatMap((own) => {
    const [{ bearer, isFoe }] = own;
    const total = (status: number, which: StatusTotal): number =>
      sumSimple(own.flatMap((row) => (row.status === status ? row.totals[which] : [])));
    const borne = [...new Set(own.map(({ status }) => status))].filter((status) => status !== WITH_OR_WITHOUT);
    return borne.map((status) => ({
      bearer,
      isFoe,
      status: layout.statuses[status].name,
      /** The turns, of anyone, that ended with it alive in the fight; and those of them that ended with it bearing this. */
      turns: total(WITH_OR_WITHOUT, StatusTotal.Turns),
      turnsBorne: total(status, StatusTotal.Turns),
      /** Its own turns, and those of them that it began bearing this. */
      ownTurns: total(WITH_OR_WITHOUT, StatusTotal.OwnTurns),
      ownTurnsBorne: total(status, StatusTotal.OwnTurns),
      /** The times that it was given this, anew too. */
      given: total(status, StatusTotal.Given),
    }));
  });
}

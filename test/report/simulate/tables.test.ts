/** A run's tables leave out what tells nothing. */
import { expect, test } from "vitest";
import { unrenderedReportOf } from "../reports.js";

const { report } = await unrenderedReportOf("run", {
  system: "custom",
  statuses: { nimble: {}, marked: {} },
  party: [
    {
      name: "Ana",
      statuses: ["nimble"],
      abilities: [{ name: "Mark", on: "action", to: "enemy", give: "marked" }],
    },
  ],
  foes: { rat: { hp: 1 } },
  chain: [{ fight: "Gate", foes: { rat: 1 }, waves: [{ round: 2, foes: { rat: 1 } }], winWhen: "round >= 3" }],
});
const nameOf = (label) => label.name ?? label;
const tableWith = (heading) =>
  report.sections.flatMap(({ blocks }) => blocks).find(({ columns }) => columns?.map(nameOf).includes(heading));

test("a status that a creature always has is left to the CSV file", () => {
  const { rows, note } = tableWith("given per run");
  expect(rows.map(([, status]) => status)).toEqual(["marked"]);
  expect(note).toContain("always has are only in statuses.csv");
});

test("a count that is the same in every run has no decimals", () => {
  expect(tableWith("uses").rows).toEqual([["Mark", "3", "0", "0", "0"]]);
});

test("waves that always come have no column of conditions", () => {
  expect(tableWith("comes in").columns).toEqual(["fight", "round", "comes in"]);
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { loadScenario } from "../../src/index.js";
import { replySchema } from "../../src/node/queue/protocol.js";
import { parseAs } from "../../src/schema/json.js";
import { workbookOf } from "../scenario/tables/builders.js";
import { deadreckon, filesIn, inProcess, sandbox, start } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";
import { QUICK, yard } from "./fixture.js";

const SCENARIO = `system: zombie-squad
include: [pit.xlsx]
party: [{ name: Ana, count: 2 }]
chain: [{ fight: Pit, foes: { brute: 2 } }]
`;
const foes = (hp) =>
  workbookOf({
    Foes: [
      ["foe", "base", "hp"],
      ["brute", "weak", hp],
    ],
  });
const pit = (hp = 4) => sandbox({ "pit.yaml": SCENARIO, "pit.xlsx": foes(hp) });

test("validate --csv writes tables, and never over anything else", async () => {
  const cwd = yard();
  const write = (...more) => inProcess(cwd, "validate", "yard.yaml", "--csv", ...more);
  expect(JSON.parse((await write("--json")).stdout).tables).toEqual(
    ["party", "foes"].map((name) => `reports/yard/tables/${name}.csv`),
  );
  const written = filesIn(join(cwd, "reports/yard/tables"));
  expect(written["party.csv"]).toBe(
    '\ufeffmember,count,survival,stuff\nScout,$players,d8,"[{name: Axe, weapon: d10}]"\n',
  );
  expect((await write()).code).toBe(0);

  writeFileSync(join(cwd, "foes.csv"), "mine");
  expect(await write("--out", ".")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("foes.csv is in the way"),
  });
  expect(filesIn(cwd)).toEqual({ "yard.yaml": expect.any(String), "foes.csv": "mine" });
});

test("a problem keeps its sheet and cell in JSON, and through the queue", async () => {
  const { stdout } = await deadreckon(pit("lots"), "validate", "pit.yaml", "--json");
  const [{ message, ...place }] = JSON.parse(stdout).errors;
  expect(place).toEqual({ file: "pit.xlsx", sheet: "Foes", line: 2, column: 3, cell: "C2" });
  const problems = [{ place, message }];
  const reply = { type: "result", job: "1", result: { problems, scenario: 0 } };
  expect(parseAs(replySchema, JSON.stringify(reply))).toEqual(reply);
});

test("a spreadsheet is no scenario", () => {
  expect(() => loadScenario(join(pit(), "pit.xlsx"))).toThrow(
    "is not a whole scenario. Name it in a scenario's include",
  );
});

test("check passes over an included sheet, and names the value that has changed in it", async () => {
  const cwd = pit();
  const few = ["--runs", "2000", "--threads", "1", "--tolerance", "20%"];
  expect(await inProcess(cwd, "baseline", "pit.xlsx", "pit.yaml", ...few)).toMatchObject({ code: 0 });
  writeFileSync(join(cwd, "pit.xlsx"), foes(60));
  const { code, stdout } = await inProcess(cwd, "check", "pit.xlsx", "pit.yaml", ...few);
  expect(stdout).toMatch(/foes\.brute\.hp.*4.*60/);
  expect(code).toBe(1);
});

test("tune --write overrides a sheet's value in the scenario", async () => {
  const cwd = pit(60);
  const before = readFileSync(join(cwd, "pit.xlsx"));
  await inProcess(
    cwd,
    "tune",
    "pit.yaml",
    "--vary",
    "foes.brute.hp=1,60",
    "--target",
    "win_rate=80%..",
    "--write",
    ...QUICK,
  );
  expect(loadScenario(join(cwd, "pit.yaml")).inputs().get("foes.brute.hp")).toBe("1");
  expect(readFileSync(join(cwd, "pit.xlsx"))).toEqual(before);
});

test("--watch plays again when a broken sheet is saved", async () => {
  const cwd = pit("lots");
  const { output } = start(["run", "pit.yaml", "--watch", ...QUICK], { cwd });
  await vi.waitFor(() => expect(output.stdout).toContain("Watching"), PATIENCE);
  writeFileSync(join(cwd, "pit.xlsx"), foes(4));
  await vi.waitFor(() => expect(output.stdout).toContain("The party wins"), PATIENCE);
});

import { readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { inProcess, sandbox, start } from "../support/cli.js";
import { PATIENCE } from "../support/patience.js";
import { YARD, yard } from "./fixture.js";

test("--watch replays when the scenario or an include is saved, outlives errors, and shows what moved", async () => {
  const cwd = sandbox({ "main.yaml": "include: [yard.yaml]\n", "yard.yaml": YARD });
  const { child, output, done } = start(["run", "main.yaml", "--watch", "--runs", "2000", "--threads", "1"], { cwd });
  const waiting = () => vi.waitFor(() => expect(output.stdout).toContain("Watching for changes"), PATIENCE);
  /** As many editors do: by putting a new file in the old one's place. */
  const save = async (name, text) => {
    Object.assign(output, { stdout: "", stderr: "" });
    writeFileSync(join(cwd, "draft"), text);
    renameSync(join(cwd, "draft"), join(cwd, name));
    await waiting();
  };
  await waiting();
  expect(output.stdout).not.toContain("What moved");

  await save("yard.yaml", YARD.replace("horde: 4", "horde: 6"));
  expect(output.stdout).toContain("params.horde from 4 to 6");
  expect(output.stdout).toMatch(/win_rate +[\d.]+ % +[\d.]+ % +-[\d.]+ points/);

  await save("main.yaml", "include: [yard.yaml, later.yaml]\n");
  expect(output.stderr).toMatch(/^main.yaml:1:\d+: cannot read later.yaml/);

  await save("later.yaml", "params: { horde: 6 }\n");
  expect(output.stdout).toContain("No input changed.\n- No metric moved by more than noise.");

  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, stderr: "Interrupted.\n" });
});

/** Watches a scenario whose runs take minutes with 900 foes and moments with none. The warning comes as a play starts. */
async function duringLongPlay() {
  const cwd = sandbox({ "long.yaml": long(900) });
  const watching = start(["run", "long.yaml", "--watch", "--runs", "100k", "--threads", "1"], { cwd });
  await vi.waitFor(() => expect(watching.output.stderr).toContain("warning"), PATIENCE);
  return { cwd, ...watching };
}

function long(horde) {
  return `system: zombie-squad
params: { unused: 1 }
party:
  - { name: Scout, count: 20, survival: d12, hp: 1000 }
chain:
  - { fight: Gate, foes: { average: ${horde} } }
`;
}

test.each(["SIGINT", "SIGTERM"])("%s during a play ends --watch, and nothing is written", async (signal) => {
  const { cwd, child, done } = await duringLongPlay();
  child.kill(signal);
  expect(await done).toMatchObject({ code: 130, stdout: "" });
  expect(readdirSync(cwd)).toEqual(["long.yaml"]);
});

test("a save during a play starts it again", { tags: "long" }, async () => {
  const { cwd, output } = await duringLongPlay();
  // Again and again, since the first look at the file, which later ones are compared with, may come after a save.
  await vi.waitFor(
    () => {
      if (output.stdout === "") writeFileSync(join(cwd, "long.yaml"), long(900));
      expect(output.stdout).toMatch(/^Saved during the runs. Starting again./);
    },
    { timeout: PATIENCE, interval: 300 },
  );
  writeFileSync(join(cwd, "long.yaml"), long(0));
  await vi.waitFor(() => expect(output.stdout).toContain("Watching for changes"), PATIENCE);
  expect(output.stdout).toMatch(/^ +rounds +0\b/m);
  expect(output.stdout).not.toContain("What moved");
});

test("--watch and --json do not go together", async () => {
  const { code, stdout } = await inProcess(yard(), "run", "yard.yaml", "--watch", "--json");
  expect(code).toBe(2);
  expect(JSON.parse(stdout).errors[0].message).toContain("never ends");
});

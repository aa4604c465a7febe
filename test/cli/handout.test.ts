import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handout } from "../../src/index.js";
import { duel, on } from "../study/builders.js";
import { deadreckon, filesIn, inProcess, sandbox } from "../support/cli.js";

const FILES = { "duel.json": JSON.stringify(duel()) };
const LINE = ["handout", "duel.json", "--for", "horde=1..2", "--set", "blade=d8", "--runs", "15k", "--seed", "s"];

test("it writes the same two files on any threads, and prints what the library returns", { tags: "long" }, async () => {
  const cwd = sandbox(FILES);
  const first = await inProcess(cwd, ...LINE, "--threads", "1");
  expect(first.stdout).toContain("handout.html and handout.md are in reports/duel/handout.");
  const second = await deadreckon(cwd, ...LINE, "--threads", "2", "--json", "--out", "other");
  const files = filesIn(join(cwd, "reports/duel/handout"));
  expect(Object.keys(files).sort()).toEqual(["handout.html", "handout.md", "manifest.json"]);
  expect(filesIn(join(cwd, "other"))).toEqual(files);
  expect(files["handout.md"]).toContain(
    "deadreckon handout duel.json --set blade=d8 --for horde=1..2 --runs 15000 --seed s",
  );
  expect(files["handout.html"]).toContain("Tim Hartin");
  const options = { for: { horde: "1..2" }, set: { blade: "d8" }, runs: "15k", seed: "s" };
  expect(JSON.parse(second.stdout)).toEqual(await handout(join(cwd, "duel.json"), on(options)));
});

test("a handout with notes in it is not overwritten", async () => {
  const cwd = sandbox(FILES);
  const line = ["handout", "duel.json", "--runs", "10", "--out", "out"];
  await inProcess(cwd, ...line);
  appendFileSync(join(cwd, "out/handout.md"), "My notes");
  const { code, stderr } = await inProcess(cwd, ...line);
  expect([code, stderr]).toEqual([2, expect.stringContaining("it has been edited")]);
  expect(filesIn(join(cwd, "out"))["handout.md"]).toMatch(/My notes$/);
});

import { expect, test } from "vitest";
import { gamble } from "../study/builders.js";
import { sandbox, shell } from "../support/cli.js";

test("on a terminal, sensitivity lists its leaders under the bar before it answers", { tags: "long" }, () => {
  const cwd = sandbox({ "bet.json": JSON.stringify(gamble("40 + 10 * $x", { system: "custom" })) });
  const { code, stdout } = shell(cwd, "deadreckon sensitivity bet.json --runs 2000 --threads 1", {
    terminal: true,
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(/░.*Leading so far:.* 1\. \w.*Took [\d.]+ s\..*moves\s+it\s+most/s);
  expect(stdout).not.toMatch(/Played|runs\/s/);
});

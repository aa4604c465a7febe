import { expect, test } from "vitest";
import { shell } from "../support/cli.js";
import { yard } from "./fixture.js";

test("on a terminal, sensitivity lists its leaders under the bar before it answers", () => {
  const { code, stdout } = shell(yard(), "deadreckon sensitivity yard.yaml --runs 2000 --threads 1", {
    terminal: true,
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(/░.*Leading so far:.* 1\. \w.*Took [\d.]+ s\..*moves\s+it\s+most/s);
  expect(stdout).not.toMatch(/Played|runs\/s/);
});

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ExecutorError, simulate } from "../../src/index.js";
import { Pool } from "../../src/node/pool.js";
import { sandbox } from "../support/cli.js";

const DUEL = "test/cases/squad-duel.yaml";
const PLAY = pathToFileURL("dist/node/worker.js");

function poolOf(workerSource) {
  const pool = new Pool(2, pathToFileURL(join(sandbox({ "worker.mjs": workerSource }), "worker.mjs")).href);
  onTestFinished(() => pool.close());
  return pool;
}

test.each([
  ["fails to load", 'throw new Error("no such luck");', /worker thread failed/],
  ["lacks a module", 'import "./missing.js"; export default () => {};', /missing\.js/],
  ["ends while it loads", "process.exit(1);", /worker thread failed/],
  ["throws", 'export default () => { throw new Error("no such luck"); };', /no such luck/],
  ["throws what is no error", 'export default () => { throw { luck: "none" }; };', /failed: \{ luck: 'none' \}/],
  ["returns what cannot be sent", `import "${PLAY}"; export default () => () => {};`, /could not be cloned/],
  [
    "has no memory to send its tallies",
    `import "${PLAY}"; export default () => ({ get tallies() {
      throw new DOMException("Data cannot be cloned, out of memory.", "DataCloneError"); } });`,
    /^a worker thread ran out of memory\. Try fewer `threads`/,
  ],
  ["has no memory for a table", "export default () => new ArrayBuffer(2 ** 52);", /ran out of memory/],
  [
    "dies part of the way through",
    `import play from "${PLAY}"; export default (batch) => (batch.first > 5000 ? process.exit(1) : play(batch));`,
    /worker thread failed/,
  ],
])("a worker that %s gives an error, and no result", async (_, source, message) => {
  const error = await simulate(DUEL, { runs: 500_000, executor: poolOf(source) }).catch((caught) => caught);
  expect(error).toBeInstanceOf(ExecutorError);
  expect(error.message).toMatch(message);
});

test("an abort stops a run that would take minutes, with the signal's reason", async () => {
  const controller = new AbortController();
  const reason = new Error("enough");
  const onProgress = ({ done }) => done > 0 && controller.abort(reason);
  await expect(simulate(DUEL, { runs: 1e9, signal: controller.signal, onProgress })).rejects.toBe(reason);
});

test("progress rises to the total", async () => {
  const seen = [];
  await simulate(DUEL, { runs: 50_000, threads: 2, onProgress: (progress) => seen.push(progress) });
  expect(seen.map(({ done }) => done)).toEqual(seen.map(({ done }) => done).toSorted((a, b) => a - b));
  expect([seen[0], seen.at(-1)]).toEqual([
    { done: 0, total: 50_000 },
    { done: 50_000, total: 50_000 },
  ]);
});

test("an error that only the dice reveal comes back from a thread with its position and its run", async () => {
  const folder = sandbox({
    "a.yaml": "system: zombie-squad\nparty: [{ name: Ana }]\nchain:\n  - { rest: Camp, times: 1 / (1d20 - 1) }\n",
  });
  await expect(simulate(join(folder, "a.yaml"), { threads: 2 })).rejects.toThrow(
    /a\.yaml:4:26: in run \d+, division by zero/,
  );
});

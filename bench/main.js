/** `npm run bench` runs every part; `npm run bench -- speed threads` runs those named. Keep the machine quiet. */

import { cpus } from "node:os";
import { setEngineFlags } from "../dist/cli/optimiser.js";
import { blocksText } from "../dist/report/formats/terminal.js";

const PARTS = [
  "speed",
  "threads",
  "scaling",
  "maps",
  "abilities",
  "memory",
  "startup",
  "kits",
  "studies",
  "sensitivity",
  "goals",
  "rank",
  "best-play",
  "optima",
  "best-tactics",
  "guard",
  "queue",
  "workbench",
];

const named = process.argv.slice(2);
const unknown = named.filter((name) => !PARTS.includes(name));
if (unknown.length > 0) {
  console.error(`There is no part called ${unknown.join(" or ")}. Choose from: ${PARTS.join(", ")}.`);
  process.exit(2);
}
// As the command line does.
setEngineFlags();
console.log(`Node ${process.version} on ${process.arch}, ${cpus().length} cores`);
for (const name of named.length > 0 ? named : PARTS) {
  const { measure } = await import(`./${name}.js`);
  console.log(`\n${blocksText(await measure())}`);
}

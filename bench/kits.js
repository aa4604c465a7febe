/** What including the whole bestiary costs a scenario that meets one of its monsters. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { parse, stringify } from "yaml";
import { loadScenario } from "../dist/index.js";
import { KITS } from "../dist/kits.js";
import { planOf } from "../dist/scenario/compile.js";
import { costOf, inProject, SCRATCH, table, times, verdict } from "./tools.js";

const TRIES = 7;
const BESTIARY = "srd-monsters";
const FIGHT = {
  party: [
    { name: "Guard", count: 3, hp: 20, abilities: [{ use: "attack", with: { toHit: 5, dice: "1d8", plus: 3 } }] },
  ],
  chain: [{ fight: "Bridge", foes: { ogre: 1 } }],
};

function written(name, scenario) {
  const file = join(SCRATCH, `${name}.yaml`);
  writeFileSync(file, stringify(scenario));
  return file;
}

export async function measure() {
  const { include, foes } = parse(readFileSync(inProject(`kits/${BESTIARY}.yaml`), "utf8"));
  const files = [
    written("one-monster", { include: [written("ogre", { include, foes: { ogre: foes.ogre } })], ...FIGHT }),
    written("bestiary", { include: [`kit:${BESTIARY}`], ...FIGHT }),
  ];
  const tries = Array.from({ length: TRIES }, () => files.map((file) => costOf("run", file, "--runs", "100").seconds));
  const milliseconds = files.map((_, i) => 1000 * Math.min(...tries.map((seconds) => seconds[i])));
  const code = files.map((file) => planOf(loadScenario(file).wire).program.text.length);
  const inPage = deflateSync(KITS.find(({ name }) => name === BESTIARY).packed).toString("base64").length / 1000;
  const row = (name, [alone, whole], target) => [
    name,
    Math.round(alone),
    Math.round(whole),
    times(whole / alone),
    target,
  ];
  return [
    table(
      "Kits",
      ["measure", "the ogre alone", "the whole bestiary", "ratio", "target"],
      [
        row(
          "run --runs 100, ms of CPU",
          milliseconds,
          `150 ms more: ${verdict(milliseconds[1] - milliseconds[0] <= 150)}`,
        ),
        row("characters of the fight's code", code, `the same: ${verdict(code[0] === code[1])}`),
        ["kB of the workbench", 0, Math.round(inPage), "", `at most 300: ${verdict(inPage <= 300)}`],
      ],
    ),
  ];
}

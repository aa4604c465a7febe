/**
 * `node scripts/make-bestiary.js MONSTERS.json`, after a build: writes `kits/srd-monsters.yaml` from
 * `src/2014/en/5e-SRD-Monsters.json` of 5e-database, and `bench/bestiary.json`, which says what is modelled of each.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { importMonsters } from "../dist/bestiary/import-monsters.js";

const HEADING = `# The 334 monsters of the SRD 5.1, for kit:d20.
# Made by scripts/make-bestiary.js, so change the importer and not this file. The figures are those of 5e-database
# (https://github.com/5e-bits/5e-database, commit bfd3db4). kit:d20 has the statement below under \`attribution\`.
#
# This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the
# Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode.
attribution:
  5e-database: The monsters' figures are from 5e-database, by 5e-bits, under the MIT licence.`;

const [file] = process.argv.slice(2);
if (file === undefined) throw new Error("Name the JSON file of the monsters.");
const traits = readFileSync("kits/import/traits.yaml", "utf8");
const { yaml, monsters } = importMonsters(readFileSync(file, "utf8"), file, traits, new Set());
writeFileSync("kits/srd-monsters.yaml", yaml.replace(/^.*/, HEADING).replace("onDemand: true\n", ""));

const rows = monsters.map(
  ({ name, challengeRating, isDamageModelled }) =>
    `  ${JSON.stringify(name)}: { "rating": ${challengeRating}, "isDamageModelled": ${isDamageModelled} }`,
);
writeFileSync("bench/bestiary.json", `{\n${rows.join(",\n")}\n}\n`);
const count = (test) => monsters.filter(test).length;
console.log(
  `${monsters.length} monsters: ${count((each) => each.isDamageModelled)} with all their damage modelled, and ${count((each) => each.unmodelled.length === 0)} with everything.`,
);

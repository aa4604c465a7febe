import { dirname, join } from "node:path";
import { isThere, shippedText, writing } from "../../node/files.js";
import { type FileChange, writeFiles } from "../../node/write-files.js";
import { shellWord } from "../../report/model/phrases.js";
import { jsonSchemaText, SCHEMA_FILE } from "../../scenario/json-schema.js";
import { printable } from "../../scenario/parse/tree.js";
import { refusal } from "../../schema/messages.js";
import { SYSTEMS } from "../../systems/registry.js";
import { Exit, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { fileLabel, kitFlag, systemFlag } from "../options.js";

export function initCommand([named = "scenario.yaml"]: string[], flags: Flags): Exit {
  const kit = kitFlag(flags);
  const starter =
    kit === undefined ? (systemFlag(flags) ?? SYSTEMS[0]).starter : shippedText(`kits/starters/${kit.name}.yaml`);
  if (/\.json$/i.test(named))
    throw refusal("the scenario that init writes has comments, so it is YAML. End its name in .yaml.");
  // A search of a folder finds a scenario by its ending, so the name must end in .yaml.
  const file = /\.ya?ml$/i.test(named) ? named : `${named}${named.endsWith("/") ? "scenario" : ""}.yaml`;
  // The schema goes beside the scenario, where an editor finds it however deadreckon was installed.
  const schema = join(dirname(file), SCHEMA_FILE);
  writing(file, () => {
    if (isThere(file))
      throw refusal(
        `${file} already exists, and init never overwrites. Name another file, as in deadreckon init second.yaml.`,
      );
    const changes: FileChange[] = [[file, `# yaml-language-server: $schema=./${SCHEMA_FILE}\n${starter}`]];
    if (!isThere(schema)) changes.push([schema, jsonSchemaText()]);
    writeFiles(changes);
  });
  const said = printable(`Wrote ${file}. Play it with: deadreckon run ${shellWord(file)}`);
  printResult(flags, { file: fileLabel(file), schema: fileLabel(schema) }, () => said);
  return Exit.Done;
}

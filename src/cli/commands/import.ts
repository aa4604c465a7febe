import { importMonstersOnNode } from "../../node/bestiary.js";
import { isThere, writing } from "../../node/files.js";
import { writeFiles } from "../../node/write-files.js";
import { wrap } from "../../report/formats/terminal.js";
import { counted } from "../../report/model/phrases.js";
import { printable } from "../../scenario/parse/tree.js";
import { refusal } from "../../schema/messages.js";
import { Exit, lineWidth, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { fileLabel } from "../options.js";

export function importCommand([source]: string[], flags: Flags): Exit {
  const file = flags.out ?? `${source.replace(/\.json$/i, "")}.yaml`;
  if (!/\.ya?ml$/i.test(file)) throw refusal("--out names the file that import writes. End it in .yaml.");
  const { yaml, monsters } = importMonstersOnNode(source);
  writing(file, () => {
    if (!flags.force && isThere(file))
      throw refusal(`${file} already exists. Name another file with --out, or replace it with --force.`);
    writeFiles([[file, yaml]]);
  });
  printResult(flags, { file: fileLabel(file), monsters }, () => {
    const lines = monsters.map(({ name, unmodelled }) =>
      unmodelled.length === 0 ? `${name}: all modelled` : `${name}: not modelled: ${unmodelled.join("; ")}`,
    );
    const weaker = monsters.filter((monster) => !monster.isDamageModelled).length;
    const caution =
      weaker === 0 ? "" : ` In ${counted(weaker, "monster")}, something that may deal damage is not modelled.`;
    const summary = `Wrote ${counted(monsters.length, "monster")} to ${printable(file)}, for a scenario to include.${caution}`;
    return [...lines, "", summary].map((line) => wrap(line, "", lineWidth())).join("\n");
  });
  return Exit.Done;
}

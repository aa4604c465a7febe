import type { System } from "../../engine/system.js";
import { blocksText } from "../../report/formats/terminal.js";
import { table } from "../../report/model/report.js";
import { SYSTEM_IDS } from "../../scenario/compose/system-keys.js";
import { loadScenario } from "../../scenario/load.js";
import type { Setting } from "../../scenario/read/settings.js";
import { refusal } from "../../schema/messages.js";
import { Exit, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { load, loadOptions, systemFlag } from "../options.js";

/** A longer value would push every meaning off the screen. */
const WIDEST_VALUE = 24;

export function rulesCommand(files: string[], flags: Flags): Exit {
  const system = systemFlag(flags);
  if ((system === undefined) === (files.length === 0))
    throw refusal(`name a scenario file or a --system (${SYSTEM_IDS.join(", ")}), but not both.`);
  const settings = system === undefined ? load(files, flags)[0].settings : settingsOfSystem(system, flags);
  const rows = settings.map(({ path, value, tag, meaning }) => ({ path, value, mark: tag, meaning }));
  const cells = rows.map(({ path, value, mark, meaning }) =>
    value !== null && value.length > WIDEST_VALUE
      ? [path, "", mark, `${meaning}: ${value}`]
      : [path, value ?? "–", mark, meaning],
  );
  const listing = table(undefined, ["path", "value", "mark", "meaning"], cells, "A dash is a key that is not set.");
  printResult(flags, { rules: rows }, () => blocksText([listing]));
  return Exit.Done;
}

/** The settings that every scenario of the system has, and those of maps. */
function settingsOfSystem({ id }: System, flags: Flags): Setting[] {
  const bare = { system: id, party: [{ name: "Anyone" }], chain: [{ fight: "Anything", map: ["Anywhere"], foes: {} }] };
  return loadScenario(bare, loadOptions(flags)).settings.filter(({ path }) => !/^(party|chain)\b/.test(path));
}

import type { System } from "../../engine/system.js";
import { DISK } from "../../node/files.js";
import { blocksText } from "../../report/formats/terminal.js";
import { table } from "../../report/model/report.js";
import { isKitName, kitNamed } from "../../scenario/compose/kits.js";
import { SYSTEM_IDS } from "../../scenario/compose/system-keys.js";
import { loadScenario } from "../../scenario/load.js";
import type { Setting } from "../../scenario/read/settings.js";
import { refusal } from "../../schema/messages.js";
import { Exit, printResult } from "../console.js";
import type { Flags } from "../flags.js";
import { listKits, showKit } from "../kits-text.js";
import { kitFlag, load, loadOptions, systemFlag } from "../options.js";

/** A longer value would push every meaning off the screen. */
const WIDEST_VALUE = 24;

export function rulesCommand(files: string[], flags: Flags): Exit {
  const system = systemFlag(flags);
  const kit =
    kitFlag(flags) ?? files.filter((file) => isKitName(file) && !DISK.has(file)).map((file) => kitNamed(file))[0];
  if (files.length > 0 && (system !== undefined || flags.kit !== undefined))
    throw refusal(`name a scenario file, a --kit or a --system (${SYSTEM_IDS.join(", ")}), but only one.`);
  if (kit !== undefined || (system === undefined && files.length === 0)) {
    if (flags.set !== undefined || flags.variant !== undefined)
      throw refusal("--set and --variant change a scenario. Name its file.");
    return kit === undefined ? listKits(flags) : showKit(kit, flags);
  }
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

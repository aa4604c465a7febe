/** Puts what a slider or a form asks for into the text of the file that it belongs in. */
import { textOf } from "../../scenario/compose/files.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { editScenario } from "../../scenario/edit/edit.js";
import { withInclude } from "../../scenario/edit/including.js";
import { overrideOf } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { isSpreadsheet } from "../../scenario/tables/spreadsheet.js";
import { gather, InputError, type Problem, quoted, refusal } from "../../schema/messages.js";
import type { Change } from "../messages.js";
import { fileIn, type Project, withFile } from "../project.js";
import { filesOf } from "./loading.js";
import { offersFor } from "./offers.js";

type OfPath = Extract<Change, { path: string }>;

function overrideFor(change: OfPath, scenario: Scenario): Override {
  const override = overrideOf(change.path, "value" in change ? change.value : "[]", "control");
  if ("value" in change) return override;
  const list = scenario.writtenAt(override);
  const items = list?.type === "list" ? list.items : [];
  const added = "add" in change ? offersFor(change.path, scenario).get(change.add) : undefined;
  if ("add" in change && added === undefined) throw refusal(`there is no ${quoted(change.add)} to add.`);
  const kept = items.filter((_, i) => !("remove" in change) || i !== change.remove);
  return { ...override, value: { type: "list", place: override.place, items: added ? [...kept, added] : kept } };
}

/** A value goes into the scenario's own file if it can; a list that an included file holds is changed there. */
function withChange(project: Project, change: OfPath, scenario: Scenario): Project {
  const { main } = project;
  const override = overrideFor(change, scenario);
  const path = scenario.settingAt(override)?.path;
  const isVariants = scenario.source.overrides.some((each) => scenario.settingAt(each)?.path === path);
  const options = { main, files: filesOf(project), variant: isVariants ? scenario.source.variant : undefined };
  const holder = "value" in change ? undefined : scenario.writtenAt(override)?.place.file;
  const problems: Problem[] = [];
  for (const name of new Set([holder ?? main, main, ...project.files.map((file) => file.name)])) {
    const file = fileIn(project, name);
    if (file === undefined || !("text" in file) || isSpreadsheet(name)) continue;
    const text = gather(name === main ? problems : [], () =>
      editScenario(file.text, [override], { ...options, file: name }),
    );
    if (text !== undefined) return withFile(project, { name: file.name, text });
  }
  throw new InputError(problems);
}

/** `load` gives the scenario of a project, as it is being looked at. */
export function changed(project: Project, changes: readonly Change[], load: (project: Project) => Scenario): Project {
  return changes.reduce((sofar, change) => {
    if ("path" in change) return withChange(sofar, change, load(sofar));
    const { main } = sofar;
    return withFile(sofar, { name: main, text: withInclude(textOf(filesOf(sofar).read(main)), main, change.include) });
  }, project);
}

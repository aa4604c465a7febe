/** Puts what a slider or a form asks for into the text of the file that it belongs in. */
import { textOf } from "../../scenario/compose/files.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { editScenario, treeOfText } from "../../scenario/edit/edit.js";
import { refuseLostFormulas } from "../../scenario/edit/formulas.js";
import { withInclude } from "../../scenario/edit/including.js";
import { refuseBrokenGoals } from "../../scenario/edit/read-back.js";
import { overrideOf } from "../../scenario/load.js";
import { scalar } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { isSpreadsheet } from "../../scenario/tables/spreadsheet.js";
import { gather, InputError, type Problem } from "../../schema/messages.js";
import type { ScenarioChange } from "../messages.js";
import { fileIn, type Project, type ProjectFile, withFile } from "../project.js";
import { withGoal } from "./goals.js";
import { projectFiles } from "./loading.js";
import { inSpreadsheet, Restructuring } from "./structure.js";

type OfPath = Extract<ScenarioChange, { path: string }>;
type OfValue = Extract<OfPath, { value: string }>;

function isAnswer(change: ScenarioChange): change is OfValue {
  return "isAnswer" in change;
}

function overrideFor({ path, value }: OfValue): Override {
  const override = overrideOf(path, "[]", "control");
  // A control holds one value, so a name such as "Doc" Holliday is not read as YAML.
  return { ...override, value: scalar(value, override.place) };
}

/** A value goes into the scenario's own file if it can; a list that an included file holds is changed there. */
function withChange(project: Project, change: OfPath, scenario: Scenario): Project {
  const { main } = project;
  const restructuring = new Restructuring(project, scenario);
  if (!("value" in change)) return restructuring.make(change);
  const override = overrideFor(change);
  const path = scenario.settingAt(override)?.path;
  // The change goes into the variant if the variant sets this path, or if the value was tuned there and so holds only there.
  const isVariants =
    isAnswer(change) || scenario.source.overrides.some((each) => scenario.settingAt(each)?.path === path);
  const readAs = new Map<ProjectFile, string>();
  const options = {
    main,
    files: projectFiles(project, readAs),
    variant: isVariants ? scenario.source.variant : undefined,
  };
  if (options.variant === undefined && restructuring.isBorrowed(change.path)) return restructuring.make(change);
  const problems: Problem[] = [];
  // The first try reads the included files, which are then added to the files that are left to try.
  const names = new Set([main]);
  for (const name of names) {
    const file = fileIn(project, name);
    if (file === undefined || !("text" in file) || isSpreadsheet(name)) continue;
    const text = gather(name === main ? problems : [], () =>
      editScenario(file.text, [override], { ...options, file: name }),
    );
    if (text !== undefined) return withFile(project, { name: file.name, text });
    for (const included of readAs.values()) names.add(included);
  }
  const sheet = problems.find(({ place }) => place?.cell !== undefined)?.place;
  throw sheet === undefined ? new InputError(problems) : inSpreadsheet(sheet.file);
}

/** Points the problems of a refused change at the text that the reader still sees. One in a new line loses its place. */
export function inOldText(problems: readonly Problem[], before: Project, after: Project): Problem[] {
  const linesOf = (project: Project, name: string): string[] => {
    const file = fileIn(project, name);
    return file !== undefined && "text" in file ? file.text.split("\n") : [];
  };
  return problems.map(({ place, message }) => {
    if (place?.line === undefined) return { place, message };
    const [old, now] = [before, after].map((project) => linesOf(project, place.file));
    const line = [place.line, place.line + old.length - now.length].find(
      (at) => old[at - 1] === now[Number(place.line) - 1],
    );
    return line === undefined
      ? { message }
      : { place: { ...place, line }, message: `change this line first, since it would no longer fit: ${message}` };
  });
}

/** `load` gives the scenario of a project, as it is being looked at. */
export function withChanges(
  project: Project,
  changes: readonly ScenarioChange[],
  load: (project: Project) => Scenario,
): Project {
  const result = changes.reduce((sofar, change) => {
    if ("goal" in change) return withGoal(sofar, change, load);
    if ("path" in change) return withChange(sofar, change, load(sofar));
    const { main } = sofar;
    return withFile(sofar, {
      name: main,
      text: withInclude(textOf(projectFiles(sofar).read(main)), main, change.include),
    });
  }, project);
  const answers = changes.filter(isAnswer);
  if (answers.length > 0) {
    const tuned = load(project);
    const { tree, variant } = tuned.source;
    const files = projectFiles(result);
    const edited = treeOfText(textOf(files.read(result.main)), { file: result.main, files });
    const overrides = answers.map((answer) => overrideFor(answer));
    if (variant === undefined) refuseBrokenGoals(edited, answers[0].goalVariants ?? [], tuned, overrides);
    refuseLostFormulas(tree, edited, variant);
  }
  return result;
}

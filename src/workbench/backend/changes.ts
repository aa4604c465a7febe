/** Puts what a slider or a form asks for into the text of the file that it belongs in. */
import { textOf } from "../../scenario/compose/files.js";
import { isKitName } from "../../scenario/compose/kits.js";
import type { Override } from "../../scenario/compose/overrides.js";
import { editScenario, treeOfText } from "../../scenario/edit/edit.js";
import { refuseLostFormulas } from "../../scenario/edit/formulas.js";
import { withIncludes } from "../../scenario/edit/including.js";
import { refuseBrokenGoals } from "../../scenario/edit/read-back.js";
import { overrideOf } from "../../scenario/load.js";
import { scalar } from "../../scenario/parse/tree.js";
import type { Scenario } from "../../scenario/scenario.js";
import { type Problem, refusal } from "../../schema/messages.js";
import type { ScenarioChange } from "../messages.js";
import { linesIn, type Project } from "../project.js";
import { withGoal } from "./goals.js";
import { projectFiles, withEdited } from "./loading.js";
import { Restructuring } from "./structure.js";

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
  const variant = isVariants ? scenario.source.variant : undefined;
  if (variant === undefined && restructuring.isBorrowed(change.path)) return restructuring.make(change);
  const file = (variant === undefined && restructuring.fileWithList(change.path)) || main;
  const options = { main, file, files: projectFiles(project), variant };
  return withEdited(project, file, (text) => editScenario(text, [override], options));
}

/** Points the problems of a refused change at the text that the reader still sees. One in a new line loses its place. */
export function inOldText(problems: readonly Problem[], before: Project, after: Project): Problem[] {
  return problems.map(({ place, message }) => {
    if (place?.line === undefined) return { place, message };
    if (isKitName(place.file)) return { message: `a rule of ${place.file} would not fit this scenario: ${message}` };
    const [old, now] = [before, after].map((project) => linesIn(project, place.file).split("\n"));
    const line = [place.line, place.line + old.length - now.length].find(
      (at) => old[at - 1] === now[Number(place.line) - 1],
    );
    return line === undefined
      ? { message }
      : { place: { ...place, line }, message: `change this line first, since it would no longer fit: ${message}` };
  });
}

function withIncluded(project: Project, name: string): Project {
  const place = { file: project.main };
  return withEdited(project, project.main, (text) => {
    const edited = withIncludes(text, project.main, (included) => [...included, scalar(name, place)]);
    if (edited === text) throw refusal("only a map of keys can include a file.", place);
    return edited;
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
    return withIncluded(sofar, change.include);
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

import { fromBase64 } from "@exodus/bytes/base64.js";
import { type Content, type Files, filesFrom, textOf } from "../../scenario/compose/files.js";
import { loadScenario } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import type { Snapshot } from "../messages.js";
import { fileIn, type Project, type ProjectFile, withFileText } from "../project.js";

export function contentOf(file: ProjectFile): Content {
  return "text" in file ? file.text : fromBase64(file.base64);
}

/** `readAs` records the path by which each file is read. It may have a folder that the file's name in the project lacks. */
export function projectFiles(project: Project, readAs = new Map<ProjectFile, string>()): Files {
  const files = filesFrom((name) => {
    const file = fileIn(project, name);
    return file && contentOf(file);
  });
  return {
    ...files,
    read(name, from) {
      const file = fileIn(project, name);
      if (file === undefined)
        throw refusal(`the page does not have ${name}. Drop that file on it, or choose it under Open.`, from);
      const other = readAs.get(file) ?? name;
      if (other !== name)
        throw refusal(
          `the page cannot tell ${name} from ${other}, since a browser does not say which folder a file is from. Rename one of them.`,
          from,
        );
      readAs.set(file, name);
      return files.read(name, from);
    },
  };
}

/** The project with one file's text changed. */
export function withEdited(project: Project, name: string, edit: (text: string) => string): Project {
  return withFileText(project, name, edit(textOf(projectFiles(project).read(name))));
}

export function scenarioOf({ project, variant }: Pick<Snapshot, "project" | "variant">): Scenario {
  return loadScenario(project.main, { variant }, projectFiles(project));
}

/** Keeps the scenario that was loaded last, since the answer, the forms and the editor all ask for the same version. */
export class ScenarioCache {
  private key: string | undefined;
  /** The last scenario that loaded without errors. */
  last: Scenario | undefined;

  of(snapshot: Pick<Snapshot, "project" | "variant">): Scenario {
    const key = JSON.stringify([snapshot.project, snapshot.variant]);
    if (key !== this.key || this.last === undefined) this.last = scenarioOf(snapshot);
    this.key = key;
    return this.last;
  }
}

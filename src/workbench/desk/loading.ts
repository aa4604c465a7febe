import { fromBase64 } from "@exodus/bytes/base64.js";
import { type Content, type Files, filesFrom } from "../../scenario/compose/files.js";
import { loadScenario } from "../../scenario/load.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import type { Subject } from "../messages.js";
import { fileIn, type Project, type ProjectFile } from "../project.js";

export function contentOf(file: ProjectFile): Content {
  return "text" in file ? file.text : fromBase64(file.base64);
}

export function filesOf(project: Project): Files {
  const files = filesFrom((name) => {
    const file = fileIn(project, name);
    return file && contentOf(file);
  });
  return {
    ...files,
    read(name, from) {
      if (fileIn(project, name) !== undefined) return files.read(name, from);
      throw refusal(`the page does not have ${name}. Drop that file on it, or choose it under Open.`, from);
    },
  };
}

export function scenarioOf({ project, variant }: Pick<Subject, "project" | "variant">): Scenario {
  return loadScenario(project.main, { variant }, filesOf(project));
}

/** The answer, the forms and the editor's help all ask for one version, and a pinned one outlasts many. */
export class Loaded {
  private key: string | undefined;
  /** The last that had no errors. */
  last: Scenario | undefined;

  of(subject: Pick<Subject, "project" | "variant">): Scenario {
    const key = JSON.stringify([subject.project, subject.variant]);
    if (key !== this.key || this.last === undefined) this.last = scenarioOf(subject);
    this.key = key;
    return this.last;
  }
}

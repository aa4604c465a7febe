/** The page's way to the library. It runs in a worker, so that no scenario can hold up the page. */
import { handoutText } from "../../report/handout/handout-text.js";
import { pathTerm } from "../../report/words/path-names.js";
import { ExecutorError } from "../../run/executor.js";
import type { SheetText } from "../../scenario/tables/spreadsheet.js";
import { InputError, type Problem } from "../../schema/messages.js";
import { handout } from "../../study/handout/handout.js";
import type { ExecutionOptions, Hosted } from "../../study/shared/session.js";
import type {
  Change,
  Forms,
  Named,
  News,
  Outcome,
  Printable,
  Question,
  Reply,
  Subject,
  Suggestion,
  Telling,
  View,
} from "../messages.js";
import type { Project, ProjectFile } from "../project.js";
import { ask } from "./asking.js";
import { changed } from "./changes.js";
import { isSingle, Knobs } from "./controls.js";
import { Crew, Urgency } from "./crew.js";
import { formsOf } from "./forms.js";
import { Live } from "./live.js";
import { filesOf, Loaded } from "./loading.js";
import { type Given, givenFiles, tablesIn } from "./opening.js";
import { commandFor, printableOf, withPlainOptions } from "./reports.js";
import { suggestionsAt } from "./suggestions.js";
import { tellingOf } from "./telling.js";

const MOST_PATHS = 2_000;

function problemsOf(error: unknown): Problem[] {
  const { message } = error as Error;
  const bug =
    error instanceof ExecutorError ? message : `deadreckon has failed, through no fault of the scenario: ${message}`;
  const problems = error instanceof InputError ? error.problems : [{ message: bug }];
  return problems.map(({ place, message }) => ({ place, message: withPlainOptions(message) }));
}

async function attempt<T>(work: () => T | Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}

export class Desk {
  private readonly crew: Crew;
  private readonly present = new Loaded();
  private readonly pinned = new Loaded();
  private knobs = { opening: "", knobs: new Knobs() };
  private live: Live | undefined;
  private following = new AbortController();
  private asking = new AbortController();

  /** `script` is the text of this worker's own script, which those that play run too. */
  constructor(
    script: string,
    threads: number,
    private readonly tell: (news: News) => void,
  ) {
    this.crew = new Crew(URL.createObjectURL(new Blob([script])), threads);
  }

  /** Drops the version in hand, and tells all about this one as it becomes known. */
  async follow(subject: Subject, view: View): Promise<void> {
    const { version, opening } = subject;
    this.following.abort();
    this.following = new AbortController();
    const { signal } = this.following;
    if (this.knobs.opening !== opening) this.knobs = { opening, knobs: new Knobs() };
    const outcome = await attempt(() => {
      this.live = undefined;
      const scenario = this.present.of(subject);
      this.live = new Live({
        scenario,
        pinned: view.pinned && this.pinned.of(view.pinned),
        metric: view.metric,
        knobs: () => this.knobs.knobs.of(scenario, view.knobs),
        crew: this.crew,
        signal,
        tell: (news) => this.tell({ ...news, version }),
      });
      return this.live.follow();
    });
    if ("problems" in outcome && !signal.aborted) this.tell({ ...outcome, type: "problems", version });
  }

  /** The project with the changes in its text. One that would leave the scenario invalid is refused. */
  change({ project, variant }: Subject, changes: Change[]): Promise<Outcome<Project>> {
    return attempt(() => {
      const load = (each: Project) => this.present.of({ project: each, variant });
      const result = changed(project, changes, load);
      if (changes.some((change) => "path" in change)) load(result);
      return result;
    });
  }

  forms(subject: Subject): Promise<Outcome<Forms>> {
    return attempt(() => formsOf(this.present.of(subject)));
  }

  /** All that could be made a knob. */
  paths(subject: Subject): Promise<Outcome<Named[]>> {
    return attempt(() => {
      const scenario = this.present.of(subject);
      const settings = scenario.settings.filter((setting) => isSingle(setting) && !setting.isParam);
      return settings.slice(0, MOST_PATHS).map(({ path }) => ({ code: path, name: pathTerm(scenario, path).name }));
    });
  }

  suggest(text: string, from: number, to: number): Promise<Outcome<Suggestion[]>> {
    return attempt(() => suggestionsAt(text, from, to, this.present.last));
  }

  open(files: Given[]): Promise<Outcome<{ files: ProjectFile[]; main: string | undefined }>> {
    return attempt(() => givenFiles(files));
  }

  /** A workbook's sheets, to be looked at. */
  tables(file: ProjectFile): Promise<Outcome<SheetText[]>> {
    return attempt(() => tablesIn(file));
  }

  replay(subject: Subject, run: number): Promise<Outcome<Telling>> {
    return attempt(() => tellingOf(this.present.of(subject), run));
  }

  /** Of the runs so far. */
  report(): Promise<Outcome<Printable>> {
    return attempt(() => {
      const { live } = this;
      if (live?.result === undefined) throw new InputError([{ message: "there are no figures to report yet." }]);
      const command = commandFor("run", live.scenario, { runs: live.result.runs });
      return printableOf(live.report(), live.scenario, command);
    });
  }

  ask(subject: Subject, question: Question): Promise<Outcome<Reply>> {
    return attempt(() => ask(this.present.of(subject), question, this.study(subject)));
  }

  handout(subject: Subject): Promise<Outcome<string>> {
    return attempt(async () => {
      const scenario = this.present.of(subject);
      return handoutText(await handout(scenario, this.study(subject)), commandFor("handout", scenario, {})).html;
    });
  }

  cancel(): void {
    this.asking.abort(new InputError([{ message: "the question was cancelled." }]));
  }

  /** One study is played at a time. */
  private study({ project, version }: Subject): Hosted<ExecutionOptions> {
    this.cancel();
    this.asking = new AbortController();
    const { signal } = this.asking;
    return {
      signal,
      onProgress: ({ done, total }) => this.tell({ type: "progress", share: done / Math.max(1, total), version }),
      host: {
        files: filesOf(project),
        openExecutor: async () => this.crew.executor(Urgency.Study, signal),
        pause: () => new Promise((resolve) => setTimeout(resolve)),
      },
    };
  }
}

/** The page's way to the library. It runs in a worker, so that no scenario can hold up the page. */
import { handoutText } from "../../report/handout/handout-text.js";
import { runReport } from "../../report/simulate/run-report.js";
import { pathTerm } from "../../report/words/path-names.js";
import { ExecutorError } from "../../run/executor.js";
import type { SheetText } from "../../scenario/tables/spreadsheet.js";
import { gather, InputError, type Problem } from "../../schema/messages.js";
import { handout } from "../../study/handout/handout.js";
import type { ExecutionOptions, Hosted } from "../../study/shared/session.js";
import { simulate, typicalReplays } from "../../study/simulate/simulate.js";
import type {
  Change,
  Errand,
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
import { changed, inOldText } from "./changes.js";
import { isSingle, Knobs } from "./controls.js";
import { Crew, type Hand, Urgency } from "./crew.js";
import { formsOf } from "./forms.js";
import { Live } from "./live.js";
import { filesOf, Loaded } from "./loading.js";
import { type Given, givenFiles, hiddenIn, tablesIn } from "./opening.js";
import { commandFor, printableOf, withPlainOptions } from "./reports.js";
import { suggestionsAt } from "./suggestions.js";
import { tellingOf } from "./telling.js";

/** Wording a path takes a while, so any further ones go by their code. */
const MOST_NAMED = 2_000;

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
  private readonly errands = new Map<Errand, AbortController>();

  constructor(
    hire: () => Hand,
    threads: number,
    private readonly tell: (news: News) => void,
  ) {
    this.crew = new Crew(hire, threads);
  }

  /** Drops the version in hand, and tells all about this one as it becomes known. */
  async follow(subject: Subject, view: View): Promise<void> {
    const { version, opening } = subject;
    this.following.abort();
    this.following = new AbortController();
    const { signal } = this.following;
    if (this.knobs.opening !== opening) {
      this.knobs = { opening, knobs: new Knobs() };
      for (const errand of this.errands.keys()) this.cancel(errand);
    }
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
      const problems: Problem[] = [];
      if (changes.some((change) => "path" in change)) gather(problems, () => load(result));
      if (problems.length > 0) throw new InputError(inOldText(problems, project, result));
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
      return scenario.settings
        .filter(isSingle)
        .map(({ path }, i) => ({ code: path, name: i < MOST_NAMED ? pathTerm(scenario, path).name : path }));
    });
  }

  suggest(text: string, from: number, to: number): Promise<Outcome<Suggestion[]>> {
    return attempt(() => suggestionsAt(text, from, to, this.present.last));
  }

  open(files: Given[]): Promise<Outcome<{ files: ProjectFile[]; main: string | undefined }>> {
    return attempt(() => givenFiles(files));
  }

  /** What an included file gives in vain. */
  hidden({ project }: Subject, included: string): Promise<Outcome<string[]>> {
    return attempt(() => hiddenIn(project, included));
  }

  /** A workbook's sheets, to be looked at. */
  tables(file: ProjectFile): Promise<Outcome<SheetText[]>> {
    return attempt(() => tablesIn(file));
  }

  replay(subject: Subject, run: number): Promise<Outcome<Telling>> {
    return attempt(() => tellingOf(this.present.of(subject), run));
  }

  /** Of the runs so far. Stop ends the desk that has played them, and then so many `runs` are played again. */
  report(subject: Subject, runs: number): Promise<Outcome<Printable>> {
    return attempt(async () => {
      const scenario = this.present.of(subject);
      const result = this.live?.result ?? (await simulate(scenario, { runs, ...this.hosted(subject, "export") }));
      const report = runReport(result, scenario, typicalReplays(result, scenario), withPlainOptions);
      return printableOf(report, scenario, commandFor("run", scenario, { runs: result.runs }));
    });
  }

  ask(subject: Subject, question: Question): Promise<Outcome<Reply>> {
    // Variants are compared with the base, whichever is being looked at.
    const asked = question.study === "compare" ? { project: subject.project } : subject;
    return attempt(() => ask(this.present.of(asked), question, this.hosted(subject, "question")));
  }

  handout(subject: Subject): Promise<Outcome<string>> {
    return attempt(async () => {
      const scenario = this.present.of(subject);
      const result = await handout(scenario, this.hosted(subject, "export"));
      return handoutText(result, commandFor("handout", scenario, {})).html;
    });
  }

  cancel(errand: Errand): void {
    this.errands.get(errand)?.abort(new InputError([{ message: "it was cancelled." }]));
  }

  private hosted({ project, version }: Subject, errand: Errand): Hosted<ExecutionOptions> {
    this.cancel(errand);
    const controller = new AbortController();
    this.errands.set(errand, controller);
    const { signal } = controller;
    return {
      signal,
      onProgress: ({ done, total }) =>
        this.tell({ type: "progress", errand, share: done / Math.max(1, total), version }),
      host: {
        files: filesOf(project),
        openExecutor: async () => this.crew.executor(Urgency.Study, signal),
        pause: () => new Promise((resolve) => setTimeout(resolve)),
      },
    };
  }
}

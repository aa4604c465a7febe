/** All that the page can ask of the library. It runs in a worker, so that no scenario can hold up the page. */

import { REPORTED_STUDIES } from "../../catalog/studies.js";
import { capitalised } from "../../engine/script/facts.js";
import { handoutText } from "../../report/handout/handout-text.js";
import { pathTerm } from "../../report/words/path-names.js";
import { gather, InputError, type Problem, refusal } from "../../schema/messages.js";
import { handout } from "../../study/handout/handout.js";
import { needsPolicy } from "../../study/learn/account.js";
import type { PolicyOptions, PolicyStore } from "../../study/learn/policies.js";
import type { ExecutionOptions, Hosted } from "../../study/shared/session.js";
import { simulate } from "../../study/simulate/simulate.js";
import type { Offer, Question, ScenarioChange, Snapshot, Suggestion, Task } from "../messages.js";
import type { Project, Work } from "../project.js";
import { ask, type StudyReply } from "./asking.js";
import { inOldText, withChanges } from "./changes.js";
import { isSingle, KnobRanges } from "./controls.js";
import { type Forms, formsOf } from "./forms.js";
import { LiveAnswer, type LiveUpdate } from "./live.js";
import { projectFiles, ScenarioCache } from "./loading.js";
import { goalMenuOf } from "./menus.js";
import { offersFor } from "./offers.js";
import { givenFiles, hiddenIn, pathsToSave, sheetsIn, withoutFile } from "./opening.js";
import { type ReplayText, replayTextOf } from "./replay-text.js";
import { commandFor, type ExportableReport, exportableOf, reportOn } from "./reports.js";
import { renamingOf } from "./structure.js";
import { suggestionsAt } from "./suggestions.js";
import { Urgency, type WorkerPool } from "./worker-pool.js";

/** Putting a path into words takes a while, so the paths after so many are listed by their code alone. */
const MOST_NAMED = 2_000;
/** So many policies are kept, for a knob that comes back to where it was. */
const MOST_POLICIES = 100;

/** What the backend tells the page as it becomes known. */
export type Update = { version: number } & (
  | LiveUpdate
  | { type: "problems"; problems: readonly Problem[] }
  | { type: "progress"; task: Task; share: number }
);

export class Backend {
  readonly givenFiles = givenFiles;
  readonly hiddenIn = hiddenIn;
  readonly pathsToSave = pathsToSave;
  readonly sheetsIn = sheetsIn;
  readonly withoutFile = withoutFile;
  private readonly present = new ScenarioCache();
  private readonly pinned = new ScenarioCache();
  private readonly policyStore: PolicyStore = new Map();
  private opening = "";
  private knobRanges = new KnobRanges();
  private live: LiveAnswer | undefined;
  private following = new AbortController();
  private readonly tasks = new Map<Task, AbortController>();

  constructor(
    private readonly pool: WorkerPool,
    private readonly tell: (update: Update) => void,
  ) {}

  /** Gives up the last version, and plays this one. Its figures, curves and report go to `tell` as they become known. */
  follow(snapshot: Snapshot, view: Omit<Work, "project">): Promise<void> {
    const { version, opening } = snapshot;
    this.following.abort();
    this.following = new AbortController();
    if (this.opening !== opening) {
      this.opening = opening;
      this.knobRanges = new KnobRanges();
      for (const task of this.tasks.keys()) this.cancel(task);
    }
    this.live = undefined;
    for (const key of [...this.policyStore.keys()].slice(0, -MOST_POLICIES)) this.policyStore.delete(key);
    const scenario = this.present.of(snapshot);
    this.live = new LiveAnswer({
      scenario,
      pinned: view.pinned && this.pinned.of(view.pinned),
      metric: view.metric,
      knobs: () => this.knobRanges.of(scenario, view.knobs),
      pool: this.pool,
      policyStore: this.policyStore,
      signal: this.following.signal,
      tell: (update) => this.tell({ ...update, version }),
    });
    return this.live.follow();
  }

  /** The project with the changes in its text. A change that would leave the scenario invalid is refused. */
  change({ project, variant }: Snapshot, changes: ScenarioChange[]): Project {
    const load = (each: Project) => this.present.of({ project: each, variant });
    const result = withChanges(project, changes, load);
    const problems: Problem[] = [];
    if (changes.some((change) => "path" in change || "goal" in change)) gather(problems, () => load(result));
    if (problems.length > 0) throw new InputError(inOldText(problems, project, result));
    this.pool.makeWay();
    return result;
  }

  forms(snapshot: Snapshot): Forms {
    return formsOf(this.present.of(snapshot));
  }

  goalMenu(snapshot: Snapshot): ReturnType<typeof goalMenuOf> {
    return goalMenuOf(this.present.of(snapshot));
  }

  /** What could be added to the list at `path`. */
  offers(snapshot: Snapshot, path: string): Offer[] {
    return offersFor(path, this.present.of(snapshot)).map(({ name, about, from }) => ({
      code: name,
      name,
      hint: [about, from].filter(Boolean).join(" — "),
    }));
  }

  /** What `paths` would be, if the part at `path` were given this name. */
  renamedPaths(snapshot: Snapshot, path: string, name: string, paths: readonly string[]): string[] {
    const renaming = renamingOf(this.present.of(snapshot), path, name);
    return paths.map((each) => renaming.inPath(each));
  }

  /** Every path that could be made a knob. */
  paths(snapshot: Snapshot): Offer[] {
    const scenario = this.present.of(snapshot);
    const foeWords = `enemy enemies monster ${scenario.system.builtInNoun ?? ""}`;
    return scenario.settings.filter(isSingle).map(({ path, meaning }, i) => ({
      code: path,
      name: i < MOST_NAMED ? capitalised(pathTerm(scenario, path).name) : path,
      hint: path,
      keywords: `${meaning} ${/(^|\.)foes\./.test(path) ? foeWords : ""} ${path.startsWith("party.") ? "member hero player" : ""}`,
    }));
  }

  suggest(text: string, from: number, to: number): Suggestion[] {
    return suggestionsAt(text, from, to, this.present.last);
  }

  replay(snapshot: Snapshot, run: number): ReplayText {
    const scenario = this.present.of(snapshot);
    if (!needsPolicy(scenario)) return replayTextOf(scenario, run);
    const policy = this.live?.result?.policy;
    if (policy === undefined)
      throw refusal("best play must be learned before a run can be told. Press Play, or wait for the figures.");
    return replayTextOf(scenario.playing(policy), run);
  }

  /** The report on the runs so far. If Stop has ended the backend that played them, so many `runs` are played again. */
  async report(snapshot: Snapshot, runs: number): Promise<ExportableReport> {
    const scenario = this.present.of(snapshot);
    const result = this.live?.result ?? (await simulate(scenario, { runs, ...this.hosted(snapshot, "export") }));
    return exportableOf(
      reportOn(result, scenario),
      scenario,
      commandFor("run", scenario, { runs: String(result.runs) }),
    );
  }

  ask(snapshot: Snapshot, question: Question): Promise<StudyReply> {
    // Variants are compared with the base, whichever is being looked at.
    const asked = "comparesScenarios" in REPORTED_STUDIES[question.study] ? { project: snapshot.project } : snapshot;
    return ask(this.present.of(asked), question, this.hosted(snapshot, "question"));
  }

  async handout(snapshot: Snapshot): Promise<string> {
    const scenario = this.present.of(snapshot);
    const result = await handout(scenario, this.hosted(snapshot, "export"));
    return handoutText(result, commandFor("handout", scenario)).html;
  }

  cancel(task: Task): void {
    this.tasks.get(task)?.abort(new InputError([{ message: "it was cancelled." }]));
  }

  private hosted(
    { project, version }: Snapshot,
    task: Task,
  ): Hosted<ExecutionOptions & Pick<PolicyOptions, "policyStore">> {
    this.cancel(task);
    const controller = new AbortController();
    this.tasks.set(task, controller);
    const { signal } = controller;
    return {
      signal,
      policyStore: this.policyStore,
      onProgress: ({ done, total }) => this.tell({ type: "progress", task, share: done / Math.max(1, total), version }),
      host: {
        files: projectFiles(project),
        openExecutor: async () => this.pool.executor(Urgency.Study, signal),
        pause: () => new Promise((resolve) => setTimeout(resolve)),
      },
    };
  }
}

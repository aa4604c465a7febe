/** The page's state. Every change goes into the scenario's text, and each new text is a version for the backend to play. */
import { batch, computed, signal } from "@preact/signals";
import type { Place, Problem } from "../../../schema/problems.js";
import { inARow } from "../../../schema/wording.js";
import type { Update } from "../../backend/backend.js";
import type { Attempt, ScenarioChange, Snapshot } from "../../messages.js";
import {
  changedFiles,
  differenceOf,
  fingerprint,
  linesIn,
  type Project,
  type Work,
  withFileText,
  workOn,
} from "../../project.js";
import { LatestAnswers } from "./answers.js";
import { type Drafts, newId, type StoredDraft } from "./drafts.js";
import { type Engine, STOPPED } from "./engine.js";
import { EditHistory, type HistoryStep } from "./history.js";

/** A typed text is played once the typing has paused for so long. */
const TYPING_MILLISECONDS = 250;
/** While a slider is dragged, each position gets so long to show its first figures before the next is taken. */
const PATIENCE_MILLISECONDS = 250;
/** A backend that owes an answer and has been silent for so long is taken to be stuck. The next version restarts it. */
const STUCK_MILLISECONDS = 3_000;

/** Makes the next project from the present one, as a rule by asking the backend. */
type Rewrite = (snapshot: Snapshot) => Promise<Attempt<Project>>;

/** A change that may have to wait behind others. */
interface Request {
  rewrite: Rewrite;
  /** The path of the control that asked. Any other change has an id of its own. */
  by: string;
  /** The variant that was chosen when it was asked for. */
  variant: string | undefined;
  /** Set if Stop was pressed since. The change is still made, but it is not played. */
  isStopped?: boolean;
}

/** A control's value. It `isMade` once the text has it. */
interface Wanted {
  value: string;
  isMade?: boolean;
}

export class Bench {
  readonly work = signal<Work>(workOn({ main: "", files: [] }));
  /** Changes when another scenario is opened. */
  readonly opening = signal("");
  /** Stands for the scenario and its variant, so it is the same again once a change is undone. */
  readonly edition = computed(() => {
    const { project, variant } = this.work.value;
    return fingerprint(JSON.stringify([this.opening.value, project, variant]));
  });
  /** Counts the changes of the scenario and of the view. A figure is current only if it has this version. */
  readonly version = signal(0);
  /** Values that controls show, but that the backend's outline does not have yet. */
  readonly wanted = signal<ReadonlyMap<string, Wanted>>(new Map());
  /** How many changes are on their way into the text. */
  private readonly underWay = signal(0);
  readonly isStopped = signal(false);
  /** What went wrong with the last thing that was asked for, or a word on what it did. */
  readonly notice = signal<{ lead: string; problems: readonly Problem[] } | undefined>(undefined);
  /** A place in the text that is to be shown. */
  readonly sought = signal<Place | undefined>(undefined);
  /** The file whose tab is chosen under Text, whether its editor is on screen, and where each file's cursor is to be. */
  readonly editor = { file: signal(""), isShown: false, cursors: new Map<string, number>() };
  readonly answers = new LatestAnswers();
  readonly engine: Pick<Engine, "call" | "stop">;
  /** The errors of the present text. */
  readonly problems = computed(() => {
    const known = this.answers.problems.value;
    return known?.version === this.version.value ? known.problems : [];
  });

  private readonly history = new EditHistory();
  /** The work as it was opened, to tell whether it has been edited. Undefined if there may be no other copy of that. */
  private original: Work | undefined;
  private typing: ReturnType<typeof setTimeout> | undefined;
  /** The last version that was sent, until the backend speaks of it, and since when the backend has been silent. */
  private unanswered: { version: number; silentSince: number } | undefined;
  /** Ends a control's wait for the figures of its value. */
  private onAnswer: (() => void) | undefined;
  /** The changes that are not in the text yet. Undo gives them up, and so does opening another scenario. */
  private readonly unmade = new Set<Request>();
  /** Changes are made one after another, each to the text that the last one left. */
  private changing: Promise<unknown> = Promise.resolve();

  constructor(
    engineFor: (tell: (update: Update) => void) => Bench["engine"],
    readonly drafts: Drafts,
  ) {
    this.engine = engineFor((update) => this.hear(update));
    drafts.whenTaken(() => this.isEdited && drafts.keepCopy(this.work.value, this.title));
  }

  get snapshot(): Snapshot {
    const { project, variant } = this.work.value;
    return { version: this.version.value, opening: this.opening.value, project, variant };
  }

  /** Whether the work holds a text that may be nowhere else: in the scenario, or in its pin. */
  get isEdited(): boolean {
    const textsOf = (work?: Work) =>
      [work?.project, work?.pinned?.project].flatMap((each) => JSON.stringify(each) ?? []);
    const known = textsOf(this.original);
    return textsOf(this.work.value).some((text) => !known.includes(text));
  }

  get title(): string {
    return this.answers.outline.value?.title ?? this.work.value.project.main;
  }

  /** Whether a piece of the answer is about what the controls and the text now show. */
  isCurrent(piece: { version: number } | undefined): boolean {
    return piece?.version === this.version.value && this.underWay.value === 0 && this.problems.value.length === 0;
  }

  /** Opens other work. The present work stays among the drafts; if the browser cannot keep it, the reader is asked first. */
  open(work: Work, draft?: StoredDraft, isOnlyCopy = draft?.isEdited): boolean {
    const wouldBeLost = this.drafts.isFailing.value && this.opening.value !== "" && this.isEdited;
    if (wouldBeLost && !confirm(`This browser cannot keep your changes to ${this.title}. Discard them?`)) return false;
    this.drafts.turnTo(draft);
    this.original = isOnlyCopy ? undefined : work;
    this.unmade.clear();
    batch(() => {
      this.answers.clear();
      this.wanted.value = new Map();
      this.notice.value = undefined;
      this.sought.value = undefined;
      this.opening.value = newId();
      this.history.clear();
      this.editor.file.value = "";
      this.editor.cursors.clear();
      this.work.value = work;
      this.follow();
    });
    // A stored draft is not written again, since another tab would take that for a change.
    if (draft === undefined) this.store();
    else this.drafts.remember();
    return true;
  }

  /** Changes how the scenario is looked at. Any other change goes through `edit`, to be undone. */
  revise(changes: Partial<Work>, delay = 0): void {
    batch(() => {
      this.work.value = { ...this.work.value, ...changes };
      this.follow(delay);
    });
    this.store();
  }

  /** Takes a file's text from the editor. `isKeystroke` is false for a paste, a completion and the like. */
  type(name: string, text: string, isKeystroke: boolean): void {
    // A refusal may be what is being mended, but word of what was last done is out of date now.
    if (this.notice.value?.problems.length === 0) this.notice.value = undefined;
    const project = withFileText(this.work.value.project, name, text);
    this.edit(project, isKeystroke ? `typing in ${name}` : newId(), TYPING_MILLISECONDS);
  }

  /** Changes the scenario, as one step to undo. Edits in quick succession `by` one control share a step. */
  edit(project: Project, by = newId(), delay = 0): void {
    const before = this.work.value.project;
    if (changedFiles(before, project).length === 0) return;
    this.history.record(before, project, by);
    this.revise({ project }, delay);
  }

  can(step: HistoryStep): boolean {
    return this.history.can(step) || (step === "undo" && this.underWay.value > 0);
  }

  /** Undoes or redoes, and shows the file that has changed: in the editor if that is open, or else by its name. */
  step(step: HistoryStep): void {
    // A click on Undo leaves a box and so begins a change, which is then the one to take back.
    const isUnmade = step === "undo" && this.unmade.size > 0;
    if (step === "undo") this.unmade.clear();
    this.wanted.value = new Map();
    const before = this.work.value.project;
    const project = isUnmade ? undefined : this.history.take(step, before);
    if (project === undefined) return;
    const names = changedFiles(before, project);
    const lead = `${step === "undo" ? "Undid" : "Redid"} a change to ${inARow(names)}`;
    const { file, isShown, cursors } = this.editor;
    for (const name of names) cursors.set(name, differenceOf(linesIn(before, name), linesIn(project, name)).end);
    this.notice.value = isShown && names.length === 1 ? undefined : { lead, problems: [] };
    this.revise({ project });
    file.value = names[0];
  }

  /** Sets a control's value. Of the values that come while an earlier one is being put in, only the last is used. */
  set(path: string, value: string): void {
    const wanted: Wanted = { value };
    const isLatest = () => this.wanted.value.get(path) === wanted;
    this.wanted.value = new Map(this.wanted.value).set(path, wanted);
    void this.inTurn(this.rewriteFor([{ path, value }]), path, async (request) => {
      const version = this.version.value;
      const isMade = isLatest() && (await this.apply(request, isLatest));
      this.unmade.delete(request);
      wanted.isMade = isMade && version !== this.version.value;
      if (wanted.isMade) await this.firstFigures();
      else this.forgetWanted((each) => each === wanted);
    });
  }

  /** Makes changes as one step to undo, and says whether they were made. */
  change(changes: ScenarioChange[]): Promise<boolean> {
    return this.rewrite(this.rewriteFor(changes));
  }

  /** The same for any way to the next project. It is taken again if the text changes meanwhile. */
  rewrite(rewrite: Rewrite): Promise<boolean> {
    return this.inTurn(rewrite, newId(), (request) => this.apply(request));
  }

  /** Pins the scenario as it is once every change is in its text, if it can be played. */
  async pin(): Promise<void> {
    const opening = this.opening.value;
    const { project, variant } = await this.settled();
    const attempt = await this.engine.call("paths", this.snapshot);
    if (opening === this.opening.value && this.accept(attempt, "Nothing was pinned"))
      this.revise({ pinned: { project, variant } });
  }

  /** The work, once every change is in its text. A click on Save, say, leaves a box and so begins a change. */
  async settled(): Promise<Work> {
    while (this.underWay.value > 0) await this.changing;
    return this.work.value;
  }

  /** An attempt's value. If it was refused, this shows why under `lead` and returns undefined. */
  accept<T>(attempt: Attempt<T>, lead: string): T | undefined {
    if (attempt.problems) this.notice.value = { lead, problems: attempt.problems };
    return attempt.value;
  }

  stop(): void {
    this.holdPlay();
    for (const request of this.unmade) request.isStopped = true;
    this.stopEngine();
  }

  follow(delay = 0): void {
    clearTimeout(this.typing);
    this.version.value++;
    this.isStopped.value = false;
    if (delay > 0) this.typing = setTimeout(() => this.send(), delay);
    else void this.send();
  }

  private forgetWanted(isDone: (wanted: Wanted) => boolean | undefined): void {
    const left = [...this.wanted.value].filter(([, wanted]) => !isDone(wanted));
    if (left.length < this.wanted.value.size) this.wanted.value = new Map(left);
  }

  private async send(): Promise<void> {
    const now = performance.now();
    if (this.unanswered !== undefined && now - this.unanswered.silentSince > STUCK_MILLISECONDS) this.stopEngine();
    const { snapshot } = this;
    const { version } = snapshot;
    this.unanswered = { version, silentSince: this.unanswered?.silentSince ?? now };
    const { metric, knobs, pinned } = this.work.value;
    const attempt = await this.engine.call("follow", snapshot, { metric, knobs, pinned });
    if (attempt.problems && !this.isStopped.value) this.hear({ ...attempt, type: "problems", version });
  }

  private holdPlay(): void {
    clearTimeout(this.typing);
    this.isStopped.value = true;
  }

  private stopEngine(): void {
    this.unanswered = undefined;
    this.engine.stop();
  }

  private hear(update: Update): void {
    // Word of an earlier version shows that the backend was alive just now, but it may yet get stuck in the last one.
    if (this.unanswered?.version === update.version) this.unanswered = undefined;
    else if (this.unanswered !== undefined) this.unanswered.silentSince = performance.now();
    if (update.type !== "progress" && update.version !== this.version.value) return;
    this.answers.take(update);
    if (update.type === "outline" || update.type === "problems") this.forgetWanted(({ isMade }) => isMade);
    if (update.type === "figures" || update.type === "problems") this.onAnswer?.();
    if (update.type === "outline" && this.title !== this.drafts.title && this.isEdited) this.store();
  }

  private store(): void {
    this.drafts.write(this.work.value, this.title, this.isEdited);
  }

  private rewriteFor(changes: ScenarioChange[]): Rewrite {
    return (snapshot) => this.engine.call("change", snapshot, changes);
  }

  private inTurn<T>(rewrite: Rewrite, by: string, work: (request: Request) => Promise<T>): Promise<T> {
    const request = { rewrite, by, variant: this.work.value.variant };
    this.unmade.add(request);
    // Clearing the notice any later could wipe out the refusal of a change that is ahead of this one.
    this.notice.value = undefined;
    this.underWay.value++;
    const done = this.changing.then(() => work(request)).finally(() => this.underWay.value--);
    this.changing = done;
    return done;
  }

  /** Waits, though not for long, until the present version has figures or errors. */
  private async firstFigures(): Promise<void> {
    if (this.answers.figures.value?.version === this.version.value) return;
    await new Promise<void>((resolve) => {
      this.onAnswer = resolve;
      setTimeout(resolve, PATIENCE_MILLISECONDS);
    });
  }

  /** Has the backend make a change, and puts the result into the text. A refusal is shown only if it `isStillWanted`. */
  private async apply(request: Request, isStillWanted = () => true): Promise<boolean> {
    if (!this.unmade.has(request)) return false;
    const snapshot = { ...this.snapshot, variant: request.variant };
    const attempt = await request.rewrite(snapshot);
    // Something was typed meanwhile, which the backend's text would wipe out; or the backend was ended.
    if (snapshot.project !== this.work.value.project || attempt.problems?.includes(STOPPED))
      return this.apply(request, isStillWanted);
    if (!this.unmade.delete(request)) return false;
    if (attempt.problems) {
      if (isStillWanted()) this.accept(attempt, "That change was not made");
      return false;
    }
    const before = this.version.value;
    const staysStopped = request.isStopped && this.isStopped.value;
    this.edit(attempt.value, request.by, staysStopped ? TYPING_MILLISECONDS : 0);
    if (staysStopped) this.holdPlay();
    this.answers.keepCurve(request.by, before, this.version.value);
    return true;
  }
}

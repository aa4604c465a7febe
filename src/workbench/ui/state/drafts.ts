/** Work kept in the browser. Each scenario that is opened is a draft of its own, so opening one replaces no other. */
import { signal } from "@preact/signals";
import { parseAs } from "../../../schema/json.js";
import type { Work } from "../../project.js";
import { type Draft, draft, FORMAT } from "./stored.js";

const DRAFT = "deadreckon:draft:";
const LAST = "deadreckon:last:";

export interface StoredDraft extends Draft {
  id: string;
}

export class Drafts {
  /** Set while the browser refuses to store, as it may in a private window or when it is full. */
  readonly isFailing = signal(false);
  /** The title under which the open draft is listed. */
  title: string | undefined;
  private id = "";
  /** The open draft's time stamp when this tab last read or wrote it. Any other stamp is another tab's. */
  private writtenAt: number | undefined;

  /** `page` tells this page from other pages, since all that are opened as files may share one storage. */
  constructor(
    private readonly browser: Pick<Window, "localStorage" | "sessionStorage" | "addEventListener">,
    private readonly page: string,
  ) {}

  /**
   * The draft that this tab had open, or else the last that this page had open in any tab. A page that came with a
   * scenario, in the file `main`, is opened to see that one, so a new tab goes on only with a draft of it.
   */
  last(main?: string): StoredDraft | undefined {
    const ids = this.trying(() => this.stores().map((store) => store.getItem(LAST + this.page))) ?? [];
    const [ofTab, ofPage] = ids.map((id) => (id === null ? undefined : this.read(id)));
    return ofTab ?? (main === undefined || ofPage?.work.project.main === main ? ofPage : undefined);
  }

  /** The edited drafts, the newest first. A draft in a format that this page does not know is left out, and left alone. */
  edited(): StoredDraft[] {
    return this.all()
      .filter(({ isEdited }) => isEdited)
      .sort((a, b) => b.writtenAt - a.writtenAt);
  }

  /** Goes on with a stored draft, or begins a new one. The draft that is left is deleted unless it was edited. */
  turnTo(listed?: StoredDraft): void {
    const old = this.read(this.id);
    if (old?.isEdited === false && old.id !== listed?.id) this.remove(old.id);
    this.id = listed?.id ?? newId();
    this.writtenAt = listed?.writtenAt;
    this.title = listed?.title;
  }

  write(work: Work, title: string, isEdited: boolean): void {
    const writtenAt = Math.max(Date.now(), (this.writtenAt ?? 0) + 1);
    this.put({ format: FORMAT, work, title, isEdited, writtenAt });
  }

  /** Stores this tab's work again after another tab has taken its draft. That is no edit, so it keeps its time. */
  keepCopy(work: Work, title: string): void {
    this.put({ format: FORMAT, work, title, isEdited: true, writtenAt: this.writtenAt ?? Date.now() });
  }

  private put(written: Draft): void {
    // If another tab has written this draft since, this tab goes on under a new id, so that both keep their work.
    if ((this.read(this.id)?.writtenAt ?? this.writtenAt) !== this.writtenAt) this.id = newId();
    this.title = written.title;
    const keep = (): boolean => {
      this.browser.localStorage.setItem(DRAFT + this.id, JSON.stringify(written));
      this.writtenAt = written.writtenAt;
      return this.remember();
    };
    this.isFailing.value = !(this.trying(keep) || (this.clearUnedited() && this.trying(keep)));
  }

  /** Calls `keepOwn` when another tab writes over the open draft or deletes it: it may be the only copy of this tab's work. */
  whenTaken(keepOwn: () => void): void {
    this.browser.addEventListener("storage", ({ key }) => {
      if (key !== null && key !== DRAFT + this.id) return;
      const last = this.browser.localStorage.getItem(LAST + this.page);
      keepOwn();
      // Keeping a copy is no edit, so a new tab must still open on the other tab's work.
      if (last !== null) this.trying(() => this.browser.localStorage.setItem(LAST + this.page, last));
    });
  }

  /** Makes the open draft the one that a reload finds. */
  remember(): boolean {
    return (
      this.trying(() => {
        for (const store of this.stores()) store.setItem(LAST + this.page, this.id);
        return true;
      }) ?? false
    );
  }

  isOpen(id: string): boolean {
    return id === this.id;
  }

  remove(id: string): void {
    this.trying(() => this.browser.localStorage.removeItem(DRAFT + id));
  }

  /** Makes room by deleting the drafts of work that was only looked at, which no list shows. Says whether it found any. */
  private clearUnedited(): boolean {
    const idle = this.all().filter(({ id, isEdited }) => !isEdited && id !== this.id);
    for (const { id } of idle) this.remove(id);
    return idle.length > 0;
  }

  private stores(): Storage[] {
    return [this.browser.sessionStorage, this.browser.localStorage];
  }

  private all(): StoredDraft[] {
    const keys = this.trying(() => Object.keys(this.browser.localStorage)) ?? [];
    return keys.flatMap((key) => (key.startsWith(DRAFT) ? (this.read(key.slice(DRAFT.length)) ?? []) : []));
  }

  private read(id: string): StoredDraft | undefined {
    const found = parseAs(draft, this.trying(() => this.browser.localStorage.getItem(DRAFT + id)) ?? "");
    return found && { ...found, id };
  }

  /** Undefined if `work` throws. Where a browser forbids storage, even reading `localStorage` does. */
  private trying<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch {
      return undefined;
    }
  }
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** The page's state in Node: an engine that answers only when a test says so, and a browser's storage with its tabs. */
import { onTestFinished, vi } from "vitest";
import { workOn } from "../../src/workbench/project.js";
import { Bench } from "../../src/workbench/ui/state/bench.js";
import { Drafts } from "../../src/workbench/ui/state/drafts.js";
import { STOPPED } from "../../src/workbench/ui/state/engine.js";

/** Lets time pass, and with it all that waits on a promise. */
export const pass = (milliseconds = 0) => vi.advanceTimersByTimeAsync(milliseconds);

/** A change rewrites each line `path: …` of the project that it was sent with. */
function changed({ project }, changes) {
  const rewrite = (text, { path, value }) => text.replace(new RegExp(`^${path}: .*`, "m"), `${path}: ${value}`);
  return { ...project, files: project.files.map((file) => ({ ...file, text: changes.reduce(rewrite, file.text) })) };
}

class FakeEngine {
  /** The calls that have had no answer, the oldest first. */
  calls = [];
  stops = 0;

  constructor(tell) {
    this.tell = tell;
  }

  call(method, ...args) {
    return new Promise((resolve) => this.calls.push({ method, args, resolve }));
  }

  stop() {
    this.stops++;
    for (const { resolve } of this.calls.splice(0)) resolve({ problems: [STOPPED] });
  }

  waiting(method) {
    return this.calls.filter((call) => call.method === method);
  }

  async answer(call, attempt) {
    this.calls = this.calls.filter((other) => other !== call);
    call.resolve(attempt);
    await pass();
  }

  /** Makes the oldest change that is waiting. */
  async makeChange() {
    await pass();
    const [call] = this.waiting("change");
    await this.answer(call, { value: changed(...call.args) });
  }

  async refuseChange(message) {
    await pass();
    await this.answer(this.waiting("change")[0], { problems: [{ message }] });
  }

  /** Makes every change that is waiting, and each that follows. */
  async makeAllChanges() {
    for (await pass(1_000); this.waiting("change").length > 0; await pass(1_000)) await this.makeChange();
  }

  tellFigures(version, level = "50 %") {
    this.tell({ type: "figures", version, figures: { level } });
  }
}

/** As in a browser, its items are its own properties. */
class FakeStorage {
  #beforeChange;

  constructor(beforeChange = () => {}) {
    this.#beforeChange = beforeChange;
  }

  getItem(key) {
    return this[key] ?? null;
  }

  setItem(key, value) {
    this.#beforeChange(key, value);
    this[key] = value;
  }

  removeItem(key) {
    this.#beforeChange(key, "");
    delete this[key];
  }
}

/** Its tabs share one `localStorage`, and hear of each other's writes only when a test delivers the events. */
export class FakeBrowser {
  /** How many drafts the storage has room for. */
  room = Number.POSITIVE_INFINITY;
  isForbidden = false;
  events = [];
  listeners = [];
  localStorage = new FakeStorage((key, value) => {
    const drafts = new Set([...Object.keys(this.localStorage), key].filter((each) => each.includes(":draft:")));
    if (value !== "" && drafts.size > this.room) throw new DOMException("full", "QuotaExceededError");
    this.events.push({ key, from: this.activeTab });
  });

  constructor() {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
  }

  /** A tab that opens as the page does: on its last draft, or else on `work`. A reload keeps its `sessionStorage`. */
  tab(work, sessionStorage = new FakeStorage()) {
    const browser = this;
    const window = {
      sessionStorage,
      get localStorage() {
        if (browser.isForbidden) throw new DOMException("forbidden", "SecurityError");
        browser.activeTab = window;
        return browser.localStorage;
      },
      addEventListener: (_, listener) => this.listeners.push({ window, listener }),
    };
    const bench = new Bench((tell) => new FakeEngine(tell), new Drafts(window, "page"));
    const last = bench.drafts.last(work.project.main);
    bench.open(last?.work ?? work, last);
    const reload = () => {
      this.listeners = this.listeners.filter((each) => each.window !== window);
      return this.tab(work, sessionStorage);
    };
    return { bench, engine: bench.engine, reload };
  }

  deliverEvents() {
    while (this.events.length > 0) {
      const { key, from } = this.events.shift();
      for (const { window, listener } of this.listeners) if (window !== from) listener({ key });
    }
  }
}

/** The first file is the scenario's own. */
export function workOf(texts) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  return workOn({ main: files[0].name, files });
}

export function textOf(bench, name = bench.work.value.project.main) {
  return bench.work.value.project.files.find((file) => file.name === name).text;
}

/** Types at the end of a file. */
export function type(bench, insert, name = bench.work.value.project.main) {
  bench.type(name, textOf(bench, name) + insert, true);
}

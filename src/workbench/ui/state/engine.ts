/** The desk, from the page's side. Whatever it is stuck in, it can be ended and started anew. */
import { proxy, type Remote, wrap } from "comlink";
import type { Problem } from "../../../schema/problems.js";
import type { Desk } from "../../desk/desk.js";
import type { WorkerApi } from "../../desk/worker.js";
import type { News, Outcome } from "../../messages.js";
import { partOf } from "../own-parts.js";

/** Each worker compiles the rules for itself and takes its own memory, so a live page gains little from more. */
const MOST_THREADS = 8;

export class Engine {
  private readonly script = partOf("worker");
  private readonly url = URL.createObjectURL(new Blob([this.script]));
  private running:
    | { worker: Worker; desk: Promise<Remote<Desk>>; ended: PromiseWithResolvers<Outcome<never>> }
    | undefined;

  constructor(private readonly tell: (news: News) => void) {}

  /** A call that is cut off by `stop` comes back as a refusal. */
  call<T>(work: (desk: Remote<Desk>) => Promise<Outcome<T>>): Promise<Outcome<T>> {
    this.running ??= this.start();
    const { desk, ended } = this.running;
    return Promise.race([desk.then(work), ended.promise]);
  }

  /** For what answers through `tell`, or not at all. */
  send(work: (desk: Remote<Desk>) => Promise<void>): Promise<Outcome<void>> {
    return this.call(async (desk) => ({ value: await work(desk) }));
  }

  stop(problem: Problem = { message: "it was stopped." }): void {
    this.running?.worker.terminate();
    this.running?.ended.resolve({ problems: [problem] });
    this.running = undefined;
  }

  private start(): Engine["running"] & object {
    const worker = new Worker(this.url);
    worker.addEventListener("error", ({ message }) => this.stop({ message: `the simulator has failed: ${message}` }));
    const threads = Math.min(navigator.hardwareConcurrency, MOST_THREADS);
    const tell = proxy((news: News) => void (this.running?.worker === worker && this.tell(news)));
    const desk = new (wrap<WorkerApi>(worker).Desk)(this.script, threads, tell);
    return { worker, desk, ended: Promise.withResolvers() };
  }
}

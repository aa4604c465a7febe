/** The desk and its players, from the page's side. Whatever it is stuck in, it can be ended and started anew. */
import { type Remote, transfer, wrap } from "comlink";
import type { Problem } from "../../../schema/problems.js";
import type { Desk } from "../../desk/desk.js";
import type { WorkerApi } from "../../desk/worker.js";
import type { News, Notice, Outcome } from "../../messages.js";
import { partOf } from "../own-parts.js";

/** Each worker compiles the rules for itself and takes its own memory, so a live page gains little from more. */
const MOST_THREADS = 8;

interface Running {
  worker: Worker;
  desk: Remote<Desk>;
  players: Map<number, Worker>;
  ended: PromiseWithResolvers<Outcome<never>>;
}

export class Engine {
  private readonly url = URL.createObjectURL(new Blob([partOf("worker")]));
  private running: Running | undefined;

  constructor(private readonly tell: (news: News) => void) {}

  /** A call that is cut off by `stop` comes back as a refusal. */
  call<T>(work: (desk: Remote<Desk>) => Promise<Outcome<T>>): Promise<Outcome<T>> {
    this.running ??= this.start();
    const { desk, ended } = this.running;
    return Promise.race([work(desk), ended.promise]);
  }

  /** For what answers through `tell`, or not at all. */
  send(work: (desk: Remote<Desk>) => Promise<void>): Promise<Outcome<void>> {
    return this.call(async (desk) => ({ value: await work(desk) }));
  }

  stop(problem: Problem = { message: "it was stopped." }): void {
    if (this.running === undefined) return;
    const { worker, players, ended } = this.running;
    for (const each of [worker, ...players.values()]) each.terminate();
    ended.resolve({ problems: [problem] });
    this.running = undefined;
  }

  private start(): Running {
    const worker = this.newWorker();
    const { openDesk, desk } = wrap<WorkerApi>(worker);
    const running: Running = { worker, desk, players: new Map(), ended: Promise.withResolvers() };
    worker.addEventListener("message", ({ data }) => this.running === running && this.heed(data, running));
    openDesk(Math.min(navigator.hardwareConcurrency, MOST_THREADS)).catch(this.fail);
    return running;
  }

  /** Comlink's replies come this way too, and are about nothing. */
  private heed(notice: Notice, { players }: Running): void {
    if (notice.about === "news") {
      this.tell(notice.news);
    } else if (notice.about === "hire") {
      const worker = this.newWorker();
      players.set(notice.player, worker);
      wrap<WorkerApi>(worker)
        .playFor(transfer(notice.port, [notice.port]))
        .catch(this.fail);
    } else if (notice.about === "dismiss") {
      players.get(notice.player)?.terminate();
      players.delete(notice.player);
    }
  }

  private newWorker(): Worker {
    const worker = new Worker(this.url);
    worker.addEventListener("error", this.fail);
    return worker;
  }

  private readonly fail = ({ message }: { message: string }): void =>
    this.stop({ message: `the simulator has failed: ${message}` });
}

/** The page's handle on all its workers: the backend's, and those that play batches. It can end them, however stuck. */
import { type Remote, transfer, wrap } from "comlink";
import type { Problem } from "../../../schema/problems.js";
import type { Backend, Update } from "../../backend/backend.js";
import type { BackendMessage, WorkerApi } from "../../backend/worker.js";
import type { Attempt } from "../../messages.js";

/** Each worker compiles the rules for itself and takes its own memory, so a live page gains little from more. */
const MOST_THREADS = 8;

interface Running {
  worker: Worker;
  api: Remote<WorkerApi>;
  batchWorkers: Map<number, Worker>;
  ended: PromiseWithResolvers<Attempt<never>>;
}

export const STOPPED: Problem = { message: "it was stopped." };

export type ResultOf<M extends keyof Backend> = Attempt<Awaited<ReturnType<Backend[M]>>>;

export class Engine {
  private url: string | undefined;
  private running: Running | undefined;

  constructor(
    private readonly script: Promise<Blob>,
    private readonly tell: (update: Update) => void,
  ) {}

  /** Calls a method of the backend, which is started if need be. A call that `stop` cuts off comes back as a refusal. */
  async call<M extends keyof Backend>(method: M, ...args: Parameters<Backend[M]>): Promise<ResultOf<M>> {
    this.url ??= URL.createObjectURL(await this.script);
    this.running ??= this.start();
    const { api, ended } = this.running;
    return Promise.race([api.call(method, args) as Promise<ResultOf<M>>, ended.promise]);
  }

  stop(problem = STOPPED): void {
    if (this.running === undefined) return;
    const { worker, batchWorkers, ended } = this.running;
    for (const each of [worker, ...batchWorkers.values()]) each.terminate();
    ended.resolve({ problems: [problem] });
    this.running = undefined;
  }

  private start(): Running {
    const worker = this.newWorker();
    const api = wrap<WorkerApi>(worker);
    const running: Running = { worker, api, batchWorkers: new Map(), ended: Promise.withResolvers() };
    worker.addEventListener("message", ({ data }) => this.running === running && this.receive(data, running));
    api.openBackend(Math.min(navigator.hardwareConcurrency, MOST_THREADS)).catch(this.fail);
    return running;
  }

  /** Comlink's replies arrive here too. They have no `about`, and so are passed over. */
  private receive(message: BackendMessage, { batchWorkers }: Running): void {
    if (message.about === "update") {
      this.tell(message.update);
    } else if (message.about === "start worker") {
      const worker = this.newWorker();
      batchWorkers.set(message.id, worker);
      wrap<WorkerApi>(worker)
        .playFor(transfer(message.port, [message.port]))
        .catch(this.fail);
    } else if (message.about === "end worker") {
      batchWorkers.get(message.id)?.terminate();
      batchWorkers.delete(message.id);
    }
  }

  private newWorker(): Worker {
    const worker = new Worker(this.url as string);
    worker.addEventListener("error", this.fail);
    return worker;
  }

  private readonly fail = ({ message }: { message: string }): void =>
    this.stop({ message: `the simulator has failed: ${message}` });
}

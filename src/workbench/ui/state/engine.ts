/** The page's handle on all its workers: the backend's, and those that play batches. It can end them, however stuck. */
import { type Remote, transfer, wrap } from "comlink";
import type { Problem } from "../../../schema/problems.js";
import type { Backend, Update } from "../../backend/backend.js";
import type { BatchPlayer } from "../../backend/player.js";
import type { BackendCall, BackendMessage } from "../../backend/worker.js";
import type { Attempt } from "../../messages.js";

interface Running {
  worker: Worker;
  call: Remote<BackendCall>;
  batchWorkers: Map<number, Worker>;
  ended: PromiseWithResolvers<Attempt<never>>;
}

export const STOPPED: Problem = { message: "it was stopped." };

export type ResultOf<M extends keyof Backend> = Attempt<Awaited<ReturnType<Backend[M]>>>;

export class Engine {
  private running: Running | undefined;

  /** `scripts` are the addresses of what the backend and the players run. */
  constructor(
    private readonly scripts: Promise<[backend: string, player: string]>,
    private readonly tell: (update: Update) => void,
  ) {}

  /** Calls a method of the backend, which is started if need be. A call that `stop` cuts off comes back as a refusal. */
  async call<M extends keyof Backend>(method: M, ...args: Parameters<Backend[M]>): Promise<ResultOf<M>> {
    const [backend, player] = await this.scripts;
    this.running ??= this.start(backend, player);
    const { call, ended } = this.running;
    return Promise.race([call(method, args) as Promise<ResultOf<M>>, ended.promise]);
  }

  stop(problem = STOPPED): void {
    if (this.running === undefined) return;
    const { worker, batchWorkers, ended } = this.running;
    for (const each of [worker, ...batchWorkers.values()]) each.terminate();
    ended.resolve({ problems: [problem] });
    this.running = undefined;
  }

  private start(backend: string, player: string): Running {
    const worker = this.newWorker(backend);
    const running: Running = { worker, call: wrap(worker), batchWorkers: new Map(), ended: Promise.withResolvers() };
    worker.addEventListener("message", ({ data }) => this.running === running && this.receive(data, running, player));
    return running;
  }

  /** Comlink's replies arrive here too. They have no `about`, and so are passed over. */
  private receive(message: BackendMessage, { batchWorkers }: Running, player: string): void {
    if (message.about === "update") {
      this.tell(message.update);
    } else if (message.about === "start worker") {
      const worker = this.newWorker(player);
      batchWorkers.set(message.id, worker);
      wrap<BatchPlayer>(worker)
        .playFor(transfer(message.port, [message.port]))
        .catch(this.fail);
    } else if (message.about === "end worker") {
      batchWorkers.get(message.id)?.terminate();
      batchWorkers.delete(message.id);
    }
  }

  private newWorker(script: string): Worker {
    const worker = new Worker(script);
    worker.addEventListener("error", this.fail);
    return worker;
  }

  private readonly fail = ({ message }: { message: string }): void =>
    this.stop({ message: `the simulator has failed: ${message}` });
}

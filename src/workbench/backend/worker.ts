/** What the page's first worker runs: the backend. */
import { expose } from "comlink";
import { ExecutorError } from "../../run/executor.js";
import { InputError, type Problem } from "../../schema/messages.js";
import type { Attempt } from "../messages.js";
import { Backend, type Update } from "./backend.js";
import { withPlainOptions } from "./reports.js";
import { type WorkerHandle, WorkerPool } from "./worker-pool.js";

/** What the backend says to the page unasked. The page starts each worker for it, to play the batches that come over `port`. */
export type BackendMessage =
  | { about: "update"; update: Update }
  | { about: "start worker"; id: number; port: MessagePort }
  | { about: "end worker"; id: number };

/** Each worker compiles the rules for itself and takes its own memory, so a live page gains little from more. */
const MOST_THREADS = 8;

function notify(message: BackendMessage, ...transfer: Transferable[]): void {
  postMessage(message, { transfer });
}

let started = 0;

/** The page starts the worker. Firefox can hang when one worker starts another while a debugger listens. */
function startWorker(): WorkerHandle {
  const { port1, port2 } = new MessageChannel();
  const id = started++;
  notify({ about: "start worker", id, port: port2 }, port2);
  return { port: port1, terminate: () => notify({ about: "end worker", id }) };
}

function problemsOf(error: unknown): Problem[] {
  const { message } = error as Error;
  const bug =
    error instanceof ExecutorError ? message : `deadreckon has failed, through no fault of the scenario: ${message}`;
  const problems = error instanceof InputError ? error.problems : [{ message: bug }];
  return problems.map(({ place, message }) => ({ place, message: withPlainOptions(message) }));
}

const pool = new WorkerPool(startWorker, Math.min(navigator.hardwareConcurrency, MOST_THREADS));
const backend = new Backend(pool, (update) => notify({ about: "update", update }));

async function call(method: keyof Backend, args: unknown[]): Promise<Attempt<unknown>> {
  try {
    return { value: await Reflect.apply(backend[method], backend, args) };
  } catch (error) {
    return { problems: problemsOf(error) };
  }
}
export type BackendCall = typeof call;

expose(call);

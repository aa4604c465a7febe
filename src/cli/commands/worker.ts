import { threadsOf } from "../../node/host.js";
import { onInterrupt } from "../../node/interrupts.js";
import { serveQueue } from "../../node/queue/server.js";
import { VERSION } from "../../node/version.js";
import { counted } from "../../report/model/phrases.js";
import { refusal } from "../../schema/messages.js";
import { Exit, print, printError, printJson } from "../console.js";
import { type Flags, REDIS_VARIABLE } from "../flags.js";
import { setEngineFlags } from "../optimiser.js";
import { studyOptions } from "../options.js";

export async function workerCommand(_operands: string[], flags: Flags): Promise<Exit> {
  const { redis: url } = studyOptions(flags);
  if (url === undefined) throw refusal(`a worker needs a queue to serve. Give --redis URL, or set ${REDIS_VARIABLE}.`);
  const threads = threadsOf(flags);
  setEngineFlags();
  const controller = new AbortController();
  onInterrupt(() => controller.abort());
  const onReady = (redis: string): void => {
    if (flags.json) printJson({ redis, threads, version: VERSION });
    else print(`deadreckon ${VERSION} is serving Redis at ${redis} with ${counted(threads, "thread")}. Ctrl-C stops.`);
  };
  await serveQueue({ url, threads, signal: controller.signal, onReady, onTrouble: printError });
  return Exit.Done;
}

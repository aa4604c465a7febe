/** What each of the page's workers runs: the first opens a desk, and the others play its batches. */
import { expose, type ProxyMarked } from "comlink";
import { playBatch } from "../../run/play-batch.js";
import type { Notice } from "../messages.js";
import type { Hand } from "./crew.js";
import { Desk } from "./desk.js";

function notify(notice: Notice, ...transfer: Transferable[]): void {
  postMessage(notice, { transfer });
}

let hired = 0;

/** The page starts the worker. Firefox can hang when one worker starts another while a debugger listens. */
function hire(): Hand {
  const { port1, port2 } = new MessageChannel();
  const player = hired++;
  notify({ about: "hire", player, port: port2 }, port2);
  return { port: port1, dismiss: () => notify({ about: "dismiss", player }) };
}

/** It holds its desk and its port, since what only a channel refers to can be collected as garbage while in use. */
const api = {
  playBatch,
  desk: undefined as Desk | undefined,
  port: undefined as MessagePort | undefined,
  openDesk(threads: number): void {
    api.desk = new Desk(hire, threads, (news) => notify({ about: "news", news }));
  },
  playFor(port: MessagePort): void {
    api.port = port;
    expose(api, port);
  },
};
export type WorkerApi = Omit<typeof api, "desk"> & { desk: Desk & ProxyMarked };

expose(api);

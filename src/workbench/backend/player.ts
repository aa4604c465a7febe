/** What the workers run that play batches. It has only the rules, so it starts sooner than the backend. */
import { expose } from "comlink";
import { playBatch } from "../../run/play-batch.js";

/** The port is kept here because a browser may collect one that only its channel refers to, even while it is in use. */
const player = {
  playBatch,
  port: undefined as MessagePort | undefined,
  playFor(port: MessagePort): void {
    player.port = port;
    expose(player, port);
  },
};
export type BatchPlayer = typeof player;

expose(player);

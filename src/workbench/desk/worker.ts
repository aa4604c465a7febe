/** What each of the page's workers runs: the first makes a desk, and those that it starts play batches. */
import { expose } from "comlink";
import { playBatch } from "../../run/play-batch.js";
import { Desk } from "./desk.js";

const api = { Desk, playBatch };
export type WorkerApi = typeof api;

expose(api);

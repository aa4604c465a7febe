/** What each thread of the pool runs. */
export { playBatch as default } from "./play-batch.js";

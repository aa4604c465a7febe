/** What each thread of the pool runs. */
export { playBatch as default } from "../run/play-batch.js";

// Tallies too large to send throw a DOMException, which Node 20 would hand to the main thread as an empty object.
process.on("uncaughtException", (error) => {
  throw error instanceof DOMException ? new Error(error.message) : error;
});

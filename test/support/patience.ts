/**
 * How many milliseconds a test waits for a page, a process or a queue to get somewhere. It only tells a hang from work: no
 * test is about speed, and on a busy machine a million runs in a page take many times what they do on a quiet one.
 */
export const PATIENCE = 150_000;

/** Short-lived folders, for files that are not yet in their place. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { getOrMake } from "../schema/collections.js";
import { onInterrupt } from "./interrupts.js";

const STAGING = /^\.deadreckon-staging-(\d+)-\w{6}$/;

/**
 * Does `work`, which may call `asideIn` for an unused path inside a staging folder in any folder. The staging folders
 * are removed afterwards, and so are any that a killed process left there.
 */
export function withStaging(work: (asideIn: (folder: string) => string) => void): void {
  const stagings = new Map<string, string>();
  let count = 0;
  const asideIn = (folder: string): string => join(getOrMake(stagings, folder, newStaging), String(count++));
  // A Ctrl-C in these few moments is ignored, or it might leave some files old and some new.
  const restore = onInterrupt(() => {});
  try {
    work(asideIn);
  } finally {
    for (const staging of stagings.values()) rmSync(staging, { recursive: true, force: true });
    restore();
  }
}

function newStaging(parent: string): string {
  removeAbandoned(parent);
  return mkdtempSync(join(parent, `.deadreckon-staging-${process.pid}-`));
}

function removeAbandoned(parent: string): void {
  try {
    for (const name of readdirSync(parent)) {
      const pid = STAGING.exec(name)?.[1];
      if (pid !== undefined && !isAnotherProcess(Number(pid))) rmSync(join(parent, name), { recursive: true });
    }
  } catch {
    // A leftover folder may belong to another user, and failing to remove it is no reason to fail the write.
  }
}

/** Whether `pid` is a live process other than this one. In a container, this one may have a killed one's id. */
function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

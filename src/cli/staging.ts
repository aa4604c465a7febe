/** Short-lived folders, for files that are not yet in their place. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const STAGING = /^\.deadreckon-staging-(\d+)-\w{6}$/;

/** Does `work` with a new folder inside `parent`, and removes that and any which a killed process left there. */
export function withStaging(parent: string, work: (staging: string) => void): void {
  removeAbandoned(parent);
  const staging = mkdtempSync(join(parent, `.deadreckon-staging-${process.pid}-`));
  try {
    work(staging);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function removeAbandoned(parent: string): void {
  try {
    for (const name of readdirSync(parent)) {
      const pid = STAGING.exec(name)?.[1];
      if (pid !== undefined && !isAnotherProcess(Number(pid))) rmSync(join(parent, name), { recursive: true });
    }
  } catch {
    // Litter that is another user's to remove is no reason to fail.
  }
}

/** In a container, each run may have the id of the one that was killed. */
function isAnotherProcess(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Vitest's global set-up. The tests load dist/, which must not be older than what it is built from. */
import { execSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["src", "scripts", "scenarios", "kits"];
const FILES = ["package.json", "package-lock.json", "tsconfig.json"];
/** A build that failed or was stopped has not written this. */
const WRITTEN_LAST = "dist/deadreckon.schema.json";

function isFresh() {
  if (!existsSync(WRITTEN_LAST)) return false;
  // A build makes dist/ anew, so a file that was saved during one counts as newer.
  const built = statSync("dist").birthtimeMs;
  // Folders count too, since theirs is the only time that changes when a file is removed.
  const within = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  return [...FILES, ...FOLDERS, ...within].every((path) => statSync(path).ctimeMs < built);
}

function build() {
  if (!isFresh()) execSync("npm run --silent build", { stdio: "inherit" });
}

export function setup(project) {
  // Each project inherits this set-up, and the root's always runs.
  if (!project.isRootProject()) return;
  build();
  project.onTestsRerun(build);
}

/** Vitest's global set-up. Workers and the command's tests load dist/, which must not be older than the source. */
import { execSync } from "node:child_process";

function build() {
  execSync("npm run --silent build", { stdio: "inherit" });
}

export function setup(project) {
  // Each project inherits this set-up, and the root's always runs.
  if (!project.isRootProject()) return;
  build();
  project.onTestsRerun(build);
}

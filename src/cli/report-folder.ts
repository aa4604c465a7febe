import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isThere, writing } from "../node/files.js";
import { InputError } from "../schema/messages.js";
import { hashOf, listedIn, MANIFEST, type Manifest, manifestText, readManifest, uneditedIn } from "./manifest.js";
import { onInterrupt } from "./progress.js";
import { withStaging } from "./staging.js";

const INTERIM = "interim-manifest.json";

/** Finds out that a folder can be made and written to, and leaves nothing behind. */
export function probeFolder(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  writing(folder, () =>
    withStaging(nearest, (staging) => {
      const inner = join(staging, resolve(folder).slice(nearest.length));
      mkdirSync(inner, { recursive: true });
      writeFileSync(join(inner, "probe"), "probe");
    }),
  );
}

/** A folder that a report goes into. It replaces and removes only files that an earlier report wrote and nobody has edited. */
export class ReportFolder {
  /** Refuses now, before any runs are spent, if any of `names` could not be written. */
  constructor(
    readonly path: string,
    private readonly about: Pick<Manifest, "scenario" | "owner">,
    private readonly names: readonly string[],
  ) {
    probeFolder(path);
    writing(path, () => this.refuseObstacles(names));
  }

  claims(file: string): boolean {
    return [...this.names, MANIFEST].some((name) => resolve(this.path, name) === resolve(file));
  }

  /**
   * All files are written aside first, so a full disk leaves the last report whole. While they are moved in, the
   * manifest lists both reports, so a kill leaves no file that the next run would take for an edited one.
   */
  write(files: ReadonlyMap<string, string | Uint8Array>): void {
    const { path } = this;
    const manifest: Manifest = {
      generator: "deadreckon",
      ...this.about,
      files: Object.fromEntries([...files].map(([name, contents]) => [name, hashOf(contents)])),
    };
    writing(path, () => {
      const old = this.refuseObstacles([...files.keys()]);
      mkdirSync(path, { recursive: true });
      // A Ctrl-C in these few moments is ignored, or it might leave half of each report.
      const restore = onInterrupt(() => {});
      try {
        withStaging(path, (staging) => {
          const moveIn = (staged: string, name = staged): void => renameSync(join(staging, staged), join(path, name));
          for (const [name, contents] of files) writeFileSync(join(staging, name), contents);
          writeFileSync(join(staging, INTERIM), manifestText({ ...manifest, replacing: Object.fromEntries(old) }));
          writeFileSync(join(staging, MANIFEST), manifestText(manifest));
          moveIn(INTERIM, MANIFEST);
          for (const name of old.keys()) if (!files.has(name)) rmSync(join(path, name));
          for (const name of files.keys()) moveIn(name);
          moveIn(MANIFEST);
        });
      } finally {
        restore();
      }
    });
  }

  /** Returns the files that may be replaced or removed, each with its hash. */
  private refuseObstacles(names: readonly string[]): Map<string, string> {
    const { path } = this;
    const manifest = readManifest(path);
    const unedited = uneditedIn(path, manifest);
    const obstacles = names.filter((name) => isThere(join(path, name)) && !unedited.has(name));
    if (obstacles.length === 0) return unedited;
    throw new InputError(
      obstacles.map((name) => {
        const why = listedIn(manifest).includes(name)
          ? "it has been edited since deadreckon wrote it"
          : "deadreckon did not write it";
        return { message: `${join(path, name)} is in the way: ${why}. Move or delete it, or choose another --out.` };
      }),
    );
  }
}

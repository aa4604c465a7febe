import { existsSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError, refusal } from "../engine/problems.js";
import { fileTrouble } from "../scenario/text.js";
import { hashOf, isOurs, MANIFEST, type Manifest, readManifest } from "./manifest.js";
import { onInterrupt } from "./progress.js";

const STAGING = ".deadreckon-";

/** Does `work`, and turns a refusal by the file system into a message about `path`. */
export function writing<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? error : refusal(`cannot write ${path}: ${fileTrouble(error)}.`);
  }
}

/** Finds out that a folder can be made and written to, and leaves nothing behind. */
export function probeFolder(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  writing(folder, () => {
    const probe = mkdtempSync(join(nearest, STAGING));
    try {
      mkdirSync(join(probe, resolve(folder).slice(nearest.length)), { recursive: true });
      writeFileSync(join(probe, STAGING), STAGING);
    } finally {
      rmSync(probe, { recursive: true });
    }
  });
}

/** A folder that a report goes into. It replaces and removes only files that an earlier report wrote and nobody has edited. */
export class ReportFolder {
  readonly path: string;
  private readonly about: Pick<Manifest, "scenario" | "owner">;
  private readonly names: readonly string[];

  /** Refuses now, before any runs are spent, if any of `names` could not be written. */
  constructor(path: string, about: Pick<Manifest, "scenario" | "owner">, names: readonly string[]) {
    this.path = path;
    this.about = about;
    this.names = names;
    probeFolder(path);
    writing(path, () => this.refuseObstacles(names));
  }

  claims(file: string): boolean {
    return [...this.names, MANIFEST].some((name) => resolve(this.path, name) === resolve(file));
  }

  /** All files are written aside first, so a full disk leaves the last report whole. */
  write(files: ReadonlyMap<string, string | Uint8Array>): void {
    const { path } = this;
    const manifest: Manifest = {
      generator: "deadreckon",
      ...this.about,
      files: Object.fromEntries([...files].map(([name, contents]) => [name, hashOf(contents)])),
    };
    const all = new Map([...files, [MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`]]);
    writing(path, () => {
      const old = this.refuseObstacles([...files.keys()]);
      mkdirSync(path, { recursive: true });
      const staging = mkdtempSync(join(path, STAGING));
      // A Ctrl-C in these few moments is ignored, or the files and their manifest might not agree.
      const restore = onInterrupt(() => {});
      try {
        for (const [name, contents] of all) writeFileSync(join(staging, name), contents);
        for (const name of Object.keys(old?.files ?? {}))
          if (!files.has(name) && isOurs(path, name, old)) rmSync(join(path, name));
        for (const name of all.keys()) renameSync(join(staging, name), join(path, name));
      } finally {
        rmSync(staging, { recursive: true, force: true });
        restore();
      }
    });
  }

  private refuseObstacles(names: readonly string[]): Manifest | undefined {
    const { path } = this;
    const manifest = readManifest(path);
    const obstacles = names.filter(
      (name) => lstatSync(join(path, name), { throwIfNoEntry: false }) !== undefined && !isOurs(path, name, manifest),
    );
    if (obstacles.length === 0) return manifest;
    throw new InputError(
      obstacles.map((name) => {
        const why =
          manifest?.files[name] === undefined
            ? "deadreckon did not write it"
            : "it has been edited since deadreckon wrote it";
        return { message: `${join(path, name)} is in the way: ${why}. Move or delete it, or choose another --out.` };
      }),
    );
  }
}

/** The record of which files in a report folder are ours. */
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gather, refusal } from "../engine/problems.js";
import { readText } from "../scenario/text.js";

export const MANIFEST = "manifest.json";

export interface Manifest {
  generator: "deadreckon";
  /** What the report is about. */
  scenario: string;
  /** A hash of the way to the scenario's file, which `scenario` may not spell out. */
  owner?: string;
  /** The SHA-256 of each file, by name. */
  files: Record<string, string>;
}

export function hashOf(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("hex");
}

/** Undefined if the folder has none. */
export function readManifest(folder: string): Manifest | undefined {
  const file = join(folder, MANIFEST);
  if (!existsSync(file)) return undefined;
  let manifest: Partial<Manifest> | null = null;
  try {
    manifest = JSON.parse(gather([], () => readText(file)) ?? "");
  } catch {
    // Refused below, like any other file that is not a manifest of ours.
  }
  const { generator, scenario, owner, files } = manifest ?? {};
  if (
    generator === "deadreckon" &&
    typeof scenario === "string" &&
    files instanceof Object &&
    Object.keys(files).every((name) => name === basename(name))
  ) {
    return { generator, scenario, owner, files };
  }
  throw refusal(
    `${file} is in the way: it is damaged, or deadreckon did not write it. Move it, or choose another --out.`,
  );
}

/** Whether a file is just as the manifest says that we left it. */
export function isOurs(folder: string, name: string, manifest: Manifest | undefined): boolean {
  const file = join(folder, name);
  return (
    lstatSync(file, { throwIfNoEntry: false })?.isFile() === true &&
    hashOf(readFileSync(file)) === manifest?.files[name]
  );
}

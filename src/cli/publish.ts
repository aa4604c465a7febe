/** What every command with a report does around its study: check the folder first, then write the files and speak. */
import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { gather, refusal } from "../engine/problems.js";
import { fileNames, filesOf } from "../report/files.js";
import { slug } from "../report/format.js";
import type { Contents, Report } from "../report/report.js";
import { terminalText } from "../report/terminal.js";
import type { Scenario } from "../scenario/scenario.js";
import { printable } from "../scenario/tree.js";
import { print, printJson } from "./console.js";
import type { Flags } from "./flags.js";
import { hashOf, readManifest } from "./manifest.js";
import { commandLine, fileLabel, relativePath } from "./options.js";
import { ReportFolder } from "./report-folder.js";

const REPORTS = "reports";

export interface Publication {
  command: string;
  /** The command's operands. */
  files: readonly string[];
  flags: Flags;
  /** The scenario whose default folder it goes into. Without one it goes into `reports/COMMAND`. */
  scenario?: Scenario;
  contents: Contents;
}

export class Publisher {
  private readonly publication: Publication;
  private readonly folder: ReportFolder;

  constructor(publication: Publication) {
    const { command, files, flags, scenario, contents } = publication;
    const label = files.map(fileLabel).join(", ");
    const place =
      flags.out === undefined && scenario !== undefined
        ? defaultPlace(command, files[0], scenario)
        : { path: flags.out ?? join(REPORTS, command) };
    this.publication = publication;
    this.folder = new ReportFolder(
      place.path,
      { scenario: label, owner: "owner" in place ? place.owner : undefined },
      fileNames(contents, flags.png ?? false),
    );
  }

  /** `pinned` holds what the flags left to the scenario, so that the reproducing command is complete. */
  async write(report: Report, credits: readonly string[], pinned: Flags = {}): Promise<void> {
    const { command, files, flags } = this.publication;
    this.folder.write(
      await filesOf(report, {
        command: commandLine(command, files, { ...flags, ...pinned }),
        credits,
        png: flags.png ?? false,
      }),
    );
  }

  /** Writes the files, then prints the result as JSON or the report in brief. */
  async publish(result: object, report: Report, credits: readonly string[], pinned: Flags = {}): Promise<void> {
    await this.write(report, credits, "seed" in result ? { seed: String(result.seed), ...pinned } : pinned);
    if (this.publication.flags.json) printJson(result);
    else
      print(
        `${terminalText(report)}\n\nThe report, charts and CSV files are in ${printable(this.folder.path)}. Open report.html.`,
      );
  }
}

/** `reports/STEM`, with a subfolder for a variant and for each command but `run`. All of it belongs to one scenario file. */
function defaultPlace(
  command: string,
  file: string,
  { source: { stem, variant } }: Scenario,
): { path: string; owner: string } {
  const root = join(REPORTS, /^\.*$/.test(stem) ? "scenario" : stem);
  const owner = hashOf(relativePath(realpathSync(file))).slice(0, 16);
  const subfolders =
    statSync(REPORTS, { throwIfNoEntry: false })?.isDirectory() &&
    statSync(root, { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(root)
      : [];
  for (const folder of [root, ...subfolders.map((name) => join(root, name))]) {
    const manifest = gather([], () => readManifest(folder));
    const isOthers =
      manifest?.owner === undefined
        ? folder === root && manifest !== undefined && manifest.scenario !== fileLabel(file)
        : manifest.owner !== owner;
    if (isOthers)
      throw refusal(
        `${root} holds the reports of another scenario file, ${manifest?.scenario}. Choose another folder with --out.`,
      );
  }
  return {
    path: join(root, variant === undefined ? "" : variantFolder(variant), command === "run" ? "" : command),
    owner,
  };
}

/** Where a name does not survive in a folder's name, a hash keeps it apart from others like it. */
function variantFolder(name: string): string {
  const survives = slug(name).replaceAll("-", " ") === name.toLowerCase();
  return `variant-${slug(name)}${survives ? "" : `-${hashOf(name).slice(0, 6)}`}`;
}

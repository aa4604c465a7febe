import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { refusal } from "../../engine/problems.js";
import { CHECK_CONTENTS, checkReport } from "../../report/check-report.js";
import { junitText } from "../../report/junit.js";
import { markdownText } from "../../report/markdown.js";
import { check } from "../../study/guard/check.js";
import { Exit } from "../console.js";
import type { Flags } from "../flags.js";
import { assignments, fileLabel, guardOptions, load } from "../options.js";
import { watched } from "../progress.js";
import { Publisher } from "../publish.js";
import { probeFolder, writing } from "../report-folder.js";

export async function main(paths: string[], flags: Flags): Promise<Exit> {
  const isOneFile = paths.length === 1 && existsSync(paths[0]) && !statSync(paths[0]).isDirectory();
  const [scenario] = isOneFile ? load(paths, flags) : [];
  const publisher = new Publisher({ command: "check", files: paths, flags, scenario, contents: CHECK_CONTENTS });
  const extras = [flags.junit, flags.markdown].filter((file) => file !== undefined);
  if (new Set(extras.map((file) => resolve(file))).size < extras.length)
    throw refusal("--junit and --markdown name the same file. Give each its own.");
  for (const file of extras) {
    if (publisher.claims(file)) throw refusal(`${file} is one of the report's own files. Choose another name.`);
    probeFile(file);
  }
  const result = await watched((watching) =>
    check(paths, { ...guardOptions(flags), set: assignments(flags, "set"), ...watching }),
  );
  const asked = { label: fileLabel, overridden: flags.set !== undefined };
  const report = checkReport(result, asked);
  if (flags.junit !== undefined) write(flags.junit, junitText(result, asked));
  if (flags.markdown !== undefined) write(flags.markdown, markdownText(report, false));
  await publisher.publish(
    { ...result, scenarios: result.scenarios.map(relabel), skipped: result.skipped.map(relabel) },
    report,
    [],
  );
  return result.passed ? Exit.Done : Exit.Failed;
}

function relabel<T extends { file?: string }>(item: T): T {
  return { ...item, file: item.file && fileLabel(item.file) };
}

function probeFile(file: string): void {
  if (/\.(ya?ml|json)$/i.test(file))
    throw refusal(`${file} is named like a scenario or a baseline, so it is not written over. Choose another name.`);
  if (!existsSync(file)) probeFolder(dirname(file));
  else if (statSync(file).isDirectory()) throw refusal(`cannot write ${file}: it is a folder, not a file.`);
  else writing(file, () => accessSync(file, constants.W_OK));
}

/** In place, since a CI job's summary is a file that its runner already holds. */
function write(file: string, text: string): void {
  writing(file, () => {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  });
}

/** Where `--junit` and `--markdown` write. A file is judged by what it is, whatever name or link leads to it. */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { discover } from "../node/discover.js";
import { writing } from "../node/files.js";
import { refusal } from "../schema/messages.js";
import type { Flags } from "./flags.js";
import type { Publisher } from "./publish.js";
import { probeFolder } from "./report-folder.js";

export const STDOUT = "-";

/** Refuses, before any runs are spent, what could not be written or would destroy something. */
export function probeOutputs(paths: readonly string[], { junit, markdown, json }: Flags, publisher: Publisher): void {
  const outputs = [junit, markdown].filter((output) => output !== undefined);
  const files = outputs.filter((output) => output !== STDOUT);
  if (outputs.length - files.length + Number(json ?? false) > 1)
    throw refusal(
      "only one of --json, --junit - and --markdown - can be printed. Give the others a file, or drop them.",
    );
  if (files.length === 0) return;
  const inputs = discover(paths).read.filter((input) => existsSync(input));
  for (const file of files) writing(file, () => probeFile(file, inputs, publisher));
  if (files.length > 1 && isSameFile(files[0], files[1]))
    throw refusal("--junit and --markdown name the same file. Give each its own.");
}

function probeFile(file: string, inputs: readonly string[], publisher: Publisher): void {
  const exists = statSync(file, { throwIfNoEntry: false });
  const names = [file, destinationOf(file)];
  if (names.some((name) => publisher.claims(name)))
    throw refusal(`${file} is one of the report's own files. Choose another name.`);
  const spared = (why: string): Error => refusal(`${file} ${why}, so it is not written over. Choose another name.`);
  const precious = names.find((name) => /\.(ya?ml|json)$/i.test(name));
  if (precious !== undefined) {
    const link = precious === file ? "" : `leads to ${basename(precious)}, which `;
    throw spared(`${link}is named like a scenario or a baseline`);
  }
  const input = inputs.find((each) => isSameFile(each, file));
  if (input !== undefined) throw spared(`is the same file as ${input}, which this check reads`);
  if (exists === undefined) probeFolder(dirname(names[1]));
  else if (exists.isDirectory()) throw refusal(`cannot write ${file}: it is a folder, not a file.`);
  else accessSync(file, constants.W_OK);
}

/** Where writing to a path would land. Unlike `realpath`, it follows a link to a file that is not there yet. */
function destinationOf(path: string): string {
  if (dirname(path) === path) return realpathSync(path);
  const folder = destinationOf(dirname(path));
  const own = join(folder, basename(path));
  const isLink = lstatSync(own, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? destinationOf(resolve(folder, readlinkSync(own))) : own;
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((file) => {
    const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
    return stats === undefined ? destinationOf(file) : `${stats.dev}:${stats.ino}`;
  });
  return first === second;
}

/** In place, since a CI job's summary is a file that its runner already holds. Other commands add to that one too. */
export function writeOutput(file: string, text: string): void {
  writing(file, () => {
    mkdirSync(dirname(destinationOf(file)), { recursive: true });
    const summary = process.env.GITHUB_STEP_SUMMARY ?? "";
    const adds = existsSync(summary) && isSameFile(file, summary) && statSync(file).size > 0;
    writeFileSync(file, adds ? `\n\n${text}` : text, { flag: adds ? "a" : "w" });
  });
}

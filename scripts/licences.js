import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The notice that must travel with a copy of these files: the licence of each package that one comes from. */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = new Set([...folders].map(noticeOf).sort());
  return ["The deadreckon command holds copies of these packages.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`);
}

function noticeOf(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8").trim();
  const { name, version } = JSON.parse(read("package.json"));
  const names = readdirSync(folder);
  const file = names.find((each) => /^licen[cs]e/i.test(each));
  const text = file
    ? read(file)
    : /^#* *licen[cs]e\b.*/ims.exec(read(names.find((each) => /^readme/i.test(each))))?.[0];
  if (text === undefined) throw new Error(`${name} is bundled, but its licence was not found.`);
  return `${name} ${version}\n\n${text}`;
}

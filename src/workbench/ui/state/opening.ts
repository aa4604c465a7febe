/** Where a scenario comes from: the page, a draft, a link, or files that were chosen or dropped. */
import type { Problem } from "../../../schema/problems.js";
import { baseName, changedFiles, isNamedIn, type ProjectFile, withFile, workOn } from "../../project.js";
import { OWN_WORK } from "../own-parts.js";
import { bench } from "../page-state.js";
import type { StoredDraft } from "./drafts.js";
import { carriesWork, workIn } from "./link.js";

/** Keeps a huge file from being read into memory. It is far past the backend's own limit, which words the refusal. */
const MOST_BYTES = 32_000_000;

export async function openFirst(): Promise<void> {
  addEventListener("hashchange", () => openLink());
  if (await openLink()) return;
  const { notice } = bench;
  const aboutLink = notice.value;
  const last = bench.drafts.last(OWN_WORK?.project.main);
  const work = last?.work ?? OWN_WORK;
  // With nothing to open, the page shows the choice of a game.
  if (work !== null) bench.open(work, last);
  notice.value = aboutLink ?? aboutResuming(last);
}

/** A page that has a scenario of its own says so when it opens on anything else. */
function aboutResuming(draft: StoredDraft | undefined): typeof bench.notice.value {
  if (draft === undefined || OWN_WORK === null) return undefined;
  if (changedFiles(draft.work.project, OWN_WORK.project).length === 0) return undefined;
  const lead = `This is ${draft.title} as you left it. What came with this page is under Open`;
  return { lead, problems: [] };
}

async function openLink(): Promise<boolean> {
  if (!carriesWork(location.hash)) return false;
  try {
    const work = await workIn(location.hash);
    // A link that is followed twice is listed once.
    const known = bench.drafts.edited().find((draft) => JSON.stringify(draft.work) === JSON.stringify(work));
    const isOpen = bench.open(work, known, true);
    // The work is a draft from here on, so the link is taken out of the address, where a reload would open it again.
    if (!bench.drafts.isFailing.value) history.replaceState(null, "", location.href.replace(/#.*/, ""));
    return isOpen;
  } catch (error) {
    bench.notice.value = { lead: "The link was not opened", problems: [{ message: (error as Error).message }] };
    return false;
  }
}

/** A scenario is opened, with any files given beside it. Parts alone, such as a spreadsheet, join the one in hand. */
export async function openFiles(chosen: readonly File[]): Promise<void> {
  const read = async (file: File) => ({
    name: file.name,
    bytes: new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()),
  });
  const given = await Promise.all(chosen.map(read)).catch((error: Error) => {
    bench.notice.value = {
      lead: "Nothing was opened",
      problems: [{ message: `${error.message} A folder cannot be dropped: drop the files in it.` }],
    };
    return [];
  });
  if (given.length === 0) return;
  const found = bench.accept(await bench.engine.call("givenFiles", given), "Nothing was opened");
  if (found === undefined) return;
  const { project } = bench.work.value;
  if (found.main !== undefined && !isNamedIn(project, found.main)) {
    bench.open(workOn({ main: found.main, files: found.files }));
    return;
  }
  if (project.files.length === 0) {
    const message =
      "these are only parts of a scenario. Choose a game first, or give them together with their scenario.";
    bench.notice.value = { lead: "Nothing was opened", problems: [{ message }] };
    return;
  }
  const parts = found.files.flatMap((file) => {
    const namesakes = project.files.filter(({ name }) => baseName(name) === file.name);
    if (namesakes.length === 0) return file;
    const held = namesakes.find(({ name }) => confirm(`Replace ${name} with the file that you chose?`));
    return held === undefined ? [] : { ...file, name: held.name };
  });
  await addParts(parts);
}

/** Puts files into the project and includes those that no file names, all as one step to undo. */
async function addParts(parts: readonly ProjectFile[]): Promise<void> {
  let added: string[] = [];
  const isMade = await bench.rewrite(async (snapshot) => {
    const project = parts.reduce(withFile, snapshot.project);
    added = parts.map(({ name }) => name).filter((name) => name !== project.main && !isNamedIn(project, name));
    const changes = added.map((include) => ({ include }));
    return added.length === 0 ? { value: project } : bench.engine.call("change", { ...snapshot, project }, changes);
  });
  if (!isMade || added.length === 0) return;
  // The scenario's own keys override an included file's, so the notice names those that have no effect.
  const problems: Problem[] = [];
  for (const name of added) {
    const hidden = await bench.engine.call("hiddenIn", bench.work.value.project, name);
    for (const key of hidden.value ?? [])
      problems.push({
        message: `what ${added.length > 1 ? name : "it"} has for "${key}" is not used, since the scenario has its own. To use it, delete the scenario's own under Text.`,
      });
  }
  bench.notice.value = { lead: `The scenario now includes ${added.join(" and ")}`, problems };
}

/** Takes a file out of the project, and out of every `include` that lists it. */
export async function removeFile(name: string): Promise<void> {
  if (await bench.rewrite(({ project }) => bench.engine.call("withoutFile", project, name)))
    bench.notice.value = { lead: `Removed ${name} from this scenario. Undo brings it back`, problems: [] };
}

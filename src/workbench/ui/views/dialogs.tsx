/** The dialogs behind Open and Share. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grouped } from "../../../schema/limits.js";
import { type Work, workOn } from "../../project.js";
import { EXAMPLES, OWN_WORK } from "../own-parts.js";
import { bench } from "../page-state.js";
import type { StoredDraft } from "../state/drafts.js";
import { linkTo, saveCopy, saveHandout, saveReport, saveScenario, saveSource } from "../state/exporting.js";
import { openFiles } from "../state/opening.js";
import { TaskProgress } from "./ask.js";
import { Notice } from "./notice.js";
import { Button, closeDialogOf, Dialog, MenuItem } from "./widgets.js";

type Props = { onClose(): void };

export function OpenDialog({ onClose }: Props): VNode {
  const [drafts, setDrafts] = useState(() => bench.drafts.edited());
  const opener = (title: string, work: Work): VNode => (
    <MenuItem key={title} label={title} onClick={(event) => bench.open(work) && closeDialogOf(event)} />
  );
  const discard = ({ id, title }: StoredDraft): void => {
    if (confirm(`Delete your changes to ${title} from this browser?`)) bench.drafts.remove(id);
    setDrafts(bench.drafts.edited());
  };
  const choose = (event: Event): void => {
    void openFiles([...((event.target as HTMLInputElement).files ?? [])]);
    closeDialogOf(event);
  };
  return (
    <Dialog title="Open" onClose={onClose}>
      <label class="wide">
        A scenario with the files that it includes, or a spreadsheet to add to this one. You can also drop them on the
        page.
        <input type="file" multiple accept=".yaml,.yml,.json,.csv,.tsv,.xlsx" onChange={choose} />
      </label>
      {OWN_WORK && <ul class="menu">{opener(`${OWN_WORK.project.main}, as it came with this page`, OWN_WORK)}</ul>}
      <h3>Your work</h3>
      <p class="soft">
        What you change is kept in this browser, also when you open something else.{" "}
        {location.protocol === "file:" &&
          "If this page’s file is moved or renamed, the browser may not find it again. "}
        Save what you want to keep.
      </p>
      <ul class="menu" aria-label="Your work">
        {drafts.map((draft) => (
          <li key={draft.id} class="row">
            <Button onClick={(event) => bench.open(draft.work, draft) && closeDialogOf(event)}>
              {draft.title}{" "}
              <span class="soft">
                {new Date(draft.writtenAt).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" })}
              </span>
            </Button>
            {bench.drafts.isOpen(draft.id) ? (
              <span class="soft">open now</span>
            ) : (
              <Button class="aside" aria-label={`Delete ${draft.title}`} onClick={() => discard(draft)}>
                Delete
              </Button>
            )}
          </li>
        ))}
      </ul>
      {[...new Set(EXAMPLES.map(({ game }) => game))].map((game) => (
        <div key={game}>
          <h3>Examples: {game}</h3>
          <ul class="menu columns">
            {EXAMPLES.filter((example) => example.game === game).map(({ title, project }) =>
              opener(title, workOn(project)),
            )}
          </ul>
        </div>
      ))}
      <Notice />
    </Dialog>
  );
}

function Link(): VNode {
  const [link, setLink] = useState<{ url: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    const url = await linkTo();
    try {
      await navigator.clipboard.writeText(url);
      setLink({ url, isCopied: true });
    } catch {
      // A page that is served without TLS, or in another's frame, is refused the clipboard.
      setLink({ url, isCopied: false });
    }
  };
  const hint =
    location.protocol === "file:"
      ? "It holds the scenario, but leads to this file on this computer"
      : "It holds the whole scenario";
  return (
    <MenuItem label="Copy a link" hint={hint} onClick={copy}>
      <div role="status">
        {link && (
          <label class="wide">
            {link.isCopied ? "Copied" : "Copy it from here"}
            <input type="text" readOnly value={link.url} onFocus={({ currentTarget }) => currentTarget.select()} />
          </label>
        )}
      </div>
    </MenuItem>
  );
}

export function ShareDialog({ onClose }: Props): VNode {
  const [isBusy, setBusy] = useState(false);
  const figures = bench.answers.figures.value;
  const isPlayed = bench.isCurrent(figures);
  const runs = figures?.runs ?? 0;
  const exporter = (save: () => Promise<void>) => ({
    isOff: !isPlayed || isBusy,
    async onClick(): Promise<void> {
      bench.answers.progress.export.value = 0;
      setBusy(true);
      await save();
      setBusy(false);
    },
  });
  return (
    <Dialog title="Save and share" onClose={onClose}>
      <h3>The scenario, with its comments</h3>
      <ul class="menu">
        {bench.work.value.project.files.length > 1 && (
          <MenuItem label="Save all its files" hint="As a zip, which keeps their folders" onClick={saveScenario} />
        )}
        {bench.work.value.project.files.map(({ name }) => (
          <MenuItem key={name} label={`Save ${name}`} onClick={() => saveSource(name)} />
        ))}
      </ul>
      <h3>For others</h3>
      <ul class="menu">
        <MenuItem
          label="Save a copy of this page"
          hint="With this scenario in it, to mail or to host"
          onClick={() => saveCopy()}
        />
        <Link />
        <MenuItem
          label="Export the report"
          hint={isPlayed ? `From ${grouped(runs)} runs` : "Once there are figures"}
          {...exporter(() => saveReport(runs, "html"))}
        />
        <MenuItem
          label="Export all its files"
          hint="The report with its CSV files and charts, as a zip"
          {...exporter(() => saveReport(runs, "zip"))}
        />
        <MenuItem label="Export the handout" hint="To print, and run the game from" {...exporter(() => saveHandout())}>
          {isBusy && <TaskProgress task="export" />}
        </MenuItem>
      </ul>
      <p class="soft">Each chart and table has its own button to save it.</p>
      <Notice />
    </Dialog>
  );
}

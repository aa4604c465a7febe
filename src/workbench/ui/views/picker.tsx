/** The button that adds to a list, and its searchable list of what the scenario and the kits offer. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bench } from "../page-state.js";
import { Problems } from "./notice.js";
import { useAsked } from "./parts.js";
import { Button, closeDialogOf, Dialog, MenuItem } from "./widgets.js";

const MOST_SHOWN = 60;
/** There is only one way to add each of these, so no list is shown. */
const ADDED_AT_ONCE = ["map", "zone", "wave", "outcome"];

function withArticle(noun: string): string {
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}

function Offers({ path }: { path: string }): VNode {
  const [sought, setSought] = useState("");
  const offers = useAsked(() => bench.settled().then(() => bench.engine.call("offers", bench.snapshot, path)), [path]);
  const phrase = sought.trim().toLowerCase();
  const rank = (name: string) => [name === phrase, name.startsWith(phrase), name.includes(phrase), true].indexOf(true);
  const found = (offers?.value ?? [])
    .filter(({ name, about, from = "" }) =>
      phrase.split(/\s+/).every((word) => `${name} ${about} ${from}`.toLowerCase().includes(word)),
    )
    .sort((a, b) => rank(a.name.toLowerCase()) - rank(b.name.toLowerCase()));
  const add = (event: Event, name: string): void => {
    event.preventDefault();
    closeDialogOf(event);
    void bench.change([{ path, add: name }]);
  };
  const count =
    found.length > MOST_SHOWN
      ? `The first ${MOST_SHOWN} of ${found.length}. Type to narrow them.`
      : `${found.length} to choose from.`;
  return (
    <div class="picker">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search…"
        autofocus
        value={sought}
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && found.length > 0 && add(event, found[0].name)}
      />
      <p class="soft" role="status">
        {offers === undefined ? "Looking through the kits…" : count}
      </p>
      {offers?.problems && <Problems problems={offers.problems} />}
      <ul class="menu">
        {found.slice(0, MOST_SHOWN).map(({ name, about, from }) => (
          <MenuItem
            key={name}
            label={name}
            hint={[about, from].filter(Boolean).join(" — ")}
            onClick={(event) => add(event, name)}
          />
        ))}
      </ul>
    </div>
  );
}

export function Picker({ path, noun, what }: { path: string; noun: string; what: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const label = `Add ${withArticle(noun)}`;
  const begin = () => (ADDED_AT_ONCE.includes(noun) ? bench.change([{ path, add: withArticle(noun) }]) : setOpen(true));
  return (
    <>
      <Button class="add" aria-label={`${label} to ${what}`} onClick={begin}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Offers path={path} />
        </Dialog>
      )}
    </>
  );
}

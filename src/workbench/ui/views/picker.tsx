/** A button that adds something, and the searchable list to choose that from. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Attempt, Offer } from "../../messages.js";
import { bench } from "../page-state.js";
import { Problems } from "./notice.js";
import { useAsked } from "./parts.js";
import { Button, closeDialogOf, Dialog, MenuItem } from "./widgets.js";

const MOST_SHOWN = 60;

interface Choosing {
  offers(): Promise<Attempt<Offer[]>>;
  onPick(code: string): unknown;
}

/** A text without its capitals and accents, to be searched. */
function plain(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** The offers that have every word, plural or not. Those whose name has the least besides come first. */
function matching(offers: Offer[], sought: string): Offer[] {
  const phrase = plain(sought.trim());
  if (phrase === "") return offers;
  const words = phrase.split(/[\s.]+/).map((word) => word.replace(/(?<=...)['’]?s$/, ""));
  const countIn = (text: string): number => words.filter((word) => text.includes(word)).length;
  const nearness = (name: string): number => Number(name === phrase) + countIn(name) / name.split(" ").length;
  return offers
    .filter(({ name, hint, keywords = "" }) => countIn(plain(`${name} ${hint} ${keywords}`)) === words.length)
    .sort((a, b) => nearness(plain(b.name)) - nearness(plain(a.name)));
}

function Search({ offers, onPick }: Choosing): VNode {
  const [sought, setSought] = useState("");
  const all = useAsked(() => bench.settled().then(offers), []);
  const found = matching(all?.value ?? [], sought);
  const pick = (event: Event, { code }: Offer): void => {
    event.preventDefault();
    closeDialogOf(event);
    onPick(code);
  };
  const count =
    found.length > MOST_SHOWN
      ? `The first ${MOST_SHOWN} of ${found.length}. Type to narrow them.`
      : `${found.length || "Nothing"} to choose from.`;
  return (
    <div class="picker">
      <input
        type="search"
        aria-label="Search"
        placeholder="Search…"
        autofocus
        value={sought}
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && found.length > 0 && pick(event, found[0])}
      />
      <p class="soft" role="status">
        {all === undefined ? "Looking…" : count}
      </p>
      {all?.problems && <Problems problems={all.problems} />}
      <ul class="menu">
        {found.slice(0, MOST_SHOWN).map((offer) => (
          <MenuItem key={offer.code} label={offer.name} hint={offer.hint} onClick={(event) => pick(event, offer)} />
        ))}
      </ul>
    </div>
  );
}

/** `to` says what it adds to, where that could not be told without seeing the page. */
export function Picker({ label, to, ...choosing }: Choosing & { label: string; to?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button class="add" aria-label={to && `${label} to ${to}`} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={() => setOpen(false)}>
          <Search {...choosing} />
        </Dialog>
      )}
    </>
  );
}

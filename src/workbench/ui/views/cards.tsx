/** Cards, and the lists that hold them. A closed card sums its subject up, and an open one has its controls. */
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Saying } from "../../../engine/script/facts.js";
import type { CardList, FormCard } from "../../messages.js";
import { bench } from "../page-state.js";
import { LabelledControls, NameField, useFolding } from "./fields.js";
import { asSentence } from "./parts.js";
import { Picker } from "./picker.js";
import { Button } from "./widgets.js";

/** There is only one way to add each of these, so no list is shown. */
const ADDED_AT_ONCE = ["map", "zone", "wave", "outcome"];
const CREATURES = ["member", "foe", "ally"];

function inOneLine({ text, parts }: Saying): string {
  return `${text} ${parts.map(inOneLine).join("; ")}`.trim();
}

function Summary({ card: { name, tag, figures, lines, specials } }: { card: FormCard }): VNode {
  return (
    <summary>
      <span class="card-name">{name}</span> {tag && <span class="eyebrow">{tag}</span>}
      {figures.length > 0 && (
        <span class="card-figures">
          {figures.map(({ label, text }, i) => (
            <span key={i} class="chip">
              {label} <b>{text}</b>
            </span>
          ))}
        </span>
      )}
      {lines.map((line, i) => (
        <span key={i} class="card-line">
          {line.label && <b>{line.label}. </b>}
          {inOneLine(line)}
        </span>
      ))}
      {specials.length > 0 && <span class="card-line specials">{specials.join(" · ")}</span>}
    </summary>
  );
}

function Links({ card: { code: path, links = [] } }: { card: FormCard }): VNode {
  return (
    <fieldset class="row links">
      <legend class="eyebrow">Next to</legend>
      {links.map(({ name, isLinked }) => (
        <Button
          key={name}
          aria-pressed={isLinked}
          onClick={() => bench.change([{ path, link: name, isLinked: !isLinked }])}
        >
          {name}
        </Button>
      ))}
    </fieldset>
  );
}

/** The lists that an open card shows even while they are empty. */
function isUsual({ noun, cards, controls }: CardList, holder: FormCard): boolean {
  const usual =
    holder.noun === "step" ? ["foe", "zone"] : CREATURES.includes(holder.noun) ? ["ability", "item", "weapon"] : [];
  return cards.length + controls.length > 0 || usual.includes(noun);
}

function Inside({ card }: { card: FormCard }): VNode {
  const hasChief = card.controls.some(({ isChief }) => isChief);
  const showsAll = !hasChief && card.controls.length <= 8 && card.noun !== "step" && card.noun !== "ability";
  const fold = useRef<HTMLDetailsElement>(null);
  const [controls, moreControls] = useFolding(card.controls, ({ isChief }) => isChief || showsAll, fold);
  const [lists, moreLists] = useFolding(card.cardLists, (list) => isUsual(list, card), fold);
  const viewOf = (list: CardList) => (
    <div key={list.name} class="card-part">
      <p class="eyebrow">{list.name}</p>
      {list.noun === "zone" && card.picture && (
        // The backend draws it, and escapes every name.
        <div class="zones" dangerouslySetInnerHTML={{ __html: card.picture }} />
      )}
      <CardListView
        list={list}
        what={`the ${list.noun === "step" ? `steps ${list.name}` : list.name} of ${card.name}`}
      />
    </div>
  );
  return (
    <>
      <div class="fields">
        {card.canRename && <NameField card={card} />}
        <LabelledControls controls={controls} />
      </div>
      {card.links && <Links card={card} />}
      {lists.map(viewOf)}
      {moreControls.length + moreLists.length > 0 && (
        <details class="more" ref={fold}>
          <summary>More settings</summary>
          <div class="fields">
            <LabelledControls controls={moreControls} />
          </div>
          {moreLists.map(viewOf)}
        </details>
      )}
    </>
  );
}

function CardView({ card, list, isOpen }: { card: FormCard; list: CardList; isOpen: boolean }): VNode {
  const [isShown, setShown] = useState(isOpen);
  const { code: path, name } = card;
  const remove = () => bench.change([{ path: list.code, remove: path }]);
  const mover = (move: -1 | 1, word: string) => (
    <Button
      class="quiet"
      aria-label={`Move ${name} ${word}`}
      isOff={list.cards[list.cards.indexOf(card) + move] === undefined}
      onClick={() => bench.change([{ path, move }])}
    >
      {move < 0 ? "↑" : "↓"} {asSentence(word)}
    </Button>
  );
  return (
    <details
      class="card"
      data-noun={card.noun}
      open={isShown}
      onToggle={({ currentTarget }) => setShown(currentTarget.open)}
    >
      <Summary card={card} />
      {isShown && (
        <fieldset aria-label={name}>
          <Inside card={card} />
          <div class="row card-actions">
            {list.isOrdered && list.cards.length > 1 && [mover(-1, "earlier"), mover(1, "later")]}
            {card.canRemove && (
              <Button class="quiet remove" onClick={remove}>
                Remove {name}
              </Button>
            )}
          </div>
        </fieldset>
      )}
    </details>
  );
}

/** A card keeps its key, and so stays open with its focus, while it is renamed or moved. One that is added opens. */
export function Cards({ list }: { list: CardList }): VNode[] {
  const known = useRef<{ name: string; key: object; isOpen: boolean }[]>(undefined);
  const before = known.current;
  const { cards } = list;
  const gone = before?.filter(({ name }) => !cards.some((card) => card.name === name)) ?? [];
  const now = cards.map(({ name }, i) => {
    const old = before?.find((each) => each.name === name) ?? gone.shift();
    const isOpen = before === undefined ? list.code === "chain" && i === 0 : cards.length === before.length + 1;
    return { isOpen, key: {}, ...old, name };
  });
  known.current = now;
  return cards.map((card, i) => <CardView key={now[i].key} card={card} list={list} isOpen={now[i].isOpen} />);
}

function Starts({ list }: { list: CardList }): VNode {
  const fold = useRef<HTMLDetailsElement>(null);
  const [shown, more] = useFolding(list.controls, ({ isChief }) => isChief, fold);
  return (
    <>
      <div class="fields wide">
        <LabelledControls controls={shown} />
      </div>
      <details class="more" ref={fold}>
        <summary>Starts one by one</summary>
        <div class="fields wide">
          <LabelledControls controls={more} />
        </div>
      </details>
    </>
  );
}

export function CardListView({ list, what }: { list: CardList; what: string }): VNode {
  const noun = list.noun === "zone" && list.cards.length === 0 ? "map" : list.noun;
  const one = `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
  const add = (name: string) => bench.change([{ path: list.code, add: name }]);
  const offers = () => bench.engine.call("offers", bench.snapshot, list.code);
  return (
    <fieldset aria-label={asSentence(what)}>
      {noun === "foe" && (
        <div class="fields wide">
          <LabelledControls controls={list.controls} unsets="Take out" />
        </div>
      )}
      {noun === "zone" && <Starts list={list} />}
      <Cards list={list} />
      {ADDED_AT_ONCE.includes(noun) ? (
        <Button class="add" aria-label={`Add ${one} to ${what}`} onClick={() => add(one)}>
          Add {one}
        </Button>
      ) : (
        <Picker label={`Add ${one}`} to={what} offers={offers} onPick={add} />
      )}
    </fieldset>
  );
}

/** The party, the fights and the foes as cards of controls, read off the declarations and the settings. */

import { wordsOfKey } from "../../report/words/path-names.js";
import { childPath, splitPath } from "../../scenario/compose/path.js";
import { hiddenTestOf } from "../../scenario/hidden.js";
import type { Setting } from "../../scenario/read/settings.js";
import type { Scenario } from "../../scenario/scenario.js";
import { refusal } from "../../schema/messages.js";
import type { Fields } from "../../schema/shape.js";
import type { CardList, FormCard } from "../messages.js";
import { controlOf, isSingle } from "./controls.js";
import { memberFieldsOf, offersFor } from "./offers.js";

/** Forms for more settings would hold up the page. Such a scenario still has its text and its knobs. */
const MOST_SETTINGS = 5_000;
/** Rules are written as text, and steps inside a fight have cards of their own. */
const NOT_IN_CARDS = ["abilities", "do", "won", "fled", "spend", "gain"];

/** The part of a path that names one entry of `holder`. */
function entryIn(holder: string, path: string): string {
  const [{ text, position }] = splitPath(path.slice(holder.length + 1), { file: path });
  return childPath(holder, position === undefined ? text : position - 1);
}

/** The paths of the entries of a list or a map, in their order. */
export function entryPaths({ settings }: Scenario, holder: string): string[] {
  const inner = settings.filter(({ path, isParam }) => !isParam && path.startsWith(`${holder}.`));
  return [...new Set(inner.map(({ path }) => entryIn(holder, path)))];
}

class Cards {
  private readonly settings: Setting[];

  constructor(private readonly scenario: Scenario) {
    const isHidden = hiddenTestOf(scenario.draft);
    this.settings = scenario.settings.filter(({ isParam, path }) => !isParam && !isHidden(path));
    if (this.settings.length > MOST_SETTINGS)
      throw refusal("this scenario is too large for forms. Change it in its text.");
  }

  card(path: string, fields: Fields = {}, label = (keys: string[]) => keys.map(wordsOfKey).join(": ")): FormCard {
    const lists = Object.keys(fields).filter((key) => {
      const { shape } = fields[key];
      return shape.type === "list" && shape.of.type === "record" && !NOT_IN_CARDS.includes(key);
    });
    const own = this.within(path).filter(
      ({ setting, keys }) =>
        isSingle(setting) && !keys.some((key) => NOT_IN_CARDS.includes(key) || lists.includes(key)),
    );
    const controls = own.map(({ setting, keys }) => {
      const control = controlOf(setting, { name: label(keys.with(-1, setting.label ?? keys[keys.length - 1])) });
      // A box for numbers would not take dice.
      const bounds = setting.shape.type === "amount" ? undefined : control.bounds;
      return { ...control, bounds, isGiven: setting.given };
    });
    const cardLists = lists.map((key) => this.cardList(childPath(path, key), wordsOfKey(key)));
    const { text, position } = splitPath(path, { file: path }).at(-1) ?? { text: path };
    // An entry goes by its position if it has no name, or shares one.
    const given = own.find(({ keys }) => keys.join() === "name")?.setting.value;
    const name = position === undefined ? text : `${given ?? "Entry"} (${position})`;
    return { code: path, name, controls, cardLists };
  }

  cardList(path: string, name: string, fields?: Fields): CardList {
    const cards = entryPaths(this.scenario, path).map((entry) => this.card(entry, fields));
    const offers = [...offersFor(path, this.scenario).keys()].map((code) => ({ code, name: code }));
    return { code: path, name, cards, offers };
  }

  /** The settings under a card, each with the keys and names on the way down to it. */
  private within(path: string) {
    return this.settings
      .filter((setting) => setting.path.startsWith(`${path}.`))
      .map((setting) => ({
        setting,
        keys: splitPath(setting.path.slice(path.length + 1), { file: path }).map(({ text }) => text),
      }));
  }
}

function inFight([key, ...rest]: string[]): string {
  if (key === "fight") return "name";
  if (key === "foes") return `how many ${rest[0]}`;
  if (key === "waves") return `wave ${rest[0]}: ${inFight(rest.slice(1))}`;
  return [key, ...rest].map(wordsOfKey).join(": ");
}

export type Forms = ReturnType<typeof formsOf>;

/** A fight's `offers` are the foes that it does not list, each with the path that it would have there. */
export function formsOf(scenario: Scenario) {
  const cards = new Cards(scenario);
  const foes = scenario.foes();
  const fights = scenario.layout.steps
    .filter(({ kind }) => kind === "fight")
    .map(({ path, name }) => {
      const listed = entryPaths(scenario, `${path}.foes`);
      const all = foes.map((foe) => ({ name: foe.name, code: childPath(`${path}.foes`, foe.name) }));
      return { ...cards.card(path, {}, inFight), name, offers: all.filter(({ code }) => !listed.includes(code)) };
    });
  return {
    party: cards.cardList("party", "party", memberFieldsOf(scenario)),
    fights,
    foes: foes.filter(({ isMet }) => isMet).map(({ name }) => cards.card(childPath("foes", name))),
  };
}

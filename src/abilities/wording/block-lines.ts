/** An ability as a stat block prints it: in its author's words, or by the name of a shared rule, or else in full. */

import { capitalised, type Fact, type Saying } from "../../engine/script/facts.js";
import type { Holder } from "../../schema/effects.js";
import { withFullStop } from "../../schema/wording.js";
import type { ScenarioRules } from "../analyse/reach.js";
import type { ResolvedAbility, ResolvedEffect, ResolvedStatus } from "../resolve/form.js";
import { statIn } from "../resolve/queries.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import { Authored } from "./authored.js";
import { Bookkeeping } from "./bookkeeping.js";
import type { EffectContext } from "./effects.js";
import { limitsOf, occasionOf } from "./occasion.js";
import { sayingOf } from "./outline.js";
import { Patterns } from "./patterns.js";
import { sayAbility, tacticsInWords, withTactics } from "./rules.js";
import { sayLasting, sayTraits, sayValues, sentences } from "./statuses.js";
import { TextFiller } from "./text.js";

export class BlockLines {
  readonly bookkeeping: Bookkeeping;
  private readonly authored: Authored;
  private readonly patterns: Patterns;

  constructor(private readonly brought: ScenarioRules) {
    this.bookkeeping = new Bookkeeping(brought.rules);
    this.authored = new Authored(brought);
    this.patterns = new Patterns(brought, this.bookkeeping, this.authored);
  }

  /** `sheets` are the stats of those in whose block it is printed. */
  of(ability: ResolvedAbility, sheets = this.holdersOf(ability)): Saying {
    const effect = this.bookkeeping.takenFrom(ability.effects[0]);
    if (effect.source?.text !== undefined) return this.inAuthorsWords(ability, effect, sheets);
    return sayAbility({ ...ability, effects: [effect] }, this.brought, this.abridger(sheets, effect));
  }

  /** For an ability that is printed away from a creature's block, which would have its tactics. */
  withTactics(ability: ResolvedAbility): Saying {
    return withTactics(this.of(ability), tacticsInWords(ability, this.brought));
  }

  /** A status with its abilities, or its author's text in place of both. How long it lasts is always said. */
  ofStatus(status: ResolvedStatus): Saying {
    const { brought } = this;
    const { rules, reach } = brought;
    const held = reach.printed(rules.repertoires.ofStatuses.get(status));
    const abilities = held.map((ability) => {
      const { text, parts } = this.withTactics(ability);
      return { text: ability.usage.name === status.name ? text : `${ability.usage.name}: ${text}`, parts };
    });
    const lasting = sayLasting(status, reach);
    const own = sentences([...sayTraits(status, brought), ...sayValues(status, reach), ...lasting]);
    if (status.text === undefined)
      return { text: own || (held.length > 0 ? "" : "No effect of its own."), parts: abilities };

    const filler = new TextFiller(brought, this.sheetsOf(status.bearers), status);
    const text = withFullStop(filler.say(status.text));
    if (this.authored.isOutdated(status)) return { text: `${text} As changed here: ${own}`, parts: abilities };
    const values = sayValues(status, reach, (index) => !filler.valuesNamed.has(index));
    return { text: `${text} ${sentences([...values, ...lasting])}`.trim(), parts: [] };
  }

  /** The rules that several share. */
  definitions(): Fact[] {
    return this.patterns.definitions((holders) => this.abridger(this.sheetsOf(holders)));
  }

  /** The stats of all who are of these kinds of holder. */
  sheetsOf(holders: readonly Holder[]): readonly SheetSpec[] {
    const { rules, reach } = this.brought;
    const owners = [...(holders.includes("side") ? rules.side : []), ...(holders.includes("foe") ? reach.foes : [])];
    return [...new Set(owners.map(({ sheet }) => sheet))];
  }

  /** The stats of all who hold an ability. A foe holds its base's too. */
  private holdersOf({ sheet, holders, heirs }: ResolvedAbility): readonly SheetSpec[] {
    if (sheet === undefined) return this.sheetsOf(holders);
    const met = heirs.filter((kind) => this.brought.reach.foes.has(kind));
    return met.length === 0 ? [sheet] : met.map((heir) => heir.sheet);
  }

  /** Its limits are always said, so that they hold whatever is set. The text is printed whole, and as it was written. */
  private inAuthorsWords(ability: ResolvedAbility, effect: ResolvedEffect, sheets: readonly SheetSpec[]): Saying {
    // A cost in a hidden stat is left to the text.
    const costs = effect.costs.filter(({ store }) => !this.brought.rules.stats.isHidden(statIn(store) ?? -1));
    const occasion = occasionOf({ ...ability, effects: [{ ...ability.effects[0], costs }] }, this.brought);
    const telling = { ...occasion.telling, abridge: this.abridger(sheets) };
    const said = this.authored.say(effect, telling, new TextFiller(this.brought, sheets), occasion.events);
    const limits = limitsOf(ability, occasion);
    const start = limits.length === 0 ? "" : `${capitalised(limits.join(", "))}. `;
    if (typeof said === "string") return { text: `${start}${withFullStop(said)}`, parts: [] };
    const parts = said.under.map(sayingOf);
    if (parts.length !== 1 || parts[0].parts.length > 0) return { text: `${start}${said.lead}:`, parts };
    const joint = typeof said.under[0] === "string" ? ":" : ",";
    return { text: `${start}${said.lead}${joint} ${withFullStop(parts[0].text)}`, parts: [] };
  }

  /** How to say effects more briefly. `whole` is that of the ability itself. */
  private abridger(sheets: readonly SheetSpec[], whole?: ResolvedEffect): EffectContext["abridge"] {
    const filler = new TextFiller(this.brought, sheets);
    return (effect, telling) => {
      if (effect.source?.text === undefined) return this.patterns.refer(effect, telling, effect === whole);
      // A clause has no full stop of its own.
      const said = this.authored.say(effect, telling, filler);
      return [typeof said === "string" ? said.replace(/(?<!\.)\.$/, "") : said];
    };
  }
}

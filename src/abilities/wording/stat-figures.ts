/** Stats as a handout prints them. A block has only the values that are its own, and the rules have the rest. */

import { block, type Fact, type FactBlock, fact, figure, inARow, type Track } from "../../engine/script/facts.js";
import type { PeriodName } from "../../schema/effects.js";
import { withFullStop } from "../../schema/wording.js";
import type { ScenarioRules } from "../analyse/reach.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { statIn, withInner } from "../resolve/queries.js";
import { figureIn, type SheetSpec } from "../resolve/stat-table.js";
import { RESETS, sayStart } from "./stats.js";
import { sayTerm } from "./terms.js";
import { TextFiller } from "./text.js";

/** What comes back in every round is not worth ticking off. */
export function isWorthTicking(per: PeriodName): boolean {
  return per === "run" || per === "fight" || per === "rest" || per === "day";
}

export class StatFigures {
  /** The stats that come into play and are not hidden. */
  readonly shown: number[];
  private readonly atTop: SheetSpec;

  constructor(private readonly brought: ScenarioRules) {
    const { stats } = brought.rules;
    this.atTop = stats.usual[0];
    const inPlay = brought.reach.statsInPlay();
    const [modifier, ...declared] = stats.names.slice(0, stats.declared).keys();
    this.shown = [...declared, modifier].filter((stat) => inPlay.has(stat) && !stats.isHidden(stat));
  }

  /** Those that differ from the usual. */
  of(sheet: SheetSpec): Fact[] {
    const usual = this.usual();
    // One that only repeats another stat is left to the rules.
    const isEcho = (stat: number): boolean =>
      sheet.stats[stat] === this.atTop.stats[stat] && sheet.stats[stat]?.is?.term.type === "reading";
    const own = this.all(sheet).filter(
      ({ label, text }, i) => (label !== usual[i].label || text !== usual[i].text) && !isEcho(this.shown[i]),
    );
    // Unless the scenario declares it, the usual speed is given with the rules of moving.
    const { speed, declared } = this.brought.rules.stats;
    const hasOwnSpeed =
      this.brought.facts.hasMap && speed >= declared && sheet.stats[speed] !== this.atTop.stats[speed];
    return hasOwnSpeed ? [...own, this.figureOf(speed, sheet, new TextFiller(this.brought, [sheet]))] : own;
  }

  usual(): Fact[] {
    return this.all(this.atTop);
  }

  /** Boxes for each stat that a creature starts with some of, and that its own abilities use up. */
  tracks(sheet: SheetSpec, abilities: readonly ResolvedAbility[]): Track[] {
    const changes = withInner(abilities.flatMap(({ effects }) => effects)).flatMap(({ costs, verbs }) => [
      ...costs,
      ...verbs.flatMap((verb) => (verb.type === "spend" ? verb.changes : [])),
    ]);
    const spent = new Set(changes.map(({ store }) => statIn(store, "holder")));
    const filler = new TextFiller(this.brought, [sheet]);
    return this.shown.flatMap((stat) => {
      const start =
        spent.has(stat) && isWorthTicking(this.brought.rules.stats.periodOf(stat)) ? filler.startOf(stat) : 0;
      // What is rolled gets a line to write on.
      return start === undefined || start > 0
        ? { label: this.brought.rules.stats.labelOf(stat), boxes: start ?? 0 }
        : [];
    });
  }

  /** What each stat means, what it usually is, and how long it lasts. */
  rules(): FactBlock {
    const { rules, reach } = this.brought;
    const { stats, statTexts } = rules;
    const specOf = (stat: number) => this.atTop.stats[stat];
    const declared = this.shown.filter((stat) => specOf(stat) !== undefined);
    const kept = declared.filter((stat) => specOf(stat)?.is === undefined);
    const filler = new TextFiller(this.brought, [this.atTop]);
    const starts = (some: readonly number[]): string => {
      const isZero = (stat: number): boolean => sayStart(specOf(stat) ?? {}, rules) === "0";
      const zeros = some.filter(isZero).map((stat) => stats.labelOf(stat));
      const others = some.filter((stat) => !isZero(stat)).map((stat) => this.figureOf(stat, this.atTop, filler));
      const all = others.map(({ label, text }) => `${label} ${text}`);
      if (zeros.length > 0) all.push(`0 for ${inARow(zeros)}`);
      return `At first, unless its block gives another value: ${all.join("; ")}.`;
    };
    const sheets = [...rules.entries.values(), ...reach.foes].map(({ sheet }) => sheet);
    const byPeriod = Object.entries(RESETS).map(([period, when]) => {
      const some = kept.filter((stat) => stats.periodOf(stat) === period);
      return some.length > 0 && fact(when === undefined ? "Kept all game" : `Reset ${when}`, starts(some));
    });
    return block("Numbers that every creature has", [
      ...byPeriod,
      ...declared.map((stat) => {
        const [text, is] = [statTexts[stat], specOf(stat)?.is];
        const meaning = text?.every((part) => typeof part === "string") && withFullStop(text.join(""));
        const unless = sheets.some((sheet) => sheet.stats[stat] !== specOf(stat))
          ? ", unless its block gives another value"
          : "";
        const formula = is && `Always equals ${sayTerm(rules.termOf(is))}${unless}.`;
        const said = [meaning, formula].filter(Boolean).join(" ");
        return said !== "" && fact(stats.labelOf(stat), said);
      }),
    ]);
  }

  private all(sheet: SheetSpec): Fact[] {
    const filler = new TextFiller(this.brought, [sheet]);
    const { rules, facts } = this.brought;
    const allowances = facts.allowances.map((stat) =>
      figure(`${rules.stats.names[stat]} per turn`, sayStart(sheet.stats[stat] ?? {}, rules)),
    );
    return [...this.shown.map((stat) => this.figureOf(stat, sheet, filler)), ...allowances];
  }

  private figureOf(stat: number, sheet: SheetSpec, filler: TextFiller): Fact {
    const { rules } = this.brought;
    const [label, spec, worded] = [rules.stats.labelOf(stat), sheet.stats[stat], figureIn(rules.statTexts[stat])];
    if (worded !== undefined && filler.startOf(stat) !== undefined)
      return figure(label, filler.say(worded.value, stat));
    if (spec?.is !== undefined) return fact(label, `Always equals ${sayTerm(rules.termOf(spec.is))}.`);
    return figure(label, sayStart(spec ?? {}, rules));
  }
}

import type { CreatureSpec, ScenarioSpec } from "../../engine/scenario-fields.js";
import type { Checks } from "../../schema/checks.js";
import type { PeriodName, StatSpec } from "../../schema/effects.js";
import type { Expression, Term } from "../../schema/expression.js";
import { foldName, grouped, indexOfName, isSameName, LIMITS, quoted, refusal } from "../../schema/messages.js";

/** The index of the stat that every creature has. */
export const MODIFIER = 0;

const EXPOSURE_AS_STAT = "exposure is a key of a member or an ally. Write it beside its name, not under stats.";
const LASTING_MODIFIER =
  "modifier always goes back to its start as a fight ends. For one that lasts, declare a stat, and write modifier: { is: THAT }.";

/** The stats of some creatures, as written. */
export interface SheetSpec {
  index: number;
  ofFoes: boolean;
  /** By stat. Missing only for a `modifier` that nobody has mentioned. */
  stats: readonly (StatSpec | undefined)[];
}

/** A text with blanks is a stat's figure. Its words before the first blank are the label, as in "Speed {speed} ft". */
export function figureIn<Blank>(text: readonly (string | Blank)[] = []) {
  const firstBlank = text.findIndex((part) => typeof part !== "string");
  if (firstBlank < 0) return undefined;
  const [, label, sign] = /^(.*?)[:\s]*([+−-]?)$/s.exec(text.slice(0, firstBlank).join("")) as RegExpExecArray;
  return { label, value: [sign, ...text.slice(firstBlank)] };
}

/** A text such as "It is undead." makes its stat a flag, and gives the word for one that has it. */
function adjectiveIn(text: readonly unknown[] = []): string | undefined {
  return text.length === 1 ? /^It is (\p{L}+)\.?$/u.exec(String(text[0]))?.[1] : undefined;
}

/** The stats that a scenario declares, and each creature's own values for them. */
export class StatTable {
  /** `modifier` is first. After the `declared` come those that need no declaring: `speed`, and the names of `rules.turn`. */
  readonly names: string[];
  readonly declared: number;
  readonly speed: number;
  /** The stats of `rules.turn`; and among them `action`, and the one that a move takes. */
  readonly budget: number[] = [];
  readonly action: number;
  readonly move: number;
  readonly isBudgetWritten: boolean;
  /** The `move` that everyone has, unless `rules.turn` names it. */
  unwrittenMove: number | undefined;
  readonly sheets: SheetSpec[] = [];
  /** For one of the side, and for a foe, that has no stats of its own. */
  readonly usual: readonly [SheetSpec, SheetSpec];
  /** By stat, as the scenario declares it. */
  readonly atTop: (StatSpec | undefined)[] = [undefined];
  /** By stat, where its `text` gives one. */
  readonly labels: (string | undefined)[] = [];
  readonly adjectives: (string | undefined)[] = [];
  private readonly indexes: Map<string, number>;

  /** `speedReading` is the system's reading that `speed` is, if any. */
  constructor(
    private readonly scenario: ScenarioSpec,
    speedReading: string,
    private readonly checks: Checks,
  ) {
    const declared = scenario.stats ?? new Map<string, StatSpec>();
    this.names = ["modifier", ...[...declared.keys()].filter((name) => foldName(name) !== "modifier")];
    this.indexes = new Map(this.names.map((name, index) => [foldName(name), index]));
    for (const [name, spec] of declared) {
      this.atTop[this.indexOf(name)] = spec;
      this.labels[this.indexOf(name)] = figureIn(spec.text?.parts)?.label || undefined;
      this.adjectives[this.indexOf(name)] = adjectiveIn(spec.text?.parts);
      this.check(spec);
      if (spec.per !== undefined && spec.is !== undefined)
        checks.refuse(spec, "per", "a stat with is has no start to go back to. Remove per.");
      if ((spec.per === "run" || spec.per === "rest" || spec.per === "day") && this.indexOf(name) === MODIFIER)
        checks.refuse(spec, "per", LASTING_MODIFIER);
    }
    this.isBudgetWritten = scenario.rules.turn !== undefined;
    this.declared = this.names.length;
    const written = (term: Term): Expression => ({ term, place: checks.placeOf(scenario.rules) });
    const one = written({ type: "number", value: 1 });
    const speed = speedReading === "" ? { start: one } : { is: written({ type: "reading", name: speedReading }) };
    this.speed = this.indexOf("speed") >= 0 ? this.indexOf("speed") : this.addUndeclared("speed", speed);
    this.addBudget(one);
    this.action = this.budgetNamed("action") ?? this.budget[0];
    const budget = this.budget.map((stat) => this.names[stat]);
    const move = checks.resolve(scenario.rules, "move", scenario.rules.move ?? "move", budget, "name of rules.turn");
    this.move = this.budget[Math.max(0, move)];
    this.usual = [this.add(false, this.atTop), this.add(true, this.atTop)];
  }

  /** -1 if it is not a stat. */
  indexOf(name: string): number {
    return this.indexes.get(foldName(name)) ?? -1;
  }

  /** A name of `rules.turn`, even if the scenario has a stat or a supply of its own with that name. */
  budgetNamed(name: string): number | undefined {
    return this.budget.find((stat) => isSameName(this.names[stat], name));
  }

  /** What a reader knows a stat by. */
  labelOf(stat: number): string {
    return this.labels[stat] ?? this.names[stat];
  }

  /** When a stat goes back to its start. */
  periodOf(stat: number): PeriodName {
    return this.atTop[stat]?.per ?? (stat === MODIFIER ? "fight" : "run");
  }

  /** `base` with a creature's own values laid over it. */
  sheetOf({ stats: own }: CreatureSpec, base: SheetSpec): SheetSpec {
    if (own === undefined) return base;
    const { checks } = this;
    if (this.sheets.length * this.names.length > LIMITS.statsTimesKinds) {
      const message = `the stats times the creatures that have their own are past the limit of ${grouped(LIMITS.statsTimesKinds)}.`;
      throw refusal(message, checks.placeOf(own));
    }
    const stats = [...base.stats];
    for (const [name, spec] of own) {
      const stat = this.indexOf(name);
      if (stat >= 0) stats[stat] = spec;
      else if (foldName(name) === "exposure") checks.refuse(own, name, EXPOSURE_AS_STAT);
      else if (this.declared > 1) checks.resolve(own, name, name, this.names, "stat");
      else
        checks.refuse(
          own,
          name,
          `unknown stat ${quoted(name)}. Declare it at the top first, as in stats: { ${name}: 0 }.`,
        );
      this.check(spec);
      if (spec.is !== undefined && this.budget.includes(stat)) {
        const advice = "Write its allowance as its value, which is worked out anew for each turn.";
        checks.refuse(spec, "is", `${name} is spent in each turn, so it has no is. ${advice}`);
      }
      for (const key of ["per", "text", "hidden"] as const)
        if (spec[key] !== undefined)
          checks.refuse(spec, key, `${key} is the same for all creatures. Write it in the stats at the top.`);
    }
    return this.add(base.ofFoes, stats);
  }

  /** Whether it is bookkeeping, which handouts, tables, short replays and studies leave out. */
  isHidden(stat: number): boolean {
    return this.atTop[stat]?.hidden ?? false;
  }

  isEverDerived(stat: number): boolean {
    return this.sheets.some(({ stats }) => stats[stat]?.is !== undefined);
  }

  /** A stat or a supply of the scenario's own keeps its name. */
  private addUndeclared(name: string, spec: Partial<StatSpec>): number {
    const stat = this.names.push(name) - 1;
    this.atTop[stat] = spec as StatSpec;
    const isFree = this.indexOf(name) < 0 && indexOfName(name, [...this.scenario.supplies.keys()]) < 0;
    if (isFree) this.indexes.set(foldName(name), stat);
    return stat;
  }

  /** Everyone has one `move`, unless `rules.turn` says otherwise. */
  private addBudget(one: Expression): void {
    const { checks } = this;
    const { rules } = this.scenario;
    const { turn } = rules;
    const allowances = [...(turn?.size ? turn : [["action", one] as const])];
    if (!allowances.some(([name]) => foldName(name) === "move")) allowances.push(["move", one]);
    for (const [name, start] of allowances) {
      const stat = this.addUndeclared(name, { start });
      this.budget.push(stat);
      if (name === "move" && start === one) this.unwrittenMove = stat;
      const message = `the scenario has a stat or a supply of its own called ${quoted(name)}, and that is what the name means, except under takes. A name of rules.turn needs no declaring: remove the other, or rename one.`;
      if (this.indexOf(name) !== stat && turn?.has(name)) checks.warn(turn, name, message);
    }
    if (turn !== undefined && indexOfName("action", [...turn.keys()]) < 0)
      checks.refuse(rules, "turn", "rules.turn must name action, as in turn: { action: 1, bonus: 1 }.");
  }

  private check(spec: StatSpec): void {
    if (spec.start !== undefined && spec.is !== undefined)
      this.checks.refuse(spec, "is", "a stat with is always equals that, so it has no start. Keep one of them.");
  }

  private add(ofFoes: boolean, stats: SheetSpec["stats"]): SheetSpec {
    const sheet = { index: this.sheets.length, ofFoes, stats };
    this.sheets.push(sheet);
    return sheet;
  }
}

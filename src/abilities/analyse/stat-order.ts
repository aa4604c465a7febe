/** Puts the stats' expressions in an order in which each follows those that it reads. */
import { gather, LIMITS, listed, quoted, refusal } from "../../schema/messages.js";
import type { ResolvedFormula } from "../resolve/form.js";
import type { SheetSpec } from "../resolve/stat-table.js";
import type { StatStarts } from "./facts.js";
import type { Dependencies, RuleAnalysis } from "./visit.js";

/** One stat on one sheet, where it is more than a plain number. */
interface Node {
  sheet: SheetSpec;
  stat: number;
  formula: ResolvedFormula;
  notes: Dependencies;
}

const isDerived = ({ formula }: Node): boolean => formula.isDerived === true;

export class StatOrder {
  /** By sheet, and then by stat. */
  private readonly nodes: (Node | undefined)[][];
  private readonly late = new Set<Node>();

  constructor(
    private readonly analysis: RuleAnalysis,
    notes: ReadonlyMap<ResolvedFormula, Dependencies>,
  ) {
    const { stats, statFormulas } = analysis.rules;
    this.nodes = stats.sheets.map((sheet) =>
      statFormulas[sheet.index].map(
        (formula, stat) => formula && { sheet, stat, formula, notes: notes.get(formula) as Dependencies },
      ),
    );
  }

  /** By sheet. It refuses circles. */
  starts(): StatStarts[] {
    const all = this.nodes.flat().filter((node) => node !== undefined);
    const ordered = this.inOrder(all, (node) => this.ownReadBy(node.notes, node.sheet));
    if (ordered.length === all.length) this.inOrder(all.filter(isDerived), (node) => this.derivedReadBy(node));
    const starts = this.nodes.map((): StatStarts => ({ early: [], late: [] }));
    for (const node of ordered) {
      if (this.mustWait(node.notes, node.sheet)) this.late.add(node);
      if (!isDerived(node)) starts[node.sheet.index][this.late.has(node) ? "late" : "early"].push(node);
    }
    // An allowance is worked out anew for each turn.
    const once = all.filter((node) => !isDerived(node) && !this.analysis.rules.stats.budget.includes(node.stat));
    for (const [formula, notes] of new Map(once.map(({ formula, notes }) => [formula, notes])))
      this.refuseStatus(formula, notes);
    return starts;
  }

  /** For a formula that is worked out as a creature is made. It follows `starts`. */
  refuseEarlyReadings(formula: ResolvedFormula, notes: Dependencies): void {
    const { analysis } = this;
    const { holder, purpose, value } = formula;
    this.refuseStatus(formula, notes);
    if (!analysis.sheetsOf({ side: holder ?? "side" }).some((sheet) => this.mustWait(notes, sheet))) return;
    const message = `${purpose} are worked out as the creature is made, so they cannot read its own hp or other readings, those of its side, or a stat that does.`;
    analysis.checks.problems.push({ place: value.place, message });
  }

  private refuseStatus({ value: { place } }: ResolvedFormula, { status }: Dependencies): void {
    if (status === undefined) return;
    const message = `this is worked out as the creature is made, before it has any status, so ${quoted(status.name)} is never true. Have the status change the stat with adds, or give the stat by is.`;
    const { problems } = this.analysis.checks;
    if (!problems.some((problem) => problem.place === place)) problems.push({ place, message });
  }

  /** Whether an expression reads what is not known until the system has made the creature, and those made with it. */
  private mustWait(notes: Dependencies, sheet: SheetSpec): boolean {
    const { stats } = this.analysis.rules;
    const readsKin = notes.others.some(
      ({ who, stat }) => (who.side === "foe") === sheet.ofFoes || stats.isEverDerived(stat),
    );
    return notes.readsSystem || readsKin || this.ownReadBy(notes, sheet).some((node) => this.late.has(node));
  }

  private ownReadBy({ stats }: Dependencies, { index }: SheetSpec): Node[] {
    return [...stats].flatMap((stat) => this.nodes[index][stat] ?? []);
  }

  private derivedReadBy({ notes, sheet }: Node): Node[] {
    const others = notes.others.flatMap(({ who, stat }) =>
      this.analysis.sheetsOf(who).flatMap(({ index }) => this.nodes[index][stat] ?? []),
    );
    return [...this.ownReadBy(notes, sheet), ...others].filter(isDerived);
  }

  /** Each node after those that it reads. It stops at the first circle. */
  private inOrder(nodes: readonly Node[], readBy: (node: Node) => Node[]): Node[] {
    const { rules, checks } = this.analysis;
    const heights = new Map<Node, number>();
    const visit = (node: Node, trail: readonly Node[]): number => {
      const { place } = node.formula.value;
      if (trail.includes(node)) {
        const circle = [...trail.slice(trail.indexOf(node)), node].map(({ stat }) => rules.stats.names[stat]);
        const problem = `the stat ${quoted(circle[0])} reads itself, in a circle: ${listed(circle, " → ")}.`;
        throw refusal(`${problem} Give one of them a plain start.`, place);
      }
      const below = (): number[] =>
        trail.length > LIMITS.nesting ? [trail.length] : readBy(node).map((other) => visit(other, [...trail, node]));
      const height = heights.get(node) ?? 1 + below().reduce((most, each) => Math.max(most, each), 0);
      if (height > LIMITS.nesting)
        throw refusal(`stats read one another more than the limit of ${LIMITS.nesting} deep.`, place);
      heights.set(node, height);
      return height;
    };
    gather(checks.problems, () => nodes.map((node) => visit(node, [])));
    return [...heights.keys()];
  }
}

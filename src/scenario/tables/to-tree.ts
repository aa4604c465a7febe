/** From tables to the tree that the same rows would make in YAML. */
import { sumSimple } from "simple-statistics";
import { foldName, gather, grouped, LIMITS, type Place, type Problem, quoted, refusal } from "../../schema/messages.js";
import type { Budget } from "../parse/budget.js";
import {
  duplicatesIn,
  emptyMap,
  type MapEntry,
  type MapNode,
  type Node,
  scalar,
  spendOn,
  withValueAt,
} from "../parse/tree.js";
import { CellReader } from "./cells.js";
import { columnOf, overlap, pathOf, type SheetColumn } from "./columns.js";
import { type DeclaredNames, SECTIONS } from "./declared.js";
import { placeIn, type SheetCell, type SheetRow, type SheetTable } from "./grid.js";
import { nameInCell } from "./row-names.js";

/** The tables of one file. Its members come after `earlier`, those of the spreadsheets listed before it. */
export function treeOfTables(
  tables: readonly SheetTable[],
  earlier: readonly Node[],
  declared: DeclaredNames,
  budget: Budget,
  problems: Problem[],
): MapNode {
  const placeOfTable = ({ grid, nameHeading }: SheetTable): Place => placeIn(grid, nameHeading);
  const entries = ["params", "party", "foes"].flatMap((key): MapEntry | [] => {
    const own = tables.filter(({ kind, rows }) => SECTIONS[kind] === key && rows.length > 0);
    if (own.length === 0) return [];
    const place = placeOfTable(own[0]);
    const most = key === "party" ? LIMITS.entriesInList : LIMITS.keysInMap;
    if (sumSimple(own.map(({ rows }) => rows.length)) > most)
      throw refusal(`the file has more than the limit of ${grouped(most)} ${own[0].kind}s.`, place);
    const rows = own.flatMap((table) => new TableReader(table, declared, budget, problems).entries());
    if (key === "party")
      return { key, place, value: { type: "list", items: [...earlier, ...rows.map(({ value }) => value)], place } };
    problems.push(...duplicatesIn(rows, foldName));
    return { key, place, value: { type: "map", entries: rows, place } };
  });
  return { type: "map", entries, place: placeOfTable(tables[0]) };
}

class TableReader {
  /** By the column's number in the sheet. A column whose heading was refused is left out. */
  private readonly columns = new Map<number, SheetColumn>();
  private readonly cells: CellReader;

  constructor(
    private readonly table: SheetTable,
    private readonly declared: DeclaredNames,
    private readonly budget: Budget,
    private readonly problems: Problem[],
  ) {
    this.cells = new CellReader(table.grid, declared);
  }

  entries(): MapEntry[] {
    const { headings, rows } = this.table;
    if (headings.length > LIMITS.keysInMap) {
      const message = `the table has more than the limit of ${grouped(LIMITS.keysInMap)} columns.`;
      throw refusal(message, this.placeOf(headings[LIMITS.keysInMap]));
    }
    const headed = new Map<string, SheetCell>();
    for (const heading of headings) gather(this.problems, () => this.addColumn(heading, headed));
    return rows.flatMap((row) => gather(this.problems, () => this.entryOf(row)) ?? []);
  }

  private addColumn(heading: SheetCell, headed: Map<string, SheetCell>): void {
    const { kind, nameHeading } = this.table;
    const place = this.placeOf(heading);
    const { text } = scalar(this.textOf(heading), place);
    const others = this.table.headings.map((each) => each.text);
    const column = columnOf(text, place, this.declared.shapeOf(kind), this.declared, others);
    const path = foldName(pathOf(column));
    const first = kind === "member" && path === "name" ? nameHeading : headed.get(path);
    if (first !== undefined) {
      const other = `${quoted(first.text)} in ${this.placeOf(first).cell}`;
      throw refusal(`this column gives ${pathOf(column)}, and so does ${other}. Keep one.`, place);
    }
    headed.set(path, heading);
    this.columns.set(heading.column, column);
  }

  private entryOf(row: SheetRow): MapEntry {
    const place = this.placeOf(row.name);
    const name = scalar(nameInCell(this.textOf(row.name)), place);
    let value = emptyMap(place);
    if (this.table.kind !== "foe") value = withValueAt(value, ["name"], name);
    const filled: SheetColumn[] = [];
    for (const cell of row.values) {
      const column = this.columns.get(cell.column);
      if (column === undefined) continue;
      gather(this.problems, () => {
        const at = this.placeOf(cell);
        const other = filled.find((each) => each.keys.length !== column.keys.length && overlap(each, column));
        if (other !== undefined)
          throw refusal(`this row gives both ${pathOf(other)} and ${pathOf(column)}. Keep one.`, at);
        filled.push(column);
        const node = this.cells.valueOf(this.textOf(cell), column.shape, at);
        spendOn(node, this.budget, at);
        value = withValueAt(value, column.keys, node);
      });
    }
    return { key: name.text, place, value };
  }

  private textOf(cell: SheetCell): string {
    if (cell.fault !== undefined) throw refusal(cell.fault, this.placeOf(cell));
    return cell.text;
  }

  private placeOf(cell: SheetCell): Place {
    return placeIn(this.table.grid, cell);
  }
}

/** From the bytes of an .xlsx file to the cells of its sheets. */
import { pathFrom } from "../compose/files.js";
import { printable } from "../parse/tree.js";
import { Archive, type Visitor } from "./archive.js";
import { cellBudget, dateFault, errorFault, placeIn, type SheetCell, type SheetGrid } from "./grid.js";
import { formatOf, type NumberFormat, shownNumber } from "./number-formats.js";

const USUAL_BOOK = "xl/workbook.xml";
const UNCALCULATED =
  "this formula was saved without its value. Open the workbook in a spreadsheet program, recalculate it and save it.";

/** A cell as the workbook stores it. */
interface Stored {
  type: string;
  style: number;
  /** Undefined if none was saved, which differs from empty text. */
  value: string | undefined;
  hasFormula: boolean;
}

/** What one part of the zip says of another. */
interface Relationship {
  type: string;
  part: string;
}

export function readWorkbook(bytes: Uint8Array, file: string): SheetGrid[] {
  return new Workbook(new Archive(bytes, file), file).grids();
}

class Workbook {
  private readonly strings: string[] = [];
  /** By style. */
  private readonly formats: NumberFormat[] = [];
  private readonly budget = cellBudget();
  private epoch: 1900 | 1904 = 1900;
  /** Set by programs that write formulas without working them out, and put 0 for each. */
  private awaitsCalculation = false;

  constructor(
    private readonly archive: Archive,
    private readonly file: string,
  ) {}

  grids(): SheetGrid[] {
    const { archive } = this;
    const book = partOfType(this.relationshipsOf(""), "officeDocument") ?? USUAL_BOOK;
    const links = this.relationshipsOf(book);
    const sheets = this.readSheetList(book).flatMap(({ name, id }) => {
      const link = links.get(id);
      if (link === undefined) throw archive.damaged();
      return link.type === "worksheet" ? { name, part: link.part } : [];
    });
    const [strings, styles] = ["sharedStrings", "styles"].map((type) => partOfType(links, type));
    archive.unpack([strings ?? "", styles ?? "", ...sheets.map(({ part }) => part)]);
    if (strings !== undefined) this.readStrings(strings);
    if (styles !== undefined) this.readFormats(styles);
    return sheets.map(({ name, part }) => this.readSheet(name, part));
  }

  /** A part's links to other parts, by id. The links of the whole package are those of the part named "". */
  private relationshipsOf(source: string): Map<string, Relationship> {
    const links = new Map<string, Relationship>();
    const list = source.replace(/[^/]*$/, "_rels/$&.rels");
    this.archive.unpack([list]);
    if (!this.archive.has(list)) return links;
    this.archive.walk(list, {
      open(element, attribute) {
        if (element !== "Relationship") return;
        const [id, type, target] = ["Id", "Type", "Target"].map((name) => attribute(name) ?? "");
        const part = pathFrom(target.replaceAll("\\", "/"), source).replace(/^\//, "");
        links.set(id, { type: type.slice(type.lastIndexOf("/") + 1), part });
      },
    });
    return links;
  }

  private readSheetList(book: string): { name: string; id: string }[] {
    const sheets: { name: string; id: string }[] = [];
    const isSet = (flag?: string): boolean => flag === "1" || flag === "true";
    this.archive.unpack([book]);
    this.archive.walk(book, {
      open: (element, attribute) => {
        if (element === "sheet")
          sheets.push({ name: printable(attribute("name")?.slice(0, 100) ?? ""), id: attribute("id") ?? "" });
        else if (element === "workbookPr" && isSet(attribute("date1904"))) this.epoch = 1904;
        else if (element === "calcPr") this.awaitsCalculation = isSet(attribute("fullCalcOnLoad"));
      },
    });
    return sheets;
  }

  private readStrings(part: string): void {
    const text = new CellText();
    this.archive.walk(part, {
      open: text.open,
      text: text.text,
      close: (element) => {
        text.close(element);
        if (element === "si") this.strings.push(text.take() ?? "");
      },
    });
  }

  private readFormats(part: string): void {
    const codes = new Map<number, string | undefined>();
    let section = "";
    this.archive.walk(part, {
      open: (element, attribute) => {
        if (["numFmts", "cellStyleXfs", "cellXfs", "dxfs"].includes(element)) section = element;
        const id = (): number => Number(attribute("numFmtId"));
        if (element === "numFmt" && section === "numFmts") codes.set(id(), attribute("formatCode"));
        if (element === "xf" && section === "cellXfs") this.formats.push(formatOf(id(), codes.get(id())));
      },
    });
  }

  private readSheet(sheet: string, part: string): SheetGrid {
    const where = { file: this.file, sheet };
    const rows = new Map<number, Map<number, SheetCell>>();
    const put = (cell: SheetCell): void => {
      this.budget(cell.text, placeIn(where, cell));
      rows.set(cell.row, (rows.get(cell.row) ?? new Map()).set(cell.column, cell));
    };
    const text = new CellText();
    let [row, column] = [0, 0];
    let stored: Stored = { type: "", style: 0, value: "", hasFormula: false };
    this.archive.walk(part, {
      open: (element, attribute) => {
        text.open(element);
        // A row or a cell that does not say where it is follows the one before.
        if (element === "row") [row, column] = [this.addressOf(`A${attribute("r") ?? row + 1}`)[0], 0];
        else if (element === "f") stored.hasFormula = true;
        else if (element === "c") {
          const address = attribute("r");
          [row, column] = address === undefined ? [row, column + 1] : this.addressOf(address);
          stored = { type: attribute("t") ?? "n", style: Number(attribute("s") ?? 0), value: "", hasFormula: false };
        } else if (element === "mergeCell") {
          const [from, to = from] = `${attribute("ref")}`.split(":");
          const [[top, left], [bottom, right]] = [from, to].map(this.addressOf);
          const first = rows.get(top)?.get(left);
          if (first === undefined || right < left) return;
          for (let down = top; down <= bottom; down++)
            for (let across = left; across <= right; across++)
              put(down === top && across === left ? first : { ...first, row: down, column: across, isCovered: true });
        }
      },
      text: text.text,
      close: (element) => {
        text.close(element);
        if (element !== "c") return;
        const shown = this.shown({ ...stored, value: text.take() });
        if (shown.text !== "") put({ row, column, ...shown });
      },
    });
    const inOrder = <T>(map: Map<number, T>): T[] => [...map].sort(([a], [b]) => a - b).map(([, each]) => each);
    return { ...where, hasDecimalCommas: true, rows: inOrder(rows).map(inOrder) };
  }

  private readonly addressOf = (address: string): [row: number, column: number] => {
    const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(address) ?? [];
    if (letters === undefined) throw this.archive.damaged();
    return [Number(digits), [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0)];
  };

  private shown({ type, style, value, hasFormula }: Stored): Pick<SheetCell, "text" | "fault"> {
    const isUnsaved = value === undefined || (value === "" && type !== "str");
    const isUncalculated = isUnsaved || (value === "0" && this.awaitsCalculation);
    if (hasFormula && isUncalculated) return { text: "=…", fault: UNCALCULATED };
    if (!value || type === "str" || type === "inlineStr") return { text: value ?? "" };
    if (type === "b") return { text: value === "0" || value === "false" ? "FALSE" : "TRUE" };
    if (type === "e" || type === "d") {
      const text = printable(value.slice(0, 30));
      return { text, fault: type === "e" ? errorFault(text) : dateFault(text) };
    }
    const number = Number(value);
    if (type === "s" ? this.strings[number] === undefined : !Number.isFinite(number)) throw this.archive.damaged();
    return type === "s" ? { text: this.strings[number] } : shownNumber(number, this.formats[style], this.epoch);
  }
}

function partOfType(links: ReadonlyMap<string, Relationship>, wanted: string): string | undefined {
  return [...links.values()].find(({ type }) => type === wanted)?.part;
}

/** Gathers a value, or the runs of rich text without the reading aids that Japanese Excel keeps beside them. */
class CellText implements Visitor {
  /** By element. Some programs write a cell's text in both. */
  private gathered: { t?: string; v?: string } = {};
  private within: "t" | "v" | undefined;
  private isInAid = false;

  readonly open = (element: string): void => {
    if (element === "rPh") this.isInAid = true;
    this.within = !this.isInAid && (element === "t" || element === "v") ? element : undefined;
    if (this.within) this.gathered[this.within] ??= "";
  };

  readonly text = (text: string): void => {
    if (this.within) this.gathered[this.within] += text;
  };

  readonly close = (element: string): void => {
    if (element === "rPh") this.isInAid = false;
    this.within = undefined;
  };

  /** Undefined if neither element was there. */
  take(): string | undefined {
    const { t: text, v: value } = this.gathered;
    this.gathered = {};
    return (text || (value ?? text))
      ?.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .trim();
  }
}

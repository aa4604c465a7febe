/** From a cell's text to the value that YAML would have given its key. */
import { grouped, hint, InputError, LIMITS, type Place, quoted, refusal } from "../../schema/messages.js";
import type { Shape } from "../../schema/shape.js";
import { type Node, printable, scalar } from "../parse/tree.js";
import { parseValue } from "../parse/yaml-to-tree.js";
import { type DeclaredNames, isGear } from "./declared.js";
import type { SheetGrid } from "./grid.js";
import { numericText } from "./numeric-cells.js";

/** A name in quotes, or else all up to the next separator; and that separator. */
const LISTED = /\s*(?:["“]([^"“”]*)["”][^\S\n]*(?=[,;\n]|$)|([^,;\n]*))([,;\n]|$)/gy;
/** The most parts that one name is looked for in, if it holds separators, as "Axe, big" does. */
const MOST_PARTS = 5;

/** A spreadsheet saves TRUE and FALSE to CSV in the language that it runs in. */
const TRUE = "WAHR VRAI VERDADERO VERDADEIRO VERO WAAR SANT SAND SANN TOSI PRAWDA PRAVDA IGAZ DOĞRU ИСТИНА".split(" ");
const FALSE = "FALSCH FAUX FALSO ONWAAR FALSKT FALSK USANN EPÄTOSI FAŁSZ NEPRAVDA HAMIS YANLIŞ ЛОЖЬ".split(" ");

export class CellReader {
  constructor(
    private readonly grid: SheetGrid,
    private readonly declared: DeclaredNames,
  ) {}

  valueOf(text: string, shape: Shape, place: Place): Node {
    if (shape.type === "text") return scalar(text, place);
    if (text.startsWith("{") && shape.type === "list") return yamlIn(`[${text}]`, place);
    if (/^[[{]/.test(text)) return yamlIn(text, place);
    if (shape.type === "list") return this.listOf(text, shape, place);
    const word = shape.type === "flag" ? text.trim().toUpperCase() : "";
    if (TRUE.includes(word) || FALSE.includes(word)) return scalar(String(TRUE.includes(word)), place);
    const isDeclared = (word: string): boolean => this.declared.isName(word);
    return scalar(numericText(scalar(text, place).text, place, this.grid.hasDecimalCommas, isDeclared), place);
  }

  private listOf(text: string, shape: Shape & { type: "list" }, place: Place): Node {
    const { declared } = this;
    const items = this.namesIn(text, place).map((name) => {
      if (shape.of.type !== "record" || name.startsWith("$")) return scalar(name, place);
      const type = declared.typeOfParam(name);
      if (isGear(shape) && type === undefined) {
        const params = declared.namesUnder("params").filter((param) => declared.typeOfParam(param) !== "scalar");
        const advice = params.length > 0 ? hint(name, params) : "Include a table of them, or declare it under params.";
        throw refusal(`unknown weapon or item ${quoted(name)}. ${advice}`, place);
      }
      const isParam = isGear(shape) || (type !== undefined && type !== "scalar" && !declared.has("abilities", name));
      return scalar(isParam ? `$${name}` : name, place);
    });
    const [only] = items;
    const param =
      items.length === 1 && only.text.startsWith("$") ? declared.typeOfParam(only.text.slice(1)) : undefined;
    const isWholeList = param === "list" || (param === "scalar" && shape.of.type !== "record");
    return isWholeList ? only : { type: "list", items, place };
  }

  /** The longest name that the scenario declares wins, so that one may hold a comma. */
  private namesIn(text: string, place: Place): string[] {
    const parts = [...text.matchAll(LISTED)];
    if (parts.length > LIMITS.entriesInList + 1)
      throw refusal(`this cell lists more than the limit of ${grouped(LIMITS.entriesInList)} entries.`, place);
    const joined = (from: number, count: number): string => {
      const last = parts[from + count - 1];
      const whole = text.slice(parts[from].index, last.index + last[0].length - last[3].length);
      return printable(count === 1 ? (last[1] ?? whole) : whole);
    };
    const names: string[] = [];
    for (let from = 0, count = 0; from < parts.length; from += count) {
      count = Math.min(MOST_PARTS, parts.length - from);
      while (count > 1 && !this.declared.isName(joined(from, count).replace(/^\$/, ""))) count--;
      names.push(joined(from, count));
    }
    return names.filter((name) => name !== "");
  }
}

/** Reads a cell as YAML. An error points to the cell, since its own line and column count from within it. */
function yamlIn(text: string, place: Place): Node {
  try {
    return parseValue(text, place);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map(({ message }) => ({ place, message })));
  }
}

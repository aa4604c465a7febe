/** Which row of a sheet is its header, which of its columns holds the names, and what the rows are. */
import { findKeyword, foldKeyword, type InputError, nearest, quoted, refusal } from "../../schema/messages.js";
import { isKnownKey } from "../compose/system-keys.js";
import { printable } from "../parse/tree.js";
import { bareHeadings } from "./columns.js";
import type { DeclaredNames } from "./declared.js";
import { placeIn, type SheetCell, type SheetGrid } from "./grid.js";
import { KINDS, kindNamed, kindsSuggestedBy, type RowKind } from "./kinds.js";

/** The cells of a row that would be its headings if it were a header: all but the empty ones and the notes. */
export type SheetLine = readonly SheetCell[];

export interface Header {
  line: SheetLine;
  /** The heading of the names. */
  nameHeading: SheetCell;
  kind: RowKind;
}

/** One way in which a line could be the header. */
interface HeaderGuess {
  line: SheetLine;
  nameHeading: SheetCell;
  /** Several, if the names are headed `name`, and nothing settles which. */
  kinds: RowKind[];
  /** How many of the other headings such rows have no key for. */
  misfits: number;
}

export const NAME_HEADING = "A table's column of names is headed foe, member, weapon or item.";
export const OR_PASS_OVER = "To have a sheet passed over, begin its name with #.";

/** More headings for a column of notes. Unlike `notes`, each means a stat if the scenario has one of that name. */
const OTHER_NOTES = ["note", "remarks", "remark", "comments", "comment", "description"];

/** Whether a column's heading or a sheet's name marks it as notes, which are not read. */
export function isForPeople(heading: string): boolean {
  return heading.startsWith("#") || foldKeyword(heading) === "notes";
}

export class HeaderFinder {
  private readonly stats: readonly string[];
  private readonly known = new Map<RowKind, readonly string[]>();

  /** `isOnlySheet` is false in a workbook of several, where a sheet may well be no table at all. */
  constructor(
    private readonly grid: SheetGrid,
    private readonly isOnlySheet: boolean,
    declared: DeclaredNames,
  ) {
    this.stats = declared.namesUnder("stats");
    for (const kind of KINDS) this.known.set(kind, bareHeadings(declared.shapeOf(kind), declared));
  }

  isNotes(heading: string): boolean {
    if (isForPeople(heading)) return true;
    return findKeyword(heading, OTHER_NOTES) !== undefined && findKeyword(heading, this.stats) === undefined;
  }

  lineOf(row: readonly SheetCell[]): SheetLine {
    return row
      .filter(({ isCovered }) => !isCovered)
      .map((cell) => ({ ...cell, text: printable(cell.text) }))
      .filter(({ text }) => text !== "" && !this.isNotes(text));
  }

  /** Throws if a line is meant as a header, and does not say what the rows are. */
  headerAmong(lines: readonly SheetLine[]): Header | undefined {
    const reading = this.likeliest(lines);
    if (reading === undefined) {
      // A line of keys, or one that begins with a misspelt kind, is a table that must not be passed over in silence.
      const isSlip = (line: SheetLine): boolean => keysAmong(line) > 0 && nearest(line[0].text, KINDS) !== undefined;
      const meant = lines.find((line) => isMostlyKeys(line) || isSlip(line));
      if (meant === undefined) return undefined;
      const guess = nearest(meant[0].text, KINDS);
      throw this.kindUnstated(meant[0], guess ? `Did you mean ${quoted(guess)}? ${NAME_HEADING}` : NAME_HEADING);
    }
    const { line, nameHeading, kinds } = reading;
    if (kinds.length === 1) return { line, nameHeading, kind: kinds[0] };
    const renamed = this.grid.sheet === undefined ? `the file ${kinds[0]}s.csv` : `the sheet ${kinds[0]}s`;
    throw this.kindUnstated(nameHeading, `Head this column ${kinds.join(" or ")}, or name ${renamed} or the like.`);
  }

  /** Whether a line below the header is a header too. */
  isAnotherHeader(line: SheetLine): boolean {
    return (leadsWithKind(line) && isMostlyKeys(line)) || (line.length > 1 && this.readingOf(line)?.misfits === 0);
  }

  /** The line most likely to be the header. A title may look like one too: "Foes", with "second edition" beside it. */
  private likeliest(lines: readonly SheetLine[]): HeaderGuess | undefined {
    const leading = lines.filter(leadsWithKind);
    const sure = leading.find((line) => keysAmong(line) > 0 || (line.length > 1 && !isPlural(line[0])));
    // The line right above a header has no rows of its own, and may name groups of columns.
    const above = sure === undefined ? lines : lines.slice(0, Math.max(0, lines.indexOf(sure) - 1));
    const others = above.flatMap((line) => this.readingOf(line) ?? []);
    const faultless = others.find(({ line, kinds, misfits }) => line.length > 1 && kinds.length === 1 && misfits === 0);
    if (faultless !== undefined) return faultless;
    const line = sure ?? leading.sort((a, b) => b.length - a.length).at(0);
    if (line !== undefined) return this.readingOf(line);
    return others.find(({ line, kinds, misfits }) => {
      if (line.length === 1) return this.isOnlySheet && kinds.length === 1 && isName(line[0]);
      return isMostlyKeys(line) || (this.isOnlySheet && 2 * misfits < line.length);
    });
  }

  /** The reading that fits most of the headings. */
  private readingOf(line: SheetLine): HeaderGuess | undefined {
    const name = line.find(isName);
    const naming = (kind: RowKind): SheetCell | undefined => line.find(({ text }) => kindNamed(text) === kind);
    // In a creature's or an item's row, "weapon" and "weapons" are likelier to be what it has than what it is.
    const mayBeWeapons = name === undefined && this.misfitsOf(line.slice(0, 1), "weapon") === 0;
    const candidates = [
      leadsWithKind(line) ? line[0] : undefined,
      naming("foe"),
      naming("member"),
      naming("item"),
      mayBeWeapons ? line.find(({ text }) => /^weapon$/i.test(text)) : name,
    ];
    const readings = candidates.flatMap((nameHeading): HeaderGuess | [] => {
      if (nameHeading === undefined) return [];
      const others = line.filter((cell) => cell !== nameHeading);
      const named = kindNamed(nameHeading.text);
      const kinds = named === undefined ? this.kindsOfNames(others) : [named];
      return { line, nameHeading, kinds, misfits: Math.min(...kinds.map((kind) => this.misfitsOf(others, kind))) };
    });
    return readings.sort((a, b) => a.misfits - b.misfits).at(0);
  }

  /** What the rows under `name` may be, by what the sheet or the file is called, and then by the other headings. */
  private kindsOfNames(headings: SheetLine): RowKind[] {
    const { file, sheet = "" } = this.grid;
    const titles = this.isOnlySheet ? [sheet, file.replace(/^.*[/\\]/, "")] : [sheet];
    const suggested = titles.map(kindsSuggestedBy).find((kinds) => kinds.length > 0) ?? ["foe", "member", "weapon"];
    // Only a member has a `count`, but a list of monsters may have one too, and must not become the party.
    const telling = headings.filter(({ text }) => foldKeyword(text) !== "count");
    const misfits = suggested.map((kind) => this.misfitsOf(telling, kind));
    const fitting = suggested.filter((_, i) => misfits[i] === Math.min(...misfits));
    // A member has these only if it takes a template, and so they are taken as a foe's where all else fits both.
    const isBased = telling.some(
      ({ text }) => findKeyword(text, ["base", "level"]) && this.misfitsOf([{ text }], "foe") === 0,
    );
    return isBased && fitting.includes("foe") ? ["foe"] : fitting;
  }

  private misfitsOf(headings: readonly { text: string }[], kind: RowKind): number {
    const known = this.known.get(kind) ?? [];
    return headings.filter(({ text }) => !findKeyword(text, known) && !findKeyword(text.split(".")[0], known)).length;
  }

  private kindUnstated(cell: SheetCell, advice: string): InputError {
    const orSkip = this.grid.sheet === undefined ? "" : ` ${OR_PASS_OVER}`;
    const message = `${quoted(cell.text)} does not say what the rows are. ${advice}${orSkip}`;
    return refusal(message, placeIn(this.grid, cell));
  }
}

function keysAmong([, ...headings]: SheetLine): number {
  return headings.filter(({ text }) => isKnownKey(text.split(".")[0])).length;
}

function isMostlyKeys(line: SheetLine): boolean {
  return line.length > 1 && 2 * keysAmong(line) >= line.length - 1;
}

/** Whether a line begins with a kind, as most headers do. The title "Foes" does not count, nor a note on the word. */
function leadsWithKind([first, ...rest]: SheetLine): boolean {
  if (first === undefined || kindNamed(first.text) === undefined) return false;
  // A column of weapons that stands before the names is not the column of names.
  if (isPlural(first) && rest.some((cell) => kindNamed(cell.text) !== undefined && !isPlural(cell))) return false;
  return rest.length === 0 ? !isPlural(first) : rest.some(({ text }) => text.split(" ", 4).length < 4);
}

function isName({ text }: SheetCell): boolean {
  return /^names?$/i.test(text);
}

function isPlural({ text }: SheetCell): boolean {
  return /s$/i.test(text);
}

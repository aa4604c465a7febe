import { grouped, LIMITS } from "./limits.js";

/** Where a value was written. A flag, or a value given as an object, has only a `file`: words that point to it. */
export interface Place {
  file: string;
  /** In a workbook, the sheet's name. */
  sheet?: string;
  /** In a spreadsheet, the row. */
  line?: number;
  column?: number;
  /** Set only in a spreadsheet: the same row and column as it names them, such as `C4`. */
  cell?: string;
}

/** A for 1, and AA for 27. */
export function columnLetters(column: number): string {
  if (column < 1) return "";
  return columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

export function describePlace({ file, sheet, line, column, cell }: Place): string {
  const whole = sheet === undefined ? file : `${file}, sheet "${sheet}"`;
  if (cell !== undefined) return `${whole}, row ${line}, column ${columnLetters(column ?? 1)}`;
  return [whole, line, column].filter((part) => part !== undefined).join(":");
}

/** Whether a value is the scenario's own, and not from a file that it includes. `top` is the place of the scenario. */
export function isOwnPlace({ file, line }: Place, top: Place): boolean {
  return line === undefined || file === top.file;
}

/** A kit's rules are written for any scenario, and are not the user's to check or mend. */
export function isInKit(place: Place | undefined): boolean {
  return place?.file.startsWith("kit:") ?? false;
}

export interface Problem {
  place?: Place;
  message: string;
}

export function describeProblem({ place, message }: Problem): string {
  return place === undefined ? message : `${describePlace(place)}: ${message}`;
}

/** Each once, in the order of the files and their sheets. */
export function inOrder(problems: readonly Problem[]): Problem[] {
  const distinct = [...new Map(problems.map((problem) => [describeProblem(problem), problem])).values()];
  const sheetOf = (place?: Place): string => JSON.stringify([place?.file, place?.sheet]);
  const ranks = new Map([...new Set(distinct.map(({ place }) => sheetOf(place)))].map((sheet, rank) => [sheet, rank]));
  const order = ({ place: a }: Problem, { place: b }: Problem): number =>
    (ranks.get(sheetOf(a)) ?? 0) - (ranks.get(sheetOf(b)) ?? 0) ||
    (a?.line ?? 0) - (b?.line ?? 0) ||
    (a?.column ?? 0) - (b?.column ?? 0);
  return distinct.sort(order);
}

/** The user's input cannot be right. Carries every problem that was found, unless they are a flood. */
export class InputError extends Error {
  override name = "InputError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const shown = problems.slice(0, LIMITS.problemsShown);
    if (problems.length > shown.length) {
      const message = `there are more problems, from here on. Fix the ${shown.length} above first.`;
      shown.push({ place: problems[shown.length].place, message });
    }
    super(shown.map(describeProblem).join("\n"));
    this.problems = shown;
  }
}

export function refusal(message: string, place?: Place): InputError {
  return new InputError([{ place, message }]);
}

/** Adds to a running total, and refuses the input once that is past its limit. */
export type Quota = (amount: number, place: Place) => void;

/** `complaint` is given the words "the limit of 1,000". Every later call throws the same refusal, so it is reported once. */
export function quota(most: number, complaint: (limit: string) => string): Quota {
  let total = 0;
  let overdrawn: InputError | undefined;
  return (amount, place) => {
    total += amount;
    if (total <= most) return;
    overdrawn ??= refusal(complaint(`the limit of ${grouped(most)}`), place);
    throw overdrawn;
  };
}

/** Whether looking for further problems is wasted time. Repeats are dropped later, hence the margin. */
export function isFlooded(problems: readonly Problem[]): boolean {
  return problems.length > 10 * LIMITS.problemsShown;
}

/** Runs `work`; if it refuses its input, adds the problems to `problems` instead of throwing. Skips it in a flood. */
export function gather<T>(problems: Problem[], work: () => T): T | undefined {
  if (isFlooded(problems)) return undefined;
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) problems.push(problem);
    return undefined;
  }
}

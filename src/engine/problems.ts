/** Where a value was written. A flag, or a value given as an object, has only a `file`: words that point to it. */
export interface Place {
  file: string;
  line?: number;
  column?: number;
}

export interface Problem {
  place?: Place;
  message: string;
}

export function describeProblem({ place, message }: Problem): string {
  if (place === undefined) return message;
  return `${[place.file, place.line, place.column].filter((part) => part !== undefined).join(":")}: ${message}`;
}

/** The user's input cannot be right. Carries every problem that was found. */
export class InputError extends Error {
  override name = "InputError";
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(describeProblem).join("\n"));
    this.problems = problems;
  }
}

export function refusal(message: string, place?: Place): InputError {
  return new InputError([{ place, message }]);
}

/** Runs `work`; if it refuses its input, adds the problems to `problems` instead of throwing. */
export function gather<T>(problems: Problem[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) problems.push(problem);
    return undefined;
  }
}

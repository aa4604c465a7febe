/** The check of a library function's options. One that it does not have is refused: misspelt, it would do nothing. */
import { printable } from "../scenario/parse/tree.js";
import { hint, InputError, type Problem, quoted, refusal } from "../schema/messages.js";
import { OPTIONS, type Option } from "./options.js";

const DECLARED: Partial<Record<string, Option>> = OPTIONS;

/** The compiler accepts an interface as this only if all its keys are among the `Names`. */
export type Listed<Names, Options> = Options & Record<Exclude<keyof Options, Names>, never>;

function isMap(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What is wrong with the shape of a toggle, a list or a map. Any other value is checked where it is read. */
function shapeProblems(option: string, value: unknown): Problem[] {
  const kind = DECLARED[option]?.kind;
  if (kind === "toggle" && typeof value !== "boolean") return [{ message: `\`${option}\` is true or false.` }];
  if (kind === "list" && [value].flat().some((each) => typeof each !== "string")) {
    const example = option === "only" ? '["party", "foes.ogre"]' : '["win_rate=70%..80%", "rounds=..24"]';
    return [{ message: `${option} is a text or a list of them, as in ${example}.` }];
  }
  if (kind !== "paths" || isMap(value)) return [];
  return [{ message: `${option} is a map of paths and values, as in { horde: ${option === "set" ? 8 : '"2..12"'} }.` }];
}

export function knownOptions<Name extends string, Options>(
  functionName: string,
  names: readonly Name[],
  options: Listed<NoInfer<Name>, Options>,
): Options {
  if (!isMap(options)) throw refusal(`${functionName} takes its options as an object.`);
  const problems = Object.entries(options).flatMap(([option, value]): Problem[] => {
    if (value === undefined) return [];
    if (names.includes(option as Name)) return shapeProblems(option, value);
    return [{ message: `${functionName} has no option ${quoted(printable(option))}. ${hint(option, names)}` }];
  });
  if (problems.length > 0) throw new InputError(problems);
  return options;
}

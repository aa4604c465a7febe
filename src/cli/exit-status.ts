import { ExecutorError } from "../run/executor.js";
import { InputError } from "../schema/messages.js";
import { Exit, Interrupted, inFlagTerms, printError, printJson, printProblems } from "./console.js";
import { runCommandLine } from "./usage.js";

/** Runs a command line to its end. Whatever goes wrong is printed, and never thrown. */
export async function exitStatusOf(args: readonly string[]): Promise<Exit> {
  try {
    return await runCommandLine(args);
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const problems = error instanceof InputError ? error.problems : [{ message }];
    if (error instanceof InputError || error instanceof ExecutorError || error instanceof Interrupted) {
      printProblems(problems);
    } else {
      printError("deadreckon has crashed. This is a bug in it, not in your scenario.");
      console.error(error);
    }
    if (args.includes("--json"))
      printJson({ errors: problems.map(inFlagTerms).map(({ place, message }) => ({ ...place, message })) });
    if (error instanceof InputError) return Exit.BadInput;
    return error instanceof Interrupted ? Exit.Interrupted : Exit.Crash;
  }
}

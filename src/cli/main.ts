#!/usr/bin/env node
import { describeProblem, InputError } from "../engine/problems.js";
import { ExecutorError } from "../run/executor.js";
import { Exit, Interrupted, printError, printJson, quietOnClosedPipe, withoutPasswords } from "./console.js";
import { runCommandLine } from "./usage.js";

const args = process.argv.slice(2);
quietOnClosedPipe();
try {
  process.exitCode = await runCommandLine(args);
} catch (error) {
  const problems =
    error instanceof InputError
      ? error.problems
      : [{ message: error instanceof Error ? error.message : String(error) }];
  if (error instanceof InputError || error instanceof ExecutorError || error instanceof Interrupted) {
    for (const problem of problems) printError(describeProblem(problem));
  } else {
    printError("deadreckon has crashed. This is a bug in it, not in your scenario.");
    console.error(error);
  }
  if (args.includes("--json"))
    printJson({
      errors: problems.map(({ place, message }: InputError["problems"][number]) => ({
        ...place,
        message: withoutPasswords(message),
      })),
    });
  if (error instanceof InputError) process.exitCode = Exit.BadInput;
  else process.exitCode = error instanceof Interrupted ? Exit.Interrupted : Exit.Crash;
}

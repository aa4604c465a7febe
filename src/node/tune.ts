/** `tune`, with its answer written into the scenario's file. */
import { loadScenario, type ScenarioInput } from "../scenario/load.js";
import { InputError } from "../schema/messages.js";
import { describeValues } from "../study/shared/candidate.js";
import type { Hosted } from "../study/shared/session.js";
import { AnswerWriter } from "../study/tune/answer-writer.js";
import { taskOf } from "../study/tune/targets.js";
import { tune } from "../study/tune/tune.js";
import { isHit, type TuneOptions, type Tuning } from "../study/tune/tuning.js";
import { baselineFileOf } from "./discover.js";
import { isThere } from "./files.js";
import { ScenarioFile } from "./scenario-file.js";

export async function tuneAndWrite(input: ScenarioInput, options: Hosted<TuneOptions>): Promise<Tuning> {
  if (!options.write) return tune(input, options);

  const scenario = loadScenario(input, options, options.host.files);
  const stored = new ScenarioFile(scenario);
  const writer = new AnswerWriter(scenario, stored.file, stored.files, taskOf(scenario, options));
  writer.refuseUnwritable();
  const result = await tune(scenario, { ...options, set: undefined, variant: undefined });
  options.signal?.throwIfAborted();

  const hits = result.answers.filter(isHit);
  const variants = hits.flatMap((answer) => writer.variantOf(answer) ?? []);
  try {
    const changed = hits.length > 0 && stored.write(writer.textWith(hits));
    return { ...result, written: { changed, variants, hasBaseline: isThere(baselineFileOf(stored.file)) } };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const found = hits.map((answer) => describeValues({ ...answer.for, ...answer.values })).join("; ");
    throw new InputError([...error.problems, { message: `Nothing was written. The tuning found ${found}.` }]);
  }
}

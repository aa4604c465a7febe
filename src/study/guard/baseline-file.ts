/** The baseline format. Users keep these files, so a change to it needs a new version and a migration here. */
import { z } from "zod";
import { printable } from "../../scenario/parse/tree.js";
import { InputError, LIMITS, refusal } from "../../schema/messages.js";

export const FORMAT_VERSION = 2;

const text = z.string().transform(printable);
const size = z.number().nonnegative().max(Number.MAX_SAFE_INTEGER);
/** A measure may be below 0. */
const level = z.number().min(-LIMITS.amount).max(Number.MAX_SAFE_INTEGER);

/** By path and then figure: the mean and the standard deviation, per run. */
const partsSchema = z.record(text, z.record(text, z.tuple([size, size])));

const snapshotSchema = z.object({
  runs: z.int().positive(),
  metrics: z
    .record(text, z.object({ mean: level, sd: size }))
    .refine((metrics) => metrics.win_rate !== undefined, "win_rate is missing"),
  /** Members, allies and vehicles. Format 1 has none, and differs in nothing else. */
  members: partsSchema.optional(),
  /** A figure that was always 0 is left out, which keeps a long chain small. */
  steps: partsSchema,
  /** For a variant, only those that differ from the base's; null for one that it lacks. */
  inputs: z.record(text, text.nullable()),
});

const baselineSchema = snapshotSchema.extend({
  formatVersion: z.literal([1, FORMAT_VERSION]),
  simulator: text,
  seed: text,
  variants: z.array(snapshotSchema.extend({ name: text })),
});

/** One scenario's or variant's results, and the inputs behind them. */
export type BaselineSnapshot = z.infer<typeof snapshotSchema>;
export type Baseline = z.infer<typeof baselineSchema>;

/** A baseline of ours that cannot be read, and so may be written over. */
export class DamagedBaseline extends InputError {
  constructor(why: string, file: string) {
    const message = `the baseline is damaged: ${why}. Restore it, or write it anew with deadreckon baseline.`;
    super([{ place: { file }, message }]);
  }
}

/** What gives away a baseline of ours, even one that is cut short or in conflict. */
const OUR_MARKS = /"simulator"\s*:\s*"deadreckon|"win_rate"\s*:\s*\{\s*"mean"\s*:[^{}]*"sd"\s*:/;
const OUR_OPENING = '{"formatVersion":0,"simulator":"deadreckon';

/** A file that holds nothing counts as ours, since nothing is lost with it. */
function isOurs(written: string): boolean {
  const bare = written.replace(/[\s\0]/g, "");
  const isCutShort = OUR_OPENING.startsWith(bare.replace(/\d+/, "0"));
  return OUR_MARKS.test(written) || isCutShort || bare === "null" || bare === "{}";
}

export function parseBaseline(written: string, file: string): Baseline {
  const damaged = (why: string): Error => {
    if (!isOurs(written))
      return refusal("this file is no baseline, but lies where the scenario's baseline belongs. Move it.", { file });
    return new DamagedBaseline(why, file);
  };
  let json: unknown;
  try {
    json = JSON.parse(written);
  } catch {
    throw damaged(/^<{7}/m.test(written) ? "it holds a merge conflict" : "it is not JSON");
  }
  const version = z.object({ formatVersion: z.number() }).safeParse(json).data?.formatVersion ?? 0;
  if (version > FORMAT_VERSION) {
    const message = `the baseline has format version ${version}, newer than the ${FORMAT_VERSION} that this deadreckon reads. Upgrade deadreckon.`;
    throw refusal(message, { file });
  }
  const { data, error } = baselineSchema.safeParse(json);
  if (data !== undefined) return data;
  throw damaged(printable(`${error.issues[0].path.join(".") || "its top level"}: ${error.issues[0].message}`));
}

/** JSON with one metric, member, step or input to a line, so that a diff shows what moved. */
export function printBaseline(baseline: Baseline): string {
  const print = (value: unknown, indent: string, entriesOnOneLine: boolean): string => {
    if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return JSON.stringify(value);
    const inner = `${indent}  `;
    if (Array.isArray(value))
      return `[\n${value.map((item) => inner + print(item, inner, false)).join(",\n")}\n${indent}]`;
    const lines = Object.entries(value).map(([key, item]) => {
      const printed = entriesOnOneLine ? JSON.stringify(item) : print(item, inner, !Array.isArray(item));
      return `${inner}${JSON.stringify(key)}: ${printed}`;
    });
    return `{\n${lines.join(",\n")}\n${indent}}`;
  };
  return `${print(baseline, "", false)}\n`;
}

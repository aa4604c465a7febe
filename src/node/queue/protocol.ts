/**
 * What clients and workers say to each other, all of it checked on arrival. Batches go through a BullMQ queue.
 * Results come back by publish and subscribe, so that Redis never stores one.
 */

import { z } from "zod";
import type { BatchResult } from "../../run/batch.js";
import type { Node } from "../../scenario/parse/tree.js";
import { parseAs } from "../../schema/json.js";
import { LIMITS } from "../../schema/messages.js";
import { STRIPES } from "../../stats/stripes.js";
import { VERSION } from "../version.js";

/** Each version has its own queue, so that one old worker in a fleet spoils no job. */
export const QUEUE = `deadreckon-${VERSION}`;

/** Where clients ask who is there. Channels are shared by all of a server's databases, and queues are not. */
export function rollCallChannel(db: number): string {
  return `deadreckon:roll-call:${db}`;
}

export const CLIENT_PREFIX = "deadreckon:client:";
export const clientChannel = z.string().regex(new RegExp(`^${CLIENT_PREFIX}[\\w-]{1,64}$`));

const place = z.object({
  file: z.string(),
  sheet: z.string().optional(),
  line: z.int().optional(),
  column: z.int().optional(),
  cell: z.string().optional(),
});
const node: z.ZodType<Node> = z.lazy(() =>
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("scalar"), text: z.string(), place, param: z.string().optional() }),
    z.object({ type: z.literal("list"), items: z.array(node), place }),
    z.object({ type: z.literal("map"), entries: z.array(z.object({ key: z.string(), place, value: node })), place }),
  ]),
);
const override = z.strictObject({ path: z.string(), value: node, place });
const runs = z.int().min(1).max(LIMITS.runs);
const exercise = z.strictObject({
  side: z.enum(["side", "foe"]),
  policy: z.string(),
  surveys: z.boolean().optional(),
  compares: z.boolean().optional(),
  reward: z
    .strictObject({
      metric: z.string(),
      worst: z.number(),
      best: z.number(),
      forDamage: z.number(),
      usualDamage: z.number(),
      forVariety: z.number(),
      forWaiting: z.number(),
      traceDecay: z.number(),
    })
    .optional(),
});

export const jobSchema = z.strictObject({
  version: z.literal(VERSION, `the worker is version ${VERSION}, and the job is of another`),
  replyTo: clientChannel,
  batch: z
    .strictObject({
      scenarios: z.array(z.string()).min(1),
      seed: z.string(),
      first: runs,
      count: runs,
      details: z.boolean().optional(),
      without: z.string().optional(),
      exercise: exercise.optional(),
      paired: z.string().optional(),
      pairedFigures: z.array(z.string()).optional(),
      where: z.string().optional(),
      nudges: z.enum(["alone", "sifted"]).optional(),
    })
    .superRefine(({ scenarios, nudges }, context) => {
      scenarios.forEach((wire, i) => {
        const isNudge = nudges !== undefined && i > 0 && parseAs(override, wire) !== undefined;
        if (!isNudge && parseAs(node, wire)?.type !== "map")
          context.addIssue({ code: "custom", path: ["scenarios", i], message: "this is not a scenario" });
      });
    }),
});
export type JobData = z.infer<typeof jobSchema>;

const decimal = z.string().regex(/^-?\d{1,60}$/);
const pool = z.object({ most: z.int(), sum: decimal, squares: decimal });
const histograms = z.array(z.array(z.tuple([z.int(), z.int().positive(), pool.optional()])));
const sightings = z.array(z.object({ key: z.int(), count: z.int(), firstRun: z.int() }));
const sums = z.array(z.tuple([z.int(), z.array(z.number())]));
const sumsByKey = z.record(z.string(), z.array(z.number()));
const experience = z.object({
  sums: sumsByKey,
  extents: z.record(z.string(), z.tuple([z.int(), z.int(), z.int()])),
  rivalries: z.record(z.string(), z.tuple([z.int(), z.int(), z.int(), z.int()])),
  damage: z.number(),
  work: z.number(),
});
const tallies = z.object({
  runs,
  slots: histograms,
  won: histograms,
  arrivals: histograms,
  tension: sums,
  arms: sums,
  statuses: sums,
  zones: sums,
  probes: sums,
  differences: histograms,
  deaths: sightings,
  allyDeaths: sightings,
  endings: sightings,
  lengths: sightings,
  used: sightings,
  matches: sightings,
  stripes: z.array(z.number()).length(STRIPES).optional(),
  experience: experience.optional(),
  refusal: z.string().optional(),
  inert: z.literal(true).optional(),
});
const result = z.union([
  z.object({ tallies: z.array(tallies), milliseconds: z.number(), building: z.number().optional() }),
  z.object({ problems: z.array(z.object({ place: place.optional(), message: z.string() })), scenario: z.int() }),
]);

export const replySchema = z.discriminatedUnion("type", [
  // Every version must keep this one as it is, or add optional keys, to be able to say that it is another.
  z.object({
    type: z.literal("present"),
    worker: z.string(),
    version: z.string(),
    threads: z.int().min(1).max(LIMITS.threads),
    /** All its threads are playing for other clients than the one that asked. */
    busy: z.boolean().optional(),
  }),
  z.object({ type: z.literal("result"), job: z.string(), result }),
  z.object({ type: z.literal("failure"), job: z.string(), message: z.string() }),
]);
export type Reply =
  Exclude<z.infer<typeof replySchema>, { type: "result" }> | { type: "result"; job: string; result: BatchResult };

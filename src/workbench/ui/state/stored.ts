/** What the page stores, and what a link carries. A change of either raises `FORMAT`, and migrates the old one here. */
import * as z from "zod/mini";
import type { Work } from "../../project.js";

export const FORMAT = 1;

const file = z.union([
  z.object({
    name: z.string(),
    text: z.string(),
    unread: z.optional(z.array(z.string().check(z.regex(/^[ -\xff]*$/)))),
  }),
  z.object({ name: z.string(), base64: z.base64() }),
]);
const project = z
  .object({ main: z.string(), files: z.array(file) })
  .check(z.refine(({ main, files }) => files.some((each) => each.name === main && "text" in each)));
const variant = z.optional(z.string());

const work: z.ZodMiniType<Work> = z.object({
  project,
  variant,
  metric: z.string(),
  knobs: z.array(z.string()),
  pinned: z.optional(z.object({ project, variant })),
});

export const linked = z.object({ format: z.literal(FORMAT), work });

export const draft = z.extend(linked, {
  title: z.string(),
  /** Whether the work differs from what was opened. An unedited draft holds nothing new, and so may be deleted. */
  isEdited: z.boolean(),
  /** When it was written, in milliseconds. No two writes of one draft have the same. */
  writtenAt: z.number(),
});
export type Draft = z.infer<typeof draft>;

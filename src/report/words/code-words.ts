import { describeValues } from "../../study/shared/grid.js";
import type { Words } from "./words.js";

/** How advice speaks of paths and values. */
export type Naming = Pick<Words, "path" | "values">;

/** For a CSV file, which programs read. */
export const CODE_WORDS: Naming = { path: (name) => ({ name }), values: describeValues };

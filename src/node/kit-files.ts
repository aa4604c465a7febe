/** The files of kits, in the installed package. */
import { readFileSync } from "node:fs";
import type { Kit } from "../scenario/compose/kits.js";

function shipped(file: string): string {
  return readFileSync(new URL(`../../${file}`, import.meta.url), "utf8");
}

/** A small scenario that includes the kit. */
export function starterOf({ name }: Kit): string {
  return shipped(`kits/starters/${name}.yaml`);
}

/** What the page holds of itself: the examples, its scenario, and the scripts that it runs later or copies. */
import { fromBase64 } from "@exodus/bytes/base64.js";
import { PARTS, type Parts } from "../page.js";
import type { Example, Work } from "../project.js";

export function partOf(id: keyof Parts | "work"): string {
  return document.getElementById(id)?.textContent ?? "";
}

export function ownParts(): Parts {
  return Object.fromEntries(PARTS.map((id) => [id, partOf(id)])) as Parts;
}

export const {
  version: VERSION,
  examples: EXAMPLES,
  games: GAMES,
}: { version: string; examples: Example[]; games: Omit<Example, "game">[] } = JSON.parse(partOf("examples"));
export const OWN_WORK: Work | null = JSON.parse(partOf("work"));

/** The two large scripts, which the page holds compressed. They are empty until `unpackScripts` is done. */
export const scripts = { worker: "", renderer: "" };

/** Each is in base 64 on the last line of its part, below the licences of the code in it. */
export async function unpackScripts(): Promise<void> {
  for (const id of ["worker", "renderer"] as const) {
    const part = partOf(id);
    const packed = new Blob([fromBase64(part.slice(part.lastIndexOf("\n") + 1))]).stream();
    scripts[id] = await new Response(packed.pipeThrough(new DecompressionStream("deflate"))).text();
  }
}

declare const deadreckonRenderer: typeof import("../renderer.js");
let isLoaded = false;

/** Vega takes a while to load, so it waits until a chart is wanted. */
export function renderer(): typeof deadreckonRenderer {
  if (!isLoaded)
    document.head.appendChild(Object.assign(document.createElement("script"), { text: scripts.renderer })).remove();
  isLoaded = true;
  return deadreckonRenderer;
}

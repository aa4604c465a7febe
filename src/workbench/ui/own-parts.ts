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

/** One of the large scripts. Each is compressed, in base 64 on the last line of its part, below its licences. */
export function unpacked(id: "worker" | "player" | "renderer"): Promise<Blob> {
  const part = partOf(id);
  const packed = new Blob([fromBase64(part.slice(part.lastIndexOf("\n") + 1))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).blob();
}

declare const deadreckonRenderer: typeof import("../renderer.js");
let loading: Promise<typeof deadreckonRenderer & { script: string }> | undefined;

/** Vega takes a while to unpack and load, so it waits until a chart is wanted. */
export function renderer(): NonNullable<typeof loading> {
  loading ??= unpacked("renderer").then(async (blob) => {
    const script = await blob.text();
    document.head.appendChild(Object.assign(document.createElement("script"), { text: script })).remove();
    return { ...deadreckonRenderer, script };
  });
  return loading;
}

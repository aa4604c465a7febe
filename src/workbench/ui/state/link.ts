/** A link that carries a scenario in its fragment, which a browser sends to no server. */
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { parseAs } from "../../../schema/json.js";
import type { Work } from "../../project.js";
import { FORMAT, linked } from "./stored.js";

const PREFIX = "#scenario=";
/** A few kilobytes can unpack to gigabytes. */
const MOST_BYTES = 8_000_000;

export async function fragmentOf(work: Work): Promise<string> {
  const packed = new Blob([JSON.stringify({ format: FORMAT, work })])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  return PREFIX + toBase64url(new Uint8Array(await new Response(packed).arrayBuffer()));
}

export function carriesWork(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

/** The work in a link's fragment. If there is none, it throws an error whose message is fit to show. */
export async function workIn(fragment: string): Promise<Work> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      if (size > MOST_BYTES) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
  const unpack = async (): Promise<string> => {
    const packed = new Blob([fromBase64url(fragment.slice(PREFIX.length))]).stream();
    return new Response(packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).text();
  };
  const text = await unpack().catch(() => "");
  const work = parseAs(linked, text)?.work;
  if (work !== undefined) return work;
  if (size > MOST_BYTES) throw new Error(`this link holds more than the limit of ${MOST_BYTES / 1e6} MB.`);
  throw new Error(
    Number(/^\{"format":(\d+)/.exec(text)?.[1]) > FORMAT
      ? "this link is from a newer workbench. Open it in that one."
      : "this link is damaged. It may have been cut short on its way: ask for the file, or for a copy of the page.",
  );
}

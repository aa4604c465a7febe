/** The one state of the page. Its views read its signals, and so are drawn anew when those change. */

import { extensionsFor } from "./editing.js";
import { partOf, scripts } from "./own-parts.js";
import { Bench } from "./state/bench.js";
import { Drafts } from "./state/drafts.js";
import { Engine } from "./state/engine.js";

/** An FNV-1a hash of the page's scenario. A page written anew for a changed file so opens on that file, not on a draft. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export const bench = new Bench(
  (tell) => new Engine(() => scripts.worker, tell),
  new Drafts(window, fingerprint(partOf("work"))),
  extensionsFor,
);

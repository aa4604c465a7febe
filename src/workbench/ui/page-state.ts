/** The one state of the page. Its views read its signals, and so are drawn anew when those change. */

import { fingerprint } from "../project.js";
import { partOf, unpacked } from "./own-parts.js";
import { Bench } from "./state/bench.js";
import { Drafts } from "./state/drafts.js";
import { Engine } from "./state/engine.js";

const addressOf = (id: "worker" | "player") => unpacked(id).then(URL.createObjectURL);

export const bench = new Bench(
  (tell) => new Engine(Promise.all([addressOf("worker"), addressOf("player")]), tell),
  // The page is known by its scenario, so one that is written anew for a changed file opens on that file, not on a draft.
  new Drafts(window, fingerprint(partOf("work")).toString(36)),
);

/** Writes `signal`, which runs one of the scenario's own events at once. */
import type { CreatureCode } from "../../engine/emit/creature-code.js";
import { known } from "../analyse/situation.js";
import * as story from "../play/story.js";
import type { ResolvedEffect, ResolvedVerb } from "../resolve/form.js";
import { sourceOf } from "./damage.js";
import type { Site } from "./site.js";
import { variableOf } from "./terms.js";

/** The listeners find each carried name in a cell. A signal inside another puts back what was there. */
export function writeSignal(site: Site, effect: ResolvedEffect, verb: ResolvedVerb & { type: "signal" }): void {
  const { code, fight, facts, cells, host, holder, target } = site;
  const { name, carries } = known(verb.event);
  const heard = facts.heard.get(name);
  if (heard === undefined) return;
  if (target.presence === "somebody" && target.side !== "either" && !heard.includes(target.side)) return;
  const carried = carries.map((each, i) => {
    const cell = fight.cell(cells.carried.get(each.name) as number);
    return { cell, outer: code.value("outer", cell), own: variableOf(site, known(verb.from[i])) };
  });
  const run = (subject: CreatureCode, kind: (typeof heard)[number]): void => {
    if (!heard.includes(kind)) return;
    fight.tell(story.signalled, () => [subject, name]);
    site.answer(name, { holder: subject, target: holder, source: sourceOf(site, effect) });
  };
  for (const { cell, own } of carried) code.set(cell, own);
  code.send(host, "beginSignal", name, site.usage);
  code.if(
    target.exists,
    () => target.with({ presence: "somebody" }).bySide(run),
    () => (holder.presence === "nobody" ? run(holder, "scene") : holder.bySide(run)),
  );
  code.send(host, "endSignal");
  for (const { cell, outer, own } of carried) {
    const answered = code.value("answered", cell);
    code.set(cell, outer);
    code.set(own, answered);
  }
}

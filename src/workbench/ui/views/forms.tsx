/** The Build tab: the party, the scenes, the foes and the rules, as cards. */
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Forms } from "../../backend/forms.js";
import { bench } from "../page-state.js";
import { CardListView, Cards } from "./cards.js";
import { LabelledControls } from "./fields.js";
import { Problems } from "./notice.js";
import { useAsked } from "./parts.js";

export function FormsPanel(): VNode {
  const outline = bench.answers.outline.value;
  const asked = useAsked(() => outline && bench.engine.call("forms", bench.snapshot), [outline]);
  const last = useRef<Forms>(undefined);
  if (asked?.value) last.current = asked.value;
  // The last forms stay while the text has errors. They go if the scenario is valid but too large for forms.
  else if (asked !== undefined && bench.isCurrent(outline)) last.current = undefined;
  const forms = last.current;
  if (forms === undefined && asked?.problems) return <Problems problems={asked.problems} />;
  if (forms === undefined)
    return <p class="soft">{bench.problems.value.length > 0 ? "Mend the text first." : "Reading the scenario…"}</p>;
  const apart = { noun: "card", controls: [] };
  return (
    <fieldset class="build" disabled={bench.problems.value.length > 0} aria-label="The encounter">
      <div class="fields wide">
        <LabelledControls controls={forms.head} />
      </div>
      <h2>The party</h2>
      <CardListView list={forms.party} what="the party" />
      <h2>The scenes</h2>
      <CardListView list={forms.chain} what="the scenes" />
      <h2>The foes</h2>
      <p class="soft">A foe is added in the scene where it is met.</p>
      <Cards list={{ ...apart, code: "foes", name: "foes", cards: forms.foes }} />
      <h2>House rules</h2>
      <CardListView list={forms.houseRules} what="the house rules" />
      <Cards list={{ ...apart, code: "", name: "settings", cards: forms.settings }} />
    </fieldset>
  );
}

import type { ChangedInput, RuleInWords } from "../../engine/compile/rule-compiler.js";
import { inARow } from "../../engine/script/facts.js";
import { grouped } from "../../schema/messages.js";
import type { ResolvedAbility } from "../resolve/form.js";
import { allInOrder, isEverHeld } from "../resolve/holdings.js";
import { BlockLines } from "./block-lines.js";
import { measuresInWords } from "./measures.js";
import { sentenceOf } from "./outline.js";
import { cardsInWords, HANDED_TO, type ScenarioRules, sayAbility, sayStep } from "./rules.js";
import { statsInWords } from "./stats.js";
import { sayTerm } from "./terms.js";

const MOST_HOLDERS = 8;

export function rulesInWords(brought: ScenarioRules, changes: readonly ChangedInput[]): RuleInWords[] {
  const { rules, runtime, reach, entries, sources } = brought;
  const side = [...entries.values()].filter(({ members }) => members.length > 0);
  const steps = rules.standalone.filter((rule) => rule.type === "step");
  return [
    ...statsInWords([...(runtime.spec.stats?.keys() ?? [])], [...side, ...reach.foes], brought),
    ...abilitiesInWords(brought, changes),
    ...sources.flatMap(({ source: { name }, spec: { when }, owner, isMet }): RuleInWords | [] => {
      if (when === undefined) return [];
      const said = sentenceOf(`its carrier chooses it only while ${sayTerm(rules.termOf(when))}`);
      return { kind: "weapon", name, of: isMet() ? owner : `${owner}, in no run`, ...said };
    }),
    ...rules.decks.flatMap((deck) => cardsInWords(deck, runtime)),
    ...steps.map(({ usage: { name }, effects }): RuleInWords => {
      const said = sayStep("as the step begins", effects, runtime);
      return { kind: "step", name, of: HANDED_TO.scene, ...said };
    }),
    ...measuresInWords(rules, runtime),
  ];
}

function abilitiesInWords(brought: ScenarioRules, changes: readonly ChangedInput[]): RuleInWords[] {
  const { repertoires } = brought.rules;
  const lines = new BlockLines(brought, changes);
  const whoHolds = holdersIn(brought);
  return allInOrder(repertoires).map((ability) => {
    const { usage, isHidden } = ability;
    const authored = ability.effects[0].source?.text && lines.of(ability);
    return {
      kind: "ability",
      name: usage.name,
      of: whoHolds(ability),
      ...sayAbility(ability, brought),
      ...(usage.label !== usage.name && { label: usage.label }),
      ...(authored && { authored }),
      ...(isHidden && { isHidden }),
    };
  });
}

function holdersIn({ rules: { repertoires }, runtime }: ScenarioRules): (ability: ResolvedAbility) => string {
  const ofFights = new Set(repertoires.ofFights.flat());
  // A foe holds its base's too.
  const foes = new Map<ResolvedAbility, string[]>();
  for (const { mayAppear, kind, breed } of runtime.field.packs) {
    for (const ability of mayAppear ? repertoires.ofKinds[kind] : []) {
      if (!foes.has(ability)) foes.set(ability, []);
      foes.get(ability)?.push(breed.name);
    }
  }
  return (ability) => {
    const { for: whom = "scene", owner } = ability;
    if (owner === "") return HANDED_TO[whom];
    if (ofFights.has(ability)) return `${HANDED_TO[whom]}, in ${owner}`;
    if (!isEverHeld(ability)) return `${owner}, in no run`;
    const names = foes.get(ability) ?? [owner];
    const more = names.length - MOST_HOLDERS;
    return inARow(more > 0 ? [...names.slice(0, MOST_HOLDERS), `${grouped(more)} more`] : names);
  };
}

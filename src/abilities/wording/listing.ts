import type { ChangedInput, RuleInWords } from "../../engine/compile/rule-compiler.js";
import { howMany, inARow, present } from "../../engine/script/facts.js";
import { grouped, isInKit, type Place } from "../../schema/messages.js";
import { needsMap, withInner } from "../analyse/reach.js";
import type { EffectSource, ResolvedAbility } from "../resolve/form.js";
import { allInOrder, isEverHeld } from "../resolve/holdings.js";
import { BlockLines } from "./block-lines.js";
import { measuresInWords } from "./measures.js";
import { sentenceOf } from "./outline.js";
import { cardsInWords, HANDED_TO, sayAbility, sayStep, tacticsInWords, withTactics } from "./rules.js";
import type { ScenarioRules } from "./scenario-rules.js";
import { budgetInWords, statsInWords } from "./stats.js";
import { naturesIn, sayInnate, sayLasting, sayTraits, sayValues, sentences } from "./statuses.js";
import { sayTerm } from "./terms.js";

const MOST_HOLDERS = 8;

export function rulesInWords(brought: ScenarioRules, changes: readonly ChangedInput[]): RuleInWords[] {
  const { rules, runtime, reach, entries, sources } = brought;
  const side = [...entries.values()].filter(({ members }) => members.length > 0);
  const lines = new BlockLines(brought, changes);
  const steps = rules.standalone.filter((rule) => rule.type === "step");
  const { stats } = rules;
  const hasOwnSpeed = brought.facts.hasMap && stats.speed >= stats.declared && stats.indexOf("speed") === stats.speed;
  return [
    ...statsInWords(
      [...(runtime.spec.stats?.keys() ?? []), ...(hasOwnSpeed ? ["speed"] : [])],
      [...side, ...reach.foes],
      brought,
    ),
    ...budgetInWords([...side, ...reach.foes], brought),
    ...statusesInWords(brought, lines),
    ...innateInWords(brought),
    ...rules.events.map(({ name, carries }): RuleInWords => {
      const carried = carries.length === 0 ? "nothing" : inARow(carries.map((each) => each.name));
      return { kind: "event", name, of: "the scenario", ...sentenceOf(`carries ${carried}`) };
    }),
    ...abilitiesInWords(brought, lines),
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

/** Their abilities are listed with all the others. */
function statusesInWords(brought: ScenarioRules, lines: BlockLines): RuleInWords[] {
  const { rules, reach } = brought;
  return rules.statuses.map((status) => {
    const { name, spec, text } = status;
    const count = spec.abilities?.length ?? 0;
    const clauses = present([
      ...sayTraits(status, brought),
      count > 0 && `it has ${howMany(count, "ability", "abilities")}, below`,
      ...sayValues(status, reach),
      ...sayLasting(status, reach),
      spec.tags !== undefined && spec.tags.length > 0 && `counts as ${inARow(spec.tags)}`,
    ]);
    return {
      kind: "status",
      name,
      of: isEverHeld(status) ? "its bearer" : "nobody, in any run",
      text: sentences(clauses) || "No effect of its own.",
      parts: [],
      ...(text && { authored: lines.ofStatus(status) }),
    };
  });
}

function innateInWords(brought: ScenarioRules): RuleInWords[] {
  return naturesIn(brought).flatMap(({ name, innate }): RuleInWords | [] => {
    const text = sentences(sayInnate(innate));
    return text === "" ? [] : { kind: "nature", name, of: name, text, parts: [] };
  });
}

function abilitiesInWords(brought: ScenarioRules, lines: BlockLines): RuleInWords[] {
  const { repertoires } = brought.rules;
  const whoHolds = holdersIn(brought);
  const mayBeUsed = (ability: ResolvedAbility): boolean => !needsMap(ability, brought.facts);
  return allInOrder(repertoires)
    .filter(mayBeUsed)
    .map((ability) => {
      const { usage, isHidden } = ability;
      const authored = ability.effects[0].source?.text && lines.of(ability);
      // What a kit has a text for is said in that, and not written out.
      const isOfKit = withInner(ability.effects).some(({ source }) => isInKit(placeOfText(source, brought)));
      const said = isOfKit ? lines.of(ability) : sayAbility(ability, brought);
      return {
        kind: "ability",
        name: usage.name,
        of: whoHolds(ability),
        ...withTactics(said, tacticsInWords(ability, brought)),
        ...(usage.label !== usage.name && { label: usage.label }),
        ...(authored && { authored }),
        ...(isHidden && { isHidden }),
      };
    });
}

function placeOfText(source: EffectSource | undefined, { checks }: ScenarioRules): Place | undefined {
  const spec = source?.written.writtenIn.text;
  return spec && checks.placeOf(spec, "text");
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
    if (ability.status !== undefined && isEverHeld(ability)) return `a bearer of ${owner}`;
    if (owner === "") return HANDED_TO[whom];
    if (ofFights.has(ability)) return `${HANDED_TO[whom]}, in ${owner}`;
    if (!isEverHeld(ability)) return `${owner}, in no run`;
    const names = foes.get(ability) ?? [owner];
    const more = names.length - MOST_HOLDERS;
    return inARow(more > 0 ? [...names.slice(0, MOST_HOLDERS), `${grouped(more)} more`] : names);
  };
}

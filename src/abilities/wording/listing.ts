import type { RuleInWords } from "../../engine/compile/rule-compiler.js";
import type { Runtime } from "../../engine/play/runtime.js";
import { counted, inARow, present } from "../../engine/script/facts.js";
import { isCondition } from "../../schema/expression.js";
import { andList, isInKit } from "../../schema/messages.js";
import { needsMap, type ScenarioRules } from "../analyse/reach.js";
import type { ResolvedAbility, ResolvedEffect, ResolvedRules } from "../resolve/form.js";
import { allInOrder, isEverHeld } from "../resolve/holdings.js";
import { ownersMet, withInner } from "../resolve/queries.js";
import { BlockLines } from "./block-lines.js";
import { sentenceOf } from "./outline.js";
import { cardsInWords, HANDED_TO, sayAbility, sayStep, tacticsInWords, withTactics } from "./rules.js";
import { budgetInWords, statsInWords } from "./stats.js";
import { sayInnate, sayLasting, sayTraits, sayValues, sentences } from "./statuses.js";
import { sayTerm } from "./terms.js";

const MOST_HOLDERS = 8;

export function rulesInWords(brought: ScenarioRules): RuleInWords[] {
  const { rules, runtime } = brought;
  const lines = new BlockLines(brought);
  const steps = rules.standalone.filter((rule) => rule.type === "step");
  return [
    ...statsInWords(brought),
    ...budgetInWords(brought),
    ...statusesInWords(brought, lines),
    ...ownersMet(rules).flatMap((owner): RuleInWords | [] => {
      const text = sentences(sayInnate(owner));
      return text === "" ? [] : { kind: "nature", name: owner.name, of: owner.name, text, parts: [] };
    }),
    ...rules.events.map(({ name, carries }): RuleInWords => {
      const carried = carries.length === 0 ? "nothing" : inARow(carries.map((each) => each.name));
      return { kind: "event", name, of: "the scenario", ...sentenceOf(`carries ${carried}`) };
    }),
    ...abilitiesInWords(brought, lines),
    ...rules.sources.flatMap(({ source: { name }, spec: { when }, owner, isMet }): RuleInWords | [] => {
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
      count > 0 && `it has ${counted(count, "ability")}, below`,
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

function abilitiesInWords(brought: ScenarioRules, lines: BlockLines): RuleInWords[] {
  const { rules, facts } = brought;
  const ofFights = new Set(rules.repertoires.ofFights.flat());
  const isOfKit = ({ source }: ResolvedEffect): boolean =>
    source?.text !== undefined && isInKit(source.written.placeOf("text"));
  return allInOrder(rules.repertoires).flatMap((ability): RuleInWords | [] => {
    if (needsMap(ability, rules, facts)) return [];
    const { usage, isHidden } = ability;
    const authored = ability.effects[0].source?.text && lines.of(ability);
    // What a kit has a text for is said in that, and not written out.
    const said = withInner(ability.effects).some(isOfKit) ? lines.of(ability) : sayAbility(ability, brought);
    return {
      kind: "ability",
      name: usage.name,
      of: whoHolds(ability, ofFights.has(ability)),
      ...withTactics(said, tacticsInWords(ability, brought)),
      ...(usage.label !== usage.name && { label: usage.label }),
      ...(authored && { authored }),
      ...(isHidden && { isHidden }),
    };
  });
}

function whoHolds(ability: ResolvedAbility, isOfFight: boolean): string {
  const { written, owner, heirs } = ability;
  const whom = HANDED_TO[written.for ?? "scene"];
  if (ability.status !== undefined && isEverHeld(ability)) return `a bearer of ${owner}`;
  if (owner === "") return whom;
  if (isOfFight) return `${whom}, in ${owner}`;
  if (!isEverHeld(ability)) return `${owner}, in no run`;
  const names = heirs.filter((kind) => kind.isMet()).map(({ name }) => name);
  return andList(names, MOST_HOLDERS) || owner;
}

function measuresInWords({ standalone }: ResolvedRules, { spec, layout }: Runtime): RuleInWords[] {
  return standalone.flatMap((rule): RuleInWords | [] => {
    if (rule.type !== "formula" || rule.measure === undefined) return [];
    const { measure: name, value } = rule;
    const when = layout.gauges.includes(name) ? "as a run ends, and on arriving at each scene" : "as a run ends";
    const what = isCondition(value.term) ? `whether ${sayTerm(value)}` : sayTerm(value);
    const better = spec.measures?.get(name)?.better;
    const text = `${what}, taken ${when}${better === undefined ? "" : `; ${better} is better for the party`}.`;
    return { kind: "measure", name, of: "the run", text, parts: [] };
  });
}

import type {
  ChangedInput,
  RuleCompiler as Contract,
  FormulaUse,
  GearSpec,
  Mobilities,
  Phrasebook,
  Powers,
  RuleInWords,
} from "../engine/compile/rule-compiler.js";
import type { AbilityEmitter, FightEmitter } from "../engine/emit/fight-emitter.js";
import type { Creature } from "../engine/play/creature.js";
import type { CreatureFormula, Gear, HarmSource } from "../engine/play/gear.js";
import type { AbilityRuntime, Runtime } from "../engine/play/runtime.js";
import type { CreatureSpec, MemberSpec } from "../engine/scenario-fields.js";
import type { System } from "../engine/system.js";
import type { Checks } from "../schema/checks.js";
import type { AbilitySpec, EffectSpec } from "../schema/effects.js";
import type { Expression, Formula } from "../schema/expression.js";
import type { MovementSpec } from "../schema/maps.js";
import { foldName, grouped, LIMITS, type Place, refusal } from "../schema/messages.js";
import { mobilitiesIn } from "./analyse/mobility.js";
import { warnOfShadowedActions } from "./analyse/never-runs.js";
import { reportUnpayable } from "./analyse/prices.js";
import { powersOf, Reach } from "./analyse/reach.js";
import { analyseRules } from "./analyse/rules.js";
import { reportUnused, warnOfUnplayedStats } from "./analyse/unused.js";
import { RuleAnalysis } from "./analyse/visit.js";
import { RuleEmitter } from "./emit/rules.js";
import { type LinkedRules, linkRules } from "./link.js";
import { AbilityUsage } from "./play/usage.js";
import type { FoeKind, PartyEntry } from "./resolve/form.js";
import { Holdings } from "./resolve/holdings.js";
import { Library } from "./resolve/library.js";
import { emptySlot, type RuleRequest, resolveRules, type WrittenCreature } from "./resolve/rules.js";
import { type SheetSpec, StatTable } from "./resolve/stat-table.js";
import { rulesInWords } from "./wording/listing.js";
import { phrasebookOf } from "./wording/phrasebook.js";
import type { ScenarioRules, WrittenSource } from "./wording/scenario-rules.js";
import { CANDIDATE, sayTerm, sayValue } from "./wording/terms.js";

function hasInnate({ statuses, resists, vulnerable, immune }: CreatureSpec): boolean {
  return (statuses ?? resists ?? vulnerable ?? immune) !== undefined;
}

/** Gathers a scenario's expressions and abilities as its plan is built, and then has them resolved, analysed and emitted. */
export class AbilityCompiler implements Contract {
  private readonly library: Library;
  private readonly holdings: Holdings;
  private readonly stats: StatTable;
  /** What was made from each entry of the party or of allies. */
  private readonly entries = new Map<MemberSpec, PartyEntry>();
  /** By the number of their repertoire. */
  private readonly members: WrittenCreature[] = [{ line: [], isMet: () => true }];
  private readonly sources: WrittenSource[] = [];
  private readonly zoneStatuses: { name: string; place: Place }[] = [];
  private readonly requests: RuleRequest[] = [];
  /** Whether the scenario has any rules of its own, and not only expressions. */
  private bringsRules: boolean;
  /** Set by `link`. */
  private linked!: LinkedRules;

  constructor(
    private readonly system: System,
    private readonly runtime: Runtime,
    private readonly checks: Checks,
  ) {
    const { abilities, stats, decks, statuses, events, rules } = runtime.spec;
    this.library = new Library(abilities ?? new Map(), [...(events?.keys() ?? [])], checks);
    this.holdings = new Holdings(this.library, system.lacks, checks);
    this.stats = new StatTable(runtime.spec, system.speedReading, checks);
    this.bringsRules = (abilities ?? stats ?? decks ?? statuses ?? events ?? rules.turn) !== undefined;
    this.holdings.addShared(abilities?.values() ?? []);
  }

  formula(expression: Expression, inFight: boolean): Formula {
    const slot = emptySlot();
    this.requests.push({ type: "formula", setting: inFight ? "fight" : "run", expression, slot });
    return () => slot.of(null as never);
  }

  creatureFormula(expression: Expression, use: FormulaUse): CreatureFormula {
    const slot = emptySlot();
    this.requests.push({ type: "formula", setting: "creature", expression, use, slot });
    return slot;
  }

  measure(name: string, expression: Expression): Formula {
    const slot = emptySlot();
    this.requests.push({ type: "formula", setting: "measure", expression, measure: name, slot });
    return () => slot.of(null as never);
  }

  quarry(movement: MovementSpec, ofFoes: boolean): CreatureFormula {
    const slot = emptySlot();
    const use = { purpose: "where to go", gives: "number", ofFoes } as const;
    this.requests.push({ type: "formula", setting: "creature", movement, use, slot });
    return slot;
  }

  zoneStatus(name: string, place: Place): number {
    const known = this.zoneStatuses.findIndex((each) => foldName(each.name) === foldName(name));
    return known < 0 ? this.zoneStatuses.push({ name, place }) : known + 1;
  }

  effects(specs: readonly EffectSpec[], step: string): Formula {
    const slot = emptySlot();
    const effects = specs.map((spec) => this.library.effectOf(spec));
    this.bringsRules = true;
    const usage = new AbilityUsage(step, this.checks.placeOf(specs));
    this.requests.push({ type: "step", written: specs, effects, usage, slot });
    return () => slot.of(null as never);
  }

  addFight(abilities: readonly AbilitySpec[], step: string): number {
    return this.holdings.addFight(abilities, step);
  }

  addMembers(spec: MemberSpec, members: readonly Creature[]): void {
    const { holdings, stats } = this;
    const sheet = stats.sheetOf(spec, stats.usual[0]);
    const { name, abilities = [] } = spec;
    const isMet = (): boolean => members.length > 0;
    const own = holdings.own(abilities, { owner: name, holders: ["side"], sheet, isMet });
    const repertoire = own.length === 0 && !hasInnate(spec) ? 0 : holdings.ofMembers.push(own) - 1;
    if (repertoire > 0) this.members.push({ line: [spec], isMet });
    for (const member of members) Object.assign(member.enlistment, { sheet: sheet.index, repertoire });
    this.entries.set(spec, { type: "entry", name, members, sheet });
  }

  addSource(source: HarmSource, kind: number, spec: GearSpec = {}, owner = ""): void {
    const { layout, field } = this.runtime;
    const isMet = (): boolean => layout.equipment.has(source as Gear) && (kind < 0 || field.packs[kind].mayAppear);
    this.sources.push({ source, kind, spec, owner, isMet });
    if (spec.abilities === undefined) return;
    const holders = [kind < 0 ? "side" : "foe"] as const;
    this.holdings.addGear(source as Gear, spec.abilities, { owner: `${source.name}, ${owner}`, holders, isMet });
  }

  link(): AbilityRuntime | null {
    const { system, runtime, checks, library, holdings, stats, requests } = this;
    const { spec } = runtime;
    const { directory } = runtime.side;
    const entries = spec.party.flatMap((member) => this.entries.get(member) ?? []);
    const kinds = this.addFoes();
    const foes = kinds.map(({ line, index }) => ({ line, isMet: () => runtime.field.packs[index].mayAppear }));
    const { members } = this;
    const bringsRules =
      this.bringsRules ||
      runtime.zones.isInPlay ||
      holdings.all.size > 0 ||
      stats.sheets.length > stats.usual.length ||
      [...members, ...foes].some(({ line }) => line.some(hasInnate));
    const gathered = { system, spec, directory, stats, entries, kinds, library, holdings, requests, bringsRules };
    const rules = resolveRules(
      { ...gathered, members, foes, zones: runtime.zones.names, zoneStatuses: this.zoneStatuses },
      checks,
    );
    const words = new Map(this.sources.map(({ source, spec: { tags = [] } }) => [source, [source.name, ...tags]]));
    const analysis = new RuleAnalysis(rules, system, checks, new Set([...words.values()].flat()));
    for (const { spec } of this.sources) for (const tag of spec.tags ?? []) analysis.tags.add(tag);
    const { facts } = analysis;
    analyseRules(analysis, runtime.zones.isInPlay);

    const side = [...this.entries.values()].filter(({ members }) => members.length > 0);
    this.linked = linkRules(rules, facts, runtime, checks.placeOf(spec, "stats"));
    if (analysis.asked.size > 0) for (const [source, own] of words) source.words = rules.tagsOf(own);
    for (const { source, spec } of this.sources)
      source.responses = this.linked.damageKinds.responsesTo(spec.tags ?? []);

    reportUnused(analysis, runtime, library);
    reportUnpayable(analysis, runtime);
    warnOfShadowedActions(analysis, runtime, side);
    if (facts.becomable.size > 0 && checks.problems.length === 0)
      warnOfUnplayedStats(analysis, new Reach(rules, facts));
    return bringsRules || facts.needsHost ? this.linked.host : null;
  }

  emitterFor(fight: FightEmitter): AbilityEmitter {
    return new RuleEmitter(fight, this.linked);
  }

  say(expression: Expression): string {
    return sayTerm(this.linked.rules.termOf(expression));
  }

  sayOfCandidate(expression: Expression): string {
    return sayValue(this.linked.rules.termOf(expression), CANDIDATE);
  }

  mobilities(): Mobilities {
    return mobilitiesIn(this.brought());
  }

  inWords(changes: readonly ChangedInput[]): RuleInWords[] {
    return rulesInWords(this.brought(), changes);
  }

  phrasebook(changes: readonly ChangedInput[]): Phrasebook {
    return phrasebookOf(this.brought(), changes);
  }

  powers(): Powers {
    return powersOf(this.brought().reach, this.linked.facts);
  }

  private brought(): ScenarioRules {
    const { system, runtime, checks, entries, sources } = this;
    const { rules, facts } = this.linked;
    return { system, runtime, checks, rules, facts, reach: new Reach(rules, facts), entries, sources };
  }

  /** Gives each kind of foe its base's stats and abilities, and then its own. */
  private addFoes(): FoeKind[] {
    const { holdings, stats, checks } = this;
    const { spec, field } = this.runtime;
    const bases = new Map(field.packs.map(({ breed }) => [breed.name, breed.base]));
    const sheets = new Map<string, SheetSpec>();
    let inherited = 0;
    return field.packs.map((pack) => {
      const { name } = pack.breed;
      const lineage = new Set([name]);
      for (const foe of lineage) lineage.add(bases.get(foe) ?? foe);
      const owners = [...lineage].reverse();
      const line = owners.map((owner) => spec.foes.get(owner) as CreatureSpec);
      let sheet = stats.usual[1];
      for (const [i, owner] of owners.entries()) {
        sheet = sheets.get(owner) ?? stats.sheetOf(line[i], sheet);
        sheets.set(owner, sheet);
      }
      const isMet = (): boolean => pack.mayAppear;
      const own = owners.flatMap((owner, i) =>
        holdings.own(line[i].abilities ?? [], { owner, holders: ["foe"], sheet: sheets.get(owner), isMet }),
      );
      inherited += own.length;
      if (inherited > LIMITS.statsTimesKinds)
        throw refusal(
          `with those of their bases, the foes have more than the limit of ${grouped(LIMITS.statsTimesKinds)} abilities.`,
          checks.placeOf(spec, "foes"),
        );
      holdings.ofKinds.push(own);
      return { type: "kind", index: pack.kind, name, sheet, line, isListed: pack.mayAppear };
    });
  }
}

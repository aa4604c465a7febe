/** Writes how a policy sees the table. A plan that has its policy already observes only the features that this reads. */
import type { Int, Operand } from "../../emit/code.js";
import { State } from "../play/creature.js";
import { FightCell, NOBODY, Offset } from "../play/fight-state.js";
import type { CreatureCode } from "./creature-code.js";
import { eachMember } from "./events.js";
import type { CreatureFeature, FightEmitter } from "./fight-emitter.js";

/** What lies past these is not seen, so that a choice takes no longer in a larger scenario. */
const MOST = { foes: 12, kinds: 24, members: 8, supplies: 24, ofCreature: 96 };

const FOLDS: Record<string, { start: number; step: "plus" | "atMost" | "atLeast" }> = {
  total: { start: 0, step: "plus" },
  lowest: { start: 1_000, step: "atMost" },
  highest: { start: -1_000, step: "atLeast" },
};

export class Observations {
  private readonly ofCreature: readonly CreatureFeature[];
  private readonly health: CreatureFeature;

  constructor(private readonly fight: FightEmitter) {
    const { code, runtime, abilities } = fight;
    const { hasHitPoints, hooks, readings } = runtime.system;
    this.health = {
      name: hasHitPoints ? "hit points" : "health",
      read: (who) =>
        hasHitPoints || who.side === "foe" ? who.cell(Offset.Vigour) : code.call(hooks.vigourOf, who.object),
    };
    const ofSystem = Object.entries(readings).flatMap(([name, { noun = name, changes, member, foe }]) => {
      const read = (who: CreatureCode): Operand<number> => {
        const reader = who.side === "foe" ? foe : member;
        return reader === undefined ? 0 : code.call(reader, who.object);
      };
      return changes ? [{ name: noun, read }] : [];
    });
    this.ofCreature = [
      this.health,
      { name: "fallen", read: (who: CreatureCode) => who.isIn(State.Fallen).asNumber() },
      { name: "infected", read: (who: CreatureCode) => who.isInfected.asNumber() },
      ...ofSystem,
      ...abilities.features(),
    ].slice(0, MOST.ofCreature);
    runtime.foeChoice.mayDiffer = ofSystem.length > 0 || abilities.features().some(({ isOfFoes }) => isOfFoes);
  }

  /** The table, and the one who chooses. */
  chooser(chooser: CreatureCode): void {
    const { code, runtime } = this.fight;
    const { ofChooser } = runtime.choices.features;
    this.table();
    chooser.bySide((who) => {
      for (const { name, read } of this.ofCreature) this.fight.observe(ofChooser, `own ${name}`, () => read(who));
    });
    if (!runtime.zones.isInPlay) return;
    this.fight.observe(ofChooser, "distance to an enemy", () => code.send(runtime.zones, "gapToEnemy", chooser.row));
    this.fight.observe(ofChooser, "own zone", () => chooser.cell(Offset.Zone));
  }

  target(chooser: CreatureCode, target: CreatureCode): void {
    const { code, runtime } = this.fight;
    const { ofTarget } = runtime.choices.features;
    const ofOthers = this.ofCreature.filter(({ isPrivate }) => !isPrivate);
    target.bySide((who) => {
      for (const { name, read } of ofOthers) this.fight.observe(ofTarget, `target's ${name}`, () => read(who));
    });
    if (runtime.system.hasHitPoints)
      this.fight.observe(ofTarget, "target's damage", () =>
        target.cell(Offset.MaxHp).minus(target.cell(Offset.Vigour)),
      );
    this.fight.observe(ofTarget, "target is itself", () => target.row.is(chooser.row).asNumber());
    if (!runtime.zones.isInPlay) return;
    const zones = code.object(runtime.zones);
    this.fight.observe(ofTarget, "target's distance", () => code.send(zones, "distance", chooser.row, target.row));
    this.fight.observe(ofTarget, "foes beside the target", () =>
      zones.field("foes").field("counts").at(target.cell(Offset.Zone)),
    );
  }

  /** The table, each member, and what the run has come to so far. */
  members(): void {
    const { fight } = this;
    const { code, runtime } = fight;
    const { ofMembers } = runtime.choices.features;
    this.table();
    for (const { row, name } of runtime.side.party.slice(0, MOST.members)) {
      const member = fight.creature(code.number(row), "side");
      for (const feature of this.ofCreature)
        this.fight.observe(ofMembers, `${name}'s ${feature.name}`, () =>
          member.isAlive.choose(feature.read(member), -64),
        );
      if (runtime.zones.isInPlay) this.fight.observe(ofMembers, `${name}'s zone`, () => member.cell(Offset.Zone));
    }
    for (const total of ["kills", "rounds", "falls", "ammoUsed", "medicineUsed"] as const)
      this.fight.observe(ofMembers, `${total} so far`, () => code.object(runtime.runTotals).field(total));
  }

  private table(): void {
    const { fight } = this;
    const { code, runtime } = fight;
    const observe = (name: string, read: () => Operand<number>): void =>
      this.fight.observe(runtime.choices.features.ofTable, name, read);
    const inFight = (value: Operand<number>): Int => fight.isUnderWay.choose(value, 0);
    const foes = fight.cell(FightCell.FieldSize);
    observe("round", () => fight.cell(FightCell.Round));
    observe("fights so far", () => code.object(runtime.runTotals).field("fights"));
    observe("members standing", () => fight.cell(FightCell.PartyStanding));
    observe("foes on the field", () => inFight(foes));
    observe("foes to come", () => inFight(fight.cell(FightCell.Outstanding).minus(foes)));
    for (const [i, name] of [...runtime.spec.supplies.keys()].slice(0, MOST.supplies).entries())
      observe(`${name} left`, () => fight.cell(FightCell.Supplies + i));
    const met = runtime.field.packsMet.slice(0, MOST.kinds);
    for (const pack of met) observe(`number of ${pack.breed.name}`, () => inFight(code.object(pack).field("size")));
    this.summarise("members", (write) => eachMember(fight, (member) => code.if(member.isAlive, () => write(member))));
    this.summarise("foes", (write) => {
      const { field } = runtime;
      const [foe, seen] = [code.variable("foe", inFight(code.send(field, "first"))), code.variable<number>("seen", 0)];
      code.while(foe.isNot(NOBODY).and(seen.lt(MOST.foes)), () => {
        write(fight.creature(foe, "foe"));
        code.add(seen, 1);
        code.set(foe, code.send(field, "next", foe));
      });
    });
  }

  /** Each feature's total over one side, and the lowest and the highest health in it. */
  private summarise(who: string, each: (write: (creature: CreatureCode) => void) => void): void {
    const { code, runtime } = this.fight;
    const { features } = runtime.choices;
    const folds = [
      ...this.ofCreature.filter(({ isPrivate }) => !isPrivate).map((feature) => ({ feature, fold: "total" })),
      { feature: this.health, fold: "lowest" },
      { feature: this.health, fold: "highest" },
    ]
      .map(({ feature, fold }) => ({ feature, fold, name: `${fold} ${feature.name} of the ${who}` }))
      .filter(({ name }) => features.isWanted(name))
      .map((each) => ({ ...each, value: code.variable<number>("fold", FOLDS[each.fold].start) }));
    if (folds.length === 0) return;
    each((creature) => {
      for (const { feature, fold, value } of folds) code.set(value, value[FOLDS[fold].step](feature.read(creature)));
    });
    for (const { name, value } of folds) this.fight.observe(features.ofTable, name, () => value);
  }
}

/** Reads tableaux off the state of a run that is being replayed. */
import { type Creature, State } from "../play/creature.js";
import { cells, FightCell, Offset } from "../play/fight-state.js";
import type { Runtime } from "../play/runtime.js";
import type { CreatureToken, Tableau, TableauSource } from "./tableau.js";

const STATES = ["standing", "fallen", "dead", "gone"] as const;

export class TableauTaker implements TableauSource {
  private last: Tableau = { tokens: [] };

  constructor(private readonly runtime: Runtime) {}

  take(type: string, ahead?: string): Tableau {
    const { side, state, runTotals, layout } = this.runtime;
    const lingering = type === "step" ? undefined : this.last.fight;
    const fight = cells[FightCell.Fight] >= 0 ? runTotals.step.path : lingering;
    const foeCount = fight === undefined ? 0 : (cells[FightCell.FoesEnd] - state.firstFoe) / state.stride;
    const foes = state.creatures.slice(state.firstFoeId, state.firstFoeId + foeCount);
    const isOnMap = fight !== undefined && layout.maps.has(fight);
    const isSameScene = fight === this.last.fight && type !== "step";
    const before = new Map(isSameScene ? this.last.tokens.map((token) => [token.id, token]) : []);
    const tokens = [...side.members, ...side.machines, ...foes].flatMap((creature) => {
      const old = before.get(creature.row);
      if (creature.name === ahead && (old !== undefined || creature.isFoe)) return old ?? [];
      if (creature.isFoe && old?.state === "dead" && creature.state === State.Dead) return old;
      const token = this.tokenOf(creature, isOnMap);
      return old !== undefined && JSON.stringify(old) === JSON.stringify(token) ? old : token;
    });
    this.last = { fight, tokens };
    return this.last;
  }

  withHitPoints(name: string, hp: number): Tableau {
    const tokens = this.last.tokens.map((token) => (token.name === name ? { ...token, hp } : token));
    this.last = { ...this.last, tokens };
    return this.last;
  }

  private tokenOf(creature: Creature, isOnMap: boolean): CreatureToken {
    const { system, layout, field } = this.runtime;
    const { row, name, isFoe, hp, maxHp } = creature;
    const injuries = system.hooks.injuriesOf(creature);
    const shelter = isFoe ? null : system.hooks.shelterOf(creature);
    const hasStatuses = !system.hooks.isMachine(creature);
    const marks = [
      ...(injuries?.marks ?? []),
      ...layout.statuses.filter((status) => hasStatuses && cells[row + status.field] !== 0).map(({ name }) => name),
      ...(creature.isInfected ? ["infected"] : []),
      ...(shelter === null ? [] : [`in ${shelter.name}`]),
    ];
    return {
      id: row,
      name,
      breed: isFoe ? field.packOf(row).breed.name : undefined,
      state: STATES[creature.state],
      ...(system.hasHitPoints ? { hp, maxHp } : { wounds: injuries?.wounds }),
      marks: creature.state < State.Dead ? marks : [],
      zone: isOnMap ? cells[row + Offset.Zone] : undefined,
    };
  }
}

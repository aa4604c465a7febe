/** How each member and each scene fares against the pinned version, on the same dice. */
import type { Layout } from "../../engine/record/layout.js";
import { change, rough } from "../../report/model/phrases.js";
import { childPath } from "../../scenario/compose/path.js";
import { figureAt } from "../../scenario/expect/figures.js";
import { guardedMembers, type ScenarioPart } from "../../scenario/expect/guarded.js";
import type { Scenario } from "../../scenario/scenario.js";
import { groupsOf } from "../../schema/collections.js";
import { momentsOf } from "../../stats/histogram.js";
import { estimateOf, zFor } from "../../stats/intervals.js";
import type { Candidate } from "../../study/shared/candidate.js";
import { histogramOfFigure } from "../../study/shared/summary.js";

/** Each figure is read twice in every run, so a table has no more rows than this. */
const MOST_ROWS = 100;
const OF_MEMBERS = ["death_rate", "fall_rate", "kills", "wreck_rate", "damage"];
const OF_SCENES = { own_defeat_rate: "chance of a defeat", own_deaths: "deaths", own_rounds: "rounds" };

interface Table {
  noun: string;
  columns: { name: string; label: string }[];
  parts: Pick<ScenarioPart, "path" | "name">[];
}

export type PinnedParts = ReturnType<PinnedComparison["of"]>;

/** One for each of members, allies and vehicles, and one for scenes. */
function tablesOf(layout: Layout): Table[] {
  const tables = groupsOf(guardedMembers(layout), ({ part }) => part.noun).map((members) => ({
    noun: members[0].part.noun,
    columns: members[0].figures.filter(({ name }) => OF_MEMBERS.includes(name)),
    parts: members.map(({ part }) => part),
  }));
  const columns = Object.entries(OF_SCENES).map(([name, label]) => ({ name, label }));
  return [...tables, { noun: "scene", columns, parts: layout.steps }];
}

function pathsIn({ parts, columns }: Table): string[] {
  return parts.slice(0, MOST_ROWS).flatMap(({ path }) => columns.map(({ name }) => childPath(path, name)));
}

export class PinnedComparison {
  /** Those that both versions have, for `Batch.pairedFigures`. */
  readonly figures: string[];
  private readonly tables: Table[];
  private readonly gone: string[];

  constructor(pinned: Scenario, current: Scenario) {
    const before = tablesOf(pinned.layout);
    this.tables = tablesOf(current.layout);
    const known = new Set(before.flatMap(pathsIn));
    this.figures = this.tables.flatMap(pathsIn).filter((path) => known.has(path));
    const kept = new Set(this.tables.flatMap(({ parts }) => parts.map(({ path }) => path)));
    this.gone = before.flatMap(({ parts }) => parts.filter(({ path }) => !kept.has(path)).map(({ name }) => name));
  }

  /** A change is given only if it is clear at 95 %, allowing for all that are looked at. */
  of(pinned: Candidate, current: Candidate) {
    const z = zFor(0.05 / Math.max(1, this.figures.length));
    const cellAt = (path: string) => {
      const readIn = ({ base: { layout }, tallies }: Candidate) => {
        const figure = figureAt(path, layout);
        return { ...figure, text: rough(momentsOf(histogramOfFigure(figure, layout, tallies)).mean, figure.kind) };
      };
      const { text: now, kind, better } = readIn(current);
      const at = this.figures.indexOf(path);
      if (at < 0) return { now };
      const difference = estimateOf(current.tallies.differences[current.metrics.length + at], "difference", z);
      const was = readIn(pinned).text;
      if (difference.low <= 0 && difference.high >= 0) return { was, now };
      const isBetter = better === undefined ? undefined : difference.mean > 0 === (better === "higher");
      return { was, now, change: change(difference, kind)[0], isBetter };
    };
    const tables = this.tables.map(({ noun, columns, parts }) => ({
      noun,
      columns: columns.map(({ label }) => label),
      rows: parts.slice(0, MOST_ROWS).map(({ path, name }) => ({
        path,
        name,
        cells: columns.map((column) => cellAt(childPath(path, column.name))),
      })),
      omitted: Math.max(0, parts.length - MOST_ROWS),
    }));
    return { tables, gone: this.gone };
  }
}

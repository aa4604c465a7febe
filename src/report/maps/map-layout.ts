/**
 * Gives each zone of a map a cell of a grid. It is a pure function of the links, and keeps to + − × ÷ and the square
 * root, so every JavaScript engine lays a map out alike.
 */
import { forceLink, forceSimulation } from "d3-force";
import { max, min, sumSimple } from "simple-statistics";
import { NO_MAP, ZoneMap } from "../../engine/play/zone-map.js";

export interface Spot {
  x: number;
  y: number;
}

/** By zone, its neighbours. */
type Neighbours = readonly (readonly number[])[];
type Link = readonly [from: number, to: number];

/** A row of more zones than this winds back and forth where it does not fit. */
const LONGEST_STRAIGHT = 6;
/** The turns and the sizes at which a relaxed map is tried on the grid. */
const SLOPES = [0, 0.1, 0.2, 0.3, 0.41, 0.53, 0.67, 0.82, 1, 1.22, 1.5, 1.87, 2.41, 3.3, 5, 10];
const SCALES = [0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 1, 1.1, 1.2, 1.35, 1.5, 1.75, 2, 2.5, 3, 4, 6, 10, 30];
/** What it costs, in cells of link, to pass behind a zone. */
const HIDDEN_LINK = 12;
const TICKS = 120;

/** Whole numbers from 0. A map that needs more than `columns` is stood on end, and may still need more. */
export function layOut(neighbours: Neighbours, columns: number): Spot[] {
  const map = new ZoneMap(neighbours.map((next) => ({ ...NO_MAP.zones[0], neighbours: next })));
  const links = linksOf(neighbours);
  const end = map.farthest.indexOf(map.size - 1);
  if (end < 0) return oriented(onGrid(relaxed(map), links), columns);
  const width = map.size > columns && map.size <= LONGEST_STRAIGHT ? 1 : columns;
  return neighbours.map((_, zone) => {
    const place = map.distance(end, zone);
    const y = Math.floor(place / width);
    return { x: y % 2 === 0 ? place % width : width - 1 - (place % width), y };
  });
}

export function linksOf(neighbours: Neighbours): Link[] {
  return neighbours.flatMap((next, from) => next.filter((to) => to > from).map((to): Link => [from, to]));
}

/** A spring between every two zones, as long as their distance. At first all pull alike, which untangles the map. */
function relaxed(map: ZoneMap): Spot[] {
  const zones = [...map.zones.keys()];
  // d3 would start them on a spiral, by sines and cosines. The remainders only keep two from starting on one spot.
  const spots = zones.map((zone) => ({ x: map.distance(0, zone) + zone / 101, y: ((zone * zone * 37) % 101) / 101 }));
  const springs = zones.flatMap((source) =>
    zones.slice(0, source).map((target) => ({ source, target, length: map.distance(source, target) })),
  );
  const force = forceLink(springs).distance(({ length }) => length);
  const simulation = forceSimulation(spots).stop().alphaDecay(0.02).force("springs", force);
  force.strength(() => 0.5);
  simulation.tick(TICKS);
  force.strength(({ length }) => 0.5 / (length * length));
  simulation.alpha(1).tick(TICKS);
  return spots;
}

/** Of the ways to round the spots to cells of their own, the one with the shortest links in the least room. */
function onGrid(spots: readonly Spot[], links: readonly Link[]): Spot[] {
  let best = { cost: Number.POSITIVE_INFINITY, cells: spots.map((_, i) => ({ x: i % 10, y: Math.floor(i / 10) })) };
  for (const scale of SCALES)
    for (const slope of SLOPES) {
      const size = scale / Math.sqrt(1 + slope * slope);
      const turned = spots.map(({ x, y }) => ({ x: size * (x - slope * y), y: size * (y + slope * x) }));
      const cells = rounded(turned);
      if (new Set(cells.map(({ x, y }) => `${x} ${y}`)).size < cells.length) continue;
      const { x: columns, y: rows } = extentOf(cells);
      const lengths = links.map(([a, b]) => Math.abs(cells[a].x - cells[b].x) + Math.abs(cells[a].y - cells[b].y));
      let cost = sumSimple(lengths) + (columns * rows) / 2;
      if (cost < best.cost) cost += HIDDEN_LINK * links.filter((link) => isHidden(link, cells)).length;
      if (cost < best.cost) best = { cost, cells };
    }
  return best.cells;
}

/** Their outermost are rounded alike, so that a symmetrical map stays so. */
function rounded(spots: readonly Spot[]): Spot[] {
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)].map((values) => {
    const [least, span] = [min(values), max(values) - min(values)];
    return values.map((value) => Math.round(value - least + (Math.round(span) - span) / 2));
  });
  return xs.map((x, i) => ({ x: Math.abs(x), y: Math.abs(ys[i]) }));
}

/** How many columns and rows the cells take. */
export function extentOf(cells: readonly Spot[]): Spot {
  return { x: 1 + max(cells.map(({ x }) => x)), y: 1 + max(cells.map(({ y }) => y)) };
}

/** Whether a straight link crosses the cell of a third zone, and not just at its corner. */
function isHidden([from, to]: Link, cells: readonly Spot[]): boolean {
  const [a, b] = [cells[from], cells[to]];
  const [across, down] = [b.x - a.x, b.y - a.y];
  return cells.some(
    ({ x, y }, zone) =>
      zone !== from &&
      zone !== to &&
      (x - a.x) * (x - b.x) <= 0 &&
      (y - a.y) * (y - b.y) <= 0 &&
      2 * Math.abs(across * (y - a.y) - down * (x - a.x)) < Math.abs(across) + Math.abs(down),
  );
}

/** Flips and turns a map so that its zones come in reading order, as far as they can. It lies flat if that fits. */
function oriented(cells: readonly Spot[], columns: number): Spot[] {
  const { x: width, y: height } = extentOf(cells);
  const trend = (axis: keyof Spot): number => sumSimple(cells.map((at, i) => (2 * i + 1 - cells.length) * at[axis]));
  const [across, down] = [trend("x"), trend("y")];
  const flipped = cells.map(({ x, y }) => ({ x: across < 0 ? width - 1 - x : x, y: down < 0 ? height - 1 - y : y }));
  const liesFlat = Math.max(width, height) <= columns;
  const turns = width === height ? Math.abs(across) > Math.abs(down) : liesFlat !== width > height;
  return turns ? flipped.map(({ x, y }) => ({ x: y, y: x })) : flipped;
}

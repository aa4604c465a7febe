/** Draws a map, for a report and for a handout, which has no script. It takes its ink from the page around it. */
import { max, sumSimple } from "simple-statistics";
import { linesOf } from "../charts/labels.js";
import { COLOURS, FONT, INK } from "../charts/theme.js";
import { escapeMarkup } from "../formats/markup.js";
import type { MapPicture, ZoneBox } from "../model/report.js";
import { extentOf, layOut, linksOf, type Spot } from "./map-layout.js";

/** The pixels that a map should fit, and the columns of zones that those hold. */
const MAP_ROOMS = { wide: { width: 780, columns: 6 }, narrow: { width: 326, columns: 3 } };
type Room = (typeof MAP_ROOMS)["wide"];

/** A map that needs more columns than this cannot be read on paper, and is only listed. */
const MOST_COLUMNS = 13;
const LEAST_SCALE = 0.7;
const BOX = { least: 96, most: 176, padding: 6 };
const GAP = { least: 19, most: 36, down: 24 };
const [FONT_SIZE, LINE, BAR, MARGIN] = [12, 15, 5, 3];
/** The width of a column of text. */
const LETTER = 6.6;
const TONES = { side: COLOURS.vermilion, foes: COLOURS.blue };

interface Frame extends Spot {
  width: number;
  height: number;
}

interface MapDrawing {
  width: number;
  height: number;
  shapes: string;
}

function shape(name: string, attributes: Record<string, string | number>, text = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(10 * value) / 10 : value}"`,
  );
  return `<${name}${written.join("")}>${text}</${name}>`;
}

/** What a zone's box holds, from its own top left corner. */
function contentsOf({ name, notes, occupants, bars }: ZoneBox, width: number): { height: number; shapes: string } {
  const inner = width - 2 * BOX.padding;
  const shapes: string[] = [];
  let y = BOX.padding - 4;
  const write = (text: string, style: Record<string, string> = {}, letter = LETTER): void => {
    for (const line of linesOf(text, Math.floor(inner / letter))) {
      y += LINE;
      shapes.push(shape("text", { x: BOX.padding, y, ...style }, escapeMarkup(line)));
    }
  };
  write(name, { "font-weight": "bold" }, 1.1 * LETTER);
  for (const note of notes) write(note, { "font-style": "italic" });
  for (const text of occupants) write(text);
  for (const { text, share, of } of bars) {
    write(text);
    const bar = { x: BOX.padding, y: y + 4, width: Math.max(1, share * inner), height: BAR, fill: TONES[of] };
    shapes.push(shape("rect", bar));
    y += BAR + 2;
  }
  return { height: y + BOX.padding + 2, shapes: shapes.join("") };
}

/** Where a line from the middle of one box to that of another leaves the first. */
function edgeOf(from: Frame, to: Frame): Spot {
  const [across, down] = [to.x - from.x, to.y + to.height / 2 - from.y - from.height / 2];
  const share = Math.min(from.width / 2 / Math.abs(across), from.height / 2 / Math.abs(down));
  return { x: from.x + from.width / 2 + share * across, y: from.y + from.height / 2 + share * down };
}

function drawingOf(zones: readonly ZoneBox[], room: Room): MapDrawing | undefined {
  const neighbours = zones.map(({ next }) => next);
  const cells = layOut(neighbours, room.columns);
  const { x: columns, y: rows } = extentOf(cells);
  if (columns > MOST_COLUMNS) return undefined;
  const gap = columns < room.columns ? GAP.most : GAP.least;
  const fitting = Math.floor((room.width - 2 * MARGIN + gap) / columns) - gap;
  const width = Math.max(BOX.least, Math.min(BOX.most, fitting));
  const contents = zones.map((zone) => contentsOf(zone, width));
  const heights = Array.from({ length: rows }, (_, row) =>
    max(contents.map(({ height }, zone) => (cells[zone].y === row ? height : 0))),
  );
  const topOf = (row: number): number => MARGIN + row * GAP.down + sumSimple(heights.slice(0, row));
  const frames = cells.map(({ x, y }) => ({ x: MARGIN + x * (width + gap), y: topOf(y), width, height: heights[y] }));

  const ends = linksOf(neighbours).map(([a, b]) => [edgeOf(frames[a], frames[b]), edgeOf(frames[b], frames[a])]);
  const stroke = { stroke: "currentColor", "stroke-width": 2 };
  const lines = ends.map(([a, b]) => shape("line", { x1: a.x, y1: a.y, x2: b.x, y2: b.y, ...stroke }));
  // The dots tell a link that ends at a zone from one that passes behind it.
  const dots = ends.flat().map(({ x, y }) => shape("circle", { cx: x, cy: y, r: 3 }));
  const boxes = frames.map(({ x, y, height }, zone) => {
    const border = { stroke: "currentColor", "stroke-width": zones[zone].isStart ? 2.5 : 1 };
    const box = shape("rect", { class: "zone", width, height, rx: 6, fill: "white", ...border });
    const title = shape("title", {}, escapeMarkup(zones[zone].name));
    return shape("g", { transform: `translate(${x} ${y})` }, title + box + contents[zone].shapes);
  });
  return {
    width: 2 * MARGIN + columns * (width + gap) - gap,
    height: topOf(rows) - GAP.down + MARGIN,
    shapes: [...lines, ...boxes, ...dots].join("\n"),
  };
}

function svgOf({ width, height, shapes }: MapDrawing, attributes: Record<string, string>): string {
  const letters = { fill: "currentColor", "font-family": FONT, "font-size": FONT_SIZE };
  return shape("svg", { ...attributes, width, height, viewBox: `0 0 ${width} ${height}`, ...letters }, shapes);
}

/** For a page, whose style shows the one that suits its width. It is empty if the map is too sprawling to draw. */
export function mapSvgs({ title, zones }: MapPicture): string {
  const svgs = Object.entries(MAP_ROOMS).map(([name, room]) => {
    const drawing = drawingOf(zones, room);
    if (drawing === undefined) return "";
    // It shrinks by only so far, and then scrolls.
    const style = `--least:${Math.round(LEAST_SCALE * drawing.width)}px`;
    return svgOf(drawing, { class: `map ${name}`, style, role: "img", "aria-label": escapeMarkup(title) });
  });
  return svgs.join("");
}

/** As a file: on white, with its title. */
export function mapFile({ title, subtitle = "", zones }: MapPicture): string | undefined {
  const drawing = drawingOf(zones, MAP_ROOMS.wide);
  if (drawing === undefined) return undefined;
  const border = 12;
  const width = Math.max(drawing.width, 480);
  const titles = linesOf(title, Math.floor(width / LETTER / 1.1));
  const heading = [...titles, ...linesOf(subtitle, Math.floor(width / LETTER))].map((line, i) => {
    const weight = i < titles.length ? "bold" : "normal";
    return shape("text", { x: border, y: border + LINE * (i + 1), "font-weight": weight }, escapeMarkup(line));
  });
  const top = 2 * border + LINE * heading.length;
  const size = { width: width + 2 * border, height: top + drawing.height + border };
  const body = shape("g", { transform: `translate(${border} ${top})` }, drawing.shapes);
  const shapes = shape("rect", { ...size, fill: "white" }) + heading.join("") + body;
  return svgOf({ ...size, shapes }, { xmlns: "http://www.w3.org/2000/svg", color: INK });
}

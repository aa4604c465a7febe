import type { Drawing } from "../charts/render.js";

/**
 * A chart's SVG file as part of a page, for a reader without scripts. It is cropped to leave out its title, and its ids
 * begin with `prefix`, since those of a page's pictures share one space. A scenario's text lies only between the tags.
 */
export function stillOf({ svg, body: { top, width, height } }: Drawing, prefix: string): string {
  const size = `width="${width}" height="${height}" viewBox="0 ${top} ${width} ${height}" style="--width:${width}px"`;
  return svg
    .replace(/^<svg[^>]*>/, `<svg class="still" ${size}>`)
    .replace(/<[^>]*(?: id="|"url\(#)[^>]*>/g, (tag) => tag.replace(/ id="|"url\(#/g, `$&${prefix}-`));
}

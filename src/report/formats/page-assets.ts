/** The style and the script of `report.html`. Neither holds anything from a scenario. */

export const STYLE = `
:root { color-scheme: light dark; --paper: #fff; --ink: #1d2329; --soft: #59636e; --rule: #d9dee3; --wash: #f4f6f8; --accent: #0072b2; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14181c; --ink: #e6e9ec; --soft: #a2acb6; --rule: #343c44; --wash: #1d2329; --accent: #56b4e9; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 2rem 1rem 3rem; max-width: 52rem; background: var(--paper); color: var(--ink);
  font: 1rem/1.5 system-ui, -apple-system, "Segoe UI", Roboto, sans-serif; overflow-wrap: break-word; }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; }
h2 { margin: 2.5rem 0 1rem; padding-top: 1rem; border-top: 1px solid var(--rule); font-size: 1.3rem; }
h3 { margin: 1.5rem 0 0.25rem; font-size: 1rem; }
.answer { margin: 1rem 0 0.5rem; padding: 0.75rem 1rem; border-left: 4px solid var(--accent); background: var(--wash); font-size: 1.15rem; }
.soft { margin: 0.25rem 0; color: var(--soft); font-size: 0.875rem; }
figure { margin: 1.5rem 0; }
figure h3 { margin-top: 0; }
.scroll, .chart { overflow-x: auto; }
/* A shadow at the edge shows that a table goes on. */
.scroll { background: linear-gradient(to left, var(--paper) 50%, transparent) right / 3rem 100% no-repeat local,
  linear-gradient(to left, var(--rule), transparent) right / 1rem 100% no-repeat scroll; }
.chart { margin-top: 0.5rem; }
.chart svg { display: block; }
.chart :is(.role-axis, .role-legend, .role-title, .ink_marks) text { fill: var(--ink); }
.chart :is(.role-axis-grid, .role-axis-domain, .role-axis-tick) line { stroke: var(--rule); }
.chart :is(.stroke_marks, .interval_marks) :is(line, path) { stroke: var(--ink); }
table { margin: 0.5rem 0; border-collapse: collapse; font-size: 0.9rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3rem 1rem 0.3rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; }
th { color: var(--soft); font-weight: 600; }
.figure { text-align: right; }
td:not(.figure) { max-width: min(32rem, 50vw); }
td.figure { white-space: nowrap; }
ul { margin: 0.5rem 0; padding-left: 1.25rem; }
details { margin: 0.75rem 0; }
details.section { margin: 1.5rem 0 0; padding-top: 1rem; border-top: 1px solid var(--rule); }
details.section > summary { font-size: 1.1rem; }
summary { cursor: pointer; font-weight: 600; }
.story { margin: 0.5rem 0; padding: 0.75rem; background: var(--wash); font-size: 0.85rem; }
.story p { margin: 0 0 0.1rem calc(var(--depth) * 0.75rem); }
.story :is(.step, .round, .outcome) { margin-top: 0.4rem; font-weight: 600; }
.story :is(.death, .fall, .infection, .wreck) { color: #d55e00; font-weight: 600; }
.story .kill { color: var(--accent); }
pre { padding: 0.75rem; background: var(--wash); font-size: 0.85rem; white-space: pre-wrap; }
footer { margin-top: 1.5rem; border-top: 1px solid var(--rule); }
#vg-tooltip-element#vg-tooltip-element { max-width: 20rem; border-color: var(--rule); background: var(--paper); color: var(--ink); font-size: 0.85rem; }
@media (max-width: 30rem) { table { font-size: 0.8rem; } th, td { padding-right: 0.6rem; } }
@page { margin: 15mm; }
@media print {
  body { max-width: none; padding: 0; font-size: 10pt; }
  figure, tr, .answer { break-inside: avoid; }
  h2, h3 { break-after: avoid; }
  .scroll, .chart { overflow: visible; }
  .chart svg { max-width: 100%; height: auto; }
  table { font-size: 8pt; }
  details:not([open]), section:has(> details):not(:has(> details[open])) { display: none; }
  summary { list-style: none; break-after: avoid; }
}
`;

/** Draws each chart to the width that it has, and again when that changes. */
export const SCRIPT = `
const specs = JSON.parse(document.getElementById("specs").textContent);
const holders = [...document.querySelectorAll(".chart")];
const drawn = [];
let drawnAt = 0;

function fitted(spec, room) {
  const base = { ...spec, background: "transparent", padding: { top: 5, right: 10, bottom: 5, left: 0 } };
  const narrow = room < 500;
  const legend = { ...spec.config.legend, ...(narrow && { columns: 3 }) };
  const axisY = { labelLimit: room - 20 };
  base.config = { ...spec.config, legend, axisY };
  if (!spec.facet) return { ...base, width: Math.min(room, spec.usermeta?.widest ?? 760), autosize: { type: "fit-x", contains: "padding" } };
  const columns = Math.max(1, Math.min(spec.columns, Math.floor(room / (spec.spec.width + 60))));
  const width = Math.min(spec.spec.width * (columns === 1 ? 1.5 : 1), room - 85);
  return { ...base, columns, spec: { ...spec.spec, width } };
}

async function draw() {
  if (document.body.clientWidth === drawnAt) return;
  drawnAt = document.body.clientWidth;
  for (const [index, holder] of holders.entries()) {
    drawn[index]?.finalize();
    // A hidden frame has no width at all.
    const room = Math.max(200, holder.parentElement.clientWidth);
    // The interpreter runs Vega's expressions without eval, which the page's security policy forbids.
    drawn[index] = await vegaEmbed(holder, fitted(specs[index], room), { actions: false, renderer: "svg", ast: true });
  }
}

let queue = draw();
// Paper cannot be unfolded, and the figures rest on the rulings. A replay is printed only if the reader has opened it.
addEventListener("beforeprint", () => { for (const section of document.querySelectorAll("details.section")) section.open = true; });
addEventListener("resize", () => { queue = queue.then(draw); });
`;

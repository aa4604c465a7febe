/** Black on white, with nothing that needs a background to be printed. The paper's size is left to the printer. */
export const STYLE = `
@page { margin: 14mm 14mm 16mm; @bottom-center { content: counter(page) " of " counter(pages); font: 8pt system-ui, sans-serif; } }
* { box-sizing: border-box; }
html { color: #000; background: #fff; font: 15px/1.35 system-ui, sans-serif; overflow-wrap: anywhere; }
body { max-width: 54rem; margin: 0 auto; padding: 1rem; }
h1, h2, h3, p, dl, dd, ul { margin: 0; }
h1 { font-size: 2rem; line-height: 1.15; }
h2 { margin-top: 1.1rem; font-size: 1.35rem; border-bottom: 2px solid; }
h3 { margin-bottom: 0.15rem; font-size: 1.12rem; }
h3 small { margin-left: 0.4rem; font-size: 0.8rem; font-weight: normal; letter-spacing: 0.05em; text-transform: uppercase; }
h2, h3, section > .soft { break-after: avoid; }
.soft { margin-top: 0.3rem; color: #333; font-size: 0.92rem; }
.caveat { margin-top: 0.4rem; padding-left: 0.6rem; border-left: 4px solid; }
footer { color: #333; font-size: 0.92rem; break-before: avoid; }
footer :is(h3, pre) { display: inline; margin-right: 0.3em; font-size: 1em; font-weight: normal; white-space: pre-wrap; }
article { margin: 0.5rem 0 0 calc(var(--depth) * 1.2rem); padding: 0.35rem 0.6rem 0.45rem; border: 1px solid #777; border-radius: 4px; box-decoration-break: clone; }
article:not(.long), dl > div, table, tr, li, .tracks p { break-inside: avoid; }
dl > div { display: grid; grid-template-columns: 10.5rem minmax(0, 1fr); column-gap: 0.6rem; padding: 0.1rem 0; }
dt { grid-row: 1 / span 12; font-weight: bold; }
dd { grid-column: 2; }
ul { padding-left: 1.1rem; }
.only { padding: 0 0.3em; border: 1px solid; border-radius: 0.3em; font-size: 0.88em; font-style: italic; box-decoration-break: clone; }
.stats { display: flex; flex-wrap: wrap; gap: 0 1.1rem; }
p.stats { margin-bottom: 0.15rem; }
table { margin: 0.2rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { width: 8rem; padding: 0.1rem 0.35rem; border-bottom: 1px solid #bbb; text-align: center; }
tbody th { font-weight: normal; }
thead tr > * { border-bottom: 1px solid; vertical-align: bottom; }
tr > :first-child { width: 14rem; min-width: 14rem; padding-left: 0; font-weight: normal; text-align: left; }
tr.bold > * { font-weight: bold; }
.tracks { display: flex; flex-wrap: wrap; gap: 0.3rem 1.4rem; margin-top: 0.35rem; }
.tracks p, .track { display: flex; flex-wrap: wrap; align-items: center; gap: 0.25rem 0.4rem; min-width: 0; }
.tracks p { column-gap: 0.7rem; }
.boxes { display: flex; gap: 1px; }
.boxes i { width: 1rem; height: 1rem; border: 1px solid; }
.blank { width: 7rem; height: 1.4rem; border-bottom: 1px solid; }
.zones { margin: 0.2rem 0 0.4rem; break-inside: avoid; }
.zones h3 { font-size: 1rem; }
.zones .scroll { overflow-x: auto; }
.map { display: block; min-width: var(--least); max-width: 100%; height: auto; }
.map.narrow { display: none; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
@media print {
  .map { min-width: 0; max-height: 230mm; }
  html { font-size: 9.5pt; }
  body { max-width: none; padding: 0 1px; }
}
@media screen and (max-width: 44rem) {
  body { padding: 0.6rem; }
  article { margin-left: calc(var(--depth) * 0.4rem); }
  dl > div, .map.narrow { display: block; }
  .map.wide { display: none; }
  .scroll { overflow-x: auto; }
  table { width: 100%; font-size: 0.9rem; }
  th, td { min-width: 4.6rem; }
  tr > :first-child { position: sticky; left: 0; width: 7rem; min-width: 7rem; max-width: 7rem; background: #fff; }
  thead th { padding-inline: 0.1rem; font-size: 0.75rem; }
}
`;

/** Tables and charts that are wider than the page. */

/** The share of its width that a table's row names may keep covered. */
const MOST_COVERED = 0.6;

/** Sets the columns of row names side by side at the left edge, as many as leave room for the figures. */
function pinNames(region: HTMLElement): void {
  const heads = [...region.querySelectorAll("thead .name")];
  let covered = 0;
  const lefts = heads.map((head) => {
    const left = covered;
    covered += head.getBoundingClientRect().width;
    return covered <= MOST_COVERED * region.clientWidth ? `${left}px` : "auto";
  });
  for (const cell of region.querySelectorAll<HTMLTableCellElement>(".name"))
    cell.style.setProperty("--left", lefts[cell.cellIndex]);
}

/** Keeps row names in view, and spares the keyboard a stop at each region that has nothing to scroll. */
export function watchScrolling(root: HTMLElement, signal: AbortSignal): void {
  const update = (region: HTMLElement): void => {
    pinNames(region);
    if (region.scrollWidth > region.clientWidth) region.tabIndex = 0;
    else region.removeAttribute("tabindex");
  };
  for (const region of root.querySelectorAll<HTMLElement>(".scroll, .chart")) {
    const [resized, redrawn] = [new ResizeObserver(() => update(region)), new MutationObserver(() => update(region))];
    resized.observe(region);
    redrawn.observe(region, { childList: true });
    signal.addEventListener("abort", () => {
      resized.disconnect();
      redrawn.disconnect();
    });
  }
}

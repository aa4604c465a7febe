/** The tooltip of a chart's marks and of terms: by mouse, by tap and, for a term, by keyboard. */

/** How far a mouse and a finger may miss a mark, and how far a finger may slide and still have tapped. */
const MOUSE = 4;
const FINGER = 24;
const SLIDE = 10;
const GAP = 16;
const EDGE = 8;

interface Point {
  x: number;
  y: number;
}

/** Vega keeps each mark's datum on its element. */
function tipOf(element: Element | undefined): string | undefined {
  return element?.getAttribute("data-meaning") ?? (element as { __data__?: { tooltip?: string } })?.__data__?.tooltip;
}

function distance({ x, y }: Point, element: Element): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const [across, down] = [Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom)];
  return Math.sqrt(across * across + down * down);
}

/** What is pointed at, or else the nearest of a chart's marks within `reach`. */
function subjectOf(event: PointerEvent, reach: number): Element | undefined {
  const target = event.target as Element;
  const hit = target.closest("[data-meaning], .role-mark > *") ?? undefined;
  if (tipOf(hit) !== undefined) return hit;
  const marks = [...(target.closest(".chart")?.querySelectorAll(".role-mark > *") ?? [])];
  return marks
    .filter((mark) => tipOf(mark) !== undefined && distance(event, mark) <= reach)
    .sort((a, b) => distance(event, a) - distance(event, b))[0];
}

/** Above the point, where no finger hides it, unless there is no room. */
function place(tooltip: HTMLElement, { x, y }: Point): void {
  const { width, height } = tooltip.getBoundingClientRect();
  const left = Math.max(EDGE, Math.min(x - width / 2, document.documentElement.clientWidth - width - EDGE));
  const above = y - GAP - height;
  Object.assign(tooltip.style, { left: `${left}px`, top: `${above < EDGE ? y + GAP : above}px` });
}

export function showTooltips(root: HTMLElement, signal: AbortSignal): void {
  const tooltip = Object.assign(document.createElement("div"), { className: "tooltip", role: "tooltip", hidden: true });
  document.body.append(tooltip);
  signal.addEventListener("abort", () => tooltip.remove());
  for (const term of root.querySelectorAll<HTMLElement>("[data-meaning]")) term.tabIndex = 0;

  let shown: Element | undefined;
  const hide = (): void => {
    shown = undefined;
    tooltip.hidden = true;
  };
  const show = (subject: Element | undefined, at: Point): void => {
    shown = subject && root.contains(subject) ? subject : undefined;
    Object.assign(tooltip, { textContent: tipOf(shown), hidden: shown === undefined });
    if (shown) place(tooltip, at);
  };
  const followFocus = (): void => {
    const term = root.querySelector("[data-meaning]:focus-visible");
    const box = term?.getBoundingClientRect();
    if (term && box && box.bottom > 0 && box.top < innerHeight) show(term, { x: box.x + box.width / 2, y: box.y + 10 });
    else hide();
  };
  const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, listener, { signal, capture: true, passive: true });

  let touched: Point = { x: 0, y: 0 };
  on("pointermove", (event) => event.pointerType === "mouse" && show(subjectOf(event, MOUSE), event));
  on("pointerout", (event) => event.pointerType === "mouse" && hide());
  on("pointerdown", (event) => {
    touched = event;
    if (event.pointerType !== "mouse") hide();
  });
  on("pointerup", (event) => {
    const slid = Math.abs(event.x - touched.x) + Math.abs(event.y - touched.y) > SLIDE;
    if (event.pointerType !== "mouse" && !slid) show(subjectOf(event, FINGER), event);
  });
  on("focusin", ({ target }) => target instanceof Element && target.matches(":focus-visible") && followFocus());
  on("focusout", ({ target }) => target === shown && hide());
  on("keydown", ({ key }) => key === "Escape" && hide());
  // Moving the focus may scroll the page, after the tooltip is up.
  on("scroll", () => shown && followFocus());
  on("resize", hide);
}

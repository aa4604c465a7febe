/** Keeps the keyboard's place when the element that has the focus goes, as a button does that deletes its own row. */

/** Gives the focus to an element that is no control, for as long as it keeps it. */
function lendFocus(element: HTMLElement): void {
  if (!element.hasAttribute("tabindex") && element.tabIndex < 0) {
    element.tabIndex = -1;
    element.addEventListener("blur", () => element.removeAttribute("tabindex"), { once: true });
  }
  element.focus({ preventScroll: true });
}

/** From now on, a focus that is lost within `root` goes to the nearest thing around it that is still there. */
export function keepFocusIn(root: HTMLElement): void {
  /** The element that has the focus, and then those around it. */
  let trail: HTMLElement[] = [];
  root.addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((each) => each instanceof HTMLElement && root.contains(each)) as HTMLElement[];
  });
  // Chrome reports a removal as a blur too, just before it. Only an element that is still there afterwards was left.
  root.addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (trail[0]?.isConnected && trail[0] !== document.activeElement) trail = [];
    }),
  );
  new MutationObserver(() => {
    if (trail[0]?.isConnected !== false || document.activeElement !== document.body) return;
    const around = trail.find((each) => each.isConnected && each.checkVisibility() && !each.closest("[inert]"));
    if (around !== undefined) lendFocus(around);
  }).observe(root, { childList: true, subtree: true });
}

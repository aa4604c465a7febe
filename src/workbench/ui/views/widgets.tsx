/** Buttons, menus, tabs and dialogs. They know nothing of the scenario. */
import type { Signal } from "@preact/signals";
import type { ComponentProps, RenderableProps, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Named } from "../../messages.js";

type ButtonProps = ComponentProps<"button"> & { isOff?: boolean };

/** A button that `isOff` does nothing, but unlike a disabled one it keeps the focus. */
export function Button({ isOff, onClick, ...rest }: ButtonProps): VNode {
  return <button type="button" aria-disabled={isOff} onClick={isOff ? undefined : onClick} {...rest} />;
}

/** An entry of a `menu` list: a button, with a `hint` under its label. Its children follow the button. */
export function MenuItem({ label, hint, children, ...rest }: ButtonProps & { label: string; hint?: string }): VNode {
  return (
    <li>
      <Button {...rest}>
        {label} {hint && <span class="soft">{hint}</span>}
      </Button>
      {children}
    </li>
  );
}

type SelectProps = ComponentProps<"select"> & { options: readonly (Named | string)[]; onPick?(code: string): void };

export function Select({ options, onPick, ...rest }: SelectProps): VNode {
  const named = options.map((option) => (typeof option === "string" ? { code: option, name: option } : option));
  return (
    <select {...rest} onChange={({ currentTarget }) => onPick?.(currentTarget.value)}>
      {named.map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface TabsProps {
  label: string;
  /** The panels by their titles. A hidden panel is rendered only if `keepsHidden` is set. */
  panels: Record<string, VNode>;
  /** The title of the panel that is shown. */
  chosen: Signal<string>;
  /** A word after a tab's title. */
  badges?: Record<string, string | undefined>;
  keepsHidden?: boolean;
}

export function Tabs({ label, panels, chosen, badges = {}, keepsHidden }: TabsProps): VNode {
  const id = useId();
  const titles = Object.keys(panels);
  const at = Math.max(0, titles.indexOf(chosen.value));
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = (to + titles.length) % titles.length;
    chosen.value = titles[next];
    document.getElementById(`${id}-${next}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {titles.map((title, i) => (
          <Button
            key={title}
            role="tab"
            id={`${id}-${i}`}
            aria-selected={i === at}
            tabIndex={i === at ? 0 : -1}
            onClick={() => (chosen.value = title)}
          >
            {title}
            {Object.hasOwn(badges, title) && badges[title] && <span class="badge">{badges[title]}</span>}
          </Button>
        ))}
      </div>
      {titles.map(
        (title, i) =>
          (keepsHidden || i === at) && (
            <div key={title} class="panel" role="tabpanel" aria-labelledby={`${id}-${i}`} hidden={i !== at}>
              {panels[title]}
            </div>
          ),
      )}
    </>
  );
}

export function Dialog({ title, onClose, children }: RenderableProps<{ title: string; onClose(): void }>): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <div class="row apart">
        <h2>{title}</h2>
        <Button onClick={closeDialogOf}>Close</Button>
      </div>
      {children}
    </dialog>
  );
}

/** As a `ref`, scrolls to an element as it appears. */
export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** Closes the dialog that an event came from, so that the focus goes back to where it was. */
export function closeDialogOf({ target }: Event): void {
  (target as HTMLElement).closest("dialog")?.close();
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Control } from "../../messages.js";
import { bench } from "../page-state.js";
import { Select } from "./widgets.js";

const OPTION_NAMES = new Map([
  ["true", "yes"],
  ["false", "no"],
  ["", "not set"],
]);

/** What a control shows: the value that it has just been given, until the text has that. */
export function shownValue({ code, value }: Control): string {
  return bench.wanted.value.get(code)?.value ?? value;
}

interface InputProps {
  control: Control;
  id?: string;
  "aria-label"?: string;
  /** Takes a new value, which may be empty, in place of its being set. */
  onPut?(text: string): unknown;
}

/** A menu or a box for one value. What is typed counts once the box is left, or at Enter. */
export function ControlInput({ control, onPut, ...rest }: InputProps): VNode {
  const { code, options, bounds } = control;
  const [typed, setTyped] = useState<string>();
  const value = shownValue(control);
  const set = (text: string): void => {
    setTyped(undefined);
    if (text === value) return;
    if (onPut !== undefined) onPut(text);
    else if (text.trim() !== "") bench.set(code, text);
  };
  if (options !== undefined) {
    const named = options.map((option) => ({ code: option, name: OPTION_NAMES.get(option) ?? option }));
    return <Select {...rest} options={named} value={value} onPick={set} />;
  }
  const shared = {
    ...rest,
    value: typed ?? value,
    onInput: (event: Event) => setTyped((event.currentTarget as HTMLInputElement).value),
    onChange: (event: Event) => set((event.currentTarget as HTMLInputElement).value),
  };
  return bounds === undefined ? (
    <input type="text" spellcheck={false} {...shared} />
  ) : (
    <input type="number" min={bounds.min} max={bounds.max} {...shared} />
  );
}

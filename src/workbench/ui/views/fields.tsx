/** The controls on a card, each with its label. */
import type { RefObject, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { FormCard, FormControl } from "../../messages.js";
import { bench } from "../page-state.js";
import { ControlInput } from "./control-input.js";
import { asSentence } from "./parts.js";
import { Button } from "./widgets.js";

/** An emptied box unsets its value, as its button does. */
export function LabelledControl({ control, unsets = "Unset" }: { control: FormControl; unsets?: string }): VNode {
  const id = useId();
  const { code: path, name, meaning, value, canUnset, isList, options } = control;
  const unset = async (): Promise<void> => {
    if (canUnset && (await bench.change([{ path, unset: true }]))) document.getElementById(id)?.focus();
  };
  const put = (text: string) => {
    const items = text.split(",").flatMap((item) => item.trim() || []);
    // A kit's or a template's list cannot be unset, but it can be emptied.
    if (isList && (items.length > 0 || !canUnset)) return bench.change([{ path, items }]);
    return items.length > 0 ? bench.set(path, text) : canUnset && bench.change([{ path, unset: true }]);
  };
  // Settled once, so that a box does not change its size under the cursor.
  const [isLong] = useState(
    options?.some((each) => each.length > 6) ?? (value.length > 9 || /^(condition|title|without)/.test(name)),
  );
  return (
    <div class={`field${isLong ? " long" : ""}${canUnset ? " own" : ""}`} title={asSentence(meaning)}>
      <label for={id}>{asSentence(name)}</label>
      <ControlInput id={id} control={control} onPut={put} />
      {canUnset && (
        <Button class="quiet" aria-label={`${unsets} ${name.replace(/^how many /, "")}`} onClick={unset}>
          ×
        </Button>
      )}
    </div>
  );
}

/** The knobs under the old name stay in the list, unseen, so that Undo brings them back. */
async function rename(path: string, name: string): Promise<void> {
  let fresh: string[] = [];
  const isMade = await bench.rewrite(async (snapshot) => {
    const { knobs } = bench.work.value;
    const { value: renamed = [] } = await bench.engine.call("renamedPaths", snapshot, path, name, knobs);
    fresh = renamed.filter((knob) => !knobs.includes(knob));
    return bench.engine.call("change", snapshot, [{ path, rename: name }]);
  });
  if (isMade && fresh.length > 0) bench.revise({ knobs: [...bench.work.value.knobs, ...fresh] });
}

export function NameField({ card: { code, ownName } }: { card: FormCard }): VNode {
  const id = useId();
  const control = { code: `${code} name`, name: "name", meaning: "", value: ownName };
  return (
    <div class="field long own">
      <label for={id}>Name</label>
      <ControlInput id={id} control={control} onPut={(name) => name.trim() !== "" && rename(code, name)} />
    </div>
  );
}

/** Splits things into those to show and those to fold away. One that gets a value comes out only while the `fold` is closed, so that none moves as it is used. */
export function useFolding<T extends { name: string }>(
  all: readonly T[],
  isShown: (each: T) => boolean,
  fold: RefObject<HTMLDetailsElement | null>,
): [T[], T[]] {
  const [shown] = useState(() => new Map<string, boolean>());
  const mayMove = (name: string) => !shown.has(name) || !(shown.get(name) || fold.current?.open);
  for (const each of all) if (mayMove(each.name)) shown.set(each.name, isShown(each));
  return [all.filter(({ name }) => shown.get(name)), all.filter(({ name }) => !shown.get(name))];
}

export function LabelledControls({ controls, unsets }: { controls: FormControl[]; unsets?: string }): VNode[] {
  return controls.map((control) => <LabelledControl key={control.name} control={control} unsets={unsets} />);
}

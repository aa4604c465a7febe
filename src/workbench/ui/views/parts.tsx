/** Small pieces that several views use. */
import { useEffect, useState } from "preact/hooks";
import { capitalised } from "../../../schema/wording.js";
import type { Attempt } from "../../messages.js";

/** Gives a message a capital, unless it begins with a path or a metric's code. */
export function asSentence(message: string): string {
  return /^\w+[._]\w/.test(message) ? message : capitalised(message);
}

/** The backend's answer to `ask`, which is called again when `keys` change. Undefined until that answer comes. */
export function useAsked<T>(ask: () => Promise<Attempt<T>> | undefined, keys: unknown[]): Attempt<T> | undefined {
  const [known, setKnown] = useState<{ keys: unknown[]; outcome: Attempt<T> }>();
  useEffect(() => {
    let isWanted = true;
    void ask()?.then((outcome) => isWanted && setKnown({ keys, outcome }));
    return () => {
      isWanted = false;
    };
  }, keys);
  return known?.keys.every((key, i) => key === keys[i]) ? known.outcome : undefined;
}

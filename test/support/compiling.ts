import { onTestFinished, vi } from "vitest";

/** Called for each program that is handed to V8. `playBatch` is built with a copy of the `Builder`, which no spy on that would see. */
export function spyOnCompiling() {
  const construct = vi.fn((original, values) => new original(...values));
  vi.stubGlobal("Function", new Proxy(Function, { construct }));
  onTestFinished(() => vi.unstubAllGlobals());
  return construct;
}

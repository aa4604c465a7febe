/** The creatures of a replay's picture as it shows them: each by itself, or in a horde those that are alike together. */
import type { CreatureToken } from "../../engine/record/tableau.js";
import { groupsOf } from "../../schema/collections.js";

/** With more foes than this on the field, those of one kind, zone and statuses are stacked. */
const MOST_APART = 8;
/** A line that changes more foes than this does not take them out of their stacks. */
const MOST_SINGLED_OUT = 4;

export interface TokenStack extends Pick<CreatureToken, "id" | "state" | "marks" | "zone"> {
  title: string;
  isFoe: boolean;
  isActor: boolean;
  isChanged: boolean;
  /** `7 / 12 hp`, `3–8 hp` or `wounds 5`. */
  health: string;
  /** Of its hit points, from 0 to 1. */
  share?: number;
  /** What the line has done to that figure: `−5`. */
  change?: string;
}

function rangeOf(values: readonly number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[0] === sorted.at(-1) ? `${sorted[0]}` : `${sorted[0]}–${sorted.at(-1)}`;
}

function healthOf(tokens: readonly CreatureToken[]): Pick<TokenStack, "health" | "share"> {
  const [{ hp, maxHp, state }] = tokens;
  if (state === "dead" || state === "gone") return { health: "" };
  const range = rangeOf(tokens.map((token) => token.hp ?? token.wounds ?? 0));
  if (hp === undefined) return { health: range === "0" ? "no wounds" : `wounds ${range}` };
  const left = tokens.reduce((sum, token) => sum + Math.max(0, token.hp ?? 0) / (token.maxHp || 1), 0);
  return { health: tokens.length > 1 ? `${range} hp` : `${hp} / ${maxHp} hp`, share: left / tokens.length };
}

function changeOf(token: CreatureToken, old: CreatureToken | undefined): string | undefined {
  if (old === undefined || token.state === "dead") return undefined;
  const amount = (token.hp ?? token.wounds ?? 0) - (old.hp ?? old.wounds ?? 0);
  return amount === 0 ? undefined : `${amount < 0 ? "−" : "+"}${Math.abs(amount)}`;
}

/** `before` are the tokens of the line before. Foes that had died or left by then are only counted, under `lost`. */
export function stacksOf(
  tokens: readonly CreatureToken[],
  before: readonly CreatureToken[],
  actor: string | undefined,
) {
  const old = new Map(before.map((token) => [token.id, token]));
  const changed = new Set(
    tokens.filter((token) => old.has(token.id) && JSON.stringify(old.get(token.id)) !== JSON.stringify(token)),
  );
  const isOff = ({ breed, state }: CreatureToken): boolean =>
    breed !== undefined && (state === "dead" || state === "gone");
  const shown = tokens.filter((token) => !isOff(token) || changed.has(token));
  const foes = shown.filter(({ breed }) => breed !== undefined);
  const singlesOut = foes.filter((foe) => changed.has(foe)).length <= MOST_SINGLED_OUT;
  const isApart = (token: CreatureToken): boolean =>
    token.breed === undefined ||
    foes.length <= MOST_APART ||
    token.name === actor ||
    (singlesOut && changed.has(token));
  const alike = groupsOf(shown, (token) =>
    JSON.stringify(isApart(token) ? token.id : [token.breed, token.zone, token.state, token.marks]),
  );
  const stacks = alike.map((stack): TokenStack => {
    const [first] = stack;
    const { id, name, breed, state, marks, zone } = first;
    return {
      id,
      state,
      marks,
      zone,
      title: stack.length === 1 ? name : `${breed} ×\u00a0${stack.length}`,
      isFoe: breed !== undefined,
      isActor: name === actor,
      isChanged: stack.some((token) => changed.has(token)),
      ...healthOf(stack),
      change: stack.length === 1 ? changeOf(first, old.get(id)) : undefined,
    };
  });
  const lost = groupsOf(tokens.filter(isOff), ({ breed, state }) => `${state} ${breed}`).map(
    (same) => `${same[0].breed} ×\u00a0${same.length} ${same[0].state}`,
  );
  return { stacks, lost };
}

/** The picture of one moment of a replay: each creature as it stands, on the map if there is one. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ReplayMap } from "../../backend/replay-text.js";
import type { TokenStack } from "../token-stacks.js";

/** A map is laid out wide if each zone then gets so many pixels. */
const ZONE_PIXELS = 125;

function Tokens({ stacks, label }: { stacks: TokenStack[]; label: string }): VNode | null {
  if (stacks.length === 0) return null;
  return (
    <ul class="tokens" aria-label={label}>
      {stacks.map(({ id, title, state, marks, health, share, change, isFoe, isActor, isChanged }) => (
        <li key={id} data-foe={isFoe} data-state={state} data-actor={isActor} data-changed={isChanged}>
          <b>{title}</b> <span class="health">{health}</span> {change && <strong>{change}</strong>}
          {share !== undefined && <span class="meter" style={{ "--share": share }} />}
          {(state === "standing" ? marks : [state, ...marks]).map((mark, i) => (
            <span key={i}>
              {" "}
              <em>{mark}</em>
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}

/** The zones are as tall as what is in them, so the links are drawn once the browser has placed them. */
function Zones({ map, stacks }: { map: ReplayMap; stacks: TokenStack[] }): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [drawn, setDrawn] = useState({ width: 0, path: "" });
  useLayoutEffect(() => {
    const element = grid.current as HTMLElement;
    const boxes = [...element.querySelectorAll<HTMLElement>(".board-zone")];
    const middles = (): string[] =>
      boxes.map((box) => `${box.offsetLeft + box.offsetWidth / 2} ${box.offsetTop + box.offsetHeight / 2}`);
    const draw = (): void => {
      const at = middles();
      const path = map.links.map(([from, to]) => `M${at[from]}L${at[to]}`).join("");
      setDrawn({ width: element.parentElement?.clientWidth ?? 0, path });
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(draw));
    for (const each of [element, ...boxes]) observer.observe(each);
    draw();
    return () => observer.disconnect();
  }, [map]);
  const fits = (cells: ReplayMap["layouts"][number]) => cells.every(({ x }) => (x + 1) * ZONE_PIXELS <= drawn.width);
  const cells = map.layouts.find(fits) ?? map.layouts[map.layouts.length - 1];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a large map scrolls, and the keyboard must be able to do that.
    <section class="board" aria-label="The map" tabIndex={0}>
      <div ref={grid}>
        <svg aria-hidden="true">
          <path d={drawn.path} />
        </svg>
        {map.zones.map(({ name, neighbours }, zone) => (
          <div
            key={name}
            class="board-zone"
            style={{ gridColumn: `${cells[zone].x + 1}`, gridRow: `${cells[zone].y + 1}` }}
          >
            <p>
              {name}
              {neighbours !== "" && <span class="unseen">, next to {neighbours}</span>}
            </p>
            <Tokens label={`At ${name}`} stacks={stacks.filter((stack) => stack.zone === zone)} />
          </div>
        ))}
      </div>
    </section>
  );
}

export function TableauView({ stacks, lost, map }: { stacks: TokenStack[]; lost: string[]; map?: ReplayMap }): VNode {
  return (
    <div class="tableau">
      {map === undefined ? (
        <div class="sides">
          <Tokens label="The party's side" stacks={stacks.filter(({ isFoe }) => !isFoe)} />
          <Tokens label="The foes" stacks={stacks.filter(({ isFoe }) => isFoe)} />
        </div>
      ) : (
        <Zones map={map} stacks={stacks} />
      )}
      {lost.length > 0 && <p class="soft">Out of the fight: {lost.join(", ")}.</p>}
    </div>
  );
}

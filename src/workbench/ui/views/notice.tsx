/** What is wrong, with a way to its place in the text. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describePlace, type Problem } from "../../../schema/problems.js";
import { fileAt } from "../editing.js";
import { bench } from "../page-state.js";
import { asSentence } from "./parts.js";
import { Button } from "./widgets.js";

export function Problems({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <ul class="problems">
      {problems.map(({ place, message }) => (
        <li key={`${place?.line} ${message}`}>
          {place !== undefined && fileAt(place) !== undefined && (
            <Button class="link" onClick={() => (bench.sought.value = { ...place })}>
              {describePlace(place)}
            </Button>
          )}{" "}
          {asSentence(message)}
        </li>
      ))}
    </ul>
  );
}

/** The outer element is there even with no problems, since a screen reader announces only what is put into one. */
export function Alert({ lead, problems }: { lead?: string; problems: readonly Problem[] }): VNode {
  return (
    <div role="alert">
      {problems.length > 0 && (
        <div class="notice">
          {lead && <strong>{lead}</strong>}
          <Problems problems={problems} />
        </div>
      )}
    </div>
  );
}

/** Has the page make room for a notice that floats over it, until the returned function is called. */
function makeRoomFor(notice: HTMLElement): () => void {
  const { style } = document.documentElement;
  const measure = () => style.setProperty("--notice", `${notice.offsetHeight}px`);
  const observer = new ResizeObserver(() => requestAnimationFrame(() => notice.isConnected && measure()));
  observer.observe(notice);
  measure();
  const focused = document.activeElement;
  const { top = 0, bottom = 0 } = focused?.getBoundingClientRect() ?? {};
  const isCovered = bottom > notice.offsetTop && top < innerHeight;
  if (isCovered && focused?.matches("button, input, select")) focused.scrollIntoView({ block: "nearest" });
  return () => {
    observer.disconnect();
    style.removeProperty("--notice");
  };
}

/** An open dialog puts the rest of the page out of reach, so the notice is then rendered inside the dialog. */
export function Notice(): VNode {
  const notice = bench.notice.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (box.current ? makeRoomFor(box.current) : undefined), [notice]);
  return (
    <div role="alert">
      {notice && (
        <div ref={box} class={notice.problems.length > 0 ? "notice floating" : "notice floating news"}>
          <div class="row apart">
            <strong>{notice.lead}.</strong>
            <Button onClick={() => (bench.notice.value = undefined)}>Dismiss</Button>
          </div>
          {notice.problems.length > 0 && <Problems problems={notice.problems} />}
        </div>
      )}
    </div>
  );
}
